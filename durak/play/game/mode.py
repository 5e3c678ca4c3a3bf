"""What every way to play has in common."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import ClassVar, NamedTuple

from msgspec import Struct

from durak.play.game.details import Details, Played
from durak.storage.games import GameSummary
from durak.storage.profile import Profile
from durak.storage.records import Record
from durak.text import N_, _, names, pgettext


class Payout(NamedTuple):
    """What a finished game has paid."""

    facts: Struct | None = None  # stored with its result, for the screens to show
    figures: Mapping[str, int] = {}  # that achievements can be measured by, beside the game's feats
    chips: int = 0  # won or lost, as its result lists them


class Mode(Struct, frozen=True):
    """A way to play. Its fields are the terms of one game, and are further keys of that game's record.

    This class itself is for a position that is not saved: a lesson, a puzzle or a file that is only looked at.
    """

    key: ClassVar[str] = ""  # stored with its games, for good
    title: ClassVar[str] = ""  # in lists of games. If it is empty, a game is named after its table
    resign_warning: ClassVar[str] = N_("It counts as a loss. You can also just leave the game, and finish it later.")
    counts_for_owner: ClassVar[bool] = True
    """Whether its games go into the statistics and the achievements, and their reviews are kept."""
    for_the_pot: ClassVar[bool] = True
    """Whether the stakes lie on the table and the result shares them out. If not, `pay` returns what a game pays."""
    lists_every_round: ClassVar[bool] = True
    """Whether the list of moves goes back beyond the latest round."""
    competitive: ClassVar[bool] = False
    """No undo, hint or counter. Its games cannot be deleted, or played while saving fails."""
    needs_compiled_engine: ClassVar[bool] = False
    """Whether its results are measured against computer players at their full strength."""
    one_at_a_time: ClassVar[bool] = True
    """Whether an unfinished game must end before another begins, if the mode is competitive."""

    @property
    def room(self) -> str:
        """The room in which the game is played. If it is empty, that is the player's own."""
        return ""

    @property
    def allows_undo(self) -> bool:
        """A competitive mode may allow it as a reward, and it is then no assist."""
        return not self.competitive

    @classmethod
    def name_of(cls, setup_name: str, preset: str) -> str:
        """Say what kind of game one is, in a list of games."""
        return _(cls.title) if cls.title else names.setup_name(setup_name, preset)

    @classmethod
    def tell_result(cls, summary: GameSummary) -> tuple[str, list[str]]:
        """Return the heading of a finished game in a list, and the names of those who played."""
        won, drawn, lost = pgettext("result", "Won"), pgettext("result", "Draw"), pgettext("result", "Lost")
        outcome = {"win": won, "draw": drawn, "loss": lost}[summary.outcome]
        kind, faces = cls.name_of(summary.setup_name, summary.preset), names.at_table(filter(None, summary.faces))
        seated = zip_longest(summary.levels, summary.faces)  # an imported game may know only a seat's level
        company = [faces.get(face) or _(names.LEVELS[level]) for level, face in seated]
        return f"{outcome} · {kind} · {names.player_count(summary.players)}", company

    def charge(self, profile: Profile) -> None:
        """Take what a seat costs, in the transaction that first saves the game."""

    def pay(self, profile: Profile, played: Played, summary: GameSummary) -> Payout:
        """Store what a finished or resigned game pays, in the transaction that saves its last move."""
        return Payout()

    def other_profiles(self, profile: Profile, details: Details) -> list[Profile]:
        """Return the other players of this computer for whom the finished game is kept and paid too."""
        return []

    def next_deal(self, profile: Profile, finished: Played, previous: Played | None) -> "Deal":
        """Deal the game that follows a finished one. `previous` is the last that counted for the evening."""
        raise NotImplementedError


class Deal(NamedTuple):
    """A game that is about to begin."""

    record: Record
    details: Details
    mode: Mode
