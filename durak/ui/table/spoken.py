"""The table for a player who listens: what has happened, what is wanted, and where the keyboard is."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from durak.engine import Action, Card, Discarded, Event, Move, Moved, PickedUp, View, WentOut
from durak.play.talk import Remark
from durak.text import _, pgettext, prompts
from durak.text.narration import card_name, card_names
from durak.text.spoken import table as told
from durak.text.spoken.words import sentences
from durak.ui.input import Command
from durak.ui.table.animator import Animator
from durak.ui.table.config import Status
from durak.ui.table.controls.gestures import Gestures
from durak.ui.table.controls.selection import Selection
from durak.ui.table.paint.panels import last_bout_title
from durak.ui.table.paint.seats import role_of
from durak.ui.table.scene import Scene
from durak.ui.toolkit.listener import Hearing

MOST_NEWS = 12  # events; after a longer jump the position is described instead
MOST_PLAYABLE = 6  # cards that a question lists; more are only counted


class Telling(Enum):
    """Which events are spoken."""

    ALL = auto()
    OUTCOMES = auto()  # of a bout that is being hurried
    NOTHING = auto()


class Parts(NamedTuple):
    """The parts of the table that are read. They are all made anew for each viewer."""

    scene: Scene
    animator: Animator
    selection: Selection
    gestures: Gestures


class TableSpeech:
    """Speaks to one viewer. It has only their view, and names no card of a hand that lies face down.

    `interjection` gives the refusal, hint or question that stands in place of the usual status, if any.
    """

    def __init__(self, parts: Parts, interjection: Callable[[], Status | None], *, first: bool) -> None:
        """`first`: it speaks to the table's first viewer, who has yet to hear who plays."""
        self._first = first
        self._scene, self._animator, self._selection, self._gestures = parts
        self._interjection = interjection
        self.telling = Telling.ALL
        self._told: tuple[Event, ...] | None = None  # None until the position has been described
        self._own_words: list[str] = []
        self._asked: object = None
        self._interjected = ""
        self._remark: Remark | None = None
        self._was_open = False
        self._showed_last_bout: bool | None = None
        self._tips: set[str] = set()  # that have been said
        self._move_ahead: Move | None = None
        self._told_ahead: tuple[int, Event] | None = None  # that move as an event, with the index that it will get

    @property
    def has_cursor(self) -> bool:
        return self._view.result is None and not self._scene.config.layout.docked

    @property
    def _view(self) -> View:
        return self._selection.view

    @property
    def _reader(self) -> int | None:
        return self._scene.tableau.reader

    @property
    def _names(self) -> list[str]:
        return [plate.name for plate in self._scene.config.nameplates]

    def confirm_done(self) -> None:
        """Has the viewer's own `done` spoken, which the events never tell."""
        self._own_words = [_("You are done")]

    def show_ahead(self, move: Move | None) -> None:
        """Notes a move that lies on the table before the view has it. It is told now, and not again with the view."""
        self._move_ahead = move

    def hear(self, *, pressed: bool) -> Hearing:
        was_open, self._was_open = self._was_open, self._reader is not None
        hidden = was_open and not self._was_open
        if self._was_open and not was_open and self._told is not None:  # the curtain is lifted, and has told the rest
            self._told, self._first = None, False
        news = [*self._own_words, *self._news(), self._new_move_ahead(), *self._new_remark(), self._asked_last_bout()]
        news += [_("The cards are hidden")] * hidden
        self._own_words = []
        asking = self._new_question(), self._new_interjection(pressed)
        return Hearing(list(filter(None, news)), *asking, self._focus(), self._focus_answers(), hidden)

    def _focus_answers(self) -> bool:
        """Whether the focus is worth saying after a question or a hint."""
        highlights, status = self._scene.highlights, self._interjection()
        if self._gestures.suspect or self._selection.choices:
            return True
        playable = self._playable()
        named_already = playable == [highlights.cursor] and self._view.table
        return bool(highlights.cursor and playable and not named_already) and (status is None or status.urgent)

    def _playable(self) -> list[Card]:
        offered = self._scene.config.prompting or self._view.early_moves
        return [card for card in self._ordered_hand() if offered and card not in self._scene.highlights.dimmed]

    def _news(self) -> Iterator[str]:
        view, before = self._view, self._told
        if not self._scene.tableau.dealt:
            return
        self._told = shown = view.events[: self._animator.events_shown]
        if before is None:
            yield from self._opening()
            before = shown if not self._animator.dealing else ()
        if self.telling is Telling.NOTHING:
            return
        if shown[: len(before)] != before or len(shown) - len(before) > MOST_NEWS:
            back = _("Earlier in the game") if len(shown) < len(before) else ""
            yield sentences((back, prompts.tell_latest(view, self._names), told.tell_table(view)))
            yield self._hand() if abs(len(shown) - len(before)) > MOST_NEWS and view.result is None else ""
            return
        for index in range(len(before), len(shown)):
            if (index, shown[index]) == self._told_ahead:
                continue
            if self.telling is Telling.ALL or isinstance(shown[index], PickedUp | Discarded | WentOut):
                yield told.tell_news(view, index, self._names, self._reader, self._scene.tableau.stand_ins)

    def _new_move_ahead(self) -> str:
        move, before = self._move_ahead, self._told_ahead
        self._told_ahead = (len(self._view.events), Moved(move)) if move else None
        return self._tell_move_ahead() if self._told_ahead != before else ""

    def _tell_move_ahead(self) -> str:
        move = self._move_ahead
        return prompts.tell_play(move, not self._view.table, self._reader, self._names) if move else ""

    def _asked_last_bout(self) -> str:
        """Describes the last bout whenever its panel is opened or closed, since a listener sees neither."""
        config, before = self._scene.config, self._showed_last_bout
        self._showed_last_bout = config.last_bout
        if before in (None, config.last_bout) or not (bout := self._scene.tableau.last_bout):
            return ""
        return sentences((last_bout_title(bout, self._reader, config.nameplates), told.tell_pairs(bout.pairs)))

    def _opening(self) -> Iterator[str]:
        """Describes the position to someone who has just sat down."""
        view = self._view
        if view.result is None:
            if self._first and not self._scene.config.instruction:
                yield self._company()
            yield told.tell_trumps(view) if self._first else told.tell_trump_suit(view)
            yield self._hand() if self._reader is not None else ""
            if self._first and self._scene.config.status:  # as in a puzzle, where the other hand lies open
                yield from map(self._describe_seat, sorted(self._scene.tableau.open_seats - {view.seat}))
            yield told.tell_table(view) if view.table else ""

    def _company(self) -> str:
        seats = self._clockwise()[self._reader is not None :]
        return _("At the table: {names}").format(names="; ".join(map(self._who, seats)))

    def _clockwise(self) -> list[int]:
        view = self._view
        return [(view.seat + step) % view.rules.players for step in range(view.rules.players)]

    def _who(self, seat: int) -> str:
        partner = self._reader not in (None, seat) and seat in self._view.team
        return ", ".join([self._names[seat], *[pgettext("seat", "partner")] * partner])

    def _new_remark(self) -> Iterator[str]:
        bubble, before = self._scene.effects.remark, self._remark
        self._remark = remark = bubble[0] if bubble else None
        if remark and remark is not before and self.telling is Telling.ALL:
            yield f"{self._names[remark.seat]}: {remark.text}"

    def _new_interjection(self, pressed: bool) -> str:
        before, status = self._interjected, self._interjection()
        self._interjected = status.text if status else ""
        if status is None:
            return ""
        again = pressed and status.alarm and not self._selection.cheating  # each press is refused anew
        return sentences((status.text, status.tip)) if again or status.text != before else ""

    def _new_question(self) -> str:
        """What is wanted of the viewer, once for each position."""
        if self._animator.busy or self._interjection() or self._scene.config.layout.docked:
            return ""
        asked, self._asked = self._asked, (self._view, self._request(), self._scene.config.prompting)
        question = self._question(MOST_PLAYABLE) if asked != self._asked else ""
        return question and sentences((question, self._new_tip()))

    def _new_tip(self) -> str:
        """The line under the status. One that only teaches the keys is said once at a table."""
        status = self._scene.config.status
        if status is None or status.tip in self._tips or status.tip == _("The button is on the right"):
            return ""
        if not self._selection.queue:
            self._tips.add(status.tip)
        return status.tip

    def _request(self) -> str:
        """The status line without the move that it begins with, which has been told as news."""
        config, latest = self._scene.config, prompts.tell_latest(self._view, self._names)
        if config.listeners_turn:
            return config.listeners_turn
        return config.status.text.replace(latest, "", 1).lstrip(".! ") if config.status and config.status.urgent else ""

    def _question(self, most_cards: int) -> str:
        """What is wanted, and with which cards."""
        config, request = self._scene.config, self._request()
        if not (request or config.prompting):
            return ""
        playable = self._playable() if self._scene.highlights.dimmed or self._view.table else []
        return sentences((request, told.tell_playable(playable, self._transferring(), most_cards)))

    def _transferring(self) -> set[Card]:
        moves = self._scene.config.legal_moves
        return {card for move in moves if move.action in (Action.TRANSFER, Action.SHOW) for card in move.cards}

    def _ordered_hand(self) -> list[Card]:
        """The viewer's cards as they lie, and then any that are still on their way. None while they are hidden."""
        unsaid = {*(self._move_ahead.laid if self._move_ahead else ()), *self._scene.tableau.stand_ins}
        hand = [card for card in self._view.hand if card not in unsaid and self._reader is not None]
        lying = [card for card in self._scene.layout.hand if isinstance(card, Card) and card in hand]
        return [*lying, *(card for card in hand if card not in lying)]

    def _focus(self) -> str:
        highlights, selection = self._scene.highlights, self._selection
        if suspect := self._gestures.suspect:
            return self._describe_suspect(suspect)
        if selection.choices:
            return told.tell_choice(selection.choices[selection.choice])
        card, hand = highlights.cursor, self._ordered_hand()
        if card is None or card not in hand:
            return ""
        others = [] if selection.selected else [each for each in selection.entered_with(card) if each != card]
        notes = (
            card_name(card),
            pgettext("spoken", "together with {cards}").format(cards=card_names(others)) if others else "",
            pgettext("spoken", "can transfer") if card in self._transferring() else "",
            pgettext("spoken", "trump") if self._view.is_trump(card) else "",
            pgettext("spoken", "selected") if card in (*selection.selected, *selection.queue) else "",
            pgettext("spoken", "not playable") if card in highlights.dimmed else "",
            _("{number} of {count}").format(number=hand.index(card) + 1, count=len(hand)),
        )
        return ", ".join(filter(None, notes))

    def _describe_suspect(self, card: Card) -> str:
        tableau = self._scene.tableau
        target = next((attack for attack, cover in tableau.covers.items() if cover == card), None)
        lying = _("{cards} on {target}").format(cards=card_name(card), target=card_name(target)) if target else ""
        return f"{lying or card_name(card)}, {self._names[tableau.thrown_by[card]]}"

    def answers(self) -> dict[Command, Callable[[], str]]:
        return {
            Command.SAY_HAND: self._hand,
            Command.SAY_TABLE: self._table,
            Command.SAY_TRUMPS: lambda: told.tell_trumps(self._view),
            Command.SAY_COUNTS: self._counts,
        }

    def _hand(self) -> str:
        if self._reader is None:
            return _("The cards are hidden")
        unknown = self._scene.tableau.stand_ins.difference(self._move_ahead.laid if self._move_ahead else ())
        return told.tell_hand(self._view, self._ordered_hand(), len(unknown))

    def _table(self) -> str:
        view = self._view
        defender = told.tell_defender(view, self._names, self._reader)
        question = "" if self._animator.busy else self._question(len(view.hand))
        return sentences((told.tell_table(view), self._tell_move_ahead(), defender, question))

    def _counts(self) -> str:
        return sentences((*map(self._describe_seat, self._clockwise()), told.tell_deck(self._view)))

    def _describe_seat(self, seat: int) -> str:
        view, tableau = self._view, self._scene.tableau
        face_up = [piece for piece in tableau.hands[seat] if isinstance(piece, Card)]
        facts = (
            told.tell_count(view, seat),
            role_of(tableau, seat).text if seat in view.live else "",
            _("fined {fine}").format(fine=view.fines[seat]) if view.fines[seat] else "",
        )
        shown = card_names(face_up) if seat != view.seat and seat in tableau.open_seats else ""
        return sentences((f"{self._who(seat)}: {', '.join(filter(None, facts))}", shown))

    def advice(self) -> str:
        status = self._interjection()
        return status.text if status else self._scene.config.instruction or self._request()

    def lines(self) -> list[str]:
        config, tableau = self._scene.config, self._scene.tableau
        filler = config.instruction == _("Watch the table.")  # a lesson's, between its steps
        lines = [sentences(config.signboard or ()), "" if filler else config.instruction]
        for seat, plate in enumerate(config.nameplates):
            if plate.standing:
                left = card_names(piece for piece in tableau.hands[seat] if isinstance(piece, Card))
                lines.append(
                    sentences((f"{plate.name}: {plate.standing}", left and _("Left with: {cards}").format(cards=left)))
                )
        return list(filter(None, lines))
