"""The list of a game's moves so far, as one seat saw them."""

from durak.engine import Action, Discarded, Drew, Moved, PickedUp
from durak.play.session import Session
from durak.text import _
from durak.text.narration import card_names, tell_event
from durak.ui.gfx import theme
from durak.ui.input import Command
from durak.ui.screens.nameplates import narrated
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host


class MoveList(Page):
    overlay = True
    size = (620, 570)

    def __init__(self, app: Host, session: Session, viewer: int | None) -> None:
        """Lists the moves as `viewer` saw them. Without one it is for everyone, and names no drawn card."""
        super().__init__(app)
        self._session, self._view = session, session.view(viewer or 0)
        self._names, self._you = narrated(session.seats, app.settings)
        self.focus = "back"
        self.scroll = 1e6  # the latest moves first
        self._bouts: list[list[str]] = [[]]
        ended = False
        for event in self._view.events:
            if isinstance(event, Moved):
                if ended:
                    self._bouts.append([])
                ended = False
                if event.move.action is Action.DONE:
                    continue
            ended |= isinstance(event, PickedUp | Discarded)
            seen = card_names(filter(None, event.cards)) if isinstance(event, Drew) and viewer is not None else ""
            self._bouts[-1].append(tell_event(event, self._names, self._you) + (f" ({seen})" if seen else ""))

    def take_command(self, command: Command) -> None:
        if command is Command.MOVE_LIST:  # the key that opens it closes it again
            self.back()
        else:
            super().take_command(command)

    def title(self) -> str:
        return _("Moves so far")

    def fill(self) -> None:
        bouts = list(enumerate(self._bouts, 1))
        if not self._session.mode.lists_every_round:
            self.paragraph(
                _("A ranked game shows the latest round only: remembering is part of it."), theme.SMALL, theme.AMBER
            )
            bouts = bouts[-1:]
        for number, sentences in bouts:
            if number == len(self._bouts) and len(bouts) > 1:  # speech begins at the latest round, as the page does
                for widget in self.widgets:
                    widget.quiet = True
            self.heading(_("Round {number}").format(number=number))
            for sentence in sentences:
                self.paragraph(sentence, gap=2)
