"""The line in the middle of the table, and the smaller one under it."""

from typing import NamedTuple

from pygame import FRect

from durak.engine import Action
from durak.play.auto_done import can_throw_false
from durak.text import _
from durak.text.narration import card_names
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.table.selection import Selection


class Status(NamedTuple):
    text: str
    tip: str = ""
    urgent: bool = False  # the player is wanted
    alarm: bool = False
    time_left: float = 0  # a share, shown as a bar


def tell_choice(selection: Selection, by_keyboard: bool) -> Status:
    actions = {move.action for move in selection.choices}
    if actions == {Action.BEAT}:
        text = _("Which card shall {cards} beat?")
    elif Action.BEAT in actions and Action.SWAP not in actions:
        text = _("Beat with {cards}, or transfer?")
    else:
        text = _("Where shall {cards} go?")
    tip = _("Choose with the arrows and Enter; Esc cancels") if by_keyboard else _("Click one of the lit places")
    return Status(text.format(cards=card_names(selection.pending_cards)), tip, urgent=True)


def tell_reporting(by_keyboard: bool) -> Status:
    if by_keyboard:
        return Status(_("Report this card?"), _("Arrows choose a card, Enter reports it, Esc goes on"), urgent=True)
    return Status(_("Report this card?"), _("Click it again to report it"), urgent=True)


def tip_for(selection: Selection, by_keyboard: bool, awaited: bool) -> str:
    view = selection.view
    if selection.queue:
        return _("Next to go in: {cards}").format(cards=card_names(selection.queue))
    if selection.selected:
        return (
            _("Enter plays the selected cards") if by_keyboard else _("Click or drag a selected card to play them all")
        )
    if view.rules.cheating and view.seat in view.live and any(play.move.seat != view.seat for play in view.plays):
        if awaited and len(view.legal_moves) == 1 and can_throw_false(view):
            return _("Or press Cheat and throw in a false card")
        return (
            _("Seen a false card? Press R to report it")
            if by_keyboard
            else _("Seen a false card? Click it twice to report it")
        )
    if not awaited:
        return ""
    if by_keyboard:
        return _("Arrows choose a card, Enter plays it, Space selects several")
    throws = [move for move in view.legal_moves if move.action is Action.ATTACK and view.table]
    if len(throws) > 1 or any(len(move.cards) > 1 for move in view.legal_moves):
        return _("Right-click or Shift-click selects several cards")
    return _("Click a card, or drag it to the table") if any(move.cards for move in view.legal_moves) else ""


def draw_status(canvas: Canvas, rect: FRect, status: Status) -> None:
    edge = theme.CORAL if status.alarm else theme.GOLD_LINE if status.urgent else None
    canvas.box(rect, theme.ALARM if status.alarm else theme.PLATE, 14, edge)
    inside = rect.inflate(-24, -4)
    colour = theme.BRIGHT_GOLD if status.urgent else theme.CREAM
    if status.tip:
        canvas.text(status.text, FRect(inside.x, inside.y + 1, inside.w, 24), theme.STRONG, colour, "centre")
        canvas.text(status.tip, FRect(inside.x, inside.y + 24, inside.w, 18), theme.SMALL, theme.MUTED, "centre")
    else:
        canvas.text(status.text, inside, theme.STRONG, colour, "centre")
    if status.time_left:
        width = 4 * round(inside.w * status.time_left / 4)
        canvas.box(FRect(rect.centerx - width / 2, rect.bottom - 3, width, 3), theme.GOLD, 1.5)
