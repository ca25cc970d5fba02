"""Views parse, act and present."""
