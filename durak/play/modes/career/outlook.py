"""Whether a goal can still be met, judged from one seat's view.

It counts cards, and assumes that everyone would help. So a goal that it calls lost is never met afterwards.
"""

from collections import Counter
from itertools import dropwhile, takewhile

from durak.ai.outcome import outcome_of
from durak.engine import Card, View, WentOut
from durak.play.modes.career.places import Goal
from durak.play.progress.feats import Feat, feats_of


def can_be_met(goal: Goal, view: View) -> bool:
    done = feats_of(view).get(goal.feat, 0)
    if view.result:
        return outcome_of(view.result, view.rules, view.seat) == "win" and done >= goal.times
    return _can_win(view) and (done >= goal.times or _can_reach(goal, done, view))


def _is_leaving(view: View, seat: int) -> bool:
    """Whether the seat is out, or will be when this bout ends. A caught cheat can send cards back to a hand."""
    return seat not in view.live or not (view.hand_sizes[seat] or view.talon_size or view.rules.cheating)


def _can_win(view: View) -> bool:
    rivals = (seat for seat in view.live if seat not in view.team)
    if not all(_is_leaving(view, seat) for seat in rivals) or set(view.team).isdisjoint(view.live):
        return True
    all_run_out = not any(view.hand_sizes[seat] for seat in view.team)
    return all_run_out and not view.rules.draws and view.defender not in view.team


def _can_reach(goal: Goal, done: int, view: View) -> bool:
    if goal.feat is Feat.FIRST_OUT:
        return _can_go_out_first(view)
    cards = set(view.rules.cards) - set(view.discard)
    if goal.feat is Feat.CARDS_LEFT:
        return len(cards) >= goal.times
    if _is_leaving(view, view.seat):
        return _reaches_with_no_cards(goal, done, view)
    return _cards_suffice(goal, done, view, cards)


def _can_go_out_first(view: View) -> bool:
    if len(view.live) < view.rules.players:
        from_first = dropwhile(lambda event: not isinstance(event, WentOut), view.events)
        return WentOut(view.seat) in takewhile(lambda event: isinstance(event, WentOut), from_first)
    if not any(_is_leaving(view, seat) for seat in view.live):
        return True
    # Someone goes out with this bout, so the seat must get rid of its whole hand in it.
    defending, beaten = view.seat == view.defender, sum(cover is not None for _attack, cover in view.table)
    if defending and view.taking:
        return False
    if view.rules.transfer and not (beaten or view.taking):
        return len(view.hand) <= view.bout_limit
    if defending:
        return len(view.hand) <= view.most_attacks - beaten
    return len(view.hand) <= view.room * view.may_throw_in(view.seat)


def _reaches_with_no_cards(goal: Goal, done: int, view: View) -> bool:
    """The seat has played its last card. Only the bout on the table can still add to its feats."""
    defending = view.seat == view.defender
    attacked = not defending and any(play.move.seat == view.seat for play in view.plays)
    match goal.feat:
        case Feat.DEFENCES:
            return done + defending >= goal.times
        case Feat.LONGEST_DEFENCE:
            return defending and len(view.table) >= goal.times
        case Feat.FORCED_TAKES:
            return done + attacked >= goal.times
        case Feat.BIGGEST_LOAD:
            return attacked and 2 * view.most_attacks - 1 >= goal.times
        case Feat.TRUMPS_DRAWN:
            return attacked and done + sum(cover is None for _attack, cover in view.table) >= goal.times
        case Feat.TRUMP_FINISH:
            own = [play.card for play in view.plays if play.move.seat == view.seat]
            return not own or view.is_trump(own[-1])
    return False


def _cards_suffice(goal: Goal, done: int, view: View, cards: set[Card]) -> bool:
    """`cards` are those not yet discarded. Any of them may still reach any hand, and be played again and again."""
    rules, ranks = view.rules, Counter(card.rank for card in cards)
    trumps = [card for card in cards if view.is_trump(card) or view.trumps_may_change]
    paired = max(ranks.values()) > 1
    can_add = paired or rules.cheating
    spare = len(cards) - rules.draws  # the durak must be left with a card
    match goal.feat:
        case Feat.DEFENCES:
            # In a duel without transfers the rival must beat a card too, to get the lead back.
            strict_turns = len(view.live) == 2 and not rules.transfer
            wanted = goal.times - done
            return spare >= 2 * (wanted + strict_turns * (wanted - (view.seat == view.defender)))
        case Feat.LONGEST_DEFENCE:
            return spare >= 2 * goal.times and (can_add or goal.times == 1)
        case Feat.BIGGEST_LOAD:
            return len(cards) > goal.times and (can_add or goal.times == 1)
        case Feat.SETS_LED:
            return paired and len(cards) >= 4
        case Feat.THROW_INS:
            return can_add and len(cards) >= 4
        case Feat.TRANSFERS:
            return can_add and len(cards) >= 4 - rules.show_trump
        case Feat.SHOWS:
            return any(ranks[card.rank] > 1 for card in trumps)
        case Feat.TRUMP_FINISH | Feat.TRUMPS_DRAWN:
            return bool(trumps)
    return True
