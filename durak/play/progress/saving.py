"""Saving a game. Its last move, its result and all that it pays and earns are one transaction."""

import msgspec
from msgspec.structs import replace

from durak.ai.outcome import outcome_of
from durak.play.game.kinds import preset_of
from durak.play.game.saved import SavedGame
from durak.play.progress.achievements import GOODS_BOUGHT, PURSE, Achievements
from durak.play.progress.feats import feats_in
from durak.play.progress.purse import Purse
from durak.play.progress.statistics import Statistics
from durak.play.seats import Computer
from durak.storage.games import GameSummary, StoredRecord
from durak.storage.profile import Profile


def save(profile: Profile, saved: SavedGame) -> None:
    profile.database.write(lambda: store(profile, saved), ("game", saved.id))


def store(profile: Profile, saved: SavedGame) -> None:
    """Store a game, and count it if it is over; a game's first ending stands. Call it inside `Database.write`."""
    if not (profile.records.get(saved.id) or profile.results.get(saved.id)):  # new, or missing from a restored backup
        saved.mode.charge(profile)
    others = saved.mode.other_profiles(profile, saved.details) if saved.finished else []
    for each in (profile, *others):
        if not each.results.get(saved.id):
            each.records.put(StoredRecord(saved.id, saved.mode.key, saved.finished, saved.data))
            if saved.finished:
                _count(each, saved)


def _count(profile: Profile, saved: SavedGame) -> None:
    summary = summary_of(saved)
    payout = saved.mode.pay(profile, saved, summary)
    summary = replace(summary, chips=payout.chips)
    earned: tuple[str, ...] = ()
    if saved.mode.counts_for_owner:
        Statistics.edit(profile, lambda statistics: statistics.add(summary))
        if not summary.assisted:
            achievements, purse = Achievements.of(profile), Purse.of(profile)
            wealth = {PURSE: purse.chips, GOODS_BOUGHT: len(purse.bought)}
            earned = achievements.add(summary.outcome, {**feats_in(saved), **wealth, **payout.figures})
            achievements.store(profile)
    profile.results.add(replace(summary, achievements=earned, payout=msgspec.to_builtins(payout.facts) or {}))


def summary_of(saved: SavedGame) -> GameSummary:
    """Sum up a finished game, before it is paid. Resigning is a loss, of the stake and any fines."""
    details, rules, result = saved.details, saved.record.rules, saved.game.result
    losers = (details.seats[seat] for seat in (result.durak if result else ()))
    return GameSummary(
        id=saved.id,
        mode=saved.mode.key,
        played=details.played,
        outcome=outcome_of(result, rules, details.seat) if result else "loss",
        players=rules.players,
        chips=result.chips[details.seat] if result else -rules.stake - saved.game.fines[details.seat],
        preset=preset_of(rules),
        setup_name=details.setup_name,
        teams=rules.teams,
        levels=tuple(computer.level for computer in details.computers),
        faces=details.faces,
        duraks=tuple(seat.face for seat in losers if isinstance(seat, Computer)),
        epaulettes=result.epaulettes if result and result.epaulette_wearer == details.seat else 0,
        assisted=bool(details.assists),
    )
