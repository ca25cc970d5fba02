"""A rule is one sentence, the condition under which it is true, and its priority.

A reason sets the better of two moves against its rival. The *gap* is the difference between their
scores, and a `GapPart` is one source of it. `explain.py` chooses which clauses a reason has.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import Flag, auto
from functools import cache

from game.coach.lessons.terms import Term
from game.coach.reason import Details, GapPart, Sentence, Statement
from game.coach.reasons.pair import MovePair
from game.coach.reasons.sources import Source, source_weights

# What a condition returns: False if it fails, and otherwise True or the sentence's details.
Found = bool | Details
Condition = Callable[[MovePair], Found]


class Clause(Flag):
    """A place in a reason. The rules that share a clause compete for it."""

    # Where one move is better
    THREAT = auto()  # who could shoot the moon
    FACT = auto()  # what holds for the better move and not for its rival
    FALLBACK = auto()  # what can be said where no fact holds
    MERIT = auto()  # what speaks for a card, although it may not be the cause of a gap
    LAST_RESORT = auto()  # only that the move does better
    OBJECTION = auto()  # why the queen or a high heart is kept
    FIGURE = auto()  # how much is at stake
    ADVICE = auto()  # the plan for a moon, or the price of stopping one
    PURPOSE = auto()  # why a card is in the pass
    # In a close call
    COUNTERPOINT = auto()  # what the rival has against the fact
    MARGIN = auto()  # how much the fact gains
    TOO_CLOSE = auto()  # the verdict where there is no fact
    SIMILARITY = auto()  # why the cards play alike, which is said instead of their merits
    COMMON_GROUND = auto()  # what they share, if neither has a merit
    MATCH_VERDICT = auto()  # that the match does not hang on it
    # Where the moves scored the same in every deal
    PROVEN_TIE = auto()  # why they must
    PRECAUTION = auto()  # why the hint is right in principle
    OBSERVED_TIE = auto()  # how every deal went
    SAME_SCORE = auto()  # only that they did
    # For a rule with no competitor, which `explain.py` asks for by its name
    BY_NAME = auto()


class MoveKind(Flag):
    PLAY = auto()
    PASS = auto()
    EITHER = PLAY | PASS

    @classmethod
    def of(cls, pair: MovePair) -> "MoveKind":
        return cls.PASS if pair.view.is_passing else cls.PLAY


@dataclass(frozen=True, eq=False)
class Rule:
    sentence: Sentence
    condition: Condition
    clauses: Clause
    priority: int  # the highest wins
    move: MoveKind
    parts: Collection[GapPart]  # of a gap, that it can explain
    sources: Collection[Source]  # where the deals trace the gap to one of these, it is asked first

    def say(self, pair: MovePair) -> list[Statement]:
        """Its statement, if its condition holds."""
        found = self.condition(pair)
        if not found:
            return []
        return [Statement(self.sentence, found if isinstance(found, Details) else Details())]


RULES: list[Rule] = []
SENTENCES: dict[str, Sentence] = {}  # by the name that saves hold


def sentence(name: str, says: str | tuple[str, str], terms: Collection[Term] = ()) -> Sentence:
    if name in SENTENCES:
        raise ValueError(f"there is already a sentence called {name}")
    SENTENCES[name] = Sentence(name, says, frozenset(terms))
    return SENTENCES[name]


def rule(
    clauses: Clause,
    *,
    priority: int,
    says: str | tuple[str, str],
    terms: Collection[Term] = (),
    move: MoveKind = MoveKind.PLAY,
    parts: Collection[GapPart] = tuple(GapPart),
    sources: Collection[Source] = (),
) -> Callable[[Condition], Rule]:
    """Make a rule of a condition. Saves hold the function's name, so it must not change."""

    def register(condition: Condition) -> Rule:
        said = sentence(condition.__name__, says, terms)
        RULES.append(Rule(said, condition, clauses, priority, move, parts, sources))
        return RULES[-1]

    return register


def say(clause: Clause, pair: MovePair) -> list[Statement]:
    """The statement of the first rule for this clause whose condition holds, if there is one."""
    rules = competitors(clause, MoveKind.of(pair), pair.part)
    if clause is Clause.FACT:
        weights = source_weights(pair)
        rules = sorted(rules, key=lambda it: -max(map(weights.__getitem__, it.sources), default=0))
    return next(filter(None, (each.say(pair) for each in rules)), [])


@cache
def competitors(clause: Clause, move: MoveKind, part: GapPart) -> list[Rule]:
    """The highest priority first."""
    rules = (it for it in RULES if clause in it.clauses and move in it.move and part in it.parts)
    return sorted(rules, key=lambda it: -it.priority)


def is_after(pair: MovePair, *facts: Rule) -> bool:
    """Whether the reason rests on one of these facts."""
    return any(said.sentence is fact.sentence for said in pair.facts for fact in facts)
