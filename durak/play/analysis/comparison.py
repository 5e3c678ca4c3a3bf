"""An analysis board that holds a second game from the same deal."""

from durak.engine import Game
from durak.play.analysis.board import AnalysisBoard
from durak.play.analysis.playback import Playback
from durak.play.game.saved import SavedGame
from durak.storage.records import Record


class ComparisonBoard(AnalysisBoard):
    """The other game is shown as a variation, which stepping back does not leave. It opens where the two part."""

    def __init__(self, saved: SavedGame, other: Game) -> None:
        super().__init__(saved, saved.details.seat)
        self.other_line = Playback(Record.of(other))
        pairs = list(zip(saved.game.moves, other.moves, strict=False))
        self.parting = next((index for index, (own, theirs) in enumerate(pairs) if own != theirs), len(pairs))
        self.seek(self.parting)

    @property
    def shows_other(self) -> bool:
        return self.playback is self.other_line

    def show_line(self, line: Playback, moves: int, *, uncleared: bool = False) -> None:
        """Go to a move of `game_line` or of `other_line`."""
        self.playback, self.branch = line, self.parting if line is self.other_line else None
        self.seek(moves, uncleared=uncleared)

    def _stop(self) -> None:
        if self.shows_other:
            self._running = False
        else:
            super()._stop()

    def _branch_to(self, game: Game) -> None:
        if self.shows_other:
            self.branch = min(self.made, self.parting)
        super()._branch_to(game)
