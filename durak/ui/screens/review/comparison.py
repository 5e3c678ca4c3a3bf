"""The analysis board with a character's game beside the player's own, from the move where they parted."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from durak.engine import Action, Game
from durak.play.analysis.comparison import ComparisonBoard
from durak.play.game.finish import Finish
from durak.play.game.saved import SavedGame
from durak.play.seats import Computer
from durak.text import _
from durak.text.verdicts import percent, short_move
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.input import Command, Input, Scroll, with_key
from durak.ui.screens.nameplates import nameplates
from durak.ui.screens.review.badges import draw_badge
from durak.ui.screens.review.best_moves import options_height
from durak.ui.screens.review.commentary import Verdict
from durak.ui.screens.review.review import ReviewScreen
from durak.ui.screens.shared.finishes import EMBLEMS, tell_finish
from durak.ui.table.config import Nameplate
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Tile, Widget

_PANEL, _ROW = 340, 27


class _Column(Widget):
    """The moves of one of the two games, from the parting on. `first` is the first row in sight."""

    def __init__(self, name: str, rect: FRect, board: ComparisonBoard, other: bool, plates: Sequence[Nameplate]):
        super().__init__(name, rect)
        self.spoken = _("Moves so far")
        self._board, self._other, self._plates = board, other, plates
        self._line = line = board.other_line if other else board.game_line
        chosen = {board.parting, *(snapshot.moves for snapshot in line.snapshots if snapshot.choice)}
        later = list(enumerate(line.moves))[board.parting :]
        self.rows = [index for index, move in later if move.action is not Action.DONE or index in chosen]
        self._leads = {snapshot.moves for snapshot in line.snapshots if snapshot.between_bouts}
        self.first, self.room = 0, int((rect.h - 8) / _ROW)

    @property
    def made(self) -> int:
        """How many of its rows lead to the position on show."""
        return sum(index < self._board.made for index in self.rows) if self._board.shows(other=self._other) else 0

    def row_rects(self) -> dict[int, FRect]:
        first = FRect(self.rect.x + 3, self.rect.y + 4, self.rect.w - 6, _ROW)
        shown = self.rows[self.first : self.first + self.room]
        return {index: first.move(0, row * _ROW) for row, index in enumerate(shown)}

    def activate(self) -> None:
        self._board.show_game(self._board.parting, other=self._other)

    def click(self, point: Vector2) -> None:
        for index, rect in self.row_rects().items():
            if rect.collidepoint(point):
                self._board.show_game(index + 1, other=self._other, uncleared=True)

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        board, current = self._board, self.rows[self.made - 1] if self.made else None
        canvas.box(self.rect, theme.PLATE, self.radius)
        for index, rect in self.row_rects().items():
            move = self._line.moves[index]
            if index in self._leads and index != self.rows[self.first]:
                canvas.rule(rect.left + 4, rect.right - 4, rect.top)
            if index in (current, board.parting) or (pointer and rect.collidepoint(pointer)):
                canvas.box(rect, theme.HOVER, 6, theme.GOLD if index == current else None)
            canvas.avatar(self._plates[move.seat].face, (rect.x + 13, rect.centery), 20)
            decision = None if self._other else board.review.decisions.get(index)
            words = FRect(rect.x + 27, rect.y, rect.w - 29 - 18 * bool(decision and decision.faulty), rect.h)
            kind, ink = (theme.LABEL, theme.CREAM) if move.seat == board.seat else (theme.SMALL, theme.MUTED)
            canvas.text(short_move(move), words, kind._replace(size=kind.size / canvas.text_scale), ink)
            if decision and decision.faulty:
                draw_badge(canvas, decision.grade, (rect.right - 10, rect.centery), 16)


def _paint_head(plate: Nameplate, finish: Finish, canvas: Canvas, rect: FRect) -> None:
    canvas.avatar(plate.face, (rect.x + 25, rect.centery), 40)
    canvas.emblem(EMBLEMS[finish.outcome], (rect.x + 39, rect.y + 12), 22, -20)
    line = FRect(rect.x + 52, rect.y + 4, rect.w - 56, rect.h / 2 - 3)
    canvas.text(plate.name, line, canvas.restrained(theme.LABEL))
    canvas.text(tell_finish(finish), line.move(0, line.h - 2), canvas.restrained(theme.TAG), theme.MUTED)


class ComparisonScreen(ReviewScreen):
    board: ComparisonBoard

    def __init__(self, app: Host, saved: SavedGame, other: Game, face: str) -> None:
        own, seat = saved.details.seats, saved.details.seat
        self._other_seats = (*own[:seat], Computer(face), *own[seat + 1 :])
        self._finishes = Finish.of(saved.game, seat), Finish.of(other, seat)
        super().__init__(app, saved, board=ComparisonBoard(saved, other))
        self.stay_at(self.board.parting)

    def _areas(self) -> tuple[FRect, FRect, FRect]:
        table, dock, panel = super()._areas()
        width = self.canvas.rect.w - _PANEL
        return table.move_to(w=width), dock.move_to(w=width), FRect(width, 0, _PANEL, panel.h)

    def _sync(self) -> None:
        self._seats = self._other_seats if self.board.shows_other else self._saved.details.seats
        super()._sync()

    def verdict(self) -> Verdict:
        verdict = super().verdict()
        if self.board.shows_other and not self.view.table.status.text:
            told = _("This is how {name} played your cards. Go on, or try a move of your own.")
            return verdict._replace(body=told.format(name=self.plates()[self.board.seat].name))
        return verdict

    def _add_panel(self, rect: FRect) -> None:
        board, small = self.board, self.canvas.restrained(theme.LABEL)
        bout = sum(each.between_bouts and each.moves <= board.parting for each in board.game_line.snapshots)
        title = _("The games part in round {number}").format(number=bout)
        if board.parting in (len(board.game_line.moves), len(board.other_line.moves)):
            title = _("The same moves throughout")
        self.add(Label(FRect(rect.topleft, (rect.w, 30)), title, small, theme.GOLD, "centre"))
        options = FRect(0, 0, rect.w, options_height(self.canvas.text_scale) * self._large_text)
        if self._large_text:
            self._add_options(options.move_to(bottomleft=(rect.x, rect.bottom - 26)))
        lines = {"own": (False, self._saved.details.seats), "other": (True, self._other_seats)}
        tip = with_key(_("Follow this game"), Command.CHANGE_SEAT)
        lists, cells = [], columns(FRect(rect.x, rect.y + 36, rect.w, rect.h - 64 - options.h), 2, 6)
        for (name, (other, seats)), finish, cell in zip(lines.items(), self._finishes, cells, strict=True):
            plates, head = nameplates(seats, self.app.settings), FRect(cell.topleft, (cell.w, 52))
            paint, show = (
                partial(_paint_head, plates[board.seat], finish),
                partial(board.show_game, board.parting, other=other),
            )
            self.add(Tile(name, head, paint, show, chosen=board.shows(other=other), tip=tip))
            rows = FRect(cell.x, head.bottom + 6, cell.w, cell.h - head.h - 6)
            lists.append(self.add(_Column(f"moves:{name}", rows, board, other, plates)))
        last = max(0, *(len(each.rows) - each.room for each in lists))
        middle = min(last, max(0, *(each.made - each.room // 2 for each in lists)))
        self._scroll = max(0, min(last, middle + self._scroll)) - middle
        for each in lists:
            each.first, each.row_height, each.scroll_rows = middle + self._scroll, _ROW, self._scroll_by
        chance = _("Chances: {percent}").format(percent="…" if board.chance is None else percent(board.chance))
        colour = theme.GOLD if board.branch is None else theme.SKY
        self.add(Label(FRect(rect.x, rect.bottom - 26, rect.w, 26), chance, small, colour, "centre"))

    def change_seat(self) -> None:
        """Go to the parting in the other of the two games."""
        board = self.board
        board.show_game(board.parting, other=not board.shows_other)

    def handle(self, action: Input) -> None:
        if isinstance(action, Scroll) and isinstance(self.control_at(self.app.pointer), _Column):
            self._scroll -= 3 * action.whole_steps
            self.refresh()
        elif action is Command.BACK and self.board.shows_other:
            self.back()
        else:
            super().handle(action)
