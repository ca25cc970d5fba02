"""Judge a decision on what the player could know when making it."""

from game.coach.choices import Decision, equals_of, position_before
from game.coach.comparison import SEED, compare
from game.coach.judgement import Alternative, Judgement
from game.coach.measure import POINTS_A_MATCH
from game.coach.ranking import rank_moves
from game.coach.samples import Samples
from game.coach.simulation import Simulation
from game.engine import Deal, Seat


def judge(deal: Deal, seat: Seat, decision: Decision) -> Judgement:
    """`decision` is one of `decisions(deal, seat)`. The same view always gets the same answer."""
    view, chosen = position_before(deal, decision).view(seat), decision.chosen
    simulation = Simulation(view, SEED)
    ranking = rank_moves(simulation)
    found, own, hinted = compare(simulation, ranking, chosen)

    # The rest met fewer deals, so each is placed by its gap on those that it shared.
    same = chosen | equals_of(view, chosen)
    behind = {own: round(simulation.scale * own.gap(hinted)[0], 1), hinted: 0.0}
    for each in ranking.results[1:]:
        if not (each.cards <= same):
            behind[each] = max(0.0, simulation.scale * each.gap(ranking.best)[0])
    ranked = sorted(behind, key=behind.__getitem__)

    def alternative(samples: Samples) -> Alternative:
        equals = equals_of(view, samples.cards)
        loss = round(round(simulation.scale * float(hinted.loss.mean()), 1) + behind[samples], 1)
        if not simulation.for_the_match:
            return Alternative(samples.cards, loss, equals)
        chance = round(min(max(1 - loss / POINTS_A_MATCH, 0), 1), 3)
        return Alternative(samples.cards, round(float(samples.points.mean()), 1), equals, chance)

    return Judgement(
        play_count=decision.play_count,
        chosen=chosen,
        alternatives=tuple(map(alternative, ranked)),
        cost=found.cost,
        noise=found.noise,
        verdict=found.verdict,
        samples=len(own),
        reason=found.reason,
        rival=found.best if ranked[0].cards == found.rival else found.rival,
        stakes=round(behind[ranked[-1]] - behind[ranked[0]], 1),
        scale=simulation.scale,
    )
