"""What players have played. game/table/stats/records.py has the shapes of the records."""

from django.db import models

from game.web.models.players import Player, random_id


class StoredRecord(models.Model):
    """One thing that happened. One row serves everyone who was at the table."""

    key = models.CharField(max_length=16, db_index=True)  # the record's own id
    kind = models.CharField(max_length=16)  # the record's tag, such as "hand" or "match"
    body = models.TextField()
    # It came from a file, a mirror or old statistics, so this server did not see it happen.
    is_personal = models.BooleanField()
    table = models.CharField(max_length=32, default="")  # the key of a shared table

    class Meta:
        indexes = (models.Index(fields=["table", "kind"], name="by_table_and_kind"),)

    def __str__(self) -> str:
        return self.key


class Participant(models.Model):
    """Who sat where, in a hand or a match that this server saw. A reset leaves it as it is."""

    record = models.ForeignKey(StoredRecord, models.CASCADE, related_name="participants")
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="participations")

    def __str__(self) -> str:
        return f"seat {self.seat}"


class PlayerRecord(models.Model):
    """A record in a player's list. The primary key gives the order of play."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="records", db_index=False)
    record = models.ForeignKey(StoredRecord, models.CASCADE, related_name="holders")
    key = models.CharField(max_length=16)
    kind = models.CharField(max_length=16)  # the record's tag, such as "hand" or "match"
    match = models.CharField(
        max_length=8, default=""
    )  # the short key of a hand's or result's match
    seat = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["player", "key"], name="held_once"),)
        indexes = (models.Index(fields=["player", "kind", "match"], name="by_kind_and_match"),)

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"


class PlayerStats(models.Model):
    """What is known of a player's list as a whole. Whoever changes the list locks this row."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="stats")
    # The figures as JSON. It is a cache: deriving them from 5,000 matches would slow every page.
    summary = models.TextField(default="")
    # It is random, because a counter would repeat itself after a restored backup.
    revision = models.CharField(max_length=32, default=random_id)
    removed = models.JSONField(default=list)  # the ids that resets and loads have taken away
    pruned = models.JSONField(default=list)  # the latest ids that were deleted as too old
    # Whether another player was joined to this one since the last reset. If so, a reset that only a
    # mirror remembers is ignored, because it may name the other player's records.
    has_joined = models.BooleanField(default=False)
    # Statistics of formats 1 and 2 from before this time are ignored. It is the date of their own
    # last reset. A reset in this format sets it beyond any date.
    old_epoch = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"statistics at {self.revision}"
