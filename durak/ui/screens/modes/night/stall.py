"""The choice of a keepsake: the first of the night, one with a price, or which of five to leave behind."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak.play.modes.night.keepsakes import POCKETS
from durak.play.modes.night.run import Run
from durak.text import _
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.input import Command
from durak.ui.screens.modes.night import words
from durak.ui.screens.modes.night.keepsake import draw_keepsake
from durak.ui.screens.modes.night.street import GROUND, RunScreen, choose
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, Label, Widget

STALL = (10, GROUND - 438, 940, 440)
_PICTURE, _COUNTER = 112, 184  # the second is how far down the stall the keepsakes stand


class _Ware(Widget):
    """A keepsake on the counter, with its card hanging below."""

    def __init__(self, keepsake: str, rect: FRect, action: Callable[[], object], *, new: bool, mark: str) -> None:
        super().__init__(f"ware:{keepsake}", rect)
        self._keepsake, self._action, self._new, self._mark = keepsake, action, new, mark
        self.card = FRect(rect.x, rect.y + _PICTURE + 34, rect.w, rect.h - _PICTURE - 34)

    def activate(self) -> None:
        self._action()

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        centre = Vector2(self.rect.centerx, self.rect.y + _PICTURE / 2 + 4)
        if self._new:
            canvas.picture(art.pool_of_light((canvas.px(190), canvas.px(140)), (*theme.BRIGHT_GOLD, 120)), centre)
        canvas.picture(art.pool_of_light((canvas.px(110), canvas.px(20)), theme.SHADOW), centre + Vector2(0, 52))
        draw_keepsake(canvas, self._keepsake, centre - Vector2(0, 6 if pointer or self._mark else 0), _PICTURE)
        for side in (-1, 1):
            corner = Vector2(centre.x + side * 30, self.card.y + 2)
            canvas.curve([Vector2(centre.x, self.card.y - 16), corner], theme.PAPER, 1.5)
        woodwork.card(canvas, self.card)
        if self._mark:
            canvas.box(self.card.inflate(6, 6), None, 9, theme.BRIGHT_GOLD if self._mark == "check" else theme.CORAL, 3)
            canvas.disc(self.card.topright, 26, theme.WINE, theme.GOLD)
            canvas.icon(self._mark, self.card.topright, 15, theme.LETTERING)


class StallScreen(RunScreen):
    def __init__(self, app: Host, run: Run) -> None:
        super().__init__(app, run)
        self._full = len(run.pockets) == POCKETS
        self._wares = [*run.offer, *run.carried] if self._full else run.offer
        self._chosen = self._wares[0] if len(self._wares) == 1 else ""
        self.focus = "take" if self._chosen else f"ware:{self._wares[0]}"

    def buildings(self) -> dict[str, FRect]:
        return {"stall": self.on_stage(*STALL)}

    def build(self) -> None:
        stall, count = self.on_stage(*STALL), len(self._wares)
        step = min(280, (stall.w - 56) / count)
        for number, keepsake in enumerate(self._wares):
            x = stall.centerx + (number - count / 2) * step + 5
            place = FRect(x, stall.y + _COUNTER - _PICTURE, step - 10, _PICTURE + (244 if self._full else 200))
            mark = "" if keepsake != self._chosen else "cross" if self._full else "check"
            ware = self.add(
                _Ware(keepsake, place, partial(self._choose, keepsake), new=keepsake in self.run.offer, mark=mark)
            )
            inside, name = ware.card.inflate(-20, -16), words.keepsake_name(keepsake)
            title, kind = (
                FRect(inside.topleft, (inside.w, 42)),
                theme.HEADING._replace(size=18 / self.canvas.text_scale),
            )
            self.add(Label(title, name, kind, theme.GOLD, "centre")).on_paper = True
            told = [
                (text, kind._replace(size=kind.size + 2 * (count < 5)), ink)
                for text, kind, ink in words.describe(keepsake, self.run)
            ]
            below = FRect(title.bottomleft, (inside.w, inside.h - title.h))
            labels = woodwork.stacked(self.canvas, below, words.unscaled(self.canvas, told), 3, "centre")
            rise = labels[0].rect.y - below.y
            for label in labels:
                label.rect.y -= rise
                self.add(label).on_paper = True
        self._add_question()
        self.add_top()

    def _add_question(self) -> None:
        left = self.stage.x + 20 if self._full else self.add_pockets().right + 16
        button = self.on_stage(738, GROUND + 18, 210, 42)
        if self._full:
            question, verb = _("Your pockets are full. Which one stays behind?"), _("Leave it behind")
        elif len(self._wares) > 1:
            question, verb = _("Take one keepsake along."), _("Take it along")
        else:
            question, verb = _("Is it worth its price?"), _("Take it along")
            self.add(
                Button("decline", FRect(button.x, button.bottom + 5, button.w, 30), _("Leave it behind"), self._decline)
            )
        rect = FRect(left, button.y, button.x - left - 16, 76)
        self.add_question(rect, question)
        place = button if len(self._wares) == 1 else around((button.centerx, rect.centery), button.w, 46)
        self.add(Button("take", place, verb, self._confirm, primary=True, enabled=bool(self._chosen)))

    def _choose(self, keepsake: str) -> None:
        if keepsake == self._chosen and len(self._wares) > 1:
            self._confirm()
        self._chosen = keepsake

    def take_command(self, command: Command) -> None:
        super().take_command(command)
        if self.focus.startswith("ware:") and command is not Command.BACK:
            self._chosen = self.focus.removeprefix("ware:")

    def _confirm(self) -> None:
        chosen, new = self._chosen, self.run.offer[0]
        if self._full and chosen == new:
            self._decline()
        else:
            self.app.sounds.play("glint")
            choose(self.app, lambda run: run.take(new, instead_of=chosen) if self._full else run.take(chosen))

    def _decline(self) -> None:
        choose(self.app, Run.decline)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.draw_building(canvas, "stall", self.on_stage(*STALL))
