"""Beginners' tips under the status line. Each goes for good once the player has followed it a few times."""

from enum import Enum

from durak.engine import Action, Move
from durak.ui.table.controls.selection import Selection
from durak.ui.toolkit.screen import Host

TIMES_FOLLOWED = 3
TIMES_IGNORED = 12  # moves made under a tip without following it, after which it goes too


class Tip(Enum):
    """What a tip explains. The values are keys of `Settings.tips_followed`."""

    PLAY = "play"
    KEYS = "keys"
    CHOOSE = "choose"
    SELECT = "select"
    PAIR = "pair"
    LEAD_SEVERAL = "lead_several"
    THROW_EARLY = "throw_early"
    TAKE_UNBEATEN = "take_unbeaten"
    CHEAT = "cheat"
    CALL_CHEAT = "call_cheat"
    HURRY = "hurry"
    ARRANGE = "arrange"
    BUTTONS = "buttons"


def tips_followed_by(move: Move, selection: Selection, by_keyboard: bool) -> set[Tip]:
    """The tips that explain what the player has done to make this move. `selection` is as it was before the move."""
    view = selection.view
    done = {
        Tip.KEYS if by_keyboard else Tip.PLAY: bool(move.laid),
        Tip.CHOOSE: bool(selection.choices),
        Tip.SELECT: bool(move.laid and selection.selected),
        Tip.PAIR: len(move.cards) > 1,
        Tip.LEAD_SEVERAL: selection.builds_lead,
        Tip.THROW_EARLY: move in view.early_moves,
        Tip.TAKE_UNBEATEN: move.action is Action.TAKE and view.rules.pick_up == "unbeaten",
        Tip.CHEAT: selection.cheating,
        Tip.CALL_CHEAT: move.action is Action.REPORT,
    }
    return {tip for tip, followed in done.items() if followed}


class Tips:
    """Counts, in the player's settings, how often each tip has been followed or ignored."""

    def __init__(self, app: Host) -> None:
        self._app = app
        self._shown: set[Tip] = set()  # since the player's last move

    def is_due(self, tip: Tip) -> bool:
        counts = self._app.settings.tips_followed
        return counts.get(tip.value, 0) < TIMES_FOLLOWED and counts.get(_ignored(tip), 0) < TIMES_IGNORED

    def note_shown(self, tip: Tip) -> None:
        self._shown.add(tip)

    def note_followed(self, tip: Tip) -> None:
        self._shown.discard(tip)
        self._count([tip.value] if self.is_due(tip) else [])

    def note_move(self, followed: set[Tip]) -> None:
        """Counts these tips as followed, and any other that has been shown since the last move as ignored."""
        due = filter(self.is_due, followed | self._shown)
        self._count([tip.value if tip in followed else _ignored(tip) for tip in due])
        self._shown = set()

    def _count(self, keys: list[str]) -> None:
        if keys:
            counts = self._app.settings.tips_followed
            self._app.profile.settings.set(tips_followed=counts | {key: counts.get(key, 0) + 1 for key in keys})


def _ignored(tip: Tip) -> str:
    return f"{tip.value}_ignored"
