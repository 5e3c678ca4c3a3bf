"""Looks past the present round, for two moves that nothing in it tells apart."""

from typing import NamedTuple

from durak.ai.coach.reasons.facts import Fact, Reason, in_tens
from durak.ai.coach.reasons.forecasts.forecast import uniform_sampler
from durak.ai.coach.reasons.forecasts.tendencies import LEAST_GAP
from durak.ai.network.evaluator import Evaluator
from durak.ai.network.model import evaluator_for
from durak.ai.search.defence import plan_of
from durak.ai.seeding import rng_at
from durak.ai.steps import Steps
from durak.engine import Move, View
from durak.engine.bridge import concealed_position, to_code
from durak.engine.core.position import Position


class _Prospects(NamedTuple):
    """Shares of the deals, each about the first such round after the present one."""

    defence_fails: float
    attack_is_taken: float


def later_reason(view: View, move: Move, other: Move, trials: int) -> Steps[Reason | None]:
    """Returns a reason if the seat's next defence or its next attack goes clearly better after `move`."""
    mine = yield from _prospects(view, move, trials)
    others = yield from _prospects(view, other, trials)
    gaps = (
        (Fact.NEXT_DEFENCE_FAILS_LESS, mine.defence_fails, others.defence_fails, -1),
        (Fact.NEXT_ATTACK_TAKEN_MORE, mine.attack_is_taken, others.attack_is_taken, 1),
    )
    for fact, share, other_share, sign in gaps:
        if sign * (share - other_share) >= LEAST_GAP:
            return Reason(fact, figures=(in_tens(share), in_tens(other_share)))
    return None


def _prospects(view: View, move: Move, trials: int) -> Steps[_Prospects]:
    start, seat = concealed_position(view), view.seat
    evaluator, sampler = evaluator_for(start), uniform_sampler(start, seat, rng_at(len(view.events)))
    sequels, _logit = plan_of(evaluator, start, to_code(move))
    position, failed, taken = start.copy(), 0, 0
    for _ in range(trials):
        position.copy_from(start)
        sampler.deal(position)
        for code in (to_code(move), *sequels):
            position.apply(code)
        _finish_the_bout(position, evaluator)
        defences: list[bool] = []
        attacks: list[bool] = []
        for _bout in range(2 * len(view.live)):
            if (defences and attacks) or position.is_over() or not position.live >> seat & 1:
                break
            leads = position.attacker == seat
            defender, takes = _finish_the_bout(position, evaluator)
            if defender == seat:
                defences.append(takes)
            if leads:
                attacks.append(takes and not position.team_of(seat) >> defender & 1)
            yield
        failed, taken = failed + any(defences[:1]), taken + any(attacks[:1])
    return _Prospects(failed / trials, taken / trials)


def _finish_the_bout(position: Position, evaluator: Evaluator) -> tuple[int, bool]:
    """Returns the seat that defended at its end, and whether it took."""
    while not position.bout_is_over():
        position.apply(evaluator.choose(position))
    ending = position.defender, bool(position.taking)
    position.end_bout()
    return ending
