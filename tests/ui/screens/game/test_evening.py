"""Rising epaulettes and the payout by place, on the result and at the next table."""

from durak.storage.settings import GameSetup
from durak.ui.screens.game.game import GameScreen
from durak.ui.toolkit.widgets import Label
from tests.ui.driver import record


def words(game):
    return " ".join(widget.text for widget in game.screen.widgets if isinstance(widget, Label))


def ranks(game):
    return [(plate.worn_rank, plate.next_rank) for plate in game.screen.table.config.nameplates]


def give(game, card, ranks):
    game.open(record([card, "KC QC"], extras={"faces": ["vera"]}, ranks=ranks))
    game.click(game.at(card))
    game.until_result()


def test_the_rank_given_is_told_and_worn_in_the_next_game(game):
    give(game, "8H", [6, 8])
    assert "Epaulettes: 8♥! Next in line are nines." in words(game)
    assert game.screen.title() == "You win! Vera gets epaulettes"
    assert ranks(game) == [(None, None), (8, None)]
    game.push("again")
    assert ranks(game) == [(None, 6), (8, 9)]


def test_aces_end_the_evening_on_the_table_and_a_new_one_follows(game):
    give(game, "AH", [9, 14])
    told = [text for text, *_style in game.screen.shown_finale.paragraphs]
    assert told == ["Durak of the evening: Vera", "Winner of the evening: You"]
    assert "Aces" in game.screen.shown_finale.title and "Aces" not in words(game)
    assert game.widget("again").text == "A new evening"
    game.push("again")
    assert isinstance(game.screen, GameScreen) and ranks(game) == [(None, 6)] * 2


def test_pointing_at_a_seat_explains_its_tag(game):
    game.open(record(["8H 9H", "KC QC"], ranks=[6, 8]))
    game.hover(game.screen.table.layout.seats[1].plate.center)
    assert game.screen.table.status.tip.startswith("Epaulettes for this seat: eights")


def test_the_shares_by_place_are_spelt_out(game):
    game.open(record(["8H", "KC QC", ""], "", ["0 attack 8H"], payout="by_place"))
    game.until_result()
    assert "share of the pot: 200 + 100, less the stake of 100 each." in words(game)


def test_an_opened_record_is_followed_at_its_own_table_and_is_not_said_to_have_had_hints(game):
    give(game, "8H", [6, 8])
    assert "The deal was known" in words(game) and "hints" not in words(game)
    game.push("again")
    session = game.screen.session
    assert session.rules.rising_epaulettes and not session.details.assists
    assert game.app.settings.setup == GameSetup()


def test_a_table_that_was_set_up_during_an_opened_record_is_dealt_after_it(game):
    game.open(record(["8H", "KC QC"], ranks=[6, 8]))
    game.app.set(setup=GameSetup(rules={"jokers": True}))
    game.click(game.at("8H"))
    game.until_result()
    game.push("again")
    assert game.screen.session.rules.to_dict() == {"jokers": True}
