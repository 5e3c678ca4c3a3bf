"""The game screen for several people, who take turns to look at it."""

from dataclasses import replace

from durak.engine import Card, Move
from durak.play.modes.friends.handover import Handover
from durak.play.session import Session
from durak.text.recap import recaps
from durak.ui.input import NUMBERS, Input
from durak.ui.screens.game.game import GameScreen
from durak.ui.screens.modes.friends.report import ReportPage
from durak.ui.table.config import Curtain, TableConfig
from durak.ui.table.table import Hands
from durak.ui.toolkit.screen import Host

SWITCH_SECONDS = 0.35  # to see a move land before the table turns to a partner


class FriendsScreen(GameScreen):
    """A game among friends. While the curtain is down, all that it shows and does depends on public facts alone."""

    def __init__(self, app: Host, session: Session) -> None:
        self.handover = Handover(session)
        self._commands = dict(zip(session.people, NUMBERS, strict=False))  # by seat, the number of each person
        super().__init__(app, session, self.handover.viewer)

    @property
    def working(self) -> bool:
        return super().working or self.handover.seat_to_show is not None

    def hands_shown(self) -> Hands | None:
        session, seats = self.session, range(self.session.rules.players)
        if self.handover.curtained:
            return [None for _seat in seats]
        if session.details.open_hands and not self.open_hands:
            return [hand if seat in session.people else None for seat, hand in enumerate(session.shown_hands())]
        return super().hands_shown()

    def table_config(self) -> TableConfig:
        config = super().table_config()
        status = config.status
        if status and self.session.details.open_hands and self.awaited:  # no curtain says whose turn it is
            status = status._replace(text=f"{config.nameplates[self.viewer].name}  ·  {status.text}")
        return replace(config, status=status, curtain=self._curtain() if self.handover.curtained else None)

    def _curtain(self) -> Curtain:
        handover = self.handover
        return Curtain(
            called=self.session.awaited_seat,
            commands=self._commands,
            done={seat: handover.is_done(seat) for seat in handover.may_be_done()},
            recaps=self._recaps,
            lift=self._show_hand,
            toggle_done=self._toggle_done,
            reportable=self._reportable,
            report=self._ask_who_reports,
        )

    def update_table(self) -> None:
        if self.handover.curtain_is_due:
            self._drop_curtain()
        elif self.handover.curtained:
            self._keep_queued_throws()  # a move with several cards queues the rest only once it has been made
        super().update_table()

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        seat = self.handover.seat_to_show
        if seat is not None and self.table.seconds_at_rest >= SWITCH_SECONDS:
            self._show_hand(seat)

    def handle(self, action: Input) -> None:
        # The others can hear: a refusal tells of a card that does not fit, and a click of the Cheat button.
        telltale = ("refuse", "click") if self.session.needs_curtain(self.view) and not self.handover.curtained else ()
        with self.app.sounds.without(*telltale):
            super().handle(action)

    def back(self) -> None:
        """Hides the hand before the pause, since someone else may end that."""
        hiding = self.session.needs_curtain(self.view) and not (self.handover.curtained or self.view.result)
        if hiding:
            self._drop_curtain(at_once=True)
        super().back()
        if hiding:
            self.app.end_fade()

    def _keep_queued_throws(self) -> None:
        self.handover.throw_later(self.table.queued)
        self.table.cancel()

    def _drop_curtain(self, *, at_once: bool = False) -> None:
        self._keep_queued_throws()
        self.handover.drop_curtain(self.table.view)
        self.table.cover(self.view, at_once=at_once)
        self.app.end_fade()  # which may still hold a picture of the hand
        self.pacer.begin_looking()

    def _show_hand(self, seat: int) -> None:
        self._keep_queued_throws()
        self.handover.lift_curtain(seat)
        self.app.begin_fade()
        self.app.end_gesture()
        self.jump(seat)

    def _recaps(self, seat: int) -> list[str]:
        return list(recaps(self.handover.missed_by(seat), [plate.name for plate in self.table.config.nameplates]))

    def _toggle_done(self, seat: int) -> None:
        self.handover.toggle_done(seat)
        self.sync()

    def _reportable(self) -> list[Card]:
        return [play.card for play in self.view.plays if self.handover.reporters(play.card)]

    def _ask_who_reports(self, card: Card) -> None:
        def report(move: Move) -> None:
            self.session.play(move)
            self.sync()

        plates = self.table.config.nameplates
        self.app.push(ReportPage(self.app, self.view, plates, self._commands, self.handover, card, report))
