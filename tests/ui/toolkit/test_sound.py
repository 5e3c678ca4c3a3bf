"""The effects, the music and the ambience, played on SDL's dummy device."""

import array
import io
import itertools
import time
from types import SimpleNamespace
from typing import get_args

import pygame
import pytest

from durak.paths import asset
from durak.storage.settings import Settings
from durak.ui.toolkit import sound
from durak.ui.toolkit.sound import _ambience, _device, _excerpt, _files, _music, loops
from tests.ui.driver import record


@pytest.fixture(autouse=True)
def silent_device(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield
    pygame.mixer.quit()


class Listener:
    """Runs a `Sounds` on a clock of its own, and notes which recordings it opens."""

    def __init__(self, monkeypatch):
        self.sounds, self.clock, self.place, self.minimised, self.opened = sound.Sounds(), 0.0, "menu", False, []
        monkeypatch.setattr(_music, "FADE_OUT_MS", 1)
        monkeypatch.setattr(_music, "recording_path", self._open)
        monkeypatch.setattr(_ambience, "decode_loop", lambda name: self._open(name) and self._short_loop())

    def _open(self, name):
        self.opened.append(name.removesuffix(".opus"))
        return asset(name)

    def _short_loop(self):
        return pygame.mixer.Sound(buffer=bytes(40_000))

    def set(self, **settings):
        self.sounds.configure(Settings(**settings))

    def wait(self, seconds=0.25):
        for _step in range(round(4 * seconds)):
            self.clock += 0.25
            while self.sounds._device.loading:
                time.sleep(0.001)
            self.sounds.update(self.clock, self.place, minimised=self.minimised)

    def until(self, condition):
        """The mixer and the decoder run in real time, while this clock stands still."""
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.005)
            self.sounds.update(self.clock, self.place, minimised=self.minimised)

    def hear(self, tune):
        self.until(lambda: f"music/{tune}" in self.opened and self.sounds._music._started and tune_plays())
        self.opened.remove(f"music/{tune}")


@pytest.fixture
def listener(monkeypatch):
    listening = Listener(monkeypatch)
    yield listening
    listening.sounds.close_device()


def tune_plays():
    return bool(pygame.mixer.get_init()) and pygame.mixer.music.get_busy()


def busy_channels():
    return sum(pygame.mixer.Channel(number).get_busy() for number in range(pygame.mixer.get_num_channels()))


def heard(sounds, name):
    """Return what a call of play puts on the mixer."""
    sounds.play(name)
    playing = pygame.mixer.Channel(0).get_sound()
    pygame.mixer.stop()
    return playing


@pytest.mark.parametrize("name", sound.TAKES)
def test_no_take_is_played_twice_running(name):
    sounds = sound.Sounds()
    takes = [heard(sounds, name).get_raw() for _ in range(8)]
    assert all(one != other for one, other in itertools.pairwise(takes))


@pytest.mark.parametrize("settings", [{"muted": True}, {"volume": 0, "music_volume": 0, "ambience_volume": 0}])
def test_the_device_is_opened_only_when_something_is_to_be_heard(listener, settings):
    listener.set(**settings)
    listener.wait(5)
    listener.sounds.play("deal")
    assert not pygame.mixer.get_init() and not listener.opened


def test_nothing_is_loaded_while_the_window_opens_and_then_the_menu_has_its_tune_and_the_players_room(listener):
    listener.set(room="train")
    listener.wait(0.75)
    assert not pygame.mixer.get_init() and not listener.opened
    listener.wait(0.25)
    listener.hear("menu")
    listener.until(busy_channels)
    assert listener.opened == ["ambience/train"]


def test_each_volume_moves_only_its_own_sound(listener):
    def volumes(**settings):
        listener.set(**{"volume": 100, "music_volume": 100, "ambience_volume": 100, **settings})
        listener.wait(10)
        levels = pygame.mixer.music.get_volume(), pygame.mixer.Channel(0).get_sound().get_volume()
        listener.sounds.play("click")
        return *levels, round(
            listener.sounds._effects._decoded[listener.sounds._effects._order["click"][-1]].get_volume()
        )

    listener.wait(1)
    listener.hear("menu")
    listener.until(busy_channels)
    assert volumes() == (1, 1, 1)
    assert volumes(music_volume=50) == (0.25, 1, 1)
    assert volumes(ambience_volume=50) == (1, 0.25, 1)
    assert volumes(volume=50) == (1, 1, 0)


def test_the_ambience_of_a_new_place_fades_in_over_the_last(listener):
    listener.set(music_volume=0)
    listener.wait(1)
    listener.until(busy_channels)
    time.sleep(0.05)  # the mixer fades by the real clock
    listener.until(pygame.mixer.Channel(0).get_volume)
    listener.place = "harbour"
    listener.until(lambda: busy_channels() == 2)
    listener.until(lambda: busy_channels() == 1)
    assert listener.opened == ["ambience/parlour", "ambience/harbour"]


def test_an_ambience_that_is_left_as_soon_as_it_begins_does_not_play_on(listener, monkeypatch):
    monkeypatch.setattr(_ambience, "FADE_MS", 10**7)  # so that it is still at no volume
    listener.set(music_volume=0)
    listener.wait(1)
    listener.until(lambda: busy_channels() and not pygame.mixer.Channel(0).get_volume())
    listener.set(music_volume=0, ambience_volume=0)
    listener.wait()
    assert not busy_channels()


def test_the_tune_of_a_new_place_begins_while_the_last_fades_out(listener, monkeypatch):
    monkeypatch.setattr(_music, "FADE_OUT_MS", 20_000)  # so that a busy machine does not miss it
    monkeypatch.setattr(_music, "_HANDOVER_MS", 20_000)
    listener.set(ambience_volume=0)
    listener.wait(1)
    listener.hear("menu")
    listener.place = "harbour"
    listener.hear("harbour")
    assert busy_channels() == 1 and pygame.mixer.Channel(0).get_sound().get_length() >= 20


@pytest.mark.parametrize("tune", ["menu", "harbour"])
def test_a_fading_tune_goes_on_from_the_sample_at_which_its_stream_stopped(tune):
    assert _device.Device().open(0)
    name, played = _music.tune_file(tune), 777 * _device.BUFFER_SAMPLES
    position_ms = 1000 * played // _device.RATE
    excerpt = _excerpt.decode_excerpt(name, position_ms - 100, 2000)
    rest = array.array("h", excerpt.from_position(position_ms, 1900))
    whole = array.array("h", pygame.mixer.Sound(asset(name)).get_raw())[2 * played :]
    assert len(rest) >= 2 * 48 * 1900 and max(map(abs, rest)) > 1000
    assert max(abs(one - other) for one, other in zip(rest, whole, strict=False)) < 100
    assert excerpt.from_position(position_ms + 4000, 1900) == b""


def test_every_tune_splits_into_whole_pages():
    for tune in _music.PLAYLISTS:
        pages = asset(_music.tune_file(tune)).read_bytes().split(b"OggS\x00")[1:]
        assert [int.from_bytes(page[13:17], "little") for page in pages] == list(range(len(pages)))


def test_the_music_rests_after_a_tune_and_then_plays_the_next(listener):
    listener.set(ambience_volume=0)
    listener.place = "dacha"
    listener.wait(1)
    for tune in ("dacha", "courtyard", "dacha"):
        listener.hear(tune)
        pygame.mixer.music.stop()
        listener.wait(29)
        assert not tune_plays() and not listener.opened
        listener.wait(27)


def test_the_music_gives_way_to_the_cards_and_more_to_a_result_and_comes_back(listener):
    def after(effect, seconds):
        listener.sounds.play(effect)
        listener.wait(seconds)
        return pygame.mixer.music.get_volume()

    listener.set(music_volume=100, ambience_volume=0)
    listener.wait(1)
    listener.hear("menu")
    assert after("click", 0) == 1
    assert after("slap", 0) == after("place", 2) == after("take", 2) == pytest.approx(0.7, abs=0.01)
    assert 0.7 < after("click", 1) < after("click", 1) == 1
    assert after("win", 1) == after("chips", 1) < 0.11
    assert after("click", 5) == 1


@pytest.mark.parametrize("cause", ["muted", "minimised"])
def test_the_device_is_released_while_muted_or_minimised(listener, cause):
    listener.wait(1)
    listener.hear("menu")
    listener.set(muted=cause == "muted")
    listener.minimised = cause == "minimised"
    listener.wait()
    assert pygame.mixer.music.get_volume() == 0
    listener.until(lambda: not tune_plays())
    listener.wait(2.5)
    assert not pygame.mixer.get_init()
    listener.set()
    listener.minimised = False
    listener.hear("menu")
    listener.until(busy_channels)


def test_an_unattended_window_falls_silent_and_releases_the_device_until_it_is_touched(listener):
    listener.wait(1)
    listener.hear("menu")
    listener.wait(sound.UNATTENDED_SECONDS - 2)
    assert tune_plays()
    listener.wait(2)
    listener.until(lambda: not tune_plays())
    listener.wait(sound.SILENT_SECONDS + 1)
    assert not pygame.mixer.get_init()
    listener.sounds.notice_input()
    listener.hear("menu")


@pytest.fixture
def real_files(listener, monkeypatch):
    monkeypatch.setattr(_music, "recording_path", _files.recording_path.__wrapped__)
    monkeypatch.setattr(_ambience, "decode_loop", loops.decode_loop)


def test_recordings_from_the_executable_are_played_from_real_files(listener, real_files, monkeypatch):
    monkeypatch.setattr(_files, "packed_file", lambda name: io.BytesIO(asset(name).read_bytes()))
    assert _music.recording_path("music/club.opus").read_bytes() == asset("music/club.opus").read_bytes()
    listener.wait(1)
    listener.until(lambda: tune_plays() and busy_channels())


@pytest.mark.parametrize("content", [None, b"not a recording"])
def test_a_missing_or_damaged_recording_is_silent(listener, real_files, monkeypatch, tmp_path, content):
    if content:
        (tmp_path / "bad.opus").write_bytes(content)
    monkeypatch.setattr(_files, "packed_file", lambda name: tmp_path / "bad.opus")
    listener.wait(1)
    listener.until(lambda: listener.sounds._music._rest_ends and not listener.sounds._ambience._decoding)
    assert not tune_plays() and not busy_channels()


def test_no_audio_device_means_silence(listener, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    listener.sounds.play("place")
    listener.wait(20)
    assert not pygame.mixer.get_init()
    assert sound.load_everything() == sum(sound.TAKES.values()) + 13


def test_a_device_that_comes_later_is_found_but_not_looked_for_at_every_sound(listener, monkeypatch):
    listener.set(music_volume=0, ambience_volume=0)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    listener.sounds.play("place")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    listener.sounds.play("place")
    assert not pygame.mixer.get_init()
    listener.wait(_device.SEARCH_SECONDS)
    assert heard(listener.sounds, "win")


@pytest.mark.parametrize("outputs", [0, 1])
def test_on_windows_sdl_is_asked_only_if_there_is_an_output(monkeypatch, outputs):
    asked, winmm = [], SimpleNamespace(waveOutGetNumDevs=lambda: outputs)
    pygame.mixer.quit()
    monkeypatch.delenv("SDL_AUDIODRIVER", raising=False)
    monkeypatch.setattr(_device, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(winmm=winmm), raising=False)
    monkeypatch.setattr(pygame.mixer, "init", lambda *_rate, **_options: asked.append(True))
    monkeypatch.setattr(pygame.mixer, "set_num_channels", lambda _count: None)
    _device.Device().open(0)
    assert len(asked) == outputs


def test_a_search_that_holds_the_game_up_is_not_soon_made_again(monkeypatch):
    searches, device = [], _device.Device()
    pygame.mixer.quit()
    monkeypatch.setattr(_device, "_start_mixer", lambda: searches.append(True))
    monkeypatch.setattr(_device, "time", SimpleNamespace(monotonic=lambda: 8 * len(searches)))
    for clock in range(600):
        device.open(clock)
    assert len(searches) == 1


def test_an_unplugged_device_gives_way_to_another(game):
    assert heard(game.app.sounds, "win")
    game.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=False)
    game.step()
    assert not pygame.mixer.get_init()
    assert heard(game.app.sounds, "win")


def test_the_window_plays_the_place_on_show_at_the_volumes_of_its_settings(window, monkeypatch):
    asked = []
    monkeypatch.setattr(_music.Music, "update", lambda self, clock, place, gain: asked.append((place, gain)))
    game = window(room="train", music_volume=50)
    game.wait(1.5)
    assert asked[-1] == ("menu", 0.25)
    game.push("settings")
    game.push("tab", "sound")
    game.screen.control("music_volume").choose(100)
    game.open(record(["7H", "8H"]))
    game.step()
    assert asked[-1] == ("train", 1)


def test_every_room_has_a_tune_and_an_ambience():
    assert get_args(Settings.__annotations__["room"]) == _ambience.ROOMS
    assert {place: tunes[0] for place, tunes in _music.PLAYLISTS.items()} == {
        place: place for place in ("menu", *_ambience.ROOMS)
    }
    assert set(itertools.chain(*_music.PLAYLISTS.values())) == set(_music.PLAYLISTS)


def test_load_everything_covers_every_file_and_misses_none(monkeypatch):
    assert sound.load_everything() == sum(len(list(asset(each).iterdir())) for each in ("sounds", "music", "ambience"))
    monkeypatch.setitem(sound.TAKES, "click", 99)
    with pytest.raises(FileNotFoundError):
        sound.load_everything()


def test_every_sound_is_audible_unclipped_and_ends_in_silence():
    pygame.mixer.init(size=-16, allowedchanges=0)
    for file in asset("sounds").iterdir():
        samples = array.array("h", pygame.mixer.Sound(file).get_raw())
        assert 0.1 < max(map(abs, samples)) / 2**15 < 0.7, file.name
        assert max(map(abs, samples[-100:])) < 50, file.name
