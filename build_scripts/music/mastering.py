"""Sets the loudness of a recording, and encodes it as Opus."""

import subprocess

import pyloudnorm

from durak.ui.toolkit.sound.loops import LEAD_MS, PIECE_MS, TAIL_MS

from .waves import RATE, Wave


def at_loudness(wave: Wave, lufs: float) -> Wave:
    """Scale a wave to a loudness by ITU-R BS.1770, which leaves its silences out of account."""
    scaled: Wave = wave * 10 ** ((lufs - pyloudnorm.Meter(RATE).integrated_loudness(wave)) / 20)
    return scaled


def opus(wave: Wave, kilobits: int, *options: str) -> bytes:
    """Encode a wave as one Ogg Opus stream, with any further options of opusenc."""
    if abs(wave).max() >= 1:
        raise ValueError("the recording would clip")
    command = ["opusenc", "--quiet", "--raw", f"--raw-rate={RATE}", "--music", f"--bitrate={kilobits}", "--padding=0"]
    samples = (wave * 32767).round().astype("<i2").tobytes()
    return subprocess.run([*command, *options, "-", "-"], input=samples, stdout=subprocess.PIPE, check=True).stdout


def opus_pieces(loop: Wave, kilobits: int) -> bytes:
    """Encode a loop as the chain of overlapping streams that the game's `decode_loop` reads."""
    lead, length, tail = (RATE * ms // 1000 for ms in (LEAD_MS, PIECE_MS, TAIL_MS))
    return b"".join(
        opus(loop.take(range(start - lead, start + length + tail), 0, mode="wrap"), kilobits, f"--serial={number}")
        for number, start in enumerate(range(0, len(loop), length), 1)
    )
