import re
from pathlib import Path

import durak
from durak.engine import Rules
from durak.engine.bridge import new_position


def test_writing_one_item_of_a_position_changes_it():
    position = new_position(Rules())
    position.hands[0], position.talon[3] = 1 << 51, 17
    assert (position.hands[0], position.talon[3], position.copy().hands[0]) == (1 << 51, 17, 1 << 51)


def test_no_compiled_class_shows_python_a_c_array():
    """Python would get a copy of it, and a write to that would be lost without a word."""
    headers = list(Path(durak.__file__).parent.rglob("*.pxd"))
    exposed = re.compile(r"cdef (public|readonly) .*\w\[\w+\]")
    assert headers
    assert [line for path in headers for line in path.read_text().splitlines() if exposed.search(line)] == []
