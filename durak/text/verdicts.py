"""A review in words: grades, luck, and moves as short as a list needs them."""

from durak.ai.coach.grades import Decision, Grade
from durak.ai.coach.review import Review
from durak.engine import Action, Move
from durak.text.language import _, ngettext, pgettext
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
    buttons = {Action.TAKE: pgettext("button", "Take"), Action.DONE: pgettext("button", "Done")}
    return buttons.get(move.action, pgettext("button", "Swap"))


def tell_grade(decision: Decision) -> str:
    """Returns the grade in words, with the chances before and after if they differ."""
    before, after = percent(decision.options[0].chance), percent(decision.chance)
    grade = _(GRADES[decision.grade])
    return f"{grade}: {before} → {after}" if decision.cost and before != after else grade


def tell_luck(review: Review, name: str = "") -> str:
    """Returns the luck as a sentence, in percentage points. Without a `name` it addresses the player."""
    luck, cost = round(100 * review.luck), round(100 * review.given_away)
    points = ngettext("{count} point", "{count} points", abs(luck)).format(count=abs(luck))
    if name:
        gave = _("{name}: the deal and the draws gave {points}, and the choices cost {cost}.")
        took = _("{name}: the deal and the draws took {points}, and the choices cost {cost}.")
    else:
        gave = _("The deal and the draws gave you {points}, and your choices cost you {cost}.")
        took = _("The deal and the draws took {points} from you, and your choices cost you {cost}.")
    return (took if luck < 0 else gave).format(name=name, points=points, cost=cost)
