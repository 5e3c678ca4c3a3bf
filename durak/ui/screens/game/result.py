"""The end of a game: who went out when, who wears the cap, and what it paid."""

from pygame import FRect, Vector2

from durak.engine import Result
from durak.play import starting, totals
from durak.play.rating import rating_history
from durak.play.session import Session
from durak.text import _, names, ngettext, pgettext
from durak.text.narration import tell_cheat
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.screens.nameplates import nameplates
from durak.ui.toolkit.charts import figure_tile
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Picture

CEREMONY_SECONDS = 1.3


def _landing(progress: float) -> float:
    """From 0 to 1 like something dropped, with one small bounce."""
    progress = max(0.0, min(1.0, progress))
    return (progress / 0.7) ** 2 if progress < 0.7 else 1 - 4 * (progress - 0.7) * (1 - progress)


class ResultScreen(Page):
    shrinks = True
    has_back = False

    def __init__(self, app: Host, session: Session, viewer: int) -> None:
        super().__init__(app)
        assert session.game.result
        self._session, self._viewer = session, viewer
        self._result: Result = session.game.result
        self._summaries = app.profile.statistics.summaries()
        self._progress = 0.0
        self.focus = "again"
        if session.counts:
            app.last_finished = session
        app.sounds.play("loss" if viewer in self._result.durak else "win")

    @property
    def moving(self) -> bool:
        return self._progress < 1

    def update(self, elapsed: float) -> None:
        self._progress = min(1, self._progress + elapsed / CEREMONY_SECONDS / self.app.motion) if self.app.motion else 1

    def title(self) -> str:
        durak, seat = self._result.durak, self._viewer
        if not durak:
            return _("A draw: nobody is the durak")
        if len(durak) > 1:
            return _("Your team has lost") if seat in durak else _("Your team wins!")
        name = nameplates(self._session.seats, self.app.settings)[durak[0]].name
        return _("You are the durak") if seat in durak else _("You win! {name} is the durak").format(name=name)

    def fill(self) -> None:
        session, result = self._session, self._result
        games = starting.evening_after(session)[0]
        self.put(Picture(self.space(248 + 22 * ((games > 1) + any(session.game.fines)), 6), self._paint_podium))
        facts = [(_("Your balance"), names.chip_count(totals.balance(self._summaries)))]
        if session.details.ranked:
            history = rating_history(self._summaries)
            before, after = history[-2:][0], history[-1]
            facts.append((_("Your rating"), f"{after} ({names.signed(after - before)})"))
        if games > 1:
            facts.append((_("Games this evening"), str(games)))
        if session.details.deal:
            facts.append((_("Deal number"), names.deal_number(session.details.deal)))
        for (title, figure), cell in zip(facts, columns(self.space(52, 8), len(facts)), strict=True):
            self.put(figure_tile(cell, title, figure))
        if session.rules.cheating:
            self._tell_cheats()
        if result.epaulettes:
            worn = ngettext(
                "The durak goes home with {count} epaulette!",
                "The durak goes home with {count} epaulettes!",
                result.epaulettes,
            )
            self.paragraph(worn.format(count=result.epaulettes), theme.LABEL, theme.GOLD, 4)
        if result.deadlock:
            self.paragraph(
                _("Sixty bouts passed without a discard or a drawn card, which is a draw."), theme.SMALL, theme.MUTED, 4
            )
        if session.details.assists:
            self.paragraph(_("This game was assisted, and is counted apart."), theme.SMALL, theme.MUTED, 4)

    def _tell_cheats(self) -> None:
        self.paragraph(_("Who got away with what"), theme.STRONG, theme.GOLD, 2)
        players = [plate.name for plate in nameplates(self._session.seats, self.app.settings)]
        cheats = [tell_cheat(move, players) for move in self._result.unpunished]
        for sentence in cheats or [_("No false card got through.")]:
            self.paragraph(sentence, theme.LABEL, gap=2)

    def buttons(self) -> None:
        app, session = self.app, self._session
        again = routes.ranked_game if session.details.ranked else routes.new_game
        self.button("again", _("Play again"), lambda: app.go(again(app)), primary=True)
        self.button("review", _("Review"), lambda: app.push(routes.review(app, session.saved())))
        self.button("replay", _("Replay this deal"), lambda: app.go(routes.play_on(app, session.saved(), 0)))
        self.button("back", _("Main menu"), self.back)

    def _paint_podium(self, canvas: Canvas, rect: FRect) -> None:
        result, players = self._result, self._session.rules.players
        places = {
            seat: 1 + sum(map(len, result.order[:index])) for index, seats in enumerate(result.order) for seat in seats
        }
        order = sorted(range(players), key=lambda seat: (seat in result.durak, places.get(seat, players), seat))
        width = min(rect.w, 230 * players)
        for seat, cell in zip(order, columns(around(rect.center, width, rect.h), players, 4), strict=True):
            self._paint_seat(canvas, cell, seat, places.get(seat))

    def _paint_seat(self, canvas: Canvas, cell: FRect, seat: int, place: int | None) -> None:
        session, result = self._session, self._result
        plate, lost = nameplates(session.seats, self.app.settings)[seat], seat in result.durak
        size, face = min(112, cell.w - 36), Vector2(cell.centerx, cell.y + 136)
        canvas.disc(face, size + 8, theme.CORAL if lost else theme.GOLD if seat == self._viewer else theme.HOVER)
        canvas.avatar(plate.face, face, size)
        fall = Vector2(0, -260 * (1 - _landing(self._progress / 0.7)))
        if lost:
            canvas.emblem("fools_cap", face - Vector2(0, 0.74 * size) + fall, 1.1 * size)
        elif result.durak and (place == 1 or session.rules.teams):
            canvas.emblem("crown", face - Vector2(0, 0.64 * size) + fall, 0.6 * size)
        for side in (-1, 1)[: result.epaulettes if seat == result.epaulette_wearer else 0]:
            drop = Vector2(0, -360 * (1 - _landing((self._progress - 0.3) / 0.7)))
            canvas.emblem("epaulette", face + Vector2(side * 0.42 * size, 0.36 * size) + drop, 0.5 * size)
        chips, fine = round(result.chips[seat] * self._progress), session.game.fines[seat]
        line = FRect(cell.x, face.y + size / 2 + 7, cell.w, 22)
        canvas.text(plate.name, line, theme.STRONG, theme.CREAM, "centre")
        standing = f"{self._standing(seat, place)} · {names.signed(chips)}"
        canvas.text(standing, line.move(0, 22), theme.LABEL, theme.CORAL if lost else theme.GOLD, "centre")
        line.y += 44
        games, duraks = starting.evening_after(session)
        if games > 1:
            canvas.emblem("fools_cap", (line.centerx - 14, line.centery), 24)
            canvas.text(f"× {duraks[seat]}", FRect(line.centerx + 2, line.y, line.w / 2, line.h), theme.LABEL)
            line.y += 22
        if fine:
            canvas.text(_("Fines: {chips}").format(chips=fine), line, theme.SMALL, theme.MUTED, "centre")

    def _standing(self, seat: int, place: int | None) -> str:
        if not self._result.durak:
            return pgettext("result", "Draw")
        if seat in self._result.durak:
            return pgettext("result", "Durak")
        two_sides = self._session.rules.teams or self._session.rules.players == 2
        return pgettext("result", "Winner") if two_sides else _("Place {number}").format(number=place)
