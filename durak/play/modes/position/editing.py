"""A player's work on a draft: the place that is being filled, undo and redo, and saving."""

from string import digits

from durak.engine import Card, NotationError
from durak.play.modes.position.bout import laid_on_table, played_from_hand
from durak.play.modes.position.checking import Checked, Remark, check
from durak.play.modes.position.code import KeptDraft
from durak.play.modes.position.draft import PLAYER, Area, Draft, Place
from durak.storage.profile import Profile
from durak.text import _

_STEPS = {"+": 1, "-": -1}


class Editing:
    def __init__(self, profile: Profile, opened: Draft | None = None) -> None:
        """Go on with the stored draft. An `opened` one takes its place, and undo brings it back."""
        self._profile = profile
        self.draft = KeptDraft.of(profile).draft() or Draft(profile.settings.current.setup)
        self.checked: Checked = check(self.draft)
        self.earlier: list[Draft] = []
        self.undone: list[Draft] = []
        self.typed = ""  # the rank of a card whose suit is still to come, or the first digit of a number
        self.unsaved = False
        self._gesture: object = None
        self.place = Place(Area.HAND, PLAYER)
        if opened:
            self.change(opened)
        self._go_to_what_lacks()

    @property
    def pair(self) -> int | None:
        """The pair of the table that is chosen, or else the last one."""
        table, (area, number) = self.draft.table, self.place
        if not table:
            return None
        return number if area is Area.TABLE and number is not None else len(table) - 1

    @property
    def remark(self) -> Remark | None:
        """What to say of the draft. The player's hand is not called short while it is being filled."""
        remark = self.checked.remark
        if remark and remark.kind == "doubtful" and remark.place == self.place == Place(Area.HAND, PLAYER):
            return Remark("lacking", _("Choose the cards in your hand."), self.place)
        return remark

    @property
    def size(self) -> int:
        """How many cards the hand that is being filled holds, or else the talon."""
        (area, seat), counts = self.place, self.checked.counts
        return counts.hands[seat or PLAYER] if area is Area.HAND else counts.talon

    @property
    def most_cards(self) -> int:
        """How large that `size` can be made with cards that are still unknown."""
        counts, draft = self.checked.counts, self.draft
        from_talon = counts.talon - len(draft.talon) - bool(draft.face_up) if self.place.area is Area.HAND else 0
        return self.size + from_talon + counts.discard - len(draft.discard)

    def set_size(self, size: int) -> None:
        """Change that `size`, unless the place is the player's own hand, whose cards are all named."""
        (area, seat), size = self.place, max(0, min(size, self.most_cards))
        draft = self.earlier[-1] if self._gesture == self.place else self.draft  # a size on the way loses no card
        if area is Area.TALON:
            self.change(draft.with_talon_size(size), gesture=self.place)
        elif area is Area.HAND and seat:
            self.change(draft.with_size(seat, size), gesture=self.place)

    def places(self) -> list[Place]:
        """List the places, in the order in which they are usually filled."""
        rules = self.draft.rules
        others = (Place(Area.HAND, seat) for seat in range(1, rules.players))
        first = (Place(Area.FACE_UP),) * (rules.trumps != "none")
        return [*first, Place(Area.HAND, PLAYER), Place(Area.TABLE), *others, Place(Area.DISCARD), Place(Area.TALON)]

    def step(self, direction: int) -> None:
        """Go to the next place, or the one before."""
        places = self.places()
        here = places.index(self.place if self.place in places else Place(Area.TABLE))
        self.place, self.typed = places[(here + direction) % len(places)], ""

    def change(self, draft: Draft, gesture: object = None) -> None:
        """Make this the draft. Changes in a row with the same `gesture`, such as a slider's, are undone together."""
        if draft != self.draft:
            if gesture is None or gesture != self._gesture:
                self.earlier.append(self.draft)
            self.undone.clear()
            self._show(draft)
            self._gesture = gesture

    def save(self) -> None:
        """Store the draft if it has changed. That waits for the disk, so it is left until the change is drawn."""
        if self.unsaved:
            self.unsaved, draft = False, self.draft
            KeptDraft.edit(self._profile, lambda kept: kept.keep(draft))

    def undo(self) -> None:
        self.undone.append(self.draft)
        self._show(self.earlier.pop())

    def redo(self) -> None:
        self.earlier.append(self.draft)
        self._show(self.undone.pop())

    def clear(self) -> None:
        """Take every card back, and keep the rules and the opponents."""
        self.change(Draft(self.draft.setup))
        self._go_to_what_lacks()

    def put(self, card: Card, place: Place) -> None:
        """Move a card to a place. On the table, unless a pair is named, it goes where it most likely belongs."""
        before = self.draft
        after = laid_on_table(before, card) if place == Place(Area.TABLE) else before.with_card(card, place)
        if before.places.get(card) != place:
            self.change(played_from_hand(before, after, card))

    def remove(self, card: Card) -> None:
        self.change(self.draft.without(card))

    def pick(self, card: Card) -> None:
        """Put a card in the place that is being filled or, if it lies there already, take it back."""
        place, pair = self.place, self.pair
        if card in self.draft.cards_in(place):
            self.remove(card)
            return
        if place.area is Area.TABLE:
            chosen = place.number is not None and pair is not None and not self.draft.table[pair].cover
            place, self.place = place if chosen else Place(Area.TABLE), Place(Area.TABLE)
        self.put(card, place)
        if place.area is Area.FACE_UP and not self.draft.hands[PLAYER]:
            self.place = Place(Area.HAND, PLAYER)

    def erase(self) -> None:
        """Take back a half-typed card, or else the latest card of the place that is being filled."""
        if not self.typed and (cards := self.draft.cards_in(self.place)):
            self.remove(cards[-1])
        self.typed = ""

    def type(self, text: str) -> None:
        """Pick the cards that are typed as a record spells them. + and - change a size, and digits give the talon's."""
        for letter in text:
            if letter in _STEPS:
                self.set_size(self.size + _STEPS[letter])
            elif self.place.area is Area.TALON and letter in digits:
                number = self.typed + letter if self.typed.isdecimal() else letter
                self.set_size(int(number))
                self.typed = letter if number == letter else ""
            else:
                self._type_card("T" if letter == "0" else letter.upper())  # the 1 of 10 is no rank, and is dropped

    def _type_card(self, letter: str) -> None:
        try:
            card = Card.parse(self.typed + letter)
        except NotationError:
            self.typed = letter if any(str(each)[0] == letter for each in self.draft.rules.cards) else ""
        else:
            self.typed = ""
            if card in self.draft.rules.cards:
                self.pick(card)

    def _go_to_what_lacks(self) -> None:
        remark = self.checked.remark
        self.place = remark.place if remark and remark.kind == "lacking" else Place(Area.HAND, PLAYER)

    def _show(self, draft: Draft) -> None:
        self.draft, self.checked, self._gesture = draft, check(draft), None
        area, number = self.place
        if area is Area.TABLE and number not in range(len(draft.table)):
            self.place = Place(Area.TABLE)
        elif area is not Area.TABLE and self.place not in self.places():
            self.place = Place(Area.HAND, PLAYER)
        self.unsaved = True
