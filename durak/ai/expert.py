"""Expert: the network's first thought, from a memory that mixes up the plain cards of earlier bouts."""

from collections.abc import Generator

from durak.ai._network import list_choices
from durak.ai.circles import laps
from durak.ai.effort import Meter
from durak.ai.evaluator import judge_for
from durak.ai.seeding import chance_at
from durak.engine import Move, PickedUp, View
from durak.engine._cards import cards_in, mask_of
from durak.engine._chance import Chance
from durak.engine._core import MoveList, Position, suit_mask
from durak.engine._moves import from_code
from durak.engine._view import concealed_position

_FORGETFULNESS = 0.5
# In 1/4096ths of log-odds.
_WHIM, _RESTLESSNESS = 400, 1000


def _hazy_cards(view: View, position: Position, seed: int) -> int:
    """Never a trump, an ace, a card in sight or one of the latest pick-up. The same cards slip its mind all game."""
    latest = next((event.cards for event in reversed(view.events) if isinstance(event, PickedUp)), ())
    clear = suit_mask(position.trump) | 15 << 48 | position.hands[view.seat] | position.table | mask_of(latest)
    memory = chance_at(seed)
    slipping = mask_of(card for card in cards_in(position.law.deck) if memory.fraction() < _FORGETFULNESS)
    return slipping & ~clear


def _mix_up(position: Position, cards: int, chance: Chance) -> None:
    """Shuffles these cards among the places where they lie."""
    old = list(map(int, cards_in(cards)))
    new = sorted(old, key=lambda _: chance.word())
    twin = dict(zip(old, new, strict=True))

    def moved(mask: int) -> int:
        return mask & ~cards | sum(1 << twin[card] for card in cards_in(mask & cards))

    position.hands = [moved(hand) for hand in position.hands]
    position.talon = [twin.get(card, card) for card in position.talon]
    position.discard, position.exposed = moved(position.discard), moved(position.exposed)


def first_thought(view: View, seed: int) -> Generator[None, None, Move]:
    position = concealed_position(view)
    choices = MoveList()
    list_choices(position, choices)
    chance = chance_at(seed, len(view.events))
    _mix_up(position, _hazy_cards(view, position, seed), chance_at(seed, position.discard))
    meter = Meter(judge_for(position))
    whim = _WHIM + _RESTLESSNESS * laps(view, position.idle_bouts) ** 2
    ratings = {}
    for move in choices.as_list():
        ratings[move] = meter.judge.odds_after(position, move) + chance.below(whim)
        yield from meter.pause()
    return from_code(view.seat, max(ratings, key=ratings.__getitem__))
