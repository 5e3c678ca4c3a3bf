"""The reason for a move where the discard pile is not all known. It speaks only of the player's own cards."""

from collections.abc import Sequence

from durak.ai.coach.move_scores import ScoredMove
from durak.engine import Action, Card, Move, View
from durak.text.language import _, ngettext
from durak.text.narration import card_names


def tell_estimate(unknown_discards: int) -> str:
    return ngettext(
        "{count} discarded card is unknown, so this is an estimate over the ways the cards may lie.",
        "{count} discarded cards are unknown, so this is an estimate over the ways the cards may lie.",
        unknown_discards,
    ).format(count=unknown_discards)


def tell_first(view: View, options: Sequence[ScoredMove]) -> str:
    """Say how the first of the options differs from the second."""
    return tell_difference(view, options[0].move, options[1].move) if options[1:] else _("There is no other move.")


def tell_difference(view: View, move: Move, other: Move) -> str:
    """Say what a move spends or keeps that the other does not."""
    spent, kept = sorted(set(move.laid) - set(other.laid)), sorted(set(other.laid) - set(move.laid))
    spends, keeps = card_names(spent), card_names(kept)
    if move.action in (Action.TRANSFER, Action.SHOW) and other.action is not move.action:
        return _("It passes the attack on, and you need not beat anything.")
    if move.action is Action.SWAP and view.face_up:
        return _("It gets you the face-up {cards} for the lowest trump.").format(cards=card_names([view.face_up]))
    if move.action is Action.TAKE and kept:
        return _("Taking costs you the lead, but keeps {kept} in your hand.").format(kept=keeps)
    if move.action is Action.BEAT and other.action is Action.TAKE:
        return _("Beat with {spent}: taking would add to your hand and cost you the lead.").format(spent=spends)
    if spent and kept:
        return _tell_exchange(view, spent, kept).format(spent=spends, kept=keeps)
    if spent:
        return _("It is a good moment to get rid of {spent}.").format(spent=spends)
    return _("It keeps {kept} for a later round.").format(kept=keeps) if kept else ""


def _tell_exchange(view: View, spent: Sequence[Card], kept: Sequence[Card]) -> str:
    ranks = [card.rank for card in view.hand]
    if any(map(view.is_trump, kept)) and not any(map(view.is_trump, spent)):
        return _("It spends {spent}, and saves a trump: you keep {kept}.")
    if any(ranks.count(card.rank) > 1 for card in kept) and all(ranks.count(card.rank) == 1 for card in spent):
        return _("It spends {spent}, and breaks no pair: you keep {kept}.")
    return _("It gets rid of {spent}, and keeps {kept}.")
