"""Playing several cards at once, and throwing in ahead of one's turn."""

import pytest
from pygame import Vector2

from durak.engine import Refusal
from durak.text.refusals import REFUSALS
from tests.ui.driver import record

EIGHTS = ["8H 8D 8S KD AC", "6H 6D 7C 9C TC QD"]
FIVE_BEATEN = record(
    ["6H 6D 6C 9C 9S JH JD KD", "9H 9D TH JC AS QD KH AC QH"],
    "7C QS",
    [
        *("0 attack 6H 6D 6C", "1 beat 6H 9H", "1 beat 6D 9D", "1 beat 6C JC"),
        *("0 attack 9C", "1 beat 9C AC", "0 attack 9S", "1 beat 9S AS"),
    ],
)


def status(game):
    return game.screen.table.status


def queue(game):
    return list(map(str, game.screen.table._selection.queue))


def offers(game):
    return game.screen.table._scene.highlights.offers


def click_offer(game, card, index):
    """Moves there as a hand would, in small steps."""
    start = game.at(card)
    game.hover(start)
    above, end = Vector2(start.x, offers(game)[0].rect.centery), offers(game)[index].rect.center
    for step in range(21):
        game.hover(start.lerp(above, step / 10) if step <= 10 else above.lerp(end, step / 10 - 1))
    game.click(end)


def select(game, *cards):
    for card in cards:
        game.click(game.at(card), button=3)


@pytest.mark.parametrize("by", ["click", "drag"])
def test_the_third_eight_goes_with_the_two_selected(game, by):
    game.open(record(EIGHTS))
    select(game, "8H", "8D")
    game.click(game.at("8S")) if by == "click" else game.drag("8S", game.screen.table.layout.field.center)
    assert game.moves == ["0 attack 8D 8H 8S"]


def test_three_eights_that_do_not_fit_are_refused_whole(game):
    game.open(record([EIGHTS[0], "6H 6D"]))
    select(game, "8H", "8D")
    game.click(game.at("8S"))
    assert (game.moves, status(game).text) == ([], REFUSALS[Refusal.DEFENDER_SHORT])


def test_a_card_beats_alone_whatever_is_selected(game):
    game.open(record(EIGHTS, "", ["1 attack 6H"], 1))
    select(game, "8D")
    game.click(game.at("8H"))
    assert game.moves[1:] == ["0 beat 6H 8H"]


@pytest.mark.parametrize(("index", "move"), [(0, "0 attack 8D 8H"), (1, "0 attack 8D 8H 8S")])
def test_the_left_button_alone_leads_several(game, index, move):
    game.open(record(EIGHTS))
    click_offer(game, "8H", index)
    assert game.moves == [move]


def test_the_left_button_alone_transfers_a_pair(game):
    game.open(record([EIGHTS[0], "8C 6D 7C 9C"], "", ["1 attack 8C"], 1, transfer=True))
    click_offer(game, "8D", 0)
    assert game.moves[1:] == ["0 transfer 8D 8H"]


def test_a_card_with_an_offer_above_it_still_goes_alone_and_at_once(game):
    game.open(record(EIGHTS))
    game.hover(game.at("8H"))
    assert [offer.text for offer in offers(game)] == ["Lead 8♦ 8♥", "+ 8♠"]
    game.click(game.at("8H"))
    assert (game.moves, offers(game)) == (["0 attack 8H"], ())


@pytest.mark.parametrize(("card", "rules"), [("KD", {}), ("8H", {"multi_card": False})])
def test_nothing_is_offered_for_a_card_that_must_go_alone(game, card, rules):
    game.open(record(EIGHTS, **rules))
    game.hover(game.at(card))
    assert offers(game) == ()


@pytest.mark.parametrize("selected", [False, True])
def test_a_seventh_card_is_refused_with_the_limit(game, selected):
    game.open(FIVE_BEATEN)
    if selected:
        select(game, "JH")
    game.click(game.at("JD"))
    if not selected:
        game.click(game.at("JH"))
    assert (queue(game), status(game).text) == ([], "A round holds at most 6 attacking cards.")
    game.until(lambda: len(game.moves) == 10)
    assert game.moves[8].startswith("0 attack J")


def test_the_limit_of_the_first_round_is_named(game):
    hands, moves = ["9H 9D 9C 9S TC TD", "TH JD JC JS QD QC"], ["0 attack 9H 9D 9C 9S", "1 beat 9H TH"]
    talon = "JH QH KC KD KH AC AD AH TS QS KS AS"
    game.open(record(hands, talon, moves, deck=24, opening_five=True))
    game.click(game.at("TC"))
    game.click(game.at("TD"))
    assert (queue(game), "at most 5" in status(game).text) == (["TC"], True)


def test_the_queue_holds_no_more_than_the_defender_does(game):
    game.open(record(["7H 7D 7C KD", "8H 8D"]))
    for card in ("7H", "7D", "7C"):
        game.click(game.at(card))
    assert (queue(game), status(game).text) == (["7D"], REFUSALS[Refusal.DEFENDER_SHORT])


def test_a_card_that_was_declined_can_still_be_queued(game):
    moves = ["0 attack 7H", "1 beat 7H 9H", "0 done", "2 attack 7C"]
    game.open(record(["7H 7D KD", "9H 8C 8D TD AS", "7C KC AC"], "", moves))
    game.click(game.at("7D"))
    assert queue(game) == ["7D"]
    game.until(lambda: len(game.moves) > 5)
    assert game.moves[5] == "0 attack 7D"
