"""Drawing in the units of a window of at least 960 by 600, at the sharpness of the real one."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Literal, Protocol

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from durak.engine import Card, Suit
from durak.ui.gfx import art, theme, typesetting
from durak.ui.gfx.cache import surface_cache
from durak.ui.gfx.compositor import Area, Blit
from durak.ui.gfx.theme import Colour, TextStyle

SMALLEST_WINDOW = (960, 600)
SCALE_STEPS = 30
BAND = 128
WIDEST_BLUR = 16  # in pixels
FINEST_CORNERS = 96  # in pixels across both: larger ones are smooth enough when drawn twice as large
SMALLEST_TYPE = 0.8  # how far a text may shrink to fit
Align = Literal["left", "centre", "right"]
_CHIP, _CHIP_EDGE = (250, 245, 232), (120, 104, 76)
_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}


@surface_cache(megabytes=8)
def _rounded(
    width: int, height: int, radius: int, fill: Colour | None, edge: Colour | None, line: int, blur: int = 0
) -> Surface:
    """Returns a box with round corners, made by stretching the middle of a small one."""
    corner = max(1, min(max(radius, line) + 2 * blur, width // 2, height // 2))
    side = 2 * corner + 1
    # Larger for smooth corners, or smaller where a wide blur would take long and hide the difference.
    drawn_side = round(side * min(1, WIDEST_BLUR / blur)) if blur else side * (4 if side <= FINEST_CORNERS else 2)
    zoom = drawn_side / side
    drawing = Surface((drawn_side, drawn_side), pygame.SRCALPHA)
    outline = drawing.get_rect().inflate(-2 * round(zoom * blur), -2 * round(zoom * blur))
    for colour, thickness in ((fill, 0), (edge, max(1, round(zoom * line)))):
        if colour:
            ink = pygame.Color(colour).premul_alpha()
            # pygame.draw replaces pixels, so only an edge that lets the fill show through needs a layer of its own.
            layer = Surface(drawing.size, pygame.SRCALPHA) if fill and thickness and ink.a < 255 else drawing
            pygame.draw.rect(layer, ink, outline, thickness, border_radius=round(zoom * min(radius, corner)))
            if layer is not drawing:
                drawing.blit(layer, special_flags=pygame.BLEND_PREMULTIPLIED)
    if blur:
        drawing = pygame.transform.gaussian_blur(drawing, max(1, round(zoom * blur) // 2))
    return art.stretched(pygame.transform.smoothscale(drawing, (side, side)), (width, height))


@surface_cache(megabytes=6)
def _shape(corners: tuple[tuple[float, float], ...], colour: Colour, line: int) -> Surface:
    """Returns a line through the corners or, with no `line`, the figure that they enclose."""
    width, height = (math.ceil(max(corner[axis] for corner in corners)) + line + 1 for axis in (0, 1))
    ink, opacity = "#{:02x}{:02x}{:02x}".format(*colour), pygame.Color(colour).a / 255
    stroke = f'fill="none" stroke="{ink}" stroke-width="{line}" stroke-linejoin="round" stroke-linecap="round"'
    path, paint = "L".join(f"{x} {y}" for x, y in corners), stroke if line else f'fill="{ink}"'
    return art.drawn(f'<path d="M{path}" opacity="{opacity}" {paint}/>', (width, height))


@surface_cache(megabytes=9)
def _plain(size: tuple[int, int], colour: Colour) -> Surface:
    surface = Surface(size, depth=32)
    surface.fill(colour)
    return surface


@surface_cache(megabytes=2)
def _turned(image: Surface, angle: float) -> Surface:
    return pygame.transform.rotozoom(image, angle, 1)


class InlineSign(Protocol):
    def draw(self, canvas: "Canvas", centre: Point, size: float) -> None: ...


class Canvas:
    """Nothing is painted at once: it collects the blits of a frame, for the compositor."""

    words_only = False  # true of the canvas from which speech reads a screen

    def __init__(
        self,
        size: tuple[int, int],
        style: art.CardStyle,
        felt: str,
        text_scale: float = 1.0,
        room: str = art.ROOMS[0],
        least: tuple[int, int] = SMALLEST_WINDOW,
    ) -> None:
        """`size` is in pixels, and is made to hold at `least` so many units."""
        self.size, self.style, self.felt, self.room = size, style, felt, room
        # In steps, so that most frames of a resize find their pictures ready.
        steps = min(SCALE_STEPS * have // need for have, need in zip(size, least, strict=True))
        self.scale = max(1, steps) / SCALE_STEPS
        self.rect = FRect(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.text_scale = text_scale
        self.signs: Mapping[str, InlineSign] = {}  # of a gamepad's buttons, by their names in sentences, such as [A]
        self.shows_keys = True  # whether every button wears its key, or only the one under the pointer
        self.cut_texts: set[str] = set()
        self.blits: list[Blit] = []
        self._clip = Rect((0, 0), size)
        self._paper = False

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def pixels(self, rect: FRect) -> Rect:
        return Rect(round(rect.x * self.scale), round(rect.y * self.scale), self.px(rect.w), self.px(rect.h))

    @contextmanager
    def clipped(self, rect: FRect | None) -> Iterator[None]:
        before = self._clip
        if rect:
            self._clip = self.pixels(rect).clip(before)
        try:
            yield
        finally:
            self._clip = before

    @contextmanager
    def on_paper(self, paper: bool = True) -> Iterator[None]:
        """Within this block, draws the theme's light inks as dark ones."""
        before, self._paper = self._paper, paper
        try:
            yield
        finally:
            self._paper = before

    def _ink(self, colour: Colour) -> Colour:
        return theme.INKS_ON_PAPER.get(colour, colour) if self._paper else colour

    def _fill(self, colour: Colour | None) -> Colour | None:
        return theme.FILLS_ON_PAPER.get(colour, colour) if self._paper and colour else colour

    def blit(self, image: Surface, place: tuple[int, int] = (0, 0), flags: int = 0, alpha: int = 255) -> None:
        """Adds an image to the frame, at a place in pixels."""
        self.blit_part(image, place, (*place, *image.size), flags, alpha)

    def blit_part(
        self, image: Surface, place: tuple[int, int], part: Area | Rect, flags: int, alpha: int = 255
    ) -> None:
        """Adds only as much of an image as falls on `part`, which is in pixels."""
        x, y, width, height = self._clip.clip(part)
        if width and height:
            self.blits.append(Blit(image, place, (x, y, width, height), flags, alpha))

    @contextmanager
    def recording(self) -> Iterator[list[Blit]]:
        """Within this block, collects the blits in a list of their own, which can be added to later frames."""
        frame, self.blits = self.blits, []
        try:
            yield self.blits
        finally:
            self.blits = frame

    def rehearse(self, draw: Callable[[], object]) -> None:
        """Draws something and throws it away, so that its images are ready."""
        with self.recording():
            draw()

    def take_blits(self) -> list[Blit]:
        blits, self.blits = self.blits, []
        return blits

    def fill(self, colour: Colour) -> None:
        for top in range(0, self.size[1], BAND):  # a whole screen of fresh memory would delay the first frame
            self.blit(_plain((self.size[0], BAND), colour), (0, top))

    def lay_felt(self) -> None:
        self.blit(art.felt(self.felt, self.size))

    def box(
        self,
        rect: FRect,
        fill: Colour | None,
        radius: float = 10,
        edge: Colour | None = None,
        line: float = 1,
        blur: float = 0,
    ) -> None:
        """Draws a box with round corners. With `blur`, its outline lies that far inside `rect` and fades out."""
        place, fill, edge = self.pixels(rect), self._fill(fill), self._fill(edge)
        soft = round(blur * self.scale)
        corner = self.px(max(radius, line)) + 2 * soft
        image = _rounded(place.w, min(place.h, 2 * corner + BAND), self.px(radius), fill, edge, self.px(line), soft)
        if image.height == place.h:
            self.blit(image, place.topleft, pygame.BLEND_PREMULTIPLIED)
            return
        # A tall box repeats one band between its ends, or a panel alone would fill the cache.
        end, first = place.bottom - corner, len(self.blits)
        inside, colour = place.inflate(-2 * corner, 0), image.get_at((place.w // 2, corner))
        opaque = inside.w > 0 and colour.a == image.get_at((place.w // 2, 0)).a == 255
        bands = [(top, min(BAND, end - top), top - corner) for top in range(place.top + corner, end, BAND)]
        for top, height, y in ((place.top, corner, place.top), *bands, (end, corner, place.bottom - image.height)):
            # Between the sides there is no ink, or one colour, which is quicker to copy than to blend.
            hollow = (fill is None or opaque) and place.top < top < end and inside.w > 0
            for x, width in ((place.x, corner), (inside.right, corner)) if hollow else ((place.x, place.w),):
                self.blit_part(image, (place.x, y), (x, top, width, height), pygame.BLEND_PREMULTIPLIED)
            if hollow and opaque:
                band = _plain((inside.w, BAND), (colour.r, colour.g, colour.b))
                self.blit_part(band, (inside.x, top), (inside.x, top, inside.w, height), 0)
        margin = corner // 3 + 2  # clear of the round corners
        if opaque and (seen := self._clip.clip(place.inflate(-2 * margin, -2 * margin))):
            self.blits[first] = self.blits[first]._replace(hides=(*seen.topleft, *seen.size))

    def shadow(self, rect: FRect, radius: float) -> None:
        """Draws a shadow round a box. The box must be drawn next, to cover its middle."""
        self.box(rect.inflate(18, 18).move(0, 3), None, radius, theme.SHADOW, 14, blur=8)

    def disc(
        self, centre: Point, diameter: float, fill: Colour | None, edge: Colour | None = None, line: float = 1
    ) -> None:
        size = self.px(diameter)
        self.picture(_rounded(size, size, size, self._fill(fill), self._fill(edge), self.px(line)), centre)

    def tick(self, centre: Point, size: float) -> None:
        """Draws the badge that marks a chosen item."""
        self.disc(centre, size, theme.WINE, theme.GOLD)
        self.icon("check", centre, 0.6 * size, theme.LETTERING)

    def rule(self, left: float, right: float, y: float, colour: Colour = theme.HAIRLINE) -> None:
        self.box(FRect(left, y, right - left, 1), colour, 0)

    def curve(self, points: list[Vector2], colour: Colour, line: float = 2) -> None:
        self._shape(points, self._ink(colour), self.px(line))

    def polygon(self, points: list[Vector2], colour: Colour) -> None:
        self._shape(points, colour, 0)

    def _shape(self, points: list[Vector2], colour: Colour, line: int) -> None:
        left, top = (round(min(point[axis] for point in points) * self.scale) - line - 1 for axis in (0, 1))
        corners = tuple((round(x * self.scale - left, 1), round(y * self.scale - top, 1)) for x, y in points)
        self.blit(_shape(corners, colour, line), (left, top), pygame.BLEND_PREMULTIPLIED)

    def picture(self, image: Surface, centre: Point) -> None:
        place = (round(centre[0] * self.scale - image.width / 2), round(centre[1] * self.scale - image.height / 2))
        self.blit(image, place, pygame.BLEND_PREMULTIPLIED)

    def icon(self, name: str, centre: Point, size: float, colour: Colour = theme.CREAM) -> None:
        self.picture(art.icon(name, self.px(size), self._ink(colour)), centre)

    def emblem(self, name: str, centre: Point, size: float, angle: float = 0) -> None:
        image = art.emblem(name, self.px(size))
        self.picture(_turned(image, angle) if angle else image, centre)

    def star(self, centre: Point, size: float, *, earned: bool) -> None:
        """Draws a goal's star, in grey unless it is earned."""
        image = art.emblem("star", self.px(size))
        self.picture(image if earned else art.faded(image), centre)

    def avatar(self, name: str, centre: Point, size: float) -> None:
        self.picture(art.avatar(name, self.px(size)), centre)

    def suit(self, suit: Suit, centre: Point, size: float) -> None:
        """Draws a suit's sign in the ink of the cards, so it needs a light ground."""
        self.picture(art.suit_icon(suit, self.px(size), art.suit_colour(suit, self.style.four_colour)), centre)

    def joker(self, card: Card, centre: Point, size: float) -> None:
        """Draws a joker's cap in the ink of the cards, so it needs a light ground."""
        self.picture(art.joker_sign(card, self.px(size), art.card_colour(card, self.style.four_colour)), centre)

    def card(self, card: Card | None, centre: Point, width: float, angle: float = 0) -> None:
        self.picture(art.card_sprite(card, self.px(width), self.style, angle), centre)

    def text(
        self, text: str, rect: FRect, kind: TextStyle = theme.BODY, colour: Colour = theme.CREAM, align: Align = "left"
    ) -> None:
        """Draws a text, wrapped to the box and centred in its height."""
        if not text:
            return
        text, place = typesetting.room_for_chips(text), self.pixels(rect)
        smallest = self.px(kind.size * SMALLEST_TYPE)
        lines, size, whole = typesetting.fit(text, kind.font, self._size(kind), smallest, place.w, place.h)
        if not whole:
            self.cut_texts.add(text)
        step = size * typesetting.LINE_HEIGHT
        middle = place.y + (place.h - step * (len(lines) - 1)) / 2
        for number, line in enumerate(lines):
            image = typesetting.line_image(line, kind.font, size, self._ink(colour))
            x = place.x + (place.w - image.width) * _SHARE[align]
            corner = (round(x), round(middle + number * step - image.height / 2))
            self._draw_line(line, image, corner, kind, size)
            for chip in typesetting.chips_in(line, kind.font, size):
                self._draw_chip(chip, kind, size, corner, image.height)

    def _draw_line(self, line: str, image: Surface, corner: tuple[int, int], kind: TextStyle, size: int) -> None:
        """Draws a line's image, with a gamepad's sign in the place of each button's name."""
        rest = image.get_rect(topleft=corner)
        for name in re.finditer(r"\[.+?]", line) if self.signs else ():
            if not (sign := self.signs.get(name[0])):
                continue
            left, right = (corner[0] + typesetting.line_width(line[:at], kind.font, size) for at in name.span())
            self.blit_part(image, corner, (rest.x, rest.y, left - rest.x, rest.h), 0)
            centre = Vector2((left + right) / 2, rest.centery + 0.04 * size) / self.scale
            sign.draw(self, centre, 1.2 * size / self.scale)
            rest = Rect(right, rest.y, rest.right - right, rest.h)
        self.blit_part(image, corner, rest, 0)

    def _draw_chip(
        self, chip: typesetting.Chip, kind: TextStyle, size: int, line: tuple[int, int], height: int
    ) -> None:
        """Draws a small card over a card's name in a sentence."""
        ground = _rounded(chip.width, round(1.16 * size), round(0.2 * size), _CHIP, _CHIP_EDGE, 1)
        left = line[0] + chip.left
        self.blit(ground, (left, line[1] + (height - ground.height + 1) // 2), pygame.BLEND_PREMULTIPLIED)
        four_colour, letters = self.style.four_colour, round(0.94 * size)
        if isinstance(chip.sign, Suit):
            ink, word, caps = art.suit_colour(chip.sign, four_colour), chip.name, []
        else:
            ink, word = art.card_colour(chip.sign, four_colour), chip.name[:-1] + " "
            caps = [art.joker_sign(chip.sign, round(0.8 * size), ink)]
        name = typesetting.line_image(word, "bold", letters, ink)
        left += (chip.width - name.width - sum(cap.width for cap in caps)) // 2
        self.blit(name, (left, line[1] + (height - name.height + 1) // 2))
        for cap in caps:
            self.blit(cap, (left + name.width, line[1] + (height - cap.height + 1) // 2), pygame.BLEND_PREMULTIPLIED)

    def text_width(self, text: str, kind: TextStyle = theme.BODY) -> float:
        return (typesetting.line_width(typesetting.room_for_chips(text), kind.font, self._size(kind)) + 2) / self.scale

    def text_height(self, text: str, width: float, kind: TextStyle = theme.BODY) -> float:
        text, size = typesetting.room_for_chips(text), self._size(kind)
        return (
            len(typesetting.wrap(text, kind.font, size, self.px(width))) * size * typesetting.LINE_HEIGHT / self.scale
        )

    def shared_style(self, texts: Iterable[str], kind: TextStyle, box: tuple[float, float]) -> TextStyle:
        """Returns the style at the largest size at which every one of the texts fits such a box."""
        size, smallest = self._size(kind), self.px(kind.size * SMALLEST_TYPE)
        least = min(typesetting.fit(text, kind.font, size, smallest, *map(self.px, box)).size for text in texts)
        return kind._replace(size=kind.size * least / size)

    def restrained(self, kind: TextStyle) -> TextStyle:
        """Returns the style for a place that can neither grow nor scroll, where large text grows by less."""
        return kind._replace(size=kind.size / self.text_scale**0.5)

    def line_height(self, kind: TextStyle = theme.BODY) -> float:
        return self._size(kind) * typesetting.LINE_HEIGHT / self.scale

    def _size(self, kind: TextStyle) -> int:
        return self.px(kind.size * self.text_scale)


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(rect: FRect, count: int, gap: float = 10) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]
