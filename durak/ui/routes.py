"""Every screen that another can open, and the arguments that it takes. A screen is imported when it is first opened."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Concatenate, Generic, ParamSpec

from durak.ui.toolkit.screen import Host, Screen

if TYPE_CHECKING:
    from durak.engine import Rules
    from durak.play.career.places import CareerTable
    from durak.play.puzzles.collection import Puzzle
    from durak.play.puzzles.mistakes import Exercise
    from durak.play.puzzles.themes import Theme
    from durak.play.session import Session
    from durak.play.tutorial.lessons import Lesson
    from durak.storage.saves import SavedGame

Arguments = ParamSpec("Arguments")


class Route(Generic[Arguments]):
    """Call it to make the screen, for `push`, `replace` or `go`. A test holds `Arguments` to the screen's own."""

    def __init__(self, module: str, factory: str) -> None:
        """`factory` is the screen's class, or a function that makes it, in this module under screens/."""
        self._module, self._factory = module, factory

    def load(self) -> Callable[Concatenate[Host, Arguments], Screen]:
        module = import_module(f"durak.ui.screens.{self._module}")
        factory: Callable[Concatenate[Host, Arguments], Screen] = getattr(module, self._factory)
        return factory

    def __call__(self, app: Host, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Screen:
        return self.load()(app, *args, **kwargs)


main_menu: Route[[]] = Route("menu.main_menu", "MainMenu")
next_game: Route[[]] = Route("menu.next_game", "NextGame")
game_after_this: Route[[]] = Route("menu.next_game", "during_a_game")
opponent: Route[[int]] = Route("menu.people.opponent", "OpponentPicker")
portrait: Route[[]] = Route("menu.people.portrait", "PortraitPicker")
house_rules: Route[[]] = Route("menu.rules.house_rules", "HouseRules")
saved_tables: Route[[]] = Route("menu.saved_tables", "SavedTables")
save_table: Route[[]] = Route("menu.saved_tables", "ask_to_save")
rules_in_force: Route[[Rules]] = Route("menu.rules.in_force", "RulesInForce")
ranked: Route[[]] = Route("menu.ranked", "RankedScreen")
games: Route[[]] = Route("menu.games", "GameList")
statistics: Route[[]] = Route("menu.statistics", "StatisticsScreen")
how_to_play: Route[[]] = Route("menu.rules.how_to_play", "HowToPlay")
help_at_table: Route[[Rules | None]] = Route("menu.rules.how_to_play", "HowToPlay")
settings: Route[[]] = Route("menu.settings", "SettingsScreen")
key_sheet: Route[[]] = Route("menu.key_sheet", "KeySheet")

new_game: Route[[]] = Route("game.launch", "new_game")
numbered_deal: Route[[int]] = Route("game.launch", "new_game")
game_after: Route[[Session]] = Route("game.launch", "game_after")
first_game: Route[[]] = Route("game.launch", "first_game")
ranked_game: Route[[]] = Route("game.launch", "ranked_game")
career_game: Route[[CareerTable]] = Route("game.launch", "career_game")
resume: Route[[SavedGame]] = Route("game.launch", "resume")
play_on: Route[[SavedGame, int | None]] = Route("game.launch", "play_on")
pause: Route[[Session]] = Route("game.pause", "Pause")
resign: Route[[SavedGame, Callable[[Host], Screen]]] = Route("game.resign", "ask_to_resign")
move_list: Route[[Session, int | None]] = Route("game.memory", "MoveList")
card_counter: Route[[Session, int]] = Route("game.memory", "CardCounter")
result: Route[[Session, int]] = Route("game.launch", "result")

career: Route[[]] = Route("career.entrance", "career_map")
with_career: Route[[Callable[[], Screen]]] = Route("career.entrance", "with_career")
career_place: Route[[CareerTable]] = Route("career.entrance", "place")
next_goal: Route[[]] = Route("career.entrance", "next_goal")
shop: Route[[]] = Route("career.entrance", "shop")
achievements: Route[[]] = Route("career.entrance", "achievements")

friends: Route[[]] = Route("menu.friends.company", "CompanyPage")
friends_tally: Route[[]] = Route("menu.friends.tally", "TallyPage")
friends_game: Route[[]] = Route("game.launch", "friends_game")
friends_again: Route[[Session]] = Route("game.launch", "friends_again")

review: Route[[SavedGame]] = Route("review.review", "ReviewScreen")
review_of_seat: Route[[SavedGame, int | None]] = Route("review.review", "ReviewScreen")
talon: Route[[SavedGame, int]] = Route("review.talon", "TalonScreen")

puzzles: Route[[]] = Route("puzzles.puzzle_list", "PuzzleList")
chapter: Route[[Theme]] = Route("puzzles.chapter", "ChapterScreen")
puzzle: Route[[Puzzle]] = Route("puzzles.puzzle", "PuzzleScreen")
mistakes: Route[[]] = Route("puzzles.mistake_list", "MistakeList")
mistake: Route[[Exercise]] = Route("puzzles.mistake", "MistakeScreen")
daily_puzzle: Route[[Puzzle]] = Route("puzzles.puzzle", "daily")

welcome: Route[[]] = Route("tutorial.welcome", "Welcome")
lessons: Route[[]] = Route("tutorial.lesson_list", "LessonList")
lesson: Route[[Lesson]] = Route("tutorial.lesson", "LessonScreen")
tutorial_end: Route[[]] = Route("tutorial.welcome", "TutorialEnd")
