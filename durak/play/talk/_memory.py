"""What each character remembers of one player, also after a restart."""

import random

from msgspec import Struct

from durak.storage.profile import Profile
from durak.text import voices
from durak.text.voices import Occasion

MOST_REMEMBERED = 400  # lines of one voice: more than it has in all languages together


class _Note(Struct, omit_defaults=True):
    said: list[str] = []  # each line once, the most recent last
    epaulettes_at: float = 0  # when the last game ended in which one of the two gave the other epaulettes


class Memory:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    def _read(self, face: str) -> _Note:
        return self._profile.notes.get(f"talk:{voices.voice_of(face)}", _Note) or _Note()

    def _write(self, face: str, note: _Note) -> None:
        self._profile.notes.set(f"talk:{voices.voice_of(face)}", note)

    def has_spoken(self, face: str) -> bool:
        return bool(self._read(face).said)

    def next_line(self, face: str, occasion: Occasion, *, gap: int = 0) -> str | None:
        """Choose a line that was never said, or else the one that was said longest ago.

        Returns None if the face has no line for the occasion, or if that line is among the last `gap` that it said.
        """
        said, lines = self._read(face).said, voices.lines(face, occasion)
        if unsaid := [line for line in lines if line not in said]:
            return random.Random(f"{face} {said[-1:]}").choice(unsaid)
        return next((line for line in said[: max(0, len(said) - gap)] if line in lines), None)

    def note_said(self, face: str, line: str) -> None:
        note = self._read(face)
        note.said = [*(earlier for earlier in note.said if earlier != line), line][-MOST_REMEMBERED:]
        self._write(face, note)

    def epaulettes_at(self, face: str) -> float:
        return self._read(face).epaulettes_at

    def note_epaulettes(self, face: str, played: float) -> None:
        note = self._read(face)
        note.epaulettes_at = max(note.epaulettes_at, played)
        self._write(face, note)
