"""Giving a friend a new name, wherever the old one would still be counted or dealt to."""

import msgspec
from msgspec.structs import replace

from durak.play.game.saved import SavedGame
from durak.play.modes.friends.mode import Friends
from durak.play.modes.friends.tally import FriendsGame, Tally, this_evening
from durak.play.seats import Person
from durak.storage.players import name_key
from durak.storage.profile import Profile


def rename_friend(profile: Profile, old: str, new: str) -> None:
    """Rename them in the tally, at the table, in this evening's games and in unfinished ones. Call it in a write."""

    def renamed(name: str | None) -> str | None:
        return new if name and name_key(name) == name_key(old) else name

    Tally.edit(profile, lambda tally: tally.rename(old, new))
    if company := profile.settings.current.company:
        chairs = tuple(replace(each, name=renamed(each.name)) for each in company.chairs)
        profile.settings.set(company=replace(company, chairs=chairs))
    tonight = this_evening(profile)
    for summary in tonight:
        game = FriendsGame.of(summary)
        payout = msgspec.to_builtins(replace(game, people=tuple(map(renamed, game.people))))
        profile.results.rewrite(replace(summary, payout=payout))
    unfinished = profile.records.unfinished(profile.records.unfinished_count(), mode=Friends.key)
    for game_id in (*(each.id for each in tonight), *(each.id for each in unfinished)):
        if saved := SavedGame.load(profile, game_id, Friends):
            seats = tuple(
                Person(renamed(seat.name) or "", seat.portrait) if isinstance(seat, Person) else seat
                for seat in saved.details.seats
            )
            changed = SavedGame.of(saved.game, replace(saved.details, seats=seats), saved.mode, saved.record)
            profile.records.rewrite(game_id, changed.data)
