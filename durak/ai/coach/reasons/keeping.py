"""Reasons about the cards that a move leaves in the hand."""

from durak.ai.coach.reasons.contrast import Contrast
from durak.ai.coach.reasons.facts import Fact, Reason, Weighed, weighed
from durak.ai.heuristic.counting import chance_that_trumps_stay
from durak.engine import Action, Card
from durak.engine.bridge import cards_in, mask_of
from durak.engine.core.card_sets import jokers, same_ranks, suit_mask

_LONG_TALON = 10
_HIGHEST_TRUMP_TO_LEAD = 10  # in a pair, while there are cards to draw


def keeping(moves: Contrast) -> Weighed:
    """Yields the reasons to keep the other move's cards. There are none if those are about to be played anyway."""
    played, spared, trumps = moves.played, moves.spared, moves.trumps
    if not (moves.at_large and moves.keeps_the_spared):
        return
    if spared & trumps:
        yield from _higher_trump(moves) if played & trumps else _trump(moves)
    if spared & jokers() & ~trumps and not played & (trumps | jokers()):
        yield weighed(8, Fact.KEEPS_A_JOKER, 1 << cards_in(spared & jokers() & ~trumps)[0])
    if len({card.rank for card in cards_in(spared)}) == 1 and moves.sets_count:
        yield from _pair(moves)
    if plain := spared & ~trumps & ~jokers():
        yield from _plain_card(moves, cards_in(plain)[-1])


def spending_a_passing_trump(moves: Contrast) -> Weighed:
    """Yields a reason to spend a trump if the hidden trump is due within about two rounds of draws."""
    view, trumps = moves.view, moves.played & moves.trumps & ~jokers()
    is_due = view.trumps_may_change and view.talon_size <= 2 * len(view.live) + 2
    if is_due and trumps and not moves.spared & moves.trumps and chance_that_trumps_stay(moves.position) < 1:
        yield weighed(9, Fact.TRUMPS_MAY_CHANGE, trumps)


def _trump(moves: Contrast) -> Weighed:
    view, spared = moves.view, moves.spared & moves.trumps
    trump, plain = cards_in(spared)[-1], moves.rest & ~moves.trumps
    if moves.hand & moves.trumps == spared:
        yield weighed(8.6, Fact.KEEPS_THE_LAST_TRUMP, spared)
    if moves.is_unbeaten_by_what_is_left(trump, moves.position.rules.deck) and not view.trumps_may_change:
        yield weighed(8.8, Fact.KEEPS_THE_TOP_TRUMP, 1 << trump)
    held, elsewhere = (moves.hand & moves.trumps).bit_count(), (moves.at_large & moves.trumps).bit_count()
    if len(view.live) * held < elsewhere:
        yield weighed(8.3, Fact.TRUMPS_ARE_SCARCE, 1 << trump, (held, held + elsewhere))
    if moves.played and not (plain or moves.other.target or view.rules.spades_only or view.trumps_may_change):
        yield weighed(8.7 - 2 * bool(view.talon_size), Fact.LEAVES_ONLY_TRUMPS)
    if moves.move.target and moves.other.target and not moves.played & jokers():
        yield weighed(8.2, Fact.PLAIN_CARD_IS_ENOUGH, spared)
    if moves.other.action is Action.ATTACK and view.talon_size >= _LONG_TALON:
        yield weighed(8.1 + 0.04 * view.talon_size, Fact.TOO_EARLY_FOR_A_TRUMP, 1 << trump, (view.talon_size, 0))
    stops_any_plain_card = not moves.at_large & ~moves.trumps & ~moves.beaten_by(trump)
    if moves.other.action is Action.ATTACK and stops_any_plain_card and moves.at_large & ~moves.trumps:
        yield weighed(5.6, Fact.TRUMP_IS_FOR_DEFENCE, 1 << trump)
    if plain and held <= 2:  # with more, no one card depends on this trump
        yield from _trump_for_a_plain_card(moves, trump)


def _trump_for_a_plain_card(moves: Contrast, trump: Card) -> Weighed:
    """Yields a rival's card that needs this trump, unless the seat's lower trumps would do."""
    position, lower_trumps = moves.position, moves.beaten_among(trump, moves.rest & moves.trumps).bit_count()
    threats = moves.possibly_held(moves.rivals, moves.beaten_by(trump) & ~moves.trumps)
    threats = mask_of(card for card in cards_in(threats) if not position.beaters_of(card) & moves.hand & ~moves.trumps)
    if (known := moves.surely_held(moves.rivals, threats)).bit_count() >= (moves.rest & moves.trumps).bit_count():
        yield 8.25, Reason(Fact.KEEPS_A_TRUMP_FOR_A_KNOWN_CARD, (trump, cards_in(known)[-1]))
    elif threats and not lower_trumps:
        yield 8, Reason(Fact.KEEPS_A_TRUMP, (trump, cards_in(threats)[-1]))


def _higher_trump(moves: Contrast) -> Weighed:
    kept, given = (cards_in(cards & moves.trumps)[-1] for cards in (moves.spared, moves.played))
    is_sure = moves.is_unbeaten_by_what_is_left(kept, moves.position.rules.deck) and not moves.view.talon_size
    if is_sure and moves.move.action is Action.ATTACK and moves.position.beaters_of(given) & moves.at_large:
        yield weighed(7.6, Fact.KEEPS_THE_TOP_TRUMP, 1 << kept)
    if kept > given and (between := moves.threats_beaten_by(kept) & ~moves.beaten_by(given) & moves.trumps):
        yield 4, Reason(Fact.KEEPS_THE_HIGHER_TRUMP, (kept, cards_in(between)[-1]))
    elif kept > given:
        yield weighed(0.4, Fact.KEEPS_THE_HIGHER, 1 << kept)


def _pair(moves: Contrast) -> Weighed:
    """Yields a reason to keep cards of a rank together, unless this round will part them anyway."""
    spared, trumps = moves.spared, moves.trumps
    kept, broken = moves.lasting & ~moves.spent_later & same_ranks(spared), moves.hand & same_ranks(moves.played)
    plain, plain_broken = (kept & ~trumps).bit_count(), (broken & ~trumps).bit_count()
    stays_whole = not moves.hand & same_ranks(spared) & ~kept & ~trumps
    if stays_whole and kept & spared and kept & ~spared and not kept & same_ranks(mask_of(moves.move.laid)):
        weight = 2.5 if moves.view.table else 0.5  # after a lead, the other cards of its rank can still follow
        if plain > 1 >= plain_broken and kept & ~spared & ~trumps and not spared & trumps:
            yield weighed(weight + 0.3 * plain, Fact.KEEPS_A_PAIR, kept & ~trumps)
        elif kept.bit_count() > broken.bit_count() and plain_broken < 2:
            is_too_good = moves.view.talon_size and kept & trumps and cards_in(kept)[0].rank > _HIGHEST_TRUMP_TO_LEAD
            yield weighed(0.2 if is_too_good else weight / 2, Fact.KEEPS_A_PAIR, kept)


def _plain_card(moves: Contrast, kept: Card) -> Weighed:
    position, victims = moves.position, moves.threats_beaten_by(kept)
    plain = moves.hand & ~moves.trumps
    goes_out_with_it = not moves.view.talon_size and moves.rivals_cards < 2
    needed = () if goes_out_with_it else cards_in(moves.surely_held(moves.rivals, victims))
    if only := [card for card in needed if position.beaters_of(card) & plain == 1 << kept]:
        yield 4.4, Reason(Fact.KEEPS_AN_ANSWER, (kept, only[-1]))
    given = cards_in(moves.played)[-1] if moves.played else None
    is_top = moves.is_unbeaten_by_what_is_left(kept, ~moves.trumps & ~jokers())
    is_better = not given or (given.rank < kept.rank and victims & ~moves.beaten_by(given))
    is_needed = any(position.beaters_of(card) & plain & moves.rest == 1 << kept for card in cards_in(victims))
    if is_needed and is_top and is_better and not moves.played & moves.trumps:
        yield weighed(1.6 + 0.5 * victims.bit_count(), Fact.KEEPS_THE_TOP_OF_A_SUIT, 1 << kept)
    if given and not moves.played & (moves.trumps | jokers()):
        yield from _better_card(moves, kept, given)
        yield from _better_suit(moves, kept, given)


def _better_card(moves: Contrast, kept: Card, given: Card) -> Weighed:
    lead, victims, lesser = kept.rank - given.rank, moves.beaten_by(kept), moves.beaten_by(given)
    counts, threats = (lesser.bit_count(), victims.bit_count()), moves.threats_beaten_by(kept)
    weight = min(0.8 + 0.3 * (counts[1] - counts[0]) + 0.3 * lead, 4.2)
    if moves.move.target and moves.other.target:
        if lead > 0 and threats & ~lesser:
            yield weight, Reason(Fact.LOWER_CARD_IS_ENOUGH, (kept, cards_in(threats & ~lesser)[-1]))
    elif counts[1] > counts[0] and threats.bit_count() > counts[0] and moves.played.bit_count() == 1:
        is_useless = not lesser and moves.move.action is Action.ATTACK
        yield weighed(weight, Fact.SHEDS_THE_WEAKEST if is_useless else Fact.KEEPS_THE_STRONGER, 1 << kept, counts)
    if lead > 0:
        yield weighed(min(0.4 + 0.2 * lead, 1), Fact.KEEPS_THE_HIGHER, 1 << kept)


def _better_suit(moves: Contrast, kept: Card, given: Card) -> Weighed:
    if kept.suit is None or given.suit is None or kept.suit is given.suit or not moves.threats_beaten_by(kept):
        return
    suit, own_suit = moves.rest & suit_mask(kept.suit), moves.rest & suit_mask(given.suit)
    if len(moves.move.laid) > 1 or not own_suit:
        return
    if own_suit.bit_count() > suit.bit_count():
        counts = own_suit.bit_count() + 1, suit.bit_count()
        yield weighed(2.2 + 0.3 * counts[0], Fact.SPARES_FROM_A_LONG_SUIT, 1 << kept, counts)
    if suit == 1 << kept:
        yield weighed(2.6, Fact.KEEPS_A_SUIT, suit)
    elif suit >> kept == 1 and own_suit >> given:
        yield 2.2, Reason(Fact.KEEPS_THE_BEST_OF_A_SUIT, (kept, cards_in(own_suit)[-1]))
