"""The likely continuation of a move, in words."""

from collections.abc import Sequence

from durak.ai.coach.continuation import LikelyMove
from durak.engine import Action, Suit
from durak.text.language import pgettext
from durak.text.narration import card_names


def tell_sequel(moves: Sequence[LikelyMove], trump: Suit | None, names: Sequence[str], you: int | None) -> str:
    """Return the moves as clauses of one sentence, with a semicolon before each new round."""
    told = ""
    for move in moves:
        own, others = _clauses(move, trump)
        clause = (own if move.seat == you else others).format(name=names[move.seat], cards=card_names(move.cards))
        told = f"{told}{';' if move.leads else ','} {clause}" if told else clause
    return told


def _clauses(move: LikelyMove, trump: Suit | None) -> tuple[str, str]:
    """Return the words for the move as the player's own, and as somebody else's."""
    if move.action is Action.BEAT:
        return _beating(move, trump)
    if move.action is Action.TAKE:
        return pgettext("sequel", "you take"), pgettext("sequel", "{name} takes")
    if move.action is Action.SWAP:
        return pgettext("sequel", "you swap a trump"), pgettext("sequel", "{name} swaps a trump")
    if move.action is not Action.ATTACK:
        return pgettext("sequel", "you transfer"), pgettext("sequel", "{name} transfers")
    if move.leads and move.cards:
        return pgettext("sequel", "you lead {cards}"), pgettext("sequel", "{name} leads {cards}")
    if move.leads:
        return pgettext("sequel", "you lead"), pgettext("sequel", "{name} leads")
    if move.cards:
        return pgettext("sequel", "you throw in {cards}"), pgettext("sequel", "{name} throws in {cards}")
    return pgettext("sequel", "you throw in"), pgettext("sequel", "{name} throws in")


def _beating(move: LikelyMove, trump: Suit | None) -> tuple[str, str]:
    if move.cards:
        return pgettext("sequel", "you beat with {cards}"), pgettext("sequel", "{name} beats with {cards}")
    if trump is not None and move.suit is trump:
        return pgettext("sequel", "you beat with a trump"), pgettext("sequel", "{name} beats with a trump")
    return pgettext("sequel", "you beat it"), pgettext("sequel", "{name} beats it")
