"""The window's part of `durak self-test`: it clicks through the real screens, on a simulated clock."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import pygame
from pygame import Vector2
from pygame.typing import Point

from durak.ai.opponents import decide
from durak.engine import Rules, deal
from durak.play import library
from durak.play.game.details import Details
from durak.play.modes.free import Free
from durak.play.seats import seats_against
from durak.play.session import Session
from durak.storage.profile import open_profile
from durak.storage.records import Record
from durak.text import LANGUAGES
from durak.ui import loop
from durak.ui.app import App
from durak.ui.gfx import art
from durak.ui.gfx.canvas import SMALLEST_WINDOW
from durak.ui.input import DOUBLE_CLICK_SECONDS
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.game.result import ResultScreen
from durak.ui.toolkit import sound

DEAL = 1
MOST_FRAMES = 3000
MOVES_BEFORE_RELOADING = 6
FURTHER_WAYS = (  # the buttons that lead to screens beyond the main menu's own
    ("play", "seat:0"),
    ("play", "tables"),
    ("career", "shop"),
    ("career", "courtyard", "rules"),
    ("play", "house_rules", "save"),
    ("play", "deal", "menu", "resign"),
)


class SelfTestError(Exception):
    pass


def check_art() -> str:
    return f"{art.load_everything()} pictures and fonts"


def check_sounds() -> str:
    return f"{sound.load_everything()} recordings"


def check_devices() -> str:
    """Loads the code for gamepads and for speech, which a window imports only later, or only if it is wanted."""
    import_module("pygame._sdl2.controller")
    import_module("durak.ui.speech._announcer")
    if sys.platform != "linux":
        import_module("prism")
    return "the code for gamepads and speech is there"


def check_game(folder: Path) -> str:
    """Begins a game in one window, and finishes it in another that knows it only from the disk."""
    rules, details = Rules(), Details(seats_against(["vera"]), id="0" * 16, seed=1)
    Session(Record(rules, deal(rules, DEAL)), details, Free(), open_profile(folder)).save()  # the same game every time
    with _window(folder) as app:
        _push(app, "continue")
        begun = _game_screen(app).session
        while len(begun.moves) < MOVES_BEFORE_RELOADING and _is_asked(app):
            _move(app)
    with _window(folder) as app:
        _push(app, "continue")
        session = _game_screen(app).session
        _require(_begins_with(session, begun), "the saved game came back changed")
        while _is_asked(app):
            _move(app)
    filed = library.finished(open_profile(folder), session.details.id)
    _require(filed is not None and filed.game.moves == session.moves, "the finished game was not kept")
    return f"{len(session.moves)} moves played, saved and reloaded"


def check_screens(folder: Path) -> str:
    """Opens every screen in every language. Routes import late, so only this shows that a build has them."""
    with _window(folder) as app:
        menu = app.screen
        names = [widget.name for widget in menu.widgets if widget.active and widget.name != "quit"]
        ways = [*((name,) for name in names), *FURTHER_WAYS]
        for language in LANGUAGES:
            app.set(language=language)
            for way in ways:
                for name in way:
                    before = app.screen
                    _push(app, name)
                    _require(app.screen is not before, f"the button {name!r} opened nothing")
                app.go()
                _frame(app)
    return f"{len(ways)} opened in each language"


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise SelfTestError(otherwise)


def _begins_with(later: Session, earlier: Session) -> bool:
    moves = earlier.moves
    return later.details.id == earlier.details.id and later.moves[: len(moves)] == moves


@contextmanager
def _window(folder: Path) -> Iterator[App]:
    profile = open_profile(folder)
    profile.settings.set(window=SMALLEST_WINDOW, animation="none", pace="fast", tutorial_offered=True)
    app = loop.open_window(profile)
    try:
        _frame(app)
        yield app
    finally:
        app.close()


def _game_screen(app: App) -> GameScreen:
    if not isinstance(app.screen, GameScreen):
        raise SelfTestError(f"the window shows {type(app.screen).__name__}, not a game")
    return app.screen


def _frame(app: App, *events: pygame.Event) -> None:
    """Runs one frame, long enough for each click to be a gesture of its own."""
    pygame.event.clear()
    loop.step(app, events, 2 * DOUBLE_CLICK_SECONDS)
    app.screen.prepare()


def _is_asked(app: App) -> bool:
    """Waits until the player is asked for a move, or else is shown the result."""
    for _ in range(MOST_FRAMES):
        if isinstance(app.screen, ResultScreen):
            return False
        if _game_screen(app).awaited:
            return True
        _frame(app)
    raise SelfTestError("the game stands still")


def _click(app: App, point: Point) -> None:
    position = Vector2(point) * app.window.size[0] / app.canvas.rect.w
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    _frame(app, *(pygame.Event(kind, pos=position, button=pygame.BUTTON_LEFT) for kind in kinds))


def _push(app: App, name: str) -> None:
    button = app.screen.control(name)
    if button is None:
        raise SelfTestError(f"{type(app.screen).__name__} offers no button {name!r}")
    _click(app, button.rect.center)


def _move(app: App) -> None:
    screen = _game_screen(app)
    made = len(screen.session.moves)
    events = len(screen.view.events)
    move = decide(screen.view, "greedy", 0)
    if move.cards:
        spot = screen.table.layout.spots[move.cards[0]]
        index_corner = Vector2(4 - spot.width / 2, -spot.width / 2).rotate(-spot.angle)
        _click(app, Vector2(spot.x, spot.y) + index_corner)
        if len(screen.view.events) == events:  # the card has several places to go
            _click(app, screen.table.layout.target(move).center)
    else:
        _push(app, move.action.value)
    _require(screen.session.moves[made : made + 1] == (move,), f"the clicks for '{move}' did not make that move")
