"""What the status line says about the viewer's own input: a pending choice, a report, or how to play a card."""

from collections import Counter
from collections.abc import Iterator, Sequence

from durak.engine import Action, Card, View
from durak.play.auto_done import can_throw_false
from durak.play.choices import listed_moves
from durak.text import _, ngettext
from durak.text.narration import card_names
from durak.ui.input import Command, Device, has_key, in_use, key_label, name_keys
from durak.ui.table.config import Status
from durak.ui.table.controls import candidates
from durak.ui.table.controls.selection import Selection
from durak.ui.table.controls.tips import Tip, Tips


def _pointing(by_mouse: str, by_finger: str) -> str:
    return by_finger if in_use.device is Device.FINGER else by_mouse


def _tell_choice(selection: Selection, by_keyboard: bool) -> Status:
    actions = {move.action for move in selection.choices}
    if actions == {Action.BEAT}:
        text = _("Which card do you beat with {cards}?")
    elif Action.BEAT in actions and Action.SWAP not in actions:
        text = _("Beat with {cards}, or transfer?")
    else:
        text = _("Where do you play {cards}?")
    if by_keyboard:
        tip = name_keys(_("{left} {right} choose, {confirm} plays, {back} cancels"))
    else:
        tip = _pointing(_("Click one of the lit places"), _("Tap one of the lit places"))
    return Status(text.format(cards=card_names(selection.pending_cards)), tip, urgent=True)


def _tell_progress(view: View, chosen: Sequence[Card]) -> str:
    """Says what the cards chosen for a lead of pairs and one make, or what they lack."""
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


def _tell_confirm() -> str:
    return name_keys(_("{confirm} plays the selected cards"))


def _tell_lead(selection: Selection, by_keyboard: bool) -> Status:
    """The line about a lead of pairs and one that is being put together."""
    if candidates.lead_of(selection.view, selection.selected):
        tip = (
            _tell_confirm()
            if by_keyboard
            else _pointing(_("Press Lead, or click the table"), _("Press Lead, or tap the table"))
        )
    elif by_keyboard:
        tip = name_keys(_("{select} adds a card that is not shaded, or takes one back"))
    else:
        tip = _pointing(
            _("Click a card that is not shaded to add it, or a raised one to take it back"),
            _("Tap a card that is not shaded to add it, or a raised one to take it back"),
        )
    return Status(_tell_progress(selection.view, selection.selected), tip, urgent=True)


def _tell_reporting(by_keyboard: bool) -> Status:
    if by_keyboard:
        tip = name_keys(_("{left} {right} choose a card, {confirm} calls cheat, {back} goes on"))
    else:
        tip = _pointing(
            _("Click the false card, or the felt to play on"), _("Tap the false card, or the felt to play on")
        )
    return Status(_("Call cheat on this card?"), tip, urgent=True)


def tips_for(selection: Selection, by_keyboard: bool, prompting: bool) -> Iterator[tuple[Tip, str]]:
    """The tips that suit this moment, the most useful first."""
    view = selection.view
    if selection.builds_lead and prompting:
        if by_keyboard:
            yield (
                Tip.LEAD_SEVERAL,
                name_keys(
                    _("{confirm} leads one card. {select} selects a pair and one more, or two pairs and one more")
                ),
            )
        else:
            yield (
                Tip.LEAD_SEVERAL,
                _pointing(
                    _("Click one card, a pair and one more, or two pairs and one more; then press Lead"),
                    _("Tap one card, a pair and one more, or two pairs and one more; then press Lead"),
                ),
            )
    elif selection.selected:
        by_pointer = _pointing(
            _("Click or drag a selected card to play them all"), _("Tap or drag a selected card to play them all")
        )
        yield Tip.SELECT, _tell_confirm() if by_keyboard else by_pointer
    else:
        yield from _cheating_tips(view, by_keyboard, prompting)
        if prompting:
            yield from _playing_tips(selection, by_keyboard)
        elif view.early_moves:
            yield Tip.THROW_EARLY, _("You may throw in now, without waiting")


def _cheating_tips(view: View, by_keyboard: bool, prompting: bool) -> Iterator[tuple[Tip, str]]:
    if view.rules.cheating and view.seat in view.live and any(play.move.seat != view.seat for play in view.plays):
        if prompting and len(view.legal_moves) == 1 and can_throw_false(view):
            yield Tip.CHEAT, _("Or press Cheat and throw in a false card")
        if by_keyboard:
            yield Tip.CALL_CHEAT, name_keys(_("Seen a false card? Press {call_cheat} to call cheat"))
        else:
            yield (
                Tip.CALL_CHEAT,
                _pointing(
                    _("Seen a false card? Click it twice to call cheat"),
                    _("Seen a false card? Tap it twice to call cheat"),
                ),
            )


def _playing_tips(selection: Selection, by_keyboard: bool) -> Iterator[tuple[Tip, str]]:
    view = selection.view
    if view.rules.pick_up == "unbeaten" and view.awaits_defence and any(cover for _attack, cover in view.table):
        count = len(view.pick_up)
        text = ngettext("Take picks up only {count} unbeaten card", "Take picks up only {count} unbeaten cards", count)
        yield Tip.TAKE_UNBEATEN, text.format(count=count)
    if by_keyboard:
        yield Tip.KEYS, name_keys(_("{left} {right} choose a card, {confirm} plays it, {select} selects several"))
        if in_use.device is Device.GAMEPAD:
            yield Tip.BUTTONS, name_keys(_("{next_control} goes through the buttons"))
        return
    moves = listed_moves(view)
    if any(len(move.cards) > 1 for move in selection.legal_moves):
        yield (
            Tip.PAIR,
            _pointing(
                _("To play a pair, point at one card and click the button above it"),
                _("To play a pair, hold one card and tap the button above it"),
            ),
        )
    if view.table and sum(move.action is Action.ATTACK for move in moves) > 1:
        yield (
            Tip.SELECT,
            _pointing(_("Right-click or Shift-click selects several cards"), _("Hold a card to select it")),
        )
    if any(move.cards for move in moves):
        yield Tip.PLAY, _pointing(_("Click a card, or drag it to the table"), _("Tap a card, or drag it to the table"))


def watching_tips(view: View, by_keyboard: bool) -> Iterator[tuple[Tip, str]]:
    """The tips for a bout that the viewer only watches."""
    if by_keyboard:
        if has_key(Command.STOP_WAITING):
            yield Tip.HURRY, _("Press {key} to hurry this round").format(key=key_label(Command.STOP_WAITING))
    else:
        yield Tip.HURRY, _pointing(_("Click the table to hurry this round"), _("Tap the table to hurry this round"))
        if len(view.hand) > 2:
            yield Tip.ARRANGE, _("Drag a card along your hand to arrange it")


def tell_input(selection: Selection, reporting: bool, by_keyboard: bool, tips: Tips) -> Status | None:
    """The line about a move or a report that the viewer has begun, if they have."""
    if reporting:
        tip, status = Tip.CALL_CHEAT, _tell_reporting(by_keyboard)
    elif selection.choices:
        tip, status = Tip.CHOOSE, _tell_choice(selection, by_keyboard)
    elif selection.builds_lead and selection.selected and not selection.is_suggested:
        tip, status = Tip.LEAD_SEVERAL, _tell_lead(selection, by_keyboard)
    elif selection.cheating:
        tip, status = Tip.CHEAT, _tell_cheating()
    else:
        return None
    return status if tips.is_due(tip) else status._replace(tip="")


def _tell_cheating() -> Status:
    return Status(_("Cheating: your next card may be a false one"), _("Press Cheat again to play honestly"), alarm=True)
