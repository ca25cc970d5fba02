"""Shared tables."""

from datetime import timedelta

from django.db import models

from game.web.models.expiring import Expiring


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
