"""What the table says to the player: whose turn it is, and what is wanted."""

from collections.abc import Sequence

from durak.engine import Action, Discarded, Judged, PickedUp, Started, Suit, TrumpShown, View
from durak.text.language import _
from durak.text.narration import card_name


def tell_trump(shown: TrumpShown, reader: int, names: Sequence[str]) -> str:
    mine, theirs = _("Your {card} is shown, and sets the trumps"), _("{name} shows {card}, which sets the trumps")
    return (mine if shown.seat == reader else theirs).format(name=names[shown.seat], card=card_name(shown.card))


def tell_start(started: Started, reader: int, trump: Suit, names: Sequence[str]) -> str:
    assert started.shown
    if started.shown.suit != trump:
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


def tell_verdict(verdict: Judged, reader: int, names: Sequence[str]) -> str:
    payer = verdict.owner if verdict.false else verdict.reporter
    if verdict.false:
        mine, theirs = (
            _("{card} was false: you take it back and pay {fine}"),
            _("{card} was false: {name} takes it back and pays {fine}"),
        )
    else:
        mine, theirs = _("{card} was fine: you pay {fine}"), _("{card} was fine: {name} pays {fine}")
    return (mine if payer == reader else theirs).format(
        card=card_name(verdict.card), name=names[payer], fine=verdict.fine
    )


def tell_clearing(event: PickedUp | Discarded, reader: int, names: Sequence[str]) -> str:
    if isinstance(event, Discarded):
        return _("Beaten: the cards are discarded")
    mine, theirs = _("You pick up the cards"), _("{name} picks up the cards")
    return (mine if event.seat == reader else theirs).format(name=names[event.seat])


def ask_player(view: View, names: Sequence[str]) -> str:
    assert view.defender is not None
    actions, defender = {move.action for move in view.legal_moves}, names[view.defender]
    if not view.table:
        return _("Your lead: {name} defends").format(name=defender)
    if Action.TAKE in actions:
        transferring = bool(actions & {Action.TRANSFER, Action.SHOW})
        if Action.BEAT in actions:
            return _("Your defence: beat, transfer or take") if transferring else _("Your defence: beat or take")
        return _("Your defence: transfer or take") if transferring else _("You cannot beat this: take the cards")
    if Action.ATTACK not in actions:
        return _("You have nothing to throw in: press Done")
    if view.taking:
        return _("{name} takes: add more cards, or press Done").format(name=defender)
    return _("Throw in a card of a rank on the table, or press Done")


def tell_waiting(view: View, names: Sequence[str]) -> str:
    """Never names a thrower: who is being asked, and for how long, would hint at the hands."""
    if view.attacker is None or view.defender is None:
        return _("The game is over")
    if not view.table:
        return _("{name} is to lead").format(name=names[view.attacker])
    if view.taking:
        mine, theirs = _("You take, and more cards may be added"), _("{name} takes, and more cards may be added")
        return (mine if view.defender == view.seat else theirs).format(name=names[view.defender])
    if view.awaits_defence:
        return _("{name} is defending").format(name=names[view.defender])
    return _("All beaten. Will anyone throw in?")
