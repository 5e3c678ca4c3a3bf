"""The buttons above a pointed card that play it together with others of its rank."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from durak.engine import Action, Card, Move, View
from durak.text import _
from durak.text.narration import card_names

FIRST_WIDTH, FURTHER_WIDTH, HEIGHT = 176, 72, 40


class Offer(NamedTuple):
    move: Move
    text: str
    rect: FRect


def offers_for(card: Card, moves: Sequence[Move], view: View, corner: tuple[float, float], room: FRect) -> list[Offer]:
    """The offers for a card, in a row from its lower left `corner`: a pair, then one more card each, a trump last."""
    several = [move for move in moves if card in move.cards and len(move.cards) > 1]
    others = sorted(
        {other for move in several for other in move.cards} - {card}, key=lambda other: (view.is_trump(other), other)
    )
    by_cards = {frozenset(move.cards): move for move in several}
    offers: list[Offer] = []
    left, bottom = corner
    for count, other in enumerate(others, 1):
        if move := by_cards.get(frozenset((card, *others[:count]))):
            verb = _("Lead {cards}") if move.action is Action.ATTACK else _("Transfer {cards}")
            text = f"+ {card_names([other])}" if offers else verb.format(cards=card_names(move.cards))
            offers.append(
                Offer(move, text, FRect(left, bottom - HEIGHT, FURTHER_WIDTH if offers else FIRST_WIDTH, HEIGHT))
            )
            left = offers[-1].rect.right
    overhang = max(0, left - room.right)
    return [offer._replace(rect=offer.rect.move(-overhang, 0)) for offer in offers]
