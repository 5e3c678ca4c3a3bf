"""The moves of the line on show, a row each, with the grades of the reviewed seat's decisions."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from durak.engine import Action
from durak.play.analysis.board import AnalysisBoard
from durak.text import _
from durak.text.verdicts import GRADES, short_move
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.review.badges import COLOURS, draw_badge
from durak.ui.table.config import Nameplate
from durak.ui.toolkit.widgets import Widget

_ROW = 25
_VARIATION = (*theme.SKY, 34)


class MoveList(Widget):
    """The game's moves, one to a row. At a `scroll` of 0 rows, the position on show is in the middle."""

    def __init__(
        self, rect: FRect, board: AnalysisBoard, plates: Sequence[Nameplate], scroll: int, scale: float
    ) -> None:
        super().__init__("moves", rect)
        self.spoken = _("Moves so far")
        self._board, self._plates, self._moves = board, plates, board.playback.moves
        self._shared = len(self._moves) if board.branch is None else board.branch
        self._decisions = {index: each for index, each in board.review.decisions.items() if index < self._shared}
        chosen = {snapshot.moves for snapshot in board.playback.snapshots if snapshot.choice}
        self._leads = {snapshot.moves for snapshot in board.playback.snapshots if snapshot.between_bouts}
        rows = [index for index, move in enumerate(self._moves) if move.action is not Action.DONE or index in chosen]
        earlier = [index for index in rows if index < board.made]
        self._current = board.made if board.at_decision else earlier[-1] if earlier else None
        count = max(1, int((rect.h - 8) / (_ROW * (1 + scale) / 2)))
        self._height = (rect.h - 8) / count
        middle = max(0, min(len(earlier) - count // 2, len(rows) - count))
        first = max(0, min(middle + scroll, len(rows) - count))
        self.scroll = first - middle
        self.rows = rows[first : first + count]  # the indices of the moves in sight
        self._thumb = (first / len(rows), count / len(rows)) if len(rows) > count else None

    def row_rect(self, index: int) -> FRect:
        top = self.rect.y + 4 + self._height * self.rows.index(index)
        return FRect(self.rect.x + 4, top, self.rect.w - 12, self._height)

    def bout_of(self, index: int) -> int:
        """The number of a move's bout. The moves' own numbers would skip, since a forced `done` has no row."""
        return sum(lead <= index for lead in self._leads)

    def click(self, point: Vector2) -> None:
        """Go to the position just before a decision, or just after any other move."""
        for index in self.rows:
            if self.row_rect(index).collidepoint(point):
                self._board.seek(index + (index not in self._decisions), uncleared=index not in self._decisions)

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        canvas.box(self.rect, theme.PLATE, self.radius)
        for index in self.rows:
            self._draw_row(canvas, index, pointer is not None and self.row_rect(index).collidepoint(pointer))
        if self._thumb:
            track, (start, share) = self.rect.inflate(0, -16), self._thumb
            canvas.box(FRect(track.right - 6, track.y + track.h * start, 3, track.h * share), theme.GOLD_LINE, 1.5)

    def _draw_row(self, canvas: Canvas, index: int, hovered: bool) -> None:
        rect, move, decision = self.row_rect(index), self._moves[index], self._decisions.get(index)
        if index in self._leads and index != self.rows[0]:
            canvas.rule(rect.left + 4, rect.right - 4, rect.top)
        if index >= self._shared:
            canvas.box(rect.inflate(0, -1), _VARIATION, 4)
        if hovered or index == self._current:
            canvas.box(rect, theme.HOVER, 6, theme.GOLD if index == self._current else None)
        if index in self._leads or index == self.rows[0]:
            style = theme.TAG._replace(size=theme.TAG.size / canvas.text_scale)
            canvas.text(str(self.bout_of(index)), FRect(rect.x, rect.y, 25, rect.h), style, theme.FADED, "right")
        canvas.avatar(self._plates[move.seat].face, (rect.x + 39, rect.centery), 20)
        words = FRect(rect.x + 54, rect.y, rect.w - 78, rect.h)
        own = move.seat == self._board.seat
        canvas.text(short_move(move), words, theme.LABEL if own else theme.SMALL, theme.CREAM if own else theme.MUTED)
        if decision:
            draw_badge(canvas, decision.grade, (rect.right - 13, rect.centery))
            grade = _(GRADES[decision.grade])
            room = words.w - canvas.text_width(short_move(move), theme.LABEL) - 6
            if (decision.faulty or hovered) and canvas.text_width(grade, theme.TAG) < room:
                canvas.text(grade, words.move(-3, 0), theme.TAG, COLOURS[decision.grade], "right")
