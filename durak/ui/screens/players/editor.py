"""A player's name and portrait, and the question before they are deleted."""

from collections.abc import Callable
from contextlib import closing
from functools import partial

from pygame import FRect

from durak.play.modes.career.shop import unowned
from durak.storage.players import Player, add_player, all_players, delete_player, inherited_from, name_key, tidy_name
from durak.storage.profile import Profile
from durak.storage.settings import NAME_LENGTH
from durak.text import _
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.screens.players import entry, roster
from durak.ui.screens.shared.looks import look_name
from durak.ui.screens.shared.player_name import shown_name
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import TextField, Tile

PORTRAIT, LARGE_PORTRAIT, IN_A_ROW = 76, 168, 5


def edit_own(app: Host) -> Screen:
    return PlayerEditor(app, app.profile.player)


class PlayerEditor(Page):
    """Without a `player` it adds one, and gives their id to `added`. Nothing is stored until it is confirmed."""

    overlay = shrinks = True
    has_back = False
    size = (780, 560)
    side = 200

    def __init__(self, app: Host, player: str | None, added: Callable[[str], object] | None = None) -> None:
        super().__init__(app)
        self._database, self._added = app.profile.database, added
        self._player = next((each for each in all_players(self._database) if each.id == player), None)
        for_sale = unowned(Profile(self._database, player or "nobody"), "portrait")
        self._portraits = [name for name in art.PORTRAITS if name not in for_sale]
        taken = {each.settings.portrait for each in self._others()}
        self._name = self._player.settings.name if self._player else ""
        self._portrait: str = (
            self._player.settings.portrait if self._player else min(self._portraits, key=taken.__contains__)
        )
        self._complaint, self._more_for_sale, self.focus = "", bool(for_sale), "name"

    def _others(self) -> list[Player]:
        return [each for each in all_players(self._database) if not self._player or each.id != self._player.id]

    def title(self) -> str:
        return _("Name and portrait") if self._player else _("New player")

    def pictures(self) -> dict[str, Callable[[], object]]:
        return {name: partial(art.avatar, name, self.canvas.px(PORTRAIT)) for name in self._portraits}

    def fill(self) -> None:
        self.heading(_("Name"))
        stand_in = shown_name(self._player) if self._player and not self._player.settings.name else ""
        field = TextField("name", self.space(42, 6), self._name, self._type, limit=NAME_LENGTH, placeholder=stand_in)
        self.put(field).submit = self._confirm
        self.paragraph(self._complaint or " ", theme.SMALL, theme.AMBER, gap=0)
        for first in range(0, len(self._portraits), IN_A_ROW):
            cells = columns(self.space(PORTRAIT + 14, 8), IN_A_ROW, 8)
            for name, cell in zip(self._portraits[first:], cells, strict=False):
                paint, choose = partial(self._paint_portrait, name), partial(self._choose, name)
                self.put(
                    Tile(f"portrait:{name}", cell, paint, choose, chosen=name == self._portrait).saying(look_name(name))
                )
        if self._more_for_sale:
            self.paragraph(_("More portraits can be bought in the career's shop."), theme.SMALL, theme.MUTED, gap=0)

    def _paint_portrait(self, name: str, canvas: Canvas, rect: FRect) -> None:
        if name in self.arrived:
            canvas.avatar(name, rect.center, PORTRAIT)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.disc(self.beside.center, LARGE_PORTRAIT + 10, theme.DARK_WOOD, theme.GOLD, 2)
        canvas.avatar(self._portrait, self.beside.center, LARGE_PORTRAIT)

    def buttons(self) -> None:
        self.button("confirm", _("OK") if self._player else _("Sit down"), self._confirm, primary=True)
        self.button("back", _("Cancel"), self.back)
        if self._player and self._added and self._others():
            self.button("delete", _("Delete"), partial(self._ask_to_delete, self._player)).rect.left = self.footer.left

    def _type(self, name: str) -> None:
        self._name, self._complaint = name, ""

    def _choose(self, portrait: str) -> None:
        self._portrait = portrait

    def _fault_of(self, name: str) -> str:
        """Someone who plays alone needs no name."""
        others = self._others()
        if not name and others and (not self._player or self._player.settings.name):
            return _("Type a name.")
        taken = {name_key(spelling) for each in others for spelling in (each.name, shown_name(each))}
        return _("Another player has this name.") if name_key(name) in taken else ""

    def _confirm(self) -> None:
        app, name = self.app, tidy_name(self._name)
        self._complaint, self.focus = self._fault_of(name), "name"
        if self._complaint:
            return
        if self._player:
            roster.rename(self._database, self._player.id, name, self._portrait)
            app.profile.settings.current = Profile(self._database, app.profile.player).settings.current
        app.pop()
        if self._added and not self._player:
            self._added(add_player(self._database, name=name, portrait=self._portrait, **inherited_from(app.settings)))

    def _ask_to_delete(self, player: Player) -> None:
        title, name = _("Delete this player?"), shown_name(player)
        if entry.plays_here(self.app, player.id):
            text = _("{name} is playing in this window. Choose another player first.")
            self.app.push(Dialog(self.app, title, text.format(name=name)))
        else:
            text = _("{name} will be deleted, with their career, rating, games and settings. This cannot be undone.")
            self.app.push(Dialog(self.app, title, text.format(name=name), (_("Delete"), partial(self._delete, player))))

    def _delete(self, player: Player) -> None:
        app, lock = self.app, entry.claim(self.app, player.id)
        app.pop()
        if lock is None:
            app.toast(_("Playing in another window"))
            return
        with closing(lock):
            if not delete_player(self._database, player.id):
                app.push(routes.unsaved(app))
            elif player.id == app.profile.player:  # at the start, the window has only borrowed their settings
                app.switch_to(Profile(self._database, self._others()[0].id), None)
