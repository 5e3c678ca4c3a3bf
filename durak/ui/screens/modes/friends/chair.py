"""Choosing who sits in one seat among friends: a person with a portrait, or one of the characters."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from durak.ai.cast import CAST, WEAKEST_FIRST
from durak.play.modes.career import shop
from durak.play.modes.friends import company
from durak.play.modes.friends.tally import Tally
from durak.storage.players import Player, all_players, name_key
from durak.storage.settings import NAME_LENGTH, Chair
from durak.text import _, names
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.screens.modes.friends.chosen import choose, chosen
from durak.ui.screens.nameplates import PEOPLES_PORTRAITS
from durak.ui.screens.shared.looks import look_name
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, TextField, Tile

PORTRAIT, IN_A_ROW, MOST_NAMES = 72, 7, 5
PLAYERS_IN_A_ROW = 4


def _paint_player(player: Player, canvas: Canvas, rect: FRect) -> None:
    canvas.avatar(player.settings.portrait, (rect.x + 28, rect.centery), 44)
    canvas.text(player.name, FRect(rect.x + 56, rect.y + 2, rect.w - 62, rect.h - 4), theme.STRONG)


class ChairPage(Page):
    shrinks = True
    size = (860, 576)

    def __init__(self, app: Host, seat: int) -> None:
        super().__init__(app)
        self._seat = seat
        self._other = Chair("") if self._chair.name is not None else Chair("", "")  # what the other tab last held
        unowned = shop.unowned(app.profile, "portrait")
        self._portraits = [face for face in PEOPLES_PORTRAITS if face not in unowned]
        self._players = [each for each in all_players(app.profile.database) if each.settings.name]
        self._regulars = sorted(Tally.of(app.profile).best_first, key=lambda score: -score.games)

    @property
    def _chair(self) -> Chair:
        return chosen(self.app).chairs[self._seat]

    def _faces(self) -> Sequence[str]:
        if self._chair.name is None:
            return WEAKEST_FIRST
        others = {chair.face for seat, chair in enumerate(chosen(self.app).chairs) if seat != self._seat}
        return [face for face in self._portraits if face not in others]

    def title(self) -> str:
        return _("Who sits here?")

    def pictures(self) -> dict[str, Callable[[], object]]:
        faces = {face: partial(art.avatar, face, self.canvas.px(PORTRAIT)) for face in self._faces()}
        return {**super().pictures(), **faces}

    def fill(self) -> None:
        chair, faces = self._chair, self._faces()
        self.tabs("kind", {True: _("Person"), False: _("Computer player")}, chair.name is not None, self._change_kind)
        if chair.name is not None:
            self._add_name(chair.face, chair.name)
        words = (
            0 if chair.name is not None else self.canvas.line_height(theme.LABEL) + self.canvas.line_height(theme.TAG)
        )
        for first in range(0, len(faces), IN_A_ROW):
            for face, cell in zip(
                faces[first:], columns(self.space(PORTRAIT + 14 + words, 8), IN_A_ROW, 8), strict=False
            ):
                seat = partial(self._sit, Chair(face, chair.name))
                self.put(
                    Tile(f"face:{face}", cell, partial(self._paint_face, face), seat, chosen=face == chair.face).saying(
                        look_name(face)
                    )
                )
        if chair.name is None:
            self.paragraph(f"{_(CAST[chair.face].name)}: {_(CAST[chair.face].style)}", colour=theme.MUTED, gap=0)

    def _add_name(self, face: str, name: str) -> None:
        def rename(name: str) -> None:
            self._sit(Chair(face, name))

        stand_in = company.stand_in_name(self._seat)
        self.row(_("Name"), lambda rect: TextField("name", rect, name, rename, limit=NAME_LENGTH, placeholder=stand_in))
        seated = {name_key(chair.name or "") for chair in chosen(self.app).chairs}
        elsewhere = seated - {name_key(name)}
        self._add_players([each for each in self._players if name_key(each.name) not in elsewhere], name)
        seated |= {name_key(each.name) for each in self._players}
        absent = [score.name[:NAME_LENGTH] for score in self._regulars if name_key(score.name) not in seated]
        if absent:
            for index, (name, cell) in enumerate(zip(absent, columns(self.space(36, 10), MOST_NAMES), strict=False)):
                self.put(Button(f"regular:{index}", cell, name, partial(rename, name)))

    def _add_players(self, players: list[Player], name: str) -> None:
        """Offer the players of this computer. A game under one's name is kept among their games too."""
        for first in range(0, len(players), PLAYERS_IN_A_ROW):
            for player, cell in zip(players[first:], columns(self.space(52, 10), PLAYERS_IN_A_ROW), strict=False):
                sit = partial(self._sit, Chair(player.settings.portrait, player.name))
                paint, here = partial(_paint_player, player), name_key(player.name) == name_key(name)
                self.put(Tile(f"player:{player.id}", cell, paint, sit, chosen=here))

    def _paint_face(self, face: str, canvas: Canvas, rect: FRect) -> None:
        if face in self.arrived:
            canvas.avatar(face, (rect.centerx, rect.y + 7 + PORTRAIT / 2), PORTRAIT)
        if character := CAST.get(face):
            line = FRect(rect.x + 2, rect.y + PORTRAIT + 9, rect.w - 4, canvas.line_height(theme.LABEL))
            canvas.text(_(character.name), line, theme.LABEL, align="centre")
            line = FRect(line.bottomleft, (line.w, canvas.line_height(theme.TAG)))
            canvas.text(_(names.LEVELS[character.level]), line, theme.TAG, theme.MUTED, "centre")

    def buttons(self) -> None:
        self.button("done", _("OK"), self.back, primary=True)

    def _change_kind(self, person: bool) -> None:
        other, self._other = self._other, self._chair
        self._sit(other)

    def _sit(self, chair: Chair) -> None:
        choose(self.app, company.with_chair(chosen(self.app), self._seat, chair))
