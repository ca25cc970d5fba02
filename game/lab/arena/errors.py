"""The one way in which a duel fails."""


class ArenaError(Exception):
    """A player cannot be found or does not play by the rules. The message is for the user."""
