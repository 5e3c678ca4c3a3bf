"""The rules of Durak. The names in `__all__` are public and stay; see docs/developers/engine.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from durak.engine._cards import Card, Suit
from durak.engine._errors import DurakError, NotationError, PositionError, RulesError
from durak.engine._moves import Action, Move
from durak.engine._rules import OPTIONS, PRESETS, Rules

if TYPE_CHECKING:
    from durak.engine._events import (
        Discarded,
        Drew,
        Ended,
        Event,
        HiddenTrumpDrawn,
        Judged,
        Moved,
        PickedUp,
        Started,
        Swapped,
        TrumpShown,
        WentOut,
    )
    from durak.engine._game import Game
    from durak.engine._referee import Play
    from durak.engine._refusals import IllegalMoveError, Refusal
    from durak.engine._result import Result
    from durak.engine._start import Start, deal, new_deal_number
    from durak.engine._view import View
else:
    # The window's first frame needs no game, so these modules are imported when one of their names is first used.
    def __getattr__(name):
        if name in __all__:
            for module in ("_result", "_start", "_events", "_refusals", "_referee", "_view", "_game"):
                names = vars(import_module(f"{__name__}.{module}"))
                globals().update({key: names[key] for key in __all__ if key in names})
            return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "OPTIONS",
    "PRESETS",
    "Action",
    "Card",
    "Discarded",
    "Drew",
    "DurakError",
    "Ended",
    "Event",
    "Game",
    "HiddenTrumpDrawn",
    "IllegalMoveError",
    "Judged",
    "Move",
    "Moved",
    "NotationError",
    "PickedUp",
    "Play",
    "PositionError",
    "Refusal",
    "Result",
    "Rules",
    "RulesError",
    "Start",
    "Started",
    "Suit",
    "Swapped",
    "TrumpShown",
    "View",
    "WentOut",
    "deal",
    "new_deal_number",
]
