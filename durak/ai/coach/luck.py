"""Measures how far the deal and the draws moved a seat's chances, against the cards that might have come.

Each step is a value less its expectation, both estimated alike, so luck averages zero however well anyone plays.
No estimate uses the order of the talon, or how the game went on.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from durak.ai.coach.calibration import CORRECTIONS
from durak.ai.coach.outlook import DIGITS, outlook
from durak.ai.coach.reasons.forecasts.forecast import uniform_sampler
from durak.ai.endgame.solver import is_open_endgame
from durak.ai.heuristic.habits import BEGINNER
from durak.ai.heuristic.player import HeuristicPlayer
from durak.ai.network.evaluator import CERTAIN, win_chance
from durak.ai.network.model import evaluator_for
from durak.ai.seeding import rng_at
from durak.ai.steps import Steps
from durak.engine import Game, Move, View, deal
from durak.engine.bridge import DEAL_NUMBERS, concealed_position, mask_of, to_code
from durak.engine.core.build import COMPILED
from durak.engine.core.dealer import conceal
from durak.engine.core.position import Position

# Good cards are worth less to those who waste them. So the more of the choices so far were the network's, or within
# `_AS_GOOD` of its logit, the more the network judges: Beginner makes 60% of them, Casual 73% and Expert 87%.
_AS_GOOD = 200
_WEAK, _STRONG, _MOST_FOR_THE_NETWORK = 0.68, 0.88, 0.85
_FIRST_CHOICES, _FIRST_GOOD_CHOICES = 4, 3  # what is assumed before any has been seen
# Near the talon's end the network's opinion is at its worst, and its own playouts take a share.
_SHORT_TALON, _SHARE_OF_ITS_PLAYOUTS = 8, 0.35
_OPINIONS = 96 if COMPILED else 4
# For a judge who has the only say, at a table of two with 36 cards. Larger tables get fewer.
_BEGINNERS_PLAYOUTS, _NETWORKS_PLAYOUTS, _USUAL_TABLE = 1200, 400, 2 * 36


class _Judge(NamedTuple):
    value: Callable[[Position], float]
    """The seat's chances. It may change the position."""
    weight: float
    trials: int


def luck(played_game: Game, seat: int) -> Steps[float]:
    """Returns the seat's luck, in chance of not being the durak. The others' cards count only once the game is over."""
    game = Game(played_game.rules, played_game.start)
    estimator = _LuckEstimator(game, seat, hindsight=played_game.result is not None)
    total = yield from estimator.luck_of_the_deal()
    for move in played_game.moves:
        before = _position_of(game)
        if before.talon_is_known():
            break
        if estimator.hindsight or move.seat == seat:
            estimator.note(game.view(move.seat), move)
        game.play(move)
        yield
        if len(game.talon) < before.talon_size:
            before.ask(move.seat)
            before.apply(to_code(move))
            total += yield from estimator.luck_of_the_draw(before)
    return round(total, DIGITS)


def _position_of(game: Game) -> Position:
    """Returns the game's position with the true hands, but not the true order of the talon."""
    position = concealed_position(game.view(0))
    exposed = position.exposed
    for seat, hand in enumerate(game.hands):
        position.set_hand(seat, mask_of(hand))
        position.exposed |= position.hand(seat)
    conceal(position, 0)
    position.exposed = exposed
    return position


class _LuckEstimator:
    """Puts a value on the cards of `game` as it is played through. With `hindsight` it sees all hands."""

    def __init__(self, game: Game, seat: int, *, hindsight: bool) -> None:
        self.game, self.rules, self.seat, self.hindsight = game, game.rules, seat, hindsight
        self.evaluator = evaluator_for(concealed_position(game.view(seat)))
        self.rng = rng_at(0)
        self.beginner = HeuristicPlayer(BEGINNER, self.rng.next_u64())
        self.choices, self.good_choices = _FIRST_CHOICES, _FIRST_GOOD_CHOICES

    def note(self, view: View, move: Move) -> None:
        if view.has_choice and view.is_legal(move):
            position, evaluator = concealed_position(view), self.evaluator
            best = evaluator.logit_after(position, evaluator.choose(position))
            self.choices += 1
            self.good_choices += best - evaluator.logit_after(position, to_code(move)) < _AS_GOOD

    def luck_of_the_deal(self) -> Steps[float]:
        start = _position_of(self.game)
        # A record that begins with open cards has no other luck, so this must agree with its first chances.
        worth = outlook(self.game.view(self.seat)) if is_open_endgame(start) else self.worth(self.reshuffled(start))
        dealt = yield from worth
        even = self.rules.players == 2 or self.rules.teams
        return dealt - (0.5 if even else (yield from self.worth(self.other_deals())))

    def luck_of_the_draw(self, before: Position) -> Steps[float]:
        """Returns the luck of the cards just drawn. `before` is the ended bout, with its cards still on the table."""
        drawn = yield from self.worth(self.reshuffled(_position_of(self.game)))
        return drawn - (yield from self.worth(self.other_draws(before)))

    def worth(self, positions: Iterator[Position]) -> Steps[float]:
        total = 0.0
        for value, weight, trials in self.judges():
            for position in islice(positions, trials):
                total += weight / trials * value(position)
                yield
        return total

    def judges(self) -> list[_Judge]:
        if not COMPILED:  # the few playouts that it could afford would be mere noise
            return [_Judge(self.opinion, 1, _OPINIONS)]
        skill = (self.good_choices / self.choices - _WEAK) / (_STRONG - _WEAK)
        network = min(max(skill, 0), _MOST_FOR_THE_NETWORK)
        played_out = network * _SHARE_OF_ITS_PLAYOUTS * (len(self.game.talon) <= _SHORT_TALON)
        judges = [
            _Judge(self.opinion, network - played_out, _OPINIONS),
            self.playouts(self.evaluator.choose, played_out, _NETWORKS_PLAYOUTS),
            self.playouts(self.beginner.choose, 1 - network, _BEGINNERS_PLAYOUTS),
        ]
        return [judge for judge in judges if judge.weight]

    def opinion(self, position: Position) -> float:
        self.open_hands(position)
        logit = self.evaluator.logit(position, self.seat)
        if self.hindsight and self.rules.players == 2:  # the rival's side gives a second opinion
            logit = (logit - self.evaluator.logit(position, 1 - self.seat)) // 2
        chance = win_chance(logit) / CERTAIN
        return CORRECTIONS["late duel"].apply(chance) if self.rules.players == 2 else chance

    def playouts(self, choose: Callable[[Position], int], weight: float, most: int) -> _Judge:
        def played_out(position: Position) -> float:
            is_over, play = position.is_over, position.play
            while not is_over():
                play(choose(position))
            return position.half_points(self.seat) / 2

        return _Judge(played_out, weight, 1 + int(weight * most * _USUAL_TABLE / self.rules.players / self.rules.deck))

    def open_hands(self, position: Position) -> None:
        for seat in range(self.rules.players) if self.hindsight else ():
            position.exposed |= position.hand(seat)

    def reshuffled(self, start: Position) -> Iterator[Position]:
        """Yields one reused position, with the cards that may not be looked at laid out anew each time."""
        if not self.hindsight:
            conceal(start, self.seat)
        position = start.copy()
        self.open_hands(position)
        sampler = uniform_sampler(position, self.seat, self.rng)
        while True:
            position.copy_from(start)
            sampler.deal(position)
            yield position

    def other_draws(self, before: Position) -> Iterator[Position]:
        for position in self.reshuffled(before):
            position.end_bout()
            yield position

    def other_deals(self) -> Iterator[Position]:
        while True:
            number = DEAL_NUMBERS[self.rng.next_u64() % len(DEAL_NUMBERS)]
            yield next(self.reshuffled(_position_of(Game(self.rules, deal(self.rules, number)))))
