"""What the first screen offers to carry on with: the unfinished game, the next goal, and today's deals and puzzle."""

from datetime import date

from durak.play import library
from durak.play.game.kinds import preset_of
from durak.play.modes.career.progress import Career
from durak.play.modes.daily.mode import Days
from durak.play.modes.night.mode import Nights
from durak.play.modes.night.tables import TABLES
from durak.play.progress.achievements import Achievements
from durak.play.puzzles.collection import daily_puzzle
from durak.play.puzzles.progress import PuzzleProgress
from durak.storage.profile import Profile
from durak.text import _, names
from durak.ui import routes
from durak.ui.screens.shared.finishes import EMBLEMS
from durak.ui.screens.shared.goals import tell_next_achievement, tell_next_goal
from durak.ui.toolkit.screen import Host, Screen


def tell_unfinished(profile: Profile) -> str:
    for game in library.unfinished(profile, 1):
        kind = game.mode.name_of(game.details.setup_name, preset_of(game.rules))
        if game.mode.competitive:
            return f"{kind} · " + ", ".join(names.at_table(game.details.faces).values())
        return f"{kind} · " + names.player_count(game.rules.players).replace(" ", "\N{NO-BREAK SPACE}")
    return ""


def tell_goal(profile: Profile) -> str:
    """Say the career's next goal, or else the nearest achievement."""
    table = Career.of(profile).next_goal
    return tell_next_goal(table) if table else tell_next_achievement(Achievements.of(profile))


def tell_night(profile: Profile) -> str:
    """Say how far the night that is under way has come, if there is one."""
    run = Nights.of(profile).under_way
    return _("Table {number} of {count}").format(number=run.wins + 1, count=TABLES) if run else ""


def deal_emblems(profile: Profile, day: date) -> list[str]:
    """Return the emblem of each deal's outcome, or an empty string for a deal that is still to be played."""
    return [EMBLEMS[each.finish.outcome] if each else "" for each in Days.of(profile).tries_on(day)]


def puzzle_is_solved(profile: Profile, day: date) -> bool:
    solved = PuzzleProgress.of(profile).stars
    return bool(solved) and daily_puzzle(day).id in solved  # the puzzles are read only if need be


def todays_puzzle(app: Host) -> Screen:
    return routes.daily_puzzle(app, daily_puzzle(date.today()))


def next_goal(app: Host) -> Screen:
    table = Career.of(app.profile).next_goal
    return routes.career_place(app, table) if table else routes.achievements(app)
