"""Reading the old records, and converting them: each gets its id, its mode and the faces that played it."""

import dataclasses
import zlib
from collections.abc import Container, Generator, Sequence
from functools import partial
from hashlib import blake2b

from msgspec import Struct
from msgspec.structs import replace

from durak.importer._counts import (
    CAREER_PREFIX,
    Counts,
    FriendsLine,
    LedgerLine,
    OpponentRating,
    RatingStep,
    StatisticsLine,
)
from durak.importer._folder import OldFolder
from durak.play.game.details import Details, details_of
from durak.play.game.mode import Mode
from durak.play.game.saved import SavedGame
from durak.play.modes.career.mode import CareerMode
from durak.play.modes.career.progress import CareerSeat
from durak.play.modes.free import Free
from durak.play.modes.friends.mode import Friends, friends_game_of
from durak.play.modes.ranked import Ranked
from durak.play.progress.feats import feats_in
from durak.play.progress.saving import summary_of
from durak.play.seats import Person, fill_seats
from durak.storage.documents import convert, normalise_words, only_keys, unknown_keys
from durak.storage.games import GameSummary, StoredRecord
from durak.storage.records import Record, parse_record

CURRENT = "current-game.json"
UNKNOWN_STEP = 1  # no release had so small a K
# Who was seated for a level, in this order, where a record lacked `in_character`.
_FULL_STRENGTH = {
    "beginner": ("misha", "lyuba", "guest_1", "guest_2", "guest_3"),
    "casual": ("vera", "katya", "timur", "guest_4", "guest_5"),
    "skilled": ("grisha", "guest_6", "guest_7", "guest_12", "guest_13"),
    "expert": ("pavel", "rita", "zoya", "guest_8", "guest_9"),
    "master": ("olga", "guest_10", "guest_11", "guest_14", "guest_15"),
}


class _OldKeys(Struct, frozen=True):
    """The further keys of a record that are gone, or now belong to its mode."""

    faces: tuple[str, ...] = ()
    in_character: bool = False  # release 1.1 set it in every new game, and 1.0 never
    opponent_rating: OpponentRating | None = None
    rating_step: RatingStep | None = None
    career: CareerSeat | None = None


class OldGame(Struct, frozen=True, gc=False):
    """A converted record, with the lines that the old releases would count it by once it is finished."""

    id: str
    mode: Mode
    finished: bool
    played: float
    packed: bytes  # the record, compressed, since a folder may hold 100,000
    in_character: bool
    statistics: StatisticsLine | None = None
    ledger: LedgerLine | None = None  # None also where the ledger has one already
    friends: FriendsLine | None = None
    friends_summary: GameSummary | None = None
    resigned_fines: int = 0  # which release 1.0 did not charge

    def stored(self, mode: Mode | None = None) -> StoredRecord:
        """Return the record to be stored, with the terms of `mode` if that is given."""
        data = zlib.decompress(self.packed)
        if mode and mode != self.mode:
            saved = SavedGame.parse(data)
            data = SavedGame.of(saved.game, saved.details, mode, saved.record).data
        return StoredRecord(self.id, self.mode.key, self.finished, data)


@dataclasses.dataclass
class Games:
    finished: dict[str, OldGame]
    unfinished: dict[str, OldGame]  # the last saved last
    current_id: str | None = None


def read_games(folder: OldFolder, counts: Counts) -> Generator[float, None, Games]:
    """Read every record, yielding the share done. Of several copies the first ending stands, or else the latest."""
    filed, aside = folder.records_in("games"), folder.records_in("set-aside")
    games, parse, total = Games({}, {}), partial(_convert, in_ledger=counts.ledger), len(filed) + len(aside)
    counted = {line.id for line in counts.statistics if line} | counts.friends.keys()
    for done, (path, name) in enumerate(filed):
        # A file whose name had been counted was that game, whatever id it holds.
        if game := folder.read(path, partial(parse, game_id=name if name in counted else "")):
            if game.finished:
                games.finished.setdefault(game.id, game)
            else:
                folder.leave_out(path, "an unfinished game among the finished ones")
        yield done / total
    for done, (path, name) in enumerate(aside, len(filed)):
        if game := folder.read(path, parse):
            if game.id != name:
                folder.leave_out(path, "its name is not the id of its game")
            else:
                _add_copy(games, game)
        yield done / total
    games.unfinished = dict(sorted(games.unfinished.items(), key=lambda item: item[1].played))
    if current := folder.read(CURRENT, parse):
        _add_copy(games, current)
        games.current_id = current.id
    return games


def _add_copy(games: Games, game: OldGame) -> None:
    earlier = games.unfinished.pop(game.id, game)
    if game.finished:
        games.finished.setdefault(game.id, game)
    elif game.id not in games.finished:
        games.unfinished[game.id] = earlier if earlier.played > game.played else game


def _convert(data: bytes, in_ledger: Container[str], game_id: str = "") -> OldGame:
    record = parse_record(data)
    old = convert(normalise_words(only_keys(record.extras, _OldKeys.__struct_fields__), keep=()), _OldKeys)
    details = details_of(record)
    details = replace(details, id=game_id or details.id or blake2b(data, digest_size=8).hexdigest())
    if not old.in_character:
        details = _seated_at_full_strength(details, record, old.faces)
    foreign = dataclasses.replace(record, extras=unknown_keys(record.extras, ("mode", *_OldKeys.__struct_fields__)))
    saved = SavedGame.of(record.game(), details, _mode_of(details, old), foreign)
    game = OldGame(saved.id, saved.mode, saved.finished, details.played, zlib.compress(saved.data, 1), old.in_character)
    if not saved.finished:
        return game
    if not details.solo:
        summary = summary_of(saved)
        return replace(game, friends=_friends_line(saved, summary), friends_summary=summary)
    line = _statistics_line(saved, old)
    fines = 0 if saved.game.result else saved.game.fines[details.seat]
    ledger = None if saved.id in in_ledger else _ledger_line(saved, line, old)
    return replace(game, statistics=line, ledger=ledger, resigned_fines=fines)


def _seated_at_full_strength(details: Details, record: Record, named: Sequence[str]) -> Details:
    """Seat the opponents as release 1.0 did: a face that is weaker than its seat's level is replaced."""
    levels = tuple(computer.level for computer in details.computers)
    faces = [""] * len(levels)
    for place, (level, face) in enumerate(zip(levels, named, strict=False)):
        if face in _FULL_STRENGTH[level] and face not in faces:
            faces[place] = face
    for place, level in enumerate(levels):
        faces[place] = faces[place] or next((face for face in _FULL_STRENGTH[level] if face not in faces), "")
    people = {number: seat for number, seat in enumerate(details.seats) if isinstance(seat, Person)}
    return replace(details, seats=fill_seats(record.rules, people, details.seat, levels, faces))


def _mode_of(details: Details, old: _OldKeys) -> Mode:
    """Tell a game's mode from its old keys. A missing `rating_step` is filled in later, by `History`."""
    if not details.solo:
        return Friends()
    if old.career and details.id.startswith(CAREER_PREFIX):
        return CareerMode(old.career)
    if old.opponent_rating is not None:
        return Ranked(old.opponent_rating, old.rating_step or UNKNOWN_STEP)
    return Free()


def _statistics_line(saved: SavedGame, old: _OldKeys) -> StatisticsLine:
    """Work out a finished game's line of the statistics. It names only the faces that the record names."""
    summary = summary_of(saved)
    named = (*old.faces, *[""] * len(summary.faces))
    faces = tuple(face if face == wanted else "" for face, wanted in zip(summary.faces, named, strict=False))
    return StatisticsLine(
        id=summary.id,
        played=summary.played,
        outcome=summary.outcome,
        preset="" if summary.teams else summary.preset,  # teams were no kind of their own
        setup_name=summary.setup_name,
        players=summary.players,
        levels=summary.levels,
        chips=summary.chips,
        epaulettes=summary.epaulettes,
        assisted=summary.assisted,
        opponent_rating=old.opponent_rating,
        rating_step=old.rating_step,
        teams=summary.teams,
        faces=faces,
        duraks=tuple(face for face in summary.duraks if face in faces),
    )


def _ledger_line(saved: SavedGame, line: StatisticsLine, old: _OldKeys) -> LedgerLine:
    counts, feats = "known_deal" not in saved.details.assists, dict(feats_in(saved))
    return LedgerLine(line.id, line.played, line.outcome, line.chips, counts, old.career, feats)


def _friends_line(saved: SavedGame, summary: GameSummary) -> FriendsLine:
    game = friends_game_of(saved)
    ending = game.durak, game.last_durak, game.chips, game.evening_lost
    return FriendsLine(saved.id, summary.played, summary.preset, game.people, *ending)
