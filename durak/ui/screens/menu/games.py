"""The player's games: unfinished ones to resume, finished ones to look at, and a deal by its number."""

import heapq
import time
from collections.abc import Callable
from functools import partial
from operator import attrgetter

from pygame import FRect

from durak.storage.details import CAREER_PREFIX
from durak.storage.friends_games import FriendsGame
from durak.storage.saves import SavedGame
from durak.storage.settings import NAME_LENGTH
from durak.storage.statistics import GameSummary, preset_of
from durak.text import _, names, pgettext
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.export import export
from durak.ui.toolkit.dialog import Dialog, Question
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, IconButton, Label, Picture

GAMES_A_PAGE = 20
DEAL_DIGITS = 12
_Action = tuple[str, str, Callable[[], object]]  # a button's name, text and action
_Finished = GameSummary | FriendsGame


def _players(people: tuple[str | None, ...], levels: tuple[str, ...] = ()) -> str:
    named = (name[:NAME_LENGTH] for name in people if name)
    return ", ".join((*named, *(_(names.LEVELS[level]) for level in dict.fromkeys(levels))))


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
        own, friends = app.profile.statistics.summaries()[::-1], app.profile.friends.all()[::-1]
        self._finished: list[_Finished] = list(heapq.merge(own, friends, key=attrgetter("played"), reverse=True))
        self._first = 0
        self.shrinks = not self._finished
        self._turn(0)

    def title(self) -> str:
        return _("My games")

    def fill(self) -> None:
        if self._unfinished:
            self.heading(_("Unfinished"))
            for index, saved in enumerate(self._unfinished):
                self._add_unfinished(index, saved)
        end = self._first + GAMES_A_PAGE - self._unfinished_count
        if end <= 0:
            return
        note = _("To open a game that someone sent you, drop its file on this window.")
        if not self._finished:
            self.nothing_yet("fools_cap", _("Every game that you finish is kept here."), note)
            return
        self.heading(_("Finished"))
        for summary in self._finished[max(0, end - GAMES_A_PAGE) : end]:
            if isinstance(summary, FriendsGame):
                self._add_friends_game(summary)
            else:
                self._add_finished(summary)
        self.paragraph(note, theme.SMALL, theme.MUTED, 0)

    def buttons(self) -> None:
        self.button("deal", _("Play a deal by number"), self._ask_for_deal)
        total = self._unfinished_count + len(self._finished)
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
        saves = self.app.profile.saves
        self._unfinished_count = len(saves.unfinished_ids())
        last = max(0, self._unfinished_count + len(self._finished) - 1)
        self._first = min(self._first + pages * GAMES_A_PAGE, last - last % GAMES_A_PAGE)
        self._unfinished = saves.unfinished(GAMES_A_PAGE, skip=self._first)
        if pages:
            self.scroll = 0

    def _add_entry(
        self, title: str, when: float, players: str, colour: theme.Colour, emblem: str, *buttons: _Action
    ) -> None:
        canvas = self.canvas
        widths = [max(104, canvas.text_width(text, theme.LABEL) + 24) for _name, text, _action in buttons]
        width = self.space(0).w - sum(widths) - 8 * len(widths) - 74
        date = time.strftime("%Y-%m-%d %H:%M", time.localtime(when)) if when else ""
        facts = " · ".join(filter(None, (date, players)))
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

    def _add_unfinished(self, index: int, saved: SavedGame) -> None:
        app, details, rules = self.app, saved.details, saved.record.rules
        name = _("Ranked game") if details.ranked else names.setup_name(details.setup_name, preset_of(rules))
        name = _("Career") if details.career else name
        buttons: list[_Action] = [
            (f"resign:{index}", _("Resign"), lambda: app.push(routes.resign(app, saved, routes.games))),
            (f"resume:{index}", _("Continue"), lambda: app.go(routes.resume(app, saved))),
        ]
        if not details.competitive:
            buttons.insert(0, (f"delete:{index}", _("Delete"), partial(self._ask_to_delete, saved)))
        players = _players(details.people, details.levels)
        self._add_entry(names.setup_summary(name, rules), details.played, players, theme.CREAM, "app_icon", *buttons)

    def _add_finished(self, summary: GameSummary) -> None:
        outcome, colour, emblem = {
            "win": (pgettext("result", "Won"), theme.MINT, "crown"),
            "draw": (pgettext("result", "Draw"), theme.CREAM, "chip"),
            "loss": (pgettext("result", "Lost"), theme.CORAL, "fools_cap"),
        }[summary.outcome]
        name = (
            names.setup_name(summary.setup_name, summary.preset)
            if summary.opponent_rating is None
            else _("Ranked game")
        )
        name = _("Career") if summary.id.startswith(CAREER_PREFIX) else name
        self._add_entry(
            f"{outcome} · {name} · {names.player_count(summary.players)}",
            summary.played,
            _players((), summary.levels),
            colour,
            emblem,
            *self._record_buttons(summary),
        )

    def _add_friends_game(self, game: FriendsGame) -> None:
        losers = _players(tuple(name for seat, name in enumerate(game.people) if seat in game.durak))
        outcome = _("Durak: {names}").format(names=losers or _("Computer player"))
        if not game.durak:
            outcome = pgettext("result", "Draw") if game.chips else _("Broken off")
        title = " · ".join((_("Friends"), outcome, names.setup_name("", game.preset)))
        self._add_entry(title, game.played, _players(game.people), theme.CREAM, "chips", *self._record_buttons(game))

    def _record_buttons(self, summary: _Finished) -> tuple[_Action, ...]:
        return (
            (f"export:{summary.id}", _("Export"), partial(self._with_record, summary, partial(export, self.app))),
            (f"review:{summary.id}", _("Review"), partial(self._with_record, summary, self._review)),
        )

    def _review(self, saved: SavedGame) -> None:
        self.app.push(routes.review(self.app, saved))

    def _with_record(self, summary: _Finished, use: Callable[[SavedGame], object]) -> None:
        if saved := self.app.profile.saves.finished(summary.id):
            use(saved)
        else:
            self.app.toast(_("The record of this game is no longer there."))

    def _ask_to_delete(self, saved: SavedGame) -> None:
        def delete() -> None:
            self.app.profile.saves.delete(saved)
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
