"""Watches the top screen, and says what has changed. Only the player's own input cuts speech off."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import takewhile

from durak.text import _, pgettext
from durak.text.spoken.words import has_words, in_words, sentences
from durak.ui.input import Command, Input, Key, Press, Typed, key_label
from durak.ui.speech import _keys
from durak.ui.speech._announcements import Announcements, is_progress_note, without_figures
from durak.ui.speech._reading import Line, Reading, read
from durak.ui.speech._voice import Voice
from durak.ui.toolkit.listener import Hearing, SpokenTable
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import TextField, Widget

LONGEST_READING = 700  # letters of plain text that are read unasked
READING_INTERVAL = 0.25  # seconds between two looks at a screen that changes by itself
GRACE_SECONDS = 1.2  # after a press, in which the game waits for the next one
REMEMBERED = 8  # texts, for saying them again
TIMES_TO_LEARN = 2  # that a move's key is pressed, after which a question no longer names it
_MOVING_ABOUT = (
    *(Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN, Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL),
    *(Command.CONFIRM, Command.SELECT, Command.BACK),
)
_URGENT_BUTTONS = ("lift", "skip")  # the curtain's, and the one that skips to the result
_SILENCE = Hearing([], "", "", "")


def _is_typing(screen: Screen) -> bool:
    return isinstance(screen.control(screen.focus), TextField)


class Announcer:
    """Compares each frame with the last one that it spoke about."""

    def __init__(self, app: Host) -> None:
        self._app, self.voice = app, Voice()
        self._actions: list[Input] = []
        self._pressed_at = self._read_at = -math.inf
        self._screen: Screen | None = None
        self._arriving: Screen | None = None
        self._table: SpokenTable | None = None
        self._read_for: object = None
        self._reading = Reading("", [])
        self._focus: Line | None = None
        self._card = ""  # the table's focus
        self._line = -1  # the one that was last read by itself
        self._urged: set[str] = set()
        self._said: list[str] = []  # since the last press that had an answer
        self._answered = self._had_strip = False
        self._answers_given: Counter[Input] = Counter()
        self._introduced: dict[Screen, Announcements] = {}  # the open screens that the player has heard of
        self.voice.rate = app.settings.speech_rate
        self._say(_keys.greeting())

    @property
    def questions(self) -> tuple[Command, ...]:
        return _keys.questions(at_table=self._table is not None)

    @property
    def occupied(self) -> bool:
        """Whether the game should wait, because something is being said or the player may be about to ask more."""
        return self.voice.busy or self._app.clock < self._pressed_at + GRACE_SECONDS

    def notice(self, action: Input) -> None:
        """Falls silent at a press, which is answered once the screen has dealt with it."""
        screen = self._app.screen
        if isinstance(action, Command) and action in _keys.ANSWERS:
            self._answers_given[action] += 1
        if isinstance(action, Command | Key | Press) or (isinstance(action, Typed) and _is_typing(screen)):
            self.voice.hush()
            self._actions.append(action)
            self._pressed_at, self._answered = self._app.clock, False

    def _say(self, *texts: str) -> None:
        """Speaks the texts that are not empty, and keeps them for saying them again."""
        for text in filter(None, map(in_words, texts)):
            self._said = [*self._said[-REMEMBERED + 1 :], text] if self._answered else [text]
            self._answered = True
            self.voice.say(text)

    def update(self, notices: list[str]) -> None:
        """Says what is new in this frame. It takes the notices from their list once it has said them."""
        app, screen = self._app, self._app.screen
        self.voice.rate = app.settings.speech_rate
        screen.prepare()
        opened = screen is not self._screen
        if opened and not self._has_settled(screen):
            return
        self._table = app.listener.tables.get(screen)
        actions, self._actions = self._actions, []
        hearing = self._table.hear(pressed=bool(actions)) if self._table else _SILENCE
        if hearing.forget:
            self.voice.hush()
            self._said = []
        if hearing.news:
            self._pressed_at = -math.inf  # the press was a move, and no further one is awaited
        title, *texts = self._introduce(screen) if opened else self._changes(screen, bool(actions))
        focus = self._moved_focus(screen, hearing, opened, actions)
        announced = [*self._new_announcements(screen, focus), self._new_strip(screen, opened)]
        request = hearing.interjection, self._with_reminders(hearing.question), *self._new_buttons()
        if self._table and opened:
            self._say(title, *texts, *hearing.news, *announced, *request, focus)
        elif self._table:
            unheard = (text for text in (title, *texts) if text not in hearing.news)
            self._say(*hearing.news, *announced, *unheard, *request, focus)
        elif opened or title:
            self._say(title, *announced, *texts, focus)
        else:
            self._say(focus, *announced, *texts)
        self._say(*notices)
        notices.clear()
        for action in actions[-1:]:
            self._answer(action)

    def _has_settled(self, screen: Screen) -> bool:
        """Whether a new screen has had a frame of its own, and has finished any ceremony that it opens with."""
        seen, self._arriving, self._app.dirty = screen is self._arriving, screen, True
        return seen and bool(screen.widgets or not screen.moving)

    def _read(self, screen: Screen) -> None:
        title, lines = read(screen)
        around = [Line(text) for text in self._table.lines()] if self._table else []
        self._reading, self._read_at = Reading(title, [*around, *lines]), self._app.clock

    def _introduce(self, screen: Screen) -> list[str]:
        """The title of a screen that has come to the top, and its plain text unless the player is coming back."""
        known = screen in self._introduced
        self._screen, self._focus, self._card, self._line, self._urged = screen, None, "", -1, set()
        self._introduced = {each: told for each, told in self._introduced.items() if each in self._app.screens}
        self._introduced.setdefault(screen, Announcements())
        self._read(screen)
        title = self._reading.title or (_("Back at the table") if known and self._table else "")
        if known:
            return [title]
        lines = self._reading.lines
        self._line = len(list(takewhile(lambda line: line.quiet and not line.heads_controls, lines))) or -1
        return [title, *self._shortened(line for line in lines if not line.control)]

    def _shortened(self, lines: Iterable[Line]) -> list[str]:
        """As many of these lines as are read unasked. A bare figure would mean nothing, and is left out."""
        texts: list[str] = []
        for line in (line for line in lines if has_words(line.text) and not line.quiet):
            if texts and sum(map(len, texts)) + len(line.text) > LONGEST_READING:
                self._line = self._reading.lines.index(line) - 1
                return [*texts, _("{key} reads on").format(key=key_label(Command.READ_NEXT))]
            texts.append(line.text)
        return texts

    def _changes(self, screen: Screen, pressed: bool) -> list[str]:
        """The title if it has changed, and then the plain text that is new.

        A figure that counts up by itself is not spoken.
        """
        state = (screen.widgets, self._table and self._table.lines(), screen.moving or screen.working)
        due = (screen.moving or screen.working) and self._app.clock >= self._read_at + READING_INTERVAL
        if not (pressed or due or state != self._read_for):
            return [""]
        before, self._read_for = self._reading, state
        self._read(screen)
        same = str if pressed else without_figures
        known = {same(line.text) for line in before.lines if not line.control}
        new = (line for line in self._reading.lines if not line.control and same(line.text) not in known)
        if screen.working:
            new = (line for line in new if not is_progress_note(line.text))
        title = self._reading.title
        return [title if same(title) != same(before.title) else "", *self._shortened(new)]

    def _new_announcements(self, screen: Screen, focus: str) -> list[str]:
        """The screen's new announcements, without any that the words about the focus contain."""
        new = self._introduced[screen].new_in(screen.widgets)
        return [text for text in new if in_words(text).rstrip(".") not in in_words(focus)]

    def _new_strip(self, screen: Screen, opened: bool) -> str:
        """The card counter, when the player has just called it up. It is too long to be read at every change."""
        had_strip, self._had_strip = self._had_strip, screen.strip is not None
        return screen.strip.spoken if screen.strip and not (had_strip or opened) else ""

    def _answering_buttons(self) -> list[Widget]:
        return [widget for widget in self._app.screen.widgets if widget.active and widget.command in _keys.ANSWERS]

    def _with_key(self, button: Widget) -> str:
        line = self._control(button.name)
        return _keys.with_key(line.text, button.command) if line and button.command else ""

    def _with_reminders(self, question: str) -> str:
        """Adds the keys of the buttons that answer a question: until they are learnt, or always to stop a wait."""
        buttons = self._answering_buttons() if question else []
        learnt = {key for key, times in self._answers_given.items() if times >= TIMES_TO_LEARN} - {Command.STOP_WAITING}
        due = (button for button in buttons if button.command not in learnt)
        return sentences((question, *map(self._with_key, due)))

    def _new_buttons(self) -> list[str]:
        """The urgent buttons that have just appeared, each with its key."""
        buttons = [widget for widget in self._app.screen.widgets if self._table and widget.name in _URGENT_BUTTONS]
        before, self._urged = self._urged, {button.name for button in buttons}
        return [self._with_key(button) for button in buttons if button.name not in before]

    def _control(self, name: str) -> Line | None:
        return next((line for line in self._reading.lines if name and line.control == name), None)

    def _moved_focus(self, screen: Screen, hearing: Hearing, opened: bool, actions: list[Input]) -> str:
        """The control or card that has got the focus, or what a press has changed in the one that has it."""
        before, card = self._focus, self._card
        now = self._control(screen.focus)
        self._focus, self._card = now, hearing.focus
        if now is None:
            # The cursor also moves when cards come and go, which matters only once a move is wanted.
            moved = actions and not hearing.news and (hearing.focus != card or before)
            if hearing.question or hearing.interjection:
                return _("Focus: {what}").format(what=hearing.focus) if hearing.focus_answers else ""
            return hearing.focus if moved else ""
        if before is None or before.control != now.control:
            index = self._reading.lines.index(now)
            self._line, above = self._line if opened else index, self._reading.lines[max(0, index - 1)]
            return sentences((above.text if above.heads_controls else "", now.whole), stop=False)
        if not actions or now == before:
            return ""
        if isinstance(typed := actions[-1], Typed):
            return typed.text.strip() or _("Space")
        if now.text != before.text or now.value == before.value:
            return now.whole
        unticked = before.value == pgettext("spoken", "ticked")
        return now.value or (pgettext("spoken", "not ticked") if unticked else now.whole)

    def _answer(self, action: Input) -> None:
        """Answers a key that asks for something. A key that has changed nothing repeats where the focus is."""
        answers = self._table.answers() if self._table else {}
        if action is Command.SAY_AGAIN:
            self._answered = False
            self._say(*self._said)
        elif action is Command.SAY_KEYS:
            self._say(*_keys.tell_keys(self._app.screen, self._reading.lines, self._table))
        elif action is Command.READ_SCREEN:
            position = (answers[command]() for command in _keys.ABOUT_THE_GAME if answers)
            lines = (line.whole for line in self._reading.lines if line.control != "scrollbar")
            self._say(self._reading.title, *position, *lines)
        elif action in (Command.READ_NEXT, Command.READ_PREVIOUS):
            self._read_line(1 if action is Command.READ_NEXT else -1)
        elif action is Command.SAY_TABLE and answers:
            self._say(answers[Command.SAY_TABLE](), *map(self._with_key, self._answering_buttons()))
        elif isinstance(action, Command) and action in _keys.ABOUT_THE_GAME:
            self._say(answers[action]() if answers else _("There is no table on this screen"))
        elif action is Command.SORT and answers:
            self._say(answers[Command.SAY_HAND]())
        elif action is Command.HINT and self._table and not self._answered:
            self._say(self._table.advice())
        elif action in _MOVING_ABOUT and not self._answered:
            self._urged = set()
            self._say(self._focus.whole if self._focus else self._card, *self._new_buttons())

    def _read_line(self, step: int) -> None:
        lines = self._reading.lines
        self._line = max(-1, min(len(lines), self._line + step))
        if 0 <= self._line < len(lines):
            self._say(lines[self._line].whole)
        else:
            self._say(_("End of the screen") if step > 0 else self._reading.title or _("Top of the screen"))
