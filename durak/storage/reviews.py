"""What the reviews of the owner's games found: accuracy for the statistics, and blunders to practise on."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from durak.storage.data_folder import DataFolder
from durak.storage.details import Count, Timestamp
from durak.storage.documents import convert, document_bytes, parse_document, sound_items, unknown_keys

FORMAT = 1
MOST_REVIEWS = 2000  # the latest are kept, well within the size limit of a file


class Blunder(Struct, frozen=True):
    """The moves are in the record's notation."""

    index: Count  # of the move in the record, from 0
    played: str
    best: str
    cost: Annotated[float, Meta(ge=0, le=1)]
    proved: bool  # by the solver: an endgame was thrown away
    accepted: tuple[str, ...]  # the best move, and those that are no inaccuracy either


class StoredReview(Struct, frozen=True):
    game: Annotated[str, Meta(pattern=r"\A[0-9a-z-]{1,64}\Z")]  # its id
    seat: Annotated[int, Meta(ge=0, le=5)]
    played: Timestamp
    accuracy: Annotated[float, Meta(ge=0, le=100)]
    luck: Annotated[float, Meta(ge=-100, le=100)]
    blunders: tuple[Blunder, ...] = ()


class _Fields(Struct):
    reviews: list[Any]


def _parse(data: bytes) -> tuple[list[StoredReview], dict[str, Any], list[str]]:
    """The reviews, the unknown keys, and the entries that were left out."""
    bad: list[str] = []
    document = parse_document(data, FORMAT)
    reviews = sound_items(convert(document, _Fields).reviews, StoredReview, bad, "reviews")
    return reviews, unknown_keys(document, _Fields.__struct_fields__), bad


class Reviews:
    """One for each game, the latest standing. Those of two windows are put together."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._path = folder.path / "reviews.json"
        self._unwritten: dict[str, StoredReview] = {}

    def all(self) -> list[StoredReview]:
        """The oldest game first."""
        return self._read()[0]

    def add(self, review: StoredReview) -> None:
        if review not in self.all():
            self._unwritten[review.game] = review
            self._folder.commit(self._path, self._write)

    def _read(self) -> tuple[list[StoredReview], dict[str, Any]]:
        """With the keys that mean nothing to us, to be written back."""
        stored, further, bad = self._folder.load(self._path, _parse) or ([], {}, [])
        self._folder.report_bad_values(self._path, bad)
        by_game = {review.game: review for review in stored} | self._unwritten
        return sorted(by_game.values(), key=lambda review: review.played)[-MOST_REVIEWS:], further

    def _write(self) -> None:
        reviews, further = self._read()
        self._folder.write(self._path, document_bytes(FORMAT, {"reviews": msgspec.to_builtins(reviews), **further}))
        self._unwritten = {}
