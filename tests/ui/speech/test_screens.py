"""Menus and dialogs by ear, and the ways to switch speech on."""

import re
import subprocess
import sys
from pathlib import Path

from build_scripts.make_locale import source_messages
from durak.engine import Card, Game, Rules, deal
from durak.play.modes.counting.questions import Question as Asked
from durak.play.modes.counting.questions import Topic
from durak.play.puzzles.themes import Theme
from durak.storage.players import add_player
from durak.storage.profile import Profile
from durak.ui import routes
from durak.ui.screens.modes.counting.question import QuestionPage
from durak.ui.speech import _outputs
from durak.ui.toolkit.dialog import Question
from tests.ui.speech.ears import Ears


def tab_to(ears, words):
    return next(heard for _ in range(40) if (heard := ears.ask("tab", 0.1)).startswith(words))


def test_the_first_start_is_read_out_and_leads_to_a_game(listen):
    ears = listen(tutorial_offered=False)
    greeting, title, text, _more, focus = ears.listen(0.5)
    assert "F1" in greeting and title == "Welcome to Durak" and text.startswith("New to the game?")
    assert focus == "Start the tutorial, button"
    assert ears.ask("tab") == "I know the rules, button"
    new_game = ears.ask("enter")
    assert new_game.startswith("New game | Opponent: Vera | Classic") and new_game.endswith("Deal the cards, button")
    assert "Your hand: 6 cards" in ears.ask("enter")


def test_a_control_tells_its_name_kind_and_value_and_then_only_what_changes(ears):
    ears.game.app.push(routes.settings(ears.game.app))
    assert ears.listen(0.3) == ["Settings", "Section, choice, Game, 1 of 4"]  # no heading without its controls
    assert tab_to(ears, "Your hand") == "Your hand. Sort the hand, choice, By suit, 1 of 2"
    assert ears.ask("right") == "By rank, 2 of 2"
    assert ears.ask("right") == "Sort the hand, choice, By rank, 2 of 2"  # nothing has changed
    assert ears.ask("tab").startswith("Trumps apart, switch, on. When off")
    assert ears.ask("space") == "off" == ears.ask("f9")
    assert ears.ask("esc").startswith("Durak | ")


def test_typing_a_complaint_and_a_notice_are_spoken(ears):
    app = ears.game.app
    app.push(Question(app, "Name it", "Any name.", "Save", print, limit=9, validate=lambda text: "That is taken."))
    assert ears.listen(0.3) == ["Name it", "Any name, text field, empty"]
    ears.game.type("Z")
    assert ears.take() == ["Z"]
    assert ears.ask("enter") == "That is taken."
    assert ears.ask("backspace") == "empty"
    assert ears.ask("f5") == "Everything is saved."


def test_the_editor_says_where_each_card_goes_once(ears):
    ears.game.app.push(routes.editor(ears.game.app))
    ears.listen(0.3)
    ears.game.type("7h")
    assert ears.listen(0.3)[0] == "seven of hearts: Trump."
    assert ears.ask("enter") == "six of clubs: You, button | You, 1 card"
    assert "six of clubs: taken off." in ears.ask("backspace")
    assert "The previous or the next place" in ears.ask("f1")


def test_a_counting_question_tells_each_mark_and_then_the_verdict_first(ears):
    cards, view = (Card.parse("7S"), Card.parse("8S")), Game(Rules(), deal(Rules(), 1)).view(0)
    ears.game.app.push(QuestionPage(ears.game.app, Asked(Topic.TRUMPS_LEFT, cards, frozenset(cards)), view, "AB"))
    assert ears.listen(0.3)[-1] == "seven of spades, button"
    assert [ears.ask("space"), ears.ask("space")] == ["ticked", "not ticked"]
    tab_to(ears, "Check")
    answer = ears.ask("enter")
    assert answer.startswith("Not quite | The answer: ") and answer.endswith("Back to the game, button")


def test_no_sentence_sends_a_listener_to_the_mouse():
    """The tips of these files go by the device in use, and speech has other words for the one sentence."""
    by_device = ("table/controls/status.py", "tutorial/lesson.py", "widgets/field.py")
    pointing = {
        message.id[:25]
        for message in source_messages()
        if re.search(r"\b(click|drag|tap)\b", str(message.id), re.IGNORECASE)
        and not all(file.endswith(by_device) for file, _line in message.locations)
    }
    assert pointing == {"Pick your cards from the "}


def test_the_puzzles_tell_what_is_solved_and_their_stars(ears):
    app = ears.game.app
    app.push(routes.puzzles(app))
    ears.listen(0.3)
    assert re.search(r"Take, or defend\?, button\. Solved: 0 of \d+\. Stars: 0 ", ears.ask("f7"))
    app.push(routes.chapter(app, next(iter(Theme))))
    ears.listen(0.3)
    assert "button, Stars: 0 of 3" in ears.ask("f7")


def test_a_long_page_is_read_in_part_and_then_line_by_line(ears):
    ears.game.app.push(routes.how_to_play(ears.game.app))
    heard = ears.listen(0.3)
    whole = ears.ask("f7").split(" | ")
    following = whole[whole.index(heard[-3]) + 1]
    assert heard[-2] == "Ctrl plus Down arrow reads on" and ears.ask("ctrl+down") == following
    assert ears.ask("ctrl+up") == heard[-3]
    assert "Say it again: F9" in ears.ask("f1")


def test_the_key_switches_speech_off_and_the_choice_is_kept(ears):
    assert ears.game.app.settings.speech is True
    assert ears.ask("f8") == "Speech is off." and ears.ask("tab") == ""
    assert ears.game.app.settings.speech is False and not ears.game.app.listener.present


def test_speech_follows_to_another_player_unless_they_have_switched_it_off(ears):
    app = ears.game.app
    for choice, flag, speaks in ((None, False, True), (False, True, True), (False, False, False)):
        profile = Profile(app.profile.database, add_player(app.profile.database))
        profile.settings.set(speech=choice, language="en", window=(960, 600))
        app.speech._insisting = flag
        app.switch_to(profile, None)
        ears.game.step()
        assert app.listener.present is speaks


def test_a_running_screen_reader_switches_speech_on_unless_the_player_has_chosen(window, monkeypatch):
    monkeypatch.setattr(_outputs, "screen_reader_is_running", lambda: True)
    monkeypatch.setattr("threading.Thread.start", lambda thread: thread.run())
    game = window()
    Ears(game, monkeypatch.setattr)
    for choice, speaks in ((False, False), (None, True)):
        game.app.profile.settings.set(speech=choice)
        game.app.speech.look_for_screen_reader()
        game.step()
        assert game.app.listener.present is speaks


def test_without_a_voice_the_game_says_why_and_waits_for_nobody(ears, capsys):
    ears.failure = _outputs.NO_DISPATCHER
    ears.game.wait(0.3)
    assert ears.game.app.display.toast.text == _outputs.NO_DISPATCHER == capsys.readouterr().err.strip()
    assert not ears.game.app.listener.present


def test_the_flag_is_read_and_nothing_of_speech_is_loaded_without_it():
    script = """
import sys
from durak import cli
import durak.ui.loop
flags = [cli._parse(words.split()).speech for words in ("--speech", "play --speech", "--speech play", "play")]
print(flags, [name for name in sys.modules if name.startswith(("prism", "durak.ui.speech."))])"""
    ran = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3], capture_output=True, text=True)
    assert ran.stdout.splitlines()[-1] == "[True, True, True, False] []", ran.stderr


def test_a_voice_that_ended_the_program_is_off_at_the_next_start_and_can_be_tried_again(window, monkeypatch):
    game = window(animation="none", speech_starting=True)
    ears = Ears(game, monkeypatch.setattr)
    game.app.profile.settings.set(speech=True)
    ears.listen(0.3)
    assert not (game.app.settings.speech or ears.heard)
    ears.press("f8")
    assert ears.heard and game.app.settings.speech_starting
    ears.listen(60)
    assert game.app.settings.speech and not game.app.settings.speech_starting


def test_quitting_during_the_first_words_is_no_crash(listen):
    app = listen().game.app
    assert app.settings.speech_starting
    app.speech.close()
    assert app.settings.speech and not app.settings.speech_starting
