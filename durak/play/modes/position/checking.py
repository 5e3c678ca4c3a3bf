"""Turns a draft into a record, or says what it lacks or what is wrong with it."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from durak.engine import Card, Game, Refusal
from durak.engine.unknown import PartialGame, PartialStart, Pile
from durak.play.modes.position.bout import Bout, Counts, bout_of, counts_of, played_by
from durak.play.modes.position.draft import PLAYER, Area, Draft, Place
from durak.play.modes.position.moves import UnreachableError, asked_until, play_table
from durak.storage.records import PartialRecord
from durak.text import _, ngettext
from durak.text.narration import card_name
from durak.text.refusals import REFUSALS


class Remark(NamedTuple):
    kind: Literal["lacking", "impossible", "doubtful"]
    """A doubtful position cannot come about in a dealt game, but it can be played."""
    text: str
    place: Place
    card: Card | None = None


class Position(NamedTuple):
    """A position that can be played."""

    record: PartialRecord
    partial: PartialGame

    @property
    def to_act(self) -> int:
        seat = self.partial.game.to_act
        assert seat is not None
        return seat

    def can_ask(self, seat: int) -> bool:
        """Whether this seat is to act, or will be if the throwers before it say `done`."""
        return asked_until(self.partial.game, seat) is not None


@dataclass(frozen=True)
class Checked:
    bout: Bout
    counts: Counts
    remark: Remark | None = None
    position: Position | None = None


def check(draft: Draft) -> Checked:
    bout = bout_of(draft)
    checked = Checked(bout, counts := counts_of(draft, bout))
    if remark := _before_the_table(draft, bout, counts):
        return replace(checked, remark=remark)
    lacking = _lacks_face_up(draft, counts)
    start = _start(draft, bout, replace(counts, talon=0) if lacking else counts)  # the table can be checked meanwhile
    rules = draft.rules
    if not counts.discard and any(len(hand) != rules.hand_size for hand in start.hands):
        # Cards have been picked up, so this is not the first bout, though a record with no discards would say so.
        rules = replace(rules, first_bout_transfer=True)
    try:
        game = play_table(PartialGame(rules, start).game, draft, bout)
    except UnreachableError as error:
        return replace(checked, remark=_unreachable(error, draft))
    if lacking:
        return replace(checked, remark=lacking)
    record = PartialRecord(rules, start, tuple(map(str, _at_chosen_turn(game, draft).moves)))
    return replace(checked, remark=_doubt(draft, start, counts), position=Position(record, record.game()))


def _at_chosen_turn(game: Game, draft: Draft) -> Game:
    return game if draft.turn is None else asked_until(game, draft.turn) or game


def _lacks_face_up(draft: Draft, counts: Counts) -> Remark | None:
    if draft.rules.trumps == "none" or draft.face_up or counts.talon <= draft.rules.hidden_trump:
        return None
    return Remark("lacking", _("Choose the face-up trump, or leave no cards in the deck."), Place(Area.FACE_UP))


def _before_the_table(draft: Draft, bout: Bout, counts: Counts) -> Remark | None:
    """Return what keeps the engine from judging the table."""
    if counts.excess:
        text = ngettext(
            "The hands hold {count} card more than are left for them.",
            "The hands hold {count} cards more than are left for them.",
            counts.excess,
        )
        fullest = max(range(1, draft.rules.players), key=lambda seat: counts.hands[seat] - len(draft.hands[seat]))
        return Remark("impossible", text.format(count=counts.excess), Place(Area.HAND, fullest))
    turned_up = draft.face_up or (
        draft.talon[-1] if draft.rules.hidden_trump and len(draft.talon) == counts.talon > 0 else None
    )
    if turned_up and turned_up.is_joker:
        return Remark("impossible", _("A joker cannot show the trumps."), draft.places[turned_up], turned_up)
    if draft.trump is None and draft.rules.trumps != "none":
        return _lacks_face_up(draft, counts) or Remark("lacking", _("Choose the trump suit."), Place(Area.FACE_UP))
    if not draft.hands[PLAYER]:
        return Remark("lacking", _("Choose the cards in your hand."), Place(Area.HAND, PLAYER))
    if not (draft.table or counts.hands[bout.leader]):
        return Remark("impossible", _("The attacker has no cards to lead."), Place(Area.HAND, bout.leader))
    if bout.defender is None or not (counts.hands[bout.defender] or played_by(draft, bout, bout.defender)):
        place = Place(Area.HAND, bout.defender or 1)
        return Remark("impossible", _("There is no defender with cards."), place)
    return None


def _start(draft: Draft, bout: Bout, counts: Counts) -> PartialStart:
    """Return the position before the lead: the cards of the table are back in their hands."""

    def padded(cards: Pile, size: int) -> Pile:
        return (*cards, *(None,) * (size - len(cards)))

    hands = tuple(
        (*played_by(draft, bout, seat), *padded(draft.hands[seat], size)) for seat, size in enumerate(counts.hands)
    )
    bottom = padded((draft.face_up,), 1 + draft.rules.hidden_trump) if draft.face_up else ()
    talon = (*padded(draft.talon, counts.talon - len(bottom)), *bottom) if counts.talon else ()
    known = tuple(card for seat, hand in enumerate(draft.hands) if seat != PLAYER for card in hand)
    return PartialStart(hands, talon, draft.trump, bout.leader, known=known, discard=draft.discard)


def _unreachable(error: UnreachableError, draft: Draft) -> Remark:
    targets = {pair.cover: pair.attack for pair in draft.table if pair.cover}
    if error.card is None:
        text = _("With these cards the round would be over: it has no room left, or nobody may add a card.")
    elif error.refusal is Refusal.WRONG_SUIT and error.card in targets:
        text = _("{card} cannot beat {target}: it is neither of that suit nor a trump.")
        text = text.format(card=card_name(error.card), target=card_name(targets[error.card]))
    elif error.refusal:
        text = _("{card} cannot lie there.").format(card=card_name(error.card)) + f" {_(REFUSALS[error.refusal])}"
    else:
        text = _("By these rules {card} cannot be added while another card is unbeaten.")
        text = text.format(card=card_name(error.card))
    return Remark("impossible", text, Place(Area.TABLE), error.card)


def _doubt(draft: Draft, start: PartialStart, counts: Counts) -> Remark | None:
    for seat, hand in enumerate(start.hands):
        if counts.talon and len(hand) < draft.rules.hand_size:
            text = _("A hand is short of cards, though the deck is not empty.")
            return Remark("doubtful", text, Place(Area.HAND, seat))
    if counts.discard % 2:
        text = _("An odd number of cards is discarded, so a hand or the deck is miscounted.")
        return Remark("doubtful", text, Place(Area.DISCARD))
    return None
