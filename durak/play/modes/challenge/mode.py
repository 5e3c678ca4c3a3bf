"""Making a game's code, reading any code, and playing the game that one holds."""

from msgspec.structs import replace

from durak.play import codes, starting
from durak.play.game.finish import Finish, Rival
from durak.play.game.mode import Deal, Mode
from durak.play.game.saved import SavedGame
from durak.play.modes.challenge.payloads import ChallengeCode, DailyCode, RulesCode
from durak.play.modes.daily import mode as daily
from durak.play.modes.night.run import NightCode
from durak.play.modes.position.code import PositionCode
from durak.play.modes.position.draft import Draft
from durak.play.progress.known_deals import is_known, note_known
from durak.play.seats import Person
from durak.play.session import Session
from durak.storage.profile import Profile
from durak.translatable import N_

GameCode = ChallengeCode | DailyCode
AnyCode = GameCode | RulesCode | NightCode | PositionCode
Sent = AnyCode | SavedGame | Draft
_NAME_LENGTH = 12  # of the sender, in a code


class Challenge(Mode, frozen=True, omit_defaults=True):
    rival: Rival | None = None

    key = "challenge"
    for_the_pot = False
    title = N_("Challenge")


def read_code(text: str) -> AnyCode:
    """Return what the first code in a text holds. Raise `CodeError` if there is none."""
    code = codes.decode(text, ChallengeCode, DailyCode, RulesCode, NightCode, PositionCode)
    assert isinstance(code, AnyCode)
    return code


def code_of(profile: Profile, saved: SavedGame, seat: int) -> str:
    """Return the code that challenges a friend to do better in this seat of a finished game."""
    sitter, details = saved.details.seats[seat], saved.details
    name = (sitter.name or profile.settings.current.name) if isinstance(sitter, Person) else ""
    rival = Rival(Finish.of(saved.game, seat), name.encode(errors="replace").decode()[:_NAME_LENGTH].strip())
    rival = replace(rival, assisted=bool(details.assists))
    note_known(profile, saved.record)
    if seat == details.seat and (slot := daily.slot_of(saved.record, details)):
        return codes.encode(DailyCode.of(slot, rival))
    return codes.encode(ChallengeCode.of(saved.game, details, seat, rival))


def deal_in(code: GameCode) -> Deal:
    if isinstance(code, DailyCode):
        return daily.deal_of(code.slot, code.rival)
    return Deal(code.record(), code.details(), Challenge(code.rival))


def accept(profile: Profile, code: GameCode) -> Session:
    """Begin a code's game, or resume it. A deal of the day that the player has not tried is their first try."""
    record, details, _mode = deal_in(code)
    slot = code.slot if isinstance(code, DailyCode) else daily.slot_of(record, details)
    if slot and (session := daily.first_try(profile, slot, code.rival)):
        return session
    mode = Challenge(code.rival)
    for each in profile.records.unfinished(starting.MOST_PENDING, 0, Challenge.key):
        begun = SavedGame.load(profile, each.id, Challenge)
        if begun and (begun.record.rules, begun.record.start, begun.mode) == (record.rules, record.start, mode):
            return starting.resume(profile, begun)
    known = slot is not None or is_known(profile, record)
    note_known(profile, record)
    return starting.begin(profile, Deal(record, replace(details, assists=("known_deal",) * known), mode))
