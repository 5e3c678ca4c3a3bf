"""A finished game, move by move, with the player's chances and costliest decisions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from durak.ai.coach.review import Mistake, Review, review
from durak.ai.steps import Task
from durak.engine import Action, Discarded, Ended, Judged, Moved, PickedUp, Started
from durak.play.playback import Playback
from durak.play.seats import seats_of
from durak.storage.saves import SavedGame
from durak.text import N_, _, names
from durak.text.advice import tell_advice
from durak.text.narration import card_name, card_names, tell_event, tell_move
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import SMALLEST_WINDOW, Canvas, columns
from durak.ui.screens.export import export
from durak.ui.screens.nameplates import nameplates, narrated
from durak.ui.screens.review.timeline import Timeline, percent
from durak.ui.table.config import LayoutOptions, Marks, TableConfig
from durak.ui.table.table import Table
from durak.ui.toolkit import keys
from durak.ui.toolkit.room import back_button
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.widgets import Button, IconButton, Label, Picture

VERDICT_WIDTH = 430  # it grows with the text, at the cost of the timeline
PROGRESS_STEP = 0.02  # a frame that is drawn leaves less time for the analysis
_PLAYED = {
    Action.ATTACK: N_("Here you attacked with {cards}"),
    Action.BEAT: N_("Here you beat {target} with {cards}"),
    Action.TRANSFER: N_("Here you transferred with {cards}"),
    Action.TAKE: N_("Here you took"),
    Action.DONE: N_("Here you threw in no more"),
    Action.SHOW: N_("Here you transferred by showing {cards}"),
    Action.SWAP: N_("Here you swapped the lowest trump"),
}


def _marks_for(mistake: Mistake) -> Marks:
    better = mistake.better.move
    glowing = dict.fromkeys(mistake.played.cards, theme.CORAL)
    glowing.update(dict.fromkeys(filter(None, (*better.cards, better.target)), theme.MINT))
    return Marks(glowing, dict.fromkeys(better.cards, 12), dict.fromkeys(better.cards[:1], _("Better")))


class ReviewScreen(Screen):
    def __init__(self, app: Host, saved: SavedGame) -> None:
        super().__init__(app)
        self._saved, self._seats = saved, seats_of(saved.details, saved.record.rules)
        self.viewer = saved.details.seat
        self.playback = Playback(saved.record)
        self.table = Table(app, self.playback.game().view(self.viewer), self._table_config())
        self.open_hands = False
        self.review: Review | None = None
        self._analysis = Task(review(saved.game, self.viewer))
        self._progress = 0.0
        self._shown: object = None
        self.focus = "timeline"

    @property
    def notice_place(self) -> FRect:
        return self.table.layout.notice

    @property
    def moving(self) -> bool:
        return self.table.moving

    @property
    def working(self) -> bool:
        return self.review is None

    @property
    def mistake(self) -> Mistake | None:
        """The one that is about to be made."""
        snapshot, mistakes = self.playback.snapshot, self.review.mistakes if self.review else ()
        return next((each for each in mistakes if each.index == snapshot.moves and not snapshot.uncleared), None)

    def update(self, elapsed: float) -> None:
        self.table.update(elapsed)
        if self.review:
            return
        self.review = self._analysis.run(self.app.budget)
        if self.review:
            if self.review.mistakes and self.playback.at_start:
                self.playback.seek(self.review.mistakes[0].index)
            self.refresh()
        elif isinstance(progress := self._analysis.progress, float) and progress >= self._progress + PROGRESS_STEP:
            self._progress, self.app.dirty = progress, True

    def build(self) -> None:
        self._set_the_table()
        layout, growth = self.table.layout, self.canvas.text_scale - 1
        inside = layout.dock.inflate(-20, -18 + 16 * growth)
        width = VERDICT_WIDTH * (1 + growth) + min(240, 2 * (self.canvas.rect.w - SMALLEST_WINDOW[0])) * growth
        upper = FRect(inside.x, inside.y, inside.w - width - 14, inside.h - 44)
        self.add(Timeline(upper, self.playback, self.review, self.playback.seek))
        self._add_verdict(FRect(inside.right - width, upper.y, width, upper.h))
        self._add_buttons(FRect(inside.x, inside.bottom - 36, inside.w, 36))
        self._add_caption(layout.caption)
        if not self.control(self.focus):
            self.focus = "timeline"

    def _set_the_table(self) -> None:
        snapshot, game = self.playback.snapshot, self.playback.game()
        if self._shown != (snapshot, self.open_hands):
            self._shown = (snapshot, self.open_hands)
            last = self.playback.moves[snapshot.moves - 1] if snapshot.uncleared else None
            self.table.jump(game.view(self.viewer), game.hands if self.open_hands else None, then=last)
        config = self._table_config()
        self.table.configure(config)
        if (mistake := self.mistake) and self.viewer not in self.table.layout.sheets:
            self.table.configure(replace(config, marks=_marks_for(mistake)))

    def _table_config(self) -> TableConfig:
        plates = nameplates(self._seats, self.app.settings)
        return TableConfig(plates, LayoutOptions(docked=True), turn_of=self.playback.game().to_act)

    def caption(self) -> str:
        playback, people = self.playback, narrated(self._seats, self.app.settings)
        if mistake := self.mistake:
            move = mistake.played
            target = card_name(move.target) if move.target else ""
            return _(_PLAYED[move.action]).format(cards=card_names(move.cards), target=target)
        if playback.snapshot.uncleared:
            return tell_move(playback.moves[playback.snapshot.moves - 1], *people)
        if playback.at_end and self._saved.details.abandoned:
            return _("The game was resigned here")
        events = reversed(playback.game().view(self.viewer).events)
        telling = Started | Moved | Judged | PickedUp | Discarded | Ended
        return tell_event(next(event for event in events if isinstance(event, telling)), *people)

    def _add_caption(self, rect: FRect) -> None:
        made, inside = self.playback.snapshot.moves, rect.inflate(-20, -8)
        place = _("Move {number} of {count}").format(number=made + bool(self.mistake), count=len(self.playback.moves))
        if self.review:
            place += " · " + _("Your chances: {percent}").format(percent=percent(self.review.chances[made]))
        edge = theme.CORAL if self.mistake else None
        self.add(Picture(rect, lambda canvas, rect: canvas.box(rect, theme.PLATE, 14, edge)))
        upper = FRect(inside.topleft, (inside.w, 42 * self.canvas.text_scale))
        self.add(Label(upper, self.caption(), theme.STRONG, align="centre"))
        self.add(
            Label(
                FRect(upper.bottomleft, (inside.w, inside.h - upper.h - 1)), place, theme.SMALL, theme.MUTED, "centre"
            )
        )

    def _add_verdict(self, rect: FRect) -> None:
        if self.review is None:
            self.add(Picture(rect, self._paint_progress))
            return
        if not self.review.mistakes:
            text = _("Master finds no clear mistake, judging by what you could know at the time.")
            self.add(Label(rect.inflate(-20, 0), text, theme.BODY, theme.MINT, "centre"))
            return
        title = 150 * self.canvas.text_scale
        self.add(Label(FRect(rect.x, rect.y - 2, title - 4, 36), _("Biggest mistakes"), theme.LABEL, theme.GOLD))
        cells = columns(FRect(rect.x + title, rect.y, rect.w - title, 32), max(3, len(self.review.mistakes)), 6)
        for number, (mistake, cell) in enumerate(zip(self.review.mistakes, cells, strict=False), 1):
            cost = _("{number}%").format(number=names.signed(-round(100 * mistake.cost)))
            seek = partial(self.playback.seek, mistake.index)
            button = self.add(Button(f"mistake:{number}", cell, cost, seek, shortcut=str(number)))
            button.primary = mistake is self.mistake
        below = FRect(rect.x, rect.y + 33, rect.w, rect.h - 27)
        if self.mistake:
            text = _("There was a better move. {advice}").format(advice=tell_advice(self.mistake.better))
            self.add(Label(below, text, theme.LABEL))
        else:
            text = _("Each figure is what a decision took off your chances. Choose one to see the better move.")
            self.add(Label(below, text, theme.SMALL, theme.MUTED))

    def _paint_progress(self, canvas: Canvas, rect: FRect) -> None:
        line = FRect(rect.x + 16, rect.y + 14, rect.w - 32, 26)
        canvas.text(_("Master is going through your game…"), line, theme.STRONG, align="centre")
        canvas.box(FRect(line.x, line.bottom + 8, line.w, 8), theme.HOVER, 4)
        canvas.box(FRect(line.x, line.bottom + 8, max(8, line.w * self._progress), 8), theme.GOLD, 4)
        canvas.text(_("You can step through it meanwhile."), line.move(0, 48), theme.SMALL, theme.MUTED, "centre")

    def _add_buttons(self, row: FRect) -> None:
        app, playback, saved = self.app, self.playback, self._saved
        steps = (
            ("first", _("To the start"), "Home", partial(playback.seek, 0), not playback.at_start),
            ("left", _("One move back"), "←", partial(playback.step, -1), not playback.at_start),
            ("right", _("One move on"), "→", partial(playback.step, 1), not playback.at_end),
            ("last", _("To the end"), "End", partial(playback.seek, len(playback.moves)), not playback.at_end),
        )
        for index, (name, text, key, action, enabled) in enumerate(steps):
            rect = FRect(row.x + 46 * index, row.y, 42, row.h)
            self.add(IconButton(name, rect, text, action, icon=name, shortcut=key, enabled=enabled))
        left = len(playback.game().talon)
        entries: tuple[tuple[str, str, str, Callable[[], object]], ...] = (
            ("hands", _("All hands"), "H", self._turn_hands),
            ("talon", _("The deck"), "T", lambda: app.push(routes.talon(app, saved, left))),
            (
                "play_on",
                _("Play on from here"),
                "P",
                lambda: app.go(routes.play_on(app, saved, playback.snapshot.moves)),
            ),
            ("export", _("Export"), "E", partial(export, app, saved)),
        )
        widths = [self.canvas.text_width(text, theme.LABEL) + 44 for _name, text, _key, _action in entries]
        x, stretch = row.x + 196, (row.w - 196 - 8 * (len(entries) - 1)) / sum(widths)
        for (name, text, key, use), width in zip(entries, widths, strict=True):
            button = self.add(Button(name, FRect(x, row.y, width * stretch, row.h), text, use, shortcut=key))
            button.primary = name == "hands" and self.open_hands
            button.enabled = name != "play_on" or playback.snapshot.moves < len(playback.moves) or not saved.game.result
            x += width * stretch + 8
        self.add(back_button(self))

    def _turn_hands(self) -> None:
        self.open_hands = not self.open_hands

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL and event.y:
            self.playback.step(-1 if event.y > 0 else 1)
            self.refresh()
        else:
            super().handle(event)

    def take_key(self, event: pygame.Event) -> None:
        named = {pygame.K_LEFT: "←", pygame.K_RIGHT: "→", pygame.K_HOME: "Home", pygame.K_END: "End"}
        if shortcut := named.get(event.key) or keys.letter(event).upper():
            for widget in self.widgets:
                if isinstance(widget, Button) and widget.enabled and widget.shortcut == shortcut:
                    widget.activate()
        elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.playback.step(-1 if event.key == pygame.K_PAGEUP else 1, whole_bout=True)
        else:
            super().take_key(event)

    def render(self, canvas: Canvas) -> None:
        self.table.render(canvas)

    def paint(self, canvas: Canvas) -> None:
        self.table.draw_ground(canvas)
        canvas.box(self.table.layout.dock, theme.PANEL, 16, theme.GOLD_LINE)
        self.table.draw_cards(canvas)
