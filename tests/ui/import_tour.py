"""The tour's leg through the import of an earlier release's folder."""

from durak.ai.steps import Task
from durak.importer import ImportState, LeftOut
from durak.ui.screens.importing import ImportPage, LeftOutPage
from tests.ui.samples import CAUSE


def importing(game):
    task = Task(share for share in (0.4, 0.8))
    task.run(0)
    game.app.go(ImportPage(game.app, task))
    yield "the import's progress"
    left_out = (LeftOut("file", "games/0123456789abcdef.json", CAUSE), LeftOut("value", "settings.json", "volume: 101"))
    game.app.go(LeftOutPage(game.app, ImportState("before-2.0", True, True, left_out * 30, unlisted=1500)))
    yield "what the import has left out"


LEGS = (importing,)
