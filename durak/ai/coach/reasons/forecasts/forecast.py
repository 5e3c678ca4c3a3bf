"""How the present bout tends to go after a move: the network plays it out on deals of the unseen cards."""

from collections import Counter
from dataclasses import dataclass

from durak.ai.coach.outlook import WORK_SCALE
from durak.ai.network.evaluator import CERTAIN
from durak.ai.network.model import evaluator_for
from durak.ai.search.deal_sampler import DealSampler
from durak.ai.search.defence import plan_of
from durak.ai.seeding import rng_at
from durak.ai.steps import Steps
from durak.engine import Card, Move, View
from durak.engine.bridge import cards_in, concealed_position, mask_of, seats_in, to_code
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
    """The mover could add a plain attack card later in the bout."""
    partner_throws_in: float = 0
    attacked_next: float = 0
    """The mover defends in the next bout."""
    partner_attacked: float = 0
    goes_out: float = 0
    """The mover has no cards after this bout."""
    partner_goes_out: float = 0
    rival_goes_out: float = 0
    draws_face_up: float = 0
    partner_draws_face_up: float = 0
    rival_draws_face_up: float = 0
    spent_later: int = 0
    """Not a share: the cards that the mover plays later in the bout on at least half of the deals."""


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
    spent: Counter[Card] = Counter()
    for _ in range(trials):
        position.copy_from(start)
        sampler.deal(position)
        position.apply(to_code(move))
        hand, table, pairs, attacking = position.hand(seat), position.table, position.pairs, position.defender != seat
        partners_cards = sum(position.hand(partner) for partner in view.team if partner != seat)
        for beat in sequels:
            position.apply(beat)
        could_add = False
        while not position.bout_is_over():
            if position.to_act == seat and not position.awaits_defence():
                could_add |= bool(position.throw_ins() & ~trumps)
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
        found.partner_throws_in += share * bool(added & partners_cards)
        spent.update(cards_in(hand & position.table))
        _count_the_aftermath(found, position, seat, start.face_up(), share)
        yield
    found.spent_later = mask_of(card for card, count in spent.items() if 2 * count >= trials)
    return found


def _count_the_aftermath(found: Forecast, position: Position, seat: int, face_up: int, share: float) -> None:
    """Ends the position's bout, and adds who has got `face_up`, by a draw or a swap, who goes out and who defends."""
    own, live = 1 << seat, position.live
    partners, rivals = position.team_of(seat) & ~own, position.opponents_of(seat)
    position.end_bout()
    gone_out = live & ~position.live
    found.goes_out += share * bool(gone_out & own)
    found.partner_goes_out += share * bool(gone_out & partners)
    found.rival_goes_out += share * bool(gone_out & rivals)
    if not position.is_over():
        found.attacked_next += share * (position.defender == seat)
        found.partner_attacked += share * (partners >> position.defender & 1)
    if face_up != NO_CARD:
        holder = sum(1 << each for each in seats_in(live) if position.hand(each) >> face_up & 1)
        found.draws_face_up += share * bool(holder & own)
        found.partner_draws_face_up += share * bool(holder & partners)
        found.rival_draws_face_up += share * bool(holder & rivals)
