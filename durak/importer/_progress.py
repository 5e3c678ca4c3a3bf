"""Reading the purchases, the solved puzzles, the reviews and the practised mistakes."""

from collections.abc import Generator
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

from durak.importer._counts import GameId
from durak.importer._folder import OldFolder
from durak.importer._values import read_document, read_rows, reporter, valid_values
from durak.play.puzzles.progress import PuzzleProgress
from durak.storage.profile import Profile
from durak.storage.reviews import Blunder
from durak.storage.values import Count, Timestamp

UNRATED_STARS = 2  # for a puzzle that was solved before there were stars
MOST_REVIEWS = 2000  # the latest so many were shown

Shape = TypeVar("Shape", bound=Struct)


class _Purchases(Struct):
    bought: dict[str, Count] = {}


class _Puzzles(Struct):
    solved: list[str] = []
    stars: dict[str, Annotated[int, Meta(ge=1, le=3)]] = {}
    missed: list[str] = []
    streak: Count = 0
    best_streak: Count = 0


class _Mistakes(Struct):
    """A mistake is named GAME:MOVE. Both lists have the latest last."""

    mended: list[str] = []
    failed: list[str] = []


class _Blunder(Struct, frozen=True):
    index: Count
    played: str
    best: str
    cost: Annotated[float, Meta(ge=0, le=1)]
    proved: bool
    accepted: tuple[str, ...]


class OldReview(Struct, frozen=True):
    game: GameId
    seat: Annotated[int, Meta(ge=0, le=5)]
    played: Timestamp
    accuracy: Annotated[float, Meta(ge=0, le=100)]
    luck: Annotated[float, Meta(ge=-100, le=100)]
    blunders: tuple[_Blunder, ...] = ()

    def store(self, profile: Profile) -> None:
        blunders = [
            Blunder(self.game, each.index, each.played, each.best, each.cost, each.proved, each.accepted)
            for each in self.blunders
        ]
        profile.reviews.add(self.game, self.accuracy, self.luck, blunders)


class Practice(Struct, frozen=True):
    """The last attempt at one mistake."""

    game: str
    index: int
    mended: bool

    def store(self, profile: Profile) -> None:
        profile.reviews.note_practice(self.game, self.index, mended=self.mended)


def _read(folder: OldFolder, name: str, shape: type[Shape]) -> Shape:
    values: dict[str, Any] = valid_values(read_document(folder, name), shape, reporter(folder, name))
    return shape(**values)


def read_purchases(folder: OldFolder) -> dict[str, int]:
    """Return the price that was paid, by the good's key."""
    return _read(folder, "purchases.json", _Purchases).bought


def read_puzzles(folder: OldFolder) -> PuzzleProgress:
    old = _read(folder, "puzzles.json", _Puzzles)
    stars = {puzzle: old.stars.get(puzzle, UNRATED_STARS) for puzzle in old.solved}
    return PuzzleProgress(stars, {*old.missed} - stars.keys(), old.streak, old.best_streak)


def read_reviews(folder: OldFolder) -> Generator[None, None, list[OldReview]]:
    rows = yield from read_rows(folder, "reviews.json", "reviews", OldReview)
    by_game = {review.game: review for review in rows if review}
    return sorted(by_game.values(), key=lambda review: review.played)[-MOST_REVIEWS:]


def read_practice(folder: OldFolder, reviews: list[OldReview]) -> list[Practice]:
    """List the attempts at the blunders of these reviews, in the order in which to store them."""
    old = _read(folder, "mistakes.json", _Mistakes)
    known = {f"{review.game}:{each.index}": (review.game, each.index) for review in reviews for each in review.blunders}
    attempts = (*((name, True) for name in old.mended), *((name, False) for name in old.failed))
    return [Practice(*known[name], mended) for name, mended in attempts if name in known]
