"""The legs of the tour that show what is said to a gamepad and to a finger, and how keys are changed."""

import pygame

from durak.engine import Card
from durak.play.modes.position.draft import Area, Place
from durak.ui import routes
from durak.ui.input import Device, Key
from durak.ui.table.controls import status
from tests.ui.driver import record
from tests.ui.family_tour import SIMPLE
from tests.ui.samples import session_of
from tests.ui.tour import press, show_status, sit


def changing_keys(game):
    app = game.app
    for tab, on_gamepad, tries in (
        ("keyboard", False, {"take": ["", "1", "Esc", "D"]}),
        ("gamepad", True, {"sort": ["X"]}),
    ):
        app.go(routes.key_sheet(app))
        press(game, "tab", tab)
        yield f"the key sheet, {tab}"
        press(game, "key:back")
        yield "a fixed key"
        for command, keys in tries.items():
            press(game, f"key:{command}")
            yield f"asking for {command}"
            for key in keys:
                game.screen.handle(Key(key, on_gamepad))
                yield f"{key} for {command}"
        for control in ("confirm", "reset", "confirm"):
            press(game, control)
            yield f"{tab}, {control}"


def typing(game):
    app = game.app
    for device in (Device.FINGER, Device.GAMEPAD):
        app.input.use(device)
        app.go(routes.edit_player(app))
        yield f"a name, by {device}"
    app.push(routes.keyboard(app, game.screen))
    for _alphabet in range(2):
        for _case in range(2):
            press(game, "capitals")
            yield "the keyboard"
        press(game, "alphabet")
    app.go()
    app.frame([pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)], 0)
    yield "a gamepad pulled out"


def tips(game):
    app = game.app
    positions = (
        (record(["7H 7D 9C", "8H 8D"]), ("", "7H")),
        (record(["7D 7C 9C", "8H 8D 9D"], "", ["0 attack 9C", "1 beat 9C 9D"], trump="D", cheating=True), ("",)),
        (record(["7D 7C 7H", "8H 8D 9D"], "", ["0 attack 7H", "1 beat 7H 8H"]), ("",)),
        (record(["TC TD TH QC KD", "6C 7C 8C 9C 6D"], **SIMPLE), ("", "TC", "TC TD")),
    )
    for device in (Device.FINGER, Device.GAMEPAD):
        app.input.use(device)
        for data, selections in positions:
            screen = sit(game, session_of(data))
            selection, by_keys = screen.table._selection, app.by_keyboard
            for cards in selections:
                selection.selected = list(map(Card.parse, cards.split()))
                told = [*status.tips_for(selection, by_keys, True), *status.watching_tips(screen.view, by_keys)]
                lines = [screen.table.status._replace(tip=text) for _tip, text in told]
                lines += [status._tell_lead(selection, by_keys)] if cards and selection.builds_lead else []
                selection.selected = []
                for line in (*lines, status._tell_reporting(by_keys), status._tell_choice(selection, by_keys)):
                    show_status(screen, line)
                    yield f"{device}: {line.tip}"
    app.input.use(Device.KEYBOARD)


def without_a_mouse(game):
    app = game.app
    app.input.use(Device.GAMEPAD)
    app.go(routes.editor(app))
    game.screen.editing.place = Place(Area.HAND, 0)
    yield "the editor, by gamepad"
    app.go(routes.settings(app))
    press(game, "tab", "sound")
    yield "the speech setting, by gamepad"
    app.go(routes.next_game(app))
    game.step()
    app.input.use(Device.FINGER)
    game.widget("level:0").click(game.widget("level:0").rect.center)
    yield "the levels, by finger"
    app.input.use(Device.KEYBOARD)


LEGS = (changing_keys, typing, tips, without_a_mouse)
