"""A table that several people share: who sits there, and what waits for whom."""
