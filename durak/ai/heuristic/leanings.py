"""Which moves show a habit. Like every player, these read only what the seat to act may know."""

from collections.abc import Callable, Iterable

from durak.ai.heuristic.counting import can_cover, cheapest_covers
from durak.ai.heuristic.habits import Habit, Leaning
from durak.engine import Card, Moved, Suit, View
from durak.engine.bridge import concealed_position
from durak.engine.core.card_sets import same_ranks, suit_mask
from durak.engine.core.constants import ATTACK, BEAT, SHOW, TAKE, TRANSFER
from durak.engine.core.move_codes import MoveCode, cards_of, kind_of, target_of

_JACKS, _QUEENS, _KINGS, _ACES = (15 << 4 * rank for rank in range(9, 13))
_PICTURES = _JACKS | _QUEENS | _KINGS
_LARGE_HAND_EXCESS = 3  # cards beyond a full hand
# After this many bouts without progress a habit is put aside, so that it cannot keep the same cards going round.
_MOST_IDLE_BOUTS = 4


class HabitTests:
    """A decision of the seat to act, and for each habit a test of its moves."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._position = position = concealed_position(view)
        self._hand = position.hand(view.seat)
        self._trumps = position.trumps
        self._plain = self._hand & ~self._trumps
        self._early = position.talon_size > 0
        self._has_room = self._early and self._hand.bit_count() < position.rules.hand_size + _LARGE_HAND_EXCESS
        self.stalled = position.idle_bouts > _MOST_IDLE_BOUTS

    def moves_showing(self, habit: Habit, moves: Iterable[MoveCode]) -> list[MoveCode]:
        return [move for move in moves if _TESTS[habit](self, kind_of(move), cards_of(move), target_of(move))]

    def _leads_plain(self, kind: int, cards: int) -> bool:
        return kind == ATTACK and self._position.pairs == 0 and not cards & self._trumps

    def _holds_lower_plain(self, cards: int) -> bool:
        rank = same_ranks(cards)
        return bool(self._plain & (rank & -rank) - 1)

    def _can_defend_with(self, cards: int) -> bool:
        return can_cover(self._position, self._position.unbeaten, cards)

    def _keeps_defence_whole(self, cards: int, target: int) -> bool:
        return can_cover(self._position, self._position.unbeaten ^ 1 << target, self._hand ^ cards)

    def spends_trumps(self, kind: int, cards: int, target: int) -> bool:
        needless = kind == ATTACK or (kind == BEAT and self._can_defend_with(self._plain))
        return self._early and needless and bool(cards & self._trumps)

    def takes_fright(self, kind: int, cards: int, target: int) -> bool:
        table = self._position.table
        frightened = table == self._position.unbeaten and bool(table & _PICTURES)
        return kind == TAKE and frightened and self._has_room and self._can_defend_with(self._hand)

    def hoards_trumps(self, kind: int, cards: int, target: int) -> bool:
        return (
            kind == TAKE and self._has_room and self._can_defend_with(self._hand) > self._can_defend_with(self._plain)
        )

    def leads_pairs(self, kind: int, cards: int, target: int) -> bool:
        paired = (self._plain & same_ranks(cards)).bit_count() > 1
        return self._leads_plain(kind, cards) and paired and self._holds_lower_plain(cards)

    def throws_in_everything(self, kind: int, cards: int, target: int) -> bool:
        return self._early and kind == ATTACK and self._position.pairs > 0

    def saves_sixes(self, kind: int, cards: int, target: int) -> bool:
        sixes = self._plain & same_ranks(1 << self._position.rules.lowest_card)
        return self._hand == sixes or not cards & sixes

    def transfers(self, kind: int, cards: int, target: int) -> bool:
        return kind in (TRANSFER, SHOW)

    def defends_dearly(self, kind: int, cards: int, target: int) -> bool:
        if not (self._early and kind == BEAT and self._keeps_defence_whole(cards, target)):
            return False
        price = cheapest_covers(self._position, self._position.unbeaten, self._hand) & self._trumps
        return price >= 1 << Card.of(11, Suit.CLUBS) or price.bit_count() > 1

    def leads_high(self, kind: int, cards: int, target: int) -> bool:
        high = bool(cards & (_QUEENS | _KINGS | _ACES)) and self._holds_lower_plain(cards)
        return self._early and self._leads_plain(kind, cards) and high

    def presses_void(self, kind: int, cards: int, target: int) -> bool:
        return self._early and self._leads_plain(kind, cards) and bool(cards & self._suits_lacked())

    def _suits_lacked(self) -> int:
        """Returns the suits that the defender last answered with a trump, and has not been seen to get since."""
        position, lacked = self._position, 0
        for event in self._view.events:
            if not (isinstance(event, Moved) and event.move.seat == position.defender and event.move.target):
                continue
            if event.move.target.suit is not None:
                suit = suit_mask(event.move.target.suit)
                lacked = lacked & ~suit if suit >> event.move.cards[0] & 1 else lacked | suit
        seen = position.hand(position.defender) & position.exposed
        return sum(suit for suit in map(suit_mask, range(4)) if suit & lacked and not suit & seen)

    def beats_high(self, kind: int, cards: int, target: int) -> bool:
        if not (self._early and kind == BEAT and cards & self._plain):
            return False
        return bool(self._plain & self._position.beaters_of(target) & cards - 1)

    def leads_together(self, kind: int, cards: int, target: int) -> bool:
        return self._leads_plain(kind, cards) and cards.bit_count() > 1


_TESTS: dict[Habit, Callable[[HabitTests, int, int, int], bool]] = {
    habit: getattr(HabitTests, habit.name.lower()) for habit in Habit
}


def biases(view: View, moves: Iterable[MoveCode], leaning: Leaning) -> dict[MoveCode, float]:
    """What the leaning adds to the merit of those moves that show its habit."""
    tests = HabitTests(view)
    return {} if tests.stalled else dict.fromkeys(tests.moves_showing(leaning.habit, moves), leaning.weight)
