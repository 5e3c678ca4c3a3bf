"""The five places and their tables. The numbers are tuned with `tests/benchmarks/career.py`.

A table's id is stored in players' careers, for good.
"""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from durak.engine import Rules
from durak.play.progress.feats import Feat
from durak.translatable import N_

MATCH_WINS = 3


class Goal(NamedTuple):
    """What must be done in a game, besides winning it."""

    feat: Feat
    times: int = 1


@dataclass(frozen=True)
class CareerTable:
    """A table of the career. One without a goal is the match with the host."""

    id: str
    name: str
    opponents: tuple[str, ...]  # characters, clockwise from the player
    rules: Rules
    goal: Goal | None
    prize: int  # paid once

    @property
    def own_rules(self) -> list[str]:
        """The options that set it apart from the host's table, besides the number of players."""
        usual = place_of(self).match.rules.to_dict()
        return [key for key in self.rules.to_dict() if key not in usual and key != "players"]


@dataclass(frozen=True)
class Place:
    """A place of the career, whose `id` is also its room. At its first table the house pays for a player who cannot."""

    id: str
    name: str
    house_rules: str  # in a sentence
    tables: tuple[CareerTable, ...]  # the match is the last

    @property
    def match(self) -> CareerTable:
        return self.tables[-1]

    @property
    def host(self) -> str:
        return self.match.opponents[0]


@dataclass(frozen=True)
class _House:
    """What the tables of one place share."""

    rules: Rules
    prize: int

    def table(self, key: str, name: str, opponents: str, goal: Goal, **options: Any) -> CareerTable:
        seated = tuple(opponents.split())
        return CareerTable(key, name, seated, replace(self.rules, players=len(seated) + 1, **options), goal, self.prize)

    def match(self, host: str, prize: int) -> CareerTable:
        return CareerTable(f"match_{host}", N_("The host's table"), (host,), self.rules, None, prize)


_COURTYARD = _House(Rules(stake=20), prize=60)
_DACHA = _House(Rules(stake=60, epaulettes=True), prize=150)
_TRAIN = _House(Rules(stake=100, transfer=True), prize=300)
_HARBOUR = _House(Rules(stake=200, cheating=True), prize=500)
_CLUB = _House(Rules(stake=300, transfer=True, draws=False), prize=1000)

PLACES = (
    Place(
        "courtyard",
        N_("The Courtyard"),
        N_("The classic game: beat or take, and throw in what matches."),
        (
            _COURTYARD.table("bench", N_("The bench"), "misha", Goal(Feat.DEFENCES, 3)),
            _COURTYARD.table("swings", N_("By the swings"), "lyuba misha", Goal(Feat.FORCED_TAKES, 2)),
            _COURTYARD.table("lime_tree", N_("Under the lime tree"), "katya misha", Goal(Feat.THROW_INS, 2)),
            _COURTYARD.match("vera", 200),
        ),
    ),
    Place(
        "dacha",
        N_("The Dacha"),
        N_("A durak who ends by taking sixes wears them as epaulettes."),
        (
            _DACHA.table("porch", N_("The porch"), "katya", Goal(Feat.SETS_LED)),
            _DACHA.table("orchard", N_("The orchard"), "stepan katya misha", Goal(Feat.THROW_INS, 3), teams=True),
            _DACHA.table("greenhouse", N_("The greenhouse"), "stepan", Goal(Feat.LONGEST_DEFENCE, 3)),
            _DACHA.table("samovar", N_("At the samovar"), "katya boris stepan", Goal(Feat.FIRST_OUT), teams=True),
            _DACHA.match("boris", 500),
        ),
    ),
    Place(
        "train",
        N_("The Night Train"),
        N_("Add a card of the same rank, and the attack passes to your neighbour."),
        (
            _TRAIN.table("side_berth", N_("The side berth"), "lyuba", Goal(Feat.TRANSFERS, 2)),
            _TRAIN.table("compartment", N_("The compartment"), "timur stepan", Goal(Feat.TRANSFERS)),
            _TRAIN.table("dining_car", N_("The dining car"), "timur", Goal(Feat.SHOWS), show_trump=True),
            _TRAIN.table("last_car", N_("The last car"), "timur boris zoya", Goal(Feat.FIRST_OUT)),
            _TRAIN.match("zoya", 1000),
        ),
    ),
    Place(
        "harbour",
        N_("The Harbour"),
        N_("False cards stand unless someone calls cheat. Being caught or calling wrongly costs a fine."),
        (
            _HARBOUR.table("barrel", N_("The barrel"), "grisha", Goal(Feat.CATCHES, 2)),
            _HARBOUR.table("dark_corner", N_("The dark corner"), "stepan timur", Goal(Feat.FALSE_CARDS)),
            _HARBOUR.table("nets", N_("Behind the nets"), "grisha", Goal(Feat.CARDS_LEFT, 4), trump_swap=True),
            _HARBOUR.table("last_orders", N_("Last orders"), "grisha rita", Goal(Feat.CATCHES), transfer=True),
            _HARBOUR.match("rita", 2000),
        ),
    ),
    Place(
        "club",
        N_("The Club"),
        N_("Duels with the strongest: transfers are allowed, and someone always loses."),
        (
            _CLUB.table("library", N_("The library"), "pavel", Goal(Feat.TRUMP_FINISH)),
            _CLUB.table("fireside", N_("The fireside"), "nina", Goal(Feat.TRUMPS_DRAWN, 3)),
            _CLUB.table("mirror_room", N_("The mirror room"), "arkady", Goal(Feat.BIGGEST_LOAD, 4)),
            _CLUB.match("olga", 5000),
        ),
    ),
)
TABLES = {table.id: table for place in PLACES for table in place.tables}
_PLACE_OF = {table.id: place for place in PLACES for table in place.tables}


def place_of(table: CareerTable) -> Place:
    return _PLACE_OF[table.id]
