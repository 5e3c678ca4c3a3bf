"""The analysis board: a recorded game, the variations tried in it, and what Master makes of the position on show.

The variations are saved, but nothing in them counts.
"""

import hashlib
from contextlib import suppress

from durak.ai.candidates import candidate_moves, view_of_choice
from durak.ai.coach.grades import Decision
from durak.ai.coach.lines import Line
from durak.ai.coach.review import Review, is_decision, review_into
from durak.ai.steps import Steps, Task
from durak.engine import Action, Card, DurakError, Move, View
from durak.play.analysis.leaps import Leap, leap_between
from durak.play.analysis.playback import Playback
from durak.play.analysis.study import Analyst, Study
from durak.play.analysis.tree import Node, stored_variations, variation_starts
from durak.play.choices import is_choice, wait_of
from durak.play.game.saved import SavedGame
from durak.storage.records import Record
from durak.storage.variations import Variations

_LEAST_LEAP = 0.1


class AnalysisBoard:
    """Shows one line of the tree at a time: `path` holds its nodes, and `playback` the place in it."""

    def __init__(
        self, saved: SavedGame, seat: int, store: Variations | None = None, analyst: Analyst | None = None
    ) -> None:
        self.saved, self.seat, self._store = saved, seat, store
        self.analyst = analyst or Analyst(saved.record)
        self.root = Node()
        self.path = self.root.add(saved.game.moves, in_game=True).path()
        self.game_line = self.playback = Playback(saved.record)
        self.revision = 0  # grows whenever the tree or a variation's grade changes
        self._reviews: dict[int, tuple[Review, Task[Review]]] = {}
        self._studies: dict[tuple[int, int | None, Node], tuple[Study, Task[None]]] = {}
        self._grades: dict[tuple[int, Node], Decision | None] = {}  # of the moves of variations
        self._grading: Task[None] | None = None
        self._all_graded_for: object = None
        self._choice_at: object = None
        self._choice: tuple[View | None, tuple[Move, ...]] = None, ()
        self._running = False
        self._stops_for: int | None = None  # the seat whose next choice ends the run
        self._key = hashlib.sha256(self._game_as_bytes()).hexdigest()[:32]
        for variation in store.get(self._key) if store else ():
            with suppress(DurakError):  # a damaged one is left out
                moves = (*saved.game.moves[: variation.after], *map(Move.parse, variation.moves))
                self.analyst.game_after(moves)
                self.root.add(moves)

    def _game_as_bytes(self) -> bytes:
        return Record.of(self.saved.game).to_bytes()

    @property
    def made(self) -> int:
        """How many moves lead to the position on show."""
        return self.playback.snapshot.moves

    @property
    def node(self) -> Node:
        return self.path[self.made]

    @property
    def next_node(self) -> Node | None:
        """The node that follows in the line on show."""
        return self.path[self.made + 1] if self.made + 1 < len(self.path) else None

    @property
    def variation(self) -> Node | None:
        """The first node of the innermost variation on show, from the position just before that move on."""
        return (self.next_node or self.node).variation_start

    @property
    def branch(self) -> int | None:
        """In a variation, how many of the game's moves it shares."""
        return None if self.variation is None else sum(node.in_game for node in self.path) - 1

    @property
    def unknown_cards(self) -> frozenset[Card]:
        """The cards whose places are not known in the position on show. Its game has stand-ins there."""
        return self.analyst.unknown_cards(self.path[self.made - self.playback.snapshot.uncleared])

    @property
    def mover(self) -> int | None:
        """The seat for which a move can be made here: the one to act, or the reviewed one if it next threw in early."""
        return self.mover_view.seat if self.mover_view else None

    @property
    def mover_view(self) -> View | None:
        return self._present_choice()[0]

    @property
    def mover_is_known(self) -> bool:
        """Whether there is a mover, and all of that seat's cards are known."""
        return self.mover_view is not None and self.unknown_cards.isdisjoint(self.mover_view.hand)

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
                self._choice = view, self._moves_in(view)
        return self._choice

    def _moves_in(self, view: View) -> tuple[Move, ...]:
        return tuple(candidate_moves(view_of_choice(view)))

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
        """Whether the line's next move was a choice of the reviewed seat's, graded yet or not."""
        following = self.next_node
        if following is None or self.mover != self.seat or not self.mover_is_known:
            return False
        return is_decision(self.playback.game().view(self.seat), following.move)

    @property
    def decision(self) -> Decision | None:
        return self.grade_of(self.next_node) if self.next_node and self.at_decision else None

    def grade_of(self, node: Node) -> Decision | None:
        """Return the grade of the move that leads to a node, if it was a choice of the reviewed seat's."""
        return self.review.decisions.get(len(node.moves) - 1) if node.in_game else self._grades.get((self.seat, node))

    @property
    def study(self) -> Study:
        entry = self._study_entry()
        return entry[0] if entry else Study()

    @property
    def chance(self) -> float | None:
        """The reviewed seat's chance in the position on show, once it is known."""
        return self._reviewed_chance(self.node) if self._is_reviewed(self.node) else self.study.chance

    def _is_reviewed(self, node: Node) -> bool:
        """Whether the node's chance comes from the review of the game."""
        return node.in_game

    def _reviewed_chance(self, node: Node) -> float | None:
        chances = self.review.chances
        return chances[len(node.moves)] if len(node.moves) < len(chances) else None

    @property
    def leap(self) -> Leap | None:
        """Why the chances have leapt since the last position that stepping shows, unless the seat's move did it."""
        earlier = [each.moves for each in self.playback.snapshots if each.moves < self.made and not each.quiet]
        if not earlier or self.chance is None:
            return None
        first = self.path[earlier[-1] + 1]
        grade = self.grade_of(first)
        if first.move.seat == self.seat and not grade and (not self.review.complete or self._awaits_grade(first)):
            return None
        before = grade.chance if grade else self._known_chance(self.path[earlier[-1]])
        view = self.playback.game_after_the_move().view(self.seat)
        if before is None or abs(self.chance - before) < _LEAST_LEAP or not self.unknown_cards.isdisjoint(view.hand):
            return None
        return leap_between(before, self.chance, self.analyst.game_after(first.moves[:-1]).view(self.seat), view)

    def _known_chance(self, node: Node) -> float | None:
        if self._is_reviewed(node):
            return self._reviewed_chance(node)
        studies = (self._studies.get((self.seat, mover, node)) for mover in range(self.saved.record.rules.players))
        return next((entry[0].chance for entry in studies if entry), None)

    @property
    def working(self) -> bool:
        return self._running or bool(self._tasks())

    def think(self, seconds: float) -> None:
        tasks = self._tasks()
        for task in tasks:
            task.run(seconds / len(tasks))

    def _tasks(self) -> list[Task[None] | Task[Review]]:
        entry, grading = self._study_entry(), self._grading_task()
        tasks: list[Task[None] | Task[Review]] = [*(entry[1:] if entry else ()), *filter(None, [grading])]
        if not self.review.complete:
            tasks.append(self._reviews[self.seat][1])
        return [task for task in tasks if not task.done]

    def _grading_task(self) -> Task[None] | None:
        """Return the task that grades a move of a variation: first those ahead in the line on show, then any."""
        state = self.seat, self.revision, self.next_node, len(self.review.decisions), self.review.complete
        if (self._grading is None or self._grading.done) and state != self._all_graded_for:
            nodes = (*self.path[self.made + 1 :], *self.path, *self.root.walk())
            node = next(filter(self._awaits_grade, nodes), None)
            self._grading = Task(self._grade(node, self.seat, self.review)) if node else None
            self._all_graded_for = None if node else state
        return self._grading

    def _awaits_grade(self, node: Node) -> bool:
        """A move that leaves the game waits for the review, so as to be measured against the same figures."""
        if node.in_game or node.move.seat != self.seat or (self.seat, node) in self._grades:
            return False
        assert node.parent
        return not node.parent.in_game or self.review.complete or len(node.moves) - 1 in self.review.decisions

    def _grade(self, node: Node, seat: int, review: Review) -> Steps[None]:
        assert node.parent
        played = review.decisions.get(len(node.moves) - 1) if node.parent.in_game else None
        self._grades[seat, node] = yield from self.analyst.grade(node, played.options if played else ())
        self.revision += 1

    def _study_entry(self) -> tuple[Study, Task[None]] | None:
        """Return the present position's study and its task.

        Return None where there is nothing to study, or the next move has yet to get its grade.
        """
        decision = self.decision
        if self.playback.snapshot.uncleared or (self.at_decision and not decision):
            return None
        key = self.seat, self.mover, self.node
        entry = self._studies.get(key)
        if entry is None or entry[0].decision is not decision:
            study = Study(decision)
            steps = self.analyst.fill(study, self.node, self.seat, self.mover, self._promised_chance())
            self._studies[key] = study, Task(steps)
        return self._studies[key]

    def _promised_chance(self) -> float | None:
        """Return the chance with which the reviewed seat's last move was listed, unless the bout has ended since."""
        node = self.node
        earlier = self._studies.get((self.seat, self.seat, node.parent)) if node.parent else None
        if not (earlier and node.move.seat == self.seat and self.playback.game().table):
            return None
        return next((option.chance for option in earlier[0].options if option.move == node.move), None)

    def seek(self, moves: int, *, uncleared: bool = False) -> None:
        """Go to a move of the line on show. At or before a variation's branch, that leaves the variation."""
        self.playback.seek(moves, uncleared=uncleared)
        self._stop()

    def step(self, direction: int, *, whole_bout: bool = False) -> None:
        """Go a move or a bout back or on. From the game's last position, that enters its first variation."""
        if direction > 0 and self.playback.at_end and self.node.children:
            self._show_line_to(self.node.children[0].line()[-1])
        self.playback.step(direction, whole_bout=whole_bout)
        self._running = False
        if not (self.next_node and self.next_node is self.variation):  # there its first move's grade is explained
            self._stop()

    def go_to(self, node: Node, *, uncleared: bool = False) -> None:
        """Go to any node of the tree, in its own line."""
        self._running = False
        self._show_line_to(node.line()[-1])
        self.playback.seek(len(node.moves), uncleared=uncleared)

    def go_to_move(self, node: Node) -> None:
        """Go to just before a graded move, where its grade is explained, or to just after any other."""
        self.go_to(node, uncleared=True)
        if self.grade_of(node):
            self.playback.seek(len(node.moves) - 1)

    def return_to_game(self, moves: int | None = None) -> None:
        """Leave all variations, and go to this move of the game, or else to where they branched off."""
        self.go_to(self.root.line()[next(each for each in (moves, self.branch, self.made) if each is not None)])

    def leave_variation(self) -> None:
        """Go back to where the innermost variation began."""
        if (start := self.variation) and start.parent:
            self.go_to(start.parent)

    def enter_next_variation(self) -> None:
        """Go to the first move of the variation that follows in the tree, or of the first after the last."""
        starts, here = list(variation_starts(self.root)), self.variation
        ahead = [start for start in starts if start.moves[: self.made] == self.node.moves]
        later = starts[starts.index(here) + 1 :] if here else ahead
        for start in (later or starts)[:1]:
            self.go_to_move(start)

    def delete_variation(self) -> None:
        """Leave the innermost variation, and delete it with all those inside it."""
        if start := self.variation:
            self.leave_variation()
            start.remove()
            self._save()

    def _save(self) -> None:
        self.revision += 1
        if self._store:
            self._store.set(self._key, stored_variations(self.root))

    def _stop(self) -> None:
        self.go_to(self.node, uncleared=self.playback.snapshot.uncleared)

    def _show_line_to(self, end: Node) -> None:
        """Put the line that ends at this node on show, and keep the place in it as far as it reaches."""
        if end is not self.path[-1]:
            made, self.path = min(self.made, len(end.moves)), end.path()
            whole_game = end.in_game and end.next is None
            self.playback = self.game_line if whole_game else Playback(Record.of(self.analyst.game_after(end.moves)))
            self.playback.seek(made)

    def play(self, move: Move) -> None:
        """Make an honest move for any seat. The others then answer, until that seat has a choice again."""
        if self.is_wait(move):
            self._show_line_to(self.node)  # without the early card after it, the seat to act is the mover
        else:
            self._go_on_with((move,))
        self._running, self._stops_for = True, move.seat

    def show(self, line: Line) -> None:
        """Play out a line from here."""
        self._go_on_with(line.moves)
        self._running, self._stops_for = True, None

    def _go_on_with(self, moves: tuple[Move, ...]) -> None:
        """Make the first of these moves, and keep the rest to follow. Those that are new are added to the tree."""
        made, ends = self.made, stored_variations(self.root)
        self._show_line_to(self.node.add(moves).line()[-1])
        self.playback.seek(made + 1, uncleared=True)
        if stored_variations(self.root) != ends:
            self._save()

    def run_on(self) -> bool:
        """Make the next move of an answer or a line, if one is due and known. Return whether it did."""
        if not self._running:
            return False
        legal, playback = self.legal_moves, self.playback
        must_say_done = [move.action for move in legal] == [Action.DONE]
        stuck = playback.at_end and (not legal or (len(legal) > 1 and not self.mover_is_known))
        if stuck or (legal and self.mover == self._stops_for and not must_say_done):
            self._running = False
        elif not playback.at_end:
            playback.step(1)
        elif len(legal) == 1 or self.study.options:
            self._go_on_with(legal if len(legal) == 1 else (self.study.options[0].move,))
        else:
            return False
        return self._running
