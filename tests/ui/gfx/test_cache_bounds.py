import pytest
from pygame import Surface

from durak.ui.gfx.cache import drawing_a_frame, fit_caches_to, surface_cache

MEGABYTE = (512, 512)


@pytest.mark.parametrize(("window", "kept"), [((960, 600), False), ((1920, 1080), False), ((3840, 2160), True)])
def test_a_larger_window_has_room_for_more(window, kept):
    make = surface_cache(megabytes=2)(lambda number: Surface(MEGABYTE, depth=32))
    fit_caches_to(window)
    first, *_others = map(make, range(4))
    still_there = make(0) is first
    fit_caches_to((1920, 1080))
    assert still_there == kept


def test_a_frame_that_needs_more_than_the_bound_makes_nothing_twice_and_is_let_go_later():
    fit_caches_to((1920, 1080))
    made = []
    make = surface_cache(megabytes=2)(lambda name: made.append(name) or Surface(MEGABYTE, depth=32))
    for frame in ("1abcd", "2abcd", "3abcd", "4", "5", "a"):
        with drawing_a_frame():
            list(map(make, frame))
    assert "".join(made) == "1abcd2345a"


def test_an_image_that_a_key_keeps_alive_is_counted():
    fit_caches_to((1920, 1080))
    copy = surface_cache(megabytes=3)(Surface.copy)
    images = [Surface(MEGABYTE, depth=32) for _ in range(2)]
    first, _second = map(copy, images)
    assert copy(images[0]) is not first
