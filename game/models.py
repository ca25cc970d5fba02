"""Django looks for an app's models here. They live with the rest of the web layer."""

from game.web.models import Secret
from game.web.review.models import CachedAnalysis

__all__ = ["CachedAnalysis", "Secret"]
