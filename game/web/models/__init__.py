"""What the database holds beside the sessions."""

from game.web.models.expiring import Expiring
from game.web.models.players import Device, Handover, MirrorKey, OldProgress, PersonalLink, Player
from game.web.models.records import Participant, PlayerRecord, PlayerStats, StoredRecord
from game.web.models.site import CachedAnalysis, SiteValue
from game.web.models.tables import OldResults, SharedTable, TableMember

__all__ = [
    "CachedAnalysis",
    "Device",
    "Expiring",
    "Handover",
    "MirrorKey",
    "OldProgress",
    "OldResults",
    "Participant",
    "PersonalLink",
    "Player",
    "PlayerRecord",
    "PlayerStats",
    "SharedTable",
    "SiteValue",
    "StoredRecord",
    "TableMember",
]
