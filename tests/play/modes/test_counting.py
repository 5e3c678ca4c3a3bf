import random

import pytest

from durak.ai.candidates import candidate_moves
from durak.engine import PRESETS, Card, Discarded, Game, Move, PickedUp, Rules, deal
from durak.play import library
from durak.play.modes.counting import mode
from durak.play.modes.counting.progress import LEVELS, CountingProgress
from durak.play.modes.counting.questions import MOST_CHOICES, Place, Topic, due_question, whereabouts
from durak.play.progress.statistics import Statistics
from durak.storage.profile import open_profile
from durak.storage.settings import GameSetup
from tests.game_helpers import finish
from tests.sample_games import game_of

TABLES = [
    *(Rules(players=players, deck=52) for players in range(2, 7)),
    Rules(players=4, teams=True, transfer=True, show_trump=True, trump_swap=True),
    Rules(jokers=True, hidden_trump=True),
    Rules(players=3, trumps="none", jokers=True),
    Rules(players=6, whole_deck=True),
    PRESETS["prostoy"],
]


def questions_in(rules, number, level):
    """Yields a random game at each question that seat 0 gets."""
    game, rng, progress = Game(rules, deal(rules, number)), random.Random(number), CountingProgress(level)
    while game.result is None and game.bouts < 40:
        if game.to_act == 0 and (question := due_question(game.view(0), "id", progress)):
            yield game, question
            progress.note_question("id", game.bouts)
            progress.asked += 1
        moves = candidate_moves(game.view(game.to_act))
        game.play(rng.choice([move for move in moves if move.cards or rng.random() < 0.3] or moves))


@pytest.mark.parametrize("rules", TABLES)
def test_every_answer_is_true_of_the_real_cards_and_asks_only_what_was_seen(rules):
    topics = set()
    for number in range(1, 11):
        for game, question in questions_in(rules, number, number):
            view, choices = game.view(0), set(question.choices)
            topics.add(question.topic)
            assert question.answer < choices and len(choices) == len(question.choices) <= MOST_CHOICES
            assert question.seat not in view.team
            endings = [event for event in view.events if isinstance(event, PickedUp | Discarded)]
            if question.topic is Topic.PICKED_UP:
                ending = endings[-question.rounds_ago]
                assert (ending.seat, question.answer) == (question.seat, choices.intersection(ending.cards))
                assert question.rounds_ago <= LEVELS[number - 1].rounds + 1
            elif question.topic is Topic.STILL_HELD:
                taken = {card for end in endings if end.seat == question.seat for card in end.cards}
                assert choices <= taken and question.answer == choices.intersection(game.hands[question.seat])
            else:
                assert question.answer == choices & {*game.talon, *(card for hand in game.hands for card in hand)}
                assert game.trump is None or all(map(game.is_trump, choices))
            for card in choices:
                place, seat, ago = whereabouts(view, card)
                assert place is not Place.HELD or card in game.hands[seat]
                assert place is not Place.DISCARDED or card in getattr(endings[-ago], "discarded", endings[-ago].cards)
    assert Topic.PICKED_UP in topics and topics & {Topic.TRUMPS_LEFT, Topic.HIGH_CARDS_LEFT}


def test_higher_levels_ask_about_more_cards_from_longer_ago():
    def asked(level):
        return [question for number in range(1, 7) for _game, question in questions_in(Rules(players=3), number, level)]

    easy, hard = asked(1), asked(6)
    assert max(each.rounds_ago for each in easy) == 1 < min(each.rounds_ago for each in hard if each.rounds_ago)
    assert max(len(each.choices) for each in easy) < max(len(each.choices) for each in hard)
    assert Topic.STILL_HELD in {each.topic for each in hard} - {each.topic for each in easy}


def test_a_question_is_not_asked_twice():
    view = game_of("7H 8C 9C / 6D 7D 8D", "0 attack 7H / 1 take / 0 done").view(0)
    progress = CountingProgress(asked=1)
    assert due_question(view, "id", progress).answer == {Card.parse("7H")}
    progress.note_question("id", view.bouts)
    assert due_question(view, "id", progress) is None


@pytest.mark.parametrize(
    ("first", "answers", "last"),
    [(1, "+++", 2), (1, "++-++", 1), (3, "--", 2), (3, "-+-", 3), (1, "---", 1), (10, "++++", 10)],
)
def test_the_level_follows_the_answers(first, answers, last):
    progress = CountingProgress(first)
    for answer in answers:
        progress.note_answer(right=answer == "+")
    assert (progress.level, progress.right) == (last, answers.count("+"))


def test_the_stored_level_or_the_players_own_table_seats_the_game_which_counts_for_nothing_else(tmp_path):
    for level, demands in enumerate(LEVELS, 1):
        CountingProgress(level).store(open_profile(tmp_path))
        assert mode.new_game(open_profile(tmp_path)).rules == Rules(players=demands.seats, deck=demands.deck)
    profile = open_profile(tmp_path)
    CountingProgress(own_table=True).store(profile)
    profile.settings.set(setup=GameSetup(rules={"players": 4, "teams": True, "deck": 24, "hand_size": 4}))
    session = finish(mode.new_game(profile))
    assert library.next_game(profile, session, None).rules.teams and Statistics.of(profile) == Statistics()


@pytest.mark.parametrize("asked", [0, 1])
def test_a_lone_rivals_pick_up_is_asked_about_at_once_and_only_once(asked):
    game, progress = (
        game_of("7H 8C 9C TC / 6D 7D 8D JC", "0 attack 7H / 1 take / 0 done"),
        CountingProgress(3, asked=asked),
    )
    assert due_question(game.view(0), "id", progress).topic is Topic.PICKED_UP
    progress.note_question("id", game.bouts)
    for move in ("0 attack 8C", "1 beat 8C JC", "0 done"):
        game.play(Move.parse(move))
    assert due_question(game.view(0), "id", progress) is None
