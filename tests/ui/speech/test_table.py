"""A game by ear: what is told, what can be asked, and that the game waits for its listener."""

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
