"""What is true of a position, worked out from the real cards with sets, and without the coach's code."""

from functools import cached_property
from itertools import permutations
from math import comb

from durak.engine import Action, Moved, Suit


def ranks(cards):
    return {card.rank for card in cards}


def rounds_to(figure, share):
    """Whether a percentage is within one step of five of the share, and claims no certainty that is not there."""
    return abs(figure - 100 * share) <= 5 and (figure not in (0, 100) or abs(figure - 100 * share) < 1e-9)


class Truth:
    """`about` and `listed` are the reason's cards, and `played` and `others` those that each move lays."""

    def __init__(self, game, move, other, reason):
        self.game, self.move, self.other, self.figures = game, move, other, reason.figures
        self.about, self.listed = set(reason.cards), reason.cards
        self.played, self.others = set(move.laid), set(other.laid if other else ())
        self.view, self.hand, self.trump = game.view(move.seat), set(game.hands[move.seat]), game.trump
        self.card = max(self.played - self.others, default=None)
        self.other_card = max(other.cards if other else (), default=None)
        self.rest, self.defence = self.hand - self.played, game.hands[game.defender]
        self.table = {card for pair in game.table for card in pair if card}
        self.unbeaten = [attack for attack, cover in game.table if cover is None]
        self.pick_up = self.table if game.rules.pick_up == "all" else set(self.unbeaten)
        self.at_large = {*game.talon, *(card for hand in game.hands for card in hand)} - self.hand
        self.partners = [seat for seat in self.view.live if seat != move.seat and self.is_ally(seat)]
        self.rivals = [seat for seat in self.view.live if not self.is_ally(seat)]
        self.throwers = [seat for seat in self.view.throwers if seat != move.seat]
        self.actions = move.action, other and other.action

    def is_ally(self, seat, of=None):
        of = self.move.seat if of is None else of
        return seat == of or (self.game.rules.teams and seat % 2 == of % 2)

    def next_rival(self, seat):
        seats = sorted(self.view.live, key=lambda each: (each - seat - 1) % self.game.rules.players)
        return next(each for each in seats if not self.is_ally(each, seat))

    def trumps(self, cards):
        if self.trump is None:
            return set()
        return {c for c in cards if c.suit is self.trump or (c.is_joker and c.is_red == self.trump.is_red)}

    def plain(self, cards):
        return set(cards) - self.trumps(cards)

    def worth(self, card):
        return bool(self.trumps([card])), card.rank

    def answers(self, hand, target):
        if target.is_joker:
            return set() if self.trumps([target]) else self.trumps(hand)
        trumpable = target.suit is not self.trump and not (self.game.rules.spades_only and target.suit is Suit.SPADES)
        higher = set(range(target.rank + 1, 15))
        if self.game.rules.lowest_beats_ace and target.rank == 14:
            higher = {15 - self.game.rules.deck // 4}
        found = {
            c for c in hand if (c.is_red == target.is_red if c.is_joker else c.suit is target.suit and c.rank in higher)
        }
        return found | self.trumps(hand) if trumpable else found

    def plain_answers(self, hand, target):
        return self.plain(self.answers(hand, target))

    def cheapest_answer(self, target):
        return min(self.answers(self.defence, target), key=lambda card: (bool(self.trumps([card])), card))

    def victims(self, card):
        return {
            each for each in self.at_large | (self.pick_up if self.view.taking else set()) if self.answers([card], each)
        }

    def can_defend(self, targets, hand):
        useful = {card for target in targets for card in self.answers(hand, target)}
        return any(all(map(self.answers, zip(order), targets)) for order in permutations(useful, len(targets)))

    def left_after(self, move):
        return [card for card in self.unbeaten if card != move.target]

    def suit(self, card):
        """The cards of its suit that the move leaves in the hand."""
        return {each for each in self.rest if each.suit is card.suit}

    @cached_property
    def unseen(self):
        seen = [self.view.known_cards(seat) for seat in range(self.game.rules.players)]
        return self.at_large.difference(*seen, [self.view.face_up])

    def hidden_in(self, seats):
        return sum(len(self.unseen.intersection(self.game.hands[seat])) for seat in seats)

    def seen_in(self, seats):
        return {card for seat in seats for card in self.view.known_cards(seat)}

    def known(self, seats):
        """What these seats were seen to get, and the unseen cards too if those can lie nowhere else."""
        return self.seen_in(seats) | (self.unseen if self.hidden_in(seats) == len(self.unseen) else set())

    def possible(self, seats):
        return self.seen_in(seats) | (self.unseen if self.hidden_in(seats) else set())

    def odds(self, seats, cards):
        """The chance that these seats hold one of the cards, if all deals of the unseen ones are alike."""
        if self.seen_in(seats) & cards:
            return 1
        places = self.hidden_in(seats)
        return 1 - comb(len(self.unseen - cards), places) / comb(len(self.unseen), places)

    def let_in_by(self, card):
        """The cards that fit only once this one is played."""
        return set() if card.rank in ranks(self.table) else {each for each in self.at_large if each.rank == card.rank}

    def fits_after(self, cards):
        """Whether the bout has room for all these cards after the move, and their ranks are on the table."""
        return ranks(cards) <= ranks(self.table | self.played) and len(cards) + len(self.played) <= self.view.room

    def share_of_unseen(self, test):
        return sum(test(self.worth(card)) for card in self.unseen) / len(self.unseen)

    def after_the_bout(self, throw):
        """The game when the bout ends straight after this throw-in or its answer."""
        game = self.game.copy()
        game.play(throw)
        while game.bouts == self.game.bouts:
            game.play(next(move for move in reversed(game.legal_moves) if move.action in (Action.DONE, Action.TAKE)))
        return game

    def draws_for(self, throw):
        return len(self.after_the_bout(throw).hands[throw.seat]) >= len(self.hand)

    def defenders_moves(self):
        """The present defender's recent moves, each with the move before it."""
        made = [event.move for event in self.view.events[-24:] if isinstance(event, Moved)]
        return [(made[at - 1], move) for at, move in enumerate(made) if at and move.seat == self.game.defender]
