"""Finds the moves that lead from the start of a bout to the table of a draft. The engine judges each of them."""

from collections.abc import Sequence

from durak.engine import Action, Card, Game, IllegalMoveError, Move, Refusal
from durak.play.modes.position.bout import Bout
from durak.play.modes.position.draft import Draft

_MOST_TOGETHER = {Action.ATTACK: 5, Action.TRANSFER: 4, Action.SHOW: 1}
_TRANSFERS = (Action.TRANSFER, Action.SHOW)


class UnreachableError(Exception):
    """No legal moves lead to the table.

    Without a `refusal`, the card would have been thrown in while another was unbeaten. Without a `card`, the bout
    would be over already.
    """

    def __init__(self, card: Card | None = None, refusal: Refusal | None = None) -> None:
        super().__init__(card, refusal)
        self.card, self.refusal = card, refusal


def play_table(opening: Game, draft: Draft, bout: Bout) -> Game:
    """Return the game with the draft's table laid. The pairs are tried as they were entered, then the beaten first."""
    try:
        return _Replay(opening, draft).run(bout.moves)
    except UnreachableError as error:
        beaten = {pair.attack for pair in draft.table if pair.cover}
        if any(move.action in _TRANSFERS for move in bout.moves):
            raise
        plays = sorted(bout.plays, key=lambda play: (play.cards[0] not in beaten, play.seat != bout.leader))
        try:
            return _Replay(opening, draft).run(plays)
        except UnreachableError:
            raise error from None


def asked_until(game: Game, seat: int) -> Game | None:
    """Return the game once the throwers before this seat have said `done`, or None if it is not asked in this bout."""
    game = game.copy()
    while game.table and game.to_act not in (seat, None):
        assert game.to_act is not None
        if game.view(game.to_act).refusal(done := Move(game.to_act, Action.DONE)):
            return None
        game.play(done)
    return game if game.to_act == seat and game.bouts == 0 else None


class _Replay:
    def __init__(self, opening: Game, draft: Draft) -> None:
        self._game, self._draft = opening.copy(), draft
        self._covers = {pair.attack: pair.cover for pair in draft.table}

    def run(self, plays: Sequence[Move]) -> Game:
        waiting = list(plays)
        while waiting:
            if not self._game.table or waiting[0].action in _TRANSFERS:
                del waiting[: self._lay_together(waiting)]
            elif any(play.action in _TRANSFERS for play in waiting):  # a beat would bar the transfer
                waiting.remove(self._throw_in(waiting[:1]))
            else:
                self._beat()
                waiting.remove(self._throw_in(waiting))
        self._beat()
        self._declare_take()
        if self._game.bouts:
            raise UnreachableError
        return self._game

    def _play(self, move: Move, card: Card | None) -> None:
        if self._game.bouts:
            raise UnreachableError
        try:
            self._game.play(move)
        except IllegalMoveError as error:
            raise UnreachableError(card, error.reason) from None

    def _lay_together(self, plays: Sequence[Move]) -> int:
        """Lead or transfer with as many of the first cards as one move allows. Return how many those are."""
        seat, action = plays[0].seat, plays[0].action
        for count in range(min(len(plays), _MOST_TOGETHER[action]), 1, -1):
            move = Move(seat, action, tuple(play.cards[0] for play in plays[:count]))
            if not self._game.view(seat).refusal(move):
                self._play(move, None)
                return count
        self._play(plays[0], plays[0].cards[0])
        return 1

    def _beat(self) -> None:
        for attack, cover in self._game.table:
            if not cover and (card := self._covers[attack]) and (defender := self._game.defender) is not None:
                self._play(Move(defender, Action.BEAT, (card,), attack), card)

    def _declare_take(self) -> None:
        defender = self._game.defender
        if self._draft.taking and defender is not None and self._game.view(defender).awaits_defence:
            self._play(Move(defender, Action.TAKE), None)

    def _throw_in(self, plays: Sequence[Move]) -> Move:
        """Make the first of these throw-ins that can be made now, or else after the declared take, and return it."""
        for after_take in (False, True):
            if after_take and not any(self._covers[play.cards[0]] for play in plays):
                self._declare_take()
            if self._game.bouts:
                raise UnreachableError
            for play in plays:
                game = asked_until(self._game, play.seat) or self._game
                if not game.view(play.seat).refusal(play):
                    self._game = game
                    self._play(play, None)
                    return play
        first = plays[0]
        raise UnreachableError(first.cards[0], self._game.view(first.seat).throw_in_refusal(first.cards))
