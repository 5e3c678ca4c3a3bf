"""The table component: it shows one seat's view, and turns gestures on it into moves. It knows no session.

Screens import this module and `config`, and nothing else of the table.
"""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import final

from pygame import FRect, Vector2

from durak.engine import Action, Card, Move, View
from durak.play.talk import Remark
from durak.text import _
from durak.text.narration import card_names
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import Command, PointerInput, Press
from durak.ui.table.animator import Animator
from durak.ui.table.config import Status, TableConfig, ToolPlace
from durak.ui.table.controls import candidates, status
from durak.ui.table.controls.arrangement import Arrangement
from durak.ui.table.controls.buttons import lead_button, move_buttons, report_button, status_rect, tool_button
from durak.ui.table.controls.gestures import Gestures
from durak.ui.table.controls.highlighting import compose_highlights
from durak.ui.table.controls.selection import LIMITS, Selection
from durak.ui.table.controls.tips import Tip, Tips, tips_followed_by
from durak.ui.table.layout import DOCK_ROOM, Layout, SeatArea, figure_area
from durak.ui.table.paint import bubbles, panels
from durak.ui.table.paint.epaulettes import draw_epaulette, shoulders_of
from durak.ui.table.paint.panels import draw_wall_panel
from durak.ui.table.paint.seats import row_suit
from durak.ui.table.parts.curtain import HangingCurtain
from durak.ui.table.parts.goal import goal_panel
from durak.ui.table.parts.hint import Hint
from durak.ui.table.parts.phrases import PhraseList
from durak.ui.table.scene import Scene
from durak.ui.table.spoken import Parts, TableSpeech, Telling
from durak.ui.table.tableau import Hands, Tableau
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, Widget

# Besides the table: its geometry, and the painters with which screens draw people and panels in the same style.
__all__ = [
    "DOCK_ROOM",
    "Hands",
    "Layout",
    "SeatArea",
    "Table",
    "Telling",
    "bubbles",
    "draw_epaulette",
    "draw_wall_panel",
    "figure_area",
    "row_suit",
    "shoulders_of",
]

REFUSAL_SECONDS = 3.5
QUEUE_SECONDS = 0.3


@final
class Table:
    """The table. A screen gives it a view with `follow` or `jump`, and calls `configure` after any change.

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
        self._tips, self._arrangement = Tips(app), Arrangement()
        self._start_for_viewer(view, config, open_hands, first=True)

    def _start_for_viewer(
        self, view: View, config: TableConfig, open_hands: Hands | None, *, first: bool = False
    ) -> None:
        """Starts afresh, so that nothing of an earlier viewer's is left in flight or in words."""
        app = self._app
        self._scene = Scene(Tableau(view, open_hands), config, app.canvas, app.settings)
        self._animator = Animator(self._scene, view, open_hands, app.sounds.play)
        self._selection = Selection(view, self._play, self.refuse)
        self._gestures = Gestures(
            self._scene, self._selection, self._arrangement, partial(self._tips.note_followed, Tip.ARRANGE)
        )
        self.seconds_at_rest = 0.0  # since the present view has been shown in full
        self._refusal = ""
        self._status_at_rest = Status("")
        self._hint = Hint()
        self._phrases = PhraseList(app)
        self._curtain: HangingCurtain | None = None
        self._just_covered = False
        parts = Parts(self._scene, self._animator, self._selection, self._gestures)
        self._speech = TableSpeech(parts, self._interjection, first=first)

    @property
    def view(self) -> View:
        return self._selection.view

    @property
    def config(self) -> TableConfig:
        return self._scene.config

    @property
    def layout(self) -> Layout:
        return self._scene.layout

    @property
    def room(self) -> str:
        return self.config.room or self._app.settings.room

    @property
    def ready(self) -> bool:
        """Whether the cards lie as in the view, so that the viewer can answer it."""
        return self._animator.caught_up or not self._animator.busy

    @property
    def moving(self) -> bool:
        """Whether the next frame will differ from this one."""
        return self._scene.moving or self._gestures.settling or (self._curtain is not None and self._curtain.moving)

    @property
    def animating(self) -> bool:
        """Whether it is still playing out the view's events."""
        return self._animator.busy

    @property
    def covered(self) -> bool:
        """Whether the viewer's hand lies face down."""
        return self._scene.tableau.reader is None

    @property
    def suggested_move(self) -> Move | None:
        """The move of the hint, or else the one that the screen suggests."""
        return self._hint.move or self.config.suggested_move

    @property
    def queued(self) -> tuple[Card, ...]:
        """The throw-ins that wait for the viewer's turn."""
        return tuple(self._selection.queue)

    @property
    def reporting(self) -> bool:
        """Whether the viewer is choosing a card to report."""
        return self._gestures.reporting

    @property
    def deciding(self) -> bool:
        """Whether the viewer is in the middle of a move, or looks at a hint."""
        return self._gestures.deciding or self._hint.thinking or self._hint.move is not None

    @property
    def holding(self) -> bool:
        """Whether the pointer is down on a card."""
        return self._gestures.holding

    @property
    def has_selection(self) -> bool:
        return bool(self._selection.selected)

    @property
    def widget_state(self) -> object:
        """A value that changes whenever `widgets` would give others, for the same config."""
        selection, curtain = self._selection, self._curtain
        lead = selection.builds_lead and tuple(selection.selected)
        behind_curtain = curtain and (curtain.called, curtain.closed == 1, self._animator.caption)
        return self.view, self.animating, self.ready, lead, self._hint.move, behind_curtain, self._phrases.open

    @property
    def showing(self) -> bool:
        """Whether it needs frames for something that will end by itself."""
        waiting = bool(self._refusal) or self._hint.thinking or self._phrases.opening
        return self._animator.busy or self._scene.effects.passing or waiting

    @property
    def status(self) -> Status:
        if self._animator.busy and self._animator.caption and not self._refusal:
            return Status(self._animator.caption)
        return self._interjection() or self._status_at_rest

    def _interjection(self) -> Status | None:
        """A refusal, a question about a begun move, or a hint, which stands in place of the screen's status."""
        if self._refusal:
            return Status(_(self._refusal).format(count=self.view.bout_limit), alarm=True)
        if self._animator.busy:  # the line must not run ahead of the cards
            return None
        return self._input_status() or self._hint.status

    def _input_status(self) -> Status | None:
        return status.tell_input(self._selection, self.reporting, self._app.by_keyboard, self._tips)

    def input_tip(self, prompting: bool) -> str:
        """How to do what the viewer may want to do next, however often they have done it."""
        return next((text for _tip, text in status.tips_for(self._selection, self._app.by_keyboard, prompting)), "")

    def second_line(self, *, prompting: bool, watching: bool) -> str:
        """The queued throw-ins, or else a tip that the player has yet to learn. `watching`: the bout can be hurried."""
        if self.queued:
            return _("Next to go in: {cards}").format(cards=card_names(self.queued))
        by_keyboard = self._app.by_keyboard
        tips = status.tips_for(self._selection, by_keyboard, prompting)
        for tip, text in chain(tips, status.watching_tips(self.view, by_keyboard) if watching else ()):
            if self._tips.is_due(tip):
                self._tips.note_shown(tip)
                return text
        return ""

    def note_hurry(self) -> None:
        """Counts that the player has followed the tip about hurrying."""
        self._tips.note_followed(Tip.HURRY)

    def _play(self, move: Move) -> bool:
        followed = tips_followed_by(move, self._selection, self._app.by_keyboard)
        played = self._on_move(move)
        if played:
            self._tips.note_move(followed)
            if move.action is Action.DONE:
                self._speech.confirm_done()
        return played

    def follow(self, view: View, open_hands: Hands | None = None) -> None:
        """Plays out the events up to a later view of the same seat."""
        if view is not self.view:
            if self._refusal not in LIMITS or view.bouts != self.view.bouts:
                self._refusal = ""
            self._hint = Hint()
            self._gestures.let_go()  # a gesture ends with the position that it began in
            self._speech.show_ahead(None)
            self._selection.follow(view)
            self._animator.follow(view, open_hands)
            self.seconds_at_rest = 0.0

    def jump(self, view: View, open_hands: Hands | None = None, then: Move | None = None) -> None:
        """Shows any view of the game with nothing in between, and on top of it the cards of the move `then`."""
        if view.seat != self.view.seat:
            self._start_for_viewer(view, self.config, open_hands)
        self._animator.jump(view, open_hands)
        self._selection.queue = []
        self._gestures.interrupt()
        self.follow(view, open_hands)
        self._speech.show_ahead(then)
        if then:
            self._scene.tableau.apply(then)

    def cover(self, view: View, *, at_once: bool = False) -> None:
        """Follows a view with every hand face down. From this moment nothing shows of the viewer's cards.

        A curtain in the next config closes over them, unless it is to hang there `at_once`.
        """
        self._scene.tableau.open_seats = frozenset()
        self.follow(view)
        self._animator.follow(view, [None] * view.rules.players)
        self._animator.advance(0)  # the cards just played must leave the hand before it is turned into backs
        self._scene.cover_hand()
        self._selection.cancel()
        self._gestures.interrupt()
        self._refusal, self._status_at_rest, self._hint, self._just_covered = "", Status(""), Hint(), not at_once

    def deal(self) -> None:
        """Shows the deal of a game in which nobody has moved yet."""
        self._animator.deal()
        self._scene.arrange(self._app.canvas, self._app.settings)
        self._scene.sprites.advance(math.inf)

    def configure(self, config: TableConfig, *, focused: bool = True) -> None:
        """Takes a fresh config. `focused`: the keyboard is on the cards, not on a button."""
        self._scene.config = config = self._hang_curtain(config)
        self._focused = focused
        self._selection.legal_moves = config.legal_moves
        self._selection.suggested_move = self.suggested_move
        if config.status and not (self._refusal or self._animator.busy or self._input_status()):
            self._status_at_rest = config.status
        self._arrange()

    def _hang_curtain(self, config: TableConfig) -> TableConfig:
        """Hangs or removes the config's curtain. Returns the config without all that a curtain forbids."""
        if config.curtain is None:
            self._curtain = None
            return config
        curtain = self._curtain or HangingCurtain(self._app, self._scene, config.curtain, falling=self._just_covered)
        self._curtain, self._just_covered = curtain, False
        curtain.configure(config.curtain, self.ready, config.status.time_left if config.status else 0)
        turn_of = config.turn_of if curtain.called is None else curtain.called
        return replace(config, interactive=False, legal_moves=(), suggested_move=None, status=None, turn_of=turn_of)

    def ask_for_hint(self) -> None:
        """Has the coach find a move for the viewer, which is lit and explained until the position changes."""
        if self._hint.move:
            self._prepare_move(self._hint.move)
        elif not self._hint.thinking:
            self._selection.cancel()
            self._hint.begin(self._app, self.view)

    def give_hint(self, move: Move | None) -> None:
        """Lights this move until the position changes. None takes a hint away."""
        self._hint = Hint(move)
        if move:
            self._prepare_move(move)

    def _prepare_move(self, move: Move) -> None:
        """Replaces whatever the viewer had begun, so that Enter or Lead plays this move."""
        self._selection.cancel()
        if self._selection.builds_lead and move.action is Action.ATTACK:
            self._selection.selected = list(move.cards)
        self._gestures.point_at(move.cards)

    def refuse(self, reason: str) -> None:
        """Shows a refusal on the status line. `reason` is in English, and is translated when it is shown."""
        self._refusal, self._refused_until = reason, self._app.clock + REFUSAL_SECONDS
        self._app.sounds.play("refuse")

    def dismiss_refusal(self) -> None:
        self._refusal = ""

    def refuse_card(self, view: View, card: Card) -> None:
        """Says why the seat of this view, whose hand lies open, cannot play this card."""
        self._selection.refuse(candidates.likeliest_refusal(view, [card], False))

    def point_at(self, cards: Collection[Card]) -> None:
        """Puts the keyboard's cursor on the first of these cards, if there is one."""
        self._gestures.point_at(cards)

    def cancel(self) -> bool:
        """Clears the selected and the queued cards. Returns whether there was anything to clear."""
        return self._selection.cancel()

    def interrupt(self) -> None:
        """Lets go of a dragged card, and of a report that was begun."""
        self._gestures.interrupt()

    def skip_animation(self) -> None:
        """Goes straight to the view."""
        self._animator.skip()

    def say(self, remark: Remark | None, seconds: float = math.inf) -> None:
        """Shows a remark in a bubble."""
        self._scene.effects.voice(remark, seconds)

    def lead_button(self, rect: FRect) -> Button | None:
        """The button that leads pairs and one, if the viewer can, for a screen that places its own buttons."""
        return lead_button(self._selection, rect) if candidates.can_lead_several(self.view) else None

    def widgets(self) -> list[Widget]:
        """The table's buttons and parts, for the screen to add to its widgets."""
        playing = self.config.interactive and self.view.seat in self.view.live
        moves = list(move_buttons(self._scene, self._selection)) if playing else []
        if playing and self.view.rules.cheating:
            moves.append(report_button(self._scene, self._selection, self._gestures))
        widgets: list[Widget] = [*moves, *(tool_button(self._scene, tool) for tool in self.config.tools)]
        if self.config.goal:
            widgets.append(goal_panel(self._app.canvas, self.config.goal, self.view.rules.players - 1))
        widgets += self._phrases.widgets(
            self.config.phrases, self.layout.tool(ToolPlace.LEFT_1), self.layout.below_talon.right + 6
        )
        if self._curtain:
            widgets += self._curtain.widgets(self.view, self._animator.caption, self.animating)
        return widgets

    def target_at(self, point: Vector2) -> object:
        """The card or offer that a click here would hit, or else whom the curtain calls."""
        return ("curtain", self._curtain.called) if self._curtain else self._gestures.target_at(point)

    def hides_widgets_at(self, point: Vector2) -> bool:
        """Whether an offer above a card lies over this point."""
        return self._gestures.offer_at(point) is not None

    def take_pointer(self, action: PointerInput) -> None:
        """Handles any pointer action but a press on a widget."""
        pressed = isinstance(action, Press) and not action.secondary
        if isinstance(action, Press) and self._phrases.take_press():
            return
        if pressed and self._animator.dealing:
            self._skip_deal()
        elif pressed and self._curtain:
            self._curtain.take_press(self._app.pointer)
        elif self.config.interactive:
            self._gestures.take_pointer(action, self._app.pointer)

    def take_command(self, command: Command) -> bool:
        """Handles a command that no widget has taken. Returns whether it meant something on the table."""
        action = {Command.TAKE: Action.TAKE, Command.DONE: Action.DONE}.get(command)
        if self._phrases.take_command(command, self.config.phrases):
            return True
        if self._curtain and self._curtain.take_command(command):
            return True
        if action and self.config.interactive:  # its button is off, so this gives the reason
            self._selection.make(Move(self.view.seat, action))
        elif self._animator.dealing and command in (Command.CONFIRM, Command.SELECT):
            self._skip_deal()
        else:
            return self.config.interactive and self._gestures.take_command(command)
        return True

    def _skip_deal(self) -> None:
        self._animator.skip()
        self._gestures.interrupt()
        self._app.end_gesture()

    def update(
        self, elapsed: float, pause_scale: float = 1, flight_scale: float = 1, telling: Telling = Telling.ALL
    ) -> None:
        """Advances by one frame. The scales stretch the pauses in which something is to be seen, and the flights."""
        app, animator = self._app, self._animator
        app.listener.tables[app.screen], self._speech.telling = self._speech, telling
        motion = app.motion * flight_scale
        animator.motion, animator.pause_scale = motion, pause_scale
        if move := self._hint.think(app.budget):
            self._prepare_move(move)
        self._phrases.update()
        if self._curtain:
            self._curtain.update(elapsed)
        app.dirty |= animator.advance(elapsed)
        self.seconds_at_rest = 0.0 if animator.busy else self.seconds_at_rest + elapsed
        asked = self.config.prompting and self.seconds_at_rest >= QUEUE_SECONDS
        if self._selection.queue and (asked or (self.view.rules.early_throw_in and self._selection.ready)):
            self._selection.throw_from_queue()
            app.dirty = True
        if self._refusal and app.clock > self._refused_until:
            self._refusal, app.dirty = "", True
        self._gestures.update(elapsed)
        self._arrange()
        app.dirty |= self._scene.advance(elapsed, motion, app.idle_clock)

    def _arrange(self) -> None:
        app = self._app
        self._selection.ready, self._selection.suggested_move = self.ready, self.suggested_move
        self._gestures.preview_order()
        self._arrangement.apply(self._scene.tableau, app.settings)
        if self.config.interactive:
            self._scene.arrange(app.canvas, app.settings)  # the gestures go by the layout
            self._gestures.track(app.by_keyboard, self._focused, app.canvas.rect, by_ear=app.listener.present)
        self._scene.highlights = compose_highlights(
            self._scene, self._selection, self._gestures, self._animator.accused, app.by_keyboard
        )
        self._scene.arrange(app.canvas, app.settings)

    def loading_steps(self, canvas: Canvas) -> Iterator[None]:
        return self._scene.loading_steps(canvas)

    def render(self, canvas: Canvas) -> None:
        words = panels.status_extent(canvas, self.layout.status, self.status) if self.config.status else None
        self._scene.render(canvas, words)

    def draw(self, canvas: Canvas, draw_widgets: Callable[[Canvas], None], keep_clear: Sequence[FRect]) -> None:
        """Draws the whole table, with the screen's widgets under the cards or else on the curtain."""
        self.draw_ground(canvas)
        if self._curtain:
            self.draw_cards(canvas, [self._curtain.rect, *keep_clear])
            self._curtain.draw(canvas)
            draw_widgets(canvas)
        else:
            draw_widgets(canvas)
            self.draw_cards(canvas, keep_clear)

    def draw_ground(self, canvas: Canvas) -> None:
        """Draws what lies under the screen's widgets."""
        if canvas.words_only:  # the table speaks for itself
            return
        config, layout = self.config, self.layout
        self._scene.draw_ground(canvas)
        if config.status and not self._scene.highlights.offers:  # which lie where the line does
            panels.draw_status(canvas, status_rect(canvas, self._scene, self.status), self.status)
        if config.last_bout and (bout := self._scene.tableau.last_bout):
            panels.draw_last_bout(canvas, layout.last_bout, bout, self._scene.tableau.reader, config.nameplates)
        for tool in config.tools:
            if tool.place in (ToolPlace.CORNER_1, ToolPlace.CORNER_2):
                panels.draw_wall_panel(canvas, layout.tool(tool.place))
        if config.signboard:
            panels.draw_signboard(canvas, layout.signboard, *config.signboard)

    def draw_cards(self, canvas: Canvas, keep_clear: Sequence[FRect] = ()) -> None:
        """Draws the cards and all else that lies over the widgets. No bubble covers what is to `keep_clear`."""
        if canvas.words_only:
            return
        self._scene.draw_cards(canvas)
        effects = self._scene.effects
        if (effects.bubbles or effects.remark) and self._app.settings.talk != "none":
            panel = [self.layout.instruction] if self.config.instruction else []
            self._scene.draw_bubbles(canvas, [*keep_clear, *panel])
        if self.config.instruction:  # last, so that not even a dragged card covers it
            panels.draw_instruction(canvas, self.layout.instruction, self.config.instruction)
