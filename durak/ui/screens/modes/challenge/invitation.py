"""A friend's letter on the table, with the opponents of its game behind it. It shows no card."""

from functools import partial

from pygame import FRect

from durak.ai.steps import Task
from durak.play.modes.challenge.mode import GameCode
from durak.play.modes.challenge.payloads import DailyCode
from durak.play.modes.daily.choosing import chosen_deal
from durak.play.modes.daily.mode import Daily, Days
from durak.text import _, names
from durak.ui import routes
from durak.ui.gfx import art, stage, theme
from durak.ui.gfx.canvas import Canvas, around, columns
from durak.ui.screens.shared.dates import tell_day
from durak.ui.screens.shared.finishes import tell_finish, tell_rival, tell_who_did_better
from durak.ui.screens.shared.seated import SeatedScreen
from durak.ui.screens.shared.tables import tell_company, tell_rules
from durak.ui.toolkit import woodwork
from durak.ui.toolkit.room import back_button
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Button, Picture

_MOST_RULES = 4  # that the letter names


def _paint_letter(canvas: Canvas, rect: FRect) -> None:
    woodwork.card(canvas, rect)
    seal = (rect.centerx, rect.y + 2)
    canvas.disc(seal, 50, theme.PAPER_RED, theme.WINE, 3)
    canvas.disc(seal, 36, None, theme.WINE, 1.5)
    canvas.icon("letter", seal, 22, theme.BRIGHT_GOLD)


class Invitation(SeatedScreen):
    drop = 20.0

    def __init__(self, app: Host, code: GameCode) -> None:
        super().__init__(app)
        self._code, self._slot = code, code.slot if isinstance(code, DailyCode) else None
        if isinstance(code, DailyCode):
            self._rules, self._faces = code.slot.table[:2]
        else:
            self._rules, self._faces = code.record().rules, code.details().faces
        self._choosing = Task(chosen_deal(self._slot)) if self._slot else None
        self.focus = "play"
        art.read_figures_ahead(self._faces)

    @property
    def working(self) -> bool:
        return bool(self._choosing and not self._choosing.done)

    def update(self, elapsed: float) -> None:
        if self._choosing and not self.moving:
            self._choosing.run(self.app.budget)

    def build(self) -> None:
        app, window, self.people = self.app, self.canvas.rect, {}
        for index, face in enumerate(self._faces):
            self.seat(face, window.centerx + 156 * (index - (len(self._faces) - 1) / 2), 200)
        letter = around(window.center, 620, 264).move_to(top=stage.table_rect(window, self.drop).top + 62)
        self.add(Picture(letter, _paint_letter))
        words = FRect(letter.x + 26, letter.y + 28, letter.w - 52, letter.h - 40)
        for label in woodwork.stacked(self.canvas, words, self._paragraphs(), gap=5, align="centre"):
            self.add(label).on_paper = True
        left, right = columns(FRect(letter.x, letter.bottom + 12, letter.w, 46), 2, 16)
        show_rules, play = partial(routes.rules_in_force, app, self._rules), partial(routes.play_sent, app, self._code)
        self.add(Button("rules", left, _("Rules at this table"), lambda: app.push(show_rules())))
        self.add(Button("play", right, _("Deal the cards"), lambda: app.go(play()), primary=True))
        self.add(back_button(self))

    def _paragraphs(self) -> list[woodwork.Paragraph]:
        rival, slot, (kind, about) = self._code.rival, self._slot, tell_rules(self._rules)
        title, terms = _("Challenge"), _("You get the same cards. Can you do better?")
        if slot:
            title, terms = _(Daily.title) + f" · {tell_day(slot.day)}", _("This is your first try, and it counts.")
            if made := Days.of(self.app.profile).tries.get(slot.key):
                terms = _("Your first try: {result}.").format(result=tell_finish(made.finish))
                terms += f" {tell_who_did_better(made.finish, rival)}" if rival else ""
        listed = about.split(" · ")
        if (more := len(listed) - _MOST_RULES) > 0:
            about = " · ".join((*listed[:_MOST_RULES], _("and {count} more").format(count=more)))
        return [
            (title, theme.TextStyle("serif", 26), theme.GOLD),
            (tell_rival(rival) if rival else "", theme.STRONG, theme.CREAM),
            (terms, theme.BODY, theme.CREAM),
            (f"{names.setup_summary(kind, self._rules)}\n{about}", theme.SMALL, theme.MUTED),
            (". ".join(tell_company(self._rules, self._faces)), theme.SMALL, theme.MUTED),
        ]
