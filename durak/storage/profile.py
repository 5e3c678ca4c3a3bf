"""The stores of one player, over one data folder."""

from pathlib import Path

from durak.storage.data_folder import DataFolder
from durak.storage.friends_games import FriendsGames
from durak.storage.ledger import Ledger
from durak.storage.purchases import Purchases
from durak.storage.puzzle_progress import MistakeProgress, PuzzleProgress
from durak.storage.reviews import Reviews
from durak.storage.saves import Saves
from durak.storage.settings import SettingsStore
from durak.storage.statistics import Statistics


class Profile:
    """All that one player has stored."""

    def __init__(self, path: Path | None = None) -> None:
        self.folder = DataFolder(path)
        self.settings = SettingsStore(self.folder)
        self.saves = Saves(self.folder)
        self.statistics = Statistics(self.folder, self.saves)
        self.friends = FriendsGames(self.folder, self.saves)
        self.reviews = Reviews(self.folder)
        self.puzzles = PuzzleProgress(self.folder)
        self.ledger = Ledger(self.folder, self.saves)
        self.purchases = Purchases(self.folder)
        self.mistakes = MistakeProgress(self.folder)
