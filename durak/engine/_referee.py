"""Judges any move that a seat may try, from what that seat knows."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from durak.engine._cards import Card, Suit
from durak.engine._codes import mask_of
from durak.engine._moves import Action, Move
from durak.engine._refusals import Refusal
from durak.engine._rules import ACE
from durak.engine.core.card_sets import same_ranks
from durak.engine.core.constants import ATTACK, NO_CARD
from durak.engine.core.move_codes import encode
from durak.engine.core.move_list import MoveList
from durak.engine.core.position import Position

# The faults that `cheating` lets through. Each check below reports these last, after all that is always enforced.
_CHEATS = (
    Refusal.RANK_NOT_ON_TABLE,
    Refusal.TOO_LOW,
    Refusal.WRONG_SUIT,
    Refusal.NEEDS_TRUMP,
    Refusal.NEEDS_SPADE,
    Refusal.NEEDS_LOWEST,
    Refusal.NEEDS_SUIT,
    Refusal.NEEDS_SPADE_OR_JOKER,
    Refusal.JOKER_NEEDS_TRUMP,
    Refusal.UNBEATABLE_JOKER,
    Refusal.WRONG_COLOUR,
    Refusal.WRONG_RANK,
)


@dataclass(frozen=True, slots=True)
class Play:
    """A card on the table. `false` says that it breaks the rules, which anyone can see from the table."""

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
    """Why this is not one of the honest moves of the seat to act, or an honest early throw-in."""
    may_be_early = position.rules.early_throw_in and move.action is Action.ATTACK and position.pairs > 0
    if move.seat != position.to_act and not may_be_early:
        return Refusal.OUT_OF_TURN
    cards = mask_of(move.cards)
    if cards.bit_count() != len(move.cards):
        return Refusal.CARD_TWICE
    if cards & ~position.hand(move.seat):
        return Refusal.NOT_HELD
    if move.action is Action.SWAP:
        return _swap_fault(position)
    if position.pairs == 0:
        return _lead_fault(position, cards) if move.action is Action.ATTACK else Refusal.MUST_LEAD
    if move.action in (Action.ATTACK, Action.DONE):
        if position.awaits_defence() and move.seat == position.defender:
            return Refusal.MUST_DEFEND
        return _throw_fault(position, move.seat, cards) if cards else None
    if not position.is_defending():
        return Refusal.NOT_DEFENDING
    if move.target:
        return _beat_fault(position, move.target, move.cards[0])
    return _transfer_fault(position, move.action, cards) if cards else None


def _room_fault(position: Position, defender: int, added: int, short: Refusal) -> Refusal | None:
    if added <= position.room_against(defender):
        return None
    return Refusal.BOUT_FULL if position.pairs + added > position.bout_limit() else short


def _lead_fault(position: Position, cards: int) -> Refusal | None:
    if position.rules.pairs_and_one:
        leads = MoveList()
        leads.add_pairs_and_one(cards, cards.bit_count())
        if cards.bit_count() > 1 and not leads.has(encode(ATTACK, cards, 0)):
            return Refusal.NOT_PAIRS_AND_ONE
    elif cards.bit_count() > 1 and not position.rules.multi_card:
        return Refusal.ONE_AT_A_TIME
    elif same_ranks(cards).bit_count() > 4:
        return Refusal.MIXED_RANKS
    return _room_fault(position, position.defender, cards.bit_count(), Refusal.DEFENDER_SHORT)


def _throw_fault(position: Position, seat: int, cards: int) -> Refusal | None:
    if not position.may_throw_in(seat):
        return Refusal.MAY_NOT_THROW
    if cards.bit_count() > 1:
        return Refusal.ONE_AT_A_TIME
    no_room = _room_fault(position, position.defender, 1, Refusal.DEFENDER_SHORT)
    return no_room or (None if cards & position.table_ranks() else Refusal.RANK_NOT_ON_TABLE)


def later_throws_fault(position: Position, seat: int, cards: int) -> Refusal | None:
    """Why the seat could not throw in all these cards, one by one, when it is next asked."""
    if not position.may_throw_in(seat):
        return Refusal.MAY_NOT_THROW
    if position.done >> seat & 1 and not position.rules.early_throw_in:
        return Refusal.OUT_OF_TURN
    no_room = _room_fault(position, position.defender, cards.bit_count(), Refusal.DEFENDER_SHORT)
    return no_room or (Refusal.RANK_NOT_ON_TABLE if cards & ~position.table_ranks() else None)


def _beat_fault(position: Position, target: Card, card: Card) -> Refusal | None:
    if not position.unbeaten >> target & 1:
        return Refusal.NOTHING_TO_BEAT
    if position.beaters_of(target) >> card & 1:
        return None
    rules = position.rules
    if target.is_joker:
        return Refusal.JOKER_NEEDS_TRUMP if position.beaters_of(target) else Refusal.UNBEATABLE_JOKER
    if rules.lowest_beats_ace and target.rank == ACE and not card.is_joker:
        return Refusal.NEEDS_LOWEST
    if card.suit == target.suit:
        return Refusal.TOO_LOW
    if target.suit == position.trump:
        return Refusal.NEEDS_TRUMP
    if target.suit is Suit.SPADES and rules.spades_only:
        return Refusal.NEEDS_SPADE_OR_JOKER if rules.jokers else Refusal.NEEDS_SPADE
    if card.is_joker:
        return Refusal.WRONG_COLOUR
    return Refusal.WRONG_SUIT if position.trumps else Refusal.NEEDS_SUIT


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
    if cards != position.led_rank() & position.trumps:
        return Refusal.NOT_THE_TRUMP
    return Refusal.ALREADY_SHOWN if cards & position.shown_to_transfer else None


def _swap_fault(position: Position) -> Refusal | None:
    if not position.rules.trump_swap:
        return Refusal.NO_SWAPPING
    if position.face_up() == NO_CARD:
        return Refusal.TALON_EMPTY
    return None if position.may_swap() else Refusal.NOT_LOWEST_TRUMP


def _report_fault(position: Position, plays: Sequence[Play], move: Move) -> Refusal | None:
    if not position.rules.cheating:
        return Refusal.NO_REPORTS
    for play in plays:
        if play.card == move.cards[0]:
            if play.move.seat == move.seat:
                return Refusal.OWN_CARD
            return Refusal.ALREADY_JUDGED if play.judged else None
    return Refusal.NOT_ON_TABLE
