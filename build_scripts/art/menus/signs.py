"""The small things that a pictorial map repeats. Each stands on the origin."""

from ..svg import box, dot, group, line, oval, shape

INK = "#4a2e1a"
LAMP = "#ffd873"


def inked(*parts: str, width: float = 0.9) -> str:
    """The parts, outlined in the map's ink."""
    return group(*parts, stroke=INK, stroke_width=width, stroke_linejoin="round")


def ground_shadow(across: float) -> str:
    return oval(across / 4, 0, across, across / 3.4, "#3c4a1c", opacity=0.22)


def fir(light: str = "#4f8050", dark: str = "#35623f") -> str:
    outline = "M0-25L4.6-16H2.6L7-9H4.4L9-2H-9L-4.4-9H-7L-2.6-16H-4.6Z"
    shaded = "M0-25L4.6-16H2.6L7-9H4.4L9-2H1Z"
    return ground_shadow(8) + line("M0 0v-4", INK, 2) + inked(shape(outline, light), width=0.7) + shape(shaded, dark)


def tree(light: str = "#8fb257", dark: str = "#688f45", trunk: str = INK) -> str:
    crown = "M-5-6C-12-6-12-15-7-16C-8-25 7-26 7-17C13-15 11-6 5-6Z"
    shaded = "M-5-6.4H5C10.6-6.4 12.4-14.6 7-16.6C7-10 1-7-5-6.4Z"
    return ground_shadow(8) + line("M0 0v-8", trunk, 2) + inked(shape(crown, light), width=0.7) + shape(shaded, dark)


def cottage(roof: str) -> str:
    return ground_shadow(13) + inked(
        shape("M-10 0V-8L-4-15L2-8V0Z", "#f6e8c6"),
        box(2, -8, 11, 8, 0, "#d9bf8e"),
        shape("M-4-15H8L14.5-8H2Z", roof),
        box(-5.6, -7, 3.2, 3.6, 0, LAMP),
        width=0.7,
    )


def mountain() -> str:
    return (
        shape("M-46 0L-22-28L-15-24L0-52L14-32L20-35L46 0Q0 7-46 0Z", "#c4b08c")
        + shape("M0-52L14-32L20-35L46 0Q26 3 8 3.4L-2-14L5-28Z", "#9a8668")
        + shape("M0-52L11.5-35.6L5-38L1-31L-4-38L-10.6-32.4Z", "#fcf6e6")
        + line("M-46 0L-22-28L-15-24L0-52L14-32L20-35L46 0", INK, 1)
        + line("M-22-28L-19-14M20-35L22-20M-30-6l5-6M28-4l-4-7", INK, 0.6, opacity=0.6)
    )


def hill() -> str:
    ridge = "M-26 0Q-4-24 26 0"
    hatching = line("M6-9l-3 6M11-7l-3 5M16-4l-2 3", INK, 0.6, opacity=0.5)
    return shape(ridge, "#c3c47c") + line(ridge, INK, 0.8, opacity=0.7) + hatching


def haystack() -> str:
    return (
        ground_shadow(6) + inked(shape("M-6 0Q-6-11 0-12Q6-11 6 0Z", "#e6b84e"), width=0.7) + line("M0-12v-3", INK, 0.8)
    )


def windmill() -> str:
    sails = (group(box(1, -17, 4.4, 14, 0, "#fcf6e6"), transform=f"rotate({20 + 90 * n})") for n in range(4))
    return ground_shadow(11) + inked(
        shape("M-8 0L-5-21H5L8 0Z", "#b8834a"),
        shape("M-6.4-21L0-29L6.4-21Z", "#a8402e"),
        group(*sails, dot(0, 0, 1.6, INK), transform="translate(0 -21)"),
        width=0.7,
    )


def chapel() -> str:
    dome = "M-4-22C-9-27-2-31 0-35C2-31 9-27 4-22Z"
    return ground_shadow(13) + inked(
        box(-4, -22, 8, 10, 0, "#fcf6e6"),
        shape(dome, "#e8b63c"),
        shape("M-10 0V-11Q0-20 10-11V0Z", "#fcf6e6"),
        shape("M-2.4 0V-6Q0-9 2.4-6V0Z", "#7a4a26"),
        width=0.7,
    )


def sailing_boat() -> str:
    return line("M-17 2q4 2 8 0t8 0t8 0t8 0", "#eef6ee", 1.2) + inked(
        shape("M1-7V-32Q12-20 14-7Z", "#fcf6e6"),
        shape("M-1-7V-27L-12-7Z", "#d8503c"),
        shape("M-14-5H15L10 1H-10Z", "#8a5230"),
        width=0.8,
    )


def whale() -> str:
    body = "M-24 0C-26-18 0-20 12-6Q18-2 20-10Q13-12 14-18Q20-17 22-13Q25-17 31-16Q30-10 24-9Q24-3 20 0Z"
    spout = line("M-12-17q0-8-6-9M-12-17q0-9 6-10M-12-17v-11", "#f6fbf4", 1.3)
    ripple = line("M-30 1q4 2 8 0t8 0t8 0t8 0t8 0t8 0t8 0", "#eef6ee", 1.3)
    return inked(shape(body, "#47708c"), width=0.8) + dot(-15, -6, 1.1, "#fcf6e6") + spout + ripple


def windows(left: float, top: float, across: int, down: int, step: tuple[float, float]) -> str:
    """A grid of windows, most of them lit."""
    return inked(
        *(
            box(left + x * step[0], top + y * step[1], 6, 8.4, 0.8, LAMP if (x * 3 + y * 2 + across) % 4 else "#5a5c86")
            for x in range(across)
            for y in range(down)
        ),
        width=0.6,
    )
