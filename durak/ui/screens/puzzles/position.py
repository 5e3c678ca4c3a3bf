"""A position with hidden cards, as the player's seat saw it, and one move to find."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from durak.ai.coach.advice import Advice
from durak.ai.steps import Steps
from durak.engine import Move
from durak.play.game.details import Details
from durak.play.puzzles.choosing import Attempt
from durak.play.puzzles.practice import PracticePuzzle, reason_against, teaches
from durak.play.puzzles.progress import MOST_STARS
from durak.play.seats import seats_against
from durak.play.session import Session
from durak.text import _
from durak.text.advice import tell_advice
from durak.text.verdicts import percent, short_move
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import Command
from durak.ui.screens.game.counter import toggle_counter
from durak.ui.screens.puzzles.scored import ScoredScreen
from durak.ui.screens.puzzles.stars import draw_stars
from durak.ui.screens.puzzles.words import tell_difficulty, tell_own_move, tell_rating
from durak.ui.screens.shared.known_cards import known_card_tags
from durak.ui.table.config import Marks, TableConfig, Tool, ToolPlace
from durak.ui.table.table import draw_wall_panel
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Picture

RIVALS = ("rita", "pavel", "zoya")  # the games were played by Experts
SCORE_WIDTHS = {2: 210, 3: 190, 4: 124}  # of the panel in the upper right corner, by the number of seats


class PositionScreen(ScoredScreen[PracticePuzzle]):
    """The move is only laid on the table. Playing it would draw cards, and how those fall proves nothing."""

    def __init__(self, app: Host, puzzle: PracticePuzzle, attempt: Attempt) -> None:
        record = puzzle.record
        session = Session(record, Details(seats_against(RIVALS[: record.rules.players - 1])))
        session.ask_again(0)
        super().__init__(app, session, puzzle, attempt, open_hands=False)
        self.laid: Move | None = None
        self.advice: Advice | None = None  # once the best move has been found, or asked for
        self._given_away, self._compared = False, puzzle.lure
        toggle_counter(self)  # the player did not watch the earlier rounds

    @property
    def solved(self) -> bool:
        return self.laid == self.puzzle.solution and not self._given_away

    def make(self, move: Move) -> bool:
        if move == self.puzzle.solution:
            self.earn_stars()
            self.think(self._explain())
        else:
            self.attempt = self.attempt._replace(wrong=move)
            self.lose_stars(1)
            self.app.sounds.play("refuse")
            self._lay(move)
        return True

    def _explain(self) -> Steps[None]:
        """Set the best move against the player's own wrong one where that teaches, and else against the lure."""
        best, lure, wrong = self.puzzle.solution, self.puzzle.lure, self.attempt.wrong
        advice = yield from reason_against(self.view, best, wrong or lure)
        if wrong and not teaches(advice):
            wrong, advice = None, (yield from reason_against(self.view, best, lure))
        self.advice, self._compared = advice, wrong or lure
        self._lay(best)
        if self.solved:
            self.app.sounds.play("win")

    def _lay(self, move: Move) -> None:
        self.table.jump(self.view, then=move)
        self.laid, self.over = move, True
        self.app.end_gesture()
        self.refresh()

    def _show_solution(self) -> None:
        self.lose_stars(MOST_STARS)
        self._given_away, self.laid, self.over = True, None, False
        self.think(self._explain())

    def onward(self) -> tuple[str, Callable[[], object]]:
        return (_("Next puzzle"), self.go_on) if self.advice else super().onward()

    def tools(self) -> list[Tool]:
        app, session = self.app, self.session
        unsolved = self.advice is None and (self.asking or self.over)

        def list_moves() -> None:
            app.push(routes.move_list(app, session, 0))

        return [
            Tool("hint", ToolPlace.RIGHT_2, _("Solution"), self._show_solution, Command.SOLUTION, unsolved),
            Tool("retry", ToolPlace.BESIDE_HAND, _("Try again"), self.try_again, Command.TRY_AGAIN, self.over),
            Tool("right", ToolPlace.RIGHT_1, _("Next puzzle"), self.go_on, Command.NEXT_PUZZLE),
            Tool("list", ToolPlace.LEFT_1, _("Moves so far"), list_moves, Command.MOVE_LIST),
            Tool("counter", ToolPlace.LEFT_2, _("Card counter"), partial(toggle_counter, self), Command.CARD_COUNTER),
        ]

    def table_config(self) -> TableConfig:
        lit = dict.fromkeys(self.laid.cards if self.laid else (), theme.MINT if self.advice else theme.CORAL)
        return replace(super().table_config(), marks=Marks(lit))

    def words(self) -> str:
        if self.advice:
            return tell_advice(self.advice)
        if self.laid:
            text = _("{move}, and your chances fall from {best} to {chance}. There is a better move.")
            best, chance = (percent(self.puzzle.chances[str(move)]) for move in (self.puzzle.solution, self.laid))
            return text.format(move=tell_own_move(self.laid), best=best, chance=chance)
        return _("One move is clearly the best. Can you find it?") if self.asking else _("Let us see…")

    def build(self) -> None:
        super().build()
        self.widgets += known_card_tags(self.table)
        self._add_score()

    def _add_score(self) -> None:
        """Add the panel with the stars, the chances after the best move and after another, and the ratings."""
        canvas, width = self.canvas, SCORE_WIDTHS[self.view.rules.players]
        lines: list[tuple[str, theme.Colour]] = []
        if self.view.rules.players > 2 and not self.over:  # there is no signboard
            lines += [(self.signboard()[1], theme.GOLD), (tell_difficulty(self.puzzle), theme.MUTED)]
        if self.advice:
            lines += [(_("Solved!"), theme.GOLD)] if self.solved else []
            for move, ink in ((self.puzzle.solution, theme.MINT), (self._compared, theme.CORAL)):
                lines.append((f"{short_move(move).strip()} → {percent(self.puzzle.chances[str(move)])}", ink))
        lines.append((tell_rating(self.progress.rating, self.attempt.rating_change), theme.CREAM))
        kind = canvas.restrained(theme.TAG if self.view.rules.players < 4 else canvas.restrained(theme.TAG))
        heights = [canvas.text_height(text, width - 14, kind) + 3 for text, _ink in lines]
        stars = self.attempt.stars if self.solved else self.progress.stars_of(self.puzzle.id)

        def paint(canvas: Canvas, rect: FRect) -> None:
            draw_wall_panel(canvas, rect)
            draw_stars(canvas, Vector2(rect.centerx, rect.y + 20), 24, stars)
            y = rect.y + 36
            for (text, ink), height in zip(lines, heights, strict=True):
                canvas.text(text, FRect(rect.x + 7, y, rect.w - 14, height), kind, ink, "centre")
                y += height

        self.add(Picture(FRect(canvas.rect.w - width - 8, 10, width, sum(heights) + 42), paint))
