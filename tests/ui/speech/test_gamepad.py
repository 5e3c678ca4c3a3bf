"""Speech's questions on a gamepad. They borrow the right stick and the Menu button while speech is on."""

import pytest

from durak.text.spoken.words import in_words
from durak.ui.input import BUTTONS, Brand, Command, button_name, has_key, in_use
from durak.ui.speech._keys import questions
from tests.ui.driver import PAD_AXES, PAD_BUTTONS, record


def ask(ears, button):
    ears.take()
    ears.game.pad(button)
    return " | ".join(ears.listen(0.5))


def test_the_right_stick_asks_about_the_game_at_a_table_and_reads_any_other_screen(ears):
    ears.game.open(record(["9H 7S KD", "8H QC"], "AD 9S"))
    ears.listen(3)
    for button, key in (("RS↑", "f2"), ("RS↓", "f3"), ("RS←", "f4"), ("RS→", "f6")):
        assert ears.ask(key) == ask(ears, button) == ask(ears, "Menu") != ""
    assert ask(ears, "B").startswith("Pause")
    assert ask(ears, "RS←").startswith(f"Pause | {ask(ears, 'RS↓')} | ")
    keys = ask(ears, "RS→")
    assert "Read the next line: Right stick down" in keys and "Say my hand: Right stick up" in keys
    ears.ask("f8")
    ears.game.pad("Menu")
    assert len(ears.game.app.screens) == 2  # without speech it closes the pause again


def test_every_question_has_a_button_on_the_screens_that_it_is_for():
    def reachable(at_table):
        asking = questions(at_table=at_table)
        return {BUTTONS.question_for(BUTTONS.first_key(each), asking) for each in asking}

    about_the_game = {Command.SAY_HAND, Command.SAY_TABLE, Command.SAY_TRUMPS, Command.SAY_COUNTS}
    assert reachable(True) == {*about_the_game, Command.SAY_AGAIN}
    assert reachable(False) == set(BUTTONS.borrowing) - about_the_game


def test_a_button_that_the_player_has_given_away_is_not_borrowed():
    changed = BUTTONS.swapped(Command.TAKE, "RS←")
    assert changed.first_key(Command.MOVE_CARD_LEFT) == "X"
    assert changed.question_for("RS←", questions(at_table=True)) is None


@pytest.mark.parametrize("brand", Brand)
def test_every_button_has_a_name_that_a_voice_can_say(monkeypatch, brand):
    monkeypatch.setattr(in_use, "brand", brand)
    names = [in_words(button_name(button)) for button in (*PAD_BUTTONS, *filter(None, PAD_AXES))]
    assert all(name.replace(" ", "").isalnum() and name.isascii() and name != "times" for name in names), names


def test_a_borrowed_button_is_not_named_for_its_usual_command(ears):
    ears.game.open(record(["9H 7S KD", "8H QC"], "AD 9S", cheating=True))
    ears.listen(3)
    assert ask(ears, "RS↓") and not ears.game.screen.control("say:1")
    assert has_key(Command.CALL_CHEAT) and not has_key(Command.CHEAT) and not has_key(Command.TALK)
