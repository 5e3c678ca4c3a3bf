"""The words below the board: what has just happened, the grade of the next move, and why the chances leapt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from durak.ai.coach.errors.sorting import kind_of_error
from durak.ai.coach.grades import Grade
from durak.engine import Action, Discarded, Ended, HiddenTrumpDrawn, Judged, Move, Moved, PickedUp, Started
from durak.play.analysis.board import AnalysisBoard
from durak.play.analysis.leaps import Cause, Leap
from durak.text import N_, _, pgettext
from durak.text.advice import tell_advice
from durak.text.error_kinds import kind_name
from durak.text.narration import card_names, tell_event, tell_move
from durak.text.sequels import tell_sequel
from durak.text.verdicts import percent, short_move, tell_grade
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import SMALLEST_TYPE, Canvas
from durak.ui.screens.review.badges import COLOURS, draw_badge
from durak.ui.toolkit.widgets import Announcement, Label, Picture, Widget

_BODY, _SEQUEL = theme.TextStyle("regular", 15.5), theme.TextStyle("regular", 14)
_CAUSES = {
    Cause.HIDDEN_TRUMP: N_("the hidden trump is {cards}"),
    Cause.DREW: N_("{name} drew {cards}"),
    Cause.DECK_RAN_OUT: N_("the deck ran out, and {name} drew from its last cards"),
    Cause.WENT_OUT: N_("{name} is out of cards"),
    Cause.SHOWED: N_("the move showed that {name} held {cards}"),
    Cause.PLAYED: N_("of all the possible moves, {name} chose {cards}"),
    Cause.TOOK: N_("{name} takes, and does not defend"),
    Cause.ADDED_NOTHING: N_("{name} threw nothing in"),
    Cause.CALLED_CHEAT: N_("cheat was called"),
    Cause.NEARER_THE_END: N_("from here Master sees further ahead"),
}
_OWN_CAUSES = {
    Cause.DECK_RAN_OUT: N_("the deck ran out, and you drew from its last cards"),
    Cause.SHOWED: N_("the move showed that you held {cards}"),
    Cause.PLAYED: N_("of all the possible moves, you chose {cards}"),
    Cause.TOOK: N_("you take, and do not defend"),
    Cause.ADDED_NOTHING: N_("you threw nothing in"),
    Cause.DREW: N_("you drew {cards}"),
    Cause.WENT_OUT: N_("you are out of cards"),
}


class Verdict(NamedTuple):
    heading: str
    body: str
    grade: Grade | None = None
    sequels: tuple[str, ...] = ()
    """What is likely to follow one of the best moves, from the longest telling to the shortest."""


def verdict_on(board: AnalysisBoard, names: Sequence[str], you: int | None, brief: bool) -> Verdict:
    """Return the words about the position on show. A `brief` heading, for large text, only names the move."""
    verdict, leap = _verdict_on_the_move(board, names, you, brief), board.leap
    if leap is None:
        return verdict._replace(body=f"{_tell_kind(board)} {verdict.body}".strip())
    rest = verdict.body if board.at_decision or board.study.advice else ""
    return verdict._replace(body=f"{tell_leap(leap, names, you)} {rest}".strip())


def _tell_kind(board: AnalysisBoard) -> str:
    """Name the kind of the next move's error as the statistics do, or return "" if it is no error."""
    decision = board.decision
    if not (board.next_node and board.at_decision and decision and decision.faulty):
        return ""
    view = board.playback.game().view(decision.played.seat)
    return kind_name(kind_of_error(view, decision.played, decision.best)) + "."


def tell_sequels(board: AnalysisBoard, pointed: Move | None, names: Sequence[str], you: int | None) -> tuple[str, ...]:
    """Tell what is likely to follow the move pointed at, or else the best one. Each telling is a move shorter."""
    study = board.study
    move = pointed or study.advised or next((option.move for option in study.listed), None)
    if move is None or not (likely := study.continuations.get(move)):
        return ()
    text, first = _("{move} → likely next: {moves}."), short_move(move, early=board.is_wait(move)).strip()
    trump = board.playback.game().trump
    return tuple(
        text.format(move=first, moves=tell_sequel(likely[:count], trump, names, you))
        for count in range(len(likely), 0, -1)
    )


def _verdict_on_the_move(board: AnalysisBoard, names: Sequence[str], you: int | None, brief: bool) -> Verdict:
    advice, decision = board.study.advice, board.decision
    explanation = tell_advice(advice, at_length=True) if advice else _("Master is thinking…")
    if board.next_node and board.at_decision:
        move = short_move(board.next_node.move)
        told = _("Played: {move}") if board.next_node.in_game else _("Tried: {move}")
        played = move if brief and decision else told.format(move=move)
        if not decision:
            return Verdict(played, explanation)
        return Verdict(f"{played} · {tell_grade(decision)}", explanation, decision.grade)
    if advice:
        body = explanation
    elif board.variation:
        body = _about_variations()
    elif len(board.legal_moves) > 1:
        body = _invitation()
    else:
        body = ""
    return Verdict(_last_event(board, names, you), body)


def _about_variations() -> str:
    return _("This is a variation. It is saved with the review, and counts for nothing.")


def _invitation() -> str:
    return _("Try any move, for either side, or choose one of the best moves.")


def announcements(board: AnalysisBoard, verdict: Verdict, position: object) -> Iterator[Announcement]:
    """Yield what speech says of a position, after the table has told the moves that led to it."""
    if board.branch is not None:
        yield Announcement(_about_variations())
    is_over = (board.mover is None or _is_resigned_here(board)) and not board.playback.snapshot.uncleared
    if (board.at_decision or board.variation) and board.chance is not None and not board.leap:
        yield Announcement(_("Chances: {percent}").format(percent=percent(board.chance)), position)
    if is_over or (board.next_node and board.at_decision):  # any other heading is the move that the table has told
        yield Announcement(verdict.heading, position)
    if verdict.body not in (_invitation(), _about_variations()):
        yield Announcement(verdict.body, position)


def tell_leap(leap: Leap, names: Sequence[str], you: int | None) -> str:
    own = _OWN_CAUSES.get(leap.cause) if leap.seat == you else None
    cause = _(own or _CAUSES[leap.cause]).format(name=names[leap.seat], cards=card_names(leap.cards))
    return _("Chances {before} → {after}: {cause}.").format(
        before=percent(leap.before), after=percent(leap.after), cause=cause
    )


def _is_resigned_here(board: AnalysisBoard) -> bool:
    return board.playback.at_end and board.branch is None and board.saved.details.abandoned


def _last_event(board: AnalysisBoard, names: Sequence[str], you: int | None) -> str:
    playback = board.playback
    if playback.snapshot.uncleared:
        return tell_move(playback.moves[board.made - 1], names, you)
    if _is_resigned_here(board):
        return _("The game was resigned here")
    events = reversed(playback.game().view(board.seat).events)
    telling = Started | Moved | Judged | PickedUp | Discarded | HiddenTrumpDrawn | Ended
    event = next(event for event in events if isinstance(event, telling))
    if isinstance(event, PickedUp):  # the cards may be too many for a line
        return tell_move(Move(event.seat, Action.TAKE), names, you)
    return tell_event(replace(event, undone=()) if isinstance(event, Judged) else event, names, you)


def verdict_widgets(rect: FRect, verdict: Verdict, canvas: Canvas) -> Iterator[Widget]:
    wraps = SMALLEST_TYPE * canvas.text_width(verdict.heading, theme.STRONG) / canvas.text_scale > rect.w - 40
    heading = FRect(rect.x, rect.y, rect.w, 4 + 21 * canvas.text_scale + 19 * wraps)
    if grade := verdict.grade:
        yield Picture(heading, lambda canvas, rect: draw_badge(canvas, grade, (rect.x + 11, rect.centery), 22))
        heading = FRect(heading.x + 29, heading.y, heading.w - 29, heading.h)
    yield Label(heading, verdict.heading, theme.STRONG, COLOURS[grade] if grade else theme.CREAM)
    height = min(rect.h - heading.h, canvas.text_height(verdict.body, rect.w, _BODY) + 6)
    body = Label(FRect(rect.x, heading.bottom, rect.w, height), verdict.body, _BODY)
    by_ear = pgettext("spoken", "Try one of the best moves, or any of all moves, for either side.")
    yield body.saying(by_ear) if verdict.body == _invitation() else body
    room, style = rect.bottom - body.rect.bottom, canvas.restrained(_SEQUEL)
    for sequel in verdict.sequels:
        if (height := canvas.text_height(sequel, rect.w, style) + 2) <= room:
            yield Label(FRect(rect.x, body.rect.bottom, rect.w, height), sequel, style, theme.MUTED).saying("")
            return
