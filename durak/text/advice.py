"""Advice in words: what to do, and after a colon why.

{played} and {target} are the move's cards, and {other} is the move that it is set against.
"""

from collections.abc import Sequence
from dataclasses import replace

from durak.ai.coach.advice import Advice
from durak.ai.coach.reasons.changes import News
from durak.ai.coach.reasons.facts import SLIGHT, Fact
from durak.ai.coach.reasons.gist import Defeat, Ending, Gist
from durak.engine import Action, Card, Move
from durak.text.language import _, ngettext, pgettext
from durak.text.narration import card_name, card_names, move_cards
from durak.text.reasons import REASONS
from durak.translatable import N_

MOST_CARDS = 4  # in one list
_MOST_IN_A_NAMED_PILE = 2

_ORDERS = {
    Action.ATTACK: N_("Attack with {played}"),
    Action.BEAT: N_("Beat {target} with {played}"),
    Action.TRANSFER: N_("Transfer with {played}"),
    Action.TAKE: N_("Take the cards"),
    Action.DONE: N_("Press Done"),
    Action.SHOW: N_("Show {played}"),
    Action.SWAP: N_("Swap the trump"),
    Action.REPORT: N_("Call cheat on {played}"),
}
_EXCEPTIONS = {
    Action.ATTACK: N_("{order}, though {other} would be cheaper"),
    Action.BEAT: N_("{order}, though {other} would be cheaper"),
    Action.TAKE: N_("{order}, though you could defend"),
    Action.DONE: N_("{order}, though {other} would fit"),
}
_CHANGES = {
    News.DEFENDER_TAKES: N_("{order}, now that the defender is taking"),
    News.RANK_OPENED: N_("{order}, now that it matches {cards} on the table"),
    News.DEFENDER_SPENT: N_("{order}, now that the defender has spent {cards}"),
    News.ANSWER_SEEN: N_("{order}, now that you have seen the answer {cards}"),
    News.THROWN_IN: N_("{order}, now that {cards} has been thrown in"),
    News.TRANSFERRED: N_("{order}, now that the attack has been transferred"),
    News.TRUMP_IS_NEEDED: N_("{order}, now that only a trump will do"),
    News.NO_LOWER_ANSWER: N_("{order}, now that no lower card will do"),
    News.OWN_CARD_PLAYED: N_("{order}, with {cards} already played"),
}
_VERDICTS = {
    ("win", "loss"): N_("{advice} With best play you win, but lose after {other}."),
    ("win", "draw"): N_("{advice} With best play you win, but only draw after {other}."),
    ("draw", "loss"): N_("{advice} With best play you draw, but lose after {other}."),
}
_OUTCOMES = {
    "win": N_("{advice} With best play you win."),
    "draw": N_("{advice} With best play it is a draw."),
    "loss": N_("{advice} Against best play the game is lost."),
}
_REPLIES = {
    Action.ATTACK: N_("your rival plays {cards}"),
    Action.BEAT: N_("your rival beats {target} with {cards}"),
    Action.TRANSFER: N_("your rival transfers with {cards}"),
    Action.SHOW: N_("your rival transfers with {cards}"),
    Action.TAKE: N_("your rival takes"),
}
_ENDINGS = {
    Ending.GOES_OUT: N_("you win, going out with {cards}"),
    Ending.WINS: N_("you win in the end"),
    Ending.DRAW: N_("it ends in a draw"),
    Ending.HAS_TO_TAKE: N_("you lose, with nothing left for {cards}"),
    Ending.OWN_CARDS_RETURN: N_("you lose to your own {cards}, led back at you"),
    Ending.LEFT_HOLDING: N_("you lose, left with {cards}"),
    Ending.DEFENDS_LAST: N_("you both run out, and you lose as the defender"),
}


def tell_advice(advice: Advice, *, at_length: bool = False) -> str:
    """Returns the advice as a sentence. `at_length` adds how a proved line goes on, which fits no status line."""
    if advice.refutation and not at_length:  # the other move is named later, and there is no room to name it twice
        advice = replace(advice, exception=False)
    order, other = _order(advice), _name_beside(advice, advice.other)
    if advice.defeat and not advice.hopes_for_a_slip:
        sentence = (
            _("{order}, but against best play every move loses: you will have nothing left for {cards}.")
            if advice.defeat.unanswered
            else _("{order}, but against best play every move loses: your rival goes out first, with {cards}.")
        )
        return sentence.format(order=order, cards=_listed(advice.defeat.cards))
    told = _("{order}: {why}.").format(order=order, why=_why(advice))
    if advice.gists:
        plan, refutation = map(_gist, advice.gists)
        is_bare = not (advice.gists[0].reply and advice.gists[0].cards)
        has_a_cause = advice.reason.fact not in SLIGHT and (is_bare or not advice.reason.is_thin)
        if at_length and has_a_cause and advice.outcome:
            told = _(_OUTCOMES[advice.outcome]).format(advice=told)
            return _("{advice} After {other}, {refutation}.").format(advice=told, other=other, refutation=refutation)
        if not at_length:
            plan = _("that wins") if advice.outcome == "win" else _("that holds the draw")
            if advice.change:  # no room is left for the reply
                refutation = _ending(advice.gists[1])
        sentence = _("{order}: {why}. After {other}, {refutation}.")
        return sentence.format(order=order, why=plan, other=other, refutation=refutation)
    if advice.reason.fact is Fact.ALL_OTHERS_ARE_OUT:  # it says how the game ends
        return told
    if advice.defeat:
        is_named = not set(advice.defeat.cards).isdisjoint(advice.reason.cards)
        return _in_defeat(told, advice.defeat, at_length=at_length and not is_named)
    if advice.line and advice.refutation and (at_length or not advice.change):  # else no room is left for both
        return _(_VERDICTS[advice.line.outcome, advice.refutation.outcome]).format(advice=told, other=other)
    if advice.equal and advice.reason.fact is not Fact.JUST_AS_GOOD:
        return _("{advice} {other} is about equally good.").format(
            advice=told, other=_name_beside(advice, advice.equal)
        )
    return _(_OUTCOMES[advice.outcome]).format(advice=told) if advice.outcome else told


def _in_defeat(told: str, defeat: Defeat, *, at_length: bool) -> str:
    if not at_length:
        return _("{advice} Only a rival's slip can save you.").format(advice=told)
    sentence = (
        _("{advice} Only a rival's slip can save you: against best play you will have nothing left for {cards}.")
        if defeat.unanswered
        else _("{advice} Only a rival's slip can save you: against best play they go out first, with {cards}.")
    )
    return sentence.format(advice=told, cards=_listed(defeat.cards))


def _why(advice: Advice) -> str:
    cards, (figure, other_figure) = advice.reason.cards, advice.reason.figures
    return _(REASONS[advice.reason.fact]).format(
        other=_name_beside(advice, advice.other),
        cards=_listed(cards),
        pile=_pile(cards),
        first=card_names(cards[:1]),
        second=card_names(cards[1:2]),
        figure=figure,
        other_figure=other_figure,
        often=_often(figure),
        other_often=_often(other_figure),
        smaller=_often(min(figure, other_figure), briefly=max(figure, other_figure) < 100),
    )


def _pile(cards: Sequence[Card]) -> str:
    """Names a few cards that would be picked up, and counts more."""
    if len(cards) <= _MOST_IN_A_NAMED_PILE:
        return card_names(cards)
    return ngettext("{count} card", "{count} cards", len(cards)).format(count=len(cards))


def _often(percentage: int, *, briefly: bool = False) -> str:
    if percentage in (0, 100):
        return _("nearly always") if percentage else _("hardly ever")
    return (_("about {number}%") if briefly else _("about {number}% of the time")).format(number=percentage)


def _order(advice: Advice) -> str:
    """Says what to do, with what has changed or else with the rule of thumb that it breaks."""
    move = advice.move
    if advice.early and move.action is Action.DONE:
        return _("Wait")
    played, target = move_cards(move)
    order = _(_ORDERS[move.action]).format(played=played, target=target)
    if advice.change:
        return _(_CHANGES[advice.change.news]).format(order=order, cards=_listed(advice.change.cards))
    if not (advice.exception and advice.other):
        return order
    spends_a_trump = advice.other.action is Action.DONE
    sentence = _("{order}, though it is a trump") if spends_a_trump else _(_EXCEPTIONS[move.action])
    return sentence.format(order=order, other=_name_beside(advice, advice.other))


def _name_beside(advice: Advice, other: Move | None) -> str:
    """Names another move: by its cards, if those differ from the advised move's."""
    move = advice.move
    if other is None:
        return ""
    if other.target and (other.cards == move.cards or move.target not in (None, other.target)):
        return _("{cards} on {target}").format(cards=card_names(other.cards), target=card_name(other.target))
    if other.cards and other.cards != move.cards:
        return card_names(other.cards)
    if advice.early:
        return _("“Wait”")
    if advice.taking:
        return pgettext("after a take", "“Done”")
    names = {Action.TAKE: _("“Take”"), Action.DONE: _("“Done”"), Action.SWAP: _("“Swap”"), Action.SHOW: _("“Show”")}
    return names.get(other.action, _("“Transfer”"))


def _gist(gist: Gist) -> str:
    if gist.reply is None:
        return _ending(gist)
    cards, target = move_cards(gist.reply)
    reply = _(_REPLIES[gist.reply.action]).format(cards=cards, target=target)
    return _("{reply}, and {ending}").format(reply=reply, ending=_ending(gist))


def _ending(gist: Gist) -> str:
    return _(_ENDINGS[gist.ending]).format(cards=_listed(gist.cards))


def _listed(cards: Sequence[Card]) -> str:
    return card_names(cards) if len(cards) <= MOST_CARDS else card_names(cards[: MOST_CARDS - 1]) + " …"
