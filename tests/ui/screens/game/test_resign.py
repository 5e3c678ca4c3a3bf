import pytest

from durak.storage.profile import open_profile
from durak.ui import routes
from durak.ui.screens.game.resign import ask_to_resign
from tests.game_helpers import summaries
from tests.ui.driver import record


def test_any_game_can_be_resigned_and_is_one_loss_with_its_fines(game):
    moves = ["1 attack 7H", "0 report 7H"]
    game.open(record(["8H 9C", "7H TD"], moves=moves, attacker=1, cheating=True))
    game_id = game.screen.session.details.id
    for control in ("menu", "resign", "back"):
        game.push(control)
    assert summaries(open_profile(game.app.profile.database.folder)) == []
    for control in ("resign", "confirm"):
        game.push(control)
    stored = open_profile(game.app.profile.database.folder)
    assert [(each.id, each.outcome, each.chips) for each in summaries(stored)] == [(game_id, "loss", -115)]
    assert stored.records.unfinished(100) == []


def test_whoever_is_already_safe_is_told_so_before_resigning(game):
    game.open(record(["7H", "8C 9C", "TD JD"], moves=["0 attack 7H", "1 take", "2 done"]))
    for control in ("menu", "resign"):
        game.push(control)
    assert game.screen.text.startswith("You are already out")


@pytest.mark.parametrize(("resigned", "games_before_the_next"), [("old", 1), ("tonight's", 0)])
def test_only_resigning_a_game_of_this_evening_ends_its_tally(window, resigned, games_before_the_next):
    game = window(animation="none")
    app, saved = game.app, {}
    app.go(routes.new_game(app))
    saved["old"] = game.screen.session.stamped()
    game.open(record(["AH", "6C 7C"]))
    game.click(game.at("AH"))
    game.until_result()
    game.push("again")
    saved["tonight's"] = game.screen.session.stamped()
    app.go(ask_to_resign(app, saved[resigned].id, routes.games))
    game.step()
    game.push("confirm")
    assert routes.new_game(app).session.details.evening_games == games_before_the_next
