from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.game.result import ResultScreen
from tests.ui.driver import record


def test_in_teams_the_epaulettes_go_to_the_seat_that_took_them(window, monkeypatch):
    game = window(animation="none")
    game.open(record(["", "KD", "6H 6D", "7C 8C"], "", ["2 attack 6D 6H", "3 take"], 2, teams=True, epaulettes=True))
    seats = game.screen.session.seats
    game.until(lambda: isinstance(game.screen, ResultScreen))
    game.step()
    drawn = []
    for kind in ("avatar", "emblem"):
        monkeypatch.setattr(Canvas, kind, lambda canvas, name, centre, size: drawn.append((name, centre[0])))
    game.app.draw()
    left, right = (x for name, x in drawn if name == "epaulette")
    assert [name for name, x in drawn if left < x < right and name != "fools_cap"] == [seats[3].face]
