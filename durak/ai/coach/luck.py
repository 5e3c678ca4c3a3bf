"""How far the deal and the draws moved a seat's chances: the cards that came, against those that might have.

Each step is a value less its expectation, so luck averages zero however well or badly anyone plays. Only for the last
draw of two players is the value a search's, while the expectation stays the network's.
"""

from statistics import fmean

from durak.ai.coach.forecast import uniform_sampler
from durak.ai.coach.move_scores import DIGITS, score_moves
from durak.ai.coach.outlook import WORK_SCALE, calibrated
from durak.ai.endgame.solver import is_open_endgame
from durak.ai.network.evaluator import CERTAIN, win_chance
from durak.ai.network.model import evaluator_for
from durak.ai.seeding import rng_at
from durak.ai.steps import Steps
from durak.engine import Game, deal
from durak.engine.bridge import DEAL_NUMBERS, concealed_position, mask_of, to_code
from durak.engine.core.position import Position

_ALTERNATIVES = max(4, int(96 * WORK_SCALE))  # other deals, or other draws, for each expectation
_ENDGAME_EFFORT = 0.1 * WORK_SCALE


def luck(played_game: Game, seat: int) -> Steps[float]:
    """In chance of not being the durak. The others' cards count too, but only once the game is over."""
    appraiser = _Appraiser(played_game, seat)
    game = Game(played_game.rules, played_game.start)
    total = (yield from appraiser.value_dealt(game)) - (yield from appraiser.usual_deal())
    for move in played_game.moves:
        if len(game.talon) < 2:  # the last card lies face up
            break
        before = appraiser.position_of(game)
        game.play(move)
        yield
        if len(game.talon) < before.talon_size:
            before.apply(to_code(move))
            total += (yield from appraiser.value_dealt(game)) - (yield from appraiser.usual_draw(before))
    return round(total, DIGITS)


class _Appraiser:
    """Puts a value on the cards: the seat's chances, with all hands open if the game is over."""

    def __init__(self, played_game: Game, seat: int) -> None:
        self.rules, self.seat, self.hindsight = played_game.rules, seat, played_game.result is not None
        self.evaluator = evaluator_for(concealed_position(played_game.view(seat)))
        self.rng = rng_at(len(played_game.moves))

    def position_of(self, game: Game) -> Position:
        position = concealed_position(game.view(self.seat))
        if self.hindsight:
            for seat, hand in enumerate(game.hands):
                position.hands[seat] = mask_of(hand)
                position.exposed |= position.hands[seat]
            for index, card in enumerate(reversed(game.talon)):
                position.talon[index] = card
        return position

    def value(self, position: Position) -> float:
        for seat in range(self.rules.players) if self.hindsight else ():
            position.exposed |= position.hands[seat]
        logit = self.evaluator.logit(position, self.seat)
        if self.hindsight and self.rules.players == 2:  # the rival's side gives a second opinion
            logit = (logit - self.evaluator.logit(position, 1 - self.seat)) // 2
        return calibrated(win_chance(logit) / CERTAIN, self.rules)

    def value_dealt(self, game: Game) -> Steps[float]:
        """Of the cards that really came. What the last of them are worth, a search tells better than the network."""
        position = self.position_of(game)
        if game.to_act is None or self.rules.players > 2 or not is_open_endgame(position):
            return self.value(position)
        best = (yield from score_moves(game.view(game.to_act), _ENDGAME_EFFORT))[0]
        return best.chance if game.to_act == self.seat else 1 - best.chance

    def usual_deal(self) -> Steps[float]:
        if self.rules.players == 2 or self.rules.teams:
            return 0.5
        values = []
        for _ in range(_ALTERNATIVES):
            other = Game(self.rules, deal(self.rules, DEAL_NUMBERS[self.rng.next_u64() % len(DEAL_NUMBERS)]))
            values.append(self.value(self.position_of(other)))
            yield
        return fmean(values)

    def usual_draw(self, before: Position) -> Steps[float]:
        """`before` is a bout that is over, with its cards still on the table."""
        after, values = before.copy(), []
        sampler = uniform_sampler(before, self.seat, self.rng)
        for _ in range(_ALTERNATIVES):
            after.copy_from(before)
            sampler.deal(after)
            after.end_bout()
            values.append(self.value(after))
            yield
        return fmean(values)
