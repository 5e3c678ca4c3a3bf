"""The first screen: the room, a few large choices, and above them what to carry on with."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak import __version__
from durak.storage.players import Player, all_players
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.screens.shared.player_name import shown_name
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.room import RoomScreen
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button

CHOICE_WIDTH, CHOICE_GAP = 178, 10
PICTURE, PORTRAIT = 116, 50
RIBBON_PICTURE, CONTINUE_WIDTH, LONE_RIBBON_WIDTH = 50, 330, 700
LIFT = 6  # of a choice under the pointer


class _PicturedChoice(Button):
    radius = 16.0
    picture = ""  # empty, and the choice unseen, until it has arrived
    note = portrait = ""
    styles = theme.HEADING, theme.SMALL  # of the title and the note

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        if not self.picture:
            return
        rect = self.rect.move(0, -LIFT if pointer else 0)
        woodwork.board(canvas, rect, lit=pointer is not None)
        window = FRect(rect.x + 8, rect.y + 8, rect.w - 16, PICTURE + 4)
        canvas.box(window, theme.WINE if self.primary else theme.BAIZE, 8, theme.DARK_WOOD, 1.5)
        canvas.picture(art.pool_of_light(canvas.pixels(window).size, theme.LAMPLIGHT), window.center)
        canvas.picture(art.choice_picture(self.picture, canvas.px(PICTURE)), window.center)
        label = FRect(window.x, window.bottom + 4, window.w, rect.bottom - window.bottom - 12)
        canvas.box(label, theme.GOLD if self.primary else theme.PAPER, 8, theme.DARK_WOOD, 1.5)
        title = FRect(label.x + 5, label.y + 5, label.w - 10, canvas.line_height(self.styles[0]))
        canvas.text(self.text, title, self.styles[0], theme.PAPER_INK, "centre")
        note = FRect(title.x, title.bottom - 2, title.w, label.bottom - title.bottom - 2)
        canvas.text(self.note, note, self.styles[1], theme.PAPER_INK, "centre")


class _Ribbon(_PicturedChoice):
    """A flat choice, with its words beside the picture."""

    radius = 14.0

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        if not self.picture:
            return
        rect, ink = self.rect, theme.PAPER_INK if self.primary else theme.CREAM
        woodwork.board(canvas, rect, self.radius, lit=pointer is not None)
        canvas.box(rect.inflate(-12, -12), theme.GOLD if self.primary else theme.SOLID_PANEL, 9, theme.DARK_WOOD, 1.5)
        canvas.picture(art.choice_picture(self.picture, canvas.px(RIBBON_PICTURE)), (rect.x + 40, rect.centery))
        kinds = canvas.restrained(theme.STRONG), canvas.restrained(theme.SMALL)
        title = FRect(rect.x + 74, rect.y + 12, rect.w - 112, canvas.line_height(kinds[0]))
        canvas.text(self.text, title, kinds[0], ink if self.primary else theme.GOLD)
        canvas.text(self.note, FRect(title.x, title.bottom - 4, title.w, rect.bottom - title.bottom - 4), kinds[1], ink)
        canvas.icon("right", (rect.right - 24, rect.centery), 18, ink)


class _PlayerBadge(_PicturedChoice):
    """Who is playing. It leads to the other players."""

    radius = 30.0

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        if not self.picture:
            return
        rect, kinds = self.rect, (canvas.restrained(theme.STRONG), canvas.restrained(theme.SMALL))
        woodwork.board(canvas, rect, self.radius, lit=pointer is not None)
        canvas.avatar(self.portrait, (rect.x + self.radius, rect.centery), PORTRAIT)
        name = FRect(rect.x + 64, rect.y + 6, rect.w - 80, 26)
        canvas.text(self.text, name, kinds[0], theme.BRIGHT_GOLD)
        canvas.text(self.note, name.move(0, 21), kinds[1], theme.LETTERING)


class MainMenu(RoomScreen):
    opens_window = lively = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._notes_wanted = False  # the first frame does without them, and so without the modes' code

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
            self._notes_wanted = True
            self.refresh()

    def _ribbon_notes(self) -> tuple[str, str]:
        if not self._notes_wanted:
            return "", ""
        from durak.ui.screens.menu import ribbons

        return ribbons.tell_unfinished(self.app.profile), ribbons.tell_goal(self.app.profile)

    def build(self) -> None:
        canvas = self.canvas
        middle, width = canvas.rect.centerx, min(canvas.rect.w - 36, 800 * canvas.text_scale**0.5)
        strip = around((middle, canvas.rect.bottom - 34 - (canvas.rect.h - 600) / 4), width, 38)
        self._choices: list[tuple[str, _PicturedChoice]] = []
        ribbons = self._add_ribbons(self._add_choices(strip.top - 16))
        self._sign = around((middle, min(max(142, ribbons.top / 2), ribbons.top - 84)), 400, 150)
        lesser: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("games", _("My games"), partial(self._open, routes.games)),
            ("statistics", _("Statistics"), partial(self._open, routes.statistics)),
            ("achievements", _("Achievements"), partial(self._open, routes.achievements)),
            ("settings", _("Settings"), partial(self._open, routes.settings)),
            ("quit", _("Quit"), self.app.quit),
        )
        for (name, text, action), rect in zip(lesser, columns(strip, len(lesser), 12), strict=True):
            self.add(Button(name, rect, text, action))
        self._add_player()
        first = "continue" if self.control("continue") else "play"
        for _picture, choice in self._choices:
            choice.primary = choice.name == first
        if not self.control(self.focus):
            self.focus = first

    def _add_player(self) -> None:
        canvas, profile = self.canvas, self.app.profile
        number = next((each.number for each in all_players(profile.database) if each.id == profile.player), 1)
        name = shown_name(Player(profile.player, number, self.app.settings))
        lines = (name, theme.STRONG), (_("Change player"), theme.SMALL)
        width = min(
            self._sign.left - 70, 88 + max(canvas.text_width(text, canvas.restrained(kind)) for text, kind in lines)
        )
        badge = _PlayerBadge(
            "players", FRect(14, 12, width, 60), name, lambda: self.app.push(routes.players(self.app, None))
        )
        self._add_choice("portrait", badge, _("Change player")).portrait = self.app.settings.portrait

    def _add_choices(self, bottom: float) -> FRect:
        entries: list[tuple[str, str, str, str, routes.Route[[]]]] = [
            ("play", "play", _("Play"), _("Choose your opponents"), routes.next_game),
            ("career", "career", _("Career"), _("From the yard to the club"), routes.career),
            ("night", "night", _("A long night"), _("Seven tables, three caps"), routes.night),
            ("ranked", "ranked", _("Ranked"), _("One on one, rated"), routes.ranked),
            ("friends", "friends", _("Friends"), _("At one screen"), routes.friends),
            ("puzzles", "puzzles", _("Puzzles"), _("Find the winning move"), routes.puzzles),
            ("how_to_play", "learn", _("How to play"), _("Rules and a tutorial"), routes.how_to_play),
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
            choice = self._add_choice(picture, _PicturedChoice(name, rect, title, partial(self._open, route)), note)
            choice.styles = styles
        return row

    def _add_ribbons(self, choices: FRect) -> FRect:
        height = 44 + 24 * self.canvas.text_scale
        row = FRect(choices.x, choices.y - 14 - height, choices.w, height)
        goal = around(row.center, LONE_RIBBON_WIDTH, row.h)
        unfinished_note, goal_note = self._ribbon_notes()
        for current in self.app.profile.records.unfinished(1):
            place = FRect(row.topleft, (CONTINUE_WIDTH, row.h))
            ribbon = _Ribbon("continue", place, _("Continue"), partial(self._continue, current.id))
            self._add_choice("continue", ribbon, unfinished_note)
            goal = FRect(place.right + CHOICE_GAP, row.y, row.w - place.w - CHOICE_GAP, row.h)
        ribbon = _Ribbon("next_goal", goal, _("Next goal"), partial(self._open, routes.next_goal))
        self._add_choice("goal", ribbon, goal_note)
        return row

    def _add_choice(self, picture: str, choice: _PicturedChoice, note: str) -> _PicturedChoice:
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
            canvas.emblem("fools_cap", (sign.left + 22, sign.top - 18), 104, angle=22)
        canvas.text(__version__, FRect(12, canvas.rect.bottom - 24, 60, 20), theme.TAG, theme.FADED)
