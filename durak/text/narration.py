"""Cards, moves and events in words."""

from collections.abc import Iterable, Sequence

from durak.engine import (
    Action,
    Card,
    Discarded,
    Drew,
    Ended,
    Event,
    HiddenTrumpDrawn,
    Judged,
    Move,
    Moved,
    PickedUp,
    Result,
    Started,
    Swapped,
    TrumpShown,
    WentOut,
)
from durak.text.language import _, ngettext, pgettext
from durak.translatable import N_

_MOVES = {  # said of someone, and said to them
    Action.ATTACK: (N_("{name} attacks with {cards}"), N_("You attack with {cards}")),
    Action.BEAT: (N_("{name} beats {target} with {cards}"), N_("You beat {target} with {cards}")),
    Action.TRANSFER: (N_("{name} transfers with {cards}"), N_("You transfer with {cards}")),
    Action.TAKE: (N_("{name} takes"), N_("You take")),
    Action.DONE: (N_("{name} is done"), N_("You are done")),
    Action.SHOW: (N_("{name} transfers by showing {cards}"), N_("You transfer by showing {cards}")),
    Action.SWAP: (N_("{name} swaps the lowest trump"), N_("You swap the lowest trump")),
    Action.REPORT: (N_("{name} calls cheat on {cards}"), N_("You call cheat on {cards}")),
}
_RANKS = (
    N_("twos"),
    N_("threes"),
    N_("fours"),
    N_("fives"),
    N_("sixes"),
    N_("sevens"),
    N_("eights"),
    N_("nines"),
    N_("tens"),
    N_("jacks"),
    N_("queens"),
    N_("kings"),
    N_("aces"),
)


def rank_name(rank: int) -> str:
    courts = (pgettext("jack", "J"), pgettext("queen", "Q"), pgettext("king", "K"), pgettext("ace", "A"))
    return courts[rank - 11] if rank > 10 else str(rank)


def rank_in_words(rank: int) -> str:
    return _(_RANKS[rank - 2])


def card_name(card: Card) -> str:
    """Name a card. A joker's colour stays in English: the commands print it, and the window draws a cap for it."""
    if card.suit is None:
        return pgettext("card", "Joker") + ("(red)" if card.is_red else "(black)")
    return rank_name(card.rank) + card.suit.sign


def card_names(cards: Iterable[Card]) -> str:
    return " ".join(map(card_name, cards))


def _name_among(card: Card, forms: str) -> str:
    """Name a card by one of fifteen words: the ranks from two to ace, the black joker and the red one."""
    words = forms.split(" ")
    return words[13 + card.is_red] if card.suit is None else words[card.rank - 2] + card.suit.sign


def move_cards(move: Move) -> tuple[str, str]:
    """Name a move's cards and its target, for a sentence such as "beats {target} with {cards}".

    Russian and Ukrainian players say a beat in declined words, so each of the two cards has a list of its own.
    """
    if move.target is None:
        return card_names(move.cards), ""
    beating = pgettext("the card that beats", "2 3 4 5 6 7 8 9 10 J Q K A Joker(black) Joker(red)")
    beaten = pgettext("the card that is beaten", "2 3 4 5 6 7 8 9 10 J Q K A Joker(black) Joker(red)")
    return _name_among(move.cards[0], beating), _name_among(move.target, beaten)


def tell_move(move: Move, names: Sequence[str], you: int | None = None) -> str:
    theirs, mine = _MOVES[move.action]
    sentence = _(mine) if move.seat == you else _(theirs)
    cards, target = move_cards(move)
    return sentence.format(name=names[move.seat], cards=cards, target=target)


def tell_cheat(move: Move, names: Sequence[str]) -> str:
    if move.target:
        sentence = _("{name}: {card} on {target}, which it does not beat")
    elif move.action is Action.TRANSFER:
        sentence = _("{name}: a transfer with {card}, which was the wrong rank")
    else:
        sentence = _("{name}: {card} thrown in, with no such rank on the table")
    target = card_name(move.target) if move.target else ""
    return sentence.format(name=names[move.seat], card=card_names(move.cards), target=target)


def tell_verdict(verdict: Judged, names: Sequence[str], you: int | None = None) -> str:
    if verdict.false:
        payer, theirs = verdict.owner, _("{card} was false: {name} takes it back and pays {fine}")
        mine = _("{card} was false: you take it back and pay {fine}")
    else:
        payer, theirs = verdict.reporter, _("{card} was honest: {name} pays {fine}")
        mine = _("{card} was honest: you pay {fine}")
    return (mine if payer == you else theirs).format(card=card_name(verdict.card), name=names[payer], fine=verdict.fine)


def tell_epaulettes(result: Result) -> str:
    """Describe the epaulettes of a game in which some were given."""
    given, count = card_names(result.epaulette_cards), result.epaulettes
    if result.evening_lost:
        return _("Epaulettes: {cards}. Aces end the evening!").format(cards=given)
    if result.next_epaulette_ranks:
        ranks = rank_in_words(result.next_epaulette_ranks[result.durak[0]])
        return _("Epaulettes: {cards}! Next in line are {ranks}.").format(cards=given, ranks=ranks)
    worn = ngettext(
        "The durak goes home with {count} epaulette!", "The durak goes home with {count} epaulettes!", count
    )
    return worn.format(count=count)


def tell_event(event: Event, names: Sequence[str], you: int | None = None) -> str:
    """Describe an event. The seat `you` is called "you", and the others by their names."""

    def tell(seat: int, theirs: str, mine: str, **facts: object) -> str:
        return (mine if seat == you else theirs).format(name=names[seat], **facts)

    match event:
        case TrumpShown(seat, card):
            forms = (
                _("{name} shows {card}, which makes its suit trumps"),
                _("You show {card}, which makes its suit trumps"),
            )
            return tell(seat, *forms, card=card_name(card))
        case Started(seat, None):
            return tell(seat, _("{name} starts"), _("You start"))
        case Started(seat, Card() as card):
            return tell(seat, _("{name} shows {card} and starts"), _("You show {card} and start"), card=card_name(card))
        case Moved(move):
            return tell_move(move, names, you)
        case Swapped(seat, given, undone=True):
            forms = _("The swap is undone: {name} puts {card} back"), _("The swap is undone: you put {card} back")
            return tell(seat, *forms, card=card_name(given))
        case Swapped(seat, taken=taken):
            forms = _("{name} gets the face-up {card}"), _("You get the face-up {card}")
            return tell(seat, *forms, card=card_name(taken))
        case Judged():
            told = tell_verdict(event, names, you)
            undone = (move for move in event.undone[1:] if move.action is not Action.DONE)
            later = "; ".join(tell_move(move, names, you) for move in undone)
            return _("{verdict}. Undone with it: {moves}").format(verdict=told, moves=later) if later else told
        case PickedUp(seat, cards, discarded) if discarded:
            forms = (
                _("{name} picks up {cards}; the rest is discarded"),
                _("You pick up {cards}; the rest is discarded"),
            )
            return tell(seat, *forms, cards=card_names(cards))
        case PickedUp(seat, cards):
            return tell(seat, _("{name} picks up {cards}"), _("You pick up {cards}"), cards=card_names(cards))
        case Discarded():
            return _("Defended! The cards are discarded")
        case Drew(seat, drawn):
            forms = (
                ngettext("{name} draws {count} card", "{name} draws {count} cards", len(drawn)),
                ngettext("You draw {count} card", "You draw {count} cards", len(drawn)),
            )
            return tell(seat, *forms, count=len(drawn))
        case HiddenTrumpDrawn(seat, card, replaced) if card.suit is replaced:
            forms = (
                _("{name} draws the hidden {card}: the trumps stay"),
                _("You draw the hidden {card}: the trumps stay"),
            )
            return tell(seat, *forms, card=card_name(card))
        case HiddenTrumpDrawn(seat, card):
            forms = (
                _("{name} draws the hidden {card}: its suit is trumps now"),
                _("You draw the hidden {card}: its suit is trumps now"),
            )
            return tell(seat, *forms, card=card_name(card))
        case WentOut(seat):
            return tell(seat, _("{name} is out"), _("You are out"))
        case Ended(result) if result.durak:
            durak = _("Durak: {names}").format(names=", ".join(names[seat] for seat in result.durak))
            return f"{durak}. {tell_epaulettes(result)}" if result.epaulettes else durak
    return _("The game is a draw")
