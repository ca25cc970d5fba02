"""A table that several people share: who sits there, and whom the game is waiting for."""
