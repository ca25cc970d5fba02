"""The coach's findings. A lost row costs only the time to work it out again."""

from datetime import timedelta

from django.db import models

from game.web.models import Perishable


class CachedAnalysis(Perishable):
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
