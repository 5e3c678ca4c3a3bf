"""The review of a game: an analysis board, with the graded moves beside it and the coach's words below."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect, Vector2

from durak.ai.coach.grades import Grade
from durak.engine import Action
from durak.play.analysis.board import AnalysisBoard
from durak.play.analysis.reviews import keep
from durak.play.game.saved import SavedGame
from durak.text import _
from durak.text.verdicts import short_move
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import SMALLEST_WINDOW, Canvas, around, columns
from durak.ui.input import (
    SIDEWAYS,
    UP_DOWN,
    Command,
    Input,
    PointerInput,
    Press,
    Scroll,
)
from durak.ui.screens.nameplates import nameplates, narrated, with_epaulettes
from durak.ui.screens.review import commentary, side_panel
from durak.ui.screens.review.board_view import BoardView
from durak.ui.screens.review.commentary import OptionButton, Verdict
from durak.ui.screens.review.move_choice import MoveChoice
from durak.ui.screens.review.move_list import MoveList
from durak.ui.screens.review.timeline import Timeline
from durak.ui.screens.shared.export import export
from durak.ui.table.config import Nameplate
from durak.ui.toolkit.room import back_button
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import Button, IconButton, Picture

MOVE_SECONDS = 0.7  # between the moves of an answer or a line
REBUILD_SECONDS = 0.25  # while the review runs: a frame that is drawn leaves less time for it


def _paint_face(face: str, canvas: Canvas, rect: FRect) -> None:
    canvas.disc(rect.center, rect.w + 3, theme.CREAM)
    canvas.avatar(face, rect.center, rect.w)


def review_of(app: Host, saved: SavedGame, seat: int | None = None) -> "ReviewScreen":
    return ReviewScreen(app, saved, seat)


class ReviewScreen(Screen):
    has_table = lively = True

    def __init__(
        self, app: Host, saved: SavedGame, seat: int | None = None, board: AnalysisBoard | None = None
    ) -> None:
        super().__init__(app)
        self._saved, self._seats = saved, saved.details.seats
        self.board = board or AnalysisBoard(saved, saved.details.seat if seat is None else seat)
        self.view = BoardView(app, self.board, self._plates, self._areas()[0])
        self._built_for: object = None
        self._built_at = self._moved_at = app.clock
        self._position: object = None
        self._scroll = 0
        self._untouched = True

    @property
    def place(self) -> str:
        return self.view.table.room

    @property
    def notice_place(self) -> FRect:
        dock = self._areas()[1]
        return FRect(dock.x + 6, dock.y + 6, dock.w - 12, dock.h - 56)

    @property
    def moving(self) -> bool:
        return self.view.table.moving

    @property
    def working(self) -> bool:
        return self.board.working or self.view.table.showing

    def _plates(self) -> tuple[Nameplate, ...]:
        game = self._saved.game
        return with_epaulettes(nameplates(self._seats, self.app.settings), game.rules, game.epaulette_ranks)

    def _areas(self) -> tuple[FRect, FRect, FRect]:
        """Return the areas of the table, the dock below it, and the panel beside both."""
        window, growth = self.canvas.rect, self.canvas.text_scale - 1
        width = window.w - 252 - 100 * growth - min(60, 0.3 * (window.w - SMALLEST_WINDOW[0]))
        height = window.h - 172 - 170 * growth
        dock = FRect(0, height, width, window.h - height)
        return FRect(0, 0, width, height), dock, FRect(width, 0, window.w - width, window.h)

    def update(self, elapsed: float) -> None:
        app, board = self.app, self.board
        was_complete = board.review.complete
        board.think(app.budget)
        if board.review.complete and not was_complete:
            keep(app.profile, self._saved, board.review)
            if board.review.mistakes and self._untouched:
                board.seek(board.review.mistakes[0].index)
        if app.clock - self._moved_at >= MOVE_SECONDS and board.run_on():
            app.sounds.play("place")
        self._sync()
        self.view.table.update(elapsed)
        if self._state() != self._built_for or not (
            board.review.complete or app.clock < self._built_at + REBUILD_SECONDS
        ):
            self.refresh()

    def _state(self) -> object:
        board, study = self.board, self.board.study
        found = (bool(study.options), board.chance, study.advice is None, board.decision is None)
        return self._position, found, board.review.complete, self.view.table.status

    def _sync(self) -> None:
        board = self.board
        if (position := (board.playback, board.playback.snapshot, board.seat)) != self._position:
            self._position, self._moved_at, self._scroll = position, self.app.clock, 0
        pointed = self.control(self.focus) if self.app.by_keyboard else self.control_at(self.app.pointer)
        self.view.viewport.fit(self._areas()[0])
        self.view.sync(pointed.move if isinstance(pointed, OptionButton) and board.allows(pointed.move) else None)

    def verdict(self) -> Verdict:
        names, you = narrated(self._seats, self.app.settings)
        verdict = commentary.verdict_on(self.board, names, you, brief=self.canvas.text_scale > 1)
        status = self.view.table.status  # a refusal, or a question about a card
        return verdict._replace(body=f"{status.text} {status.tip}") if status.text else verdict

    def build(self) -> None:
        self._sync()
        self._built_for, self._built_at = self._state(), self.app.clock
        _table, dock, panel = self._areas()
        self._add_dock(dock.inflate(-24, -16))
        self._add_panel(panel.inflate(-18, -16))
        self._add_move_buttons(self.view.viewport.in_window(self.view.table.layout.beside_docked_hand))
        self.add(back_button(self))

    def _add_panel(self, rect: FRect) -> None:
        board, scale, plates = self.board, self.canvas.text_scale, self._plates()
        top = FRect(rect.topleft, (rect.w, side_panel.head_height(scale)))
        name = "" if self._saved.details.people == (board.seat,) else plates[board.seat].name
        explain = partial(side_panel.explain_figures, self.app)
        self.widgets += side_panel.head(
            top, board, plates[board.seat], name, self._change_seat, self._seek_grade, explain
        )
        chart = self.add(Timeline(FRect(rect.x, top.bottom + 2, rect.w, 64), board)).rect
        rows = FRect(rect.x, chart.bottom + 6, rect.w, rect.bottom - chart.bottom - 6 - 44 * (board.branch is not None))
        self._scroll = self.add(MoveList(rows, board, plates, self._scroll, scale)).scroll
        if board.branch is not None:
            place = FRect(rect.x, rect.bottom - 38, rect.w, 38)
            self.add(
                Button(
                    "game",
                    place,
                    _("Back to the game"),
                    board.return_to_game,
                    primary=True,
                    command=Command.BACK_TO_GAME,
                )
            )

    def _add_dock(self, rect: FRect) -> None:
        upper, width = FRect(rect.topleft, (rect.w, rect.h - 42)), 252
        words = FRect(upper.x, upper.y, upper.w - width - 12, upper.h)
        self.widgets += commentary.verdict_widgets(words, self.verdict(), self.canvas)
        names = narrated(self._seats, self.app.settings)[0]
        self.widgets += commentary.option_widgets(
            FRect(upper.right - width, upper.y, width, min(upper.h, 150)), self.board, names
        )
        self._add_buttons(FRect(rect.x, rect.bottom - 36, rect.w, 36))

    def _add_buttons(self, row: FRect) -> None:
        app, board, playback = self.app, self.board, self.board.playback
        faults = [index for index, decision in board.review.decisions.items() if decision.faulty]
        talon = partial(routes.talon, app, self._saved, len(playback.game().talon))
        icons: tuple[tuple[str, str, str, Command, Callable[[], object], bool], ...] = (
            ("first", "first", _("To the start"), Command.FIRST, partial(board.seek, 0), not playback.at_start),
            ("left", "left", _("One move back"), Command.LEFT, partial(board.step, -1), not playback.at_start),
            ("right", "right", _("One move on"), Command.RIGHT, partial(board.step, 1), not playback.at_end),
            (
                "last",
                "last",
                _("To the end"),
                Command.LAST,
                partial(board.seek, len(playback.moves)),
                not playback.at_end,
            ),
            (
                "mistake",
                "flag",
                _("Next mistake"),
                Command.NEXT_MISTAKE,
                partial(self._seek_next, faults),
                bool(faults),
            ),
            ("hands", "eye", _("All hands"), Command.ALL_HANDS, self._turn_hands, True),
            ("talon", "counter", _("The deck"), Command.TALON, lambda: app.push(talon()), True),
            ("export", "up", _("Export"), Command.EXPORT, partial(export, app, self._saved, board.seat), True),
        )
        for number, (name, icon, text, command, action, enabled) in enumerate(icons):
            x = row.x + 40 * number if number < 5 else row.right + 4 - 40 * (len(icons) - number)
            self.add(
                IconButton(name, FRect(x, row.y, 36, row.h), text, action, icon=icon, command=command, enabled=enabled)
            )
        if (advice := board.study.advice) and advice.line:
            first = _("Winning line") if advice.outcome == "win" else _("Best line")
            lines = (
                ("line", first, Command.BEST_LINE, advice.line),
                ("refutation", _("Refutation"), Command.REFUTATION, advice.refutation),
            )
            cells = columns(FRect(row.x + 204, row.y, row.w - 328, row.h), 2, 6)
            for (name, text, command, line), cell in zip(lines, cells, strict=True):
                if line and not any(map(board.is_wait, line.moves[:1])):
                    self.add(Button(name, cell, text, partial(board.show, line), command=command))

    def _add_move_buttons(self, room: FRect) -> None:
        """Add the buttons beside the hand: for the move that has no card, and for the list of all moves."""
        board, moves = self.board, self.board.legal_moves
        rect = FRect(room.right - 38, room.bottom - 38, 38, 38)
        if moves:
            choose = partial(MoveChoice, self.app, moves, board)
            self.add(
                IconButton(
                    "all", rect, _("All moves"), lambda: self.app.push(choose()), icon="list", command=Command.ALL_MOVES
                )
            )
        place = FRect(room.x, rect.y, room.w - 44, rect.h)
        if board.mover == board.seat and (lead := self.view.table.lead_button(place)):
            self.add(lead)
        for move in moves:
            if command := {Action.TAKE: Command.TAKE, Action.DONE: Command.DONE}.get(move.action):
                better = bool(board.decision and board.decision.faulty and board.decision.best == move)
                play = partial(board.play, move)
                text = short_move(move, early=board.is_wait(move))
                self.add(Button(move.action.value, place, text, play, primary=better, command=command))
                if move.seat != board.seat:  # it stands beside the reviewed seat's hand, so it shows whose it is
                    corner = around((place.x + 6, place.y - 3), 30, 30)
                    self.add(Picture(corner, partial(_paint_face, self._plates()[move.seat].face)))

    def _turn_hands(self) -> None:
        self.view.open_hands = not self.view.open_hands

    def _change_seat(self) -> None:
        self.board.seat = (self.board.seat + 1) % len(self._seats)

    def _seek_grade(self, grade: Grade) -> None:
        self._seek_next(index for index, decision in self.board.review.decisions.items() if decision.grade == grade)

    def _seek_next(self, indices: Iterable[int], direction: int = 1) -> None:
        """Go to the next of these moves of the game, or to the first after the last."""
        board, order = self.board, sorted(indices, reverse=direction < 0)
        here = board.made if board.branch is None else board.branch
        if order:
            board.return_to_game(next((index for index in order if direction * (index - here) > 0), order[0]))

    def interrupt(self) -> None:
        super().interrupt()
        self.view.table.interrupt()

    def target_at(self, point: Vector2) -> object:
        return super().target_at(point) or self.view.target()

    def handle(self, action: Input) -> None:
        pointed = self.control_at(self.app.pointer)
        self._untouched &= not isinstance(action, Command | Press | Scroll)
        if isinstance(action, Scroll) and action.whole_steps:
            if isinstance(pointed, MoveList):
                self._scroll -= 3 * action.whole_steps
            else:
                self.board.step(-1 if action.whole_steps > 0 else 1)
            self.refresh()
        if isinstance(action, PointerInput) and not (pointed and isinstance(action, Press)):
            self.view.take_pointer(action)
        super().handle(action)
        self._sync()
        if self._state() != self._built_for:
            self.refresh()

    def offered_commands(self) -> frozenset[Command]:
        return super().offered_commands() | {Command.CHANGE_SEAT}

    def take_command(self, command: Command) -> None:
        board = self.board
        if command is Command.CHANGE_SEAT:
            self._change_seat()
        elif command in SIDEWAYS:
            self.activate_shortcut(command)
        elif command in (Command.PAGE_UP, Command.PAGE_DOWN):
            board.step(-1 if command is Command.PAGE_UP else 1, whole_bout=True)
        elif command in UP_DOWN:
            self._seek_next(board.review.decisions, UP_DOWN[command])
        elif command is not Command.BACK or not self.view.table.cancel():
            if command is Command.BACK and board.branch is not None:
                board.return_to_game()
            else:
                super().take_command(command)

    def render(self, canvas: Canvas) -> None:
        self.view.table.render(self.view.viewport.canvas)

    def draw(self, canvas: Canvas) -> None:
        table, dock, panel = self._areas()
        self.view.draw_ground(canvas)
        for rect in (dock, panel):
            canvas.box(rect.inflate(2, 2).move(1, 1), theme.SOLID_PANEL, 0)
        edge = theme.DARK_GOLD if self.board.branch is None else theme.SKY
        canvas.box(FRect(0, table.bottom - 1, table.w + 1, 2), edge, 0)
        canvas.box(FRect(table.right - 1, 0, 2, table.h), edge, 0)
        self.draw_widgets(canvas)
        self.view.draw_cards(canvas)
        self.draw_tip(canvas)
