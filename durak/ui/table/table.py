"""The table component: it shows one seat's view, and turns gestures on it into moves. It knows no session."""

import math
from collections.abc import Callable, Sequence
from typing import final

import pygame
from pygame import FRect

from durak.engine import Action, Move, View
from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.table import candidates, status
from durak.ui.table.animator import Animator
from durak.ui.table.buttons import move_buttons, report_button, tool_button
from durak.ui.table.config import Status, TableConfig, ToolPlace
from durak.ui.table.gestures import SELECTED_LIFT, Gestures
from durak.ui.table.highlights import Highlights
from durak.ui.table.layout import Layout
from durak.ui.table.paint import panels
from durak.ui.table.scene import Scene
from durak.ui.table.selection import LIMITS, Selection
from durak.ui.table.tableau import Hands, Tableau
from durak.ui.toolkit import keys
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button

REFUSAL_SECONDS = 3.5
QUEUE_SECONDS = 0.3


@final
class Table:
    """A screen gives it a view with `follow` or `jump`, and calls `configure` after that, any input or `update`.

    `on_move` gets each move that the viewer makes and the rules let through, and returns whether it was played.
    """

    def __init__(
        self,
        app: Host,
        view: View,
        config: TableConfig,
        on_move: Callable[[Move], bool] = lambda move: False,
        open_hands: Hands | None = None,
    ) -> None:
        self._app, self._on_move = app, on_move
        self._focused = True
        self._refused_until = 0.0
        self._seat_viewer(view, config, open_hands)

    def _seat_viewer(self, view: View, config: TableConfig, open_hands: Hands | None) -> None:
        """Starts afresh, so that nothing of an earlier viewer's is left in flight or in words."""
        app = self._app
        self.scene = Scene(Tableau(view, open_hands), config, app.canvas, app.settings)
        self.animator = Animator(self.scene, view, open_hands, app.sounds.play)
        self.selection = Selection(view, self._on_move, self.refuse)
        self.gestures = Gestures(self.scene, self.selection)
        self.seconds_at_rest = 0.0  # since the present view has been shown in full
        self._refusal = ""
        self._status_at_rest = Status("")

    @property
    def view(self) -> View:
        return self.selection.view

    @property
    def config(self) -> TableConfig:
        return self.scene.config

    @property
    def layout(self) -> Layout:
        return self.scene.layout

    @property
    def ready(self) -> bool:
        """Whether the cards lie as in the view, so that the viewer can answer it."""
        return self.animator.caught_up or not self.animator.busy

    @property
    def moving(self) -> bool:
        return self.scene.moving or self.gestures.settling

    @property
    def showing(self) -> bool:
        """Whether something is on show that will pass by itself."""
        return self.animator.busy or self.scene.effects.passing or bool(self._refusal)

    @property
    def status(self) -> Status:
        if self._refusal:
            return Status(_(self._refusal).format(count=self.view.bout_limit), alarm=True)
        if self.animator.busy:  # the line must not run ahead of the cards
            return Status(self.animator.caption) if self.animator.caption else self._status_at_rest
        return self._input_status() or self._status_at_rest

    def _input_status(self) -> Status | None:
        if self.gestures.reporting:
            return status.tell_reporting(self._app.by_keyboard)
        if self.selection.choices:
            return status.tell_choice(self.selection, self._app.by_keyboard)
        if self.selection.builds_lead and self.selection.selected and not self.selection.is_suggested:
            return status.tell_lead(self.selection, self._app.by_keyboard)
        return status.tell_cheating() if self.selection.cheating else None

    def input_tip(self, prompting: bool) -> str:
        """How to do what the viewer may want to do next."""
        return status.tip_for(self.selection, self._app.by_keyboard, prompting)

    def follow(self, view: View, open_hands: Hands | None = None) -> None:
        """Plays out the events up to a later view of the same seat."""
        if view is not self.view:
            if self._refusal not in LIMITS or view.bouts != self.view.bouts:
                self._refusal = ""
            self.selection.follow(view)
            self.animator.follow(view, open_hands)
            self.seconds_at_rest = 0.0

    def jump(self, view: View, open_hands: Hands | None = None, then: Move | None = None) -> None:
        """Shows any view of the game with nothing in between, and on top of it the cards of the move `then`."""
        if view.seat != self.view.seat:
            self._seat_viewer(view, self.config, open_hands)
        self.animator.jump(view, open_hands)
        self.selection.queue = []
        self.gestures.interrupt()
        self.follow(view, open_hands)
        if then:
            self.scene.tableau.apply(then)

    def cover(self, view: View) -> None:
        """Follows a view with every hand face down. From this moment nothing shows of the viewer's cards."""
        self.scene.tableau.open_seats = frozenset()
        self.follow(view)
        self.animator.follow(view, [None] * view.rules.players)
        self.animator.advance(0)  # the cards just played leave the hand from where they were let go
        self.scene.tableau.cover_hand()
        self.selection.cancel()
        self.gestures.interrupt()
        self._refusal, self._status_at_rest = "", Status("")

    def deal(self) -> None:
        """Shows the deal of a game in which nobody has moved yet."""
        self.animator.deal()
        self.scene.arrange(self._app.canvas, self._app.settings)
        self.scene.sprites.advance(math.inf)

    def configure(self, config: TableConfig, *, focused: bool = True) -> None:
        """`focused`: the keyboard is on the cards, not on a button."""
        self.scene.config, self._focused = config, focused
        self.selection.legal_moves, self.selection.suggested_move = config.legal_moves, config.suggested_move
        if config.status and not (self._refusal or self.animator.busy or self._input_status()):
            self._status_at_rest = config.status
        self._arrange()

    def prepare_move(self, move: Move) -> None:
        """For a hint: it replaces whatever the viewer had begun, so that Enter or Lead plays it."""
        self.selection.cancel()
        if self.selection.builds_lead and move.action is Action.ATTACK:
            self.selection.selected = list(move.cards)
        self.gestures.point_at(move.cards)

    def refuse(self, reason: str) -> None:
        """`reason` is in English."""
        self._refusal, self._refused_until = reason, self._app.clock + REFUSAL_SECONDS
        self._app.sounds.play("refuse")

    def dismiss_refusal(self) -> None:
        self._refusal = ""

    def buttons(self) -> list[Button]:
        """For the screen to add to its widgets."""
        playing = self.config.interactive and self.view.seat in self.view.live
        moves = list(move_buttons(self.scene, self.selection)) if playing else []
        if playing and self.view.rules.cheating:
            moves.append(report_button(self.scene, self.selection, self.gestures))
        return [*moves, *(tool_button(self.layout, tool) for tool in self.config.tools)]

    def take_mouse(self, event: pygame.Event) -> None:
        """A mouse event that is not a press on a button."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and self.animator.dealing:
            self._skip_deal()
        elif self.config.interactive:
            self.gestures.mouse(event, self._app.pointer, self._app.shift)

    def take_command_key(self, event: pygame.Event) -> bool:
        """Take and Done where no button has answered, to give the reason, and the keys that skip the deal."""
        action = {"t": Action.TAKE, "d": Action.DONE}.get(keys.letter(event))
        if action and self.config.interactive:
            self.selection.make(Move(self.view.seat, action))
        elif self.animator.dealing and event.key in (*keys.ENTER, pygame.K_SPACE):
            self._skip_deal()
        else:
            return False
        return True

    def take_card_key(self, event: pygame.Event) -> bool:
        """Returns whether the key chose, selected or played a card, or cancelled that."""
        return self.config.interactive and self.gestures.key(event)

    def _skip_deal(self) -> None:
        self.animator.skip()
        self.gestures.interrupt()
        self._app.end_gesture()

    def update(self, elapsed: float, pause_scale: float = 1) -> None:
        """`pause_scale` stretches the pauses in which something is to be seen."""
        app, animator = self._app, self.animator
        animator.motion, animator.pause_scale = app.motion, pause_scale
        app.dirty |= animator.advance(elapsed)
        self.seconds_at_rest = 0.0 if animator.busy else self.seconds_at_rest + elapsed
        asked = self.config.prompting and self.seconds_at_rest >= QUEUE_SECONDS
        if self.selection.queue and (asked or (self.view.rules.early_throw_in and self.selection.ready)):
            self.selection.throw_from_queue()
            app.dirty = True
        if self._refusal and app.clock > self._refused_until:
            self._refusal, app.dirty = "", True
        self.gestures.update(elapsed)
        self._arrange()
        app.dirty |= self.scene.advance(elapsed, app.motion, app.clock)

    def _arrange(self) -> None:
        app = self._app
        self.selection.ready = self.ready
        if self.config.interactive:
            self.scene.arrange(app.canvas, app.settings)  # the gestures go by the layout
            self.gestures.track(app.by_keyboard, self._focused, app.canvas.rect)
        self.scene.highlights = self._highlights()
        self.scene.arrange(app.canvas, app.settings)

    def _highlights(self) -> Highlights:
        config, view, highlights = self.config, self.view, Highlights()
        if config.interactive:
            highlights = self.gestures.highlights(self._app.by_keyboard)
            if len(self.scene.tableau.attacks) == len(view.table):
                highlights.slots = candidates.slots_for(view)
        if (
            config.prompting or (config.interactive and self.ready and view.early_moves)
        ) and not self.selection.cheating:
            playable = {card for move in config.legal_moves for card in move.cards}
            if self.selection.builds_lead:
                playable = {*self.selection.selected, *self.selection.joiners}
            highlights.dimmed = frozenset(view.hand) - playable - set(highlights.dragged)
        if move := config.suggested_move:
            highlights.glowing.update(dict.fromkeys(move.cards, theme.MINT))
            unselected = (card for card in move.cards if card in view.hand and card not in self.selection.selected)
            highlights.lifted.update(dict.fromkeys(unselected, SELECTED_LIFT / 2))
            only_pointed_at = move in highlights.targets and not (highlights.dragged or self.selection.choices)
            placed = move.action in (Action.BEAT, Action.TRANSFER, Action.SHOW, Action.SWAP)
            if placed and (only_pointed_at or not highlights.targets):
                highlights.targets = (move,)
        if self.animator.accused:
            card, false = highlights.verdict = self.animator.accused
            highlights.glowing[card] = theme.MINT if false is False else theme.CORAL
        highlights.glowing.update(config.marks.glowing)
        highlights.lifted.update(config.marks.lifted)
        highlights.tags.update(config.marks.tags)
        return highlights

    def render(self, canvas: Canvas) -> None:
        words = panels.status_extent(canvas, self.layout.status, self.status) if self.config.status else None
        self.scene.render(canvas, words)

    def draw_ground(self, canvas: Canvas) -> None:
        """What lies under the screen's widgets."""
        config, layout = self.config, self.layout
        self.scene.draw_ground(canvas)
        if config.status and not self.scene.highlights.offers:  # which lie where the line does
            panels.draw_status(canvas, layout.status, self.status)
        if config.last_bout and (bout := self.scene.tableau.last_bout):
            panels.draw_last_bout(canvas, layout.last_bout, bout, self.scene.tableau.reader, config.nameplates)
        for tool in config.tools:
            if tool.place in (ToolPlace.CORNER_1, ToolPlace.CORNER_2):
                panels.draw_wall_panel(canvas, layout.tool(tool.place))
        if config.signboard:
            panels.draw_signboard(canvas, layout.signboard, *config.signboard)

    def draw_cards(self, canvas: Canvas, keep_clear: Sequence[FRect] = ()) -> None:
        """What lies over them. No bubble covers what is to `keep_clear`."""
        self.scene.draw_cards(canvas)
        effects = self.scene.effects
        if (effects.bubbles or effects.remark) and self._app.settings.talk != "none":
            panel = [self.layout.instruction] if self.config.instruction else []
            self.scene.draw_bubbles(canvas, [*keep_clear, *panel])
        if self.config.instruction:  # last, so that not even a dragged card covers it
            panels.draw_instruction(canvas, self.layout.instruction, self.config.instruction)
