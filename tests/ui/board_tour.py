"""The analysis board's variations, leaps and set-up positions, for `test_text_fits.py`."""

from itertools import product

from durak.ai.coach.continuation import LikelyMove
from durak.ai.coach.grades import Decision
from durak.ai.coach.move_scores import ScoredMove
from durak.engine import Action, Move, Rules, Suit
from durak.play.analysis.leaps import Cause, Leap
from durak.text.advice import tell_advice
from durak.ui import routes
from durak.ui.screens.review.commentary import Verdict, tell_leap, tell_sequels
from tests.sample_positions import set_up
from tests.ui.driver import record
from tests.ui.samples import SIX, TENS, all_advice, filled, played, reviewed, session_of
from tests.ui.tour import press

_LIKELY_ACTIONS = Action.ATTACK, Action.BEAT, Action.TAKE, Action.TRANSFER, Action.SWAP


def settled(game):
    screen = game.screen
    while screen.board.working:
        screen.board.think(1)
        screen.board.run_on()
    screen.refresh()
    return screen.board


def variations(game):
    app = game.app
    lost = record(["7D AD", "KD 6C"], moves=["0 attack 7D", "1 beat 7D KD", "0 done", "1 attack 6C", "0 take"])
    app.go(routes.review(app, session_of(lost).stamped()))
    board = settled(game)
    yield "a proof under each move"
    board.play(Move.parse("0 attack AD"))
    settled(game).enter_next_variation()
    settled(game)
    yield "a move that was tried"
    board.return_to_game()
    board.seat = 1
    settled(game)
    yield "no move gave anything away"
    app.go(routes.review(app, session_of(record(["7D 8H AD", "KD 9H 6C"], moves=["0 attack 7D"])).stamped()))
    board = game.screen.board
    for answer in ("1 take", "1 beat 8H 9H"):
        board.return_to_game(0)
        board.play(Move.parse("0 attack 8H"))
        board.play(Move.parse(answer))
    game.screen.refresh()
    yield "a variation inside another"
    board.leave_variation()
    game.screen.refresh()
    press(game, "delete")
    yield "deleting several variations"


def captions(game):
    app = game.app
    app.go(screen := routes.review(app, session_of(played(Rules(), 2)).stamped()))
    board, found = screen.board, reviewed(screen, ["good"])
    ((index, decision),) = found.decisions.items()
    board.seek(index)
    yield "about as good as the best"
    options = tuple(ScoredMove(move, 0.5) for move in (decision.best, decision.played))
    found.decisions[index] = Decision(index, decision.played, options)
    unnamed = LikelyMove(1, Action.BEAT, False, suit=Suit.SPADES), LikelyMove(1, Action.ATTACK, False, rank=10)
    following = *unnamed, LikelyMove(0, Action.TAKE, False), LikelyMove(0, Action.ATTACK, True, TENS)
    board.study.options, board.study.continuations = options, dict.fromkeys((decision.best, decision.played), following)
    screen.refresh()
    yield "likely continuations"
    for seat, leads, cards, action in product((0, 1), (True, False), (TENS, ()), _LIKELY_ACTIONS):
        suit = board.playback.game().trump if leads else None
        board.study.continuations[decision.best] = (LikelyMove(seat, action, leads, cards, suit),)
        screen.verdict = lambda: Verdict("", tell_sequels(board, decision.best, [filled("{name}")] * 2, 0)[0])
        screen.refresh()
        yield "a continuation in words"
    advice, name = max((tell_advice(each, at_length=True) for each in all_advice()), key=len), filled("{name}")
    for cause in Cause:
        for you in (0, None):
            leap = tell_leap(Leap(1, 0, cause, 0, SIX if cause is Cause.DREW else TENS), [name], you)
            screen.verdict = lambda leap=leap: Verdict("", f"{leap} {advice}")
            screen.refresh()
            yield "a leap"


def summaries(game):
    game.app.go(screen := routes.review(game.app, session_of(played(Rules(), 2)).stamped()))
    found = reviewed(screen, ["best"])
    for found.luck in (0.5, 0.2, 0, -0.2, -0.5):
        screen.refresh()
        yield "how the cards fell"
    found.progress = 0.5
    screen.refresh()
    yield "a review under way"


def counter(game):
    game.app.set(counter=True)
    game.open(record(["7H 8C", "9D TD"], moves=["0 attack 7H", "1 take", "0 done"]))
    game.widget("counter").activate()
    game.step()
    yield "the card counter"


def positions(game):
    app = game.app
    app.go(routes.analysis(app, *set_up(["7H 8C", "? ?"], "? 6S")))
    board = game.screen.board
    board.study.options, board.study.complete = (ScoredMove(Move.parse("0 attack 7H"), 0.5),), True
    yield "unknown discards"
    board.play(Move.parse("0 attack 7H"))
    game.screen.refresh()
    yield "an unknown hand"
    board.blocked_at = board.node
    game.screen.refresh()
    yield "an unknown hidden trump"


LEGS = (variations, captions, summaries, counter, positions)
