import re

import pytest

from durak.engine import Action
from durak.play.tutorial.chapter_lessons import CHAPTER_LESSONS
from durak.play.tutorial.guide import WATCH
from durak.play.tutorial.lessons import BASICS, EXTRAS, LESSONS
from tests.lesson_paths import READ_ON, all_paths, all_steps, choices, guide_after

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)


def beats(view):
    return [move for move in view.legal_moves if move.action is Action.BEAT]


def fitting(view):
    return {move.cards[0] for move in view.legal_moves if move.cards}


def cover_is_plain(game, view, move):
    return move.cards[0].suit == move.target.suit != view.trump


# By an instruction's first words: what must hold wherever it is given.
CLAIMS = {
    "Nothing in your hand": lambda game, view, move: view.legal_moves == (move,),
    "Vera attacks with": lambda game, view, move: len(view.table) == 1 and cover_is_plain(game, view, move),
    "Vera may throw in": lambda game, view, move: len(view.table) > 1 and cover_is_plain(game, view, move),
    "Any trump beats": lambda game, view, move: all(each.cards[0].suit == view.trump for each in beats(view)),
    "Vera has played a trump": lambda game, view, move: move.target.suit == view.trump,
    "You attack: choose": lambda game, view, move: fitting(view) == set(view.hand) and move.cards[0] == view.hand[0],
    "Cards of one rank": lambda game, view, move: not view.table and len(move.cards) == 2,
    "Which card first": lambda game, view, move: all(card.suit != view.trump for card in game.hands[1]),
    "Now your last card": lambda game, view, move: view.hand == move.cards and not view.talon_size,
    "Vera has beaten that": lambda game, view, move: all(cover for _attack, cover in view.table),
    "Vera takes": lambda game, view, move: view.taking,
    "Many tables allow": lambda game, view, move: move.action is Action.TRANSFER,
    "{cards} is black": lambda game, view, move: str(move) == "0 report 9C" and str(view.table[0][0]) == "8S",
    "Caught!": lambda game, view, move: view.taking and game.fines[1] > 0,
}


@each_lesson
def test_whatever_the_learner_chooses_the_instruction_is_true_and_the_lesson_ends(lesson):
    for _path, guide in all_paths(lesson):
        step, game = guide.step(), guide.session.game
        view = game.view(0)
        assert choices(guide) or (guide.at_last_step and not game.table)
        assert (step is WATCH) == (not step.reading and guide.session.awaited_seat is None)
        assert set(step.lit) <= {*view.hand, view.face_up, *(card for pair in view.table for card in pair)}
        if step.move:
            [holds] = [claim for words, claim in CLAIMS.items() if step.text.startswith(words)]
            assert step.move in choices(guide) and holds(game, view, step.move), step


@each_lesson
def test_a_lesson_can_be_passed_and_its_goal_can_be_missed(lesson):
    verdicts = {guide.passed for _path, guide in all_paths(lesson) if guide.at_last_step}
    assert verdicts == ({True, False} if lesson.goal else {True})


def test_the_basics_tell_the_order_the_start_and_the_limit_and_one_lights_nothing():
    told = " ".join(step.tell() for lesson in BASICS for step in all_steps(lesson))
    assert "6♠ 7♠ 8♠ 9♠ 10♠ J♠ Q♠ K♠ A♠" in told and "lowest trump starts" in told and "at most six" in told
    assert not any(step.lit or step.move for step in all_steps(BASICS[-1]))
    assert not any(lesson.rules.transfer or lesson.rules.cheating for lesson in BASICS)
    assert [lesson.key for lesson in EXTRAS] == ["transferring", "cheating"]


def test_the_first_lesson_teaches_throwing_in_whatever_is_led():
    lesson = BASICS[0]
    read = (READ_ON,) * len(lesson.readings)
    for lead in choices(guide_after(lesson, read)):
        led = (*read, lead, READ_ON) if str(lead) == "0 attack 7H" else (*read, lead)
        [reply] = choices(guide_after(lesson, led))
        assert "You may throw in" in guide_after(lesson, (*led, reply)).step().text, lead


@each_lesson
def test_whoever_attacks_with_their_only_trump_is_told_so_at_once_and_nobody_else_is(lesson):
    for path, guide in all_paths(lesson):
        view, last = guide.session.view(0), path[-1] if path else READ_ON
        spent = last != READ_ON and (last.seat, last.action) == (0, Action.ATTACK) and view.is_trump(last.cards[-1])
        had_one = sum(map(view.is_trump, guide.session.game.start.hands[0])) == 1
        assert ("your only trump" in guide.step().text) == (spent and had_one and lesson.with_talon)


def test_no_lesson_speaks_of_a_mouse_or_a_key():
    told = " ".join(step.text for lesson in (*LESSONS, *CHAPTER_LESSONS.values()) for step in all_steps(lesson))
    assert not re.search(r"(?i)\b(click|point at|hover|drag|mouse|enter|space|key|press [a-z]\b)", told)


def test_the_lesson_on_taking_says_where_the_further_cards_came_from():
    [lesson] = [lesson for lesson in BASICS if lesson.key == "taking"]
    assert any("Vera could still add" in step.text for step in all_steps(lesson))
