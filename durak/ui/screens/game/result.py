"""The end of a game, on its table: who went out when, who wears the cap, what it paid, and where it turned."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect

from durak.ai.coach.turning_point import turning_point
from durak.ai.steps import Task
from durak.engine import Result
from durak.play.game import evening
from durak.play.game.compiled import is_compiled
from durak.play.game.epaulettes import ranks_worn_after
from durak.play.game.finish import Finish
from durak.play.session import Session
from durak.text import _, names
from durak.text.narration import tell_cheat
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.input import Command, Input, Press
from durak.ui.screens.game import ceremony, result_panels, result_words
from durak.ui.screens.game.evening_over import evening_over
from durak.ui.screens.game.finale import Finale, LaidFinale
from durak.ui.screens.game.medals import Medals
from durak.ui.screens.game.result_panels import Figures
from durak.ui.screens.nameplates import nameplates, with_epaulettes
from durak.ui.screens.shared.export import copy_challenge
from durak.ui.table.config import LayoutOptions, Nameplate, TableConfig
from durak.ui.table.table import Table
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host, Screen
from durak.ui.toolkit.unsaved import mark_rect
from durak.ui.toolkit.widgets import Button, IconButton, Picture

Choices = list[tuple[str, str, Callable[[], object]]]  # each a button's name, text and action
_WIDEST_ROW, _ICON_WIDTH = 950, 56


class CheatList(Page):
    overlay = shrinks = True

    def __init__(self, app: Host, sentences: list[str]) -> None:
        super().__init__(app)
        self._sentences = sentences

    def title(self) -> str:
        return _("Who got away with what")

    def fill(self) -> None:
        for sentence in self._sentences:
            self.paragraph(sentence, gap=4)


class ResultScreen(Screen):
    """A finished game's table, with a ceremony that any press skips. A mode overrides what is shown."""

    lively = True

    def __init__(self, app: Host, session: Session, viewer: int) -> None:
        super().__init__(app)
        self.saved = session.finished_game()
        assert session.result
        self.session, self.viewer = session, viewer
        self.result: Result = session.result
        self.summary = app.profile.results.get(session.details.id)  # None for a record that was opened at its end
        self._seconds = 0.0
        self._taken: list[FRect] = []  # by words, hats and buttons, which a remark must not cover
        self._finale = self.finale()
        self._finale_steps: Iterator[None] | None = None  # that make its images during the ceremony
        self._end = ceremony.FINALE[1] if self._finale else ceremony.END
        self.turning = Task(turning_point(self.saved.game, viewer))
        self.medals = Medals(app, self.summary.achievements if self.summary else ())
        self.table = Table(app, session.view(viewer), self.table_config())
        if session.counts:
            app.last_finished = session
        if not app.motion:
            self._advance_to(self._end)

    @property
    def over(self) -> bool:
        """Whether the ceremony has ended, with its finale if it has one."""
        return self._seconds >= self._end

    @property
    def finish(self) -> Finish:
        return Finish.of(self.saved.game, self.viewer)

    @property
    def shown_finale(self) -> Finale | None:
        return self._finale if self._seconds >= ceremony.FINALE[0] else None

    @property
    def place(self) -> str:
        return self.table.room

    @property
    def notice_place(self) -> FRect:
        return self.table.layout.notice

    @property
    def moving(self) -> bool:
        return not self.over or self.table.moving or self.medals.moving

    @property
    def working(self) -> bool:
        return not self.turning.done or self.medals.working

    def update(self, elapsed: float) -> None:
        if not self.over:
            self._advance_to(self._seconds + elapsed / self.app.motion if self.app.motion else self._end)
        self.table.update(elapsed)
        if self.over and self.medals.update(elapsed):
            self.refresh()
        if not self.turning.done and self._seconds >= ceremony.SHOWDOWN:
            self.turning.run(self.app.budget)
            if self.turning.done:
                self.refresh()

    def _advance_to(self, seconds: float) -> None:
        before, self._seconds = self._seconds, seconds
        result, session = self.result, self.session
        if before < ceremony.SHOWDOWN <= seconds:
            self.table.jump(session.view(self.viewer), self.saved.game.hands)
        self.table.configure(self.table_config())
        cues = (
            (ceremony.SHOWDOWN, "place" if any(self.saved.game.hands) else ""),
            (ceremony.CAP_TOUCHES, "cap" if result.durak else ""),
            (ceremony.CHIPS[0], "chips_slide" if self.session.mode.for_the_pot else ""),
            (ceremony.END, "loss" if set(session.people) <= set(result.durak) else "win"),
            (ceremony.FINALE[0], self._finale.sound if self._finale else ""),
        )
        for sound in [sound for moment, sound in cues if sound and before < moment <= seconds][-1:]:
            self.app.sounds.play(sound)
        if before < ceremony.END <= seconds and self.app.settings.talk == "all":
            view = self.table.view
            self.table.say(self.app.talk.remark(session, view, len(view.events)))
        if self.over:
            self.focus = "again"
            self.app.end_gesture()
            self.refresh()

    def handle(self, action: Input) -> None:
        if self.over:
            super().handle(action)
        elif isinstance(action, Command | Press):
            self._advance_to(self._end)

    def finale(self) -> Finale | None:
        """Return what is laid on the table after the ceremony, if this game has ended something larger."""
        you = self.viewer if self.session.details.solo else None
        return evening_over(self.result, you, self.players()) if self.result.evening_lost else None

    def _plates(self) -> list[Nameplate]:
        """Return the nameplates, with the new rising epaulettes once those have landed."""
        game = self.saved.game
        plates = with_epaulettes(nameplates(self.session.seats, self.app.settings), game.rules, game.epaulette_ranks)
        landed = ranks_worn_after(game) if self._seconds >= ceremony.EPAULETTES[1] else ()
        return [
            plate._replace(worn_rank=landed[seat] if landed else plate.worn_rank, next_rank=None)
            for seat, plate in enumerate(plates)
        ]

    def table_config(self) -> TableConfig:
        seconds, plates = self._seconds, self._plates()
        sunk = pygame.math.smoothstep(0, 1, ceremony.progress(seconds, ceremony.SINKING))
        return TableConfig(
            tuple(plate._replace(standing=self._standing(seat)) for seat, plate in enumerate(plates)),
            LayoutOptions(ending=sunk, showdown=seconds >= ceremony.SHOWDOWN, cleared=self.shown_finale is not None),
            room=self.session.mode.room,
            stakes=self.session.mode.for_the_pot and seconds < ceremony.CHIPS[0],
        )

    def chips_of(self, seat: int) -> int:
        """The gain or loss that a seat's plate shows."""
        return self.result.chips[seat] * self.session.mode.for_the_pot

    def _standing(self, seat: int) -> str:
        word = result_words.standing(self.result, self.session.rules, seat)
        chips = self.chips_of(seat)
        return f"{word}  {names.signed(chips)}" if chips and self._seconds >= ceremony.CHIPS[1] else word

    def _hat(self, seat: int) -> str:
        result = self.result
        crowned = result.durak and (result_words.place_of(result, seat) == 1 or self.session.rules.teams)
        return "fools_cap" if seat in result.durak else "crown" if crowned else ""

    def players(self) -> list[str]:
        return [plate.name for plate in nameplates(self.session.seats, self.app.settings)]

    def title(self) -> str:
        return result_words.headline(self.result, self.viewer, self.players())

    def tell_turning_point(self) -> str:
        return result_words.tell_turning_point(self.turning.answer, self.viewer, self.players())

    def notes(self) -> list[str]:
        return list(result_words.notes(self.session, self.result))

    def figures(self) -> Figures:
        """Return what hangs on the wall. A mode puts its own figures first."""
        games, deal = self.evening()[0], self.session.details.deal
        figures = [(_("Games this evening"), str(games))] if games > 1 else []
        return [*figures, (_("Deal number"), names.deal_number(deal))] if deal else figures

    def next_game(self) -> Screen:
        return routes.game_after(self.app, self.session)

    def evening(self) -> tuple[int, tuple[int, ...]]:
        """Return the number of the evening's games, and how often each seat has been the durak in them."""
        return evening.tally_after(self.session)

    def build(self) -> None:
        self.table.configure(self.table_config())
        canvas, layout = self.canvas, self.table.layout
        figures, wall = self.figures(), canvas.rect.inflate(-20, -20)
        if self.app.profile.database.unsaved:
            wall.top = mark_rect(canvas).bottom + 4
        hats = (ceremony.hat_room(area) for seat, area in layout.seats.items() if self._hat(seat))
        panels = (rect for rect, _lines in result_panels.figure_panels(figures, canvas, wall))
        self._taken = [
            layout.summary,
            layout.headline,
            layout.showdown,
            self.medals.room(layout.summary),
            *hats,
            *panels,
        ]
        if not self.over:
            return
        self._add_summary(layout.summary)
        self.add(Picture(wall, partial(result_panels.draw_figures, figures)))
        self._add_buttons(layout.summary)
        self._taken += [widget.rect for widget in self.widgets if isinstance(widget, Button)]
        self.widgets += self.medals.earlier(canvas, layout.summary)

    def _add_summary(self, summary: FRect) -> None:
        """Add a slip of paper with the turning point and the notes."""
        canvas, notes = self.canvas, " ".join(self.notes())
        turning = self.tell_turning_point() if self.turning.done else _("Looking for the turning point…")
        if not is_compiled():
            turning = _("The engine is not compiled, so this game is not graded.")
        if not (notes or self.turning.done):
            return
        paragraphs = [(turning, theme.LABEL, theme.CREAM), (notes, theme.SMALL, theme.AMBER)]
        longest = max(canvas.text_width(text, canvas.restrained(kind)) for text, kind, _ink in paragraphs)
        slip = around(
            summary.center, min(summary.w, longest + 44), summary.h - 2 if notes or longest > summary.w else 38
        )
        self.add(Picture(slip, woodwork.card))
        for label in woodwork.stacked(canvas, slip.inflate(-24, -8), paragraphs, align="centre"):
            self.add(label).on_paper = True

    def choices(self) -> Choices:
        app = self.app
        return [
            ("back", _("Main menu"), self.back),
            ("replay", _("Replay this deal"), lambda: app.go(routes.play_on(app, self.saved, 0))),
            ("review", _("Review"), lambda: app.push(routes.review(app, self.saved))),
            ("again", _("Play again"), lambda: app.go(self.next_game())),
        ]

    def _add_buttons(self, above: FRect) -> None:
        app, entries = self.app, self.choices()
        if self.result.evening_lost:
            entries = [
                (name, _("A new evening") if name == "again" else text, action) for name, text, action in entries
            ]
        if self.result.unpunished:
            page = CheatList(app, [tell_cheat(move, self.players()) for move in self.result.unpunished])
            entries.insert(2, ("cheats", page.title(), lambda: app.push(page)))
        challenge = _("Challenge a friend"), partial(copy_challenge, app, self.saved, self.viewer)
        entries.insert(-1, ("challenge", *challenge))
        wanted = [max(150, self.canvas.text_width(text, theme.STRONG) + 56) for _name, text, _action in entries]
        if crowded := sum(wanted) > _WIDEST_ROW:
            wanted[-2] = _ICON_WIDTH
        row = around((above.centerx, above.bottom + 25), min(_WIDEST_ROW, sum(wanted)), 42)
        left = row.x
        for (name, text, action), width in zip(entries, wanted, strict=True):
            cell = FRect(left, row.y, width * row.w / sum(wanted), row.h)
            if crowded and name == "challenge":
                self.add(IconButton(name, cell.inflate(-10, 0), text, action, icon="letter"))
            else:
                self.add(Button(name, cell.inflate(-10, 0), text, action, primary=name == "again"))
            left = cell.right

    def render(self, canvas: Canvas) -> None:
        self.table.render(canvas)
        if self._finale and ceremony.END < self._seconds < ceremony.FINALE[0]:
            self._finale_steps = self._finale_steps or self._laid(self._finale).rehearsal(canvas)
            next(self._finale_steps, None)

    def _laid(self, finale: Finale) -> LaidFinale:
        return LaidFinale(finale, self.canvas, self.table.layout.showdown.inflate(0, -12))

    def paint(self, canvas: Canvas) -> None:
        layout, result, seconds, finale = self.table.layout, self.result, self._seconds, self.shown_finale
        self.table.draw_ground(canvas)
        if seconds >= ceremony.CAP_TOUCHES:
            title = finale.title if finale else self.title()
            canvas.text(title, layout.headline, theme.TITLE, theme.BRIGHT_GOLD, "centre")
        if finale:
            self._laid(finale).draw(canvas, ceremony.progress(seconds, ceremony.FINALE))
        self.table.draw_cards(canvas, self._taken)
        if self.session.mode.for_the_pot:
            ceremony.draw_winnings(canvas, layout, result, seconds)
        games, duraks = self.evening()
        for seat, area in layout.seats.items():
            hat = self._hat(seat)
            epaulettes = result.epaulettes if seat == result.epaulette_wearer else 0
            rank = result.epaulette_cards[0].rank if epaulettes and self.session.rules.rising_epaulettes else None
            face = self.table.config.nameplates[seat].face
            ceremony.draw_regalia(canvas, area, face, hat, epaulettes, seconds, rank)
            if games > 1 and duraks[seat] and self.over:
                result_panels.draw_tally(canvas, area.plate, self.table.config.nameplates[seat].name, duraks[seat])
        self.medals.draw(canvas, layout.summary)
