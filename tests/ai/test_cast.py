from itertools import pairwise, product

import pytest

from durak.ai.cast import CAST, GUESTS, LEVEL_OF, WEAKEST_FIRST, faces_at
from durak.ai.coach.advice import advise_as
from durak.ai.heuristic.habits import Habit, Leaning
from durak.ai.heuristic.leanings import HabitTests, biases
from durak.ai.opponents import LEVELS, decide
from durak.ai.ratings import RATINGS
from durak.ai.steps import finish
from durak.engine import Rules
from durak.engine.bridge import from_code, to_code
from tests.benchmarks import habits
from tests.sample_games import game_of, positions_of_play

TALON = "6D 8D TD JD QD KD 8C TC JC QC 8H JH 7S"


def test_the_cast_reaches_from_beginner_to_master_in_small_steps():
    ratings = [RATINGS[face] for face in WEAKEST_FIRST]
    assert max(upper - lower for lower, upper in pairwise(ratings)) <= 100
    assert abs(ratings[0] - RATINGS["beginner"]) <= 40 and abs(ratings[-1] - RATINGS["master"]) <= 40


def test_no_character_outranks_one_of_a_higher_level():
    levels = [CAST[face].level for face in WEAKEST_FIRST]
    assert levels == sorted(levels, key=LEVELS.index) and set(levels) == set(LEVELS)


def test_whoever_stands_in_for_a_level_is_about_as_strong():
    assert [
        face for face, each in CAST.items() if each.full_strength and RATINGS[face] < RATINGS[each.level] - 40
    ] == []


@pytest.mark.parametrize("chosen", [False, True])
def test_every_table_is_filled_with_different_faces_of_its_levels(chosen):
    for levels in product(LEVELS, repeat=5):
        faces = faces_at(levels, ("olga", "misha", "olga", "guest_4"), chosen=chosen)
        assert (len(set(faces)), tuple(map(LEVEL_OF.get, faces))) == (5, levels)


def test_guests_sit_down_once_a_levels_characters_have():
    faces = faces_at(("master",) * 5, chosen=True)
    assert faces[0] == "olga" and [face in GUESTS for face in faces] == [False, False, False, True, True]


def test_a_wanted_face_keeps_its_seat_only_at_its_own_level():
    faces = faces_at(("casual", "casual", "beginner"), ("olga", "vera", "lyuba"), chosen=True)
    assert faces == ("katya", "vera", "lyuba")


@pytest.mark.parametrize(
    ("habit", "hands", "moves", "showing"),
    [
        (Habit.SPENDS_TRUMPS, "7H KC / 6S 9H", "0 attack 7H", "1 beat 7H 6S"),
        (Habit.SPENDS_TRUMPS, "7H KC / 6S 9C", "0 attack 7H", ""),
        (Habit.TAKES_FRIGHT, "QH KC / AH 9C", "0 attack QH", "1 take"),
        (Habit.TAKES_FRIGHT, "7H KC / AH 9C", "0 attack 7H", ""),
        (Habit.HOARDS_TRUMPS, "7H KC / 6S 9C", "0 attack 7H", "1 take"),
        (Habit.HOARDS_TRUMPS, "7H KC / 6S 9H", "0 attack 7H", ""),
        (Habit.LEADS_PAIRS, "7H KC KH / 9C", "", "0 attack KC, 0 attack KH"),
        (Habit.THROWS_IN_EVERYTHING, "7H AS / AH 9C", "0 attack 7H / 1 beat 7H AH", "0 attack AS"),
        (Habit.SAVES_SIXES, "6H 6S KC / 9C", "", "0 attack 6S, 0 attack KC"),
        (Habit.TRANSFERS, "7H KC AC / 7C 9H", "0 attack 7H", "1 transfer 7C"),
        (Habit.DEFENDS_DEARLY, "7H KC / KS 9C", "0 attack 7H", "1 beat 7H KS"),
        (Habit.DEFENDS_DEARLY, "7H KC / KS 6S", "0 attack 7H", ""),
        (Habit.LEADS_HIGH, "7H KC AS / 9C", "", "0 attack KC"),
        (Habit.BEATS_HIGH, "7H KC / 9H KH AS", "0 attack 7H", "1 beat 7H KH"),
        (Habit.LEADS_TOGETHER, "7H 7C KC / 9C 9D", "", "0 attack 7C 7H"),
    ],
)
def test_the_moves_that_show_a_habit(habit, hands, moves, showing):
    game = game_of(hands, moves, talon=TALON, transfer=True)
    view = game.view(game.to_act)
    found = HabitTests(view).moves_showing(habit, map(to_code, view.legal_moves))
    assert ", ".join(sorted(str(from_code(view.seat, move)) for move in found)) == showing


def test_a_suit_is_lacked_once_the_defender_has_trumped_it():
    moves = "0 attack 7H / 1 beat 7H 6S / 0 done / 1 attack 6C / 0 beat 6C 7C / 1 done"
    view = game_of("7H 7C KH KC AC AD / 6S 6C 9C 9D 9S TS", moves, talon=TALON).view(0)
    found = HabitTests(view).moves_showing(Habit.PRESSES_VOID, map(to_code, view.legal_moves))
    assert {str(from_code(0, move)) for move in found} == {"0 attack KH", "0 attack KC KH"}


def test_a_habit_is_put_aside_when_the_game_stands_still():
    game = game_of("7H KC AC / 7C 9H", "0 attack 7H", transfer=True)
    leaning, moves = Leaning(Habit.TRANSFERS, 1), list(map(to_code, game.legal_moves))
    assert biases(game.view(1), moves, leaning)
    game._position.idle_bouts = 5
    assert not biases(game.view(1), moves, leaning)


@pytest.mark.parametrize("face", [face for face, each in CAST.items() if each.level != "master" and face != "rita"])
def test_a_habit_is_noticeable(face):
    _counted, count = next(habits.measures(face))
    assert (
        habits.times_as_common(
            *(count(player, 40 if face == "timur" else 10, 1) for player in (face, CAST[face].level))
        )
        >= 1.5
    )


def test_rita_reports_the_subtlest_cheat_that_expert_often_misses():
    view = game_of("9H KC / 8H 6C", "0 attack 9H / 1 beat 9H 8H", talon="7S", cheating=True).view(0)
    rita, expert = (
        [str(decide(view, who, seed)) for seed in range(100)].count("0 report 8H") for who in ("rita", "expert")
    )
    assert rita == 100 and 50 < expert < 75


@pytest.mark.parametrize("face", ["nina", "arkady", "olga"])
def test_a_searchers_habit_changes_its_moves_and_its_hints_alike(face):
    habit, own, usual = CAST[face].strategy.leaning.habit, 0, 0
    for game in positions_of_play(["casual"], range(12), Rules()):
        view = game.view(game.to_act)
        showing = HabitTests(view).moves_showing(habit, map(to_code, view.legal_moves))
        if showing and view.talon_size:
            move = decide(view, face, 1, 0)
            assert finish(advise_as(face, view, 1, 0)).move == move
            own, usual = own + (to_code(move) in showing), usual + (to_code(decide(view, "master", 1, 0)) in showing)
    assert own > usual
