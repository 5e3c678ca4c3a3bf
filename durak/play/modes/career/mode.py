"""A career game: sitting down at a table, and what its result pays."""

from durak.play import starting
from durak.play.game.dealing import deal_after
from durak.play.game.details import Details, Played
from durak.play.game.mode import Deal, Mode, Payout
from durak.play.modes.career.places import TABLES, CareerTable, place_of
from durak.play.modes.career.progress import Career, CareerSeat
from durak.play.progress.achievements import HOSTS_BEATEN, TABLES_CLEARED
from durak.play.progress.feats import feats_in
from durak.play.progress.purse import Purse
from durak.play.seats import seats_against
from durak.play.session import Session
from durak.storage.games import GameSummary
from durak.storage.profile import Profile
from durak.translatable import N_


class CareerMode(Mode, frozen=True):
    career: CareerSeat

    key = "career"
    title = N_("Career")
    resign_warning = N_(
        "It counts as a loss, and costs your stake. You can also just leave the game, and finish it later."
    )
    competitive = True

    @property
    def table(self) -> CareerTable | None:
        """The game's table, or None if this release does not have it."""
        return TABLES.get(self.career.table)

    @property
    def room(self) -> str:
        return place_of(self.table).id if self.table else ""

    def charge(self, profile: Profile) -> None:
        Purse.edit(profile, lambda purse: purse.add(-self.career.risk))

    def pay(self, profile: Profile, played: Played, summary: GameSummary) -> Payout:
        career, purse = Career.of(profile), Purse.of(profile)
        settlement = career.settle(self.career, summary.outcome, summary.chips, feats_in(played))
        purse.add(self.career.risk + settlement.chips + settlement.prize)
        career.store(profile)
        purse.store(profile)
        figures = {HOSTS_BEATEN: career.hosts_beaten, TABLES_CLEARED: career.tables_cleared}
        return Payout(settlement, figures, settlement.chips)

    def next_deal(self, profile: Profile, finished: Played, previous: Played | None) -> Deal:
        """Deal again at the same table, which the purse must allow."""
        return _deal(profile, TABLES[self.career.table], previous)


def sit_down(profile: Profile, table: CareerTable, previous: Played | None = None) -> Session:
    """Begin a game at this table, or resume the unfinished career game."""
    if pending := starting.pending(profile, CareerMode):
        return starting.resume(profile, pending)
    return starting.begin(profile, _deal(profile, table, previous))


def _deal(profile: Profile, table: CareerTable, previous: Played | None) -> Deal:
    mode = CareerMode(Career.of(profile).seat_at(table, Purse.of(profile).chips))
    return deal_after(previous, mode, table.rules, Details(seats_against(table.opponents)))
