"""Tells a listener the keys."""

from collections.abc import Iterator, Sequence

from durak.text import _
from durak.text.spoken.words import sentences
from durak.ui.input import MEANINGS, Command, key_label
from durak.ui.speech._reading import Line
from durak.ui.toolkit.screen import Screen

ABOUT_THE_GAME = (Command.SAY_HAND, Command.SAY_TABLE, Command.SAY_TRUMPS, Command.SAY_COUNTS)
# The commands of the buttons that answer the table's questions.
ANSWERS = (Command.TAKE, Command.DONE, Command.SWAP, Command.CALL_CHEAT, Command.STOP_WAITING)
_EVERYWHERE = (Command.SAY_AGAIN, Command.READ_SCREEN, Command.READ_NEXT, Command.READ_PREVIOUS, Command.SPEECH)


def with_key(meaning: str, *commands: Command) -> str:
    return f"{meaning}: {', '.join(map(key_label, commands))}"


def _meanings(*commands: Command) -> Iterator[str]:
    return (with_key(_(MEANINGS[command].text), command) for command in commands)


def greeting() -> str:
    return sentences((_("Speech is on."), *_meanings(Command.NEXT_CONTROL, Command.SAY_KEYS)))


def tell_keys(screen: Screen, lines: Sequence[Line], *, at_table: bool) -> Iterator[str]:
    """Lists the keys that work on this screen, those for playing first."""
    if at_table:
        yield with_key(_("Choose a playable card"), Command.LEFT, Command.RIGHT)
        yield with_key(_("Go through all the cards"), Command.DOWN)
        yield from _meanings(Command.CONFIRM, Command.SELECT, *ABOUT_THE_GAME)
    else:
        yield with_key(_("Press a button"), Command.CONFIRM)
        yield with_key(_("Change a choice"), Command.LEFT, Command.RIGHT)
        yield with_key(_("Back"), Command.BACK)
    yield from _meanings(Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL)
    names = {line.control: line.text for line in lines}
    yield from (
        with_key(names[each.name], each.command) for each in screen.widgets if each.command and each.name in names
    )
    yield from _meanings(*_EVERYWHERE)
