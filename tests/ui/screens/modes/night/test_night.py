import pygame
import pytest

from durak.engine import Rules
from durak.play.codes import encode
from durak.play.modes.night.mode import Nights
from durak.play.modes.night.run import NightCode
from durak.ui import routes
from durak.ui.screens.modes.night import on_table, words
from tests.night_helpers import classic, play_out, run_at, seated, store

CODE = NightCode(12, 0, 4, 3)


def shown(game):
    return type(game.screen).__name__


def run_of(game):
    return Nights.of(game.app.profile).run


def enter(game, run):
    store(game.app.profile, run)
    game.push("night")
    game.until(lambda: not game.app.arriving and not (game.screen.has_table and game.screen.table.animating))
    game.app.clock += 1


def test_a_night_from_a_friends_code_to_its_story_and_on_to_the_next(window):
    game = window(animation="none")
    game.push("night")
    pygame.scrap.put_text(f"Try {encode(CODE).lower()} good luck")
    game.push("code")
    game.push("confirm")
    assert (run_of(game).seed, run_of(game).rival) == (CODE.seed, CODE)
    seen = []
    while (name := shown(game)) != "StoryScreen":
        seen.append(name)
        if name == "StallScreen":
            game.push(f"ware:{run_of(game).offer[0]}")
            game.push("take")
        elif name == "HousesScreen":
            game.push("table:1")
            game.push("sit")
        elif name == "BeforeTheLead":
            game.until(lambda: not game.screen.table.animating)
            game.push("play")
        else:
            play_out(game.screen.session, win=len(run_of(game).visits) != 2)
            game.screen.jump()
            game.until_result()
            game.push("again")
    assert seen.count("NightGame") == seen.count("HousesScreen") == 8 and run_of(game).won
    game.push("copy")
    assert pygame.scrap.get_text() == encode(run_of(game).code)
    game.push("again")
    assert (shown(game), run_of(game).level) == ("StallScreen", 1)


def test_the_lanterns_tell_of_both_pairs_of_hosts(game):
    enter(game, run := run_at(0))
    game.push("lanterns")
    told = {getattr(widget, "text", "") for widget in game.screen.widgets}
    assert {words.tell_trick(table) for tables in run.hosts_ahead().values() for table in tables} <= told


@pytest.mark.parametrize(("carried", "trumps_promised"), [("", True), ("garlic", False), ("black_cat", False)])
def test_a_door_promises_the_host_only_trumps_that_are_dealt(carried, trumps_promised):
    run = seated(carried, lambda table: table.host == "pavel", stage=6)
    assert ("extra trumps" in words.trick_against(run.table, run)[0]) == trumps_promised


def test_the_keyboard_chooses_a_table(game):
    enter(game, run := run_at(1))
    game.key(pygame.K_RIGHT)
    game.key(pygame.K_RETURN)
    assert run_of(game).table == run.tables()[1]


def test_a_keepsake_is_left_behind_only_when_that_is_confirmed(game):
    run = run_at(2, "mirror scales abacus garlic")
    run.offer = ["anchor"]
    enter(game, run)
    game.push("ware:scales")
    assert run_of(game).offer == ["anchor"]
    game.push("take")
    assert run_of(game).carried == ["mirror", "abacus", "garlic", "anchor"]


def test_a_card_is_exchanged_by_a_click_and_leaving_keeps_the_deal(game):
    enter(game, seated("thimble mirror horseshoe", classic))
    given, top = game.screen.table.view.hand[2], game.screen._seen.top_card
    game.push("use:thimble")
    game.app.clock += 1
    game.click(game.at(given))
    hand = game.screen.table.view.hand
    assert top in hand and given not in hand
    game.key(pygame.K_ESCAPE)
    game.until(lambda: game.widget("night").note == "Table 1 of 7")
    game.push("night")
    assert (shown(game), game.screen.view.hand) == ("NightGame", hand)


def test_the_hourglass_takes_back_one_move_a_game(game):
    enter(game, seated("hourglass horseshoe", classic))
    for expected in ([], None):
        game.until_asked()
        game.make(game.screen.view.legal_moves[0])
        made = game.moves
        game.key(pygame.K_u)
        assert game.moves == (made if expected is None else expected) and made
    assert game.screen.session.details.assists == ()


def test_the_candle_and_the_telephone_last_for_a_round(game):
    enter(game, seated("candle telephone horseshoe", classic))
    game.until_asked()
    screen, tableau = game.screen, game.screen.table._scene.tableau
    assert 1 not in tableau.open_seats
    game.push("keepsake:candle")
    game.key(pygame.K_h)
    assert set(tableau.hands[1]) == set(screen.session.game.hands[1])
    while not screen.view.bouts:
        game.until(lambda: screen.view.bouts or (screen.awaited and screen.table.suggested_move))
        if not screen.view.bouts:
            screen.make(screen.table.suggested_move)
    game.until_asked()
    assert 1 not in tableau.open_seats and not screen.table.deciding
    assert not set(tableau.hands[1]) & set(screen.session.game.hands[1])
    assert [use.keepsake for use in run_of(game).uses] == ["candle", "telephone"]


def test_a_code_waits_until_the_present_night_is_over(game):
    enter(game, run_at(1))
    game.app.push(routes.night_from_code(game.app, CODE))
    game.step()
    assert game.screen.control("confirm") is None
    game.push("back")
    game.push("give_up")
    game.push("confirm")
    assert (shown(game), run_of(game).given_up) == ("StoryScreen", True)


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("players", [3, 4, 5])
def test_the_keepsakes_lie_clear_of_nameplates_and_buttons(window, players, large_text):
    game = window(animation="none", large_text=large_text)
    carried = "mirror scales candle abacus"
    enter(
        game,
        run := seated(carried, lambda table: (table.rules.players, table.rules.cheating) == (players, players < 5)),
    )
    for size in ((960, 600), (1066, 600), (1400, 600), (960, 768)):
        game.resize(size)
        layout = game.screen.table.layout
        others = [area.plate for area in layout.seats.values()] + [each.rect for each in game.screen.table.widgets()]
        for thing in (on_table.tray(layout, run), on_table.mirrored_card(layout, game.screen._top_card)):
            assert thing.rect.inflate(-12, -12).collidelist(others) < 0 and game.app.canvas.rect.contains(thing.rect), (
                size
            )


def test_a_rule_that_is_off_is_not_explained_as_if_it_were_on():
    assert words.explain_first_rule(Rules(add_after_take=False, epaulettes=True)).endswith("as epaulettes.")
    assert words.explain_first_rule(Rules(add_after_take=False)) == ""
