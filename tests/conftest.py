import itertools
import sys

import pytest

from durak.play.game import dealing
from durak.storage.profile import open_profile
from tests.storage.failing_disk import Disk


@pytest.fixture
def disk():
    if sys.platform != "linux":
        pytest.skip("the failing disk is Linux's")
    with Disk() as disk:
        yield disk


@pytest.fixture
def profile(tmp_path, monkeypatch):
    """A player's empty folder, in which the deals are numbers 1, 2, 3 and so on."""
    monkeypatch.setattr(dealing, "new_deal_number", itertools.count(1).__next__)
    return open_profile(tmp_path)
