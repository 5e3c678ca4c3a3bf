"""Every control of every screen that a tour shows can be reached with a gamepad and with a finger."""

import re
from importlib import import_module
from pathlib import Path

import pygame
from pygame import Vector2

from durak.ui.input import SIDEWAYS, UP_DOWN, in_use
from durak.ui.screens.play import PlayScreen
from durak.ui.screens.review.review import ReviewScreen
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.tips import tip_rect
from durak.ui.toolkit.widgets import Button, Choice, Widget
from tests.ui import tour

SMALLEST_TARGET = 36  # units each way, which are 48 pixels at 1280x800
SMALLEST_TIP = 24  # the same for what only shows a tip, where a miss costs nothing
_DOES_NOTHING = (Widget.activate, Widget.click, Widget.drag)
# They answer only to a pointer, and the review's buttons and the D-pad go to the same moves.
POINTER_ONLY = {"Timeline", "MoveList"}
TOURS = [
    tour,
    *(import_module(f"tests.ui.{path.stem}") for path in sorted(Path(tour.__file__).parent.glob("*_tour.py"))),
]


class Reacher:
    """Tries each kind of screen once. It sends real events, but runs no frames, so that nothing else happens."""

    def __init__(self, game):
        self.game, self.app = game, game.app
        self.faults, self.tried, self._seen = set(), 0, set()

    def visit(self, sight):
        screen = self.app.screen
        screen.prepare()
        kinds = {(type(screen), re.sub(r"[:\d].*", "", widget.name)) for widget in screen.widgets if widget.active}
        if kinds <= self._seen:
            return
        self._seen |= kinds
        state, device = dict(vars(screen)), in_use.device
        names = [widget.name for widget in screen.widgets if widget.active]
        self.tried += len(names)
        self._with_gamepad(screen, [widget.name for widget in screen.stops()])
        if not (isinstance(screen, PlayScreen | ReviewScreen) or screen.wants_key):  # there the arrows move cards
            self._with_arrows(screen)
        for name in names:
            self._with_finger(screen, name)
        assert self.app.screen is screen, sight
        self.app.input.use(device)
        vars(screen).update(state)  # the tour goes on from where it was
        screen.refresh()
        screen.prepare()

    def _fault(self, screen, name, what):
        self.faults.add(f"{type(screen).__name__}: {re.sub(':.*', '', name)} {what}")

    def _send(self):
        self.app.clock += 1
        self.app.dispatcher.take_events(pygame.event.get())
        self.app.screen.prepare()

    def _with_gamepad(self, screen, names):
        left = set(names)
        for _ in names * 2:
            if left and not screen.wants_key:  # where it does, the button for going back is its one control
                self.game.post_button("RB")
                self._send()
                left.discard(screen.focus)
        for name in () if screen.wants_key else left:
            self._fault(screen, name, "never gets the focus")
        for widget in filter(None, map(screen.control, names)):
            kind = type(widget)
            for_pointer = kind.click is not Widget.click or kind.drag is not Widget.drag
            for_buttons = kind.activate is not Widget.activate or kind.take_command is not Widget.take_command
            if for_pointer and not for_buttons and kind.__name__ not in POINTER_ONLY:
                self._fault(screen, widget.name, "answers only to a pointer")

    def _with_arrows(self, screen):
        """Follows every arrow that changes no value, and checks that each control can be reached from each other."""
        ways = {}
        for widget in screen.stops():
            kept = SIDEWAYS if widget.arrows is SIDEWAYS else ()  # the others let the focus go at their ends
            ways[widget.name] = {_after(screen, widget, arrow) for arrow in SIDEWAYS | UP_DOWN if arrow not in kept}
        for start in ways:
            reached, fresh = set(), {start}
            while fresh:
                reached |= fresh
                fresh = set().union(*(ways.get(name, ()) for name in fresh)) - reached
            for name in ways.keys() - reached - {"scrollbar"}:
                self._fault(screen, name, "is not reached by the arrows")
        screen.prepare()

    def _with_finger(self, screen, name):
        widget = self._drag_into_sight(screen, name)
        if widget is None:  # a list that the gamepad has closed, or a control that it has switched off
            return
        seen = widget.rect.clip(widget.clip) if widget.clip else widget.rect
        points = (Vector2(seen.center), Vector2(seen.midright) - (20, 0))  # other controls may lie on its middle
        middle = next((point for point in points if screen.control_at(point) is widget), Vector2(seen.center))
        if not self._fits_a_finger(screen, widget, middle):
            self._fault(screen, name, f"is too small: {widget.rect.w:.0f} by {widget.rect.h:.0f}")
        parts = widget.segments().values() if isinstance(widget, Choice) else ()
        if any(part.w < SMALLEST_TARGET for part in parts):
            self._fault(screen, name, "has values that are too narrow")
        if widget.tip and tip_rect(self.app.canvas, widget).colliderect(
            widget.tip_about or seen.union(widget.reveal.clip(widget.clip or widget.reveal))
        ):
            self._fault(screen, name, "is hidden by its tip")
        if type(widget).drag is Widget.drag:  # a slider would move
            self.game.finger(pygame.MOUSEBUTTONDOWN, middle)
            self._send()
            if screen._pressed != name:
                self._fault(screen, name, "is not pressed by a finger")
            self.game.post(pygame.WINDOWFOCUSLOST)  # which ends the press without a click
            self.game.post(pygame.WINDOWFOCUSGAINED)
            self._send()

    def _fits_a_finger(self, screen, widget, middle):
        """Whether a finger finds it along a whole line of the smallest length through its middle, across and down."""

        def is_found(point):
            return not self.app.canvas.rect.collidepoint(point) or screen.control_at(screen.aim(point)) is widget

        kind = type(widget)
        size = SMALLEST_TIP if (kind.activate, kind.click, kind.drag) == _DOES_NOTHING else SMALLEST_TARGET

        def spans(way):
            ends = ((start + 0.6, start + size - 0.6) for start in range(-size + 6, -5))
            return any(all(is_found(middle + way * end) for end in pair) for pair in sorted(ends, key=_off_centre))

        return screen.control_at(middle) is widget and spans(Vector2(1, 0)) and spans(Vector2(0, 1))

    def _drag_into_sight(self, screen, name):
        for _ in range(40):
            widget = screen.control(name)
            if not (widget and widget.clip and isinstance(screen, Page)):
                return widget
            view = screen.viewport
            if view.top <= widget.rect.top and widget.rect.bottom <= view.bottom:
                return widget
            way = max(-0.4 * view.h, min(0.4 * view.h, view.centery - widget.rect.centery))
            if abs(way) < 20:  # it is taller than the page
                return widget
            start = Vector2(view.x + 8, view.centery)
            for kind, point in ((pygame.MOUSEBUTTONDOWN, start), (pygame.MOUSEMOTION, start + Vector2(0, way))):
                self.game.finger(kind, point)
            self._send()
            self.game.finger(pygame.MOUSEBUTTONUP, point)
            self._send()
        self._fault(screen, name, "cannot be dragged into sight")
        return None


def _after(screen, widget, arrow):
    """The name of the control to which an arrow leads. A page is not scrolled, which would move its controls."""
    if isinstance(screen, Page):
        return (screen.neighbour(widget, arrow) or widget).name
    screen.focus = widget.name
    screen.take_command(arrow)
    return screen.focus


def _off_centre(ends):
    return abs(sum(ends))


def test_a_gamepad_and_a_finger_reach_every_control(window):
    game = window(animation="none")
    reacher = Reacher(game)
    for leg in (leg for each in TOURS for leg in each.LEGS):
        game.app.go()
        for sight in leg(game):
            reacher.visit(sight)
    assert not reacher.faults, "\n".join(sorted(reacher.faults))
    assert reacher.tried > 500


def test_controls_that_crowd_each_other_are_found_out(game):
    class Crowded(Dialog):
        def fill(self):
            for number in range(3):
                self.put(Button(f"row:{number}", self.space(24), "Row", print))

    reacher = Reacher(game)
    game.app.push(Crowded(game.app, "Title", ""))
    reacher.visit("crowded")
    assert reacher.faults == {"Crowded: row is too small: 556 by 24"}
