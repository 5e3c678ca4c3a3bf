"""The best moves in the position on show, each with its chances and what is likely to follow it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from pygame import FRect, Vector2

from durak.ai.coach.continuation import LikelyMove
from durak.ai.coach.move_scores import ScoredMove
from durak.ai.coach.reasons.close_calls import ABOUT_EQUAL
from durak.engine import Move
from durak.play.analysis.board import AnalysisBoard
from durak.play.analysis.study import MOST_LISTED
from durak.text import N_, _, pgettext
from durak.text.narration import card_names
from durak.text.verdicts import percent, short_move
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.input import NUMBERS, key_label
from durak.ui.screens.review.badges import draw_badge
from durak.ui.table.config import Nameplate
from durak.ui.toolkit.widgets import Button, Label, Widget

_OUTCOMES = {"win": N_("wins"), "draw": N_("draws"), "loss": N_("loses")}
_UPPER_SHARE = 0.52  # of a button's height, for the move itself
_MOST_SPOKEN = 3  # moves of a continuation
_FOLLOWING = theme.TextStyle("regular", 13)


def options_height(text_scale: float) -> float:
    return (19 + 44 * MOST_LISTED) * (1 + 0.62 * (text_scale - 1))


class OptionButton(Widget):
    """A move with its chances, which also fill it as a bar, and its continuation below."""

    radius = 7.0

    def __init__(
        self, number: int, rect: FRect, option: ScoredMove, board: AnalysisBoard, plates: Sequence[Nameplate]
    ) -> None:
        super().__init__(f"option:{number}", rect)
        self.command = NUMBERS[number - 1]
        self._key, self.move, self._option, self._board = key_label(self.command), option.move, option, board
        self._plates, study = plates, board.study
        self._grade = study.decision.grade if study.decision and study.decision.played == option.move else None
        self.continuation = study.continuations.get(option.move, ())
        behind = study.options[0].chance - option.chance
        self.about_equal = number > 1 and behind < ABOUT_EQUAL and not option.outcome
        self.tip = _("Under the move: what is likely to follow. A ? is a card that cannot be foretold.")
        self.spoken = f"{self._text}\n{self._figure}\n{self._tell_continuation()}"

    @property
    def _text(self) -> str:
        return short_move(self.move, early=self._board.is_wait(self.move))

    @property
    def _figure(self) -> str:
        option = self._option
        return _(_OUTCOMES[option.outcome]) if option.outcome else "≈ " * self.about_equal + percent(option.chance)

    def _tell_continuation(self) -> str:
        """Return the continuation for speech, as far as its cards can be foretold."""
        known = takewhile(lambda move: not move.unnamed, self.continuation[:_MOST_SPOKEN])
        moves = "; ".join(f"{self._plates[move.seat].name}: {_card_or_word(move).strip()}" for move in known)
        return moves and pgettext("spoken", "Likely to follow. {moves}").format(moves=moves)

    def activate(self) -> None:
        self._board.play(self.move)

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect = self.rect
        canvas.box(rect, theme.HOVER if pointer else theme.CONTROL, self.radius, theme.GOLD if pointer else None)
        if (filled := 2 * round(rect.w * self._option.chance / 2)) >= 2 * self.radius:
            canvas.box(FRect(rect.x, rect.y, filled, rect.h), (*theme.MINT, 40), self.radius)
        upper = FRect(rect.x, rect.y + 1, rect.w, rect.h * _UPPER_SHARE)
        self._draw_move(canvas, upper)
        self._draw_continuation(canvas, FRect(rect.x + 6, upper.bottom, rect.w - 10, rect.bottom - upper.bottom - 1))

    def _draw_move(self, canvas: Canvas, rect: FRect) -> None:
        cap = around((rect.x + 14, rect.centery), 18, 18)
        if self._grade:
            draw_badge(canvas, self._grade, cap.center, 18)
        else:
            canvas.box(cap, None, 5, (*theme.CREAM, 120))
            canvas.text(self._key, cap, theme.TAG, theme.CREAM, "centre")
        figure, text = self._figure, self._text
        spare = rect.w - 42 - canvas.text_width(text, theme.LABEL)
        width = min(canvas.text_width(figure, theme.LABEL), max(spare, 0.3 * rect.w))
        canvas.text(figure, FRect(rect.right - 6 - width, rect.y, width, rect.h), theme.LABEL, theme.CREAM, "right")
        canvas.text(text, FRect(rect.x + 28, rect.y, rect.w - 36 - width, rect.h), theme.LABEL)

    def _draw_continuation(self, canvas: Canvas, rect: FRect) -> None:
        """Draw each move as its player's face and card, as far as there is room. A line marks a new round."""
        style, face, left = canvas.restrained(_FOLLOWING), rect.h - 2, rect.x
        for move in self.continuation:
            text = _unnamed_card(move, canvas) if move.unnamed else _card_or_word(move)
            width = canvas.text_width(text, style) + 8 * move.unnamed
            if left + 6 * move.leads + face + width > rect.right:
                return
            if move.leads and left > rect.x:
                canvas.box(FRect(left, rect.y + 2, 1, rect.h - 4), theme.MUTED, 0)
                left += 6
            canvas.avatar(self._plates[move.seat].face, (left + face / 2, rect.centery), face)
            place = FRect(left + face + 1, rect.y, width, rect.h)
            if move.unnamed:
                canvas.box(place.inflate(-2, -3), None, 3, theme.MUTED)
            canvas.text(text, place, style, theme.CREAM, "centre")
            left = place.right + 4


def _card_or_word(move: LikelyMove) -> str:
    return card_names(move.cards) + "\xa0" if move.cards else short_move(Move(move.seat, move.action))


def _unnamed_card(move: LikelyMove, canvas: Canvas) -> str:
    if move.rank:
        return art.rank_label(move.rank, canvas.style.language) + "?"
    return "?" if move.suit is None else "?" + move.suit.sign


def option_widgets(
    rect: FRect, board: AnalysisBoard, plates: Sequence[Nameplate], choose: Callable[[], object]
) -> Iterator[Widget]:
    """Yield the list with its title. `choose` opens all moves, for a mover who has no list."""
    if board.mover is None:
        return
    listed, title = board.study.listed, FRect(rect.x + 2, rect.y, rect.w - 2, rect.h / 8)
    height = (rect.h - title.h) / MOST_LISTED
    first = FRect(rect.x, title.bottom + 1, rect.w, height - 3)
    if len(board.legal_moves) == 1:
        yield Label(title, _("There is only one move"), theme.TAG, theme.MUTED)
    elif not board.mover_is_known:
        yield Button("choose", first, _("Choose a move"), choose)
    elif listed:
        own, others = _("Best moves, and what follows"), _("Best moves: {name}")
        text = own if board.mover == board.seat else others.format(name=plates[board.mover].name)
        yield Label(title, text, theme.TAG, theme.MUTED)
    for number, option in enumerate(listed):
        yield OptionButton(number + 1, first.move(0, number * height), option, board, plates)
