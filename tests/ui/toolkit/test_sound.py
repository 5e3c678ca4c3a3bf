import array
import itertools

import pygame
import pytest

from durak.paths import asset
from durak.ui.toolkit import sound


@pytest.fixture(autouse=True)
def silent_device(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield
    pygame.mixer.quit()


def heard(sounds, name):
    """What a call of play puts on the mixer."""
    sounds.play(name)
    playing = pygame.mixer.Channel(0).get_sound()
    pygame.mixer.stop()
    return playing


@pytest.mark.parametrize("name", sound.TAKES)
def test_no_take_is_played_twice_running(name):
    sounds = sound.Sounds()
    takes = [heard(sounds, name).get_raw() for _ in range(8)]
    assert all(one != other for one, other in itertools.pairwise(takes))


def test_the_mixer_starts_only_when_something_is_to_be_heard():
    sound.Sounds(muted=True).play("deal")
    sound.Sounds(volume=0).play("deal")
    assert not pygame.mixer.get_init()
    sound.Sounds().play("deal")
    assert pygame.mixer.get_init()


def test_the_volume_applies_to_the_next_sound():
    sounds = sound.Sounds(volume=1)
    loud = heard(sounds, "win").get_volume()
    sounds.volume = 0.3
    assert 0 < heard(sounds, "win").get_volume() < loud / 4


def test_no_audio_device_means_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    sounds = sound.Sounds()
    sounds.play("place")
    sounds.play("win")
    assert not pygame.mixer.get_init()
    assert sound.load_everything() == sum(sound.TAKES.values())


def test_a_device_that_comes_later_is_found_but_not_looked_for_at_every_sound(monkeypatch):
    sounds, now = sound.Sounds(), [100]
    monkeypatch.setattr(sound.time, "monotonic", lambda: now[0])
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    sounds.play("place")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sounds.play("place")
    assert not pygame.mixer.get_init()
    now[0] += sound.SEARCH_SECONDS
    assert heard(sounds, "win")


def test_an_unplugged_device_gives_way_to_another(game):
    assert heard(game.app.sounds, "win")
    game.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=False)
    game.step()
    assert not pygame.mixer.get_init()
    assert heard(game.app.sounds, "win")


def test_load_everything_covers_every_file_and_misses_none(monkeypatch):
    assert sound.load_everything() == len(list(asset("sounds").iterdir()))
    monkeypatch.setitem(sound.TAKES, "click", 99)
    with pytest.raises(FileNotFoundError):
        sound.load_everything()


def test_every_sound_is_audible_unclipped_and_ends_in_silence():
    pygame.mixer.init(size=-16, allowedchanges=0)
    for file in asset("sounds").iterdir():
        samples = array.array("h", pygame.mixer.Sound(file).get_raw())
        assert 0.1 < max(map(abs, samples)) / 2**15 < 0.7, file.name
        assert max(map(abs, samples[-100:])) < 50, file.name
