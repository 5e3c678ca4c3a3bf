"""Damaged files for the readers. `python -m tests.storage.fuzzing 20000` is a longer run than the tests make."""

import copy
import json
import sys
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from durak.engine import OPTIONS, Card, DurakError, Move
from durak.play.game.saved import SavedGame
from durak.play.progress.saving import summary_of
from durak.play.session import Session
from durak.storage.documents import LONGEST_MESSAGE, DocumentError

FROZEN = Path(__file__).parents[1] / "fixtures" / "format-1"
WORDS = [*OPTIONS, "seat", "id", "levels", "master", "7h", "10♠", "1 take", "2 take", "0 attack 7H 7H", "nan", "1e999"]
TEXT = st.text(st.characters(exclude_categories=()), max_size=8) | st.sampled_from([*WORDS, "\ud800", "\x1b\n" * 900])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 7) | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=4,
)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@st.composite
def damaged(draw, name):
    """A good file with a value or two changed, dropped or renamed, or with some of its bytes changed."""
    data = (FROZEN / name).read_bytes()
    if draw(st.integers(0, 5)) == 0:
        start = draw(st.integers(0, len(data)))
        return data[:start] + draw(st.binary(max_size=4)) + data[start + draw(st.integers(0, 9)) :]
    document = json.loads(data)
    for _ in range(draw(st.integers(1, 2))):
        spots = [(document, "further")] if not document else list(places(document))
        holder, key = spots[draw(st.integers(0, len(spots) - 1))]
        if draw(st.integers(0, 3)) or not document:
            holder[key] = copy.deepcopy(draw(VALUES))
        elif isinstance(holder, dict) and draw(st.booleans()):
            holder[draw(TEXT)] = holder.pop(key)
        else:
            del holder[key]
    return json.dumps(document).encode()


def use_record(data):
    saved = SavedGame.parse(data)
    session = Session(saved.record, saved.details)
    assert SavedGame.parse(session.stamped().data).game.moves == saved.game.moves
    summary_of(saved)


READERS = {
    "record": (use_record, damaged("record.json") | damaged("abandoned.json"), DocumentError),
    "card": (Card.parse, TEXT | st.text("1027tTjAhHsS♥♠\ufe0f \0", max_size=4), DurakError),
    "move": (Move.parse, st.lists(TEXT | st.sampled_from(["0", "beat", "attack", "7H"])).map(" ".join), DurakError),
}


def fuzz(reader, examples):
    use, inputs, refusal = READERS[reader]

    @settings(max_examples=examples, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
    @given(inputs)
    def check(given_input):
        try:
            use(given_input)
        except refusal as error:
            assert str(error).isprintable() and 0 < len(str(error)) <= LONGEST_MESSAGE

    check()


if __name__ == "__main__":
    for reader in READERS:
        fuzz(reader, int(sys.argv[1]))
        print(f"{reader}: no fault in {sys.argv[1]} tries")
