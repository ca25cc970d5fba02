"""Find puzzles in real deals, prove their answers, and check them again."""
