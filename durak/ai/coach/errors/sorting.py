"""Tells the kind of an error from how the played move differs from the better one, and the phase of a position."""

from durak.ai.coach.errors.kinds import ErrorKind, Phase
from durak.engine import Action, Card, Move, View

_TRANSFERS = (Action.TRANSFER, Action.SHOW)
_JACK = 11


def phase_of(view: View) -> Phase:
    """The opening lasts until a third of the talon is drawn, and the ending begins with no hidden card in it."""
    if view.talon_size == bool(view.face_up):
        return Phase.ENDING
    rules = view.rules
    after_the_deal = len(rules.cards) - rules.players * rules.hand_size
    return Phase.OPENING if 3 * view.talon_size > 2 * after_the_deal else Phase.MIDDLE


def kind_of_error(view: View, played: Move, better: Move) -> ErrorKind:
    """Returns what was wrong with the played move. `view` is its seat's, just before it.

    Out of turn, `done` means to wait.
    """
    if Action.SWAP in (played.action, better.action):
        return ErrorKind.MISJUDGED_SWAP
    if _lets_partner_down(view, played, better):
        return ErrorKind.LET_PARTNER_DOWN
    # In the ending, the choice between two cards follows from the order of play, and not from their ranks.
    if phase_of(view) is Phase.ENDING and played.action is better.action:
        return ErrorKind.MISPLAYED_ENDING
    if played.action in _TRANSFERS or better.action in _TRANSFERS:
        return _kind_of_transfer(view, played, better)
    if _trumps(view, better) > _trumps(view, played) and played.target in (None, better.target):
        return ErrorKind.HOARDED_TRUMP
    if view.seat == view.defender:
        return _kind_of_defence(view, played, better)
    return _kind_of_throw_in(view, played, better) if view.table else _kind_of_lead(view, played, better)


def _kind_of_transfer(view: View, played: Move, better: Move) -> ErrorKind:
    if played.action not in _TRANSFERS:
        return ErrorKind.MISSED_TRANSFER
    if better.action not in _TRANSFERS:
        return ErrorKind.TRANSFERRED_RASHLY
    if _trumps(view, played) > _trumps(view, better):
        return ErrorKind.WASTED_TRUMP
    return ErrorKind.HELD_BACK_CARD if len(played.laid) < len(better.laid) else ErrorKind.THREW_IN_NEEDED_CARD


def _kind_of_defence(view: View, played: Move, better: Move) -> ErrorKind:
    if played.action is Action.TAKE:
        return ErrorKind.TOOK_TOO_SOON
    if better.action is Action.TAKE:
        return ErrorKind.DEFENDED_TOO_DEARLY if _is_dear_beat(view, played) else ErrorKind.DEFENDED_TOO_LONG
    if played.target != better.target:
        return ErrorKind.BEAT_WITH_WRONG_CARD
    if _trumps(view, played) > _trumps(view, better):
        return ErrorKind.WASTED_TRUMP
    if _price(view, played) > _price(view, better):
        return ErrorKind.DEFENDED_TOO_DEARLY
    if _splits_pair(view, played) > _splits_pair(view, better):
        return ErrorKind.BROKE_PAIR
    return ErrorKind.BEAT_WITH_WRONG_CARD


def _kind_of_throw_in(view: View, played: Move, better: Move) -> ErrorKind:
    if played.action is Action.DONE:
        return ErrorKind.HELD_BACK_CARD
    if better.action is Action.DONE:
        return ErrorKind.THREW_IN_NEEDED_CARD
    if _trumps(view, played) > _trumps(view, better):
        return ErrorKind.WASTED_TRUMP
    return ErrorKind.HELD_BACK_CARD if _price(view, played) < _price(view, better) else ErrorKind.THREW_IN_NEEDED_CARD


def _kind_of_lead(view: View, played: Move, better: Move) -> ErrorKind:
    if _trumps(view, played) > _trumps(view, better):
        return ErrorKind.WASTED_TRUMP
    if _splits_pair(view, played) > _splits_pair(view, better):
        return ErrorKind.BROKE_PAIR
    return ErrorKind.LED_TOO_HIGH if _price(view, played) > _price(view, better) else ErrorKind.LED_WRONG_CARD


def _lets_partner_down(view: View, played: Move, better: Move) -> bool:
    """Whether the better move helps a partner who is still in the game, in a way that the played one does not."""
    partners = [seat for seat in view.team if seat != view.seat and view.hand_sizes[seat]]
    if not partners:
        return False
    leaves_them_alone = not view.talon_size and len(played.laid) == len(view.hand) > len(better.laid)
    if leaves_them_alone or view.seat == view.defender:
        return leaves_them_alone
    if played.action is Action.DONE:  # it does not back a partner's attack
        return view.attacker in partners and not view.taking
    seen = {card.rank for seat in partners if view.may_throw_in(seat) for card in view.known_cards(seat)}
    if view.table:  # it takes the last place in the bout, for which a partner has a card
        on_table = {card.rank for pair in view.table for card in pair if card}
        return better.action is Action.DONE and view.room == 1 and bool(seen & on_table)
    return bool(seen & _ranks(better.cards)) and not seen & _ranks(played.cards)  # a lead that no partner can follow


def _is_dear_beat(view: View, beat: Move) -> bool:
    """Whether it spends a trump, a jack or better, or a higher card than it needs."""
    cheapest = min(_price(view, move) for move in view.legal_moves if move.target == beat.target)
    return _price(view, beat) >= (False, _JACK) or _price(view, beat) > cheapest


def _ranks(cards: tuple[Card, ...]) -> set[int]:
    return {card.rank for card in cards}


def _trumps(view: View, move: Move) -> int:
    return sum(map(view.is_trump, move.laid))


def _price(view: View, move: Move) -> tuple[bool, int]:
    """A sort key for moves by their dearest card. Any trump is dearer than any plain card."""
    return max((view.is_trump(card), card.rank) for card in move.cards)


def _splits_pair(view: View, move: Move) -> bool:
    """Whether the move lays a plain card, and leaves just one other plain card of that rank in the hand."""
    kept = [card.rank for card in view.hand if card not in move.laid and not view.is_trump(card)]
    return any(kept.count(card.rank) == 1 for card in move.laid if not view.is_trump(card))
