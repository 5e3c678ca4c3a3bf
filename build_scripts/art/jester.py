"""The jokers of the English pattern: a double-headed jester, in the lines and inks of its courts."""

from .icons import star
from .svg import box, clipped, dot, group, line, mirrored, oval, pattern, placed, save_figure, shape

_BLUE, _RED, _GOLD, _BLACK, _GREY = "#27477f", "#c9302c", "#efbf4d", "#111", "#c9ccd2"
_FRAME = (-82.4, -130.4, 164.8, 260.8)


class _Jester:
    """The upper half, down to the sash. `coat` is the joker's own colour, and `pen` draws every outline."""

    def __init__(self, coat: str, motley: str, trim: str, pen: str) -> None:
        self._coat, self._motley, self._trim, self._pen = coat, motley, trim, pen

    def _cut(self, outline: str, fill: str) -> str:
        return shape(outline, fill, stroke=self._pen, stroke_width=1.1, stroke_linejoin="round")

    def _stroke(self, course: str, width: float = 0.9) -> str:
        return line(course, self._pen, width)

    def _bell(self, x: float, y: float, scale: float = 1) -> str:
        ball = dot(0, 0, 5, self._trim, stroke=self._pen, stroke_width=1)
        return placed(x, y, ball, self._stroke("M-4.8-1.2Q0 .4 4.8-1.2M0 2V5"), dot(0, 2, 0.9, self._pen), scale=scale)

    def _cap(self) -> str:
        side = "M-21-84C-27-97-38-103-46-89C-52-116-16-126 1-92Z"
        folds = "M-17-92C-22-104-33-110-42-103M-10-94C-15-107-27-114-38-109"
        middle = "M-13-92C-16-112-8-133 20-124C8-121 9-108 14-92Z"
        studs = (dot(x, -89.5 + x * x / 120, 1.5, self._coat) for x in range(-18, 19, 6))
        return (
            self._cut(middle, self._motley)
            + line("M-4-96C-6-110-2-122 8-124M3-96C1-106 2-115 6-120", "white", 0.9)
            + mirrored(self._cut(side, self._coat), line(folds, self._trim, 1), self._bell(-46, -84), axis=0)
            + self._bell(24, -122)
            + self._cut("M-22-89Q0-98 22-89L21-82Q0-90-21-82Z", self._trim)
            + "".join(studs)
        )

    def _face(self) -> str:
        hair = self._cut("M-20-84C-27-76-26-68-27-63C-34-62-32-51-24-52C-19-52-16-56-15-60Z", self._trim)
        strands = self._stroke("M-21-79C-24-72-22-66-23-60C-24-55-30-56-27-59", 0.8)
        eye = (
            self._stroke("M-15-76.5Q-11-82.5-3.5-77.5", 1.3)
            + self._stroke("M-14-71.5Q-9-77-4-71.5Q-9-69.5-14-71.5")
            + self._stroke("M-14.5-71.3Q-9-77-4-71.5", 1.4)
            + self._stroke("M-12-68Q-9-67-6-68", 0.6)
        )
        return (
            mirrored(hair, strands, axis=0)
            + self._cut("M-19-83Q0-90 19-83C21-64 14-49 0-43C-14-49-21-64-19-83Z", "white")
            + mirrored(eye, self._stroke("M-13.5-58Q-12.5-61-10-61.5", 0.8), axis=0)
            + "".join(dot(x, -72.6, 2, self._pen) for x in (-7.6, 10.4))
            + self._stroke("M-3.5-77.5C-1-73-2.5-68-4.5-63.5Q-1-60 2-62.5Q4.5-62 4-65", 1)
            + self._cut("M-11-59Q0-54.5 11-59C7-48.5-7-48.5-11-59Z", self._coat)
            + shape("M-9-57.5Q0-54.2 9-57.5Q0-50.5-9-57.5Z", "white")
            + self._stroke("M-3-47.5Q0-46.3 3-47.5", 0.7)
        )

    def _collar(self) -> str:
        points = (
            ("M-12-54C-26-52-42-50-53-41C-38-44-28-40-14-43Z", self._motley, (-56, -38)),
            ("M-17-50C-28-44-36-34-38-23C-28-31-16-32-4-42Z", self._trim, (-39, -19)),
            ("M-14-45C-21-36-21-26-17-17C-12-26-3-30 1-42Z", self._motley, (-16, -13)),
        )
        half = (self._cut(outline, fill) + self._bell(*tip, 0.8) for outline, fill, tip in points)
        return (
            box(-12, -56, 24, 16, 0, self._coat)
            + mirrored(*half, axis=0)
            + self._cut("M-9-44Q-9-30 0-21Q9-30 9-44Z", self._trim)
            + shape("M0-39L3-34L0-28L-3-34Z", self._coat)
        )

    def _body(self) -> str:
        lozenges = pattern(
            "lozenges",
            14,
            22,
            box(0, 0, 14, 22, 0, "white"),
            shape("M7 0L14 11L7 22L0 11Z", self._coat, stroke=self._pen, stroke_width=0.6),
            *(dot(x, y, 1.5, self._motley) for x in (0, 14) for y in (0, 22)),
        )
        sleeve = "M-30-50C-62-52-80-34-83-12V24L-44 14Z"
        slashes = (line(f"M{x}-52C{x - 22}-40 {x - 30}-10 {x - 27} 26", self._trim, 2.4) for x in (-30, -41, -52))
        arm = self._cut(sleeve, self._coat) + clipped("sleeve", shape(sleeve, "black"), *slashes)
        seam = self._cut("M-34-50C-50-36-53-10-50 16L-43 14C-46-10-43-34-26-50Z", self._motley)
        return lozenges + self._cut("M-30-50H30L48-11L-48 11Z", "url(#lozenges)") + mirrored(arm, seam, axis=0)

    def _wand(self) -> str:
        fingers = (self._cut(f"M59 {y}h12a2.3 2.3 0 0 1 0 4.6h-12a2.3 2.3 0 0 1 0-4.6Z", "white")
                   for y in (-56, -51.4, -46.8, -42.2))  # fmt: skip
        return (
            self._cut("M65-104h5V-20h-5Z", self._trim)
            + self._stroke("".join(f"M65 {y}l5-4" for y in range(-92, -56, 6)))
            + self._cut(star(67.5, -110, 14), self._coat)
            + dot(67.5, -110, 3, self._trim)
            + self._cut("M63-54C74-62 80-52 78-36L66-32Z", "white")
            + "".join(fingers)
            + self._cut("M62-36L80-39L82-24L76-29L73-21L68-28L62-22Z", self._trim)
        )

    def drawing(self) -> str:
        body = clipped("half", shape("M-83-131H83V-19L-83 19Z", "black"), self._body())
        half = group(body, self._collar(), self._wand(), self._face(), self._cap())
        stars = (shape(star(x, 0.3, 4), self._coat) for x in range(-78, 79, 13))
        sash = (
            box(-95, -8, 190, 16, 0, self._trim, stroke=self._pen, stroke_width=1.1)
            + box(-95, -5.2, 190, 10.4, 0, "white", stroke=self._pen, stroke_width=0.7)
            + "".join(stars)
            + oval(0, 0, 10, 10, self._motley, stroke=self._pen, stroke_width=1.1)
            + self._bell(0, 0, 1.3)
        )
        return half + group(half, transform="rotate(180)") + placed(0, 0, sash, turn=-12.9)


def make() -> None:
    # As in printed decks, the black joker has no colour at all.
    save_figure(_Jester(_RED, _BLUE, _GOLD, _BLUE).drawing(), _FRAME, "cards/english/red_joker")
    save_figure(_Jester(_BLACK, "#6b7078", _GREY, _BLACK).drawing(), _FRAME, "cards/english/black_joker")
