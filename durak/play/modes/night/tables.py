"""The five nights, and the tables that a seed gives them. The numbers are tuned with `tests/benchmarks/night.py`.

A night's code names only its seed and its level, so a change here changes what codes that were sent mean.
"""

from collections import Counter
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Struct

from durak.ai.cast import LEVEL_OF
from durak.engine import Rules
from durak.play.modes.night.dice import Dice
from durak.play.modes.night.hosts import HOSTS
from durak.translatable import N_

TABLES = 7  # so many must be won
HOST_STAGES = (3, TABLES - 1)  # a stage is a table's number, counted from 0


class Level(NamedTuple):
    """One of the five nights. The texts are in English until they are shown."""

    name: str
    text: str
    rungs: tuple[int, ...]  # on the ladder, for each stage without a host
    hosts: tuple[str, str]  # those who may have the fourth table, and the last
    extra_trumps: tuple[int, int]  # that those hosts are dealt, besides their tricks
    prize: int  # for winning the night
    percent: int  # of the usual chips that a table pays
    caps: int = 0  # that the player wears from the start


# fmt: off
LEVELS = (
    Level(N_("A quiet evening"), N_("Easy company, until the last table."),
          (1, 2, 2, 3, 4), ("vera katya boris stepan", "zoya rita pavel nina"), (0, 2), 400, 100),
    Level(N_("Saturday night"), N_("The regulars are out, and they count the cards."),
          (3, 4, 6, 7, 7), ("boris stepan grisha", "rita pavel nina"), (1, 2), 700, 125),
    Level(N_("The small hours"), N_("The beginners have gone to bed."),
          (5, 6, 7, 8, 8), ("stepan grisha zoya", "pavel nina arkady"), (2, 2), 1100, 150),
    Level(N_("The white night"), N_("Experts everywhere, and a Master at the last table."),
          (6, 7, 8, 8, 9), ("grisha zoya rita", "nina arkady olga"), (2, 2), 1600, 175),
    Level(N_("The longest night"), N_("Nobody weak is left awake, and you set out wearing a cap."),
          (8, 9, 9, 10, 10), ("rita pavel nina", "arkady olga"), (2, 2), 2500, 200, caps=1),
)
# fmt: on

# The characters by strength. It is written out, since measured ratings may change and codes may not.
_LADDER = ("misha", "lyuba", "vera", "katya", "timur", "boris", "stepan", "grisha", "zoya", "rita", "pavel", "nina")
_MASTERS = ("arkady", "olga")  # who are met only as hosts
_GUESTS = {  # who fill a large table
    "beginner": (1, 2, 3),
    "casual": (4, 5),
    "skilled": (6, 7, 12, 13),
    "expert": (8, 9),
}
_ROOMS = ("parlour", "courtyard", "dacha", "train", "harbour", "club")
_CHIPS = (20, 30, 40, 60, 50, 60, 100)  # that an easy table pays on the first night, by stage


class Risk(IntEnum):
    """How hard a table is, beside the others on offer. The values are stored."""

    EASY = 0
    EVEN = 1
    HARD = 2
    HOST = 3


# The tables of each risk: the players, whether in teams, and by how many rungs the rivals stand above the stage's.
_SEATINGS = {
    Risk.EASY: ((2, False, -2), (3, False, 0), (3, False, 0), (4, False, 2), (5, False, 3)),
    Risk.EVEN: ((2, False, 0), (2, False, 0), (4, True, -1), (3, False, 3)),
    Risk.HARD: ((2, False, 3), (2, False, 3), (2, False, 3), (4, True, 2)),
}
# House rules, each with the most players for whom it leaves enough of a talon.
_HOUSE_RULES: tuple[tuple[int, dict[str, Any]], ...] = (
    (4, {}),
    (4, {"transfer": True}),
    (4, {"transfer": True, "show_trump": True}),
    (4, {"cheating": True}),
    (3, {"cheating": True, "transfer": True}),
    (2, {"deck": 24}),
    (2, {"deck": 24, "transfer": True}),
    (3, {"deck": 32, "opening_five": True}),
    (4, {"jokers": True}),
    (4, {"hidden_trump": True}),
    (4, {"trump_swap": True}),
    (4, {"spades_only": True, "trumps": "not_spades"}),
    (4, {"lowest_beats_ace": True}),
    (4, {"epaulettes": True, "add_after_take": False}),
    (4, {"early_throw_in": True}),
    (3, {"trumps": "none"}),
    (3, {"hand_size": 8, "six_card_limit": False}),
    (5, {"hand_size": 4}),
    (5, {"hand_size": 5, "pick_up": "unbeaten"}),
    (5, {"hand_size": 5, "lead": "pairs_and_one", "pick_up": "unbeaten", "throwers": "none"}),
)
_BIG_TABLE = (5, {"deck": 52, "throwers": "neighbours"})


class Table(Struct, frozen=True):
    """One of the tables to choose from. It is stored in the night's story."""

    room: str
    faces: tuple[str, ...]  # clockwise from the player
    options: dict[str, bool | int | str]  # of its rules
    risk: Risk
    chips: int
    reward: str = ""  # a keepsake
    extra_trumps: int = 0  # the host's

    @property
    def rules(self) -> Rules:
        return _rules(tuple(self.options.items()))

    @property
    def host(self) -> str:
        return self.faces[0] if self.risk is Risk.HOST else ""


@lru_cache(maxsize=256)
def _rules(options: tuple[tuple[str, object], ...]) -> Rules:
    return Rules.from_dict({**dict(options), "draws": False})  # a draw would only mean playing the table again


@lru_cache(maxsize=8)
def tables_of(seed: int, level: int) -> tuple[tuple[Table, ...], ...]:
    """Return the tables on offer at each stage, without their rewards. No two of them have the same house rules."""
    night, dice = LEVELS[level], Dice(seed, level)
    house_rules, rungs = dice.shuffled((*_HOUSE_RULES, _BIG_TABLE)), iter(night.rungs)
    last_hosts = dice.shuffled(night.hosts[1].split())[:2]
    first_hosts = [face for face in dice.shuffled(night.hosts[0].split()) if face not in last_hosts][:2]
    hosts = dict(zip(HOST_STAGES, (first_hosts, last_hosts), strict=True))
    stages, met = list[tuple[Table, ...]](), Counter[str](first_hosts + last_hosts)
    for stage, usual in enumerate(_CHIPS):
        chips = usual * night.percent // 100
        if stage in hosts:
            weaker, stronger = sorted(hosts[stage], key=(*_LADDER, *_MASTERS).index)
            extra = night.extra_trumps[HOST_STAGES.index(stage)]
            stages.append((_host_table(weaker, 3 * chips // 2, extra), _host_table(stronger, 3 * chips, extra)))
        else:
            stages.append(_open_tables(dice, next(rungs), house_rules, met, chips))
            met.update(face for table in stages[-1] for face in table.faces)
    return tuple(stages)


def _host_table(face: str, chips: int, extra_trumps: int) -> Table:
    return Table(HOSTS[face].room, (face,), HOSTS[face].rules, Risk.HOST, chips, extra_trumps=extra_trumps)


def _open_tables(
    dice: Dice, rung: int, house_rules: list[tuple[int, dict[str, Any]]], met: Counter[str], chips: int
) -> tuple[Table, ...]:
    """Draw a table of each risk. The house rules that they get are taken off the list."""
    seatings = {risk: dice.pick(choices) for risk, choices in _SEATINGS.items()}
    rooms, seated, tables = dice.shuffled(_ROOMS), set[str](), {}
    for risk in sorted(seatings, key=lambda risk: seatings[risk][0]):  # a duel has the first pick of the people
        players, teams, above = seatings[risk]
        fitting = (each for each in house_rules if each[0] >= players and (each is not _BIG_TABLE or players > 3))
        if (found := next(fitting, _BIG_TABLE)) in house_rules:
            house_rules.remove(found)
        rungs = [rung if teams and seat == 2 else rung + above for seat in range(1, players)]
        faces = tuple(_seat_someone(dice, each, seated, met, guests=players > 2) for each in rungs)
        options = {**found[1], "players": players, "teams": teams}
        tables[risk] = Table(rooms[risk], faces, options, risk, chips * (2 + risk) // 2)
    return tuple(tables[risk] for risk in _SEATINGS)


def _seat_someone(dice: Dice, rung: int, seated: set[str], met: Counter[str], *, guests: bool) -> str:
    """Pick someone who is not yet seated, near to this rung, and rather someone who has seldom been met."""
    rung = max(0, min(rung, len(_LADDER) - 1 - guests))  # the Master plays only duels
    distances = {face: abs(at - rung) for at, face in enumerate(_LADDER[: len(_LADDER) - guests])}
    if guests:
        distances |= {f"guest_{number}": 1 for number in _GUESTS[LEVEL_OF[_LADDER[rung]]]}
    free = (face for face in dice.shuffled(distances) if face not in seated)
    seated.add(face := min(free, key=lambda face: 5 * distances[face] + 3 * min(3, met[face])))
    return face
