from durak.ai.coach.turning_point import turning_point
from durak.ai.steps import finish
from durak.engine import Card, Discarded, Game, Move, Rules, Start, Suit


def played(hands, moves):
    game = Game(Rules(), Start(tuple(tuple(map(Card.parse, hand.split())) for hand in hands), (), Suit.SPADES, 0))
    for move in moves:
        game.play(Move.parse(move))
    return game


def test_it_is_the_bout_in_which_a_won_game_was_lost():
    game = played(["7H 9C", "8H 8D"], ["0 attack 7H", "1 beat 7H 8H", "0 done", "1 attack 8D", "0 take"])
    point = finish(turning_point(game, 0))
    assert (point.bout, type(point.ending), point.before, point.after) == (1, Discarded, 1, 0)
    assert finish(turning_point(game, 1))[2:] == (0, 1)


def test_a_game_that_was_won_from_the_start_has_none():
    assert finish(turning_point(played(["AH", "6C 7C"], ["0 attack AH", "1 take"]), 0)) is None


def test_a_game_that_only_went_from_bad_to_worse_has_none(monkeypatch):
    def grade_into(found, game):
        found.chances = [0.25, 0.25, 0.25, 0.1, 0.1, 0]
        yield

    monkeypatch.setattr("durak.ai.coach.turning_point.grade_into", grade_into)
    game = played(["7H 9C", "8H 8D"], ["0 attack 7H", "1 beat 7H 8H", "0 done", "1 attack 8D", "0 take"])
    assert finish(turning_point(game, 0)) is None
