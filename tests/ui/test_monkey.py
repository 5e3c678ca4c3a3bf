import pytest

from durak.engine import Rules
from durak.play.friends.company import deal_to
from durak.storage.details import Details
from durak.ui.screens.game.friends.game import FriendsScreen
from tests.ui.driver import seed_new_games
from tests.ui.monkey import Monkey, check_cards_shown


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_that_a_monkey_does_breaks_the_game(game, seed, monkeypatch):
    seed_new_games(monkeypatch.setattr, seed)
    monkey = Monkey(game, seed)
    monkey.new_game()
    monkey.run(2000)
    assert monkey.visited["GameScreen"] > 100


@pytest.mark.parametrize("open_hands", [False, True])
def test_nor_a_game_among_friends(window, monkeypatch, open_hands):
    game = window(pace="fast", animation="fast")
    seed_new_games(monkeypatch.setattr, 3)
    monkey = Monkey(game, 3)
    monkey.friends_game(open_hands)
    session = game.screen.session
    while monkey.visited["FriendsScreen"] < 130:
        if not isinstance(game.screen, FriendsScreen):  # it soon finds its way out of a game
            game.app.go(FriendsScreen(game.app, session))
        monkey.run(monkey.events + 10)
    assert any(move.seat in session.people for move in session.game.moves)


@pytest.mark.parametrize(("open_hands", "on_show"), [(True, {0, 2}), (False, set())])
def test_in_a_deal_to_partners_only_agreed_hands_are_face_up(game, open_hands, on_show):
    details = Details(people=("Anna", None, "Ivan", None), open_hands=open_hands)
    game.app.go(FriendsScreen(game.app, deal_to(game.app.profile, Rules(players=4, teams=True), details)))
    table = game.screen.table
    while table.animator.dealing:
        check_cards_shown(game.screen)
        game.step(0.1)
    assert table.scene.tableau.open_seats == on_show
    for seat in set(range(4)) - on_show:
        hands = game.screen.session.game.hands
        table.jump(table.view, [hand if each in {seat, *on_show} else None for each, hand in enumerate(hands)])
        game.screen.sync()
        with pytest.raises(AssertionError, match="a hidden card is on show"):
            check_cards_shown(game.screen)
