"""The first try at a deal of the day: beginning it, what it pays, and the tries that a player has made."""

from collections import Counter
from datetime import date, timedelta

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from durak.ai.steps import finish
from durak.play import starting
from durak.play.game.details import Details, Played
from durak.play.game.finish import Finish, Rival
from durak.play.game.mode import Deal, Mode, Payout
from durak.play.game.saved import SavedGame
from durak.play.modes.daily.choosing import chosen_deal
from durak.play.modes.daily.field import field_steps
from durak.play.modes.daily.tables import DEALS_A_DAY, Slot, slots_of
from durak.play.progress.achievements import DAYS_COMPLETED, DAYS_SWEPT, FIELDS_LED
from durak.play.progress.known_deals import is_known, note_known
from durak.play.progress.purse import Purse
from durak.play.progress.stored import Stored
from durak.play.seats import seats_against
from durak.play.session import Session
from durak.storage.games import GameSummary
from durak.storage.profile import Profile
from durak.storage.records import Record
from durak.translatable import N_

PRIZES = {"win": 30, "draw": 15, "loss": 5}
PRIZE_PER_CHARACTER = 2  # that the player finishes ahead of
SWEEP_PRIZE = 50  # for winning all the deals of a day
_MOST_UNFINISHED = 500
_RECENT_DAYS = range(-1, 8)  # before today. Tomorrow has begun elsewhere


class Try(Struct, frozen=True, array_like=True):
    """A first try that has ended."""

    game_id: str
    finish: Finish
    place: int  # in the field, from 1; 0 after resigning
    chips: int
    known: bool  # the player had seen the cards before


class Days(Stored):
    note = "days"
    tries: dict[str, Try] = field(default_factory=dict)  # by the slot's key

    def tries_on(self, day: date) -> list[Try | None]:
        return [self.tries.get(slot.key) for slot in slots_of(day)]

    def full_days(self, *, won: bool = False) -> int:
        """Count the days on which every deal was played to its end or, with `won`, was won."""
        ended = (key for key, each in self.tries.items() if not each.finish.resigned and not each.known)
        days = Counter(key.partition("/")[0] for key in ended if not won or self.tries[key].finish.outcome == "win")
        return sum(count == DEALS_A_DAY for count in days.values())


class Daily(Mode, frozen=True, omit_defaults=True):
    daily: Slot
    rival: Rival | None = None  # if the deal came as a friend's code

    key = "daily"
    for_the_pot = False
    title = N_("Deal of the day")
    resign_warning = N_(
        "It counts as a loss, and as your first try at this deal. You can also just leave, and finish it later."
    )
    competitive = True
    needs_compiled_engine = True
    one_at_a_time = False

    @property
    def room(self) -> str:
        return self.daily.table.room

    def pay(self, profile: Profile, played: Played, summary: GameSummary) -> Payout:
        days, slot, ending = Days.of(profile), self.daily, Finish.of(played.game, 0)
        if slot.key in days.tries:
            return Payout()
        place = chips = 0
        if not ending.resigned:
            characters = finish(field_steps(profile, slot))  # the window has it ready before the last move
            place = characters.place_of(ending)
            if not summary.assisted:
                chips = PRIZES[ending.outcome] + PRIZE_PER_CHARACTER * characters.outdone_by(ending)
        swept_before = days.full_days(won=True)
        days.tries[slot.key] = made = Try(summary.id, ending, place, chips, summary.assisted)
        swept = days.full_days(won=True)
        days.tries[slot.key] = made = replace(made, chips=chips + SWEEP_PRIZE * (swept - swept_before))
        days.store(profile)
        Purse.edit(profile, lambda purse: purse.add(made.chips))
        figures = {DAYS_COMPLETED: days.full_days(), DAYS_SWEPT: swept, FIELDS_LED: int(place == 1)}
        return Payout(None, figures, made.chips)


def deal_of(slot: Slot, rival: Rival | None = None) -> Deal:
    details = Details(seats_against(slot.table.faces), seed=slot.seed)
    return Deal(finish(chosen_deal(slot)), details, Daily(slot, rival))


def unfinished_tries(profile: Profile) -> dict[Slot, str]:
    """Return the id of each first try that has been begun and not ended."""
    records = profile.records.unfinished(_MOST_UNFINISHED, 0, Daily.key)
    return {slot: each.id for each in records if (slot := _named_slot(msgspec.json.decode(each.data)))}


def first_try(profile: Profile, slot: Slot, rival: Rival | None = None) -> Session | None:
    """Begin or resume the player's first try at this deal. Return None if it is over."""
    profile.database.retry()  # the file may hold a try that a copy in memory lacks
    if slot.key in Days.of(profile).tries:
        return None
    if begun := SavedGame.load(profile, unfinished_tries(profile).get(slot, ""), Daily):
        mode = Daily(slot, rival) if rival else begun.mode
        return starting.resume(profile, SavedGame.of(begun.game, begun.details, mode, begun.record))
    deal = deal_of(slot, rival)
    details = replace(deal.details, assists=("known_deal",) * is_known(profile, deal.record))
    return starting.begin(profile, deal._replace(details=details))


def _named_slot(keys: object) -> Slot | None:
    try:
        return msgspec.convert(keys, Daily).daily
    except msgspec.ValidationError:
        return None


def slot_of(record: Record, details: Details) -> Slot | None:
    """Return the deal of the day that a record has the cards of: the one that it names, or else a recent one."""
    named = _named_slot({"daily": record.extras.get("daily")})
    recent = (slot for back in _RECENT_DAYS for slot in slots_of(date.today() - timedelta(back)))
    for slot in (*filter(None, [named]), *recent):
        same_table = (slot.table.rules, slot.table.faces, 0) == (record.rules, details.faces, details.seat)
        if same_table and finish(chosen_deal(slot)).start == record.start:
            return slot
    return None


def try_instead_of(profile: Profile, saved: SavedGame) -> Session | None:
    """Return the first try that takes the place of an opened record, if that has the cards of an untried deal.

    Any other record, also somebody's game with those cards, may be looked at, but its cards then count as known.
    """
    slot = slot_of(saved.record, saved.details)
    if slot and (not saved.record.moves or slot in unfinished_tries(profile)):
        return first_try(profile, slot)
    note_known(profile, saved.record)
    return None
