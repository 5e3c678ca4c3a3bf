"""The opponents themselves: a figure behind the rim, or a portrait on a plain felt."""

import pygame
from pygame import FRect

from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.table.layout import SeatArea

_ABOVE_THE_TABLE = 0.8  # of a figure's height; its arms hide the cut
_TURN_LIGHT = (255, 214, 130, 215)


def draw_person(canvas: Canvas, area: SeatArea, face: str, expression: art.Expression, lit: bool) -> None:
    figure = area.figure
    if figure is None:
        canvas.disc(area.face, area.face_width + 6, theme.GOLD if lit else theme.PLATE)
        draw_portrait(canvas, area, face, expression)
        return
    place, height = canvas.pixels(figure).topleft, canvas.px(figure.h)
    if lit:
        size = canvas.px(figure.h * 0.98)
        canvas.picture(art.pool_of_light((size, size), _TURN_LIGHT), (figure.centerx, figure.y + 0.42 * figure.h))
    with canvas.clipped(FRect(figure.topleft, (figure.w + 1, figure.h * _ABOVE_THE_TABLE))):
        canvas.blit(art.figure(face, height, expression), place, pygame.BLEND_PREMULTIPLIED)
    canvas.blit(art.figure_arms(face, height), place, pygame.BLEND_PREMULTIPLIED)


def draw_portrait(canvas: Canvas, area: SeatArea, face: str, expression: art.Expression) -> None:
    canvas.picture(art.close_up(face, canvas.px(area.face_width), expression), area.face)


def draw_hands(canvas: Canvas, area: SeatArea, face: str) -> None:
    if figure := area.figure:
        with canvas.clipped(FRect(figure.x, figure.y + 0.7 * figure.h, figure.w, 0.25 * figure.h)):
            hands = art.figure_hands(face, canvas.px(figure.h))
            canvas.blit(hands, canvas.pixels(figure).topleft, pygame.BLEND_PREMULTIPLIED)
