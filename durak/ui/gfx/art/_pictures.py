"""Portraits, emblems, illustrations and one-colour glyphs."""

import pygame
from pygame import Surface
from pygame.typing import ColorLike

from durak.engine import Card, Suit
from durak.ui.gfx.art._images import glyph, picture, rgba
from durak.ui.gfx.art._style import joker_name
from durak.ui.gfx.cache import surface_cache

AVATARS = (  # the characters
    *("misha", "lyuba", "vera", "katya", "stepan", "boris", "timur"),
    *("grisha", "zoya", "rita", "pavel", "nina", "arkady", "olga"),
)
GUESTS = tuple(f"guest_{number}" for number in range(1, 16))
PLAYER_AVATAR = "you"
PORTRAITS = (PLAYER_AVATAR, "curls", "beanie", "braids", "pilot", "cosmonaut", "queen", "magician", "cat")  # players'
PEOPLE = (*AVATARS, *GUESTS, *PORTRAITS)  # each has a round portrait and a seated figure
EMBLEMS = ("fools_cap", "epaulette", "chip", "chips", "crown", "trophy", "star", "app_icon")
CHOICES = ("continue", "goal", "play", "career", "ranked", "friends", "puzzles", "night")
KIND_RATIO = 1.6
ICONS = (
    *("attack", "defend", "take", "transfer", "partner", "menu", "undo", "hint", "list", "counter", "eye", "flag"),
    *("check", "cross", "left", "right", "up", "down", "first", "last", "play", "lock", "star", "sort", "swap"),
    *("mask", "keyboard", "calendar", "throw", "cards", "talk", "redo", "letter", "folder", "bin"),
)


def avatar(name: str, diameter: int) -> Surface:
    return picture(f"avatars/{name}", diameter, diameter)


def emblem(name: str, size: int) -> Surface:
    return picture(f"emblems/{name}", size, size)


def medal(name: str, size: int) -> Surface:
    """Returns the medal of the achievement with this id."""
    return picture(f"medals/{name}", size, size)


@surface_cache(megabytes=3)
def faded(image: Surface) -> Surface:
    """Returns a grey, half transparent copy, for what is not yet earned."""
    grey = pygame.transform.grayscale(image)
    grey.fill((120, 112, 100, 130), special_flags=pygame.BLEND_RGBA_MULT)
    return grey


def choice_picture(name: str, size: int) -> Surface:
    """Returns the illustration of one of the first screen's large choices."""
    return picture(f"choices/{name}", size, size)


def kind_picture(name: str, height: int) -> Surface:
    """Returns the illustration of a kind of game, by its preset."""
    return picture(f"kinds/{name}", round(KIND_RATIO * height), height)


def icon(name: str, size: int, colour: ColorLike) -> Surface:
    return glyph(f"icons/glyphs/{name}", size, rgba(colour))


def joker_sign(card: Card, size: int, colour: ColorLike) -> Surface:
    """Returns the fool's cap that a joker has in place of a rank."""
    return glyph(f"cards/suits/{joker_name(card)}", size, rgba(colour))


def suit_icon(suit: Suit, size: int, colour: ColorLike) -> Surface:
    return glyph(f"cards/suits/{suit.name.lower()}", size, rgba(colour))
