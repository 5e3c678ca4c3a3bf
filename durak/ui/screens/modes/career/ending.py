"""The career's ending: a last visit to each place, and then everyone together at the club."""

import math
import random
from collections.abc import Callable
from functools import partial

from pygame import FRect, Rect, Vector2

from durak.play.modes.career.places import PLACES, TABLES, Place
from durak.text import _, names
from durak.ui.gfx import art, stage, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.gfx.compositor import Blit
from durak.ui.gfx.poses import MANNERS
from durak.ui.gfx.puppet import Posture, Puppet
from durak.ui.screens.game import ceremony
from durak.ui.screens.modes.career import regulars
from durak.ui.screens.modes.career.epilogues import EPILOGUES
from durak.ui.screens.modes.career.parts import CareerScreen
from durak.ui.table.table import SeatArea, figure_area
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import Button, Label, Picture

_SWING = (0, 1, 2, 3, 2, 1)  # the steps of a cheer, from one pose to the other and back
_STEPS_A_SECOND = 7.5
_FRONT_ROW = ("misha", "vera", "boris", "olga", "arkady", "zoya", "rita", "lyuba")
_BACK_ROW = ("katya", "stepan", "pavel", "", "nina", "grisha", "timur")  # the player stands in the middle
_CONFETTI, _CONFETTI_COLOURS = 46, (theme.BRIGHT_GOLD, theme.CORAL, theme.MINT, theme.SKY, theme.CREAM)
_DROP = 80
_NAME = theme.TextStyle("serif", 24)


def ending(app: Host, page: int = 0) -> Screen:
    return Farewell(app, page) if page < len(PLACES) else Celebration(app)


class _Cheerer:
    """Someone in their victory pose. Its few steps are drawn once and kept, since no cache holds a whole crowd."""

    def __init__(self, face: str, area: SeatArea) -> None:
        self.face, self.area = face, area
        self._steps: dict[int, tuple[list[Blit], list[Blit]]] = {}

    def load(self, canvas: Canvas, step: int) -> None:
        assert self.area.figure
        left, right = (a.towards(b, step / max(_SWING)) for a, b in zip(*MANNERS[self.face].victory, strict=True))
        puppet = Puppet(self.face, self.area.figure, Posture((left, right), "pleased"))
        with canvas.recording() as body:
            puppet.draw_body(canvas)
        with canvas.recording() as arms:
            for part in (puppet.draw_upper_arm, puppet.draw_forearm, puppet.draw_hand):
                part(canvas, 1)
                part(canvas, 0)
        self._steps[step] = body, arms

    def at(self, time: float) -> tuple[list[Blit], list[Blit]]:
        """Return the body and the arms. Both are empty until the first step is loaded."""
        step = _SWING[int(time * _STEPS_A_SECOND + self.area.face.x) % len(_SWING)]
        return self._steps.get(step) or self._steps.get(0, ([], []))


class _Page(CareerScreen):
    """One scene of the ending. `seated` are at the table, and `standing` behind them."""

    lively = True
    drop: float = regulars.DROP

    def __init__(self, app: Host, number: int, place: Place) -> None:
        super().__init__(app)
        self._number, self._place = number, place
        self.seated: list[_Cheerer] = []
        self.standing: list[_Cheerer] = []
        self._seated_for: Canvas | None = None
        self.focus = "onward"
        art.read_place_ahead(place.id)

    @property
    def room(self) -> str:
        return self._place.id

    @property
    def place(self) -> str:
        return self.room

    def seat_people(self) -> None:
        raise NotImplementedError

    def pictures(self) -> dict[str, Callable[[], object]]:
        steps = stage.steps(self.canvas, self.room)
        for each in (*self.seated, *self.standing):  # one by one, since all the files together overfill the cache
            steps[f"{each.face}, decoded"] = partial(art.read_figures_ahead, [each.face])
            steps |= {f"{each.face}, {step}": partial(each.load, self.canvas, step) for step in set(_SWING)}
        return steps

    def build(self) -> None:
        if self._seated_for is not self.canvas:
            self._seated_for = self.canvas
            self.arrived.clear()
            self.seat_people()
        window, last = self.canvas.rect, self._number == len(PLACES)
        right = FRect(window.w - 194, window.h - 56, 180, 42)
        onward = self.back if last else partial(self._turn, 1)
        self.add(Button("onward", right, _("To the map") if last else _("Onward"), onward, primary=True))
        if self._number:
            self.add(Button("earlier", right.move_to(x=14), _("Back"), partial(self._turn, -1), icon="left"))

    def _turn(self, pages: int) -> None:
        self.app.replace(ending(self.app, self._number + pages))

    def paint(self, canvas: Canvas) -> None:
        if "stage" not in self.arrived:
            self.paint_haze(canvas)
            return
        time = self.idle_time
        stage.draw_room(canvas, self.drop, self.room, time)
        if not self.moving:  # only the front row hides where their figures end
            for body, arms in (each.at(time) for each in self.standing):
                canvas.blits += body + arms
        for each in self.seated:
            canvas.blits += each.at(time)[0]
        stage.draw_table(canvas, self.drop, self.room)
        for each in self.seated:
            canvas.blits += each.at(time)[1]


class Farewell(_Page):
    """The people of one place, each with a card that says what has become of them."""

    def __init__(self, app: Host, number: int) -> None:
        super().__init__(app, number, PLACES[number])

    def seat_people(self) -> None:
        faces = EPILOGUES[self.room]
        areas = regulars.seat_areas(self.canvas, len(faces))
        self.seated = [_Cheerer(face, area) for face, area in zip(faces, areas, strict=True)]

    def build(self) -> None:
        super().build()
        canvas = self.canvas
        self.add(woodwork.title(canvas, _(self._place.name)))
        top = stage.table_rect(canvas.rect, self.drop).top + 96
        for each in self.seated:
            card = FRect(0, top, regulars.SPACING - 12, 176).move_to(centerx=each.area.face.x)
            self.add(Picture(card, woodwork.card))
            line = FRect(card.x + 12, card.y + 8, card.w - 24, 38)
            name = Label(line, _(names.FACES[each.face]), canvas.restrained(_NAME), theme.GOLD, "centre")
            story = [(_(EPILOGUES[self.room][each.face]), theme.BODY, theme.CREAM)]
            words = FRect(line.bottomleft, (line.w, card.bottom - line.bottom - 12))
            for label in (name, *woodwork.stacked(canvas, words, story, align="centre")):
                self.add(label).on_paper = True


class Celebration(_Page):
    """The whole cast round the player, who wears the crown. Olga wears the cap."""

    drop = _DROP

    def __init__(self, app: Host) -> None:
        super().__init__(app, len(PLACES), PLACES[-1])
        self._cheered = False

    def seat_people(self) -> None:
        window = self.canvas.rect
        step = min(150, (window.w - 50) / len(_FRONT_ROW), 114 + 0.2 * stage.spare_height(window))
        table, height = Rect(stage.table_rect(window, self.drop)), round(1.46 * step)

        def row(faces: list[str], rise: float) -> list[_Cheerer]:
            middles = (window.centerx + (index - (len(faces) - 1) / 2) * step for index in range(len(faces)))
            areas = (figure_area(table.move(0, -rise), x, height, step, Vector2()) for x in middles)
            return [_Cheerer(face, area) for face, area in zip(faces, areas, strict=True)]

        behind = [face or self.app.settings.portrait for face in _BACK_ROW]
        self.seated, self.standing = row(list(_FRONT_ROW), 0), row(behind, 0.43 * height)

    def update(self, elapsed: float) -> None:
        if not (self._cheered or self.moving):
            self._cheered = True
            self.app.sounds.play("win")

    def build(self) -> None:
        super().build()
        canvas, career = self.canvas, self.career
        top = stage.table_rect(canvas.rect, self.drop).top + 84
        card = FRect(canvas.rect.centerx - 235, top, 600, 178)
        self.add(Picture(FRect(card.x - 140, top + 24, 130, 130), _paint_trophy))
        self.add(Picture(card, woodwork.card))
        stars = f"{career.tables_cleared} / {len(TABLES)}"
        parts = [
            (_("The club is yours!"), theme.TITLE, theme.GOLD),
            (_("From a bench in the courtyard to the head of the club. Everyone has come."), theme.BODY, theme.CREAM),
            (_("Games: {games}. Stars: {stars}.").format(games=career.games, stars=stars), theme.STRONG, theme.CREAM),
            (_("Thank you for playing. Every table stays open."), theme.BODY, theme.MINT),
        ]
        for label in woodwork.stacked(canvas, card.inflate(-36, -18), parts, 4, "centre"):
            self.add(label).on_paper = True

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.moving:
            return
        player, olga = self.standing[_BACK_ROW.index("")], self.seated[_FRONT_ROW.index("olga")]
        ceremony.draw_regalia(canvas, olga.area, olga.face, "fools_cap", 0, ceremony.END)
        top = player.area.face - (0, 0.95 * player.area.face_width)
        canvas.emblem("crown", top, 0.95 * player.area.face_width)
        _draw_confetti(canvas, self.idle_time)


def _paint_trophy(canvas: Canvas, rect: FRect) -> None:
    ceremony.draw_rays(canvas, Vector2(rect.center), 0.58 * rect.h)
    canvas.emblem("trophy", rect.center, rect.h)


def _draw_confetti(canvas: Canvas, time: float) -> None:
    dice, window = random.Random(1), canvas.rect
    for _piece in range(_CONFETTI):
        x, phase, colour = dice.random() * window.w, dice.random(), dice.choice(_CONFETTI_COLOURS)
        y = (phase + time * dice.uniform(0.05, 0.09)) % 1 * window.h
        turn = math.sin(3 * time + 40 * phase)
        canvas.box(around((x + 9 * turn, y), 8, 2 + round(5 * abs(turn))), colour, 1)
