"""A real game: the table with its tools, the pause and the result."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame

from durak.ai.coach.advice import Advice, advise
from durak.ai.steps import Task
from durak.engine import Action, Move
from durak.play.auto_done import must_take
from durak.play.session import Session
from durak.text import N_, _
from durak.text.advice import tell_advice
from durak.text.narration import rank_in_words
from durak.ui import routes
from durak.ui.screens.play import PlayScreen
from durak.ui.table.config import Status, TableConfig, Tool, ToolPlace
from durak.ui.toolkit import keys
from durak.ui.toolkit.screen import Host

HINT_SECONDS = 1.4
AUTO_TAKE_SECONDS = 0.5  # to see the card that cannot be beaten
_AIDS = {"u": "undo", "h": "hints", "c": "counter"}  # by key, their settings
NO_AIDS = N_("This game is played without undo, hints or the card counter.")
AID_IS_OFF = N_("That is switched off. You can switch it on in the settings.")


class GameScreen(PlayScreen):
    def __init__(self, app: Host, session: Session, viewer: int | None = None) -> None:
        """The viewer is by default the profile's owner."""
        super().__init__(app, session, session.details.seat if viewer is None else viewer)
        if not session.game.moves and session.game.result is None:
            self.table.deal()
        self._advising: Task[Advice] | None = None
        self._advised_view = self.view
        self._advice: Advice | None = None
        self._showing_last_bout = False

    @property
    def saved_session(self) -> Session:
        return self.session

    @property
    def working(self) -> bool:
        return super().working or self._advising is not None or self._takes_unasked()

    def _takes_unasked(self) -> bool:
        return self.app.settings.auto_take and self.awaited and must_take(self.view)

    def table_config(self) -> TableConfig:
        config = super().table_config()
        pointed = not self.app.by_keyboard and self.app.pointer.distance_to(self.table.layout.discard) < 44
        return replace(
            config,
            tools=(*config.tools, *self._tools()),
            status=self._hint_status() or self._epaulette_status(config) or config.status,
            signboard=self._signboard(),
            stakes=self.session.counts,
            remark=partial(self.app.talk.remark, self.session) if self.app.settings.talk == "all" else None,
            last_bout=self._showing_last_bout or pointed,
        )

    def _signboard(self) -> tuple[str, str] | None:
        rating = self.session.details.opponent_rating
        return None if rating is None else (_("Opponent's rating: {rating}").format(rating=rating), _("Ranked game"))

    def _tools(self) -> Iterator[Tool]:
        settings, session = self.app.settings, self.session
        resort = _("Sort by rank") if settings.sort == "suit" else _("Sort by suit")
        yield Tool("menu", ToolPlace.LEFT_1, _("Menu"), self.back, "Esc")
        yield Tool("sort", ToolPlace.RIGHT_1, resort, self._resort, "S")
        yield Tool("list", ToolPlace.RIGHT_2, _("Moves so far"), self._list_moves, "L")
        yield Tool("eye", ToolPlace.RIGHT_3, _("Last round"), self._toggle_last_bout, "V", self.view.bouts > 0)
        if self.suggested_move and self.may_throw_early:
            urged = self.suggested_move.action is Action.DONE
            yield Tool("wait", ToolPlace.ACTION, _("Wait"), self._wait, "D", urged=urged)
        if self._may_see_all():
            text = _("Hide hands") if self.open_hands else _("Open hands")
            yield Tool("hands", ToolPlace.BESIDE_HAND, text, self._toggle_hands, "O")
        if session.details.competitive:
            return
        if settings.undo:
            allowed = session.can_undo(self.viewer) and not self._may_see_all()  # or what was seen could be used
            yield Tool("undo", ToolPlace.LEFT_2, _("Undo"), self._undo, "U", allowed)
        if settings.hints:
            yield Tool("hint", ToolPlace.LEFT_3, _("Hint"), self._hint, "H", self.awaited or self.may_throw_early)
        if settings.counter:
            yield Tool("counter", ToolPlace.RIGHT_4, _("Card counter"), self._count, "C")

    def take_key(self, event: pygame.Event) -> None:
        aid = _AIDS.get(keys.letter(event))
        if aid and self.session.details.competitive:
            self.table.refuse(NO_AIDS)
        elif aid and not getattr(self.app.settings, aid):
            self.table.refuse(AID_IS_OFF)
        else:
            super().take_key(event)

    def back(self) -> None:
        if self.view.result:
            self.finished()
        else:
            self.app.push(routes.pause(self.app, self.session))

    def finished(self) -> None:
        self.app.go(routes.result(self.app, self.session, self.viewer))

    def _may_see_all(self) -> bool:
        """Whether the game goes on without any person or any person's partner."""
        session = self.session
        sides = {seat for person in session.people for seat in session.view(person).team}
        return self.view.result is None and sides.isdisjoint(self.view.live)

    def _toggle_hands(self) -> None:
        self.open_hands = not self.open_hands
        self.jump()

    def _toggle_last_bout(self) -> None:
        self._showing_last_bout = not self._showing_last_bout

    def _resort(self) -> None:
        self.app.profile.settings.set(sort="rank" if self.app.settings.sort == "suit" else "suit")

    def _undo(self) -> None:
        self.pacer.skipping = False
        self.session.undo(self.viewer)
        while self.app.settings.auto_take and must_take(self.view) and self.session.can_undo(self.viewer):
            self.session.undo(self.viewer)  # that take would only be made again
        self.jump()
        self.app.end_gesture()

    def _list_moves(self) -> None:
        self.app.push(routes.move_list(self.app, self.session, self.viewer))

    def _count(self) -> None:
        self.session.assist("counter")
        self.app.push(routes.card_counter(self.app, self.session, self.viewer))

    def _hint(self) -> None:
        if self.suggested_move:
            self.table.prepare_move(self.suggested_move)
        if self._advising or self.suggested_move:
            return
        self.table.selection.cancel()
        self.session.assist("hint")
        until = self.app.clock + HINT_SECONDS
        self._advised_view = self.view
        self._advising = Task(advise(self.view, hurry=lambda: self.app.clock > until))

    def _is_deciding(self) -> bool:
        """The position must not change under a hint."""
        return super()._is_deciding() or bool(self._advising or self.suggested_move)

    def _wait(self) -> None:
        self.suggested_move = None
        self.refresh()

    def update(self, elapsed: float) -> None:
        if self._advising and self._advised_view is not self.view:
            self._advising = None
        if self._advising and (advice := self._advising.run(self.app.budget)):
            self._advising, self._advice, self.suggested_move = None, advice, advice.move
            self.table.prepare_move(advice.move)
            self.refresh()
        if self._takes_unasked() and self.table.seconds_at_rest >= AUTO_TAKE_SECONDS:
            self.make(Move(self.viewer, Action.TAKE))
        super().update(elapsed)

    def _hint_status(self) -> Status | None:
        if self._advising:
            return Status(_("Thinking about a hint…"))
        if self.suggested_move and self._advice:
            return Status(tell_advice(self._advice), urgent=True)
        return None

    def _epaulette_status(self, config: TableConfig) -> Status | None:
        """Explains the tag of the seat that is pointed at."""
        for seat, area in self.table.layout.seats.items():
            rank = config.nameplates[seat].next_rank
            pointed = not self.app.by_keyboard and area.plate.union(area.plate.move(0, -18)).collidepoint(
                self.app.pointer
            )
            if rank and pointed and config.status:
                tip = _("Epaulettes for this seat: {ranks}, taken as the durak in the last round")
                return config.status._replace(tip=tip.format(ranks=rank_in_words(rank)))
        return None
