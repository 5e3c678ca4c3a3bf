"""A forecast says how much a difference matters, and a certain fact says why. This joins the two."""

from collections.abc import Iterable

from durak.ai.coach.reasons.facts import Fact, Reason, Weighed

_BARE_FIGURES = 2.0  # the most that a forecast weighs if it names no cause

_HARDER_TO_BEAT = frozenset(
    {
        Fact.NEEDS_A_TRUMP,
        Fact.NEEDS_TWO_TRUMPS,
        Fact.NEEDS_A_TRUMP_UNLIKE_KNOWN,
        Fact.SET_NEEDS_A_TRUMP,
        Fact.NEEDS_A_HIGHER_TRUMP,
        Fact.DRAWS_A_HIGHER_TRUMP,
        Fact.AVOIDS_A_KNOWN_ANSWER,
        Fact.TRUMPED_THAT_SUIT,
        Fact.TOOK_THAT_SUIT,
        Fact.FEWER_ANSWERS,
        Fact.SHEDS_MORE,
        Fact.HAS_A_FOLLOW_UP,
        Fact.ANSWER_OPENS_A_RANK,
        Fact.ANOTHER_CAN_FOLLOW,
        Fact.PARTNER_CAN_FOLLOW,
        Fact.CANNOT_BE_TRANSFERRED,
        Fact.CANNOT_BE_TRANSFERRED_UNLIKE_KNOWN,
    }
)
_FEWER_THROW_INS = frozenset(
    {
        Fact.OTHER_INVITES_A_KNOWN_CARD,
        Fact.OTHER_INVITES_A_DEAR_CARD,
        Fact.OTHER_INVITES_A_FATAL_CARD,
        Fact.NO_NEW_RANK,
        Fact.RANK_IS_USED_UP,
        Fact.SAFER_RANK,
        Fact.RARER_RANK,
        Fact.RANK_OPENS_ANYWAY,
    }
)
_SAFER_DEFENCE = _FEWER_THROW_INS | {
    Fact.OTHER_IS_NEEDED,
    Fact.TRUMP_IS_NEEDED_ELSEWHERE,
    Fact.PLAIN_CARDS_BEAT_ALL,
    Fact.PLAIN_CARD_IS_ENOUGH,
    Fact.KEEPS_THE_LAST_TRUMP,
    Fact.KEEPS_AN_ANSWER,
    Fact.PASSES_ON_THE_DEFENCE,
    Fact.TRANSFER_SAVES_A_TRUMP,
}
_NO_TRANSFER = frozenset({Fact.CANNOT_BE_TRANSFERRED, Fact.CANNOT_BE_TRANSFERRED_UNLIKE_KNOWN, Fact.HARDER_TO_TRANSFER})
_CAUSES = {
    Fact.RIVAL_TAKES_MORE: _HARDER_TO_BEAT,
    Fact.RIVAL_TRUMPS_MORE: _HARDER_TO_BEAT,
    Fact.THROW_MAY_FORCE_A_TAKE: _HARDER_TO_BEAT | {Fact.FEW_PLAIN_ANSWERS, Fact.STRETCHES_THE_DEFENCE},
    Fact.RIVAL_GOES_OUT_LESS: _HARDER_TO_BEAT | _FEWER_THROW_INS | {Fact.WOULD_LET_HIM_SHED},
    Fact.TAKES_LESS: _SAFER_DEFENCE,
    Fact.TRUMPS_LESS: _SAFER_DEFENCE | _NO_TRANSFER,
    Fact.THROWN_AT_LESS: _FEWER_THROW_INS,
    Fact.TRANSFERRED_LESS: _NO_TRANSFER | {Fact.CAN_TRANSFER_AGAIN},
    Fact.FOLLOWS_UP_MORE: frozenset({Fact.HAS_A_FOLLOW_UP, Fact.ANSWER_OPENS_A_RANK}),
    Fact.GOES_OUT_MORE: _SAFER_DEFENCE
    | {Fact.DOWN_TO_ONE_CARD, Fact.SHRINKS_THE_HAND, Fact.NO_MORE_DRAWING, Fact.SHEDS_MORE},
    Fact.PARTNER_GOES_OUT_MORE: frozenset({Fact.PARTNER_CAN_FOLLOW, Fact.PARTNER_MAY_FOLLOW}),
    Fact.PARTNER_THROWS_IN_MORE: frozenset({Fact.PARTNER_CAN_FOLLOW, Fact.PARTNER_MAY_FOLLOW}),
    Fact.ATTACKED_NEXT_LESS: frozenset[Fact](),
    Fact.PARTNER_ATTACKED_LESS: frozenset({Fact.TAKE_EXPOSES_THE_PARTNER}),
}


def by_their_causes(forecasts: Weighed, certain: Iterable[tuple[float, Reason]]) -> Weighed:
    """Gives each forecast's weight to the weightiest certain reason that would cause it, where there is one."""
    weightiest_first = [reason for _weight, reason in sorted(certain, key=lambda each: -each[0])]
    for weight, reason in forecasts:
        if reason.fact not in _CAUSES:
            yield weight, reason
        elif cause := next((each for each in weightiest_first if each.fact in _CAUSES[reason.fact]), None):
            yield weight, cause
        else:
            yield min(weight, _BARE_FIGURES + weight / 100), reason
