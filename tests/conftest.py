import itertools

import pytest

from durak.play import starting
from durak.storage.profile import Profile
from tests.storage_helpers import Disk


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


@pytest.fixture
def profile(tmp_path, disk, monkeypatch):
    """A player's empty folder, in which the deals are numbers 1, 2, 3 and so on."""
    monkeypatch.setattr(starting, "new_deal_number", itertools.count(1).__next__)
    return Profile(tmp_path)
