"""Two moves side by side, with what the seat can work out about the cards."""

from durak.ai.coach.rules_of_thumb import price
from durak.ai.heuristic.counting import chance_of_holding, cheapest_covers
from durak.ai.heuristic.yardsticks import cheapest
from durak.engine import Action, Card, Move, View
from durak.engine.bridge import cards_in, concealed_position, mask_of, seats_in
from durak.engine.core.card_sets import same_ranks


class Contrast:
    """Sets of cards and of seats are bit masks. `played` are the cards of `move` alone, `spared` those of `other`.

    `spent_later` are the cards that the seat will probably play in this round after `move`.
    """

    def __init__(self, view: View, move: Move, other: Move, spent_later: int = 0) -> None:
        self.view, self.move, self.other, self.spent_later = view, move, other, spent_later
        self.position = position = concealed_position(view)
        self.hand, self.trumps = mask_of(view.hand), position.trumps
        laid, others = mask_of(move.laid), mask_of(other.laid)
        self.played, self.spared = laid & ~others, others & ~laid
        self.rest = self.hand & ~laid
        self.at_large = position.rules.deck & ~(position.discard | position.table | self.hand)
        self.being_taken = position.pick_up() if view.taking else 0
        self.defender, self.rivals = 1 << position.defender, position.opponents_of(view.seat)
        self.partners = position.team_of(view.seat) & position.live & ~(1 << view.seat)
        self.lasting = self._lasting_cards()
        """The cards that a reason may speak of keeping."""

    def _lasting_cards(self) -> int:
        position, move = self.position, self.move
        if move.action is Action.ATTACK:  # the plain cards of its rank are meant to follow
            return self.rest & ~self.spent_later & ~(same_ranks(mask_of(move.cards)) & ~self.trumps)
        if not move.target:
            return self.rest & ~self.spent_later
        if self.other.target not in (None, move.target):
            return 0
        # A card still counts as kept if it goes on a later throw-in, but not if an attack on the table needs it.
        left = self.unbeaten_after(move)
        answers = mask_of(card for card in cards_in(self.spent_later) if self.beaten_among(card, left))
        return self.rest & ~answers & ~cheapest_covers(position, left, self.rest)

    @property
    def keeps_the_spared(self) -> bool:
        return bool(self.spared) and not self.spared & ~self.lasting

    @property
    def rivals_cards(self) -> int:
        """How many they hold between them."""
        return sum(self.view.hand_sizes[seat] for seat in seats_in(self.rivals))

    @property
    def sets_count(self) -> bool:
        """Whether the rules let cards of a rank attack in one round."""
        return self.view.rules.multi_card or self.view.rules.throwers != "none"

    @property
    def is_asked_first(self) -> bool:
        """Whether no other seat can fill the bout before the seat's next throw-in."""
        return not self.other_throwers or (self.view.seat == self.view.attacker and not self.view.rules.early_throw_in)

    @property
    def other_throwers(self) -> int:
        return self.position.able_throwers() & ~(1 << self.view.seat)

    def unbeaten_after(self, move: Move) -> int:
        return self.position.unbeaten & ~mask_of(filter(None, [move.target]))

    def defence_after(self, beat: Move) -> int:
        """Returns the cards of the cheapest defence that begins with this move, or 0 if there is none."""
        if not beat.target:
            return 0
        first, left = mask_of(beat.cards), self.unbeaten_after(beat)
        covers = cheapest_covers(self.position, left, self.hand & ~first)
        return first | covers if covers.bit_count() == left.bit_count() else 0

    def may_hold(self, seats: int, cards: int) -> float:
        return chance_of_holding(self.position, seats, cards)

    def surely_held(self, seats: int, cards: int) -> int:
        return mask_of(card for card in cards_in(cards & self.at_large) if self.may_hold(seats, 1 << card) == 1)

    def possibly_held(self, seats: int, cards: int) -> int:
        return mask_of(card for card in cards_in(cards & self.at_large) if self.may_hold(seats, 1 << card))

    def beaten_by(self, card: Card) -> int:
        """Returns the cards still in play that this one beats."""
        return self.beaten_among(card, self.at_large | self.being_taken)

    def threats_beaten_by(self, card: Card) -> int:
        """Returns those that a partner is not known to hold, and which may therefore have to be beaten."""
        victims = self.beaten_by(card)
        return victims & ~self.surely_held(self.partners, victims)

    def beaten_among(self, card: Card, cards: int) -> int:
        return mask_of(each for each in cards_in(cards) if self.position.beaters_of(each) >> card & 1)

    def is_unbeaten_by_what_is_left(self, card: Card, among: int) -> bool:
        """Whether no card `among` these beats it, in any hand, in the talon or in a taker's pile."""
        left = self.at_large | self.hand | self.being_taken
        return not self.position.beaters_of(card) & left & among

    def cheapest(self, cards: int) -> Card:
        return cards_in(1 << cheapest(self.position, cards))[0]

    def known_answer(self, card: Card) -> Card | None:
        """Returns the defender's cheapest answer to the card, if all the defender's answers are known."""
        answers = self.position.beaters_of(card)
        held = self.surely_held(self.defender, answers)
        if not held or self.may_hold(self.defender, answers & ~held):
            return None
        return self.cheapest(held)

    def known_follower(self, seats: int) -> int:
        """Returns the cheapest plain card that these seats are known to hold for a throw-in after the lead `move`.

        It is 0 if there is none, or if they are also known to hold one for `other`.
        """
        throwers = seats & self.position.able_throwers()
        ranks, other_ranks = (same_ranks(mask_of(each.cards)) for each in (self.move, self.other))
        known = self.surely_held(throwers, ranks & ~self.trumps)
        return 1 << self.cheapest(known) if known and not self.surely_held(throwers, other_ranks) else 0

    def room_after(self) -> int:
        """Returns how many more attack cards fit after `move`, which is an attack."""
        return self.view.room - len(self.move.cards)

    def next_defender(self, *, taken: bool) -> int | None:
        """Returns who defends in the next round, or None if a seat may go out first and so change that."""
        view, position = self.view, self.position
        for seat in view.live:
            if view.hand_sizes[seat] < 2 and not (taken and seat == position.defender):
                yet_to_be_played = view.room * (seat != position.next_to_draw(position.live))
                if self.drawn_before(seat) + yet_to_be_played >= view.talon_size:
                    return None
        return position.next_opponent(position.next_opponent(position.defender) if taken else position.defender)

    def draws_for_it(self) -> bool:
        """Whether one more attack card is sure to be replaced by a face-down card of the talon."""
        view, position = self.view, self.position
        lacking = [max(0, view.rules.hand_size - size) for size in view.hand_sizes]
        if position.next_to_draw(position.live) == view.seat:
            drawn = lacking[view.seat] + 1
        else:
            drawn = sum(lacking) - lacking[position.defender] + view.room
        return len(view.hand) <= view.rules.hand_size and drawn < view.talon_size - view.trumps_may_change

    def drawn_before(self, drawer: int) -> int:
        """Returns how many cards others would draw before this seat, if no more were played."""
        view, waiting, drawn = self.view, self.position.live, 0
        while (seat := self.position.next_to_draw(waiting)) != drawer:
            waiting ^= 1 << seat
            drawn += max(0, view.rules.hand_size - view.hand_sizes[seat])
        return drawn

    def share_of_draws(self, card: Card, *, better: bool) -> float:
        """Returns the share of the unseen cards that are worth more than this one, or else less."""
        own = price(self.view, card)
        prices = [price(self.view, each) for each in cards_in(self.at_large & ~self.position.exposed)]
        return sum(each > own if better else each < own for each in prices) / len(prices)

    def are_interchangeable(self) -> bool:
        """Whether two beats differ by one card each, and every other card in play treats those two alike.

        Two attacks never are: a rival may pick up the one, and it matters then which beats the other.
        """
        move, other, position = self.move, self.other, self.position
        if self.view.talon_size or not move.target or move.target != other.target:
            return False
        both = self.played | self.spared
        rest = position.rules.deck & ~(position.discard | both)
        if len(move.laid) != 1 or len(other.laid) != 1 or not both or same_ranks(both) & rest:
            return False
        first, second = cards_in(both)
        return first.suit is second.suit and all(
            position.beaters_of(card) & both in (0, both)
            and position.beaters_of(first) >> card & 1 == position.beaters_of(second) >> card & 1
            for card in cards_in(rest)
        )
