"""Tells a listener the keys."""

from collections.abc import Iterator, Sequence

from durak.text import N_, _
from durak.text.spoken.words import sentences
from durak.ui.input import Command, key_label
from durak.ui.speech._reading import Line
from durak.ui.toolkit.screen import Screen

ABOUT_THE_GAME = {
    Command.SAY_HAND: N_("Say my hand"),
    Command.SAY_TABLE: N_("Say the table"),
    Command.SAY_TRUMPS: N_("Say the trumps"),
    Command.SAY_COUNTS: N_("Say the card counts"),
}
# The commands of the buttons that answer the table's questions.
ANSWERS = (Command.TAKE, Command.DONE, Command.SWAP, Command.CALL_CHEAT, Command.STOP_WAITING)
_EVERYWHERE = {
    Command.SAY_AGAIN: N_("Say it again"),
    Command.READ_SCREEN: N_("Read the screen"),
    Command.READ_NEXT: N_("Read the next line"),
    Command.READ_PREVIOUS: N_("Read the previous line"),
    Command.SPEECH: N_("Speech on or off"),
}


def with_key(meaning: str, *commands: Command) -> str:
    return f"{meaning}: {', '.join(map(key_label, commands))}"


def greeting() -> str:
    moving = with_key(_("Go through the buttons"), Command.NEXT_CONTROL)
    return sentences((_("Speech is on."), moving, with_key(_("Say the keys"), Command.SAY_KEYS)))


def tell_keys(screen: Screen, lines: Sequence[Line], *, at_table: bool) -> Iterator[str]:
    """Lists the keys that work on this screen, those for playing first."""
    if at_table:
        yield with_key(_("Choose a card, or a place for it"), Command.LEFT, Command.RIGHT)
        yield with_key(_("Play it"), Command.CONFIRM)
        yield with_key(_("Select several cards"), Command.SELECT)
        yield from (with_key(_(meaning), command) for command, meaning in ABOUT_THE_GAME.items())
    else:
        yield with_key(_("Go through the buttons"), Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL)
        yield with_key(_("Press a button"), Command.CONFIRM)
        yield with_key(_("Change a choice"), Command.LEFT, Command.RIGHT)
        yield with_key(_("Back"), Command.BACK)
    names = {line.control: line.text for line in lines}
    yield from (with_key(names[each.name], each.command) for each in screen.widgets if each.command and each.name)
    yield from (with_key(_(meaning), command) for command, meaning in _EVERYWHERE.items())
