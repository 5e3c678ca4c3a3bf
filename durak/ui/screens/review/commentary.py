"""What stands below the board: the verdict on the position, and the best moves in it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect, Vector2

from durak.ai.coach.grades import Grade
from durak.ai.coach.move_scores import ScoredMove
from durak.engine import Action, Discarded, Ended, HiddenTrumpDrawn, Judged, Move, Moved, PickedUp, Started
from durak.play.analysis.board import AnalysisBoard
from durak.text import N_, _
from durak.text.advice import tell_advice
from durak.text.narration import tell_event, tell_move
from durak.text.verdicts import percent, short_move, tell_grade
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.input import (
    NUMBERS,
    key_label,
)
from durak.ui.screens.review.badges import COLOURS, draw_badge
from durak.ui.toolkit.widgets import Label, Picture, Widget

MOST_OPTIONS = 3
_BODY = theme.TextStyle("regular", 15.5)
_OUTCOMES = {"win": N_("wins"), "draw": N_("draws"), "loss": N_("loses")}


class Verdict(NamedTuple):
    heading: str
    body: str
    grade: Grade | None = None


def verdict_on(board: AnalysisBoard, names: Sequence[str], you: int | None, brief: bool) -> Verdict:
    """Return the words about the position on show. A `brief` heading, for large text, only names the move."""
    advice, decision = board.study.advice, board.decision
    thinking = _("Master is thinking…")
    if board.at_decision:
        move = short_move(board.playback.moves[board.made])
        played = move if brief and decision else _("Played: {move}").format(move=move)
        if not decision:
            return Verdict(played, thinking)
        return Verdict(
            f"{played} · {tell_grade(decision)}",
            tell_advice(advice, at_length=True) if advice else thinking,
            decision.grade,
        )
    if advice:
        body = tell_advice(advice, at_length=True)
    elif board.branch is not None:
        body = _("This is a variation: nothing in it counts. Step back to try another card for either side.")
    elif len(board.legal_moves) > 1:
        body = _("Click a card to try it, for either side, or choose one of the best moves.")
    else:
        body = ""
    return Verdict(_last_event(board, names, you), body)


def _last_event(board: AnalysisBoard, names: Sequence[str], you: int | None) -> str:
    playback = board.playback
    if playback.snapshot.uncleared:
        return tell_move(playback.moves[board.made - 1], names, you)
    if playback.at_end and board.branch is None and board.saved.details.abandoned:
        return _("The game was resigned here")
    events = reversed(playback.game().view(board.seat).events)
    telling = Started | Moved | Judged | PickedUp | Discarded | HiddenTrumpDrawn | Ended
    event = next(event for event in events if isinstance(event, telling))
    if isinstance(event, PickedUp):  # the cards may be too many for a line
        return tell_move(Move(event.seat, Action.TAKE), names, you)
    return tell_event(replace(event, undone=()) if isinstance(event, Judged) else event, names, you)


def verdict_widgets(rect: FRect, verdict: Verdict, canvas: Canvas) -> Iterator[Widget]:
    heading = FRect(rect.x, rect.y, rect.w, 26 * canvas.text_scale)
    if grade := verdict.grade:
        yield Picture(heading, lambda canvas, rect: draw_badge(canvas, grade, (rect.x + 11, rect.centery), 22))
        heading = FRect(heading.x + 29, heading.y, heading.w - 29, heading.h)
    yield Label(heading, verdict.heading, theme.STRONG, COLOURS[grade] if grade else theme.CREAM)
    height = min(rect.h - heading.h, canvas.text_height(verdict.body, rect.w, _BODY) + 6)
    yield Label(FRect(rect.x, heading.bottom, rect.w, height), verdict.body, _BODY)


def listed_options(board: AnalysisBoard) -> list[ScoredMove]:
    """Return the best few moves. The one that was played is always among them, if it was graded."""
    options, played = board.study.options, board.decision.played if board.decision else None
    listed = list(options[:MOST_OPTIONS])
    if played and options and played not in [option.move for option in listed]:
        listed[-1] = next(option for option in options if option.move == played)
    return listed


class OptionButton(Widget):
    """A move with its chances, which also fill it as a bar."""

    radius = 7.0

    def __init__(self, number: int, rect: FRect, option: ScoredMove, board: AnalysisBoard) -> None:
        super().__init__(f"option:{number}", rect)
        self.command = NUMBERS[number - 1]
        self._key, self.move, self._option, self._board = key_label(self.command), option.move, option, board
        decision = board.decision
        self._grade = decision.grade if decision and decision.played == option.move else None
        self.tip = _("This was played in the game") if self._grade else ""

    def activate(self) -> None:
        self._board.play(self.move)

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect, option = self.rect, self._option
        canvas.box(rect, theme.HOVER if pointer else theme.CONTROL, self.radius, theme.GOLD if pointer else None)
        if (filled := 2 * round(rect.w * option.chance / 2)) >= 2 * self.radius:
            canvas.box(FRect(rect.x, rect.y, filled, rect.h), (*theme.MINT, 40), self.radius)
        cap = around((rect.x + 14, rect.centery), 18, 18)
        if self._grade:
            draw_badge(canvas, self._grade, cap.center, 18)
        else:
            canvas.box(cap, None, 5, (*theme.CREAM, 120))
            canvas.text(self._key, cap, theme.TAG, theme.CREAM, "centre")
        figure = percent(option.chance)
        if option.outcome:
            figure = _(_OUTCOMES[option.outcome])
        text = short_move(option.move, early=self._board.is_wait(option.move))
        spare = rect.w - 42 - canvas.text_width(text, theme.LABEL)
        width = min(canvas.text_width(figure, theme.LABEL), max(spare, 0.3 * rect.w))
        canvas.text(figure, FRect(rect.right - 6 - width, rect.y, width, rect.h), theme.LABEL, theme.CREAM, "right")
        canvas.text(text, FRect(rect.x + 28, rect.y, rect.w - 36 - width, rect.h), theme.LABEL)


def option_widgets(rect: FRect, board: AnalysisBoard, names: Sequence[str]) -> Iterator[Widget]:
    if board.mover is None or (len(board.legal_moves) > 1 and not listed_options(board)):
        return
    height = rect.h / (MOST_OPTIONS + 0.75)
    title = _("Best moves") if board.mover == board.seat else _("Best moves: {name}").format(name=names[board.mover])
    title = title if len(board.legal_moves) > 1 else _("There is only one move")
    yield Label(FRect(rect.x + 2, rect.y, rect.w - 2, 0.75 * height - 2), title, theme.TAG, theme.MUTED)
    for number, option in enumerate(listed_options(board), 1):
        yield OptionButton(number, FRect(rect.x, rect.y + (number - 0.25) * height, rect.w, height - 3), option, board)
