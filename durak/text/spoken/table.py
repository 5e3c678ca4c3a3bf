"""A game in progress, for a player who listens. Every sentence is made from one seat's view.

`reader` is the seat that is spoken to, or None while anyone may be listening: then no card of a hand is named.
"""

from collections.abc import Collection, Container, Sequence

from durak.engine import Action, Card, Discarded, Drew, Ended, Move, Moved, PickedUp, Started, View
from durak.text import prompts
from durak.text.language import _, ngettext, pgettext
from durak.text.narration import card_name, card_names, tell_event, tell_move


def _cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def tell_news(view: View, index: int, names: Sequence[str], reader: int | None, stand_ins: Container[Card]) -> str:
    """Describe one of the view's events. The `stand_ins` for unknown cards are not named.

    A `done` is never told: who was asked, and when, would hint at the hands.
    """
    match event := view.events[index]:
        case Moved(move) if move.action in (Action.DONE, Action.SWAP):  # a swap has an event of its own
            return ""
        case Moved(move) if move.action is Action.ATTACK:
            return _tell_attack(view, index, move, names, reader)
        case Moved(move) if move.action in (Action.TRANSFER, Action.SHOW):
            return _with_defender(tell_move(move, names, reader), view, index, names, reader)
        case Ended():  # the result has a screen of its own
            return ""
        case Started(_seat, Card()):
            return prompts.tell_start(event, reader, view.rules.trump_cards(view.trump), names)
        case PickedUp() | Discarded():
            return prompts.tell_clearing(event, reader, names)
        case Drew(seat, cards):
            named = (card for card in cards if card and card not in stand_ins)  # of another's, the face-up card
            seen = card_names(named) if reader is not None else ""
            drew = _("You draw {cards}") if seat == reader else _("{name} draws {cards}")
            last = not view.talon_size and not any(isinstance(later, Drew) for later in view.events[index + 1 :])
            told = (seen and drew.format(name=names[seat], cards=seen), _("The deck is empty") if last else "")
            return ". ".join(filter(None, told))
    return tell_event(event, names, reader)


def _tell_attack(view: View, index: int, move: Move, names: Sequence[str], reader: int | None) -> str:
    """Describe a lead or a throw-in."""
    earlier = (each for each in reversed(view.events[:index]) if isinstance(each, PickedUp | Discarded | Moved))
    laid = next((each for each in earlier if not isinstance(each, Moved) or each.move.laid), None)
    leads = not isinstance(laid, Moved)
    told = prompts.tell_play(move, leads, reader, names)
    return _with_defender(told, view, index, names, reader) if leads else told


def _with_defender(told: str, view: View, index: int, names: Sequence[str], reader: int | None) -> str:
    """Add who has to defend, where several could and the view still shows it."""
    later = (
        each for each in view.events[index + 1 :] if not (isinstance(each, Moved) and each.move.action is Action.DONE)
    )
    if len(view.live) > 2 and next(later, None) is None:
        return f"{told}. {tell_defender(view, names, reader)}"
    return told


def tell_defender(view: View, names: Sequence[str], reader: int | None) -> str:
    if view.defender is None:
        return ""
    if view.taking:
        return tell_move(Move(view.defender, Action.TAKE), names, reader)
    return (
        _("You are to defend")
        if view.defender == reader
        else _("{name} is to defend").format(name=names[view.defender])
    )


def tell_hand(view: View, cards: Sequence[Card], unknown: int) -> str:
    """List the seat's cards in the given order, with the trumps apart, and count its `unknown` ones."""
    if not (cards or unknown):
        return _("You have no cards")
    plain, trumps = ([card for card in cards if view.is_trump(card) == wanted] for wanted in (False, True))
    parts = (
        _("Your hand: {count}").format(count=_cards(len(cards) + unknown)),
        card_names(plain),
        _("Your trumps: {cards}").format(cards=card_names(trumps)) if trumps else "",
        ngettext("{count} unknown", "{count} unknown", unknown).format(count=unknown) if unknown else "",
    )
    return ". ".join(filter(None, parts))


def tell_table(view: View) -> str:
    return tell_pairs(view.table) or _("The table is empty")


def tell_pairs(table: Sequence[tuple[Card, Card | None]]) -> str:
    """List the cards of a bout: first those that are still to be beaten."""
    unbeaten = [attack for attack, cover in table if not cover]
    pairs = (
        _("{cards} on {target}").format(cards=card_name(cover), target=card_name(attack))
        for attack, cover in table
        if cover
    )
    first = _("Not beaten: {cards}").format(cards=card_names(unbeaten)) if unbeaten else ""
    beaten = "; ".join(pairs)
    return ". ".join(filter(None, (first, beaten and _("Covered: {cards}").format(cards=beaten))))


def tell_playable(playable: Sequence[Card], transferring: Collection[Card], most: int) -> str:
    """List the cards that can be played, or count them if they are more than `most`, and then those that transfer."""
    listed = card_names(playable) if len(playable) <= most else _cards(len(playable))
    transfers = card_names(card for card in playable if card in transferring)
    parts = (
        _("Playable: {cards}").format(cards=listed) if playable else "",
        transfers and _("For a transfer: {cards}").format(cards=transfers),
    )
    return ". ".join(filter(None, parts))


def tell_trump_suit(view: View) -> str:
    return _("No trumps") if view.trump is None else _("Trumps: {card}").format(card=view.trump.sign)


def tell_trumps(view: View) -> str:
    """Name the trumps, the face-up card and the size of the deck."""
    parts = (
        tell_trump_suit(view),
        _("Face up under the deck: {card}").format(card=card_name(view.face_up)) if view.face_up else "",
        _("The last card of the deck changes the trumps") if view.trumps_may_change else "",
        tell_deck(view),
    )
    return ". ".join(filter(None, parts))


def tell_deck(view: View) -> str:
    return (
        _("In the deck: {count}").format(count=_cards(view.talon_size)) if view.talon_size else _("The deck is empty")
    )


def tell_count(view: View, seat: int) -> str:
    return _cards(view.hand_sizes[seat]) if seat in view.live else pgettext("role", "Out")


def tell_choice(move: Move) -> str:
    """Name one of the things that the chosen cards could do."""
    if move.target:
        return _("Beat {target}").format(target=card_name(move.target))
    return {
        Action.TRANSFER: _("Transfer {cards}"),
        Action.SHOW: _("Show trump {cards}"),
        Action.SWAP: _("Swap the lowest trump"),
    }.get(move.action, _("Lead {cards}")).format(cards=card_names(move.cards))
