"""The sentence for each fact that a reason can give.

{other} is the move that the advised one is set against. {cards} are those that the reason is about, also as {first}
and {second}, or as a {pile} that is counted if it is large. {figure} and {other_figure} are its counts or percentages.
A forecast's two percentages are put into words as {often} and {other_often}, and the smaller more briefly as {smaller}.
"""

from durak.ai.coach.reasons.facts import Fact
from durak.translatable import N_

REASONS = {
    Fact.ONLY_MOVE: N_("there is no other move"),
    Fact.NO_ANSWER: N_("nothing in your hand beats {cards}"),
    Fact.NOTHING_TO_ADD: N_("there is nothing that you may throw in"),
    Fact.BLUFF: N_("it is a false card, but one that is easily overlooked"),
    Fact.FALSE_CARD: N_("it was played against the rules"),
    Fact.SUSPICION: N_("it looks doubtful, though a wrong call costs a fine"),
    Fact.LAST_CARDS: N_(
        "with the deck gone, an empty hand puts you out of danger, while {other} leaves you holding cards"
    ),
    Fact.LAST_CARDS_IN_A_TEAM: N_(
        "with the deck gone, that puts you out, and only the rest of your team still has cards to shed"
    ),
    Fact.DEFENCE_EMPTIES_THE_HAND: N_(
        "{cards} beat all that is on the table, and with the deck gone that puts you out"
    ),
    Fact.LAST_CARD_IS_SAFE: N_(
        "the defence leaves you only {cards}, and nothing that can be thrown in stops you going out with it"
    ),
    Fact.DOWN_TO_ONE_CARD: N_("the defence leaves you only {cards}, and unless it is broken you go out with that card"),
    Fact.LAST_CARD_BEATS_EITHER: N_(
        "the defender goes out with {cards} on either card, so part with this one and keep {other}"
    ),
    Fact.SHEDS_BEFORE_HE_GOES: N_(
        "the defender goes out with {cards} whether you throw in or not, so shed a card while you can"
    ),
    Fact.TESTS_THE_LAST_CARD: N_(
        "left alone, the defender leads their last card and is out; now they must beat this or take"
    ),
    Fact.THE_REST_FITS_TOO: N_("{cards} can be thrown in next, and with the deck gone that would put you out"),
    Fact.LEAVES_ONLY_TRUMPS: N_(
        "shed your plain cards while you can, since the trumps that remain beat any plain attack"
    ),
    Fact.KEEPS_THE_LAST_TRUMP: N_("playing {cards} would leave you without a trump to defend with"),
    Fact.KEEPS_THE_TOP_TRUMP: N_(
        "nothing still in play beats {cards}, so save it for the finish, where a sure card counts most"
    ),
    Fact.KEEPS_A_TRUMP: N_("that saves the trump {first} for a card like {second}, which your plain cards cannot beat"),
    Fact.KEEPS_A_TRUMP_FOR_A_KNOWN_CARD: N_("a rival holds {second}, and you need a trump like {first} to beat it"),
    Fact.TRUMPS_ARE_SCARCE: N_(
        "there is no need to spend the trump {cards}, and you are short of them: {figure} of the {other_figure} left"
    ),
    Fact.TRUMP_IS_FOR_DEFENCE: N_(
        "a trump spent on attack is beaten or picked up, while in your hand {cards} can stop a plain attack"
    ),
    Fact.PLAIN_CARD_IS_ENOUGH: N_(
        "a plain card is enough here, so keep the trump {cards} for an attack that needs one"
    ),
    Fact.TOO_EARLY_FOR_A_TRUMP: N_(
        "with {figure} cards still to be drawn, it is too early to give up the trump {cards}"
    ),
    Fact.KEEPS_THE_HIGHER_TRUMP: N_(
        "use the lowest trump that will do, and keep {first} for a trump attack such as {second}"
    ),
    Fact.KEEPS_A_JOKER: N_("that saves {cards}, which beats both suits of its colour"),
    Fact.TRUMPS_MAY_CHANGE: N_("the hidden trump will soon be drawn, and {cards} may then be a trump no more"),
    Fact.LOWER_CARD_IS_ENOUGH: N_(
        "the lower card is enough, and you keep {first} for a higher attack, such as {second}"
    ),
    Fact.SHEDS_THE_WEAKEST: N_(
        "it beats no card still in play, so you will not miss it, while {cards} beats {other_figure} of them"
    ),
    Fact.KEEPS_THE_STRONGER: N_(
        "you keep the better card for defence, as {cards} beats {other_figure} of those in play and this one {figure}"
    ),
    Fact.KEEPS_THE_HIGHER: N_("the lower card goes, and you keep the higher {cards} for later"),
    Fact.KEEPS_THE_TOP_OF_A_SUIT: N_("{cards} is the highest card left in its suit, so keep it to defend that suit"),
    Fact.KEEPS_A_PAIR: N_("{other} would break up {cards}, which you can later attack with together"),
    Fact.SAVES_A_SET: N_("you save {other} for a later attack, when several cards at once are harder to beat"),
    Fact.KEEPS_A_SUIT: N_("you keep {cards}, your only card of its suit, and still have one of the suit that you play"),
    Fact.KEEPS_THE_BEST_OF_A_SUIT: N_(
        "{first} is your best card of its suit, while in the suit that you play you still have {second}"
    ),
    Fact.SPARES_FROM_A_LONG_SUIT: N_(
        "play from a long suit ({figure} cards), and keep {cards} to defend a short one ({other_figure})"
    ),
    Fact.KEEPS_AN_ANSWER: N_("you keep {first}, your only plain answer to your rival's {second}"),
    Fact.UNBEATABLE: N_("the defender cannot beat it, but may have an answer to {other}"),
    Fact.UNBEATABLE_UNLIKE_KNOWN: N_("the defender cannot beat it, but would beat {other} with {cards}"),
    Fact.SET_IS_UNBEATABLE: N_(
        "the defender cannot beat {cards}, so must take all that you play, but may have answers to {other}"
    ),
    Fact.LEADS_THE_CHEAPEST: N_(
        "lead low while you can draw, since {figure}% of the unseen cards would be better in its place"
    ),
    Fact.NEEDS_A_TRUMP: N_(
        "only a trump will beat it, a good trade for a plain card, while {other} may be beaten cheaply"
    ),
    Fact.NEEDS_TWO_TRUMPS: N_(
        "the defender needs a trump for it, and another for {cards}, which you can throw in next"
    ),
    Fact.NEEDS_A_TRUMP_UNLIKE_KNOWN: N_("the defender needs a trump for it, but can beat {other} with {cards}"),
    Fact.SET_NEEDS_A_TRUMP: N_("the defender needs a trump for {cards}, while plain cards may do for {other}"),
    Fact.DRAWS_A_BETTER_CARD: N_("beating it costs the defender {first}, while {other} costs only {second}"),
    Fact.AVOIDS_A_KNOWN_ANSWER: N_(
        "the defender is known to hold {cards} for {other}, but no plain answer to this is known"
    ),
    Fact.TRUMPED_THAT_SUIT: N_(
        "the defender trumped {cards} not long ago, so this suit may well cost another trump or force a take"
    ),
    Fact.TOOK_THAT_SUIT: N_(
        "the defender took {cards} not long ago, so probably has no higher card of that suit to answer with"
    ),
    Fact.FEWER_ANSWERS: N_(
        "fewer plain cards beat it ({figure}, against {other_figure} for {other}), so it sooner costs a trump or a take"
    ),
    Fact.CANNOT_BE_TRANSFERRED: N_(
        "the defender has no card of its rank to transfer with, but may have one for {other}"
    ),
    Fact.CANNOT_BE_TRANSFERRED_UNLIKE_KNOWN: N_(
        "the defender cannot transfer it, but can transfer {other} with {cards}"
    ),
    Fact.HARDER_TO_TRANSFER: N_(
        "the defender is less likely to hold its rank for a transfer: {figure}%, against {other_figure}% for {other}"
    ),
    Fact.CAN_TRANSFER_AGAIN: N_(
        "if it is transferred to you, {cards} passes it on again, while after {other} you would have to defend"
    ),
    Fact.SHEDS_MORE: N_("the more cards come at once, the harder they are to beat, and you shed {figure} in one move"),
    Fact.HOLDS_BACK: N_("if it is beaten, you see the answer first, and can then throw in {cards} or keep that back"),
    Fact.HAS_A_FOLLOW_UP: N_("you can throw in {cards} after it, while {other} has no such follow-up"),
    Fact.ANSWER_OPENS_A_RANK: N_(
        "if the defender answers it with {first}, that opens the rank for you to throw in {second}"
    ),
    Fact.ANOTHER_CAN_FOLLOW: N_("another attacker is known to hold {cards}, and can throw it in after you"),
    Fact.FOLLOW_UP_EMPTIES_THE_HAND: N_("whatever the answer, {cards} can follow it, and that empties your hand"),
    Fact.NEEDS_A_HIGHER_TRUMP: N_("only a higher trump beats it, while a plain card may do for {other}"),
    Fact.CHEAPER_GOES_FIRST: N_(
        "the cheaper card goes first, and once you see the answer you can add {cards} or keep it"
    ),
    Fact.OTHER_CAN_FOLLOW: N_("{cards} will still fit after it, so you are only choosing which goes first"),
    Fact.LOADS_THE_TAKER: N_("the defender is taking, so you are rid of it without a fight, and their hand grows"),
    Fact.DUMPS_A_USELESS_CARD: N_(
        "it beats no card still in play, so let it clutter the taker's hand instead of yours"
    ),
    Fact.BREAKS_THE_DEFENCE: N_("the defender cannot beat it, so must take and loses the turn to attack"),
    Fact.COSTS_THE_DEFENDER_A_TRUMP: N_("the defender has no plain card that beats it, so must spend a trump or take"),
    Fact.DRAWS_A_HIGHER_TRUMP: N_("only a higher trump beats it, so the defender must give one up or take"),
    Fact.FEW_PLAIN_ANSWERS: N_("of the plain cards only {cards} can beat it, so it may well draw a trump or a take"),
    Fact.STRETCHES_THE_DEFENCE: N_(
        "press on while the defender's hand is down to {figure}, since one miss makes them pick up all {other_figure}"
    ),
    Fact.NO_MORE_DRAWING: N_(
        "the deck is empty, so each card that you shed helps you go out: {figure} to go after this"
    ),
    Fact.DECK_RUNS_OUT: N_(
        "the deck runs out before your turn to draw, so each card that you shed now helps you go out"
    ),
    Fact.SHEDS_A_SURPLUS: N_(
        "you hold more than a full hand, so shed what you can spare: down to {figure}, with no card drawn for it"
    ),
    Fact.DRAWS_A_FRESH_CARD: N_("you draw a new card for it, and {figure}% of the unseen cards are higher or trumps"),
    Fact.COSTS_THE_DEFENDER_A_CARD: N_("you are rid of it, and the defender must spend a better card on it or take"),
    Fact.WOULD_GIVE_A_TRUMP: N_("the defender is taking, so {other} would make them a present of a trump"),
    Fact.WOULD_GIVE_THE_ONLY_TRUMP: N_("{other} is your only trump, and the taker would have it to use against you"),
    Fact.WOULD_GIVE_A_GOOD_CARD: N_("the defender would pick up {other}, and could use it against you"),
    Fact.WOULD_GIVE_A_SET: N_("{other} would give the taker the set {cards} to attack with"),
    Fact.WOULD_GIVE_THE_TABLES_TRUMPS: N_("the defender would take {other}, and add {cards} to their trumps with it"),
    Fact.WOULD_LET_HIM_OUT: N_("the defender would beat {other} with their last card, {cards}, and be out"),
    Fact.WOULD_LET_HIM_SHED: N_("the defender would beat {other} with {cards}, and be nearer to going out"),
    Fact.WOULD_BE_BEATEN_CHEAPLY: N_(
        "{other} would cost the defender little: the odds of a plain answer are {other_figure}%"
    ),
    Fact.WOULD_DRAW_WORSE: N_(
        "you would draw a card in place of {other}, and {other_figure}% of the unseen cards are worse"
    ),
    Fact.NEEDED_NEXT_ROUND: N_("you defend next, so keep {other}: it beats {other_figure} of the cards still in play"),
    Fact.WORTH_KEEPING: N_("you keep {other} for your defence: it beats {other_figure} of the cards still in play"),
    Fact.LETS_OTHERS_GO_FIRST: N_(
        "other attackers are still to be asked, so let them spend their cards before you part with {other}"
    ),
    Fact.TAKES_THE_PLACE: N_("you are rid of it now, while there is room for it"),
    Fact.ASKED_LATER: N_("you see more of the round first, and are asked about {other} if room is left"),
    Fact.OTHER_LEAVES_A_GAP: N_("after {other} you could no longer beat {cards}"),
    Fact.OTHER_IS_NEEDED: N_("that leaves {other} free to beat {cards}, which is also on the table"),
    Fact.OTHER_INVITES_A_KNOWN_CARD: N_("{other} would let in {cards}, which the attacking side is known to hold"),
    Fact.OTHER_INVITES_A_DEAR_CARD: N_(
        "{other} would let an attacker throw in the known {cards}, and that would cost you a trump"
    ),
    Fact.OTHER_INVITES_A_FATAL_CARD: N_(
        "{other} would let an attacker throw in the known {cards}, and you would have to take"
    ),
    Fact.TRUMP_IS_NEEDED_ELSEWHERE: N_("a plain card is enough here, and {cards} will cost you a trump as it is"),
    Fact.PLAIN_CARDS_BEAT_ALL: N_("your plain cards beat all that is on the table, so {other} would be wasted"),
    Fact.RANK_OPENS_ANYWAY: N_(
        "you will play {cards} too, so one rank serves both, while {other} opens a second to throw-ins"
    ),
    Fact.NO_NEW_RANK: N_("its rank is on the table already, while {other} opens a new one to throw-ins"),
    Fact.RANK_IS_USED_UP: N_(
        "no attacker has a plain card of its rank to throw in, while {other} may bring on {cards}"
    ),
    Fact.SAFER_RANK: N_(
        "a plain throw-in of its rank is less likely: {figure}%, against {other_figure}% for the rank of {other}"
    ),
    Fact.RARER_RANK: N_("fewer cards of its rank can be thrown in: {figure}, against {other_figure} for {other}"),
    Fact.ANY_ORDER: N_("you can still beat {cards} after it, so the whole attack can be answered"),
    Fact.AVOIDS_PICKING_UP: N_(
        "it costs no trump, while taking would add {pile} to your hand and lose you your turn to attack"
    ),
    Fact.TRUMPS_AVOID_A_TAKE: N_(
        "the defence costs {figure} of your {other_figure} trumps, but taking would add {pile} and lose you your turn"
    ),
    Fact.LAST_TRUMP_AVOIDS_A_TAKE: N_(
        "the defence leaves you no trump, but taking would add {pile} to your hand and lose you your turn"
    ),
    Fact.DEFENCE_MAY_BE_BROKEN: N_(
        "an attacker can break it with {cards}, but then you get your cards back, so it is worth a try"
    ),
    Fact.ENDS_THE_ATTACK: N_("nothing more can be thrown in, so that ends the attack and you pick nothing up"),
    Fact.SHRINKS_THE_HAND: N_(
        "with the deck empty you race to go out: a defence brings your hand to {figure}, a take to {other_figure}"
    ),
    Fact.HAS_TRUMPS_TO_SPARE: N_(
        "you can afford a trump, since {cards} remain, and taking would cost your turn to attack"
    ),
    Fact.TAKE_INVITES_KNOWN_CARDS: N_(
        "if you take, you can be handed {cards} as well, and you lose your turn to attack"
    ),
    Fact.BEATEN_CARDS_STAY_OUT: N_("both cards are then discarded, though you have to take what you cannot beat"),
    Fact.TAKES_ANYWAY: N_("you cannot beat everything anyway, and this way you keep {cards}"),
    Fact.DEFENCE_MOSTLY_HOLDS: N_(
        "it costs no trump and the defence holds {often}, while taking loses you your turn to attack"
    ),
    Fact.DEFENCE_IS_WORTH_TRYING: N_(
        "the defence holds {often}, and if it fails you get your cards back, so it is worth a try"
    ),
    Fact.DEFENCE_IS_HOPELESS: N_("you cannot beat all of {cards}, so {other} would be shown for nothing"),
    Fact.WORSE_IS_COMING: N_("after {other} an attacker can throw in {cards}, and you could not beat that too"),
    Fact.DEFENCE_MOSTLY_FAILS: N_(
        "{other} would invite more throw-ins, and {other_often} you would end up taking a larger pile"
    ),
    Fact.DEFENCE_COSTS_TRUMPS: N_("defending would cost you {cards} from your trumps, which you will need later"),
    Fact.DEFENCE_COSTS_THE_LAST_TRUMP: N_("defending would cost you {cards}, and leave you without a trump"),
    Fact.DEFENCE_COSTS_BETTER_CARDS: N_("defending would send your {cards} to the discard pile"),
    Fact.GAINS_TRUMPS: N_("that adds {cards} to your trumps, which a defence would discard"),
    Fact.GAINS_A_PAIR: N_("what you pick up matches your {cards} in rank, for an attack of your own"),
    Fact.PASSES_ON_A_TAKE: N_(
        "a card of its rank hands the attack to the next player, while taking would give you {pile}"
    ),
    Fact.PASSES_ON_THE_DEFENCE: N_(
        "the next player has to deal with {cards}, while after {other} you would stay under attack"
    ),
    Fact.TRANSFER_SAVES_A_TRUMP: N_("beating {cards} would cost you a trump, while a plain card passes the attack on"),
    Fact.SHOWS_AND_KEEPS: N_("the attack moves on just the same, but the trump stays in your hand"),
    Fact.KEEPS_THE_TRANSFER_CARD: N_("a transfer would give up {other}; this way you keep it for your own attack"),
    Fact.TRANSFER_COMES_BACK: N_("after {other} the attack comes back, and you take a larger pile {other_often}"),
    Fact.BETTER_TRUMP: N_("your lowest trump buys the face-up {cards}, which may be gone if you wait"),
    Fact.PARTNER_CAN_FOLLOW: N_("your partner is known to hold {cards}, and can throw it in after you"),
    Fact.PARTNER_MAY_FOLLOW: N_(
        "your partner may hold more plain cards of its rank to throw in: {figure}, against {other_figure} for {other}"
    ),
    Fact.PARTNER_CAN_THROW_INSTEAD: N_(
        "your partner is known to hold the cheaper {cards}, and can throw that in instead"
    ),
    Fact.PARTNER_JOINS_THE_TRANSFER: N_(
        "a rival has to answer {cards} instead of you, and your partner may throw in too"
    ),
    Fact.TAKE_EXPOSES_THE_PARTNER: N_("taking would give you {pile}, and the next attack would fall on your partner"),
    Fact.WOULD_BE_USED_ON_THE_PARTNER: N_(
        "the defender would pick up {other}, and is the one who attacks your partner"
    ),
    Fact.PARTNER_IS_OUT: N_("your partner is out, so only your cards keep the team in: {figure} to go after this"),
    Fact.RIVAL_TAKES_MORE: N_("the defender then takes {often}; after {other}, {smaller}"),
    Fact.RIVAL_TRUMPS_MORE: N_("the round then costs the defender a trump {often}; after {other}, {smaller}"),
    Fact.THROW_MAY_FORCE_A_TAKE: N_(
        "the defender must find one more answer, and {often} gives up, taking {pile} or more"
    ),
    Fact.THROW_MAY_DRAW_A_TRUMP: N_(
        "if you press on, the round costs the defender a trump {often}, which is a good trade"
    ),
    Fact.RIVAL_TAKES_AFTER_FOLLOW_UPS: N_(
        "you can keep up the attack with {cards}, and the defender ends up taking {often}"
    ),
    Fact.RIVAL_TRUMPS_RATHER_THAN_TAKES: N_(
        "it draws a trump {often}, while after {other} the defender mostly takes and keeps it"
    ),
    Fact.TAKES_LESS: N_("after {other} you end up taking {other_often}; this way, {smaller}"),
    Fact.TRUMPS_LESS: N_("after {other} the round costs you a trump {other_often}; this way, {smaller}"),
    Fact.TRANSFERRED_LESS: N_("after {other} the attack is transferred to you {other_often}; this way, {smaller}"),
    Fact.THROWN_AT_LESS: N_("after {other} a throw-in follows {other_often}; this way, {smaller}"),
    Fact.FOLLOWS_UP_MORE: N_("you get to throw in a plain card {often}; after {other}, {smaller}"),
    Fact.FOLLOWS_UP_WITH_ITS_RANK: N_(
        "it has a mate, {cards}, to throw in next, so you can press on more often than after {other}"
    ),
    Fact.ATTACKED_NEXT_LESS: N_("after {other} the next attack falls on you {other_often}; this way, {smaller}"),
    Fact.A_TAKE_TURNS_ON_YOU: N_(
        "{other} is likelier to make the defender take, and the next attack would then fall on you"
    ),
    Fact.A_DEFENCE_TURNS_ON_YOU: N_("it is likelier to make the defender take, who would otherwise attack you next"),
    Fact.A_TAKE_TURNS_ON_PARTNER: N_(
        "{other} is likelier to make the defender take, and the next attack would then fall on your partner"
    ),
    Fact.A_DEFENCE_TURNS_ON_PARTNER: N_(
        "it is likelier to make the defender take, who would otherwise attack your partner next"
    ),
    Fact.GOES_OUT_MORE: N_("you go out in this round {often}; after {other}, {smaller}"),
    Fact.RIVAL_GOES_OUT_LESS: N_("after {other} a rival goes out in this round {other_often}; this way, {smaller}"),
    Fact.PARTNER_THROWS_IN_MORE: N_("your partner joins the attack {often}; after {other}, {smaller}"),
    Fact.PARTNER_ATTACKED_LESS: N_(
        "after {other} the next attack falls on your partner {other_often}; this way, {smaller}"
    ),
    Fact.PARTNER_GOES_OUT_MORE: N_("your partner goes out in this round {often}; after {other}, {smaller}"),
    Fact.DRAWS_THE_FACE_UP: N_(
        "the cards spent decide the draws, so you get the face-up trump {cards} {often}; after {other}, {smaller}"
    ),
    Fact.PARTNER_DRAWS_THE_FACE_UP: N_(
        "the draws shift, so your partner gets the face-up {cards} {often}; after {other}, {smaller}"
    ),
    Fact.RIVAL_DRAWS_THE_FACE_UP_LESS: N_(
        "it shifts the draws; after {other} a rival gets the face-up {cards} {other_often}, and this way {smaller}"
    ),
    Fact.NEXT_DEFENCE_FAILS_LESS: N_("after {other} your next defence fails {other_often}; this way, {smaller}"),
    Fact.NEXT_ATTACK_TAKEN_MORE: N_("your next lead makes a rival take {often}; after {other}, {smaller}"),
    Fact.ALL_OTHERS_ARE_OUT: N_("your rivals have no cards left, so no move can save the game"),
    Fact.JUST_AS_GOOD: N_("{other} would do just as well, since no card in play tells the two apart"),
    Fact.SAME_STRENGTH: N_("it is as strong as {other}, since no card still in play ranks between the two"),
    Fact.NO_PLAIN_DIFFERENCE: N_("nothing in this round sets it apart from {other}; any difference shows only later"),
}
