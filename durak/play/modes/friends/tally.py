"""How each person has fared among friends, by name: this evening, and over all evenings."""

import msgspec
from msgspec import Struct, field

from durak.play.game import evening
from durak.play.progress.stored import Stored
from durak.storage.games import GameSummary
from durak.storage.players import name_key
from durak.storage.profile import Profile

MODE_KEY = "friends"


class FriendsGame(Struct, frozen=True):
    """How a game among friends ended. It is stored as that game's payout."""

    people: tuple[str | None, ...] = ()  # by seat: a name, or None for a computer player
    durak: tuple[int, ...] = ()
    last_durak: int | None = None
    chips: tuple[int, ...] = ()  # by seat; empty if the game was broken off
    evening_lost: bool = False  # the durak was given aces as rising epaulettes

    @staticmethod
    def of(summary: GameSummary) -> "FriendsGame":
        return msgspec.convert(summary.payout, FriendsGame)


class Standing(Struct):
    name: str  # as last spelt
    games: int = 0
    duraks: int = 0
    chips: int = 0


class Tally(Stored):
    note = "friends"
    by_name: dict[str, Standing] = field(default_factory=dict)  # by `name_key`

    @property
    def best_first(self) -> list[Standing]:
        """The standings, from whoever has least often been the durak."""
        return sorted(self.by_name.values(), key=lambda each: (each.duraks / each.games, -each.games))

    def add(self, game: FriendsGame) -> None:
        """Count a game for each person in it, unless it was broken off. A name in several seats has played once."""
        seats_of: dict[str, list[int]] = {}
        for seat, name in enumerate(game.people if game.chips else ()):
            if name is not None:
                seats_of.setdefault(name_key(name), []).append(seat)
        for seats in seats_of.values():
            lost, chips = any(seat in game.durak for seat in seats), sum(game.chips[seat] for seat in seats)
            self._merge(Standing(game.people[seats[-1]] or "", 1, lost, chips))

    def rename(self, old: str, new: str) -> None:
        if standing := self.by_name.pop(name_key(old), None):
            self._merge(msgspec.structs.replace(standing, name=new))

    def _merge(self, more: Standing) -> None:
        old = self.by_name.get(name_key(more.name), Standing(""))
        sums = old.games + more.games, old.duraks + more.duraks, old.chips + more.chips
        self.by_name[name_key(more.name)] = Standing(more.name, *sums)


def this_evening(profile: Profile) -> list[GameSummary]:
    """Return the friends' games back to the last long gap, or to where aces ended an evening; the latest first."""
    tonight = evening.since_last_gap(profile.results.latest_of(MODE_KEY, evening.MOST_GAMES))
    ends = (count for count, summary in enumerate(tonight) if count and FriendsGame.of(summary).evening_lost)
    return tonight[: next(ends, None)]


def tally_of(latest_first: list[GameSummary]) -> Tally:
    tally = Tally()
    for summary in reversed(latest_first):
        tally.add(FriendsGame.of(summary))
    return tally
