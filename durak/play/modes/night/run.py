"""One night: where it stands, and what the player can choose in it. Nothing here is saved or shown."""

from enum import Enum, StrEnum, auto
from itertools import groupby, takewhile
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from durak.ai.outcome import Outcome
from durak.play.codes import Payload
from durak.play.modes.night.dice import Dice
from durak.play.modes.night.hosts import HOSTS
from durak.play.modes.night.keepsakes import KEEPSAKES, MOST_COINS, POCKETS, Keepsake, Timing, pairs_with
from durak.play.modes.night.tables import HOST_STAGES, LEVELS, TABLES, Risk, Table, tables_of

CAPS = 3  # the night ends with the third
SEEDS = 2**32
_CANDIDATES = 6  # common keepsakes among which a pair is looked for: with more, the oil can would come every night
_REWARDS, _DEALS = 10, 11  # occasions for the dice, clear of the levels


class NightCode(Payload, frozen=True, tag=1):
    """A night, and how far its sender came."""

    seed: Annotated[int, Meta(ge=0, lt=SEEDS)]
    level: Annotated[int, Meta(ge=0, lt=len(LEVELS))]
    wins: Annotated[int, Meta(ge=0, le=TABLES)]
    caps: Annotated[int, Meta(ge=0, le=CAPS)]


class Pocket(Struct):
    """A keepsake that is carried."""

    keepsake: str
    used: int = 0
    coins: int = 0  # the tables won since it was taken


class Use(Struct, frozen=True):
    """One use of a keepsake at the present table."""

    keepsake: str
    option: str = ""  # a card, a suit, a rule, or the number of the round


class Ending(StrEnum):
    """How a visit to a table ended. The values are stored."""

    WON = auto()
    RODE_PAST = auto()  # with the tram ticket
    LOST = auto()
    SPARED = auto()  # lost, but the spare cap took it
    DRAWN = auto()


class Visit(Struct, frozen=True):
    table: Table
    ending: Ending
    used: tuple[str, ...] = ()  # keepsakes
    chips: int = 0

    @property
    def passed(self) -> bool:
        return self.ending in (Ending.WON, Ending.RODE_PAST)


class Step(Enum):
    """What a night is waiting for."""

    KEEPSAKE = auto()
    TABLE = auto()
    GAME = auto()
    OVER = auto()


class Run(Struct):
    """Its fields are a stored format."""

    seed: int
    level: int
    known: bool = False  # the player has had these cards before, so it pays and opens nothing
    rival: NightCode | None = None  # the code from which it was begun
    pockets: list[Pocket] = field(default_factory=list)  # the oldest first
    offer: list[str] = field(default_factory=list)  # the keepsakes of which one may now be taken
    taken: list[str] = field(default_factory=list)  # every keepsake of the night
    caps: int = 0
    visits: list[Visit] = field(default_factory=list)
    table: Table | None = None  # where the player has sat down
    uses: list[Use] = field(default_factory=list)
    given_up: bool = False
    offered: dict[str, int] = field(default_factory=dict)  # each reward so far, with the stage that had it

    @staticmethod
    def begin(seed: int, level: int) -> "Run":
        """Begin with a choice of three common keepsakes."""
        run = Run(seed, level, caps=LEVELS[level].caps)
        run.offer = [each.id for each in run._on_offer(-1) if not each.rare][:3]
        return run

    @property
    def wins(self) -> int:
        return sum(visit.passed for visit in self.visits)

    @property
    def won(self) -> bool:
        return self.wins == TABLES

    @property
    def step(self) -> Step:
        if self.won or self.caps >= CAPS or self.given_up:
            return Step.OVER
        return Step.KEEPSAKE if self.offer else Step.GAME if self.table else Step.TABLE

    @property
    def chips(self) -> int:
        return sum(visit.chips for visit in self.visits)

    @property
    def longest_streak(self) -> int:
        streaks = groupby(visit.passed for visit in self.visits)
        return max((len(list(streak)) for passed, streak in streaks if passed), default=0)

    @property
    def wins_on_the_last_cap(self) -> int:
        """How many tables have been won since the last loss, if one more would end the night."""
        since = takewhile(lambda visit: visit.ending is not Ending.LOST, reversed(self.visits))
        return sum(visit.passed for visit in since) if self.caps == CAPS - 1 else 0

    @property
    def code(self) -> NightCode:
        return NightCode(self.seed, self.level, self.wins, self.caps)

    @property
    def carried(self) -> list[str]:
        return [pocket.keepsake for pocket in self.pockets]

    def pocket(self, keepsake: str) -> Pocket:
        return self.pockets[self.carried.index(keepsake)]

    def uses_left(self, keepsake: str) -> int | None:
        """Count the uses for the night, or else for this deal. None for a keepsake whose uses are not counted."""
        each = KEEPSAKES[keepsake]
        if not each.counted:
            return None
        used = (
            self.pocket(keepsake).used if each.uses else sum(use.keepsake == keepsake for use in self.uses_on_this_deal)
        )
        oiled = "oil_can" in (self.working_at(self.table) if self.table else self.carried)
        return max(0, (each.uses or 1) * (2 if oiled else 1) - used)

    def working_at(self, table: Table) -> list[str]:
        """List the keepsakes that are neither barred by the host nor meaningless under the table's rules."""
        barred = HOSTS[table.host].barred_keepsakes if table.host and "garlic" not in self.carried else 0
        idle = ("spare_cap", "ticket") if table.host else ()
        no_trumps = table.rules.trumps == "none"
        allowed = (each for each in self.carried[barred:] if each not in idle)
        return [each for each in allowed if not (no_trumps and KEEPSAKES[each].needs_trumps)]

    def tables(self) -> list[Table]:
        """List the tables on offer. They stay until one is won.

        The easy table gives no keepsake, or it would always be the best choice. The fair one completes a pair if it
        can, and the hard one and the hosts give rare keepsakes.
        """
        stage = self.wins
        tables = tables_of(self.seed, self.level)[stage]
        if stage == TABLES - 1:
            return list(tables)
        on_offer = self._on_offer(stage)
        rare, common = (each.id for each in on_offer if each.rare), [each.id for each in on_offer if not each.rare]
        common = sorted(common[:_CANDIDATES], key=lambda each: not pairs_with(each, self.carried))
        rewards = {Risk.EASY: "", Risk.EVEN: common[0]}
        return [
            replace(table, reward=rewards[table.risk] if table.risk in rewards else next(rare, common[1]))
            for table in tables
        ]

    def hosts_ahead(self) -> dict[int, tuple[Table, ...]]:
        """Return the hosts' tables that are still to be won, by stage."""
        return {stage: tables_of(self.seed, self.level)[stage] for stage in HOST_STAGES if stage >= self.wins}

    def _on_offer(self, stage: int) -> list[Keepsake]:
        """List, in an order that follows from the seed, the keepsakes not yet offered that could still be of use."""
        wears_out = bool(pairs_with("oil_can", self.carried))
        last_cap = self.caps == CAPS - 1
        useless = {
            "oil_can": not wears_out,
            "pawn_ticket": last_cap,
            "handkerchief": last_cap and "spare_cap" not in self.carried,
        }
        barred = {
            *self.taken,
            *filter(useless.get, useless),
            *(each for each, at in self.offered.items() if at < stage),
        }
        shuffled = Dice(self.seed, _REWARDS, stage + 1).shuffled(KEEPSAKES.values())
        return [each for each in shuffled if each.id not in barred and stage <= each.last_offered]

    def take(self, keepsake: str, instead_of: str = "") -> None:
        """Take a keepsake of the offer. With full pockets, another must be left behind."""
        pockets = [pocket for pocket in self.pockets if pocket.keepsake != instead_of]
        if keepsake not in self.offer or len(pockets) >= POCKETS:
            raise ValueError(f"the keepsake {keepsake!r} cannot be taken")
        self.pockets, self.offer = [*pockets, Pocket(keepsake)], []
        self.taken.append(keepsake)
        self.caps += keepsake == "pawn_ticket"
        self._drop_used_up()

    def decline(self) -> None:
        self.offer = []

    def give_up(self) -> None:
        if self.table:
            raise ValueError("the game at the present table must be finished or resigned first")
        self.given_up = True

    def sit_down(self, table: Table) -> None:
        if self.step is not Step.TABLE or table not in self.tables():
            raise ValueError("this table is not on offer")
        self.offered |= {each.reward: self.wins for each in self.tables() if each.reward}
        self.table = table

    def deal_number(self, refusals: int) -> int:
        """Return the number of the present table's deal, after so many have been refused.

        It depends only on the stage, the table and the attempts made there, so a friend gets the same cards.
        """
        assert self.table
        attempts = next((back for back, visit in enumerate(reversed(self.visits)) if visit.passed), len(self.visits))
        door = [table.faces for table in tables_of(self.seed, self.level)[self.wins]].index(self.table.faces)
        return 1 + Dice(self.seed, _DEALS, self.level, self.wins, door, attempts, refusals).below(10**12 - 1)

    @property
    def uses_on_this_deal(self) -> list[Use]:
        refused = [at for at, use in enumerate(self.uses, 1) if use.keepsake == "broom"]
        return self.uses[max(refused, default=0) :]

    def can_use(self, keepsake: str) -> bool:
        """Whether it works at the present table, and has a use left."""
        return self.table is not None and keepsake in self.working_at(self.table) and self.uses_left(keepsake) != 0

    def use(self, use: Use) -> None:
        if not self.can_use(use.keepsake):
            raise ValueError(f"the keepsake {use.keepsake!r} cannot be used")
        self.uses.append(use)
        self.pocket(use.keepsake).used += 1
        if use.keepsake == "ticket":
            self._leave(Ending.RODE_PAST)

    def finish(self, outcome: Outcome, fines: int = 0) -> Visit:
        """Count the game at the present table. The player's fines come off its chips."""
        table = self.table
        assert table
        if outcome == "draw":
            return self._leave(Ending.DRAWN)
        if outcome == "loss":
            if spared := self.can_use("spare_cap"):
                self.use(Use("spare_cap"))
            self.caps += not spared
            return self._leave(Ending.SPARED if spared else Ending.LOST)
        for pocket in self.pockets:
            pocket.coins = min(MOST_COINS, pocket.coins + 1)
        prize = LEVELS[self.level].prize if self.wins == TABLES - 1 else 0
        visit = self._leave(Ending.WON, 0 if self.known else max(0, table.chips - fines) + prize)
        if table.reward:
            self.offer, reward = [table.reward], KEEPSAKES[table.reward]
            costs_to_carry = reward.price and reward.timing is Timing.BY_ITSELF
            if len(self.pockets) < POCKETS and not costs_to_carry:  # there is nothing to decide
                self.take(table.reward)
        return visit

    def _leave(self, ending: Ending, chips: int = 0) -> Visit:
        assert self.table
        self.visits.append(Visit(self.table, ending, tuple(dict.fromkeys(use.keepsake for use in self.uses)), chips))
        self.table, self.uses = None, []
        self._drop_used_up()
        return self.visits[-1]

    def _drop_used_up(self) -> None:
        left = {keepsake: self.uses_left(keepsake) for keepsake in self.carried}
        self.pockets = [pocket for pocket in self.pockets if (uses := left[pocket.keepsake]) is None or uses > 0]
