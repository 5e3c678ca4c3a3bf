"""The analysis board for a position that was set up, in which some cards may be unknown."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from durak.ai.candidates import candidate_moves
from durak.ai.coach.move_scores import STUDY_EFFORT, ScoredMove
from durak.ai.coach.review import Review
from durak.ai.coach.unknown_cards import average_scores
from durak.ai.steps import Steps
from durak.engine import Action, Card, DurakError, Game, Move, View
from durak.engine.unknown import PartialGame, PartialStart
from durak.play.analysis.board import AnalysisBoard
from durak.play.analysis.study import Analyst
from durak.play.analysis.tree import Node
from durak.play.game.saved import SavedGame
from durak.storage.records import PartialRecord, Record
from durak.storage.variations import Variations

_GUESSES = 8


class PartialAnalyst(Analyst):
    """Searches positions with unknown cards. Where a seat's view depends on them, it averages over guesses."""

    def __init__(self, record: Record, start: PartialStart) -> None:
        super().__init__(record)
        self._start = start
        self._games: dict[tuple[Move, ...], PartialGame] = {}

    def _partial(self, moves: Sequence[Move]) -> PartialGame:
        if (key := tuple(moves)) not in self._games:
            partial = PartialGame(self._record.rules, self._start)
            for move in moves:
                partial.play(move)
            self._games[key] = partial
        return self._games[key]

    def game_after(self, moves: Sequence[Move]) -> Game:
        return self._partial(moves).game

    def unknown_cards(self, node: Node) -> frozenset[Card]:
        """Return the cards that are named nowhere, unless they must all be in one hand."""
        partial = self._partial(node.moves)
        unknown = frozenset(partial.unknown)
        return frozenset() if any(unknown.issubset(hand) for hand in partial.game.hands) else unknown

    def _views(self, node: Node, seat: int) -> list[View]:
        partial, rng = self._partial(node.moves), Random(0)
        if partial.knows_hand(seat) and not partial.depends_on_discards:
            return super()._views(node, seat)
        return [partial.filled(rng).view(seat) for _ in range(_GUESSES)]

    def _search(self, node: Node, seat: int, include: Move | None = None) -> Steps[tuple[ScoredMove, ...]]:
        partial = self._partial(node.moves)
        if not partial.depends_on_discards:
            return (yield from super()._search(node, seat, include))
        options = yield from average_scores(partial, seat, effort=STUDY_EFFORT, include=include)
        return tuple(sorted(options, key=lambda option: -option.chance))


class PositionBoard(AnalysisBoard):
    """Opens at the record's last position. The moves that lead there only set it up, so they are not reviewed."""

    def __init__(self, saved: SavedGame, store: Variations | None, start: PartialStart | None = None) -> None:
        """`start` says which of the game's cards are only stand-ins."""
        self._start = None if start is None or start.is_whole else start
        analyst = PartialAnalyst(saved.record, self._start) if self._start else None
        super().__init__(saved, saved.details.seat, store, analyst)
        self.blocked_at: Node | None = None  # where a move was refused, since it would turn up an unknown trump
        self.seek(len(saved.game.moves))

    @property
    def has_unknown_cards(self) -> bool:
        return self._start is not None

    def _game_as_bytes(self) -> bytes:
        record = self.saved.record
        return (
            PartialRecord(record.rules, self._start, record.moves).to_bytes()
            if self._start
            else super()._game_as_bytes()
        )

    @property
    def review(self) -> Review:
        return Review(self.seat, progress=1.0)

    def _is_reviewed(self, node: Node) -> bool:
        return False

    @property
    def at_decision(self) -> bool:
        return self.next_node is not None and not self.next_node.in_game and super().at_decision

    def _moves_in(self, view: View) -> tuple[Move, ...]:
        """Offer a seat with unknown cards its moves with known ones, and with each single card that it may hold."""
        unknown = self.unknown_cards
        stand_in = next((card for card in view.hand if card in unknown), None)
        if stand_in is None:
            return super()._moves_in(view)
        moves = dict.fromkeys(move for move in candidate_moves(view) if _cards_needed(view, move).isdisjoint(unknown))
        for card in sorted(unknown):
            with suppress(DurakError):  # a joker cannot change places with the hidden trump
                holding = _with_exchanged(self.playback.game(), card, stand_in).view(view.seat)
                fitting = (move for move in candidate_moves(holding) if _cards_needed(view, move) & unknown == {card})
                moves |= dict.fromkeys(fitting)
        return tuple(moves)

    def allows(self, move: Move) -> bool:
        return super().allows(move) if self.mover_is_known else move in self.legal_moves

    def play(self, move: Move) -> None:
        """After a move from an unknown hand, the reviewed seat's answer is left to the player."""
        stops_for = move.seat if self.mover_is_known else self.seat
        super().play(move)
        self._running, self._stops_for = self.blocked_at is not self.node, stops_for

    def _go_on_with(self, moves: tuple[Move, ...]) -> None:
        try:
            self.analyst.game_after((*self.node.moves, *moves))
        except DurakError:
            self.blocked_at, self._running = self.node, False
        else:
            self.blocked_at = None
            super()._go_on_with(moves)


def _cards_needed(view: View, move: Move) -> set[Card]:
    return set(filter(None, [view.lowest_trump] if move.action is Action.SWAP else move.cards))


def _with_exchanged(game: Game, first: Card, second: Card) -> Game:
    """Play the game's moves again from a start in which two cards, neither played yet, have changed places."""
    other = {first: second, second: first}
    *hands, talon = (tuple(other.get(card, card) for card in pile) for pile in (*game.start.hands, game.start.talon))
    changed = Game(game.rules, replace(game.start, hands=tuple(hands), talon=talon))
    for move in game.moves:
        changed.play(move)
    return changed
