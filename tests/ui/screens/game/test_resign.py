from durak.storage.profile import Profile
from tests.ui.driver import record


def test_any_game_can_be_resigned_and_is_one_loss_with_its_fines(game):
    moves = ["1 attack 7H", "0 report 7H"]
    game.open(record(["8H 9C", "7H TD"], moves=moves, attacker=1, cheating=True))
    game_id = game.screen.session.details.id
    for control in ("menu", "resign", "back"):
        game.push(control)
    assert Profile(game.app.profile.folder.path).statistics.summaries() == []
    for control in ("resign", "confirm"):
        game.push(control)
    stored = Profile(game.app.profile.folder.path)
    assert [(each.id, each.outcome, each.chips) for each in stored.statistics.summaries()] == [(game_id, "loss", -115)]
    assert stored.saves.unfinished() == []


def test_whoever_is_already_safe_is_told_so_before_resigning(game):
    game.open(record(["7H", "8C 9C", "TD JD"], moves=["0 attack 7H", "1 take", "2 done"]))
    for control in ("menu", "resign"):
        game.push(control)
    assert game.screen.text.startswith("You are already out")
