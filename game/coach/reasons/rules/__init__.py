"""The coach's rules, by subject. Importing a module registers its rules."""

from game.coach.reasons.rules import (  # noqa: F401
    close_calls,
    costly_cards,
    discards,
    figures,
    following,
    jack,
    keeping,
    leading,
    match,
    merits,
    no_choice,
    partner,
    passing,
    purposes,
    queen,
    shooting,
    similar_cards,
    spending,
    stopping,
    ties,
)
