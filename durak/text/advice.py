"""Advice in words. {played} and {target} are the move's cards, and {cards} those that its reason is about."""

from durak.ai.coach.advice import Advice
from durak.ai.coach.reasons import Fact
from durak.text.language import _, ngettext
from durak.text.narration import card_name, card_names
from durak.translatable import N_

_SENTENCES = {
    Fact.LAST_CARDS: N_("Play {played}: that empties your hand, and there is nothing left to draw."),
    Fact.UNBEATABLE: N_("Attack with {played}: by the cards seen so far, the defender cannot beat {cards}."),
    Fact.DRAWS_A_TRUMP: N_("Attack with {played}: the defender can beat {cards} only by spending a trump."),
    Fact.SHEDS_A_SET: N_("Lead {played} together: you get rid of them at once, and each has to be beaten."),
    Fact.HAS_A_FOLLOW_UP: N_("Lead {played}: you can follow it up by throwing in {cards}."),
    Fact.PARTNER_FOLLOWS: N_("Lead {played}: your team is known to hold {cards} to throw in after it."),
    Fact.ONLY_TRUMPS: N_("Lead {played}: you hold nothing but trumps, so one has to go."),
    Fact.CANNOT_BE_TRANSFERRED: N_("Lead {played}: the defender has no card of that rank to transfer with."),
    Fact.CHEAPEST_CARD: N_("Attack with {played}: you hold nothing cheaper, and your better cards stay for later."),
    Fact.SHORT_OF_ANSWERS: N_("Lead {played}: apart from trumps, only {cards} could be played to beat it."),
    Fact.LONGEST_SUIT: N_(
        "Lead {played}: it is from your longest suit apart from trumps, so you can still defend in that suit."
    ),
    Fact.KEEPS_TRUMPS: N_("Lead {played}: it is no trump, so you keep {cards} for your defence."),
    Fact.LOADS_THE_TAKER: N_("Throw in {played}: the defender is taking, and has to pick that up too."),
    Fact.NO_MORE_DRAWING: N_("Attack with {played}: the deck has run out, so every card you get rid of counts."),
    Fact.DRAWS_A_FRESH_CARD: N_("Attack with {played}: you draw first after this round, and get a fresh card for it."),
    Fact.SHORTENS_THE_HAND: N_("Attack with {played}: the defender must spend a card on it or pick it up."),
    Fact.ENDS_THE_ATTACK: N_("Beat {target} with {played}: nothing more can be thrown in, so your defence holds."),
    Fact.NO_NEW_RANK: N_("Beat {target} with {played}: that rank is on the table already, so it invites nothing new."),
    Fact.SAFE_RANK: N_("Beat {target} with {played}: no attacker has another card of that rank to throw in."),
    Fact.ONLY_ANSWER: N_("Beat {target} with {played}: it is your only card that can."),
    Fact.LOWEST_TRUMP_NEEDED: N_("Beat {target} with {played}: it takes a trump, and this is the lowest that will do."),
    Fact.CHEAPEST_ANSWER: N_("Beat {target} with {played}: it is the cheapest card that does the job."),
    Fact.AVOIDS_A_KNOWN_RANK: N_(
        "Beat {target} with {played}: your cheapest answer would invite {cards}, which an attacker is known to hold."
    ),
    Fact.KEEPS_A_PAIR: N_("Beat {target} with {played}: that keeps {cards} together for an attack of your own."),
    Fact.AVOIDS_PICKING_UP: N_("Beat {target} with {played}: taking would add {cards} to your hand."),
    Fact.NO_ANSWER: N_("Take: nothing in your hand beats {cards}."),
    Fact.TOO_FEW_ANSWERS: N_("Take: you cannot beat all of {cards} with the cards you hold."),
    Fact.WORSE_IS_COMING: N_("Take: an attacker is known to hold {cards}, and you could not beat that as well."),
    Fact.COSTS_EVERY_TRUMP: N_("Take: defending would cost {cards} and leave you without a trump."),
    Fact.GAINS_TRUMPS: N_("Take: it adds {cards} to your trumps."),
    Fact.GAINS_A_PAIR: N_("Take: what you pick up matches your {cards} in rank, for an attack of your own."),
    Fact.KEEPS_THE_ANSWERS: N_("Take: you keep {cards}, which defending would cost."),
    Fact.SHOWS_AND_KEEPS: N_("Show {played}: the attack moves on, and the trump stays in your hand."),
    Fact.ESCAPES_A_TAKE: N_("Transfer with {played}: you cannot beat this attack, and would have to take it."),
    Fact.NEXT_CANNOT_ANSWER: N_(
        "Transfer with {played}: by the cards seen so far, the next player cannot beat {cards}."
    ),
    Fact.SPARES_TRUMPS: N_("Transfer with {played}: defending would cost {cards} from your trumps."),
    Fact.PASSES_IT_ON: N_("Transfer with {played}: you become the attacker, and the next player faces {cards}."),
    Fact.BETTER_TRUMP: N_("Swap: your lowest trump buys the face-up {cards}."),
    Fact.NOTHING_TO_ADD: N_("Press Done: there is nothing that you may throw in."),
    Fact.WOULD_GIVE_TRUMPS: N_("Press Done: you could add only {cards}, and trumps are worth keeping."),
    Fact.WOULD_LET_HIM_OUT: N_("Press Done: the defender would beat your throw-in with his last card and be out."),
    Fact.WORTH_KEEPING: N_("Press Done: you keep {cards} for a later round."),
    Fact.BLUFF: N_("Play {played} and hope: it is a false card, but one that is easily overlooked."),
    Fact.FALSE_CARD: N_("Call cheat on {played}: it was played against the rules."),
    Fact.SUSPICION: N_("Call cheat on {played}: it looks doubtful, though a wrong call costs a fine."),
}
# Where the reason is about the one card that is played, it need not be named twice.
_OF_THE_CARD_ITSELF = {
    Fact.UNBEATABLE: N_("Attack with {played}: by the cards seen so far, the defender cannot beat it."),
    Fact.DRAWS_A_TRUMP: N_("Attack with {played}: the defender can beat it only by spending a trump."),
}
_OUTCOMES = {
    "win": N_("{advice} With best play you win from here."),
    "draw": N_("{advice} With best play it is a draw."),
    "loss": N_("{advice} Against best play the game is lost."),
}


def _sentence(advice: Advice) -> str:
    fact, count = advice.reason.fact, len(advice.reason.cards)
    if fact in _OF_THE_CARD_ITSELF and advice.reason.cards == advice.move.cards:
        return _(_OF_THE_CARD_ITSELF[fact])
    if fact is Fact.COSTS_BEST_TRUMPS:
        return ngettext(
            "Take: defending would cost your best trump, {cards}.",
            "Take: defending would cost your best trumps, {cards}.",
            count,
        )
    if fact is Fact.COSTS_TRUMPS:
        return ngettext(
            "Take: defending would cost you a trump, {cards}.",
            "Take: defending would cost you the trumps {cards}.",
            count,
        )
    return _(_SENTENCES[fact])


def tell_advice(advice: Advice) -> str:
    move, reason = advice.move, advice.reason
    told = _sentence(advice).format(
        played=card_names(move.cards),
        target=card_name(move.target) if move.target else "",
        cards=card_names(reason.cards),
    )
    return _(_OUTCOMES[advice.outcome]).format(advice=told) if advice.outcome else told
