"""Adding and renaming the players who share the user's folder."""

from msgspec.structs import replace

from durak.play.modes.friends.tally import Tally
from durak.storage.database import Database
from durak.storage.players import add_player, all_players, name_key
from durak.storage.profile import Profile

# What belongs to the computer and the room rather than to one person.
INHERITED = ("language", "window", "maximised", "fullscreen", "volume", "music_volume", "ambience_volume", "muted")


def add(present: Profile, name: str, portrait: str) -> str:
    """Make a player with the language, window and sound of the present one, and return their id."""
    inherited = {key: getattr(present.settings.current, key) for key in INHERITED}
    return add_player(present.database, name=name, portrait=portrait, **inherited)


def rename(database: Database, player: str, name: str, portrait: str) -> None:
    """Change a player's name and portrait, also in everyone's tally of friends and at everyone's friends' table."""

    def change() -> None:
        own = Profile(database, player).settings
        old = own.current.name
        own.set(name=name, portrait=portrait)
        for each in all_players(database) if old and name else ():
            _rename_friend(Profile(database, each.id), old, name)

    database.write(change)


def _rename_friend(profile: Profile, old: str, new: str) -> None:
    Tally.edit(profile, lambda tally: tally.rename(old, new))
    if company := profile.settings.current.company:
        chairs = (
            replace(each, name=new) if name_key(each.name or "") == name_key(old) else each for each in company.chairs
        )
        profile.settings.set(company=replace(company, chairs=tuple(chairs)))
