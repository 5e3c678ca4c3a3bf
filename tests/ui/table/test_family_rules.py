"""Jokers, the hidden trump, no trumps and Simple Durak at the table."""

from dataclasses import replace

import pygame
import pytest

from durak.engine import PRESETS, Card, Game, Move, Refusal, Rules, View, deal
from durak.storage.records import Record
from durak.text.refusals import REFUSALS
from durak.ui.table.tableau import FaceDown
from tests.sample_games import cards
from tests.ui.driver import record
from tests.ui.monkey import check_cards_shown
from tests.ui.samples import all_advice

SIMPLE = PRESETS["prostoy"].to_dict()
PAIRS = ["7H 7D 9C 9S KD AC", "6H 6D 8C TC QD JD"]


def hand(game):
    return " ".join(map(str, game.screen.table.layout.hand))


def click(game, names):
    for card in names.split():
        game.click(game.at(card))


def shaded(game):
    return set(game.screen.table._scene.highlights.dimmed)


def stages(game, look):
    """What `look` finds while the table plays its events out, without repeats."""
    seen = [look()]
    game.until(lambda: game.screen.table.animating)
    while game.screen.table.animating:
        check_cards_shown(game.screen)
        game.step()
        if look() != seen[-1]:
            seen.append(look())
    return seen


@pytest.mark.parametrize(
    ("trump", "sort", "order"),
    [
        ("S", "suit", "KD 6C 7H XR 8S XB"),
        ("H", "suit", "6C KD 8S XB 7H XR"),
        ("H", "rank", "6C 8S KD XB 7H XR"),
        (None, "suit", "6C KD 8S 7H XB XR"),
    ],
)
def test_jokers_are_sorted_with_the_trumps_or_after_the_plain_cards(window, trump, sort, order):
    game = window(sort=sort)
    game.open(record(["XB XR 6C 7H 8S KD", "9C"], trump=trump, trumps="any" if trump else "none", jokers=True))
    assert hand(game) == order


@pytest.mark.parametrize("rules", [Rules(hidden_trump=True, jokers=True, hand_size=8), Rules(trumps="none")])
def test_the_deal_turns_up_the_face_up_card_alone(game, rules):
    dealt = Game(rules, deal(rules, 1))
    game.open(Record.of(dealt, {}).to_bytes())
    talon = game.screen.table._scene.tableau.talon
    faces = [(index, piece) for index, piece in enumerate(talon) if isinstance(piece, Card)]
    assert (len(talon), faces) == (len(dealt.talon), [(1, dealt.talon[-2])] if rules.hidden_trump else [])


def test_the_hidden_trump_sticks_out_from_under_the_face_up_card(game):
    game.open(record(["7H", "8H"], "7C 8S 9H", hidden_trump=True))
    hidden, face_up, top = (game.screen.table.layout.spots[each] for each in game.screen.table._scene.tableau.talon)
    corner = hidden.point(0.14, 0.2)
    assert not (hidden.buried or face_up.contains(corner) or top.contains(corner))
    assert face_up.contains(pygame.Vector2(hidden[:2]))


@pytest.mark.parametrize(("hidden", "words"), [("9H", "New trumps!"), ("9S", "The trumps stay")])
def test_the_trumps_change_only_once_the_hidden_card_has_been_shown(game, hidden, words):
    game.open(record(["8H 7H 7S XR KD QD JD", "6H"], hidden, ["1 attack 6H"], 1, hidden_trump=True, jokers=True))
    scene = game.screen.table._scene
    click(game, "8H")

    def look():
        shown = scene.tableau.displayed and scene.tableau.displayed[1]
        shown = "back" if isinstance(shown, FaceDown) else str(shown)
        return shown, scene.tableau.trump.letter, scene.effects.proclamation, hand(game).split()[-1]

    new, last = hidden[1], "XR" if hidden == "9H" else "7S"
    assert stages(game, look) == [
        ("None", "S", "", "7S"),
        ("back", "S", "", "7S"),
        (hidden, "S", "", "7S"),
        (hidden, new, words, last),
        ("None", new, "", last),
    ]
    assert "draws the hidden" in game.screen.table.status.text


def test_a_swap_takes_the_face_up_card_and_leaves_the_hidden_one(game):
    game.open(record(["6S 7H", "8H"], "7C KS 9H", hidden_trump=True, trump_swap=True))
    game.push("swap")
    game.until_asked()
    check_cards_shown(game.screen)
    assert (game.screen.table._scene.tableau.talon[1], hand(game)) == (Card.parse("6S"), "7H KS")


def test_eight_attack_cards_keep_their_places(game):
    attacks, covers = cards("6H 6D 6C 7C 7S 8S 8C 9C"), cards("7H 7D TC JC TS JS QC KC")
    game.open(record([" ".join(map(str, covers)), " ".join(map(str, attacks))], "", ["1 attack 6H"], 1, hand_size=8))
    assert game.screen.table._scene.tableau.places == 8 == len(game.screen.table.layout.free_places) + 1


@pytest.mark.parametrize("lead", ["KD", "7D 7H KD", "7D 7H 9C 9S AC"])
@pytest.mark.parametrize("by", ["button", "felt", "drag"])
def test_a_lead_is_put_together_with_the_left_button(game, lead, by):
    game.open(record(PAIRS, **SIMPLE))
    click(game, lead)
    assert game.moves == []
    field = game.screen.table.layout.field.center
    {
        "button": lambda: game.push("lead"),
        "felt": lambda: game.click(field),
        "drag": lambda: game.drag(lead[:2], field),
    }[by]()
    assert game.moves == [f"0 attack {lead}"]


def test_or_by_keyboard(game):
    game.open(record(PAIRS, **SIMPLE))
    game.key(pygame.K_TAB), game.key(pygame.K_RIGHT)
    for card in cards("7H 7D AC"):
        game.screen.table._gestures.point_at([card])
        game.step()
        game.app.clock += 1
        game.key(pygame.K_SPACE)
    game.app.clock += 1
    game.key(pygame.K_RETURN)
    assert game.moves == ["0 attack 7D 7H AC"]


@pytest.mark.parametrize(
    ("chosen", "words", "barred", "whole"),
    [
        ("KD", "Lead K♦, or add two more cards", "AC", True),
        ("7H 7D", "7♦ 7♥: add any one card", "", False),
        ("7H KD", "7♥ K♦: add a card that makes a pair", "AC", False),
        ("7H 9C KD", "7♥ 9♣ K♦: pair up two of them", "AC", False),
        ("7H 7D 9C 9S KD", "Lead 7♦ 7♥ 9♣ 9♠ K♦", "AC", True),
    ],
)
def test_the_table_says_what_a_selection_lacks_and_shades_what_cannot_join(game, chosen, words, barred, whole):
    game.open(record(PAIRS, **SIMPLE))
    click(game, chosen)
    assert (game.screen.table.status.text, shaded(game)) == (words, set(cards(barred)))
    assert game.widget("lead").enabled == whole


@pytest.mark.parametrize(
    ("defender", "chosen", "reason"),
    [(PAIRS[1], "KD AC", Refusal.NOT_PAIRS_AND_ONE), ("6H 6D 8C", "7H 7D 9C 9S", Refusal.DEFENDER_SHORT)],
)
def test_a_card_that_cannot_join_is_refused_with_the_reason(game, defender, chosen, reason):
    game.open(record([PAIRS[0], defender], **SIMPLE))
    click(game, chosen)
    assert game.screen.table.status.text == REFUSALS[reason]
    assert game.screen.table._selection.selected == list(cards(chosen)[:-1])


def test_a_second_click_takes_a_card_back_and_half_a_lead_is_not_played(game):
    game.open(record(PAIRS, **SIMPLE))
    click(game, "7H KD 7D KD")
    game.click(game.screen.table.layout.field.center)
    assert (game.moves, game.screen.table._selection.selected) == ([], list(cards("7H 7D")))


def test_without_a_pair_a_click_leads_at_once(game):
    game.open(record(["7H 8D 9C", PAIRS[1]], **SIMPLE))
    click(game, "8D")
    assert game.moves == ["0 attack 8D"]


def test_the_thousands_of_leads_of_thirty_cards_are_never_listed(window, monkeypatch):
    listing = View.legal_moves.fget

    def few(view):
        assert view.table or view.to_act != view.seat, "all leads were listed"
        return listing(view)

    monkeypatch.setattr(View, "legal_moves", property(few))
    game, deck = window(auto_take=True), [str(card) for card in Rules().cards]
    game.open(record([" ".join(deck[:30]), " ".join(deck[30:])], **SIMPLE))
    game.make(Move.parse("0 attack 9C 9H QC QD KC"))
    game.key(pygame.K_u)
    game.make(Move.parse("0 attack 6C JD JS"))
    assert game.moves == ["0 attack 6C JD JS"]


def test_the_beaten_pairs_go_first_and_the_rest_lies_still_until_it_is_picked_up(window):
    game = window(auto_take=True)
    game.open(record(["8H 6C 9C", "7H 7D AS KC"], "", ["1 attack 7H 7D AS"], 1, **SIMPLE))
    game.wait(2)
    assert game.moves == ["1 attack 7D 7H AS"] and "only" not in game.screen.table.status.tip
    click(game, "8H")
    game.until(lambda: game.screen.table.status.text.endswith("You have to take the rest"))
    assert game.screen.table.status.tip == "Take picks up only 2 unbeaten cards"
    table, ace = game.screen.table, Card.parse("AS")
    tableau, place, discarded = table._scene.tableau, table.layout.spots[ace], len(table._scene.tableau.discard)

    def look():
        return table._animator.caption, len(tableau.discard) - discarded, table.layout.spots[ace] == place

    assert stages(game, look)[1:5] == [
        ("The beaten cards are discarded", 0, True),
        ("The beaten cards are discarded", 2, True),
        ("You pick up 2 cards", 2, True),
        ("You pick up 2 cards", 2, False),
    ]


def ask_for_a_hint(game, monkeypatch, move):
    advice = next(iter(all_advice()))

    def advise(view, hurry):
        yield
        return replace(advice, move=Move.parse(move))

    monkeypatch.setattr("durak.ui.table.parts.hint.advise", advise)
    monkeypatch.setattr("durak.ui.table.parts.hint.tell_advice", lambda advice: "The advice")
    game.key(pygame.K_h)
    game.until(lambda: game.screen.table.suggested_move)
    game.step()


def test_a_hint_replaces_the_selection_with_its_lead_and_comes_back_when_asked_again(game, monkeypatch):
    game.open(record(PAIRS, **SIMPLE))
    click(game, "KD")
    ask_for_a_hint(game, monkeypatch, "0 attack 7D 7H AC")
    table = game.screen.table
    assert (table.status.text, set(table._selection.selected)) == ("The advice", set(cards("7D 7H AC")))
    game.app.clock += 1
    click(game, "AC")
    assert table.status.text == "7♦ 7♥: add any one card"
    game.push("hint")
    assert table.status.text == "The advice"
    game.push("lead")
    assert game.moves == ["0 attack 7D 7H AC"]


def test_a_hint_to_beat_lights_its_own_target_alone(game, monkeypatch):
    game.open(record(["TD 6C 9C", "7D 9D 9H KC"], "", ["1 attack 7D 9D 9H"], 1, **SIMPLE))
    ask_for_a_hint(game, monkeypatch, "0 beat 9D TD")
    assert game.screen.table._scene.highlights.targets == (Move.parse("0 beat 9D TD"),)


def test_there_is_no_done_button_where_nobody_throws_in(game):
    game.open(record(PAIRS, **SIMPLE))
    game.make(Move.parse("0 attack KD"))
    assert "done" not in {widget.name for widget in game.screen.widgets}


def test_without_trumps_the_deck_lies_above_the_middle_of_its_label(game):
    game.open(record(["7H", "8H"], "9C TS", trump=None, trumps="none"))
    assert game.screen.table.layout.talon.x == game.screen.table.layout.below_talon.centerx
