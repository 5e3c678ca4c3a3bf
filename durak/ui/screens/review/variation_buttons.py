"""The buttons under the move list that enter, leave and delete variations."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from durak.play.analysis.board import AnalysisBoard
from durak.play.analysis.tree import variation_starts
from durak.text import _
from durak.ui.input import Command
from durak.ui.toolkit.dialog import Dialog
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, IconButton, Widget


def variation_buttons(app: Host, row: FRect, board: AnalysisBoard, *, has_game: bool) -> Iterator[Widget]:
    start, onward, command = board.variation, board.enter_next_variation, Command.NEXT_VARIATION
    if not (start and start.parent):
        text = _("Variations: {count}").format(count=len(list(variation_starts(board.root))))
        yield Button("variation", row, text, onward, command=command, tip=_("Next variation"))
        return
    text = _("Back to the game") if start.parent.in_game and has_game else _("Leave the variation")
    step = row.h + 3
    place = FRect(row.topleft, (row.w - 2 * step, row.h))
    yield Button("game", place, text, board.leave_variation, primary=True, command=Command.BACK_TO_GAME)
    place = FRect(place.right + 3, row.y, row.h, row.h)
    yield IconButton("variation", place, _("Next variation"), onward, icon="down", command=command)
    delete, command = partial(_delete, app, board), Command.DELETE_VARIATION
    yield IconButton("delete", place.move(step, 0), _("Delete the variation"), delete, icon="bin", command=command)


def _delete(app: Host, board: AnalysisBoard) -> None:
    """Delete the variation on show, but ask first if others would go with it."""
    if board.variation and any(variation_starts(board.variation)):
        text = _("The variations inside it are deleted too.")
        app.push(Dialog(app, _("Delete the variation"), text, (_("Delete"), board.delete_variation)))
    else:
        board.delete_variation()
