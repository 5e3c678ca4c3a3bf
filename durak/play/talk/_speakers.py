"""Chooses who speaks and which line they say, and keeps each character from talking too much."""

import time
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from durak.engine import Discarded, Ended, Moved, PickedUp, Result, Started, View
from durak.play.progress.statistics import history_with
from durak.play.seats import Computer
from durak.play.session import Session
from durak.play.talk._memory import Memory
from durak.play.talk.occasions import epaulette_giver, happenings, meetings
from durak.storage.profile import Profile
from durak.text import voices
from durak.text.voices import Meeting, Occasion, Topic

QUIET_BOUTS = 3  # between two remarks of one character, also from one game to the next
LINES_BETWEEN = 12  # a character says at least so many other lines before repeating one unasked
PATIENCE = 7  # after so many of the player's phrases in one bout, the answer is a plea for quiet

Mood = Literal["pleased", "glum", "sly", "stern"]
_MOODS: dict[Occasion, Mood] = {
    "my_epaulettes": "stern",
    "your_epaulettes": "sly",
    "your_wins": "sly",
    "i_lost_last": "stern",
    "behind": "sly",
    "tease": "sly",
    "grumble": "sly",
    "pestered": "stern",
}
_SAID_AT_A_REMATCH: tuple[Meeting, ...] = ("your_wins", "your_losses")


class Remark(NamedTuple):
    seat: int
    text: str
    mood: Mood | None = None  # the speaker's face; a remark on an event leaves the face that the event caused


class Greeting(NamedTuple):
    text: str
    mood: Mood


def _mood(occasion: Occasion) -> Mood:
    return _MOODS.get(occasion, "pleased")


def _faces(session: Session) -> dict[int, str]:
    """Return the computer players' faces by seat."""
    return {number: seat.face for number, seat in enumerate(session.seats) if isinstance(seat, Computer)}


class Talk:
    """The talk of one evening, which lasts as long as the window is open. No unasked line is said twice in it."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._memory = profile, Memory(profile)
        self._said: set[str] = set()
        self._bouts: set[tuple[str, int]] = set()  # those watched, by game and number; their count serves as a clock
        self._quiet_until: dict[str, int] = {}  # by face, on that clock
        self._phrases: list[tuple[str, int]] = []  # the bout of each that the player has said

    def remark(self, session: Session, view: View, shown: int) -> Remark | None:
        """Return what is said, by one character at most, about the last of the view's `shown` events."""
        event, faces = view.events[shown - 1], _faces(session)
        self._bouts.add(
            (session.details.id, sum(isinstance(each, PickedUp | Discarded) for each in view.events[:shown]))
        )
        if session.counts and isinstance(event, Ended):
            self._note_epaulettes(session, view, event.result)
        if session.counts and isinstance(event, Started):
            for seat, meeting in self._meetings_at(session, view):
                if line := self._say_unasked(faces[seat], meeting):
                    return Remark(seat, line, _mood(meeting))
        for seat, happening in happenings(view, shown, session.details.evening_games > 0):
            if seat in faces and (line := self._say_unasked(faces[seat], happening)):
                return Remark(seat, line)
        return None

    def greeting(self, face: str) -> Greeting | None:
        """Return what a character says to the player who comes to their table."""
        for meeting in self._meetings_with(face):
            if line := self._say_unasked(face, meeting):
                return Greeting(line, _mood(meeting))
        return None

    def answer(self, session: Session, view: View, topic: Topic) -> Remark:
        """Return the answer to one of the player's phrases. The session must have a computer player."""
        faces, bout = _faces(session), (session.details.id, view.bouts)
        seat = self._who_answers(faces, view, topic)
        self._phrases.append(bout)
        occasion: Occasion = topic if self._phrases.count(bout) % PATIENCE else "pestered"
        line = self._memory.next_line(faces[seat], occasion) or ""
        self._memory.note_said(faces[seat], line)
        return Remark(seat, line, _mood(occasion))

    def _who_answers(self, faces: dict[int, str], view: View, topic: Topic) -> int:
        """Praise goes to whoever last played a card, and teasing to an opponent. Otherwise they take turns."""
        if topic == "praise":
            for event in reversed(view.events):
                if isinstance(event, Moved) and event.move.laid and event.move.seat in faces:
                    return event.move.seat
        seats = [seat for seat in faces if topic != "tease" or (seat in view.live and seat not in view.team)] or [
            *faces
        ]
        seats = [seat for seat in seats if voices.voice_of(faces[seat]) != voices.GUEST] or seats
        return seats[len(self._phrases) % len(seats)]

    def _meetings_with(self, face: str) -> Iterator[Meeting]:
        history = history_with(self._profile, face)
        if not history.games and not self._memory.has_spoken(face):
            yield "hello"
        yield from meetings(history, time.time(), epaulettes=self._memory.epaulettes_at(face) == history.last_played)

    def _meetings_at(self, session: Session, view: View) -> list[tuple[int, Meeting]]:
        """Return what the player's opponents could recall as a game begins, the most notable first."""
        rematch = session.details.evening_games > 0
        found = [
            (seat, meeting)
            for seat, face in _faces(session).items()
            for meeting in self._meetings_with(face)
            if meeting == "hello" or (seat not in view.team and (not rematch or meeting in _SAID_AT_A_REMATCH))
        ]
        return sorted(found, key=lambda each: get_args(Meeting).index(each[1]))

    def _note_epaulettes(self, session: Session, view: View, result: Result) -> None:
        giver = epaulette_giver(view.events, result)
        for seat, face in _faces(session).items():
            if any({giver, durak} == {seat, view.seat} for durak in result.durak):
                self._memory.note_epaulettes(face, session.details.played)

    def _say_unasked(self, face: str, occasion: Occasion) -> str | None:
        """Return a line and note it as said, unless the character has just spoken or has nothing fresh to say."""
        if len(self._bouts) < self._quiet_until.get(face, 0):
            return None
        line = self._memory.next_line(face, occasion, gap=LINES_BETWEEN)
        if line is None or line in self._said:
            return None
        self._said.add(line)
        self._memory.note_said(face, line)
        self._quiet_until[face] = len(self._bouts) + QUIET_BOUTS
        return line
