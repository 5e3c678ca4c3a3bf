"""The review by ear: each move is told once, with the coach's words and nothing of the panels round them."""

from durak.ui import routes
from tests.ui.driver import record
from tests.ui.samples import session_of

MOVES = ["0 attack 7D", "1 beat 7D KD", "0 done", "1 attack 9H", "0 beat 9H TH"]


def test_each_move_is_told_once_and_no_progress_note_or_panel_title_at_all(ears):
    app = ears.game.app
    app.push(routes.review_at(app, session_of(record(["7D 7C TH 6C", "KD 9H 8C AC"], moves=MOVES)).stamped(), 0))
    heard = ears.listen(1)
    ears.game.until(lambda: not app.screen.working)
    heard += ears.listen(1)
    assert sum(text.startswith("Played: seven of diamonds") for text in heard) == 1
    for _move in MOVES:
        heard += ears.ask("right", 1).split(" | ")
    for move in ("You lead seven of diamonds", "beats seven of diamonds with", "You beat nine of hearts with"):
        assert sum(move in text for text in heard) == 1, "\n".join(heard)
    assert not [text for text in heard if text.endswith("…") or text.startswith(("You attack", "Best moves", "Click"))]
    keys = ears.ask("f1")
    assert "next graded move" in keys and "Choose a playable card" not in keys
    assert "Click" not in ears.ask("f7")
