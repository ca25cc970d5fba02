"""The error that ends a duel."""


class ArenaError(Exception):
    """A player cannot be found or does not play by the rules. The message is for the user."""
