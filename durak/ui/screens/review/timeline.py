"""The chart of the reviewed seat's chances, which is also the slider through the game."""

from pygame import FRect, Vector2

from durak.play.analysis.board import AnalysisBoard
from durak.text import pgettext
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.review.badges import COLOURS
from durak.ui.toolkit.widgets import Widget

_AREA = (*theme.GOLD, 56)
_MARKER = 10


class Timeline(Widget):
    def __init__(self, rect: FRect, board: AnalysisBoard) -> None:
        super().__init__("timeline", rect)
        self._board, self._chances = board, tuple(board.review.chances)
        self._faults = [decision for decision in board.review.decisions.values() if decision.faulty]
        self.spoken = pgettext("spoken", "Chart of the chances")
        self._plot = rect.inflate(-18, -16)

    def point(self, moves: int, chance: float | None = None) -> Vector2:
        if chance is None:
            chance = self._chances[moves] if moves < len(self._chances) else 0.5
        share = min(1, moves / max(1, len(self._board.game_line.moves)))
        return Vector2(self._plot.x + self._plot.w * share, self._plot.bottom - self._plot.h * chance)

    def drag(self, point: Vector2) -> None:
        share = max(0.0, min(1.0, (point.x - self._plot.x) / self._plot.w))
        marked = (each.index for each in self._faults if self.point(each.index).distance_to(point) < _MARKER * 0.6)
        self._board.return_to_game(next(marked, round(share * len(self._board.game_line.moves))))

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        plot, board = self._plot, self._board
        canvas.box(self.rect, theme.PLATE, self.radius, theme.HOVER if pointer else None)
        curve = [self.point(moves) for moves in range(len(self._chances))]
        if len(curve) > 1:
            canvas.polygon([*curve, Vector2(curve[-1].x, plot.bottom), Vector2(plot.bottomleft)], _AREA)
            canvas.curve(curve, theme.GOLD, 1.5)
        canvas.rule(plot.left, plot.right, plot.centery)
        here = self.point(board.made if board.branch is None else board.branch)
        canvas.box(FRect(here.x - 1, plot.top - 4, 2, plot.h + 8), theme.CREAM, 1)
        for decision in self._faults:
            canvas.disc(self.point(decision.index), _MARKER, COLOURS[decision.grade], theme.INK)
        if board.branch is not None and board.chance is not None:
            there = self.point(board.made, board.chance)
            canvas.curve([here, there], theme.SKY, 1.5)
            canvas.disc(there, _MARKER, theme.SKY, theme.INK)
