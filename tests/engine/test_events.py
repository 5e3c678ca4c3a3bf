from durak.engine import Card, Judged, Move, Swapped
from durak.text.narration import tell_event
from tests.sample_games import cards, game_of


def test_a_caught_cheat_tells_all_that_it_undoes():
    moves = "0 attack 9H / 1 beat 9H 8H / 0 swap / 0 attack 8C / 1 take / 0 report 8H"
    game = game_of("9H 8C 6S / 8H KD", moves, talon="7D AS", cheating=True, trump_swap=True)
    verdict, swap = game.view(1).events[-2:]
    assert isinstance(verdict, Judged)
    assert verdict.undone == tuple(map(Move.parse, moves.split("/")[1:-1]))
    assert swap == Swapped(0, given=Card.parse("AS"), taken=Card.parse("6S"), undone=True)
    assert (game.hands[0], game.talon) == (cards("6S 8C"), cards("7D AS"))
    assert [tell_event(event, ["A", "B"]) for event in (verdict, swap)] == [
        "8♥ was false: B takes it back and pays 15. "
        "Undone with it: A swaps the lowest trump; A attacks with 8♣; B takes",
        "The swap is undone: A puts A♠ back",
    ]


def test_a_move_that_one_verdict_undid_is_not_undone_again_by_the_next():
    moves = "0 attack 9H / 1 beat 9H 8H / 0 attack KC / 1 take / 1 report KC / 0 report 8H"
    game = game_of("9H KC / 8H KD", moves, cheating=True)
    verdicts = [event for event in game.view(0).events if isinstance(event, Judged)]
    assert [list(map(str, each.undone)) for each in verdicts] == [["0 attack KC", "1 take"], ["1 beat 9H 8H"]]


def test_in_teams_the_epaulettes_are_the_takers():
    result = game_of(" / KD / 6H 6D / 7C 8C", "2 attack 6D 6H / 3 take", attacker=2, teams=True, epaulettes=True).result
    assert (result.durak, result.last_durak, result.epaulettes, result.epaulette_wearer) == ((1, 3), 1, 2, 3)


def test_a_view_says_who_may_throw_in_and_how_many_bouts_have_ended():
    game = game_of("7H / 8H 9C / 7D KC / 8D", "0 attack 7H", throwers="neighbours")
    view = game.view(3)
    assert [view.may_throw_in(seat) for seat in range(4)] == [False, False, True, False]
    assert [view.matches_table(card) for card in cards("7C 8D")] == [True, False]
    assert (view.awaits_defence, view.bouts) == (True, 0)
    game.play("1 take")
    assert not game.view(3).awaits_defence
    game.play("2 done")
    assert game.bouts == game.view(3).bouts == 1
