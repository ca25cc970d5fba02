"""Thresholds that rules of several subjects share. They were set by reading sampled reasons."""

# Shares of the simulated deals
NOTABLE = 0.05  # a difference between two shares that is more than a few stray deals
OFTEN = 0.2  # from here a thing "could" happen
USUAL = 0.75  # from here a thing "should" happen
REAL_RISK = 0.25  # of winning the trick, from which a card is warned against

# Chances of shooting the moon
STRAY = 0.1  # below this a moon is no aim at all
A_REAL_TRY = 0.2  # from here a moon bears on every choice
IN_VIEW = 1 / 3  # from here the hand is played for a moon

SAFE_GUARDS = 3  # low cards that usually outlast the opponents' leads of a suit
HIGH = 10  # the rank from which a card counts as high before any has been played
