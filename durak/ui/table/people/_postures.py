"""How a seat's figure sits. It goes by the roles and the number of cards, which everyone sees."""

import math

from durak.ui.gfx import art
from durak.ui.gfx.poses import DESPAIR, FIST_ON_TABLE, HOLDING, MANNERS, POINTING, RESTING, Pose
from durak.ui.gfx.puppet import Posture
from durak.ui.table.layout import Layout
from durak.ui.table.tableau import Tableau

_ATTACK_LEAN, _DEFENCE_LEAN, _WATCHING_LEAN = 7, 4, 2
_WATCHING_SHADE, _OUT_SHADE = 0.6, 0.8
_BREATH_STEPS, _BREATH_DEPTH = 3, 1.0
_BLINK_SECONDS, _GLANCE_SECONDS, _CHEER_SECONDS = 0.14, 1.3, 1.2
_GAZES: dict[int, art.Gaze] = {-1: "left", 0: "ahead", 1: "right"}


def _way(layout: Layout, seat: int, other: int | None) -> int:
    """Returns -1 if the other sits to the left on the screen, 1 if to the right, and 0 for the viewer or nobody."""
    if other is None or other == seat or not layout.seats[other].figure:
        return 0
    return 1 if layout.seats[other].face.x > layout.seats[seat].face.x else -1


def posture_of(tableau: Tableau, layout: Layout, seat: int, face: str, acting: int | None) -> Posture:
    """Returns a seat's posture. The attacker leans and points at the defender, and the others watch from the shade."""
    if tableau.result:
        lost = seat in tableau.result.durak
        return Posture(DESPAIR if lost else MANNERS[face].victory[0] if tableau.result.durak else RESTING)
    if seat in tableau.open_seats and tableau.hands[seat]:  # sits up, so that the face shows above the open cards
        return _by_role(tableau, layout, seat, RESTING, acting)._replace(forward=0, rise=art.BUILDS[face].shortness + 3)
    return _by_role(tableau, layout, seat, MANNERS[face].sitting if tableau.hands[seat] else RESTING, acting)


def _by_role(tableau: Tableau, layout: Layout, seat: int, own_arms: Pose, acting: int | None) -> Posture:
    if seat == tableau.attacker and seat in tableau.live:
        way = _way(layout, seat, tableau.defender)
        arms = {-1: (POINTING, HOLDING), 0: (FIST_ON_TABLE, HOLDING), 1: (HOLDING, POINTING)}[way]
        return Posture(arms, "sly", _GAZES[way], _ATTACK_LEAN * way, 0.25 if way else 1)
    if seat == tableau.defender:
        way, pressed = _way(layout, seat, tableau.attacker), len(tableau.attacks) > len(tableau.covers)
        expression: art.Expression = "glum" if tableau.taking else "stern" if pressed else "calm"
        return Posture(own_arms, expression, _GAZES[way], -_DEFENCE_LEAN * way * pressed, -0.25 * pressed)
    way = _way(layout, seat, acting)
    shade = _OUT_SHADE if seat not in tableau.live else 0 if seat == acting or not tableau.dealt else _WATCHING_SHADE
    return Posture(own_arms, "calm", _GAZES[way], _WATCHING_LEAN * way, shade=shade)


def breathing(posture: Posture, seat: int, time: float) -> Posture:
    breath = 0.5 - 0.5 * math.cos(math.tau * (time / (4.1 + 0.37 * seat) + 0.3 * seat))
    return posture._replace(rise=posture.rise + _BREATH_DEPTH * round(_BREATH_STEPS * breath) / _BREATH_STEPS)


def with_idle_eyes(posture: Posture, seat: int, time: float, *, holds_cards: bool) -> Posture:
    """Adds a blink now and then, and a calm person's glance at their cards."""
    time += 1.7 * seat + 2
    if holds_cards and posture.expression == "calm" and time % (9.7 + seat) > 9.7 + seat - _GLANCE_SECONDS:
        return posture._replace(gaze="down")
    if posture.expression in ("calm", "sly", "stern") and time % (3.9 + 0.43 * seat) < _BLINK_SECONDS:
        return posture._replace(expression="blink")
    return posture


def cheering(posture: Posture, face: str, time: float) -> Posture:
    """Swings a winner's arms between their two poses."""
    first, second = MANNERS[face].victory
    share = round(3 - 3 * math.cos(math.tau * time / _CHEER_SECONDS)) / 6
    return posture._replace(arms=(first[0].towards(second[0], share), first[1].towards(second[1], share)))
