"""Renaming a player among those who share the user's folder."""

from durak.play.modes.friends.renaming import rename_friend
from durak.storage.database import Database
from durak.storage.players import all_players
from durak.storage.profile import Profile


def rename(database: Database, player: str, name: str, portrait: str) -> None:
    """Change a player's name and portrait, also where they are one of anyone's friends."""

    def change() -> None:
        own = Profile(database, player).settings
        old = own.current.name
        own.set(name=name, portrait=portrait)
        for each in all_players(database) if old and name else ():
            rename_friend(Profile(database, each.id), old, name)

    database.write(change)
