"""A move being put together: the cards that the viewer has selected or queued, and a choice of target yet to make."""

from collections.abc import Callable, Iterable, Sequence

from durak.engine import Action, Card, Move, Refusal, View
from durak.play.choices import leads_pairs_and_one, listed_moves
from durak.text import N_
from durak.text.refusals import REFUSALS
from durak.ui.table.controls import candidates

_FULL_BY_RULE: dict[str | None, str] = {
    "opening_five": N_("Until the first discard, a round holds at most {count} attacking cards."),
    "six_card_limit": N_("A round holds at most {count} attacking cards."),
}
LIMITS = (*_FULL_BY_RULE.values(), REFUSALS[Refusal.DEFENDER_SHORT])  # the reasons that outlast the next move
NO_DEFENCE = N_("None of your cards can beat that. Press Take.")
BEAT_OR_TRANSFER = N_("Transfer with a card of the same rank, or beat with a higher one of its suit or a trump.")
# These would ask for a beat where there is none.
_HOW_TO_BEAT = (Refusal.TOO_LOW, Refusal.WRONG_SUIT, Refusal.NEEDS_SUIT, Refusal.MUST_DEFEND, Refusal.ONE_AT_A_TIME)


class Selection:
    """Holds the move being put together, and passes it to `play`, or the reason against it to `refuse`."""

    def __init__(self, view: View, play: Callable[[Move], bool], refuse: Callable[[str], None]) -> None:
        self.view = view
        self._play, self._refuse = play, refuse
        self.ready = False  # whether the table shows this view, so that the viewer knows what they answer
        self.legal_moves: tuple[Move, ...] = ()  # the honest moves that the screen accepts
        self.suggested_move: Move | None = None
        self.selected: list[Card] = []
        self.queue: list[Card] = []  # throw-ins that wait for the viewer's turn
        self.pending_cards: tuple[Card, ...] = ()  # the cards that wait for a choice
        self.choices: list[Move] = []
        self.choice = 0
        self.cheating = False

    def follow(self, view: View) -> None:
        """Moves on to a later view, and keeps as much of the selection and the queue as still makes sense."""
        same_bout = view.bouts == self.view.bouts
        # Another's card that lands early must not turn a false card into a refused one.
        self.cheating &= view.rules.early_throw_in and same_bout and view.hand == self.view.hand and view.table != ()
        self.view = view
        # Cards that were selected for one bout must not lead the next.
        self.selected = [card for card in self.selected if card in view.hand and same_bout]
        if candidates.can_lead_several(view):
            wanted, self.selected = self.selected, []
            for card in wanted:
                if card in self.joiners:
                    self.selected.append(card)
        self._set_queue(self.queue if same_bout else ())
        self.pending_cards, self.choices = (), []

    @property
    def builds_lead(self) -> bool:
        """Whether a click selects a card for a lead of pairs and one, instead of playing it."""
        return self.ready and candidates.can_lead_several(self.view)

    @property
    def joiners(self) -> frozenset[Card]:
        """The cards that can join the selected ones in a lead of pairs and one."""
        return candidates.joiners(self.view, tuple(self.selected))

    @property
    def is_suggested(self) -> bool:
        """Whether the selected cards are just those of the suggested move."""
        return self.suggested_move is not None and set(self.selected) == set(self.suggested_move.cards)

    def lead(self) -> None:
        if self.selected:
            self.offer(tuple(self.selected))

    def _set_queue(self, cards: Iterable[Card]) -> Refusal | None:
        """Queues the cards that can go in. Shows a limit that leaves one out, and returns any other refusal."""
        wanted, self.queue, reason = [card for card in dict.fromkeys(cards) if card in self.view.hand], [], None
        for card in wanted:
            refusal = self.view.throw_in_refusal((*self.queue, card))
            if refusal is None:
                self.queue.append(card)
            reason = refusal or reason
        if reason in (Refusal.BOUT_FULL, Refusal.DEFENDER_SHORT):
            self.refuse(reason)
            return None
        return reason

    def cancel(self) -> bool:
        """Clears the selection, the queue and the choice. Returns whether there was anything."""
        pending = bool(self.choices or self.selected or self.queue or self.cheating)
        self.selected, self.queue, self.cheating = [], [], False
        self.follow(self.view)
        return pending

    def toggle_cheating(self) -> None:
        self.pending_cards, self.choices, self.cheating = (), [], not self.cheating

    def toggle(self, card: Card) -> None:
        self.pending_cards, self.choices = (), []
        if card in self.queue:
            self.queue.remove(card)
        elif card in self.selected:
            self.selected.remove(card)
        elif self.builds_lead and card not in self.joiners:
            self.refuse(candidates.why_not_joining(self.view, (*self.selected, card)))
        else:
            self.selected.append(card)

    def together_with(self, card: Card) -> tuple[Card, ...]:
        """What a click on this card plays: the selected ones too, if it is one of them or can go with them."""
        if card in self.selected:
            return tuple(self.selected)
        view, cards = self.view, (*self.selected, card)
        if leads_pairs_and_one(view):
            joins = card in self.joiners
        elif view.table and view.defender != view.seat:
            joins = all(map(view.matches_table, cards))
        else:
            one_rank = all(other.rank == card.rank for other in cards)
            joins = one_rank and (bool(self.allowed_moves(cards)) if view.table else view.rules.multi_card)
        return cards if joins else (card,)

    def entered_with(self, card: Card) -> tuple[Card, ...]:
        """What Enter on this card plays: the selected ones, or else all of a suggested move that it is part of."""
        suggested = self.suggested_move.cards if self.suggested_move else ()
        return tuple(self.selected) or (suggested if card in suggested else (card,))

    def allowed_moves(self, cards: Sequence[Card]) -> list[Move]:
        moves = candidates.allowed_moves(self.view, cards, self.cheating) if self.ready else []
        return [move for move in moves if self._is_accepted(move)]

    def _is_accepted(self, move: Move) -> bool:
        """Whether the screen accepts a move that the rules let through. It limits only the honest ones."""
        return move in self.legal_moves or move not in listed_moves(self.view)

    def offer(self, cards: Sequence[Card], *, dropped: bool = False) -> None:
        """Plays the cards if there is just one way to, and otherwise asks. A drop on bare felt never transfers."""
        if not (self.ready or self.view.early_moves):
            return
        moves = self.allowed_moves(cards)
        if self._are_later_throws(cards):
            self.selected = []
            if reason := self._set_queue((*self.queue, *cards)):
                self.refuse(reason)
        elif not moves:
            if self.ready and not candidates.allowed_moves(self.view, cards, self.cheating):
                self._refuse_useless(cards)
        elif len(moves) == 1 and (not dropped or moves[0].action in (Action.ATTACK, Action.BEAT)):
            self.make(moves[0], cards)
        else:
            self.pending_cards, self.choices = tuple(cards), moves
            self.choice = next((index for index, move in enumerate(moves) if move == self.suggested_move), 0)

    def _refuse_useless(self, cards: Sequence[Card]) -> None:
        reason = candidates.likeliest_refusal(self.view, cards, self.cheating)
        if reason is Refusal.WRONG_SUIT and any(move.action is Action.TRANSFER for move in self.legal_moves):
            self._refuse(BEAT_OR_TRANSFER)
        else:
            self.refuse(reason)

    def _are_later_throws(self, cards: Sequence[Card]) -> bool:
        """Whether these cards are throw-ins that must wait for the viewer's turn.

        Under `early_throw_in` they wait only for the table to catch up.
        """
        view = self.view
        if view.rules.early_throw_in and self.ready:
            return False
        return view.to_act != view.seat and view.may_throw_in(view.seat) and all(map(view.matches_table, cards))

    def make(self, move: Move, cards: Sequence[Card] = ()) -> None:
        if not self.ready and move.action is not Action.REPORT:
            return
        bouts, queued = self.view.bouts, self.queue
        if reason := candidates.refusal(self.view, move, self.cheating):
            self.refuse(reason)
        elif self._is_accepted(move) and self._play(move) and move.action is not Action.REPORT:
            self.selected, self.cheating = [], False
            goes_on = move.action is Action.ATTACK and self.view.bouts == bouts
            self._set_queue((*queued, *cards) if goes_on else ())

    def throw_from_queue(self) -> None:
        """Throws in the first queued card that fits. If none does, it empties the queue."""
        cards, self.queue = self.queue, []
        throws = (Move(self.view.seat, Action.ATTACK, (card,)) for card in cards)
        if move := next((move for move in throws if move in self.legal_moves), None):
            self.make(move, cards)

    def refuse(self, reason: Refusal) -> None:
        if reason in _HOW_TO_BEAT and listed_moves(self.view) == (Move(self.view.seat, Action.TAKE),):
            self._refuse(NO_DEFENCE)
            return
        full = _FULL_BY_RULE.get(self.view.limiting_rule) if reason is Refusal.BOUT_FULL else None
        self._refuse(full or REFUSALS[reason])
