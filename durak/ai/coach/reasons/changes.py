"""Finds what has changed in the round, where a move goes back on one of the seat's earlier choices in it.

It reads only the view's events, so it needs no memory of earlier hints: any card that the seat could have played and
did not may have been named as one to keep.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from durak.ai.heuristic.counting import cheapest_covers
from durak.engine import Action, Card, Discarded, Judged, Move, Moved, PickedUp, View
from durak.engine.bridge import cards_in, concealed_position, mask_of
from durak.engine.core.card_sets import same_ranks

_TRANSFERS = (Action.TRANSFER, Action.SHOW)


class News(Enum):
    DEFENDER_TAKES = auto()
    RANK_OPENED = auto()
    """The change's card has brought its rank to the table."""
    DEFENDER_SPENT = auto()
    ANSWER_SEEN = auto()
    """The defender has beaten with the change's card, and the seat stops though it could follow up."""
    THROWN_IN = auto()
    TRANSFERRED = auto()
    TRUMP_IS_NEEDED = auto()
    """The defender has no plain answer to a new attack."""
    NO_LOWER_ANSWER = auto()
    """The card is the defender's lowest plain answer to a new attack."""
    OWN_CARD_PLAYED = auto()


class Change(NamedTuple):
    news: News
    cards: tuple[Card, ...] = ()


class _Choice(NamedTuple):
    move: Move
    passed_over: int
    """The cards, in any hand, that could have been played in its place."""
    table: int
    """The cards on the table just after it."""
    since: list[Move]
    """The other seats' moves after it, without any `done`."""


def change_behind(view: View, move: Move) -> Change | None:
    """Returns what has changed, if the move plays a card that was held back or gives up what the seat had begun."""
    position, made = concealed_position(view), list(_own_choices(view))
    choices = [choice for choice in made if _goes_back_on(view, move, choice)]
    if move.target and made and made[-1].move.target and not made[-1].since:  # it goes on with the same defence
        is_expected = cheapest_covers(position, position.unbeaten, mask_of(view.hand)) >> move.cards[0] & 1
        return None if is_expected or made[-1] not in choices else Change(News.OWN_CARD_PLAYED, made[-1].move.cards)
    for choice in reversed(choices):
        if choice.since:
            return _change_since(view, move, choice)
    if choices and move.laid and choices[-1].move.laid:
        return Change(News.OWN_CARD_PLAYED, choices[-1].move.laid)
    return None


def _moves_of_the_bout(view: View) -> list[Move]:
    """Returns the moves that stand in the present bout, without reports and swaps."""
    events = view.events
    start = next((at for at in range(len(events), 0, -1) if isinstance(events[at - 1], PickedUp | Discarded)), 0)
    made: list[Move] = []
    for event in events[start:]:
        if isinstance(event, Moved) and event.move.action is not Action.REPORT:
            made.append(event.move)
        elif isinstance(event, Judged):
            del made[len(made) - len(event.undone) :]
    return [move for move in made if move.action is not Action.SWAP]


def _own_choices(view: View) -> Iterator[_Choice]:
    """Yields the seat's choices in this bout. Where it may throw in early, it chose to wait before each other move."""
    position, made, table = concealed_position(view), _moves_of_the_bout(view), 0
    may_have_waited = view.rules.early_throw_in and view.seat != view.defender
    for at, move in enumerate(made):
        since = [each for each in made[at:] if each.seat != view.seat and each.action is not Action.DONE]
        fitting = same_ranks(table) if table else position.rules.deck
        if move.seat == view.seat:
            if move.target:
                could_transfer = view.rules.transfer and not any(each.target for each in made[:at])
                fitting = position.beaters_of(move.target) | (fitting if could_transfer else 0)
            elif move.action in _TRANSFERS:
                for card in cards_in(table):
                    fitting |= position.beaters_of(card)
            yield _Choice(move, fitting, table | mask_of(move.laid), since)
        elif may_have_waited and table:
            yield _Choice(Move(view.seat, Action.DONE), fitting, table, since)
        table |= mask_of(move.laid)


def _goes_back_on(view: View, move: Move, choice: _Choice) -> bool:
    earlier, hand, laid = choice.move, mask_of(view.hand), mask_of(move.laid)
    if move.action is Action.TAKE:
        return earlier.action is Action.BEAT
    if earlier.action is not Action.ATTACK or move.action not in (Action.ATTACK, Action.DONE):
        return bool(laid & same_ranks(choice.passed_over & hand))
    meant_to_follow = same_ranks(mask_of(earlier.cards)) & ~concealed_position(view).trumps
    if move.action is Action.DONE:
        return bool(hand & meant_to_follow) and view.has_choice
    return bool(laid & choice.passed_over & ~meant_to_follow)


def _change_since(view: View, move: Move, choice: _Choice) -> Change:
    since = choice.since
    thrown = tuple(card for each in since if each.action is Action.ATTACK for card in each.cards)
    covers = tuple(each.cards[0] for each in since if each.target)
    was_transferred = any(each.action in _TRANSFERS for each in since)
    if view.seat == view.defender:
        if was_transferred:
            return Change(News.TRANSFERRED)
        if not move.target or move.target not in thrown or len(view.hand) == 1:
            return Change(News.THROWN_IN, thrown[-1:])
        return _why_it_is_needed(view, move.cards[0], move.target)
    openers = same_ranks(mask_of(move.laid)) & ~same_ranks(choice.table) & mask_of(covers)
    if any(each.action is Action.TAKE for each in since):
        return Change(News.DEFENDER_TAKES)
    if openers:
        return Change(News.RANK_OPENED, cards_in(openers)[:1])
    if covers and move.laid:
        if answers := mask_of(covers) & concealed_position(view).beaters_of(move.laid[0]):
            return Change(News.DEFENDER_SPENT, cards_in(answers)[-1:])
        if choice.move.laid:
            return Change(News.OWN_CARD_PLAYED, choice.move.laid)
    if covers:
        return Change(News.ANSWER_SEEN, covers[-1:])
    return Change(News.TRANSFERRED) if was_transferred else Change(News.THROWN_IN, thrown[-1:])


def _why_it_is_needed(view: View, card: Card, target: Card) -> Change:
    """Returns what makes the defender spend this card on a new attack."""
    position = concealed_position(view)
    plain = cards_in(position.beaters_of(target) & mask_of(view.hand) & ~position.trumps)
    if not plain:
        return Change(News.TRUMP_IS_NEEDED)
    return Change(News.NO_LOWER_ANSWER) if card == min(plain) else Change(News.THROWN_IN, (target,))
