"""The game screen for several people, who take turns to look at it."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect, Vector2

from durak.engine import Action, Card, Move
from durak.play.friends.handover import Handover
from durak.play.session import Session
from durak.text import _, pgettext
from durak.text.prompts import tell_next
from durak.text.recap import recaps
from durak.ui import routes
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.game.friends import curtain
from durak.ui.screens.game.friends.report import ReportPage
from durak.ui.screens.game.game import GameScreen
from durak.ui.table.config import Status, TableConfig, Tool, ToolPlace
from durak.ui.table.tableau import Hands
from durak.ui.toolkit import keys
from durak.ui.toolkit.presses import REACTION_SECONDS
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button

CLOSING_SECONDS = 0.2
HANDOVER_SECONDS = 1.5  # a click or Enter that comes sooner was meant for another card of the covered hand
SWITCH_SECONDS = 0.35  # to see a move land before the table turns to a partner


class FriendsScreen(GameScreen):
    """While the curtain is down, all that it shows and all that it does depends on public facts alone."""

    def __init__(self, app: Host, session: Session) -> None:
        self.handover = Handover(session)
        super().__init__(app, session, self.handover.viewer)
        self._closed = 1.0  # how far the curtain is
        self._named: int | None = None  # the person whom it calls
        self._named_at = 0.0
        self._covered_at = -math.inf

    @property
    def awaited(self) -> bool:
        return super().awaited and not self.handover.curtained

    @property
    def moving(self) -> bool:
        return super().moving or self._closed < 1

    @property
    def working(self) -> bool:
        return super().working or self.handover.due_unasked is not None

    def _at_screen(self) -> int | None:
        return None if self.handover.curtained else super()._at_screen()

    def _takes_unasked(self) -> bool:
        """A take that comes by itself would tell the others that it was forced."""
        return super()._takes_unasked() and not self.session.needs_curtain(self.view)

    def _hands(self) -> Hands | None:
        session = self.session
        if self.handover.curtained:
            return [None] * session.rules.players
        if session.details.open_hands and not self.open_hands:
            return [hand if seat in session.people else None for seat, hand in enumerate(session.game.hands)]
        return super()._hands()

    def _look_time_left(self) -> float:
        if not self.handover.curtained:
            return super()._look_time_left()
        waiting = self.session.awaited_seat is None and not self.table.animator.busy
        return self.pacer.look_left if self.view.rules.cheating and waiting and self._open_to_throws() else 0

    def table_config(self) -> TableConfig:
        config = replace(super().table_config(), stakes=True)
        if not self.handover.curtained:
            return config
        turn_of = config.turn_of if self._named is None else self._named
        return replace(config, interactive=False, legal_moves=(), suggested_move=None, status=None, turn_of=turn_of)

    def _status(self, names: list[str]) -> Status:
        """With open hands no curtain says whose turn it is."""
        status = super()._status(names)
        if self.session.details.open_hands and self.awaited:
            return status._replace(text=f"{names[self.viewer]}  ·  {status.text}")
        return status

    def _tools(self) -> Iterator[Tool]:
        for tool in super()._tools():
            if tool.name == "hint":
                yield tool._replace(place=ToolPlace.LEFT_2)
            elif tool.name == "counter":
                yield tool._replace(enabled=not self.handover.curtained)
            elif tool.name != "undo":
                yield tool

    def _list_moves(self) -> None:
        self.app.push(routes.move_list(self.app, self.session, None if self.handover.curtained else self.viewer))

    def back(self) -> None:
        """Whoever ends the pause need not be the one who began it."""
        hiding = self.session.needs_curtain(self.view) and not (self.handover.curtained or self.view.result)
        if hiding:
            self._drop_curtain()
            self._closed = 1.0
        super().back()
        if hiding:
            self.app.end_fade()

    def _configure_table(self) -> None:
        if self.handover.curtain_is_due:
            self._drop_curtain()
        elif self.handover.curtained:
            self._keep_queued_throws()  # a move with several cards queues the rest only once it has been made
        super()._configure_table()
        named = self.session.awaited_seat if self.handover.curtained and self.table.ready else None
        if named != self._named:
            self._named, self._named_at = named, self.app.clock
            super()._configure_table()

    def _keep_queued_throws(self) -> None:
        self.handover.throw_later(self.table.selection.queue)
        self.table.selection.cancel()

    def _drop_curtain(self) -> None:
        self._keep_queued_throws()
        self.handover.drop_curtain(self.table.view)
        self.table.cover(self.view)
        self.app.end_fade()  # which may still hold a picture of the hand
        self.pacer.begin_looking()
        self.suggested_move = self._advising = None
        self._closed = float(not self.app.motion)
        self._covered_at = self.app.clock

    def _show_hand(self, seat: int) -> None:
        self._keep_queued_throws()
        self.handover.lift_curtain(seat)
        self.app.begin_fade()
        self.app.end_gesture()
        self.jump(seat)

    def _has_been_read(self) -> bool:
        """A press that comes sooner was meant for whatever the screen showed before."""
        return self.app.clock >= self._named_at + REACTION_SECONDS

    def _lift(self) -> None:
        if self._named is not None and self._has_been_read():
            self._show_hand(self._named)

    def _lift_unless_playing_on(self) -> None:
        """For a click and for Enter, which also play cards."""
        if self.app.clock >= self._covered_at + HANDOVER_SECONDS:
            self._lift()

    def _toggle_done(self, seat: int) -> None:
        if self._has_been_read():
            self.handover.toggle_done(seat)
            self.sync()

    def _people_keys(self) -> dict[int, str]:
        """By seat: the digit that stands for a person throughout the game."""
        return {seat: str(number) for number, seat in enumerate(self.session.people, 1)}

    def _reportable(self) -> list[Card]:
        return [play.card for play in self.view.plays if self.handover.reporters(play.card)]

    def _ask_who_reports(self, card: Card) -> None:
        def report(move: Move) -> None:
            self.session.play(move)
            self.sync()

        plates = self.table.config.nameplates
        self.app.push(ReportPage(self.app, self.view, plates, self._people_keys(), self.handover, card, report))

    def _table_card_at(self, point: Vector2) -> Card | None:
        if not (self.handover.curtained and self.table.ready):
            return None
        spots, cards = self.table.layout.spots, reversed([play.card for play in self.view.plays])
        card = next((card for card in cards if card in spots and spots[card].contains(point)), None)
        return card if card in self._reportable() else None

    def update(self, elapsed: float) -> None:
        self._closed = min(1.0, self._closed + elapsed / (CLOSING_SECONDS * (self.app.motion or 1)))
        super().update(elapsed)
        seat = self.handover.due_unasked
        if seat is not None and self.table.seconds_at_rest >= SWITCH_SECONDS:
            self._show_hand(seat)

    def _button_state(self) -> object:
        caption = self.table.animator.caption
        return super()._button_state(), self.handover.curtained and (self._named, caption, self._closed == 1)

    def _curtain_rect(self) -> FRect:
        layout = self.table.layout
        return curtain.place(layout.status, layout.seats[self.viewer].row)

    def build(self) -> None:
        super().build()
        if self.handover.curtained and self._closed == 1:
            self.widgets += curtain.widgets(self.canvas, self._curtain_rect(), self._curtain_content())
            self.widgets += self._public_buttons()

    def _curtain_content(self) -> curtain.Content:
        handover, plates, named = self.handover, self.table.config.nameplates, self._named
        names = [plate.name for plate in plates]
        done = [
            curtain.DoneMark(plates[seat], key, handover.is_done(seat), partial(self._toggle_done, seat))
            for seat, key in self._people_keys().items()
            if seat in handover.may_be_done() and not self.table.animator.caption
        ]
        if named is None:
            missed = () if self.table.animator.busy else recaps(handover.missed_by(self.viewer), names)
            return curtain.Content(self.table.animator.caption or _("The cards are hidden"), list(missed), done)
        missed = recaps(handover.missed_by(named), names)
        headline = tell_next(self.view, names)
        return curtain.Content(headline, list(missed), done, plates[named], self._lift_unless_playing_on)

    def _public_buttons(self) -> Iterator[Button]:
        """In their usual places."""
        layout, view, named = self.table.layout, self.view, self._named
        if named is not None and view.table and not view.awaits_defence:
            text = pgettext("button, after a take", "Done") if view.taking else pgettext("button", "Done")
            tip = _("For the rest of this round, without a look at the cards")
            yield Button(
                "done", layout.button(Action.DONE), text, partial(self._toggle_done, named), shortcut="D", tip=tip
            )
        if self.table.ready and (cards := self._reportable()):
            ask = partial(self._ask_who_reports, cards[-1])
            yield Button("report", layout.button(Action.REPORT), pgettext("button", "Call cheat"), ask, shortcut="R")

    def target_at(self, point: Vector2) -> object:
        return super().target_at(point), self._named

    def handle(self, event: pygame.Event) -> None:
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if clicked and (card := self._table_card_at(self.app.pointer)):
            self._ask_who_reports(card)
            return
        # The others can hear: a refusal tells of a card that does not fit, and a click of the Cheat button.
        telltale = ("refuse", "click") if self.session.needs_curtain(self.view) and not self.handover.curtained else ()
        with self.app.sounds.without(*telltale):
            super().handle(event)

    def take_key(self, event: pygame.Event) -> None:
        if self._named is not None and event.key == pygame.K_SPACE:
            self._lift()
        elif self._named is not None and event.key in keys.ENTER:
            self._lift_unless_playing_on()
        else:
            super().take_key(event)

    def draw(self, canvas: Canvas) -> None:
        if not self.handover.curtained:
            super().draw(canvas)
            return
        self.table.draw_ground(canvas)
        self.table.draw_cards(canvas, [self._curtain_rect(), *(widget.rect for widget in self.widgets)])
        curtain.draw_drapes(canvas, self._curtain_rect(), self._closed, self._look_time_left())
        self.draw_widgets(canvas)
        self.draw_tip(canvas)
