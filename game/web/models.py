"""What the database holds beside the sessions."""

from datetime import timedelta
from typing import ClassVar

from django.contrib.sessions.models import Session
from django.db import models
from django.utils import timezone


class SiteValue(models.Model):
    """A named value that every server on this database shares, such as the daily deal's secret."""

    name = models.CharField(primary_key=True, max_length=32)
    value = models.CharField(max_length=64)

    class Meta:
        db_table = "game_secret"

    def __str__(self) -> str:
        return self.name


class Annex(models.Model):
    """The part of a session that a tap should not have to carry. It goes when the session does."""

    session = models.OneToOneField(Session, models.CASCADE, primary_key=True, db_constraint=False)
    text = models.TextField()

    def __str__(self) -> str:
        return f"annex of {len(self.text)} characters"


class Expiring(models.Model):
    """A row that the hourly cleanup deletes once it is older than `keep_for`."""

    keep_for: ClassVar[timedelta]

    created = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        abstract = True


class CachedAnalysis(Expiring):
    """The coach's findings. A lost row costs only the time to work it out again."""

    keep_for = timedelta(days=30)

    subject = models.CharField(max_length=64)  # a digest of the cards that were analysed
    question = models.CharField(max_length=8)  # "par", or a decision's play count
    judge = models.CharField(max_length=32)  # the coach's version
    answer = models.JSONField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["subject", "judge", "question"], name="one_answer"),
        )

    def __str__(self) -> str:
        return f"{self.question} of {self.subject}"


class SharedTable(Expiring):
    """A table of friends. Play renews `created`, so only a deserted one expires."""

    keep_for = timedelta(days=400)

    key = models.CharField(primary_key=True, max_length=32)
    revision = models.BigIntegerField()
    state = models.TextField()  # see game/table/friends/saved.py
    # Who sits where, by which a person's tables are found.
    person_0 = models.CharField(max_length=32, db_index=True)
    person_1 = models.CharField(max_length=32, db_index=True)
    person_2 = models.CharField(max_length=32, db_index=True)
    person_3 = models.CharField(max_length=32, db_index=True)
    # When each was last heard from. Apart from `state`, so that noting it wakes nobody.
    heard_0 = models.BigIntegerField()
    heard_1 = models.BigIntegerField()
    heard_2 = models.BigIntegerField()
    heard_3 = models.BigIntegerField()

    def __str__(self) -> str:
        return f"table at revision {self.revision}"


class Handover(Expiring):
    """A link that gives another browser this one's session, once."""

    keep_for = timedelta(minutes=10)

    digest = models.CharField(primary_key=True, max_length=64)  # of the link's secret
    session_key = models.CharField(max_length=40, db_index=True)
    taker = models.CharField(max_length=32, default="")  # so that a double tap is no second use

    def __str__(self) -> str:
        return f"handover of {self.created}"
