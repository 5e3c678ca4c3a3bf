"""One day: its three deals lie on the table, their opponents sit behind them, and a calendar hangs on the wall."""

from datetime import date
from functools import partial

from pygame import FRect

from durak.ai.steps import Steps, Task
from durak.play.modes.daily.choosing import chosen_deal
from durak.play.modes.daily.mode import SWEEP_PRIZE, Days, unfinished_tries
from durak.play.modes.daily.tables import Slot, slots_of
from durak.play.puzzles.collection import daily_puzzle
from durak.play.puzzles.progress import PuzzleProgress
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import art, stage, theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.screens.modes.daily.calendar import calendar
from durak.ui.screens.modes.daily.words import tell_place
from durak.ui.screens.shared.dates import tell_day
from durak.ui.screens.shared.finishes import EMBLEMS, tell_finish
from durak.ui.screens.shared.seated import SeatedScreen
from durak.ui.screens.shared.tables import tell_company, tell_rules
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.room import back_button
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, IconButton, Picture
from durak.ui.toolkit.woodwork import Note

_CALENDAR, _WIDEST, _CARD_HEIGHT = 268, 1040, 304
_MOODS: dict[str, art.Expression] = {"win": "glum", "draw": "calm", "loss": "pleased"}  # by the player's outcome


def _choose_cards(day: date) -> Steps[None]:
    for slot in slots_of(day):
        yield from chosen_deal(slot)


class DayScreen(SeatedScreen):
    drop = 14.0

    def __init__(self, app: Host, day: date | None = None) -> None:
        super().__init__(app)
        self._choose(min(day or date.max, date.today()))

    def _choose(self, day: date) -> None:
        self.day = day
        self._choosing = Task(_choose_cards(day))  # now, so that a click on Play waits for nothing
        art.read_figures_ahead([face for slot in slots_of(day) for face in slot.table.faces[::2]])

    @property
    def working(self) -> bool:
        return not self._choosing.done

    def update(self, elapsed: float) -> None:
        if not self.moving:
            self._choosing.run(self.app.budget)

    def build(self) -> None:
        app, window = self.app, self.canvas.rect
        self._days, self._begun = Days.of(app.profile), unfinished_tries(app.profile)
        area = around(window.center, min(window.w - 28, _WIDEST), 0)
        top = stage.table_rect(window, self.drop).top + 56
        row = FRect(area.x + _CALENDAR + 16, top, area.w - _CALENDAR - 16, _CARD_HEIGHT)
        self.people = {}
        for slot, rect in zip(slots_of(self.day), columns(row, 3, 12), strict=True):
            self._add_deal(slot, rect)
        leaf = FRect(area.x, top - 176, _CALENDAR, 318)
        self.widgets += calendar(leaf, self.day, self._days, self._choose)
        self._add_puzzle(FRect(leaf.x, leaf.bottom + 12, leaf.w, 44))
        self._add_slip(FRect(leaf.x, leaf.bottom + 66, leaf.w, row.bottom - leaf.bottom - 66))
        terms = _("The same cards for everyone. Your first try counts, and has no hints.")
        self.add(
            Note(FRect(area.x, row.bottom + 6, area.w, 34), terms, self.canvas.restrained(theme.SMALL), align="centre")
        )
        self.add(woodwork.title(self.canvas, _("Deals of the day")))
        self.add(back_button(self))
        if not self.focused:
            self.focus = f"deal:{self._next_index()}"

    def _next_index(self) -> int:
        tries = self._days.tries_on(self.day)
        return tries.index(None) if None in tries else 0

    def _add_deal(self, slot: Slot, rect: FRect) -> None:
        app, (rules, faces, _room), made = self.app, slot.table, self._days.tries.get(slot.key)
        opponents = faces[::2] if rules.teams else faces
        for index, face in enumerate(opponents):
            x, height = rect.centerx + 100 * (index - (len(opponents) - 1) / 2), 176 if len(faces) == 1 else 148
            self.seat(face, x, height, _MOODS[made.finish.outcome] if made else "calm")
        self.add(Picture(rect, partial(self._paint_deal, slot)))
        title, about = tell_rules(rules)
        company = [(line, theme.TAG, theme.CREAM) for line in tell_company(rules, faces)]
        paragraphs = [(title, theme.HEADING, theme.GOLD), (about, theme.SMALL, theme.MUTED), *company]
        words = FRect(rect.x + 14, rect.y + 108, rect.w - 28, rect.h - 166)
        for label in woodwork.stacked(self.canvas, words, paragraphs, gap=2, align="centre"):
            self.add(label).on_paper = True
        button, name = FRect(rect.x + 10, rect.bottom - 50, rect.w - 64, 40), f"deal:{slot.index}"
        if made:
            self.add(
                Button(name, button, _("The field"), lambda: app.push(routes.daily_field(app, slot))).saying(
                    f"{_('The field')}: {title}"
                )
            )
        else:
            text, primary = _("Continue") if slot in self._begun else _("Play"), slot.index == self._next_index()
            self.add(
                Button(name, button, text, lambda: app.go(routes.daily_game(app, slot)), primary=primary).saying(
                    f"{text}: {title}"
                )
            )
        show_rules = partial(routes.rules_in_force, app, rules)
        place = FRect(button.right + 4, button.y, 40, 40)
        self.add(IconButton(f"rules:{slot.index}", place, _("Rules"), lambda: app.push(show_rules()), icon="list"))

    def _paint_deal(self, slot: Slot, canvas: Canvas, rect: FRect) -> None:
        """Draw a board with the player's hand face down on it, or with how the first try ended."""
        woodwork.board(canvas, rect, 14)
        window, made = FRect(rect.x + 8, rect.y + 8, rect.w - 16, 94), self._days.tries.get(slot.key)
        canvas.box(window, theme.WINE if made else theme.BAIZE, 8, theme.DARK_WOOD, 1.5)
        paper = FRect(window.x, window.bottom + 4, window.w, rect.bottom - window.bottom - 60)
        canvas.box(paper, theme.PAPER, 8, theme.DARK_WOOD, 1.5)
        if "stage" not in self.arrived:
            return
        if made is None:
            count = slot.table.rules.hand_size
            for offset in (index - (count - 1) / 2 for index in range(count)):
                canvas.card(None, (window.centerx + 20 * offset, window.centery - 3 + offset**2), 46, -6 * offset)
            return
        canvas.emblem(EMBLEMS[made.finish.outcome], (window.centerx, window.y + 26), 42)
        line = FRect(window.x + 4, window.y + 46, window.w - 8, 24)
        canvas.text(tell_finish(made.finish), line, canvas.restrained(theme.STRONG), theme.BRIGHT_GOLD, "centre")
        if made.place:
            canvas.text(tell_place(made.place), line.move(0, 21), canvas.restrained(theme.SMALL), align="centre")

    def _add_puzzle(self, rect: FRect) -> None:
        app, puzzle = self.app, daily_puzzle(self.day)
        icon = "check" if puzzle.id in PuzzleProgress.of(app.profile).stars else "hint"
        open_it = partial(routes.daily_puzzle, app, puzzle)
        self.add(Button("puzzle", rect, _("Puzzle of the day"), lambda: app.push(open_it()), icon=icon))

    def _add_slip(self, rect: FRect) -> None:
        """Add a slip of paper with the day's wins and chips."""
        tries = list(filter(None, self._days.tries_on(self.day)))
        wins, chips = sum(each.finish.outcome == "win" for each in tries), sum(each.chips for each in tries)
        told = _("Each deal pays chips, and winning all three {chips} more.").format(chips=SWEEP_PRIZE)
        if tries:
            told = _("Won: {wins} of {count}").format(wins=wins, count=len(tries)) + f" · {names.chip_count(chips)}"
        self.add(Picture(rect, woodwork.card))
        paragraphs = [(tell_day(self.day), theme.HEADING, theme.GOLD), (told, theme.SMALL, theme.CREAM)]
        for label in woodwork.stacked(self.canvas, rect.inflate(-24, -12), paragraphs, align="centre"):
            self.add(label).on_paper = True
