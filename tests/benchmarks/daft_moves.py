"""Kinds of move that a seasoned player would scoff at, told from the mover's view alone.

They are worked out here afresh, and not by the players' own tests, so that a slip in those shows.
"""

from collections.abc import Iterator
from enum import Enum

from durak.ai.heuristic.counting import can_cover
from durak.ai.search.penalties import Flaw, flaw_of
from durak.engine import Action, Judged, Move, View
from durak.engine.bridge import concealed_position, mask_of, to_code

JACK, ACE = 11, 14
LONG_TALON, FAR_LOWER = 6, 3


class Daft(Enum):
    """A joker counts as a trump. "Early" is while the talon lasts, and "late" once it is gone."""

    TRUMP_TO_TAKER = "gives a trump to a taker while keeping three cards or more"
    LAST_TRUMP_TO_TAKER = "gives a trump to a taker while keeping fewer, and cannot go out"
    ACE_TO_TAKER = "gives a plain ace to a taker while the talon has six cards or more"
    HIGH_TRUMP_EARLY = "attacks early with the jack of trumps or better, though it need not"
    TRUMP_BEFORE_PLAIN = "attacks late with a trump, and is left with plain cards of two ranks or more"
    TOP_TRUMP = "attacks late with the ace of trumps or a joker, keeps two cards or more, and cannot go out"
    NEEDLESS_TRUMP = "trumps where a plain card beats"
    HIGH_TRUMP_BEAT = "beats with a trump of a new rank, where one three ranks lower would do"
    SPARES_TAKER = "keeps a plain card from a taker late"
    STAYS_IN = "says done, though it could throw in its whole hand and go out"
    HOPELESS_DEFENCE = "beats a card, though the rest cannot be beaten"
    SAME_CHEAT = "cheats with a card that has been caught before"


def _is_dear(view, card):
    return view.is_trump(card) or card.is_joker


def _can_go_out(view, laid=()):
    """Whether the whole hand fits the table, once the laid cards are on it."""
    ranks = {card.rank for card in laid}
    fits = all(view.matches_table(card) or card.rank in ranks for card in view.hand)
    return not view.talon_size and fits and len(view.hand) <= view.room


def _of_attack(view, move):
    kept = [card for card in view.hand if card not in move.cards]
    plain_ranks = {card.rank for card in kept if not _is_dear(view, card)}
    top = max((card.rank for card in move.cards if _is_dear(view, card)), default=0)
    if _can_go_out(view, move.cards):
        return
    if view.taking and top:
        yield Daft.TRUMP_TO_TAKER if len(kept) >= 3 else Daft.LAST_TRUMP_TO_TAKER
    elif view.taking:
        if move.cards[0].rank == ACE and view.talon_size >= LONG_TALON:
            yield Daft.ACE_TO_TAKER
    elif view.talon_size:
        passing = view.trumps_may_change and not any(card.is_joker for card in move.cards)
        cheaper = any(not _is_dear(view, card) or card.rank < top for card in view.hand)
        if top >= JACK and not passing and (view.table or cheaper):
            yield Daft.HIGH_TRUMP_EARLY
    elif top and len(plain_ranks) >= 2:
        yield Daft.TRUMP_BEFORE_PLAIN
    elif top >= ACE and len(kept) >= 2 and (view.table or min(kept).rank < ACE):
        yield Daft.TOP_TRUMP


def _of_beat(view, move):
    position, card = concealed_position(view), move.cards[0]
    flaw = flaw_of(view, position, to_code(move))
    if flaw is Flaw.HOPELESS_DEFENCE:
        yield Daft.HOPELESS_DEFENCE
    elif flaw is Flaw.WASTED_TRUMP:
        yield Daft.NEEDLESS_TRUMP
    elif view.is_trump(card) and not view.matches_table(card):
        cheap = [each for each in view.hand if not _is_dear(view, each) or each.rank <= card.rank - FAR_LOWER]
        if can_cover(position, position.unbeaten, mask_of(cheap)):
            yield Daft.HIGH_TRUMP_BEAT


def _of_done(view):
    fitting = [move.cards[0] for move in view.legal_moves if move.action is Action.ATTACK]
    if fitting and _can_go_out(view):
        yield Daft.STAYS_IN
    elif view.taking and not view.talon_size and not all(_is_dear(view, card) for card in fitting):
        yield Daft.SPARES_TAKER


def kinds_of(view: View, move: Move) -> Iterator[Daft]:
    """For a move of the seat to act."""
    if move.action is Action.REPORT:
        return
    if not view.is_legal(move):
        if any(isinstance(event, Judged) and event.false and event.card in move.cards for event in view.events):
            yield Daft.SAME_CHEAT
    elif move.action is Action.ATTACK:
        yield from _of_attack(view, move)
    elif move.action is Action.BEAT:
        yield from _of_beat(view, move)
    elif move.action is Action.DONE:
        yield from _of_done(view)
