"""What a shared table shows beside the game: its people, their news, and who is awaited."""
