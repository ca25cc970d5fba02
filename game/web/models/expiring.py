from datetime import timedelta
from typing import ClassVar

from django.db import models
from django.utils import timezone


class Expiring(models.Model):
    """A row that the hourly cleanup deletes once it is older than `keep_for`."""

    keep_for: ClassVar[timedelta]

    created = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        abstract = True
