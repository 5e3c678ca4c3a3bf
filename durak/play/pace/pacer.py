"""The computer players' turns: thinking in slices of the frame, and moving at a pace that a person can follow."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from durak.ai.opponents import OPPONENTS, think, think_early
from durak.ai.steps import Hurry, Steps, Task
from durak.engine import Action, Game, Move, Moved, View
from durak.play.pace.first_call import last_call, without_reserved_cards
from durak.play.pace.pauses import HEAD_STARTS, PAUSES, hesitation
from durak.play.pace.quick_rounds import HURRIED, QUICK, all_only_watch, only_watches
from durak.play.seats import Computer
from durak.play.session import Session

LOOK_PAUSE = 2.2  # to spot a false card: from when the last card or verdict has been shown until the bout is cleared
TURNING_BACK = 1.8  # added for friends, who have been looking away from the screen
SKIP_PAUSE = 0.02
SHORTEST_PAUSE = 0.22  # leaves a computer player the time to think, however fast the table runs
_THINKING_SHARE = 0.92  # of a pause
_EARLY_SHARE = 0.4  # of that, for the early throwers, where the seat to act has to think too

MoveChooser = Callable[[View, Hurry], Steps[Move]]


class _Plan(NamedTuple):
    """Moves that are made in one go: every `done` up to the next thing worth seeing."""

    moves: list[Move]
    closes_table: bool = False  # it ends the bout, or makes a report in place of that


class Pacer:
    """Plans the computer players' moves on a copy of the game, and makes each plan after one pause.

    The pause depends only on what is public, and thinking is cut short to fit it, so timing gives no hand away.
    What is left of a pause goes to the plans after it, so that a quick round costs the players little thinking.
    A report that has been left to the people is made when the table would be cleared, after the very same wait.
    An early throw-in takes the place of the plan, after the very same pause. With `choose_move` there are none.
    """

    def __init__(self, session: Session, choose_move: MoveChooser | None = None) -> None:
        self.session = session
        self._computers = {number: seat for number, seat in enumerate(session.seats) if isinstance(seat, Computer)}
        self.pace = "normal"
        self.quick_rounds = False
        self.skipping = False
        self.paused = False
        # For a player who listens: these stop the time to look for a false card, and the time to throw in first.
        self.look_waits = self.head_start_waits = False
        self.may_end = True  # while it is not, moves that would end the game wait
        self.at_screen = session.people[0] if session.details.solo else None  # the person who can reach their cards
        self._choose_move = choose_move or self._think
        self._scripted = choose_move is not None
        self._throws_early = session.rules.early_throw_in and choose_move is None
        self._plans_ahead = not session.rules.early_throw_in and choose_move is None
        self._since_card = 0.0
        self._plays: object = None
        self._hurried_bout: int | None = None
        self._looked_at: set[Move] = set()  # the plays that lay on the table when a person was last asked
        self._restart()

    def _restart(self) -> None:
        """Drops all plans and any unfinished thought, since their position is gone."""
        self._plans: deque[_Plan] = deque()
        self._planning = Task(self._make_plans())
        self._begin_pause()

    def _begin_pause(self) -> None:
        plays = self.session.view(0).plays  # which every seat sees alike
        if plays != self._plays:
            self._since_card = 0.0
        self._plays, self._revision = plays, self.session.revision
        self._looked_at &= {play.move for play in plays}
        self._age = self._since_shown = 0.0
        self._hesitation = self._hesitate()
        self._watched = self._people_only_watch()
        if not self._watched:
            self._hurried_bout = None

    def _hesitate(self) -> float:
        view = self.session.view(0)
        if view.to_act is None:
            return 1.0
        computer = self._computers.get(view.to_act)
        return hesitation(view, self.session.details.seed) * (OPPONENTS[computer.opponent].slowness if computer else 1)

    def _people_only_watch(self) -> bool:
        session, view = self.session, self.session.view(0)
        playing = [seat for seat in session.people if seat in view.live]
        if view.result or session.awaited_seat is not None:
            return False
        return only_watches(session.view(playing[0])) if len(playing) == 1 else all_only_watch(view, playing)

    @property
    def tempo(self) -> float:
        """How long pauses and flights take just now, as a factor."""
        if not self._watched:
            return 1.0
        return HURRIED if self._hurried_bout == self.session.view(0).bouts else QUICK if self.quick_rounds else 1.0

    @property
    def can_hurry(self) -> bool:
        return self._watched and self.tempo != HURRIED and not self.paused

    def hurry(self) -> None:
        """Runs the rest of this bout at the highest speed, or as much of it as leaves the people no choice."""
        if self.can_hurry:
            self._hurried_bout = self.session.view(0).bouts

    @property
    def active(self) -> bool:
        """Whether it has a move to think about or to make."""
        if self.session.game.result or self.paused:
            return False
        return self.session.awaited_seat is None or (
            self._throws_early and (bool(self._plans) or not self._planning.done)
        )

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

    def play_for_person(self, move: Move) -> None:
        """Makes a person's move or, if it would clear the table, any report that has been held back."""
        self.session.play(self._held_report(self.session.game, move) or move)

    def begin_looking(self) -> None:
        self._since_card = 0.0

    def stop_looking(self) -> None:
        self._since_card = self._look_pause()

    def end_head_start(self) -> None:
        self._since_shown = HEAD_STARTS[self.pace]

    @property
    def about_to_clear(self) -> bool:
        """Whether the pause is over and the next moves would end the bout, so that only the time to look holds them."""
        return bool(self._plans) and self._plans[0].closes_table and self._age >= self._pause()

    def tick(
        self,
        elapsed: float,
        budget: float,
        *,
        held: bool = False,
        reporting: bool = False,
        deciding: bool = False,
        pressing: bool = False,
    ) -> None:
        """Thinks for `budget` seconds, and makes the planned moves once their pause is over.

        `held`: the table is still showing earlier moves. `reporting`: a person is choosing a card to report.
        `deciding`: the person at the screen is in the middle of a move, which no early throw-in may upset.
        `pressing`: they hold a card or a button, so nobody moves until they let go.
        """
        if self.session.revision != self._revision:
            self._restart()
        else:
            self._age += elapsed
            self._since_card += 0 if held or self.look_waits else elapsed
            self._since_shown += 0 if held or self.head_start_waits else elapsed
        if self.session.awaited_seat is not None and self.session.rules.cheating:
            self._looked_at = {play.move for play in self.session.view(0).plays}
        if not self.active:
            return
        if not self._planning.done:
            self._planning.run(budget)
        if not self._plans or (not self.may_end and self.session.would_end(*self._plans[0].moves)):
            return
        if not self.skipping:
            watching = self._plans[0].closes_table and self.session.rules.cheating and self.session.has_person_in_play
            if held or pressing or reporting or self._age < self._pause() or (watching and self.look_left):
                return
            if self.head_start_left or (deciding and self._could_be_upset()):
                return
        self.session.play(*self._plans.popleft().moves)
        self._begin_pause() if self._plans_ahead else self._restart()

    def _could_be_upset(self) -> bool:
        asked_or_free = {self.session.awaited_seat, *self._people_who_may_throw()}
        return self._throws_early and self.at_screen is not None and self.at_screen in asked_or_free

    def _look_pause(self) -> float:
        turning_back = TURNING_BACK if self.session.needs_curtain(self.session.view(0)) else 0
        return LOOK_PAUSE + turning_back + PAUSES[self.pace] - PAUSES["normal"]

    def _pause(self) -> float:
        if self.skipping:
            return SKIP_PAUSE
        return max(SHORTEST_PAUSE, PAUSES[self.pace] * self.tempo) * self._hesitation

    def _make_plans(self) -> Steps[None]:
        """Plans until a person has to decide."""
        if early := (yield from self._early_throw()):
            self._plans.append(_Plan([early]))
            return
        game = self.session.game.copy()
        while (plan := (yield from self._make_plan(game))).moves:
            self._plans.append(plan)
            if not self._plans_ahead:
                return
            yield

    def _make_plan(self, game: Game) -> Steps[_Plan]:
        """Finds the next plan, and plays it on this copy of the game."""
        session, bouts = self.session, game.bouts
        looked_at = self._looked_at if bouts == session.game.bouts else ()
        moves: list[Move] = []
        while (seat := game.to_act) is not None:
            view = game.view(seat)
            if seat in session.people:
                move = session.automatic_move(view)
            else:
                view = without_reserved_cards(view, session.people, looked_at)
                move = yield from self._choose_move(view, self._share_of_pause(view, moves))
            if move is None:
                break
            if call := self._held_report(game, move):
                game.play(call)
                return _Plan([*moves, call], closes_table=True)
            moves.append(move)
            game.play(move)
            if move.action is not Action.DONE:
                break
            if game.bouts > bouts:
                return _Plan(moves, closes_table=True)
        return _Plan(moves)

    def _held_report(self, game: Game, move: Move) -> Move | None:
        """The report that a computer player makes before this move can clear the table. A script makes none."""
        return None if self._scripted else last_call(game, move, self.session.details)

    def _early_throw(self) -> Steps[Move | None]:
        """Finds the first computer player, clockwise from the attacker, who wants to throw in out of turn."""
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
        """Returns the test of whether a player's time is up. A thrower leaves some to those who are asked later."""
        sharing = 1
        if view.is_legal(Move(view.seat, Action.DONE)):
            sharing = max(1, len((self._computers.keys() & view.throwers) - {move.seat for move in planned}))
        began = 0.0 if self._plans else self._age  # with earlier plans still to be made, its pause has not begun
        return lambda: not self._plans and self._age >= began + (_THINKING_SHARE * self._pause() - began) / sharing

    def _think(self, view: View, hurry: Hurry) -> Steps[Move]:
        return think(view, self._computers[view.seat].opponent, self.session.details.seed + view.seat, hurry=hurry)
