"""What the screens with a running session share: they pace it, and pass input and drawing on to a table."""

import pygame
from pygame import FRect, Vector2

from durak.engine import Move, View
from durak.play.choices import listed_moves
from durak.play.pace.pacer import MoveChooser, Pacer
from durak.play.pace.pauses import PAUSES
from durak.play.session import Session
from durak.text import _, prompts
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.nameplates import nameplates, with_epaulettes
from durak.ui.table.config import Status, TableConfig, Tool, ToolPlace
from durak.ui.table.table import Table
from durak.ui.table.tableau import Hands
from durak.ui.toolkit import keys
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import Button, Widget

END_SECONDS = 0.7


class PlayScreen(Screen):
    """A subclass says what its table shows in `table_config`, and what follows the game in `finished`."""

    has_table = True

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
        self.suggested_move: Move | None = None  # lit until the position changes
        self.open_hands = open_hands
        self._built_for: object = None
        config = TableConfig(nameplates(session.seats, app.settings))
        self.table = Table(app, self.view, config, self.make, self._hands())

    def finished(self) -> None:
        """The game is over, and the table has shown it."""
        raise NotImplementedError

    @property
    def view(self) -> View:
        return self.session.view(self.viewer)

    @property
    def awaited(self) -> bool:
        """Whether the viewer is asked to move."""
        return self.table.ready and self.session.awaited_seat == self.viewer

    @property
    def may_throw_early(self) -> bool:
        """Whether the viewer is not asked, but holds a card that could go in now."""
        return self.table.ready and self._at_screen() is not None and bool(self.view.early_moves)

    def _at_screen(self) -> int | None:
        """The person who can reach their cards."""
        return self.viewer if self.viewer in self.session.people else None

    def _is_deciding(self) -> bool:
        return self.table.gestures.deciding

    @property
    def notice_place(self) -> FRect:
        return self.table.layout.notice

    @property
    def moving(self) -> bool:
        return self.table.moving or self._time_left() > 0

    @property
    def working(self) -> bool:
        waiting = self.session.awaited_seat is None or self.pacer.active
        return self.table.showing or waiting or bool(self.table.selection.queue)

    def table_config(self) -> TableConfig:
        view, plates = self.view, nameplates(self.session.seats, self.app.settings)
        return TableConfig(
            with_epaulettes(plates, self.session.game),
            interactive=self.viewer in self.session.people,
            legal_moves=listed_moves(view),
            prompting=self.awaited,
            turn_of=view.to_act if self.awaited or not (self.table.animator.busy or self._open_to_throws()) else None,
            suggested_move=self.suggested_move,
            tools=self._waiting_tools(),
            status=self._status([plate.name for plate in plates]),
        )

    def _status(self, names: list[str]) -> Status:
        view, tip = self.view, self.table.input_tip(self.awaited)
        if self.awaited:
            return Status(prompts.ask_player(view, names), tip, urgent=True)
        if view.result is None and view.seat not in view.live:
            tip = _("You are out. Watch the others, or skip to the result")
        return Status(prompts.tell_waiting(view, names), tip, time_left=self._time_left())

    def _time_left(self) -> float:
        """To look for a false card, or else to be the first to throw in."""
        racing = self.may_throw_early and not self.pacer.paused
        return self._look_time_left() or (self.pacer.head_start_left if racing else 0)

    def _waiting_tools(self) -> tuple[Tool, ...]:
        if self._look_time_left():
            return (Tool("fine", ToolPlace.BESIDE_HAND, _("Looks fine"), self.pacer.stop_looking, "K"),)
        if self.view.result is None and not self.session.has_person_in_play:
            return (Tool("skip", ToolPlace.ACTION, _("Skip to result"), self._skip, "K"),)
        return ()

    def _skip(self) -> None:
        self.pacer.skipping = True

    def _open_to_throws(self) -> bool:
        """Who is being asked is then kept from the viewer, since it would hint at the hands."""
        return bool(self.view.table) and not self.view.awaits_defence

    def _look_time_left(self) -> float:
        """The bar runs down after every card, whoever is to act, so that it tells nothing."""
        view = self.view
        watching = view.rules.cheating and view.seat in view.live and view.seat in self.session.people
        waiting = not (self.table.animator.busy or self.awaited)
        return self.pacer.look_left if watching and waiting and self._open_to_throws() else 0

    def _hands(self) -> Hands | None:
        return self.session.game.hands if self.open_hands else None

    def make(self, move: Move) -> bool:
        """Makes a move of the viewer's that the rules let through. Returns whether it was made."""
        if self.table.animator.busy and self.table.ready:
            self.table.animator.skip()
        self.session.play(move)
        self.app.end_gesture()
        self.sync()
        return True

    def jump(self, viewer: int | None = None) -> None:
        """Shows the session as it now is, with nothing in between; from another seat, if one is given."""
        self.viewer = self.viewer if viewer is None else viewer
        if self.view is not self.table.view:
            self.suggested_move = None
        self.table.jump(self.view, self._hands())
        self.sync()

    def sync(self) -> None:
        """Brings the table up to date, and has the buttons made anew if they may have changed."""
        self._configure_table()
        if self._button_state() != self._built_for:
            self.refresh()

    def _button_state(self) -> object:
        table = self.table
        lead = table.selection.builds_lead and tuple(table.selection.selected)
        return (self.view, table.animator.busy, table.ready, self._look_time_left() > 0, lead)

    def _configure_table(self) -> None:
        if self.view is not self.table.view:
            self.suggested_move = None
            self.table.follow(self.view, self._hands())
        self.table.configure(self.table_config(), focused=not self.focus)

    def update(self, elapsed: float) -> None:
        app, table, pacer = self.app, self.table, self.pacer
        pacer.pace, pacer.at_screen = app.settings.pace, self._at_screen()
        if table.selection.queue:
            self.session.ask_again(self.viewer)
        pause_scale = PAUSES[pacer.pace] / PAUSES["normal"]
        held = table.animator.busy or table.seconds_at_rest < 0.3 * pause_scale
        pacer.tick(elapsed, app.budget, held=held, reporting=table.gestures.reporting, deciding=self._is_deciding())
        if pacer.skipping:
            self.jump()
        elif self.view is not table.view:
            self.sync()
        table.update(elapsed, pause_scale)
        self.sync()
        if self.view.result and (pacer.skipping or table.seconds_at_rest >= END_SECONDS):
            self.finished()

    def build(self) -> None:
        self._configure_table()
        self._built_for = self._button_state()
        self.widgets += self.table.buttons()
        if self.focus and not self.control(self.focus):
            self.focus = ""
            self._configure_table()

    def interrupt(self) -> None:
        super().interrupt()
        self.table.gestures.interrupt()

    def control_at(self, point: Vector2) -> Widget | None:
        return None if self.table.gestures.offer_at(point) else super().control_at(point)

    def target_at(self, point: Vector2) -> object:
        return super().target_at(point) or self.table.gestures.target_at(point)

    def handle(self, event: pygame.Event) -> None:
        if event.type in keys.PRESSES:
            self.table.dismiss_refusal()
        on_button = event.type == pygame.MOUSEBUTTONDOWN and self.control_at(self.app.pointer)
        if event.type in keys.MOUSE and not on_button:
            self.table.take_mouse(event)
        super().handle(event)
        if event.type == pygame.MOUSEBUTTONUP:
            self.focus = ""  # the keyboard stays with the cards
            self.refresh()
        self.sync()

    def take_key(self, event: pygame.Event) -> None:
        shortcut = keys.letter(event).upper()
        buttons = {widget.shortcut: widget for widget in self.widgets if isinstance(widget, Button)}
        button = buttons.get(shortcut) if shortcut else None
        if button and button.enabled:
            button.activate()
        elif not self.table.take_command_key(event):
            if self.table.take_card_key(event):
                self.focus = ""
            elif event.key in (pygame.K_ESCAPE, pygame.K_TAB):
                super().take_key(event)

    def render(self, canvas: Canvas) -> None:
        self.table.render(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw_ground(canvas)
        self.draw_widgets(canvas)
        self.table.draw_cards(canvas, [widget.rect for widget in self.widgets])
        self.draw_tip(canvas)
