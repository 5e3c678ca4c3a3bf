"""A recorded game, to be looked at forwards and backwards."""

from typing import NamedTuple

from durak.engine import Action, Game, Move
from durak.storage.records import Record


class Snapshot(NamedTuple):
    """A point of the game at which the playback can stand."""

    moves: int  # made so far
    uncleared: bool = False  # the last of them ended the bout with a card, which is still to be seen on the table
    quiet: bool = False  # after a `done` that changed nothing to be seen, and with no choice to make
    between_bouts: bool = False
    choice: bool = False  # the seat to act has several honest moves, or another is about to throw in early


class Playback:
    """A cursor over the snapshots of a record."""

    def __init__(self, record: Record) -> None:
        self.snapshots: list[Snapshot] = []
        bouts = 0
        for made, game in enumerate(record.positions()):
            last = game.moves[-1] if made else None
            before, bouts = bouts, bouts if game.table else game.bouts  # counting is slow, and needless in mid-bout
            ends_bout = last is None or bouts > before
            if last and last.laid and ends_bout:
                self.snapshots.append(Snapshot(made, uncleared=True))
            early = made < len(record.moves) and Move.parse(record.moves[made]).seat != game.to_act
            choice = (early and game.rules.early_throw_in) or (
                game.to_act is not None and game.view(game.to_act).has_choice
            )
            quiet = last is not None and last.action is Action.DONE and not (ends_bout or choice)
            self.snapshots.append(Snapshot(made, quiet=quiet, between_bouts=ends_bout, choice=choice))
        self.moves = game.moves
        self._game = Game(record.rules, record.start)
        self._at = 0

    @property
    def snapshot(self) -> Snapshot:
        return self.snapshots[self._at]

    @property
    def at_start(self) -> bool:
        return self._at == 0

    @property
    def at_end(self) -> bool:
        return self._at == len(self.snapshots) - 1

    def game(self) -> Game:
        """Return the game at the cursor. At an uncleared snapshot, that is the game just before its move."""
        wanted = self.snapshot.moves - self.snapshot.uncleared
        if wanted < len(self._game.moves):
            self._game = Game(self._game.rules, self._game.start)
        for move in self.moves[len(self._game.moves) : wanted]:
            self._game.play(move)
        return self._game

    def game_after_the_move(self) -> Game:
        """Return the game at the cursor, with an uncleared snapshot's move made."""
        game = self.game()
        if self.snapshot.uncleared:
            game = game.copy()
            game.play(self.moves[len(game.moves)])
        return game

    def seek(self, moves: int, *, uncleared: bool = False) -> None:
        """Put the cursor after so many moves.

        With `uncleared`, a bout that the last of them ended still lies on the table.
        """
        found = [index for index, snapshot in enumerate(self.snapshots) if snapshot.moves == moves]
        self._at = found[0 if uncleared else -1]

    def step(self, direction: int, *, whole_bout: bool = False) -> None:
        while 0 <= self._at + direction < len(self.snapshots):
            self._at += direction
            if self.snapshot.between_bouts or not (whole_bout or self.snapshot.quiet):
                return
