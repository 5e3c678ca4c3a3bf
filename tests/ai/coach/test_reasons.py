"""Each certain fact is checked against the true cards, by plainer means than the code that found it."""

from collections import Counter
from itertools import permutations

import pytest

from durak.ai.candidates import view_of_choice
from durak.ai.coach.advice import Advice, advice_for
from durak.ai.coach.reasons.contrast import _Contrast, explain
from durak.ai.coach.reasons.facts import Fact
from durak.ai.coach.reasons.forecast import Forecast, forecast
from durak.ai.coach.reasons.tendencies import tendencies
from durak.ai.steps import finish
from durak.engine import Action, Move, Suit
from durak.text.advice import tell_advice
from tests.sample_games import game_of, positions_of_play


class Truth:
    def __init__(self, game, move, other, reason):
        self.game, self.move, self.other, self.figures = game, move, other, reason.figures
        self.about, self.listed, self.played, self.others = (
            set(reason.cards),
            reason.cards,
            *map(set, (move.laid, other.laid)),
        )
        self.view, self.hand, self.trump = game.view(move.seat), set(game.hands[move.seat]), game.trump
        self.card, self.other_card = max(self.played - self.others, default=None), max(other.cards, default=None)
        self.rest, self.defence = self.hand - self.played, game.hands[game.defender]
        self.attack = {card for seat in self.view.throwers for card in game.hands[seat]}
        self.table = {card for pair in game.table for card in pair if card}
        self.unbeaten = [attack for attack, cover in game.table if cover is None]
        self.pick_up = self.table if game.rules.pick_up == "all" else set(self.unbeaten)
        self.at_large = {*game.talon, *(card for hand in game.hands for card in hand)} - self.hand

    def answers(self, hand, target):
        if target.is_joker:
            return set() if self.trumps([target]) else self.trumps(hand)
        trumpable = target.suit is not self.trump and not (self.game.rules.spades_only and target.suit is Suit.SPADES)
        ranks = set(range(target.rank + 1, 15))
        if self.game.rules.lowest_beats_ace and target.rank == 14:
            ranks = {15 - self.game.rules.deck // 4}
        found = {
            c for c in hand if (c.is_red == target.is_red if c.is_joker else c.suit is target.suit and c.rank in ranks)
        }
        return found | self.trumps(hand) if trumpable else found

    def trumps(self, cards):
        if self.trump is None:
            return set()
        return {c for c in cards if c.suit is self.trump or (c.is_joker and c.is_red == self.trump.is_red)}

    def plain_answers(self, hand, target):
        return self.answers(hand, target) - self.trumps(hand)

    def cheapest_answer(self, target):
        return min(self.answers(self.defence, target), key=lambda card: (bool(self.trumps([card])), card))

    def draws_first(self):
        first = self.view.plays[0].move.seat if self.game.rules.first_to_draw == "leader" else self.game.attacker
        seats = sorted(self.view.live, key=lambda seat: (seat == self.game.defender, seat < first))
        return seats[0] == self.move.seat

    def victims(self, card):
        return sum(bool(self.answers([card], each)) for each in self.at_large)

    def can_defend(self, targets, hand):
        useful = {card for target in targets for card in self.answers(hand, target)}
        return any(all(map(self.answers, zip(order), targets)) for order in permutations(useful, len(targets)))

    def left_after_other(self):
        return [card for card in self.unbeaten if card != self.other.target]

    def suit(self, card):
        return {each for each in self.rest if each.suit is card.suit}

    def throwable(self, card):
        held = self.possibly_held(self.view.throwers)
        return 0 if card.rank in ranks(self.table) else sum(each.rank == card.rank for each in held)

    def possibly_held(self, seats):
        seen = [set(self.view.known_cards(seat)) for seat in range(self.game.rules.players)]
        unseen = self.at_large.difference(*seen, [self.view.face_up])
        hidden = any(set(self.game.hands[seat]) - seen[seat] for seat in seats)
        return set().union(*(seen[seat] for seat in seats), unseen if hidden else ())


def ranks(cards):
    return {card.rank for card in cards}


CHECKS = {
    Fact.LAST_CARDS: lambda t: t.played == t.hand != t.others and not t.game.talon,
    Fact.KEEPS_THE_LAST_TRUMP: lambda t: t.about == t.trumps(t.hand) <= t.others and not t.trumps(t.played),
    Fact.KEEPS_A_TRUMP: lambda t: t.about == t.trumps(t.others) and not t.trumps(t.played),
    Fact.KEEPS_THE_HIGHER_TRUMP: lambda t: max(t.trumps(t.played)) < min(t.about) and t.about == t.trumps(t.others),
    Fact.KEEPS_A_JOKER: lambda t: t.listed[0].is_joker and t.about <= t.rest & t.others and not t.trumps(t.about),
    Fact.TRUMPS_MAY_CHANGE: lambda t: (
        t.game.rules.hidden_trump and t.game.talon and t.about <= t.played and {c.suit for c in t.about} == {t.trump}
    ),
    Fact.TAKES_THE_PLACE: lambda t: t.move in t.view.early_moves and not t.others,
    Fact.ASKED_LATER: lambda t: t.other in t.view.early_moves and not t.played,
    Fact.BEATEN_CARDS_STAY_OUT: lambda t: (
        t.game.rules.pick_up == "unbeaten" and t.move.target and not t.can_defend(t.unbeaten, t.hand)
    ),
    Fact.TAKES_ANYWAY: lambda t: t.about == t.others and not t.can_defend(t.unbeaten, t.hand),
    Fact.KEEPS_THE_STRONGER: lambda t: (
        t.about <= t.rest & t.others and t.victims(*t.about) == t.figures[1] > t.figures[0]
    ),
    Fact.KEEPS_THE_HIGHER: lambda t: t.about <= t.others and t.listed[0].rank > t.card.rank,
    Fact.KEEPS_A_PAIR: lambda t: (
        t.about <= t.rest and t.about & t.others and t.about - t.others and len(ranks(t.about)) == 1
    ),
    Fact.SAVES_A_SET: lambda t: t.others <= t.rest and len(t.others) > len(t.played),
    Fact.KEEPS_A_SUIT: lambda t: t.suit(*t.about) == t.about <= t.others and t.suit(t.card),
    Fact.KEEPS_THE_BEST_OF_A_SUIT: lambda t: (
        max(t.suit(t.listed[0])) == t.listed[0] and max(t.suit(t.card)) == t.listed[1] > t.card
    ),
    Fact.KEEPS_AN_ANSWER: lambda t: (
        t.plain_answers(t.hand, t.listed[1]) == {t.listed[0]} <= t.others and t.listed[1] in t.at_large
    ),
    Fact.UNBEATABLE: lambda t: not t.answers(t.defence, t.card) and t.answers(t.at_large, t.other_card),
    Fact.UNBEATABLE_UNLIKE_KNOWN: lambda t: (
        not t.answers(t.defence, t.card) and t.about == {t.cheapest_answer(t.other_card)}
    ),
    Fact.NEEDS_A_TRUMP: lambda t: not t.plain_answers(t.defence, t.card) and t.plain_answers(t.at_large, t.other_card),
    Fact.DRAWS_A_BETTER_CARD: lambda t: t.listed == (t.cheapest_answer(t.card), t.cheapest_answer(t.other_card)),
    Fact.FEWER_ANSWERS: lambda t: (
        t.figures == tuple(len(t.plain_answers(t.possibly_held([t.game.defender]), c)) for c in (t.card, t.other_card))
    ),
    Fact.SHEDS_MORE: lambda t: t.figures[0] == len(t.played) > len(t.others) == t.figures[1],
    Fact.HOLDS_BACK: lambda t: t.played < t.others == t.played | t.about,
    Fact.HAS_A_FOLLOW_UP: lambda t: (
        t.about <= t.rest
        and ranks(t.about) == ranks(t.played)
        and t.other_card.rank not in ranks(t.hand - t.others - t.trumps(t.hand))
    ),
    Fact.LOADS_THE_TAKER: lambda t: t.view.taking and not t.others,
    Fact.BREAKS_THE_DEFENCE: lambda t: not (t.view.taking or t.others or t.answers(t.defence, t.card)),
    Fact.COSTS_THE_DEFENDER_A_TRUMP: lambda t: not (t.view.taking or t.others or t.plain_answers(t.defence, t.card)),
    Fact.NO_MORE_DRAWING: lambda t: not (t.game.talon or t.others),
    Fact.DRAWS_A_FRESH_CARD: lambda t: t.draws_first() and t.game.talon and len(t.hand) <= t.game.rules.hand_size,
    Fact.COSTS_THE_DEFENDER_A_CARD: lambda t: not (t.view.taking or t.others),
    Fact.WOULD_GIVE_A_TRUMP: lambda t: t.view.taking and t.trumps(t.others) and not t.played,
    Fact.WOULD_GIVE_A_GOOD_CARD: lambda t: (t.view.taking or not t.answers(t.defence, t.other_card)) and not t.played,
    Fact.WOULD_GIVE_THE_TABLES_TRUMPS: lambda t: (
        t.about == t.trumps(t.pick_up) and not (t.played or t.view.taking or t.answers(t.defence, t.other_card))
    ),
    Fact.WOULD_LET_HIM_OUT: lambda t: (
        t.answers(t.defence, t.other_card) == t.about == set(t.defence) and not t.game.talon
    ),
    Fact.WOULD_LET_HIM_SHED: lambda t: t.about == {t.cheapest_answer(t.other_card)} and not t.game.talon,
    Fact.WORTH_KEEPING: lambda t: t.victims(t.other_card) == t.figures[1] > 0 and not t.played,
    Fact.OTHER_LEAVES_A_GAP: lambda t: (
        not t.can_defend(t.listed, t.hand - t.others) and t.can_defend(t.unbeaten, t.hand)
    ),
    Fact.OTHER_INVITES_A_KNOWN_CARD: lambda t: (
        t.about <= t.attack
        and ranks(t.about) == ranks(t.others) - ranks(t.table | t.played)
        and len(t.about) + len(t.unbeaten) <= len(t.hand)
    ),
    Fact.NO_NEW_RANK: lambda t: t.card.rank in ranks(t.table) and t.other_card.rank not in ranks(t.table),
    Fact.SAFER_RANK: lambda t: t.figures[0] < t.figures[1] and t.throwable(t.other_card),
    Fact.RARER_RANK: lambda t: t.figures == (t.throwable(t.card), t.throwable(t.other_card)),
    Fact.AVOIDS_PICKING_UP: lambda t: t.about == t.pick_up and t.other.action is Action.TAKE,
    Fact.DEFENCE_IS_HOPELESS: lambda t: t.about == set(t.unbeaten) and not t.can_defend(t.unbeaten, t.hand),
    Fact.WORSE_IS_COMING: lambda t: (
        t.about <= t.attack and not t.can_defend([*t.left_after_other(), *t.about], t.hand - t.others)
    ),
    Fact.DEFENCE_COSTS_TRUMPS: lambda t: t.trumps(t.others) <= t.about <= t.trumps(t.hand),
    Fact.DEFENCE_COSTS_BETTER_CARDS: lambda t: t.others <= t.about <= t.hand,
    Fact.GAINS_TRUMPS: lambda t: t.about == t.trumps(t.pick_up),
    Fact.GAINS_A_PAIR: lambda t: t.about <= t.hand and ranks(t.about) <= ranks(t.pick_up),
    Fact.PASSES_ON_A_TAKE: lambda t: t.about == t.table and t.other.action is Action.TAKE,
    Fact.PASSES_ON_THE_DEFENCE: lambda t: t.about == t.table | t.played and t.other.target,
    Fact.SHOWS_AND_KEEPS: lambda t: not t.played and t.trumps(t.others),
    Fact.KEEPS_THE_TRANSFER_CARD: lambda t: t.other.action is Action.TRANSFER and t.others & t.rest,
    Fact.BETTER_TRUMP: lambda t: t.about == {t.game.talon[-1 - t.game.rules.hidden_trump]},
    Fact.JUST_AS_GOOD: lambda t: (
        (not t.at_large and len(t.unbeaten) == 1)
        or all(
            card.rank not in ranks(t.played | t.others)
            and len(t.answers(t.played | t.others, card)) != 1
            and t.answers([card], t.card) == t.answers([card], t.other_card)
            for card in (t.at_large | t.hand | t.table) - t.played - t.others
        )
    ),
}


def test_every_certain_fact_is_true_and_comes_up():
    found = Counter()
    for game in positions_of_play(["casual", "skilled", "random"], range(60), cheating=False):
        seat = game.to_act if len(game.moves) % 2 else min(game.view(0).early_throwers, default=game.to_act)
        view = view_of_choice(game.view(seat))
        moves = view.legal_moves
        for move, other in permutations(moves, 2) if len(moves) <= 8 else ():
            for _weight, reason in _Contrast(view, move, other).certainties():
                if reason.fact is not Fact.NO_PLAIN_DIFFERENCE and found[reason.fact] < 200:
                    assert CHECKS[reason.fact](Truth(game, move, other, reason)), (
                        reason,
                        move,
                        other,
                        game.hands,
                        game.table,
                    )
                    found[reason.fact] += 1
    assert found.keys() == CHECKS.keys()


def test_a_forecast_counts_what_the_unseen_cards_allow():
    view = game_of("6H AS KC / 7H 8C 9D", talon="TH TD 6S").view(0)
    ace, six = (finish(forecast(view, Move.parse(move))) for move in ("0 attack AS", "0 attack 6H"))
    assert (ace.rival_takes, ace.rival_trumps, ace.mover_takes) == pytest.approx((1, 0, 0))
    assert six.rival_takes < 0.5


def told(game, move, other=None):
    move = Move.parse(move)
    return tell_advice(finish(advice_for(game.view(move.seat), move, other and Move.parse(other))), at_length=True)


@pytest.mark.parametrize(
    ("moves", "move", "other", "words"),
    [
        (
            "0 attack KH KD",
            "1 take",
            None,
            "Take the cards, though you could defend: defending would cost you Q♠ A♠ from",
        ),
        ("0 attack 9C", "1 beat 9C TC", "1 beat 9C QS", "Beat 9♣ with 10♣: that saves the trump Q♠ for an attack that"),
        ("", "0 attack KH KD", None, "Attack with K♦ K♥, though 9♣ would be cheaper: "),
    ],
)
def test_advice_in_words(moves, move, other, words):
    assert told(game_of("9C KH KD / 8C TC QS AS", moves, talon="6C 6D 6H 7H 7D 7C 8D 8H 6S"), move, other).startswith(
        words
    )


@pytest.mark.parametrize(
    ("moves", "move", "words"),
    [
        ("0 attack 9C", "1 beat 9C 8C", "Beat 9♣ with 8♣: it is a false card, but one that is easily overlooked."),
        ("0 attack 9C / 1 beat 9C 8C", "0 report 8C", "Call cheat on 8♣: it was played against the rules."),
        ("0 attack 9C", "1 take", "Take the cards: nothing in your hand beats 9♣."),
    ],
)
def test_a_move_with_none_to_set_it_against(moves, move, words):
    view, move = game_of("9C KH / 8C 7D", moves, talon="6C 6S", cheating=True).view(int(move[0])), Move.parse(move)
    assert tell_advice(Advice(move, finish(explain(view, move, None)))) == words


def test_a_lead_is_not_set_against_its_neighbour_in_the_suit():
    view = game_of("TC JC KD / 7H 8C AD", talon="QC 9D 6D 7D 8D 6H 6S").view(0)
    assert str(finish(advice_for(view, Move.parse("0 attack TC"))).other) == "0 attack KD"


def test_known_throw_ins_are_named_only_as_far_as_there_is_room():
    view = game_of("8H QC QD / JH QH", "0 attack 8H").view(1)
    reason = finish(explain(view, Move.parse("1 beat 8H JH"), Move.parse("1 beat 8H QH")))
    assert (reason.fact, list(map(str, reason.cards))) == (Fact.OTHER_INVITES_A_KNOWN_CARD, ["QC"])


def test_a_proof_is_told_by_the_replies_to_both_moves():
    assert told(game_of("6H AS / 7H"), "0 attack AS") == (
        "Attack with A♠, though 6♥ would be cheaper: your rival takes A♠, and you win, going out"
        " with 6♥. After 6♥, your rival beats 6♥ with 7♥, and you lose, left with A♠."
    )
    short = tell_advice(finish(advice_for(game_of("6H AS / 7H").view(0), Move.parse("0 attack AS"))))
    assert short == "Attack with A♠: that wins. After 6♥, your rival beats 6♥ with 7♥, and you lose, left with A♠."


def test_a_proof_names_what_the_rival_takes_and_leads_back():
    assert told(game_of("9D TC AH AS / JC JS KC KS", trump="H"), "0 attack 9D", "0 attack AH") == (
        "Attack with 9♦: your rival takes 9♦ A♥ A♠, and you win, going out with 10♣."
        " After A♥, your rival takes 9♦ A♥, and you lose to your own 9♦, led back at you."
    )


def test_cards_that_nothing_tells_apart_are_called_equal():
    assert "9♠ would do just as well" in told(game_of("8S 9S / 6H KS AH"), "0 attack 8S", "0 attack 9S")
    assert "just as well" not in told(game_of("8S 9S / 9H KS AH"), "0 attack 8S", "0 attack 9S")


def test_no_card_is_kept_for_an_attack_that_cannot_come():
    view = game_of("QH / AH 8S 9S", "0 attack QH").view(1)
    reason = finish(explain(view, Move.parse("1 beat QH AH"), Move.parse("1 beat QH 8S")))
    assert reason.fact is Fact.JUST_AS_GOOD
    view = game_of("QH QC / AH AC 8S 9S", "0 attack QH QC").view(1)
    reason = finish(explain(view, Move.parse("1 beat QH AH"), Move.parse("1 beat QH 8S")))
    assert reason.fact is Fact.NO_PLAIN_DIFFERENCE


def test_a_throw_in_that_would_hand_back_a_trump():
    game = game_of("9C QH AH / AS KD AD / 6D", "0 attack 9C / 1 beat 9C AS")
    reason = finish(explain(game.view(0), Move.parse("0 done"), Move.parse("0 attack AH")))
    assert (reason.fact, list(map(str, reason.cards))) == (Fact.WOULD_GIVE_THE_TABLES_TRUMPS, ["AS"])


def test_a_follow_up_counts_where_it_is_possible_whether_or_not_it_is_wise():
    view = game_of("AC AS 7D / 7H 8C 9D", talon="TH TD 6D 6H 6S").view(0)
    assert finish(forecast(view, Move.parse("0 attack AC"))).followed_up == pytest.approx(1)


@pytest.mark.parametrize(("share", "facts"), [(0.75, []), (0.85, [Fact.RIVAL_TRUMPS_MORE])])
def test_forecasts_that_lie_close_are_no_reason(share, facts):
    view = game_of("7H 9H / 8C 9D", talon="TH TD 6S").view(0)
    found = tendencies(view, *view.legal_moves, Forecast(rival_trumps=share), Forecast(rival_trumps=0.6))
    assert [reason.fact for _weight, reason in found] == facts


def test_a_proof_passes_over_a_reply_that_both_lines_share():
    game = game_of("8H TH QD KS / TC JS QS KH AC AD AH AS", "0 attack 8H", trump="D")
    advice = finish(advice_for(game.view(1), Move.parse("1 beat 8H AH"), Move.parse("1 beat 8H KH")))
    assert advice.gists[0][:2] != advice.gists[1][:2]
