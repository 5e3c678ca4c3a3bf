"""The player's games: unfinished ones to resume, finished ones to look at, and a deal by its number."""

import time
from collections.abc import Callable
from functools import partial

from pygame import FRect

from durak.play import library
from durak.play.game.kinds import preset_of
from durak.play.game.saved import SavedGame
from durak.play.library import Unfinished
from durak.play.modes.registry import mode_named
from durak.storage.games import GameSummary
from durak.storage.settings import NAME_LENGTH
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.shared.export import export
from durak.ui.toolkit.dialog import Dialog, Question
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, IconButton, Label, Picture

GAMES_A_PAGE = 20
DEAL_DIGITS = 12
_Action = tuple[str, str, Callable[[], object]]  # a button's name, text and action
_LOOKS = {"win": (theme.MINT, "crown"), "draw": (theme.CREAM, "chip"), "loss": (theme.CORAL, "fools_cap")}


def _deal_number(typed: str) -> int:
    """0 for anything that is not a deal number. Spaces and other marks between the digits do not matter."""
    digits = typed.translate(str.maketrans("", "", " ,.-'#"))
    return int(digits) if digits.isdecimal() and len(digits) <= DEAL_DIGITS else 0


def _paint_entry(emblem: str, canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.CONTROL)
    canvas.emblem(emblem, (rect.x + 32, rect.centery), 44)


class GameList(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._finished_count = app.profile.results.count()
        self._first = 0
        self.shrinks = not self._finished_count
        self._turn(0)

    def title(self) -> str:
        return _("My games")

    def fill(self) -> None:
        if self._unfinished:
            self.heading(_("Unfinished"))
            for index, game in enumerate(self._unfinished):
                self._add_unfinished(index, game)
        if self._first + GAMES_A_PAGE <= self._unfinished_count:
            return
        note = _("To open a game that someone sent you, drop its file on this window.")
        if not self._finished:
            self.nothing_yet("fools_cap", _("Every game that you finish is kept here."), note)
            return
        self.heading(_("Finished"))
        for summary in self._finished:
            self._add_finished(summary)
        self.paragraph(note, theme.SMALL, theme.MUTED, 0)

    def buttons(self) -> None:
        self.button("deal", _("Play a deal by number"), self._ask_for_deal)
        total = self._unfinished_count + self._finished_count
        if total > GAMES_A_PAGE:
            arrow = FRect(self.footer.topleft, (42, 42))
            last = min(total, self._first + GAMES_A_PAGE)
            self.add(
                IconButton("newer", arrow, _("Newer"), partial(self._turn, -1), icon="left", enabled=self._first > 0)
            )
            self.add(
                Label(
                    FRect(arrow.right, arrow.y, 170, 42),
                    f"{self._first + 1}–{last} / {total}",
                    theme.LABEL,
                    align="centre",
                )
            )
            self.add(
                IconButton(
                    "older",
                    arrow.move(212, 0),
                    _("Older"),
                    partial(self._turn, 1),
                    icon="right",
                    enabled=last < total,
                )
            )

    def _turn(self, pages: int) -> None:
        """The unfinished games come first, and only those on the page are read."""
        profile = self.app.profile
        self._unfinished_count = profile.records.unfinished_count()
        last = max(0, self._unfinished_count + self._finished_count - 1)
        self._first = min(self._first + pages * GAMES_A_PAGE, last - last % GAMES_A_PAGE)
        self._unfinished = library.unfinished(profile, GAMES_A_PAGE, self._first)
        skipped = self._first - self._unfinished_count  # below zero while unfinished games are on the page
        self._finished = profile.results.latest(max(0, GAMES_A_PAGE + min(0, skipped)), max(0, skipped))
        if pages:
            self.scroll = 0

    def _add_entry(
        self, title: str, when: float, players: list[str], colour: theme.Colour, emblem: str, *buttons: _Action
    ) -> None:
        canvas = self.canvas
        widths = [max(104, canvas.text_width(text, theme.LABEL) + 24) for _name, text, _action in buttons]
        width = self.space(0).w - sum(widths) - 8 * len(widths) - 74
        date = time.strftime("%Y-%m-%d %H:%M", time.localtime(when)) if when else ""
        facts = " · ".join(filter(None, (date, ", ".join(players))))
        upper, lower = canvas.text_height(title, width, theme.STRONG), canvas.text_height(facts, width, theme.SMALL)
        rect = self.space(upper + lower + 14, 6)
        self.put(Picture(rect, partial(_paint_entry, emblem)))
        self.put(Label(FRect(rect.x + 64, rect.y + 7, width, upper), title, theme.STRONG, colour))
        self.put(Label(FRect(rect.x + 64, rect.y + 7 + upper, width, lower), facts, theme.SMALL, theme.MUTED))
        x = rect.x + width + 72
        for (name, text, action), across in zip(buttons, widths, strict=True):
            place = FRect(x, rect.centery - 18, across, 36)
            self.put(Button(name, place, text, action, primary=name.startswith("resume")))
            x += across + 8

    def _add_unfinished(self, index: int, game: Unfinished) -> None:
        app, details = self.app, game.details
        buttons: list[_Action] = [
            (f"resign:{index}", _("Resign"), lambda: app.push(routes.resign(app, game.id, routes.games))),
            (f"resume:{index}", _("Continue"), lambda: app.go(routes.resume(app, game.id))),
        ]
        if not game.mode.competitive:
            buttons.insert(0, (f"delete:{index}", _("Delete"), partial(self._ask_to_delete, game.id)))
        title = names.setup_summary(game.mode.name_of(details.setup_name, preset_of(game.rules)), game.rules)
        players = [*(name[:NAME_LENGTH] for name in details.names if name), *names.at_table(details.faces).values()]
        self._add_entry(title, details.played, players, theme.CREAM, "app_icon", *buttons)

    def _add_finished(self, summary: GameSummary) -> None:
        mode = mode_named(summary.mode)
        title, players = mode.tell_result(summary)
        colour, emblem = _LOOKS[summary.outcome] if mode.counts_for_owner else (theme.CREAM, "chips")
        buttons: list[_Action] = [
            (f"export:{summary.id}", _("Export"), partial(self._with_record, summary, partial(export, self.app))),
            (f"review:{summary.id}", _("Review"), partial(self._with_record, summary, self._review)),
        ]
        self._add_entry(title, summary.played, players, colour, emblem, *buttons)

    def _review(self, saved: SavedGame) -> None:
        self.app.push(routes.review(self.app, saved))

    def _with_record(self, summary: GameSummary, use: Callable[[SavedGame], object]) -> None:
        if saved := library.finished(self.app.profile, summary.id):
            use(saved)
        else:
            self.app.toast(_("The record of this game is no longer there."))

    def _ask_to_delete(self, game_id: str) -> None:
        def delete() -> None:
            library.delete(self.app.profile, game_id)
            self._turn(0)

        self.app.push(
            Dialog(
                self.app,
                _("Delete this game?"),
                _("It will be gone for good, and will not be counted."),
                (_("Delete"), delete),
            )
        )

    def _ask_for_deal(self) -> None:
        def validate(typed: str) -> str:
            return "" if _deal_number(typed) else _("A deal number has up to twelve digits, and is not zero.")

        def play(typed: str) -> None:
            self.app.go(routes.numbered_deal(self.app, _deal_number(typed)))

        text = _(
            "The same number and house rules give the same cards on any computer. "
            "Such a game counts as played with hints."
        )
        self.app.push(
            Question(self.app, _("Play a deal by number"), text, _("Play"), play, limit=20, validate=validate)
        )
