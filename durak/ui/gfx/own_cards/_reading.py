"""Finds and decodes the pictures in the player's folder."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from durak.ui.gfx.own_cards._names import card_named

LARGEST = (400, 580)  # a larger picture is shrunk, so that a whole deck takes at most 50 MB
MOST_BYTES = 20 * 2**20
PARTS_FOLDER = "atlas"
_PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp", ".svg", ".tif", ".tiff", ".heic", ".avif")
_PARTS = {
    *("clubs", "diamonds", "hearts", "spades", "black_joker", "red_joker"),
    *(f"{rank}_of_{suit}" for rank in ("jack", "queen", "king") for suit in ("clubs", "diamonds", "hearts", "spades")),
}


class Found(NamedTuple):
    pictures: dict[str, Surface]  # by the card, or by the name of the shipped picture that is replaced
    unreadable: list[str]  # paths inside the folder
    unknown: list[str]  # those whose names are of no card


def _files(folder: Path) -> Iterator[Path]:
    """List the pictures in the folder and below it, without the hidden files that systems leave there."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        yield from (path for path in paths if path.suffix.lower() in _PICTURES)


def _meaning(path: Path) -> str | None:
    if path.parts[:-1] == (PARTS_FOLDER,) and path.stem.lower() in _PARTS:
        return f"cards/{PARTS_FOLDER}/{path.stem.lower()}"
    return card_named(path.stem)


def _decode(path: Path, *, upright: bool) -> Surface:
    if not path.is_file() or path.stat().st_size > MOST_BYTES:
        raise pygame.error("not a file of a picture's size")
    image = pygame.image.load_sized_svg(path, LARGEST) if path.suffix.lower() == ".svg" else pygame.image.load(path)
    if not (image.width and image.height):
        raise pygame.error("an empty picture")
    surface = Surface(image.size, pygame.SRCALPHA)
    surface.blit(image, (0, 0))
    if upright and surface.width > surface.height:  # as a telephone stores a photograph
        surface = pygame.transform.rotate(surface, -90)
    return pygame.transform.smoothscale(surface.premul_alpha(), tuple(map(min, surface.size, LARGEST)))


def read_folder(folder: Path) -> Found:
    """Of several pictures of one card, the readable one with the shortest path is taken."""
    found = Found({}, [], [])
    for path in sorted((path.relative_to(folder) for path in _files(folder)), key=lambda path: (len(str(path)), path)):
        if (meaning := _meaning(path)) is None:
            found.unknown.append(path.as_posix())
        elif meaning not in found.pictures:
            try:
                found.pictures[meaning] = _decode(folder / path, upright="/" not in meaning)
            except (OSError, ValueError, MemoryError, pygame.error):
                found.unreadable.append(path.as_posix())
    return found
