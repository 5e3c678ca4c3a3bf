from itertools import pairwise

import pytest
from pygame import FRect

from durak.ui.gfx import theme, typesetting
from durak.ui.gfx.art import CardStyle
from durak.ui.gfx.canvas import Canvas
from durak.ui.table.parts import _drapes as curtain


def test_the_fullest_of_many_recaps_that_fits_is_found_by_measuring_a_few():
    canvas = Canvas((960, 600), CardStyle(), "green")
    recaps = ["Anna takes. " * count for count in range(100, 0, -1)]
    typesetting.wrap.cache_clear()
    *_, label = curtain.widgets(canvas, FRect(0, 0, 700, 200), curtain.Content("Hidden", recaps, []))
    assert typesetting.wrap.cache_info().misses < 12
    fuller = recaps[recaps.index(label.text) - 1]
    heights = [canvas.text_height(text, label.rect.w, theme.SMALL) for text in (label.text, fuller)]
    assert heights[0] == pytest.approx(label.rect.h) and heights[1] > heights[0]


@pytest.mark.parametrize("width", [60, 700, 3000])
def test_a_long_text_is_wrapped_into_full_lines(width):
    text = "it is a long way " * 60 + "home"
    lines = typesetting.wrap(text, "regular", 16, width)
    assert " ".join(lines) == text
    for line, following in pairwise(lines):
        longer = f"{line} {following.split()[0]}"
        assert typesetting.line_width(line, "regular", 16) <= width < typesetting.line_width(longer, "regular", 16)
