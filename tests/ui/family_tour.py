"""The tour's legs through the tables of the family rules."""

from durak.engine import PRESETS, Card, HiddenTrumpDrawn, Move, PickedUp, Started, Suit
from durak.play.modes.friends.mode import Friends
from durak.play.puzzles.mistakes import due_mistakes, exercise_for
from durak.storage.reviews import Blunder
from durak.text.narration import tell_event
from durak.text.prompts import tell_start
from durak.ui import routes
from durak.ui.screens.game.counter import toggle_counter
from durak.ui.toolkit.dialog import Dialog
from tests.game_helpers import file_record
from tests.ui.driver import record
from tests.ui.samples import TENS, session_of

SIMPLE = PRESETS["prostoy"].to_dict()
NAMES = ["Анастасия"] * 2
EARLY = record(["7H KD", "7C QC", "8C 9C TC"], "", ["1 attack 7C"], 1, early_throw_in=True)


def early_blunder(profile):
    """The player threw in a card early, where the review would have waited."""
    moves = ["1 attack 7C", "0 attack 7S", "2 take", "1 done", "0 done"]
    data = record(["7S KD", "7C QC", "8C 9C TC"], "", moves, 1, {"id": "early", "abandoned": True}, early_throw_in=True)
    file_record(profile, data)
    blunder = Blunder("early", 1, "0 attack 7S", "0 done", 0.3, False, ("0 done",))
    profile.reviews.add("early", 50, 0, [blunder])
    return exercise_for(profile, next(each for each in due_mistakes(profile) if each.game.id == "early"))


def _open(game, data):
    game.open(data)
    game.screen.pacer.paused = True
    game.step()
    return game.screen


def _captions(game, name):
    table, seen = game.screen.table, None
    game.step()
    while table.animating:
        if (now := (table._animator.caption, table._scene.effects.proclamation)) != seen:
            seen = now
            yield f"{name}: {now}"
        game.step(0.1)


def trumps(game):
    for hidden in ("TH", "TS"):
        screen = _open(game, record(["7H XB XR KD", "8H"], hidden, ["0 attack 7H"], jokers=True, hidden_trump=True))
        yield "the hidden trump alone"
        screen.session.play(Move.parse("1 beat 7H 8H"))
        yield from _captions(game, "the hidden trump")
    for rules in ({"hidden_trump": True, "deck": 52}, {"trumps": "none", "trump": None}, {}):
        talon = "9C TS 9H" if "hidden_trump" in rules else "9C TS"
        session = _open(game, record(["7H XB", "8H"], talon, jokers=True, **rules)).session
        yield f"the talon, {rules}"
        toggle_counter(game.screen)
        yield f"the counter, {rules}"
        game.app.push(routes.talon(game.app, session.stamped(), 1))
        yield f"the deck at the start, {rules}"
    for reader in (0, 1):
        joker = Card.parse("XR")
        events = [PickedUp(0, (joker,), TENS), *(HiddenTrumpDrawn(0, card, Suit.CLUBS) for card in TENS[:2])]
        told = [tell_event(event, NAMES, reader) for event in events]
        for sentence in (*told, tell_start(Started(0, TENS[0]), reader, (), NAMES)):
            game.app.go(Dialog(game.app, "", sentence))
            yield sentence


def simple_durak(game):
    screen = _open(game, record(["TC TD TH TS QC QH KD", "6C 7C 8C 9C 6D"], **SIMPLE))
    for by_keyboard in (False, True):
        for chosen in ("", "TC", "TC TD", "TC QC", "TC QC KD", "TC TD TH TS QH"):
            game.app.input.by_keyboard, screen.table._selection.selected = (
                by_keyboard,
                list(map(Card.parse, chosen.split())),
            )
            screen.sync()
            yield f"a lead of {chosen}"
    screen = _open(
        game,
        record(["8H 6C", "7H 7D AS KC"], "", ["1 attack 7H", "0 beat 7H 8H", "1 attack 7D"], 1, pick_up="unbeaten"),
    )
    yield "taking the rest"
    screen.make(Move.parse("0 take"))
    yield from _captions(game, "a partial pick-up")


def early_throws(game):
    _open(game, EARLY)
    yield "a card that may go in early"
    game.app.go(screen := routes.mistake(game.app, early_blunder(game.app.profile)))
    yield "a mistake of throwing in early"
    game.app.push(Dialog(game.app, "", screen._tell_wrong(Move.parse("0 done"), proved=False)))
    yield "waiting, as a wrong answer"


def evenings(game):
    app, hands = game.app, ["TH", "8C 9C", "7C", "7D", "8D", "9D"]
    _open(game, record(hands, deck=52, ranks=[10, 11, 10, 14, 10, 10]))
    yield "six who wear epaulettes"
    for ranks in (range(2, 8), range(8, 14)):
        screen = _open(game, record(hands, deck=52, ranks=list(ranks)))
        game.hover(screen.table.layout.seats[3].plate.center)
        yield f"the tags of {ranks}"
    given = record(["TH", "8C 9C"], "", ["0 attack TH", "1 take"], ranks=[10, 10])
    app.go(routes.result(app, session_of(given, Friends(), people=tuple(NAMES)), 0))
    yield "epaulettes among friends"
    endings = (
        (["TH TD", "8C 9C", "", "", "", ""], 0, {"ranks": [10] * 6, "deck": 52, "payout": "by_place", "stake": 10_000}),
        (["AH AD", "8C 9C", "", "", "", ""], 0, {"ranks": [10, 14] * 3, "deck": 52, "teams": True}),
        (["", "", "8C 9C", "AH AD"], 3, {"ranks": [14, 7] * 2, "teams": True}),
        (["8C 9C", "AH AD"], 1, {"ranks": [14, 7]}),
    )
    for hands, attacker, rules in endings:
        session = session_of(record(hands, "", [f"{attacker} attack {hands[attacker]}"], attacker, **rules))
        session.play(Move.parse(f"{session.game.defender} take"))
        app.go(routes.result(app, session, 0))
        yield f"epaulettes given, {rules}"
        if session.game.result.evening_lost:
            game.screen._finale = None
            yield f"the headline before the end of the evening, {rules}"


LEGS = (trumps, simple_durak, early_throws, evenings)
