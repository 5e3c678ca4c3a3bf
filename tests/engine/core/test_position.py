import re
from pathlib import Path

import durak
from durak.engine import Rules
from durak.engine.bridge import new_position


def test_what_is_put_into_a_position_is_in_its_copy():
    position = new_position(Rules(jokers=True))
    position.set_hand(0, 1 << 53)
    position.set_talon([20, 17])
    assert (position.copy().hand(0), position.copy().talon_cards()) == (1 << 53, [20, 17])


def test_no_compiled_class_shows_python_a_c_array():
    """Python would get a copy of it, and a write to that would be lost without a word."""
    headers = list(Path(durak.__file__).parent.rglob("*.pxd"))
    exposed = re.compile(r"cdef (public|readonly) .*\w\[\w+\]")
    assert headers
    assert [line for path in headers for line in path.read_text().splitlines() if exposed.search(line)] == []
