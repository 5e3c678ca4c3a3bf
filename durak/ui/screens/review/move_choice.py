"""A choice among moves: all of them for the keyboard, or those that a click on another seat's card could mean."""

from collections.abc import Sequence
from functools import partial

from durak.engine import Move
from durak.play.analysis.board import AnalysisBoard
from durak.text import _
from durak.text.verdicts import short_move
from durak.ui.gfx.canvas import columns
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button

IN_A_ROW = 3


class MoveChoice(Page):
    overlay = shrinks = True
    size = (720.0, 576.0)

    def __init__(self, app: Host, moves: Sequence[Move], board: AnalysisBoard) -> None:
        super().__init__(app)
        self._moves, self._board = sorted(moves, key=lambda move: (move.action, len(move.cards), move.cards)), board

    def title(self) -> str:
        return _("Choose a move")

    def fill(self) -> None:
        self.space(10)
        for start in range(0, len(self._moves), IN_A_ROW):
            for move, cell in zip(self._moves[start:], columns(self.space(42, 8), IN_A_ROW), strict=False):
                self.put(
                    Button(
                        str(move), cell, short_move(move, early=self._board.is_wait(move)), partial(self._choose, move)
                    )
                )

    def _choose(self, move: Move) -> None:
        self._board.play(move)
        self.app.pop()
