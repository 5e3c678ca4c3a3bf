"""A real game: the table with its tools, the pause and the result."""

from durak.ai.coach.advice import Advice, advise
from durak.ai.steps import Task
from durak.play.session import Session
from durak.text import _
from durak.text.advice import tell_advice
from durak.ui import routes
from durak.ui.screens.play import PlayScreen
from durak.ui.table.status import Status
from durak.ui.toolkit.screen import Host

HINT_SECONDS = 1.4


class GameScreen(PlayScreen):
    def __init__(self, app: Host, session: Session) -> None:
        super().__init__(app, session, deal=not session.game.moves and session.view.result is None)
        self._advising: Task[Advice] | None = None
        self._advised_view = session.view
        self._advice: Advice | None = None

    @property
    def working(self) -> bool:
        return super().working or self._advising is not None

    def add_tools(self) -> None:
        settings, session = self.app.settings, self.session
        self.tool(0, "menu", _("Menu"), self.back, "Esc")
        self.tool(3, "sort", _("Sort by rank") if settings.sort == "suit" else _("Sort by suit"), self._resort, "S")
        self.tool(4, "list", _("Moves so far"), lambda: self.app.push(routes.move_list(self.app, session)), "L")
        if session.details.ranked:
            return
        if settings.undo:
            self.tool(1, "undo", _("Undo"), self._undo, "U", session.can_undo)
        if settings.hints:
            self.tool(2, "hint", _("Hint"), self._hint, "H", self.awaited)
        if settings.counter:
            self.tool(5, "counter", _("Card counter"), self._count, "C")

    def back(self) -> None:
        if self.session.view.result:
            self.finished()
        else:
            self.app.push(routes.pause(self.app, self.session))

    def finished(self) -> None:
        self.app.go(routes.result(self.app, self.session))

    def _resort(self) -> None:
        self.app.profile.settings.set(sort="rank" if self.app.settings.sort == "suit" else "suit")

    def _undo(self) -> None:
        self.pacer.skipping = False
        self.session.undo()
        self.jump()
        self.app.end_gesture()

    def _count(self) -> None:
        self.session.assist("counter")
        self.app.push(routes.card_counter(self.app, self.session))

    def _hint(self) -> None:
        if self._advising or self.suggested_move:
            return
        self.session.assist("hint")
        until = self.app.clock + HINT_SECONDS
        self._advised_view = self.session.view
        self._advising = Task(advise(self.session.view, hurry=lambda: self.app.clock > until))

    def update(self, elapsed: float) -> None:
        if self._advising and self._advised_view is not self.session.view:
            self._advising = None
        if self._advising and (advice := self._advising.run(self.app.budget)):
            self._advising, self._advice, self.suggested_move = None, advice, advice.move
            self.gestures.point_at(advice.move.cards)
            self.refresh()
        super().update(elapsed)

    def status(self) -> Status:
        if self._advising:
            return Status(_("Thinking about a hint…"))
        if self.suggested_move and self._advice:
            return Status(tell_advice(self._advice), urgent=True)
        return super().status()
