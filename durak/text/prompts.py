"""What the table says to the player: what has just happened, and what is wanted."""

from collections.abc import Collection, Sequence

from durak.engine import (
    Action,
    Card,
    Discarded,
    HiddenTrumpDrawn,
    Judged,
    Move,
    Moved,
    PickedUp,
    Started,
    Swapped,
    View,
)
from durak.text.language import _, ngettext
from durak.text.narration import card_name, card_names, tell_event, tell_move, tell_verdict

_TOLD = (Action.ATTACK, Action.BEAT, Action.TRANSFER, Action.SHOW, Action.TAKE)


def tell_start(started: Started, reader: int | None, trumps: Collection[Card], names: Sequence[str]) -> str:
    assert started.shown
    if not trumps:
        mine, theirs = (
            _("You hold the lowest card, {card}, and start"),
            _("{name} holds the lowest card, {card}, and starts"),
        )
    elif started.shown not in trumps:
        mine, theirs = (
            _("Nobody has a trump, so you start with the lowest card, {card}"),
            _("Nobody has a trump, so {name} starts with the lowest card, {card}"),
        )
    else:
        mine, theirs = (
            _("You hold the lowest trump, {card}, and start"),
            _("{name} holds the lowest trump, {card}, and starts"),
        )
    sentence = mine if started.attacker == reader else theirs
    return sentence.format(name=names[started.attacker], card=card_name(started.shown))


def tell_clearing(event: PickedUp | Discarded, reader: int | None, names: Sequence[str]) -> str:
    count = len(event.cards)
    if isinstance(event, Discarded):
        mine, theirs = _("You defended!"), _("{name} defended!")
    else:
        mine = ngettext("You pick up {count} card", "You pick up {count} cards", count)
        theirs = ngettext("{name} picks up {count} card", "{name} picks up {count} cards", count)
    return (mine if event.seat == reader else theirs).format(name=names[event.seat], count=count)


def tell_play(move: Move, leads: bool, reader: int | None, names: Sequence[str]) -> str:
    if move.action is not Action.ATTACK:
        return tell_move(move, names, reader)
    if leads:
        mine, theirs = _("You lead {cards}"), _("{name} leads {cards}")
    else:
        mine, theirs = _("You throw in {cards}"), _("{name} throws in {cards}")
    return (mine if move.seat == reader else theirs).format(name=names[move.seat], cards=card_names(move.cards))


def tell_latest(view: View, names: Sequence[str]) -> str:
    """The last thing worth telling. Never a `done`: who was asked, and when, would hint at the hands."""
    for event in reversed(view.events):
        match event:
            case Moved(move) if move.action in _TOLD:
                leads = bool(view.table) and view.table[0][0] in move.cards
                return tell_play(move, leads, view.seat, names)
            case Swapped(seat, taken=taken, undone=False):
                mine, theirs = _("You swap for {card}"), _("{name} swaps for {card}")
                return (mine if seat == view.seat else theirs).format(name=names[seat], card=card_name(taken))
            case Judged():
                return tell_verdict(event, names, view.seat)
            case PickedUp() | Discarded():
                return tell_clearing(event, view.seat, names)
            case HiddenTrumpDrawn():
                return tell_event(event, names, view.seat)
    return ""


def _request(view: View) -> str:
    if not view.table:
        return _("Your lead")
    actions = {move.action for move in view.legal_moves}
    if Action.TAKE in actions:
        transferring = bool(actions & {Action.TRANSFER, Action.SHOW})
        if Action.BEAT in actions:
            return _("Beat, transfer or take") if transferring else _("Beat or take")
        if view.rules.pick_up == "unbeaten" and any(cover for _attack, cover in view.table):
            return _("You have to take the rest")
        return _("Transfer or take") if transferring else _("You have to take")
    if Action.ATTACK not in actions:
        return _("Press Done")
    return _("Add more, or press Done") if view.taking else _("Throw in, or press Done")


def _joined(first: str, second: str) -> str:
    """Joins two sentences, either of which may be empty."""
    if not (first and second):
        return first or second
    return f"{first} {second}" if first.endswith("!") else f"{first}. {second}"


def ask_player(view: View, names: Sequence[str]) -> str:
    """What has just happened, and what the player can do about it."""
    return _joined(tell_latest(view, names), _request(view))


def tell_waiting(view: View, names: Sequence[str]) -> str:
    """What has just happened and, between bouts, who leads."""
    lead = ""
    if view.attacker is not None and not view.table:
        lead = (_("Your lead") if view.attacker == view.seat else _("{name} is to lead")).format(
            name=names[view.attacker]
        )
    return _joined(tell_latest(view, names), lead)


def tell_next(view: View, names: Sequence[str]) -> str:
    """Who is to act, and in which role. It says nothing of their cards, so anyone may read it."""
    assert view.to_act is not None
    if not view.table:
        sentence = _("{name} is to lead")
    elif view.awaits_defence:
        sentence = _("{name} is to defend")
    elif view.may_throw_in(view.to_act) and view.room:
        sentence = _("{name} may throw in")
    else:
        sentence = _("{name} may call cheat")
    return sentence.format(name=names[view.to_act])
