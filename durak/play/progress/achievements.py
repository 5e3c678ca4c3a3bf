"""The achievements, and what a player has done towards them."""

from dataclasses import dataclass

from msgspec import field

from durak.ai.outcome import Outcome
from durak.play.progress.feats import Feat, Feats
from durak.play.progress.stored import Stored
from durak.translatable import N_

# The figures that are measured beside the feats of one game. Their names are stored.
GAMES, WINS, DRAWS, LONGEST_STREAK = "games", "wins", "draws", "longest_streak"
DAYS_COMPLETED, DAYS_SWEPT, FIELDS_LED = "days_completed", "days_swept", "fields_led"
HOSTS_BEATEN, TABLES_CLEARED = "hosts_beaten", "tables_cleared"
HARDEST_NIGHT, KEEPSAKES_FOUND = "hardest_night", "keepsakes_found"
BAREHEADED_NIGHTS, LAST_CAP_NIGHTS = "bareheaded_nights", "last_cap_nights"
BEST_LEAGUE, RANKED_GAMES, PURSE, GOODS_BOUGHT = "best_league", "ranked_games", "purse", "goods_bought"


@dataclass(frozen=True)
class Achievement:
    """Something to earn. Its `id` is stored, and names its medal. Title and text are translated when shown."""

    id: str
    title: str
    text: str
    measure: str  # a feat, or one of the figures above
    target: int = 1


# fmt: off
ACHIEVEMENTS = (
    Achievement("first_win", N_("Nobody's fool"), N_("Win a game."), WINS),
    Achievement("draw", N_("Honours even"), N_("Play a game to a draw."), DRAWS),
    Achievement("wall", N_("Stone wall"), N_("Repel an attack of six cards."), Feat.LONGEST_DEFENCE, 6),
    Achievement("clean", N_("Dry feet"), N_("Win without taking once."), Feat.NO_TAKE),
    Achievement("no_trump", N_("Bare hands"), N_("Win without playing a trump."), Feat.NO_TRUMP),
    Achievement("comeback", N_("Back from the brink"), N_("Pick up eight cards at once, and still win."),
                Feat.COMEBACK, 8),
    Achievement("load", N_("A full sack"), N_("Make an opponent pick up ten cards at once."),
                Feat.BIGGEST_LOAD, 10),
    Achievement("four", N_("The whole family"), N_("Attack with all four cards of a rank in one round."),
                Feat.LONGEST_SET, 4),
    Achievement("giant", N_("Giant killer"), N_("Beat an ace with the lowest trump."), Feat.ACES_FELLED),
    Achievement("last_word", N_("The last word"), N_("Win with the ace of trumps as your last card."),
                Feat.ACE_FINISH),
    Achievement("fan", N_("A fan to keep"), N_("Leave the durak holding twelve cards."), Feat.CARDS_LEFT, 12),
    Achievement("epaulette", N_("Promotion"), N_("Give the durak an epaulette."), Feat.EPAULETTES_GIVEN),
    Achievement("epaulettes", N_("Full dress"), N_("Give the durak two epaulettes at once."),
                Feat.EPAULETTES_GIVEN, 2),
    Achievement("potato", N_("Hot potato"), N_("Transfer five times in one game."), Feat.TRANSFERS, 5),
    Achievement("round_trip", N_("Merry-go-round"), N_("Be part of a transfer that goes round three or more players."),
                Feat.ROUND_TRIPS),
    Achievement("show", N_("Season ticket"), N_("Transfer by only showing a trump."), Feat.SHOWS),
    Achievement("swap", N_("A good bargain"), N_("Swap the lowest trump for the face-up card."), Feat.SWAPS),
    Achievement("catch", N_("Eagle eye"), N_("Catch three false cards in one game."), Feat.CATCHES, 3),
    Achievement("cheat", N_("Sleight of hand"), N_("Get three false cards through in one game."),
                Feat.FALSE_CARDS, 3),
    Achievement("team", N_("Shoulder to shoulder"), N_("Win a game of teams."), Feat.TEAM_WIN),
    Achievement("crowd", N_("Ahead of the crowd"), N_("Go out first at a table of five or six."),
                Feat.FIRST_OF_A_CROWD),
    Achievement("streak", N_("On a roll"), N_("Win five games in a row."), LONGEST_STREAK, 5),
    Achievement("master", N_("The pupil's day"), N_("Beat a Master one on one."), Feat.MASTER_BEATEN),
    Achievement("regular", N_("One of the regulars"), N_("Finish a hundred games."), GAMES, 100),
    Achievement("full_day", N_("A day's work"), N_("Play all three deals of a day."), DAYS_COMPLETED),
    Achievement("sweep", N_("Red-letter day"), N_("Win all three deals of a day."), DAYS_SWEPT),
    Achievement("field", N_("Top of the board"), N_("Come first in the field of a deal of the day."), FIELDS_LED),
    Achievement("almanac", N_("Almanac"), N_("Play all the deals of any thirty days."), DAYS_COMPLETED, 30),
    Achievement("promoted", N_("On the board"), N_("Reach the League of Tens."), BEST_LEAGUE),
    Achievement("queens", N_("At court"), N_("Reach the League of Queens."), BEST_LEAGUE, 3),
    Achievement("aces", N_("An ace among aces"), N_("Reach the League of Aces."), BEST_LEAGUE, 5),
    Achievement("member", N_("Club member"), N_("Finish fifty ranked games."), RANKED_GAMES, 50),
    Achievement("purse", N_("A heavy purse"), N_("End a game with 5,000 chips in your purse."), PURSE, 5000),
    Achievement("collector", N_("Collector"), N_("Finish a game as the owner of ten goods from the shop."),
                GOODS_BOUGHT, 10),
    Achievement("first_host", N_("Talk of the yard"), N_("Win a match with a host of the career."), HOSTS_BEATEN),
    Achievement("champion", N_("Champion"), N_("Beat all five hosts."), HOSTS_BEATEN, 5),
    Achievement("all_goals", N_("Every star"), N_("Clear every table of the career."), TABLES_CLEARED, 23),
    Achievement("dawn", N_("Until dawn"), N_("Win a long night."), HARDEST_NIGHT),
    Achievement("bareheaded", N_("Bareheaded"), N_("Win a long night without a cap."), BAREHEADED_NIGHTS),
    Achievement("thread", N_("By a thread"), N_("Win a night's last four tables in a row, wearing two caps."),
                LAST_CAP_NIGHTS),
    Achievement("magpie", N_("Magpie"), N_("Find twenty different keepsakes."), KEEPSAKES_FOUND, 20),
    Achievement("night_owl", N_("Night owl"), N_("Win the fifth and longest night."), HARDEST_NIGHT, 5),
)
# fmt: on


class Achievements(Stored):
    """What the player has earned, for good, and their best figures. Only games without assists are added."""

    note = "achievements"
    earned: set[str] = field(default_factory=set)
    best: dict[str, int] = field(
        default_factory=dict
    )  # by measure: the most in one game of each feat, and the other figures
    streak: int = 0  # of wins

    def add(self, outcome: Outcome, figures: Feats) -> tuple[str, ...]:
        """Count the next game, and return the ids of the achievements that it has earned."""
        self.streak = self.streak + 1 if outcome == "win" else 0
        counted = {GAMES: True, WINS: outcome == "win", DRAWS: outcome == "draw"}
        sums = {measure: self.best.get(measure, 0) + more for measure, more in counted.items()}
        for measure, figure in {**figures, **sums, LONGEST_STREAK: self.streak}.items():
            self.best[measure] = max(figure, self.best.get(measure, 0))
        new = tuple(
            each.id for each in ACHIEVEMENTS if each.id not in self.earned and self.reached(each) == each.target
        )
        self.earned.update(new)
        return new

    def reached(self, achievement: Achievement) -> int:
        return min(achievement.target, self.best.get(achievement.measure, 0))

    def nearest(self) -> Achievement | None:
        """Return the one that is most nearly done, of those still to be earned."""
        left = (each for each in ACHIEVEMENTS if each.id not in self.earned)
        return max(left, key=lambda each: self.reached(each) / each.target, default=None)
