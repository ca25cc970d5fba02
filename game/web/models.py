"""What the database holds beside the sessions."""

from datetime import timedelta
from typing import ClassVar

from django.db import models
from django.utils import timezone


class Secret(models.Model):
    """A value that every server on this database shares, and no player sees."""

    name = models.CharField(primary_key=True, max_length=32)
    value = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.name


class Perishable(models.Model):
    """A row that the sweep deletes once it is older than `keep_for`."""

    keep_for: ClassVar[timedelta]

    created = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        abstract = True
