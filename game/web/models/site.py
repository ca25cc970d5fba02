"""What all players share."""

from datetime import timedelta

from django.db import models

from game.web.models.expiring import Expiring


class SiteValue(models.Model):
    """A named value that every server on this database shares, such as the daily deal's secret."""

    name = models.CharField(primary_key=True, max_length=32)
    value = models.CharField(max_length=64)

    class Meta:
        db_table = "game_secret"

    def __str__(self) -> str:
        return self.name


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
