"""Django looks for an app's models here. They live with the rest of the web layer."""

from game.web.models import Annex, CachedAnalysis, Handover, Secret, SharedTable

__all__ = ["Annex", "CachedAnalysis", "Handover", "Secret", "SharedTable"]
