"""Says texts one after another, on a thread of its own, so that no frame waits for a voice."""

import sys
from collections import deque
from threading import Condition, Thread
from typing import NamedTuple

from durak.text import current_language
from durak.ui.speech import _outputs
from durak.ui.speech._outputs import NO_DISPATCHER, NO_VOICE, USUAL_RATE, Output

POLL_SECONDS = 0.03
RELEASE_SECONDS = 30  # of silence, after which the output is closed: a system voice holds the audio device
CLOSING_SECONDS = 0.3


class _Utterance(NamedTuple):
    text: str
    language: str
    rate: int


class Voice:
    """A queue of texts to say. `failure` is the reason, in English, why the last one could not be said."""

    def __init__(self) -> None:
        self.failure = ""
        self.rate = USUAL_RATE
        self._queue: deque[_Utterance] = deque()
        self._changed = Condition()
        self._speaking = self._hushed = self._closed = False
        self._output: Output | None = None
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        with self._changed:
            return self._speaking or bool(self._queue)

    def say(self, text: str) -> None:
        with self._changed:
            self._queue.append(_Utterance(text, current_language(), self.rate))
            self._changed.notify()

    def hush(self) -> None:
        """Cuts off what is being said, and drops all that waits."""
        with self._changed:
            self._queue.clear()
            self._hushed = True
            self._changed.notify()

    def close(self, farewell: str = "") -> None:
        """Ends the thread once it has said `farewell`. Without one the program is ending, so it waits for silence."""
        self.hush()
        if farewell:
            self.say(farewell)
        with self._changed:
            self._closed = True
            self._changed.notify()
        if not farewell:
            self._thread.join(CLOSING_SECONDS)

    def _run(self) -> None:
        while True:
            with self._changed:
                self._speaking = False
                timeout = RELEASE_SECONDS if self._output else None
                self._changed.wait_for(lambda: self._queue or self._closed or self._hushed, timeout)
                utterance = self._queue.popleft() if self._queue else None
                hushed, self._hushed, self._speaking = self._hushed, False, utterance is not None
            try:
                if hushed and self._output:
                    self._output.stop()
                if utterance:
                    self._speak(utterance)
                elif not hushed:
                    self._output = None
                    if self._closed:
                        return
            except Exception:  # whatever a voice does, the game goes on; the next text tries again
                self._output, self.failure = None, NO_DISPATCHER if sys.platform == "linux" else NO_VOICE
                with self._changed:
                    self._queue.clear()

    def _speak(self, utterance: _Utterance) -> None:
        self._output = output = self._output or _outputs.open_output()
        if self._hushed:  # while the output was being opened
            return
        output.start(*utterance)
        while output.is_speaking():
            with self._changed:
                if self._changed.wait_for(lambda: self._hushed, POLL_SECONDS):
                    return
        self.failure = ""
