"""Drafts from elsewhere: a seat's view of a game, or a record with unknown cards."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from durak.ai.cast import LEVEL_OF
from durak.engine import Action, Card, Discarded, Judged, Move, Moved, PickedUp, View
from durak.play.game.details import details_of
from durak.play.game.saved import SavedGame
from durak.play.modes.position.draft import MOST_SEATS, Draft, Pair
from durak.play.seats import Computer, with_one_person
from durak.storage.documents import DocumentError
from durak.storage.records import PartialRecord, Record, parse_partial_record
from durak.storage.settings import GameSetup


def draft_of(view: View, hands: Sequence[Sequence[Card]] = ()) -> Draft:
    """Return what a seat knows, with that seat as the player. `hands` are the known cards, if not the view's own."""
    players = view.rules.players
    seats = [(view.seat + step) % players for step in range(players)]
    named = hands or [view.hand if seat == view.seat else view.known_cards(seat) for seat in range(players)]
    owners = {play.card: seats.index(play.move.seat) for play in view.plays}
    attacker, defender, to_act = (
        None if seat is None else seats.index(seat) for seat in (view.attacker, view.defender, view.to_act)
    )
    shown_after = _laid_before_a_show(view)
    return Draft(
        setup=GameSetup(rules=view.rules.to_dict()),
        hands=(*(tuple(named[seat]) for seat in seats), *Draft.hands)[:MOST_SEATS],
        sizes=(None, *(_unless_usual(view, seat) for seat in seats[1:]), *Draft.sizes)[:MOST_SEATS],
        table=tuple(Pair(*pair, owners[pair[0]], count == shown_after) for count, pair in enumerate(view.table, 1)),
        face_up=view.face_up,
        talon_size=view.talon_size,
        discard=view.discard,
        trump=view.trump,
        leader=owners[view.table[0][0]] if view.table else attacker,
        taking=view.taking,
        turn=to_act if view.table else None,
        emptied=None if view.defender is None or view.hand_sizes[view.defender] else defender,
    )


def against(draft: Draft, faces: Sequence[str]) -> Draft:
    """Seat these opponents, clockwise from the player."""
    levels = tuple(LEVEL_OF[face] for face in faces)
    return draft.with_setup(GameSetup(rules=draft.setup.rules, levels=levels, faces=tuple(faces)))


def _laid_before_a_show(view: View) -> int | None:
    """Return how many cards lay on the table when a trump was shown to transfer, if one was in this bout."""
    moves: list[Move] = []
    for event in view.events:
        if isinstance(event, Discarded | PickedUp):
            moves = []
        elif isinstance(event, Moved):
            moves.append(event.move)
        elif isinstance(event, Judged):
            moves = [move for move in moves if move not in event.undone]
    before = list(takewhile(lambda move: move.action is not Action.SHOW, moves))
    return None if before == moves else sum(len(move.laid) for move in before)


def _unless_usual(view: View, seat: int) -> int | None:
    """Return a hand's size, or None if it was full before this bout: then it goes on following the table."""
    size, played = view.hand_sizes[seat], sum(play.move.seat == seat for play in view.plays)
    usual = size and size + played == view.rules.hand_size
    return None if usual else size


def _draft_of_record(record: PartialRecord) -> Draft:
    """The player takes the record's own seat or, if that hand is not all known, the first one that is."""
    partial, players = record.game(), record.rules.players
    game, details = partial.game, details_of(Record(record.rules, partial.game.start, (), record.extras))
    if game.to_act is None:
        raise DocumentError('the game is over, and to go through it needs every card, but the record has "?"')
    seats = (details.seat, game.to_act, *range(players))
    seat = next((seat for seat in seats if game.hands[seat] and partial.knows_hand(seat)), None)
    if seat is None:
        raise DocumentError('one hand must have every card named, but each has a "?"')
    hands = [game.hands[seat] if each == seat else partial.named_in_hand(each) for each in range(players)]
    draft = draft_of(game.view(seat), hands)
    if record.extras.get("levels") or record.extras.get("faces"):
        seated = with_one_person(record.rules, details.seats, seat)
        draft = against(draft, [each.face for each in (*seated[seat:], *seated[:seat]) if isinstance(each, Computer)])
    face_down = game.talon[: -1 - record.rules.hidden_trump] if draft.face_up else game.talon
    talon = tuple(takewhile(lambda card: card not in partial.unknown, face_down))
    return replace(draft, talon=talon, discard=tuple(card for card in draft.discard if card not in partial.unknown))


def read_game_or_position(data: bytes) -> SavedGame | Draft:
    """Read a record. One with unknown cards cannot be played as it is, so it becomes a position for the editor."""
    record = parse_partial_record(data)
    return SavedGame.parse(data) if record.start.is_whole else _draft_of_record(record)
