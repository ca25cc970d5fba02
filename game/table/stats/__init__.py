"""The player's statistics: counted, merged and saved. See docs/statistics.md."""
