"""A hint: the coach thinks about the viewer's position, and then its move is lit and explained."""

from durak.ai.coach.advice import Advice, advise
from durak.ai.steps import Task
from durak.engine import Move, View
from durak.text import _
from durak.text.advice import tell_advice
from durak.ui.table.config import Status
from durak.ui.toolkit.screen import Host

THINKING_SECONDS = 1.4


class Hint:
    """The hint for one position. The table takes a new one when that changes."""

    def __init__(self, move: Move | None = None) -> None:
        self.move = move
        self._advice: Advice | None = None
        self._thought: Task[Advice] | None = None

    @property
    def thinking(self) -> bool:
        return self._thought is not None

    @property
    def status(self) -> Status | None:
        if self.thinking:
            return Status(_("Thinking about a hint…"))
        return Status(tell_advice(self._advice), urgent=True) if self._advice else None

    def begin(self, app: Host, view: View) -> None:
        until = app.clock + THINKING_SECONDS
        self._thought = Task(advise(view, hurry=lambda: app.clock > until))

    def think(self, seconds: float) -> Move | None:
        """Thinks for this long. Returns the move once, when it has been found."""
        if self._thought and (advice := self._thought.run(seconds)):
            self._thought, self._advice, self.move = None, advice, advice.move
            return advice.move
        return None
