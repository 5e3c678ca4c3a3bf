"""What the screens with a running session share: they pace it, and pass input and drawing on to a table."""

from pygame import FRect, Vector2

from durak.engine import Action, Move, View
from durak.play.choices import listed_moves
from durak.play.pace.pacer import MoveChooser, Pacer
from durak.play.pace.pauses import PAUSES
from durak.play.pace.quick_rounds import HURRIED
from durak.play.session import Session
from durak.text import _, pgettext, prompts
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import Command, Input, PointerInput, Press, Release
from durak.ui.screens.nameplates import nameplates, with_epaulettes
from durak.ui.table.config import Status, TableConfig, Tool, ToolPlace
from durak.ui.table.table import Hands, Table, Telling
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import Widget

END_SECONDS = 0.7


class PlayScreen(Screen):
    """A screen on which a session is played.

    A subclass says what its table shows in `table_config` and `hands_shown`, and what follows in `finished`.
    """

    has_table = lively = True

    def __init__(
        self,
        app: Host,
        session: Session,
        viewer: int,
        *,
        choose_move: MoveChooser | None = None,
        open_hands: bool = False,
    ) -> None:
        super().__init__(app)
        self.session, self.viewer = session, viewer
        self.pacer = Pacer(session, choose_move)
        self.open_hands = open_hands
        self._is_real_game = choose_move is None  # a lesson or a puzzle shows every move at its usual pace
        self._built_for: object = None
        self._tempo = 1.0  # of what the table is showing, which may be a bout behind the pacer
        config = TableConfig(nameplates(session.seats, app.settings))
        self.table = Table(app, self.view, config, self.make, self.hands_shown())

    def finished(self) -> None:
        """Called when the game is over, and the table has shown it."""
        raise NotImplementedError

    @property
    def view(self) -> View:
        return self.session.view(self.viewer)

    @property
    def awaited(self) -> bool:
        """Whether the viewer is asked to move."""
        return self.table.ready and self.session.awaited_seat == self.viewer and not self.table.covered

    @property
    def may_throw_early(self) -> bool:
        """Whether the viewer is not asked, but holds a card that could go in now."""
        return self.table.ready and self._at_screen() is not None and bool(self.view.early_moves)

    def _at_screen(self) -> int | None:
        """The seat of the person who can reach their cards now, if any."""
        return self.viewer if self.viewer in self.session.people and not self.table.covered else None

    @property
    def place(self) -> str:
        return self.table.room

    @property
    def notice_place(self) -> FRect:
        """Over the curtain it would hide who is called, and the button that lifts it."""
        place, above_curtain = self.table.layout.notice, self.table.layout.status.top - 8
        return place.move_to(bottom=min(place.bottom, above_curtain)) if self.table.covered else place

    @property
    def moving(self) -> bool:
        return self.table.moving or (self._time_left() > 0 and not self._listeners_turn())

    @property
    def working(self) -> bool:
        waiting = self.session.awaited_seat is None or self.pacer.active
        return self.table.showing or waiting or bool(self.table.queued)

    def table_config(self) -> TableConfig:
        view, plates = self.view, nameplates(self.session.seats, self.app.settings)
        return TableConfig(
            with_epaulettes(plates, view.rules, self.session.epaulette_ranks),
            interactive=self.viewer in self.session.people,
            legal_moves=listed_moves(view),
            prompting=self.awaited,
            turn_of=view.to_act if self.awaited or not (self.table.animating or self._open_to_throws()) else None,
            tools=self._waiting_tools(),
            status=self._status([plate.name for plate in plates]),
            listeners_turn=self._listeners_turn(),
        )

    def _status(self, names: list[str]) -> Status:
        view, tip = self.view, self.table.second_line(prompting=self.awaited, watching=self._can_hurry())
        if self.awaited:
            return Status(prompts.ask_player(view, names), tip, urgent=True)
        return Status(prompts.tell_waiting(view, names), tip, time_left=self._time_left())

    def _time_left(self) -> float:
        """The share that is left of the time to look for a false card, or else to be the first to throw in."""
        racing = self.may_throw_early and not self.pacer.paused
        return self._look_time_left() or (self.pacer.head_start_left if racing else 0)

    def _wait_for_listener(self) -> None:
        """Stops the two clocks that a player who listens could not race, for as long as they have a choice."""
        pacer, view, listening = self.pacer, self.view, self.app.listener.present and self._is_real_game
        if listening and self.awaited:
            pacer.stop_looking()  # while they are asked, they have all the time that they want
        reports = (Move(view.seat, Action.REPORT, (play.card,)) for play in view.plays)
        pacer.look_waits = (
            listening and self._look_time_left() > 0 and (self.table.covered or not all(map(view.refusal, reports)))
        )
        pacer.head_start_waits = listening and (self.may_throw_early or self.awaited) and pacer.head_start_left > 0

    def _listeners_turn(self) -> str:
        """What the game is waiting for a listener to decide, if it is."""
        pacer = self.pacer
        if pacer.head_start_waits and pacer.head_start_left and self.may_throw_early:
            return pgettext("spoken", "Throw in now, or wait")
        looking = pacer.look_waits and pacer.about_to_clear and self._look_time_left()
        return pgettext("spoken", "Last chance to call cheat") if looking else ""

    def _stop_waiting(self) -> None:
        self.pacer.stop_looking()
        if self.pacer.head_start_waits:
            self.pacer.end_head_start()

    def _waiting_tools(self) -> tuple[Tool, ...]:
        if self._look_time_left() or self._listeners_turn():
            text = _("Looks fine") if self._look_time_left() else _("Wait")
            return (Tool("fine", ToolPlace.BY_STATUS, text, self._stop_waiting, Command.STOP_WAITING),)
        if self.view.result is None and not self.session.has_person_in_play:
            return (Tool("skip", ToolPlace.HAND_RIGHT, _("Skip to result"), self._skip, Command.STOP_WAITING),)
        return ()

    def _can_hurry(self) -> bool:
        return self._is_real_game and self.pacer.can_hurry

    def _hurry(self) -> None:
        """Speeds up a bout that the viewer only watches, and the clearing of one that they have watched."""
        if self._can_hurry():
            self.pacer.hurry()
            self.table.note_hurry()
        if min(self._tempo, self.pacer.tempo) < 1:
            self._tempo = HURRIED

    def _skip(self) -> None:
        self.pacer.skipping = True

    def _open_to_throws(self) -> bool:
        """Whether the throwers are being asked. Whose turn it is stays hidden then, since it would hint at hands."""
        return bool(self.view.table) and not self.view.awaits_defence

    def _look_time_left(self) -> float:
        """The share that is left of the time to look for a false card. It runs after every card, and tells nothing."""
        view = self.view
        if self.table.covered:  # everyone watches
            watching, asked = view.rules.cheating, self.session.awaited_seat is not None
        else:
            watching = view.rules.cheating and view.seat in view.live and view.seat in self.session.people
            asked = self.awaited
        waiting = not (self.table.animating or asked)
        return self.pacer.look_left if watching and waiting and self._open_to_throws() else 0

    def hands_shown(self) -> Hands | None:
        """Returns the hands that lie face up, by seat, or None if only the viewer's does."""
        return self.session.shown_hands() if self.open_hands else None

    def make(self, move: Move) -> bool:
        """Makes a move of the viewer's that the rules let through. Returns whether it was made."""
        if self.table.animating and self.table.ready:
            self.table.skip_animation()
        self.pacer.play_for_person(move)
        self.app.end_gesture()
        self.sync()
        return True

    def jump(self, viewer: int | None = None) -> None:
        """Shows the session as it now is, with nothing in between; from another seat, if one is given."""
        self.viewer = self.viewer if viewer is None else viewer
        self.table.jump(self.view, self.hands_shown())
        self.sync()

    def sync(self) -> None:
        """Brings the table up to date, and has the buttons made anew if they may have changed."""
        self.update_table()
        if self._button_state() != self._built_for:
            self.refresh()

    def _button_state(self) -> object:
        return self.table.widget_state, self._look_time_left() > 0, self._listeners_turn()

    def update_table(self) -> None:
        """Gives the table the session's present view, and a fresh config."""
        if self.view is not self.table.view:
            self.table.follow(self.view, self.hands_shown())
        self.table.configure(self.table_config(), focused=not self.focus)

    def update(self, elapsed: float) -> None:
        app, table, pacer = self.app, self.table, self.pacer
        pacer.pace, pacer.at_screen = app.settings.pace, self._at_screen()
        pacer.quick_rounds = app.settings.quick_rounds and self._is_real_game and bool(self.session.people)
        if not table.animating:
            self._tempo = pacer.tempo
        if table.queued:
            self.session.ask_again(self.viewer)
        pause_scale = PAUSES[pacer.pace] / PAUSES["normal"] * self._tempo
        held = table.animating or table.seconds_at_rest < 0.3 * pause_scale
        telling = Telling.NOTHING if pacer.skipping else Telling.OUTCOMES if self._tempo == HURRIED else Telling.ALL
        held |= app.listener.occupied  # so that no move cuts speech off, or runs ahead of it
        self._wait_for_listener()
        pressing = table.holding or self.pressing
        pacer.tick(
            elapsed, app.budget, held=held, reporting=table.reporting, deciding=table.deciding, pressing=pressing
        )
        if pacer.skipping:
            self.jump()
        elif self.view is not table.view:
            self.sync()
        table.update(elapsed, pause_scale, self._tempo**0.5, telling)  # a card must still be seen to fly
        self.sync()
        if self.view.result and (pacer.skipping or table.seconds_at_rest >= END_SECONDS):
            self.finished()

    def build(self) -> None:
        self.update_table()
        self._built_for = self._button_state()
        self.widgets += self.table.widgets()

    def prepare(self) -> None:
        super().prepare()  # first, since a subclass adds controls of its own
        if self.focus and not self.control(self.focus):
            self.focus = ""
            self.update_table()

    def stops(self) -> list[Widget]:
        """A button that is switched off gives the focus back to the cards."""
        return [widget for widget in self.widgets if widget.active]

    def interrupt(self) -> None:
        super().interrupt()
        self.table.interrupt()

    def control_at(self, point: Vector2) -> Widget | None:
        return None if self.table.hides_widgets_at(point) else super().control_at(point)

    def target_at(self, point: Vector2) -> object:
        return (super().target_at(point), self.table.target_at(point))

    def handle(self, action: Input) -> None:
        if isinstance(action, Command | Press):
            self.table.dismiss_refusal()
        if isinstance(action, PointerInput) and not (isinstance(action, Press) and self.control_at(action.point)):
            self.table.take_pointer(action)
            if isinstance(action, Press) and not (action.selecting or self.table.holding):
                self._hurry()
        super().handle(action)
        if isinstance(action, Release):
            self.focus = ""  # the keyboard stays with the cards
            self.refresh()
        self.sync()

    def take_command(self, command: Command) -> None:
        if command is Command.DONE and self._listeners_turn():
            command = Command.STOP_WAITING
        if command is not Command.BACK and self.activate_shortcut(command):  # which first cancels a move
            return
        if self.table.take_command(command):
            self.focus = ""
        elif command is Command.STOP_WAITING:
            self._hurry()
        elif command in (Command.BACK, Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL):
            super().take_command(command)

    def render(self, canvas: Canvas) -> None:
        self.table.render(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas, self.draw_widgets, [widget.rect for widget in self.widgets])
        self.draw_widgets(canvas, on_top=True)
        self.draw_tip(canvas)
