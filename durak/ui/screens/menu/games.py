"""The player's games: unfinished ones to resume, finished ones to look at, and a deal by its number."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from durak.play import library
from durak.play.game.kinds import preset_of
from durak.play.game.saved import SavedGame
from durak.play.library import Unfinished
from durak.play.modes.registry import mode_named
from durak.play.setups import rules_of
from durak.storage.games import GameSummary
from durak.storage.settings import NAME_LENGTH
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.shared.dates import tell_time
from durak.ui.screens.shared.export import export
from durak.ui.toolkit.dialog import Dialog, Question
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, IconButton, Label, Picture

GAMES_A_PAGE = 20
DEAL_DIGITS = 12
PORTRAIT, FACE_STEP, MOST_FACES = 42, 24, 3
_WORDS_X = 108
_Action = tuple[str, str, Callable[[], object]]  # a button's name, text and action
_LOOKS = {"win": (theme.MINT, "crown"), "draw": (theme.CREAM, "chip"), "loss": (theme.CORAL, "fools_cap")}


def _deal_number(typed: str) -> int:
    """Return 0 for anything that is not a deal number. Spaces and other marks between the digits do not matter."""
    digits = typed.translate(str.maketrans("", "", " ,.-'#"))
    return int(digits) if digits.isdecimal() and len(digits) <= DEAL_DIGITS else 0


class _Entry(NamedTuple):
    """What the list says of one game."""

    players: Sequence[str]
    faces: Sequence[str]
    kind: str  # with the outcome, if it is finished
    played: float
    emblem: str = ""  # of the player's outcome
    colour: theme.Colour = theme.MUTED
    chips: str = ""


def _paint_outcome(entry: _Entry, canvas: Canvas, rect: FRect) -> None:
    line = canvas.line_height(theme.LABEL)
    canvas.emblem(entry.emblem, (rect.centerx, rect.centery - line / 2), 30)
    figure = FRect(rect.x, rect.centery + 15 - line / 2, rect.w, line)
    canvas.text(entry.chips, figure, theme.LABEL, entry.colour, "centre")


class GameList(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._finished_count = app.profile.results.count()
        self._first = 0
        self.shrinks = not self._finished_count
        self._faces: dict[str, None] = {}  # of the people listed so far, from the top
        self._turn(0)
        self.focus = "resume:0" if self._unfinished else next((f"review:{each.id}" for each in self._finished), "")

    def title(self) -> str:
        return _("My games")

    def pictures(self) -> dict[str, Callable[[], object]]:
        faces = {face: partial(art.avatar, face, self.canvas.px(PORTRAIT)) for face in self._faces}
        return {**super().pictures(), **faces}

    def fill(self) -> None:
        if self._unfinished:
            self.heading(_("Unfinished"))
            for index, game in enumerate(self._unfinished):
                self._add_unfinished(index, game)
        if self._first + GAMES_A_PAGE <= self._unfinished_count:
            return
        note = _("To open a game that someone sent you, choose Open a file in the main menu, or drop it here.")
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
        """Turn so many pages, and read the games on the new one. The unfinished games come first."""
        profile = self.app.profile
        self._unfinished_count = profile.records.unfinished_count()
        last = max(0, self._unfinished_count + self._finished_count - 1)
        self._first = min(self._first + pages * GAMES_A_PAGE, last - last % GAMES_A_PAGE)
        self._unfinished = library.unfinished(profile, GAMES_A_PAGE, self._first)
        skipped = self._first - self._unfinished_count  # below zero while unfinished games are on the page
        self._finished = profile.results.latest(max(0, GAMES_A_PAGE + min(0, skipped)), max(0, skipped))
        if pages:
            self.scroll = 0

    def _add_entry(self, entry: _Entry, *buttons: _Action) -> None:
        canvas, faces = self.canvas, [face for face in entry.faces if face in art.PEOPLE][:MOST_FACES]
        widths = [max(96, canvas.text_width(text, theme.LABEL) + 24) for _name, text, _action in buttons]
        outcome = max(70, canvas.text_width(entry.chips, theme.LABEL) + 12) if entry.emblem else 0
        width = self.space(0).w - sum(widths) - 8 * len(widths) - _WORDS_X - outcome - 8
        when, small = tell_time(entry.played) if entry.played else "", canvas.restrained(theme.SMALL)
        title, title_width = ", ".join(entry.players), width - canvas.text_width(when, small) - 14
        upper = canvas.text_height(title, title_width, theme.STRONG)
        lower = canvas.text_height(entry.kind, width, theme.SMALL)
        rect = self.space(max(PORTRAIT + 4, upper + lower) + 14, 6)
        self._faces |= dict.fromkeys(faces)
        self.put(Picture(rect, partial(self._paint_faces, faces)))
        line = FRect(rect.x + _WORDS_X, rect.centery - (upper + lower) / 2, width, upper)
        self.put(Label(FRect(line.topleft, (title_width, upper)), title, theme.STRONG))
        after_title = min(title_width, canvas.text_width(title, theme.STRONG)) + 12
        self.put(Label(FRect(line.x + after_title, line.y + 1, width - after_title, upper), when, small, theme.MUTED))
        self.put(Label(FRect(line.bottomleft, (width, lower)), entry.kind, theme.SMALL, entry.colour))
        if entry.emblem:
            self.put(Picture(FRect(line.right + 4, rect.y, outcome, rect.h), partial(_paint_outcome, entry)))
        x = line.right + outcome + 8
        for (name, text, action), across in zip(buttons, widths, strict=True):
            place = FRect(x, rect.centery - 18, across, 36)
            self.put(
                Button(name, place, text, action, primary=name.startswith("resume")).saying(f"{text}: {title}, {when}")
            )
            x += across + 8

    def _paint_faces(self, faces: Sequence[str], canvas: Canvas, rect: FRect) -> None:
        """Draw an entry's ground with the computer players' portraits, or with cards where only people played."""
        canvas.box(rect, theme.CONTROL)
        middle = rect.x + _WORDS_X / 2
        if not faces:
            canvas.emblem("app_icon", (middle, rect.centery), PORTRAIT)
        for index, face in reversed(list(enumerate(faces))):
            centre = (middle + (index - (len(faces) - 1) / 2) * FACE_STEP, rect.centery)
            canvas.disc(centre, PORTRAIT + 3, theme.PAPER)
            if face in self.arrived:
                canvas.avatar(face, centre, PORTRAIT)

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
        self._add_entry(_Entry(players, details.faces, title, details.played), *buttons)

    def _add_finished(self, summary: GameSummary) -> None:
        mode = mode_named(summary.mode)
        title, players = mode.tell_result(summary)
        colour, emblem = _LOOKS[summary.outcome] if mode.counts_for_owner else (theme.MUTED, "")
        buttons: list[_Action] = [
            (f"export:{summary.id}", _("Export"), partial(self._with_record, summary, partial(export, self.app))),
            (f"review:{summary.id}", _("Review"), partial(self._with_record, summary, self._review)),
        ]
        chips = names.signed(summary.chips) if summary.chips or mode.for_the_pot else ""
        self._add_entry(_Entry(players, summary.faces, title, summary.played, emblem, colour, chips), *buttons)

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

        setup = self.app.settings.setup
        rules = rules_of(setup)
        text = _(
            "It is dealt at your present table: {table}. At another table the same number gives other cards, "
            "so to share a game, send its code. A game by number counts as played with hints."
        ).format(table=names.setup_summary(names.setup_name(setup.name, preset_of(rules)), rules))
        self.app.push(
            Question(self.app, _("Play a deal by number"), text, _("Play"), play, limit=20, validate=validate)
        )
