"""When `done` is said for a person, who then need not be asked to throw in, and when a take is forced."""

from durak.engine import Action, Move, View


def can_throw_false(view: View) -> bool:
    throws = (Move(view.seat, Action.ATTACK, (card,)) for card in view.hand)
    return view.rules.cheating and any(view.refusal(move) is None and view.honest_refusal(move) for move in throws)


def must_take(view: View) -> bool:
    """Whether a take is all that the seat can do, cheats and reports included."""
    if view.legal_moves != (Move(view.seat, Action.TAKE),):
        return False
    reports = [Move(view.seat, Action.REPORT, (play.card,)) for play in view.plays]
    beats = [Move(view.seat, Action.BEAT, (card,), attack) for card in view.hand for attack, _cover in view.table]
    return all(map(view.refusal, reports + beats))  # whoever may transfer falsely may also beat falsely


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

    def forget(self) -> bool:
        """Returns whether there was a `done` to forget."""
        stage, self._stage = self._stage, None
        return stage is not None

    def automatic_move(self, view: View) -> Move | None:
        done = Move(view.seat, Action.DONE)
        if done not in view.legal_moves:
            return None
        if self._stage == (view.bouts, view.taking):
            return done if self._declined.issuperset(view.legal_moves) else None
        return done if len(view.legal_moves) == 1 and not can_throw_false(view) else None
