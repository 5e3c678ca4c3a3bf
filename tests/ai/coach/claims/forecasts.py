"""Checks a forecast's figures by playing the bout out again, on other deals, and reading what happened off the moves.

Only the player is shared with the coach: the figures are about the network's play.
"""

import random
from statistics import fmean
from typing import NamedTuple

from durak.ai.candidates import view_of_choice
from durak.ai.coach.reasons.facts import Fact
from durak.ai.network.model import evaluator_for
from durak.ai.search.defence import plan_of
from durak.engine import Action, Suit
from durak.engine.bridge import cards_in, concealed_position, from_code, mask_of, to_code
from durak.engine.core.position import Position

DEALS = 150
# A figure comes from 100 deals and is rounded to tens. This is that rounding and 3.5 standard errors of the difference.
TOLERANCE = 28
HIDDEN_TRUMPS = {"any": set(Suit), "not_spades": set(Suit) - {Suit.SPADES}, "diamonds": {Suit.DIAMONDS}}


class Bout(NamedTuple):
    moves: list
    """Those after the first."""
    defender: int
    taken: bool
    hands: list
    """After the draw."""
    out: set
    next_defender: int
    could_throw: bool
    position: Position
    """At the start of the next bout."""


def redealt(t, rng):
    position, unseen = concealed_position(view_of_choice(t.view)), sorted(t.unseen)
    talon = list(reversed(t.game.talon))
    rng.shuffle(unseen)
    while t.view.trumps_may_change and unseen[-1].suit not in HIDDEN_TRUMPS[t.game.rules.trumps]:
        rng.shuffle(unseen)
    position.set_talon([unseen.pop() if card in t.unseen else card for card in talon])
    for seat, hand in enumerate(t.game.hands):
        position.set_hand(seat, mask_of([unseen.pop() if card in t.unseen else card for card in hand]))
    return position


def played_out(t, first):
    rng, start = random.Random(0), concealed_position(view_of_choice(t.view))
    player = evaluator_for(start)
    planned = [to_code(first), *plan_of(player, start, to_code(first))[0]]
    for _ in range(DEALS):
        position, moves, could_throw = redealt(t, rng), [], False
        while not position.bout_is_over():
            if moves and position.to_act == first.seat != position.defender:
                could_throw |= bool(t.plain(cards_in(position.throw_ins())))
            code = planned[len(moves)] if len(moves) < len(planned) else player.choose(position)
            moves.append(from_code(position.to_act, code))
            position.apply(code)
        defender, taken = position.defender, position.taking
        position.end_bout()
        hands = [cards_in(position.hand(seat)) for seat in range(t.game.rules.players)]
        out = {seat for seat in t.view.live if not hands[seat] and not position.talon_size}
        yield Bout(moves[1:], defender, taken, hands, out, position.defender, could_throw, position)


def loses_a_trump(t, bout, seat, *, by_beating=False):
    laid = {card for move in bout.moves if move.seat == seat and (move.target or not by_beating) for card in move.laid}
    return bool(t.trumps(laid).difference(*bout.hands))


def throws_in(bout, seats):
    return any(move.seat in seats and move.action in (Action.ATTACK, Action.TRANSFER) for move in bout.moves)


def takes(t, bout):
    return bout.taken and bout.defender == t.move.seat


def gets_the_face_up(t, bout, seats):
    assert t.about == {t.view.face_up} == t.trumps(t.about)
    return any(t.view.face_up in bout.hands[seat] for seat in seats)


def later_bouts(t, bout):
    """Yields who leads, who defends at the end and whether they take, for each bout while the seat is in the game."""
    position, player = bout.position, evaluator_for(bout.position)
    for _ in range(2 * len(t.view.live)):
        if position.is_over() or not position.hand(t.move.seat):
            return
        leader = position.to_act
        while not position.bout_is_over():
            position.apply(player.choose(position))
        yield leader, position.defender, position.taking
        position.end_bout()


def next_defence_fails(t, bout):
    return next((taken for _, defender, taken in later_bouts(t, bout) if defender == t.move.seat), False)


def next_attack_is_taken(t, bout):
    led = (taken and defender in t.rivals for leader, defender, taken in later_bouts(t, bout) if leader == t.move.seat)
    return next(led, False)


MORE_OFTEN = {
    Fact.NEXT_ATTACK_TAKEN_MORE: next_attack_is_taken,
    Fact.RIVAL_TAKES_MORE: lambda t, bout: bout.taken and bout.defender in t.rivals,
    Fact.RIVAL_TRUMPS_MORE: lambda t, bout: (
        bout.defender in t.rivals and loses_a_trump(t, bout, bout.defender, by_beating=True)
    ),
    Fact.FOLLOWS_UP_MORE: lambda _t, bout: bout.could_throw,
    Fact.GOES_OUT_MORE: lambda t, bout: t.move.seat in bout.out,
    Fact.PARTNER_GOES_OUT_MORE: lambda t, bout: not bout.out.isdisjoint(t.partners),
    Fact.PARTNER_THROWS_IN_MORE: lambda t, bout: throws_in(bout, t.partners),
    Fact.DRAWS_THE_FACE_UP: lambda t, bout: gets_the_face_up(t, bout, [t.move.seat]),
    Fact.PARTNER_DRAWS_THE_FACE_UP: lambda t, bout: gets_the_face_up(t, bout, t.partners),
}
LESS_OFTEN = {
    Fact.NEXT_DEFENCE_FAILS_LESS: next_defence_fails,
    Fact.TAKES_LESS: takes,
    Fact.TRUMPS_LESS: lambda t, bout: loses_a_trump(t, bout, t.move.seat),
    Fact.TRANSFERRED_LESS: lambda t, bout: bout.defender == t.move.seat,
    Fact.THROWN_AT_LESS: lambda t, bout: throws_in(bout, t.rivals),
    Fact.ATTACKED_NEXT_LESS: lambda t, bout: bout.next_defender == t.move.seat,
    Fact.RIVAL_GOES_OUT_LESS: lambda t, bout: not bout.out.isdisjoint(t.rivals),
    Fact.PARTNER_ATTACKED_LESS: lambda t, bout: bout.next_defender in t.partners,
    Fact.RIVAL_DRAWS_THE_FACE_UP_LESS: lambda t, bout: gets_the_face_up(t, bout, t.rivals),
}


def how_often(t, move, happens):
    return 100 * fmean(happens(t, bout) for bout in played_out(t, move))


def is_near(t, index, happens):
    return abs(how_often(t, (t.move, t.other)[index], happens) - t.figures[index]) <= TOLERANCE


def comparison(happens, sign):
    def check(t):
        found = [how_often(t, move, happens) for move in (t.move, t.other)]
        near = all(abs(share - figure) <= TOLERANCE for share, figure in zip(found, t.figures, strict=True))
        return near and sign * (found[0] - found[1]) > 0 and sign * (t.figures[0] - t.figures[1]) > 0

    return check


def is_more_often(t, fact):
    return comparison(MORE_OFTEN[fact], 1)(t)


def is_thrown_in(t, card):
    def happens(_t, bout):
        return any(move.seat == t.move.seat and card in move.laid for move in bout.moves)

    return how_often(t, t.move, happens) >= 50 - TOLERANCE


def holds(t):
    return t.other.action is Action.TAKE and is_near(t, 0, lambda t, bout: not takes(t, bout))


def turns_on(t, seats, *, taken):
    """Whether the next attack falls on these seats after a take, or a defence, which the other move makes likelier."""
    leader = t.next_rival(t.game.defender) if taken else t.game.defender
    mine, others = (how_often(t, move, MORE_OFTEN[Fact.RIVAL_TAKES_MORE]) for move in (t.move, t.other))
    return t.next_rival(leader) in seats and (mine < others if taken else mine > others)


FORECASTS = {
    **{fact: comparison(happens, 1) for fact, happens in MORE_OFTEN.items()},
    **{fact: comparison(happens, -1) for fact, happens in LESS_OFTEN.items()},
    Fact.RIVAL_TAKES_AFTER_FOLLOW_UPS: lambda t: (
        t.about and all(is_thrown_in(t, card) for card in t.about) and is_more_often(t, Fact.RIVAL_TAKES_MORE)
    ),
    Fact.RIVAL_TRUMPS_RATHER_THAN_TAKES: lambda t: (
        is_more_often(t, Fact.RIVAL_TRUMPS_MORE) and how_often(t, t.other, MORE_OFTEN[Fact.RIVAL_TAKES_MORE]) > 45
    ),
    Fact.FOLLOWS_UP_WITH_ITS_RANK: lambda t: (
        t.about and t.about <= t.rest and t.fits_after(t.about) and is_more_often(t, Fact.FOLLOWS_UP_MORE)
    ),
    Fact.THROW_MAY_FORCE_A_TAKE: lambda t: t.about == t.pick_up | t.played and is_more_often(t, Fact.RIVAL_TAKES_MORE),
    Fact.THROW_MAY_DRAW_A_TRUMP: lambda t: t.plain(t.played) and is_more_often(t, Fact.RIVAL_TRUMPS_MORE),
    Fact.A_TAKE_TURNS_ON_YOU: lambda t: turns_on(t, [t.move.seat], taken=True),
    Fact.A_DEFENCE_TURNS_ON_YOU: lambda t: turns_on(t, [t.move.seat], taken=False),
    Fact.A_TAKE_TURNS_ON_PARTNER: lambda t: turns_on(t, t.partners, taken=True),
    Fact.A_DEFENCE_TURNS_ON_PARTNER: lambda t: turns_on(t, t.partners, taken=False),
    Fact.DEFENCE_MOSTLY_HOLDS: lambda t: t.plain(t.played) and t.can_defend(t.unbeaten, t.plain(t.hand)) and holds(t),
    Fact.DEFENCE_IS_WORTH_TRYING: lambda t: t.game.rules.pick_up == "all" and holds(t),
    Fact.DEFENCE_MOSTLY_FAILS: lambda t: t.other.target and t.view.room and is_near(t, 1, takes),
    Fact.TRANSFER_COMES_BACK: lambda t: t.other.action is Action.TRANSFER and is_near(t, 1, takes),
}
