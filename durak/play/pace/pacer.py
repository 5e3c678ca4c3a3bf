"""The computer players' turns: thinking in slices of the frame, and moving at a pace that a person can follow."""

from collections.abc import Callable
from functools import partial

from durak.ai.opponents import OPPONENTS, think, think_early
from durak.ai.steps import Hurry, Steps, Task
from durak.engine import Action, Move, Moved, View
from durak.play.pace.pauses import HEAD_STARTS, PAUSES, hesitation
from durak.play.seats import Computer
from durak.play.session import Session

LOOK_PAUSE = 2.2  # to spot a false card: from when the last card or verdict has been shown until the bout is cleared
TURNING_BACK = 1.8  # added for friends, who have been looking away from the screen
SKIP_PAUSE = 0.02
_THINKING_SHARE = 0.92  # of a pause
_EARLY_SHARE = 0.4  # of that, for the early throwers, where the seat to act has to think too

MoveChooser = Callable[[View, Hurry], Steps[Move]]


class Pacer:
    """Plans, on a copy of the game, every `done` up to the next thing worth seeing, and makes them in one go.

    The pause depends only on what is public, and thinking is cut short to fit it, so timing gives no hand away.
    An early throw-in takes the place of the plan, after the very same pause. With `choose_move` there are none.
    """

    def __init__(self, session: Session, choose_move: MoveChooser | None = None) -> None:
        self.session = session
        self._computers = {number: seat for number, seat in enumerate(session.seats) if isinstance(seat, Computer)}
        self.pace = "normal"
        self.skipping = False
        self.paused = False
        self.at_screen = session.people[0] if session.details.solo else None  # the person who can reach their cards
        self._choose_move = choose_move or self._think
        self._throws_early = session.rules.early_throw_in and choose_move is None
        self._since_card = 0.0
        self._plays: object = None
        self._restart()

    def _restart(self) -> None:
        """Drops an unfinished thought: the position that it was about is gone."""
        plays = self.session.view(0).plays  # which every seat sees alike
        if plays != self._plays:
            self._since_card = 0.0
        self._plays, self._revision = plays, self.session.revision
        self._age = self._since_shown = 0.0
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
        if self.session.game.result or self.paused:
            return False
        return self.session.awaited_seat is None or (self._throws_early and self._plan != [])

    @property
    def head_start_left(self) -> float:
        """The share that is left of the time in which only the person at the screen may throw in.

        There is none where nobody could spoil their chance, or just after their own `done`.
        """
        if not self._throws_early or self.at_screen not in self._people_who_may_throw():
            return 0.0
        view, rules = self.session.view(0), self.session.rules
        rivals = any(map(view.may_throw_in, self._computers))
        defender_can_close = view.awaits_defence and (rules.transfer or not rules.add_after_take)
        if not (rivals or defender_can_close) or view.events[-1] == Moved(Move(self.at_screen, Action.DONE)):
            return 0.0
        return max(0.0, 1 - self._since_shown / HEAD_STARTS[self.pace])

    def _people_who_may_throw(self) -> set[int]:
        view = self.session.view(0)
        return {seat for seat in self.session.people if view.table and view.room and view.may_throw_in(seat)}

    @property
    def look_left(self) -> float:
        """The share of the time to look for a false card that is left."""
        return max(0.0, 1 - self._since_card / self._look_pause())

    def begin_looking(self) -> None:
        self._since_card = 0.0

    def stop_looking(self) -> None:
        self._since_card = self._look_pause()

    def tick(
        self, elapsed: float, budget: float, *, held: bool = False, reporting: bool = False, deciding: bool = False
    ) -> None:
        """`held`: the table is still showing earlier moves. `reporting`: a person is choosing a card to report.

        `deciding`: the person at the screen is in the middle of a move, which no early throw-in may upset.
        """
        if self.session.revision != self._revision:
            self._restart()
        else:
            self._age += elapsed
            self._since_card += 0 if held else elapsed
            self._since_shown += 0 if held else elapsed
        if not self.active:
            return
        self._plan = self._plan or self._planning.run(budget)
        if not self._plan:
            return
        if not self.skipping:
            watching = self._ends_bout and self.session.rules.cheating and self.session.has_person_in_play
            if held or self._age < self._pause() or (watching and (reporting or self.look_left)):
                return
            if self.head_start_left or (deciding and self._could_be_upset()):
                return
        self.session.play(*self._plan)
        self._restart()

    def _could_be_upset(self) -> bool:
        asked_or_free = {self.session.awaited_seat, *self._people_who_may_throw()}
        return self._throws_early and self.at_screen is not None and self.at_screen in asked_or_free

    def _look_pause(self) -> float:
        turning_back = TURNING_BACK if self.session.needs_curtain(self.session.view(0)) else 0
        return LOOK_PAUSE + turning_back + PAUSES[self.pace] - PAUSES["normal"]

    def _pause(self) -> float:
        if self.skipping:
            return SKIP_PAUSE
        return PAUSES[self.pace] * self._hesitation

    def _make_plan(self) -> Steps[list[Move]]:
        if early := (yield from self._early_throw()):
            return [early]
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

    def _early_throw(self) -> Steps[Move | None]:
        """The first, clockwise from the attacker. A round of throwers that waits for no person needs none."""
        session, view = self.session, self.session.view(0)
        waiting = view.awaits_defence or session.awaited_seat is not None
        # Friends who are away from the screen could not keep up, so for their sake everyone waits to be asked.
        if not (self._throws_early and waiting) or self._people_who_may_throw() - {self.at_screen}:
            return None
        seats = self._computers.keys() & view.early_throwers
        share = _EARLY_SHARE if session.awaited_seat is None else 1
        clockwise = sorted(seats, key=lambda seat: (seat - (view.attacker or 0)) % session.rules.players)
        for number, seat in enumerate(clockwise, 1):
            hurry = partial(self._has_thought_for, share * number / len(seats))
            opponent, seed = self._computers[seat].opponent, session.details.seed + seat
            if move := (yield from think_early(session.view(seat), opponent, seed, hurry=hurry)):
                return move
        return None

    def _has_thought_for(self, share: float) -> bool:
        return self._age >= share * _THINKING_SHARE * self._pause()

    def _share_of_pause(self, view: View, planned: list[Move]) -> Hurry:
        """A thrower leaves time for those who are asked later."""
        sharing = 1
        if view.is_legal(Move(view.seat, Action.DONE)):
            sharing = max(1, len((self._computers.keys() & view.throwers) - {move.seat for move in planned}))
        began = self._age
        return lambda: self._age >= began + (_THINKING_SHARE * self._pause() - began) / sharing

    def _think(self, view: View, hurry: Hurry) -> Steps[Move]:
        return think(view, self._computers[view.seat].opponent, self.session.details.seed + view.seat, hurry=hurry)
