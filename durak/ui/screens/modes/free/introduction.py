"""A card that introduces an opponent: the portrait, who they are, how they play, and the score so far."""

from pygame import FRect

from durak.ai.cast import CAST, LEVEL_OF
from durak.ai.ratings import RATINGS
from durak.play.progress.statistics import History
from durak.text import _, names
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.charts import figure_tile
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.widgets import Label, Picture

PORTRAIT = 96
SCORE_WIDTH = 150


def introduce(page: Page, face: str, score: History | None) -> None:
    """Add the card to the page's body."""
    canvas, level = page.canvas, LEVEL_OF[face]
    rating = RATINGS.get(face, RATINGS[level])
    about, style = names.about_and_style(face)
    lines = (
        (f"{_(names.FACES[face])} · {_(names.LEVELS[level])} · {rating}", theme.HEADING, theme.GOLD),
        (about, theme.SMALL, theme.MUTED),
        (style, theme.STRONG, theme.CREAM),
    )
    width = page.space(0).w - PORTRAIT - SCORE_WIDTH - 48
    heights = [canvas.text_height(text, width, kind) + 2 for text, kind, _colour in lines]
    # Two lines are kept for the style in large text, so that the page stands still from one opponent to the next.
    usual = sum(canvas.line_height(kind) + 2 for _text, kind, _colour in lines)
    spare = canvas.line_height(theme.STRONG) if canvas.text_scale > 1 else 0
    card = page.space(max(PORTRAIT, usual + spare, sum(heights)) + 12, 8)

    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.PLATE, 10, theme.HAIRLINE)
        canvas.avatar(face, (rect.x + 10 + PORTRAIT / 2, rect.centery), PORTRAIT)

    page.put(Picture(card, paint))
    y = card.centery - sum(heights) / 2
    for (text, kind, colour), height in zip(lines, heights, strict=True):
        page.put(Label(FRect(card.x + PORTRAIT + 24, y, width, height), text, kind, colour))
        y += height
    if face in CAST:
        tile = FRect(card.right - SCORE_WIDTH - 10, card.y + 10, SCORE_WIDTH, card.h - 20)
        page.put(figure_tile(tile, _("Your score"), names.score(score.wins, score.losses) if score else "0 : 0"))
