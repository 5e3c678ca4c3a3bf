"""The ways to be heard: a screen reader or the system's voice through Prism, or Speech Dispatcher's own client.

Any call here may block, and a Prism backend is not safe for threads, so one thread of its own makes them all.
"""

import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

from durak.text import N_

NO_DISPATCHER = N_("There is no speech: Speech Dispatcher is not installed, or does not answer.")
NO_VOICE = N_("There is no speech: neither a screen reader nor a system voice answers.")
USUAL_RATE = 50
LETTERS_A_SECOND = 15  # espeak-ng at its usual rate, in English and in Russian
_SCREEN_READERS = (
    *("NVDA", "JAWS", "ZOOM_TEXT", "ZDSR", "BOY_PC_READER", "PC_TALKER", "SENSE_READER", "SYSTEM_ACCESS"),
    *("WINDOW_EYES", "VOICE_OVER", "ORCA"),
)
# Prism's own choice falls back on UI Automation, which is mute without a screen reader, and aborts under wine.
_SYSTEM_VOICES = ("ONE_CORE", "SAPI", "AV_SPEECH", "SPEECH_DISPATCHER", "SPIEL")
_PRISM_ERRORS = (ImportError, OSError, RuntimeError, ValueError, LookupError)  # its own errors derive from these


class NoSpeechError(Exception):
    """Nothing can speak just now."""


class Output(Protocol):
    def start(self, text: str, language: str, rate: int) -> None:
        """Begins to speak. `rate` runs from 0 to 100."""

    def is_speaking(self) -> bool: ...
    def stop(self) -> None: ...


def seconds_to_say(text: str, rate: int) -> float:
    """Estimates how long a text takes. From the usual rate to the highest, the speed triples."""
    return float(0.2 + len(text) / LETTERS_A_SECOND / 3 ** ((rate - USUAL_RATE) / 50))


class Dispatcher:
    """Speaks through `spd-say`, which unlike Prism takes a language and tells when it has finished."""

    def __init__(self) -> None:
        self._client: subprocess.Popen[bytes] | None = None
        self._deadline = 0.0

    def start(self, text: str, language: str, rate: int) -> None:
        speed = [] if rate == USUAL_RATE else [f"--rate={2 * (rate - USUAL_RATE)}"]  # or else the system's own
        self._run("--wait", f"--language={language}", *speed, "--", text)
        self._deadline = time.monotonic() + 10 + 3 * seconds_to_say(text, rate)

    def _run(self, *arguments: str) -> None:
        self._end_client()
        environment = dict(os.environ)
        if getattr(sys, "frozen", False):  # the executable's own libraries are not for the system's programs
            environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
        command = [part.encode(errors="replace") for part in ("spd-say", "--application-name=Durak", *arguments)]
        quiet = subprocess.DEVNULL
        self._client = subprocess.Popen(command, env=environment, stdin=quiet, stdout=quiet, stderr=quiet)

    def _end_client(self) -> None:
        if self._client:
            self._client.kill()
            self._client.wait()

    def is_speaking(self) -> bool:
        status = self._client.poll() if self._client else 0
        if status or (status is None and time.monotonic() > self._deadline):
            self._end_client()
            raise NoSpeechError
        return status is None

    def stop(self) -> None:
        """Replaces the text by a blank one, since `--stop` would silence other programs too."""
        if self._client and self._client.poll() is None:
            self._run(" ")
            with suppress(subprocess.TimeoutExpired):
                self._client.wait(1)


class PrismOutput:
    """Speaks through a Prism backend. Where that cannot tell when it has finished, the time is estimated."""

    def __init__(self, backend: Any) -> None:
        self._backend, self._features = backend, backend.features
        self._language, self._rate, self._until = "", USUAL_RATE, 0.0

    def start(self, text: str, language: str, rate: int) -> None:
        if language != self._language and self._features.supports_set_voice:
            self._choose_voice(language)
        if rate != self._rate and self._features.supports_set_rate:
            self._backend.rate = rate / 100
        self._language, self._rate = language, rate
        self._backend.output(text, interrupt=False)  # in braille too, where there is a display
        self._until = time.monotonic() + seconds_to_say(text, rate)

    def _choose_voice(self, language: str) -> None:
        """Keeps the system's voice if it has this language, and else takes the first that has."""
        backend, own = self._backend, []
        with suppress(*_PRISM_ERRORS):  # some backends have no voice until one is chosen
            own = [backend.voice]
        with suppress(*_PRISM_ERRORS):
            voices = (*own, *range(backend.voices_count))
            fitting = (voice for voice in voices if backend.get_voice_language(voice).lower().startswith(language))
            backend.voice = next(fitting, voices[0])

    def is_speaking(self) -> bool:
        return bool(self._backend.speaking) if self._features.supports_is_speaking else time.monotonic() < self._until

    def stop(self) -> None:
        self._until = 0.0
        if self._features.supports_stop:
            self._backend.stop()


def _holding(context: Any, backend: Any) -> Any:
    """Makes a backend keep its context alive. On Windows the context's end shuts down COM, which the backend uses."""
    backend.context = context
    return backend


def _first_that_runs(backends: tuple[str, ...]) -> PrismOutput | None:
    """Returns the first of these that Prism can reach, if it is installed."""
    with suppress(*_PRISM_ERRORS):
        import prism

        context = prism.Context()
        for backend_id in (prism.BackendId[name] for name in backends):
            with suppress(prism.PrismError, ValueError):
                backend = _holding(context, context.create(backend_id))  # raises if this system has no such one
                if backend.features.is_supported_at_runtime:
                    return PrismOutput(backend)
    return None


def _orca_is_running() -> bool:
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (process / "comm").read_bytes() == b"orca\n" and process.stat().st_uid == os.getuid():
                return True
    return False


def screen_reader_is_running() -> bool:
    """On Linux this does not ask Prism, which the executable lacks and which reaches only Orca 49 and later."""
    return _orca_is_running() if sys.platform == "linux" else _first_that_runs(_SCREEN_READERS) is not None


def open_output() -> Output:
    """Returns the running screen reader, or else the system's voice."""
    if (sys.platform != "linux" or _orca_is_running()) and (reader := _first_that_runs(_SCREEN_READERS)):
        return reader
    if shutil.which("spd-say"):
        return Dispatcher()
    if voice := _first_that_runs(_SYSTEM_VOICES):
        return voice
    raise NoSpeechError
