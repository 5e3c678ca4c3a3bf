import pytest

from durak.ai.coach.move_scores import score_moves
from durak.ai.steps import finish
from durak.engine import Card, Move, Suit
from durak.play.puzzles.practice import KINDS_IN
from durak.play.tutorial.chapter_lessons import CHAPTER_LESSONS
from durak.play.tutorial.guide import Guide
from durak.play.tutorial.lessons import LESSONS, parse_cards
from tests.lesson_paths import READ_ON, all_paths, choices, guide_after

each_lesson = pytest.mark.parametrize("lesson", CHAPTER_LESSONS.values(), ids=lambda lesson: lesson.key)


def holds(cards, names):
    return set(parse_cards(names)) <= set(cards)


def playable(view):
    return {str(card) for move in view.legal_moves for card in move.cards}


def played_by(game, seat):
    return [str(card) for move in game.moves if move.seat == seat for card in move.cards]


def diamonds_above_the_nine(view):
    return {card for card in view.rules.cards if card.suit is Suit.DIAMONDS and card > Card.parse("9D")}


# What the question says of the learner's view, and what the moral says of the game once the lesson is passed.
CLAIMS = {
    "take_or_defend": (
        lambda view: len(view.pick_up) == 5,
        lambda game, gone: len(gone) == 6 and holds(gone, "KD") and game.attacker == 0,
    ),
    "price": (
        lambda view: playable(view) == {"AH"} and view.talon_size > 10,
        lambda game, gone: holds(game.hands[0], "AH 7S 7C"),
    ),
    "answer": (
        lambda view: holds(view.known_cards(1), "9C 9D"),
        lambda game, gone: holds(game.hands[1], "9C 9D") and all(card.rank != 9 for card in gone),
    ),
    "trump": (
        lambda view: playable(view) == {"JD", "6H"} and str(view.table[0][0]) == "TD",
        lambda game, gone: holds(game.hands[0], "6H") and holds(gone, "JD"),
    ),
    "keeping_pairs": (
        lambda view: playable(view) - {"8H"} == {"9C", "TC"},
        lambda game, gone: game.view(0).is_legal("0 attack 9C 9D"),
    ),
    "lead": (
        lambda view: view.known_cards(1) == parse_cards("TC JC") and diamonds_above_the_nine(view) <= set(view.discard),
        lambda game, gone: played_by(game, 1) == ["7H"] and holds(gone, "9D 7H"),
    ),
    "throwing_in": (
        lambda view: playable(view) == {"7D", "KH"} and view.room >= 2,
        lambda game, gone: holds(gone, "7C 7D") and holds(game.hands[0], "KH"),
    ),
    "when_to_transfer": (
        lambda view: holds(view.discard, "8C 8H") and view.is_legal("0 beat 8S KS"),
        lambda game, gone: len(played_by(game, 1)) == 3 and len(gone) == 4 and holds(game.hands[0], "KS"),
    ),
    "partner": (
        lambda view: view.team == (0, 2) and view.known_cards(2) == parse_cards("9D 9S"),
        lambda game, gone: played_by(game, 0) + played_by(game, 2) == ["9C", "9D", "9S"] and holds(gone, "9C 9D 9S"),
    ),
    "getting_out": (
        lambda view: not view.talon_size and playable(view) == {"QD", "QH"},
        lambda game, gone: not game.hands[0] and 0 not in game.view(0).live,
    ),
}


def test_every_chapter_has_a_lesson_of_its_own_and_one_seats_four():
    assert list(CHAPTER_LESSONS) == list(KINDS_IN)
    keys = [lesson.key for lesson in (*LESSONS, *CHAPTER_LESSONS.values())]
    assert len(set(keys)) == len(keys)
    assert any(lesson.rules.players == 4 for lesson in CHAPTER_LESSONS.values())


@each_lesson
def test_the_question_and_the_moral_are_true_however_the_learner_plays(lesson):
    question, moral = CLAIMS[lesson.key]
    start, verdicts = lesson.record().game().view(0), set()
    assert question(start)
    for _path, guide in all_paths(lesson):
        game = guide.session.game
        assert choices(guide) or guide.at_last_step
        if guide.at_last_step:
            verdicts.add(guide.passed)
            assert (guide.step().text == lesson.moral) == guide.passed
            assert not guide.passed or moral(game, set(game.view(0).discard) - set(start.discard))
    assert verdicts == {True, False}


@each_lesson
def test_the_search_finds_every_other_answer_worse(lesson):
    view, answer = lesson.record().game().view(0), Move.parse(lesson.advised[0])
    chances = {str(each.move): each.chance for each in finish(score_moves(view, 0.1, 1, answer))}
    assert min(chances.pop(move) for move in lesson.advised) > max(chances.values())


@each_lesson
def test_the_answer_is_lit_only_for_one_who_needs_help(lesson):
    assert guide_after(lesson, (READ_ON,)).step().move is None
    helped = Guide(lesson, helped=True)
    helped.read_on()
    assert str(helped.step().move) in lesson.advised


@pytest.mark.parametrize(
    "lesson", [each for each in CHAPTER_LESSONS.values() if not each.goal], ids=lambda each: each.key
)
def test_every_wrong_answer_is_told_its_own_fault(lesson):
    view, told = lesson.record().game().view(0), set()
    plain_answer = any(move.target and not view.is_trump(move.cards[0]) for move in view.legal_moves)
    for move in (move for move in view.legal_moves if str(move) not in lesson.advised):
        text = guide_after(lesson, (READ_ON, move)).step().text
        told.add(text)
        assert ("Whoever takes" in text) == (not move.cards)
        assert ("is a trump" in text) == (plain_answer and any(map(view.is_trump, move.cards)))
        assert plain_answer or "A plain card" not in text
    assert told == {fault.text for fault in lesson.question.faults}
