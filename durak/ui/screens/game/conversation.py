"""The talk at a game's table: the characters' remarks, the player's phrases, and the answers to them."""

from functools import partial

from durak.engine import View
from durak.play.session import Session
from durak.play.talk import Remark
from durak.text import _
from durak.text.voices import PHRASES, Topic
from durak.ui.table.config import Phrase
from durak.ui.table.table import Table
from durak.ui.toolkit.screen import Host

ANSWER_DELAY = 1.1  # seconds after the player has spoken
ANSWER_SECONDS = 4.0


class Conversation:
    def __init__(self, app: Host, session: Session, table: Table) -> None:
        self._app, self._session, self._table = app, session, table
        self._unanswered: Topic | None = None
        self._seconds_left = 0.0  # until the answer, and then until it has been read

    def phrases(self) -> tuple[Phrase, ...]:
        """Return what the player can say. Friends at one screen can talk by themselves, and get nothing."""
        if self._app.settings.talk != "all" or not self._session.details.solo:
            return ()
        return tuple(Phrase(_(text), partial(self._say, topic)) for topic, text in PHRASES.items())

    def remark(self, view: View, shown: int) -> Remark | None:
        """Return a character's remark on an event. Nobody interrupts the player's phrase or its answer."""
        if self._app.settings.talk != "all" or self._seconds_left > 0:
            return None
        return self._app.talk.remark(self._session, view, shown)

    def _say(self, topic: Topic) -> None:
        self._unanswered, self._seconds_left = topic, ANSWER_DELAY
        self._table.say(Remark(self._table.view.seat, _(PHRASES[topic])), ANSWER_SECONDS)

    def update(self, elapsed: float) -> None:
        self._seconds_left -= elapsed
        if self._unanswered and self._seconds_left <= 0:
            self._table.say(self._app.talk.answer(self._session, self._table.view, self._unanswered), ANSWER_SECONDS)
            self._unanswered, self._seconds_left, self._app.dirty = None, ANSWER_SECONDS, True
