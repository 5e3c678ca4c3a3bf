"""The pictured tiles for the kinds of game."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pygame import FRect, Surface, Vector2

from durak.play import setups
from durak.play.setups import SWITCHES, is_on, with_kind
from durak.storage.settings import GameSetup
from durak.text import _, names
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.screens.rules.keeping import replace_rules
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Widget

WELL_KNOWN = ("podkidnoy", *SWITCHES)
FURTHER = tuple(kind for kind in names.PRESETS if kind not in WELL_KNOWN)
FRAME = 4


class KindTile(Widget):
    radius = 12.0

    def __init__(
        self, preset: str, rect: FRect, action: Callable[[], object], styles: Sequence[theme.TextStyle], *, chosen: bool
    ) -> None:
        """`styles` are those of the name and of the words below it."""
        super().__init__(f"preset:{preset}", rect)
        self._preset, self._action, self._styles, self.chosen = preset, action, styles, chosen
        self.pictured = False  # until its picture has arrived
        self.tip = "" if chosen else _(names.PRESETS[preset][1])

    def activate(self) -> None:
        self._action()

    def _window(self, canvas: Canvas) -> FRect:
        window = self.rect.inflate(-2 * FRAME, -2 * FRAME)
        window.h -= sum(map(canvas.line_height, self._styles)) + 2
        return window

    def picture(self, canvas: Canvas) -> Surface:
        window = self._window(canvas)
        return art.kind_picture(self._preset, canvas.px(min(window.h - 2, window.w / art.KIND_RATIO)))

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect, window = self.rect, self._window(canvas)
        edge = theme.BRIGHT_GOLD if pointer or self.chosen else theme.DARK_WOOD
        canvas.box(rect, theme.GOLD if self.chosen else theme.LIT_WOOD if pointer else theme.WOOD, self.radius, edge)
        canvas.box(window, theme.WINE if self.chosen else theme.BAIZE, 8, theme.DARK_WOOD)
        if self.pictured:
            canvas.picture(art.pool_of_light(canvas.pixels(window).size, theme.LAMPLIGHT), window.center)
            canvas.picture(self.picture(canvas), window.center)
        title, _summary, byname = names.PRESETS[self._preset]
        top = window.bottom + 3
        for text, kind in zip((title, byname), self._styles, strict=True):
            line = FRect(window.x, top, window.w, canvas.line_height(kind))
            canvas.text(_(text), line, kind, theme.INK if self.chosen else theme.LETTERING, "centre")
            top = line.bottom - 2
        if self.chosen:
            canvas.tick((rect.right - 8, rect.top + 8), 22)
        elif self._preset in SWITCHES:
            corner = around((rect.right - 8, rect.top + 8), 20, 20)
            canvas.disc(corner.center, corner.w, theme.DARK_WOOD, theme.GOLD)
            for width, height in ((10, 2), (2, 10)):  # a plus, since it adds to the other rules
                canvas.box(around(corner.center, width, height), theme.LETTERING, 1)


def kind_tiles(
    app: Host, kinds: Sequence[str], rects: Sequence[FRect], setup: GameSetup, choose: Callable[[GameSetup], None]
) -> list[KindTile]:
    """Make a tile for each kind of game, all with lettering of one size."""
    canvas, rules = app.canvas, setups.rules_of(setup)

    def click(kind: str) -> None:
        replace_rules(app, setup, with_kind(setup, kind), choose)

    titles, _summaries, bynames = zip(*(names.PRESETS[kind] for kind in kinds), strict=True)
    styles = [
        canvas.shared_style(map(_, texts), style, (rects[0].w - 2 * FRAME - 2, canvas.line_height(style)))
        for texts, style in ((titles, canvas.restrained(theme.STRONG)), (bynames, canvas.restrained(theme.SMALL)))
    ]
    return [
        KindTile(kind, rect, partial(click, kind), styles, chosen=is_on(rules, kind))
        for kind, rect in zip(kinds, rects, strict=True)
    ]


def loading_steps(canvas: Canvas, tiles: Iterable[KindTile]) -> dict[str, Callable[[], object]]:
    """Return the steps that load the tiles' pictures, for a screen's `pictures`."""
    return {tile.name: partial(tile.picture, canvas) for tile in tiles}
