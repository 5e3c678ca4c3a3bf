"""The thread that speaks, against stand-ins for Speech Dispatcher's client and for Prism."""

import os
import sys
import time
from types import SimpleNamespace

import pytest

from durak.text import set_language
from durak.ui.speech import _outputs, _voice
from durak.ui.speech._voice import Voice

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Speech Dispatcher is Linux's")
CLIENT = """#!/bin/sh
echo "$*" >> "$0.log"
case "$*" in *endless*) exec sleep 60;; *broken*) exit 1;; esac
"""


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def voice(monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)  # as in the Linux executable
    monkeypatch.setattr(_outputs, "_orca_is_running", lambda: False)
    voice = Voice()
    yield voice
    voice.close()
    set_language("en")


@pytest.fixture
def said(tmp_path, monkeypatch):
    """Puts a client on the path that only notes its arguments, and returns a function that reads them."""
    client, log = tmp_path / "spd-say", tmp_path / "spd-say.log"
    client.write_text(CLIENT, encoding="utf-8")
    client.chmod(0o755)
    log.touch()
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    return lambda: [line.removeprefix("--application-name=Durak ") for line in log.read_text("utf-8").splitlines()]


@on_linux
def test_texts_are_said_in_turn_in_their_language_and_a_press_cuts_them_off(voice, said):
    set_language("ru")
    voice.rate = 75
    for text in ("-туз", "endless", "never said"):
        voice.say(text)
    eventually(lambda: len(said()) == 2)
    assert voice.busy
    voice.hush()
    eventually(lambda: not voice.busy and len(said()) == 3)
    assert said() == [*(f"--wait --language=ru --rate=50 -- {text}" for text in ("-туз", "endless")), " "]


@on_linux
def test_a_failure_is_told_and_the_next_text_tries_again(voice, said):
    voice.say("broken")
    eventually(lambda: voice.failure == _outputs.NO_DISPATCHER and not voice.busy)
    voice.say("mended")
    eventually(lambda: not voice.failure)


def test_with_neither_the_library_nor_the_client_there_is_a_failure(voice, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    voice.say("hello")
    eventually(lambda: voice.failure.startswith("There is no speech") and not voice.busy)


class Backend:
    """A system voice, as Prism shows one."""

    features = SimpleNamespace(
        supports_set_voice=True, supports_set_rate=True, supports_is_speaking=True, supports_stop=True
    )
    voices_count, voice, speaking = 3, 0, False

    def __init__(self, log):
        self._log = log

    def get_voice_language(self, voice):
        return ("en-US", "de-DE", "ru-RU")[voice]

    def output(self, text, interrupt):
        self._log.append((text, self.voice))

    def __del__(self):
        self._log.append("closed")


def test_a_system_voice_is_chosen_by_language_and_let_go_after_a_silence(voice, monkeypatch):
    log = []
    monkeypatch.setattr(_voice, "RELEASE_SECONDS", 0.01)
    monkeypatch.setattr(_outputs, "open_output", lambda: _outputs.PrismOutput(Backend(log)))
    set_language("ru")
    voice.say("туз")
    eventually(lambda: log == [("туз", 2), "closed"])


@pytest.mark.parametrize("reader_runs", [True, False])
def test_a_backend_is_freed_before_its_context(monkeypatch, reader_runs):
    log = []

    class Context:
        def create(self, backend_id):
            log.append("opened")
            backend = Backend(log)
            backend.features = SimpleNamespace(is_supported_at_runtime=reader_runs or backend_id == "SAPI")
            return backend

        def __del__(self):
            log.append("open backends" if log.count("opened") > log.count("closed") else "shut down")

    ids = {name: name for name in (*_outputs._SCREEN_READERS, *_outputs._SYSTEM_VOICES)}
    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=Context, BackendId=ids, PrismError=OSError))
    monkeypatch.setattr(_outputs, "_orca_is_running", lambda: True)
    monkeypatch.setenv("PATH", "")
    _outputs.open_output()
    assert (log[-1], "open backends" in log) == ("shut down", False)


def test_the_library_knows_the_screen_readers_and_voices_by_these_names():
    prism = pytest.importorskip("prism")
    assert {*_outputs._SCREEN_READERS, *_outputs._SYSTEM_VOICES} <= set(prism.BackendId.__members__)
