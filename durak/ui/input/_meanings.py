"""What the key sheet says of each command, and on which screens the command works."""

from enum import Flag, auto
from typing import NamedTuple

from durak.text import N_
from durak.ui.input._actions import Command


class Where(Flag):
    """Kinds of screen. Commands that have none in common may share a key."""

    MENU = auto()
    ALONE = auto()  # a game against the computer
    FRIENDS = auto()
    PUZZLE = auto()
    REVIEW = auto()
    GAME = ALONE | FRIENDS
    TABLE = GAME | PUZZLE | REVIEW
    ANYWHERE = TABLE | MENU


class Meaning(NamedTuple):
    text: str
    where: Where


_WITH_HINTS = Where.GAME | Where.PUZZLE
_AT_THE_TABLE = {
    Command.LEFT: Meaning(N_("Left: the card or place before"), Where.ANYWHERE),
    Command.RIGHT: Meaning(N_("Right: the next card or place"), Where.ANYWHERE),
    Command.DOWN: Meaning(N_("Down: the next card, even a shaded one"), Where.ANYWHERE),
    Command.UP: Meaning(N_("Up: a card on the table"), Where.ANYWHERE),
    Command.CONFIRM: Meaning(N_("Play the card, or press the button"), Where.ANYWHERE),
    Command.SELECT: Meaning(N_("Select several cards"), Where.TABLE),
    Command.TAKE: Meaning(N_("Take: pick up the cards"), Where.TABLE),
    Command.DONE: Meaning(N_("Done: throw in no more"), Where.TABLE),
    Command.MOVE_CARD_LEFT: Meaning(N_("Move the card to the left"), Where.TABLE),
    Command.MOVE_CARD_RIGHT: Meaning(N_("Move the card to the right"), Where.TABLE),
    Command.NEXT_CONTROL: Meaning(N_("Go through the buttons"), Where.ANYWHERE),
    Command.PREVIOUS_CONTROL: Meaning(N_("Go through them backwards"), Where.ANYWHERE),
    Command.BACK: Meaning(N_("Cancel, or open the menu"), Where.ANYWHERE),
    Command.HINT: Meaning(N_("Hint"), _WITH_HINTS),
    Command.UNDO: Meaning(N_("Undo"), Where.ALONE),
    Command.REDO: Meaning(N_("Redo"), Where.ALONE),
    Command.SORT: Meaning(N_("Sort the hand the other way"), Where.GAME),
    Command.MOVE_LIST: Meaning(N_("Moves so far"), _WITH_HINTS),
    Command.LAST_BOUT: Meaning(N_("Last round"), Where.GAME),
    Command.CARD_COUNTER: Meaning(N_("Card counter"), Where.TABLE),
    Command.TALK: Meaning(N_("Say something"), Where.GAME),
    Command.SWAP: Meaning(N_("Swap the lowest trump"), _WITH_HINTS),
    Command.CHEAT: Meaning(N_("Cheat with the next card"), _WITH_HINTS),
    Command.CALL_CHEAT: Meaning(N_("Call cheat on a card"), _WITH_HINTS),
    Command.STOP_WAITING: Meaning(N_("Hurry the round, or skip to the result"), _WITH_HINTS),
    Command.OPEN_HANDS: Meaning(N_("Open hands"), Where.GAME),
    Command.SHOW_MY_CARDS: Meaning(N_("Behind the curtain: show my cards"), Where.FRIENDS),
}
_IN_A_PUZZLE = {
    Command.SOLUTION: Meaning(N_("Solution"), Where.PUZZLE),
    Command.TRY_AGAIN: Meaning(N_("Try again"), Where.PUZZLE),
    Command.NEXT_PUZZLE: Meaning(N_("Next puzzle"), Where.PUZZLE),
}
_IN_A_REVIEW = {
    Command.NEXT_MISTAKE: Meaning(N_("Next mistake"), Where.REVIEW),
    Command.BEST_LINE: Meaning(N_("Best line"), Where.REVIEW),
    Command.REFUTATION: Meaning(N_("Refutation"), Where.REVIEW),
    Command.BACK_TO_GAME: Meaning(N_("Back to the game"), Where.REVIEW),
    Command.NEXT_VARIATION: Meaning(N_("Next variation"), Where.REVIEW),
    Command.DELETE_VARIATION: Meaning(N_("Delete the variation"), Where.REVIEW),
    Command.ALL_MOVES: Meaning(N_("All moves"), Where.REVIEW),
    Command.ALL_HANDS: Meaning(N_("All hands"), Where.REVIEW),
    Command.TALON: Meaning(N_("The deck"), Where.REVIEW),
    Command.CHANGE_SEAT: Meaning(N_("Review another player's game"), Where.REVIEW),
    Command.EXPORT: Meaning(N_("Export"), Where.REVIEW),
}
_EVERYWHERE = {
    Command.PREVIOUS_SECTION: Meaning(N_("The previous section"), Where.MENU),
    Command.NEXT_SECTION: Meaning(N_("The next section"), Where.MENU),
    Command.PAGE_UP: Meaning(N_("A page or a round back"), Where.ANYWHERE),
    Command.PAGE_DOWN: Meaning(N_("A page or a round on"), Where.ANYWHERE),
    Command.FIRST: Meaning(N_("To the start"), Where.ANYWHERE),
    Command.LAST: Meaning(N_("To the end"), Where.ANYWHERE),
    Command.SAVE: Meaning(N_("Check that all is saved"), Where.ANYWHERE),
    Command.FULL_SCREEN: Meaning(N_("Full screen"), Where.ANYWHERE),
}
_SPEECH = {
    Command.SPEECH: Meaning(N_("Speech on or off"), Where.ANYWHERE),
    Command.SAY_KEYS: Meaning(N_("Say the keys"), Where.ANYWHERE),
    Command.SAY_HAND: Meaning(N_("Say my hand"), Where.ANYWHERE),
    Command.SAY_TABLE: Meaning(N_("Say the table"), Where.ANYWHERE),
    Command.SAY_TRUMPS: Meaning(N_("Say the trumps"), Where.ANYWHERE),
    Command.SAY_COUNTS: Meaning(N_("Say the card counts"), Where.ANYWHERE),
    Command.SAY_AGAIN: Meaning(N_("Say it again"), Where.ANYWHERE),
    Command.READ_SCREEN: Meaning(N_("Read the screen"), Where.ANYWHERE),
    Command.READ_PREVIOUS: Meaning(N_("Read the previous line"), Where.ANYWHERE),
    Command.READ_NEXT: Meaning(N_("Read the next line"), Where.ANYWHERE),
}
SECTIONS = {
    N_("At the table"): _AT_THE_TABLE,
    N_("Puzzles"): _IN_A_PUZZLE,
    N_("Review"): _IN_A_REVIEW,
    N_("Everywhere"): _EVERYWHERE,
    N_("Speech"): _SPEECH,
}
# A command that is not listed cannot be given another key.
MEANINGS = {command: meaning for section in SECTIONS.values() for command, meaning in section.items()}
