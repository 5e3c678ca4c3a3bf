"""The end of a game, on its table: who went out when, who wears the cap, what it paid, and where it turned."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect

from durak.ai.coach.turning_point import TurningPoint, turning_point
from durak.ai.steps import Task
from durak.engine import PickedUp, Result
from durak.play import starting, totals
from durak.play.rating import rating_history
from durak.play.session import Session
from durak.text import _, names, ngettext, pgettext
from durak.text.narration import tell_cheat
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.screens.game import ceremony
from durak.ui.screens.nameplates import nameplates
from durak.ui.table.config import LayoutOptions, TableConfig
from durak.ui.table.paint.panels import draw_shade, draw_wall_panel
from durak.ui.table.table import Table
from durak.ui.toolkit import keys
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import Button, Label, Picture


class CheatList(Page):
    overlay = shrinks = True

    def __init__(self, app: Host, sentences: list[str]) -> None:
        super().__init__(app)
        self._sentences = sentences

    def title(self) -> str:
        return _("Who got away with what")

    def fill(self) -> None:
        for sentence in self._sentences:
            self.paragraph(sentence, gap=4)


class ResultScreen(Screen):
    """Any press ends the ceremony, and does nothing else."""

    def __init__(self, app: Host, session: Session, viewer: int) -> None:
        super().__init__(app)
        assert session.game.result
        self._session, self._viewer = session, viewer
        self._result: Result = session.game.result
        self._summaries = app.profile.statistics.summaries()
        self._seconds = 0.0
        self._turning = Task(turning_point(session.game, viewer))
        self.table = Table(app, session.view(viewer), self._table_config())
        if session.counts:
            app.last_finished = session
        if not app.motion:
            self._advance_to(ceremony.END)

    @property
    def over(self) -> bool:
        """Whether the ceremony is."""
        return self._seconds >= ceremony.END

    @property
    def moving(self) -> bool:
        return not self.over or self.table.moving

    @property
    def working(self) -> bool:
        return not self._turning.done

    def update(self, elapsed: float) -> None:
        if not self.over:
            self._advance_to(self._seconds + elapsed / self.app.motion if self.app.motion else ceremony.END)
        self.table.update(elapsed)
        if not self._turning.done and self._seconds >= ceremony.SHOWDOWN:
            self._turning.run(self.app.budget)
            if self._turning.done:
                self.refresh()

    def _advance_to(self, seconds: float) -> None:
        before, self._seconds = self._seconds, seconds
        result, session = self._result, self._session
        if before < ceremony.SHOWDOWN <= seconds:
            self.table.jump(session.view(self._viewer), session.game.hands)
        self.table.configure(self._table_config())
        cues = (
            (ceremony.SHOWDOWN, "place", any(session.game.hands)),
            (ceremony.CAP_TOUCHES, "cap", bool(result.durak)),
            (ceremony.CHIPS[0], "chips_slide", session.counts),
            (ceremony.END, "loss" if self._viewer in result.durak else "win", True),
        )
        for sound in [sound for moment, sound, wanted in cues if wanted and before < moment <= seconds][-1:]:
            self.app.sounds.play(sound)
        if self.over:
            self.focus = "again"
            self.app.end_gesture()
            self.refresh()

    def handle(self, event: pygame.Event) -> None:
        if self.over:
            super().handle(event)
        elif event.type in keys.PRESSES:
            self._advance_to(ceremony.END)

    def _table_config(self) -> TableConfig:
        session, seconds = self._session, self._seconds
        plates = nameplates(session.seats, self.app.settings)
        sunk = pygame.math.smoothstep(0, 1, ceremony.progress(seconds, ceremony.SINKING))
        return TableConfig(
            tuple(plate._replace(standing=self._standing(seat)) for seat, plate in enumerate(plates)),
            LayoutOptions(ending=sunk, showdown=seconds >= ceremony.SHOWDOWN),
            stakes=session.counts and seconds < ceremony.CHIPS[0],
        )

    def _place(self, seat: int) -> int | None:
        order = self._result.order
        return next((1 + sum(map(len, order[:index])) for index, seats in enumerate(order) if seat in seats), None)

    def _standing(self, seat: int) -> str:
        result, rules = self._result, self._session.rules
        if not result.durak:
            word = pgettext("result", "Draw")
        elif seat in result.durak:
            word = pgettext("result", "Durak")
        elif rules.teams or rules.players == 2:
            word = pgettext("result", "Winner")
        else:
            word = _("Place {number}").format(number=self._place(seat))
        return f"{word}  {names.signed(result.chips[seat])}" if self._seconds >= ceremony.CHIPS[1] else word

    def title(self) -> str:
        durak, seat = self._result.durak, self._viewer
        if not durak:
            return _("A draw: nobody is the durak")
        if len(durak) > 1:
            return _("Your team has lost") if seat in durak else _("Your team wins!")
        name = nameplates(self._session.seats, self.app.settings)[durak[0]].name
        return _("You are the durak") if seat in durak else _("You win! {name} is the durak").format(name=name)

    def _tell_turning_point(self, point: TurningPoint | None) -> str:
        if point is None:
            return _("No single round decided this game.")
        if isinstance(point.ending, PickedUp):
            mine = _("Turning point: round {number}, which you took. Your chances: {before}% → {after}%.")
            theirs = _("Turning point: round {number}, which {name} took. Your chances: {before}% → {after}%.")
        else:
            mine = _("Turning point: round {number}, which you defended. Your chances: {before}% → {after}%.")
            theirs = _("Turning point: round {number}, which {name} defended. Your chances: {before}% → {after}%.")
        seat = point.ending.seat
        return (mine if seat == self._viewer else theirs).format(
            number=point.bout,
            name=nameplates(self._session.seats, self.app.settings)[seat].name,
            before=round(100 * point.before),
            after=round(100 * point.after),
        )

    def _figures(self) -> Iterator[tuple[str, str]]:
        session, games = self._session, starting.evening_after(self._session)[0]
        yield _("Your balance"), names.chip_count(totals.balance(self._summaries))
        if session.details.ranked:
            history = rating_history(self._summaries)
            before, after = history[-2:][0], history[-1]
            yield _("Your rating"), f"{after} ({names.signed(after - before)})"
        if games > 1:
            yield _("Games this evening"), str(games)
        if session.details.deal:
            yield _("Deal number"), names.deal_number(session.details.deal)

    def _notes(self) -> Iterator[str]:
        session, result = self._session, self._result
        if count := result.epaulettes:
            worn = ngettext(
                "The durak goes home with {count} epaulette!", "The durak goes home with {count} epaulettes!", count
            )
            yield worn.format(count=count)
        if result.deadlock:
            yield _("Sixty rounds passed without a discard or a drawn card, which is a draw.")
        if session.rules.cheating and not result.unpunished:
            yield _("No false card got through.")
        if session.details.assists:
            yield _("Played with hints, so it is counted separately.")

    def build(self) -> None:
        self.table.configure(self._table_config())
        if not self.over:
            return
        summary, notes = self.table.layout.summary, " ".join(self._notes())
        line = FRect(summary.topleft, (summary.w, 26 if notes else summary.h))
        if self._turning.done:
            self.add(Label(line, self._tell_turning_point(self._turning.answer), theme.STRONG, theme.CREAM, "centre"))
        self.add(Label(FRect(line.bottomleft, (line.w, 32)), notes, theme.SMALL, theme.AMBER, "centre"))
        self.add(Picture(self.canvas.rect.inflate(-20, -20), partial(_paint_figures, list(self._figures()))))
        self._add_buttons(summary)

    def _add_buttons(self, above: FRect) -> None:
        app, session = self.app, self._session
        again = routes.ranked_game if session.details.ranked else routes.new_game
        entries = [
            ("back", _("Main menu"), self.back),
            ("replay", _("Replay this deal"), lambda: app.go(routes.play_on(app, session.saved(), 0))),
            ("review", _("Review"), lambda: app.push(routes.review(app, session.saved()))),
            ("again", _("Play again"), lambda: app.go(again(app))),
        ]
        if self._result.unpunished:
            players = [plate.name for plate in nameplates(session.seats, app.settings)]
            page = CheatList(app, [tell_cheat(move, players) for move in self._result.unpunished])
            entries.insert(2, ("cheats", page.title(), lambda: app.push(page)))
        wanted = [max(150, self.canvas.text_width(text, theme.STRONG) + 56) for _name, text, _action in entries]
        row = around((above.centerx, above.bottom + 24), min(950, sum(wanted)), 42)
        left = row.x
        for (name, text, action), width in zip(entries, wanted, strict=True):
            cell = FRect(left, row.y, width * row.w / sum(wanted), row.h)
            self.add(Button(name, cell.inflate(-10, 0), text, action, primary=name == "again"))
            left = cell.right

    def render(self, canvas: Canvas) -> None:
        self.table.render(canvas)

    def paint(self, canvas: Canvas) -> None:
        layout, result, seconds = self.table.layout, self._result, self._seconds
        self.table.draw_ground(canvas)
        if self.over:
            draw_shade(canvas, layout.summary)
        if seconds >= ceremony.CAP_TOUCHES:
            canvas.text(self.title(), layout.headline, theme.TITLE, theme.BRIGHT_GOLD, "centre")
        self.table.draw_cards(canvas)
        if self._session.counts:
            ceremony.draw_winnings(canvas, layout, result, seconds)
        games, duraks = starting.evening_after(self._session)
        for seat, area in layout.seats.items():
            crowned = result.durak and (self._place(seat) == 1 or self._session.rules.teams)
            hat = "fools_cap" if seat in result.durak else "crown" if crowned else ""
            epaulettes = result.epaulettes if seat == result.epaulette_wearer else 0
            ceremony.draw_regalia(canvas, area, self.table.config.nameplates[seat].face, hat, epaulettes, seconds)
            if games > 1 and self.over:
                _draw_tally(canvas, area.plate, duraks[seat])


def _paint_figures(figures: list[tuple[str, str]], canvas: Canvas, wall: FRect) -> None:
    """Half of them in each upper corner, clear of the hats."""
    half = (len(figures) + 1) // 2
    for lines, share in ((figures[:half], 0), (figures[half:], 1)):
        if not lines:
            continue
        widths = (
            canvas.text_width(title, theme.SMALL) + canvas.text_width(figure, theme.LABEL) for title, figure in lines
        )
        width, height = max(widths) + 38, 20 * canvas.text_scale
        panel = FRect(wall.x + share * (wall.w - width), wall.y, width, height * len(lines) + 12)
        draw_wall_panel(canvas, panel)
        for row, (title, figure) in enumerate(lines):
            line = FRect(panel.x + 12, panel.y + 6 + row * height, width - 24, height)
            canvas.text(title, line, theme.SMALL, theme.MUTED)
            canvas.text(figure, line, theme.LABEL, theme.BRIGHT_GOLD, "right")


def _draw_tally(canvas: Canvas, plate: FRect, caps: int) -> None:
    """How often the seat has been the durak this evening."""
    text = f"× {caps}"
    tag = FRect(0, 0, canvas.text_width(text, theme.TAG) + 32, 20 * canvas.text_scale)
    tag.bottomleft = (plate.x - 2, plate.y + 4)
    canvas.box(tag, theme.SOLID_PANEL, 10, theme.HAIRLINE)
    canvas.emblem("fools_cap", (tag.x + 13, tag.centery), 18)
    canvas.text(text, FRect(tag.x + 25, tag.y, tag.w - 26, tag.h), theme.TAG)
