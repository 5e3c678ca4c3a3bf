"""When `done` is said for a person, who then need not be asked to throw in."""

from durak.engine import Action, Move, View


def can_throw_false(view: View) -> bool:
    throws = (Move(view.seat, Action.ATTACK, (card,)) for card in view.hand)
    return view.rules.cheating and any(view.refusal(move) is None and view.honest_refusal(move) for move in throws)


class AutoDone:
    """For one person. After their own `done` they are asked again only when a further card fits or on a take."""

    def __init__(self) -> None:
        self._stage: tuple[int, bool] | None = None
        self._declined: frozenset[Move] = frozenset()

    def note(self, view: View, move: Move) -> None:
        if move.action is Action.DONE:
            self._stage, self._declined = (view.bouts, view.taking), frozenset(view.legal_moves)
        elif move.action is Action.ATTACK:
            self._stage = None

    def automatic_move(self, view: View) -> Move | None:
        done = Move(view.seat, Action.DONE)
        if done not in view.legal_moves:
            return None
        if self._stage == (view.bouts, view.taking):
            return done if self._declined.issuperset(view.legal_moves) else None
        return done if len(view.legal_moves) == 1 and not can_throw_false(view) else None
