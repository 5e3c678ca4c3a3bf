"""The move that the network rates best, with no search, from a memory that mixes up some plain cards."""

from durak.ai.budget import Budget
from durak.ai.heuristic.counting import can_go_out
from durak.ai.heuristic.habits import Leaning
from durak.ai.lookahead import list_choices
from durak.ai.network.evaluator import CERTAIN, win_chance
from durak.ai.network.model import evaluator_for
from durak.ai.search.penalties import Penalties
from durak.ai.search.repetition import repetitions
from durak.ai.seeding import rng_at
from durak.ai.steps import Steps
from durak.engine import Move, PickedUp, View
from durak.engine.bridge import cards_in, concealed_position, from_code, mask_of
from durak.engine.core.card_sets import EVERY_CARD
from durak.engine.core.constants import DONE, FIRST_ACE
from durak.engine.core.move_codes import encode
from durak.engine.core.move_list import MoveList
from durak.engine.core.position import Position
from durak.engine.core.rng import Rng

# In chance of winning. The first shrinks as the game is decided.
_NOISE, _REPETITION_NOISE = 0.025, 0.06


def _forgotten_cards(view: View, position: Position, seed: int, share: float) -> int:
    """Returns the cards that Expert forgets in this game: no trump, ace, joker, visible card or latest pick-up."""
    latest = next((event.cards for event in reversed(view.events) if isinstance(event, PickedUp)), ())
    clear = (
        position.trumps
        | EVERY_CARD >> FIRST_ACE << FIRST_ACE
        | position.hand(view.seat)
        | position.table
        | mask_of(latest)
    )
    memory = rng_at(seed)
    forgotten = mask_of(card for card in cards_in(position.rules.deck) if memory.uniform() < share)
    return forgotten & ~clear


def _shuffle_places(position: Position, cards: int, rng: Rng) -> None:
    """Shuffles these cards among the places where they lie."""
    old = list(map(int, cards_in(cards)))
    new = sorted(old, key=lambda _: rng.next_u64())
    replacement = dict(zip(old, new, strict=True))

    def moved(mask: int) -> int:
        return mask & ~cards | sum(1 << replacement[card] for card in cards_in(mask & cards))

    for seat in range(position.rules.players):
        position.set_hand(seat, moved(position.hand(seat)))
    position.set_talon([replacement.get(card, card) for card in position.talon_cards()])
    position.discard, position.exposed = moved(position.discard), moved(position.exposed)


def one_ply_move(
    view: View, seed: int, forgotten_share: float, briskness: float, leaning: Leaning | None
) -> Steps[Move]:
    position = concealed_position(view)
    choices = MoveList()
    list_choices(position, choices)
    rng = rng_at(seed, len(view.events))
    _shuffle_places(position, _forgotten_cards(view, position, seed, forgotten_share), rng_at(seed, position.discard))
    budget = Budget(evaluator_for(position))
    further_noise = _REPETITION_NOISE * repetitions(view, position.idle_bouts) ** 2
    merits = {}
    penalties = Penalties(view, choices.as_list(), briskness, leaning)
    # Without a search it cannot show that a move which looks silly is better.
    silly = penalties.flawed | ({encode(DONE, 0, 0)} if can_go_out(position) else set())
    for move in [move for move in penalties.by_move if move not in silly] or penalties.by_move:
        penalty = penalties.by_move[move]
        chance = win_chance(budget.evaluator.logit_after(position, move)) / CERTAIN
        merits[move] = chance + (4 * chance * (1 - chance) * _NOISE + further_noise) * rng.uniform() - penalty
        yield from budget.pause()
    return from_code(view.seat, max(merits, key=merits.__getitem__))
