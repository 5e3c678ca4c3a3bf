"""A screen knows a game in progress only through a seat's view."""

import ast
from pathlib import Path

import durak.ui

# The self-test deals its own game, and a review, its talon page and a result hold a finished game or an opened file.
WHOLE_GAME_ALLOWED = ("self_test.py", "screens/review/", "screens/game/result.py")
WAYS_TO_EVERY_CARD = {"game", "stamped", "pending", "load", "from_stored"}


def uses_in(source):
    attributes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute))
    holders = ("session", "saved", "starting", "savedgame")
    return [
        ast.unparse(node)
        for node in attributes
        if node.attr in WAYS_TO_EVERY_CARD and ast.unparse(node.value).lower().endswith(holders)
    ]


def test_no_screen_reaches_for_the_whole_of_a_game_in_progress():
    assert uses_in("self._session.game.hands") == ["self._session.game"]
    root = Path(durak.ui.__file__).parent
    files = (
        path for path in root.rglob("*.py") if not path.relative_to(root).as_posix().startswith(WHOLE_GAME_ALLOWED)
    )
    assert {path.name: uses for path in files if (uses := uses_in(path.read_bytes()))} == {}
