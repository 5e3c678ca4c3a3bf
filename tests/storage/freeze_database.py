"""Writes a database with every kind of note and payout as an SQL dump, for `test_frozen_databases.py`.

    python -m tests.storage.freeze_database

Run it before a format is released. Afterwards that format's dump never changes.
"""

import tempfile
from contextlib import closing
from pathlib import Path

from durak.ai.coach.errors.kinds import ErrorKind, Phase
from durak.play import library
from durak.play.game.finish import Finish, Rival
from durak.play.modes import ranked
from durak.play.modes.challenge.mode import accept, code_of, read_code
from durak.play.modes.challenge.payloads import DailyCode
from durak.play.modes.counting import mode as counting
from durak.play.modes.counting.progress import CountingProgress
from durak.play.modes.night import mode as night
from durak.play.modes.night.run import NightCode, Run, Use
from durak.play.modes.position import mode as position
from durak.play.modes.position.draft import Draft
from durak.play.modes.position.editing import Editing
from durak.play.progress.weakness import store_errors
from durak.play.talk._memory import Memory
from durak.storage import schema
from durak.storage.connections import connect
from durak.storage.profile import open_profile
from durak.storage.reviews import GradedError
from durak.storage.variations import Variation
from tests import night_helpers
from tests.career_helpers import play
from tests.daily_helpers import SLOTS, play_out, tried
from tests.game_helpers import finish, short_game
from tests.importer.figures import imported
from tests.importer.folders import FIXTURES, old_folder, shown


def _fill_nights(profile):
    """Leave a friend's night at its fourth table, with a keepsake used and the game begun."""
    night.begin_night(profile, 0, code := NightCode(3, 0, 5, 3))
    night.choose(profile, Run.give_up)
    run = night_helpers.seated("broom", stage=2)
    run.rival = code
    night_helpers.store(profile, run)
    night_helpers.play_out(night.play(profile), win=True)
    night.choose(profile, Run.decline)
    night.choose(profile, lambda run: run.sit_down(run.tables()[0]))
    night.choose(profile, lambda run: run.use(Use("broom")))
    night.play(profile)


def _fill_days_and_challenges(profile):
    """Leave a finished and an unfinished game of each."""
    first, second, _third = SLOTS
    tried(profile, first)
    play_out(accept(profile, DailyCode.of(second, Rival(Finish(2, 3), "Ann"))), moves=4)
    code = read_code(code_of(profile, finish(short_game(profile)).finished_game(), 0))
    finish(accept(profile, code))
    accept(profile, code)


def _fill_position(profile):
    """Leave a draft in the editor, and a game that goes on from it."""
    editing = Editing(profile, Draft())
    editing.type("6s 7h kd qd 9s 9c as")
    editing.save()
    finish(position.new_game(profile, editing.checked.position, editing.draft.setup))
    position.new_game(profile, editing.checked.position, editing.draft.setup)


def fill(folder):
    (old_folder("release-1.1", folder) / "games/damaged.json").write_text("{")
    profile = imported(folder)
    friends, career, rated, _free = shown("release-1.1")["unfinished"]
    for game_id in (friends, career, rated):
        finish(library.resume(profile, game_id))
    play(profile, "match_vera", "met")
    ranked.new_game(profile)
    profile.variations.set("0" * 32, [Variation(1, ("1 take", "0 done"))])
    _fill_nights(profile)
    finish(counting.new_game(profile))
    CountingProgress.edit(profile, lambda progress: progress.note_answer(right=True))
    _fill_position(profile)
    _fill_days_and_challenges(profile)
    profile.settings.set(tips_followed={"attack": 2}, lessons_done=("attack",))
    error = GradedError(0, ErrorKind.BROKE_PAIR, Phase.OPENING, 0.25, 0.5, "0 attack 7H")
    store_errors(profile, rated, [error])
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
