"""Finds the most important difference between two moves that the seat's own view can show."""

from durak.ai.coach.reasons.facts import Fact, Reason, Weighed, percent, weighed
from durak.ai.coach.reasons.forecast import TRIALS, forecast
from durak.ai.coach.reasons.tendencies import MOST_FOR_A_FORECAST, tendencies
from durak.ai.coach.rules_of_thumb import price
from durak.ai.endgame.solver import is_open_endgame
from durak.ai.heuristic.counting import can_cover, chance_of_holding, chance_that_trumps_stay, cheapest_covers
from durak.ai.heuristic.yardsticks import cheapest
from durak.ai.steps import Steps
from durak.engine import Action, Card, Move, View
from durak.engine.bridge import cards_in, concealed_position, mask_of
from durak.engine.core.card_sets import jokers, same_ranks, suit_mask

_TRANSFERS = (Action.TRANSFER, Action.SHOW)


def explain(view: View, move: Move, other: Move | None, trials: int = TRIALS) -> Steps[Reason]:
    """Returns the reason for `move` against the honest move `other`, if any. `trials` of 0 need no network."""
    if other is None or not view.is_legal(move):
        return _on_its_own(view, move)
    contrast = _Contrast(view, move, other)
    reasons = list(contrast.certainties())
    settled = any(weight >= MOST_FOR_A_FORECAST for weight, _ in reasons)
    # With one possible deal, a forecast would be a single guess.
    if trials and not (settled or is_open_endgame(contrast.position)):
        mine, others = (yield from forecast(view, move, trials)), (yield from forecast(view, other, trials))
        reasons += tendencies(view, move, other, mine, others)
    return max(reasons, key=lambda each: each[0])[1]


def _on_its_own(view: View, move: Move) -> Reason:
    position = concealed_position(view)
    if move.action is Action.REPORT:
        false = any(play.false for play in view.plays if play.card in move.cards)
        return Reason(Fact.FALSE_CARD if false else Fact.SUSPICION)
    if not view.is_legal(move):
        return Reason(Fact.BLUFF)
    if move.action is Action.TAKE:
        unanswered = (
            card for card in cards_in(position.unbeaten) if not position.beaters_of(card) & mask_of(view.hand)
        )
        return Reason(Fact.NO_ANSWER, tuple(unanswered))
    return Reason(Fact.NOTHING_TO_ADD if move.action is Action.DONE else Fact.ONLY_MOVE)


class _Contrast:
    """Lists the differences of two moves. `played` are the cards of the first alone, `spared` those of the other."""

    def __init__(self, view: View, move: Move, other: Move) -> None:
        self.view, self.move, self.other = view, move, other
        self.position = position = concealed_position(view)
        self.hand, self.trumps = mask_of(view.hand), position.trumps
        laid, others = mask_of(move.laid), mask_of(other.laid)
        self.played, self.spared = laid & ~others, others & ~laid
        self.rest = self.hand & ~laid
        self.at_large = position.rules.deck & ~(position.discard | position.table | self.hand)
        self.defender = 1 << position.defender

    def may_hold(self, seats: int, cards: int) -> float:
        return chance_of_holding(self.position, seats, cards)

    def surely_held(self, seats: int, cards: int) -> int:
        return mask_of(card for card in cards_in(cards & self.at_large) if self.may_hold(seats, 1 << card) == 1)

    def possibly_held(self, seats: int, cards: int) -> int:
        return mask_of(card for card in cards_in(cards & self.at_large) if self.may_hold(seats, 1 << card))

    def beaten_by(self, card: Card) -> int:
        """Returns the cards still in play that this one beats."""
        return mask_of(each for each in cards_in(self.at_large) if self.position.beaters_of(each) >> card & 1)

    def known_answer(self, card: Card) -> Card | None:
        """Returns the defender's cheapest answer to the card, if all the defender's answers are known."""
        answers = self.position.beaters_of(card)
        held = self.surely_held(self.defender, answers)
        if not held or self.may_hold(self.defender, answers & ~held):
            return None
        return cards_in(1 << cheapest(self.position, held))[0]

    def are_interchangeable(self) -> bool:
        """Whether the moves differ by one card each, and every other card in play treats those two alike."""
        move, other, position = self.move, self.other, self.position
        if self.view.talon_size or (move.action, move.target) != (other.action, other.target):
            return False
        if not self.at_large and position.unbeaten.bit_count() == 1:
            return True  # the game ends with this beat
        both = self.played | self.spared
        rest = position.rules.deck & ~(position.discard | both)
        if self.played.bit_count() != 1 or self.spared.bit_count() != 1 or same_ranks(both) & rest:
            return False
        first, second = cards_in(both)
        return first.suit is second.suit and all(
            position.beaters_of(card) & both in (0, both)
            and position.beaters_of(first) >> card & 1 == position.beaters_of(second) >> card & 1
            for card in cards_in(rest)
        )

    def certainties(self) -> Weighed:
        mine, others = self.move.action, self.other.action
        yield weighed(0, Fact.NO_PLAIN_DIFFERENCE)
        if self.are_interchangeable():
            yield weighed(20, Fact.JUST_AS_GOOD)
        elif mine is Action.SWAP:
            yield weighed(20, Fact.BETTER_TRUMP, 1 << self.position.face_up())
        elif mine is Action.TAKE:
            yield from self.taking()
        elif others is not Action.SWAP:
            if self.played and not self.rest and not self.view.talon_size and self.other.laid != self.move.laid:
                yield weighed(20, Fact.LAST_CARDS)
            yield from self.keeping()
            if self.position.trumps_may_change() and not self.spared & self.trumps:
                yield from self.spending_a_passing_trump()
            if mine is Action.ATTACK:
                yield from self.throwing_in() if others is Action.DONE else self.attacking()
            else:
                yield from {Action.DONE: self.holding_off, Action.BEAT: self.beating}.get(mine, self.transferring)()

    def keeping(self) -> Weighed:
        if not self.at_large:
            return  # no attack is left to keep a card for
        if spared := self.spared & self.trumps:
            if self.played & self.trumps:
                if self.played & self.trumps < spared:
                    yield weighed(4, Fact.KEEPS_THE_HIGHER_TRUMP, spared)
            elif self.hand & self.trumps == spared:
                yield weighed(9, Fact.KEEPS_THE_LAST_TRUMP, spared)
            else:
                yield weighed(8, Fact.KEEPS_A_TRUMP, spared)
        if self.spared & jokers() & ~self.trumps and not self.played & (self.trumps | jokers()):
            yield weighed(8, Fact.KEEPS_A_JOKER, 1 << cards_in(self.spared & jokers() & ~self.trumps)[0])
        if self.spared and same_ranks(self.spared).bit_count() <= 4:
            yield from self.keeping_a_pair()
        if self.played and self.spared & ~self.trumps:
            yield from self.keeping_the_better(cards_in(self.spared & ~self.trumps)[-1], cards_in(self.played)[-1])

    def spending_a_passing_trump(self) -> Weighed:
        """Yields a reason to spend a trump if the hidden trump is due within about two rounds of draws."""
        trumps = self.played & self.trumps & ~jokers()
        if (
            trumps
            and chance_that_trumps_stay(self.position) < 1
            and self.view.talon_size <= 2 * len(self.view.live) + 2
        ):
            yield weighed(9, Fact.TRUMPS_MAY_CHANGE, trumps)

    def keeping_a_pair(self) -> Weighed:
        """Yields a reason to keep a pair. A lead from it does not break it, since the other card can follow."""
        kept, broken = self.rest & same_ranks(self.spared), self.hand & same_ranks(self.played)
        plain, plain_broken = (kept & ~self.trumps).bit_count(), (broken & ~self.trumps).bit_count()
        if kept & ~self.spared and not kept & same_ranks(mask_of(self.move.laid)):
            weight = 0.5 if not self.view.table else 2.5
            if plain > max(1, plain_broken) and kept & ~self.spared & ~self.trumps and not self.spared & self.trumps:
                yield weighed(weight + 0.3 * plain, Fact.KEEPS_A_PAIR, kept & ~self.trumps)
            elif kept.bit_count() > broken.bit_count():
                yield weighed(weight / 2, Fact.KEEPS_A_PAIR, kept)

    def keeping_the_better(self, kept: Card, given: Card) -> Weighed:
        if not self.view.talon_size and (
            needed := self.surely_held(self.position.opponents_of(self.view.seat), self.beaten_by(kept))
        ):
            answers = {card: self.hand & self.position.beaters_of(card) & ~self.trumps for card in cards_in(needed)}
            if only := [card for card, plain in answers.items() if plain == 1 << kept]:
                yield 4, Reason(Fact.KEEPS_AN_ANSWER, (kept, only[-1]))
        if self.view.is_trump(given):
            return
        lead = kept.rank - given.rank
        counts = self.beaten_by(given).bit_count(), self.beaten_by(kept).bit_count()
        if counts[1] > counts[0]:
            yield weighed(0.8 + 0.3 * (counts[1] - counts[0]) + 0.5 * lead, Fact.KEEPS_THE_STRONGER, 1 << kept, counts)
        if lead > 0:
            yield weighed(0.5 + 0.5 * lead, Fact.KEEPS_THE_HIGHER, 1 << kept)
        if kept.suit is None or given.suit is None:
            return
        suit, own_suit = self.hand & suit_mask(kept.suit), self.rest & suit_mask(given.suit)
        if kept.suit is not given.suit and counts[1]:
            if suit == 1 << kept and own_suit:
                yield weighed(2, Fact.KEEPS_A_SUIT, suit)
            elif suit >> kept == 1 and own_suit >> given:
                yield 1.5, Reason(Fact.KEEPS_THE_BEST_OF_A_SUIT, (kept, cards_in(own_suit)[-1]))

    def attacking(self) -> Weighed:
        position, cards, others = self.position, self.move.cards, self.other.cards
        if len(cards) > len(others):
            yield weighed(4.5, Fact.SHEDS_MORE, figures=(len(cards), len(others)))
        may_add = position.room_against(position.defender) > len(cards) and position.may_throw_in(self.view.seat)
        if may_add and not self.played and not self.spared & ~same_ranks(mask_of(cards)):
            yield weighed(3.6, Fact.HOLDS_BACK, self.spared)
        elif len(others) > len(cards) and not self.played & same_ranks(self.spared) and self.played:
            yield weighed(0.6, Fact.SAVES_A_SET, self.spared)
        mates, other_mates = (self.hand & same_ranks(mask_of(each)) & ~self.trumps for each in (cards, others))
        if (
            may_add
            and not self.view.table
            and mates & self.rest
            and len(others) == 1
            and not other_mates & ~(1 << others[0])
        ):
            yield weighed(3.5, Fact.HAS_A_FOLLOW_UP, mates & self.rest)
        if self.view.taking or len(cards) > 1 or len(others) > 1:
            return
        answers, other_answers = position.beaters_of(cards[0]), position.beaters_of(others[0])
        answer, other_answer = self.known_answer(cards[0]), self.known_answer(others[0])
        if not self.may_hold(self.defender, answers):
            if other_answer:
                yield weighed(12, Fact.UNBEATABLE_UNLIKE_KNOWN, 1 << other_answer)
            elif self.may_hold(self.defender, other_answers):
                yield weighed(12, Fact.UNBEATABLE)
        elif self.may_hold(self.defender, other_answers & ~self.trumps):
            if not (self.played & self.trumps or self.may_hold(self.defender, answers & ~self.trumps)):
                yield weighed(7.8, Fact.NEEDS_A_TRUMP)
            plain = self.possibly_held(self.defender, (answers | other_answers) & ~self.trumps)
            left, other_left = (answers & plain).bit_count(), (other_answers & plain).bit_count()
            if left < other_left and not self.played & self.trumps:
                yield weighed(0.5 + 0.3 * (other_left - left), Fact.FEWER_ANSWERS, figures=(left, other_left))
        if answer and other_answer and price(self.view, answer) > price(self.view, other_answer):
            yield 6.5 if self.view.is_trump(answer) else 3, Reason(Fact.DRAWS_A_BETTER_CARD, (answer, other_answer))

    def throwing_in(self) -> Weighed:
        position, answers = self.position, self.position.beaters_of(self.move.cards[0])
        if position.is_asked_early():  # waiting is not stopping, so the reasons below would not be true
            yield weighed(11, Fact.TAKES_THE_PLACE)
            return
        if self.view.taking:
            yield weighed(3, Fact.LOADS_THE_TAKER)
        elif not self.may_hold(self.defender, answers):
            yield weighed(12, Fact.BREAKS_THE_DEFENCE)
        elif not self.may_hold(self.defender, answers & ~self.trumps):
            yield weighed(7.8, Fact.COSTS_THE_DEFENDER_A_TRUMP)
        else:
            yield weighed(1, Fact.COSTS_THE_DEFENDER_A_CARD)
        draws_first = position.next_to_draw(position.live) == self.view.seat
        if not self.view.talon_size:
            yield weighed(2, Fact.NO_MORE_DRAWING)
        elif draws_first and 0 < self.view.rules.hand_size - self.rest.bit_count() <= self.view.talon_size:
            yield weighed(2, Fact.DRAWS_A_FRESH_CARD)

    def will_be_asked(self) -> bool:
        """Whether a thrower who waits will get a turn, given room. A transfer or a final take can prevent that."""
        position = self.position
        if position.awaits_defence():
            return position.rules.add_after_take and not position.transfer_is_open()
        return not position.done >> self.view.seat & 1

    def holding_off(self) -> Weighed:
        card = self.other.cards[0]
        if self.position.is_asked_early() and self.will_be_asked():
            yield weighed(11, Fact.ASKED_LATER)
            return
        if self.view.taking:
            yield weighed(
                *((10, Fact.WOULD_GIVE_A_TRUMP) if self.spared & self.trumps else (1, Fact.WOULD_GIVE_A_GOOD_CARD))
            )
        elif not self.may_hold(self.defender, self.position.beaters_of(card)):
            if trumps := self.position.pick_up() & self.trumps:
                yield weighed(6, Fact.WOULD_GIVE_THE_TABLES_TRUMPS, trumps)
            yield weighed(0.6, Fact.WOULD_GIVE_A_GOOD_CARD)
        elif not self.view.talon_size and (answer := self.known_answer(card)):
            last = self.view.hand_sizes[self.position.defender] == 1
            yield weighed(15 if last else 4, Fact.WOULD_LET_HIM_OUT if last else Fact.WOULD_LET_HIM_SHED, 1 << answer)
        if count := self.beaten_by(card).bit_count():
            yield weighed(1 if self.view.is_trump(card) else 0.7 * count, Fact.WORTH_KEEPING, 0, (0, count))

    def beating(self) -> Weighed:
        position, other = self.position, self.other
        if other.action is Action.TAKE:
            if can_cover(position, position.unbeaten, self.hand) or position.rules.picks_up_all:
                yield weighed(3, Fact.AVOIDS_PICKING_UP, position.pick_up())
            else:
                yield weighed(10, Fact.BEATEN_CARDS_STAY_OUT)
        elif other.action in _TRANSFERS and self.spared:
            yield weighed(1, Fact.KEEPS_THE_TRANSFER_CARD)
        elif other.target and self.move.target:
            left, other_left = (position.unbeaten ^ 1 << target for target in (self.move.target, other.target))
            if can_cover(position, left, self.rest) and not can_cover(
                position, other_left, self.hand & ~mask_of(other.cards)
            ):
                yield weighed(15, Fact.OTHER_LEAVES_A_GAP, other_left)
            throwers, fresh = position.able_throwers(), ~position.table_ranks() & ~self.hand
            opened, other_opened = same_ranks(self.played) & fresh, same_ranks(self.spared) & fresh
            risk, other_risk = self.may_hold(throwers, opened), self.may_hold(throwers, other_opened)
            if risk < 1 and (invited := self.surely_held(throwers, other_opened)):
                fitting = cards_in(invited)[: position.room_against(position.defender)]
                yield 7.8, Reason(Fact.OTHER_INVITES_A_KNOWN_CARD, fitting)
            elif other_risk and same_ranks(self.played) & position.table:
                yield weighed(2 + 4 * other_risk, Fact.NO_NEW_RANK)
            elif percent(other_risk) > percent(risk):
                yield weighed(7 * (other_risk - risk), Fact.SAFER_RANK, figures=(percent(risk), percent(other_risk)))
            throwable = self.possibly_held(throwers, opened | other_opened)
            counts = (opened & throwable).bit_count(), (other_opened & throwable).bit_count()
            if other_risk and counts[0] < counts[1]:
                yield weighed(0.8 * (counts[1] - counts[0]), Fact.RARER_RANK, figures=counts)

    def transferring(self) -> Weighed:
        if self.other.action is Action.TAKE:
            yield weighed(8, Fact.PASSES_ON_A_TAKE, self.position.pick_up())
        elif self.other.action is Action.BEAT:
            yield weighed(5, Fact.PASSES_ON_THE_DEFENCE, self.position.table | mask_of(self.move.laid))
        elif self.move.action is Action.SHOW and self.spared & self.trumps:
            yield weighed(10, Fact.SHOWS_AND_KEEPS)
        elif len(self.move.laid) > len(self.other.laid):
            yield weighed(4.5, Fact.SHEDS_MORE, figures=(len(self.move.laid), len(self.other.laid)))

    def taking(self) -> Weighed:
        position, other = self.position, self.other
        if position.pick_up() & self.trumps:
            yield weighed(6, Fact.GAINS_TRUMPS, position.pick_up() & self.trumps)
        if mates := self.hand & same_ranks(position.pick_up()) & ~self.spared:
            yield weighed(1 + 0.5 * mates.bit_count(), Fact.GAINS_A_PAIR, mates)
        if not other.target:
            yield from self.keeping()
            return
        if not can_cover(position, position.unbeaten, self.hand):
            if position.rules.picks_up_all:
                yield weighed(15, Fact.DEFENCE_IS_HOPELESS, position.unbeaten)
            else:
                yield weighed(7, Fact.TAKES_ANYWAY, self.spared)
            return
        left, rest = position.unbeaten ^ 1 << other.target, self.hand & ~self.spared
        fitting = self.surely_held(position.able_throwers(), position.table_ranks() | same_ranks(self.spared))
        for card in cards_in(fitting):
            if not can_cover(position, left | 1 << card, rest):
                yield weighed(10, Fact.WORSE_IS_COMING, 1 << card)
        covers = self.spared | cheapest_covers(position, left, rest)
        if covers & self.trumps:
            yield weighed(7, Fact.DEFENCE_COSTS_TRUMPS, covers & self.trumps)
        yield weighed(1.8, Fact.DEFENCE_COSTS_BETTER_CARDS, covers)
