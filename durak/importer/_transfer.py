"""The import of everything but the settings: reading it all, adding it up, and writing it in small transactions."""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from durak.ai.steps import Task, reporting
from durak.importer._counts import read_counts
from durak.importer._folder import OldFolder
from durak.importer._history import History
from durak.importer._progress import read_practice, read_purchases, read_puzzles, read_reviews
from durak.importer._records import read_games
from durak.importer._state import PLAYER, ImportState
from durak.storage.database import Database
from durak.storage.games import GameSummary
from durak.storage.profile import Profile

ITEMS_A_WRITE = 100
READING_SHARE = 0.8  # of the time, roughly

Item = TypeVar("Item")


def transfer(database: Database, folder: OldFolder) -> Generator[float, None, None]:
    """Yield the share done. Every write may be repeated; the last stores the sums and marks the import as finished."""
    counts = yield from reporting(0.0, read_counts(folder))
    reviews = yield from reporting(0.0, read_reviews(folder))
    reading = Task(read_games(folder, counts))
    while (games := reading.run(0)) is None:
        assert isinstance(reading.progress, float)
        yield READING_SHARE * reading.progress
    history = History(read_purchases(folder))
    yield from reporting(READING_SHARE, history.add_up(counts, games))

    # Records are listed in the order of their saving, which ends with the current game.
    finished = (games.finished.get(summary.id) for summary in history.results)
    records = sorted(
        (*filter(None, finished), *games.unfinished.values()), key=lambda game: game.id == games.current_id
    )
    profile = Profile(database, PLAYER)
    changes = [
        *_in_batches(records, lambda game: profile.records.put(game.stored(history.terms.get(game.id)))),
        *_in_batches(history.results, partial(_add_result, profile)),
        *_in_batches(reviews, lambda review: review.store(profile)),
        *_in_batches(read_practice(folder, reviews), lambda practice: practice.store(profile)),
    ]
    notes = (*history.notes, read_puzzles(folder))

    def finish() -> None:
        for note in notes:
            note.store(profile)
        if state := ImportState.of(database):
            replace(state.with_left_out(folder.left_out), finished=True).store(database)

    for done, change in enumerate((*changes, finish)):
        yield READING_SHARE + (1 - READING_SHARE) * done / (len(changes) + 1)
        database.write(partial(_unless_finished, database, change))


def _in_batches(items: Sequence[Item], store: Callable[[Item], None]) -> Iterator[Callable[[], None]]:
    def change(first: int) -> None:
        for item in items[first : first + ITEMS_A_WRITE]:
            store(item)

    return (partial(change, first) for first in range(0, len(items), ITEMS_A_WRITE))


def _add_result(profile: Profile, summary: GameSummary) -> None:
    if not profile.results.get(summary.id):  # an import that was cut short has stored some
        profile.results.add(summary)


def _unless_finished(database: Database, change: Callable[[], None]) -> None:
    """Run a change, unless another process has finished the import while it waited for the disk."""
    state = ImportState.of(database)
    if state and not state.finished:
        change()
