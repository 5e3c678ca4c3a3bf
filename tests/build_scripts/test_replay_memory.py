import numpy as np
import pytest

from build_scripts.training.replay_memory import BATCH, REPLAYED, ReplayMemory, room_for

ROUND_SIZE = 3 * BATCH + 5


def lessons(capacity, rounds):
    """For each round, the rounds that its lesson's samples come from, numbered from 1."""
    memory, random = ReplayMemory(capacity), np.random.default_rng(0)
    for number in range(1, rounds + 1):
        rows, targets = room_for(ROUND_SIZE)
        rows[:], targets[:] = number, number
        batches = memory.deal(rows, targets, random)
        assert (memory.rows[batches, -1] == memory.targets[batches]).all()
        yield memory.targets[batches]


def test_a_lesson_holds_the_fresh_samples_and_a_share_of_replayed_ones():
    *_, last = lessons(20 * ROUND_SIZE, 10)
    assert last.size == pytest.approx((1 + REPLAYED) * ROUND_SIZE, abs=len(last))
    assert (last == 10).sum() >= ROUND_SIZE
    assert all(set(batch) == set(range(1, 11)) for batch in last)


def test_room_that_was_never_filled_is_not_replayed():
    assert set(next(lessons(20 * ROUND_SIZE, 1)).flat) == {1}


def test_a_full_memory_forgets_its_oldest_samples():
    *_, last = lessons(5 * ROUND_SIZE // 2, 8)
    assert set(last.flat) == {6, 7, 8}
