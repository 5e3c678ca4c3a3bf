"""Looks through Expert's games for positions in which one move seems much the best, and plain players miss it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from msgspec import Struct

from durak.ai.coach.errors.kinds import ErrorKind
from durak.ai.coach.errors.sorting import kind_of_error
from durak.ai.heuristic.counting import knows_every_hand
from durak.ai.network.evaluator import CERTAIN, win_chance
from durak.ai.network.model import evaluator_for
from durak.ai.opponents import decide
from durak.ai.search.analysis import analyse
from durak.ai.search.defence import plan_of
from durak.ai.steps import finish
from durak.engine import Action, Game, Move, Rules, View, deal
from durak.engine.bridge import concealed_position, to_code
from durak.storage.records import Record

# A deal's number decides its table.
TABLES = (
    Rules(),
    Rules(players=4, teams=True),
    Rules(transfer=True),
    Rules(players=3),
    Rules(players=4, teams=True, transfer=True),
    Rules(),
    Rules(players=4),
    Rules(transfer=True),
    Rules(players=3, transfer=True),
)
# A third of the panel must miss the move, and one of the sensible players among them.
SENSIBLE = ("casual", "skilled", "expert")
PANEL = (*SENSIBLE, "greedy", "beginner", "misha", "lyuba", "vera", "katya", "timur", "stepan", "zoya")
LEAST_MISSES = len(PANEL) // 3
MOST_CHOICES = 8  # the search examines no more
MOST_IN_A_HAND = 10
LEAST_PRIOR_GAP, LEAST_SEARCHED_GAP = 0.04, 0.065
SHORT_TALON = 8
ONE_IN = {False: 29, True: 211}  # so few of those positions are searched: in a duel, and at a larger table
SHORT_EFFORT = {False: 0.7, True: 0.15}
MOST_OF_A_SHAPE = 120

Shape = tuple[ErrorKind, bool, int]
"""A kind of error, whether more than two sit at the table, and the `stage`."""


class Candidate(Struct):
    """A position that has passed the screening. The player has seat 0."""

    deal: int
    record: str
    scores: dict[str, float]
    """By the short search, best first."""
    lures: dict[str, int]
    """How many of the panel make each wrong move, the commonest first."""
    shape: Shape


def stage(view: View) -> int:
    """Returns 0 while there are at most three cards to draw, 1 for a short deck, and 2 for a long one."""
    return (view.talon_size > 3) + (view.talon_size > SHORT_TALON)


def from_seat(game: Game, seat: int) -> Record:
    """Returns the game's record with the seats turned so that this one is seat 0."""
    players, start = game.rules.players, game.start
    hands = start.hands[seat:] + start.hands[:seat]
    attacker = None if start.attacker is None else (start.attacker - seat) % players
    moves = tuple(str(replace(move, seat=(move.seat - seat) % players)) for move in game.moves)
    return Record(game.rules, replace(start, hands=hands, attacker=attacker), moves)


def has_one_order(view: View, best: Move) -> bool:
    """Whether the answer does not depend on the order in which several cards are beaten."""
    return concealed_position(view).unbeaten.bit_count() <= 1 or view.taking or best.action is Action.TRANSFER


def _priors(view: View) -> dict[Move, float]:
    position = concealed_position(view)
    evaluator = evaluator_for(position)
    logits = {move: plan_of(evaluator, position, to_code(move))[1] for move in view.legal_moves}
    return {move: win_chance(logits[move]) / CERTAIN for move in sorted(logits, key=lambda move: -logits[move])}


def _gap(scores: dict[Move, float]) -> float:
    first, second, *_ = scores.values()
    return first - second


def _lures(view: View, best: Move) -> dict[Move, int]:
    """Counts the panel's wrong moves. It is empty if the best move is one that anybody would make."""
    if not has_one_order(view, best) or all(decide(view, level, 0) == best for level in SENSIBLE):
        return {}
    wrong = Counter(move for player in PANEL if (move := decide(view, player, 0)) != best)
    return dict(wrong.most_common()) if wrong.total() >= LEAST_MISSES else {}


def _wanted_shape(view: View, best: Move, lures: dict[Move, int], found: Counter[Shape]) -> Shape | None:
    shapes = [(kind_of_error(view, lure, best), view.rules.players > 2, stage(view)) for lure in lures]
    return min((shape for shape in shapes if found[shape] < MOST_OF_A_SHAPE), key=found.__getitem__, default=None)


def _is_doubtful(view: View, favourite: Move) -> bool:
    """Whether to search the position whatever the network says. It errs with a short deck, and takes too readily."""
    if favourite.action is Action.TAKE and any(m.target and not view.is_trump(m.cards[0]) for m in view.legal_moves):
        return view.talon_size <= 2 * SHORT_TALON
    return 1 < view.talon_size <= SHORT_TALON and len(view.events) % ONE_IN[len(view.live) > 2] == 0


def _screen(view: View, found: Counter[Shape]) -> tuple[dict[Move, float], dict[Move, int], Shape] | None:
    if not 1 < len(view.legal_moves) <= MOST_CHOICES or len(view.hand) > MOST_IN_A_HAND:
        return None
    if knows_every_hand(concealed_position(view)):
        return None
    priors, crowd = _priors(view), len(view.live) > 2
    best = next(iter(priors))
    promising = _gap(priors) >= LEAST_PRIOR_GAP and _wanted_shape(view, best, _lures(view, best), found)
    if not (promising or _is_doubtful(view, best)):
        return None
    analysis = finish(analyse(view, 0, SHORT_EFFORT[crowd], natural=False))
    scores = dict(sorted(((move, each.chance) for move, each in analysis.scores.items()), key=lambda each: -each[1]))
    best = next(iter(scores))
    lures = _lures(view, best) if _gap(scores) >= LEAST_SEARCHED_GAP else {}
    shape = _wanted_shape(view, best, lures, found)
    return (scores, lures, shape) if shape else None


def candidates_in(number: int, found: Counter[Shape]) -> Iterator[Candidate]:
    """Plays the numbered deal and yields its candidates. `found` counts the shapes so far, and is added to."""
    rules = TABLES[number % len(TABLES)]
    game = Game(rules, deal(rules, number))
    while (seat := game.to_act) is not None:
        view = game.view(seat)
        if game.bouts and (screened := _screen(view, found)):
            scores, lures, shape = screened
            found[shape] += 1
            yield Candidate(
                number,
                from_seat(game, seat).to_bytes().decode(),
                {str(replace(move, seat=0)): round(chance, 3) for move, chance in scores.items()},
                {str(replace(move, seat=0)): count for move, count in lures.items()},
                shape,
            )
        game.play(decide(view, "expert", number + seat) if view.has_choice else view.legal_moves[0])
