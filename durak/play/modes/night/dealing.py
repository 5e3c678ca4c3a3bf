"""The deal at a night's table: first the host's trick, then the keepsakes that work by themselves, then those used.

It is worked out anew from the stored night each time, so leaving and coming back gives the same cards.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from durak.engine import Card, Game, Rules, Suit, View
from durak.play.modes.night.cards import NEXT, PLAYER, Cards
from durak.play.modes.night.hosts import HOSTS
from durak.play.modes.night.keepsakes import COINS_FOR_A_TRUMP, KEEPSAKES, Timing
from durak.play.modes.night.run import Ending, Run, Use

# What the rule book can add. None of these moves a card.
HOUSE_RULES: dict[str, Any] = {
    "transfer": True,
    "lowest_beats_ace": True,
    "spades_only": True,
    "trump_swap": True,
    "trumps": "none",
}
_EIGHT, _TEN, _ACE = 8, 10, 14


def _black_cat(cards: Cards, run: Run) -> None:
    cards.take_away(cards.trumps_of(NEXT))
    cards.attacker = NEXT


def _kettlebell(cards: Cards, run: Run) -> None:
    for _ in range(2):
        cards.raise_lowest(PLAYER, cards.is_trump)
    cards.add_from_stock(PLAYER, cards.best_first(cards.stock)[-1])


def _sieve(cards: Cards, run: Run) -> None:
    def stays(card: Card) -> bool:
        return card.rank > cards.rules.lowest_rank + 2 or cards.is_trump(card)

    for card in [card for card in cards.hands[PLAYER] if not stays(card)]:
        cards.exchange_from_stock(card, stays)


def _cherries(cards: Cards, run: Run) -> None:
    plain = [card for card in cards.hands[PLAYER] if not cards.is_trump(card) and not card.is_joker]
    for _ in plain[:3]:
        cards.raise_lowest(PLAYER, lambda card: card.rank == max(plain).rank)


def _handkerchief(cards: Cards, run: Run) -> None:
    if run.visits and run.visits[-1].ending in (Ending.LOST, Ending.SPARED):
        cards.give_highest_trumps(PLAYER, 2)


def _anchor(cards: Cards, run: Run) -> None:
    cards.take_away([card for seat in cards.rivals for card in cards.trumps_of(seat) if card.rank > _TEN])
    cards.exchange(cards.face_up, max(card for card in (cards.face_up, *cards.stock) if card.suit == cards.trump))


def _hook(cards: Cards, run: Run) -> None:
    """Another trump must take the face-up card's place: the lowest of the stock, or else the player's."""
    caught = cards.face_up
    spare = [card for card in cards.stock if card.suit == cards.trump] or cards.trumps_of(PLAYER)
    if caught.rank > _EIGHT and spare and min(spare) < caught:
        cards.exchange(caught, min(spare))
        cards.give(PLAYER, caught)


def _horseshoe(cards: Cards, run: Run) -> None:
    cards.raise_lowest(PLAYER, lambda card: card.rank == _ACE)
    cards.attacker = PLAYER


_BY_ITSELF: dict[str, Callable[[Cards, Run], None]] = {  # in the order in which they work
    "black_cat": _black_cat,
    "kettlebell": _kettlebell,
    "sieve": _sieve,
    "clover": lambda cards, run: cards.fill_up_trumps(PLAYER, 3),
    "pawn_ticket": lambda cards, run: cards.give_highest_trumps(PLAYER, 2),
    "handkerchief": _handkerchief,
    "cherries": _cherries,
    "anchor": _anchor,
    "hook": _hook,
    "horseshoe": _horseshoe,
}


def _rule_book(cards: Cards, key: str) -> None:
    """Add a house rule, and exchange the player's lowest card for one that is worth more under it."""
    cards.rules = replace(cards.rules, **{key: HOUSE_RULES[key]})
    cards.trump = None if key == "trumps" else cards.trump
    if key == "transfer":
        best = cards.best_first(card for card in cards.hands[PLAYER] if not card.is_joker)[0]
        cards.raise_lowest(PLAYER, lambda card: card.rank == best.rank)
    elif key == "spades_only":
        cards.raise_lowest(PLAYER, lambda card: card.suit == Suit.SPADES and card.rank > _TEN)
    elif cards.trump is None:
        cards.raise_lowest(PLAYER, lambda card: card.rank == _ACE)
    else:
        for card in cards.movable():
            if card.suit == cards.trump and card.rank == cards.rules.lowest_rank:
                cards.give(PLAYER, card)


def _apply(use: Use, cards: Cards, run: Run) -> None:
    match use.keepsake:
        case "thimble":
            cards.draw_for(PLAYER, Card.parse(use.option))
        case "stamp":
            cards.name_trumps(PLAYER, Suit.parse(use.option))
        case "joker":
            cards.give_joker(PLAYER)
        case "glove":
            cards.give(PLAYER, cards.best_first(cards.hands[NEXT])[0])
        case "rule_book":
            _rule_book(cards, use.option)
        case "money_box":
            for _ in range(run.pocket("money_box").coins // COINS_FOR_A_TRUMP):
                cards.raise_lowest(PLAYER, cards.is_trump)


def dealt(run: Run) -> Cards:
    """Return the cards at the present table, as they lie after every use of a keepsake so far."""
    assert run.table
    cards = Cards(run.table.rules, run.deal_number(sum(use.keepsake == "broom" for use in run.uses)))
    working = run.working_at(run.table)
    if run.table.host and "garlic" not in working:
        HOSTS[run.table.host].trick(cards)
        for _ in range(run.table.extra_trumps):
            cards.raise_lowest(NEXT, cards.is_trump)
    for step in (*(Use(each) for each in _BY_ITSELF if each in working), *run.uses_on_this_deal):
        before = set(cards.hands[PLAYER])
        _BY_ITSELF[step.keepsake](cards, run) if step.keepsake in _BY_ITSELF else _apply(step, cards, run)
        hand = cards.hands[PLAYER]
        cards.gifts = {
            card: cards.gifts.get(card, step.keepsake) for card in hand if card in cards.gifts or card not in before
        }
    return cards


class Preview(NamedTuple):
    """What the player knows before the lead."""

    view: View
    gifts: dict[Card, str]  # the cards that a keepsake brought, with its id
    top_card: Card | None  # of the talon, if the mirror shows it
    options: dict[str, list[str]]  # by each keepsake that can be used now. A lone "" where it asks nothing more


def preview(run: Run) -> Preview:
    assert run.table
    cards = dealt(run)
    view = Game(cards.rules, cards.start).view(PLAYER)
    usable = (each for each in run.carried if KEEPSAKES[each].timing is Timing.BEFORE_THE_LEAD and run.can_use(each))
    options = {each: found for each in usable if (found := _options(each, view, run))}
    return Preview(view, cards.gifts, cards.talon[0] if "mirror" in run.working_at(run.table) else None, options)


def _options(keepsake: str, view: View, run: Run) -> list[str]:
    """List the ways to use a keepsake. They go by the player's view alone, so that they tell of no hidden card."""
    match keepsake:
        case _ if KEEPSAKES[keepsake].needs_trumps and view.trump is None:  # the rule book has done away with them
            return []
        case "thimble":
            return [str(card) for card in view.hand]
        case "stamp":
            barred = (view.trump, Suit.SPADES if view.rules.spades_only else None)
            return [suit.letter for suit in Suit if suit not in barred]
        case "rule_book":
            return [key for key in HOUSE_RULES if _can_add(key, view.rules)]
        case "joker" if sum(card.is_joker for card in view.hand) == 2:
            return []
        case "money_box" if run.pocket(keepsake).coins < COINS_FOR_A_TRUMP:
            return []
    return [""]


def _can_add(key: str, rules: Rules) -> bool:
    void = {
        "transfer": rules.lead == "pairs_and_one",
        "spades_only": rules.trumps == "none",
        "trump_swap": rules.trumps == "none",
        "trumps": rules.show_trump or rules.trump_swap or rules.hidden_trump or rules.spades_only,
    }
    return getattr(rules, key) != HOUSE_RULES[key] and not void.get(key)
