"""The house rules: one list of options, which drives validation, the menu, the command line and the tests."""

import reprlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from durak.engine._cards import CARDS, Card, Suit
from durak.engine._codes import cards_in
from durak.engine._errors import DurakError, RulesError, require
from durak.engine.core.constants import BLACK_JOKER, THROWERS, TRUMP_SUITS
from durak.engine.core.rule_set import RuleSet
from durak.translatable import N_

TEAM_TABLES = (4, 6)
FINE_PERCENT = 15
ACE = 14

Value = bool | int | str
_SWITCH = (False, True)


def _option(default: Value, values: Sequence[Value], summary: str) -> Any:
    return field(default=default, metadata={"values": values, "summary": summary})


@dataclass(frozen=True)
class Option:
    """One house rule: its key in a record, the values that it can take, and a sentence of help."""

    key: str
    default: Value
    values: Sequence[Value]
    summary: str

    def read(self, given: object) -> Value:
        """The value that `given` spells, in any letter case: `True`, `"true"` and `" TRUE "` are all the same."""
        if isinstance(given, Value):
            spelt = str(given).strip().lower()
            for value in self.values:
                if spelt == str(value).lower():
                    return value
        raise self.refuse(given)

    def refuse(self, given: object) -> RulesError:
        if isinstance(self.values, range):
            allowed = f"a multiple of {self.values.step} from {self.values[0]} to {self.values[-1]}"
        else:
            allowed = "one of " + ", ".join(str(value).lower() for value in self.values)
        return RulesError(f"rule '{self.key}' must be {allowed}, not {reprlib.repr(given)}")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A value for every house rule. An impossible combination raises `RulesError`."""

    deck: int = _option(36, (24, 32, 36, 52), N_("The deck runs up to the ace from the 9, the 7, the 6 or the 2."))
    players: int = _option(2, (2, 3, 4, 5, 6), N_("How many sit at the table, you included."))
    throwers: str = _option("all", THROWERS, N_("Who may add cards of a rank that already lies on the table."))
    transfer: bool = _option(
        False, _SWITCH, N_("The defender may add a card of the same rank and pass the attack to the next player.")
    )
    multi_card: bool = _option(True, _SWITCH, N_("Several cards of one rank may be led or transferred together."))
    opening_five: bool = _option(
        False, _SWITCH, N_("Until the first discard, a round holds one attacking card fewer than a full hand.")
    )
    draws: bool = _option(
        True, _SWITCH, N_("If the last players run out together, nobody loses. Otherwise the defender does.")
    )
    cheating: bool = _option(
        False,
        _SWITCH,
        N_("False cards stand unless someone calls cheat. Being caught or calling wrongly costs a fine."),
    )
    stake: int = _option(100, range(20, 10_001, 20), N_("Play chips that everyone puts in. The durak wins none back."))
    six_card_limit: bool = _option(
        True, _SWITCH, N_("An attack has no more cards than a full hand. Otherwise only the defender's hand limits it.")
    )
    add_after_take: bool = _option(True, _SWITCH, N_("Cards may still be thrown in once the defender says he takes."))
    first_bout_transfer: bool = _option(True, _SWITCH, N_("The very first attack of a game may be transferred too."))
    show_trump: bool = _option(
        False, _SWITCH, N_("The defender may transfer by only showing the trump of the same rank, and keep it.")
    )
    trump_swap: bool = _option(False, _SWITCH, N_("The deck's lowest trump may be swapped for the face-up card."))
    spades_only: bool = _option(False, _SWITCH, N_("Only a higher spade beats a spade; trumps do not."))
    teams: bool = _option(False, _SWITCH, N_("Every second player is your partner. The last team with cards loses."))
    next_starter: str = _option(
        "lowest_trump",
        ("lowest_trump", "before_durak", "after_durak"),
        N_("Who leads the next game: the lowest trump, the player who attacks the last durak, or the one after him."),
    )
    redeal: bool = _option(False, _SWITCH, N_("A deal that gives someone five cards of one suit is dealt again."))
    epaulettes: bool = _option(
        False, _SWITCH, N_("A durak who ends by taking the lowest cards, trumps aside, wears them as epaulettes.")
    )
    lowest_beats_ace: bool = _option(
        False, _SWITCH, N_("The deck's lowest card beats the ace of its suit, and no other card of it.")
    )
    trumps: str = _option(
        "any", tuple(TRUMP_SUITS), N_("Which suits can be trumps, if any. The cards are dealt so that one of them is.")
    )
    whole_deck: bool = _option(
        False,
        _SWITCH,
        N_(
            "Every card may be dealt, as when six play with 36. "
            "Nothing is left to draw, so one dealt card is shown for trumps."
        ),
    )
    jokers: bool = _option(
        False,
        _SWITCH,
        N_("Two jokers rank above the aces. Each beats its own colour, and that of the trumps' colour beats any card."),
    )
    hidden_trump: bool = _option(
        False, _SWITCH, N_("A card lies face down under the face-up one. Once it is drawn, its suit is trumps.")
    )
    hand_size: int = _option(6, (4, 5, 6, 7, 8), N_("How many cards everyone is dealt, and draws up to."))
    lead: str = _option(
        "one_rank",
        ("one_rank", "pairs_and_one"),
        N_("What may be led: cards of one rank, or else one card, a pair and one more, or two pairs and one more."),
    )
    pick_up: str = _option(
        "all",
        ("all", "unbeaten"),
        N_("What a defender who takes picks up: the whole table, or only the unbeaten cards."),
    )
    early_throw_in: bool = _option(
        False, _SWITCH, N_("A fitting card may be thrown in at any time, without waiting to be asked.")
    )
    first_to_draw: str = _option(
        "attacker", ("attacker", "leader"), N_("Who draws first after a transfer: the last attacker, or whoever led.")
    )
    payout: str = _option(
        "equal", ("equal", "by_place"), N_("The pot is shared equally, or those who are out sooner get more of it.")
    )
    ace_may_turn_up: bool = _option(True, _SWITCH, N_("The card that shows the trumps may be an ace."))
    rising_epaulettes: bool = _option(
        False,
        _SWITCH,
        N_("Whoever has worn one rank of epaulettes is given the next. The first to be given aces loses the evening."),
    )

    def __post_init__(self) -> None:
        for key, option in OPTIONS.items():
            value = getattr(self, key)
            if type(value) is not type(option.default) or value not in option.values:
                raise option.refuse(value)
        for message, *keys in self._conflicts():
            error = RulesError(message)
            error.conflict = tuple(keys)
            raise error

    def _conflicts(self) -> Iterator[tuple[str, ...]]:
        """Each is a message, followed by the keys of the options that cause it."""
        cards = len(self.cards)
        left = cards - self.players * self.hand_size
        if left < 0 or (left == 0 and not self.whole_deck):
            most = (cards - (not self.whole_deck)) // self.hand_size
            hands = "" if self.hand_size == OPTIONS["hand_size"].default else f" with a 'hand_size' of {self.hand_size}"
            unless = "" if left else ", unless 'whole_deck' is on"
            message = f"{cards} cards serve at most {most} players{hands}, not {self.players}{unless}"
            yield message, "deck", "players", "hand_size", "jokers"
        if self.hidden_trump and left < 2:
            message = f"'hidden_trump' needs two cards left after the deal, and this table leaves {left}"
            yield message, "hidden_trump", "deck", "players", "hand_size", "jokers"
        if self.teams and self.players not in TEAM_TABLES:
            yield f"teams need 4 or 6 players, not {self.players}", "teams", "players"
        for key in ("show_trump", "trump_swap", "hidden_trump"):
            if self.trumps == "none" and getattr(self, key):
                yield f"'{key}' needs trumps, but 'trumps' is none", key, "trumps"
        if self.lead == "pairs_and_one":
            if self.pick_up != "unbeaten":
                yield "a 'lead' of pairs_and_one needs 'pick_up' to be unbeaten", "lead", "pick_up"
            if self.transfer:
                yield "a 'lead' of pairs_and_one does not go with 'transfer'", "lead", "transfer"
            if self.deck == 52:
                yield "a 'lead' of pairs_and_one does not go with a 'deck' of 52", "lead", "deck"
        if self.rising_epaulettes and not self.epaulettes:
            yield "'rising_epaulettes' needs 'epaulettes'", "rising_epaulettes", "epaulettes"

    @classmethod
    def from_dict(cls, given: Mapping[str, object]) -> "Rules":
        if not isinstance(given, Mapping):
            raise RulesError(f"the rules must be a dict, not {reprlib.repr(given)}")
        chosen: dict[str, Any] = {}
        for name, value in given.items():
            key = str(name).strip().lower().replace("-", "_")
            if key not in OPTIONS:
                raise RulesError(f"unknown rule {reprlib.repr(name)}")
            if key in chosen:
                raise RulesError(f"rule '{key}' is given twice")
            chosen[key] = OPTIONS[key].read(value)
        return cls(**chosen)

    def to_dict(self) -> dict[str, Value]:
        """The options that differ from their defaults."""
        return {key: getattr(self, key) for key, option in OPTIONS.items() if getattr(self, key) != option.default}

    @property
    def cards(self) -> tuple[Card, ...]:
        """The deck, lowest first."""
        return CARDS[BLACK_JOKER - self.deck : None if self.jokers else BLACK_JOKER]

    @property
    def lowest_rank(self) -> int:
        return self.cards[0].rank

    @property
    def fine(self) -> int:
        return self.stake * FINE_PERCENT // 100

    def trump_cards(self, suit: Suit | None) -> tuple[Card, ...]:
        """The cards that are trumps while this suit is, lowest first."""
        if suit is None:
            return ()
        require(suit, Suit, "a suit")
        return cards_in(rule_set_of(self).trumps_of(suit))

    def team_of(self, seat: int) -> tuple[int, ...]:
        """This seat and its partners."""
        require_seat(seat, self)
        return tuple(range(seat % 2, self.players, 2)) if self.teams else (seat,)


@lru_cache(maxsize=64)
def rule_set_of(rules: Rules) -> RuleSet:
    return RuleSet({key: getattr(rules, key) for key in OPTIONS})


def require_seat(seat: int, rules: Rules) -> None:
    if type(seat) is not int or not 0 <= seat < rules.players:
        raise DurakError(f"a seat runs from 0 to {rules.players - 1}, not {reprlib.repr(seat)}")


OPTIONS: Mapping[str, Option] = MappingProxyType(
    {each.name: Option(each.name, getattr(Rules, each.name), **each.metadata) for each in fields(Rules)}
)

PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "podkidnoy": Rules(),
        "perevodnoy": Rules(transfer=True),
        "duel": Rules(transfer=True, draws=False),
        "quick": Rules(deck=24),
        "big-table": Rules(deck=52, players=6),
        "cheaters": Rules(players=3, transfer=True, cheating=True),
        "prostoy": Rules(hand_size=5, lead="pairs_and_one", pick_up="unbeaten", throwers="none"),
    }
)
