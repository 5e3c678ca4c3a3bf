"""The card counter: a strip under the table that shows where each card is, as far as the viewer has seen."""

import math
from typing import Literal

from pygame import FRect, Vector2

from durak.engine import Card, Suit, View
from durak.text import N_, _, pgettext
from durak.text.narration import card_names
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.screens.play import PlayScreen
from durak.ui.table.table import row_suit

State = Literal["unseen", "in_sight", "held", "gone"]

_LEGEND: dict[State, str] = {
    "unseen": N_("Not seen yet"),
    "held": N_("Picked up"),
    "in_sight": N_("In sight"),
    "gone": N_("Gone"),
}
_FILLS: dict[State, theme.Colour] = {"unseen": theme.LETTERING, "held": theme.SKY, "in_sight": theme.HOVER}
_ROW, _MARGIN, _SIGN, _WIDEST_CELL = 25, 4, 26, 42
_WIDEST, _LEGEND_SHARE = 1080, 0.25
_RANK = theme.TextStyle("bold", 15)


def toggle_counter(screen: PlayScreen) -> None:
    """Show the counter under a screen's table, or take it away."""
    screen.strip = None if screen.strip else CardCounter(screen)
    screen.refresh()


def card_states(view: View) -> dict[Card, State]:
    in_sight = (*view.hand, *(card for pair in view.table for card in pair if card), *filter(None, [view.face_up]))
    states: dict[Card, State] = dict.fromkeys(view.rules.cards, "unseen")
    states |= {card: "held" for seat in view.live for card in view.known_cards(seat)}
    states |= dict.fromkeys(in_sight, "in_sight")
    return states | dict.fromkeys(view.discard, "gone")


class CardCounter:
    """Two rows of two suits each, trumps first. A card that a player was seen to pick up wears their face."""

    def __init__(self, screen: PlayScreen) -> None:
        self._screen = screen

    @property
    def spoken(self) -> str:
        """The lists in words, at the viewer's turn only, so that they do not follow every card."""
        table = self._screen.table
        if not self._screen.awaited:
            return ""
        view, states = table.view, card_states(table.view)
        lists = {_("Not seen yet"): [card for card, state in states.items() if state == "unseen"]}
        lists |= {
            table.config.nameplates[seat].name: list(view.known_cards(seat)) for seat in view.live if seat != view.seat
        }
        told = " ".join(f"{title}: {card_names(cards)}." for title, cards in lists.items() if cards)
        return pgettext("spoken", "Card counter. {cards}").format(cards=told)

    def height(self, window: Canvas) -> float:
        return 2 * (_ROW * math.sqrt(window.text_scale) + _MARGIN)

    def draw(self, window: Canvas, rect: FRect) -> None:
        window.box(rect.inflate(2, 1).move(0, 0.5), theme.SOLID_PANEL, 0)
        window.rule(rect.left, rect.right, rect.top, theme.DARK_GOLD)
        table = self._screen.table
        if table.covered:  # it would give the viewer's hand away
            return
        view, inside = table.view, around(rect.center, min(rect.w - 16, _WIDEST), rect.h - 2 * _MARGIN)
        states, legend = card_states(view), inside.move_to(w=_LEGEND_SHARE * inside.w * window.text_scale**0.25)
        faces = {card: table.config.nameplates[seat].face for seat in view.live for card in view.known_cards(seat)}
        rows = suit_rows(view, inside.move_to(w=inside.w - legend.w - 8))
        for suit, (sign, cells) in rows.items():
            _draw_sign(window, suit, sign, trumps=suit is view.trump)
            for card, cell in cells.items():
                _draw_card(window, card, cell, states[card], faces.get(card, ""))
        right = max(cell.right for _sign, cells in rows.values() for cell in cells.values())
        _draw_legend(window, legend.move_to(left=right + 10))


def suit_rows(view: View, rect: FRect) -> dict[Suit, tuple[FRect, dict[Card, FRect]]]:
    """Return the place of each suit's sign, and those of its cards."""
    suits: dict[Suit, list[Card]] = {suit: [] for suit in sorted(Suit, key=lambda suit: suit is not view.trump)}
    for card in view.rules.cards:
        suits[row_suit(card, view.trump, view.is_trump(card))].append(card)
    longest = max(map(len, suits.values()))
    step = min(_WIDEST_CELL, (rect.w / 2 - _SIGN - 4) / longest)
    rows = {}
    for number, (suit, cards) in enumerate(suits.items()):
        left, top = rect.x + number // 2 * (_SIGN + step * longest + 8), rect.y + number % 2 * rect.h / 2 + 1
        first = FRect(left + _SIGN, top, step - 2, rect.h / 2 - 2)
        cells = {card: first.move(index * step, 0) for index, card in enumerate(cards)}
        rows[suit] = FRect(left, top, _SIGN - 2, first.h), cells
    return rows


def _draw_sign(canvas: Canvas, suit: Suit, rect: FRect, *, trumps: bool) -> None:
    canvas.disc(rect.center, 22, theme.GOLD if trumps else theme.MUTED)
    canvas.suit(suit, rect.center, 14)
    if trumps:
        canvas.star((rect.x + 2, rect.centery - 7), 13, earned=True)


def _draw_cell(canvas: Canvas, rect: FRect, state: State) -> None:
    if state == "gone":
        canvas.curve(
            [Vector2(rect.left + 3, rect.bottom - 3), Vector2(rect.right - 3, rect.top + 3)], theme.DARK_GOLD, 1
        )
    else:
        canvas.box(rect, _FILLS[state], 4)


def _draw_card(canvas: Canvas, card: Card, rect: FRect, state: State, face: str) -> None:
    _draw_cell(canvas, rect, state)
    printed = art.card_colour(card, canvas.style.four_colour)
    ink = {"gone": theme.FADED, "in_sight": theme.CREAM}.get(state, printed)
    words, style = rect.inflate(2, 0), canvas.restrained(_RANK)
    if state == "held":
        size = min(rect.h - 5, 0.55 * rect.w)
        canvas.avatar(face, (rect.right - size / 2 + 2, rect.y + size / 2 - 1), size)
        words = FRect(rect.x - 1, rect.y + 0.2 * rect.h, max(17, rect.w - size + 4), 0.8 * rect.h)
        style = theme.TextStyle("bold", 13 / canvas.text_scale**0.5)
    if card.is_joker:  # it has no suit's sign to be red, so its cap must be
        canvas.picture(
            art.joker_sign(card, canvas.px(18), (theme.RED_SUIT if state == "in_sight" and card.is_red else ink)[:3]),
            words.center,
        )
    else:
        canvas.text(art.rank_label(card.rank, canvas.style.language), words, style, ink, "centre")


def _draw_legend(canvas: Canvas, rect: FRect) -> None:
    upper = columns(rect.move_to(h=rect.h / 2), 2, 4)
    for (state, text), cell in zip(_LEGEND.items(), (*upper, *(each.move(0, each.h) for each in upper)), strict=True):
        _draw_cell(canvas, around((cell.x + 8, cell.centery), 15, 17), state)
        canvas.text(_(text), FRect(cell.x + 20, cell.y, cell.w - 20, cell.h), canvas.restrained(theme.TAG), theme.MUTED)
