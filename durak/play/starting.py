"""How a session begins: a new deal, a ranked game, a saved game, someone's record, the same deal again."""

import dataclasses
import secrets
import time
from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from durak.ai.cast import LEVEL_OF
from durak.ai.ratings import RATINGS
from durak.engine import Rules, deal, new_deal_number
from durak.play.epaulettes import ranks_after
from durak.play.rating import match_opponent, rating_history, rating_step
from durak.play.seats import with_opponents
from durak.play.session import Session
from durak.play.setups import faces_for, rules_of
from durak.storage.details import CAREER_PREFIX, FRIENDS_PREFIX, Details, Level, levels_for
from durak.storage.friends_games import FriendsGame
from durak.storage.profile import Profile
from durak.storage.records import Record
from durak.storage.saves import SavedGame
from durak.storage.settings import NAME_LENGTH, GameSetup
from durak.storage.statistics import GameSummary

EVENING_GAP = 6 * 3600  # seconds without a finished game, after which the next one begins another evening
RANKED_PREFIX = "ranked-"  # of the id, so that such a game is found without reading all the others

Finished = TypeVar("Finished", GameSummary, FriendsGame)


def since_last_gap(games: Sequence[Finished], now: float) -> Sequence[Finished]:
    """`games` are in the order in which they ended."""
    first = len(games)
    while first and now - games[first - 1].played < EVENING_GAP:
        first -= 1
        now = games[first].played
    return games[first:]


def evening_after(session: Session) -> tuple[int, tuple[int, ...]]:
    """The games of this sitting, and how often each seat was the durak, with this finished game counted."""
    durak = session.game.result.durak if session.game.result else ()
    before = (*session.details.evening_duraks, *[0] * session.rules.players)
    return session.details.evening_games + 1, tuple(
        before[seat] + (seat in durak) for seat in range(session.rules.players)
    )


def follows_on(details: Details, previous: Session) -> bool:
    """Whether a game was begun as the next of the evening, after this finished one."""
    before = previous.details
    same_company = (details.seat, details.levels, details.faces) == (before.seat, before.levels, before.faces)
    return same_company and (details.evening_games, details.evening_duraks) == evening_after(previous)


def _open_session(profile: Profile, record: Record, details: Details) -> Session:
    session = Session(record, with_opponents(details, record.rules), profile)
    session.save(announce=True)
    return session


def begin(profile: Profile, record: Record, details: Details) -> Session:
    """Under an id of its own, and saved at once."""
    prefixes = {RANKED_PREFIX: details.ranked, CAREER_PREFIX: details.career, FRIENDS_PREFIX: not details.solo}
    game_id = next((prefix for prefix, applies in prefixes.items() if applies), "") + secrets.token_hex(8)
    details = replace(details, id=game_id, seed=secrets.randbits(48), setup_name=details.setup_name[:NAME_LENGTH])
    return _open_session(profile, record, details)


def deal_and_begin(
    profile: Profile,
    rules: Rules,
    details: Details,
    last_durak: int | None = None,
    epaulette_ranks: tuple[int, ...] = (),
) -> Session:
    """With the `deal` that the details name, or else a new one."""
    number = details.deal or new_deal_number()
    return begin(
        profile, Record(rules, deal(rules, number, last_durak, epaulette_ranks)), replace(details, deal=number)
    )


def _continue_evening(previous: Session | None, levels: tuple[Level, ...], seat: int = 0) -> tuple[Details, int | None]:
    """The same opponents play on, with their tally, for as long as their levels stay the same and nobody wears aces.

    Also gives the last durak among them.
    """
    details, result = Details(seat=seat, levels=levels), previous.game.result if previous else None
    if not previous or not result or (previous.details.seat, previous.details.levels) != (seat, levels):
        return details, None
    if result.evening_lost:
        return replace(details, faces=previous.details.faces), None
    games, duraks = evening_after(previous)
    return replace(details, faces=previous.details.faces, evening_games=games, evening_duraks=duraks), result.last_durak


def _earlier_tonight(profile: Profile, faces: tuple[str, ...]) -> Session | None:
    """The player's last finished game against these opponents, unless a long gap has ended that evening."""
    for summary in reversed(since_last_gap(profile.statistics.summaries(), time.time())):
        saved = profile.saves.finished(summary.id) if summary.faces == faces else None
        if saved and saved.details.seat == 0 and not saved.details.competitive:
            return Session(saved.record, saved.details)
    return None


def game_against(
    profile: Profile, rules: Rules, faces: Sequence[str], details: Details, previous: Session | None = None
) -> Session:
    """Against these characters or guests, clockwise from the player. `details` say what else the record holds.

    A `deal` among them is one of the player's own choosing, which makes it an assisted game.
    """
    if len(faces) != rules.players - 1 or len(set(faces)) != len(faces):
        raise ValueError(f"{rules.players} players need {rules.players - 1} different opponents")
    levels = tuple(LEVEL_OF[face] for face in faces)
    if previous and (previous.details.seat, previous.details.faces) != (0, tuple(faces)):
        previous = None
    if rules.rising_epaulettes:  # they outlast a restart, and games at other tables
        previous = previous or _earlier_tonight(profile, tuple(faces))
    evening, last_durak = _continue_evening(previous, levels)
    details = replace(details, evening_games=evening.evening_games, evening_duraks=evening.evening_duraks)
    if details.deal:
        details, last_durak = replace(details, assists=("known_deal",)), None
    details = replace(details, levels=levels, faces=tuple(faces), in_character=True)
    return deal_and_begin(profile, rules, details, last_durak, ranks_after(previous.game, rules) if previous else ())


def new_game(profile: Profile, previous: Session | None = None, number: int | None = None) -> Session:
    """With the setup that the player has chosen, and perhaps a deal of their choosing."""
    setup = profile.settings.current.setup
    details = Details(setup_name=setup.name, deal=number or None)
    return game_against(profile, rules_of(setup), faces_for(setup, previous), details, previous)


def game_after(profile: Profile, finished: Session, previous: Session | None) -> Session:
    """An opened record or a replay is followed at its own table, unless the player has set up another meanwhile."""
    old, rules = finished.details, finished.rules
    opened = "known_deal" in old.assists or not finished.counts
    if not opened or finished.setup_at_start not in (None, profile.settings.current.setup):
        return new_game(profile, previous)
    details, last_durak = _continue_evening(finished, old.levels, old.seat)
    details = replace(details, in_character=old.in_character, setup_name=old.setup_name)
    return deal_and_begin(profile, rules, details, last_durak, ranks_after(finished.game, rules))


def first_game(profile: Profile) -> Session:
    """The classic game against Beginner. He stays on for a newcomer; the player's own setup is left alone."""
    setup = GameSetup(levels=("beginner",))
    if profile.settings.current.setup == GameSetup() and not profile.statistics.summaries():
        profile.settings.set(setup=setup)
    return deal_and_begin(profile, Rules(), Details(levels=setup.levels, in_character=True))


def unfinished_ranked(profile: Profile) -> SavedGame | None:
    return next((saved for saved in profile.saves.unfinished(prefix=RANKED_PREFIX) if saved.details.ranked), None)


def ranked_game(profile: Profile, previous: Session | None = None) -> Session:
    """An unfinished ranked game comes first: it can be abandoned, but not dodged."""
    if pending := unfinished_ranked(profile):
        return resume(profile, pending)
    history = rating_history(profile.statistics.summaries())
    face = match_opponent(history[-1])
    details = Details(opponent_rating=RATINGS[face], rating_step=rating_step(len(history) - 1))
    return game_against(profile, Rules(), (face,), details, previous)


def unfinished_career(profile: Profile) -> SavedGame | None:
    return next((saved for saved in profile.saves.unfinished(prefix=CAREER_PREFIX) if saved.details.career), None)


def resume(profile: Profile, saved: SavedGame) -> Session:
    return _open_session(profile, saved.record, replace(saved.details, id=saved.id))


def play_on(profile: Profile, saved: SavedGame, moves: int | None = None, previous: Session | None = None) -> Session:
    """A game of its own from a record's first `moves` moves, or all of them. Its cards are known, so it is assisted.

    One of the player's own saves is just resumed. So is an unfinished ranked or career game, whatever copy of it is
    opened: playing it on the side, with undo and hints, would show its cards.
    """
    for pending in (unfinished_ranked(profile), unfinished_career(profile)):
        if pending and pending.record.start == saved.record.start:
            return resume(profile, pending)
    own = profile.saves.find(saved.id)
    if own and own.data == saved.data and moves is None and not own.finished:
        return resume(profile, own)
    old, rules = saved.details, saved.record.rules
    record = Record(rules, saved.record.start, saved.record.moves[:moves])
    details, _ = _continue_evening(previous, levels_for(rules, old.levels), old.seat)
    if details.faces != old.faces or old.people:
        details = Details(seat=old.seat, levels=old.levels, faces=old.faces)
    elif previous and not record.moves and (ranks := ranks_after(previous.game, rules)):
        record = Record(rules, dataclasses.replace(record.start, epaulette_ranks=ranks))  # a replay takes none off
    details = replace(details, in_character=old.in_character, deal=old.deal, setup_name=old.setup_name)
    details = replace(details, people=old.people, portraits=old.portraits, open_hands=old.open_hands)
    if record.game().result:  # nothing is left to play, or to count
        return Session(record, with_opponents(replace(details, evening_games=0, evening_duraks=()), rules))
    return begin(profile, record, replace(details, assists=("known_deal",)))


def abandon(profile: Profile, saved: SavedGame) -> None:
    """Resigns a game. That is a loss, unless another window has finished it meanwhile."""
    saved = profile.saves.find(saved.id) or saved
    if not saved.finished:
        details = replace(saved.details, id=saved.id, abandoned=True, played=round(time.time(), 3))
        profile.saves.save(SavedGame.of(saved.game, details, saved.record))
