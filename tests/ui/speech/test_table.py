"""A game by ear: what is told, what can be asked, and that the game waits for its listener."""

from durak.engine import Move
from durak.play.progress.achievements import ACHIEVEMENTS
from durak.ui.screens.game.medals import Medals
from durak.ui.screens.game.result import ResultScreen
from tests.ui.driver import record


def sit(ears, *arguments, **named):
    ears.game.open(record(*arguments, **named))
    return ears.listen(3)


def test_the_keys_that_ask_about_the_game(ears):
    heard = sit(ears, ["9H 7S KD", "8H QC", "6C 6D"], "AD 9S", ["2 attack 6C"], attacker=2)
    assert heard[-1].startswith("Beat or take. Playable: seven of spades.") and heard[-1].endswith("Take: T.")
    assert ears.ask("f2") == "Your hand: 3 cards. king of diamonds and nine of hearts. Your trumps: seven of spades"
    assert ears.ask("f3").startswith("Not beaten: six of clubs. You are to defend. Beat or take. Playable: seven of sp")
    assert ears.ask("f4") == "Trumps: spades. Face up under the deck: nine of spades. In the deck: 2 cards"
    counts = ears.ask("f6")
    assert counts.startswith("You: 3 cards, Defending. ") and ": 2 cards" in counts and ": 1 card, Attacking" in counts
    assert ears.ask("f9") == counts
    assert "Take: T" in ears.ask("f1")


def test_the_focus_begins_on_the_first_card_that_is_named_and_a_transfer_is_told_apart(ears):
    heard = sit(ears, ["9H 7S KD 6H KC", "8H QC 9C", "6C 6D"], "AD 9S", ["2 attack 6C"], attacker=2, transfer=True)
    assert "Playable: king of clubs, six of hearts and seven of spades. For a transfer: six of hearts." in heard[-2]
    assert heard[-1] == "Focus: king of clubs, 2 of 5"
    assert ears.ask("right") == "six of hearts, can transfer, 3 of 5"


def test_the_focus_does_not_stay_among_the_trumps_after_one_is_played(ears):
    sit(ears, ["9H KD 7S 8S", "6C QD QH"], "", ["1 attack 6C"], attacker=1)
    assert ears.ask("enter", 4).endswith("Focus: king of diamonds, 1 of 3")


def test_a_long_list_of_playable_cards_is_counted_until_it_is_asked_for(ears):
    heard = " ".join(sit(ears, ["7C 8C 9C TC JC QC KC 6H", "6C 6D"], "", ["1 attack 6C"], attacker=1))
    assert "Playable: 7 cards." in heard and "queen of clubs and king of clubs. | Take: T" in ears.ask("f3")


def test_a_tip_is_said_once_and_the_key_of_a_move_until_it_has_been_used(ears):
    heard = [" ".join(sit(ears, ["9H KH", "6C 7D 8C TD JC"], "", ["1 attack 6C"], attacker=1))]
    heard += [ears.ask("t", 4) for _ in range(2)]
    assert ["Take: T" in text for text in heard] == [True, True, False]
    assert sum(text.count("choose a card") for text in heard) == 1


def test_the_face_up_card_and_the_last_round_are_told(ears):
    sit(ears, ["9H KH", "6C 7D"], "AD 9S", ["1 attack 6C"], attacker=1)
    heard = ears.ask("t", 4)
    assert "draws nine of spades. The deck is empty" in heard and "draws ace" not in heard
    assert ears.ask("v") == "Last round: you took. Not beaten: six of clubs." == ears.ask("v")
    moves = ears.ask("l")
    assert moves.startswith("Moves so far | Round 2 | ") and "six of clubs" not in moves
    assert ears.ask("ctrl+up").endswith("draws 2 cards (nine of spades)")
    ears.ask("esc")
    assert ears.ask("u").startswith("Earlier in the game. ")


def test_a_hint_is_said_again_and_tells_all_that_enter_would_play(ears):
    sit(ears, ["9H 9D KC", "6C 7D 8C"])
    ears.game.screen.table.give_hint(Move.parse("0 attack 9H 9D"))
    ears.listen(0.3)
    assert ears.ask("left") == "nine of hearts, together with nine of diamonds, 3 of 3"
    ears.game.screen.table.give_hint(None)
    *thinking, hint, focus = ears.ask("h", 3).split(" | ")
    assert thinking in ([], ["Thinking about a hint…"]) and hint.startswith("Attack with") and focus.startswith("Focus")
    assert ears.ask("h") == hint


def test_the_card_counter_is_read_when_it_is_called_up_and_not_after_each_move(listen):
    ears = listen(counter=True)
    sit(ears, ["9H KH", "6C 7D"], "AD 9S", ["1 attack 6C"], attacker=1)
    assert ears.ask("c").startswith("Card counter. Not seen yet: ")
    assert "Card counter." not in ears.ask("t", 4) and "Card counter. " in ears.ask("f7")


def test_a_move_that_is_shown_ahead_of_the_view_has_left_the_hand(ears):
    sit(ears, ["9H KH", "6C 7D"])
    table = ears.game.screen.table
    table.jump(table.view, then=Move.parse("0 attack 9H"))
    assert ears.listen(0.3)[0] == "You lead nine of hearts"
    assert ears.ask("f2") == "Your hand: 1 card. king of hearts" and "You lead nine of hearts" in ears.ask("f3")


def test_a_refusal_is_spoken_each_time_and_the_request_is_not_repeated_after_it(ears):
    sit(ears, ["9H 7S", "8H QC"])
    assert ears.ask("d", 6) == "It is your lead: play a card." == ears.ask("d", 6)


def test_a_game_is_played_to_its_result_and_no_move_comes_while_a_text_is_spoken(ears):
    game = ears.game
    sit(ears, ["AS", "8H QC 9D"], "", attacker=1)
    session, hushes = game.screen.session, ears.hushes
    ears.press("enter")
    while not isinstance(game.screen, ResultScreen):
        speaking, moves = ears.until > game.app.clock + 0.1, len(session.moves)
        game.step(0.1)
        assert not (speaking and len(session.moves) > moves)
    game.screen.medals = Medals(game.app, [medal.id for medal in ACHIEVEMENTS[:2]])
    heard = " | ".join(ears.listen(5))
    assert all(medal.title in heard and medal.text in heard for medal in ACHIEVEMENTS[:2])
    assert "with ace of spades" in heard and "You win!" in heard and "Left with: " in heard
    assert "Play again, button" in heard and ears.hushes == hushes + 1


def test_an_early_throw_in_waits_for_the_listener(ears):
    hands = ["7H KD", "7C QC", "8C 9C TC JC"]
    heard = sit(ears, hands, "", ["1 attack 7C"], 1, early_throw_in=True, transfer=True)
    assert any(
        text.startswith("Throw in now, or wait. Playable: seven of hearts") and "Wait: K" in text for text in heard
    )
    ears.game.wait(20)
    assert ears.game.moves == ["1 attack 7C"]
    ears.ask("k", 3)
    assert ears.game.moves[1].startswith("2 beat 7C")


def test_the_table_is_not_cleared_until_the_listener_has_had_their_chance_to_call_cheat(ears):
    moves = ["1 attack 7C", "0 beat 7C 9C", "1 attack 9D", "0 beat 9D TD"]
    hands = ["9C TD 6H", "7C 9D KH"]
    sit(ears, hands, "", moves[:3], 1, cheating=True)
    ears.game.screen.make(ears.game.screen.view.legal_moves[0])
    ears.listen(3)
    ears.game.wait(20)
    assert ears.game.screen.view.table and "Last chance to call cheat." in ears.ask("f3")
    assert ears.ask("r").endswith("Focus: nine of diamonds, " + ears.game.screen.table.config.nameplates[1].name)
    ears.ask("esc")
    ears.ask("k", 3)
    assert ears.game.screen.view.bouts == 1


def test_the_curtain_silences_the_hand_and_says_how_it_is_lifted(ears):
    sit(ears, ["9H 7S", "8H QC"], extras={"people": ["Anna", "Ivan"]})
    assert ears.ask("enter") == "Show my cards: M" and ears.ask("f2") == "The cards are hidden"
    assert "seven of spades" in ears.ask("m")
    ears.press("enter")
    heard = " | ".join((*ears.listen(2), ears.ask("f9"), ears.ask("f7")))
    assert "Anna leads nine of hearts" in heard and "Ivan is to defend" in heard and "seven of spades" not in heard
