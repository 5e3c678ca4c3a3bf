import pytest

from durak.engine import PRESETS, Rules
from durak.play import starting
from durak.play.game import dealing
from durak.play.modes.friends.mode import Friends
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.modes.friends.game import FriendsScreen
from tests.game_helpers import details_for
from tests.ui.driver import seed_new_games
from tests.ui.monkey import Monkey, check_cards_shown


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_that_a_monkey_does_breaks_the_game(game, seed, monkeypatch):
    seed_new_games(monkeypatch.setattr, seed)
    monkey = Monkey(game, seed)
    monkey.new_game()
    monkey.run(2000)
    while monkey.visited["GameScreen"] <= 100:  # he may have left the table early, and never come back
        assert monkey.events < 3000
        monkey.new_game()
        monkey.run(monkey.events + 100)


@pytest.mark.parametrize(
    ("rules", "wanted"),
    [
        ({"early_throw_in": True, "throwers": "all", "players": 3}, lambda move, game: move.seat != game.to_act),
        (PRESETS["prostoy"].to_dict() | {"transfer": False}, lambda move, game: len(move.cards) >= 3),
    ],
    ids=["early", "pairs and one"],
)
def test_he_makes_the_moves_of_the_family_rules(window, monkeypatch, rules, wanted):
    game = window(pace="fast", animation="fast")
    seed_new_games(monkeypatch.setattr, 4)
    monkey, made, make = Monkey(game, 4, cheating=False, **rules), [], GameScreen.make

    def noting(screen, move):
        made.append(wanted(move, screen.session.game))
        return make(screen, move)

    monkeypatch.setattr(GameScreen, "make", noting)
    while sum(made) < 2:
        assert monkey.events < 8000
        if type(game.screen) is not GameScreen:
            monkey.new_game()
        monkey.run(monkey.events + 20)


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
    rules = Rules(players=4, teams=True)
    deal = dealing.deal_cards(
        Friends(), rules, details_for(rules, people=("Anna", None, "Ivan", None), open_hands=open_hands)
    )
    game.app.go(FriendsScreen(game.app, starting.begin(game.app.profile, deal)))
    table = game.screen.table
    while table._animator.dealing:
        check_cards_shown(game.screen)
        game.step(0.1)
    assert table._scene.tableau.open_seats == on_show
    for seat in set(range(4)) - on_show:
        hands = game.screen.session.game.hands
        table.jump(table.view, [hand if each in {seat, *on_show} else None for each, hand in enumerate(hands)])
        game.screen.sync()
        with pytest.raises(AssertionError, match="a hidden card is on show"):
            check_cards_shown(game.screen)
