"""A profile's career and achievements: reading them from the stored games, sitting down at a table, and buying."""

from collections.abc import Generator

from durak.ai.opponents import LEVELS
from durak.ai.steps import finish
from durak.play import starting
from durak.play.career.achievements import ACHIEVEMENTS, Achievement, Tally, tally_of
from durak.play.career.feats import Feat, feats_of
from durak.play.career.places import CareerTable
from durak.play.career.progress import Career
from durak.play.career.shop import Good
from durak.play.session import Session
from durak.storage.details import CAREER_PREFIX, Details
from durak.storage.ledger import Entry
from durak.storage.profile import Profile
from durak.storage.saves import SavedGame
from durak.storage.statistics import summary_of


def entry_of(saved: SavedGame) -> Entry:
    details, summary = saved.details, summary_of(saved)
    feats = dict(feats_of(saved.game.view(details.seat)))
    if summary.outcome == "win" and summary.levels == LEVELS[-1:]:
        feats[Feat.MASTER_BEATEN] = 1
    counts = details.solo and "known_deal" not in details.assists
    return Entry(saved.id, details.played, summary.outcome, summary.chips, counts, details.career, feats)


def read_career(profile: Profile) -> Generator[float, None, Career]:
    """It reads only the career's own games. While it yields the share done, a window can go on drawing."""
    entries = yield from profile.ledger.entries(entry_of, CAREER_PREFIX)
    pending = starting.unfinished_career(profile)
    held = pending.details.career.risk if pending and pending.details.career else 0
    return Career(entries, sum(profile.purchases.bought().values()) + held)


def career_of(profile: Profile) -> Career:
    return finish(read_career(profile))


def read_tally(profile: Profile) -> Generator[float | None, None, Tally]:
    return (yield from tally_of((yield from profile.ledger.entries(entry_of))))


def earned_by(profile: Profile, game_id: str) -> Generator[float | None, None, list[Achievement]]:
    """The achievements that the player would not have without this game."""
    entries = yield from profile.ledger.entries(entry_of)
    before = yield from tally_of(entry for entry in entries if entry.id != game_id)
    after = yield from tally_of(entries)
    return [each for each in ACHIEVEMENTS if each.earned(after) and not each.earned(before)]


def sit_down(profile: Profile, table: CareerTable, previous: Session | None = None) -> Session:
    """An unfinished career game comes first: it can be resigned, but not dodged."""
    if pending := starting.unfinished_career(profile):
        return starting.resume(profile, pending)
    details = Details(career=career_of(profile).seat_at(table))
    return starting.game_against(profile, table.rules, table.opponents, details, previous)


def buy(profile: Profile, good: Good) -> bool:
    """Whether the player now owns it. The purse is read anew, since another window may have been at it."""
    if good.key in profile.purchases.bought():
        return True
    career = career_of(profile)
    if career.purse < good.price or not good.on_sale(career):
        return False
    profile.purchases.add(good.key, good.price)
    return True
