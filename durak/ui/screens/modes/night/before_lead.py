"""The cards are dealt, and the player may use keepsakes on them before anyone leads."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from durak.engine import Card, Suit
from durak.play.modes.night import mode
from durak.play.modes.night.dealing import HOUSE_RULES, preview
from durak.play.modes.night.mode import Nights
from durak.play.modes.night.run import Run, Use
from durak.play.seats import seats_against
from durak.play.starting import CannotSaveError
from durak.text import _, names
from durak.text.narration import card_name
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.input import Command, Input, Press
from durak.ui.screens.modes.night import on_table, words
from durak.ui.screens.modes.night.keepsake import draw_count, draw_keepsake
from durak.ui.screens.nameplates import nameplates
from durak.ui.table.config import Marks, Status, TableConfig, Tool, ToolPlace
from durak.ui.table.table import Table
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import Picture, Widget

_PICTURE = 46


class _Slip(Widget):
    """A paper card on the cloth, with a picture on its upper edge."""

    def __init__(
        self, name: str, rect: FRect, action: Callable[[], object], keepsake: str = "", suit: Suit | None = None
    ) -> None:
        super().__init__(name, rect)
        self._action, self._keepsake, self._suit = action, keepsake, suit

    def activate(self) -> None:
        self._action()

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        woodwork.card(canvas, self.rect)
        if pointer:
            canvas.box(self.rect.inflate(6, 6), None, 9, theme.BRIGHT_GOLD, 3)
        if self._keepsake:
            draw_keepsake(canvas, self._keepsake, (self.rect.x + 24, self.rect.y + 20), _PICTURE)
        if self._suit is not None:
            canvas.suit(self._suit, self.rect.center, 56)


class _CardInHand(Widget):
    """The part of a card that is in sight. The table draws the card."""

    def __init__(self, card: Card, rect: FRect, action: Callable[[], object]) -> None:
        super().__init__(f"option:{card}", rect)
        self.card, self._action, self.spoken = card, action, card_name(card)

    def activate(self) -> None:
        self._action()

    def draw(self, canvas: Canvas, pointer: Vector2 | None, focused: bool) -> None:
        pass


class BeforeTheLead(Screen):
    has_table = lively = True

    def __init__(self, app: Host, run: Run) -> None:
        super().__init__(app)
        self._asking = ""  # the keepsake for which a card, a suit or a rule is being chosen
        self._lay_out(run)
        self.table.deal()

    def _lay_out(self, run: Run) -> None:
        """A keepsake can change the rules, so each use gets a new table."""
        self._run, self._seen, self._asking, self.focus = run, preview(run), "", "play"
        self.table = Table(self.app, self._seen.view, self._config(None))

    @property
    def place(self) -> str:
        return self.table.room

    @property
    def notice_place(self) -> FRect:
        return self.table.layout.notice

    @property
    def moving(self) -> bool:
        return self.table.moving

    @property
    def working(self) -> bool:
        return self.table.showing

    def _config(self, pointed_at: Card | None) -> TableConfig:
        assert self._run.table
        if self._asking:
            tool = Tool("cancel", ToolPlace.ACTION, _("Cancel"), self.back, urged=False)
            asks = {"thimble": _("Which card goes back into the deck?"), "stamp": _("Which suit shall be trumps?")}
            status = asks.get(self._asking) or _("Which house rule shall be added?")
        else:
            tool = Tool("play", ToolPlace.ACTION, _("Play"), self._play, Command.DONE)
            status = _("Use a keepsake, or play these cards") if self._seen.options else _("The cards are ready")
        return TableConfig(
            nameplates(seats_against(self._run.table.faces), self.app.settings),
            room=self._run.table.room,
            marks=Marks({pointed_at: theme.GOLD}, {pointed_at: 16}) if pointed_at else Marks(),
            tools=(tool, Tool("menu", ToolPlace.MENU, _("Save and go to the main menu"), self.app.go)),
            status=Status(status, urgent=True),
        )

    def build(self) -> None:
        self.table.configure(self._config(None))
        layout, seen = self.table.layout, self._seen
        self.widgets += self.table.widgets()
        self.add(on_table.wall_panel(self.canvas, self._run, seen.view.rules))
        self.add(on_table.tray(layout, self._run))
        for control in on_table.keepsakes(layout, self._run):
            if control.keepsake in seen.options and not self.table.animating:
                control.action = partial(self._pick, control.keepsake)
            self.add(control)
        if self.table.animating:
            return
        self.widgets += on_table.gift_marks(self.table, seen.gifts)
        if seen.top_card:
            self.add(on_table.mirrored_card(layout, seen.top_card))
        if self._asking == "thimble":
            self._add_hand()
        else:
            self._add_slips(around(layout.field.center, layout.field.w - 8, min(124, layout.field.h - 4)))

    def _add_hand(self) -> None:
        layout = self.table.layout
        cards = [piece for piece in layout.hand if isinstance(piece, Card)]
        rects = [layout.spots[card].rect for card in cards]
        for card, rect, covering in zip(cards, rects, [*rects[1:], None], strict=True):
            seen = FRect(rect.x, rect.y, min(rect.w, covering.x - rect.x) if covering else rect.w, rect.h)
            self.add(_CardInHand(card, seen.clip(self.canvas.rect), partial(self._use, Use("thimble", str(card)))))

    def _add_slips(self, row: FRect) -> None:
        """Add a slip for each keepsake that can be used, or for each suit or rule that the picked one offers."""
        choices = self._seen.options[self._asking] if self._asking else list(self._seen.options)
        width = min(row.w, len(choices) * (120 if self._asking == "stamp" else 250))
        for choice, cell in zip(
            choices, columns(around(row.center, width, row.h), max(1, len(choices)), 8), strict=False
        ):
            use, inside = partial(self._use, Use(self._asking, choice)), cell.inflate(-16, -12)
            if self._asking == "stamp":
                self.add(_Slip(f"option:{choice}", cell, use, suit=Suit.parse(choice)))
            elif self._asking:
                rules = replace(self._seen.view.rules, **{choice: HOUSE_RULES[choice]})
                self.add(_Slip(f"option:{choice}", cell, use)).tip = words.explain_rule(choice)
                self._write(inside, [(names.rule_in_force(choice, rules), theme.LABEL, theme.GOLD)])
            else:
                self.add(_Slip(f"use:{choice}", cell, partial(self._pick, choice), choice)).tip = words.keepsake_tip(
                    choice, self._run
                )
                name = FRect(inside.x + _PICTURE - 6, inside.y, inside.w - _PICTURE + 8, 38)
                self._write(name, [(words.keepsake_name(choice), theme.LABEL, theme.GOLD)])
                below = FRect(inside.x, name.bottom, inside.w, inside.h - name.h)
                told = words.tell_use(choice, self._run), words.tell_price(choice)
                self._write(below, [(told[0], theme.SMALL, theme.CREAM), (told[1], theme.SMALL, theme.CORAL)])
                self.add(Picture(FRect(cell.topleft, (42, 38)), partial(self._draw_count, choice)))

    def _draw_count(self, keepsake: str, canvas: Canvas, picture: FRect) -> None:
        draw_count(canvas, keepsake, self._run, picture)

    def _write(self, rect: FRect, told: list[woodwork.Paragraph]) -> None:
        for label in woodwork.stacked(self.canvas, rect, words.unscaled(self.canvas, told), align="centre"):
            self.add(label).on_paper = True

    def _pick(self, keepsake: str) -> None:
        options = self._seen.options[keepsake]
        if options == [""]:
            self._use(Use(keepsake))
        else:
            self._asking, self.focus = keepsake, f"option:{options[0]}"
            self.app.end_gesture()

    def _use(self, use: Use) -> None:
        app = self.app
        try:
            mode.choose(app.profile, lambda run: run.use(use))
        except CannotSaveError:
            app.push(routes.unsaved(app))
            return
        app.sounds.play("glint")
        run = Nights.of(app.profile).under_way
        if not (run and run.table):  # the tram ticket
            app.go(routes.night_onward(app))
            return
        app.begin_fade()
        app.end_gesture()
        self._lay_out(run)
        if use.keepsake == "broom":
            self.table.deal()

    def _play(self) -> None:
        self.app.go(routes.night_game(self.app))

    def back(self) -> None:
        if self._asking:
            self._asking, self.focus = "", "play"
        else:
            self.app.go()

    def handle(self, action: Input) -> None:
        if self.table.animating and isinstance(action, Command | Press):
            self.table.skip_animation()
            self.app.end_gesture()
            self.refresh()
        else:
            super().handle(action)

    def update(self, elapsed: float) -> None:
        dealing = self.table.animating
        control = self.control(self.focus) if self.app.by_keyboard else self.control_at(self.app.pointer)
        self.table.configure(self._config(control.card if isinstance(control, _CardInHand) else None))
        self.table.update(elapsed)
        if dealing != self.table.animating:
            self.refresh()

    def render(self, canvas: Canvas) -> None:
        self.table.render(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas, self.draw_widgets, [widget.rect for widget in self.widgets])
        self.draw_widgets(canvas, on_top=True)
        self.draw_tip(canvas)
