"""Each fact is checked against the true cards, by plainer means than the code that found it."""

from itertools import permutations

import pytest

from durak.ai.coach.advice import Advice
from durak.ai.coach.reasons import Fact, explain
from durak.engine import Action, Move, Suit
from durak.text.advice import tell_advice
from tests.sample_games import game_of, positions_of_play


class Truth:
    def __init__(self, game, move, about):
        self.game, self.move, self.about, self.played = game, move, set(about), set(move.cards)
        self.view, self.hand, self.trump = game.view(move.seat), set(game.hands[move.seat]), game.start.trump
        self.card = move.cards[0] if move.cards else None
        self.defence = game.hands[game.defender]
        self.attack = {card for seat in self.view.throwers for card in game.hands[seat]}
        self.table = {card for pair in game.table for card in pair if card}
        self.unbeaten = [attack for attack, cover in game.table if cover is None]
        self.fitting = {card for each in game.legal_moves for card in each.cards}

    def answers(self, hand, target):
        trumpable = target.suit is not self.trump and not (self.game.rules.spades_only and target.suit is Suit.SPADES)
        ranks = set(range(target.rank + 1, 15))
        if self.game.rules.lowest_beats_ace and target.rank == 14:
            ranks = {15 - self.game.rules.deck // 4}
        return {c for c in hand if (c.rank in ranks if c.suit is target.suit else trumpable and c.suit is self.trump)}

    def trumps(self, cards):
        return {card for card in cards if card.suit is self.trump}

    def price(self, card):
        return card.suit is self.trump, card.rank

    def defences(self, targets):
        useful = {card for target in targets for card in self.answers(self.hand, target)}
        orders = permutations(useful, len(targets))
        return [set(order) for order in orders if all(map(self.answers, zip(order), targets))]

    def is_the_least_spent(self):
        spent = [self.trumps(defence) for defence in self.defences(self.unbeaten)]
        return self.about in spent and len(self.about) == min(map(len, spent))

    def after(self):
        game = self.game.copy()
        game.play(self.move)
        return game

    def suit_length(self, suit):
        return sum(card.suit is suit for card in self.hand - self.trumps(self.hand))


def ranks(cards):
    return {card.rank for card in cards}


CHECKS = {
    Fact.LAST_CARDS: lambda t: t.played == t.hand and not t.game.talon,
    Fact.UNBEATABLE: lambda t: t.about <= t.played and not t.answers(t.defence, *t.about),
    Fact.DRAWS_A_TRUMP: lambda t: all(card.suit is t.trump for card in t.answers(t.defence, *t.about)),
    Fact.SHEDS_A_SET: lambda t: len(t.played) > 1 and not t.table,
    Fact.HAS_A_FOLLOW_UP: lambda t: t.about <= (t.hand & t.attack) - t.played and ranks(t.about) == ranks(t.played),
    Fact.PARTNER_FOLLOWS: lambda t: (
        t.game.rules.teams and t.about <= t.attack - t.hand and ranks(t.about) == ranks(t.played)
    ),
    Fact.ONLY_TRUMPS: lambda t: t.trumps(t.hand) == t.hand,
    Fact.CANNOT_BE_TRANSFERRED: lambda t: t.game.rules.transfer and t.card.rank not in ranks(t.defence),
    Fact.CHEAPEST_CARD: lambda t: t.price(t.card) == min(map(t.price, t.hand)),
    Fact.SHORT_OF_ANSWERS: lambda t: t.answers(t.defence, t.card) - t.trumps(t.defence) <= t.about,
    Fact.LONGEST_SUIT: lambda t: t.suit_length(t.card.suit) == max(map(t.suit_length, Suit)) > 1,
    Fact.KEEPS_TRUMPS: lambda t: t.about == t.trumps(t.hand) and not t.trumps(t.played),
    Fact.LOADS_THE_TAKER: lambda t: t.view.taking,
    Fact.NO_MORE_DRAWING: lambda t: not t.game.talon,
    Fact.DRAWS_A_FRESH_CARD: lambda t: t.game.attacker == t.move.seat and t.game.talon and len(t.hand) <= 6,
    Fact.SHORTENS_THE_HAND: lambda t: t.move.action is Action.ATTACK,
    Fact.ENDS_THE_ATTACK: lambda t: not t.after().table or [m for m in t.after().legal_moves if m.cards] == [],
    Fact.NO_NEW_RANK: lambda t: t.card.rank in ranks(t.table),
    Fact.SAFE_RANK: lambda t: t.card.rank not in ranks(t.attack),
    Fact.ONLY_ANSWER: lambda t: t.answers(t.hand, t.move.target) == t.played,
    Fact.LOWEST_TRUMP_NEEDED: lambda t: t.card.suit is t.trump and CHECKS[Fact.CHEAPEST_ANSWER](t),
    Fact.CHEAPEST_ANSWER: lambda t: t.card == min(t.answers(t.hand, t.move.target), key=t.price),
    Fact.AVOIDS_A_KNOWN_RANK: lambda t: (
        t.about <= t.attack and ranks(t.about) == {min(t.answers(t.hand, t.move.target), key=t.price).rank}
    ),
    Fact.KEEPS_A_PAIR: lambda t: t.about <= t.hand - t.played and len(t.about) > len(ranks(t.about)) == 1,
    Fact.AVOIDS_PICKING_UP: lambda t: t.about == t.table,
    Fact.NO_ANSWER: lambda t: t.about <= set(t.unbeaten) and not t.answers(t.hand, *t.about),
    Fact.TOO_FEW_ANSWERS: lambda t: t.about == set(t.unbeaten) and not t.defences(t.unbeaten),
    Fact.WORSE_IS_COMING: lambda t: t.about <= t.attack and not t.defences([*t.unbeaten, *t.about]),
    Fact.COSTS_EVERY_TRUMP: lambda t: t.is_the_least_spent() and t.about == t.trumps(t.hand),
    Fact.COSTS_BEST_TRUMPS: lambda t: (
        t.is_the_least_spent() and t.about == set(sorted(t.trumps(t.hand))[-len(t.about) :])
    ),
    Fact.COSTS_TRUMPS: Truth.is_the_least_spent,
    Fact.GAINS_TRUMPS: lambda t: t.about == t.trumps(t.table),
    Fact.GAINS_A_PAIR: lambda t: t.about <= t.hand and ranks(t.about) <= ranks(t.table),
    Fact.KEEPS_THE_ANSWERS: lambda t: t.about in t.defences(t.unbeaten),
    Fact.SHOWS_AND_KEEPS: lambda t: t.card in t.after().hands[t.move.seat],
    Fact.ESCAPES_A_TAKE: lambda t: not t.defences(t.unbeaten),
    Fact.NEXT_CANNOT_ANSWER: lambda t: not t.answers(t.game.hands[t.after().defender], *t.about),
    Fact.SPARES_TRUMPS: lambda t: t.is_the_least_spent() and not t.trumps(t.played),
    Fact.PASSES_IT_ON: lambda t: t.about == {attack for attack, _ in t.after().table},
    Fact.BETTER_TRUMP: lambda t: t.about == {t.game.talon[-1]},
    Fact.NOTHING_TO_ADD: lambda t: not t.fitting,
    Fact.WOULD_GIVE_TRUMPS: lambda t: t.about == t.fitting == t.trumps(t.fitting),
    Fact.WOULD_LET_HIM_OUT: lambda t: len(t.defence) == 1 and all(t.answers(t.defence, card) for card in t.fitting),
    Fact.WORTH_KEEPING: lambda t: t.about == t.fitting,
}


def test_every_reason_for_an_honest_move_is_true_and_every_fact_comes_up():
    found = set()
    for game in positions_of_play(["casual", "skilled"], range(60), cheating=False):
        view = game.view(game.to_act)
        for move in game.legal_moves if sum(not cover for _, cover in game.table) <= 3 else ():
            reason = explain(view, move)
            assert CHECKS[reason.fact](Truth(game, move, reason.cards)), (reason, move, game.hands, game.table)
            assert "  " not in tell_advice(Advice(move, reason)).replace(".", " ").replace(",", "")
            found.add(reason.fact)
    assert found == CHECKS.keys() == set(Fact) - {Fact.BLUFF, Fact.FALSE_CARD, Fact.SUSPICION}


@pytest.mark.parametrize(
    ("moves", "move", "told"),
    [
        ("0 attack KH KD", "1 take", "Take: defending would cost Q♠ A♠ and leave you without a trump."),
        ("0 attack 9C", "1 beat 9C TC", "Beat 9♣ with 10♣: it is the cheapest card that does the job."),
        ("0 attack 9C", "1 beat 9C 8C", "Play 8♣ and hope: it is a false card, but one that is easily overlooked."),
        ("0 attack 9C / 1 beat 9C 8C", "0 report 8C", "Call cheat on 8♣: it was played against the rules."),
    ],
)
def test_advice_in_words(moves, move, told):
    game = game_of("9C KH KD / 8C TC QS AS", moves, talon="6C 6D TH TD TS 6S", cheating=True)
    move = Move.parse(move)
    assert tell_advice(Advice(move, explain(game.view(move.seat), move))) == told


def test_a_proved_outcome_is_told():
    game, move = game_of("6H AS / 7H"), Move.parse("0 attack AS")
    assert tell_advice(Advice(move, explain(game.view(0), move), "win")) == (
        "Attack with A♠: by the cards seen so far, the defender cannot beat it. With best play you win from here."
    )
