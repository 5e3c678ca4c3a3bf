import pytest

from durak.engine import Card, Drew, DurakError, Judged, Move, Rules
from tests.sample_games import cards, game_of


@pytest.mark.parametrize(
    ("hands", "moves", "worn"),
    [
        ("6H / 7C 8C", "0 attack 6H / 1 take", 1),
        ("6C 6D 6H / 7S 8S 9S", "0 attack 6C 6D 6H / 1 take", 2),
        ("6H 6S / 7C 8C", "0 attack 6H 6S / 1 take", 1),
        ("6C 6H / 7C 8C", "0 attack 6C 6H / 1 beat 6C 7C / 1 take", 1),
        ("7H / 7C 8C", "0 attack 7H / 1 take", 0),
        ("6C / 7C 8C", "0 attack 6C / 1 beat 6C 7C", 0),
    ],
)
def test_epaulettes_are_the_unbeaten_plain_sixes_of_a_last_take(hands, moves, worn):
    result = game_of(hands, moves, epaulettes=True).result
    assert (result.durak, result.epaulettes) == ((1,), worn)
    assert game_of(hands, moves).result.epaulettes == 0


def test_epaulettes_go_by_the_lowest_rank_of_the_deck():
    assert game_of("9H / TC JC", "0 attack 9H / 1 take", deck=24, epaulettes=True).result.epaulettes == 1


def test_every_second_seat_is_a_partner():
    assert [Rules(deck=52, players=6, teams=True).team_of(seat) for seat in (2, 5)] == [(0, 2, 4), (1, 3, 5)]
    assert Rules(players=4).team_of(2) == (2,)
    with pytest.raises(DurakError, match="from 0 to 1"):
        Rules().team_of(2)


def test_a_losing_team_is_remembered_by_its_lowest_seat_with_cards():
    result = game_of("6C / 7C / / AD", "0 attack 6C / 1 beat 6C 7C", teams=True).result
    assert (result.durak, result.last_durak, result.order) == ((1, 3), 3, ((2,), (0, 1)))


@pytest.mark.parametrize(("draws", "durak", "last"), [(True, (), None), (False, (1, 3), 1)])
def test_teams_that_run_out_together(draws, durak, last):
    result = game_of("6C / 7C / / ", "0 attack 6C / 1 beat 6C 7C", teams=True, draws=draws).result
    assert (result.durak, result.last_durak, result.deadlock) == (durak, last, False)


def test_sixty_idle_bouts_are_a_draw_even_without_draws():
    game = game_of("6C 7C / 6D 7D / 6H 7H", draws=False, throwers="none")
    for _ in range(60):
        assert game.result is None
        game.play(game.legal_moves[0])
        game.play(f"{game.to_act} take")
    assert (game.result.durak, game.result.deadlock, game.result.chips) == ((), True, (0, 0, 0))


def test_the_result_names_the_cheats_that_stood():
    moves = "0 attack 9H / 1 beat 9H 7H / 0 done / 1 done"
    assert game_of("9H KC / 7H", moves, cheating=True).result.unpunished == (Move.parse("1 beat 9H 7H"),)


def test_cards_taken_back_after_a_report_stay_known():
    game = game_of("9H 7C KC / 7H AD", "0 attack 9H / 1 beat 9H 7H / 0 attack 7C / 0 report 7H", cheating=True)
    false, later = cards("7H 7C")
    assert game.view(1).events[-1] == Judged(0, 1, false, True, 15, ((1, false), (0, later)), game.moves[1:3])
    assert (game.view(0).known_cards(1), game.view(1).known_cards(0)) == ((false,), (later,))


def test_others_see_only_the_face_up_card_drawn():
    game = game_of("6C 7D / 7C 8D", "0 attack 6C / 1 beat 6C 7C / 0 done", talon="AH 9S")
    assert game.view(0).events[-1] == Drew(0, cards("AH 9S"))
    assert game.view(1).events[-1] == Drew(0, (None, Card.parse("9S")))
