"""How the present bout tends to go after a move: the network plays it out on deals of the unseen cards."""

from dataclasses import dataclass

from durak.ai.coach.outlook import WORK_SCALE
from durak.ai.network.evaluator import CERTAIN
from durak.ai.network.model import evaluator_for
from durak.ai.search.deal_sampler import DealSampler
from durak.ai.search.defence import plan_of
from durak.ai.seeding import rng_at
from durak.ai.steps import Steps
from durak.engine import Move, View
from durak.engine.bridge import concealed_position, mask_of, to_code
from durak.engine.core.constants import CARD_COUNT, MOST_SEATS, NO_CARD
from durak.engine.core.position import Position
from durak.engine.core.rng import Rng

TRIALS = 100 if WORK_SCALE == 1 else 10
_FEWEST_TRIALS = TRIALS // 4


@dataclass
class Forecast:
    """How often each thing happened, as a share of the deals. A rival is any seat outside the mover's team."""

    rival_takes: float = 0
    rival_trumps: float = 0
    """A rival defends, and loses a trump to the discard pile."""
    mover_takes: float = 0
    mover_trumps: float = 0
    """The mover plays a trump later in the bout."""
    transferred: float = 0
    """The mover attacks now, but ends up defending."""
    thrown_in: float = 0
    """A rival adds an attack card."""
    followed_up: float = 0
    """The mover could add an attack card later in the bout."""
    draws_face_up: float = 0


def uniform_sampler(position: Position, seat: int, rng: Rng) -> DealSampler:
    """Returns a sampler of the cards that `seat` has not seen, with all deals equally likely."""
    return DealSampler(position, [CERTAIN // 2] * CARD_COUNT * MOST_SEATS, rng, seat)


def trials_at(effort: float) -> int:
    """Returns the number of deals for a forecast. It falls with the square of the effort, to stay below a search."""
    return min(max(round(TRIALS * effort * effort), _FEWEST_TRIALS), TRIALS)


def forecast(view: View, move: Move, trials: int = TRIALS) -> Steps[Forecast]:
    """Plays the bout out after the move. All moves meet the same deals, and a defence that is begun is finished."""
    start, seat, found, share = concealed_position(view), view.seat, Forecast(), 1 / trials
    evaluator, sampler = evaluator_for(start), uniform_sampler(start, seat, rng_at(len(view.events)))
    position, trumps, team = start.copy(), start.trumps, start.team_of(seat)
    sequels, _logit = plan_of(evaluator, start, to_code(move))
    for _ in range(trials):
        position.copy_from(start)
        sampler.deal(position)
        position.apply(to_code(move))
        hand, table, pairs, attacking = position.hand(seat), position.table, position.pairs, position.defender != seat
        for beat in sequels:
            position.apply(beat)
        could_add = False
        while not position.bout_is_over():
            could_add |= position.to_act == seat and not position.awaits_defence() and bool(position.throw_ins())
            position.apply(evaluator.choose(position))
        added = mask_of(attack for attack, _ in position.table_pairs()[pairs:])
        covers = position.table & ~table & ~added
        gone = position.table & ~(position.pick_up() if position.taking else 0)
        rival_defends = not team >> position.defender & 1
        found.rival_takes += share * (rival_defends and position.taking)
        found.rival_trumps += share * bool(rival_defends and covers & gone & trumps & ~hand)
        found.mover_takes += share * (position.defender == seat and position.taking)
        found.mover_trumps += share * bool(hand & gone & trumps)
        found.transferred += share * (attacking and position.defender == seat)
        found.thrown_in += share * bool(added & ~hand and not rival_defends)
        found.followed_up += share * could_add
        face_up = position.face_up()
        position.end_bout()
        found.draws_face_up += share * (face_up != NO_CARD and position.hand(seat) >> face_up & 1)
        yield
    return found
