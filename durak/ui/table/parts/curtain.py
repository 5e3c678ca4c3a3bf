"""The curtain between friends: whom it calls, which presses lift it, and what can be done while it hangs."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from durak.engine import Action, Card, View
from durak.text import _, pgettext
from durak.text.prompts import tell_next
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import REACTION_SECONDS, Command
from durak.ui.table.config import Curtain
from durak.ui.table.parts import _drapes
from durak.ui.table.scene import Scene
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, Widget

CLOSING_SECONDS = 0.2
GLOW_SECONDS = 0.9
HANDOVER_SECONDS = 1.5  # a click on the button that comes sooner was meant for whatever stood there before


class HangingCurtain:
    """The curtain while it hangs. Only its own key and button lift it, and no card lies under that button.

    So no press that the last person means for their cards shows the next person's, however late it comes.
    """

    def __init__(self, app: Host, scene: Scene, curtain: Curtain, *, falling: bool) -> None:
        """With `falling` it closes over a hand that was just in use; otherwise it is closed already."""
        self._app, self._scene, self._curtain = app, scene, curtain
        self.called: int | None = None  # set once the cards have caught up with the game
        self.closed = 0.0 if falling and app.motion else 1.0  # a share
        self._called_at = 0.0
        self._fell_at = app.clock if falling else -math.inf
        self._glow = 0.0  # round the button, from 1 down to 0
        self._ready = False
        self._time_left = 0.0

    @property
    def moving(self) -> bool:
        return self.closed < 1 or self._glow > 0

    @property
    def rect(self) -> FRect:
        layout = self._scene.layout
        return _drapes.place(layout.status, layout.seats[self._scene.tableau.seat].row)

    def configure(self, curtain: Curtain, ready: bool, time_left: float) -> None:
        """Takes the screen's latest data. `ready`: the cards lie as in the view. `time_left` lights the rod."""
        self._curtain, self._ready, self._time_left = curtain, ready, time_left
        called = curtain.called if ready else None
        if called != self.called:
            self.called, self._called_at = called, self._app.clock

    def update(self, elapsed: float) -> None:
        self.closed = min(1.0, self.closed + elapsed / (CLOSING_SECONDS * (self._app.motion or 1)))
        self._glow = max(0.0, self._glow - elapsed / GLOW_SECONDS)

    def take_press(self, point: Vector2) -> None:
        """A press on a card of the bout begins to report it. One on the cloth points out the button that lifts it."""
        if self.rect.collidepoint(point):
            self._point_out_button()
        elif self._ready and (card := self._card_at(point)) in self._curtain.reportable() and card:
            self._curtain.report(card)

    def take_command(self, command: Command) -> bool:
        """Enter and Space, which play cards, only point out the button. Returns whether the command was one of them."""
        if self.called is None or command not in (Command.SELECT, Command.CONFIRM):
            return False
        self._point_out_button()
        return True

    def _point_out_button(self) -> None:
        if self.called is not None:
            self._glow = 1.0

    def _card_at(self, point: Vector2) -> Card | None:
        tableau, spots = self._scene.tableau, self._scene.layout.spots
        lying = (*tableau.covers.values(), *tableau.attacks)
        return next((card for card in lying if spots[card].contains(point)), None)

    def _has_been_read(self) -> bool:
        """Whether the call has been shown for long enough that a press can be an answer to it."""
        return self._app.clock >= self._called_at + REACTION_SECONDS

    def _lift(self) -> None:
        handed_over = self._app.by_keyboard or self._app.clock >= self._fell_at + HANDOVER_SECONDS
        if self.called is not None and handed_over and self._has_been_read():
            self._curtain.lift(self.called)

    def _toggle_done(self, seat: int) -> None:
        if self._has_been_read():
            self._curtain.toggle_done(seat)

    def widgets(self, view: View, caption: str, animating: bool) -> Iterator[Widget]:
        """The curtain's words and buttons. `caption` tells the event that the table is showing, if any."""
        if self.closed == 1:
            for widget in _drapes.widgets(self._app.canvas, self.rect, self._content(view, caption, animating)):
                if self.called is None and not widget.name:
                    widget.spoken = ""  # the table tells each event as it comes
                yield widget
            yield from self._move_buttons(view)

    def _content(self, view: View, caption: str, animating: bool) -> _drapes.Content:
        curtain, plates = self._curtain, self._scene.config.nameplates
        marks = [
            _drapes.DoneMark(plates[seat], curtain.commands[seat], said, partial(self._toggle_done, seat))
            for seat, said in curtain.done.items()
            if not caption
        ]
        if self.called is None:
            recaps = () if animating else curtain.recaps(view.seat)
            return _drapes.Content(caption or _("The cards are hidden"), recaps, marks)
        headline = tell_next(view, [plate.name for plate in plates])
        return _drapes.Content(headline, curtain.recaps(self.called), marks, plates[self.called], self._lift)

    def _move_buttons(self, view: View) -> Iterator[Button]:
        """Returns the buttons Done and Call cheat, which need no look at the cards, in their usual places."""
        layout, curtain = self._scene.layout, self._curtain
        if self.called is not None and view.table and not view.awaits_defence:
            text = pgettext("button, after a take", "Done") if view.taking else pgettext("button", "Done")
            tip = _("For the rest of this round, without a look at the cards")
            done = partial(self._toggle_done, self.called)
            yield Button("done", layout.button(Action.DONE), text, done, command=Command.DONE, tip=tip)
        if self._ready and (cards := curtain.reportable()):
            text, report = pgettext("button", "Call cheat"), partial(curtain.report, cards[-1])
            yield Button("report", layout.button(Action.REPORT), text, report, command=Command.CALL_CHEAT)

    def draw(self, canvas: Canvas) -> None:
        _drapes.draw_drapes(canvas, self.rect, self.closed, self._time_left)
        if self._glow and self.called is not None:
            _drapes.draw_glow(canvas, self.rect, self._glow)
