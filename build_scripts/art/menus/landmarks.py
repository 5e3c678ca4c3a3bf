"""The five places as they stand on the map, each on the origin."""

from ..emblems import sign
from ..svg import box, dot, gradient, group, line, mirrored, oval, placed, shape
from .signs import INK, LAMP, fir, inked, tree, windows

_CREAM, _RED, _GILT = "#fcf3dc", "#c8402f", "#e8b63c"


def _lawn(colour: str, edge: str) -> str:
    return inked(oval(0, -6, 102, 19, edge), oval(0, -10, 102, 19, colour))


def _tenement(left: float, width: float, height: float, wall: str, shade: str) -> str:
    top, across = -14 - height, int((width - 6) // 13)
    roof = f"M{left - 3} {top}l7-10h{width - 8}l7 10Z"
    return (
        inked(box(left + width - 18, top - 17, 7, 10, 0, shade), box(left, top, width, height, 0, wall))
        + box(left + width - 6, top, 5.6, height - 0.5, 0, shade)
        + inked(shape(roof, "#5e5670"))
        + windows(left + 6, top + 7, across, int((height - 12) // 16), (13, 16))
    )


def courtyard() -> str:
    colours = ("#d8503c", _CREAM, "#4f86c0", "#f0c850")
    washing = (
        box(x, y, 8, 11 + n % 2 * 3, 1, colour)
        for n, (x, y, colour) in enumerate(zip((-25, -13, -1, 11), (-56, -53.6, -53, -55), colours, strict=True))
    )
    swing = line("M46-2L54-30L62-2M80-4L86-30L92-6M54-30H86", "#2f5f8f", 2.2) + line("M65-30V-12M75-30V-12", INK, 0.8)
    return (
        _lawn("#d9c49a", "#a88a5c")
        + _tenement(-34, 66, 88, "#e8b86a", "#c8934c")
        + inked(shape("M-12-14V-28Q-1-42 10-28V-14Z", "#4a3450"))
        + _tenement(-86, 56, 76, "#c4603e", "#9c452e")
        + _tenement(26, 56, 62, "#b8746c", "#92544f")
        + line("M-30-58Q-2-48 26-58", INK, 0.8)
        + inked(*washing, width=0.6)
        + placed(-80, -3, tree(), scale=2)
        + swing
        + inked(box(62, -13, 16, 3, 1, _RED), box(-46, -15, 32, 5, 1, "#3f8a62"), box(-47, -7, 34, 3, 1, "#3f8a62"))
        + line("M-42-4V1M-18-4V1M-42-10v3M-18-10v3", INK, 1.4)
    )


def _sunflower() -> str:
    petals = dot(0, -22, 4.6, "none", stroke="#f2bc2e", stroke_width=4, stroke_dasharray="2.4 0.5")
    return line("M0 0V-20M0-8l5-4M0-11l-5-3", "#3f7038", 1.5) + petals + dot(0, -22, 3, "#5c3418")


def dacha() -> str:
    logs = line("".join(f"M-44 {y}H22" for y in range(-56, -12, 7)), "#8a5426", 0.8)
    window = inked(box(-12, -9, 24, 17, 1, "#3f7fb8"), shape("M-9-9L0-15L9-9Z", _CREAM), box(-6, -9, 12, 17, 0, LAMP))
    window += line("M0-9V8M-6-3H6", INK, 0.7)
    pickets = (shape(f"M{x} 2v-12l2.4-3l2.4 3v12Z", _CREAM) for x in (*range(-72, -14, 7), *range(12, 70, 7)))
    apples = "".join(dot(x, y, 2.3, _RED) for x, y in ((-84, -48), (-70, -58), (-62, -42), (-76, -36), (-80, -60)))
    return (
        _lawn("#a4c064", "#7a8f44")
        + placed(76, -16, fir(), scale=2.6)
        + placed(-74, -12, tree(), scale=2.6)
        + apples
        + "".join(dot(x, y, r, _CREAM, opacity=0.9) for x, y, r in ((11, -109, 4), (17, -117, 5.4), (27, -123, 7)))
        + inked(box(4, -102, 9, 22, 0, "#b85a3c"), box(22, -48, 38, 35, 0, "#e8d8a8"))
        + inked(*(box(26 + 11 * n, -43, 8.4, 16, 0, LAMP) for n in range(3)), width=0.6)
        + inked(shape("M22-60L65-48H22Z", "#3f8a62"), shape("M-44-12V-62L-11-98L22-62V-12Z", "#cf9450"))
        + inked(shape("M-44-62L-11-98L22-62Z", "#e8bc72"))
        + logs
        + inked(shape("M-54-58L-11-106L32-58L25-55L-11-95L-47-55Z", "#3f8a62"), dot(-11, -75, 6, LAMP))
        + line("M-45-54L-11-92L23-54", _CREAM, 3, stroke_dasharray="0.1 4.4")
        + placed(-27, -36, window)
        + placed(5, -36, window)
        + placed(74, -2, _sunflower(), scale=1.2)
        + placed(86, -5, _sunflower())
        + inked(*pickets, width=0.6)
    )


def _wheel(x: float, radius: float) -> str:
    return inked(dot(x, -47 - radius, radius, _RED)) + dot(x, -47 - radius, radius / 3, _CREAM)


def _carriage(left: float) -> str:
    return (
        inked(box(left, -78, 54, 25, 2, "#2f7054"), box(left - 1.5, -82, 57, 6, 3, "#8a8f96"))
        + windows(left + 5, -73, 4, 1, (12.6, 0))
        + line(f"M{left + 1} -60h52", _GILT, 1.2)
        + line(f"M{left + 54} -56h5", INK, 2)
        + "".join(_wheel(left + x, 4) for x in (8, 17, 37, 46))
    )


def train() -> str:
    arches = "".join(f"M{x} 4V-18a15 15 0 0 1 30 0V4Z" for x in range(-95, 80, 40))
    courses = line("".join(f"M{x} 4V-18a17 17 0 0 1 34 0V4" for x in range(-97, 80, 40)), "#a8865c", 2.4)
    puffs = ((80, -101, 6), (69, -110, 9), (52, -115, 11), (33, -117, 10), (16, -115, 8), (2, -117, 5))
    return (
        inked(shape(f"M-105 4V-43H105V4Z{arches}", "#dcc294", fill_rule="evenodd"))
        + courses
        + inked(box(-108, -47, 216, 6, 1, "#b8966a"))
        + group(*(dot(*puff, _CREAM) for puff in puffs), stroke=INK, stroke_width=1.4)
        + "".join(dot(*puff, _CREAM) for puff in puffs)
        + _carriage(-98)
        + _carriage(-39)
        + inked(
            shape("M77-76L74-94H88L85-76Z", "#33384a"),
            box(56, -84, 10, 10, 5, _GILT),
            box(42, -77, 52, 21, 8, "#33384a"),
            box(20, -86, 25, 32, 1, "#2a4a78"),
            box(17, -90, 31, 5, 2, "#33384a"),
            box(26, -81, 12, 11, 1, LAMP),
            shape("M20-58H94L103-48H88V-53H20Z", _RED),
            dot(95, -69, 3.4, LAMP),
        )
        + line("M54-76v18M72-76v18", _GILT, 1.3)
        + "".join(_wheel(x, radius) for x, radius in ((33, 8), (51, 8), (69, 8), (84, 4)))
        + line("M33-53H69", _CREAM, 1.6)
    )


def harbour() -> str:
    bands = shape("M55.7-36H84.3L82.7-52H57.3ZM58.9-68H81.1L79.6-84H60.4Z", _RED)
    timbers = line("M-88-38H-30M-74-58V-14M-44-58V-14M-88-58L-74-38M-30-58L-44-38", "#6a4020", 1.8)
    barrel = inked(box(-6, -14, 12, 14, 4, "#a86c38")) + line("M-5.6-10h11M-5.6-4h11", INK, 0.8)
    return (
        gradient("beam", "#fff0b000", "#fff0b0", "#fff0b000")
        + shape("M70-94L110-110V-82ZM70-94L30-110V-82Z", "url(#beam)")
        + inked(shape("M38-4Q40-22 56-22H86Q102-20 104-4Q70 4 38-4Z", "#9a948c"))
        + inked(shape("M54-20L60.4-86H79.6L86-20Z", _CREAM))
        + bands
        + inked(
            box(63, -101, 14, 14, 0, LAMP), box(56, -88, 28, 4, 1, "#33384a"), shape("M59-101L70-113L81-101Z", _RED)
        )
        + inked(shape("M66-20V-28Q70-34 74-28V-20Z", "#33384a"))
        + line("M-96-8V6M-72-8V6M-48-8V6M-24-8V6", "#5c3a1e", 4)
        + inked(box(-104, -15, 92, 8, 1, "#b8834a"), box(-88, -58, 58, 43, 0, "#f0dcae"))
        + timbers
        + inked(box(-46, -94, 8, 16, 0, "#9a948c"), shape("M-95-57L-80-84H-38L-23-57Z", "#2f6f7c"))
        + inked(shape("M-66-15V-29Q-59-38-52-29V-15Z", "#7a4424"), dot(-59, -69, 5, LAMP))
        + inked(*(box(x, y, 8, 9, 1, LAMP) for x, y in ((-85, -33), (-41, -33), (-69, -53), (-57, -53))), width=0.6)
        + placed(-21, -15, barrel)
        + placed(-97, -15, barrel)
        + line("M14-12V-78", INK, 1.8)
        + inked(
            shape("M16-18V-70Q38-48 42-18Z", _CREAM),
            shape("M12-18V-62L-10-18Z", "#e8a23c"),
            shape("M14-78l13 3.4l-13 3.4Z", _RED),
            shape("M-14-14H46L36 2H-6Z", "#2a4a78"),
        )
        + line("M-11-9H42", _CREAM, 1.6)
        + line("M-16 4q5 3 10 0t10 0t10 0t10 0t10 0t10 0", "#f2faf2", 1.6)
        + line("M-20-104q5-5 8 1q4-6 9-2M-4-120q4-4 6 1q3-5 7-2", INK, 1.1)
    )


def club() -> str:
    arched = (shape(f"M{x} -24V-46a4.5 4.5 0 0 1 9 0V-24Z", LAMP) for x in (-79, -65, -51))
    wing = inked(box(-86, -60, 50, 46, 0, "#5c9a84"), shape("M-89-60L-82-71H-36V-60Z", "#5e5670"), *arched)
    wing += inked(box(-88, -62, 52, 4, 0, _CREAM), box(-88, -19, 52, 5, 0, _CREAM), width=0.6)
    lamp = line("M-50 2V-18", INK, 1.5) + dot(-50, -21, 7, LAMP, opacity=0.4) + inked(dot(-50, -21, 3.4, "#fff0b8"))
    return (
        _lawn("#e2d2ac", "#a88a5c")
        + mirrored(wing, placed(-94, -6, fir(), scale=1.4), axis=0)
        + line("M0-116V-133", INK, 1.2)
        + inked(shape("M0-133l15 4l-15 4Z", _RED), shape("M-24-92C-24-126 24-126 24-92Z", _GILT))
        + line("M-11-93Q-10-110 0-117Q10-110 11-93M0-93V-117", "#b07c22", 0.9)
        + inked(box(-27, -94, 54, 16, 1, "#5c9a84"), box(-38, -68, 76, 54, 0, "#3f7462"))
        + inked(shape("M-7-14V-40a7 7 0 0 1 14 0V-14Z", LAMP))
        + inked(*(box(x - 3.4, -64, 6.8, 50, 0, _CREAM) for x in (-33, -16, 16, 33)), width=0.7)
        + inked(shape("M-44-69L0-93L44-69Z", _CREAM), box(-42, -69, 84, 6, 0, "#e6d6b0"))
        + sign("spades", 0, -79, 14, "#2a2230")
        + inked(*(box(-42 - 3 * n, -15 + 4 * n, 84 + 6 * n, 4, 0, "#efe2c2") for n in range(3)), width=0.6)
        + shape("M-7-15H7L14 8H-14Z", "#b02a34")
        + mirrored(lamp, axis=0)
    )


DRAWINGS = {"courtyard": courtyard, "dacha": dacha, "train": train, "harbour": harbour, "club": club}
