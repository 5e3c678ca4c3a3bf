"""The achievements. None is stored: each follows from the ledger, and so from every game ever finished."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import attrgetter

from durak.ai.steps import Steps
from durak.play.career.feats import Feat
from durak.play.career.places import PLACES, TABLES
from durak.play.career.progress import Career
from durak.storage.ledger import Entry
from durak.translatable import N_

GAMES_A_STEP = 200


class Tally:
    """The sums and the personal bests of some games, which are added in the order of their playing."""

    def __init__(self) -> None:
        self.best: Counter[str] = Counter()  # of each feat, in one game
        self.outcomes: Counter[str] = Counter()
        self.longest_streak = 0
        self.career = Career()
        self._streak = 0

    def add(self, entry: Entry) -> None:
        self.outcomes[entry.outcome] += 1
        self._streak = self._streak + 1 if entry.outcome == "win" else 0
        self.longest_streak = max(self.longest_streak, self._streak)
        for feat, count in entry.feats.items():
            if count > self.best[feat]:
                self.best[feat] = count


def tally_of(entries: Iterable[Entry]) -> Steps[Tally]:
    tally, in_order = Tally(), sorted((entry for entry in entries if entry.counts), key=attrgetter("played"))
    for number, entry in enumerate(in_order):
        tally.add(entry)
        if number % GAMES_A_STEP == 0:
            yield
    tally.career = Career(in_order)
    return tally


@dataclass(frozen=True)
class Achievement:
    """Its `id` also names its medal. Title and text are in English until they are shown."""

    id: str
    title: str
    text: str
    measure: Callable[[Tally], int]
    target: int = 1

    def reached(self, tally: Tally) -> int:
        return min(self.target, self.measure(tally))

    def earned(self, tally: Tally) -> bool:
        return self.measure(tally) >= self.target


def _best(feat: Feat) -> Callable[[Tally], int]:
    return lambda tally: tally.best[feat]


# fmt: off
ACHIEVEMENTS = (
    Achievement("first_win", N_("Nobody's fool"), N_("Win a game."), lambda tally: tally.outcomes["win"]),
    Achievement("draw", N_("Honours even"), N_("Play a game to a draw."), lambda tally: tally.outcomes["draw"]),
    Achievement("wall", N_("Stone wall"), N_("Repel an attack of six cards."), _best(Feat.LONGEST_DEFENCE), 6),
    Achievement("clean", N_("Dry feet"), N_("Win without taking once."), _best(Feat.NO_TAKE)),
    Achievement("no_trump", N_("Bare hands"), N_("Win without playing a trump."), _best(Feat.NO_TRUMP)),
    Achievement("comeback", N_("Back from the brink"), N_("Pick up eight cards at once, and still win."),
                _best(Feat.COMEBACK), 8),
    Achievement("load", N_("A full sack"), N_("Make an opponent pick up ten cards at once."),
                _best(Feat.BIGGEST_LOAD), 10),
    Achievement("four", N_("The whole family"), N_("Attack with all four cards of a rank in one round."),
                _best(Feat.LONGEST_SET), 4),
    Achievement("giant", N_("Giant killer"), N_("Beat an ace with the lowest trump."), _best(Feat.ACES_FELLED)),
    Achievement("last_word", N_("The last word"), N_("Win with the ace of trumps as your last card."),
                _best(Feat.ACE_FINISH)),
    Achievement("fan", N_("A fan to keep"), N_("Leave the durak holding twelve cards."), _best(Feat.CARDS_LEFT), 12),
    Achievement("epaulette", N_("Promotion"), N_("Give the durak an epaulette."), _best(Feat.EPAULETTES_GIVEN)),
    Achievement("epaulettes", N_("Full dress"), N_("Give the durak two epaulettes at once."),
                _best(Feat.EPAULETTES_GIVEN), 2),
    Achievement("potato", N_("Hot potato"), N_("Transfer five times in one game."), _best(Feat.TRANSFERS), 5),
    Achievement("round_trip", N_("Merry-go-round"), N_("Be part of a transfer that goes round three or more players."),
                _best(Feat.ROUND_TRIPS)),
    Achievement("show", N_("Season ticket"), N_("Transfer by only showing a trump."), _best(Feat.SHOWS)),
    Achievement("swap", N_("A good bargain"), N_("Swap the lowest trump for the face-up card."), _best(Feat.SWAPS)),
    Achievement("catch", N_("Eagle eye"), N_("Catch three false cards in one game."), _best(Feat.CATCHES), 3),
    Achievement("cheat", N_("Sleight of hand"), N_("Get three false cards through in one game."),
                _best(Feat.FALSE_CARDS), 3),
    Achievement("team", N_("Shoulder to shoulder"), N_("Win a game of teams."), _best(Feat.TEAM_WIN)),
    Achievement("crowd", N_("Ahead of the crowd"), N_("Go out first at a table of five or six."),
                _best(Feat.FIRST_OF_A_CROWD)),
    Achievement("streak", N_("On a roll"), N_("Win five games in a row."), attrgetter("longest_streak"), 5),
    Achievement("master", N_("The pupil's day"), N_("Beat a Master one on one."), _best(Feat.MASTER_BEATEN)),
    Achievement("regular", N_("One of the regulars"), N_("Finish a hundred games."),
                lambda tally: tally.outcomes.total(), 100),
    Achievement("first_host", N_("Talk of the yard"), N_("Win a match with a host of the career."),
                attrgetter("career.hosts_beaten")),
    Achievement("champion", N_("Champion"), N_("Beat all five hosts."), attrgetter("career.hosts_beaten"), len(PLACES)),
    Achievement("all_goals", N_("Every star"), N_("Clear every table of the career."),
                lambda tally: len(tally.career.cleared), len(TABLES)),
)
# fmt: on


def nearest(tally: Tally) -> Achievement | None:
    """Of those still to be earned, the one that is most nearly done."""
    left = (achievement for achievement in ACHIEVEMENTS if not achievement.earned(tally))
    return max(left, key=lambda achievement: achievement.reached(tally) / achievement.target, default=None)
