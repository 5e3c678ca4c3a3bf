"""One of the player's own mistakes: the position as their seat saw it, and one move to find."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from durak.ai.coach.advice import Advice, advice_for
from durak.ai.steps import Steps
from durak.engine import Move
from durak.play.choices import is_choice, wait_of
from durak.play.puzzles.mistakes import Exercise, due_mistakes, exercise_for
from durak.text import N_, _
from durak.text.advice import tell_advice
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.input import (
    Command,
)
from durak.ui.screens.game.counter import toggle_counter
from durak.ui.screens.puzzles.study import StudyScreen
from durak.ui.screens.puzzles.words import mistake_kind, tell_own_move
from durak.ui.table.config import Marks, TableConfig, Tool, ToolPlace
from durak.ui.toolkit.screen import Host


class MistakeScreen(StudyScreen):
    def __init__(self, app: Host, exercise: Exercise, *, failed: bool = False) -> None:
        """Pose the exercise. With `failed` it is a further try, which does not count as putting the mistake right."""
        seat = exercise.session.details.seat
        view = exercise.session.view(seat)
        deducible = view.rules.players == 2 and view.talon_size == bool(
            view.face_up
        )  # the other hand is all that is left
        super().__init__(app, exercise.session, seat, open_hands=deducible)
        self.exercise, self._failed = exercise, failed
        self.laid: Move | None = None  # on the table, but not played
        self.right = False
        self._verdict: Callable[[], str] | None = None

    def make(self, move: Move) -> bool:
        if not is_choice(self.view, move):
            self.table.refuse(N_("Look for the best honest move."))
            return False
        unbeaten = (attack for attack, cover in self.view.table if not cover)
        if move.target and self.view.rules.pick_up == "all" and move.target != min(unbeaten):
            self.table.refuse(N_("The order does not matter here: answer the lowest card first."))  # as the review does
            return False
        self.think(self._judge(move))
        return True

    def _judge(self, move: Move) -> Steps[None]:
        exercise, blunder = self.exercise, self.exercise.mistake.blunder
        played = exercise.sequel[0]
        advice = yield from advice_for(self.view, move, None if move == played else played, provable=blunder.proved)
        self.right = move == exercise.best or str(move) in blunder.accepted or advice.outcome == "win"
        line = self._playable(move, advice)
        self._note(mended=self.right)
        self.app.sounds.play("win" if self.right else "refuse")
        if self.right:
            self._verdict = lambda: _("Right! {advice}").format(advice=tell_advice(advice))
        else:
            self._verdict = lambda: self._tell_wrong(move, proved=bool(line))
        in_turn = not (self.view.rules.cheating or self.view.rules.early_throw_in)  # a line is shown turn by turn
        sequel = exercise.sequel if move == played and in_turn else ()
        self._show(move, line or sequel)

    def _tell_wrong(self, move: Move, proved: bool) -> str:
        if proved:
            text = _("{move}, and the game turns against you. Step on to see why, with best play on both sides.")
        elif move == self.exercise.sequel[0]:
            text = _("{move}, just as in your game. That lowered your chances by {points} points.")
        else:
            text = _("{move}, but there is a clearly better move.")
        points = round(100 * self.exercise.mistake.blunder.cost)
        told = _("You wait") if move == wait_of(self.view) else tell_own_move(move)
        return text.format(move=told, points=points)

    def _solve(self) -> Steps[None]:
        exercise = self.exercise
        advice = yield from advice_for(
            self.view, exercise.best, exercise.sequel[0], provable=exercise.mistake.blunder.proved
        )
        self.right, self._verdict = True, lambda: tell_advice(advice)
        self._note(mended=False)
        self._show(exercise.best, self._playable(exercise.best, advice))

    def _playable(self, move: Move, advice: Advice) -> tuple[Move, ...]:
        """Return the advice's line of moves, unless it begins with a wait, which is no move."""
        return advice.line.moves if advice.line and move != wait_of(self.view) else ()

    def _show(self, move: Move, line: tuple[Move, ...]) -> None:
        """Play the move with its line.

        Without a line it is only laid on the table: playing it could draw cards that the seat never saw.
        """
        if line:
            self.show_line(line)
            self.play_in_line(move)
        else:
            self.table.jump(self.view, self.hands_shown(), then=move)
            self.laid, self.over = move, True
            self.app.end_gesture()

    def _note(self, *, mended: bool) -> None:
        if not self._failed:
            blunder = self.exercise.mistake.blunder
            self.app.profile.reviews.note_practice(blunder.game, blunder.index, mended=mended)
        self._failed |= not mended

    def _start_again(self) -> "MistakeScreen | None":
        exercise = exercise_for(self.app.profile, self.exercise.mistake)
        screen = MistakeScreen(self.app, exercise, failed=self._failed) if exercise else None
        self.app.replace(screen) if screen else self.back()
        return screen

    def _show_solution(self) -> None:
        if screen := self._start_again():
            screen._failed |= self.right  # looking at it afterwards undoes nothing
            screen.think(screen._solve())

    def _next(self) -> None:
        profile = self.app.profile
        due = due_mistakes(profile)
        others = (each for each in due if each.id != self.exercise.mistake.id)
        exercise = next(filter(None, (exercise_for(profile, each) for each in others)), None)
        self.app.replace(MistakeScreen(self.app, exercise)) if exercise else self.back()

    def onward(self) -> tuple[str, Callable[[], object]]:
        return (_("Next"), self._next) if self.right else (_("Try again"), self._start_again)

    def tools(self) -> list[Tool]:
        app, rules = self.app, self.view.rules
        duel, retry_key = rules.players == 2, None if rules.cheating else Command.TRY_AGAIN  # its key calls cheat

        def show_rules() -> None:
            app.push(routes.rules_in_force(app, rules))

        wait = wait_of(self.view) if self.asking else None
        return [
            *(
                [Tool("wait", ToolPlace.ACTION, _("Wait"), partial(self.make, wait), Command.DONE, urged=False)]
                if wait
                else []
            ),
            Tool(
                "hint",
                ToolPlace.CORNER_1 if duel else ToolPlace.RIGHT_2,
                _("Solution"),
                self._show_solution,
                Command.SOLUTION,
            ),
            Tool("retry", ToolPlace.BESIDE_HAND, _("Try again"), self._start_again, retry_key, not self.asking),
            Tool("right", ToolPlace.RIGHT_1, _("Next puzzle"), self._next, Command.NEXT_PUZZLE),
            Tool("list", ToolPlace.LEFT_1, _("Rules at this table"), show_rules),
            Tool("counter", ToolPlace.LEFT_2, _("Card counter"), partial(toggle_counter, self), Command.CARD_COUNTER),
        ]

    def table_config(self) -> TableConfig:
        lit = self.laid.cards if self.laid else ()
        marks = Marks(dict.fromkeys(lit, theme.MINT if self.right else theme.CORAL))
        return replace(super().table_config(), marks=marks)

    def signboard(self) -> tuple[str, str]:
        return _("My mistakes"), mistake_kind(self.exercise.mistake)

    def words(self) -> str:
        if self._verdict:
            return self._verdict()
        return _("Here you went wrong in your game. Find the best move.") if self.asking else _("Let us see…")
