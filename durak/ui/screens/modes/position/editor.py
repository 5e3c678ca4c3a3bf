"""The editor: a table at which cards are laid out by hand, over a tray with the whole deck."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect, Vector2

from durak.engine import OPTIONS, Card, View
from durak.play import setups
from durak.play.game.compiled import is_compiled
from durak.play.game.kinds import preset_of
from durak.play.modes.position.advice import BestMoves
from durak.play.modes.position.checking import Position
from durak.play.modes.position.code import KeptDraft
from durak.play.modes.position.draft import PLAYER, Area, Draft, Place
from durak.play.modes.position.editing import Editing
from durak.play.modes.position.mode import dealt
from durak.play.modes.position.reading import against, draft_of
from durak.play.seats import seats_against
from durak.storage.settings import GameSetup
from durak.text import _, names, pgettext
from durak.text.narration import card_names
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, columns
from durak.ui.input import TURNS, Command, Input, Motion, PointerInput, Press, Typed
from durak.ui.screens.modes.position import best_moves, grid
from durak.ui.screens.modes.position.layout import CARD_WIDTH, CONTROL, DROP, FIGURE_HEIGHT, GAP, Layout
from durak.ui.screens.modes.position.pages import PositionRules, SendPosition
from durak.ui.screens.modes.position.panel import Panel, place_title
from durak.ui.screens.modes.position.status import StatusLine, status_of
from durak.ui.screens.modes.position.zones import Marks, Zone, Zones
from durak.ui.screens.nameplates import nameplates
from durak.ui.screens.shared.seated import SeatedScreen
from durak.ui.table.config import Nameplate
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.room import back_button
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Announcement, Button, IconButton, Picture, SpokenTitle, Stepper

_DRAG_DISTANCE = 9  # nearer than this to its press, a release is a click
_PAGES = {Command.PAGE_UP: -1, Command.PAGE_DOWN: 1, **TURNS}


def kept(app: Host) -> "EditorScreen":
    return EditorScreen(app)


def from_draft(app: Host, draft: Draft) -> "EditorScreen":
    """Open a position that was sent. Unless it names opponents, those of the last position stay."""
    company = draft.setup if draft.setup.levels else KeptDraft.of(app.profile).company or app.settings.setup
    return EditorScreen(app, draft.with_setup(replace(company, name="", rules=draft.setup.rules)))


def from_view(app: Host, view: View, faces: Sequence[str]) -> "EditorScreen":
    """Open a position of a game as one seat sees it, with these opponents clockwise from there."""
    return EditorScreen(app, against(draft_of(view), faces))


class EditorScreen(SeatedScreen):
    drop = DROP
    takes_text = True

    def __init__(self, app: Host, opened: Draft | None = None) -> None:
        super().__init__(app)
        self.editing, self.marks = Editing(app.profile, opened), Marks()
        self.best: BestMoves | None = None
        self._advised: tuple[Draft, int] = self.editing.draft, 0  # with the option whose reason is shown
        self._found = -1  # how much of `best` is shown
        self._drawn: Draft | None = None
        self._held: tuple[Card, Vector2] | None = None  # a card under the pressed pointer, and where that went down
        self._placed: dict[Card, str] = {}  # the title of each card's place, as speech last told it
        self._latest_change = Announcement("")
        self.focus = f"card:{self.editing.draft.rules.cards[0]}"
        art.read_figures_ahead(self._faces)

    @property
    def _faces(self) -> tuple[str, ...]:
        return setups.faces_for(self.editing.draft.setup, None)

    @property
    def notice_place(self) -> FRect:
        return FRect(self.canvas.rect.centerx - 300, 10, 600, 64)

    @property
    def working(self) -> bool:
        best = self.best
        return self.editing.unsaved or (best is not None and (not best.task.done or best.found != self._found))

    def update(self, elapsed: float) -> None:
        """Do one thing in a frame, so that none is long: save, show what has been found, or think."""
        best = self.best
        if self.editing.unsaved and self._drawn is self.editing.draft and not self.pressing:
            self.editing.save()
        elif best and best.found != self._found:
            self.focus = "option:0" if best.options and not self.control("option:0") else self.focus
            self._found = best.found
            self.refresh()
        elif best:
            best.task.run(self.app.budget)

    def render(self, canvas: Canvas) -> None:
        super().render(canvas)
        self._drawn = self.editing.draft

    def build(self) -> None:
        editing, self.people = self.editing, {}
        layout = Layout(self.canvas.rect, editing.draft.rules.players)
        plates = nameplates(seats_against(self._faces), self.app.settings)
        if editing.draft != self._advised[0]:
            self.best = None
        for face, x in zip(self._faces, layout.people, strict=True):
            self.seat(face, x, FIGURE_HEIGHT)
        self._mark()
        self.add(SpokenTitle(_("Set up a position")))
        self._announce_cards(plates)
        self.widgets += Zones(editing.draft, editing.checked, self.marks, self._choose).all(layout, plates)
        self._add_table_buttons(layout.left_buttons)
        self._add_uses(layout.right_buttons)
        self.add(StatusLine(layout.status, *status_of(editing, plates)))
        self.add(Picture(layout.tray, partial(woodwork.board, radius=12)))
        tray = layout.tray.inflate(-18, -16)
        if self.best:
            self.widgets += best_moves.sheet(self.canvas, tray, self.best, self._advised[1], self._explain, self.back)
        else:
            self.widgets += (cells := list(grid.cells(tray, editing, plates)))
            left = max(cell.rect.right for cell in cells) + GAP
            panel = Panel(self.canvas, editing, plates, self._choose_opponent)
            self.widgets += panel.widgets(FRect(left, tray.y, tray.right - left, tray.h))
        self._add_history()
        self.add(back_button(self))

    def _announce_cards(self, plates: Sequence[Nameplate]) -> None:
        """Have speech say which cards have come to which place, and which have been taken off."""
        placed = {card: place_title(place, plates) for card, place in self.editing.draft.places.items()}
        if placed != self._placed:
            moved = {card: title for card, title in placed.items() if self._placed.get(card) != title}
            moved |= dict.fromkeys(sorted(self._placed.keys() - placed.keys()), pgettext("spoken", "taken off"))
            told = (
                f"{card_names(card for card in moved if moved[card] == title)}: {title}."
                for title in dict.fromkeys(moved.values())
            )
            self._placed, self._latest_change = placed, Announcement(" ".join(told), occasion=placed)
        self.add(self._latest_change)

    def spoken_keys(self) -> dict[str, tuple[Command, ...]]:
        return {
            pgettext("spoken", "The previous or the next place"): (Command.PAGE_UP, Command.PAGE_DOWN),
            pgettext("spoken", "Take back the last card of this place"): (Command.ERASE,),
        }

    def _mark(self) -> None:
        marks, remark = self.marks, self.editing.remark
        marks.chosen = None if self.best else self.editing.place
        marks.wrong = remark.place if remark and remark.kind != "lacking" else None
        marks.outlines = {remark.card: theme.PAPER_RED} if remark and remark.card else {}
        if self.best and self.best.options:
            move = self.best.options[self._advised[1]].move
            marks.outlines = dict.fromkeys(filter(None, (*move.cards, move.target)), theme.MINT)

    def _add_table_buttons(self, rect: FRect) -> None:
        editing, upper = self.editing, FRect(rect.topleft, (rect.w, CONTROL))
        draft, lower = editing.draft, upper.move_to(bottom=rect.bottom)
        name = names.setup_name("", preset := preset_of(draft.rules))
        kind = _("Rules: {name}").format(name=name) if preset else name
        self.add(Button("rules", upper, kind, lambda: self.app.push(PositionRules(self.app, editing))))
        counts = {int(count): names.player_count(int(count)) for count in OPTIONS["players"].values}
        self.add(Picture(lower, lambda canvas, rect: canvas.box(rect, theme.SOLID_PANEL, 10, theme.DARK_GOLD)))
        self.add(Stepper("players", lower, counts, draft.rules.players, self._seat_players).saying(_("Players")))

    def _seat_players(self, count: int) -> None:
        self.editing.change(self.editing.draft.with_players(count), gesture="players")

    def _add_uses(self, rect: FRect) -> None:
        upper = FRect(rect.topleft, (rect.w - CONTROL - GAP, CONTROL))
        left, right = columns(FRect(rect.x, rect.bottom - CONTROL, rect.w, CONTROL), 2, GAP)
        corner = FRect(rect.right - CONTROL, rect.y, CONTROL, CONTROL)
        ready = self.editing.checked.position is not None
        self.add(Button("best", upper, _("Best moves"), partial(self._use, self._advise), primary=ready, icon="hint"))
        self.add(IconButton("send", corner, _("Send this position"), partial(self._use, self._send), icon="letter"))
        self.add(Button("analyse", left, _("Analyse"), partial(self._use, self._analyse)))
        self.add(Button("play", right, _("Play on"), partial(self._use, self._play_on)))

    def _add_history(self) -> None:
        editing = self.editing
        for number, (name, icon, text, action, command, enabled) in enumerate(
            (
                ("undo", "undo", pgettext("change", "Undo"), editing.undo, Command.UNDO, bool(editing.earlier)),
                ("redo", "redo", pgettext("change", "Redo"), editing.redo, Command.REDO, bool(editing.undone)),
                ("clear", "bin", _("Clear the table"), editing.clear, None, True),
            )
        ):
            rect = FRect(self.canvas.rect.right - 8 - (3 - number) * (CONTROL + GAP), 12, CONTROL, CONTROL)
            self.add(IconButton(name, rect, text, action, icon=icon, command=command, enabled=enabled))

    def _choose(self, place: Place) -> None:
        self.editing.place, self.editing.typed, self.best = place, "", None

    def _choose_opponent(self, seat: int) -> None:
        def choose(setup: GameSetup) -> None:
            self.editing.change(self.editing.draft.with_setup(setup), gesture=("opponent", seat))
            self.editing.save()

        self.app.push(routes.opponent_of(self.app, seat - 1, self.editing.draft.setup, choose))

    def _use(self, use: Callable[[Position], None]) -> None:
        """Do something with the position or, while it cannot be played, go to what is wrong with it."""
        checked = self.editing.checked
        if checked.position:
            use(checked.position)
        elif checked.remark:
            self._choose(checked.remark.place)
            self.app.toast(checked.remark.text)

    def _advise(self, position: Position) -> None:
        if not is_compiled():
            self.app.push(routes.not_compiled(self.app))
        elif not position.partial.knows_hand(position.to_act):
            self._choose(Place(Area.HAND, PLAYER))
            self.app.toast(_("Advice needs every card of whoever is to move. Name them, or choose who moves."))
        elif not self.best:
            self.best, self._advised, self._found = BestMoves(position), (self.editing.draft, 0), -1

    def _explain(self, option: int) -> None:
        self._advised = self.editing.draft, option

    def _analyse(self, position: Position) -> None:
        start, saved = position.record.start, dealt(position, self.editing.draft.setup)
        self.app.push(routes.analysis(self.app, saved, None if start.is_whole else start))

    def _play_on(self, position: Position) -> None:
        self.app.go(routes.position_game(self.app, position, self.editing.draft.setup))

    def _send(self, position: Position) -> None:
        self.app.push(SendPosition(self.app, self.editing.draft, position))

    def back(self) -> None:
        if self.best:
            self.best, self.focus = None, "best"
        else:
            super().back()

    def interrupt(self) -> None:
        super().interrupt()
        self.editing.save()
        self._drop()

    def _drop(self) -> None:
        self._held = self.marks.dragged = self.marks.under_card = None

    def offered_commands(self) -> frozenset[Command]:
        return super().offered_commands() | {Command.ERASE}

    def take_command(self, command: Command) -> None:
        if command in _PAGES:
            self.editing.step(_PAGES[command])
            self.best = None
        elif command is Command.ERASE:
            self.editing.erase()
        elif command is Command.ERASE_ALL:
            self.editing.clear()
        else:
            super().take_command(command)

    def handle(self, action: Input) -> None:
        if isinstance(action, Typed):
            if "durak" in action.text.lower() or "{" in action.text[:-1]:
                self.app.replace(routes.pasted_text(self.app, action.text))
            else:
                self.editing.type(action.text[:200])
                self.refresh()
        elif not (isinstance(action, PointerInput) and self._drag(action)):
            super().handle(action)

    def _drag(self, action: PointerInput) -> bool:
        """Follow the pointer, and return whether it is carrying a card. A card that is dropped elsewhere goes back."""
        marks, under = self.marks, self.control_at(action.point)
        if isinstance(action, Press):
            card = under.card if isinstance(under, grid.Cell) else None
            card = under.card_at(action.point) if isinstance(under, Zone) else card
            if not action.secondary:  # a finger that has rested on a card may still drag it
                self._held = (card, action.point) if card else None
            return False
        if isinstance(action, Motion):
            if self._held and action.point.distance_to(self._held[1]) > _DRAG_DISTANCE:
                marks.dragged = self._held[0]
            marks.under_card = under.place if marks.dragged and isinstance(under, Zone) else None
            return marks.dragged is not None
        card, self._held = marks.dragged, None
        if card is None or (isinstance(under, grid.Cell) and under.card == card):
            marks.dragged = None
            return False
        super().interrupt()
        self._drop()
        if isinstance(under, Zone):
            self.editing.put(card, under.place)
            self._choose(under.place if under.place.area is not Area.TABLE else Place(Area.TABLE))
        else:
            self.editing.remove(card)
        self.app.sounds.play("place")
        self.refresh()
        return True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.marks.dragged:
            canvas.card(self.marks.dragged, self.app.pointer, CARD_WIDTH)
