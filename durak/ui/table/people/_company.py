"""All the figures at one table, and their pictures in the layers that the scene draws."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field

from durak.ui.gfx import art
from durak.ui.gfx.canvas import Canvas
from durak.ui.gfx.compositor import Blit
from durak.ui.gfx.puppet import Posture, Puppet
from durak.ui.table.config import Nameplate, TableConfig
from durak.ui.table.layout import Layout, SeatArea
from durak.ui.table.paint import epaulettes, people
from durak.ui.table.people._actor import Actor
from durak.ui.table.people._postures import breathing, cheering, posture_of, with_idle_eyes
from durak.ui.table.sprites import Sprites
from durak.ui.table.tableau import Piece, Tableau

RENDER_SECONDS = 0.003  # of a frame for new postures; once they are spent, a figure keeps its last one


@dataclass
class Layers:
    """The blits of one figure."""

    body: list[Blit] = field(default_factory=list)  # behind the table
    arms: list[Blit] = field(default_factory=list)  # on it
    hands: list[Blit] = field(default_factory=list)  # over the cards that they hold
    reaching: list[Blit] = field(default_factory=list)  # over the nameplates and the cards in flight too
    frame: object = None  # the canvas, the place and the person that they were made for
    look: object = None


class Company:
    def __init__(self, tableau: Tableau) -> None:
        self._tableau = tableau
        self._actors: dict[int, Actor] = {}
        self._reaches: list[tuple[int, Piece, bool]] = []  # until the sprites have been arranged
        self._last_to_act: int | None = None
        self._directed_for: object = None
        self._behind_time = False
        self.layers: dict[int, Layers] = {}

    @property
    def moving(self) -> bool:
        return self._behind_time or any(actor.moving for actor in self._actors.values())

    def watch(self, seat: int) -> None:
        """Has the others look at this seat, until someone is asked to move."""
        self._last_to_act = seat

    def reach(self, seat: int, piece: Piece, *, gathering: bool = False) -> None:
        """Has the seat's hand follow a card that is about to fly."""
        self._reaches.append((seat, piece, gathering))

    def direct(self, layout: Layout, config: TableConfig, sprites: Sprites) -> None:
        """Sends every figure towards its posture. Call it after the sprites have been arranged."""
        tableau = self._tableau
        if config.turn_of is not None:
            self._last_to_act = config.turn_of
        state = (layout, config.nameplates, self._last_to_act, tableau.taking, tableau.live, tableau.result)
        if state != self._directed_for:
            self._directed_for, known = state, self._actors
            self._actors = {}
            for seat in (seat for seat, area in layout.seats.items() if area.figure):
                posture = posture_of(tableau, layout, seat, config.nameplates[seat].face, self._last_to_act)
                self._actors[seat] = known.get(seat) or Actor(posture)
                self._actors[seat].head_for(posture)
        for seat, piece, gathering in self._reaches:
            if seat in self._actors and (sprite := sprites.by_piece.get(piece)):
                middle = layout.seats[seat].grip.x
                way = max(sprite.spot.x - middle, sprite.goal.x - middle, key=abs)
                self._actors[seat].reach_after(sprite, int(way > 0), gathering=gathering)
                sprite.carried = not gathering
        self._reaches = []

    def advance(self, elapsed: float) -> None:
        for actor in self._actors.values():
            actor.advance(elapsed)

    def postures(
        self, layout: Layout, config: TableConfig, moods: Mapping[int, art.Expression], clock: float | None
    ) -> dict[int, Posture]:
        """Returns each figure's present posture. `clock` is None while idle motion is stopped."""
        tableau, postures = self._tableau, {}
        for seat, actor in self._actors.items():
            figure = layout.seats[seat].figure
            assert figure
            posture = actor.posture(figure)
            if seat in moods:
                posture = posture._replace(expression=moods[seat])
            if clock is not None and not tableau.result:  # a cap must not float over a head that breathes
                posture = breathing(posture, seat, clock)
                posture = with_idle_eyes(posture, seat, clock, holds_cards=bool(tableau.hands[seat]))
            elif clock is not None and tableau.result and tableau.result.durak and seat not in tableau.result.durak:
                posture = cheering(posture, config.nameplates[seat].face, clock + 0.4 * seat)
            postures[seat] = posture
        return postures

    def render(self, canvas: Canvas, layout: Layout, config: TableConfig, postures: Mapping[int, Posture]) -> None:
        """Brings `layers` up to date, those who reach for a card first."""
        deadline, painted, self._behind_time = time.perf_counter() + RENDER_SECONDS, False, False
        layers = {seat: self.layers.get(seat) or Layers() for seat in postures}
        for seat in sorted(postures, key=lambda seat: self._actors[seat].reaching_side is None):
            area, plate, reaching = layout.seats[seat], config.nameplates[seat], self._actors[seat].reaching_side
            frame = (canvas, area.figure, plate.face)
            look = (postures[seat], reaching, seat == config.turn_of, plate.worn_rank)
            if frame == layers[seat].frame and look == layers[seat].look:
                continue
            if painted and frame == layers[seat].frame and time.perf_counter() > deadline:
                self._behind_time = True
                continue
            layers[seat] = _paint(canvas, area, plate, postures[seat], reaching, lit=seat == config.turn_of)
            layers[seat].frame, layers[seat].look, painted = frame, look, True
        self.layers = layers


def _paint(
    canvas: Canvas, area: SeatArea, plate: Nameplate, posture: Posture, reaching: int | None, *, lit: bool
) -> Layers:
    assert area.figure
    puppet, layers = Puppet(plate.face, area.figure, posture), Layers()
    resting = [side for side in (1, 0) if side != reaching]
    with canvas.recording() as layers.body:
        if lit:
            people.draw_turn_light(canvas, area.figure)
        puppet.draw_body(canvas)
    with canvas.recording() as layers.arms:
        puppet.draw_shadow(canvas)
        for side in (0, 1):
            puppet.draw_upper_arm(canvas, side)
        if plate.worn_rank:
            for side, (centre, size, angle) in enumerate(epaulettes.shoulders_of(area, plate.face)):
                epaulettes.draw_epaulette(canvas, centre + puppet.shoulder_shift(side), size, angle, plate.worn_rank)
        for side in resting:
            puppet.draw_forearm(canvas, side)
    with canvas.recording() as layers.hands:
        for side in resting:
            puppet.draw_hand(canvas, side)
    with canvas.recording() as layers.reaching:
        if reaching is not None:
            puppet.draw_forearm(canvas, reaching)
            puppet.draw_hand(canvas, reaching)
    return layers
