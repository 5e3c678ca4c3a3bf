"""Which key or button stands for which command, with the player's own changes."""

from collections.abc import Callable, Collection, Iterable, Mapping

from durak.ui.input._actions import Command
from durak.ui.input._meanings import MEANINGS, Where

Changes = Mapping[str, str]  # as stored: by a command's name in lower case, its first key, or "" for none


class Keymap:
    """The keys of one device. Where commands share a key, it means the one that the screen offers, or the first."""

    def __init__(
        self,
        defaults: Mapping[Command, tuple[str, ...]],
        fixed: Collection[Command],
        borrowing: Collection[Command] = (),
        reserved: Collection[str] = (),
    ) -> None:
        """The keys of the `fixed` commands cannot be changed, so that no player can lock themselves out.

        The `borrowing` commands are speech's: their usual keys are those of others, which they take while it is on.
        A `reserved` key can be given to no other command than its usual one.
        """
        self._defaults, self._fixed, self.borrowing, self._reserved = defaults, fixed, borrowing, reserved
        self.changes: Changes = {}

    def load(self, stored: Changes, is_key: Callable[[str], bool]) -> None:
        """Takes the stored changes, less any that could not be made now: a later release may have used their keys."""
        commands = {command.name.lower(): command for command in Command if self.can_change(command)}

        def is_refused(name: str, key: str) -> bool:
            return bool(self.clashes(commands[name], key)) if key else commands[name] in _WITHOUT_A_CONTROL

        self.changes = {name: key for name, key in stored.items() if name in commands and is_key(key)}
        while refused := [name for name, key in self.changes.items() if is_refused(name, key)]:
            self.changes = {name: key for name, key in self.changes.items() if name not in refused}

    def can_change(self, command: Command) -> bool:
        return command in MEANINGS and command not in self._fixed

    def usual_keys(self, command: Command) -> tuple[str, ...]:
        return self._defaults.get(command, ())

    def keys_of(self, command: Command) -> tuple[str, ...]:
        """A command's keys. A change replaces the first, and leaves any other, such as Ctrl+Z."""
        usual, own = self.usual_keys(command), self.changes.get(command.name.lower())
        if own is None or not self.can_change(command):
            return usual
        return tuple(filter(None, (own, *usual[1:])))

    def first_key(self, command: Command) -> str:
        return next(iter(self.keys_of(command)), "")

    def command_for(self, names: Iterable[str], offered: Collection[Command], *, typing: bool = False) -> Command:
        """The command for the first of these keys that has one. While `typing`, no change counts."""
        keys_of = self.usual_keys if typing else self.keys_of
        in_order = sorted(dict.fromkeys((*self._defaults, *Command)), key=lambda each: (each in _TYPING) != typing)
        for name in names:
            if commands := [command for command in in_order if name in keys_of(command)]:
                return next((command for command in commands if command in offered), commands[0])
        return Command.OTHER_KEY

    def question_for(self, name: str, questions: Iterable[Command]) -> Command | None:
        """The first of speech's questions that has this key. It borrows no key that the player has given away."""
        given = {command for command, key in self.changes.items() if key == name}
        asking = (each for each in questions if name in self.keys_of(each))
        return next((each for each in asking if not given or each.name.lower() in given), None)

    def clashes(self, command: Command, key: str) -> list[Command]:
        """The other commands that have this key on a screen where `command` works too."""
        usual = key in self.usual_keys(command)
        return [
            other
            for other in Command
            if other is not command
            and key in self.keys_of(other)
            and _where(command) & _where(other)
            and not (other in self.borrowing and key in self.usual_keys(other))
            and not (usual and key in self.usual_keys(other))  # the screens keep such a pair apart
        ]

    def changed(self, keys: Mapping[Command, str]) -> "Keymap":
        """A copy in which these commands have these first keys."""
        copy = Keymap(self._defaults, self._fixed, self.borrowing, self._reserved)
        changes = {**self.changes, **{command.name.lower(): key for command, key in keys.items()}}
        usual = {command.name.lower(): next(iter(self.usual_keys(command)), "") for command in Command}
        copy.changes = {name: key for name, key in changes.items() if key != usual.get(name)}
        return copy

    def key_to_give(self, command: Command) -> str:
        """The key that a command gives away in a swap: its first, unless that is only borrowed, or reserved."""
        key = self.first_key(command)
        borrowed = command in self.borrowing and key in self.usual_keys(command)
        return "" if borrowed or key in self._reserved else key

    def is_lent(self, command: Command) -> bool:
        """Whether speech, while it is on, takes this command's first key."""
        return command not in self.borrowing and bool(self.question_for(self.first_key(command), self.borrowing))

    def swapped(self, command: Command, key: str) -> "Keymap | None":
        """A copy in which `command` has this key, and those that had it have its old one. None if that cannot be."""
        old, others = self.key_to_give(command), self.clashes(command, key)
        if not all(self.can_change(other) and self.first_key(other) == key for other in others):
            return None
        if not old and any(other in _WITHOUT_A_CONTROL for other in others):
            return None
        copy = self.changed({command: key, **dict.fromkeys(others, old)})
        return None if any(copy.clashes(other, old) for other in others) else copy


# These must keep a key: no control does what they do, or the tips name it.
_WITHOUT_A_CONTROL = (
    Command.SELECT,
    Command.CALL_CHEAT,
    Command.MOVE_CARD_LEFT,
    Command.MOVE_CARD_RIGHT,
    Command.NEXT_CONTROL,
    Command.SHOW_MY_CARDS,
)
_TYPING = (
    Command.ERASE,
    Command.ERASE_ALL,
    Command.TYPE_SPACE,
    Command.CAPITALS,
    Command.ALPHABET,
    Command.FINISH_TYPING,
)


def _where(command: Command) -> Where:
    """The commands for typing clash with nothing, since the player's changes do not count while they type."""
    if command in _TYPING:
        return Where(0)
    return MEANINGS[command].where if command in MEANINGS else Where.ANYWHERE
