"""A real game: the table with its tools, the pause and the result."""

from collections.abc import Iterator
from dataclasses import replace

from durak.engine import Action, Move, Moved
from durak.play.auto_done import must_take
from durak.play.session import Session
from durak.text import N_, _
from durak.text.narration import rank_in_words
from durak.ui import routes
from durak.ui.input import Command, Device, in_use
from durak.ui.screens.game.conversation import Conversation
from durak.ui.screens.game.counter import toggle_counter
from durak.ui.screens.play import PlayScreen
from durak.ui.table.config import Status, TableConfig, Tool, ToolPlace
from durak.ui.toolkit.screen import Host

AUTO_TAKE_SECONDS = 0.5  # to see the card that cannot be beaten
_AID_SETTINGS = {Command.UNDO: "undo", Command.REDO: "undo", Command.HINT: "hints", Command.CARD_COUNTER: "counter"}
NO_AIDS = N_("This game is played without undo, hints or the card counter.")
AID_IS_OFF = N_("That is switched off. You can switch it on in the settings.")


class GameScreen(PlayScreen):
    def __init__(self, app: Host, session: Session, viewer: int | None = None) -> None:
        """Shows the game from the seat `viewer`, by default that of the profile's owner."""
        super().__init__(app, session, session.details.seat if viewer is None else viewer)
        if self.view.result is None and not any(isinstance(event, Moved) for event in self.view.events):
            self.table.deal()
        self._showing_last_bout = False
        self._conversation = Conversation(app, session, self.table)

    @property
    def working(self) -> bool:
        return super().working or self._takes_automatically()

    def _takes_automatically(self) -> bool:
        """Whether to take for the player. Never behind a curtain, where it would tell that the take was forced."""
        wanted = self.app.settings.auto_take and not self.session.needs_curtain(self.view)
        return wanted and self.awaited and must_take(self.view)

    def table_config(self) -> TableConfig:
        config = super().table_config()
        pointed = not self.app.by_keyboard and self.app.pointer.distance_to(self.table.layout.discard) < 44
        return replace(
            config,
            tools=(*config.tools, *self._tools()),
            status=self._epaulette_status(config) or config.status,
            stakes=self.session.mode.for_the_pot,
            remark=self._conversation.remark,
            phrases=self._conversation.phrases(),
            last_bout=self._showing_last_bout or pointed,
        )

    def _tools(self) -> Iterator[Tool]:
        settings, session = self.app.settings, self.session
        resort = _("Sort by rank") if settings.sort == "suit" else _("Sort by suit")
        yield Tool("menu", ToolPlace.MENU, _("Menu"), self.back, Command.BACK)
        yield Tool("sort", ToolPlace.RIGHT_1, resort, self._resort, Command.SORT)
        yield Tool("list", ToolPlace.RIGHT_2, _("Moves so far"), self._list_moves, Command.MOVE_LIST)
        yield Tool(
            "eye", ToolPlace.RIGHT_3, _("Last round"), self._toggle_last_bout, Command.LAST_BOUT, self.view.bouts > 0
        )
        if self.table.suggested_move and self.may_throw_early:
            urged = self.table.suggested_move.action is Action.DONE
            yield Tool("wait", ToolPlace.ACTION, _("Wait"), self._wait, Command.DONE, urged=urged)
        if self._may_see_all():
            text = _("Hide hands") if self.open_hands else _("Open hands")
            yield Tool("hands", ToolPlace.HAND_LEFT, text, self._toggle_hands, Command.OPEN_HANDS)
        if session.mode.competitive:
            return
        if settings.undo and session.details.solo:
            allowed = session.can_undo(self.viewer) and not self._may_see_all()  # or what was seen could be used
            yield Tool("undo", ToolPlace.LEFT_2, _("Undo"), self.undo, Command.UNDO, allowed)
            yield Tool("redo", ToolPlace.LEFT_3, _("Redo"), self._redo, Command.REDO, session.can_redo)
        if settings.hints:
            place = ToolPlace.LEFT_4 if session.details.solo else ToolPlace.LEFT_1
            yield Tool("hint", place, _("Hint"), self._hint, Command.HINT, self.awaited or self.may_throw_early)
        if settings.counter:
            yield Tool(
                "counter",
                ToolPlace.RIGHT_4,
                _("Card counter"),
                self._count,
                Command.CARD_COUNTER,
                not self.table.covered,
            )

    def take_command(self, command: Command) -> None:
        aid = _AID_SETTINGS.get(command)
        if aid and self.session.mode.competitive:
            self.table.refuse(NO_AIDS)
        elif aid and not getattr(self.app.settings, aid):
            self.table.refuse(AID_IS_OFF)
        elif command is Command.BACK and self.focus and in_use.device is Device.GAMEPAD:
            self.table.take_command(command)  # which closes the phrases
            self.focus = ""  # from a button, back is to the cards
        else:
            super().take_command(command)

    def back(self) -> None:
        if self.view.result:
            self.finished()
        else:
            self.app.push(routes.pause(self.app, self.session))

    def finished(self) -> None:
        self.app.go(routes.result(self.app, self.session, self.viewer))

    def _may_see_all(self) -> bool:
        """Whether the game goes on without any person or any person's partner."""
        return self.view.result is None and self.session.may_see_all

    def _toggle_hands(self) -> None:
        self.open_hands = not self.open_hands
        self.jump()

    def _toggle_last_bout(self) -> None:
        self._showing_last_bout = not self._showing_last_bout

    def _resort(self) -> None:
        self.app.profile.settings.set(sort="rank" if self.app.settings.sort == "suit" else "suit")

    def undo(self) -> None:
        self.pacer.skipping = False
        self.session.undo(self.viewer)
        while self.app.settings.auto_take and must_take(self.view) and self.session.can_undo(self.viewer):
            self.session.undo(self.viewer)  # that take would only be made again
        self.jump()
        self.app.end_gesture()

    def _redo(self) -> None:
        self.session.redo()
        while self.app.settings.auto_take and must_take(self.view) and self.session.can_redo:
            self.session.redo()  # as many steps as the undo took
        self.jump()
        self.app.end_gesture()

    def _list_moves(self) -> None:
        self.app.push(routes.move_list(self.app, self.session, None if self.table.covered else self.viewer))

    def _count(self) -> None:
        self.session.assist("counter")
        toggle_counter(self)

    def _hint(self) -> None:
        self.session.assist("hint")
        self.table.ask_for_hint()

    def _wait(self) -> None:
        self.table.give_hint(None)

    def update(self, elapsed: float) -> None:
        if self._takes_automatically() and self.table.seconds_at_rest >= AUTO_TAKE_SECONDS:
            self.make(Move(self.viewer, Action.TAKE))
        self._conversation.update(elapsed)
        super().update(elapsed)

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
