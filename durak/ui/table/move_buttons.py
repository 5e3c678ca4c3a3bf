"""The buttons for the moves that take no card from the hand, and the one that makes the next card a cheat."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from durak.engine import Action, Move
from durak.text import _, pgettext
from durak.ui.table.board import Board
from durak.ui.table.selection import Selection
from durak.ui.toolkit.widgets import Button


def move_buttons(board: Board, selection: Selection, awaited: bool, suggested_move: Move | None) -> Iterator[Button]:
    view, layout = selection.view, board.layout
    actions = {move.action for move in view.legal_moves} if awaited else set()

    def button(action: Action, rect: FRect, text: str, shortcut: str) -> Button:
        move = Move(view.seat, action)
        # Gold would invite a newcomer to take while he can still defend.
        urged = suggested_move == move if suggested_move else not actions & {Action.BEAT, Action.TRANSFER, Action.SHOW}
        make = partial(selection.make, move)
        return Button(action.value, rect, text, make, primary=urged, enabled=action in actions, shortcut=shortcut)

    if board.tableau.defender == view.seat and Action.DONE not in actions:
        yield button(Action.TAKE, layout.action, pgettext("button", "Take"), "T")
    else:
        done = pgettext("button, after a take", "Done") if view.taking else pgettext("button", "Done")
        yield button(Action.DONE, layout.action, done, "D")
    if Action.SWAP in actions:
        yield button(Action.SWAP, layout.left_extra, pgettext("button", "Swap"), "W")
    if view.rules.cheating:
        tip = _("Press this, then play a card that the rules forbid. If you are reported, you pay {fine}.")
        yield Button(
            "cheat",
            layout.right_extra,
            pgettext("button", "Cheat"),
            selection.toggle_cheating,
            primary=selection.cheating,
            enabled=awaited and bool(view.table) and view.seat not in view.caught,
            icon="mask",
            shortcut="F",
            tip=tip.format(fine=view.rules.fine),
        )
