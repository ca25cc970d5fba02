"""A player's records, the figures derived from them, and their files. See docs/players.md."""
