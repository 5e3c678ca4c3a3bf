"""What the codes of a game, of a deal of the day and of a set of house rules hold."""

import dataclasses
from datetime import date
from typing import Annotated

from msgspec import Meta

from durak.engine import DurakError, Game, Rules, Start, deal
from durak.play.codes import Payload
from durak.play.codes.tables import FACES, pack_cards, pack_rules, pack_set, unpack_cards, unpack_rules, unpack_set
from durak.play.game.details import Details
from durak.play.game.finish import Rival
from durak.play.modes.daily.tables import DEALS_A_DAY, Slot
from durak.play.seats import Computer, Person, with_one_person
from durak.storage.records import Record

_Small = Annotated[int, Meta(ge=0, lt=1000)]
_PERSON = -1  # among the numbers of the faces


class ChallengeCode(Payload, frozen=True, tag=2):
    """One that holds no playable game is refused as it is read."""

    rules: dict[_Small, _Small]
    seats: tuple[Annotated[int, Meta(ge=_PERSON, lt=len(FACES))], ...]
    cards: int | bytes  # a deal's number, or else the cards themselves
    seed: Annotated[int, Meta(ge=0, le=2**62)]
    rival: Rival
    attacker: int | None = None
    epaulette_ranks: tuple[int, ...] = ()
    known: Annotated[int, Meta(ge=0, lt=2**54)] = 0  # the cards that everyone has seen in a hand

    def __post_init__(self) -> None:
        try:
            record = self.record()
            players = Game(record.rules, record.start).rules.players
        except (DurakError, IndexError) as error:
            raise ValueError(error) from None
        if not (len(self.seats) == len(set(self.seats)) == players and _PERSON in self.seats):
            raise ValueError("the seats do not fit the rules")

    @staticmethod
    def of(game: Game, details: Details, seat: int, rival: Rival) -> "ChallengeCode":
        """The friend will sit in `seat`. Computer players take the places of any other people."""
        rules, start = game.rules, game.start
        cards: int | bytes = pack_cards(start)
        if details.deal and _sorted(deal(rules, details.deal)) == _sorted(start):
            cards = details.deal
        seats = with_one_person(rules, details.seats, seat)
        numbers = tuple(FACES.index(each.face) if isinstance(each, Computer) else _PERSON for each in seats)
        terms = details.seed, rival, start.attacker, start.epaulette_ranks, pack_set(start.known)
        return ChallengeCode(pack_rules(rules), numbers, cards, *terms)

    def record(self) -> Record:
        rules = unpack_rules(self.rules)
        start = deal(rules, self.cards) if isinstance(self.cards, int) else unpack_cards(self.cards)
        start = dataclasses.replace(start, attacker=self.attacker, epaulette_ranks=self.epaulette_ranks)
        return Record(rules, dataclasses.replace(start, known=unpack_set(self.known)))

    def details(self) -> Details:
        seats = tuple(Person() if number == _PERSON else Computer(FACES[number]) for number in self.seats)
        number = self.cards if isinstance(self.cards, int) else None
        return Details(seats, seat=self.seats.index(_PERSON), seed=self.seed, deal=number)


def _sorted(start: Start) -> Start:
    """Return only the cards, with each hand in order."""
    return Start(tuple(tuple(sorted(hand)) for hand in start.hands), start.talon, start.trump, shown=start.shown)


class RulesCode(Payload, frozen=True, tag=3):
    rules: dict[_Small, _Small]

    def __post_init__(self) -> None:
        try:
            self.house_rules()
        except DurakError as error:
            raise ValueError(error) from None

    @staticmethod
    def of(rules: Rules) -> "RulesCode":
        return RulesCode(pack_rules(rules))

    def house_rules(self) -> Rules:
        return unpack_rules(self.rules)


class DailyCode(Payload, frozen=True, tag=4):
    """The date stands for the rules, the opponents and the cards."""

    day: Annotated[int, Meta(ge=1, le=date.max.toordinal())]
    index: Annotated[int, Meta(ge=0, lt=DEALS_A_DAY)]
    rival: Rival | None = None

    @staticmethod
    def of(slot: Slot, rival: Rival | None = None) -> "DailyCode":
        return DailyCode(slot.day.toordinal(), slot.index, rival)

    @property
    def slot(self) -> Slot:
        return Slot(date.fromordinal(self.day), self.index)
