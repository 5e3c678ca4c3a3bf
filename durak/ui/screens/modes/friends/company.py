"""What Friends opens: the people in their chairs round a table, and the rules that they will play by."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Rect, Vector2

from durak.ai.cast import LEVEL_OF
from durak.engine import OPTIONS
from durak.play import setups
from durak.play.modes.friends import company
from durak.storage.settings import NAME_LENGTH, Chair, Company
from durak.text import _, names, pgettext
from durak.ui import routes
from durak.ui.gfx import art, stage, theme
from durak.ui.gfx.art import menus
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.gfx.puppet import Puppet
from durak.ui.screens.modes.friends import seats
from durak.ui.screens.modes.friends.chair import ChairPage
from durak.ui.screens.modes.friends.chosen import choose, chosen
from durak.ui.screens.modes.friends.terms import FriendsRules, KindBoard, partner_switches
from durak.ui.screens.rules.locks import lock_notes
from durak.ui.table.table import SeatArea, figure_area
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.room import RoomScreen, back_button
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, Label, Picture, Widget

DROP = 50  # the table stands low, to leave the title above the heads
FIGURE, WIDEST_SEAT, WIDEST_CARD, CARD_HEIGHT = 196, 230, 170, 60
CHAIR, CHAIR_TOP = 0.9, 0.2  # its height and where it begins, as shares of a figure's height
BOARDS = (880, 112)
MOST_SEATS = max(map(int, OPTIONS["players"].values))


class CompanyScreen(RoomScreen):
    lively = reads_ahead = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._chairs: list[FRect] = []
        self._people: dict[str, Puppet] = {}  # by face
        self.focus = "deal"
        art.read_figures_ahead([chair.face for chair in chosen(app).chairs])

    @property
    def notice_y(self) -> float:
        """A notice goes below the names."""
        return self._boards.centery

    @property
    def _boards(self) -> FRect:
        spare = stage.spare_height(self.canvas.rect)
        return around((self.canvas.rect.centerx, 474 + 0.36 * spare + min(80, 0.4 * spare)), *BOARDS)

    def pictures(self) -> dict[str, Callable[[], object]]:
        canvas = self.canvas
        chair = {"chair": partial(menus.chair, canvas.px(self._chairs[0].h))} if self._chairs else {}
        people = {face: partial(person.load, canvas) for face, person in self._people.items()}
        return {**stage.steps(canvas), **chair, **people}

    def build(self) -> None:
        app, seated, boards = self.app, chosen(self.app), self._boards
        self._add_chairs(seated)
        self.add(KindBoard(app, FRect(boards.topleft, (500, boards.h)), seated))
        for widget in partner_switches(app, FRect(boards.x + 514, boards.y, boards.w - 514, boards.h), seated):
            self.add(widget)
        obstacle = company.obstacle(seated)
        self._add_note(obstacle or _("Choose someone to change who sits there, or a card to write a name."), obstacle)
        left, middle, right = columns(around((boards.centerx, boards.bottom + 35), 800, 46), 3, 20)
        self.add(Button("house_rules", left.inflate(-20, -6), _("House rules"), lambda: app.push(FriendsRules(app))))
        deal = Button("deal", middle, _("Deal the cards"), lambda: app.go(routes.friends_game(app)), primary=True)
        self.add(deal).enabled = not obstacle
        self.add(Button("tally", right.inflate(-20, -6), _("Tally"), lambda: app.push(routes.friends_tally(app))))
        self.add(back_button(self))
        self.add(woodwork.title(self.canvas, _("Friends at one screen")))
        if not self.focused:
            self.focus = "seat:0" if obstacle else "deal"

    def _add_note(self, text: str, obstacle: str) -> None:
        line = FRect(self._boards.x, self._boards.y - 34, self._boards.w, 26)
        note = self.add(woodwork.Note(line, text, self.canvas.restrained(theme.SMALL), align="centre"))
        if obstacle:
            note.ground = theme.ALARM

    def _add_chairs(self, seated: Company) -> None:
        """Add one for each seat, and an empty one while there is room at the table."""
        window, count = self.canvas.rect, min(MOST_SEATS, len(seated.chairs) + 1)
        step = min(WIDEST_SEAT, (min(window.w, 1140) - 20) / count)
        height = round(min(1.26 * step, FIGURE + 0.3 * stage.spare_height(window), 290))
        table, card = Rect(stage.table_rect(window, DROP)), Vector2(min(WIDEST_CARD, step - 14), CARD_HEIGHT)
        self._chairs, self._people = [], {}
        for seat in range(count):
            area = figure_area(table, window.centerx + (seat - (count - 1) / 2) * step, height, step, card)
            assert area.figure
            chair = around(area.figure.center, menus.CHAIR_RATIO * CHAIR * height, CHAIR * height)
            self._chairs.append(chair.move_to(top=area.figure.y + CHAIR_TOP * height))
            if seat < len(seated.chairs):
                self._people[seated.chairs[seat].face] = Puppet.at_ease(seated.chairs[seat].face, area.figure)
                self._add_seat(seated, seat, area, area.figure)
            else:
                self._add_empty_chair(seated, self._chairs[-1])

    def _add_empty_chair(self, seated: Company, chair: FRect) -> None:
        back, more = FRect(chair.topleft, (chair.w, 0.7 * chair.h)), company.with_more_chairs(seated)
        seat = partial(choose, self.app, more or seated)
        button = self.add(
            seats.ChairButton("add_chair", back, Vector2(back.centerx, back.centery + 14), seat, empty=True)
        )
        button.enabled = more is not None
        button.tip = _("Seat one more") if more else lock_notes(setups.rules_of(seated), "players")

    def _add_seat(self, seated: Company, seat: int, area: SeatArea, figure: FRect) -> None:
        app, chair, rules = self.app, seated.chairs[seat], setups.rules_of(seated)
        card = area.plate.move_to(top=figure.y + 0.97 * figure.h)
        team = min(rules.team_of(seat)) if rules.teams else None
        self.add(Picture(card, partial(seats.draw_place_card, team=team)))
        person = FRect(card.x, figure.y + 0.06 * figure.h, card.w, 0.84 * figure.h)
        badge = Vector2(card.x + 8, card.y - 7)
        change = partial(self._change_occupant, seat)
        button = self.add(seats.ChairButton(f"seat:{seat}", person, badge, change, empty=False))
        line, band = FRect(card.x + 5, card.y + 5, card.w - 10, 29), seats.card_band(card).inflate(-8, -2)
        note = _("Person") if chair.name is not None else _(names.LEVELS[LEVEL_OF[chair.face]])
        if chair.name is None:
            button.tip = f"{note}. {names.about_and_style(chair.face)[1]}"
        if team is not None:
            note = _("Team {number}").format(number=team + 1)
        who = _(names.FACES[chair.face]) if chair.name is None else chair.name or company.stand_in_name(seat)
        number = pgettext("spoken", "Seat {number}").format(number=seat + 1)
        button.spoken = f"{number}: {who}, {note}"
        self.add(Label(band, note, self.canvas.restrained(theme.TAG), theme.LETTERING, "centre").saying(""))
        if chair.name is None:
            kind = self.canvas.restrained(theme.STRONG)
            self.add(Label(line, who, kind, align="centre").saying("")).on_paper = True
        else:
            rename, stand_in = partial(self._rename, seat), company.stand_in_name(seat)
            field = seats.NameField(f"name:{seat}", line, chair.name, rename, limit=NAME_LENGTH, placeholder=stand_in)
            self.add(field.saying(f"{number}: {_('Name')}")).on_paper = True
        if fewer := company.without_chair(seated, seat):
            cross = around((card.right - 8, badge.y), 36, 36)
            self.add(
                seats.LeaveButton(
                    f"leave:{seat}", cross, "", partial(choose, app, fewer), tip=_("Take this chair away")
                )
            )

    def navigation_rect(self, widget: Widget) -> FRect:
        """The arrow keys take the curved row of chairs to be straight."""
        kind, rect = widget.name.partition(":")[0], widget.rect
        if kind in ("seat", "add_chair"):
            return FRect(rect.x, 100, rect.w, 100)
        if kind in ("name", "leave"):
            return FRect(rect.x, 230, rect.w - 30 * (kind == "name"), 30)
        return widget.reveal

    def _change_occupant(self, seat: int) -> None:
        self.app.push(ChairPage(self.app, seat))

    def _rename(self, seat: int, name: str) -> None:
        seated = chosen(self.app)
        choose(self.app, company.with_chair(seated, seat, Chair(seated.chairs[seat].face, name)))

    def paint(self, canvas: Canvas) -> None:
        if "stage" not in self.arrived:
            self.paint_haze(canvas)
            return
        people = [person for face, person in self._people.items() if face in self.arrived]
        stage.draw_room(canvas, DROP, self.room, self.idle_time)
        for chair in self._chairs if "chair" in self.arrived else ():
            canvas.picture(menus.chair(canvas.px(chair.h)), chair.center)
        for person in people:
            person.draw_body(canvas)
        stage.draw_table(canvas, DROP, self.room)
        for person in people:
            person.draw_arms(canvas)
