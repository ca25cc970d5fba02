"""Keeping the catalogues in game/locale up to date and sound. See docs/languages.md."""
