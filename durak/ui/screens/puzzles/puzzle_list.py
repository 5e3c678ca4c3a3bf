"""Today's puzzle, the player's own mistakes, the chapters of both collections, and the puzzle rating."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from pygame import FRect, Vector2

from durak.engine import Card
from durak.play.puzzles.choosing import Chapter, every_puzzle, puzzles_in
from durak.play.puzzles.collection import daily_puzzle
from durak.play.puzzles.mistakes import due_count
from durak.play.puzzles.practice import KINDS_IN
from durak.play.puzzles.progress import MOST_STARS, PuzzleProgress
from durak.play.puzzles.themes import Theme
from durak.text import _, pgettext
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.screens.puzzles.stars import draw_stars
from durak.ui.screens.puzzles.words import GRADE_NAMES, chapter_title, tell_rating, words_of
from durak.ui.screens.shared.searching import SearchingPage
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Picture, Tabs, Tile


def _paint_entry(icon: str, title: str, note: str, canvas: Canvas, rect: FRect) -> None:
    canvas.icon(icon, (rect.x + 28, rect.centery), 28, theme.GOLD)
    line = FRect(rect.x + 52, rect.y + 7, rect.w - 58, rect.h / 2 - 7)
    canvas.text(title, line, theme.STRONG)
    canvas.text(note, line.move(0, line.h), theme.SMALL, theme.MUTED)


def _paint_cards(chosen: Chapter, canvas: Canvas, centre: Vector2, width: float) -> None:
    cards = words_of(chosen).picture.split()
    for index, card in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        canvas.card(Card.parse(card), (centre.x + 0.44 * width * offset, centre.y), width, -9 * offset)


def _paint_progress(stars: list[int], canvas: Canvas, rect: FRect) -> None:
    """Paint a bar, and below it how many are solved and their stars. `stars` are those of each puzzle."""
    bar, solved = FRect(rect.x, rect.y, rect.w, 6), sum(map(bool, stars))
    canvas.box(bar, theme.HOVER, 3)
    if solved:
        canvas.box(FRect(bar.x, bar.y, max(6, bar.w * solved / len(stars)), bar.h), theme.BAIZE, 3)
    figures = FRect(bar.x, bar.bottom + 2, bar.w, rect.h - bar.h - 2)
    kind = canvas.restrained(theme.SMALL)
    canvas.text(f"{solved} / {len(stars)}", figures, kind, theme.MUTED)
    canvas.text(str(sum(stars)), figures.move(-22, 0), kind, theme.MUTED, "right")
    draw_stars(canvas, Vector2(figures.right - 9, figures.centery), 16, 1, 1)


def _tell_progress(stars: list[int]) -> str:
    told = pgettext("spoken", "Solved: {solved} of {count}. Stars: {stars}")
    return told.format(solved=sum(map(bool, stars)), count=len(stars), stars=sum(stars))


def _paint_wide_chapter(chosen: Chapter, stars: list[int], canvas: Canvas, rect: FRect) -> None:
    _paint_cards(chosen, canvas, Vector2(rect.x + 52, rect.centery), 46)
    right = FRect(rect.x + 104, rect.y + 6, rect.w - 116, rect.h - 12)
    canvas.text(chapter_title(chosen), FRect(right.x, right.y, right.w, right.h * 0.55), theme.STRONG, theme.GOLD)
    _paint_progress(stars, canvas, FRect(right.x, right.y + right.h * 0.58, right.w, right.h * 0.42))


def _paint_narrow_chapter(chosen: Chapter, stars: list[int], canvas: Canvas, rect: FRect) -> None:
    _paint_cards(chosen, canvas, Vector2(rect.centerx, rect.y + 29), 32)
    title = FRect(rect.x + 5, rect.y + 54, rect.w - 10, rect.h - 86)
    canvas.text(chapter_title(chosen), title, canvas.restrained(theme.LABEL), theme.GOLD, "centre")
    _paint_progress(stars, canvas, FRect(rect.x + 10, title.bottom + 1, rect.w - 20, 30))


class PuzzleList(SearchingPage):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._progress = PuzzleProgress.of(app.profile)
        self._endings = False

    def title(self) -> str:
        return _("Puzzles")

    def build(self) -> None:
        self._progress = PuzzleProgress.of(self.app.profile)
        super().build()

    def fill(self) -> None:
        scale = self.canvas.text_scale
        today, own, counting = columns(self.space(18 + 44 * scale, 10), 3, 8)
        self._add_daily(today)
        self._add_mistakes(own)
        paint = partial(_paint_entry, "counter", _("Counting trainer"), _("Remember the cards"))
        self.put(Tile("counting", counting, paint, lambda: self.app.push(routes.counting(self.app))))
        tabs = {False: _("The middle game"), True: _("Open endings")}
        collection = Tabs("collection", self.space(40, 6), tabs, self._endings, self._choose)
        self.put(collection.saying(pgettext("spoken", "Section")))
        if self._endings:
            about = _("The deck has run out, so both hands are known. Find the one move that wins, and play it out.")
            self.paragraph(about, theme.SMALL, theme.MUTED, 6)
            self._add_chapters(list(Theme), 3, _paint_wide_chapter)
        else:
            about = _("Cards are still hidden. Find the move that gives you clearly the best chances.")
            self.paragraph(about, theme.SMALL, theme.MUTED, 6)
            self._add_chapters(list(KINDS_IN), 5, _paint_narrow_chapter)
        self._add_totals(self.space(28 * scale))

    def buttons(self) -> None:
        app = self.app
        self.button("next", _("A puzzle at my level"), lambda: app.push(routes.fitting_puzzle(app, None)), primary=True)
        self.add(Label(self.footer.copy(), tell_rating(self._progress.rating), theme.HEADING, theme.BRIGHT_GOLD))

    def _choose(self, endings: bool) -> None:
        self._endings = endings

    def _add_chapters(
        self, chapters: Sequence[Chapter], across: int, paint: Callable[[Chapter, list[int], Canvas, FRect], None]
    ) -> None:
        for first in range(0, len(chapters), across):
            cells = columns(self.space(80 + 38 * self.canvas.text_scale, 8), across, 8)
            for chosen, cell in zip(chapters[first:], cells, strict=False):
                stars = [self._progress.stars_of(each.id) for each in puzzles_in(chosen)]
                tile = Tile(f"chapter:{chosen}", cell, partial(paint, chosen, stars), partial(self._open, chosen))
                self.put(tile.saying(f"{chapter_title(chosen)}\n{_tell_progress(stars)}"))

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
        score, puzzles = self._progress, every_puzzle()
        stars = f"{sum(score.stars_of(puzzle.id) for puzzle in puzzles)} / {MOST_STARS * len(puzzles)}"
        self.put(Picture(rect, lambda canvas, rect: draw_stars(canvas, Vector2(rect.x + 12, rect.centery), 22, 1, 1)))
        spoken = _tell_progress([score.stars_of(puzzle.id) for puzzle in puzzles])
        self.put(Label(FRect(rect.x + 32, rect.y, 200, rect.h), stars, theme.STRONG).saying(spoken))
        streak = _("In a row at the first try: {count} (best: {best})").format(
            count=score.streak, best=score.best_streak
        )
        self.put(Label(FRect(rect.x + 240, rect.y, rect.w - 240, rect.h), streak, theme.STRONG, align="right"))

    def _open(self, chosen: Chapter) -> None:
        app = self.app
        app.push(routes.chapter(app, chosen) if isinstance(chosen, Theme) else routes.practice_for(app, chosen))
