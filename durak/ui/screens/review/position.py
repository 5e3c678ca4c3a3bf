"""The analysis board of a position that was set up. It has no game to review."""

from pygame import FRect

from durak.engine.unknown import PartialStart
from durak.play.analysis.position import PositionBoard
from durak.play.game.saved import SavedGame
from durak.text import _
from durak.text.unknown_cards import tell_difference, tell_first
from durak.text.verdicts import short_move
from durak.ui.screens.review import side_panel
from durak.ui.screens.review.commentary import Verdict
from durak.ui.screens.review.review import ReviewScreen
from durak.ui.toolkit.screen import Host

_ONLY_IN_A_GAME = ("mistake", "talon", "edit")
_ONLY_WITH_EVERY_CARD = ("export", "seat")


class PositionScreen(ReviewScreen):
    board: PositionBoard
    has_game = False

    def __init__(self, app: Host, saved: SavedGame, start: PartialStart | None = None) -> None:
        """`start` says which cards are unknown. The game has stand-ins for them, which are never shown."""
        super().__init__(app, saved, board=PositionBoard(saved, app.profile.variations, start))

    def offers(self, control: str) -> bool:
        return control not in _ONLY_IN_A_GAME and not (
            self.board.has_unknown_cards and control in _ONLY_WITH_EVERY_CARD
        )

    def add_head(self, rect: FRect) -> float:
        board, top = self.board, FRect(rect.topleft, (rect.w, 0))
        if self.offers("seat"):
            top = self.add(side_panel.seat_tile(top.move_to(h=46), self.plates()[board.seat], self.change_seat)).rect
        line = FRect(rect.x, top.bottom + 4, rect.w, 22 * self.canvas.text_scale)
        return self.add(side_panel.chance_line(line, board)).rect.bottom

    def verdict(self) -> Verdict:
        board, verdict = self.board, super().verdict()
        if board.blocked_at is board.node:
            return verdict._replace(body=_("That move would turn up the hidden trump, which is not known."))
        if self.view.table.status.text or board.mover is None:
            return verdict
        if not board.mover_is_known:
            text = _("Some cards of this hand are unknown, so Master has no advice. Any unseen card can be tried.")
            return verdict._replace(body=text)
        if board.mover == board.seat and board.study.complete and board.study.options and not board.study.advice:
            text = _("With unknown discards, the chances are estimates.")
            return verdict._replace(body=f"{self._tell_best()} {text}")
        return verdict

    def _tell_best(self) -> str:
        """Give the reason that needs no knowledge of the discard pile, against the move that was tried if any."""
        board, options = self.board, self.board.study.options
        view, best = board.playback.game().view(board.seat), options[0].move
        tried = board.decision.played if board.decision else best
        reason = tell_first(view, options) if tried == best else tell_difference(view, best, tried)
        return f"{_('Best: {best}').format(best=short_move(best, early=board.is_wait(best)).strip())}. {reason}"

    def _state(self) -> object:
        return super()._state(), self.board.blocked_at
