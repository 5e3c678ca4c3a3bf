"""Cards, moves and events in words."""

from collections.abc import Iterable, Sequence

from durak.engine import (
    Action,
    Card,
    Discarded,
    Drew,
    Ended,
    Event,
    Judged,
    Move,
    Moved,
    PickedUp,
    Started,
    Swapped,
    TrumpShown,
    WentOut,
)
from durak.text.language import _, ngettext, pgettext
from durak.translatable import N_

_MOVES = {
    Action.ATTACK: N_("{name} attacks with {cards}"),
    Action.BEAT: N_("{name} beats {target} with {cards}"),
    Action.TRANSFER: N_("{name} transfers with {cards}"),
    Action.TAKE: N_("{name} takes"),
    Action.DONE: N_("{name} is done"),
    Action.SHOW: N_("{name} transfers by showing {cards}"),
    Action.SWAP: N_("{name} swaps the lowest trump"),
    Action.REPORT: N_("{name} reports {cards}"),
}


def card_name(card: Card) -> str:
    courts = (pgettext("jack", "J"), pgettext("queen", "Q"), pgettext("king", "K"), pgettext("ace", "A"))
    return f"{courts[card.rank - 11] if card.rank > 10 else card.rank}{card.suit.sign}"


def card_names(cards: Iterable[Card]) -> str:
    return " ".join(map(card_name, cards))


def tell_move(move: Move, names: Sequence[str]) -> str:
    target = card_name(move.target) if move.target else ""
    return _(_MOVES[move.action]).format(name=names[move.seat], cards=card_names(move.cards), target=target)


def tell_cheat(move: Move, names: Sequence[str]) -> str:
    if move.target:
        sentence = _("{name}: {card} on {target}, which it does not beat")
    elif move.action is Action.TRANSFER:
        sentence = _("{name}: a transfer with {card}, which was the wrong rank")
    else:
        sentence = _("{name}: {card} thrown in, with no such rank on the table")
    target = card_name(move.target) if move.target else ""
    return sentence.format(name=names[move.seat], card=card_names(move.cards), target=target)


def tell_event(event: Event, names: Sequence[str]) -> str:
    """Every seat is spoken of in the third person, the player's too."""
    match event:
        case TrumpShown(seat, card):
            return _("{name} shows {card}, which sets the trumps").format(name=names[seat], card=card_name(card))
        case Started(seat, None):
            return _("{name} starts").format(name=names[seat])
        case Started(seat, Card() as card):
            return _("{name} shows {card} and starts").format(name=names[seat], card=card_name(card))
        case Moved(move):
            return tell_move(move, names)
        case Swapped(seat, given, undone=True):
            return _("The swap is undone: {name} puts {card} back").format(name=names[seat], card=card_name(given))
        case Swapped(seat, taken=taken):
            return _("{name} gets the face-up {card}").format(name=names[seat], card=card_name(taken))
        case Judged():
            if event.false:
                sentence, seat = _("{card} was false: {name} takes it back and pays {fine}"), event.owner
            else:
                sentence, seat = _("{card} was fine: {name} pays {fine}"), event.reporter
            told = sentence.format(card=card_name(event.card), name=names[seat], fine=event.fine)
            later = "; ".join(tell_move(move, names) for move in event.undone[1:] if move.action is not Action.DONE)
            return _("{verdict}. Undone with it: {moves}").format(verdict=told, moves=later) if later else told
        case PickedUp(seat, cards):
            return _("{name} picks up {cards}").format(name=names[seat], cards=card_names(cards))
        case Discarded():
            return _("Beaten: the cards are discarded")
        case Drew(seat, drawn):
            sentence = ngettext("{name} draws {count} card", "{name} draws {count} cards", len(drawn))
            return sentence.format(name=names[seat], count=len(drawn))
        case WentOut(seat):
            return _("{name} is out").format(name=names[seat])
        case Ended(result) if result.durak:
            return _("Durak: {names}").format(names=", ".join(names[seat] for seat in result.durak))
    return _("The game is a draw")
