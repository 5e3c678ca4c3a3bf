"""The players round a table, with an empty chair for one more."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect, Rect, Vector2

from durak.play.modes.career.places import TABLES
from durak.play.modes.career.progress import Career
from durak.play.modes.challenge.mode import Sent
from durak.play.modes.ranked import Rating
from durak.storage.players import Player, all_players
from durak.storage.profile import Profile
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import stage, theme
from durak.ui.gfx.art import menus
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.gfx.puppet import Puppet
from durak.ui.screens.players import entry
from durak.ui.screens.players.editor import PlayerEditor
from durak.ui.screens.players.places import Fact, PlaceCard, chair_for, draw_empty_chair
from durak.ui.screens.shared.copies import is_copy
from durak.ui.screens.shared.player_name import shown_name
from durak.ui.table.table import figure_area
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.room import RoomScreen, back_button
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, IconButton, Label

DROP = 52  # the table stands low, to leave the title above the heads
AT_A_TABLE = 5
WIDEST_PLACE, WIDEST_CARD = 250, 200
LOOK_SECONDS = 1  # between two looks at what the other windows have done


class _Seated(NamedTuple):
    player: Player
    elsewhere: bool


class PlayerChooser(RoomScreen):
    """At the start it is the only screen. `sent` is then a record or a code to open for whoever is chosen."""

    lively = True

    def __init__(self, app: Host, sent: Sent | None = None) -> None:
        super().__init__(app)
        self._sent, self._seated, self._looked = sent, self._look(), app.clock
        self._figures: dict[str, tuple[FRect, str]] = {}  # by their cards' names: the place and the portrait
        self._plaque = self._notice = self._chair = FRect()
        free = [each.player.id for each in self._seated if not each.elsewhere]
        first = next((each.id for each in all_players(app.profile.database) if each.id in free), "")
        self.focus = f"player:{first}" if first else "new"
        self._page = [*(each.player.id for each in self._seated), ""].index(first) // AT_A_TABLE

    def _look(self) -> list[_Seated]:
        players = sorted(all_players(self.app.profile.database), key=lambda each: each.number)
        return [_Seated(each, entry.plays_elsewhere(self.app, each.id)) for each in players]

    @property
    def _at_the_start(self) -> bool:
        return self.app.screens[0] is self

    @property
    def notice_y(self) -> float:
        return self.canvas.rect.bottom - 36

    @property
    def notice_place(self) -> FRect | None:
        return self._notice or None

    def update(self, elapsed: float) -> None:
        if self.app.clock - self._looked > LOOK_SECONDS:
            self._looked = self.app.clock
            if self._look() != self._seated:
                self.refresh()

    def pictures(self) -> dict[str, Callable[[], object]]:
        people = {
            f"{name} {portrait} {look}": partial(Puppet.at_ease(portrait, rect, look).load, self.canvas)
            for look in ("calm", "pleased")
            for name, (rect, portrait) in self._figures.items()
            if portrait
        }
        chair = {"chair": partial(menus.chair, self.canvas.px(self._chair.h))} if self._chair else {}
        return {**stage.steps(self.canvas, self.room), **chair, **people}

    def build(self) -> None:
        canvas, self._seated = self.canvas, self._look()
        title = _("Who is playing?")
        self._plaque = around((canvas.rect.centerx, 34), canvas.text_width(title, theme.TITLE) + 90, 52)
        self.add(Label(self._plaque.inflate(-64, -14), title, theme.TITLE, theme.BRIGHT_GOLD, "centre"))
        pages = len(self._seated) // AT_A_TABLE + 1
        self._page = min(self._page, pages - 1)
        bottom = self._add_places([*self._seated, None][AT_A_TABLE * self._page :][:AT_A_TABLE])
        self._add_footer(
            around((canvas.rect.centerx, (bottom + canvas.rect.h) / 2), min(932, canvas.rect.w), 44), pages
        )
        if not self.focused:
            self.focus = next(iter(self._figures))

    def _add_places(self, places: list[_Seated | None]) -> float:
        """Return where the cards and their buttons end."""
        canvas, self._figures, self._chair = self.canvas, {}, FRect()
        table, height = (
            Rect(stage.table_rect(canvas.rect, DROP)),
            round(min(420, 204 + 0.36 * stage.spare_height(canvas.rect))),
        )
        step = min(WIDEST_PLACE * max(1, height / 240), (canvas.rect.w - 28) / len(places))
        for index, seated in enumerate(places):
            x = canvas.rect.centerx + (index - (len(places) - 1) / 2) * step
            figure = figure_area(table, x, height, step, Vector2(step, 28)).figure
            assert figure
            rect = FRect(0, table.top + 84, min(WIDEST_CARD, step - 12), PlaceCard.height(canvas)).move_to(centerx=x)
            seat = FRect(rect.x, figure.y, rect.w, figure.h)
            card = self._add_player(seated, rect, seat) if seated else self._add_new(rect, seat)
            if not seated:
                self._chair = chair_for(figure)
            self._figures[card.name] = figure, seated.player.settings.portrait if seated else ""
        return rect.bottom + 44

    def _add_player(self, seated: _Seated, rect: FRect, seat: FRect) -> PlaceCard:
        player = seated.player
        card = self.add(
            PlaceCard(f"player:{player.id}", rect, seat, shown_name(player), partial(self._choose, player.id))
        )
        card.facts = _facts(Profile(self.app.profile.database, player.id))
        card.primary = player.id == self.app.profile.player and not seated.elsewhere
        if seated.elsewhere:
            card.facts, card.note = (), _("Playing in another window")
        else:
            card.note = _("Playing now") if entry.plays_here(self.app, player.id) else ""
            button = FRect(rect.x + 16, rect.bottom + 10, rect.w - 32, 34)
            self.add(Button(f"edit:{player.id}", button, _("Edit"), partial(self._edit, player.id)))
        return card

    def _add_new(self, rect: FRect, seat: FRect) -> PlaceCard:
        card = self.add(PlaceCard("new", rect, seat, _("New player"), partial(self._edit, None)))
        card.note = _("With their own career, rating, games and settings")
        return card

    def _add_footer(self, strip: FRect, pages: int) -> None:
        self._notice = FRect()
        if self._at_the_start:
            self.add(Button("quit", back_button(self).rect, _("Quit"), self.app.quit))
            for player, elsewhere in self._seated:
                if elsewhere and player.id == self.app.profile.player:
                    self._add_notice(strip.inflate(-130, 0), player)
        else:
            self.add(back_button(self))
        for name, step, x in (("left", -1, strip.left), ("right", 1, strip.right - strip.h)):
            if 0 <= self._page + step < pages:
                rect = FRect(x, strip.y, strip.h, strip.h)
                self.add(IconButton(name, rect, _("More players"), partial(self._turn, step), icon=name))

    def _add_notice(self, rect: FRect, wanted: Player) -> None:
        text = _("{name} is already playing in another window. Choose another player, or add one.")
        self._notice = rect
        self.add(Label(rect.inflate(-24, -4), text.format(name=shown_name(wanted)), theme.STRONG, align="centre"))

    def _turn(self, step: int) -> None:
        self._page += step
        self.refresh()

    def _edit(self, player: str | None) -> None:
        self.app.push(PlayerEditor(self.app, player, self._choose))

    def _choose(self, player: str) -> None:
        if entry.plays_here(self.app, player):
            self.app.pop()
        elif self.app.profile.database.unsaved and not self._at_the_start:
            self.app.push(routes.unsaved_before(self.app, _("Switch anyway"), partial(self._enter, player)))
        else:
            self._enter(player)

    def _enter(self, player: str) -> None:
        if not entry.enter(self.app, player):
            self.app.toast(_("Playing in another window"))
            self.refresh()
        elif self._sent:
            self.app.go(routes.play_sent(self.app, self._sent))

    def take_file(self, path: Path) -> bool:
        """No game can be opened until somebody plays. A copy of the database is everyone's, and is let through."""
        refused = self._at_the_start and not is_copy(path)
        if refused:
            self.app.toast(_("Choose a player first."))
        return refused

    def back(self) -> None:
        if self._at_the_start:
            self.focus = "quit"
        else:
            super().back()

    def paint(self, canvas: Canvas) -> None:
        pointed = self.control(self.focus) if self.app.by_keyboard else self.control_at(self.app.pointer)
        chosen = pointed.name if pointed else ""
        if "stage" in self.arrived:
            people = [
                Puppet.at_ease(portrait, rect, look)
                for name, (rect, portrait) in self._figures.items()
                for look in ("pleased" if name == chosen else "calm",)
                if f"{name} {portrait} {look}" in self.arrived
            ]
            stage.draw_room(canvas, DROP, self.room, self.idle_time)
            if self._chair and "chair" in self.arrived:
                draw_empty_chair(canvas, self._chair, lit=chosen == "new")
            for person in people:
                person.draw_body(canvas)
            stage.draw_table(canvas, DROP, self.room)
            for person in people:
                person.draw_arms(canvas)
        else:
            canvas.fill(theme.UNLIT_ROOM)
        woodwork.plaque(canvas, self._plaque)
        if self._notice:
            canvas.box(self._notice, theme.NOTICE, 12, theme.GOLD, 2)


def _facts(profile: Profile) -> tuple[Fact, ...]:
    rating = Rating.of(profile)
    return (
        (_("Games"), str(profile.results.count())),
        (_("Rating"), str(rating.value) if rating.games else "—"),
        (_("Career"), f"{Career.of(profile).tables_cleared} / {len(TABLES)}"),
    )
