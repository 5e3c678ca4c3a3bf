"""What follows from a draft before any move is checked: who attacks whom, and how many cards lie where."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from durak.engine import Action, Card, Game, Move, Rules, Start, Suit
from durak.play.modes.position.draft import PLAYER, Area, Draft, Place


@dataclass(frozen=True)
class Bout:
    leader: int
    attacker: int
    defender: int | None
    """None where the leader has no opponent left."""
    plays: tuple[Move, ...]
    """For each pair of the table, the attack or transfer that laid its card."""
    shows: Mapping[int, Move]
    """The transfers by showing a trump, each by the number of the pair that it followed."""

    @property
    def moves(self) -> list[Move]:
        """The plays and the shows, in their order."""
        return [move for number, play in enumerate(self.plays) for move in (play, self.shows.get(number)) if move]


@dataclass(frozen=True)
class Counts:
    hands: tuple[int, ...]
    talon: int
    discard: int
    excess: int
    """How many more cards are asked for than the deck has."""


def _small_game(rules: Rules, hands: tuple[tuple[Card, ...], ...], trump: Suit | None, attacker: int) -> Game:
    """Return a game with only these cards, which is a way to ask the engine about the rules."""
    return Game(rules, Start(hands, (), None if rules.trumps == "none" else trump or Suit.CLUBS, attacker))


@lru_cache(maxsize=256)
def _defender_against(rules: Rules, live: frozenset[int], attacker: int) -> int | None:
    hands = tuple((rules.cards[seat],) * (seat in live) for seat in range(rules.players))
    return _small_game(rules, hands, None, attacker).defender


def _beats(draft: Draft, card: Card, target: Card) -> bool:
    """Whether the card beats the target. Until the trumps are chosen, its own suit counts as trumps."""
    rules = replace(draft.rules, players=2, teams=False)
    game = _small_game(rules, ((target,), (card,)), card.suit if draft.trump is None else draft.trump, 0)
    game.play(Move(0, Action.ATTACK, (target,)))
    return Move(1, Action.BEAT, (card,), target) in game.legal_moves


def _live(draft: Draft) -> frozenset[int]:
    """Return the seats that held cards when the bout began."""
    holding = (seat for seat in range(draft.rules.players) if draft.sizes[seat] != 0 or draft.hands[seat])
    covered = any(pair.cover for pair in draft.table)
    playing = (draft.leader, draft.emptied if covered else None, *(pair.seat for pair in draft.table))
    return frozenset((PLAYER, *holding, *(seat for seat in playing if seat is not None)))


def _trump_to_show(draft: Draft) -> Card | None:
    """Return the trump of the led rank, if the rules let a defender show it."""
    trumps = draft.rules.trump_cards(draft.trump) if draft.rules.show_trump and draft.table else ()
    return next((card for card in trumps if card.rank == draft.table[0].attack.rank), None)


def _led_by(draft: Draft, leader: int) -> Bout:
    live, attacker, plays, shows, trump = _live(draft), leader, [], {}, _trump_to_show(draft)
    for number, pair in enumerate(draft.table):
        seat = attacker if pair.seat is None or number == 0 else pair.seat
        transfer = seat == _defender_against(draft.rules, live, attacker)
        plays.append(Move(seat, Action.TRANSFER if transfer else Action.ATTACK, (pair.attack,)))
        attacker = seat if transfer else attacker
        defender = _defender_against(draft.rules, live, attacker)
        if pair.shown and trump and defender is not None and _held(draft, defender, trump, number):
            shows[number], attacker = Move(defender, Action.SHOW, (trump,)), defender
    return Bout(leader, attacker, _defender_against(draft.rules, live, attacker), tuple(plays), shows)


def _held(draft: Draft, seat: int, card: Card, number: int) -> bool:
    """Whether the seat may have held the card after this pair's attack: it still does, or the card was laid later."""
    later = (*(pair.cover for pair in draft.table), *(pair.attack for pair in draft.table[number + 1 :]))
    return card in draft.hands[seat] or card in later


def _against(draft: Draft, defender: int) -> Bout | None:
    bouts = (_led_by(draft, leader) for leader in sorted(_live(draft), reverse=True))
    return next((bout for bout in bouts if bout.defender == defender), None)


def bout_of(draft: Draft) -> Bout:
    """Unless a leader is chosen, the player is to act: defending against an unbeaten card, or else attacking."""
    if draft.leader is not None:
        return _led_by(draft, draft.leader)
    defending = not draft.taking and any(not pair.cover for pair in draft.table)
    return (_against(draft, PLAYER) if defending else None) or _led_by(draft, PLAYER)


def with_show(draft: Draft, number: int, *, shown: bool) -> Draft:
    """Say whether the defender showed the trump after this pair's attack card. If so, the trump goes to that hand."""
    bout, trump = bout_of(draft), _trump_to_show(draft)
    draft = replace(draft, leader=bout.leader, turn=None, table=tuple(p._replace(shown=False) for p in draft.table))
    defender = _led_by(replace(draft, table=draft.table[: number + 1]), bout.leader).defender
    if not shown or trump is None or defender is None or trump in (pair.attack for pair in draft.table[: number + 1]):
        return draft
    draft = replace(draft, table=tuple(pair._replace(shown=at == number) for at, pair in enumerate(draft.table)))
    return draft if _held(draft, defender, trump, number) else draft.with_card(trump, Place(Area.HAND, defender))


def played_by(draft: Draft, bout: Bout, seat: int) -> tuple[Card, ...]:
    """Return the cards on the table that came from this seat's hand."""
    covers = (pair.cover for pair in draft.table if pair.cover and seat == bout.defender)
    return (*(play.cards[0] for play in bout.plays if play.seat == seat), *covers)


def counts_of(draft: Draft, bout: Bout) -> Counts:
    """Unless their sizes are chosen, the hands were full when the bout began, and the talon has all the rest."""
    rules, hands = draft.rules, [len(hand) for hand in draft.hands[: draft.rules.players]]
    hidden_trump = bool(rules.hidden_trump and draft.face_up)
    talon = len(draft.talon) + bool(draft.face_up) + hidden_trump
    left = len(rules.cards) - len(draft.places) - hidden_trump
    for seat in sorted(range(1, rules.players), key=lambda seat: draft.sizes[seat] is None):
        size = draft.sizes[seat]
        if size is None:
            size = min(rules.hand_size - len(played_by(draft, bout, seat)), hands[seat] + left)
        unknown = max(0, size - hands[seat])
        hands[seat], left = hands[seat] + unknown, left - unknown
    unknown = max(0, left if draft.talon_size is None else min(left, draft.talon_size - talon))
    return Counts(tuple(hands), talon + unknown, len(draft.discard) + max(0, left - unknown), max(0, -left))


def laid_on_table(draft: Draft, card: Card) -> Draft:
    """Put a card on the table where it most likely belongs: on an attack card, or beside the others."""
    draft = draft.without(card)
    unbeaten = [] if draft.taking else [at for at, pair in enumerate(draft.table) if not pair.cover]
    targets = [at for at in unbeaten if draft.table[at].attack.rank != card.rank]
    beaten = [at for at in targets if _beats(draft, card, draft.table[at].attack)]
    ranks = {each.rank for each in draft.cards_in(Place(Area.TABLE))}
    may_attack = card.rank in ranks or draft.rules.lead == "pairs_and_one"
    return draft.with_card(card, Place(Area.TABLE, next(iter(beaten or (() if may_attack else targets)), None)))


def played_from_hand(before: Draft, after: Draft, card: Card) -> Draft:
    """Note who played a card, if it has just gone from a hand to the table."""
    (source, seat), (area, number) = (each.places.get(card, Place(Area.TALON)) for each in (before, after))
    if source is not Area.HAND or area is not Area.TABLE or seat is None or number is None:
        return after
    if size := after.sizes[seat]:
        after = after.with_size(seat, size - 1)
    if after.table[number].attack == card:
        settled = replace(after, leader=bout_of(before).leader) if before.table else after
        return settled.with_thrower(number, seat)
    after = replace(after, emptied=seat) if after.sizes[seat] == 0 else after
    bout = _against(after, seat) if after.leader is None else None
    return after.with_leader(bout.leader) if bout else after
