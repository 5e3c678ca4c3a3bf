import doctest
from pathlib import Path

import durak.engine

PAGE = Path(__file__).parents[2] / "docs" / "developers" / "engine.md"


def test_the_example_runs():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


def test_every_public_name_is_described():
    page = PAGE.read_text(encoding="utf-8")
    assert [name for name in durak.engine.__all__ if f"`{name}" not in page] == []
