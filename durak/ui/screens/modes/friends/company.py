"""What Friends opens: who sits in each seat, and under which rules."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from durak.ai.cast import LEVEL_OF
from durak.play import setups
from durak.play.modes.friends import company
from durak.storage.settings import NAME_LENGTH, Chair, Company, GameSetup
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.screens.modes.friends.chair import ChairPage
from durak.ui.screens.modes.friends.chosen import choose, chosen
from durak.ui.screens.rules.house_rules import RulesPage
from durak.ui.screens.rules.keeping import replace_rules
from durak.ui.screens.rules.locks import lock_notes
from durak.ui.screens.rules.rows import with_differences
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Choice, Label, Stepper, TextField, Tile, Toggle

PORTRAIT, WIDEST_SEAT, CONTROL_WIDTH = 92, 190, 360


def _setup_of(app: Host) -> GameSetup:
    """The friends' rules, in the form in which `setups` edits them."""
    return GameSetup(rules=chosen(app).rules)


def _choose_rules(app: Host, setup: GameSetup) -> None:
    choose(app, replace(chosen(app), rules=setup.rules))


class FriendsRules(RulesPage):
    @property
    def setup(self) -> GameSetup:
        return _setup_of(self.app)

    def choose(self, setup: GameSetup) -> None:
        _choose_rules(self.app, setup)


class CompanyPage(Page):
    size = (920, 576)
    shrinks = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.focus = "deal"

    def title(self) -> str:
        return _("Friends at one screen")

    def pictures(self) -> dict[str, Callable[[], object]]:
        faces = {
            chair.face: partial(art.avatar, chair.face, self.canvas.px(PORTRAIT)) for chair in chosen(self.app).chairs
        }
        return {**super().pictures(), **faces}

    def fill(self) -> None:
        app, seated, setup = self.app, chosen(self.app), _setup_of(self.app)
        rules, count = setups.rules_of(setup), len(seated.chairs)
        row = self.space(PORTRAIT + 62 + self.canvas.line_height(theme.SMALL), 6)
        for seat, cell in enumerate(columns(around(row.center, min(row.w, WIDEST_SEAT * count), row.h), count, 8)):
            self._add_seat(seated, seat, cell)
        obstacle = company.obstacle(seated)
        note = obstacle or _("Click a portrait to change it, or to seat a person or a computer player.")
        line = self.space(self.canvas.text_height(note, row.w, theme.SMALL), 10)
        self.put(Label(line, note, theme.SMALL, theme.CORAL if obstacle else theme.MUTED, "centre"))

        def set_players(players: object) -> None:
            _choose_rules(app, setups.with_option(setup, "players", players))

        values, barred = names.value_names("players", rules), setups.barred_values(rules, "players")
        players = partial(Choice, "players", labels=values, value=rules.players, change=set_players, barred=barred)
        self.row(_("Players"), players, warning=lock_notes(rules, "players"))
        self._add_kind(seated)
        self._add_partners(seated)

    def _add_kind(self, seated: Company) -> None:
        app, preset, rules = self.app, company.kind_of(seated), setups.rules_of(seated)
        by_rules = {setups.rules_of(each): each for each in app.settings.setups}
        tables = {f"table:{each.name}": each for each in by_rules.values() if not company.kind_of(Company(each.rules))}
        seated_at = {key: company.with_table(seated, each) for key, each in tables.items()}
        shown = preset or next((key for key, each in seated_at.items() if setups.rules_of(each) == rules), "")
        # Partners has a switch of its own, which goes with any kind.
        kinds = {name: names.setup_name("", name) for name in names.PRESETS if name != "teams"}
        kinds |= {key: each.name for key, each in tables.items()}
        kinds.setdefault(shown, names.setup_name("", ""))

        def set_kind(key: str) -> None:
            after = GameSetup(rules=(seated_at.get(key) or company.with_kind(seated, key)).rules)
            replace_rules(app, _setup_of(app), after, partial(_choose_rules, app))

        if preset:
            about = _(names.PRESETS[preset][1])
        else:
            width = self.space(0).w - CONTROL_WIDTH - 20
            about = with_differences(self.canvas, names.setup_summary("", rules), rules, width, theme.SMALL)
        self.row(
            _("Kind of game"), lambda rect: Stepper("kind", rect, kinds, shown, set_kind), about, width=CONTROL_WIDTH
        )

    def _add_partners(self, seated: Company) -> None:
        partners = company.are_partners(seated)

        def set_partners(on: bool) -> None:
            choose(self.app, company.as_partners(seated) if on else company.as_rivals(seated))

        def set_open_hands(on: bool) -> None:
            choose(self.app, replace(seated, open_hands=on))

        about = _("Two people against two computer players, with open hands if you like.")
        self.row(_("Partners"), lambda rect: Toggle("partners", rect, partners, set_partners), about, width=60)
        if partners:
            about = _("The partners see each other's cards, and need no curtain. The computer players see nothing.")
            toggle = partial(Toggle, "open_hands", value=seated.open_hands, change=set_open_hands)
            self.row(_("Play with open hands"), toggle, about, width=60)

    def _add_seat(self, seated: Company, seat: int, cell: FRect) -> None:
        app, chair = self.app, seated.chairs[seat]
        below = FRect(cell.x, cell.bottom - 38, cell.w, 38)
        note = _("Person") if chair.name is not None else _(names.LEVELS[LEVEL_OF[chair.face]])
        rules = setups.rules_of(seated)
        paint = partial(self._paint_seat, chair.face, note, min(rules.team_of(seat)) + 1 if rules.teams else 0)
        self.put(
            Tile(
                f"seat:{seat}",
                FRect(cell.topleft, (cell.w, cell.h - 42)),
                paint,
                lambda: app.push(ChairPage(app, seat)),
            )
        )
        if chair.name is None:
            self.put(Label(below, _(names.FACES[chair.face]), theme.STRONG, align="centre"))
            return

        def rename(name: str) -> None:
            choose(app, company.with_chair(seated, seat, Chair(chair.face, name)))

        self.put(
            TextField(
                f"name:{seat}", below, chair.name, rename, limit=NAME_LENGTH, placeholder=company.stand_in_name(seat)
            )
        )

    def _paint_seat(self, face: str, note: str, team: int, canvas: Canvas, rect: FRect) -> None:
        centre, colour = (rect.centerx, rect.y + 10 + PORTRAIT / 2), theme.BAIZE if team == 1 else theme.WINE
        if team:
            canvas.disc(centre, PORTRAIT + 10, colour)
        if face in self.arrived:
            canvas.avatar(face, centre, PORTRAIT)
        if team:
            badge = around((rect.x + 17, rect.y + 17), 24, 24)
            canvas.disc(badge.center, badge.w, colour, theme.GOLD)
            canvas.text(str(team), badge, canvas.restrained(theme.LABEL), theme.LETTERING, "centre")
        canvas.text(
            note,
            FRect(rect.x + 4, rect.y + PORTRAIT + 15, rect.w - 8, rect.h - PORTRAIT - 16),
            theme.SMALL,
            theme.MUTED,
            "centre",
        )

    def buttons(self) -> None:
        app, ready = self.app, not company.obstacle(chosen(self.app))
        self.button("deal", _("Deal the cards"), lambda: app.go(routes.friends_game(app)), primary=True, enabled=ready)
        self.button("house_rules", _("House rules"), lambda: app.push(FriendsRules(app)))
        self.button("tally", _("Tally"), lambda: app.push(routes.friends_tally(app)))
