"""The legs of the tour that show the players, and what is said when saving fails."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from durak.storage.backups import Restored
from durak.storage.players import add_player, delete_player
from durak.storage.schema import NewerFormatError
from durak.ui import routes
from durak.ui.screens.players import entry
from durak.ui.screens.saving import elsewhere
from durak.ui.screens.shared.causes import tell_cause

NAMES = {"Женя": "curls", "Константин Владимирович": "beanie", "Оля": "braids", "Бабушка": "cat", "Ян": "pilot"}
FAULTS = (OSError(errno.ENOSPC, ""), OSError(), TimeoutError(), sqlite3.DatabaseError(), NewerFormatError())


def players(game):
    app, database, own = game.app, game.app.profile.database, game.app.profile.player
    others = [add_player(database, name=name, portrait=portrait) for name, portrait in NAMES.items()]
    with closing(entry.claim(app, own)):
        app.start_with(routes.players(app, None))
        yield "a second window"
    game.screen.take_file(Path("game.json"))
    yield "a file before a player"
    app.player_lock = entry.claim(app, own)
    entry.show_main_menu(app)
    game.step()
    game.push("players")
    yield "the players"
    for player in (own, others[0]):
        game.push(f"edit:{player}")
        yield "a player's name and portrait"
        game.push("delete")
        yield "deleting a player"
        app.go(routes.players(app, None))
    game.push("right")
    yield "the next table of players"
    game.push("new")
    game.push("confirm")
    yield "a player without a name"
    game.type("оля")
    game.push("confirm")
    yield "a name that is taken"
    app.go(routes.friends(app))
    game.push("seat:1")
    yield "players as friends"
    for player in others:
        delete_player(database, player)
    app.switch_to(app.profile, None)


def saving(game):
    app, database = game.app, game.app.profile.database
    other = add_player(database, name="Оля")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(elsewhere, "likely_folders", lambda: {database.folder: 10**12, Path("/home/anna/Documents"): 0})
        patch.setattr(database, "retry", lambda seconds=0: None)
        patch.setattr(database, "_unsaved", {"a change": print})
        for fault in FAULTS:
            patch.setattr(database, "failure", fault)
            app.go(routes.unsaved(app))
            game.step()
            yield tell_cause(fault)
        patch.setattr(database, "failure", FAULTS[0])
        app.go(routes.players(app, None))
        game.push(f"player:{other}")
        yield "switching while unsaved"
        app.go()
        app.quit()
        game.push("retry")
        yield "quitting while unsaved"
        game.key(pygame.K_ESCAPE)
        app.push(routes.unsaved(app))
        game.push("elsewhere")
        game.screen.take_file(database.folder / "nowhere")
        yield "saving elsewhere"
        game.push("folder:0")
        yield "saved elsewhere"
        patch.setattr(database, "partial", True)
        game.screen.refresh()
        yield "a copy that lacks earlier games"
    app.go()
    game.step()
    yield "saved again"
    app.display.toast, copy = None, database.folder / "Durak copy 1"
    with closing(entry.claim(app, other)):
        app.go(routes.take_back(app, copy))
        yield "taking a copy back"
        game.push("confirm")
        yield "taking it back while another window is open"
    app.go(routes.take_back(app, copy))
    game.push("confirm")
    yield "a copy has been taken back"
    app.switch_to(app.profile, None)
    app.display.toast = None
    delete_player(database, other)
    app.go(routes.take_back(app, database.folder / "locks"))
    yield "a folder that is no copy"
    app.go(routes.resume(app, "unreadable"))
    yield "a damaged record"
    for notice in (Restored(database.folder / "damaged-1.sqlite3", 1.7e9), Restored(None, None)):
        database.notices.append(notice)
        game.step()
        yield "a restored backup"


LEGS = (players, saving)
