"""The legs of the tour that show the deals of the day, and the sending of games and rules."""

from datetime import date, timedelta
from itertools import count

import pygame
import pytest

from durak.ai.steps import finish
from durak.engine import Game, Rules, deal
from durak.play import library
from durak.play.codes import encode
from durak.play.game.finish import Finish, Rival
from durak.play.modes.challenge.mode import read_code
from durak.play.modes.challenge.payloads import ChallengeCode, DailyCode, RulesCode
from durak.play.modes.daily.field import field_steps
from durak.play.modes.daily.mode import first_try
from durak.ui import routes
from durak.ui.screens.menu import open_file
from durak.ui.screens.review.comparison import ComparisonScreen
from tests.daily_helpers import DAY, SLOTS, play_out
from tests.game_helpers import details_for, short_game
from tests.ui.tour import press, settle

RIVAL = Rival(Finish(2, 22, 1), "Константин В", assisted=True)
MANY_RULES = Rules(
    players=6, deck=52, teams=True, jokers=True, transfer=True, show_trump=True, opening_five=True, draws=False
)


def loaded(game):
    game.screen.prepare()
    game.screen.finish_loading()
    game.screen.render(game.app.canvas)


def days(game):
    app = game.app
    for day in [date.today() - timedelta(back) for back in range(7)] + [date(2025, month, 1) for month in range(1, 13)]:
        app.go(routes.daily_on(app, day))
        yield f"the deals of {day}"
    app.go(routes.show_code(app, DailyCode.of(SLOTS[0], RIVAL)))
    yield "a friend's deal of the day"
    press(game, "play")
    session = settle(game).session
    yield "a first try"
    app.push(routes.resign(app, session.details.id, routes.daily))
    yield "resigning a first try"
    app.go(routes.result(app, play_out(session), 0))
    yield "the result of a first try"
    app.go(routes.show_code(app, DailyCode.of(SLOTS[0], Rival(Finish.of(session.game, 0)))))
    yield "a deal of the day that has been played"
    library.resign(app.profile, first_try(app.profile, SLOTS[2]).details.id)
    app.go(routes.daily_on(app, DAY))
    loaded(game)
    yield "a day with results"
    with pytest.MonkeyPatch.context() as patch:  # however fast the machine, it is never finished
        patch.setattr("durak.ui.screens.modes.daily.field.field_steps", lambda *_where: (None for _ in count()))
        press(game, "deal:2")
        loaded(game)
        yield "a field that is being played"
    finish(field_steps(app.profile, SLOTS[0]))
    app.go(routes.daily_field(app, SLOTS[0]))
    loaded(game)
    yield "a field"
    press(game, "challenge")
    yield "a code is copied"
    app.display.toast = None
    saved = session.finished_game()
    other = play_out(library.play_on(app.profile, saved, 0), "random").game
    app.go(ComparisonScreen(app, saved, other, "arkady"))
    press(game, "other")
    yield "two games side by side"
    app.go(ComparisonScreen(app, saved, saved.game, "arkady"))
    yield "the same game twice"


def challenges(game):
    app, crowd = game.app, Game(MANY_RULES, deal(MANY_RULES, 1))
    details = details_for(MANY_RULES, levels=("beginner", "casual", "skilled", "expert", "master"))
    for ending in (*(Finish(2, 1, out) for out in range(1, 6)), Finish(1)):
        app.go(routes.show_code(app, ChallengeCode.of(crowd, details, 0, Rival(ending))))
        yield "an invitation"
    short = play_out(short_game(app.profile))
    for rival in (RIVAL, Rival(Finish(2, 30), RIVAL.name), Rival(Finish(resigned=True))):
        app.go(routes.play_sent(app, ChallengeCode.of(short.game, short.details, 0, rival)))
        session = settle(game).session
        yield "a challenge"
        app.go(routes.result(app, play_out(session), 0))
        yield "both results"
    app.go(routes.show_code(app, read_code(encode(RulesCode.of(MANY_RULES)))))
    yield "a friend's house rules"
    pygame.scrap.put_text("")
    app.go(routes.paste(app))
    yield "asking for a code"
    with pytest.MonkeyPatch.context() as patch:
        for folder in ("downloads", "desktop", "documents"):
            patch.setattr(open_file.platformdirs, f"user_{folder}_path", lambda: app.profile.database.folder / "пусто")
        for name in ("пусто", "exported"):
            (app.profile.database.folder / name).mkdir(exist_ok=True)
        app.go(routes.file_chooser(app))
    yield "opening a file"


LEGS = (days, challenges)
