"""Two aids to memory: the moves so far, and the card counter. Both go by one seat's view alone."""

from collections.abc import Collection
from functools import partial

from pygame import FRect, Vector2

from durak.engine import Action, Card, Discarded, Drew, Moved, PickedUp, Suit
from durak.play.session import Session
from durak.text import _
from durak.text.narration import card_name, card_names, tell_event
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.input import Command
from durak.ui.screens.nameplates import narrated
from durak.ui.table.table import row_suit
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Picture


class _MemoryAid(Page):
    overlay = True
    shortcut: Command  # opens it, and closes it again

    def __init__(self, app: Host, session: Session, viewer: int) -> None:
        super().__init__(app)
        self._session, self._view = session, session.view(viewer)
        self._names, self._you = narrated(session.seats, app.settings)
        self.focus = "back"

    def take_command(self, command: Command) -> None:
        if command is self.shortcut:
            self.back()
        else:
            super().take_command(command)


class MoveList(_MemoryAid):
    size = (620, 570)
    shortcut = Command.MOVE_LIST

    def __init__(self, app: Host, session: Session, viewer: int | None) -> None:
        """Lists the moves as `viewer` saw them. Without one it is for everyone, and names no drawn card."""
        super().__init__(app, session, viewer or 0)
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
            self.heading(_("Round {number}").format(number=number))
            for sentence in sentences:
                self.paragraph(sentence, gap=2)


class CardCounter(_MemoryAid):
    size = (800, 580)
    shrinks = True
    shortcut = Command.CARD_COUNTER

    def title(self) -> str:
        return _("Card counter")

    def fill(self) -> None:
        view = self._view
        known = {seat: view.known_cards(seat) for seat in view.live if seat != view.seat}
        on_table = [card for pair in view.table for card in pair if card]
        seen = {*view.hand, *on_table, *(card for cards in known.values() for card in cards), view.face_up}
        self.put(Picture(self.space(4 * 46, 8), partial(self._paint_deck, seen)))
        legend = (("unseen", _("Not seen yet")), ("seen", _("In sight, or seen picked up")), ("gone", _("Gone")))
        for (state, text), cell in zip(legend, columns(self.space(30, 4), 3), strict=True):
            self.put(Picture(FRect(cell.x, cell.y + 3, 34, 24), partial(_paint_cell, state)))
            self.put(Label(FRect(cell.x + 44, cell.y, cell.w - 44, cell.h), text, theme.SMALL, theme.MUTED))
        self.paragraph(self._tell_trumps(), theme.SMALL, gap=0)
        self.heading(_("Known to be in their hands"))
        for seat, cards in known.items():
            self.paragraph(f"{self._names[seat]}: {card_names(cards) or '—'}", gap=2)

    def _tell_trumps(self) -> str:
        view = self._view
        if view.trump is None:
            return _("No trumps")
        highest = card_name(max(view.rules.trump_cards(view.trump)))
        if view.trumps_may_change:
            text = _("The top row is trumps, up to {card}, until the hidden trump is drawn. That is one of the unseen.")
        else:
            text = _("The top row is trumps, up to {card}.")
        return text.format(card=highest)

    def _paint_deck(self, seen: Collection[Card | None], canvas: Canvas, rect: FRect) -> None:
        """Draws the deck with a row for each suit, trumps first."""
        view = self._view
        suits, lowest = sorted(Suit, key=lambda suit: suit != view.trump), view.rules.lowest_rank
        step = rect.w / (view.rules.cards[-1].rank + 1 - lowest)
        for card in view.rules.cards:
            row = suits.index(row_suit(card, view.trump, view.is_trump(card)))
            cell = around((rect.x + (card.rank - lowest + 0.5) * step, rect.y + row * 46 + 22), step - 5, 40)
            state = "gone" if card in view.discard else "seen" if card in seen else "unseen"
            ink = art.card_colour(card, canvas.style.four_colour)
            colour = {"gone": theme.FADED, "seen": theme.CREAM, "unseen": ink}[state]
            _paint_cell(state, canvas, cell)
            if card.is_joker:
                paint = theme.INKS_ON_PAPER[colour] if state == "gone" else ink  # it has no suit sign to be red
                canvas.picture(art.joker_sign(card, canvas.px(28), paint[:3]), cell.center)
            else:
                canvas.text(card_name(card), cell, theme.STRONG, colour, "centre")


def _paint_cell(state: str, canvas: Canvas, rect: FRect) -> None:
    if state == "gone":
        canvas.curve([Vector2(rect.left + 6, rect.bottom - 6), Vector2(rect.right - 6, rect.top + 6)], theme.FADED, 1)
    else:
        canvas.box(rect, theme.LETTERING if state == "unseen" else theme.HOVER, 6, theme.GOLD_LINE)
