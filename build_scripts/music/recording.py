"""Records a tune: FluidSynth plays each part by itself, and the parts are balanced by their measured loudness."""

import math
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import mido
import numpy as np
import soundfile
from scipy import signal

from .mastering import at_loudness
from .performance import Part, Press, Role, perform
from .score import Instrument, Tune
from .waves import RATE, Wave, panned, room_echo

SOUNDFONT = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")  # Debian's musescore-general-soundfont-small
LOUDNESS = -19  # LUFS
_BELOW_MELODY: dict[Role, float] = {"melody": 0, "second": 6.5, "chords": 6, "bass": 6}  # in dB
_TAIL_SECONDS = 2.0
_TICKS_A_SECOND = 1000
_BEND_A_CENT = 8192 / 200
_EXPRESSION = 11  # MIDI's controller for loudness within a note


def _bellows(presses: list[Press]) -> Iterator[tuple[float, int]]:
    """The times and values of the expression controller: a long note swells, and then eases off."""
    for press in presses:
        seconds = press.end - press.start
        for moment in np.arange(0, seconds, 0.02):
            swell = math.sin(math.pi * (moment / seconds) ** 0.7) * min(1, seconds)
            fading = max(0, moment - 0.8) / seconds if seconds > 2.5 else 0
            yield press.start + moment, round(104 + 20 * swell - 90 * fading)


def _midi_file(instrument: Instrument, presses: list[Press], seconds: float) -> mido.MidiFile:
    events = [
        (0.0, mido.Message("control_change", control=0, value=instrument.bank)),
        (0.0, mido.Message("program_change", program=instrument.program)),
        (0.0, mido.Message("pitchwheel", pitch=round(-instrument.cents_sharp * _BEND_A_CENT))),
        (seconds, mido.MetaMessage("end_of_track")),
    ]
    for press in presses:
        events.append((press.start, mido.Message("note_on", note=press.pitch, velocity=press.velocity)))
        events.append((press.end, mido.Message("note_off", note=press.pitch)))
    if instrument.bellows:
        for moment, value in _bellows(presses):
            events.append((moment, mido.Message("control_change", control=_EXPRESSION, value=value)))
    track, last_tick = mido.MidiTrack(), 0
    for moment, message in sorted(events, key=lambda event: event[0]):
        tick = round(moment * _TICKS_A_SECOND)
        track.append(message.copy(time=tick - last_tick))
        last_tick = tick
    return mido.MidiFile(tracks=[track], ticks_per_beat=_TICKS_A_SECOND // 2)  # MIDI's default beat is half a second


def record_part(instrument: Instrument, presses: list[Press], seconds: float) -> Wave:
    """Record one instrument in two channels, without reverberation."""
    with tempfile.TemporaryDirectory() as folder:
        notes, sound = Path(folder, "part.mid"), Path(folder, "part.wav")
        _midi_file(instrument, presses, seconds).save(notes)
        command = ["fluidsynth", "-niq", "-R0", "-C0", f"-r{RATE}", "-Ofloat", "-osynth.dynamic-sample-loading=1"]
        subprocess.run([*command, "-F", sound, SOUNDFONT, notes], check=True)
        wave: Wave = soundfile.read(sound, frames=round(seconds * RATE), fill_value=0)[0]
    return wave


def _placed(part: Part, wave: Wave) -> Wave:
    """Give a part its tone, its loudness and its place between the loudspeakers."""
    role, instrument = part
    if instrument.bellows or instrument.tremolo:  # reeds and steel strings would cover the sounds of the cards
        wave = signal.sosfilt(signal.butter(1, 3200, fs=RATE, output="sos"), wave, axis=0)
    if instrument.pan:
        pan = {"melody": instrument.pan / 3, "second": abs(instrument.pan) + 0.15, "bass": 0}.get(role, instrument.pan)
        wave = panned(wave.mean(axis=1), pan)
    return at_loudness(wave, LOUDNESS - _BELOW_MELODY[role])


def record(tune: Tune) -> Wave:
    parts = perform(tune)
    seconds = max(press.end for presses in parts.values() for press in presses) + _TAIL_SECONDS
    dry = np.sum([_placed(part, record_part(part.instrument, each, seconds)) for part, each in parts.items()], axis=0)
    random = np.random.default_rng(1)
    echoes = np.column_stack([room_echo(random, 0.2) for _channel in range(2)])
    wet = signal.oaconvolve(dry.mean(axis=1, keepdims=True), echoes, axes=0)[: len(dry)]
    wave = signal.sosfilt(signal.butter(2, 45, "highpass", fs=RATE, output="sos"), dry + 0.14 * wet, axis=0)
    wave[-RATE:] *= np.linspace(1, 0, RATE)[:, None]
    return at_loudness(wave, LOUDNESS)
