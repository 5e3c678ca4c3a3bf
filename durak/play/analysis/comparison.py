"""An analysis board that holds a second game from the same deal."""

from durak.engine import Game
from durak.play.analysis.board import AnalysisBoard
from durak.play.analysis.playback import Playback
from durak.play.analysis.tree import Node
from durak.play.game.saved import SavedGame
from durak.storage.records import Record


class ComparisonBoard(AnalysisBoard):
    """The other game is a variation, which stepping back does not leave. It opens where the two part.

    Its variations are not saved.
    """

    def __init__(self, saved: SavedGame, other: Game) -> None:
        super().__init__(saved, saved.details.seat)
        self.own_end, self.other_end = self.path[-1], self.root.add(other.moves)
        self.parting = sum(node.in_game for node in self.other_end.path()) - 1
        self.other_line = Playback(Record.of(other))
        self._following_other = False
        self.seek(self.parting)

    def shows(self, *, other: bool) -> bool:
        """Whether the line on show is the other game, or else the player's own."""
        if other:
            return self._following_other and self.path[-1] is self.other_end
        return self.path[-1] is self.own_end and not self.shows_other

    @property
    def shows_other(self) -> bool:
        return self.shows(other=True)

    def show_game(self, moves: int, *, other: bool, uncleared: bool = False) -> None:
        """Go to a move of the player's own game, or of the other one."""
        self._following_other = other
        self._show_line_to(self.other_end if other else self.own_end)
        self.seek(moves, uncleared=uncleared)

    def return_to_game(self, moves: int | None = None) -> None:
        self._following_other = False
        super().return_to_game(moves)

    def _stop(self) -> None:
        if self.shows_other:
            self._running = False
        else:
            super()._stop()

    def _awaits_grade(self, node: Node) -> bool:
        """Only the move ahead is graded, since the two lists have no place for the others' grades."""
        return node is self.next_node and super()._awaits_grade(node)
