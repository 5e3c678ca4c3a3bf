"""The hosts of the fourth and the last table. Each has a trick, which changes the deal and is known beforehand."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from durak.engine import Card
from durak.play.modes.night.cards import NEXT, PLAYER, Cards
from durak.translatable import N_

_KING, _ACE = 13, 14


def _give_two_sixes(cards: Cards) -> None:
    def is_six(card: Card) -> bool:
        return card.rank == cards.rules.lowest_rank and not cards.is_trump(card)

    plain = [card for card in cards.best_first(cards.hands[PLAYER]) if not cards.is_trump(card) and not is_six(card)]
    sixes = [card for card in cards.movable() if is_six(card) and card not in cards.hands[PLAYER]]
    for card, six in zip(plain[:2], sixes, strict=False):
        cards.exchange(card, six)


def _pair_the_best_card(cards: Cards) -> None:
    _hold(2, max(cards.hands[NEXT]).rank, cards)
    cards.attacker = NEXT


def _hold(count: int, rank: int, cards: Cards) -> None:
    """Give the host so many cards of a rank: from the stock, or else from the player."""
    hand = cards.hands[NEXT]
    missing = [card for card in cards.movable() if card.rank == rank and card not in hand]
    spare = [card for card in cards.best_first(hand) if card.rank != rank]
    for card in missing[: max(0, count - (len(hand) - len(spare)))]:
        cards.exchange(spare.pop(), card)


def _name_longest_suit(cards: Cards) -> None:
    suit = Counter(card.suit for card in sorted(cards.hands[NEXT], reverse=True)).most_common(1)[0][0]
    if suit is not None and suit != cards.trump:
        cards.name_trumps(NEXT, suit)


def _exchange_three_lowest(cards: Cards) -> None:
    for card in cards.best_first(cards.hands[NEXT])[-3:]:
        cards.draw_for(NEXT, card)


def _lead_first(cards: Cards) -> None:
    cards.attacker = NEXT


class Host(NamedTuple):
    """The text is in English until it is shown."""

    room: str
    rules: dict[str, Any]
    text: str
    trick: Callable[[Cards], None]
    barred_keepsakes: int = 0  # so many of those that have been carried longest do not work


# fmt: off
HOSTS = {
    "vera": Host("courtyard", {}, N_("She is always dealt at least three trumps."),
                 lambda cards: cards.fill_up_trumps(NEXT, 3)),
    "katya": Host("dacha", {"transfer": True}, N_("She leads first, and is dealt a pair of her highest rank."),
                  _pair_the_best_card),
    "boris": Host("dacha", {"epaulettes": True}, N_("Your two best non-trumps turn into sixes."), _give_two_sixes),
    "stepan": Host("courtyard", {}, N_("He is always dealt three kings."), partial(_hold, 3, _KING)),
    "grisha": Host("harbour", {"cheating": True}, N_("He has the best joker up his sleeve."),
                   lambda cards: cards.give_joker(NEXT)),
    "zoya": Host("train", {"transfer": True},
                 N_("She leads first, and your two oldest keepsakes stay on the platform."),
                 _lead_first, barred_keepsakes=2),
    "rita": Host("harbour", {"cheating": True}, N_("She puts all your trumps back into the deck."),
                 lambda cards: cards.take_away(cards.trumps_of(PLAYER))),
    "pavel": Host("parlour", {}, N_("He looks at his cards, and names the trumps."), _name_longest_suit),
    "nina": Host("club", {"transfer": True}, N_("She exchanges her three lowest cards."), _exchange_three_lowest),
    "arkady": Host("club", {}, N_("He is always dealt three aces."), partial(_hold, 3, _ACE)),
    "olga": Host("club", {"transfer": True}, N_("She is always dealt the highest trump."),
                 lambda cards: cards.give_highest_trumps(NEXT)),
}
# fmt: on
