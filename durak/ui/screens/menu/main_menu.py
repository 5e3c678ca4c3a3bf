"""The first screen: the room, a few large choices, above them what to carry on with, and on the wall today's date."""

import sys
from collections.abc import Callable
from datetime import date
from functools import partial
from importlib import import_module

from pygame import FRect

from durak import __version__
from durak.storage.players import Player, all_players
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.input import Input, Typed
from durak.ui.screens.menu.boards import (
    PICTURE,
    PORTRAIT,
    CalendarLeaf,
    PicturedChoice,
    PlayerBadge,
    PuzzleSlip,
    Ribbon,
)
from durak.ui.screens.shared.dates import tell_day
from durak.ui.screens.shared.player_name import shown_name
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.room import RoomScreen
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, IconButton

CHOICE_WIDTH, CHOICE_GAP = 178, 10
CONTINUE_WIDTH, POST_WIDTH, POST_BUTTON = 280, 230, 40
SIGN_SIZE, LEAF_SIZE = (400, 150), (146, 140)
_MODULES_OF_THE_NOTES = (  # one is loaded in each frame
    "durak.play.session",
    "durak.play.modes.night.mode",
    "durak.play.library",
    "durak.play.puzzles.collection",
)


class MainMenu(RoomScreen):
    opens_window = lively = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._notes_wanted = False  # the first frame does without them, and so without the modes' code
        self._modules = (name for name in _MODULES_OF_THE_NOTES if name not in sys.modules)
        self._today = date.today()

    def pictures(self) -> dict[str, Callable[[], object]]:
        choices = {name: partial(art.choice_picture, name, self.canvas.px(PICTURE)) for name in art.CHOICES}
        portrait = partial(art.avatar, self.app.settings.portrait, self.canvas.px(PORTRAIT))
        return {**super().pictures(), **choices, "cap": partial(art.emblem, "fools_cap", 1), "portrait": portrait}

    def render(self, canvas: Canvas) -> None:
        super().render(canvas)
        for picture, choice in self._choices:
            choice.picture = picture if picture in self.arrived else ""

    def back(self) -> None:
        self.focus = "quit"

    @property
    def working(self) -> bool:
        return not self._notes_wanted

    def update(self, elapsed: float) -> None:
        if self.working and not self.moving:
            if module := next(self._modules, None):
                import_module(module)
                return
            self._notes_wanted = True
            self.refresh()
        if self._today != date.today():
            self.refresh()

    def handle(self, action: Input) -> None:
        if isinstance(action, Typed) and len(action.text) > 1:  # pasted, since keys come one at a time
            self.app.push(routes.pasted_text(self.app, action.text))
        else:
            super().handle(action)

    def _ribbon_notes(self) -> tuple[str, str]:
        if not self._notes_wanted:
            return "", ""
        from durak.ui.screens.menu import ribbons

        return ribbons.tell_unfinished(self.app.profile), ribbons.tell_goal(self.app.profile)

    def _night_stage(self) -> str:
        if not self._notes_wanted:
            return ""
        from durak.ui.screens.menu import ribbons

        return ribbons.tell_night(self.app.profile)

    def build(self) -> None:
        canvas = self.canvas
        middle, width = canvas.rect.centerx, min(canvas.rect.w - 24, 940 * canvas.text_scale**0.5)
        strip = around((middle, canvas.rect.bottom - 34 - (canvas.rect.h - 600) / 4), width, 38)
        self._choices: list[tuple[str, PicturedChoice]] = []
        ribbons = self._add_ribbons(self._add_choices(strip.top - 16))
        self._sign = around((middle, min(max(142, ribbons.top / 2), ribbons.top - 84)), *SIGN_SIZE)
        self._add_today(ribbons)
        lesser: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("how_to_play", _("How to play"), partial(self._open, routes.how_to_play)),
            ("games", _("My games"), partial(self._open, routes.games)),
            ("statistics", _("Statistics"), partial(self._open, routes.statistics)),
            ("achievements", _("Achievements"), partial(self._open, routes.achievements)),
            ("settings", _("Settings"), partial(self._open, routes.settings)),
            ("quit", _("Quit"), self.app.quit),
        )
        for (name, text, action), rect in zip(lesser, columns(strip, len(lesser), CHOICE_GAP), strict=True):
            self.add(Button(name, rect, text, action))
        self._add_player()
        first = "continue" if self.control("continue") else "play"
        for _picture, choice in self._choices:
            choice.primary = choice.name == first
        if not self.focused:
            self.focus = first

    def _add_player(self) -> None:
        canvas, profile = self.canvas, self.app.profile
        number = next((each.number for each in all_players(profile.database) if each.id == profile.player), 1)
        name = shown_name(Player(profile.player, number, self.app.settings))
        lines = (name, theme.STRONG), (_("Change player"), theme.SMALL)
        width = min(
            self._sign.left - 70, 88 + max(canvas.text_width(text, canvas.restrained(kind)) for text, kind in lines)
        )
        badge = PlayerBadge(
            "players", FRect(14, 12, width, 60), name, lambda: self.app.push(routes.players(self.app, None))
        )
        self._add_choice("portrait", badge, _("Change player")).portrait = self.app.settings.portrait

    def _add_choices(self, bottom: float) -> FRect:
        entries: list[tuple[str, str, str, str, routes.Route[[]]]] = [
            ("play", "play", _("Play"), _("Choose your opponents"), routes.next_game),
            ("career", "career", _("Career"), _("From yard to club"), routes.career),
            ("night", "night", _("A long night"), _("Seven tables, three caps"), routes.night),
            ("ranked", "ranked", _("Ranked"), _("One on one, rated"), routes.ranked),
            ("friends", "friends", _("Friends"), _("At one screen"), routes.friends),
            ("puzzles", "puzzles", _("Puzzles"), _("Find the winning move"), routes.puzzles),
        ]
        canvas = self.canvas
        width = min(canvas.rect.w - 24, len(entries) * (CHOICE_WIDTH + CHOICE_GAP) - CHOICE_GAP)
        room = (width + CHOICE_GAP) / len(entries) - CHOICE_GAP - 28
        heading, small = canvas.restrained(theme.HEADING), canvas.restrained(theme.SMALL)
        styles = (
            canvas.shared_style((entry[2] for entry in entries), heading, (room, canvas.line_height(heading))),
            canvas.shared_style((entry[3] for entry in entries), small, (room, 2 * canvas.line_height(small))),
        )
        notes = max(canvas.text_height(entry[3], room, styles[1]) for entry in entries)
        height = PICTURE + 36 + canvas.line_height(styles[0]) + notes
        row = FRect(canvas.rect.centerx - width / 2, bottom - height, width, height)
        for entry, rect in zip(entries, columns(row, len(entries), CHOICE_GAP), strict=True):
            name, picture, title, note, route = entry
            choice = self._add_choice(picture, PicturedChoice(name, rect, title, partial(self._open, route)), note)
            choice.styles = styles
            if name == "night":
                choice.note = self._night_stage() or note
        return row

    def _add_ribbons(self, choices: FRect) -> FRect:
        height = 2 * POST_BUTTON + 4
        row = FRect(choices.x, choices.y - 14 - height, choices.w, height)
        post = FRect(row.right - POST_WIDTH, row.y, POST_WIDTH, row.h)
        goal = FRect(row.topleft, (post.x - CHOICE_GAP - row.x, row.h))
        unfinished_note, goal_note = self._ribbon_notes()
        for current in self.app.profile.records.unfinished(1):
            place = FRect(row.topleft, (CONTINUE_WIDTH, row.h))
            ribbon = Ribbon("continue", place, _("Continue"), partial(self._continue, current.id))
            self._add_choice("continue", ribbon, unfinished_note)
            goal = FRect(place.right + CHOICE_GAP, row.y, goal.w - place.w - CHOICE_GAP, row.h)
        ribbon = Ribbon("next_goal", goal, _("Next goal"), partial(self._open, routes.next_goal))
        self._add_choice("goal", ribbon, goal_note)
        self._add_post(post)
        return row

    def _add_post(self, rect: FRect) -> None:
        """Add the ways to bring in a position or a game from elsewhere."""
        upper = FRect(rect.topleft, (rect.w, POST_BUTTON))
        corner = FRect(0, 0, POST_BUTTON, POST_BUTTON).move_to(bottomright=rect.bottomright)
        lower = FRect(rect.x, corner.y, rect.w - corner.w - 4, POST_BUTTON)
        self.add(Button("editor", upper, _("Set up a position"), partial(self._open, routes.editor), icon="cards"))
        self.add(Button("paste", lower, _("Paste a code"), partial(self._open, routes.paste), icon="letter"))
        choose_file = partial(self._open, routes.file_chooser)
        self.add(IconButton("open_file", corner, _("Open a file"), choose_file, icon="folder"))

    def _add_today(self, ribbons: FRect) -> None:
        """Hang the calendar to the right of the sign, below the strip that the unsaved mark may take."""
        self._today, profile = date.today(), self.app.profile
        place = around((ribbons.right - 17 - LEAF_SIZE[0] / 2, 0), *LEAF_SIZE)
        place.top = max(32, min(self._sign.top - 14, ribbons.top - place.h - 56))
        leaf = CalendarLeaf("daily", place, _("Deals of the day"), partial(self._open, routes.daily))
        below = FRect(place.x, place.bottom + 11, place.w, 30)
        slip = PuzzleSlip("todays_puzzle", below, _("Puzzle of the day"), partial(self._open, routes.todays_puzzle))
        leaf.day, leaf.spoken = self._today, f"{leaf.text}\n{tell_day(self._today)}"
        if self._notes_wanted:
            from durak.ui.screens.menu.ribbons import deal_emblems, puzzle_is_solved

            leaf.emblems, slip.solved = deal_emblems(profile, self._today), puzzle_is_solved(profile, self._today)
        self._add_choice("cap", leaf, "")
        self._add_choice("cap", slip, "")

    def _add_choice(self, picture: str, choice: PicturedChoice, note: str) -> PicturedChoice:
        choice.note = note
        self._choices.append((picture, choice))
        return self.add(choice)

    def _open(self, route: routes.Route[[]]) -> None:
        self.app.push(route(self.app))

    def _continue(self, game_id: str) -> None:
        self.app.go(routes.resume(self.app, game_id))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        sign = self._sign
        woodwork.board(canvas, sign, 24)
        canvas.box(sign.inflate(-18, -18), theme.WINE, 16, theme.GOLD, 1.5)
        name = FRect(sign.x + 20, sign.y + 6, sign.w - 40, 100)
        kind = theme.DISPLAY._replace(size=theme.DISPLAY.size / canvas.text_scale)  # large enough for anyone
        canvas.text(_("Durak"), name.move(0, 3), kind, theme.INK, "centre")
        canvas.text(_("Durak"), name, kind, theme.BRIGHT_GOLD, "centre")
        motto = FRect(name.x, name.bottom, name.w, 28)
        canvas.text(_("Whoever is left holding cards is the fool"), motto, theme.BODY, theme.CREAM, "centre")
        if "cap" in self.arrived:
            canvas.emblem("fools_cap", (sign.left + 22, max(sign.top - 18, 62)), 104, angle=22)
        corner = FRect(0, 0, 80, 16).move_to(bottomright=(canvas.rect.right - 6, canvas.rect.bottom))
        canvas.text(__version__, corner, theme.TAG._replace(size=12 / canvas.text_scale), theme.FADED, "right")
