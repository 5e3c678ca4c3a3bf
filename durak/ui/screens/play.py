"""A session played on the board. What surrounds it (tools, pause, the end) is a subclass's business."""

import math
from collections.abc import Callable

import pygame
from pygame import FRect

from durak.engine import Action, Move
from durak.play.pacing import PAUSES, Pacer, Thinker
from durak.play.session import Session
from durak.text import _, prompts
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.nameplates import people_at
from durak.ui.table import candidates, status
from durak.ui.table.animator import Animator
from durak.ui.table.board import Board, Marks
from durak.ui.table.gestures import SELECTED_LIFT, Gestures
from durak.ui.table.move_buttons import move_buttons
from durak.ui.table.selection import Selection
from durak.ui.table.status import Status
from durak.ui.toolkit import keys
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import Button, IconButton

REFUSAL_SECONDS = 3.5
QUEUE_SECONDS = 0.3
END_SECONDS = 0.7


class PlayScreen(Screen):
    board_type: type[Board] = Board

    def __init__(self, app: Host, session: Session, *, deal: bool = False, thinker: Thinker | None = None) -> None:
        super().__init__(app)
        self.session = session
        self.pacer = Pacer(session, thinker)
        people = people_at(session.details, app.settings)
        self.board = self.board_type(session.view, people, app.canvas, app.settings.sort)
        self.animator = Animator(self.board, session.view, app.sounds.play)
        self.selection = Selection(session.view, self.make, self.refuse)
        self.gestures = Gestures(self.board, self.selection)
        self.suggested_move: Move | None = None  # a move to light up, until the position changes
        self._refusal, self._refused_until = "", 0.0
        self._last_status = Status("")
        self._animator_was: tuple[bool, bool] | None = None
        self._at_rest = 0.0  # how long the table has shown the present view
        if deal:
            self.animator.deal()
            self.board.arrange(app.canvas, app.settings.sort)
            self.board.sprites.advance(math.inf)

    def add_tools(self) -> None:
        """Adds the small buttons beside the hand, with `tool`."""

    def add_marks(self, marks: Marks) -> None:
        """Adds to what the selection lights and lifts."""

    def finished(self) -> None:
        """The game is over, and the table has shown it."""
        raise NotImplementedError

    @property
    def awaited(self) -> bool:
        return self.selection.ready and self.session.awaits_player

    @property
    def moving(self) -> bool:
        return self.board.moving or self.gestures.settling or self._looking_time() > 0

    @property
    def showing(self) -> bool:
        """Whether something is on show that will pass by itself."""
        return self.animator.busy or self.board.speaking or bool(self._refusal)

    @property
    def working(self) -> bool:
        return self.showing or not self.session.awaits_player or bool(self.selection.queue)

    def make(self, move: Move) -> bool:
        """Makes a move of the player's that the rules allow. Returns whether it was made."""
        if self.animator.busy and self.animator.caught_up:
            self.animator.jump(self.session.view)
        self.session.play(move)
        self.app.end_gesture()
        self._follow()
        return True

    def refuse(self, reason: str) -> None:
        """`reason` is in English."""
        self._refusal, self._refused_until = reason, self.app.clock + REFUSAL_SECONDS
        self.app.sounds.play("refuse")

    def dismiss_refusal(self) -> None:
        self._refusal = ""

    def jump(self) -> None:
        """Shows the session as it now is, with nothing in between."""
        self.animator.jump(self.session.view)
        self.selection.queue = []
        self.gestures.interrupt()
        self._follow()

    def _follow(self) -> None:
        view = self.session.view
        if view is not self.selection.view:
            self.selection.follow(view)
            self.animator.follow(view)
            self.suggested_move, self._refusal, self._at_rest = None, "", 0.0
            self.refresh()
        state = (self.animator.busy, self.animator.caught_up)
        if state != self._animator_was:
            self._animator_was, self.selection.ready = state, self.animator.caught_up or not self.animator.busy
            self.refresh()

    def interrupt(self) -> None:
        super().interrupt()
        self.gestures.interrupt()

    def update(self, elapsed: float) -> None:
        app, animator = self.app, self.animator
        self.pacer.pace, animator.motion = app.settings.pace, app.motion
        animator.pause_scale = PAUSES[app.settings.pace] / PAUSES["normal"]
        app.dirty |= animator.advance(elapsed)
        self._at_rest = 0.0 if animator.busy else self._at_rest + elapsed
        held = animator.busy or self._at_rest < 0.3 * animator.pause_scale
        was_looking = bool(self._looking_time())
        self.pacer.tick(elapsed, app.budget, held=held, looking=self.gestures.looking)
        if was_looking != bool(self._looking_time()):
            self.refresh()
        if self.pacer.skipping:
            self.jump()
        self._follow()
        if self.selection.queue and self.awaited and self._at_rest >= QUEUE_SECONDS:
            self.selection.throw_from_queue()
            self.refresh()
        if self._refusal and app.clock > self._refused_until:
            self._refusal, app.dirty = "", True
        self.gestures.update(elapsed)
        self._arrange()
        app.dirty |= self.board.advance(elapsed, app.motion)
        if self.session.view.result and (self.pacer.skipping or self._at_rest >= END_SECONDS):
            self.finished()

    def _arrange(self) -> None:
        board, selection, view = self.board, self.selection, self.session.view
        board.arrange(self.canvas, self.app.settings.sort)  # the gestures go by the layout
        marks = self.gestures.marks(self.app.by_keyboard, focused=not self.focus)
        asking = candidates.is_defending(view) and len(board.tableau.attacks) == len(view.table)
        marks.slots = candidates.slots_for(view) if asking else ()
        if self.awaited:
            marks.turn_of = view.seat
            playable = {card for move in view.legal_moves for card in move.cards}
            marks.dimmed = frozenset(() if selection.cheating else set(view.hand) - playable - set(marks.dragged))
        elif not self.animator.busy and not (
            view.table and (view.taking or all(cover for _attack, cover in view.table))
        ):
            marks.turn_of = view.to_act
        if move := self.suggested_move:
            for card in move.cards:
                marks.glowing[card] = theme.MINT
                marks.lifted.update({card: SELECTED_LIFT} if card in view.hand else {})
            if not marks.targets and move.action in (Action.BEAT, Action.TRANSFER, Action.SHOW, Action.SWAP):
                marks.targets = (move,)
        if self.animator.accused:
            card, marks.verdict = self.animator.accused[0], self.animator.accused
            marks.glowing[card] = theme.MINT if self.animator.accused[1] is False else theme.CORAL
        self.add_marks(marks)
        board.marks = marks
        board.arrange(self.canvas, self.app.settings.sort)

    def build(self) -> None:
        self.board.people = people_at(self.session.details, self.app.settings)
        self.board.arrange(self.canvas, self.app.settings.sort)
        view, layout = self.session.view, self.board.layout
        if view.seat in view.live:
            self.widgets += move_buttons(self.board, self.selection, self.awaited, self.suggested_move)
            if self._looking_time():
                self.add(Button("fine", layout.left_extra, _("Looks fine"), self.pacer.stop_looking, shortcut="K"))
        elif view.result is None:
            self.add(Button("skip", layout.action, _("Skip to result"), self._skip, primary=True, shortcut="K"))
        self.add_tools()
        if not self.control(self.focus):
            self.focus = ""

    def tool(
        self, place: int, name: str, text: str, action: Callable[[], object], shortcut: str, enabled: bool = True
    ) -> None:
        """`name` is also its icon. Places 0 to 2 are on the left, from the bottom up, and 3 to 5 on the right."""
        window = self.canvas.rect
        rect = FRect(12 if place < 3 else window.w - 52, window.h - 52 - 46 * (place % 3), 40, 40)
        self.add(IconButton(name, rect, text, action, icon=name, shortcut=shortcut, enabled=enabled))

    def _skip(self) -> None:
        self.pacer.skipping = True

    def handle(self, event: pygame.Event) -> None:
        app = self.app
        pressed = event.type in keys.PRESSES
        if pressed:
            self.dismiss_refusal()
        if event.type in keys.MOUSE:
            on_button = event.type == pygame.MOUSEBUTTONDOWN and self.control_at(app.pointer)
            if pressed and not on_button and self.animator.dealing and event.button == pygame.BUTTON_LEFT:
                self.jump()
                app.end_gesture()
            elif not on_button:
                self.gestures.mouse(event, app.pointer, app.shift)
        super().handle(event)
        if event.type == pygame.MOUSEBUTTONUP:
            self.focus = ""  # the keyboard stays with the cards
            self.refresh()
        self._arrange()

    def take_key(self, event: pygame.Event) -> None:
        shortcut = keys.letter(event).upper()
        buttons = {widget.shortcut: widget for widget in self.widgets if isinstance(widget, Button)}
        button = buttons.get(shortcut) if shortcut else None
        if button and button.enabled:
            button.activate()
        elif shortcut in ("T", "D"):
            self.selection.make(Move(self.session.seat, Action.TAKE if shortcut == "T" else Action.DONE))
        elif self.animator.dealing and event.key in (*keys.ENTER, pygame.K_SPACE):
            self.jump()
            self.app.end_gesture()
        elif self.gestures.key(event):
            self.focus = ""
        elif event.key in (pygame.K_ESCAPE, pygame.K_TAB):
            super().take_key(event)

    def _looking_time(self) -> float:
        """The bar runs down after every card, whoever is to act, so that it tells nothing."""
        view = self.session.view
        watching = view.rules.cheating and view.seat in view.live and not self.animator.busy and not self.awaited
        answered = bool(view.table) and (view.taking or all(cover for _attack, cover in view.table))
        return self.pacer.look_left if watching and answered else 0

    def status(self) -> Status:
        """What the line says unless a refusal, a verdict or a pending choice has the word."""
        view, names = self.session.view, [person.name for person in self.board.people]
        tip = status.tip_for(self.selection, self.app.by_keyboard, self.awaited)
        if self.awaited:
            return Status(prompts.ask_player(view, names), tip, urgent=True)
        if view.result is None and view.seat not in view.live:
            tip = _("You are out. Watch the others, or skip to the result")
        return Status(prompts.tell_waiting(view, names), tip, time_left=self._looking_time())

    def shown_status(self) -> Status:
        selection = self.selection
        if self._refusal:
            return Status(_(self._refusal), alarm=True)
        if self.animator.busy:  # the line must not run ahead of the cards
            return Status(self.animator.caption) if self.animator.caption else self._last_status
        if self.gestures.looking:
            return status.tell_reporting(self.app.by_keyboard)
        if selection.choices:
            return status.tell_choice(selection, self.app.by_keyboard)
        if selection.cheating:
            return Status(
                _("Cheating: your next card may be a false one"), _("Press Cheat again to play honestly"), alarm=True
            )
        self._last_status = self.status()
        return self._last_status

    def draw_status(self, canvas: Canvas, line: Status) -> None:
        status.draw_status(canvas, self.board.layout.status, line)

    def draw(self, canvas: Canvas) -> None:
        self.board.draw_ground(canvas)
        self.draw_status(canvas, self.shown_status())
        self.draw_widgets(canvas)
        self.board.draw_cards(canvas)
        self.draw_tip(canvas)
