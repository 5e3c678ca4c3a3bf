"""Sending a game to somebody: as a code, or as its whole record."""

import webbrowser
from functools import partial
from hashlib import blake2b
from pathlib import Path

import pygame

from durak.play.game.saved import SavedGame
from durak.play.modes.challenge.mode import code_of
from durak.play.modes.position.mode import SetUp
from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import columns
from durak.ui.screens.shared.causes import tell_cause
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button

EXPORTED = "exported"  # the folder of the records, in the player's own


def copy(app: Host, text: str) -> None:
    pygame.scrap.put_text(text)
    app.toast(_("Copied. Paste it into a message to a friend."))


def copy_challenge(app: Host, saved: SavedGame, seat: int) -> None:
    copy(app, code_of(app.profile, saved, seat))


def export(app: Host, saved: SavedGame, seat: int | None = None) -> None:
    app.push(ExportPage(app, saved, saved.details.seat if seat is None else seat))


class SendPage(Page):
    """Offers a code and a record. Opening it writes the record to a file."""

    overlay = shrinks = True
    has_back = False
    size = (720, 560)

    def __init__(self, app: Host, code: str, record: bytes, name: str) -> None:
        super().__init__(app)
        self.code, self._record, self._fault = code, record, ""
        self.path: Path = app.profile.database.folder / EXPORTED / f"durak-{name}.json"
        try:
            self.path.parent.mkdir(exist_ok=True)
            self.path.write_bytes(record)
        except OSError as error:
            self._fault = _("The record could not be written") + f". {tell_cause(error)}"

    def about_the_code(self) -> tuple[str, str]:
        """Return a heading and a sentence."""
        raise NotImplementedError

    def fill(self) -> None:
        app, (heading, about) = self.app, self.about_the_code()
        self.heading(heading)
        self.paragraph(about, gap=4)
        self.paragraph(self.code.replace("-", " "), theme.SMALL, theme.MUTED)
        cell = columns(self.space(42, 10), 2)[0]
        self.put(Button("code", cell, _("Copy the code"), partial(copy, app, self.code), primary=True, icon="letter"))
        self.heading(_("As a record"))
        self.paragraph(_("It holds every move. Your friend can paste it, or open its file."), gap=4)
        self.paragraph(self._fault or str(self.path), theme.SMALL, theme.AMBER if self._fault else theme.MUTED)
        left, right = columns(self.space(42, 4), 2)
        text = self._record.decode(errors="replace")
        self.put(Button("record", left, _("Copy the record"), partial(copy, app, text), icon="list"))
        show = partial(webbrowser.open, self.path.absolute().parent.as_uri())
        self.put(Button("folder", right, _("Show the file"), show, icon="folder", enabled=not self._fault))

    def buttons(self) -> None:
        self.button("back", _("OK"), self.back)


class ExportPage(SendPage):
    def __init__(self, app: Host, saved: SavedGame, seat: int) -> None:
        name = saved.id or blake2b(saved.data, digest_size=8).hexdigest()
        super().__init__(app, code_of(app.profile, saved, seat), saved.data, name)
        self._set_up = isinstance(saved.mode, SetUp)

    def title(self) -> str:
        return _("Send this game")

    def about_the_code(self) -> tuple[str, str]:
        about = _("Your friend plays the same cards at the same table, and sees both results.")
        if self._set_up:  # a code holds no moves, so not the cards that were set up on the table
            about += " " + _("They begin at the start of the round that you set up.")
        return _("As a challenge"), about
