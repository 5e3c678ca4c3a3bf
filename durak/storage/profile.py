from pathlib import Path

from durak.storage.home import Home
from durak.storage.puzzle_progress import PuzzleProgress
from durak.storage.saves import Saves
from durak.storage.settings import SettingsStore
from durak.storage.statistics import Statistics


class Profile:
    """All that one player has stored."""

    def __init__(self, folder: Path | None = None) -> None:
        self.home = Home(folder)
        self.settings = SettingsStore(self.home)
        self.saves = Saves(self.home)
        self.statistics = Statistics(self.home, self.saves)
        self.puzzles = PuzzleProgress(self.home)
