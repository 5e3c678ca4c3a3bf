"""The field of one deal, on the club's wall: the player's cards, and how everyone did with them."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from durak.ai.steps import Task
from durak.engine import Card
from durak.play import library
from durak.play.game.finish import Finish
from durak.play.modes.daily.field import field_steps
from durak.play.modes.daily.mode import Days
from durak.play.modes.daily.tables import Slot
from durak.storage.records import Record
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.art import menus
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.screens.modes.daily.words import tell_deal, tell_place, tell_winners
from durak.ui.screens.nameplates import nameplates
from durak.ui.screens.shared.export import copy_challenge
from durak.ui.screens.shared.finishes import EMBLEMS, tell_finish
from durak.ui.screens.shared.tables import tell_rules
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.room import RoomScreen, back_button
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import Button, Label, Picture

_WIDEST, _TALLEST, _SIDE, _ACROSS, _PORTRAIT = 1000, 600, 268, 5, 76
_GROUNDS: dict[str, theme.Colour] = {"win": theme.BAIZE, "draw": theme.NOTICE, "loss": theme.SOLID_PANEL}


class _Entrant(Button):
    """One framed portrait, with a place and a finish. It is blank until its face is in `arrived`."""

    face, place, finish = "", 0, Finish()
    arrived: set[str]

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        rect, outcome = self.rect.move(0, -3 if pointer else 0), self.finish.outcome
        edge = theme.BRIGHT_GOLD if pointer or self.primary else theme.DARK_WOOD
        canvas.box(rect, theme.WINE if self.primary else _GROUNDS[outcome], 8, edge, 2.5 if self.primary else 1.5)
        if self.face not in self.arrived:
            return
        centre = Vector2(rect.centerx, rect.centery - 18)
        canvas.disc(centre, _PORTRAIT + 5, theme.GOLD if outcome == "win" else theme.FADED)
        canvas.avatar(self.face, centre, _PORTRAIT)
        canvas.emblem(EMBLEMS[outcome], centre + Vector2(32, -30), 34, -24)
        name, small = canvas.restrained(theme.STRONG), canvas.restrained(theme.TAG)
        canvas.text(str(self.place), FRect(rect.x + 8, rect.y + 3, 30, 24), canvas.restrained(theme.LABEL), theme.GOLD)
        line = FRect(rect.x + 3, centre.y + _PORTRAIT / 2 + 2, rect.w - 6, 25)
        canvas.text(self.text, line, name, theme.LETTERING, "centre")
        canvas.text(tell_finish(self.finish), line.move(0, 20), small, theme.MUTED, "centre")


class FieldScreen(RoomScreen):
    """Only for a deal whose first try is over."""

    reads_ahead = True

    def __init__(self, app: Host, slot: Slot) -> None:
        super().__init__(app)
        self._slot, self._try = slot, Days.of(app.profile).tries[slot.key]
        saved = library.finished(app.profile, self._try.game_id)
        assert saved
        self._saved, self._plate = saved, nameplates(saved.details.seats, app.settings)[0]
        self._field = Task(field_steps(app.profile, slot))
        self._field.run(0)  # a kept field is there at once
        self._faces: list[str] = []
        self._cards: dict[Card, Callable[[Canvas], None]] = {}  # what draws each
        menus.read_club_ahead()

    @property
    def place(self) -> str:
        return "club"

    @property
    def working(self) -> bool:
        return not self._field.done

    def update(self, elapsed: float) -> None:
        if self.working and self._field.run(self.app.budget):
            self.refresh()

    def pictures(self) -> dict[str, Callable[[], object]]:
        canvas = self.canvas
        cards = {str(card): partial(canvas.rehearse, partial(draw, canvas)) for card, draw in self._cards.items()}
        faces = {face: partial(art.avatar, face, canvas.px(_PORTRAIT)) for face in self._faces}
        return {"wall": partial(art.room, menus.CLUB_WALL, canvas.size), **cards, **faces}

    def paint(self, canvas: Canvas) -> None:
        if "wall" in self.arrived:
            canvas.blit(art.room(menus.CLUB_WALL, canvas.size))
        else:
            self.paint_haze(canvas)

    def build(self) -> None:
        window = self.canvas.rect
        wall = around((window.centerx, window.centery + 28), min(_WIDEST, window.w - 28), min(_TALLEST, window.h - 80))
        self._add_board(FRect(wall.x + _SIDE + 16, wall.y, wall.w - _SIDE - 16, wall.h))
        self._add_side(FRect(wall.topleft, (_SIDE, wall.h)))
        self.add(woodwork.title(self.canvas, _("The field")))
        self.add(back_button(self))
        self.focus = self.focus or "challenge"

    def _add_board(self, rect: FRect) -> None:
        self.add(Picture(rect, woodwork.board))
        foot = FRect(rect.x + 16, rect.bottom - 50, rect.w - 32, 42)
        note = _("Choose anyone, to lay their game beside yours. The margin is the cards left to the durak.")
        if not self._field.done:
            note = _("The characters are playing your cards…")
        self.add(Label(foot, note, self.canvas.restrained(theme.SMALL), theme.LETTERING, "centre"))
        if not self._field.done:
            return
        finishes = {self._plate.face: self._try.finish, **dict(reversed(self._field.answer.finishes.items()))}
        self._faces = sorted(finishes, key=lambda face: finishes[face].merit, reverse=True)
        step = (rect.h - 58) / -(-len(finishes) // _ACROSS)
        for index, face in enumerate(self._faces):
            row = FRect(rect.x + 14, rect.y + 14 + index // _ACROSS * step, rect.w - 28, step - 8)
            cell, own = columns(row, _ACROSS, 8)[index % _ACROSS], face == self._plate.face
            if own:
                entrant = _Entrant("own", cell, self._plate.name, self._review, primary=True)
            else:
                entrant = _Entrant(f"person:{face}", cell, _(names.FACES[face]), partial(self._compare, face))
            entrant.face, entrant.finish, entrant.arrived = face, finishes[face], self.arrived
            entrant.place = 1 + sum(each.merit > entrant.finish.merit for each in finishes.values())
            self.add(entrant)

    def _add_side(self, rect: FRect) -> None:
        app, saved, slot = self.app, self._saved, self._slot
        frame = FRect(rect.topleft, (rect.w, rect.h - 104))
        start, self._cards = saved.record.start, {}
        hand = sorted(start.hands[0], key=lambda card: (card.suit == start.trump, card))
        for index, card in enumerate(hand):
            offset = index - (len(hand) - 1) / 2
            centre = (frame.centerx + 31 * offset, frame.y + 74 + 1.4 * offset**2)
            self._cards[card] = partial(Canvas.card, card=card, centre=centre, width=62, angle=-5 * offset)
        self.add(Picture(frame, self._paint_cards))
        paragraphs = [
            (tell_deal(slot), theme.TAG, theme.MUTED),
            (tell_rules(slot.table.rules)[0], theme.STRONG, theme.CREAM),
            (tell_place(self._try.place) if self._try.place else "", theme.TextStyle("serif", 26), theme.GOLD),
            (tell_winners(self._field.answer) if self._field.done else "", theme.LABEL, theme.CREAM),
            (_("Your prize: {chips}").format(chips=names.chip_count(self._try.chips)), theme.SMALL, theme.MUTED),
        ]
        words = FRect(frame.x + 22, frame.y + 184, frame.w - 44, frame.h - 200)
        for label in woodwork.stacked(self.canvas, words, paragraphs, gap=5, align="centre"):
            self.add(label).on_paper = True
        button = FRect(rect.x, frame.bottom + 10, rect.w, 42)
        challenge = partial(copy_challenge, app, saved, 0)
        self.add(Button("challenge", button, _("Challenge a friend"), challenge, primary=True, icon="letter"))
        again = partial(routes.play_on, app, saved, 0)
        self.add(Button("replay", button.move(0, 52), _("Replay this deal"), lambda: app.go(again())))

    def _paint_cards(self, canvas: Canvas, rect: FRect) -> None:
        woodwork.board(canvas, rect, 12)
        baize, trump = FRect(rect.x + 10, rect.y + 10, rect.w - 20, 164), self._saved.record.start.trump
        canvas.box(baize, theme.BAIZE, 6, theme.DARK_WOOD, 1.5)
        woodwork.sheet(canvas, FRect(baize.x, baize.bottom + 4, baize.w, rect.bottom - baize.bottom - 14), 6)
        for card, draw in self._cards.items():
            if str(card) in self.arrived:
                draw(canvas)
        if trump is not None:
            label = FRect(baize.x, baize.bottom - 32, baize.w / 2 + 16, 26)
            canvas.text(_("Trumps"), label, canvas.restrained(theme.LABEL), theme.LETTERING, "right")
            canvas.disc((label.right + 18, label.centery), 24, theme.CREAM)
            canvas.suit(trump, (label.right + 18, label.centery), 16)

    def _review(self) -> None:
        self.app.push(routes.review(self.app, self._saved))

    def _compare(self, face: str) -> None:
        record = self._saved.record
        game = Record(record.rules, record.start, self._field.answer.moves_of(face)).game()
        self.app.push(routes.comparison(self.app, self._saved, game, face))


def field_of(app: Host, slot: Slot) -> Screen:
    """Return the field, or else the day, where a restored backup lacks the first try or its record."""
    made = Days.of(app.profile).tries.get(slot.key)
    found = made and library.finished(app.profile, made.game_id)
    return FieldScreen(app, slot) if found else routes.daily_on(app, slot.day)
