"""Draws piano rolls and spectrograms of the recordings: `python -m build_scripts.music.pictures FOLDER`."""

import os
import sys
from pathlib import Path

import numpy as np
import pygame
from PIL import Image, ImageDraw
from scipy import signal

from durak.paths import asset
from durak.ui.toolkit.sound.loops import decode_loop

from .ambience import ROOMS
from .performance import perform
from .score import Tune
from .tunes import TUNES

WIDTH, HEIGHT = 1900, 300
RATE = 48_000
_COLOURS = {"melody": "gold", "second": "tomato", "chords": "steelblue", "bass": "mediumseagreen"}
_LOWEST_PITCH, _HIGHEST_PITCH = 34, 88
_DECIBELS_SHOWN = 70


def piano_roll(tune: Tune, seconds: float) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, HEIGHT))
    for part, presses in perform(tune).items():
        for press in presses:
            y = HEIGHT * (_HIGHEST_PITCH - press.pitch) / (_HIGHEST_PITCH - _LOWEST_PITCH)
            ends = [(WIDTH * moment / seconds, y) for moment in (press.start, press.end)]
            ImageDraw.Draw(picture).line(ends, _COLOURS[part.role], 4)
    return picture


def spectrogram(recording: pygame.mixer.Sound) -> Image.Image:
    """Draw a recording's spectrum from 50 Hz to 12 kHz, with the loudness of each moment as a line."""
    wave = pygame.sndarray.array(recording) / 2**15
    hertz, _times, power = signal.spectrogram(wave.mean(axis=1), RATE, "hann", 4096, 2048)
    rows = power[np.searchsorted(hertz, np.geomspace(12_000, 50, HEIGHT))]
    shade = np.clip(1 + 10 * np.log10(rows / rows.max() + 1e-12) / _DECIBELS_SHOWN, 0, 1)
    picture = Image.fromarray((255 * shade**1.5).astype(np.uint8)).resize((WIDTH, HEIGHT)).convert("RGB")
    levels = [20 * np.log10(piece.std() + 1e-9) for piece in np.array_split(wave, WIDTH // 8)]
    ImageDraw.Draw(picture).line([(8 * x, -HEIGHT * level / _DECIBELS_SHOWN) for x, level in enumerate(levels)], "cyan")
    return picture


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.mixer.init(RATE, allowedchanges=0)
    for place, tune in TUNES.items():
        music = pygame.mixer.Sound(asset("music", f"{place}.opus"))
        strips = [piano_roll(tune, music.get_length()), spectrogram(music)]
        strips += [spectrogram(decode_loop(f"ambience/{place}.opus"))] if place in ROOMS else []
        Image.fromarray(np.vstack([np.asarray(strip) for strip in strips])).save(folder / f"{place}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
