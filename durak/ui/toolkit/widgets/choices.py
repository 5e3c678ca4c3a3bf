"""Controls that hold one value out of several."""

from collections.abc import Callable, Collection, Mapping
from typing import Generic, TypeVar

from pygame import FRect, Vector2
from pygame.typing import Point

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.input import SIDEWAYS, TURNS, UP_DOWN, Command
from durak.ui.toolkit.widgets.base import Widget
from durak.ui.toolkit.widgets.signs import draw_command_sign

Value = TypeVar("Value")


_WIDE_LETTER = 12  # a label's average letter, at the largest size of text


class OneOf(Widget, Generic[Value]):
    """A control whose value is one of the keys of `labels`."""

    arrows: Collection[Command] = SIDEWAYS

    def __init__(
        self,
        name: str,
        rect: FRect,
        labels: Mapping[Value, str],
        value: Value,
        change: Callable[[Value], object],
        barred: Collection[Value] = (),
    ) -> None:
        super().__init__(name, rect)
        self.labels, self.value, self._change, self.barred = labels, value, change, barred
        self._open = [each for each in labels if each not in barred or each == value]

    @property
    def focusable(self) -> bool:
        return True  # even a locked one, so that the reason beside it is scrolled into sight and spoken

    def choose(self, value: Value) -> None:
        if value != self.value and value not in self.barred:
            self._change(value)

    def _beside(self, step: int) -> Value:
        return self._open[max(0, min(len(self._open) - 1, self._open.index(self.value) + step))]

    def turn(self, step: int) -> None:
        """Chooses the next or the previous value, round the end."""
        self.choose(self._open[(self._open.index(self.value) + step) % len(self._open)])

    def activate(self) -> None:
        self.turn(1)

    def take_command(self, command: Command) -> bool:
        if command in self.arrows:
            self.choose(self._beside((SIDEWAYS | UP_DOWN)[command]))
            return True
        return super().take_command(command)


class Choice(OneOf[Value]):
    """A control that shows all its values side by side."""

    def segments(self) -> dict[Value, FRect]:
        weights = [len(label) + 6 for label in self.labels.values()]
        inside = self.rect.inflate(-4, -4)
        if max(map(len, self.labels.values())) * _WIDE_LETTER * len(weights) <= inside.w:
            weights = [1] * len(weights)
        edges = [inside.x + inside.w * sum(weights[:end]) / sum(weights) for end in range(len(weights) + 1)]
        return {
            value: FRect(edges[index], inside.y, edges[index + 1] - edges[index], inside.h)
            for index, value in enumerate(self.labels)
        }

    def click(self, point: Vector2) -> None:
        for value, rect in self.segments().items():
            if rect.left <= point.x < rect.right:
                self.choose(value)

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        canvas.box(self.rect, theme.CONTROL, self.radius)
        for value, rect in self.segments().items():
            colour: theme.Colour = theme.CREAM
            if value == self.value:
                canvas.box(rect, theme.WINE, 8, theme.GOLD)
                colour = theme.LETTERING
            elif value in self.barred:
                canvas.icon("lock", (rect.right - rect.h / 5, rect.top + rect.h / 4), rect.h / 3, theme.FADED)
                colour = theme.FADED
            elif pointer and rect.collidepoint(pointer):
                canvas.box(rect, theme.CONTROL, 8)
            canvas.text(self.labels[value], rect.inflate(-4, 0), theme.LABEL, colour, "centre")


class Tabs(Choice[Value]):
    """The sections of a screen. It shows which of a gamepad's buttons turn them."""

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        super().draw(canvas, pointer, focused)
        self.draw_signs(canvas, (self.rect.left + 4, self.rect.centery), (self.rect.right - 4, self.rect.centery))

    def draw_signs(self, canvas: Canvas, previous: Point, following: Point) -> None:
        for command, centre in zip(TURNS, (previous, following), strict=True):
            draw_command_sign(canvas, command, centre)


class Stars(OneOf[Value]):
    """A row of stars, lit as far as the value, over its name."""

    def segments(self) -> dict[Value, FRect]:
        row = around(self.rect.center, min(23 * len(self.labels), self.rect.w), self.rect.h)
        return dict(zip(self.labels, columns(row, len(self.labels), 0), strict=True))

    def _at(self, point: Vector2) -> Value:
        return min(self.segments().items(), key=lambda item: abs(item[1].centerx - point.x))[0]

    def click(self, point: Vector2) -> None:
        self.choose(self._at(point))

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        shown = self._at(pointer) if pointer else self.value
        for index, rect in enumerate(self.segments().values()):
            colour = theme.BRIGHT_GOLD if index <= self._open.index(shown) else theme.DARK_WOOD
            canvas.icon("star", (rect.centerx, rect.y + 9), min(19, rect.w), colour)
        name = FRect(self.rect.x, self.rect.y + 19, self.rect.w, self.rect.h - 19)
        canvas.text(self.labels[shown], name, theme.LABEL, theme.BRIGHT_GOLD, "centre")


class Stepper(OneOf[Value]):
    """A control that shows one value at a time, between two arrows."""

    def click(self, point: Vector2) -> None:
        self.choose(self._beside(1 if point.x > self.rect.centerx else -1))

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        canvas.box(self.rect, theme.CONTROL, self.radius)
        for step, name in ((-1, "left"), (1, "right")):
            centre = (self.rect.centerx + step * (self.rect.w / 2 - 18), self.rect.centery)
            possible = self._beside(step) != self.value
            if possible and pointer and (pointer.x - self.rect.centerx) * step > 0:
                canvas.box(around(centre, 30, self.rect.h - 6), theme.CONTROL, 8)
            canvas.icon(name, centre, 14, theme.GOLD if possible else (*theme.DARK_GOLD, 90))
        canvas.text(self.labels[self.value], self.rect.inflate(-66, 0), theme.LABEL, theme.CREAM, "centre")


class Slider(OneOf[Value]):
    def _track(self) -> FRect:
        return FRect(self.rect.x + 14, self.rect.centery - 3, self.rect.w - 94, 6)

    def drag(self, point: Vector2) -> None:
        track = self._track()
        share = max(0.0, min(1.0, (point.x - track.x) / track.w))
        self.choose(self._open[round(share * (len(self._open) - 1))])

    def click(self, point: Vector2) -> None:
        self.drag(point)

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        track = self._track()
        filled = track.w * self._open.index(self.value) / (len(self._open) - 1)
        canvas.box(track, theme.HOVER, 3)
        canvas.box(FRect(track.x, track.y, filled, track.h), theme.WINE, 3)
        canvas.disc((track.x + filled, track.centery), 22 if pointer else 20, theme.GOLD, theme.DARK_GOLD)
        figure = FRect(track.right + 10, self.rect.y, 66, self.rect.h)
        canvas.text(self.labels[self.value], figure, theme.LABEL, theme.CREAM, "right")


class Toggle(OneOf[bool]):
    radius = 15
    arrows = ()

    def __init__(self, name: str, rect: FRect, value: bool, change: Callable[[bool], object]) -> None:
        height = min(30, 0.88 * rect.h)
        place = FRect(rect.right - 1.85 * height, rect.centery - height / 2, 1.85 * height, height)
        super().__init__(name, place, {False: "", True: ""}, value, change)

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        on, size = self.value, 0.76 * self.rect.h
        knob = (self.rect.centerx + (self.rect.w - self.rect.h) / (2 if self.value else -2), self.rect.centery)
        ground = theme.BAIZE if on else theme.HOVER if pointer else theme.CONTROL
        canvas.box(self.rect, ground, self.radius, theme.GOLD_LINE if self.enabled else theme.HAIRLINE)
        if on or self.enabled:
            canvas.disc(knob, size, theme.BRIGHT_GOLD if on else theme.LETTERING, theme.DARK_GOLD)
        if on or not self.enabled:
            canvas.icon("check" if self.enabled else "lock", knob, 0.6 * size, theme.INK if on else theme.MUTED)
