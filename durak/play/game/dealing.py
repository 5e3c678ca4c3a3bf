"""Dealing a new game."""

from msgspec.structs import replace

from durak.engine import Rules, deal, new_deal_number
from durak.play.game import evening
from durak.play.game.details import Details, Played
from durak.play.game.epaulettes import ranks_after
from durak.play.game.mode import Deal, Mode
from durak.storage.records import Record


def deal_cards(
    mode: Mode, rules: Rules, details: Details, last_durak: int | None = None, epaulette_ranks: tuple[int, ...] = ()
) -> Deal:
    """Deal the number that the details name, or else a new one."""
    if len(details.seats) != rules.players or len(set(details.faces)) != len(details.faces):
        raise ValueError(f"these rules need {rules.players} different players")
    number = details.deal or new_deal_number()
    return Deal(Record(rules, deal(rules, number, last_durak, epaulette_ranks)), replace(details, deal=number), mode)


def deal_after(previous: Played | None, mode: Mode, rules: Rules, details: Details) -> Deal:
    """Deal the next game of the evening, if the same company played `previous`, or else the first of a new one.

    A deal number in `details` is of the player's own choosing, which makes it an assisted game.
    """
    details, last_durak = evening.continued(details, previous)
    if details.deal:
        details, last_durak = replace(details, assists=("known_deal",)), None
    ranks = ranks_after(previous.game, rules) if previous and previous.details.seats == details.seats else ()
    return deal_cards(mode, rules, details, last_durak, ranks)
