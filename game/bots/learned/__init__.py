"""The learned players: a network trained by self-play, and a search built on it."""
