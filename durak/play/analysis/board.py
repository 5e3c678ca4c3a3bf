"""The analysis board: a recorded game, a variation from it, and what Master makes of the position on show.

Nothing here is saved, and nothing counts.
"""

from dataclasses import dataclass

from durak.ai.candidates import candidate_moves, view_of_choice
from durak.ai.coach.advice import Advice, advice_for, plainest_of_the_best
from durak.ai.coach.grades import Decision
from durak.ai.coach.lines import Line
from durak.ai.coach.move_scores import ScoredMove, score_moves
from durak.ai.coach.outlook import WORK_SCALE, outlook
from durak.ai.coach.review import Review, is_decision, review_into
from durak.ai.steps import Steps, Task
from durak.engine import Action, Game, Move, View
from durak.play.analysis.playback import Playback
from durak.play.choices import is_choice, wait_of
from durak.play.game.saved import SavedGame
from durak.storage.records import Record

_EFFORT = 0.4 * WORK_SCALE


@dataclass
class Study:
    """What the search has found about one position. Its fields are filled in one after the other."""

    options: tuple[ScoredMove, ...] = ()
    """For the `mover`, by what that seat knows; best first."""
    chance: float | None = None
    """The reviewed seat's."""
    advice: Advice | None = None
    """Only where the reviewed seat has a choice."""


class AnalysisBoard:
    def __init__(self, saved: SavedGame, seat: int) -> None:
        self.saved, self.seat = saved, seat
        self.game_line = self.playback = Playback(saved.record)
        self.branch: int | None = None  # how many of the game's moves the variation shares
        self._reviews: dict[int, tuple[Review, Task[Review]]] = {}
        self._studies: dict[tuple[int, int | None, tuple[Move, ...]], tuple[Study, Task[None]]] = {}
        self._choice_at: object = None
        self._choice: tuple[View | None, tuple[Move, ...]] = None, ()
        self._running = False
        self._stops_for: int | None = None  # the seat whose next choice ends the run

    @property
    def made(self) -> int:
        """How many moves lead to the position on show."""
        return self.playback.snapshot.moves

    @property
    def mover(self) -> int | None:
        """The seat for which a move can be made here: the one to act, or the reviewed one if it next threw in early."""
        return self.mover_view.seat if self.mover_view else None

    @property
    def mover_view(self) -> View | None:
        return self._present_choice()[0]

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The moves that the mover can be offered, an early thrower's wait included.

        Of a large hand's leads of pairs and one, only the cheap ones are listed.
        """
        return self._present_choice()[1]

    def _present_choice(self) -> tuple[View | None, tuple[Move, ...]]:
        playback = self.playback
        if (state := (playback, playback.snapshot, self.seat)) != self._choice_at:
            self._choice_at, self._choice, game = state, (None, ()), playback.game()
            if game.to_act is not None and not playback.snapshot.uncleared:
                view = game.view(self.seat)
                if playback.at_end or playback.moves[self.made] not in view.early_moves:
                    view = game.view(game.to_act)
                self._choice = view, tuple(candidate_moves(view_of_choice(view)))
        return self._choice

    def allows(self, move: Move) -> bool:
        return self.mover_view is not None and is_choice(self.mover_view, move)

    def is_wait(self, move: Move) -> bool:
        return self.mover_view is not None and move == wait_of(self.mover_view)

    @property
    def review(self) -> Review:
        """The review of the game, as far as it has been worked out."""
        if self.seat not in self._reviews:
            found = Review(self.seat)
            self._reviews[self.seat] = found, Task(review_into(found, self.saved.game))
        return self._reviews[self.seat][0]

    @property
    def at_decision(self) -> bool:
        """Whether the game's next move was a choice of the reviewed seat's, graded yet or not."""
        if self.branch is not None or self.mover != self.seat or self.playback.at_end:
            return False
        return is_decision(self.playback.game().view(self.seat), self.playback.moves[self.made])

    @property
    def decision(self) -> Decision | None:
        return self.review.decisions.get(self.made) if self.at_decision else None

    @property
    def study(self) -> Study:
        entry = self._study_entry()
        return entry[0] if entry else Study()

    @property
    def chance(self) -> float | None:
        """The reviewed seat's chance in the position on show, once it is known."""
        if self.branch is not None:
            return self.study.chance
        return self.review.chances[self.made] if self.made < len(self.review.chances) else None

    @property
    def working(self) -> bool:
        return self._running or bool(self._tasks())

    def think(self, seconds: float) -> None:
        tasks = self._tasks()
        for task in tasks:
            task.run(seconds / len(tasks))

    def _tasks(self) -> list[Task[None] | Task[Review]]:
        entry = self._study_entry()
        tasks: list[Task[None] | Task[Review]] = [entry[1]] if entry else []
        if not self.review.complete:
            tasks.append(self._reviews[self.seat][1])
        return [task for task in tasks if not task.done]

    def _study_entry(self) -> tuple[Study, Task[None]] | None:
        """Return the present position's study and its task.

        Return None where there is nothing to study, or the review has yet to give its verdict.
        """
        decision = self.decision
        if self.playback.snapshot.uncleared or (self.at_decision and not decision):
            return None
        key = self.seat, self.mover, self.playback.moves[: self.made]
        if key not in self._studies:
            study, game = Study(), self.playback.game()
            steps = _work_out(study, game.view(self.seat), self.mover_view, decision, self._promised_chance(game))
            self._studies[key] = study, Task(steps)
        return self._studies[key]

    def _promised_chance(self, game: Game) -> float | None:
        """Return the chance with which the reviewed seat's last move was listed, unless the bout has ended since."""
        earlier = self._studies.get((self.seat, self.seat, game.moves[:-1]))
        if not (game.table and earlier and game.moves[-1].seat == self.seat):
            return None
        return next((option.chance for option in earlier[0].options if option.move == game.moves[-1]), None)

    def seek(self, moves: int, *, uncleared: bool = False) -> None:
        """Go to a move of the line on show. At or before its branch, that returns to the game itself."""
        self.playback.seek(moves, uncleared=uncleared)
        self._stop()

    def step(self, direction: int, *, whole_bout: bool = False) -> None:
        self.playback.step(direction, whole_bout=whole_bout)
        self._stop()

    def return_to_game(self, moves: int | None = None) -> None:
        """Leave the variation, and go to this move of the game, or else to where the variation began."""
        where = next(each for each in (moves, self.branch, self.made) if each is not None)
        self.playback, self.branch = self.game_line, None
        self.seek(where)

    def _stop(self) -> None:
        self._running = False
        if self.branch is not None and self.made <= self.branch:
            self.return_to_game(self.made)

    def play(self, move: Move) -> None:
        """Makes an honest move for any seat. The others then answer, until that seat has a choice again."""
        if self.is_wait(move):
            self._branch_to(self.playback.game())
            self.playback.seek(len(self.playback.moves))
        else:
            self._go_on_with((move,))
        self._running, self._stops_for = True, move.seat

    def show(self, line: Line) -> None:
        """Plays out a line from here."""
        self._go_on_with(line.moves)
        self._running, self._stops_for = True, None

    def _go_on_with(self, moves: tuple[Move, ...]) -> None:
        """Make the first of these moves, and keep the rest to follow.

        Moves that the line on show has anyway begin no variation.
        """
        made, game = self.made, self.playback.game().copy()
        if self.playback.moves[made : made + len(moves)] != moves:
            for move in moves:
                game.play(move)
            self._branch_to(game)
        self.playback.seek(made + 1, uncleared=True)

    def _branch_to(self, game: Game) -> None:
        self.branch = self.made if self.branch is None else self.branch
        self.playback = Playback(Record.of(game))

    def run_on(self) -> bool:
        """Makes the next move of an answer or a line, if one is due and known. Returns whether it did."""
        if not self._running:
            return False
        legal, playback = self.legal_moves, self.playback
        must_say_done = [move.action for move in legal] == [Action.DONE]
        if (legal and self.mover == self._stops_for and not must_say_done) or (playback.at_end and not legal):
            self._running = False
        elif not playback.at_end:
            playback.step(1)
        elif len(legal) == 1 or self.study.options:
            self._go_on_with(legal if len(legal) == 1 else (self.study.options[0].move,))
        else:
            return False
        return self._running


def _work_out(
    study: Study, view: View, mover: View | None, decision: Decision | None, promised: float | None
) -> Steps[None]:
    """Fill in the study of a position. `view` is the reviewed seat's."""
    if decision:
        study.options = decision.options
    elif mover and (mover.has_choice or mover.early_moves):
        study.options = yield from score_moves(mover, _EFFORT)
    if not (study.options and mover and mover.seat == view.seat):
        study.chance = (yield from outlook(view)) if promised is None else promised
        return
    top = study.options[0]
    study.chance = top.chance
    other = decision.played if decision and decision.cost else None
    best = decision.best if decision else plainest_of_the_best(view, study.options)
    study.advice = yield from advice_for(view, best, other, provable=top.outcome is not None)
