"""The story of a night that is over: a house for each game, a few sentences, and its code."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from durak.play.codes import encode
from durak.play.modes.night.mode import Nights, begin_night
from durak.play.modes.night.run import Ending, Run, Visit
from durak.play.modes.night.tables import LEVELS
from durak.text import N_, _, names, ngettext
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.screens.modes.night import words
from durak.ui.screens.modes.night.keepsake import KeepsakeControl, draw_keepsake
from durak.ui.screens.modes.night.street import GROUND, Arriving, StreetScreen, go_on
from durak.ui.screens.shared.export import copy
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.room import back_button
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, Picture, Widget

MOST_HOUSES = 11  # seven wins, and as many losses as the caps and a spare one with its oil allow
_ENDINGS = {
    Ending.WON: N_("You won."),
    Ending.RODE_PAST: N_("You rode past."),
    Ending.LOST: N_("You put on a cap."),
    Ending.SPARED: N_("The spare cap took your loss."),
    Ending.DRAWN: N_("Nobody lost."),
}
_SIGNS = {Ending.RODE_PAST: "ticket", Ending.SPARED: "spare_cap"}


class _Cottage(Widget):
    """Who sat at the table, how it ended on the roof, and on the wall the keepsake that was won there."""

    def __init__(self, number: int, rect: FRect, visit: Visit, reward: str) -> None:
        super().__init__(f"visit:{number}", rect)
        self._visit, self._reward = visit, reward
        used = ", ".join(map(words.keepsake_name, visit.used))
        told = (
            f"{words.tell_company(visit.table)} · {words.tell_rules(visit.table.rules)}.",
            _(_ENDINGS[visit.ending]),
            used and _("Used: {keepsakes}.").format(keepsakes=used),
            reward and _("Reward: {keepsake}.").format(keepsake=words.keepsake_name(reward)),
        )
        self.tip = " ".join(filter(None, told))

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect, visit, unit = self.rect, self._visit, self.rect.w / 100
        window = FRect(rect.x + 13 * unit, rect.y + 39 * unit, 74 * unit, 66 * unit)
        canvas.picture(art.room_picture(visit.table.room, canvas.pixels(window).size), window.center)
        faces = visit.table.faces
        size = unit * (56 if len(faces) == 1 else 35)
        for index, face in enumerate(faces):
            offset = Vector2(-0.5 * size, 0).rotate(45 * (len(faces) > 2) + 360 * index / len(faces)) * min(
                1.25, len(faces) - 1
            )
            canvas.avatar(face, offset + window.center, size)
        canvas.picture(art.building("cottage", canvas.pixels(rect).size), rect.center)
        roof = (rect.centerx, rect.y - 2 * unit)
        if visit.ending in _SIGNS:
            draw_keepsake(canvas, _SIGNS[visit.ending], roof, 58 * unit)
        elif visit.ending is not Ending.DRAWN:
            canvas.emblem("crown" if visit.passed else "fools_cap", roof, (46 if visit.passed else 62) * unit)
        if self._reward:
            draw_keepsake(canvas, self._reward, (rect.centerx, rect.y + 129 * unit), 42 * unit)


class StoryScreen(StreetScreen):
    def __init__(self, app: Host, nights: Nights, run: Run) -> None:
        super().__init__(app)
        self._run, self._code = run, encode(run.code)
        self.sky = "dawn" if run.won else "night"
        score = nights.scores.get(run.level)
        self._opened = run.won and not run.known and nights.opened == run.level + 1 and bool(score and score.won == 1)
        self._next_level = min(run.level + self._opened, nights.opened)
        self.focus = "again"

    @property
    def place(self) -> str:
        return "courtyard" if self._run.won else super().place  # sparrows at dawn

    def back(self) -> None:
        self.app.go(routes.night(self.app))

    def _places(self) -> list[FRect]:
        count = min(MOST_HOUSES, len(self._run.visits))
        width = min(116, 936 // max(1, count) - 2)
        first = (self.stage.w - count * (width + 2)) / 2
        return [
            self.on_stage(first + at * (width + 2), GROUND + 2 - 1.5 * width, width, 1.5 * width) for at in range(count)
        ]

    def _sentences(self) -> Iterator[str]:
        run = self._run
        if run.taken:
            yield _("Your first keepsake: {keepsake}.").format(keepsake=words.keepsake_name(run.taken[0]))
        if hosts := [words.tell_company(each.table) for each in run.visits if each.table.host and each.passed]:
            yield _("Hosts beaten: {names}.").format(names=", ".join(hosts))
        if (count := run.longest_streak) > 1:
            yield ngettext("You won {count} table in a row.", "You won {count} tables in a row.", count).format(
                count=count
            )
        if run.won and (used := run.visits[-1].used):
            text = _("What won the last table: {keepsakes}.")
            yield text.format(keepsakes=", ".join(map(words.keepsake_name, used)))
        if run.won and run.wins_on_the_last_cap:
            yield _("One more loss would have ended it.")
        elif run.given_up:
            yield _("You went home early.")
        elif not run.won:
            text = _("The last cap came at table {number} ({names}).")
            yield text.format(number=run.wins + 1, names=words.tell_company(run.visits[-1].table))

    def _add_words(self, rect: FRect) -> None:
        run, rival = self._run, self._run.rival
        paid = _("You had seen these cards, so this night paid nothing.") if run.known else ""
        opened = _("A new night is open: {name}.").format(name=_(LEVELS[self._next_level].name)) if self._opened else ""
        told = [
            (f"{_(LEVELS[run.level].name)}. {words.tell_score(run.wins, run.caps)}", theme.HEADING, theme.GOLD),
            (" ".join(self._sentences()), theme.BODY, theme.CREAM),
            (
                words.tell_sender(rival) if rival else "",
                theme.STRONG,
                theme.SKY,
            ),
            (
                paid or _("Into your purse: {chips}.").format(chips=names.chip_count(run.chips)),
                theme.STRONG,
                theme.CREAM,
            ),
            (opened, theme.STRONG, theme.MINT),
        ]
        self.add(Picture(rect, woodwork.card))
        for label in woodwork.stacked(self.canvas, rect.inflate(-48, -20), told, 5, "centre"):
            self.add(label).on_paper = True

    def build(self) -> None:
        run = self._run
        self.add(woodwork.title(self.canvas, _("You saw the dawn") if run.won else _("The night is over")))
        self._add_words(self.on_stage(110, 74, 740, 180))
        for number, keepsake in enumerate(run.carried):
            self.add(KeepsakeControl(keepsake, self.on_stage(34 + 828 * (number % 2), 92 + 80 * (number // 2), 64, 64)))
        for number, (visit, place) in enumerate(zip(run.visits[-MOST_HOUSES:], self._places(), strict=True)):
            reward = visit.table.reward if visit.ending is Ending.WON else ""
            self.add(Arriving(_Cottage(number, place, visit, reward), self.arrived))
        row = self.on_stage(20, GROUND + 30, 920, 48)
        tip = _("Copy this code. It gives a friend the same night, and shows your result.")
        code = around(row.center, 420, 40).move_to(left=row.left)
        self.add(Button("copy", code, self._code, partial(copy, self.app, self._code), icon="letter", tip=tip))
        text = _("The next night") if self._opened else _("Another night")
        self.add(Button("again", FRect(row.right - 280, row.y, 280, row.h), text, self._again, primary=True))
        self.add(back_button(self))

    def _again(self) -> None:
        go_on(self.app, lambda: begin_night(self.app.profile, self._next_level))
