"""The puzzles that ship with the game."""

from game.coach.puzzles.puzzle import SEAT, Puzzle
from game.coach.puzzles.stored import PuzzleSummary, catalogue, find_puzzle
from game.coach.puzzles.themes import Theme, theme_of

__all__ = ["SEAT", "Puzzle", "PuzzleSummary", "Theme", "catalogue", "find_puzzle", "theme_of"]
