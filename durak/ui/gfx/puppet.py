"""Draws a seated person in a posture: the body behind the table, then the arms on it, and the hands over the cards."""

import math
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from durak.ui.gfx import art
from durak.ui.gfx.art.figures import BODY, GRID, SHOULDER
from durak.ui.gfx.cache import surface_cache
from durak.ui.gfx.canvas import Canvas
from durak.ui.gfx.poses import MANNERS, Arm, Pose

_HIPS = Vector2(50, 128)  # the body leans about this point of the grid
_FORWARD_ZOOM, _FORWARD_SINK = 0.07, 9  # of someone who leans right over the table: the head grows, and comes down
_DUSK = pygame.Color(140, 118, 116)  # multiplies a figure that is wholly out of the light
_SHADOW = (14, 6, 4, 110)
_ANGLE_STEP = 2


class Posture(NamedTuple):
    arms: Pose
    expression: art.Expression = "calm"
    gaze: art.Gaze = "ahead"
    lean: float = 0  # in degrees, to the right
    forward: float = 0  # from 0 to 1 towards the viewer; below 0, away
    shade: float = 0  # from 0, in full light, to 1
    rise: float = 0  # of the chest, as in a breath; in the units of the grid


def _shaded(image: Surface, shade: float) -> Surface:
    if not shade:
        return image
    dark = image.copy()
    dark.fill(pygame.Color("white").lerp(_DUSK, shade), special_flags=pygame.BLEND_RGB_MULT)
    return dark


@surface_cache(megabytes=9)
def _body(
    name: str, height: int, face: tuple[art.Expression, art.Gaze], lean: int, zoom: float, shade: float
) -> Surface:
    upright = art.figure(name, height, *face)
    return _shaded(pygame.transform.rotozoom(upright, -lean, zoom) if lean or zoom != 1 else upright, shade)


def _turned(image: Surface, angle: int, shade: float, *, flipped: bool, mirrored: bool) -> Surface:
    turned = pygame.transform.rotozoom(pygame.transform.flip(image, False, flipped), -angle, 1)
    return _shaded(pygame.transform.flip(turned, mirrored, False), shade)


@surface_cache(megabytes=5)
def _bone(name: str, height: int, bone: art.Bone, length: int, angle: int, shade: float, mirrored: bool) -> Surface:
    return _turned(art.figure_bone(name, height, bone, length), angle, shade, flipped=False, mirrored=mirrored)


@surface_cache(megabytes=2)
def _hand(name: str, height: int, hand: art.Hand, angle: int, shade: float, mirrored: bool) -> Surface:
    # A hand that points outwards is turned over, which keeps its thumb on top.
    return _turned(art.figure_hand(name, height, hand)[0], angle, shade, flipped=abs(angle) > 80, mirrored=mirrored)


def _stepped(angle: float) -> int:
    return _ANGLE_STEP * round(angle / _ANGLE_STEP)


class Puppet:
    """One person in one posture, in the rectangle of their figure. A `side` is 0 for the left of the screen, or 1."""

    def __init__(self, name: str, rect: FRect, posture: Posture) -> None:
        self._name, self._rect, self._posture, self._build = name, rect, posture, art.BUILDS[name]
        self._unit = rect.h / GRID[1]
        # In steps, so that the images are found again.
        self._lean, self._forward = round(posture.lean), round(4 * posture.forward) / 4
        self._shade, self._zoom = round(5 * posture.shade) / 5, 1 + _FORWARD_ZOOM * self._forward

    @classmethod
    def at_ease(cls, name: str, rect: FRect, expression: art.Expression = "calm") -> "Puppet":
        """Returns the person sitting upright in their own pose."""
        return cls(name, rect, Posture(MANNERS[name].sitting, expression))

    def _on_body(self, point: Vector2) -> Vector2:
        """Returns where a point of the stored body has gone, on the grid."""
        sink = self._build.shortness + _FORWARD_SINK * self._forward - self._posture.rise
        return _HIPS + ((point - _HIPS) * self._zoom).rotate(self._lean) + (0, sink)

    def _on_canvas(self, point: Vector2) -> Vector2:
        return point * self._unit + self._rect.topleft

    def _joint(self, point: tuple[float, float], side: int) -> Vector2:
        """Returns a joint's place on the grid. A raised joint moves with the body, and one on the table does not."""
        outside = max(0, 24 - point[0]) / 24  # beside the body, it makes room for broad shoulders
        x = point[0] - min(1, 2.5 * outside) * SHOULDER[0] * (self._build.breadth - 1)
        place = Vector2(100 - x if side else x, point[1])
        return place.lerp(self._on_body(place), pygame.math.clamp((112 - point[1]) / 22, 0, 1))

    def _shoulder(self, side: int) -> Vector2:
        return self._on_body(Vector2(50 + (2 * side - 1) * SHOULDER[0] * self._build.breadth, SHOULDER[1]))

    def shoulder_shift(self, side: int) -> Vector2:
        """Returns how far a shoulder is from where it is on someone who sits upright, on the canvas."""
        upright = Vector2(50 + (2 * side - 1) * SHOULDER[0] * self._build.breadth, SHOULDER[1] + self._build.shortness)
        return (self._shoulder(side) - upright) * self._unit

    def load(self, canvas: Canvas) -> None:
        """Makes its images ahead of drawing."""
        with canvas.recording():
            self.draw_body(canvas)
            self.draw_arms(canvas)

    def draw_body(self, canvas: Canvas) -> None:
        face = self._posture.expression, self._posture.gaze
        image = _body(self._name, canvas.px(self._rect.h), face, self._lean, self._zoom, self._shade)
        canvas.picture(image, self._on_canvas(self._on_body(Vector2(BODY[2:]) / 2)))

    def draw_shadow(self, canvas: Canvas) -> None:
        """Draws the shadow of the arms on the table."""
        size = canvas.px(104 * self._build.breadth * self._unit), canvas.px(22 * self._unit)
        canvas.picture(art.pool_of_light(size, _SHADOW), self._on_canvas(Vector2(50, 120)))

    def draw_upper_arm(self, canvas: Canvas, side: int) -> None:
        elbow = self._joint(self._posture.arms[side].elbow, side)
        self._draw_bone(canvas, "upper_arm", self._shoulder(side), elbow, side)

    def draw_forearm(self, canvas: Canvas, side: int) -> None:
        arm = self._posture.arms[side]
        self._draw_bone(canvas, "forearm", self._joint(arm.elbow, side), self._joint(arm.wrist, side), side)

    def draw_hand(self, canvas: Canvas, side: int) -> None:
        arm: Arm = self._posture.arms[side]
        height, angle = canvas.px(self._rect.h), _stepped(arm.turn)
        middle = Vector2(art.figure_hand(self._name, height, arm.hand)[1] / canvas.scale, 0).rotate(angle)
        middle.x *= 1 - 2 * side
        image = _hand(self._name, height, arm.hand, angle, self._shade, bool(side))
        canvas.picture(image, self._on_canvas(self._joint(arm.wrist, side)) + middle)

    def draw_arms(self, canvas: Canvas) -> None:
        """Draws both arms with their hands and shadow, for someone who holds no cards."""
        self.draw_shadow(canvas)
        for part in (self.draw_upper_arm, self.draw_forearm, self.draw_hand):
            for side in (1, 0):
                part(canvas, side)

    def _draw_bone(self, canvas: Canvas, bone: art.Bone, start: Vector2, end: Vector2, side: int) -> None:
        way = end - start
        angle = _stepped(math.degrees(math.atan2(way.y, -way.x if side else way.x)))
        length = 2 * canvas.px(max(8, way.length()) * self._unit / 2)
        image = _bone(self._name, canvas.px(self._rect.h), bone, length, angle, self._shade, bool(side))
        canvas.picture(image, self._on_canvas((start + end) / 2))
