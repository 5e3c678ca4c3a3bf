"""The analysis board's table: it shows the position, and takes a move for whichever seat is to act."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from pygame import FRect

from durak.engine import Card, Move
from durak.play.analysis.board import AnalysisBoard
from durak.play.choices import listed_moves
from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import (
    PointerInput,
    Press,
    Release,
)
from durak.ui.screens.review.move_choice import MoveChoice
from durak.ui.screens.review.viewport import Viewport
from durak.ui.table.config import HOVER_LIFT, LayoutOptions, Marks, Nameplate, TableConfig
from durak.ui.table.table import Hands, Table
from durak.ui.toolkit.screen import Host

_LIFT = 12


class BoardView:
    """The review's table. The reviewed seat's cards are handled as in a game, and others' are clicked."""

    def __init__(
        self, app: Host, board: AnalysisBoard, plates: Callable[[], tuple[Nameplate, ...]], area: FRect
    ) -> None:
        self._app, self._board, self._plates = app, board, plates
        self.viewport = Viewport(app, area)
        self.open_hands = True
        self._shown: object = None
        self._pressed: Card | None = None
        game = board.playback.game()
        self.table = Table(cast(Host, self.viewport), game.view(board.seat), self._config(), self._play, self._hands())

    def _play(self, move: Move) -> bool:
        self._board.play(move)
        self._app.end_gesture()
        return True

    def sync(self, pointed: Move | None = None) -> None:
        """Show the board's position on the table. `pointed` is a move to light."""
        board, playback = self._board, self._board.playback
        state = (playback.moves[: board.made], playback.snapshot.uncleared, board.seat, self.open_hands)
        if state != self._shown:
            self._shown, game = state, playback.game()
            last = playback.moves[board.made - 1] if playback.snapshot.uncleared else None
            self._pressed = None  # it was meant for the last position
            self.table.dismiss_refusal()
            self.table.jump(game.view(board.seat), self._hands(), then=last)
            self.table.configure(self._config(), focused=False)  # the marks go by the layout
        self.table.configure(replace(self._config(), marks=self._marks(pointed)), focused=False)

    @property
    def _handles_own_cards(self) -> bool:
        return self._board.mover == self._board.seat and self._board.mover_is_known

    def _hands(self) -> Hands:
        """Return the cards that lie face up. An unknown card stays face down, even in the reviewed seat's hand."""
        board, unknown = self._board, self._board.unknown_cards
        known = [[card for card in hand if card not in unknown] for hand in board.playback.game().hands]
        return [
            hand if seat == board.seat or (self.open_hands and (hand or not unknown)) else None
            for seat, hand in enumerate(known)
        ]

    def _config(self) -> TableConfig:
        board = self._board
        own = self._handles_own_cards
        return TableConfig(
            self._plates(),
            LayoutOptions(docked=True),
            room=board.saved.mode.room,
            interactive=own,
            legal_moves=listed_moves(board.mover_view) if own and board.mover_view else (),
            prompting=own,
            turn_of=board.mover,
        )

    def _marks(self, pointed: Move | None) -> Marks:
        decision = self._board.decision
        if self._board.mover in self.table.layout.sheets:
            return Marks()
        if pointed:
            return Marks(_glow(pointed, theme.GOLD), dict.fromkeys(pointed.cards, _LIFT))
        if card := self._others_card():
            return Marks(lifted={card: HOVER_LIFT})
        if not decision:
            return Marks()
        played = dict.fromkeys(decision.played.cards, theme.CORAL if decision.faulty else theme.GOLD)
        if not decision.faulty:
            return Marks(played)
        best = decision.best
        tags = dict.fromkeys(best.cards[:1], _("Better"))
        return Marks(played | _glow(best, theme.MINT), dict.fromkeys(best.cards, _LIFT), tags)

    def _others_card(self) -> Card | None:
        """Return the card under the pointer, if it is the mover's and the table itself does not handle it."""
        mover, layout = self._board.mover, self.table.layout
        if mover in (None, *layout.sheets) or self._handles_own_cards or self._app.by_keyboard:
            return None
        hand = self._board.playback.game().hands[mover or 0]
        lying = (piece for piece in reversed(layout.spots) if isinstance(piece, Card) and piece in hand)
        return next((card for card in lying if layout.spots[card].contains(self.viewport.pointer)), None)

    def target(self) -> object:
        return self._others_card() or self.table.target_at(self.viewport.pointer)

    def take_pointer(self, action: PointerInput) -> None:
        self.table.take_pointer(action)
        if isinstance(action, Press) and not action.secondary:
            self._pressed = self._others_card()
        elif isinstance(action, Release) and (card := self._pressed):
            self._pressed = None
            self._offer(card)

    def _offer(self, card: Card) -> None:
        game = self._board.playback.game()
        moves = [move for move in self._board.legal_moves if card in move.cards]
        if len(moves) > 1:
            self._app.push(MoveChoice(self._app, moves, self._board))
        elif moves:
            self._play(moves[0])
        elif game.to_act is not None:
            self.table.refuse_card(game.view(game.to_act), card)

    def draw_ground(self, canvas: Canvas) -> None:
        self.table.draw_ground(self.viewport.canvas)
        canvas.blits += self.viewport.canvas.take_blits()

    def draw_cards(self, canvas: Canvas) -> None:
        self.table.draw_cards(self.viewport.canvas)
        canvas.blits += self.viewport.canvas.take_blits()


def _glow(move: Move, colour: theme.Colour) -> dict[Card, theme.Colour]:
    return dict.fromkeys(filter(None, (*move.cards, move.target)), colour)
