"""The tour's legs through the editor of positions."""

from dataclasses import replace

from durak.ai.coach.move_scores import ScoredMove
from durak.engine import Move, Suit
from durak.play.modes.position.draft import Area, Draft, Place
from durak.storage.settings import GameSetup
from durak.text.unknown_cards import tell_difference, tell_estimate, tell_first
from durak.ui import routes
from durak.ui.screens.modes.position.editor import EditorScreen
from durak.ui.screens.modes.position.zones import tell_cards
from durak.ui.screens.shared.export import ExportPage
from durak.ui.toolkit.dialog import Dialog
from tests.sample_games import game_of
from tests.ui.tour import press


def editor_with(game, hand="7H KD QD 9S 9C", table="", face_up="6S", **rules):
    game.app.go(screen := EditorScreen(game.app, Draft(GameSetup(rules=rules))))
    editing = screen.editing
    for editing.place, text in (
        (Place(Area.FACE_UP), face_up),
        (Place(Area.HAND, 0), hand),
        (Place(Area.TABLE), table),
    ):
        editing.type(text)
    return editing


def change(game, draft):
    game.screen.editing.change(draft)
    game.screen.refresh()


def places(game):
    for rules, table in (({}, ""), ({"players": 6, "deck": 52, "jokers": True, "teams": True, "transfer": True}, "8H")):
        editing = editor_with(game, "7H KD QD 9S 9C AS", table, **rules)
        for place in editing.places():
            editing.place = place
            game.screen.refresh()
            yield f"the editor, {editing.place}"
    for name in ("rules", "send"):
        press(game, name)
        yield f"the editor's page of {name}"
        game.app.pop()
    press(game, "hand:1")
    press(game, "opponent")
    yield "the editor's choice of an opponent"
    editing = editor_with(game, table="8H", transfer=True, show_trump=True)
    change(game, editing.draft.with_leader(0))
    press(game, "shown")
    yield "the editor, with a trump shown to transfer"


def remarks(game):
    for entry in (
        {"face_up": "", "hand": ""},
        {"hand": ""},
        {"hand": "7H"},
        {"table": "8H 6H"},
        {"table": "8H 6C"},
        {"table": "8H TH JC"},
        {"table": "8H TH TC 8D"},
        {"table": "8H TH", "throwers": "none"},
        {"table": "8H 7S"},
        {"face_up": "XR", "jokers": True},
    ):
        editor_with(game, **entry)
        yield f"the editor with {entry}"
    draft = editor_with(game, "7H KD QD 9S 9C AS").draft
    for sight, changed in {
        "an odd discard pile": draft.with_talon_size(9),
        "too many cards": draft.with_size(1, 31),
        "no trump suit": replace(draft.with_talon_size(0), trump=None),
        "no face-up card": draft.with_talon_size(0).with_trump(Suit.HEARTS),
        "no attacker": draft.with_size(1, 0).with_leader(1),
        "no defender": draft.with_size(1, 0),
        "the rival to move": draft.with_leader(1),
    }.items():
        change(game, changed)
        yield f"the editor with {sight}"
    press(game, "best")
    yield "advice for an unknown hand"


def advice(game):
    editing = editor_with(game, table="8H TH 8C")
    change(game, editing.draft.with_talon_size(10))
    press(game, "best")
    yield "the editor, thinking"
    best, view = game.screen.best, editing.checked.position.partial.game.view(0)
    best.options = tuple(ScoredMove(move, 0.42) for move in view.legal_moves[:3])
    best.reasons, best.caveat = [tell_first(view, best.options)] * 3, tell_estimate(10)
    for option in range(2):
        game.screen.refresh()
        press(game, f"option:{option}")
        yield "the editor's best moves"
    view = game_of("7H 7C 8D 9S / 6H", talon="AS").view(0)
    pairs = (
        *(("attack 7H", "attack 9S"), ("attack 8D", "attack 7H"), ("attack 7H", "attack 8D"), ("attack 7H", "done")),
        *(
            ("done", "attack 7H"),
            ("take", "beat 6H 7H"),
            ("beat 6H 7H", "take"),
            ("transfer 7H", "take"),
            ("swap", "take"),
        ),
    )
    told = [tell_difference(view, *(Move.parse(f"0 {move}") for move in pair)) for pair in pairs]
    game.app.push(Dialog(game.app, "", " ".join((*told, tell_first(view, best.options[:1]), tell_cards((), 3)))))
    yield "the reasons where the discard pile is unknown"


def playing_on(game):
    editing = editor_with(game, "7H")
    change(game, editing.draft.with_talon_size(0).with_size(1, 2))
    press(game, "play")
    session = game.screen.session
    game.app.push(routes.resign(game.app, session.details.id, routes.editor))
    yield "resigning a game from a position"
    while session.game.to_act is not None:
        session.play(session.game.legal_moves[0])
    game.app.go(screen := routes.result(game.app, session, 0))
    screen._advance_to(60)
    yield "the result of a game from a position"
    game.app.go(routes.games(game.app))
    yield "a game from a position, in the list"
    game.app.push(ExportPage(game.app, session.finished_game(), 0))
    yield "sending a game from a position"


LEGS = (places, remarks, advice, playing_on)
