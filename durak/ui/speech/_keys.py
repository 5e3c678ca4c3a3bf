"""The keys that ask speech a question, and the sentences that tell a listener the keys."""

from collections.abc import Iterator, Sequence

from durak.text import _
from durak.text.spoken.words import sentences
from durak.ui.input import BUTTONS, MEANINGS, Command, Device, has_key, in_use, key_label
from durak.ui.speech._reading import Line
from durak.ui.toolkit.listener import SpokenTable
from durak.ui.toolkit.screen import Screen

ABOUT_THE_GAME = (Command.SAY_HAND, Command.SAY_TABLE, Command.SAY_TRUMPS, Command.SAY_COUNTS)
# The commands of the buttons that answer the table's questions.
ANSWERS = (Command.TAKE, Command.DONE, Command.SWAP, Command.CALL_CHEAT, Command.STOP_WAITING)
_ABOUT_THE_SCREEN = (Command.SAY_AGAIN, Command.READ_SCREEN, Command.READ_NEXT, Command.READ_PREVIOUS, Command.SAY_KEYS)


def questions(*, at_table: bool) -> tuple[Command, ...]:
    """All the questions. Those that get a gamepad's shared buttons come first."""
    return (*ABOUT_THE_GAME, *_ABOUT_THE_SCREEN) if at_table else (*_ABOUT_THE_SCREEN, *ABOUT_THE_GAME)


def with_key(meaning: str, *commands: Command) -> str:
    """Names the keys after what they do. Empty if the device in use has none for it."""
    return f"{meaning.rstrip()}: {', '.join(map(key_label, commands))}" if all(map(has_key, commands)) else ""


def _meanings(*commands: Command) -> Iterator[str]:
    return (with_key(_(MEANINGS[command].text), command) for command in commands)


def greeting() -> str:
    return sentences((_("Speech is on."), *_meanings(Command.NEXT_CONTROL, Command.SAY_KEYS)))


def tell_keys(screen: Screen, lines: Sequence[Line], table: SpokenTable | None) -> Iterator[str]:
    """Lists the keys that work on this screen, those for playing first."""
    if table and table.has_cursor:
        yield with_key(_("Choose a playable card"), Command.LEFT, Command.RIGHT)
        yield with_key(_("Go through all the cards"), Command.DOWN)
        yield from _meanings(Command.CONFIRM, Command.SELECT)
    else:
        yield with_key(_("Press a button"), Command.CONFIRM)
        yield "" if table else with_key(_("Change a choice"), Command.LEFT, Command.RIGHT)
        yield with_key(_("Back"), Command.BACK)
    yield from (with_key(meaning, *commands) for meaning, commands in screen.spoken_keys().items())
    yield from _meanings(*ABOUT_THE_GAME if table else (), Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL)
    names = {line.control: line.text for line in lines}
    yield from (
        with_key(names[each.name], each.command) for each in screen.widgets if each.command and each.name in names
    )
    on_gamepad = in_use.device is Device.GAMEPAD
    taken = {BUTTONS.first_key(command) for command in ABOUT_THE_GAME if table and on_gamepad}
    yield from _meanings(*(each for each in _ABOUT_THE_SCREEN[:-1] if BUTTONS.first_key(each) not in taken))
    yield from _meanings(Command.SPEECH)
    if on_gamepad and not table:  # at a table, the button that lists the keys says the counts
        yield sentences((_("At the table"), *_meanings(*ABOUT_THE_GAME)))
