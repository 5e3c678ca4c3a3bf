"""`durak stats`: a player's figures."""

import argparse
import json
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from durak.cli._shared.players import add_player_flag, stored_profile
from durak.play.modes.career.progress import Career
from durak.play.modes.friends.tally import Tally
from durak.play.modes.ranked import FIRST_RATING, Rating
from durak.play.progress.achievements import Achievements
from durak.play.progress.purse import FIRST_PURSE, Purse
from durak.play.puzzles.progress import PuzzleProgress
from durak.storage.documents import printable
from durak.storage.players import Player, all_players
from durak.storage.profile import Profile
from durak.storage.settings import Settings

SETTINGS_SHOWN = (
    *("language", "name", "pattern", "back", "felt", "four_colour", "large_index", "large_text", "sort", "animation"),
    *("pace", "volume", "muted", "fullscreen", "window", "hints", "undo", "counter", "tutorial_offered"),
    *("table", "tables"),
)


class Figures(Struct):
    """The keys of the JSON. The defaults are those of someone who has not played."""

    player: str
    settings: dict[str, Any]
    games: int = 0
    unfinished: int = 0
    rating: int = FIRST_RATING
    purse: int = FIRST_PURSE
    owned: list[str] = []
    tables_cleared: list[str] = []
    achievements: list[str] = []
    puzzles_solved: int = 0
    reviews: int = 0
    friends: dict[str, dict[str, int]] = {}


def configure(parser: argparse.ArgumentParser) -> None:
    add_player_flag(parser)
    parser.add_argument("--json", action="store_true", help="print the figures and the settings as one line of JSON")


def run(args: argparse.Namespace) -> int:
    with stored_profile(args.player) as profile:
        figures = _figures(profile) if profile else Figures(Player("", 1, Settings()).name, _shown(Settings()))
    print(json.dumps(msgspec.to_builtins(figures)) if args.json else "\n".join(map(printable, _in_words(figures))))
    return 0


def _figures(profile: Profile) -> Figures:
    purse = Purse.of(profile)
    return Figures(
        player=next(each.name for each in all_players(profile.database) if each.id == profile.player),
        settings=_shown(profile.settings.current),
        games=profile.results.count(),
        unfinished=profile.records.unfinished_count(),
        rating=Rating.of(profile).value,
        purse=purse.chips,
        owned=sorted(purse.bought),
        tables_cleared=sorted(Career.of(profile).cleared),
        achievements=sorted(Achievements.of(profile).earned),
        puzzles_solved=len(PuzzleProgress.of(profile).stars),
        reviews=profile.reviews.count(),
        friends={each.name: {"games": each.games, "duraks": each.duraks} for each in Tally.of(profile).best_first},
    )


def _shown(settings: Settings) -> dict[str, Any]:
    """Return the settings to be printed. A table has `faces` only if the player has chosen some."""
    values = msgspec.to_builtins(settings)
    for table in (values["table"], *values["tables"]):
        if not table["faces"]:
            del table["faces"]
    return {key: values[key] for key in SETTINGS_SHOWN}


def _in_words(figures: Figures) -> Iterator[str]:
    yield f"Player: {figures.player}"
    yield f"Games: {figures.games} finished, {figures.unfinished} unfinished, {figures.reviews} reviewed"
    yield f"Rating: {figures.rating}"
    yield f"Purse: {figures.purse}"
    yield f"Owned: {', '.join(figures.owned) or 'nothing'}"
    yield f"Tables cleared: {', '.join(figures.tables_cleared) or 'none'}"
    yield f"Achievements: {', '.join(figures.achievements) or 'none'}"
    yield f"Puzzles solved: {figures.puzzles_solved}"
    for name, tally in figures.friends.items():
        yield f"Among friends, {name}: durak in {tally['duraks']} of {tally['games']}"
