"""Writes a database with every kind of note and payout as an SQL dump, for `test_frozen_databases.py`.

    python -m tests.storage.freeze_database

Run it before a format is released. Afterwards that format's dump never changes.
"""

import tempfile
from contextlib import closing
from pathlib import Path

from durak.play import library
from durak.play.modes import ranked
from durak.play.modes.night import mode as night
from durak.play.talk._memory import Memory
from durak.storage import schema
from durak.storage.connections import connect
from durak.storage.profile import open_profile
from tests import night_helpers
from tests.career_helpers import play
from tests.game_helpers import finish, short_game
from tests.importer.figures import imported
from tests.importer.folders import FIXTURES, old_folder, shown


def fill(folder):
    (old_folder("release-1.1", folder) / "games/damaged.json").write_text("{")
    profile = imported(folder)
    friends, career, rated, _free = shown("release-1.1")["unfinished"]
    for game_id in (friends, career, rated):
        finish(library.resume(profile, game_id))
    play(profile, "match_vera", "met")
    ranked.new_game(profile)
    night_helpers.store(profile, night_helpers.seated(stage=2))
    night_helpers.play_out(night.play(profile), win=True)
    profile.settings.set(tips_followed={"attack": 2}, lessons_done=("attack",))
    Memory(profile).note_said("vera", "A line.")
    Memory(profile).note_epaulettes("vera", 1.76e9)
    finish(short_game(open_profile(profile.database, "Boris")))
    return profile.database


def main():
    version = len(schema.MIGRATIONS)
    with tempfile.TemporaryDirectory() as folder, closing(fill(Path(folder))) as database:
        with closing(connect(database.path)) as file:
            lines = [*file.iterdump(), f"PRAGMA user_version = {version};\n"]
        (FIXTURES / f"database-{version}.sql").write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
