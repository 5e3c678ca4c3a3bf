from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from durak.storage.connections import connect


class OnWindows(PureWindowsPath):
    def absolute(self):
        return PureWindowsPath("C:/Games") / self


@pytest.mark.parametrize("path", ["/", "saves/durak.db", "D:/durak.db", "//server/share/durak.db"])
def test_sqlite_takes_every_kind_of_windows_path(path):
    with closing(connect(OnWindows(path), "mode=memory")) as connection:
        assert connection.execute("SELECT 1").fetchone() == (1,)
