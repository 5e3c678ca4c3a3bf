import math
from dataclasses import replace

import pytest

from durak.ai.candidates import candidate_moves
from durak.ai.coach.continuation import continuation
from durak.ai.coach.move_scores import ScoredMove
from durak.ai.steps import finish
from durak.engine import Card, Game, Move, Rules, Start, Suit, deal
from durak.play.analysis.board import AnalysisBoard
from durak.play.analysis.leaps import Cause, leap_between
from durak.play.analysis.position import PositionBoard
from durak.play.analysis.tree import stored_variations
from durak.play.game.details import Details
from durak.play.game.mode import Mode
from durak.play.game.saved import SavedGame
from durak.play.seats import seats_against
from durak.storage.profile import open_profile
from durak.storage.variations import Variation
from tests.sample_games import game_of
from tests.sample_positions import set_up

LOST = "0 attack 7D / 1 beat 7D KD / 0 done / 1 attack 6C / 0 take"


def settle(board):
    while board.working:
        board.think(math.inf)
        board.run_on()
    return [str(move) for move in board.playback.moves[: board.made]]


@pytest.fixture
def board():
    board = AnalysisBoard(SavedGame.of(game_of("7D AD / KD 6C", LOST), Details(seats_against(["vera"])), Mode()), 0)
    settle(board)
    return board


def test_a_move_is_answered_until_its_seat_has_a_choice_again(board):
    board.play(Move.parse("0 attack AD"))
    assert settle(board) == ["0 attack AD", "1 take", "0 done"]
    assert (board.branch, board.mover, board.chance) == (0, 0, 1)
    board.return_to_game()
    assert (board.branch, board.made, board.playback.moves) == (None, 0, board.saved.game.moves)


def test_the_other_side_can_be_played_and_stepping_back_leaves_the_variation(board):
    board.seek(1)
    board.play(Move.parse("1 take"))
    assert settle(board)[:3] == ["0 attack 7D", "1 take", "0 done"]
    assert (board.branch, board.chance) == (1, 1)
    board.seek(1)
    assert (board.branch, board.chance) == (None, 0)


def test_the_games_own_move_begins_no_variation(board):
    board.play(Move.parse("0 attack 7D"))
    assert settle(board) == LOST.split(" / ")[:4]
    assert board.branch is None


def test_a_line_is_played_to_its_end(board):
    line = board.study.advice.line
    board.show(line)
    assert settle(board) == list(map(str, line.moves))
    assert board.playback.game().result.durak == (1,)


def test_each_seat_has_a_review_of_its_own(board):
    board.seat = 1
    settle(board)
    assert (board.review.seat, board.chance, list(board.review.decisions)) == (1, 0, [1])


def play(board, *moves):
    for move in moves:
        board.play(Move.parse(move))
    return settle(board)


def lines_of(board):
    return [(each.after, " / ".join(each.moves)) for each in stored_variations(board.root)]


@pytest.fixture
def open_board(tmp_path):
    """Opens one game's board, each time on a database that is opened anew."""
    saved = SavedGame.of(game_of("7D 8H AD / KD 9H 6C", "0 attack 7D"), Details(seats_against(["vera"])), Mode())
    return lambda: AnalysisBoard(saved, 0, open_profile(tmp_path).variations)


def with_nested_variations(board):
    for moves in (
        ["0 attack 8H", "1 take"],
        ["0 attack 8H", "1 beat 8H 9H"],
        ["0 attack AD"],
        ["0 attack 7D", "1 take"],
    ):
        board.return_to_game(0)
        for move in moves:
            board.play(Move.parse(move))
    return board


def test_variations_nest_and_are_there_after_a_restart(open_board):
    lines = lines_of(with_nested_variations(open_board()))
    assert lines == [(0, "0 attack 8H / 1 take"), (0, "0 attack 8H / 1 beat 8H 9H"), (0, "0 attack AD"), (1, "1 take")]
    board, entered = open_board(), []
    assert lines_of(board) == lines and board.variation is None
    for _ in range(5):
        board.enter_next_variation()
        entered.append(str(board.variation.move))
    assert entered == ["0 attack 8H", "1 beat 8H 9H", "0 attack AD", "1 take", "0 attack 8H"]


def test_a_variation_is_left_and_deleted_one_level_at_a_time(open_board):
    board = with_nested_variations(open_board())
    outer = board.root.variations[0]
    board.go_to(outer.variations[0])
    board.leave_variation()
    assert (board.node, board.variation) == (outer, outer)
    board.go_to(outer.variations[0])
    board.delete_variation()
    assert (board.node, lines_of(open_board())[:2]) == (outer, [(0, "0 attack 8H / 1 take"), (0, "0 attack AD")])
    while lines_of(board):
        board.enter_next_variation()
        board.delete_variation()
    assert (board.variation, lines_of(open_board())) == (None, [])


def test_a_move_that_was_tried_before_is_followed_and_not_added_again(board):
    first = play(board, "0 attack AD")
    board.return_to_game()
    assert (play(board, "0 attack AD"), len(lines_of(board))) == (first, 1)


def test_a_damaged_variation_is_left_out(open_board, tmp_path):
    key = with_nested_variations(open_board())._key
    damaged = [Variation(0, ("0 attack AS",)), Variation(99, ("nonsense",)), Variation(0, ("0 attack AD",))]
    open_profile(tmp_path).variations.set(key, damaged)
    assert lines_of(open_board()) == [(0, "0 attack AD")]


def test_a_move_gets_the_same_grade_in_a_variation_as_in_a_game(board):
    played = board.review.decisions[0]
    won = game_of("7D AD / KD 6C", "0 attack AD / 1 take / 0 done")
    other = AnalysisBoard(SavedGame.of(won, board.saved.details, Mode()), 0)
    play(other, "0 attack 7D")
    tried = other.grade_of(other.variation)
    assert (tried.grade, tried.cost, tried.best) == (played.grade, 1, played.best) and tried.grade == "blunder"
    other.go_to_move(other.variation)
    assert (other.made, other.decision, other.chance) == (0, tried, 1)


def test_a_move_deep_in_a_variation_is_graded_by_the_chances_that_were_listed():
    game = Game(Rules(), deal(Rules(), 3))
    board = AnalysisBoard(SavedGame.of(game, Details(seats_against(["vera"])), Mode()), game.to_act)
    settle(board)
    play(board, str(board.study.options[0].move))
    listed, index = board.study.options, board.made
    play(board, str(listed[-1].move))
    grade = board.grade_of(board.path[index + 1])
    assert (grade.index, grade.options, grade.played) == (index, listed, listed[-1].move)


def test_each_listed_move_has_its_proof_or_a_likely_continuation(board):
    told = {
        str(move): [(each.seat, each.action.value) for each in line] for move, line in board.study.continuations.items()
    }
    assert told["0 attack AD"] == [(1, "take"), (0, "attack"), (1, "beat")]
    assert told["0 attack 7D"] == [(1, "beat"), (1, "attack"), (0, "take")]


@pytest.mark.parametrize("players", [2, 4])
def test_a_continuation_does_not_depend_on_the_cards_that_the_mover_has_not_seen(players):
    rules = Rules(players=players, transfer=True)
    start = replace(deal(rules, 5), attacker=0)
    own, rival, *others = start.hands
    other_start = replace(start, hands=(own, start.talon[:6], *others), talon=(*rival, *start.talon[6:]))
    option = ScoredMove(Game(rules, start).legal_moves[0], 0.5)
    first, second = (finish(continuation([Game(rules, each).view(0)], option)) for each in (start, other_start))
    assert first == second and first[0].seat == 1 and first[0].unnamed
    assert all(set(move.cards) <= {*own, start.talon[-1]} for move in first)


@pytest.mark.parametrize(
    ("moves", "since", "cause", "seat", "cards"),
    [
        ("1 attack 6C", 1, Cause.SHOWED, 1, "6C"),
        ("1 attack 6C / 2 take", 1, Cause.TOOK, 2, ""),
        ("1 attack 6C / 2 take / 1 done", 1, Cause.ADDED_NOTHING, 1, ""),
        ("1 attack 6C / 2 take / 1 done / 0 done", 3, Cause.DECK_RAN_OUT, 1, ""),
    ],
)
def test_a_leap_names_what_was_learnt(moves, since, cause, seat, cards):
    hands = tuple(tuple(map(Card.parse, hand.split())) for hand in ("7D 8D 9D TD JD QD", "6C 7H", "8C 9C"))
    game = Game(Rules(players=3), Start(hands, (Card.parse("AH"), Card.parse("6S")), Suit.SPADES, 1))
    for move in moves.split(" / ")[:-since]:
        game.play(move)
    earlier = game.copy()
    for move in moves.split(" / ")[-since:]:
        game.play(move)
    leap = leap_between(0.4, 0.7, earlier.view(0), game.view(0))
    assert leap[2:] == (cause, seat, tuple(map(Card.parse, cards.split())))
    if cause is Cause.DECK_RAN_OUT:
        assert leap_between(0.4, 0.7, earlier.view(1), game.view(1))[2:] == (Cause.DREW, 1, game.start.talon)


@pytest.mark.parametrize("seen", [{"known": (Card.parse("7S"),)}, {"attacker": None}])
def test_a_card_that_everyone_had_seen_is_no_news(seen):
    hands = tuple(tuple(map(Card.parse, hand.split())) for hand in ("7D 8D", "7S 9H"))
    game = Game(Rules(), replace(Start(hands, (Card.parse("AH"), Card.parse("6S")), Suit.SPADES, 1), **seen))
    earlier = game.view(0)
    game.play("1 attack 7S")
    assert leap_between(0.4, 0.7, earlier, game.view(0)).cause is Cause.PLAYED


def test_the_seats_own_mistake_is_no_leap(board):
    board.seek(1)
    assert (board.review.chances[:2], board.leap) == ([1, 0], None)
    board.seek(2, uncleared=True)
    board.review.chances[2] = 0.05
    assert board.leap is None
    board.review.chances[2] = 0.5
    assert board.leap[:4] == (0, 0.5, Cause.PLAYED, 1)


def position(*cards, **more):
    saved, start = set_up(*cards, **more)
    return PositionBoard(saved, None, start)


def test_an_unknown_hand_may_play_any_unseen_card_and_gets_no_advice():
    board = position(["7H KD", "? ?"], "? 6S", discard="8H 9H")
    assert play(board, "0 attack 7H") == ["0 attack 7H"]
    beats = [f"1 beat 7H {rank}{suit}" for ranks, suit in (("TJQKA", "H"), ("789TJQKA", "S")) for rank in ranks]
    assert (set(map(str, board.legal_moves)), board.study.options) == ({"1 take", *beats}, ())
    assert play(board, "1 beat 7H AS") == ["0 attack 7H", "1 beat 7H AS", "0 done"]
    assert Card.parse("AS") not in board.unknown_cards
    assert sum(card in board.unknown_cards for card in board.playback.game_after_the_move().hands[0]) == 1
    board.seek(0)
    assert Card.parse("AS") in board.unknown_cards


def test_nothing_is_proved_while_the_discards_are_not_all_known():
    board = position(["7H KD", "? ?"])
    settle(board)
    assert [option.outcome for option in board.study.options] == [None, None] and board.study.advice is None
    assert 0 < board.chance < 1


@pytest.mark.parametrize(
    ("hands", "moves", "rules"),
    [
        (["7H 7C 7D AH", "? ? ? ?"], ["0 attack 7H"], {"early_throw_in": True}),
        (
            ["6H 6C 7D 7H 8C 8D 9H 9C TD TH JC JD QH QC KD KH AC AD", "? ? ? ? ? ?"],
            [],
            {"lead": "pairs_and_one", "pick_up": "unbeaten"},
        ),
    ],
)
def test_no_grade_depends_on_the_stand_ins(hands, moves, rules, monkeypatch):
    """The moves are an early throw-in, and a lead that is too costly to be listed."""
    board, searched = position(hands, "? ? ? ? ? 6S", moves, **rules), set()
    node = board.node.add([Move.parse("0 attack 7C" if moves else "0 attack QH KD KH AC AD")])

    def score_moves(view, effort, seed=0, include=None):
        searched.add(view.discard)
        yield
        return tuple(ScoredMove(move, 0.5) for move in (*candidate_moves(view), include) if move)

    for module in ("durak.play.analysis.study", "durak.ai.coach.unknown_cards"):
        monkeypatch.setattr(f"{module}.score_moves", score_moves)
    assert finish(board.analyst.grade(node, ())).played_option.move == node.move
    assert len(searched) > 5 and board.analyst.game_after(node.parent.moves).view(0).discard not in searched


def test_a_hand_that_can_be_deduced_is_known():
    named = ["9D", "AD", "KD", "TC"]
    board = position(
        ["9D AD", "? ?"], discard=" ".join(str(c) for c in Rules(deck=24).cards if str(c) not in named), deck=24
    )
    settle(board)
    assert (board.unknown_cards, str(board.study.advice.move), board.chance) == (frozenset(), "0 attack AD", 1)


def test_the_board_stops_before_an_unknown_hidden_trump_is_turned_up():
    board = position(["7H KD", "? ?"], "6S ?", hidden_trump=True)
    assert play(board, "0 attack 7H", "1 take") == ["0 attack 7H", "1 take"]
    assert board.blocked_at is board.node
