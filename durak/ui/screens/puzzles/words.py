"""What the chapters are called, and what a puzzle's idea was."""

from datetime import date
from typing import NamedTuple

from durak.engine import Action, Move
from durak.play.puzzles.choosing import AnyPuzzle, Chapter, puzzles_in
from durak.play.puzzles.mistakes import Mistake
from durak.play.puzzles.practice import Seating
from durak.play.puzzles.themes import Idea, Theme
from durak.play.tutorial.chapter_lessons import CHAPTER_LESSONS
from durak.text import N_, _, names, ngettext
from durak.text.narration import card_names, tell_move
from durak.ui.screens.shared.dates import tell_day

GRADE_NAMES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}


class ChapterWords(NamedTuple):
    title: str
    lesson: str
    picture: str  # the cards on its tile


_ENDINGS = {
    Theme.ORDER: ChapterWords(
        N_("The order of leads"), N_("The same cards win in one order, and not in another."), "AH 7C"
    ),
    Theme.ANSWER: ChapterWords(
        N_("The right answer"), N_("The cheapest way to meet an attack is not always the one that wins."), "9S KS"
    ),
    Theme.PAIR: ChapterWords(
        N_("Keeping a pair"), N_("Two cards of a rank can leave in one round, so do not part them."), "QC QD"
    ),
    Theme.TRUMP: ChapterWords(
        N_("Drawing out a trump"), N_("Make the defender spend a trump now, so that it cannot stop you later."), "AS 6H"
    ),
    Theme.TAKE: ChapterWords(
        N_("Taking on purpose"), N_("Sometimes the cards in your hand are worth more than a defence."), "8C 8D"
    ),
    Theme.TRANSFER: ChapterWords(
        N_("The transfer"), N_("Pass the attack on with the right card, and it is you who attacks."), "TH TS"
    ),
}


def words_of(chapter: Chapter) -> ChapterWords:
    """Return a chapter's words. One with hidden cards has those of the lesson that leads into it."""
    if isinstance(chapter, Theme):
        return _ENDINGS[chapter]
    lesson = CHAPTER_LESSONS[chapter]
    return ChapterWords(lesson.title, lesson.readings[0].text, lesson.picture)


def chapter_title(chapter: Chapter) -> str:
    return _(words_of(chapter).title)


def puzzle_name(puzzle: AnyPuzzle) -> str:
    return _("Puzzle {number}").format(number=puzzles_in(puzzle.chapter).index(puzzle) + 1)


def tell_difficulty(puzzle: AnyPuzzle) -> str:
    return _("Difficulty: {rating}").format(rating=puzzle.rating)


def tell_rating(rating: int, change: int = 0) -> str:
    return _("Your puzzle rating: {rating}").format(rating=rating) + (f" ({names.signed(change)})" if change else "")


def tell_seating(seating: Seating) -> str:
    if seating.teams:
        return _("Two against two")
    return ngettext("{count} player", "{count} players", seating.players).format(count=seating.players)


def mistake_kind(mistake: Mistake) -> str:
    return _("A thrown endgame") if mistake.blunder.proved else _("A blunder")


def mistake_origin(mistake: Mistake) -> str:
    """Say when a mistake was made, and against whom."""
    game = mistake.game
    opponents = list(names.at_table(game.faces).values())
    day = tell_day(date.fromtimestamp(game.played)) if game.played else ""
    move = _("move {number}").format(number=mistake.blunder.index + 1)
    return " · ".join(filter(None, (day, move, ", ".join(opponents[:2]) + "…" * (len(opponents) > 2))))


def tell_own_move(move: Move) -> str:
    return tell_move(move, [""] * (move.seat + 1), you=move.seat)


def tell_idea(idea: Idea, first: Move) -> str:
    match idea.theme:
        case Theme.TRANSFER:
            text = _("The idea: transfer with {played}. No defence wins, and neither does a take.")
        case Theme.TAKE:
            text = _("The idea: take on purpose. You could have defended, but you keep {cards} for later.")
        case Theme.TRUMP:
            text = _("The idea: lead {played} to draw out the trump {cards}, before it can stop you.")
        case Theme.PAIR if first.action is Action.BEAT:
            text = _("The idea: beat with {played} and keep {cards} together, to leave in one round.")
        case Theme.PAIR:
            text = _("The idea: lead {played} and keep {cards} together, to leave in one round.")
        case Theme.ANSWER:
            text = _("The idea: beat with {played}, and keep {cards} for later.")
        case Theme.ORDER:
            text = _("The idea: the order of leads. {played} must go first, and {cards} must wait.")
    return text.format(played=card_names(first.cards), cards=card_names(idea.cards))
