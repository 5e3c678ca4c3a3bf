"""Controls that run an action."""

from collections.abc import Callable

from pygame import FRect, Vector2

from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import Command, with_key
from durak.ui.toolkit.widgets.base import Widget
from durak.ui.toolkit.widgets.signs import draw_icon_badge, draw_key_badge


class Button(Widget):
    def __init__(
        self,
        name: str,
        rect: FRect,
        text: str,
        action: Callable[[], object],
        *,
        primary: bool = False,
        enabled: bool = True,
        icon: str = "",
        command: Command | None = None,
        tip: str = "",
    ) -> None:
        super().__init__(name, rect)
        self.text, self._action, self.primary, self._icon = text, action, primary, icon
        self.enabled, self.command, self.tip = enabled, command, tip

    def activate(self) -> None:
        self._action()

    def _draw_ground(self, canvas: Canvas, hovered: bool) -> theme.Colour:
        """Draws the button without its words, and returns the colour to write them in."""
        if not self.enabled:
            canvas.box(self.rect, theme.PLATE, self.radius, theme.HAIRLINE)
            return theme.FADED
        face = FRect(self.rect.x, self.rect.y, self.rect.w, self.rect.h - 2)  # the rest is its thickness
        canvas.box(self.rect.move(0, 1), theme.DARK_GOLD if self.primary else theme.DARK_WOOD, self.radius)
        if self.primary:
            canvas.box(face, theme.BRIGHT_GOLD if hovered else theme.GOLD, self.radius, theme.BRIGHT_GOLD)
            return theme.INK
        canvas.box(
            face, theme.LIT_WOOD if hovered else theme.WOOD, self.radius, theme.GOLD if hovered else theme.DARK_GOLD
        )
        return theme.LETTERING

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        colour = self._draw_ground(canvas, pointer is not None)
        inside = self.rect.inflate(-16, -2)
        kind = theme.STRONG if self.rect.h >= 38 else theme.LABEL
        if self._icon:
            width = min(inside.w, canvas.text_width(self.text, kind) + 26)
            inside = FRect(inside.centerx - width / 2 + 26, inside.y, width - 26, inside.h)
            canvas.icon(self._icon, (inside.x - 16, inside.centery), 18, colour)
        canvas.text(self.text, inside, kind, colour, "centre")
        if self.command and self.enabled and (canvas.shows_keys or pointer is not None):
            draw_key_badge(canvas, self.rect, self.command)


class IconButton(Button):
    """A button that shows only an icon. Its text appears as its tip."""

    def __init__(
        self,
        name: str,
        rect: FRect,
        text: str,
        action: Callable[[], object],
        *,
        icon: str,
        command: Command | None = None,
        enabled: bool = True,
    ) -> None:
        tip = with_key(text, command)
        super().__init__(name, rect, text, action, enabled=enabled, icon=icon, command=command, tip=tip)

    @property
    def focusable(self) -> bool:
        return self.active  # its tip is only its name

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        canvas.icon(self._icon, self.rect.center, self.rect.h * 0.52, self._draw_ground(canvas, pointer is not None))
        if self.command and self.enabled:
            draw_icon_badge(canvas, self.rect, self.command)


class Tile(Widget):
    """A button whose face the screen paints. A chosen one has a gold frame and a tick."""

    def __init__(
        self,
        name: str,
        rect: FRect,
        paint: Callable[[Canvas, FRect], None],
        action: Callable[[], object],
        *,
        chosen: bool = False,
        tip: str = "",
    ) -> None:
        super().__init__(name, rect)
        self._paint, self._action, self._chosen, self.tip = paint, action, chosen, tip

    def activate(self) -> None:
        self._action()

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        fill = theme.CONTROL if pointer is None else theme.HOVER
        canvas.box(self.rect, fill, self.radius, theme.DARK_GOLD if self._chosen else None, 2)
        self._paint(canvas, self.rect)
        if self._chosen:
            canvas.tick((self.rect.right - 5, self.rect.top + 5), 18)
