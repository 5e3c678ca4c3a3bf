"""The way into a deal of the day, its table and its result."""

from dataclasses import replace

from durak.ai.steps import Steps, Task
from durak.engine import Move, View
from durak.play.game.mode import Mode
from durak.play.modes.daily.choosing import chosen_deal
from durak.play.modes.daily.field import field_steps, kept_field
from durak.play.modes.daily.mode import Daily, Days, first_try
from durak.play.modes.daily.tables import Slot, slots_of
from durak.play.session import Session
from durak.text import _
from durak.ui import routes
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.game.launch import open_game
from durak.ui.screens.game.mode_screens import ModeScreens
from durak.ui.screens.game.result import Choices, ResultScreen
from durak.ui.screens.game.result_panels import Figures
from durak.ui.screens.modes.daily.words import tell_deal, tell_place, tell_winners
from durak.ui.screens.shared.finishes import both_results, tell_who_did_better
from durak.ui.screens.shared.purse import purse_figure
from durak.ui.table.config import TableConfig
from durak.ui.toolkit.screen import Host, Screen

_MOVING_SECONDS, _STILL_SECONDS = 0.002, 0.005  # of a frame, for the field


class _AlreadyTriedError(Exception):
    pass


def play(app: Host, slot: Slot) -> Screen:
    """Return the first try's table, or the day if it turns out that the try is over."""

    def begin() -> Session:
        if session := first_try(app.profile, slot):
            return session
        raise _AlreadyTriedError

    try:
        return open_game(app, begin)
    except _AlreadyTriedError:
        return routes.daily_on(app, slot.day)


def _daily(mode: Mode) -> Daily:
    assert isinstance(mode, Daily)
    return mode


class DailyGame(GameScreen):
    """The characters play the deal meanwhile, in a slice of each frame.

    The last move ranks the player among them. Should it come before they are done, it waits while frames go on.
    """

    def __init__(self, app: Host, session: Session) -> None:
        self._slot = _daily(session.mode).daily
        self._field = Task(self._work_ahead(app))
        self._last_move: tuple[View, Move] | None = None  # that is waiting, with the position for which it was chosen
        super().__init__(app, session)

    def _work_ahead(self, app: Host) -> Steps[None]:
        yield from field_steps(app.profile, self._slot)
        for slot in slots_of(self._slot.day):
            yield from chosen_deal(slot)  # for the result's "Next deal"

    @property
    def working(self) -> bool:
        return super().working or not self._field.done

    def make(self, move: Move) -> bool:
        if self._field.done or not self.session.would_end(move):
            return super().make(move)
        self._last_move = self.view, move
        return False

    def update(self, elapsed: float) -> None:
        usual = _MOVING_SECONDS if self.moving else _STILL_SECONDS
        self._field.run(usual if self.view.talon_size else max(usual, self.app.budget))
        self.pacer.may_end = self._field.done
        if self._field.done and self._last_move and self._last_move[0] is self.view:
            self.make(self._last_move[1])
        super().update(elapsed)

    def table_config(self) -> TableConfig:
        signboard = tell_deal(self._slot), _(Daily.title)
        return replace(super().table_config(), room=self.session.mode.room, signboard=signboard)


class DailyResult(ResultScreen):
    def __init__(self, app: Host, session: Session, viewer: int) -> None:
        self._slot, self._rival = _daily(session.mode).daily, _daily(session.mode).rival
        self._days = Days.of(app.profile)
        self._try, self._field = self._days.tries.get(self._slot.key), kept_field(app.profile, self._slot)
        super().__init__(app, session, viewer)

    def figures(self) -> Figures:
        figures = both_results(self.finish, self._rival) if self._rival else []
        if self._try:
            figures.append((_("The field"), tell_place(self._try.place)))
            figures.append(purse_figure(self.app.profile, self._try.chips))
        return figures

    def notes(self) -> list[str]:
        notes = [tell_who_did_better(self.finish, self._rival)] if self._rival else []
        return [*notes, *([tell_winners(self._field)] if self._field else []), *super().notes()]

    def choices(self) -> Choices:
        app, slot = self.app, self._slot
        choices = [choice for choice in super().choices() if choice[0] in ("back", "review")]
        if left := [each for each in slots_of(slot.day) if each.key not in self._days.tries]:
            choices.append(("next", _("Next deal"), lambda: app.go(play(app, left[0]))))
        day = routes.daily_on
        return [*choices, ("again", _("The field"), lambda: app.go(day(app, slot.day), routes.daily_field(app, slot)))]


SCREENS = ModeScreens(DailyGame, DailyResult, home=lambda app, mode: routes.daily_on(app, _daily(mode).daily.day))
