"""The face of a tile that shows one error: the hand, the played move and the better one."""

from collections.abc import Callable, Container
from datetime import date
from functools import partial

from pygame import FRect

from durak.play.analysis.examples import Example
from durak.text import _
from durak.text.verdicts import percent, short_move
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.shared.dates import tell_day

_MARGIN = 10
_CARD_WIDTH, _CARD_HEIGHT = 44, 62
_LIFT = 8  # of the cards that either move plays
_TRUMP_SIGN = 26


def example_height(canvas: Canvas) -> float:
    return 3 * canvas.line_height(theme.STRONG) + _CARD_HEIGHT + _LIFT + 26


def example_pictures(example: Example, canvas: Canvas) -> dict[str, Callable[[], object]]:
    """Return a function that loads each card of the hand, by the card's name."""
    return {
        str(card): partial(canvas.rehearse, partial(canvas.card, card, (0, 0), _CARD_WIDTH))
        for card in example.view.hand
    }


def paint_example(example: Example, arrived: Container[str], canvas: Canvas, rect: FRect) -> None:
    """Paint the tile, but the hand only once all its `example_pictures` have arrived."""
    error, view, when = example.error, example.view, example.saved.details.played
    line = FRect(rect.x + _MARGIN, rect.y + 6, rect.w - 2 * _MARGIN, canvas.line_height(theme.STRONG))
    chances = f"{percent(error.chance + error.cost)} → {percent(error.chance)}"
    canvas.text(chances, line, canvas.restrained(theme.STRONG))
    if when:
        canvas.text(tell_day(date.fromtimestamp(when)), line, canvas.restrained(theme.TAG), theme.MUTED, "right")
    hand = FRect(line.x, line.bottom + 4, line.w, _CARD_HEIGHT + _LIFT)
    if all(str(card) in arrived for card in view.hand):
        _paint_hand(example, canvas, hand)
    early = view.to_act != view.seat
    line.y = hand.bottom + 8
    canvas.text(_("Played: {move}").format(move=short_move(example.played)), line, theme.LABEL, theme.CORAL)
    better = _("Better: {move}").format(move=short_move(example.better, early=early))
    canvas.text(better, line.move(0, line.h), theme.LABEL, theme.MINT)


def _paint_hand(example: Example, canvas: Canvas, rect: FRect) -> None:
    """Paint the hand with its trumps last, and the trumps' sign beside it."""
    view = example.view
    cards = sorted(view.hand, key=lambda card: (view.is_trump(card), card))
    step = min(_CARD_WIDTH * 0.7, (rect.w - _TRUMP_SIGN - 8 - _CARD_WIDTH) / max(1, len(cards) - 1))
    for place, card in enumerate(cards):
        lift = _LIFT * (card in example.played.cards or card in example.better.cards)
        centre = (rect.x + _CARD_WIDTH / 2 + place * step, rect.bottom - _CARD_HEIGHT / 2 - lift)
        canvas.card(card, centre, _CARD_WIDTH)
    if view.trump is not None:
        centre = (rect.right - _TRUMP_SIGN / 2, rect.bottom - _CARD_HEIGHT / 2)
        canvas.disc(centre, _TRUMP_SIGN, theme.LETTERING, theme.DARK_GOLD)
        canvas.suit(view.trump, centre, _TRUMP_SIGN * 0.6)
