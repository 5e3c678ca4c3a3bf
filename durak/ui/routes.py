"""Every screen that another can open, and the arguments that it takes. A screen is imported when it is first opened."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Concatenate, Generic, ParamSpec

from durak.play.game.compiled import is_compiled
from durak.ui.toolkit.screen import Host, Screen

if TYPE_CHECKING:
    from datetime import date
    from pathlib import Path

    from durak.ai.coach.errors.kinds import ErrorKind
    from durak.engine import Game, Rules, View
    from durak.engine.unknown import PartialStart
    from durak.play.game.saved import SavedGame
    from durak.play.modes.career.places import CareerTable
    from durak.play.modes.challenge.mode import AnyCode, Sent
    from durak.play.modes.daily.tables import Slot
    from durak.play.modes.night.run import NightCode
    from durak.play.modes.position.checking import Position
    from durak.play.modes.position.draft import Draft
    from durak.play.puzzles.choosing import AnyPuzzle, Attempt, Chapter
    from durak.play.puzzles.collection import Puzzle
    from durak.play.puzzles.mistakes import Exercise
    from durak.play.puzzles.themes import Theme
    from durak.play.session import Session
    from durak.play.tutorial.lessons import Lesson
    from durak.storage.settings import GameSetup

Arguments = ParamSpec("Arguments")


class Route(Generic[Arguments]):
    """Makes a screen, whose module it imports when first called. A test checks `Arguments` against the screen's own."""

    def __init__(self, module: str, factory: str, *, grades: bool = False) -> None:
        """`factory` is the screen's class, or a function that makes it, in this module under screens/.

        A screen that `grades` moves is not opened without the compiled engine.
        """
        self._module, self._factory, self._grades = f"durak.ui.screens.{module}", factory, grades

    @property
    def is_loaded(self) -> bool:
        return self._module in sys.modules

    def load(self) -> Callable[Concatenate[Host, Arguments], Screen]:
        module = import_module(self._module)
        factory: Callable[Concatenate[Host, Arguments], Screen] = getattr(module, self._factory)
        return factory

    def __call__(self, app: Host, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Screen:
        if self._grades and not is_compiled():
            return not_compiled(app)
        return self.load()(app, *args, **kwargs)


main_menu: Route[[]] = Route("menu.main_menu", "MainMenu")
next_game: Route[[]] = Route("modes.free.next_game", "NextGame")
game_after_this: Route[[]] = Route("modes.free.next_game", "during_a_game")
opponent: Route[[int]] = Route("modes.free.opponent", "OpponentPicker")
portrait: Route[[]] = Route("shared.portrait", "PortraitPicker")
house_rules: Route[[]] = Route("rules.house_rules", "HouseRules")
saved_tables: Route[[]] = Route("modes.free.saved_tables", "SavedTables")
save_table: Route[[]] = Route("modes.free.saved_tables", "ask_to_save")
rules_in_force: Route[[Rules]] = Route("rules.in_force", "RulesInForce")
ranked: Route[[]] = Route("modes.ranked.menu", "RankedScreen")
games: Route[[]] = Route("menu.games", "GameList")
statistics: Route[[]] = Route("menu.statistics", "StatisticsScreen")
how_to_play: Route[[]] = Route("rules.how_to_play", "HowToPlay")
help_at_table: Route[[Rules | None]] = Route("rules.how_to_play", "HowToPlay")
settings: Route[[]] = Route("menu.settings", "SettingsScreen")
key_sheet: Route[[]] = Route("keys.key_sheet", "KeySheet")
keyboard: Route[[Screen]] = Route("keys.keyboard", "Keyboard")
not_compiled: Route[[]] = Route("not_compiled", "explain")

players: Route[[Sent | None]] = Route("players.chooser", "PlayerChooser")
edit_player: Route[[]] = Route("players.editor", "edit_own")
unsaved: Route[[]] = Route("saving.unsaved", "UnsavedPage")
unsaved_before: Route[[str, Callable[[], object]]] = Route("saving.unsaved", "UnsavedPage")
take_back: Route[[Path]] = Route("saving.take_back", "ask_to_take_back")

new_game: Route[[]] = Route("modes.free.screens", "new_game")
numbered_deal: Route[[int]] = Route("modes.free.screens", "new_game")
first_game: Route[[]] = Route("modes.free.screens", "first_game")
ranked_game: Route[[]] = Route("modes.ranked.screens", "new_game")
game_after: Route[[Session]] = Route("game.launch", "game_after")
resume: Route[[str]] = Route("game.launch", "resume")
play_on: Route[[SavedGame, int | None]] = Route("game.launch", "play_on")
pause: Route[[Session]] = Route("game.pause", "Pause")
resign: Route[[str, Callable[[Host], Screen]]] = Route("game.resign", "ask_to_resign")
move_list: Route[[Session, int | None]] = Route("game.memory", "MoveList")
result: Route[[Session, int]] = Route("game.launch", "result")

career: Route[[]] = Route("modes.career.career_map", "CareerMap")
career_place: Route[[CareerTable]] = Route("modes.career.place", "place_with")
career_game: Route[[CareerTable]] = Route("modes.career.screens", "new_game")
ending: Route[[]] = Route("modes.career.ending", "ending")
shop: Route[[]] = Route("modes.career.shop", "Shop")
next_goal: Route[[]] = Route("menu.ribbons", "next_goal")
achievements: Route[[]] = Route("menu.achievements", "AchievementList")

night: Route[[]] = Route("modes.night.screens", "enter")
night_onward: Route[[]] = Route("modes.night.screens", "onward")
night_game: Route[[]] = Route("modes.night.screens", "game_as_dealt")
night_from_code: Route[[NightCode]] = Route("modes.night.screens", "from_code")
daily: Route[[]] = Route("modes.daily.day", "DayScreen")
daily_on: Route[[date | None]] = Route("modes.daily.day", "DayScreen")
daily_game: Route[[Slot]] = Route("modes.daily.screens", "play")
daily_field: Route[[Slot]] = Route("modes.daily.field", "field_of")

paste: Route[[]] = Route("menu.paste", "from_clipboard")
pasted_text: Route[[str]] = Route("menu.paste", "open_text")
file_chooser: Route[[]] = Route("menu.open_file", "FileChooser")
show_code: Route[[AnyCode]] = Route("modes.challenge.screens", "show_code")
play_sent: Route[[Sent]] = Route("modes.challenge.screens", "play_sent")
sent_rules: Route[[Rules]] = Route("rules.in_force", "SentRules")

editor: Route[[]] = Route("modes.position.editor", "kept")
position_from: Route[[View, Sequence[str]]] = Route("modes.position.editor", "from_view")
position_from_draft: Route[[Draft]] = Route("modes.position.editor", "from_draft")
position_game: Route[[Position, GameSetup]] = Route("modes.position.screens", "new_game")
opponent_of: Route[[int, GameSetup, Callable[[GameSetup], object]]] = Route("modes.free.opponent", "PickerOfSetup")

friends: Route[[]] = Route("modes.friends.company", "CompanyScreen")
friends_tally: Route[[]] = Route("modes.friends.tally", "TallyPage")
friends_game: Route[[]] = Route("modes.friends.screens", "new_game")

review: Route[[SavedGame]] = Route("review.review", "review_of", grades=True)
review_of_seat: Route[[SavedGame, int | None]] = Route("review.review", "review_of", grades=True)
review_at: Route[[SavedGame, int]] = Route("review.review", "review_at", grades=True)
analysis: Route[[SavedGame, PartialStart | None]] = Route("review.position", "PositionScreen", grades=True)
comparison: Route[[SavedGame, Game, str]] = Route("review.comparison", "ComparisonScreen", grades=True)
talon: Route[[SavedGame, int]] = Route("review.talon", "TalonScreen")

puzzles: Route[[]] = Route("puzzles.puzzle_list", "PuzzleList")
chapter: Route[[Theme]] = Route("puzzles.chapter", "EndingsChapter")
practice_for: Route[[ErrorKind]] = Route("puzzles.chapter", "PracticeChapter")
puzzle: Route[[AnyPuzzle]] = Route("puzzles.opening", "chosen")
puzzle_attempt: Route[[AnyPuzzle, Attempt]] = Route("puzzles.opening", "attempt_at")
fitting_puzzle: Route[[Chapter | None]] = Route("puzzles.opening", "fitting")
mistakes: Route[[]] = Route("puzzles.mistake_list", "MistakeList", grades=True)
mistake: Route[[Exercise]] = Route("puzzles.mistake", "MistakeScreen")
todays_puzzle: Route[[]] = Route("menu.ribbons", "todays_puzzle")
daily_puzzle: Route[[Puzzle]] = Route("puzzles.opening", "daily")

counting: Route[[]] = Route("modes.counting.menu", "CountingMenu")
counting_game: Route[[]] = Route("modes.counting.screens", "new_game")

welcome: Route[[]] = Route("tutorial.welcome", "Welcome")
lessons: Route[[]] = Route("tutorial.lesson_list", "LessonList")
lesson: Route[[Lesson]] = Route("tutorial.lesson", "LessonScreen")
tutorial_end: Route[[]] = Route("tutorial.welcome", "TutorialEnd")
