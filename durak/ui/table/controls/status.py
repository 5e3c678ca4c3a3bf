"""What the status line says about the viewer's own input: a pending choice, a report, or how to play a card."""

from collections import Counter
from collections.abc import Sequence

from durak.engine import Action, Card, View
from durak.play.auto_done import can_throw_false
from durak.play.choices import listed_moves
from durak.text import _, ngettext
from durak.text.narration import card_names
from durak.ui.table.config import Status
from durak.ui.table.controls import candidates
from durak.ui.table.controls.selection import Selection


def tell_choice(selection: Selection, by_keyboard: bool) -> Status:
    actions = {move.action for move in selection.choices}
    if actions == {Action.BEAT}:
        text = _("Which card do you beat with {cards}?")
    elif Action.BEAT in actions and Action.SWAP not in actions:
        text = _("Beat with {cards}, or transfer?")
    else:
        text = _("Where do you play {cards}?")
    tip = _("Choose with the arrows and Enter; Esc cancels") if by_keyboard else _("Click one of the lit places")
    return Status(text.format(cards=card_names(selection.pending_cards)), tip, urgent=True)


def _tell_progress(view: View, chosen: Sequence[Card]) -> str:
    """What the cards that are chosen for a lead of pairs and one are, or what they lack."""
    if candidates.lead_of(view, chosen):
        text = (
            _("Lead {cards}, or add two more cards") if candidates.joiners(view, tuple(chosen)) else _("Lead {cards}")
        )
    elif len(chosen) == 3:
        text = _("{cards}: pair up two of them")
    elif all(count % 2 == 0 for count in Counter(card.rank for card in chosen).values()):
        text = _("{cards}: add any one card")
    else:
        text = _("{cards}: add a card that makes a pair")
    return text.format(cards=card_names(sorted(chosen)))


def tell_lead(selection: Selection, by_keyboard: bool) -> Status:
    """For a lead of pairs and one that is being put together."""
    if candidates.lead_of(selection.view, selection.selected):
        tip = _("Enter plays the selected cards") if by_keyboard else _("Press Lead, or click the table")
    elif by_keyboard:
        tip = _("Space adds a card that is not shaded, or takes one back")
    else:
        tip = _("Click a card that is not shaded to add it, or a raised one to take it back")
    return Status(_tell_progress(selection.view, selection.selected), tip, urgent=True)


def tell_reporting(by_keyboard: bool) -> Status:
    if by_keyboard:
        return Status(
            _("Call cheat on this card?"), _("Arrows choose a card, Enter calls cheat, Esc goes on"), urgent=True
        )
    return Status(_("Call cheat on this card?"), _("Click the false card, or the felt to play on"), urgent=True)


def tip_for(selection: Selection, by_keyboard: bool, prompting: bool) -> str:
    view = selection.view
    if selection.queue:
        return _("Next to go in: {cards}").format(cards=card_names(selection.queue))
    if selection.builds_lead and prompting:
        if by_keyboard:
            return _("Enter leads one card. Space selects a pair and one more, or two pairs and one more")
        return _("Click one card, a pair and one more, or two pairs and one more; then press Lead")
    if selection.selected:
        return (
            _("Enter plays the selected cards") if by_keyboard else _("Click or drag a selected card to play them all")
        )
    if view.rules.cheating and view.seat in view.live and any(play.move.seat != view.seat for play in view.plays):
        if prompting and len(view.legal_moves) == 1 and can_throw_false(view):
            return _("Or press Cheat and throw in a false card")
        return (
            _("Seen a false card? Press R to call cheat")
            if by_keyboard
            else _("Seen a false card? Click it twice to call cheat")
        )
    if not prompting:
        return _("You may throw in now, without waiting") if view.early_moves else ""
    if view.rules.pick_up == "unbeaten" and view.awaits_defence and any(cover for _attack, cover in view.table):
        count = len(view.pick_up)
        return ngettext(
            "Take picks up only {count} unbeaten card", "Take picks up only {count} unbeaten cards", count
        ).format(count=count)
    if by_keyboard:
        return _("Arrows choose a card, Enter plays it, Space selects several")
    throws = [move for move in listed_moves(view) if move.action is Action.ATTACK and view.table]
    if any(len(move.cards) > 1 for move in selection.legal_moves):
        return _("To play a pair, point at one card and click the button above it")
    if len(throws) > 1:
        return _("Right-click or Shift-click selects several cards")
    return _("Click a card, or drag it to the table") if any(move.cards for move in listed_moves(view)) else ""


def tell_cheating() -> Status:
    return Status(_("Cheating: your next card may be a false one"), _("Press Cheat again to play honestly"), alarm=True)
