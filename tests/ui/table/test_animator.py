"""Events are played out on the tableau in their order."""

from durak.engine import Card, Move
from durak.storage.settings import GameSetup
from tests.ui.driver import record


def test_a_swap_that_a_caught_cheat_undoes_is_swapped_back_in_silence(game, monkeypatch):
    moves = ["0 attack 9H", "1 beat 9H 8H", "0 swap"]
    game.open(record(["9H 8C 6S", "8H KD"], "7D AS", moves, cheating=True, trump_swap=True))
    table, said, face_up = game.screen.table, [], []
    tableau = table._scene.tableau
    monkeypatch.setattr(table._scene.effects, "say", lambda seat, text: said.append(text))
    assert tableau.face_up == Card.parse("6S")
    game.make(Move.parse("0 report 8H"))
    while table.animating:
        face_up.append((str(tableau.face_up), Card.parse("6S") in tableau.hands[0]))
        game.step()
    assert list(dict.fromkeys(face_up)) == [("6S", False), ("AS", True)]
    assert said == ["Cheat!", "Oops…"]


def test_a_trump_that_is_only_shown_stays_in_the_hand(game):
    game.open(record(["8S KC", "8H 7D TC"], "6C AS", ["1 attack 8H"], 1, transfer=True, show_trump=True))
    tableau = game.screen.table._scene.tableau
    game.make(Move.parse("0 show 8S"))
    game.until(lambda: tableau.displayed)
    assert (tableau.attacks, Card.parse("8S") in tableau.hands[0]) == ([Card.parse("8H")], True)


def test_a_whole_deal_holds_up_the_card_that_sets_the_trumps(game):
    game.app.set(setup=GameSetup(rules={"players": 6, "whole_deck": True}))
    game.push("play")
    game.push("deal")
    table, start, shown = game.screen.table, game.screen.session.game.start, {}
    while table.animating:
        if displayed := table._scene.tableau.displayed:
            shown.setdefault(displayed, table._animator.caption)
        game.step()
    (seat, card), caption = next(iter(shown.items()))
    assert card == start.shown in start.hands[seat]
    assert caption.endswith("makes its suit trumps")
