"""The one purse, which the career, the days, the nights and ranked games fill, and what has been bought from it."""

from msgspec import field

from durak.play.progress.stored import Stored

FIRST_PURSE = 100


class Purse(Stored):
    """The player's chips, never below 0. An unfinished game's stake is taken out, and comes back with its result."""

    note = "purse"
    chips: int = FIRST_PURSE
    bought: dict[str, int] = field(default_factory=dict)  # the price that was paid, by the good's key

    def add(self, chips: int) -> None:
        self.chips = max(0, self.chips + chips)
