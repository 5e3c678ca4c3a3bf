"""The computer players' turns: thinking in slices of the frame, and moving at a pace that a person can follow."""

from collections.abc import Callable

from durak.ai.opponents import OPPONENTS, think
from durak.ai.steps import Hurry, Steps, Task
from durak.engine import Action, Move, View
from durak.play.pauses import PAUSES, hesitation
from durak.play.seats import Computer
from durak.play.session import Session

LOOK_PAUSE = 2.2  # to spot a false card: from when the last card or verdict has been shown until the bout is cleared
TURNING_BACK = 1.8  # added for friends, who have been looking away from the screen
SKIP_PAUSE = 0.02

MoveChooser = Callable[[View, Hurry], Steps[Move]]


class Pacer:
    """Plans, on a copy of the game, every `done` up to the next thing worth seeing, and makes them in one go.

    The pause depends only on what is public, and thinking is cut short to fit it, so timing gives no hand away.
    """

    def __init__(self, session: Session, choose_move: MoveChooser | None = None) -> None:
        self.session = session
        self._computers = {number: seat for number, seat in enumerate(session.seats) if isinstance(seat, Computer)}
        self.pace = "normal"
        self.skipping = False
        self.paused = False
        self._choose_move = choose_move or self._think
        self._since_card = 0.0
        self._plays: object = None
        self._restart()

    def _restart(self) -> None:
        """Drops an unfinished thought: the position that it was about is gone."""
        plays = self.session.view(0).plays  # which every seat sees alike
        if plays != self._plays:
            self._since_card = 0.0
        self._plays, self._revision = plays, self.session.revision
        self._age = 0.0
        self._hesitation = self._hesitate()
        self._ends_bout = False
        self._planning = Task(self._make_plan())
        self._plan: list[Move] | None = None

    def _hesitate(self) -> float:
        view = self.session.view(0)
        if view.to_act is None:
            return 1.0
        computer = self._computers.get(view.to_act)
        return hesitation(view, self.session.details.seed) * (OPPONENTS[computer.opponent].slowness if computer else 1)

    @property
    def active(self) -> bool:
        return self.session.game.result is None and self.session.awaited_seat is None and not self.paused

    @property
    def look_left(self) -> float:
        """The share of the time to look for a false card that is left."""
        return max(0.0, 1 - self._since_card / self._look_pause())

    def begin_looking(self) -> None:
        self._since_card = 0.0

    def stop_looking(self) -> None:
        self._since_card = self._look_pause()

    def tick(self, elapsed: float, budget: float, *, held: bool = False, reporting: bool = False) -> None:
        """`held`: the table is still showing earlier moves. `reporting`: a person is choosing a card to report."""
        if self.session.revision != self._revision:
            self._restart()
        else:
            self._age += elapsed
            self._since_card += 0 if held else elapsed
        if not self.active:
            return
        self._plan = self._plan or self._planning.run(budget)
        if not self._plan:
            return
        if not self.skipping:
            watching = self._ends_bout and self.session.rules.cheating and self.session.has_person_in_play
            if held or self._age < self._pause() or (watching and (reporting or self.look_left)):
                return
        self.session.play(*self._plan)
        self._restart()

    def _look_pause(self) -> float:
        turning_back = TURNING_BACK if self.session.needs_curtain(self.session.view(0)) else 0
        return LOOK_PAUSE + turning_back + PAUSES[self.pace] - PAUSES["normal"]

    def _pause(self) -> float:
        if self.skipping:
            return SKIP_PAUSE
        return PAUSES[self.pace] * self._hesitation

    def _make_plan(self) -> Steps[list[Move]]:
        session, game, bouts = self.session, self.session.game.copy(), self.session.game.bouts
        moves: list[Move] = []
        while (seat := game.to_act) is not None:
            view = game.view(seat)
            if seat in session.people:
                move = session.automatic_move(view)
                if move is None:
                    break
            else:
                move = yield from self._choose_move(view, self._share_of_pause(view, moves))
            moves.append(move)
            game.play(move)
            self._ends_bout = move.action is Action.DONE and game.bouts > bouts
            if move.action is not Action.DONE or self._ends_bout:
                break
        return moves

    def _share_of_pause(self, view: View, planned: list[Move]) -> Hurry:
        """A thrower leaves time for those who are asked later."""
        sharing = 1
        if Move(view.seat, Action.DONE) in view.legal_moves:
            sharing = max(1, len((self._computers.keys() & view.throwers) - {move.seat for move in planned}))
        began = self._age
        return lambda: self._age >= began + (0.92 * self._pause() - began) / sharing

    def _think(self, view: View, hurry: Hurry) -> Steps[Move]:
        return think(view, self._computers[view.seat].opponent, self.session.details.seed + view.seat, hurry=hurry)
