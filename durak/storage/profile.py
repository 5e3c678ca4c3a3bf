"""The stores of one player, over one data folder."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from durak.storage.data_folder import DataFolder
from durak.storage.saves import Saves
from durak.storage.settings import SettingsStore
from durak.storage.statistics import Statistics

if TYPE_CHECKING:
    from durak.storage.friends_games import FriendsGames
    from durak.storage.ledger import Ledger
    from durak.storage.purchases import Purchases
    from durak.storage.puzzle_progress import MistakeProgress, PuzzleProgress
    from durak.storage.reviews import Reviews


class Profile:
    """All that one player has stored. The stores that the first frame does without are imported when wanted."""

    def __init__(self, path: Path | None = None) -> None:
        self.folder = DataFolder(path)
        self.settings = SettingsStore(self.folder)
        self.saves = Saves(self.folder)
        self.statistics = Statistics(self.folder, self.saves)

    @cached_property
    def friends(self) -> "FriendsGames":
        from durak.storage.friends_games import FriendsGames

        return FriendsGames(self.folder, self.saves)

    @cached_property
    def reviews(self) -> "Reviews":
        from durak.storage.reviews import Reviews

        return Reviews(self.folder)

    @cached_property
    def puzzles(self) -> "PuzzleProgress":
        from durak.storage.puzzle_progress import PuzzleProgress

        return PuzzleProgress(self.folder)

    @cached_property
    def mistakes(self) -> "MistakeProgress":
        from durak.storage.puzzle_progress import MistakeProgress

        return MistakeProgress(self.folder)

    @cached_property
    def ledger(self) -> "Ledger":
        from durak.storage.ledger import Ledger

        return Ledger(self.folder, self.saves)

    @cached_property
    def purchases(self) -> "Purchases":
        from durak.storage.purchases import Purchases

        return Purchases(self.folder)
