"""What the status line says about the viewer's own input: a pending choice, a report, or how to play a card."""

from durak.engine import Action
from durak.play.auto_done import can_throw_false
from durak.text import _
from durak.text.narration import card_names
from durak.ui.table.config import Status
from durak.ui.table.selection import Selection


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
        return ""
    if by_keyboard:
        return _("Arrows choose a card, Enter plays it, Space selects several")
    throws = [move for move in view.legal_moves if move.action is Action.ATTACK and view.table]
    if any(len(move.cards) > 1 for move in selection.legal_moves):
        return _("To play a pair, point at one card and click the button above it")
    if len(throws) > 1:
        return _("Right-click or Shift-click selects several cards")
    return _("Click a card, or drag it to the table") if any(move.cards for move in view.legal_moves) else ""


def tell_cheating() -> Status:
    return Status(_("Cheating: your next card may be a false one"), _("Press Cheat again to play honestly"), alarm=True)
