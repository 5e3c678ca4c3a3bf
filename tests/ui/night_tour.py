"""The tour's legs through a long night."""

from msgspec.structs import replace

from durak.play.codes import Payload, encode
from durak.play.modes.night import mode
from durak.play.modes.night.hosts import HOSTS
from durak.play.modes.night.keepsakes import KEEPSAKES, PAIRS
from durak.play.modes.night.mode import LevelScore, Nights
from durak.play.modes.night.run import Ending, NightCode, Run, Use
from durak.play.modes.night.tables import LEVELS, Risk, Table, tables_of
from durak.ui import routes
from durak.ui.screens.modes.night.game import NOT_NOW
from durak.ui.screens.modes.night.home import NightHome
from durak.ui.screens.modes.night.houses import HousesScreen
from durak.ui.screens.modes.night.result import NightResult
from durak.ui.screens.modes.night.stall import StallScreen
from durak.ui.screens.modes.night.story import StoryScreen
from tests.night_helpers import classic, play_out, run_at, seated, store
from tests.ui.tour import press, settle

CODE = NightCode(4_000_000_000, 4, 6, 3)
PARTNERS = {one: other for pair in reversed(PAIRS) for one, other in (pair, pair[::-1])}


class Unknown(Payload, frozen=True, tag=99):
    """A code of a later release."""


def _houses(game, run, tables):
    game.app.go(screen := HousesScreen(game.app, run))
    screen._tables = tables
    for number, table in enumerate(tables):
        press(game, f"table:{number}")
        yield f"the house of {table}"


def street(game):
    app = game.app
    app.go(screen := NightHome(app))
    screen._nights = Nights(run_at(7), opened=1, scores={0: LevelScore(120, 45, 7)})
    for level in range(len(LEVELS)):
        press(game, f"night:{level}")
        yield f"before night {level}"
    for text in ("привет", encode(CODE)[:-2], encode(Unknown())):
        app.go(routes.pasted_text(app, text))
        yield "a code that is refused"
    for seen in ([], [(CODE.seed, CODE.level)]):
        Nights.edit(app.profile, lambda nights, seen=seen: nights.seen.extend(seen))
        app.go(routes.night_from_code(app, CODE))
        yield "a friend's night"
    app.go(StallScreen(app, Run.begin(1, 0)))
    yield "the first keepsake"
    press(game, "give_up")
    yield "giving up a night"
    app.go(HousesScreen(app, run_at(0)))
    yield "three houses"
    for seed, carried in enumerate(("", "garlic", "black_cat", "black_cat", "")):
        app.go(HousesScreen(app, run_at(0, carried, seed, level=seed)))
        press(game, "lanterns")
        yield f"the hosts ahead with {carried}"
    tables = {str(table.options): table for seed in range(60) for table in tables_of(seed, 2)[seed % 3]}
    tables = list({_rule_key(table): table for table in tables.values()}.values())
    for number, keepsake in enumerate(KEEPSAKES):
        run = run_at(0, PARTNERS.get(keepsake, "clover"))
        yield from _houses(
            game, run, [replace(tables[number % len(tables)], reward=keepsake, risk=Risk(1 + number % 2))]
        )
        run = run_at(
            0, " ".join([each for each in (PARTNERS.get(keepsake), *KEEPSAKES) if each and each != keepsake][:4])
        )
        run.offer = [keepsake]
        app.go(StallScreen(app, run))
        yield f"full pockets and {keepsake}"
    run = run_at(0)
    run.offer = ["pawn_ticket"]
    app.go(StallScreen(app, run))
    yield "a keepsake with a price"
    for face, host in HOSTS.items():
        table = Table(host.room, (face,), host.rules, Risk.HOST, 400, extra_trumps=2)
        yield from _houses(game, run_at(3, "ticket horseshoe", level=4), [table, replace(table, reward="black_cat")])
        for carried in ("garlic", "ticket horseshoe black_cat"):
            yield from _houses(game, run_at(3, carried), [table])


def _rule_key(table):
    return tuple((key, value) for key, value in table.options.items() if key not in ("players", "teams"))


def stories(game):
    won, lost, left = run_at(6, "joker broom", losses=2), run_at(5, losses=3), run_at(4)
    won.sit_down(won.tables()[0])
    won.uses = [Use("joker"), Use("broom"), Use("money_box"), Use("rule_book")]
    won.finish("win")
    won.rival, lost.known = CODE, True
    left.visits = [replace(left.visits[0], ending=ending, used=("joker", "broom")) for ending in Ending]
    left.give_up()
    for run in (won, lost, left):
        game.app.go(StoryScreen(game.app, Nights(run, opened=1, scores={0: LevelScore(1, 1, 7)}), run))
        yield "the story of a night"


def _at_the_table(game, run):
    store(game.app.profile, run)
    game.app.go(routes.night_onward(game.app))
    game.screen.table.skip_animation()


def tables(game):
    app = game.app
    for carried in ("thimble stamp money_box rule_book", "broom joker glove ticket"):
        _at_the_table(game, seated(carried, classic))
        yield f"before the lead with {carried}"
    _at_the_table(game, seated("thimble stamp rule_book", classic))
    for keepsake in ("thimble", "stamp", "rule_book"):
        press(game, f"use:{keepsake}")
        yield f"using {keepsake}"
        press(game, "cancel")
    _at_the_table(game, seated("money_box", classic))
    game.screen._use(Use("money_box"))
    yield "nothing more to use"
    for players in (3, 4, 5):
        _at_the_table(game, seated("scales mirror candle spare_cap", lambda table, n=players: table.rules.players == n))
        settle(game).table.refuse(NOT_NOW)
        yield f"a night's table for {players}"
    app.push(routes.night_from_code(app, CODE))
    yield "a code during a night"
    app.go(routes.resign(app, mode.play(app.profile).details.id, routes.night))
    yield "resigning a night's game"
    for carried, caps, win in (("spare_cap", 0, False), ("", 1, False), ("", 2, False), ("", 0, True)):
        run = seated(carried, classic)
        run.caps = caps
        store(app.profile, run)
        play_out(session := mode.play(app.profile), win=win)
        app.go(NightResult(app, session, 0))
        yield f"a night's result with {caps} caps"
    for keepsake in KEEPSAKES:
        screen = game.screen
        screen._visit = replace(screen._visit, table=replace(screen._visit.table, reward=keepsake))
        screen._run = run_at(1, PARTNERS.get(keepsake, ""))
        screen._finale = screen.finale()
        yield f"winning {keepsake}"


LEGS = (street, stories, tables)
