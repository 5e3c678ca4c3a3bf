"""The unnamed guests, in quiet colours that leave the eye to the characters."""

from functools import partial

from ..svg import dot, line, mirrored, oval, shadowed, shape
from .body import Outfit, neck, torso
from .character import Character, crew_neck, curls, hat, shirt_collar
from .head import (
    DEEP,
    FAIR,
    OLIVE,
    RUDDY,
    TAN,
    Skin,
    brows,
    eyes,
    head,
    mouth,
    nose,
)
from .moods import Mood


def _features(mood: Mood, skin: Skin, iris: str, hair: str, woman: bool = False) -> str:
    lips = "#b8605a" if skin != DEEP else "#8c3038" if woman else "#c98472"
    return (
        eyes(mood, skin, iris, woman)
        + brows(mood, hair, 1.1 if woman else 1.7)
        + nose(skin)
        + mouth(mood, lips, 0, woman)
    )


def _side_parting(hair: str, outfit: Outfit, mood: Mood) -> str:
    cut = "M30.5 46C26 30 30 20 38 19C46 12 74 14 71 34L69.5 46L66.5 34Q52 35 40 28Q34 33 30.5 46Z"
    return (
        torso(outfit)
        + neck(outfit.skin, 80)
        + crew_neck(outfit.cuff)
        + shirt_collar("#c9d6e2")
        + head(outfit.skin, 2)
        + shadowed(shape(cut, hair))
        + line("M42 22Q53 19 64 24M46 26.5Q54 29 62 29", "#fff3", 1.1)
        + _features(mood, outfit.skin, "#5d86a8", hair)
    )


def _long_hair(hair: str, outfit: Outfit, mood: Mood) -> str:
    side = "M50.2 17C33 17 26 28 26.5 46C27 62 24 76 29 90Q38 84 36 66C31 54 31 38 50.2 27Z"
    return (
        oval(50, 50, 23, 31, hair)
        + oval(50, 50, 23, 31, "#0004")
        + torso(outfit, shape("M39 72H61L57 146H43Z", "#e9dfcc"))
        + neck(outfit.skin, 85)
        + head(outfit.skin, -1)
        + shadowed(mirrored(shape(side, hair), line("M44 22Q33 26 30.5 38", "#fff3", 1)))
        + _features(mood, outfit.skin, "#4a2e1c", hair, woman=True)
    )


def _shaven_head(hair: str, outfit: Outfit, mood: Mood) -> str:
    beard = "M31 46C33 56 37 58 42 56.6Q50 55 58 56.6C63 58 67 56 69 46C70 66 60 72.5 50 72.5S30 66 31 46Z"
    return (
        torso(outfit, line("M50 82V146", "#0003", 0.8), dot(52, 90, 0.9, "#d9d2b4"), dot(52, 99, 0.9, "#d9d2b4"))
        + neck(outfit.skin, 80)
        + shirt_collar(outfit.cuff)
        + head(outfit.skin, 4)
        + oval(43, 26.5, 5, 2, "white", opacity=0.22, transform="rotate(-18 43 26.5)")
        + shape(beard, hair)
        + _features(mood, outfit.skin, "#4a2a16", hair)
    )


def _short_waves(hair: str, outfit: Outfit, mood: Mood) -> str:
    strands = "#0003"
    return (
        mirrored(curls(hair, strands, (29, 48, 5), (28, 39, 6), (31, 29, 7.5), (42, 22, 8.5)))
        + torso(outfit)
        + neck(outfit.skin, 82)
        + shadowed(mirrored(shape("M40.5 72Q33 75 37 82Q44 88 50 81Q43 79 40.5 72Z", "#ece4d6")), drop=0.7)
        + dot(50, 83, 2, "#c9952c")
        + head(outfit.skin, 1)
        + oval(50, 24, 17, 8, hair)
        + shadowed(curls(hair, strands, (34, 33, 4.6), (41, 27, 6), (51, 24.5, 6.5), (60, 27, 6), (66, 33, 4.6)))
        + mirrored(line("M42.8 56.5Q41.3 58.5 42.2 61", outfit.skin.lined, 0.6))
        + _features(mood, outfit.skin, "#6f8f7c", "#6b5a5c", woman=True)
    )


def _flat_cap(hair: str, outfit: Outfit, mood: Mood) -> str:
    return (
        torso(outfit, shape("M39 72H61L58 146H42Z", "#4a4e5a"))
        + neck(outfit.skin, 80)
        + shadowed(mirrored(shape("M41 71L32 77L37 88L43 83Z", outfit.cuff)), drop=0.7)
        + head(outfit.skin)
        + mirrored(shape("M30 32H37Q34 39 32 46Q29 41 30 32Z", hair))
        + _features(mood, outfit.skin, "#6b7f8c", hair)
        + hat(
            mood,
            hair,
            shape("M29 33C21 24 32 14 50 14S79 24 71 33Z", outfit.cuff),
            line("M50 15Q40 19 36 27M50 15Q60 19 64 27M50 15V26", "#0003", 0.7),
            shadowed(shape("M29 32Q50 23 71 32Q68 36 50 33.6Q32 36 29 32Z", outfit.sleeve)),
        )
    )


_BACKDROP = "#d9d4ca", "#a09a90"
_LOOKS = (  # the drawing, the colour of the hair, and the outfit
    (_side_parting, "#6b4a32", Outfit(RUDDY, "#6f7a88", "#565f6b")),
    (_long_hair, "#33262a", Outfit(OLIVE, "#b0906c", "#94765a")),
    (_shaven_head, "#2e2426", Outfit(DEEP, "#6f7a52", "#8a946a")),
    (_short_waves, "#cfcbd2", Outfit(FAIR, "#9a7480", "#ece4d6")),
    (_flat_cap, "#a87a3c", Outfit(FAIR, "#7a5e46", "#94765a")),
    (_long_hair, "#c9a05c", Outfit(FAIR, "#5f7f8c", "#4a6670")),
    (_side_parting, "#2a2428", Outfit(TAN, "#8c5a4c", "#70463a")),
    (_short_waves, "#3a2a28", Outfit(DEEP, "#a8925a", "#ece4d6")),
    (_shaven_head, "#9a949a", Outfit(RUDDY, "#556480", "#7484a0")),
    (_long_hair, "#8a4428", Outfit(RUDDY, "#5c7460", "#485e4c")),
    (_flat_cap, "#2e2426", Outfit(TAN, "#4a5058", "#6b727c")),
    (_short_waves, "#a8643a", Outfit(RUDDY, "#5a6a8c", "#ece4d6")),
    (_flat_cap, "#b9b4bc", Outfit(OLIVE, "#5c6b4e", "#7c8a68")),
    (_side_parting, "#c4c0c6", Outfit(FAIR, "#5a4a62", "#463a4e")),
    (_short_waves, "#d0aa66", Outfit(OLIVE, "#8c4e52", "#ece4d6")),
)

GUESTS = {
    f"guest_{number}": Character(partial(draw, hair), outfit, _BACKDROP)
    for number, (draw, hair, outfit) in enumerate(_LOOKS, 1)
}
