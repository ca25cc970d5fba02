"""Update and check the catalogues in game/locale. See docs/languages.md."""
