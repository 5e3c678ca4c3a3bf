"""The counting trainer, for `test_text_fits.py`."""

from durak.engine import Card, Game, Rules
from durak.play.modes.counting.mode import Counting
from durak.play.modes.counting.progress import CountingProgress
from durak.play.modes.counting.questions import Question, Topic
from durak.ui import routes
from durak.ui.input import Command
from durak.ui.screens.modes.counting.question import QuestionPage
from durak.ui.screens.modes.counting.screens import CountingResult
from tests.ui.samples import filled, played, session_of
from tests.ui.tour import press


def menu(game):
    app = game.app
    for progress in (CountingProgress(), CountingProgress(10, 2, 1500, 1500, own_table=True)):
        progress.store(app.profile)
        app.go(routes.counting(app))
        yield "the counting trainer"
        press(game, "play")
    game.screen.take_command(Command.MOVE_LIST)
    yield "no aids to memory"
    app.push(routes.resign(app, game.screen.session.details.id, routes.counting))
    yield "resigning in the trainer"
    app.go(CountingResult(app, session_of(played(Rules(), 1), Counting()), 0))
    game.screen.handle(Command.CONFIRM)
    yield "the trainer's result"


def questions(game):
    app, whole = game.app, played(Rules(deck=52, players=3), 2)
    begun = Game(whole.rules, whole.start)
    for move in whole.moves[:50]:
        begun.play(move)
    view, players = begun.view(0), [filled("{name}")] * 3
    shown = Game(whole.rules, whole.start).view(next(seat for seat in range(3) if seat != whole.game().moves[0].seat))
    some = (*view.discard[:4], *view.known_cards(1)[:3], *view.known_cards(2)[:3], *begun.talon[:4])
    for number, topic in enumerate(Topic):
        CountingProgress(5, run=2 if number % 2 else -1).store(app.profile)
        question = Question(topic, some, frozenset(some[: 9 * (number > 0)]), 1, 1 + number % 3)
        app.go(page := QuestionPage(app, question, view, players))
        yield "a question"
        page.chosen = set(question.answer if number % 2 else some[4:])
        press(game, "check")
        yield "an answer"
    first = Question(Topic.TRUMPS_LEFT, (*shown.known_cards(shown.to_act), Card.parse("AS")), frozenset())
    app.go(QuestionPage(app, first, shown, players))
    press(game, "check")
    yield "a card that was shown"


LEGS = (menu, questions)
