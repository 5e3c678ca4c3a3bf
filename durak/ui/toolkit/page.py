"""A screen that is a framed sheet of paper: a title, a body that scrolls, and buttons below."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

from pygame import FRect, Vector2

from durak.text import pgettext
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.gfx.theme import Colour, TextStyle
from durak.ui.input import UP_DOWN, Command, Input, Scroll
from durak.ui.toolkit import focus, woodwork
from durak.ui.toolkit.room import RoomScreen, back_button
from durak.ui.toolkit.screen import AnyWidget, Host
from durak.ui.toolkit.swipe import Scroller
from durak.ui.toolkit.widgets import Button, Heading, Label, Picture, Tabs, Widget

MARGIN = 32
FRAME = 10
HEAD = 60  # above the panel, for Back and the title
FOOT = 64
Tab = TypeVar("Tab")
WHEEL_STEP = 56
LONGEST_JUMP = 100  # to a control that is out of sight. Towards a further one, an arrow scrolls


class _Scrollbar(Widget):
    def __init__(self, page: "Page") -> None:
        super().__init__("scrollbar", FRect(page.panel.right - 27, page.viewport.y + 4, 24, page.viewport.h - 8))
        self._page, self.on_paper, self.spoken = page, True, pgettext("spoken", "Scroll bar")
        self._thumb = max(36, self.rect.h * page.viewport.h / (page.viewport.h + page.most_scroll))

    def drag(self, point: Vector2) -> None:
        share = (point.y - self.rect.y - self._thumb / 2) / max(1, self.rect.h - self._thumb)
        self._page.scroll_to(share * self._page.most_scroll)

    def take_command(self, command: Command) -> bool:
        before = self._page.scroll
        self._page.scroll_to(before + WHEEL_STEP * UP_DOWN.get(command, 0))
        return self._page.scroll != before

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        track = FRect(self.rect.x + 4, self.rect.y, 6, self.rect.h)
        top = track.y + (track.h - self._thumb) * self._page.scroll / self._page.most_scroll
        canvas.box(track, theme.CONTROL, 3)
        canvas.box(FRect(track.x, top, track.w, self._thumb), theme.WINE if pointer else theme.GOLD_LINE, 3)


class Page(RoomScreen):
    """A subclass gives `title`, fills the body from the top down in `fill`, and names its `buttons`."""

    size = (880.0, 576.0)
    shrinks = False  # whether the panel is only as tall as its body
    side = 0.0  # the width of the bare wood to the left of the paper, which is `beside`
    has_back = True  # false where the buttons are the only answers

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.scroll = self.most_scroll = 0.0
        self.panel, self.viewport, self.footer = FRect(), FRect(), FRect()
        self.plaque, self._paper, self._column = FRect(), FRect(), FRect()
        self._y = 0.0

    @property
    def notice_y(self) -> float:
        """Puts a notice at the foot of the paper, where it covers neither the title nor the buttons."""
        return self._paper.bottom - 40 if self.plaque.top < HEAD else 0

    @property
    def beside(self) -> FRect:
        return FRect(self._paper.x - self.side + 2, self._paper.y + 8, self.side - 2, self._paper.h - 16)

    def title(self) -> str:
        raise NotImplementedError

    def fill(self) -> None:
        raise NotImplementedError

    def buttons(self) -> None:
        """Adds the footer's buttons, if it has any."""

    def build(self) -> None:
        self.footer = self.canvas.rect.copy()
        self.buttons()  # a trial, to see whether they need a footer
        foot = FOOT if self.widgets else FRAME
        height = min(self.size[1] + 100, self.canvas.rect.h - HEAD - 10)
        content = self._lay_out(height, foot)
        if self.shrinks and content < self.viewport.h:
            self._lay_out(height - self.viewport.h + content, foot)
        elif self.scroll > self.most_scroll:
            self.scroll = self.most_scroll
            self._lay_out(height, foot)
        if self.most_scroll:
            self.add(_Scrollbar(self))
        self.buttons()
        if self.has_back:
            self.add(back_button(self))
        if not self.focused:
            controls = (widget for widget in self.widgets if widget.active and not isinstance(widget, _Scrollbar))
            self.focus = next((widget.name for widget in controls), "")

    def _lay_out(self, height: float, foot: float) -> float:
        canvas, self.widgets = self.canvas, []
        middle = (canvas.rect.centerx, canvas.rect.centery + (HEAD - 10) / 2)
        self.panel = panel = around(middle, min(self.size[0], canvas.rect.w - 28), height)
        left = panel.x + FRAME + self.side
        self._paper = FRect(left, panel.y + FRAME, panel.right - FRAME - left, panel.h - FRAME - foot)
        self.viewport = FRect(self._paper.x, self._paper.y + 10, self._paper.w, self._paper.h - 14)
        self._column = self._paper.inflate(2 * (FRAME - MARGIN), 0)
        self.footer = FRect(panel.x + 20, panel.bottom - 55, panel.w - 40, 42)
        width = min(canvas.text_width(self.title(), theme.TITLE) + 90, panel.w - 30, canvas.rect.w - 340)
        self.plaque = around((panel.centerx, panel.y - 12), width, 52)
        self.add(Label(self.plaque.inflate(-64, -14), self.title(), theme.TITLE, theme.BRIGHT_GOLD, "centre"))
        self._y = self.viewport.y + 8 - self.scroll
        with canvas.on_paper():
            self.fill()
        content = self._y + self.scroll - self.viewport.y + 12
        self.most_scroll = content - self.viewport.h if content > self.viewport.h + 1 else 0
        return content

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        woodwork.board(canvas, self.panel)
        woodwork.sheet(canvas, self._paper)
        woodwork.plaque(canvas, self.plaque)

    def draw_scenery(self, canvas: Canvas) -> None:
        super().paint(canvas)

    def space(self, height: float, gap: float = 0) -> FRect:
        """Reserves the next strip of the body, and returns it."""
        rect = FRect(self._column.x, self._y, self._column.w, height)
        self._y += height + gap
        return rect

    def put(self, widget: AnyWidget) -> AnyWidget:
        """Adds a widget to the body."""
        widget.clip, widget.on_paper = self.viewport, True
        return self.add(widget)

    def tabs(self, name: str, labels: Mapping[Tab, str], value: Tab, change: Callable[[Tab], object]) -> None:
        """Adds tabs that stay above the body while it scrolls. Call it first in `fill`."""
        rect = FRect(self._column.x, self.viewport.y + 6, self._column.w, 40)
        self.add(Tabs(name, rect, labels, value, change).saying(pgettext("spoken", "Section"))).on_paper = True
        self.viewport.y += 52
        self.viewport.h -= 52
        self._y += 52

    def side_by_side(self, cells: Sequence[FRect]) -> Iterator[FRect]:
        """Narrows the body to each of these columns in turn. Afterwards it goes on below the longest."""
        whole, top, bottom = self._column, self._y, self._y
        for self._column in cells:
            self._y = top
            yield self._column
            bottom = max(bottom, self._y)
        self._column, self._y = whole, bottom

    def heading(self, text: str) -> None:
        self.space(4)
        rect = self.space(self.canvas.line_height(theme.HEADING) + 4, 6)
        self.put(Heading(rect, text, theme.HEADING, theme.GOLD))
        start = rect.x + self.canvas.text_width(text, theme.HEADING) + 14
        if start < rect.right:
            self.put(Picture(rect, lambda canvas, rect: canvas.rule(start, rect.right, rect.centery + 2)))

    def paragraph(self, text: str, kind: TextStyle = theme.BODY, colour: Colour = theme.CREAM, gap: float = 10) -> None:
        height = self.canvas.text_height(text, self.space(0).w, kind)
        self.put(Label(self.space(height, gap), text, kind, colour))

    def nothing_yet(self, emblem: str, text: str, note: str = "") -> None:
        """Adds a picture and a sentence in place of an empty list."""
        self.put(Picture(self.space(150, 4), lambda canvas, rect: canvas.emblem(emblem, rect.center, 124)))
        for words, kind, colour in ((text, theme.STRONG, theme.CREAM), (note, theme.SMALL, theme.MUTED)):
            if words:
                height = self.canvas.text_height(words, self.space(0).w, kind)
                self.put(Label(self.space(height, 8), words, kind, colour, "centre"))

    def row(
        self, title: str, make: Callable[[FRect], Widget], note: str = "", warning: str = "", width: float = 360
    ) -> Widget:
        """Adds a control with a title and a note. `warning` says why it, or a part of it, is switched off."""
        parts = [
            (title, theme.STRONG, theme.CREAM),
            (note, theme.SMALL, theme.MUTED),
            (warning, theme.SMALL, theme.AMBER),
        ]
        text_width = self.space(0).w - width - 20
        heights = [self.canvas.text_height(text, text_width, kind) if text else 0 for text, kind, _colour in parts]
        rect = self.space(max(38, sum(heights)), 10)
        y = rect.centery - sum(heights) / 2
        for (text, kind, colour), height in zip(parts, heights, strict=True):
            self.put(Label(FRect(rect.x, y, text_width, height), text, kind, colour))
            y += height
        control = self.put(make(FRect(rect.right - width, rect.centery - 19, width, 38)))
        control.reveal = rect
        return control

    def button(
        self, name: str, text: str, action: Callable[[], object], *, primary: bool = False, enabled: bool = True
    ) -> Button:
        """Adds a button to the footer, from the right."""
        width = min(self.footer.w, max(120, self.canvas.text_width(text, theme.STRONG) + 36))
        rect = FRect(self.footer.right - width, self.footer.y, width, self.footer.h)
        self.footer.w -= width + 10
        return self.add(Button(name, rect, text, action, primary=primary, enabled=enabled))

    def scroll_to(self, offset: float) -> None:
        self.scroll = max(0.0, min(self.most_scroll, offset))
        self.refresh()

    def scroller_at(self, point: Vector2) -> Scroller | None:
        on_body = self.most_scroll and self.viewport.collidepoint(point)
        if not on_body or isinstance(self.control_at(point), _Scrollbar):
            return super().scroller_at(point)
        return super().scroller_at(point) or self._scroll_by

    def _scroll_by(self, distance: float) -> bool:
        before = self.scroll
        self.scroll_to(before + distance)
        return self.scroll != before

    def navigation_rect(self, widget: Widget) -> FRect:
        """Places a control as if the whole body were unrolled between the title and the buttons."""
        if widget.clip or isinstance(widget, _Scrollbar):
            return widget.rect.move(0, self.scroll)
        return widget.rect.move(0, self.most_scroll if widget.rect.y > self.viewport.y else 0)

    def neighbour(self, widget: Widget, arrow: Command) -> Widget | None:
        places = {stop: self.navigation_rect(stop) for stop in self.stops() if not isinstance(stop, _Scrollbar)}
        return focus.neighbour(places, self.navigation_rect(widget), arrow, by_rows=True)

    def _has_more_to_read(self, arrow: Command) -> bool:
        """Whether Up or Down would take the focus past a part of the body that is out of sight."""
        target = self.neighbour(self.focused, arrow) if self.focused else None
        if target is None:
            return True
        place, seen = self.navigation_rect(target), self.viewport.move(0, self.scroll)
        unseen = place.top - seen.bottom if arrow is Command.DOWN else seen.top - place.bottom
        return unseen > (LONGEST_JUMP if target.clip else 0)

    def set_focus(self, name: str) -> None:
        super().set_focus(name)
        widget = self.focused
        if widget and widget.clip:
            shown = widget.reveal.inflate(0, 100)
            self.scroll_to(
                self.scroll + min(0, shown.top - self.viewport.top) + max(0, shown.bottom - self.viewport.bottom)
            )

    def handle(self, action: Input) -> None:
        if isinstance(action, Scroll):
            self.scroll_to(self.scroll - action.steps * WHEEL_STEP)
        else:
            super().handle(action)

    def take_command(self, command: Command) -> None:
        pages = {Command.PAGE_UP: -0.9, Command.PAGE_DOWN: 0.9, Command.FIRST: -1e6, Command.LAST: 1e6}
        if command in pages:
            self.scroll_to(self.scroll + pages[command] * self.viewport.h)
            return
        before = self.scroll
        if command in UP_DOWN and not self.app.listener.present and self._has_more_to_read(command):
            self.scroll_to(before + WHEEL_STEP * UP_DOWN[command])
        if self.scroll == before:
            super().take_command(command)
