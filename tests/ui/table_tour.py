"""The legs of the tour that show the table's tips."""

from durak.engine import Card
from durak.ui.table.controls.status import watching_tips
from tests.ui.driver import record
from tests.ui.tour import show_status


def watching(game):
    game.open(record(["7D KD AD", "7H 9C", "8H TC"], "", ["1 attack 7H"], 1))
    screen = game.screen
    screen.pacer.paused = True
    screen.table._selection.offer([Card.parse("7D")])
    screen.sync()
    yield "a queued throw-in"
    screen.table.cancel()
    for by_keyboard in (False, True):
        for _tip, text in watching_tips(screen.view, by_keyboard):
            show_status(screen, screen.table.status._replace(tip=text))
            yield text


LEGS = (watching,)
