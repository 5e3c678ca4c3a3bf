"""The tunes and the ambience as the game's own decoder gives them: size, loudness, clipping and seams."""

import numpy as np
import pygame
import pytest

from build_scripts.music.performance import perform
from build_scripts.music.tunes import TUNES
from durak.paths import asset
from durak.ui.toolkit.sound._ambience import ROOMS
from durak.ui.toolkit.sound.loops import decode_loop

RATE = 48_000


@pytest.fixture(autouse=True)
def mixer(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.init(RATE, allowedchanges=0)
    yield
    pygame.mixer.quit()


def samples(sound):
    return np.frombuffer(sound.get_raw(), np.int16).reshape(-1, 2) / 2**15


def decibels(wave):
    return 10 * np.log10(np.mean(wave**2) + 1e-12)


def levels(wave, seconds):
    return [decibels(piece) for piece in np.array_split(wave, round(len(wave) / RATE / seconds))]


def test_music_and_ambience_keep_to_their_budget():
    assert sum(file.stat().st_size for kind in ("music", "ambience") for file in asset(kind).iterdir()) <= 5_000_000


@pytest.mark.parametrize("place", TUNES)
def test_a_tune_begins_quietly_keeps_an_even_level_and_ends_in_silence(place):
    wave = samples(pygame.mixer.Sound(asset(f"music/{place}.opus")))
    played = max(press.end for presses in perform(TUNES[place]).values() for press in presses)
    assert len(wave) / RATE == pytest.approx(played + 2, abs=0.01), "record the tune again after changing its score"
    assert -24 < decibels(wave) < -20 and abs(wave).max() < 0.85
    opening, *middle, _ending, _tail = levels(wave, 4)
    assert opening < decibels(wave) - 3 and max(middle) < decibels(wave) + 4 and min(middle) > decibels(wave) - 10
    assert abs(wave[: RATE // 20]).max() < 0.001 and abs(wave[-RATE // 20 :]).max() < 0.001
    assert abs(decibels(wave[:, 0]) - decibels(wave[:, 1])) < 2
    assert decibels(wave.mean(axis=1)) > decibels(wave) - 1.5  # nothing cancels on a single loudspeaker


@pytest.mark.parametrize("room", ROOMS)
def test_an_ambience_is_quiet_and_loops_without_a_click_or_a_jump(room):
    wave = samples(decode_loop(f"ambience/{room}.opus"))
    assert -37 < decibels(wave) < -28 and abs(wave).max() < 0.7
    assert max(levels(wave, 1)) < decibels(wave) + 9
    assert len(wave) == 48 * RATE
    # A click is a sudden bend in the wave. Fold the loop into its seconds, so that all the joins lie in one column.
    bends = abs(wave - 2 * np.roll(wave, 1, 0) + np.roll(wave, 2, 0)).max(axis=1).reshape(48, RATE)
    typical = np.median(bends, axis=0)
    assert typical[: RATE // 100].max() <= 1.1 * typical[RATE // 100 :].max()
    assert bends[0, :4].max() <= np.quantile(np.concatenate([bends[-1, -2400:], bends[0, 4:2400]]), 0.999)
    seconds = wave.reshape(48, RATE, 2)
    at_joins = np.median([decibels(each[:960]) - decibels(each[960:4800]) for each in seconds])
    assert abs(at_joins) < 1.5
