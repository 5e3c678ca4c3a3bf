"""Checks the claims of a piece of advice: its reason, what it says has changed, and its proofs."""

import random
import re
from collections import Counter
from itertools import count

from durak.ai.candidates import candidate_moves, view_of_choice
from durak.ai.coach.advice import advice_for
from durak.ai.coach.reasons.changes import News
from durak.ai.coach.reasons.facts import Fact
from durak.ai.coach.reasons.gist import Ending
from durak.ai.opponents import decide
from durak.ai.steps import finish
from durak.engine import Action, Discarded, Moved, PickedUp, Rules
from durak.text.advice import tell_advice
from tests.ai.coach.claims.certain import CERTAIN, KEEPING
from tests.ai.coach.claims.forecasts import FORECASTS
from tests.ai.coach.claims.truth import Truth, ranks
from tests.sample_games import positions_of_play

CHECKS = CERTAIN | FORECASTS
USUAL_TABLES = (Rules(), Rules(transfer=True), Rules(players=3), Rules(players=4, teams=True, transfer=True))
MOST_CARDS_TO_SOLVE = 6


def kept_cards(advice):
    """The cards that the advice's sentence says to keep."""
    if advice.gists or advice.reason.fact not in KEEPING:
        return set()
    pair = advice.reason.cards if advice.reason.fact is Fact.KEEPS_A_PAIR else ()
    return {*advice.other.laid, *pair} - set(advice.move.laid)


def this_bout(t):
    """The moves of the present bout: the seat's own, and the other seats' after its first."""
    made = []
    for event in t.view.events:
        if isinstance(event, PickedUp | Discarded):
            made = []
        elif isinstance(event, Moved):
            made.append(event.move)
    own = [move for move in made if move.seat == t.move.seat]
    first = made.index(own[0]) if own and not t.game.rules.early_throw_in else 0
    return own, [move for move in made[first:] if move.seat != t.move.seat]


def laid_by(moves, action):
    return {card for move in moves if move.action is action for card in move.laid}


CHANGES = {
    News.DEFENDER_TAKES: lambda t, _cards, _own, since: t.view.taking and any(m.action is Action.TAKE for m in since),
    News.RANK_OPENED: lambda t, cards, _own, since: (
        cards <= laid_by(since, Action.BEAT) and ranks(cards) == ranks(t.played)
    ),
    News.DEFENDER_SPENT: lambda _t, cards, _own, since: cards and cards <= laid_by(since, Action.BEAT),
    News.ANSWER_SEEN: lambda _t, cards, _own, since: cards and cards <= laid_by(since, Action.BEAT),
    News.THROWN_IN: lambda _t, cards, _own, since: cards and cards <= laid_by(since, Action.ATTACK),
    News.TRANSFERRED: lambda _t, _cards, _own, since: any(m.action in (Action.TRANSFER, Action.SHOW) for m in since),
    News.TRUMP_IS_NEEDED: lambda t, _cards, _own, since: (
        t.move.target in laid_by(since, Action.ATTACK) and not t.plain_answers(t.hand, t.move.target)
    ),
    News.NO_LOWER_ANSWER: lambda t, _cards, _own, since: (
        t.move.target in laid_by(since, Action.ATTACK)
        and min(map(t.worth, t.answers(t.hand, t.move.target))) == t.worth(*t.played)
    ),
    News.OWN_CARD_PLAYED: lambda _t, cards, own, _since: cards in [set(move.laid) for move in own],
}


def outcome_of(game, seat):
    durak = game.result.durak
    return "draw" if not durak else "loss" if seat in durak else "win"


def solved(game, seat, seen=()):
    """The seat's outcome with best play, by trying every move. A repeated position counts as a draw."""
    if game.result:
        return outcome_of(game, seat)
    if (key := (game.hands, game.table, game.to_act, game.view(seat).taking)) in seen and not game.table:
        return "draw"
    wishes, found = ("win", "draw", "loss")[:: 1 if game.to_act == seat else -1], set()
    for move in game.legal_moves:
        after = game.copy()
        after.play(move)
        found.add(solved(after, seat, (*seen, key)))
        if wishes[0] in found:
            break
    return min(found, key=wishes.index)


def check_outcome(t, move, outcome):
    if len(t.at_large | t.hand | t.table) <= MOST_CARDS_TO_SOLVE and move.seat == t.game.to_act:
        after = t.game.copy()
        after.play(move)
        assert solved(after, move.seat) == outcome


def check_line(t, first, line):
    """Returns the game at the line's end."""
    game = t.game.copy()
    assert line.moves[0] == first
    for move in line.moves[first.seat != game.to_act and first.action is Action.DONE :]:  # a wait is no move
        game.play(move)
    assert outcome_of(game, first.seat) == line.outcome
    check_outcome(t, first, line.outcome)
    return game


def unanswered_in(t, line):
    """The cards that the seat takes in the line, and cannot beat."""
    game, seat, unanswered = t.game.copy(), t.move.seat, set()
    for move in line.moves[seat != game.to_act and line.moves[0].action is Action.DONE :]:
        if move.seat == seat and move.action is Action.TAKE:
            unanswered |= {card for card, cover in game.table if not (cover or t.answers(game.hands[seat], card))}
        game.play(move)
    return unanswered


def check_gist(t, line, gist, end):
    """No card is played before the reply but the first move's, and the ending is that of the line."""
    seat = t.move.seat
    own, rivals = ([move for move in line.moves if (move.seat == seat) is mine] for mine in (True, False))
    if gist.reply:
        assert gist.reply in rivals and gist.reply.target in (None, *t.table, *line.moves[0].laid)
        assert not any(move.cards for move in line.moves[1 : line.moves.index(gist.reply, 1)])
    rivals_attacks = laid_by(rivals, Action.ATTACK) | laid_by(rivals, Action.TRANSFER) | set(t.unbeaten)
    lost = line.outcome == "loss"
    assert {
        Ending.GOES_OUT: lambda: (
            line.outcome == "win" and t.hand >= {*gist.cards} == {*[m.laid for m in own if m.laid][-1]}
        ),
        Ending.WINS: lambda: line.outcome == "win",
        Ending.DRAW: lambda: line.outcome == "draw",
        Ending.HAS_TO_TAKE: lambda: (
            lost
            and set() < set(gist.cards) <= unanswered_in(t, line)
            and set(gist.cards) <= rivals_attacks | laid_by(own, Action.ATTACK) | laid_by(own, Action.TRANSFER)
        ),
        Ending.OWN_CARDS_RETURN: lambda: lost and set(gist.cards) <= rivals_attacks & t.hand,
        Ending.LEFT_HOLDING: lambda: lost and gist.cards == end.hands[seat] != (),
        Ending.DEFENDS_LAST: lambda: lost and not (any(end.hands) or t.game.rules.draws),
    }[gist.ending]()


def check_defeat(t, line, defeat):
    """Every move loses. In the line the seat takes the cards for want of an answer, or they are the rival's last."""
    for move in t.view.legal_moves:
        check_outcome(t, move, "loss")
    last = [move for move in line.moves if move.seat != t.move.seat and move.laid][-1:]
    assert line.outcome == "loss" and defeat.cards
    assert set(defeat.cards) <= unanswered_in(t, line) if defeat.unanswered else defeat.cards == last[0].laid


def check_exception(t):
    """The other move is cheaper, would defend, would fit, or would keep a trump, as the order says."""
    if t.move.action is Action.TAKE:
        assert t.other.target and t.can_defend(t.unbeaten, t.hand)
    elif t.move.action is Action.DONE:
        assert t.others and ranks(t.others) <= ranks(t.table)
    elif t.other.action is Action.DONE:
        assert t.trumps(t.played)
    else:
        assert max(map(t.worth, t.others)) < max(map(t.worth, t.played))


def check_advice(game, advice):
    """Raises if a claim is false. Returns the kinds of claim that were made."""
    t, claims = Truth(game, advice.move, advice.other, advice.reason), [advice.reason.fact]
    assert CHECKS[advice.reason.fact](t)
    for told in (tell_advice(advice), tell_advice(advice, at_length=True)):
        assert not re.search(r" [ .,;]", told), "a list of cards is empty"
    if advice.change:
        assert CHANGES[advice.change.news](t, set(advice.change.cards), *this_bout(t))
        claims.append(advice.change.news)
    if advice.exception:
        check_exception(t)
        claims.append("exception")
    for index, (move, line) in enumerate([(advice.move, advice.line), (advice.other, advice.refutation)]):
        if line:
            end = check_line(t, move, line)
            claims.append(line.outcome)
            if advice.gists:
                check_gist(t, line, advice.gists[index], end)
                claims.append(advice.gists[index].ending)
    if advice.defeat:
        check_defeat(t, advice.line, advice.defeat)
        claims.append(("defeat", advice.defeat.unanswered))
    return claims


def fresh_choices(seed):
    """Yields a game and a seat that has a choice in it: at the usual tables, and as often under random rules."""
    rng = random.Random(seed)
    for number in count(10_000 * seed):
        rules = rng.choice(USUAL_TABLES) if number % 2 else None
        for game in positions_of_play(["casual", "skilled"], [number], rules, cheating=False):
            seat = rng.choice([game.to_act, *game.view(0).early_throwers])
            view = view_of_choice(game.view(seat))
            if rng.random() < 0.2 and view.to_act == seat and view.has_choice:
                yield game, view


def check_fresh_advice(positions, seed):
    """Checks the advice for a good or a random move in so many positions. Returns how often each claim was made."""
    rng, claims = random.Random(seed), Counter()
    for _, (game, view) in zip(range(positions), fresh_choices(seed), strict=False):
        move, other = rng.sample(candidate_moves(view), 2)
        if view.seat == game.to_act and rng.random() < 0.7:
            move, other = decide(view, "skilled", 0), None
        provable = len(view.rules.cards) - len(view.discard) <= 12
        advice = finish(advice_for(game.view(view.seat), move, other, provable=provable))
        try:
            claims.update(check_advice(game, advice))
        except AssertionError as error:
            where = game.rules, game.hands, game.table
            raise AssertionError(f"{tell_advice(advice, at_length=True)} {advice.reason} {where}") from error
    return claims
