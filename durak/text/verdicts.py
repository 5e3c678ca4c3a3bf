"""A review in words: grades, luck, and moves as short as a list needs them."""

import math
from statistics import fmean

from durak.ai.coach.grades import Decision, Grade
from durak.ai.coach.reasons.close_calls import ABOUT_EQUAL
from durak.ai.coach.review import Review
from durak.engine import Action, Move
from durak.text.language import _, pgettext
from durak.text.narration import card_name, card_names
from durak.translatable import N_

GRADES: dict[Grade, str] = {
    "best": N_("Best move"),
    "good": N_("Good move"),
    "inaccuracy": N_("Inaccuracy"),
    "mistake": N_("Mistake"),
    "blunder": N_("Blunder"),
}
_SHORT_MOVES = {
    Action.BEAT: N_("{cards} on {target}"),
    Action.TRANSFER: N_("Transfer {cards}"),
    Action.SHOW: N_("Show trump {cards}"),
    Action.REPORT: N_("Call cheat: {cards}"),
}
_NOTABLE_LUCK = 0.1  # twice the error of its sampling
_LUCK = {  # by the least luck
    0.35: N_("The cards fell very well"),
    _NOTABLE_LUCK: N_("The cards fell well"),
    -_NOTABLE_LUCK: N_("The cards fell about evenly"),
    -0.35: N_("The cards fell badly"),
    -math.inf: N_("The cards fell very badly"),
}


def percent(share: float) -> str:
    return _("{number}%").format(number=round(100 * share))


def short_move(move: Move, *, early: bool = False) -> str:
    """Returns the move in a word or two. With `early` its seat is not to act, so `done` means to wait."""
    if early and move.action is Action.DONE:
        return _("Wait")
    if move.action is Action.ATTACK:
        return card_names(move.cards) + "\xa0"  # a name with nothing beside it would not be drawn as a card
    if move.cards:
        target = card_name(move.target) if move.target else ""
        return _(_SHORT_MOVES[move.action]).format(cards=card_names(move.cards), target=target)
    done = pgettext("button, after a take", "Done")  # the other word would be false where the defender takes
    buttons = {Action.TAKE: pgettext("button", "Take"), Action.DONE: done}
    return buttons.get(move.action, pgettext("button", "Swap"))


def tell_grade(decision: Decision) -> str:
    """Returns the grade in words, with the chances before and after if they differ."""
    before, after = percent(decision.options[0].chance), percent(decision.chance)
    grade = _(GRADES[decision.grade])
    if 0 < decision.cost < ABOUT_EQUAL:
        return _("About as good as the best")
    return f"{grade}: {before} → {after}" if decision.cost and before != after else grade


def tell_luck(review: Review) -> str:
    """Says how the deal and the draws fell. Their sum is named only where it can be read as a change of chances."""
    text = _(next(text for least, text in _LUCK.items() if review.luck >= least))
    figure = ("+" if review.luck > 0 else "−") + percent(abs(review.luck))
    return f"{text} ({figure})." if _NOTABLE_LUCK <= abs(review.luck) < 1 else f"{text}."


def tell_cost(review: Review) -> str:
    """Says what the seat's moves gave away. It gives no sum, since chances that are won back can be lost again."""
    costs = [decision.cost for decision in review.decisions.values()]
    if not any(costs):
        return _("No move gave any chances away.")
    mean = percent(fmean(costs)) if round(100 * fmean(costs)) else "<" + percent(0.01)
    text = _("A move gave away {mean} on average, and {most} at most.")
    return text.format(mean=mean, most=percent(max(0.01, *costs)))
