import pytest

from tests.ui.speech.ears import Ears


@pytest.fixture
def listen(window, monkeypatch):
    """Opens the game, switches speech on by its key, and returns the ears that hear it."""
    monkeypatch.setattr("durak.ui.app.App.draw", lambda app: setattr(app, "dirty", False))  # nobody looks

    def open_with_speech(**settings):
        ears = Ears(window(**{"animation": "none", "talk": "calls", **settings}), monkeypatch.setattr)
        ears.press("f8")
        return ears

    return open_with_speech


@pytest.fixture
def ears(listen):
    ears = listen()
    ears.listen(0.3)
    return ears
