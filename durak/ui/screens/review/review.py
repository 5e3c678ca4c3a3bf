"""The review of a game: an analysis board, with the graded moves beside it and the coach's words below."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from durak.ai.coach.grades import Grade
from durak.engine import Action, Move
from durak.play.analysis.board import AnalysisBoard
from durak.play.analysis.reviews import keep
from durak.play.game.saved import SavedGame
from durak.play.seats import Computer
from durak.text import _, pgettext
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
from durak.ui.screens.review.best_moves import OptionButton, option_widgets, options_height
from durak.ui.screens.review.board_view import BoardView
from durak.ui.screens.review.commentary import Verdict
from durak.ui.screens.review.move_choice import MoveChoice
from durak.ui.screens.review.move_list import MoveList
from durak.ui.screens.review.timeline import Timeline
from durak.ui.screens.review.variation_buttons import variation_buttons
from durak.ui.screens.shared.export import export
from durak.ui.table.config import Nameplate
from durak.ui.toolkit.room import back_button
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import Announcement, Button, IconButton, Picture, SpokenTitle

BUTTON, OPTIONS_WIDTH = 40, 280
MOVE_SECONDS = 0.7  # between the moves of an answer or a line
REBUILD_SECONDS = 0.25  # while the review runs: a frame that is drawn leaves less time for it


def _paint_face(face: str, canvas: Canvas, rect: FRect) -> None:
    canvas.disc(rect.center, rect.w + 3, theme.CREAM)
    canvas.avatar(face, rect.center, rect.w)


def review_of(app: Host, saved: SavedGame, seat: int | None = None) -> "ReviewScreen":
    return ReviewScreen(app, saved, seat)


def review_at(app: Host, saved: SavedGame, index: int) -> "ReviewScreen":
    """Return the review, standing just before the move with this index."""
    screen = ReviewScreen(app, saved)
    screen.stay_at(index)
    return screen


class _Icon(NamedTuple):
    name: str
    text: str
    command: Command | None
    action: Callable[[], object]
    enabled: bool = True
    icon: str = ""  # if it differs from the name


class ReviewScreen(Screen):
    has_table = lively = True
    has_game = True  # false where the moves only set up a position

    def __init__(
        self, app: Host, saved: SavedGame, seat: int | None = None, board: AnalysisBoard | None = None
    ) -> None:
        super().__init__(app)
        self._saved, self._seats = saved, saved.details.seats
        self.board = board or AnalysisBoard(saved, saved.details.seat if seat is None else seat, app.profile.variations)
        self.view = BoardView(app, self.board, self.plates, self._areas()[0])
        self._built_for: object = None
        self._built_at = self._moved_at = app.clock
        self._position: object = None
        self._scroll = 0
        self._untouched = True
        self._pointed: Move | None = None  # the best move that has the pointer or the focus

    def stay_at(self, moves: int) -> None:
        """Go to a move of the game, and do not leave it for the worst mistake when the review is ready."""
        self.board.seek(moves)
        self._untouched = False

    @property
    def place(self) -> str:
        return self.view.table.room

    @property
    def notice_place(self) -> FRect:
        dock = self._areas()[1]
        return FRect(dock.x + 6, dock.y + 6, dock.w - 12, dock.h - 76)

    @property
    def moving(self) -> bool:
        return self.view.table.moving

    @property
    def working(self) -> bool:
        return self.board.working or self.view.table.showing

    def plates(self) -> tuple[Nameplate, ...]:
        game = self._saved.game
        return with_epaulettes(nameplates(self._seats, self.app.settings), game.rules, game.epaulette_ranks)

    def _areas(self) -> tuple[FRect, FRect, FRect]:
        """Return the areas of the table, the dock below it, and the panel beside both."""
        window, growth = self.canvas.rect, self.canvas.text_scale - 1
        width = window.w - 252 - max(100 * growth, min(60, 0.3 * (window.w - SMALLEST_WINDOW[0])))
        height = window.h - (150 + 136 * growth if self._large_text else 218)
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
        found = (bool(study.options), board.chance, study.advice is None, len(study.continuations), study.complete)
        review = board.revision, board.decision, board.review.complete
        return self._position, found, review, self.view.table.status, self._pointed

    def _sync(self) -> None:
        board = self.board
        if (position := (board.playback, board.playback.snapshot, board.seat)) != self._position:
            self._position, self._moved_at, self._scroll = position, self.app.clock, 0
        if self.widgets:  # there are none while the screen is being built
            pointed = self.control(self.focus) if self.app.by_keyboard else self.control_at(self.app.pointer)
            self._pointed = pointed.move if isinstance(pointed, OptionButton) else None
        if self._pointed and not board.allows(self._pointed):
            self._pointed = None
        self.view.viewport.fit(self._areas()[0])
        self.view.sync(self._pointed)

    def verdict(self) -> Verdict:
        names, you = narrated(self._seats, self.app.settings)
        verdict = commentary.verdict_on(self.board, names, you, brief=self.canvas.text_scale > 1)
        review = self.board.review
        has_summary = self.has_game and (review.decisions or not review.complete)
        if self._large_text and has_summary and not verdict.body:  # the panel has no room for it
            verdict = verdict._replace(body=side_panel.tell_summary(review))
        status = self.view.table.status  # a refusal, or a question about a card
        if status.text:
            return verdict._replace(body=f"{status.text} {status.tip}")
        return verdict._replace(sequels=commentary.tell_sequels(self.board, self._pointed, names, you))

    def build(self) -> None:
        self._sync()
        self._built_for, self._built_at = self._state(), self.app.clock
        _table, dock, panel = self._areas()
        self.add(SpokenTitle(_("Review")))
        self._add_dock(dock.inflate(-24, -8))
        self._add_panel(panel.inflate(-18, -16))
        self._add_move_buttons(self.view.viewport.in_window(self.view.table.layout.beside_docked_hand))
        self.add(back_button(self))
        self._announce()

    def _announce(self) -> None:
        """Choose what speech says unasked. The panels' own texts would come in pieces, and again at every step."""
        board = self.board
        for widget in self.widgets:
            widget.quiet = True
        if board.review.complete and board.review.decisions:
            self.add(Announcement(side_panel.tell_summary(board.review) if self.has_game else ""))
        if self._untouched and board.review.complete and board.review.mistakes:
            self.add(Announcement(pgettext("spoken", "This is the costliest mistake of the game.")))
        verdict = self.verdict()
        if self.view.table.status.text:  # the table says its refusals itself
            verdict = verdict._replace(body="")
        self.widgets += commentary.announcements(board, verdict, self._position)

    def spoken_keys(self) -> dict[str, tuple[Command, ...]]:
        return {
            pgettext("spoken", "The previous or the next graded move"): (Command.UP, Command.DOWN),
            pgettext("spoken", "The previous or the next round"): (Command.PAGE_UP, Command.PAGE_DOWN),
        }

    @property
    def _large_text(self) -> bool:
        """With large text the best moves stand in the panel, which leaves the table its height for larger cards."""
        return self.canvas.text_scale > 1

    def add_head(self, rect: FRect) -> float:
        """Add the top of the panel, and return where it ends."""
        board, review, scale = self.board, self.board.review, self.canvas.text_scale
        top = FRect(rect.topleft, (rect.w - 96, 46))
        self.add(side_panel.seat_tile(top, self.plates()[board.seat], self.change_seat))
        self.add(side_panel.accuracy_tile(FRect(top.right + 4, top.y, 92, top.h), self.app, review))
        row = FRect(rect.x, top.bottom + 4, rect.w, 32)
        self.widgets += side_panel.grade_tiles(row, review, self._seek_grade)
        if not self._large_text:
            row = self.add(side_panel.summary(FRect(rect.x + 2, row.bottom + 2, rect.w - 4, 58), review)).rect
        line = self.add(side_panel.chance_line(FRect(rect.x, row.bottom + 1, rect.w, 20 * scale), board)).rect
        return self.add(
            Timeline(FRect(rect.x, line.bottom + 2, rect.w, 40 if self._large_text else 56), board)
        ).rect.bottom

    def _add_panel(self, rect: FRect) -> None:
        board, scale, top = self.board, self.canvas.text_scale, self.add_head(rect) + 4
        if self._large_text:
            self._add_options(options := FRect(rect.x, top, rect.w, options_height(scale)))
            top = options.bottom + 2
        if has_variations := any(node.variations for node in board.root.line()):
            row = FRect(rect.x, rect.bottom - BUTTON, rect.w, BUTTON)
            self.widgets += variation_buttons(self.app, row, board, has_game=self.has_game)
        rows = FRect(rect.x, top, rect.w, rect.bottom - top - (BUTTON + 4) * has_variations)
        moves = self.add(MoveList(rows, board, self.plates(), self._scroll, scale))
        self._scroll, moves.scroll_rows = moves.scroll, self._scroll_by

    def _scroll_by(self, rows: int) -> None:
        self._scroll += rows

    def _add_options(self, rect: FRect) -> None:
        self.widgets += option_widgets(rect, self.board, self.plates(), self._choose_move)

    def _choose_move(self) -> None:
        self.app.push(MoveChoice(self.app, self.board.legal_moves, self.board))

    def _add_dock(self, rect: FRect) -> None:
        row = FRect(rect.x, self._tip_line().y - BUTTON - 1, rect.w, BUTTON)
        words = FRect(rect.topleft, (rect.w, row.y - rect.y - 1))
        if not self._large_text:
            self._add_options(FRect(rect.right - OPTIONS_WIDTH, rect.y, OPTIONS_WIDTH, options_height(1)))
            words.w -= OPTIONS_WIDTH + 12
        self.widgets += commentary.verdict_widgets(words, self.verdict(), self.canvas)
        self._add_buttons(row)

    def _tip_line(self) -> FRect:
        dock, height = self._areas()[1], self.canvas.line_height(self.canvas.restrained(theme.TAG)) + 2
        return FRect(dock.x + 12, dock.bottom - height, dock.w - 24, height)

    def offers(self, control: str) -> bool:
        """Whether the board has the control of this name at all."""
        return True

    def _add_buttons(self, row: FRect) -> None:
        app, board, playback = self.app, self.board, self.board.playback
        faults = [index for index, decision in board.review.decisions.items() if decision.faulty]
        can_go_back, can_go_on = not playback.at_start, not playback.at_end
        steps = (
            _Icon("first", _("To the start"), Command.FIRST, partial(board.seek, 0), can_go_back),
            _Icon("left", _("One move back"), Command.LEFT, partial(board.step, -1), can_go_back),
            _Icon(
                "right", _("One move on"), Command.RIGHT, partial(board.step, 1), can_go_on or bool(board.node.children)
            ),
            _Icon("last", _("To the end"), Command.LAST, partial(board.seek, len(playback.moves)), can_go_on),
            _Icon(
                "mistake",
                _("Next mistake"),
                Command.NEXT_MISTAKE,
                partial(self._seek_next, faults),
                bool(faults),
                "flag",
            ),
        )
        talon = partial(routes.talon, app, self._saved, len(playback.game().talon))
        tools = (
            _Icon("hands", _("All hands"), Command.ALL_HANDS, self._turn_hands, icon="eye"),
            _Icon("talon", _("The deck"), Command.TALON, lambda: app.push(talon()), icon="counter"),
            _Icon("edit", _("Set up this position"), None, self._edit, board.mover is not None, "cards"),
            _Icon("export", _("Export"), Command.EXPORT, partial(export, app, self._saved, board.seat), icon="up"),
        )
        left, right = ([each for each in icons if self.offers(each.name)] for icons in (steps, tools))
        step = BUTTON + 3
        between = FRect(row.x + step * len(left), row.y, row.w - step * (len(left) + len(right)), row.h)
        for icons, x in ((left, row.x), (right, between.right + 3)):
            for number, (name, text, command, action, enabled, icon) in enumerate(icons):
                place = FRect(x + step * number, row.y, BUTTON, row.h)
                self.add(IconButton(name, place, text, action, icon=icon or name, command=command, enabled=enabled))
        self._add_line_buttons(between.inflate(-6, 0))

    def _add_line_buttons(self, rect: FRect) -> None:
        """Add the buttons that play out a proof."""
        board, advice = self.board, self.board.study.advice
        if advice and advice.line:
            first = _("Winning line") if advice.outcome == "win" else _("Best line")
            lines = (
                ("line", first, Command.BEST_LINE, advice.line),
                ("refutation", _("Refutation"), Command.REFUTATION, advice.refutation),
            )
            for (name, text, command, line), cell in zip(lines, columns(rect, 2, 4), strict=True):
                if line and not any(map(board.is_wait, line.moves[:1])):
                    self.add(Button(name, cell, text, partial(board.show, line), command=command))

    def _add_move_buttons(self, room: FRect) -> None:
        """Add the buttons beside the hand: for the move that has no card, and for the list of all moves."""
        board, moves = self.board, self.board.legal_moves
        rect = FRect(room.right - BUTTON, room.bottom - BUTTON, BUTTON, BUTTON)
        if moves:
            self.add(IconButton("all", rect, _("All moves"), self._choose_move, icon="list", command=Command.ALL_MOVES))
        place = FRect(room.x, rect.y, room.w - BUTTON - 4, rect.h)
        if board.mover == board.seat and board.mover_is_known and (lead := self.view.table.lead_button(place)):
            self.add(lead)
        for move in moves:
            if command := {Action.TAKE: Command.TAKE, Action.DONE: Command.DONE}.get(move.action):
                better = bool(board.decision and board.decision.faulty and board.decision.best == move)
                play = partial(board.play, move)
                text = short_move(move, early=board.is_wait(move))
                self.add(Button(move.action.value, place, text, play, primary=better, command=command))
                if move.seat != board.seat:  # it stands beside the reviewed seat's hand, so it shows whose it is
                    corner = around((place.x + 6, place.y - 3), 30, 30)
                    self.add(Picture(corner, partial(_paint_face, self.plates()[move.seat].face)))

    def _edit(self) -> None:
        """Open the position in the editor, as the reviewed seat saw it."""
        seat = self.board.seat
        others = (*self._seats[seat + 1 :], *self._seats[:seat])
        faces = [each.face for each in others if isinstance(each, Computer)]
        view = self.board.playback.game().view(seat)
        self.app.push(routes.position_from(self.app, view, faces if len(faces) == len(others) else ()))

    def _turn_hands(self) -> None:
        self.view.open_hands = not self.view.open_hands

    def change_seat(self) -> None:
        if self.offers("seat"):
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
            self.change_seat()
        elif command in SIDEWAYS:
            self.activate_shortcut(command)
        elif command in (Command.PAGE_UP, Command.PAGE_DOWN):
            board.step(-1 if command is Command.PAGE_UP else 1, whole_bout=True)
        elif command in UP_DOWN:
            self._seek_next(board.review.decisions, UP_DOWN[command])
        elif command is not Command.BACK or not self.view.table.cancel():
            if command is Command.BACK and board.variation:
                board.leave_variation()
            else:
                super().take_command(command)

    def loading_steps(self) -> Iterator[None]:
        """The table is drawn at a size of its own, so nothing that a menu has loaded ahead fits it."""
        yield from self.view.table.loading_steps(self.view.viewport.canvas)
        self.prepare()
        for widget in self.widgets:
            yield
            self.canvas.rehearse(partial(widget.draw, self.canvas, None, False))
        yield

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

    def draw_tip(self, canvas: Canvas) -> None:
        """Write the tip on a line of its own under the buttons, where it hides nothing."""
        if (widget := self.explained()) and widget.tip:
            canvas.text(widget.tip, self._tip_line(), canvas.restrained(theme.TAG), theme.GOLD)
