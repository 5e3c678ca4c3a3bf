"""Chooses the most important difference between two moves that the seat's own view can show."""

from dataclasses import replace

from durak.ai.coach.reasons.attacking import attacking
from durak.ai.coach.reasons.contrast import Contrast
from durak.ai.coach.reasons.defending import beating, taking, transferring
from durak.ai.coach.reasons.facts import Fact, Reason, Weighed, weighed
from durak.ai.coach.reasons.forecasts.causes import by_their_causes
from durak.ai.coach.reasons.forecasts.forecast import TRIALS, forecast
from durak.ai.coach.reasons.forecasts.later_rounds import later_reason
from durak.ai.coach.reasons.forecasts.tendencies import MOST_FOR_A_FORECAST, tendencies
from durak.ai.coach.reasons.going_out import going_out
from durak.ai.coach.reasons.keeping import keeping, spending_a_passing_trump
from durak.ai.coach.reasons.partner import helping_the_partner
from durak.ai.coach.reasons.throwing import holding_off, throwing_in
from durak.ai.endgame.solver import is_open_endgame
from durak.ai.steps import Steps
from durak.engine import Action, Move, View
from durak.engine.bridge import cards_in, concealed_position, mask_of


def explain(view: View, move: Move, other: Move | None, trials: int = TRIALS) -> Steps[Reason]:
    """Returns the reason for `move` against the honest move `other`, if any. `trials` of 0 need no network."""
    if other is None or not view.is_legal(move):
        return _on_its_own(view, move)
    has_one_deal = is_open_endgame(concealed_position(view))
    mine = (yield from forecast(view, move, 1 if has_one_deal else trials)) if trials else None
    moves = Contrast(view, move, other, mine.spent_later if mine else 0)
    reasons = list(certainties(moves))
    # With one possible deal, a forecast's figures would be a single guess.
    if mine and not has_one_deal and all(weight < MOST_FOR_A_FORECAST for weight, _ in reasons):
        others = yield from forecast(view, other, trials)
        reasons += list(by_their_causes(tendencies(moves, mine, others), reasons))
    weight, reason = max(reasons, key=lambda each: each[0])
    if trials and not has_one_deal and reason.fact in (Fact.NO_PLAIN_DIFFERENCE, Fact.KEEPS_THE_HIGHER):
        return (yield from later_reason(view, move, other, trials)) or reason
    return replace(reason, weight=weight)


def certainties(moves: Contrast) -> Weighed:
    """Yields every reason for the move that needs no forecast."""
    mine, others = moves.move.action, moves.other.action
    yield weighed(0, Fact.NO_PLAIN_DIFFERENCE)
    if _is_lost_already(moves):
        yield weighed(20, Fact.ALL_OTHERS_ARE_OUT)
    elif moves.are_interchangeable():
        yield weighed(20, Fact.JUST_AS_GOOD)
    elif mine is Action.SWAP:
        yield weighed(20, Fact.BETTER_TRUMP, 1 << moves.position.face_up())
    elif mine is Action.TAKE:
        yield from taking(moves)
    elif others is not Action.SWAP:
        yield from going_out(moves)
        yield from _same_strength(moves)
        yield from keeping(moves)
        yield from spending_a_passing_trump(moves)
        yield from helping_the_partner(moves)
        if mine is Action.ATTACK:
            yield from throwing_in(moves) if others is Action.DONE else attacking(moves)
        else:
            yield from {Action.DONE: holding_off, Action.BEAT: beating}.get(mine, transferring)(moves)


def _is_lost_already(moves: Contrast) -> bool:
    """Whether the rivals have played all their cards, and the seat or its team cannot even draw."""
    if moves.view.talon_size or moves.rivals_cards:
        return False
    if not moves.view.rules.draws:  # if all run out together, the defender loses
        return True
    return bool(moves.at_large) or moves.hand.bit_count() > moves.position.unbeaten.bit_count()


def _same_strength(moves: Contrast) -> Weighed:
    if moves.played.bit_count() == moves.spared.bit_count() == 1 and moves.move.action is moves.other.action:
        first, second = cards_in(moves.played | moves.spared)
        beaters = [moves.position.beaters_of(card) & moves.at_large for card in (first, second)]
        if first.suit is second.suit and moves.beaten_by(first) == moves.beaten_by(second) and beaters[0] == beaters[1]:
            yield weighed(0.7, Fact.SAME_STRENGTH)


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
