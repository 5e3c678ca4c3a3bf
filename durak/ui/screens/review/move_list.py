"""The game's moves, a row each, with the variations under the moves that they replace."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from durak.engine import Action
from durak.play.analysis.board import AnalysisBoard
from durak.play.analysis.playback import Playback
from durak.play.analysis.tree import Node
from durak.text import _
from durak.text.verdicts import GRADES, short_move
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import Device, in_use
from durak.ui.screens.review.badges import COLOURS, draw_badge
from durak.ui.table.config import Nameplate
from durak.ui.toolkit.widgets import Widget

_ROW, _FINGER_ROW = 25, 38
_INDENT, _MOST_INDENTS = 10, 4
_VARIATION = (*theme.SKY, 34)


class Row(NamedTuple):
    node: Node
    depth: int  # how many variations deep it lies
    folded: bool = False  # it stands for a whole variation that is not on show


class _Marks(NamedTuple):
    """The numbers of moves after which a line has a choice, and a new bout."""

    choices: set[int]
    leads: set[int]

    @staticmethod
    def of(line: Playback) -> "_Marks":
        return _Marks(
            {each.moves for each in line.snapshots if each.choice},
            {each.moves for each in line.snapshots if each.between_bouts},
        )


class MoveList(Widget):
    """At a `scroll` of 0 rows, the position on show is in the middle. Only the variations that hold it are unfolded."""

    def __init__(
        self, rect: FRect, board: AnalysisBoard, plates: Sequence[Nameplate], scroll: int, scale: float
    ) -> None:
        super().__init__("moves", rect)
        self.spoken = _("Moves so far")
        self._board, self._plates, self._on_show = board, plates, set(board.path)
        self._of_game, self._of_line = _Marks.of(board.game_line), _Marks.of(board.playback)
        rows = list(self._rows_of(board.root, 0))
        reached = set(board.path[: board.made + 1 + board.at_decision])
        current = max((number for number, row in enumerate(rows) if row.node in reached), default=-1)
        self._current = rows[current].node if current >= 0 else None
        least = _FINGER_ROW if in_use.device is Device.FINGER else _ROW * (1 + scale) / 2
        count = max(1, int((rect.h - 8) / least))
        self.row_height = (rect.h - 8) / count
        middle = max(0, min(current - count // 2, len(rows) - count))
        first = max(0, min(middle + scroll, len(rows) - count))
        self.scroll = first - middle
        self.rows = rows[first : first + count]  # those in sight
        self._thumb = (first / len(rows), count / len(rows)) if len(rows) > count else None

    def _rows_of(self, first: Node, depth: int) -> Iterator[Row]:
        if first.parent:
            yield Row(first, depth)
        for node in first.line():
            if node.next and (node.variations or self._is_listed(node.next)):
                yield Row(node.next, depth)
            for start in node.variations:
                if start in self._on_show:
                    yield from self._rows_of(start, depth + 1)
                else:
                    yield Row(start, depth + 1, folded=True)

    def _marks(self, node: Node) -> _Marks:
        on_show = not self._on_show.isdisjoint((node, node.parent))  # the marks are of the position before the move
        return self._of_game if node.in_game else self._of_line if on_show else _Marks(set(), set())

    def _is_listed(self, node: Node) -> bool:
        """Whether a move gets a row, which a forced `done` does not."""
        chosen = len(node.moves) - 1 in self._marks(node).choices or self._board.grade_of(node) is not None
        return node.move.action is not Action.DONE or chosen

    def bout_of(self, node: Node) -> int:
        """The number of the bout in which this move was made, counted from 1."""
        return sum(lead < len(node.moves) for lead in self._marks(node).leads)

    def row_rect(self, node: Node) -> FRect:
        top = self.rect.y + 4 + self.row_height * [row.node for row in self.rows].index(node)
        return FRect(self.rect.x + 4, top, self.rect.w - 12, self.row_height)

    def activate(self) -> None:
        self._board.enter_next_variation()

    def click(self, point: Vector2) -> None:
        for row in self.rows:
            if self.row_rect(row.node).collidepoint(point):
                self._board.go_to_move(row.node)

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        canvas.box(self.rect, theme.PLATE, self.radius)
        for row in self.rows:
            self._draw_row(canvas, row, pointer is not None and self.row_rect(row.node).collidepoint(pointer))
        if self._thumb:
            track, (start, share) = self.rect.inflate(0, -16), self._thumb
            canvas.box(FRect(track.right - 6, track.y + track.h * start, 3, track.h * share), theme.GOLD_LINE, 1.5)

    def _draw_row(self, canvas: Canvas, row: Row, hovered: bool) -> None:
        node, rect, small = (
            row.node,
            self.row_rect(row.node),
            theme.TAG._replace(size=theme.TAG.size / canvas.text_scale),
        )
        index, leads = len(node.moves) - 1, self._marks(node).leads
        indent = _INDENT * min(row.depth, _MOST_INDENTS)
        if row.depth:
            canvas.box(FRect(rect.x + 20 + indent, rect.y, rect.w - 20 - indent, rect.h), _VARIATION, 0)
            for level in range(min(row.depth, _MOST_INDENTS)):
                canvas.box(FRect(rect.x + 28 + _INDENT * level, rect.y, 2, rect.h), theme.SKY, 0)
        if index in leads and row is not self.rows[0] and not row.depth:
            canvas.rule(rect.left + 4, rect.right - 4, rect.top)
        if hovered or node is self._current:
            canvas.box(rect, theme.HOVER, 6, theme.GOLD if node is self._current else None)
        if leads and (index in leads or row is self.rows[0]):
            bout = str(self.bout_of(node))
            canvas.text(
                bout, FRect(rect.x, rect.y, 25, rect.h), small, theme.SKY if row.depth else theme.FADED, "right"
            )
        left = rect.x + 39 + (indent - 4 if indent else 0)
        canvas.avatar(self._plates[node.move.seat].face, (left, rect.centery), 20)
        self._draw_move(canvas, row, FRect(left + 15, rect.y, rect.right - left - 39, rect.h))

    def _draw_move(self, canvas: Canvas, row: Row, words: FRect) -> None:
        move, decision = row.node.move, self._board.grade_of(row.node)
        own, text = move.seat == self._board.seat, short_move(move)
        canvas.text(text, words, theme.LABEL if own else theme.SMALL, theme.CREAM if own else theme.MUTED)
        note = ""
        colour: theme.Colour = theme.MUTED
        if row.folded and (more := sum(node.move.action is not Action.DONE for node in list(row.node.walk())[1:])):
            note, colour = f"+{more}", theme.SKY
        elif decision and decision.faulty:
            note, colour = _(GRADES[decision.grade]), COLOURS[decision.grade]
        if note and canvas.text_width(note, theme.TAG) < words.w - canvas.text_width(text, theme.LABEL) - 6:
            canvas.text(note, words.move(-3, 0), theme.TAG, colour, "right")
        if decision:
            draw_badge(canvas, decision.grade, (words.right + 11, words.centery))
