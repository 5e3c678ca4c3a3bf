"""Judges any move that a seat may try, from what that seat knows."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from durak.engine._cards import Card, Suit, mask_of
from durak.engine._moves import Action, Move
from durak.engine._refusals import Refusal
from durak.engine.core.card_sets import same_ranks
from durak.engine.core.constants import FIRST_ACE
from durak.engine.core.position import Position

# What a cheat gets past. Each check below names these last, once every enforced condition holds.
_CHEATS = (
    Refusal.RANK_NOT_ON_TABLE,
    Refusal.TOO_LOW,
    Refusal.WRONG_SUIT,
    Refusal.NEEDS_TRUMP,
    Refusal.NEEDS_SPADE,
    Refusal.NEEDS_LOWEST,
    Refusal.WRONG_RANK,
)


@dataclass(frozen=True, slots=True)
class Play:
    """A card on the table. `false` is no secret: anyone who watched with care can tell."""

    card: Card
    move: Move
    false: bool
    judged: bool = False


def refusal(position: Position, plays: Sequence[Play], caught: Collection[int], move: Move) -> Refusal | None:
    """Why the move does not go through, or None if it does, as a cheat or a report may."""
    if position.is_over():
        return Refusal.GAME_OVER
    if move.seat < 0 or move.seat >= position.rules.players or not position.live >> move.seat & 1:
        return Refusal.NOT_PLAYING
    if move.action is Action.REPORT:
        return _report_fault(position, plays, move)
    reason = fault(position, move)
    if position.rules.cheating and reason in _CHEATS and len(move.cards) == 1:
        return Refusal.CAUGHT if move.seat in caught else None
    return reason


def fault(position: Position, move: Move) -> Refusal | None:
    """Why this is not one of the honest moves of the seat to act."""
    if move.seat != position.to_act:
        return Refusal.OUT_OF_TURN
    cards = mask_of(move.cards)
    if cards.bit_count() != len(move.cards):
        return Refusal.CARD_TWICE
    if cards & ~position.hands[move.seat]:
        return Refusal.NOT_HELD
    if move.action is Action.SWAP:
        return _swap_fault(position)
    if position.pairs == 0:
        return _lead_fault(position, cards) if move.action is Action.ATTACK else Refusal.MUST_LEAD
    if move.action in (Action.ATTACK, Action.DONE):
        if position.awaits_defence():
            return Refusal.MUST_DEFEND
        return _throw_fault(position, cards) if cards else None
    if not position.awaits_defence():
        return Refusal.NOT_DEFENDING
    if move.target:
        return _beat_fault(position, move.target, move.cards[0])
    return _transfer_fault(position, move.action, cards) if cards else None


def _room_fault(position: Position, defender: int, added: int, short: Refusal) -> Refusal | None:
    if added <= position.room_against(defender):
        return None
    return Refusal.BOUT_FULL if position.pairs + added > position.bout_limit() else short


def _lead_fault(position: Position, cards: int) -> Refusal | None:
    if cards.bit_count() > 1 and not position.rules.multi_card:
        return Refusal.ONE_AT_A_TIME
    if same_ranks(cards).bit_count() > 4:
        return Refusal.MIXED_RANKS
    return _room_fault(position, position.defender, cards.bit_count(), Refusal.DEFENDER_SHORT)


def _throw_fault(position: Position, cards: int) -> Refusal | None:
    if not position.may_throw_in(position.to_act):
        return Refusal.MAY_NOT_THROW
    if cards.bit_count() > 1:
        return Refusal.ONE_AT_A_TIME
    no_room = _room_fault(position, position.defender, 1, Refusal.DEFENDER_SHORT)
    return no_room or (None if cards & position.table_ranks() else Refusal.RANK_NOT_ON_TABLE)


def later_throws_fault(position: Position, seat: int, cards: int) -> Refusal | None:
    """Why the seat could not throw in all these cards, one by one, when it is next asked."""
    if not position.may_throw_in(seat):
        return Refusal.MAY_NOT_THROW
    if position.done >> seat & 1:
        return Refusal.OUT_OF_TURN
    no_room = _room_fault(position, position.defender, cards.bit_count(), Refusal.DEFENDER_SHORT)
    return no_room or (Refusal.RANK_NOT_ON_TABLE if cards & ~position.table_ranks() else None)


def _beat_fault(position: Position, target: Card, card: Card) -> Refusal | None:
    if not position.unbeaten >> target & 1:
        return Refusal.NOTHING_TO_BEAT
    if position.beaters_of(target) >> card & 1:
        return None
    if position.rules.lowest_beats_ace and target >= FIRST_ACE:
        return Refusal.NEEDS_LOWEST
    if card.suit == target.suit:
        return Refusal.TOO_LOW
    if target.suit == position.trump:
        return Refusal.NEEDS_TRUMP
    return Refusal.NEEDS_SPADE if target.suit is Suit.SPADES and position.rules.spades_only else Refusal.WRONG_SUIT


def _transfer_fault(position: Position, action: Action, cards: int) -> Refusal | None:
    rules, showing = position.rules, action is Action.SHOW
    if not rules.transfer:
        return Refusal.NO_TRANSFERS
    if showing and not rules.show_trump:
        return Refusal.NO_SHOWING
    if not position.transfer_is_open():
        return Refusal.FIRST_BOUT if position.transfer_is_early() else Refusal.ALREADY_BEATING
    if cards.bit_count() > 1 and not rules.multi_card:
        return Refusal.ONE_AT_A_TIME
    added = 0 if showing else cards.bit_count()
    if no_room := _room_fault(position, position.next_opponent(position.defender), added, Refusal.NEXT_SHORT):
        return no_room
    if not showing:
        return Refusal.WRONG_RANK if cards & ~position.led_rank() else None
    if cards != 1 << (position.attacks[0] & ~3 | position.trump):
        return Refusal.NOT_THE_TRUMP
    return Refusal.ALREADY_SHOWN if cards & position.shown_to_transfer else None


def _swap_fault(position: Position) -> Refusal | None:
    if not position.rules.trump_swap:
        return Refusal.NO_SWAPPING
    if position.talon_size == 0:
        return Refusal.TALON_EMPTY
    return None if position.hands[position.to_act] >> position.lowest_trump() & 1 else Refusal.NOT_LOWEST_TRUMP


def _report_fault(position: Position, plays: Sequence[Play], move: Move) -> Refusal | None:
    if not position.rules.cheating:
        return Refusal.NO_REPORTS
    for play in plays:
        if play.card == move.cards[0]:
            if play.move.seat == move.seat:
                return Refusal.OWN_CARD
            return Refusal.ALREADY_JUDGED if play.judged else None
    return Refusal.NOT_ON_TABLE
