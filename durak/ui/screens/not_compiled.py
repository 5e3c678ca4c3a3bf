"""Says what is missing without the compiled engine, and how to get it."""

from durak.play.game.compiled import COMMAND, HOW_TO_GET_IT, WHAT_IS_MISSING
from durak.text import _
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host


def explain(app: Host) -> Dialog:
    return Dialog(app, _("The engine is not compiled"), f"{_(WHAT_IS_MISSING)}\n\n{_(HOW_TO_GET_IT)}\n{COMMAND}")
