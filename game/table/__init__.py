"""One action in, the next game and its ordered events out. Nothing here knows the web."""
