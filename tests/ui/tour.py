"""A walk past everything that the window can say. Each leg sets up one sight after another, and yields its name."""

from dataclasses import replace
from itertools import product

import msgspec
import pygame
import pytest

from durak.ai.cast import CAST
from durak.ai.coach.lines import Line
from durak.ai.coach.move_scores import ScoredMove
from durak.ai.coach.turning_point import TurningPoint
from durak.ai.steps import finish
from durak.engine import PRESETS, Action, Card, Discarded, Move, PickedUp, Rules
from durak.play import library
from durak.play.game.details import Details
from durak.play.game.saved import SavedGame
from durak.play.modes import ranked
from durak.play.modes.ranked import PLACEMENT_GAMES, Ranked
from durak.play.progress import saving
from durak.play.progress.statistics import Statistics
from durak.play.puzzles.choosing import Attempt, puzzles_in
from durak.play.puzzles.collection import all_puzzles, best_line
from durak.play.puzzles.mistakes import Mistake, due_mistakes, exercise_for
from durak.play.puzzles.themes import Theme
from durak.play.seats import seats_against
from durak.play.session import Session
from durak.play.tutorial.lessons import LESSONS
from durak.storage.games import GameSummary
from durak.storage.records import Record
from durak.storage.settings import MOST_SETUPS, Company, GameSetup
from durak.text import _, pgettext
from durak.text.advice import tell_advice
from durak.text.refusals import REFUSALS
from durak.text.verdicts import GRADES as GRADE_NAMES
from durak.ui import routes
from durak.ui.gfx import art
from durak.ui.screens.game.counter import toggle_counter
from durak.ui.screens.game.game import AID_IS_OFF, NO_AIDS, GameScreen
from durak.ui.screens.game.launch import open_game
from durak.ui.screens.game.memory import MoveList
from durak.ui.screens.puzzles.chapter import EndingsChapter
from durak.ui.screens.puzzles.mistake import MistakeScreen
from durak.ui.screens.puzzles.mistake_list import MistakeList
from durak.ui.screens.puzzles.puzzle import PuzzleScreen
from durak.ui.screens.puzzles.puzzle_list import PuzzleList
from durak.ui.screens.puzzles.words import tell_own_move
from durak.ui.screens.review.commentary import Verdict
from durak.ui.screens.review.review import ReviewScreen
from durak.ui.screens.rules.kinds import FURTHER, WELL_KNOWN
from durak.ui.screens.shared.export import export
from durak.ui.screens.tutorial.lesson import LessonScreen
from durak.ui.screens.tutorial.lesson_list import LessonList
from durak.ui.screens.tutorial.welcome import TutorialEnd, Welcome
from durak.ui.table.config import Status
from durak.ui.table.controls.selection import BEAT_OR_TRANSFER, LIMITS, NO_DEFENCE
from durak.ui.table.paint.seats import role_of
from durak.ui.toolkit.dialog import Dialog
from tests.lesson_paths import all_steps
from tests.sample_mistakes import blunder_with_a_full_deck
from tests.ui.driver import record
from tests.ui.samples import (
    CROWD,
    LEVELS,
    MESSAGES,
    TEAMS,
    all_advice,
    filled,
    move_to,
    played,
    reviewed,
    seated,
    session_of,
    written_in,
)

FAMILIES = (  # between them they have every lock of the menu, and every sentence of the help
    Rules(),
    replace(PRESETS["prostoy"], jokers=True, hidden_trump=True, players=6, payout="by_place", draws=False),
    Rules(trumps="none", jokers=True, transfer=True, first_bout_transfer=False, first_to_draw="leader", hand_size=4),
    Rules(players=4, teams=True, deck=32, hand_size=8, whole_deck=True, throwers="neighbours", early_throw_in=True),
    Rules(players=5, throwers="attacker", multi_card=False, spades_only=True, next_starter="after_durak"),
    Rules(epaulettes=True, rising_epaulettes=True, trump_swap=True, trumps="diamonds", opening_five=True),
)


def press(game, name, value=None):
    game.screen.prepare()
    control = game.widget(name)
    control.activate() if value is None else control.choose(value)
    game.screen.refresh()
    game.screen.prepare()


def sit(game, session):
    game.app.go(GameScreen(game.app, session))
    return settle(game)


def settle(game):
    screen = game.screen
    screen.jump()
    screen.refresh()
    screen.prepare()
    screen.sync()
    return screen


def show_status(screen, status):
    screen.prepare()
    screen.table.configure(replace(screen.table.config, status=status))


def tabs(game, name, sight):
    game.screen.prepare()
    for tab in game.widget(name).labels:
        press(game, name, tab)
        yield f"{sight}, {tab}"


def first_start(game):
    yield "menu"
    for screen in (Welcome, TutorialEnd):
        game.app.go(screen(game.app))
        yield screen.__name__
    game.app.go()
    game.screen.prepare()
    for page in [widget.name for widget in game.screen.widgets if widget.active and widget.name != "quit"]:
        game.app.go()
        press(game, page)
        yield page


def settings(game):
    press(game, "settings")
    press(game, "player")
    game.type("雪")
    yield "a declined letter"
    game.app.pop()
    yield from tabs(game, "tab", "settings")
    press(game, "tab", "screen")
    press(game, "keys")
    yield "keys"


def next_game(game):
    store = game.app.profile.settings
    press(game, "play")
    for preset in WELL_KNOWN:
        press(game, f"preset:{preset}")
        yield f"next game, {preset}"
    press(game, "seat:0")
    for face in CAST:
        press(game, f"face:{face}")
        yield f"choosing {face}"
    press(game, "done")
    press(game, "tables")
    yield "no tables"
    for rules in (
        {"deck": 24},
        {"players": 4, "teams": True, "deck": 24, "whole_deck": True},
        {"players": 6, "whole_deck": True},
        {**TEAMS.to_dict(), "redeal": True},
    ):
        store.set(setup=GameSetup(rules=rules, levels=LEVELS))
        game.app.go()
        for control in ("play", "house_rules"):
            press(game, control)
            yield f"{control}, {rules}"
    store.set(setups=tuple(GameSetup(name=str(number)) for number in range(MOST_SETUPS)))
    press(game, "save")
    for answer in ("", "0", "99"):
        game.screen._type(answer)
        press(game, "confirm")
        yield f"saving a table as {answer!r}"
    store.set(setups=())
    for control in ("confirm", "back", "seat:0", "done", "tables", "forget:0"):
        press(game, control)
        yield f"an own table, {control}"
    store.set(setup=GameSetup(rules=CROWD.to_dict()), setups=())


def house_rules(game):
    app = game.app
    for preset in FURTHER:
        app.go(routes.next_game(app), routes.house_rules(app))
        press(game, f"preset:{preset}")
        yield f"house rules, {preset}"
        press(game, "done")
        yield f"next game, {preset}"
    app.profile.settings.set(setup=GameSetup(rules={"epaulettes": True}))
    press(game, "preset:podkidnoy")
    yield "own rules, replaced"
    app.profile.settings.set(setup=GameSetup(rules={"players": 6, "jokers": True, "hidden_trump": True}))
    app.go(routes.house_rules(app))
    yield from tabs(game, "group", "jokers that the hidden trump needs")
    for number, rules in enumerate(FAMILIES):
        setup = GameSetup(rules=rules.to_dict())
        saved = msgspec.structs.replace(setup, name="0")
        app.profile.settings.set(setup=setup, setups=(saved,), company=Company(setup.rules))
        for route in (routes.next_game, routes.saved_tables, routes.friends, routes.house_rules):
            app.go(route(app))
            yield f"{type(game.screen).__name__}, family {number}"
        yield from tabs(game, "group", f"house rules, family {number}")
        app.go(routes.rules_in_force(app, rules))
        yield f"rules at this table, family {number}"
        app.go(routes.help_at_table(app, rules))
        yield from tabs(game, "tab", f"how to play, family {number}")
    app.profile.settings.set(setup=GameSetup(rules=CROWD.to_dict()), setups=(), company=None)


def company(game):
    profile = game.app.profile
    for control in ("play", "portrait"):
        press(game, control)
    yield "portraits"
    profile.settings.set(setup=GameSetup(rules=CROWD.to_dict(), levels=("beginner",)))
    game.app.go()
    for control in ("play", "seat:4"):
        press(game, control)
        yield f"guests, {control}"
    profile.settings.set(setup=GameSetup(rules=CROWD.to_dict()))
    for _game in range(PLACEMENT_GAMES):
        library.resign(profile, ranked.new_game(profile).details.id)
    for controls in (("ranked",), ("statistics",), ("play", "seat:0")):
        game.app.go()
        for control in controls:
            press(game, control)
        yield f"scores, {controls[0]}"


def history(game):
    app = game.app
    drawn = session_of(record(["7H", "8H"], moves=["0 attack 7H", "1 beat 7H 8H"]))
    finished = [session_of(played(Rules(), number), mode=Ranked(1000, 20)) for number in (1, 2, 3)]
    finished += [session_of(played(TEAMS, 1)), drawn]
    unfinished = [session_of(record(["7H", "8H"])), session_of(record(["7H", "9H"]), mode=Ranked(1000, 20))]
    for number, session in enumerate(finished + unfinished):
        details = seated(session.rules, id=str(number), played=1e9 + number)
        saving.save(app.profile, SavedGame.of(session.game, details, session.mode))
    yield "menu, with a game to continue"
    for page, control, *more in (
        ("statistics", "kind"),
        ("ranked", "resign"),
        ("ranked", "rules"),
        ("games", "export:3"),
        ("games", "delete:1"),
        ("games", "deal", "confirm"),
    ):
        app.go()
        press(game, page)
        yield f"{page}, with games"
        for name in (control, *more):
            press(game, name)
        yield f"{page}, {control}"
    press(game, "back")
    game.screen._finished_count *= 300
    press(game, "deal")
    press(game, "back")
    yield "games, several pages"
    app.go(TutorialEnd(app))
    yield "TutorialEnd, with an unfinished game"


def mishaps(game):
    app = game.app
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app.profile.database, "write", lambda *change, **how: False)
        app.go(routes.ranked_game(app))
    yield "a ranked game that cannot be saved"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app.profile.database, "folder", app.profile.database.folder / "gone")
        export(app, SavedGame.parse(record(["7H", "8H"])))
    yield "an export that fails"
    app.go()
    game.post(pygame.DROPFILE, file=str(app.profile.database.folder / "missing.json"))
    game.step()
    yield "a file that is no game"
    app.go(Dialog(app, _("Something went wrong"), ""))
    for english in (*written_in("loop.py"), "The record of this game is no longer there."):
        app.toast(filled(english))
        yield "toast"
    app.display.toast = None


def tables(game):
    app = game.app
    app.profile.settings.set(counter=True)
    for rules in (TEAMS, CROWD):
        whole, seen = played(rules, 2), set()
        session = session_of(Record(rules, whole.start, whole.moves[:1]))
        screen = sit(game, session)
        for move in whole.moves[1:-1]:
            session.play(Move.parse(move))
            view = session.view(0)
            screen.table._scene.tableau.match(view)
            signs = {(seat == 0, role_of(screen.table._scene.tableau, seat)) for seat in range(6)}
            signs |= {move.action for move in view.legal_moves}
            if not signs <= seen:
                seen |= signs
                settle(game)
                yield f"six players, teams: {rules.teams}, move {len(session.game.moves)}"
    app.set(guides=True)
    whole = played(CROWD, 2)
    for faces in (art.GUESTS[:5], art.GUESTS[5:10], art.GUESTS[10:]):
        sit(game, Session(Record(CROWD, whole.start, whole.moves[:1]), Details(seats_against(faces))))
        yield f"the guides, and five guests from {faces[0]}"
    app.set(guides=False)
    hands = ["2S 7S 7D AH", "7H 9C 9D", "TC TD TH"]
    swapping = {key: value for key, value in CROWD.to_dict().items() if key != "players"}
    session = session_of(record([hands[0], hands[2], hands[1]], "8C KS", ["2 attack 7H"], 2, **swapping))
    screen = sit(game, session)
    yield "both slots, a swap and a cheat"
    for message in MESSAGES:
        if message.context == "speech":
            for seat in range(3):
                screen.table._scene.effects.say(seat, pgettext("speech", message.id))
            yield f"speech, {message.id}"
        elif message.context in ("verdict", "slot"):
            screen.table._scene.highlights.tags = {Card.parse("7H"): pgettext(message.context, message.id)}
            yield f"tag, {message.id}"
    screen.table._scene.effects.clear()
    game.app.pointer.update(screen.table.layout.spots[Card.parse("7H")][:2])
    game.hover(game.app.pointer)
    yield "a card to report"
    screen._look_time_left = lambda: 1
    screen.refresh()
    yield "time to look"
    del screen._look_time_left
    screen.refresh()
    press(game, "cheat")
    yield "cheating"
    press(game, "cheat")
    press(game, "sort")
    press(game, "hint")
    yield "waiting for a hint"
    screen.table.give_hint(None)
    screen.table._animator.deal()
    screen.table._animator.advance(0.01)
    yield "dealing"
    settle(game)
    for entry in ("rules", "next_game"):
        app.go(screen)
        screen.back()
        yield "pause"
        press(game, entry)
        yield f"pause, {entry}"
    rated = session_of(record(["7H", "8H"]), mode=Ranked(1000, 20))
    game.app.go(open_game(game.app, lambda: rated))
    yield "a ranked game"
    game.screen.back()
    yield "pause, ranked"
    game.open(record(["7H", "8H"]))
    game.screen.back()
    for control in ("resign", "confirm"):
        press(game, control)
        yield f"pause, {control}"
    game.open(record(["", "8H", "9H"], attacker=1))
    yield "out of the game"
    press(game, "hands")
    yield "watching with open hands"
    game.screen.back()
    press(game, "resign")
    yield "resigning when already out"
    for defence, attacker in product(("take", "beat 7H 8H"), (0, 1)):
        hands, moves = ["7H KD", "8H 9C"], [f"{attacker} attack 7H", f"{1 - attacker} {defence}", f"{attacker} done"]
        sit(game, session_of(record(hands[:: -1 if attacker else 1], "", moves, attacker)))
        press(game, "eye")
        yield "the last round"
    session.play(*map(Move.parse, ("0 swap", "0 show 7S", "1 beat 7H TC", "0 report TC", "1 take", "0 report 7H")))
    begun = played(Rules(transfer=True), 1)
    for each in (session, rated, session_of(Record(begun.rules, begun.start, begun.moves[:24]))):
        app.go(screen, MoveList(app, each, 0))
        yield "moves so far"
    toggle_counter(sit(game, session))
    yield "card counter"


def status_lines(game):
    screen = sit(game, session_of(record(["7H KD", "8H 9C"])))
    # Any of these may be the upper line of two, which has the least room.
    lines = [Status(filled(english), "…") for english in written_in("prompts.py", "narration.py", "status.py")]
    lines += [Status(tell_advice(advice), urgent=True) for advice in all_advice()]
    for line in lines:
        show_status(screen, line)
        yield "status"
    for reason in (*REFUSALS.values(), *LIMITS, NO_AIDS, AID_IS_OFF):
        screen.table.refuse(reason)
        yield "refusal"
    for moves, attacker in (((), 0), (["1 attack TS"], 1)):
        game.open(record(["TH TD TC", "TS 6H 7H 8H 9H"], "", moves, attacker, transfer=True))
        game.hover(game.at("TH"))
        yield "several cards"


def results(game):
    endings = [(played(TEAMS, 1), seat) for seat in (0, 1)] + [(played(Rules(), 1), seat) for seat in (0, 1)]
    fined = ["0 attack 7H", "1 beat 7H 8H", "0 report 8H", "0 done", "1 done"]
    endings += [(played(CROWD, 2), 0), (record(["7H", "8H"], moves=fined, cheating=True, stake=CROWD.stake), 0)]
    unnoticed = ["0 attack 7H", "1 beat 7H 6H", "0 done", "1 done"]
    endings.append((record(["7H", "6H"], moves=unnoticed, cheating=True), 0))
    for number, (ending, seat) in enumerate(endings):
        session = session_of(
            ending,
            seat=seat,
            deal=10**12 - 1,
            id=f"result-{number}",
            evening_games=21,
            evening_duraks=(10,) * 6,
            assists=(("hint", "undo", "counter", "known_deal")[number % 4],),
            mode=Ranked(1000, 20) if number == 2 else None,
        )
        saving.save(game.app.profile, session.stamped())
        screen = routes.result(game.app, session, seat)
        screen.update(10)
        if not screen.result.durak:
            screen.result = replace(screen.result, deadlock=True, epaulettes=2)
        game.app.go(screen)
        yield f"result {number}"
        if screen.control("cheats"):
            press(game, "cheats")
            yield "the cheats that got through"
    app = game.app
    app.go(screen)
    for point in (None, *(TurningPoint(99, kind(seat, ()), 1, 1) for kind in (PickedUp, Discarded) for seat in (0, 1))):
        screen.turning.done, screen.turning.answer = True, point
        screen.refresh()
        yield "the turning point"


def lessons(game):
    for done in (("attacking",), ()):
        game.app.profile.settings.set(lessons_done=done)
        game.app.go(LessonList(game.app))
        yield "the lessons"
    for lesson in LESSONS:
        game.app.go(LessonScreen(game.app, lesson))
        screen = settle(game)
        for screen.step in all_steps(lesson):
            screen.refresh()
            yield f"lesson, {lesson.title}"
    for english in (*written_in("lesson.py"), NO_DEFENCE, BEAT_OR_TRANSFER):
        screen.table.refuse(filled(english))
        yield "nudge"


def reviews(game):
    app, whole = game.app, played(Rules(), 1)
    session = session_of(whole, deal=10**12 - 1)
    screen = ReviewScreen(app, session.stamped())
    app.go(screen)
    yield "review, under way"
    board = screen.board
    while not board.at_decision:
        board.step(1)
    screen.refresh()
    yield "review, a decision not yet graded"
    board.step(2)
    screen.refresh()
    yield "review, under way at a later move"
    board.review.decisions.clear()
    reviewed(screen, ["best"])
    yield "review, of a faultless game"
    press(game, "accuracy")
    yield "review, of a faultless game, and what the figures mean"
    app.pop()
    for seat, luck in product((1, 0), (-1.11, -0.22, 0, 0.22, 0.88)):
        board.seat = seat
        found = reviewed(screen, GRADE_NAMES)
        found.luck = luck
        yield "review, luck"
        press(game, "accuracy")
        yield "review, luck and what the figures mean"
        app.pop()
    for index in found.decisions:
        board.seek(index)
        board.study.options = board.decision.options
        screen.refresh()
        yield "review, a decision"
    longest_first = sorted(all_advice(), key=lambda advice: -len(tell_advice(advice, at_length=True)))
    defeats = {advice.defeat: advice for advice in reversed(longest_first)}
    for advice in (*defeats.values(), *longest_first[:10]):
        board.study.advice = advice
        screen.refresh()
        yield "review, advice"
    while board.mover in (None, board.seat):
        board.step(1)
    board.study.advice = replace(advice, line=Line("draw", ()))
    for actions in (tuple(Action)[start : start + 3] for start in range(0, len(Action), 3)):
        board.study.options = tuple(map(ScoredMove, map(move_to, actions), (1, 0.5, 0), ("win", "draw", "loss")))
        screen.refresh()
        yield "review, the best moves"
    for snapshot in board.playback.snapshots[:14]:
        board.seek(snapshot.moves)
        screen.refresh()
        yield "review, a move"
    board.seek(0)
    board.play(next(move for move in board.legal_moves if move != board.playback.moves[0]))
    screen.refresh()
    yield "review, a variation"
    for name in ("all", "accuracy"):
        press(game, name)
        yield f"review, {name}"
        app.pop()
    board.return_to_game()
    for english in written_in("narration.py"):
        if "{moves}" not in english:  # what a verdict undid is left out here
            screen.verdict = lambda english=english: Verdict(filled(english), "")
            screen.refresh()
            yield "review, an event"
    press(game, "talon")
    yield "review, the talon"
    app.go(ReviewScreen(app, session_of(record(["7H", "8H"]), abandoned=True).stamped()))
    yield "review, abandoned"
    press(game, "talon")
    yield "review, no talon"
    for number in (1, 2):
        session = session_of(played(Rules(), number), id=f"reviewed-{number}")
        saving.save(app.profile, session.stamped())
    app.go(routes.statistics(app))
    yield "accuracy, before any review"
    app.profile.reviews.add("reviewed-1", 100, 0, [])
    app.go(routes.statistics(app))
    yield "accuracy"
    Statistics.edit(app.profile, lambda sums: sums.add(GameSummary("a", "career", 0, "win", 2, 10)))
    app.go(routes.statistics(app))
    yield "statistics, with a game of the career"


def puzzles(game):
    app = game.app
    for theme in Theme:
        app.go(EndingsChapter(app, theme))
        yield f"chapter, {theme}"
    ideas = {(each.theme, each.solution.action): each for each in all_puzzles()[::-1]}
    for puzzle in ideas.values():
        app.go(PuzzleScreen(app, puzzle, Attempt()))
        screen = settle(game)
        yield "puzzle"
        screen.show_line(finish(best_line(screen.session.game)))
        yield "puzzle, its solution"
    screen.finished()
    yield "puzzle, its solution shown"
    for number, puzzle in enumerate(puzzles_in(Theme.ORDER)[:2]):
        app.go(PuzzleScreen(app, puzzle, Attempt(daily=bool(number))))
        game.screen.session.play(*finish(best_line(game.screen.session.game)))
        game.screen.sync()
        settle(game).finished()
        yield "puzzle, solved"
    for english in written_in("puzzle.py"):
        text = filled(english, move=tell_own_move(move_to(Action.ATTACK)))
        game.screen.words = lambda text=text: text
        game.screen.refresh()
        yield "puzzle, a verdict"
    yield from own_mistakes(game)


def own_mistakes(game):
    app, profile = game.app, game.app.profile
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(profile.reviews, "blunder_count", lambda state: 0)
        patch.setattr(profile.reviews, "blunders", lambda state, most: [])
        app.go(MistakeList(app))
        yield "my mistakes, being looked for"
        patch.setattr(MistakeList, "working", False)
        game.screen.refresh()
        yield "my mistakes, none"
        patch.setattr(PuzzleList, "working", False)
        app.go(PuzzleList(app))
        yield "puzzles, no mistakes"
    for players in (2, 3, 6):
        blunder_with_a_full_deck(profile, players)
    mistakes = [each for each in due_mistakes(profile) if each.game.id.startswith("table-for")]
    for mistake, mended in zip(mistakes, (False, True), strict=False):
        profile.reviews.note_practice(mistake.game.id, mistake.blunder.index, mended=mended)
    app.go(PuzzleList(app))
    yield "puzzles, with mistakes"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(MistakeList, "working", False)
        app.go(MistakeList(app))
        yield "my mistakes"
    app.toast(_("The record of that game can no longer be opened."))
    yield "a mistake that cannot be opened"
    move, advice = tell_own_move(move_to(Action.ATTACK)), max(map(tell_advice, all_advice()), key=len)
    for mistake in mistakes:
        thrown = Mistake(mistake.game, msgspec.structs.replace(mistake.blunder, proved=mistake.game.players == 2))
        app.go(MistakeScreen(app, exercise_for(profile, thrown)))
        settle(game)
        for english in written_in("mistake.py"):
            game.screen.words = lambda english=english: filled(english, move=move, advice=advice)
            game.screen.refresh()
            yield f"a mistake at a table for {mistake.game.players}"


LEGS = (
    first_start,
    settings,
    next_game,
    house_rules,
    history,
    company,
    mishaps,
    tables,
    status_lines,
    results,
    lessons,
    reviews,
    puzzles,
)
