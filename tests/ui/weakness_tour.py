"""The tour's leg through the statistics' tab on the player's weakness."""

from durak.ai.coach.errors.kinds import ErrorKind
from durak.play.progress.weakness import LEAST_GAMES, RECENT_GAMES
from durak.storage.profile import open_profile
from durak.text.error_kinds import tell_kind_cost
from durak.ui import routes
from durak.ui.toolkit.dialog import Dialog
from tests.sample_mistakes import game_with_errors, throw_an_endgame
from tests.ui.tour import press


def _open_tab(game):
    game.app.go(routes.statistics(game.app))
    press(game, "kind", "weakness")


def weakness(game):
    app, owner = game.app, game.app.profile
    app.profile = profile = open_profile(owner.database.folder / "without-games")
    _open_tab(game)
    yield "weakness, looking through the games"
    game.screen.update(0)
    yield "weakness, too few games"
    for _ in range(LEAST_GAMES):
        game_with_errors(profile)
    _open_tab(game)
    yield "weakness, no habit"
    for number in range(RECENT_GAMES):
        errors = [(kind, 0.02) for kind in ErrorKind if number > RECENT_GAMES - 4]
        game_with_errors(profile, (ErrorKind.THREW_IN_NEEDED_CARD, 0.3), *errors)
    throw_an_endgame(profile)
    for kind in ErrorKind:
        _open_tab(game)
        if kind is ErrorKind.THREW_IN_NEEDED_CARD:
            yield "weakness"
        press(game, f"kind:{kind}")
        yield f"weakness, {kind}"
    app.go(Dialog(app, "", tell_kind_cost(1.2)))
    yield "weakness, more than a game"
    app.profile = owner
    profile.database.close()


LEGS = (weakness,)
