"""The trainer's questions. Each is made, and answered, from one seat's view alone."""

from collections.abc import Iterator
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from durak.engine import Card, Discarded, PickedUp, View
from durak.play.modes.counting.progress import CountingProgress, Level

MOST_CHOICES = 14
_BOUTS_BETWEEN = 2  # from one question to the next, as a rule
_HOLDINGS_FROM = 2  # the `rounds` of the first level that asks what a player still holds


class Topic(Enum):
    TRUMPS_LEFT = auto()
    HIGH_CARDS_LEFT = auto()  # in place of trumps, where the rules have none
    PICKED_UP = auto()
    STILL_HELD = auto()


class Place(Enum):
    """Where the viewer last saw a card go."""

    DISCARDED = auto()
    HELD = auto()  # by another seat
    IN_SIGHT = auto()
    UNSEEN = auto()


class Whereabouts(NamedTuple):
    place: Place
    seat: int | None = None  # who holds it, or who defended in the bout that discarded it
    rounds_ago: int = 0  # 1 is the last bout, and 0 stands for no bout


class Question(NamedTuple):
    topic: Topic
    choices: tuple[Card, ...]
    answer: frozenset[Card]
    seat: int | None = None  # the rival whom it is about
    rounds_ago: int = 0  # of the pick-up


def due_question(view: View, game: str, progress: CountingProgress) -> Question | None:
    """Return a question if it is time for one. At larger tables it asks about trumps and rivals by turns."""
    waited = view.bouts - (progress.bout if progress.game == game else -1)
    level, rng = progress.demands, Random(f"{game} {view.bouts}")
    pick_up, holding, rivals_turn = _picked_up(view, level, rng), _still_held(view, level, rng), progress.asked % 2
    if view.rules.players == 2:  # a lone rival takes seldom, so each pick-up is asked about, once
        if pick_up and waited > 0 and pick_up.rounds_ago - waited <= level.rounds // 2:
            return pick_up
        if holding and rivals_turn and waited > 0:
            return holding
        return _cards_left(view, level) if waited > _BOUTS_BETWEEN else None
    about_rival = holding or pick_up if progress.asked // 2 % 2 else pick_up or holding
    if not rivals_turn:
        return (_cards_left(view, level) or about_rival) if waited >= _BOUTS_BETWEEN else None
    if about_rival and waited > 0:  # pick-ups are rare, and soon too long ago
        return about_rival
    return _cards_left(view, level) if waited > _BOUTS_BETWEEN else None


def whereabouts(view: View, card: Card) -> Whereabouts:
    endings = enumerate(_endings(view), 1)
    if card in view.discard:
        ago, seat = next(((ago, end.seat) for ago, end in endings if card in _discarded_by(end)), (0, None))
        return Whereabouts(Place.DISCARDED, seat, ago)
    if card in _in_sight(view):
        return Whereabouts(Place.IN_SIGHT)
    holder = next((seat for seat in view.live if card in view.known_cards(seat)), None)
    if holder is None:
        return Whereabouts(Place.UNSEEN)
    return Whereabouts(Place.HELD, holder, next((ago for ago, end in endings if card in end.cards), 0))


def _endings(view: View) -> list[PickedUp | Discarded]:
    """List how each bout ended, the latest first."""
    return [event for event in reversed(view.events) if isinstance(event, PickedUp | Discarded)]


def _discarded_by(ending: PickedUp | Discarded) -> tuple[Card, ...]:
    return ending.discarded if isinstance(ending, PickedUp) else ending.cards


def _in_sight(view: View) -> set[Card]:
    return set(filter(None, (*view.hand, *(card for pair in view.table for card in pair), view.face_up)))


def _cards_left(view: View, level: Level) -> Question | None:
    """Ask which of the highest trumps are not discarded, leaving out those that the viewer can see."""
    ranked = view.rules.cards if view.trump is None else view.rules.trump_cards(view.trump)
    choices = tuple(sorted(set(ranked) - _in_sight(view))[-level.trumps :])
    left = frozenset(choices) - set(view.discard)
    if len(choices) < 2 or len(left) == len(choices):
        return None
    return Question(Topic.HIGH_CARDS_LEFT if view.trump is None else Topic.TRUMPS_LEFT, choices, left)


def _rivals_pick_ups(view: View, level: Level) -> Iterator[tuple[int, PickedUp]]:
    """Yield the rivals' pick-ups within the level's reach, each after how many bouts ago it was. The oldest first."""
    for ago, ending in reversed(list(enumerate(_endings(view)[: level.rounds + 1], 1))):
        if isinstance(ending, PickedUp) and ending.seat in view.live and ending.seat not in view.team:
            yield ago, ending


def _picked_up(view: View, level: Level, rng: Random) -> Question | None:
    """Ask about a rival's latest pick-up. From the levels that reach further back, it is never the last bout's."""
    latest = {ending.seat: (ago, ending) for ago, ending in _rivals_pick_ups(view, level)}
    ago, ending = max(latest.values(), key=lambda each: each[0], default=(0, None))
    if ending is None or ago <= level.rounds // 2:
        return None
    asked = rng.sample(ending.cards, min(level.cards, len(ending.cards)))
    decoys = _decoys(view, asked, {*ending.cards, *view.known_cards(ending.seat)}, rng)
    return Question(Topic.PICKED_UP, tuple(sorted((*asked, *decoys))), frozenset(asked), ending.seat, ago)


def _still_held(view: View, level: Level, rng: Random) -> Question | None:
    """Ask which cards a rival still holds, of those that they picked up, once they have played one of them."""
    picked: dict[int, set[Card]] = {}
    for _ago, ending in _rivals_pick_ups(view, level) if level.rounds >= _HOLDINGS_FROM else ():
        picked.setdefault(ending.seat, set()).update(ending.cards)
    for seat, cards in picked.items():
        held = sorted(cards.intersection(view.known_cards(seat)))
        played = sorted(cards - set(held) - _in_sight(view))
        if held and played and not any(whereabouts(view, card).place is Place.UNSEEN for card in played):
            asked = rng.sample(held, min(level.cards, len(held)))
            decoys = rng.sample(played, min(len(played), level.cards, MOST_CHOICES - len(asked)))
            return Question(Topic.STILL_HELD, tuple(sorted((*asked, *decoys))), frozenset(asked), seat)
    return None


def _decoys(view: View, asked: list[Card], barred: set[Card], rng: Random) -> list[Card]:
    """Return wrong cards that are easily mistaken for the asked ones, since their ranks are near."""
    others = sorted(set(view.rules.cards) - barred - _in_sight(view))
    others.sort(key=lambda card: min(abs(card.rank - each.rank) for each in asked) + 3 * rng.random())
    return others[: min(len(asked) + rng.randint(2, 3), MOST_CHOICES - len(asked))]
