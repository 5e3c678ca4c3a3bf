"""Advice in words: what to do, and after a colon why.

{played} and {target} are the move's cards, and {other} is the move that it is set against. {cards} are those that the
reason is about, also as {first} and {second}. {figure} and {other_figure} are the two moves' counts or percentages.
A trial is one deal of a forecast.
"""

from collections.abc import Sequence
from dataclasses import replace

from durak.ai.coach.advice import Advice
from durak.ai.coach.reasons.facts import Fact
from durak.ai.coach.reasons.gist import Ending, Gist
from durak.engine import Action, Card, Move
from durak.text.language import _
from durak.text.narration import card_name, card_names, move_cards
from durak.translatable import N_

MOST_CARDS = 4  # in one list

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
_REASONS = {
    Fact.ONLY_MOVE: N_("there is no other move"),
    Fact.NO_ANSWER: N_("nothing in your hand beats {cards}"),
    Fact.NOTHING_TO_ADD: N_("there is nothing that you may throw in"),
    Fact.BLUFF: N_("it is a false card, but one that is easily overlooked"),
    Fact.FALSE_CARD: N_("it was played against the rules"),
    Fact.SUSPICION: N_("it looks doubtful, though a wrong call costs a fine"),
    Fact.LAST_CARDS: N_("that empties your hand at once, while {other} leaves you holding cards"),
    Fact.KEEPS_THE_LAST_TRUMP: N_("playing {cards} would leave you without a trump to defend with"),
    Fact.KEEPS_A_TRUMP: N_("that saves the trump {cards} for an attack that your plain cards cannot beat"),
    Fact.KEEPS_THE_HIGHER_TRUMP: N_("that costs the lower trump, and you keep {cards} for later"),
    Fact.KEEPS_A_JOKER: N_("that saves {cards}, which beats both suits of its colour"),
    Fact.TRUMPS_MAY_CHANGE: N_("the hidden trump will soon be drawn, and {cards} may then be a trump no more"),
    Fact.KEEPS_THE_STRONGER: N_(
        "you keep {cards}, which beats more of the cards still in play: {other_figure} against {figure}"
    ),
    Fact.KEEPS_THE_HIGHER: N_("the lower card goes, and you keep the higher {cards} for later"),
    Fact.KEEPS_A_PAIR: N_("{other} would break up {cards}, which you can later attack with together"),
    Fact.SAVES_A_SET: N_("you save {other} for a later attack, when several cards at once are harder to beat"),
    Fact.KEEPS_A_SUIT: N_("{cards} is your only cover in its suit, while this suit stays covered"),
    Fact.KEEPS_THE_BEST_OF_A_SUIT: N_("{first} is your best cover in its suit, while here you still have {second}"),
    Fact.KEEPS_AN_ANSWER: N_("you need {first} as your only plain answer to your rival's {second}"),
    Fact.UNBEATABLE: N_("the defender cannot beat it, but may have an answer to {other}"),
    Fact.UNBEATABLE_UNLIKE_KNOWN: N_("the defender cannot beat it, but would beat {other} with {cards}"),
    Fact.NEEDS_A_TRUMP: N_("the defender needs a trump for it, while a plain card may do for {other}"),
    Fact.DRAWS_A_BETTER_CARD: N_("beating it costs the defender {first}, while {other} costs only {second}"),
    Fact.FEWER_ANSWERS: N_("fewer plain cards are left to beat it: {figure}, against {other_figure} for {other}"),
    Fact.SHEDS_MORE: N_("you shed {figure} cards at once and each needs an answer; {other} sheds only {other_figure}"),
    Fact.HOLDS_BACK: N_("you see the answer first, and can then still throw in {cards} or keep it"),
    Fact.HAS_A_FOLLOW_UP: N_("you can throw in {cards} after it, while {other} has no such follow-up"),
    Fact.LOADS_THE_TAKER: N_("the defender has to pick it up too; stop now, and it stays in your hand"),
    Fact.BREAKS_THE_DEFENCE: N_("the defender cannot beat it and must take; stop now, and the defence has held"),
    Fact.COSTS_THE_DEFENDER_A_TRUMP: N_("the defender must spend a trump on it or take; stop now, and neither happens"),
    Fact.NO_MORE_DRAWING: N_("the deck has run out, so if you stop now you must get rid of it some other way"),
    Fact.DRAWS_A_FRESH_CARD: N_("you draw a fresh card for it; stop now, and it stays in your hand"),
    Fact.COSTS_THE_DEFENDER_A_CARD: N_(
        "the defender must spend a better card on it or take; stop now, and neither happens"
    ),
    Fact.WOULD_GIVE_A_TRUMP: N_("the defender is taking, so {other} would make them a present of a trump"),
    Fact.WOULD_GIVE_A_GOOD_CARD: N_("the defender would pick up {other}, and could use it against you"),
    Fact.WOULD_GIVE_THE_TABLES_TRUMPS: N_("the defender would take {other}, and add {cards} to their trumps with it"),
    Fact.WOULD_LET_HIM_OUT: N_("the defender would beat {other} with their last card, {cards}, and be out"),
    Fact.WOULD_LET_HIM_SHED: N_("the defender would beat {other} with {cards}, and be a card nearer out"),
    Fact.WORTH_KEEPING: N_("you keep {other} for your defence: it beats {other_figure} of the cards still in play"),
    Fact.TAKES_THE_PLACE: N_("you are rid of it now, while there is room for it"),
    Fact.ASKED_LATER: N_("you see more of the round first, and are asked about {other} if room is left"),
    Fact.OTHER_LEAVES_A_GAP: N_("after {other} you could no longer beat {cards}"),
    Fact.OTHER_INVITES_A_KNOWN_CARD: N_("{other} would let an attacker throw in {cards}, which they are known to hold"),
    Fact.NO_NEW_RANK: N_("its rank is on the table already, while {other} opens a new one to throw-ins"),
    Fact.SAFER_RANK: N_(
        "the odds that an attacker can throw in its rank are {figure}%, against {other_figure}% for {other}"
    ),
    Fact.RARER_RANK: N_("fewer cards of its rank can be thrown in: {figure}, against {other_figure} for {other}"),
    Fact.AVOIDS_PICKING_UP: N_("taking would add {cards} to your hand and cost you your turn to attack"),
    Fact.BEATEN_CARDS_STAY_OUT: N_("both cards are then discarded, though you have to take what you cannot beat"),
    Fact.TAKES_ANYWAY: N_("you cannot beat everything anyway, and this way you keep {cards}"),
    Fact.DEFENCE_MOSTLY_HOLDS: N_(
        "the defence holds in {figure}% of Master's trials; taking adds {cards} to your hand and costs your turn"
    ),
    Fact.DEFENCE_IS_HOPELESS: N_("you cannot beat all of {cards}, so {other} would be shown for nothing"),
    Fact.WORSE_IS_COMING: N_("after {other} an attacker can throw in {cards}, and you could not beat that too"),
    Fact.DEFENCE_MOSTLY_FAILS: N_(
        "after {other} more is thrown in and you take it all anyway in {other_figure}% of Master's trials"
    ),
    Fact.DEFENCE_COSTS_TRUMPS: N_("defending would cost you {cards} from your trumps, which you need more later"),
    Fact.DEFENCE_COSTS_BETTER_CARDS: N_("defending would send your {cards} to the discard pile"),
    Fact.GAINS_TRUMPS: N_("that adds {cards} to your trumps, which a defence would discard"),
    Fact.GAINS_A_PAIR: N_("what you pick up matches your {cards} in rank, for an attack of your own"),
    Fact.PASSES_ON_A_TAKE: N_("the next player has to deal with {cards}, which you would otherwise pick up"),
    Fact.PASSES_ON_THE_DEFENCE: N_("the next player has to beat {cards}; if you beat, you stay under attack"),
    Fact.SHOWS_AND_KEEPS: N_("the attack moves on just the same, but the trump stays in your hand"),
    Fact.KEEPS_THE_TRANSFER_CARD: N_("a transfer would give up {other}; this way you keep it for your own attack"),
    Fact.BETTER_TRUMP: N_("your lowest trump buys the face-up {cards}, which may be gone if you wait"),
    Fact.RIVAL_TAKES_MORE: N_(
        "the defender then takes in {figure}% of Master's trials, against {other_figure}% after {other}"
    ),
    Fact.RIVAL_TRUMPS_MORE: N_(
        "it draws out a trump in {figure}% of Master's trials, against {other_figure}% after {other}"
    ),
    Fact.TAKES_LESS: N_("you end up taking in {figure}% of Master's trials, against {other_figure}% after {other}"),
    Fact.TRUMPS_LESS: N_(
        "the round costs you a trump in {figure}% of Master's trials, against {other_figure}% after {other}"
    ),
    Fact.TRANSFERRED_LESS: N_(
        "it is transferred back to you in {figure}% of Master's trials, against {other_figure}% for {other}"
    ),
    Fact.THROWN_AT_LESS: N_(
        "a throw-in follows in {figure}% of Master's trials, against {other_figure}% after {other}"
    ),
    Fact.FOLLOWS_UP_MORE: N_(
        "you get to throw in more in {figure}% of Master's trials, against {other_figure}% after {other}"
    ),
    Fact.DRAWS_THE_FACE_UP: N_(
        "you draw the face-up {cards} in {figure}% of Master's trials, against {other_figure}% after {other}"
    ),
    Fact.JUST_AS_GOOD: N_("{other} would do just as well, since no card in play tells the two apart"),
    Fact.NO_PLAIN_DIFFERENCE: N_("nothing in this round sets it apart from {other}; any difference shows only later"),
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
}
_ENDINGS = {
    Ending.GOES_OUT: N_("{reply}, and you win, going out with {cards}"),
    Ending.DRAW: N_("{reply}, and it ends in a draw"),
    Ending.HAS_TO_TAKE: N_("{reply}, and you lose for want of an answer to {cards}"),
    Ending.OWN_CARDS_RETURN: N_("{reply}, and you lose to your own {cards}, led back at you"),
    Ending.LEFT_HOLDING: N_("{reply}, and you lose, left with {cards}"),
}


def tell_advice(advice: Advice, *, at_length: bool = False) -> str:
    """Returns the advice as a sentence. `at_length` adds how a proved line goes on, which fits no status line."""
    order, other = _order(advice), _other(advice)
    if advice.gists:
        plan, refutation = map(_gist, advice.gists)
        if not at_length:
            order = _order(replace(advice, exception=False))
            plan = _("that wins") if advice.outcome == "win" else _("that holds the draw")
        sentence = _("{order}: {why}. After {other}, {refutation}.")
        return sentence.format(order=order, why=plan, other=other, refutation=refutation)
    cards, (figure, other_figure) = advice.reason.cards, advice.reason.figures
    why = _(_REASONS[advice.reason.fact]).format(
        other=other,
        cards=_listed(cards),
        first=card_names(cards[:1]),
        second=card_names(cards[1:2]),
        figure=figure,
        other_figure=other_figure,
    )
    told = _("{order}: {why}.").format(order=order, why=why)
    return _(_OUTCOMES[advice.outcome]).format(advice=told) if advice.outcome else told


def _order(advice: Advice) -> str:
    move = advice.move
    if advice.early and move.action is Action.DONE:
        return _("Wait")
    played, target = move_cards(move)
    order = _(_ORDERS[move.action]).format(played=played, target=target)
    if not (advice.exception and advice.other):
        return order
    spends_a_trump = advice.other.action is Action.DONE
    sentence = _("{order}, though it is a trump") if spends_a_trump else _(_EXCEPTIONS[move.action])
    return sentence.format(order=order, other=_other(advice))


def _other(advice: Advice) -> str:
    """Names the other move: by its cards, if those differ from the advised move's."""
    move, other = advice.move, advice.other
    if other is None:
        return ""
    if other.target and (other.cards == move.cards or move.target not in (None, other.target)):
        return _("{cards} on {target}").format(cards=card_names(other.cards), target=_target(other))
    if other.cards and other.cards != move.cards:
        return card_names(other.cards)
    if advice.early:
        return _("waiting")
    return {Action.TAKE: _("“Take”"), Action.DONE: _("“Done”"), Action.SWAP: _("“Swap”")}.get(
        other.action, _("“Transfer”")
    )


def _gist(gist: Gist) -> str:
    if move := gist.reply:
        form = _REPLIES.get(move.action, _REPLIES[Action.TRANSFER])
        cards, target = move_cards(move)
        reply = _(form).format(cards=cards, target=target)
    elif gist.taken:
        reply = _("your rival takes {cards}").format(cards=_listed(gist.taken))
    else:
        reply = _("your rival plays no more cards")
    return _(_ENDINGS[gist.ending]).format(reply=reply, cards=_listed(gist.cards))


def _target(move: Move) -> str:
    return card_name(move.target) if move.target else ""


def _listed(cards: Sequence[Card]) -> str:
    return card_names(cards) if len(cards) <= MOST_CARDS else card_names(cards[: MOST_CARDS - 1]) + " …"
