"""What the player can do, whichever device it is done with."""

from enum import Enum, auto

from msgspec import Struct
from pygame import Vector2


class Command(Enum):
    """What a key or a gamepad's button stands for."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    CONFIRM = auto()
    SELECT = auto()
    BACK = auto()
    NEXT_CONTROL = auto()
    PREVIOUS_CONTROL = auto()
    PREVIOUS_SECTION = auto()
    NEXT_SECTION = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    FIRST = auto()
    LAST = auto()
    ERASE = auto()
    ERASE_ALL = auto()
    PASTE = auto()  # screens get the pasted text as `Typed`
    FULL_SCREEN = auto()
    SAVE = auto()  # tells whether everything is saved, since saving needs no command
    NUMBER_1 = auto()
    NUMBER_2 = auto()
    NUMBER_3 = auto()
    NUMBER_4 = auto()
    NUMBER_5 = auto()
    NUMBER_6 = auto()
    OTHER_KEY = auto()  # a key without a meaning, which still counts as a press

    # At the table.
    TAKE = auto()
    DONE = auto()
    SWAP = auto()
    CHEAT = auto()
    CALL_CHEAT = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    MOVE_CARD_LEFT = auto()
    MOVE_CARD_RIGHT = auto()
    SHOW_MY_CARDS = auto()
    SORT = auto()
    MOVE_LIST = auto()
    LAST_BOUT = auto()
    CARD_COUNTER = auto()
    STOP_WAITING = auto()
    OPEN_HANDS = auto()
    TALK = auto()

    # For speech.
    SPEECH = auto()  # switches it on or off
    SAY_KEYS = auto()
    SAY_HAND = auto()
    SAY_TABLE = auto()
    SAY_TRUMPS = auto()
    SAY_COUNTS = auto()
    SAY_AGAIN = auto()
    READ_SCREEN = auto()
    READ_NEXT = auto()
    READ_PREVIOUS = auto()

    # In a puzzle.
    SOLUTION = auto()
    TRY_AGAIN = auto()
    NEXT_PUZZLE = auto()

    # In a review.
    NEXT_MISTAKE = auto()
    ALL_HANDS = auto()
    ALL_MOVES = auto()
    TALON = auto()
    EXPORT = auto()
    BEST_LINE = auto()
    REFUTATION = auto()
    BACK_TO_GAME = auto()
    NEXT_VARIATION = auto()
    DELETE_VARIATION = auto()
    CHANGE_SEAT = auto()

    # On the game's own keyboard, for a gamepad.
    TYPE_SPACE = auto()
    CAPITALS = auto()
    ALPHABET = auto()
    FINISH_TYPING = auto()


SIDEWAYS = {Command.LEFT: -1, Command.RIGHT: 1}
UP_DOWN = {Command.UP: -1, Command.DOWN: 1}
TURNS = {Command.PREVIOUS_SECTION: -1, Command.NEXT_SECTION: 1}
NUMBERS = (Command.NUMBER_1, Command.NUMBER_2, Command.NUMBER_3, Command.NUMBER_4, Command.NUMBER_5, Command.NUMBER_6)


class Press(Struct, frozen=True):
    """The pointer goes down. Points are in the canvas's units."""

    point: Vector2
    secondary: bool = False  # with the right button or a resting finger; it presses no control
    selecting: bool = False  # it selects a card instead of playing it


class Motion(Struct, frozen=True):
    """The pointer moves, whether or not it is down."""

    point: Vector2


class Release(Struct, frozen=True):
    """The pointer comes up."""

    point: Vector2


class Scroll(Struct, frozen=True):
    """A turn of the wheel, a swipe on a trackpad or a push of the right stick. Upwards is positive."""

    steps: float
    whole_steps: int


class Typed(Struct, frozen=True):
    text: str


class Key(Struct, frozen=True):
    """A key or a gamepad's button by its name, for a screen that rebinds it. The name is empty if it has none."""

    name: str
    on_gamepad: bool


PointerInput = Press | Motion | Release
Input = Command | PointerInput | Scroll | Typed | Key
