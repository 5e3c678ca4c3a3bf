"""A game of a night, with the keepsakes on its table."""

from dataclasses import replace
from functools import partial

from durak.engine import Card, View
from durak.play.modes.night.aids import Aids
from durak.play.modes.night.keepsakes import KEEPSAKES, Timing
from durak.play.modes.night.run import Run
from durak.play.session import Session
from durak.play.starting import CannotSaveError
from durak.text import N_
from durak.ui import routes
from durak.ui.input import Command, with_key
from durak.ui.screens.game.counter import toggle_counter
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.modes.night import on_table
from durak.ui.table.config import TableConfig
from durak.ui.table.table import Hands
from durak.ui.toolkit.screen import Host

NOT_NOW = N_("That keepsake cannot be used now.")
_KEYS = {
    "abacus": Command.CARD_COUNTER,
    "candle": Command.OPEN_HANDS,
    "hourglass": Command.UNDO,
    "telephone": Command.HINT,
}


class NightGame(GameScreen):
    def __init__(self, app: Host, session: Session, run: Run) -> None:
        self._aids = Aids(app.profile, session, run)
        self._top_card: Card | None = None
        self._trump_counts: dict[int, int] = {}
        self._advised: View | None = None  # the position for which the telephone has last been asked
        super().__init__(app, session)

    def table_config(self) -> TableConfig:
        return replace(super().table_config(), room=self.session.mode.room)

    def hands_shown(self) -> Hands | None:
        return self._aids.lit_hands or super().hands_shown()

    def build(self) -> None:
        super().build()
        aids, layout, trump = self._aids, self.table.layout, self.view.trump
        self.add(on_table.wall_panel(self.canvas, aids.run, self.session.rules))
        self.add(on_table.tray(layout, aids.run))
        for control in on_table.keepsakes(layout, aids.run):
            keepsake = control.keepsake
            each = KEEPSAKES[keepsake]
            too_late = each.timing is Timing.BEFORE_THE_LEAD and not each.uses
            control.idle = (control.idle or too_late) and not aids.is_on(keepsake)
            if self._can_use(keepsake):
                control.action, control.command = partial(self._use, keepsake), _KEYS[keepsake]
                control.tip = with_key(control.tip, control.command)
            self.add(control)
        if not self.table.animating:  # what is shown must not run ahead of the cards
            self._top_card, self._trump_counts = aids.top_card, aids.trump_counts
            self.widgets += on_table.gift_marks(self.table, aids.gifts)
        if self._top_card:
            self.add(on_table.mirrored_card(layout, self._top_card))
        if trump is not None:
            self.widgets += [
                on_table.trump_count(layout, seat, self.table.config.nameplates[seat].name, trump, count)
                for seat, count in self._trump_counts.items()
            ]

    def _can_use(self, keepsake: str) -> bool:
        session, aids = self.session, self._aids
        if keepsake not in _KEYS or session.may_see_all:
            return False
        fitting = {"hourglass": session.can_undo(self.viewer), "telephone": self.awaited}
        return fitting.get(keepsake, True) and aids.run.can_use(keepsake) and not aids.is_on(keepsake)

    def _use(self, keepsake: str) -> None:
        if keepsake == "abacus":
            toggle_counter(self)
            return
        try:
            self._aids.spend(keepsake)
        except CannotSaveError:
            self.app.push(routes.unsaved(self.app))
            return
        self.app.sounds.play("glint")
        if keepsake == "hourglass":
            self.undo()
        elif keepsake == "candle":
            self.jump()
        self.refresh()

    @property
    def working(self) -> bool:
        return super().working or self._advice_is_due()

    def _advice_is_due(self) -> bool:
        return self.awaited and self.view is not self._advised and self._aids.is_on("telephone")

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        if self._advice_is_due():
            self._advised = self.view
            self.table.ask_for_hint()

    def take_command(self, command: Command) -> None:
        carried = command in (_KEYS.get(keepsake) for keepsake in self._aids.run.carried)
        if not carried:
            super().take_command(command)
        elif not self.activate_shortcut(command):
            self.table.refuse(NOT_NOW)
