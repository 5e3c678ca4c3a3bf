"""Fitting a text into a box: wrapped, made smaller if it must be, and cut short only as a last resort."""

import re
from bisect import bisect_left, bisect_right
from functools import lru_cache
from typing import NamedTuple

import pygame

from durak.engine import Card, Suit
from durak.ui.gfx import theme
from durak.ui.gfx.art import FontName, font, has_letter
from durak.ui.gfx.cache import surface_cache
from durak.ui.gfx.theme import Colour

LINE_HEIGHT = 1.26
LONGEST_TEXT = 1200
_LONG_LINE = 128  # letters
_SUITS = {suit.sign: suit for suit in Suit}
_JOKERS = {"☻": Card.parse("XB"), "☺": Card.parse("XR")}  # the fonts have no fool's cap, so a chip draws it there
_CARD, _JOKER = rf"\b(?:10|[2-9JQKAВДКТBD])[{''.join(_SUITS)}]", r"\b(?:Joker|Джокер)"
_CARD_NAME, _JOKER_NAME = re.compile(_CARD), re.compile(rf"({_JOKER})\((red|black)\)")
_SIGN = f"[{''.join(_SUITS)}]"
_SIGN_AFTER_WORD = re.compile(rf"(?<=[^\W\d]{{2}}\xa0){_SIGN}")  # Russian and Ukrainian say a rank in a word
_CHIP = re.compile(f"(?:\xa0+(?!{_SIGN})|\xa0)({_CARD}|{_SIGN}|{_JOKER}[{''.join(_JOKERS)}])\xa0+")


class Chip(NamedTuple):
    """A card that a line names, and its place there in pixels."""

    name: str
    sign: Suit | Card  # its suit, or the joker that it is
    left: int
    width: int


class FittedText(NamedTuple):
    lines: tuple[str, ...]
    size: int
    whole: bool


def printable(text: str, name: FontName) -> str:
    """Replaces each control character with a space, and each letter that the font lacks with a question mark."""

    def shown(letter: str) -> str:
        if not letter.isprintable():
            return letter if letter in "\n\xa0" else " "
        return letter if letter.isascii() or has_letter(name, letter) else "?"

    text = text[:LONGEST_TEXT]
    return text if text.isascii() and text.isprintable() else "".join(map(shown, text))


@lru_cache(maxsize=1024)
def room_for_chips(text: str) -> str:
    """Pads each card's name in a sentence. A name on its own is a label, and is left as it is, but for a joker's."""
    text = _JOKER_NAME.sub(lambda found: f"\xa0\xa0{found[1]}{'☺' if found[2] == 'red' else '☻'}\xa0\xa0\xa0", text)
    text = _SIGN_AFTER_WORD.sub("\xa0\\g<0>\xa0", text)
    return text if _CARD_NAME.fullmatch(text) else _CARD_NAME.sub("\xa0\\g<0>\xa0", text)


@lru_cache(maxsize=1024)
def chips_in(line: str, name: FontName, size: int) -> tuple[Chip, ...]:
    """Finds the card names in a line of a text that has been through `room_for_chips`."""
    return tuple(
        Chip(
            found[1],
            (_SUITS | _JOKERS)[found[1][-1]],
            line_width(line[: found.start()], name, size),
            line_width(found[0], name, size),
        )
        for found in _CHIP.finditer(line)
    )


def _fitting_start(text: str, face: pygame.Font, width: int, ending: str = "") -> int:
    """Returns how many letters fit; at least one."""
    return max(1, bisect_right(range(1, len(text) + 1), width, key=lambda end: face.size(text[:end] + ending)[0]))


def _overflowing_start(text: str, face: pygame.Font, width: int) -> str:
    """Returns a start of the text that is too wide, or nothing if all fits. Measuring it whole each time is slow."""
    end = _LONG_LINE
    while face.size(text[:end])[0] <= width:
        if end >= len(text):
            return ""
        end *= 2
    return text[:end]


@lru_cache(maxsize=1024)
def wrap(text: str, name: FontName, size: int, width: int) -> tuple[str, ...]:
    face, lines = font(name, size), []
    for rest in printable(text, name).split("\n"):
        while len(rest) > 1 and (start := _overflowing_start(rest, face, width)):
            end = _fitting_start(start, face, width)
            space = rest.rfind(" ", 0, end + 1)
            end = space if space > 0 else end
            lines.append(rest[:end])
            rest = rest[end:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


@lru_cache(maxsize=1024)
def fit(text: str, name: FontName, size: int, smallest: int, width: int, height: int) -> FittedText:
    """Wraps the text at the largest size, from `size` down to `smallest`, at which it fits."""

    def room_at(trial: int) -> int:
        return max(1, int(height / (trial * LINE_HEIGHT) + 0.15))

    def fits(trial: int) -> bool:
        lines = wrap(text, name, trial, width)
        splits_a_word = sum(len(line.split()) for line in lines) > len(printable(text, name).split())
        return len(lines) <= room_at(trial) and not (splits_a_word or trial > height)

    if not fits(size):
        size = max(smallest, size - 1 - bisect_left(range(size - 1, smallest, -1), True, key=fits))
    lines, room = wrap(text, name, size, width), room_at(size)
    if len(lines) <= room:
        return FittedText(lines, size, True)
    rest = " ".join(lines[room - 1 :])
    last = rest[: _fitting_start(rest, font(name, smallest), width, "…")].rstrip() + "…"
    return FittedText((*lines[: room - 1], last), smallest, False)


@lru_cache(maxsize=1024)
def line_width(text: str, name: FontName, size: int) -> int:
    return font(name, size).size(printable(text, name))[0]


@surface_cache(megabytes=3)
def line_image(text: str, name: FontName, size: int, colour: Colour) -> pygame.Surface:
    face = font(name, size)
    # A line of nothing but zero-width marks cannot be rendered.
    image = face.render(text if line_width(text, name, size) else " ", True, colour)
    if colour in (theme.CREAM, theme.BRIGHT_GOLD, theme.MUTED, theme.PAPER_INK):
        for sign in re.finditer("[♥♦]", text):
            left, right = (face.size(text[:end])[0] for end in sign.span())
            strip = image.subsurface(pygame.Rect(left, 0, right - left, image.height).clip(image.get_rect()))
            strip.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
            strip.fill(
                theme.PAPER_RED if colour == theme.PAPER_INK else theme.RED_SUIT, special_flags=pygame.BLEND_RGB_ADD
            )
    return image
