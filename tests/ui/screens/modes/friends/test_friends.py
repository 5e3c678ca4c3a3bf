"""Several people at one screen, from the menu to the tally."""

import pygame
import pytest

from durak.engine import Card, Move
from durak.play.progress.statistics import Statistics
from durak.storage.profile import open_profile
from durak.ui.screens.review.review import ReviewScreen
from durak.ui.toolkit.widgets import Label
from tests.game_helpers import summaries
from tests.ui.driver import record

TWO = {"people": ["Anna", "Ivan"]}
BEATEN = ["0 attack 7H", "1 beat 7H 8H"]


@pytest.fixture
def game(window, monkeypatch):
    monkeypatch.setattr("durak.ui.app.App.draw", lambda app: None)  # the frames have tests of their own
    monkeypatch.setattr("durak.ui.table.table.Table.render", lambda table, canvas: None)
    return window(animation="none")


def faces(game):
    return {str(sprite.face) for sprite in game.screen.table._scene.sprites.by_piece.values() if sprite.face}


def words(game):
    return [widget.text for widget in game.screen.widgets if isinstance(widget, Label)]


def until_called(game):
    game.until(lambda: game.screen.control("lift"))
    game.app.clock += 2


def lift(game):
    until_called(game)
    game.key(pygame.K_m)
    game.until_asked()


def test_the_curtain_names_who_is_next_and_what_they_missed(game):
    game.open(record(["7H KD", "8H 9C"], extras=TWO))
    assert (faces(game), words(game)[0]) == (set(), "Anna is to lead")
    lift(game)
    assert faces(game) == {"7H", "KD"} and not any(widget.name == "undo" for widget in game.screen.widgets)
    game.make(Move.parse("0 attack 7H"))
    until_called(game)
    assert faces(game) == {"7H"}
    assert words(game)[:2] == ["Ivan is to defend", "Anna attacks with 7♥"]
    game.click(game.widget("lift").rect.center)
    game.until_asked()
    assert faces(game) == {"7H", "8H", "9C"}
    game.make(Move.parse("1 beat 7H 8H"))
    until_called(game)
    assert words(game)[:2] == ["Anna may throw in", "Ivan beats 7♥ with 8♥"]
    game.key(pygame.K_d)
    until_called(game)
    assert (game.moves, faces(game), words(game)[0]) == ([*BEATEN, "0 done"], set(), "Ivan is to lead")


def test_a_key_that_comes_at_once_is_not_the_next_persons(game):
    game.open(record(["7H KD", "8H 9C", "QD"], "", BEATEN, extras={"people": ["Anna", "Ivan", "Olya"]}))
    lift(game)
    for key in (pygame.K_d, pygame.K_d, pygame.K_m):
        game.key(key)
    game.wait(1)
    assert (game.moves[2:], faces(game), words(game)[0]) == (["0 done"], {"7H", "8H"}, "Olya may throw in")


def test_done_said_beforehand_spares_the_defender_a_curtain(game):
    game.open(record(["7H KD", "8H 9C"], "", BEATEN[:1], extras=TWO))
    until_called(game)
    game.key(pygame.K_1)
    game.key(pygame.K_m)
    game.until_asked()
    game.make(Move.parse(BEATEN[1]))
    game.until(lambda: len(game.moves) == 3 and game.screen.awaited)
    assert (game.screen.viewer, game.screen.handover.curtained) == (1, False)


def test_cards_thrown_in_together_go_in_while_the_defender_looks(game):
    game.open(record(["7H 7D 8D KC", "8H 9D TD AS"], "", BEATEN, extras=TWO))
    lift(game)
    game.click(game.at("7D"), button=3)
    game.click(game.at("8D"))
    lift(game)
    game.make(Move.parse("1 beat 7D 9D"))
    game.until(lambda: len(game.moves) == 5)
    assert (game.moves[-1], game.screen.handover.curtained) == ("0 attack 8D", False)


def test_the_move_list_the_counter_and_the_hint_follow_the_person_who_looks(game):
    def moves_listed():
        game.key(pygame.K_l)
        drawn = [line for line in words(game) if "(" in line]
        game.key(pygame.K_l)
        return drawn

    game.app.set(counter=True)
    game.open(record(["7H KD KH KC QD QH", "8H 9C 9D 9H TC TD"], "AC AD JS 6S", [*BEATEN, "0 done"], extras=TWO))
    assert (moves_listed(), game.screen.control("counter"), game.screen.control("hint")) == ([], None, None)
    lift(game)
    assert moves_listed() == ["Ivan draws 1 card (A♦)"]
    game.key(pygame.K_c)
    unseen = game.screen.strip.spoken
    assert "K♦" in unseen and "9♣" not in unseen  # Anna holds the one, and Ivan the other
    game.key(pygame.K_c)
    game.key(pygame.K_h)
    game.until(lambda: game.screen.table.suggested_move)
    assert game.screen.table.suggested_move.seat == 1
    game.make(Move.parse("1 attack 9C"))
    lift(game)
    assert (moves_listed(), game.screen.table.suggested_move) == (["Anna draws 1 card (A♣)"], None)


def test_a_person_reports_from_behind_the_curtain(game):
    people = {"people": ["Anna", "Ivan", "Olya"]}
    game.open(record(["7H KD", "6H 9C", "QD"], "", ["0 attack 7H", "1 beat 7H 6H"], extras=people, cheating=True))
    until_called(game)
    game.click(game.screen.table.layout.spots[Card.parse("6H")][:2])
    assert [widget.name for widget in game.screen.widgets if "reporter" in widget.name] == ["reporter:0", "reporter:2"]
    game.push("reporter:2")
    until_called(game)
    assert (game.moves[-1], game.screen.view.fines, faces(game)) == ("2 report 6H", (0, 15, 0), {"7H"})


def test_a_caller_has_the_same_key_as_on_the_curtain(game):
    people = {"people": ["Anna", "Ivan", None, "Olya"]}
    game.open(record(["7H KD", "6H 9C", "JD", "QD"], "", [BEATEN[0], "1 beat 7H 6H"], extras=people, cheating=True))
    until_called(game)
    assert game.widget("done:3").text == "Olya"
    for key in (pygame.K_r, pygame.K_2, pygame.K_4):  # the card is Ivan's own, and there is no fourth person
        game.key(key)
        game.app.clock += 1
    assert game.screen.control("reporter:3")
    game.key(pygame.K_3)
    assert game.moves[2] == "3 report 6H"


def test_calling_nobody_centres_the_headline_and_moves_no_button(game):
    game.open(record(["7H KD", "8H 9C"], "", BEATEN, extras=TWO, cheating=True, throwers="none"))
    until_called(game)
    button, middle = game.widget("done:2").rect, game.app.canvas.rect.centerx
    game.screen.session.play(Move.parse("0 done"))
    game.step()
    headline = next(each for each in game.screen.widgets if isinstance(each, Label))
    assert (headline.text, headline.rect.centerx) == ("The cards are hidden", pytest.approx(middle))
    assert game.widget("done:2").rect == button


def test_the_last_person_in_the_game_needs_no_curtain(game):
    game.open(record(["7H", "8H 9C 9D", "QD KD"], "", BEATEN[:1], extras={"people": ["Anna", "Ivan", None]}))
    game.screen.session.play(*map(Move.parse, (BEATEN[1], "2 done")))
    game.until_asked()
    assert (game.screen.viewer, faces(game)) == (1, {"9C", "9D"})


def test_partners_see_both_hands_and_the_table_turns_to_whoever_is_asked(game):
    keys = {"people": ["Anna", None, "Ivan", None], "open_hands": True}
    game.open(record(["7H KD", "8H 9C TC", "7D QC", "6C 6D"], "", BEATEN[:1], extras=keys, teams=True))
    assert (game.screen.viewer, faces(game)) == (0, {"7H", "KD", "7D", "QC"})
    game.until_asked()
    assert (game.screen.viewer, game.moves[-1]) == (2, "0 done")
    assert game.screen.table.config.status.text.startswith("Ivan  ·  ")
    assert faces(game) - {"8H"} == {"7H", "KD", "7D", "QC"}


def test_a_game_is_set_up_and_resumed_behind_the_curtain(game):
    game.push("friends")
    for seat, name in enumerate(("Anna", "anna")):
        game.push(f"name:{seat}")
        game.type(name)
    assert not game.screen.control("deal")
    game.type(" K")
    game.push("partners")
    game.push("open_hands")
    game.push("seat:1")
    game.push("face:misha")
    game.push("done")
    game.push("deal")
    plates = game.screen.table.config.nameplates
    assert [plate.name for plate in plates][:3] == ["Anna", "Misha", "anna K"]
    assert len({plate.face for plate in plates}) == 4 and game.app.settings.setup.house_rules().players == 2
    lift(game)
    game.key(pygame.K_ESCAPE)
    game.push("menu")
    game.push("continue")
    until_called(game)
    assert game.screen.table._scene.tableau.open_seats == set() and game.screen.table.config.nameplates == plates


def test_the_result_is_tallied_by_name_and_leaves_the_owner_alone(game, tmp_path):
    for people in (["Anna", "Ivan"], ["Olya", "IVAN"]):
        game.open(record(["7H", "6H 8H"], "", BEATEN[:1], extras={"people": people}))
        lift(game)
        game.push("take")
        game.until_result()
    assert (game.screen.title(), game.screen.evening()) == ("IVAN is the durak", (2, (0, 2)))
    assert (Statistics.of(open_profile(tmp_path)), game.app.last_finished) == (Statistics(), None)
    game.push("again")
    assert game.screen.session.details.names == ("Olya", "IVAN") and not game.screen.session.details.assists
    game.app.go()
    game.push("games")
    game.push(f"review:{summaries(game.app.profile)[0].id}")
    assert isinstance(game.screen, ReviewScreen)
    game.key(pygame.K_s)
    assert (game.screen.board.seat, "Ivan" in game.screen.view.table.config.nameplates[1]) == (1, True)
