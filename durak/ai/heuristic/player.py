"""A player who judges each move by rules of thumb, in the manner of a `Style`.

Of the position it reads only what the seat to act may know, so it can be handed the true one, as in training.
"""

import durak.ai.heuristic.counting as counting
import durak.ai.heuristic.manners as manners
import durak.ai.heuristic.yardsticks as yardsticks
import durak.ai.lookahead as lookahead
import durak.engine.core.bits as bits
import durak.engine.core.card_sets as card_sets
import durak.engine.core.move_codes as move_codes
from durak.ai.heuristic.habits import Style
from durak.engine.core.constants import ATTACK, BEAT, BLACK_JOKER, DONE, SHOW, SWAP, TAKE
from durak.engine.core.move_list import MoveList
from durak.engine.core.position import Position
from durak.engine.core.rng import Rng

# The score of a move not to be made.
WORST = -1000.0
# The penalty on a daft move: more than any playout, noise or ordinary habit adds.
DAFT_PENALTY = 8.0
# After this many bouts without progress the noise grows with each, which breaks any cycle.
IDLE_BOUTS_BEFORE_NOISE = 6
# The worth of an ordinary card, such as the talon gives for one that is played.
AVERAGE_WORTH = 0.7
# What a joker that is no trump is worth beyond its rank, as a share of a trump's worth.
JOKER_WORTH = 0.5


class HeuristicPlayer:
    def __init__(self, style: Style, seed: int) -> None:
        self.full_trump_worth, self.pair_worth = style.trump_worth, style.pair_worth
        self.throw_limit, self.take_cost = style.throw_limit, style.take_cost
        self.lead_noise, self.noise, self.miss_rate = style.lead_noise, style.noise, style.miss_rate
        self.counts_cards, self.allows_daft_moves = style.counts_cards, style.allows_daft_moves
        self.biases: dict[int, float] = {}  # what a habit adds to the scores of some moves
        self.trial: Position | None = None
        self.rng = Rng(seed)
        self.moves = MoveList()

    def choose(self, position: Position) -> int:
        lookahead.list_moves(position, self.moves)
        best = self.moves.moves[0]
        if self.moves.size == 1:
            return best
        self.position = position
        self.hand = position.hands[position.to_act]
        self.trumps = position.trumps
        # From 1 while the talon is long, down to 0 once it is gone.
        self.earliness = min(1.0, position.talon_size / (3.0 * position.rules.players + 6))
        self.trump_worth = self.full_trump_worth
        if position.trumps_may_change():
            self.trump_worth *= 1 - (1 - counting.chance_that_trumps_stay(position)) * (1 - self.earliness)
        noise = self.lead_noise if position.pairs == 0 else self.noise
        noise += 0.25 * max(0, position.idle_bouts - IDLE_BOUTS_BEFORE_NOISE)
        careless = self.rng.uniform() < self.miss_rate and not manners.has_free_throw(position)
        plays_out = self.counts_cards and counting.knows_every_hand(position)
        best_score = 3 * WORST
        for index in range(self.moves.size):
            move = self.moves.moves[index]
            score = self.score_move(move, careless) + noise * self.rng.uniform()
            if self.biases:
                score += self.biases.get(move, 0.0)
            if manners.is_daft(position, move) and not self.is_excused(move, plays_out):
                score -= DAFT_PENALTY
            if plays_out:
                score += 3 * self.playout_score(move)
            if score > best_score:
                best, best_score = move, score
        return best

    def is_excused(self, move: int, plays_out: bool) -> bool:
        if self.position.idle_bouts > 2 * IDLE_BOUTS_BEFORE_NOISE:  # it may be the only way out of a cycle
            return True
        if move_codes.kind_of(move) == DONE:
            return self.leaves_room()
        if self.allows_daft_moves and move in self.biases:
            return True
        # With more seats one line of play shows too little.
        return plays_out and bits.count(self.position.live) == 2 and not self.position.taking and self.is_only_win(move)

    def is_only_win(self, move: int) -> bool:
        """Whether the move wins its greedy playout, while no move that is not daft does."""
        if self.playout_score(move) < 1:
            return False
        for index in range(self.moves.size):
            other = self.moves.moves[index]
            if not manners.is_daft(self.position, other) and self.playout_score(other) == 1:
                return False
        return True

    def playout_score(self, move: int) -> float:
        """Returns the result if everyone played greedily after the move: one line of play, with no search."""
        if self.trial is None:
            self.trial = self.position.copy()
        trial = self.trial
        trial.copy_from(self.position)
        trial.play(move)
        yardsticks.play_out_greedily(trial)
        return trial.half_points(self.position.to_act) / 2.0

    def score_move(self, move: int, careless: bool) -> float:
        kind, cards = move_codes.kind_of(move), move_codes.cards_of(move)
        if kind == DONE:
            return 0.0
        if kind == TAKE:
            return self.score_take()
        if kind == BEAT:
            return self.score_beat(move_codes.target_of(move), bits.lowest(cards))
        if kind == ATTACK and self.position.pairs == 0:
            return self.score_lead(cards)
        if careless and cards != self.hand:  # nobody overlooks his last card
            return 2 * WORST
        if kind == SWAP:
            return -WORST
        if kind == ATTACK:
            return self.score_throw(bits.lowest(cards))
        return self.score_transfer(cards, kind == SHOW)

    def worth(self, card: int) -> float:
        """Returns a card's worth: from 0 for the lowest rank to 1 for the ace, and more for a joker or a trump."""
        lowest_rank = self.position.rules.lowest_card >> 2
        height = ((card >> 2) - lowest_rank) / (12.0 - lowest_rank)
        if card >= BLACK_JOKER:  # whatever becomes trumps, it stays strong
            return height + self.full_trump_worth * (1 if self.is_trump(card) or not self.trumps else JOKER_WORTH)
        return height + self.trump_worth if self.is_trump(card) else height

    def is_trump(self, card: int) -> bool:
        return self.trumps >> card & 1 != 0

    def total_worth(self, cards: int) -> float:
        total = 0.0
        while cards:
            total += self.worth(bits.lowest(cards))
            cards &= cards - 1
        return total

    def plain_of_same_rank(self, card: int) -> int:
        """How many other plain cards of this card's rank are in the hand."""
        return bits.count(self.hand & card_sets.same_ranks(bits.bit(card)) & ~self.trumps & ~bits.bit(card))

    def held_by(self, seats: int, cards: int) -> float:
        return counting.chance_of_holding(self.position, seats, cards)

    def partners(self) -> int:
        return self.position.team_of(self.position.to_act) & ~(1 << self.position.to_act)

    def pressure(self, card: int, defender: int) -> float:
        """Returns a card counter's bonus for attacking with this card, which may force a trump or a take."""
        if not self.counts_cards or (self.is_trump(card) and self.position.talon_size > 0):
            return 0.0
        beaters = self.position.beaters_of(card)
        no_plain_answer = 1 - self.held_by(1 << defender, beaters & ~self.trumps)
        no_answer = 1 - self.held_by(1 << defender, beaters)
        return 0.3 * no_plain_answer + (0.25 if self.position.talon_size else 0.5) * no_answer

    def score_lead(self, cards: int) -> float:
        position = self.position
        if cards == self.hand and position.talon_size == 0:
            return -WORST / 2
        card = yardsticks.cheapest(position, cards)
        score = self.pressure(card, position.defender) - self.worth(card)
        if not self.is_trump(card):
            score += self.pair_worth * self.plain_of_same_rank(card)
        elif self.hand & ~self.trumps and position.talon_size > 0:
            score -= self.trump_worth
        if self.counts_cards:
            rank = card_sets.same_ranks(cards)
            score += 0.1 * self.held_by(self.partners(), rank & ~self.trumps)
            if position.rules.transfer:
                score -= 0.25 * self.held_by(1 << position.defender, rank)
        return score + self.score_further_cards(cards ^ bits.bit(card))

    def score_further_cards(self, cards: int) -> float:
        """Scores a lead's further cards: good if they would be thrown in anyway, and bad if they are trumps."""
        if self.position.rules.pairs_and_one:
            return self.score_companions(cards)
        if cards & self.trumps:
            return -2.0
        return 0.1 * bits.count(cards) * self.score_throw(bits.lowest(cards)) if cards else 0.0

    def score_companions(self, cards: int) -> float:
        """Scores the further cards of a lead of pairs and one, each by itself: most could not be thrown in later."""
        score = 0.0
        while cards:
            score += self.score_throw(bits.lowest(cards))
            cards &= cards - 1
        return score

    def score_throw(self, card: int) -> float:
        position = self.position
        worth, is_dear = self.worth(card), self.is_trump(card) or card >= BLACK_JOKER
        if is_dear and position.taking and not counting.can_go_out(position):
            return -1.2  # only a strong habit outweighs it
        if position.talon_size > 0:
            limit = self.throw_limit + 0.5 * (1 - self.earliness)
            limit += 0.1 * max(0, bits.count(self.hand) - position.rules.hand_size)
            if is_dear:
                limit -= worth / 2
            return limit - worth - (0.25 if position.taking else 0.0)
        if is_dear and bits.count(self.hand & ~self.trumps & ~position.table_ranks()) > 1:
            return -0.6  # it will be needed to get rid of the plain cards
        if self.leaves_room():
            return -1.0
        return 3.0 - worth + (0.0 if position.taking else self.pressure(card, position.defender))

    def leaves_room(self) -> bool:
        """Whether to leave the bout's last place to a partner who is known to have a card for it, and more to shed."""
        position = self.position
        if not self.counts_cards or bits.count(self.hand) == 1 or position.room_against(position.defender) != 1:
            return False
        waiting = self.partners() & position.throwers() & ~position.done
        for seat in range(position.rules.players):
            if waiting >> seat & 1 and bits.count(position.hands[seat]) > bits.count(self.hand):
                return position.hands[seat] & position.exposed & position.table_ranks() & ~self.trumps != 0
        return False

    def score_beat(self, target: int, card: int) -> float:
        position = self.position
        others = position.unbeaten ^ bits.bit(target)
        covers = counting.cheapest_covers(position, others, self.hand ^ bits.bit(card))
        if bits.count(covers) < bits.count(others):
            return 2 * WORST if position.rules.picks_up_all else self.score_beat_before_taking(card)
        score = AVERAGE_WORTH * bits.count(position.unbeaten) - self.worth(card) - self.total_worth(covers)
        if self.is_trump(card) and self.hand & position.beaters_of(target) & ~self.trumps:
            score -= 0.3
        if position.room_against(position.defender) <= 0:
            return score
        rank = card_sets.same_ranks(bits.bit(card))
        if rank & position.table:  # it opens no new rank to the throwers
            return score + self.pair_worth
        return score - self.held_by(position.throwers(), rank & ~self.trumps) if self.counts_cards else score

    def score_beat_before_taking(self, card: int) -> float:
        """Scores a beat where only unbeaten cards are picked up: it saves two cards, even if the rest are taken."""
        return self.score_take() + 1.1 + (1 - self.earliness) - self.worth(card)

    def score_take(self) -> float:
        """Scores a take. One by choice only ever saves trumps, and is never made with a large hand."""
        position = self.position
        plain_will_do = counting.can_cover(position, position.unbeaten, self.hand & ~self.trumps)
        if plain_will_do or position.talon_size == 0 or bits.count(self.hand) > position.rules.hand_size + 2:
            return WORST
        burden = 0.65 * bits.count(position.pick_up()) - 0.9 * self.total_worth(position.pick_up())
        return -self.take_cost - burden - 2 * (1 - self.earliness)

    def score_transfer(self, cards: int, showing: bool) -> float:
        position = self.position
        if cards == self.hand and position.talon_size == 0 and not showing:
            return -WORST / 2
        card = yardsticks.cheapest(position, cards)
        score = (
            AVERAGE_WORTH
            + 0.1
            - (0.0 if showing else self.worth(card))
            + self.score_further_cards(cards ^ bits.bit(card))
        )
        if self.counts_cards:
            comes_back = position.next_opponent(position.next_opponent(position.defender)) == position.defender
            if comes_back:
                score -= 0.25 * self.held_by(position.opponents_of(position.defender), position.led_rank())
        return score
