import time

from durak.engine import Action, Rules, deal
from durak.storage.profile import open_profile
from durak.storage.records import Record
from durak.ui import routes
from tests.game_helpers import summaries
from tests.ui.remote import display, needs_xvfb, program

pytestmark = needs_xvfb


def test_a_game_is_dragged_to_its_result(tmp_path):
    home, rules, file = tmp_path / "home", Rules(deck=24, transfer=True), tmp_path / "deal.json"
    open_profile(home).settings.set(
        window=(960, 600), animation="none", pace="fast", language="en", tutorial_offered=True
    )
    file.write_bytes(dealt := Record(rules, deal(rules, 7)).to_bytes())
    with display() as screen, program(screen, home, (960, 600), "play", file) as remote:
        ended = remote.play_to_the_end()
        # On the result screen, and only there, Enter deals again.
        for _ in range(60):
            remote.xdotool("key", "Return")
            time.sleep(0.5)
            if remote.session().details.id != ended.details.id:
                break
        assert remote.session().details.evening_games == 1
    assert {Action.ATTACK, Action.BEAT} <= {move.action for move in ended.game.moves if move.seat == 0}
    assert [summary.id for summary in summaries(open_profile(home))] == [ended.details.id]
    assert file.read_bytes() == dealt
    assert not (home / "errors.log").exists()


def test_a_name_is_typed_although_text_input_is_off_outside_a_field(game, tmp_path):
    home, way = tmp_path / "home", [game.widget("settings").rect.center]
    game.app.push(routes.settings(game.app))
    game.step()
    way.append(game.widget("player").rect.center)
    open_profile(home).settings.set(window=(960, 600), animation="none", language="en", tutorial_offered=True)
    with display() as screen, program(screen, home, (960, 600)) as remote:
        for point in way:
            time.sleep(1.5)
            remote.click(point)
        time.sleep(1.5)
        remote.xdotool("type", "Anna")
        remote.xdotool("key", "Return")
        deadline = time.monotonic() + 20
        while open_profile(home).settings.current.name != "Anna":
            assert time.monotonic() < deadline
            time.sleep(0.2)
