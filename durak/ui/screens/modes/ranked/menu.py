"""What Ranked opens: a wall of the club with the board of names, the next opponent's portrait and a slate."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak.engine import Rules
from durak.play import library
from durak.play.modes.leagues import LEAGUES, league_of
from durak.play.modes.ranked import PLACEMENT_GAMES, Ranked, Rating
from durak.play.progress.purse import Purse
from durak.play.progress.statistics import Statistics
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.art import menus
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.screens.modes.ranked.board import Entry, LeaguePlate, Slat, ladder
from durak.ui.screens.modes.ranked.promotion import tell_next_league
from durak.ui.screens.shared.purse import purse_button
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.charts import rating_chart
from durak.ui.toolkit.room import RoomScreen, back_button
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, Label, Picture

WIDEST, TALLEST, AISLE = 960, 640, 64  # of all that hangs on the wall, and the gap in its middle
PORTRAIT = 132
PLATE, LEAGUE_GAP, LEAST_ROWS = 150, 4, 1.55  # a league's plate is at least as high as so many names
_SLATE = (34, 44, 42)


def _tell_terms() -> str:
    return _(
        "The same rules for everyone: two players, 36 cards, no transfers. There is no undo, hint or card "
        "counter. You meet whoever is rated nearest to you, and your first games move your rating most."
    )


def _tell_stakes(rating: Rating) -> str:
    win = _("A win pays {chips}, and a loss costs none.").format(chips=names.chip_count(Rules().stake))
    if rating.league is None:
        ahead = _("Ten games decide your league.")
    elif rating.peak_league > rating.best_league:
        ahead = _("Your league prizes come with your next game.")
    else:
        ahead = tell_next_league(rating.league)
    return f"{win} {ahead}"


def _paint_slate(canvas: Canvas, rect: FRect) -> None:
    woodwork.board(canvas, rect, 10)
    canvas.box(rect.inflate(-20, -20), _SLATE, 4, theme.DARK_WOOD, 1.5)


class RankedScreen(RoomScreen):
    reads_ahead = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._pending = next(iter(library.unfinished(app.profile, 1, mode=Ranked)), None)
        self._rating, self._scores = Rating.of(app.profile), Statistics.of(app.profile).against
        self._opponent = self._pending.details.faces[0] if self._pending else self._rating.opponent
        self.slats: list[Slat] = []
        self.focus = "play"
        menus.read_club_ahead()
        art.read_figures_ahead([self._opponent, app.settings.portrait])  # so that Play waits for nothing

    @property
    def place(self) -> str:
        return "club"

    def pictures(self) -> dict[str, Callable[[], object]]:
        px = self.canvas.px
        faces = {slat.entry.face: partial(art.avatar, slat.entry.face, px(slat.rect.h - 2)) for slat in self.slats}
        wall = partial(art.room, menus.CLUB_WALL, self.canvas.size)
        return {"wall": wall, "opponent": partial(art.avatar, self._opponent, px(PORTRAIT)), **faces}

    def paint(self, canvas: Canvas) -> None:
        if "wall" in self.arrived:
            canvas.blit(art.room(menus.CLUB_WALL, canvas.size))
        else:
            self.paint_haze(canvas)

    def build(self) -> None:
        window = self.canvas.rect
        wall = around((window.centerx, window.centery + 30), min(WIDEST, window.w - 32), min(TALLEST, window.h - 80))
        left, right = columns(wall, 2, AISLE)
        self._add_buttons(FRect(right.x, right.bottom - 44, right.w, 44))
        self.add(back_button(self))
        self._add_opponent(FRect(right.topleft, (right.w, 216)))
        self._add_slate(FRect(right.x, right.y + 228, right.w, right.h - 284))
        self._add_board(left)
        self.add(woodwork.title(self.canvas, _("Ranked game")))
        self.add(purse_button(self, Purse.of(self.app.profile).chips))

    def _add_board(self, rect: FRect) -> None:
        games, entries = self._rating.games, ladder(self.app.settings, self._rating.value, self._scores)
        heading = _("Ranked games") + f": {games}"
        if games < PLACEMENT_GAMES:
            number = _("Game {number} of {count}").format(number=games + 1, count=PLACEMENT_GAMES)
            heading = _("Finding your level") + f" · {number}"
        self.add(Picture(rect, woodwork.board))
        line = FRect(rect.x + 16, rect.y + 8, rect.w - 32, 32)
        self.add(Label(line, heading, self.canvas.restrained(theme.STRONG), theme.LETTERING, "centre"))
        self._add_leagues(FRect(line.x, line.bottom, line.w, rect.bottom - 12 - line.bottom), entries)

    def _add_leagues(self, rect: FRect, entries: list[Entry]) -> None:
        """Add each league's plate, from the highest down, with the names that are in it."""
        members = [[each for each in entries if league_of(each.rating) == number] for number in range(len(LEAGUES))]
        rows = [max(LEAST_ROWS, len(each)) for each in members]
        step, top = (rect.h - LEAGUE_GAP * (len(LEAGUES) - 1)) / sum(rows), rect.y
        self.slats = []
        for number in reversed(range(len(LEAGUES))):
            band = FRect(rect.x, top, PLATE, rows[number] * step - 2)
            self.add(LeaguePlate(band, number, self._rating))
            first = band.centery + 1 - len(members[number]) * step / 2
            for index, entry in enumerate(members[number]):
                slat = FRect(band.right + 8, first + index * step, rect.w - PLATE - 8, step - 2)
                is_next = entry.face == self._opponent
                self.slats.append(self.add(Slat(slat, len(self.slats) + 1, entry, self.arrived, is_next=is_next)))
            top += rows[number] * step + LEAGUE_GAP

    def _add_opponent(self, rect: FRect) -> None:
        """Add a framed portrait, with a card that says who it is."""
        canvas, face, score = self.canvas, self._opponent, self._scores.get(self._opponent)
        self.add(Picture(rect, self._paint_opponent))
        about, style = names.about_and_style(face)
        heading = _("You have an unfinished ranked game.") if self._pending else _("Your next opponent")
        parts = [
            (heading, theme.TAG, theme.AMBER if self._pending else theme.MUTED),
            (_(names.FACES[face]), theme.TextStyle("serif", 26), theme.GOLD),
            (about, theme.SMALL, theme.MUTED),
            (style, theme.LABEL, theme.CREAM),
        ]
        words = FRect(rect.x + PORTRAIT + 50, rect.y + 16, rect.w - PORTRAIT - 70, rect.h - 32)
        for label in woodwork.stacked(canvas, words, parts, gap=3):
            self.add(label).on_paper = True
        tally = _("Your score") + "  " + (names.score(score.wins, score.losses) if score else "0 : 0")
        line = FRect(rect.x + 14, rect.bottom - 48, PORTRAIT + 32, 32)
        self.add(Label(line, tally, canvas.restrained(theme.LABEL), theme.CREAM, "centre")).on_paper = True

    def _paint_opponent(self, canvas: Canvas, rect: FRect) -> None:
        woodwork.board(canvas, rect, 10)
        woodwork.sheet(canvas, rect.inflate(-20, -20), 4)
        centre = Vector2(rect.x + 30 + PORTRAIT / 2, rect.y + 28 + PORTRAIT / 2)
        canvas.disc(centre, PORTRAIT + 16, theme.GOLD, theme.DARK_GOLD, 2)
        canvas.disc(centre, PORTRAIT + 4, theme.DARK_WOOD)
        if "opponent" in self.arrived:
            canvas.avatar(self._opponent, centre, PORTRAIT)

    def _add_slate(self, rect: FRect) -> None:
        """Add the rating over its chart, or over the terms of ranked play until there is something to chart."""
        canvas, rating = self.canvas, self._rating
        self.add(Picture(rect, _paint_slate))
        line = FRect(rect.x + 24, rect.y + 14, rect.w - 48, 40)
        heading = _("Your rating") if rating.league is None else _(LEAGUES[rating.league].name)
        self.add(Label(line, heading, canvas.restrained(theme.HEADING)))
        self.add(Label(line, str(rating.value), canvas.restrained(theme.FIGURE), theme.BRIGHT_GOLD, "right"))
        line = FRect(line.x, line.bottom - 4, line.w, 40)
        self.add(Label(line, _tell_stakes(rating), canvas.restrained(theme.SMALL), theme.MINT))
        below = FRect(line.x, line.bottom + 2, line.w, rect.bottom - line.bottom - 20)
        if rating.games:
            self.add(rating_chart(below.inflate(12, 0), rating.chart, rating.games))
        else:
            self.add(Label(below, _tell_terms(), canvas.restrained(theme.SMALL), theme.MUTED))

    def _add_buttons(self, row: FRect) -> None:
        app, pending = self.app, self._pending
        rules, *resign, play = columns(row, 3 if pending else 2)
        text = _("Continue") if pending else _("Play")
        self.add(Button("play", play, text, lambda: app.go(routes.ranked_game(app)), primary=True))
        show_rules = partial(routes.rules_in_force, app, Rules())
        tip = _tell_terms() if self._rating.games else ""
        self.add(Button("rules", rules, _("Rules"), lambda: app.push(show_rules()), tip=tip))
        if pending:
            ask = partial(routes.resign, app, pending.id, routes.ranked)
            self.add(Button("resign", resign[0], _("Resign"), lambda: app.push(ask())))
