"""How each person has fared among friends, by name: this evening, and over all evenings."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from durak.play.starting import since_last_gap
from durak.storage.friends_games import FriendsGame


class Score(NamedTuple):
    name: str  # as last spelt
    games: int = 0
    duraks: int = 0
    chips: int = 0


def name_key(name: str) -> str:
    """The same for every spelling of one name: letter case and spacing do not matter."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def this_evening(games: Sequence[FriendsGame], now: float) -> Sequence[FriendsGame]:
    """The latest of these games, back to the last long gap, or to where aces ended an earlier evening."""
    tonight = since_last_gap(games, now)
    return tonight[max((count for count, game in enumerate(tonight[:-1], 1) if game.evening_lost), default=0) :]


def scores(games: Iterable[FriendsGame]) -> dict[str, Score]:
    """By `name_key`, whoever has least often been the durak first. A game that was broken off counts for nobody."""
    found: dict[str, Score] = {}
    for game in games:
        for key, new in _scores_in(game).items():
            old = found.get(key, Score(new.name))
            found[key] = Score(new.name, old.games + 1, old.duraks + new.duraks, old.chips + new.chips)
    return dict(sorted(found.items(), key=lambda item: (item[1].duraks / item[1].games, -item[1].games)))


def _scores_in(game: FriendsGame) -> dict[str, Score]:
    """A record that was written by hand may give one name several seats. It has played one game even so."""
    found: dict[str, Score] = {}
    for seat, (name, chips) in enumerate(zip(game.people, game.chips, strict=False)):
        if name is not None:
            old = found.get(name_key(name), Score(name))
            found[name_key(name)] = Score(name, 1, int(old.duraks or seat in game.durak), old.chips + chips)
    return found
