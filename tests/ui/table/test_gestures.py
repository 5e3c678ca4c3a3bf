import pygame
import pytest

from durak.engine import Action, Card, Move, Refusal
from durak.ui.screens.game.pause import Pause
from durak.ui.screens.game.result import ResultScreen
from tests.ui.driver import record

TALON = "6C 7C AS"
LEAD = record(["7H 7D 9C KD", "8H 8D TC QD AD"], TALON)
DEFENCE = record(["8S 8D 9H 6H KC", "8H 7D TC QD"], TALON, ["1 attack 8H"], 1, transfer=True)


def line(game):
    return game.screen.table.status.text


def target(game, card):
    return game.screen.table.layout.spots[Card.parse(card)][:2]


def field(game):
    return game.screen.table.layout.field.move(-40, 0).midright


def slot(game):
    return game.screen.table.layout.slots[Action.TRANSFER][:2]


def at_home(game, card):
    game.hover((5, 300))
    game.wait(1)
    board, card = game.screen.table._scene, Card.parse(card)
    return board.sprites.by_piece[card].spot == board.layout.spots[card]


def test_a_drag_leads_a_card(game):
    game.open(LEAD)
    game.drag("9C", field(game))
    assert game.moves == ["0 attack 9C"]


def test_a_dragged_card_is_under_the_pointer_in_the_same_frame(game):
    game.open(LEAD)
    game.pick_up("9C", (300, 200))
    assert game.screen.table._scene.sprites.by_piece[Card.parse("9C")].spot[:2] == pytest.approx((300, 200), abs=0.01)


def test_a_card_dropped_back_on_the_hand_is_not_played(game):
    game.open(LEAD)
    game.drag("9C", (200, 530))
    assert game.moves == []
    assert at_home(game, "9C")


def test_a_bad_drop_flies_back_with_its_reason(game):
    game.open(DEFENCE)
    game.drag("6H", target(game, "8H"))
    assert line(game) == Refusal.TOO_LOW.value
    assert at_home(game, "6H")
    assert len(game.moves) == 1


def test_legal_targets_are_lit_during_a_drag(game):
    game.open(DEFENCE)
    game.pick_up("8S", (100, 300))
    assert sorted(map(str, game.screen.table._scene.highlights.targets)) == ["0 beat 8H 8S", "0 transfer 8S"]


@pytest.mark.parametrize(("card", "move"), [("9H", "0 beat 8H 9H"), ("8D", "0 transfer 8D")])
def test_a_click_plays_a_card_that_has_one_way(game, card, move):
    game.open(DEFENCE)
    game.click(game.at(card))
    assert game.moves[1:] == [move]


@pytest.mark.parametrize("gesture", ["click", "drop on the felt"])
@pytest.mark.parametrize("transfer", [False, True])
def test_a_trump_that_may_beat_or_transfer_is_never_guessed(game, gesture, transfer):
    game.open(DEFENCE)
    if gesture == "click":
        game.click(game.at("8S"))
    else:
        game.drag("8S", field(game))
    assert game.moves[1:] == []
    game.click(slot(game) if transfer else target(game, "8H"))
    assert game.moves[1:] == ["0 transfer 8S" if transfer else "0 beat 8H 8S"]


def test_a_drop_mostly_on_the_attack_card_does_not_transfer(game):
    game.open(DEFENCE)
    game.drag("8D", pygame.Vector2(target(game, "8H")).lerp(slot(game), 0.45))
    assert game.moves[1:] == []
    assert line(game) == Refusal.WRONG_SUIT.value


def test_the_transfer_slot_takes_several_cards(game):
    game.open(DEFENCE)
    game.click(game.at("8S"), button=3)
    game.click(game.at("8D"), button=3)
    game.drag("8D", slot(game))
    assert game.moves[1:] == ["0 transfer 8D 8S"]


def test_shift_click_selects(game):
    game.open(LEAD)
    game.post(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT)
    game.click(game.at("7H"))
    game.click(game.at("7D"))
    game.post(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0)
    game.click(game.at("7H"))
    assert game.moves == ["0 attack 7D 7H"]


def test_selected_throw_ins_go_in_one_by_one_while_they_are_legal(game):
    game.open(record(["7H 7D 7C KD AC", "6H 6D 6C 8C 9C"], "", ["0 attack 7H", "1 take"]))
    for card in ("7D", "KD", "7C"):
        game.click(game.at(card), button=3)
    game.click(game.at("7D"))
    assert game.moves[2:] == ["0 attack 7D"]
    game.until_asked()
    game.until_asked()
    assert game.moves[2:] == ["0 attack 7D", "0 attack 7C", "0 done"]


@pytest.mark.parametrize("animation", ["none", "normal"])
@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_a_burst_of_clicks_makes_one_move(window, animation, by):
    game = window(animation=animation)
    game.open(record(["7H 7D 7C 7S", "6H 6D 6C 8C 9C"], "", ["0 attack 7H", "1 take"]))
    point = game.at("7D") + pygame.Vector2(50, 30)
    for _ in range(8):
        game.click(point) if by == "mouse" else game.key(pygame.K_RETURN)
        game.wait(0.1)
    assert len(game.moves) == 3


def test_the_keyboard_selects_plays_and_takes_back(game):
    game.open(LEAD)
    hand = list(map(str, game.screen.table.layout.hand))
    for card in hand:
        if card.startswith("7"):
            game.key(pygame.K_SPACE)
        game.key(pygame.K_RIGHT)
    game.key(pygame.K_RETURN)
    assert game.moves == ["0 attack 7D 7H"]
    game.key(pygame.K_u)
    assert game.moves == []
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.screen, Pause)


def test_the_keyboard_chooses_between_beat_and_transfer(game):
    game.open(DEFENCE)
    for key in (pygame.K_LEFT, pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN):
        game.key(key)
    assert game.moves[1:] == ["0 transfer 8S"]


@pytest.mark.parametrize("key", [pygame.K_t, ord("е")])
def test_shortcuts_work_under_a_cyrillic_layout_too(game, key):
    game.open(DEFENCE)
    game.key(key, scancode=pygame.KSCAN_T)
    assert game.moves[1:] == ["0 take"]


def test_undo_while_a_bot_thinks_drops_its_thought(game):
    game.open(LEAD)
    game.click(game.at("9C"))
    game.wait(0.4)
    game.key(pygame.K_u)
    game.wait(3)
    assert game.moves == []
    assert at_home(game, "9C")
    assert "undo" in game.screen.session.details.assists


@pytest.mark.parametrize("upset", ["resize", "lost focus", "escape", "another screen"])
def test_an_interrupted_drag_plays_nothing(game, upset):
    game.open(LEAD)
    pointer = game.pick_up("9C", field(game))
    if upset == "resize":
        game.resize((1200, 700))
    elif upset == "lost focus":
        game.post(pygame.WINDOWFOCUSLOST)
    elif upset == "escape":
        game.key(pygame.K_ESCAPE)
    else:
        game.key(pygame.K_l)
        game.key(pygame.K_ESCAPE)
    game.release(pointer)
    assert at_home(game, "9C")
    assert game.moves == []


def test_a_card_dropped_on_the_talon_is_not_played(game):
    game.open(DEFENCE)
    game.drag("9H", game.screen.table.layout.talon)
    assert game.moves[1:] == []


def test_a_fitting_card_clicked_early_waits_for_its_turn(game):
    game.open(LEAD)
    game.click(game.at("7H"))
    game.wait(0.5)
    game.click(game.at("7D"))
    game.until(lambda: len(game.moves) > 2)
    assert game.moves[2] == "0 attack 7D"


def test_a_second_beat_need_not_wait_for_the_first_to_land(game):
    game.open(record(["9H 9D KC", "8H 8D TC"], TALON, ["1 attack 8H 8D"], 1))
    game.click(game.at("9D"))
    game.click(game.at("9H"))
    assert game.moves[1:] == ["0 beat 8D 9D", "0 beat 8H 9H"]


def test_enter_plays_no_card_that_is_not_pointed_at(game):
    game.open(LEAD)
    game.hover((300, 250))
    game.key(pygame.K_RETURN)
    assert game.moves == []
    game.hover(game.at("9C"))
    game.key(pygame.K_RETURN)
    assert game.moves == ["0 attack 9C"]


def test_escape_gives_up_a_selection_before_it_opens_the_menu(game):
    game.open(LEAD)
    game.click(game.at("9C"), button=3)
    game.key(pygame.K_ESCAPE)
    assert game.screen.table._selection.selected == []


def test_a_new_gesture_clears_the_last_refusal(game):
    game.open(DEFENCE)
    game.click(game.at("6H"))
    game.click(game.at("8S"))
    assert line(game) == "Beat with 8♠, or transfer?"


def test_a_player_who_is_out_can_skip_to_the_result(game):
    game.open(record(["", "7H 8H 9D", "6D 9C TC"], "", attacker=1))
    game.push("skip")
    game.until(lambda: isinstance(game.screen, ResultScreen), seconds=10)
    assert game.screen.title().startswith(("You win", "A draw"))


class TestCheatersTable:
    DEFENCE = record(["6H KC", "8H 7D TC"], TALON, ["1 attack 8H"], 1, cheating=True)
    FALSE_BEAT = record(["9H KD", "7H QC 8C"], TALON, ["0 attack 9H", "1 beat 9H 7H"], cheating=True)

    def test_a_plain_click_or_drop_never_cheats(self, game):
        game.open(self.DEFENCE)
        game.click(game.at("6H"))
        game.drag("6H", target(game, "8H"))
        assert game.moves[1:] == []

    def test_one_click_on_a_card_reports_nothing_and_holds_nothing_for_long(self, game):
        game.open(self.FALSE_BEAT)
        game.click(game.at("7H"))
        assert game.screen.table.reporting
        game.hover((200, 150))
        assert (game.moves[2:], game.screen.table.reporting) == ([], False)

    def test_a_selected_card_beats_the_card_that_is_clicked(self, game):
        game.open(record(["9H KC", "8H 7D TC"], TALON, ["1 attack 8H"], 1, cheating=True))
        game.click(game.at("9H"), button=3)
        game.click(game.at("8H"))
        assert game.moves[1:] == ["0 beat 8H 9H"]

    def test_the_cheat_button_lets_one_false_card_through_unmarked(self, game):
        game.open(self.DEFENCE)
        game.push("cheat")
        game.drag("6H", target(game, "8H"))
        assert game.moves[1:] == ["0 beat 8H 6H"]
        marks = game.screen.table._scene.highlights
        assert not (game.screen.table._selection.cheating or marks.tags or marks.glowing)

    @pytest.mark.parametrize("by", ["mouse", "keyboard"])
    def test_a_card_can_be_reported_while_a_bot_thinks(self, game, by):
        game.open(self.FALSE_BEAT)
        game.push("done")
        game.wait(0.4)
        if by == "mouse":
            game.make(Move.parse("0 report 7H"))
        else:
            game.key(pygame.K_r)
            game.key(pygame.K_RETURN)
        assert game.moves[2:] == ["0 done", "0 report 7H"]
        game.until(lambda: "was false" in line(game), seconds=3)
        game.until(lambda: not game.screen.table.animating)
        assert game.screen.table._scene.tableau.fines == (0, 15)
