"""Today's puzzle, the player's own mistakes, and the chapters."""

from datetime import date
from functools import partial

from pygame import FRect, Vector2

from durak.engine import Card
from durak.play.puzzles.collection import all_puzzles, chapter, daily_puzzle
from durak.play.puzzles.mistakes import due_count
from durak.play.puzzles.progress import MOST_STARS, PuzzleProgress
from durak.play.puzzles.themes import Theme
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.screens.puzzles.stars import draw_stars
from durak.ui.screens.puzzles.words import CHAPTERS, GRADE_NAMES
from durak.ui.screens.shared.searching import SearchingPage
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Picture, Tile

ACROSS = 3


def _paint_entry(icon: str, title: str, note: str, canvas: Canvas, rect: FRect) -> None:
    canvas.icon(icon, (rect.x + 34, rect.centery), 30, theme.GOLD)
    line = FRect(rect.x + 66, rect.y + 10, rect.w - 76, rect.h / 2 - 10)
    canvas.text(title, line, theme.STRONG)
    canvas.text(note, line.move(0, line.h), theme.SMALL, theme.MUTED)


def _paint_chapter(chosen: Theme, stars: list[int], canvas: Canvas, rect: FRect) -> None:
    """Paint a chapter's tile. `stars` are those of each of its puzzles."""
    words, solved = CHAPTERS[chosen], sum(map(bool, stars))
    cards = words.picture.split()
    for index, card in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        canvas.card(Card.parse(card), (rect.x + 52 + 20 * offset, rect.centery), 46, -9 * offset)
    right = FRect(rect.x + 104, rect.y + 6, rect.w - 116, rect.h - 12)
    canvas.text(_(words.title), FRect(right.x, right.y, right.w, right.h * 0.55), theme.STRONG, theme.GOLD)
    bar = FRect(right.x, right.y + right.h * 0.58, right.w, 6)
    canvas.box(bar, theme.HOVER, 3)
    if solved:
        canvas.box(FRect(bar.x, bar.y, max(6, bar.w * solved / len(stars)), bar.h), theme.BAIZE, 3)
    figures = FRect(bar.x, bar.bottom + 2, bar.w, right.bottom - bar.bottom - 2)
    canvas.text(f"{solved} / {len(stars)}", figures, theme.SMALL, theme.MUTED)
    canvas.text(str(sum(stars)), figures.move(-22, 0), theme.SMALL, theme.MUTED, "right")
    draw_stars(canvas, Vector2(figures.right - 9, figures.centery), 16, 1, 1)


class PuzzleList(SearchingPage):
    shrinks = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._progress = PuzzleProgress.of(app.profile)

    def title(self) -> str:
        return _("Puzzles")

    def build(self) -> None:
        self._progress = PuzzleProgress.of(self.app.profile)
        super().build()

    def fill(self) -> None:
        scale = self.canvas.text_scale
        today, own = columns(self.space(24 + 44 * scale, 6), 2)
        self._add_daily(today)
        self._add_mistakes(own)
        self.heading(_("Chapters"))
        self.paragraph(
            _("The deck has run out, so both hands are known. Find the one move that wins, and play it out."),
            colour=theme.MUTED,
        )
        themes = list(Theme)
        for first in range(0, len(themes), ACROSS):
            cells = columns(self.space(56 + 44 * scale, 10), ACROSS)
            for chosen, cell in zip(themes[first:], cells, strict=False):
                paint = partial(_paint_chapter, chosen, [self._progress.stars_of(each.id) for each in chapter(chosen)])
                self.put(Tile(f"chapter:{chosen}", cell, paint, partial(self._open_chapter, chosen)))
        self._add_totals(self.space(28 * scale))

    def _add_daily(self, rect: FRect) -> None:
        puzzle = daily_puzzle(date.today())
        solved = puzzle.id in self._progress.stars
        note = " · ".join(filter(None, (_(GRADE_NAMES[puzzle.grade]), _("Solved!") if solved else "")))
        paint = partial(_paint_entry, "calendar", _("Puzzle of the day"), note)
        self.put(
            Tile("daily", rect, paint, lambda: self.app.push(routes.daily_puzzle(self.app, puzzle)), chosen=solved)
        )

    def _add_mistakes(self, rect: FRect) -> None:
        note = _("Looking through your games…") if self.working else _("From your own games")
        if due := due_count(self.app.profile):
            note = _("To practise: {count}").format(count=due)
        paint = partial(_paint_entry, "undo", _("My mistakes"), note)
        self.put(Tile("mistakes", rect, paint, lambda: self.app.push(routes.mistakes(self.app))))

    def _add_totals(self, rect: FRect) -> None:
        score, puzzles = self._progress, all_puzzles()
        stars = f"{sum(score.stars_of(puzzle.id) for puzzle in puzzles)} / {MOST_STARS * len(puzzles)}"
        self.put(Picture(rect, lambda canvas, rect: draw_stars(canvas, Vector2(rect.x + 12, rect.centery), 22, 1, 1)))
        self.put(Label(FRect(rect.x + 32, rect.y, 200, rect.h), stars, theme.STRONG))
        streak = _("In a row at the first try: {count} (best: {best})").format(
            count=score.streak, best=score.best_streak
        )
        self.put(Label(FRect(rect.x + 240, rect.y, rect.w - 240, rect.h), streak, theme.STRONG, align="right"))

    def _open_chapter(self, chosen: Theme) -> None:
        self.app.push(routes.chapter(self.app, chosen))
