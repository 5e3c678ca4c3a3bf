"""What a night adds to a table: the keepsakes lying on it, the panel on the wall, and what the keepsakes show."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect, Vector2

from durak.engine import Card, Rules, Suit
from durak.play.modes.night.run import Run
from durak.text import pgettext
from durak.text.narration import card_name
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.screens.modes.night import words
from durak.ui.screens.modes.night.keepsake import KeepsakeControl, draw_keepsake
from durak.ui.screens.modes.night.street import draw_caps
from durak.ui.table.table import Layout, Table, draw_wall_panel
from durak.ui.toolkit.widgets import Picture

_SIZE, _STEP = 44, 37
_PANEL_WIDTHS = (250, 220, 158, 158, 158)  # by the number of opponents, from one: clear of the nearest head
_CROWD = 5  # players, who leave room for only the panel's first line


def _is_clear(layout: Layout, rect: FRect) -> bool:
    """Whether no nameplate is in the way, as the outermost can be at a large table. Round corners may meet."""
    return rect.inflate(-12, -12).collidelist([area.plate for area in layout.seats.values()]) < 0


def tray(layout: Layout, run: Run) -> Picture:
    """Return the tray in which the keepsakes lie: beyond the discard pile, or else in front of it."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        if run.pockets:
            canvas.shadow(rect, 12)
            canvas.box(rect, theme.BAIZE, 12, theme.DARK_GOLD, 2)

    width = _STEP * len(run.pockets) + 12
    beyond = FRect(layout.discard.x + 102 - width, layout.discard.y - 78, width, _SIZE + 2)
    return Picture(beyond if _is_clear(layout, beyond) else beyond.move(0, 120), paint)


def keepsakes(layout: Layout, run: Run) -> list[KeepsakeControl]:
    assert run.table
    controls, working, row = [], run.working_at(run.table), tray(layout, run).rect
    for number, keepsake in enumerate(run.carried):
        place = around((row.x + 6 + (number + 0.5) * _STEP, row.centery - 1), _STEP, _SIZE)
        control = KeepsakeControl(keepsake, place, run, idle=not run.can_use(keepsake))
        if keepsake not in working:
            control.mark_useless_here()
        controls.append(control)
    return controls


def wall_panel(canvas: Canvas, run: Run, rules: Rules) -> Picture:
    """Return the panel with the table's number, the caps, the house rules and the host's trick."""
    assert run.table
    width, kind = _PANEL_WIDTHS[rules.players - 2], canvas.restrained(canvas.restrained(theme.SMALL))
    trick, remedy = words.trick_against(run.table, run)
    told = [(words.tell_rules(rules), theme.CREAM), (trick, theme.AMBER), (remedy, theme.MINT)]
    told = [(text, ink) for text, ink in told if text and rules.players < _CROWD]
    heights = [canvas.text_height(text, width - 20, kind) + 2 for text, _ink in told]

    def paint(canvas: Canvas, rect: FRect) -> None:
        draw_wall_panel(canvas, rect)
        title = FRect(rect.x + 10, rect.y + 6, rect.w - 72, 22)
        canvas.text(words.tell_stage(run.wins), title, theme.TAG._replace(size=13 / canvas.text_scale), theme.GOLD)
        draw_caps(canvas, FRect(title.right, title.y + 1, 57, 19), run.caps)
        y = title.bottom
        for (text, ink), height in zip(told, heights, strict=True):
            canvas.text(text, FRect(title.x, y, rect.w - 20, height), kind, ink)
            y += height

    return Picture(FRect(10, 10, width, sum(heights) + 35), paint).saying(
        "\n".join((words.tell_stage(run.wins), words.tell_caps(run.caps), *(text for text, _ink in told)))
    )


def _over_the_cards(picture: Picture) -> Picture:
    picture.on_top = True
    return picture


def gift_marks(table: Table, gifts: Mapping[Card, str]) -> list[Picture]:
    """Pin to each card of the hand the keepsake that brought it."""

    def paint(keepsake: str, canvas: Canvas, rect: FRect) -> None:
        if not (table.holding or table.has_selection):  # the cards are then not where they were
            canvas.disc(rect.center, rect.w, theme.WINE, theme.GOLD, 1.5)
            draw_keepsake(canvas, keepsake, rect.center, rect.w - 6)

    layout = table.layout
    spots = ((layout.spots[card], keepsake) for card, keepsake in gifts.items() if card in layout.hand)
    return [
        _over_the_cards(
            Picture(around((spot.x - 0.28 * spot.width, spot.y + 0.3 * spot.width), 36, 36), partial(paint, keepsake))
        )
        for spot, keepsake in spots
    ]


def mirrored_card(layout: Layout, card: Card) -> Picture:
    """Show the talon's top card in a mirror above it, or where there is no room by its name on the talon."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.SKY, 16, theme.GOLD, 3)
        canvas.card(card, rect.center, rect.w - 14)

    def write(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.SKY, 12, theme.GOLD, 2)
        canvas.text(card_name(card), rect, theme.STRONG._replace(size=18 / canvas.text_scale), theme.INK, "centre")

    spoken = pgettext("spoken", "Top card of the deck: {card}").format(card=card_name(card))
    mirror = around(layout.talon + Vector2(-10, -86), 58, 76)
    if _is_clear(layout, mirror):
        return Picture(mirror, paint).saying(spoken)
    return _over_the_cards(Picture(around(layout.talon + Vector2(-2, -33), 62, 28), write).saying(spoken))


def trump_count(layout: Layout, seat: int, name: str, trump: Suit, count: int) -> Picture:
    """Show on a seat's nameplate how many trumps the scales find in its hand."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.PAPER, 11, theme.DARK_GOLD, 1.5)
        canvas.suit(trump, (rect.x + 13, rect.centery), 14)
        figure = FRect(rect.x + 20, rect.y, rect.w - 24, rect.h)
        canvas.text(str(count), figure, theme.TextStyle("bold", 15 / canvas.text_scale), theme.INK, "centre")

    plate = layout.seats[seat].plate
    spoken = pgettext("spoken", "{name}, trumps: {count}").format(name=name, count=count)
    return _over_the_cards(Picture(around((plate.right - 16, plate.top - 8), 42, 22), paint).saying(spoken))
