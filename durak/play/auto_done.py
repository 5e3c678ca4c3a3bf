"""When `done` is said for a person, who then need not be asked to throw in, and when a take is forced."""

from dataclasses import dataclass

from durak.engine import Action, Card, Move, Moved, View


def can_throw_false(view: View) -> bool:
    throws = (Move(view.seat, Action.ATTACK, (card,)) for card in view.hand)
    return view.rules.cheating and any(view.refusal(move) is None and view.honest_refusal(move) for move in throws)


def must_take(view: View) -> bool:
    """Whether a take is all that the seat can do, cheats and reports included."""
    if not view.awaits_defence or view.legal_moves != (Move(view.seat, Action.TAKE),):
        return False
    reports = [Move(view.seat, Action.REPORT, (play.card,)) for play in view.plays]
    beats = [Move(view.seat, Action.BEAT, (card,), attack) for card in view.hand for attack, _cover in view.table]
    return all(map(view.refusal, reports + beats))  # whoever may transfer falsely may also beat falsely


def evident_done(view: View) -> Move | None:
    """The `done` of a seat that everyone can see has no choice, which only a cheaters' table asks for.

    The seat may not throw in, could not swap whatever it held, and has had a turn to report every card on the table.
    """
    done = Move(view.seat, Action.DONE)
    may_swap = view.rules.trump_swap and view.face_up not in (None, view.lowest_trump)
    if not view.is_legal(done) or may_swap or (view.may_throw_in(view.seat) and view.room):
        return None
    moves = (event.move for event in reversed(view.events) if isinstance(event, Moved))
    latest = next(move for move in moves if move.laid or move.seat == view.seat)
    return done if latest.seat == view.seat else None


@dataclass(frozen=True)
class StandingOrder:
    """What a person among friends has settled for the rest of a bout, so that the screen need not come back to them."""

    bout: int
    throws: tuple[Card, ...] = ()  # to go in, one at each turn
    done: bool = False

    def move(self, view: View) -> Move | None:
        if view.bouts != self.bout:
            return None
        wanted = [Move(view.seat, Action.ATTACK, (card,)) for card in self.throws]
        wanted += [Move(view.seat, Action.DONE)] * self.done
        return next(filter(view.is_legal, wanted), None)


class AutoDone:
    """Says `done` for one person. After their own `done` it asks again only when a further card fits, or on a take."""

    def __init__(self) -> None:
        self._stage: tuple[int, bool] | None = None
        self._declined: frozenset[Move] = frozenset()

    def note(self, view: View, move: Move) -> None:
        if move.action is Action.DONE:
            self._stage, self._declined = (view.bouts, view.taking), frozenset(view.legal_moves)
        elif move.action is Action.ATTACK:
            self._stage = None

    def forget(self) -> bool:
        """Forgets the person's last `done`. Returns whether there was one."""
        stage, self._stage = self._stage, None
        return stage is not None

    def automatic_move(self, view: View) -> Move | None:
        done = Move(view.seat, Action.DONE)
        if not view.is_legal(done):
            return None
        if self._stage == (view.bouts, view.taking):
            return done if self._declined.issuperset(view.legal_moves) else None
        return done if len(view.legal_moves) == 1 and not can_throw_false(view) else None
