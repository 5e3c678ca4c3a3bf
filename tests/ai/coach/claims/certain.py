"""A check for each fact that needs no forecast. Each restates its sentence about a `Truth`."""

from itertools import combinations

from durak.ai.coach.reasons.facts import Fact
from durak.engine import Action, Move
from tests.ai.coach.claims.truth import ranks, rounds_to

THROW, STOP = (Action.ATTACK, Action.DONE), (Action.DONE, Action.ATTACK)
BEAT, TAKE = (Action.BEAT, Action.TAKE), (Action.TAKE, Action.BEAT)


def spares(t, cards):
    """Whether the other move plays these cards, and the advised one leaves them for after this attack."""
    left = t.left_after(t.move)
    is_needed = t.move.target and t.can_defend(left, t.rest) and not t.can_defend(left, t.rest - set(cards))
    return bool(cards) and set(cards) <= t.others & t.rest and not (is_needed and len(cards) == 1)


def needs_the_trump(t):
    trump, threat = t.listed
    kept = spares(t, [trump]) and t.trumps([trump]) and not t.trumps(t.played - t.others)
    return kept and t.plain(t.rest) and t.answers([trump], threat) and not t.plain_answers(t.hand, threat)


def beats_more(t):
    kept, victim = t.listed
    return spares(t, [kept]) and victim in t.victims(kept) - t.victims(t.card) and t.card.rank < kept.rank


def left_in_play(t):
    return t.at_large | t.hand | (t.pick_up if t.view.taking else set())


def can_join(t, seats):
    return t.about <= t.known([seat for seat in seats if seat in t.throwers]) and t.fits_after(t.about)


def may_join_the_transfer(t):
    after = t.game.copy()
    after.play(t.move)
    view = after.view(t.move.seat)
    return not t.is_ally(after.defender) and view.room and any(map(view.may_throw_in, t.partners))


def has_room_for_a_transfer(t):
    after = t.game.copy()
    after.play(t.other)
    return t.game.rules.transfer and len(after.hands[t.next_rival(after.defender)]) > len(after.table)


def passes_on_every_transfer(t):
    game = t.game.copy()
    game.play(t.move)
    for transfer in (move for move in game.legal_moves if move.action is Action.TRANSFER):
        after = game.copy()
        after.play(transfer)
        if Move(t.move.seat, Action.TRANSFER, t.listed) not in after.legal_moves:
            return False
    return t.game.rules.transfer


def leaves_one_card(t):
    """Whether a defence that begins with the move can leave just the reason's card, while a rival has cards."""
    is_whole = len(t.about) == 1 == len(t.hand) - len(t.unbeaten) and t.can_defend(
        t.left_after(t.move), t.rest - t.about
    )
    return is_whole and not t.game.talon and any(t.game.hands[seat] for seat in t.rivals)


def may_follow_the_defence(t):
    fitting = ranks(t.table | t.hand - t.about)
    return {card for card in t.possible(t.throwers) if card.rank in fitting} if t.view.room else set()


def trumps_of_the_defence(t, beat):
    """The fewest trumps that a defence can cost which begins with this beat."""
    rest = t.hand - set(beat.cards)
    trumps, left = t.trumps(rest), t.left_after(beat)
    costs = (
        count
        for count in range(len(left) + 1)
        for some in combinations(trumps, count)
        if t.can_defend(left, t.plain(rest) | set(some))
    )
    return next(costs) + len(t.trumps(beat.cards))


def is_known_to_break(t, beat):
    return (
        t.about <= t.known(t.throwers)
        and ranks(t.about) <= ranks(t.table | set(beat.cards))
        and not t.can_defend([*t.left_after(beat), *t.about], t.hand - set(beat.cards))
    )


def only_the_other_is_transferred(t, with_cards):
    return has_room_for_a_transfer(t) and ranks(t.others) & ranks(with_cards) and not ranks(t.played) & ranks(t.defence)


def another_is_asked(t):
    game = t.game.copy()
    if game.to_act != t.move.seat:  # a wait is no move
        return game.to_act in t.throwers
    game.play(t.move)
    return game.bouts == t.game.bouts and game.to_act in t.throwers


def defends_next(t):
    game = t.game.copy()
    while game.bouts == t.game.bouts:
        game.play(f"{game.to_act} done")
    return game.defender == t.move.seat


ALONE = {
    Fact.ONLY_MOVE: lambda t: t.view.legal_moves == (t.move,),
    Fact.NO_ANSWER: lambda t: t.about and t.about <= {*t.unbeaten} and not any(t.answers(t.hand, c) for c in t.about),
    Fact.NOTHING_TO_ADD: lambda t: all(move.action is not Action.ATTACK for move in t.view.legal_moves),
    Fact.BLUFF: lambda t: t.view.honest_refusal(t.move) and not t.view.refusal(t.move),
    Fact.FALSE_CARD: lambda t: any(play.false and play.card in t.move.cards for play in t.view.plays),
    Fact.SUSPICION: lambda t: t.move.action is Action.REPORT and t.game.rules.fine > 0,
}
KEEPING = {
    Fact.KEEPS_THE_LAST_TRUMP: lambda t: spares(t, t.about) and t.about == t.trumps(t.hand),
    Fact.KEEPS_THE_TOP_TRUMP: lambda t: (
        spares(t, t.trumps(t.about)) and not t.answers(left_in_play(t), *t.about) and not t.view.trumps_may_change
    ),
    Fact.KEEPS_A_TRUMP: lambda t: (
        needs_the_trump(t)
        and t.listed[1] in t.possible(t.rivals)
        and not any(t.answers(t.listed[:1], each) for each in t.trumps(t.rest))
    ),
    Fact.KEEPS_A_TRUMP_FOR_A_KNOWN_CARD: lambda t: needs_the_trump(t) and t.listed[1] in t.known(t.rivals),
    Fact.TRUMPS_ARE_SCARCE: lambda t: (
        spares(t, t.trumps(t.about))
        and t.figures == (len(t.trumps(t.hand)), len(t.trumps(t.hand | t.at_large)))
        and t.figures[0] * len(t.view.live) < t.figures[1]
    ),
    Fact.TRUMP_IS_FOR_DEFENCE: lambda t: (
        spares(t, t.trumps(t.about)) and t.other.action is Action.ATTACK and t.plain(t.at_large) <= t.victims(*t.about)
    ),
    Fact.PLAIN_CARD_IS_ENOUGH: lambda t: spares(t, t.trumps(t.about)) and t.plain_answers(t.played, t.other.target),
    Fact.TOO_EARLY_FOR_A_TRUMP: lambda t: spares(t, t.trumps(t.about)) and t.figures[0] == len(t.game.talon) >= 10,
    Fact.KEEPS_THE_HIGHER_TRUMP: lambda t: (
        spares(t, t.listed[:1])
        and t.trumps(t.about) == t.about
        and t.listed[1] in t.victims(t.listed[0])
        and max(t.trumps(t.played - t.others)) < t.listed[0]
    ),
    Fact.KEEPS_A_JOKER: lambda t: t.listed[0].is_joker and spares(t, t.plain(t.about)),
    Fact.LEAVES_ONLY_TRUMPS: lambda t: (
        t.plain(t.played) and t.rest and not t.plain(t.rest) and not t.game.rules.spades_only
    ),
    Fact.LOWER_CARD_IS_ENOUGH: lambda t: beats_more(t) and t.move.target == t.other.target,
    Fact.SHEDS_THE_WEAKEST: lambda t: (
        spares(t, t.about) and not t.victims(t.card) and len(t.victims(*t.about)) == t.figures[1] > 0
    ),
    Fact.KEEPS_THE_STRONGER: lambda t: (
        spares(t, t.about) and len(t.victims(*t.about)) == t.figures[1] > t.figures[0] == len(t.victims(t.card))
    ),
    Fact.KEEPS_THE_HIGHER: lambda t: spares(t, t.about) and t.worth(*t.about) > max(map(t.worth, t.played - t.others)),
    Fact.KEEPS_THE_TOP_OF_A_SUIT: lambda t: (
        spares(t, t.about)
        and t.victims(*t.about) - (t.victims(t.card) if t.card else set())
        and not any(card.suit is t.listed[0].suit and card.rank > t.listed[0].rank for card in left_in_play(t))
    ),
    Fact.KEEPS_A_PAIR: lambda t: (
        {card for card in t.plain(t.hand) if card.rank in ranks(t.about)} <= t.about <= t.rest
        and spares(t, t.about & t.others)
        and t.about - t.others
        and len(ranks(t.about)) == 1
    ),
    Fact.SAVES_A_SET: lambda t: spares(t, t.others) and len(t.others) > len(t.played),
    Fact.KEEPS_A_SUIT: lambda t: spares(t, t.about) and t.suit(*t.about) == t.about and t.suit(t.card),
    Fact.KEEPS_THE_BEST_OF_A_SUIT: lambda t: (
        spares(t, t.listed[:1])
        and max(t.suit(t.listed[0])) == t.listed[0]
        and max(t.suit(t.card)) == t.listed[1] > t.card
    ),
    Fact.SPARES_FROM_A_LONG_SUIT: lambda t: (
        spares(t, t.about)
        and t.figures == tuple(sum(each.suit is card.suit for each in t.hand) for card in (t.card, *t.about))
        and t.figures[0] > t.figures[1]
    ),
    Fact.KEEPS_AN_ANSWER: lambda t: (
        spares(t, t.listed[:1])
        and t.plain_answers(t.hand, t.listed[1]) == {t.listed[0]}
        and t.listed[1] in t.known(t.rivals)
    ),
    Fact.NEEDED_NEXT_ROUND: lambda t: (
        t.actions == STOP and len(t.victims(t.other_card)) == t.figures[1] > 0 and defends_next(t)
    ),
    Fact.WORTH_KEEPING: lambda t: t.actions == STOP and len(t.victims(t.other_card)) == t.figures[1] > 0,
    Fact.KEEPS_THE_TRANSFER_CARD: lambda t: t.other.action is Action.TRANSFER and spares(t, t.others - t.played),
}
ATTACKING = {
    Fact.LAST_CARDS: lambda t: t.played == t.hand != t.others and not (t.game.talon or t.partners),
    Fact.LAST_CARDS_IN_A_TEAM: lambda t: t.played == t.hand != t.others and t.partners and not t.game.talon,
    Fact.TRUMPS_MAY_CHANGE: lambda t: (
        t.game.rules.hidden_trump and t.game.talon and t.about <= t.played and {c.suit for c in t.about} == {t.trump}
    ),
    Fact.UNBEATABLE: lambda t: (
        not t.answers(t.possible([t.game.defender]), t.card) and t.answers(t.possible([t.game.defender]), t.other_card)
    ),
    Fact.UNBEATABLE_UNLIKE_KNOWN: lambda t: (
        not t.answers(t.defence, t.card) and t.about == {t.cheapest_answer(t.other_card)}
    ),
    Fact.LAST_CARD_BEATS_EITHER: lambda t: (
        t.about == set(t.defence) and not t.game.talon and all(t.answers(t.about, card) for card in t.played | t.others)
    ),
    Fact.LEADS_THE_CHEAPEST: lambda t: (
        not t.table
        and t.worth(t.card) == min(map(t.worth, t.hand))
        and t.draws_for(t.move)
        and rounds_to(t.figures[0], t.share_of_unseen(lambda worth: worth > t.worth(t.card)))
    ),
    Fact.HARDER_TO_TRANSFER: lambda t: (
        has_room_for_a_transfer(t)
        and t.figures[0] < t.figures[1]
        and all(
            rounds_to(figure, t.odds([t.game.defender], {card for card in t.at_large if card.rank in ranks(cards)}))
            for figure, cards in zip(t.figures, (t.played, t.others), strict=True)
        )
    ),
    Fact.NEEDS_A_TRUMP: lambda t: (
        not t.plain_answers(t.defence, t.card)
        and t.plain_answers(t.possible([t.game.defender]), t.other_card)
        and not t.plain_answers(t.known([t.game.defender]), t.other_card)
    ),
    Fact.NEEDS_TWO_TRUMPS: lambda t: (
        t.plain(t.about) == t.about <= t.rest
        and t.fits_after(t.about)
        and not any(t.plain_answers(t.defence, card) for card in (t.card, *t.about))
    ),
    Fact.NEEDS_A_TRUMP_UNLIKE_KNOWN: lambda t: (
        not t.plain_answers(t.defence, t.card)
        and t.listed[0] in t.plain_answers(t.known([t.game.defender]), t.other_card)
    ),
    Fact.DRAWS_A_BETTER_CARD: lambda t: (
        t.listed == (t.cheapest_answer(t.card), t.cheapest_answer(t.other_card))
        and t.worth(t.listed[0]) > t.worth(t.listed[1])
    ),
    Fact.AVOIDS_A_KNOWN_ANSWER: lambda t: (
        t.about <= t.plain_answers(t.known([t.game.defender]), t.other_card)
        and not t.plain_answers(t.known([t.game.defender]), t.card)
    ),
    Fact.TRUMPED_THAT_SUIT: lambda t: (
        any(move.target in t.about and t.trumps(move.cards) for _, move in t.defenders_moves())
        and t.listed[0].suit is t.card.suit
        and not t.plain_answers(t.known([t.game.defender]), *t.about)
    ),
    Fact.TOOK_THAT_SUIT: lambda t: (
        any(before.cards == t.listed and move.action is Action.TAKE for before, move in t.defenders_moves())
        and t.listed[0].suit is t.card.suit
        and not t.plain_answers(t.known([t.game.defender]), *t.about)
    ),
    Fact.FEWER_ANSWERS: lambda t: (
        t.figures == tuple(len(t.plain_answers(t.possible([t.game.defender]), c)) for c in (t.card, t.other_card))
        and t.figures[0] < t.figures[1]
    ),
    Fact.CANNOT_BE_TRANSFERRED: lambda t: (
        only_the_other_is_transferred(t, t.possible([t.game.defender]))
        and not ranks(t.others) & ranks(t.known([t.game.defender]))
    ),
    Fact.CANNOT_BE_TRANSFERRED_UNLIKE_KNOWN: lambda t: only_the_other_is_transferred(
        t, t.about & t.known([t.game.defender])
    ),
    Fact.CAN_TRANSFER_AGAIN: lambda t: (
        t.about <= t.rest
        and ranks(t.about) == ranks(t.played)
        and not ranks(t.others) & ranks(t.hand - t.others)
        and passes_on_every_transfer(t)
    ),
    Fact.SHEDS_MORE: lambda t: t.figures[0] == len(t.played) > len(t.others) == t.figures[1],
    Fact.HOLDS_BACK: lambda t: t.played < t.others == t.played | t.about and t.fits_after(t.about),
    Fact.HAS_A_FOLLOW_UP: lambda t: (
        t.about <= t.rest
        and t.fits_after(t.about)
        and [c for c in t.hand if c.rank in ranks(t.others)] == [*t.others] == [t.other_card]
    ),
    Fact.ANSWER_OPENS_A_RANK: lambda t: (
        t.listed[0] in t.plain_answers(t.possible([t.game.defender]), t.card)
        and t.listed[1] in t.rest
        and len(ranks(t.about)) == 1
        and t.listed[0].rank not in ranks(t.table | t.played)
        and t.view.room > 1
    ),
    Fact.SET_IS_UNBEATABLE: lambda t: (
        t.about <= t.played
        and not t.answers(t.defence, *t.about)
        and t.can_defend(t.other.cards, t.possible([t.game.defender]))
        and t.game.rules.pick_up == "all"
    ),
    Fact.SET_NEEDS_A_TRUMP: lambda t: (
        t.about <= t.played
        and not t.plain_answers(t.defence, *t.about)
        and t.can_defend(t.other.cards, t.plain(t.possible([t.game.defender])))
    ),
    Fact.ANOTHER_CAN_FOLLOW: lambda t: can_join(t, t.rivals),
    Fact.FOLLOW_UP_EMPTIES_THE_HAND: lambda t: (
        t.about == t.rest
        and t.fits_after(t.rest)
        and t.game.rules.add_after_take
        and not (t.game.talon or t.game.rules.transfer)
    ),
    Fact.NEEDS_A_HIGHER_TRUMP: lambda t: (
        t.trumps(t.played)
        and not t.plain_answers(t.at_large, t.card)
        and t.plain_answers(t.possible([t.game.defender]), t.other_card)
    ),
    Fact.CHEAPER_GOES_FIRST: lambda t: (
        t.about == t.others and t.fits_after(t.about) and t.worth(t.card) < t.worth(t.other_card)
    ),
    Fact.OTHER_CAN_FOLLOW: lambda t: t.about == t.others and t.fits_after(t.about),
}
THROWING = {
    Fact.TAKES_THE_PLACE: lambda t: t.move in t.view.early_moves and not t.others,
    Fact.ASKED_LATER: lambda t: t.other in t.view.early_moves and not t.played,
    Fact.SHEDS_BEFORE_HE_GOES: lambda t: (
        t.actions == THROW and t.answers(t.defence, t.card) == t.about == set(t.defence) and not t.game.talon
    ),
    Fact.TESTS_THE_LAST_CARD: lambda t: (
        t.actions == THROW and len(t.defence) == 1 and not (t.game.talon or t.view.taking or t.unbeaten)
    ),
    Fact.THE_REST_FITS_TOO: lambda t: (
        t.actions == THROW and t.about == t.rest and t.fits_after(t.rest) and not t.game.talon
    ),
    Fact.LOADS_THE_TAKER: lambda t: t.view.taking and t.actions == THROW,
    Fact.DUMPS_A_USELESS_CARD: lambda t: t.view.taking and t.actions == THROW and not t.victims(t.card),
    Fact.BREAKS_THE_DEFENCE: lambda t: t.actions == THROW and not (t.view.taking or t.answers(t.defence, t.card)),
    Fact.COSTS_THE_DEFENDER_A_TRUMP: lambda t: (
        t.actions == THROW and t.plain(t.played) and not (t.view.taking or t.plain_answers(t.defence, t.card))
    ),
    Fact.DRAWS_A_HIGHER_TRUMP: lambda t: t.actions == THROW and t.trumps(t.played) and not t.view.taking,
    Fact.STRETCHES_THE_DEFENCE: lambda t: not t.view.taking and t.figures == (len(t.defence), len(t.pick_up) + 1),
    Fact.NO_MORE_DRAWING: lambda t: t.actions == THROW and not t.game.talon and t.figures[0] == len(t.rest),
    Fact.FEW_PLAIN_ANSWERS: lambda t: (
        t.actions == THROW and t.about == t.plain_answers(t.possible([t.game.defender]), t.card) and not t.view.taking
    ),
    Fact.DECK_RUNS_OUT: lambda t: (
        t.game.talon
        and len(t.after_the_bout(t.move).hands[t.move.seat]) == len(t.rest)
        and not t.after_the_bout(t.move).talon
    ),
    Fact.SHEDS_A_SURPLUS: lambda t: (
        len(t.hand) > t.game.rules.hand_size
        and t.figures[0] == len(t.rest) == len(t.after_the_bout(t.move).hands[t.move.seat])
    ),
    Fact.DRAWS_A_FRESH_CARD: lambda t: (
        t.draws_for(t.move) and rounds_to(t.figures[0], t.share_of_unseen(lambda worth: worth > t.worth(t.card)))
    ),
    Fact.COSTS_THE_DEFENDER_A_CARD: lambda t: t.actions == THROW and not t.view.taking,
    Fact.LETS_OTHERS_GO_FIRST: lambda t: t.actions == STOP and another_is_asked(t),
    Fact.WOULD_GIVE_A_TRUMP: lambda t: t.actions == STOP and t.view.taking and t.trumps(t.others),
    Fact.WOULD_GIVE_THE_ONLY_TRUMP: lambda t: t.actions == STOP and t.view.taking and t.trumps(t.hand) == t.others,
    Fact.WOULD_GIVE_A_GOOD_CARD: lambda t: (
        t.actions == STOP and (t.view.taking or not t.answers(t.defence, t.other_card))
    ),
    Fact.WOULD_GIVE_A_SET: lambda t: (
        t.view.taking
        and t.others < t.about <= t.others | t.pick_up | t.known([t.game.defender])
        and len(ranks(t.about)) == 1
    ),
    Fact.WOULD_GIVE_THE_TABLES_TRUMPS: lambda t: (
        t.about == t.trumps(t.pick_up) and not (t.played or t.view.taking or t.answers(t.defence, t.other_card))
    ),
    Fact.WOULD_LET_HIM_OUT: lambda t: (
        t.answers(t.defence, t.other_card) == t.about == set(t.defence) and not t.game.talon
    ),
    Fact.WOULD_LET_HIM_SHED: lambda t: t.about == {t.cheapest_answer(t.other_card)} and not t.game.talon,
    Fact.WOULD_BE_BEATEN_CHEAPLY: lambda t: (
        not t.view.taking
        and rounds_to(t.figures[1], t.odds([t.game.defender], t.plain_answers(t.at_large, t.other_card)))
    ),
    Fact.WOULD_DRAW_WORSE: lambda t: (
        t.draws_for(t.other) and rounds_to(t.figures[1], t.share_of_unseen(lambda worth: worth < t.worth(t.other_card)))
    ),
}
DEFENDING = {
    Fact.OTHER_LEAVES_A_GAP: lambda t: (
        t.about == set(t.left_after(t.other))
        and not t.can_defend(t.listed, t.hand - t.others)
        and t.can_defend(t.left_after(t.move), t.rest)
    ),
    Fact.OTHER_IS_NEEDED: lambda t: (
        t.about <= set(t.left_after(t.move))
        and t.answers(t.others & t.rest, *t.about)
        and not t.answers(t.played, *t.about)
    ),
    Fact.TRUMP_IS_NEEDED_ELSEWHERE: lambda t: (
        t.plain(t.played)
        and t.about <= set(t.left_after(t.move))
        and t.answers(t.rest, *t.about)
        and not t.plain_answers(t.rest, *t.about)
    ),
    Fact.PLAIN_CARDS_BEAT_ALL: lambda t: t.trumps(t.others) and t.can_defend(t.unbeaten, t.plain(t.hand)),
    Fact.RANK_OPENS_ANYWAY: lambda t: (
        t.about <= t.rest
        and ranks(t.about) == ranks(t.played)
        and any(t.answers(t.about, card) for card in t.left_after(t.move))
        and t.let_in_by(t.other_card) & t.possible(t.throwers)
    ),
    Fact.ANY_ORDER: lambda t: t.about == set(t.left_after(t.move)) and t.can_defend(t.listed, t.rest),
    Fact.OTHER_INVITES_A_KNOWN_CARD: lambda t: (
        t.about <= t.known(t.throwers) & t.let_in_by(t.other_card) and 0 < len(t.about) <= t.view.room
    ),
    Fact.OTHER_INVITES_A_DEAR_CARD: lambda t: (
        t.about <= t.known(t.throwers) & t.let_in_by(t.other_card)
        and t.view.room
        and t.answers(t.hand - t.others, *t.about)
        and not t.plain_answers(t.hand - t.others, *t.about)
    ),
    Fact.OTHER_INVITES_A_FATAL_CARD: lambda t: (
        t.about <= t.let_in_by(t.other_card) and t.view.room and is_known_to_break(t, t.other)
    ),
    Fact.RANK_IS_USED_UP: lambda t: (
        not any(card.rank == t.card.rank for card in t.plain(t.possible(t.throwers)))
        and t.about == t.plain(t.let_in_by(t.other_card) & t.possible(t.throwers)) != set()
    ),
    Fact.NO_NEW_RANK: lambda t: t.card.rank in ranks(t.table) and t.let_in_by(t.other_card) and t.view.room,
    Fact.SAFER_RANK: lambda t: (
        t.figures[0] < t.figures[1]
        and t.card.rank not in ranks(t.table)
        and rounds_to(t.figures[0], t.odds(t.throwers, t.plain(t.let_in_by(t.card))))
        and rounds_to(t.figures[1], t.odds(t.throwers, t.plain(t.let_in_by(t.other_card))))
    ),
    Fact.RARER_RANK: lambda t: (
        t.figures == tuple(len(t.let_in_by(card) & t.possible(t.throwers)) for card in (t.card, t.other_card))
        and t.figures[0] < t.figures[1]
    ),
    Fact.AVOIDS_PICKING_UP: lambda t: (
        t.actions == BEAT and t.about == t.pick_up and trumps_of_the_defence(t, t.move) == 0
    ),
    Fact.TRUMPS_AVOID_A_TAKE: lambda t: (
        t.actions == BEAT
        and t.about == t.pick_up
        and 0 < t.figures[0] == trumps_of_the_defence(t, t.move) < len(t.trumps(t.hand)) == t.figures[1]
    ),
    Fact.LAST_TRUMP_AVOIDS_A_TAKE: lambda t: (
        t.actions == BEAT and t.about == t.pick_up and trumps_of_the_defence(t, t.move) == len(t.trumps(t.hand)) > 0
    ),
    Fact.DEFENCE_MAY_BE_BROKEN: lambda t: t.actions == BEAT and t.view.room and is_known_to_break(t, t.move),
    Fact.DEFENCE_EMPTIES_THE_HAND: lambda t: (
        t.about == t.hand
        and len(t.hand) == len(t.unbeaten)
        and t.can_defend(t.left_after(t.move), t.rest)
        and not t.game.talon
    ),
    Fact.DOWN_TO_ONE_CARD: leaves_one_card,
    Fact.LAST_CARD_IS_SAFE: lambda t: (
        leaves_one_card(t) and all(t.answers(t.about, card) for card in may_follow_the_defence(t))
    ),
    Fact.ENDS_THE_ATTACK: lambda t: (
        t.actions == BEAT
        and len(t.unbeaten) == 1
        and not (t.view.room and ranks(t.table | t.played) & ranks(t.possible(t.throwers)))
    ),
    Fact.SHRINKS_THE_HAND: lambda t: (
        not t.game.talon
        and t.can_defend(t.unbeaten, t.hand)
        and t.figures == (len(t.hand) - len(t.unbeaten), len(t.hand | t.pick_up))
    ),
    Fact.HAS_TRUMPS_TO_SPARE: lambda t: t.actions == BEAT and t.trumps(t.played) and t.about == t.trumps(t.rest),
    Fact.TAKE_INVITES_KNOWN_CARDS: lambda t: (
        t.game.rules.add_after_take
        and t.about <= t.known(t.throwers)
        and ranks(t.about) <= ranks(t.table)
        and 0 < len(t.about) <= t.view.room
    ),
    Fact.BEATEN_CARDS_STAY_OUT: lambda t: (
        t.game.rules.pick_up == "unbeaten" and t.actions == BEAT and not t.can_defend(t.left_after(t.move), t.rest)
    ),
    Fact.TAKES_ANYWAY: lambda t: t.about == t.others and not t.can_defend(t.unbeaten, t.hand),
    Fact.DEFENCE_IS_HOPELESS: lambda t: t.about == set(t.unbeaten) and not t.can_defend(t.unbeaten, t.hand),
    Fact.WORSE_IS_COMING: lambda t: is_known_to_break(t, t.other),
    Fact.DEFENCE_COSTS_TRUMPS: lambda t: (
        t.trumps(t.others) <= t.about < t.trumps(t.hand) and t.can_defend(t.unbeaten, t.plain(t.hand) | t.about)
    ),
    Fact.DEFENCE_COSTS_THE_LAST_TRUMP: lambda t: (
        t.actions == TAKE and t.about == t.trumps(t.hand) and len(t.about) == trumps_of_the_defence(t, t.other) > 0
    ),
    Fact.DEFENCE_COSTS_BETTER_CARDS: lambda t: t.others <= t.about <= t.hand and t.can_defend(t.unbeaten, t.about),
    Fact.GAINS_TRUMPS: lambda t: t.actions == TAKE and t.about == t.trumps(t.pick_up) != set(),
    Fact.GAINS_A_PAIR: lambda t: t.about <= t.hand and ranks(t.about) <= ranks(t.pick_up),
    Fact.PASSES_ON_A_TAKE: lambda t: t.about == t.table and t.other.action is Action.TAKE,
    Fact.PASSES_ON_THE_DEFENCE: lambda t: t.about == t.table | t.played and t.other.target,
    Fact.TRANSFER_SAVES_A_TRUMP: lambda t: (
        t.about == set(t.unbeaten)
        and t.plain(t.played) == t.played != set()
        and t.can_defend(t.unbeaten, t.hand)
        and not t.can_defend(t.unbeaten, t.plain(t.hand))
    ),
    Fact.SHOWS_AND_KEEPS: lambda t: t.move.action is Action.SHOW and t.trumps(t.others),
    Fact.BETTER_TRUMP: lambda t: t.about == {t.game.talon[-1 - t.game.rules.hidden_trump]},
}
IN_TEAMS = {
    Fact.PARTNER_CAN_FOLLOW: lambda t: can_join(t, t.partners),
    Fact.PARTNER_MAY_FOLLOW: lambda t: (
        t.figures[0] > t.figures[1]
        and t.view.room > len(t.played)
        and t.figures
        == tuple(
            sum(card.rank == lead.cards[0].rank for card in t.plain(t.possible(set(t.partners) & set(t.throwers))))
            for lead in (t.move, t.other)
        )
    ),
    Fact.PARTNER_CAN_THROW_INSTEAD: lambda t: (
        t.actions == STOP and can_join(t, t.partners) and t.worth(*t.about) < t.worth(t.other_card)
    ),
    Fact.PARTNER_JOINS_THE_TRANSFER: lambda t: t.about == t.table | t.played and may_join_the_transfer(t),
    Fact.TAKE_EXPOSES_THE_PARTNER: lambda t: (
        t.actions == BEAT and t.about == t.pick_up and t.next_rival(t.next_rival(t.move.seat)) in t.partners
    ),
    Fact.WOULD_BE_USED_ON_THE_PARTNER: lambda t: (
        t.actions == STOP and t.view.taking and t.next_rival(t.game.defender) in t.partners
    ),
    Fact.PARTNER_IS_OUT: lambda t: t.game.rules.teams and not t.partners and t.figures[0] == len(t.rest),
}
ALIKE = {
    Fact.ALL_OTHERS_ARE_OUT: lambda t: (
        not (t.game.talon or any(t.game.hands[seat] for seat in t.rivals))
        and (len(t.hand | t.at_large) > len(t.unbeaten) * (not t.at_large) or not t.game.rules.draws)
    ),
    Fact.JUST_AS_GOOD: lambda t: (
        t.move.target
        and all(
            card.rank not in ranks(t.played | t.others)
            and len(t.answers(t.played | t.others, card)) != 1
            and t.answers([card], t.card) == t.answers([card], t.other_card)
            for card in (t.at_large | t.hand | t.table) - t.played - t.others
        )
    ),
    Fact.SAME_STRENGTH: lambda t: (
        t.card.suit is t.other_card.suit
        and not any(
            card.suit is t.card.suit and min(t.card, t.other_card) < card < max(t.card, t.other_card)
            for card in t.at_large
        )
    ),
    Fact.NO_PLAIN_DIFFERENCE: lambda t: t.other != t.move and not (t.played == t.hand != t.others and not t.game.talon),
}
CERTAIN = ALONE | KEEPING | ATTACKING | THROWING | DEFENDING | IN_TEAMS | ALIKE
