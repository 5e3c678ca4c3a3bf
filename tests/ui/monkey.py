"""A seeded player who does anything at all, and the checks that must hold whatever he does."""

import random
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import islice

import pygame

from durak.ai.candidates import candidate_moves
from durak.ai.opponents import LEVELS as PLAYABLE
from durak.engine import OPTIONS, Card, Rules, RulesError
from durak.play import library, starting
from durak.play.game import dealing
from durak.play.game.saved import SavedGame
from durak.play.modes.career.mode import CareerMode
from durak.play.modes.career.places import PLACES
from durak.play.modes.career.progress import Career
from durak.play.modes.friends.mode import Friends
from durak.play.progress.purse import Purse
from durak.play.puzzles.choosing import every_puzzle
from durak.play.puzzles.mistakes import due_mistakes, exercise_for
from durak.play.tutorial.chapter_lessons import CHAPTER_LESSONS
from durak.play.tutorial.lessons import LESSONS
from durak.storage.profile import open_profile
from durak.storage.settings import GameSetup
from durak.ui import routes
from durak.ui.screens.game.launch import open_game
from durak.ui.screens.play import PlayScreen
from durak.ui.screens.review.review import ReviewScreen
from tests.career_helpers import beat_hosts, seated
from tests.game_helpers import details_for, summaries
from tests.sample_mistakes import blunder_with_a_full_deck
from tests.ui.driver import PAD_AXES, PAD_BUTTONS, record

KEYS = [getattr(pygame, f"K_{name}") for name in [*"tduihslcwfrknmy12", "LEFT", "RIGHT", "RIGHT", "UP", "DOWN", "DOWN"]]
KEYS += [pygame.K_RETURN] * 4 + [pygame.K_SPACE, pygame.K_TAB, pygame.K_TAB, pygame.K_ESCAPE, pygame.K_BACKSPACE]
KEYS += [pygame.K_PAGEDOWN, pygame.K_HOME, pygame.K_END]
BUTTONS = [*PAD_BUTTONS, *filter(None, PAD_AXES), *"AAA→→↓", "RB"]
TEXTS = ["7", "1234", "Дача", "😀", "{name}", "{", "%s", "../..", "\\", "\0", "\u200d", "\u0301", " ", "W" * 500, "٣"]
SIZES = [(960, 600), (960, 600), (1024, 768), (975, 601), (1280, 720), (1400, 600), (960, 900)]
LEVELS = ["beginner", "casual", "skilled"] * 6 + list(PLAYABLE[-2:])
FAR_SCREENS = [routes.career, routes.shop, routes.achievements, routes.friends, routes.friends_tally]
FAR_SCREENS += [routes.puzzles, routes.mistakes, routes.lessons, routes.tutorial_end, routes.saved_tables]
FAR_SCREENS += [routes.key_sheet, routes.daily, routes.paste]
LONGEST_WAIT = 30  # seconds of a table's time without a move or a question


def random_setup(rng, **fixed):
    """Leads of pairs and one fit so few other options that they are given a share of their own."""
    if rng.random() < 0.15:
        fixed = {"lead": "pairs_and_one", "pick_up": "unbeaten", "transfer": False, **fixed}
    while True:
        with suppress(RulesError):
            rules = Rules(**{key: rng.choice(option.values) for key, option in OPTIONS.items()} | fixed)
            return GameSetup("", rules.to_dict(), tuple(rng.choices(LEVELS, k=5)))


def all_kept(profile):
    career = Career.of(profile)
    return {
        "settings": profile.settings.current,
        "counted": {summary.id for summary in summaries(profile)},
        "unfinished": {saved.id: saved.data for saved in profile.records.unfinished(100)},
        "career": (career.cleared, Purse.of(profile)),
    }


class Monkey:
    def __init__(self, driver, seed, **rules):
        """His own new games have these `rules`, and all others at random."""
        self.rules = rules
        self.driver, self.app, self.rng = driver, driver.app, random.Random(seed)
        self.events = 0
        self.visited = Counter()  # steps, by the name of the screen's class and of its bases, and behind the curtain
        self._seen_view, self._waited = None, 0
        post = driver.post

        def counted(kind, **attributes):
            self.events += 1
            post(kind, **attributes)

        driver.post = counted

    def run(self, events):
        acts = {
            self.click: 22, self.stray: 12, self.press_key: 22, self.drag: 9, self.play: 24, self.type: 1,
            self.scroll: 2, self.lose_focus: 1, self.minimise: 0.2, self.resize: 0.06, self.new_game: 0.12,
            self.leave: 0.1, self.study: 0.12, self.friends: 0.08, self.career_game: 0.06, self.visit: 0.1,
            self.gain_focus: 0.5, self.restart: 0.04, self.give_aces: 0.02,
            self.press_button: 12, self.push_stick: 2, self.pull_out_pad: 0.2, self.tap: 8, self.swipe: 4,
            self.stray_finger: 3,
        }  # fmt: skip
        while self.events < events:
            self.rng.choices(list(acts), list(acts.values()))[0]()
            elapsed = self.rng.choice([0, 0.016, 0.1, 0.1, 0.4])
            self.driver.step(elapsed)
            self.app.running = True
            self.visited.update(kind.__name__ for kind in type(self.app.screen).__mro__[:-1])
            self.visited["curtain"] += bool(self.app.screen.control("lift"))
            self.check(min(elapsed, 0.1))

    def point(self):
        screen, kind = self.app.screen, self.rng.random()
        if isinstance(screen, ReviewScreen) and kind < 0.4:
            rect = screen.view.viewport.in_window(self.rng.choice([*screen.view.table.layout.spots.values()]).rect)
        elif hasattr(screen, "table") and kind < 0.7:
            layout = screen.table.layout
            rect = self.rng.choice([*layout.spots.values(), *layout.slots.values()]).rect
        elif kind < 0.93 and (controls := [widget for widget in screen.widgets if widget.name]):
            rect = self.rng.choice(controls).rect
        else:
            rect = self.app.canvas.rect.inflate(100, 100)
        return self.rng.uniform(rect.left, rect.right), self.rng.uniform(rect.top, rect.bottom)

    def move_to(self, point):
        self.driver.mouse(pygame.MOUSEMOTION, point, rel=(0, 0), buttons=(0, 0, 0))

    def click(self):
        point, button = self.point(), self.rng.choice([1, 1, 1, 3, 2])
        for _ in range(self.rng.choice([1, 1, 1, 2, 3])):
            self.driver.press(point, button)
            self.driver.release(point, button)

    def stray(self):
        self.rng.choice([self.driver.press, self.driver.release, self.move_to, self.move_to])(self.point())

    def drag(self):
        self.driver.press(self.point())
        for _ in range(3):
            self.move_to(end := self.point())
        if self.rng.random() < 0.7:
            self.driver.release(end)

    def press_key(self):
        key, mod = self.rng.choice(KEYS), self.rng.choice([0] * 18 + [pygame.KMOD_LSHIFT] * 2 + [pygame.KMOD_LGUI])
        self.driver.post(pygame.KEYDOWN, key=key, mod=mod, scancode=0)
        self.driver.post(pygame.KEYUP, key=key, mod=0, scancode=0)

    def press_button(self):
        self.driver.post_button(self.rng.choice(BUTTONS), pad=self.rng.randrange(2))

    def push_stick(self):
        """He mostly lets it go again."""
        axis, pad = self.rng.randrange(6), self.rng.randrange(2)
        self.driver.tilt(axis, self.rng.uniform(-1, 1), pad)
        if self.rng.random() < 0.8:
            self.driver.tilt(axis, 0, pad)

    def pull_out_pad(self):
        self.driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=self.rng.randrange(2))

    def tap(self):
        """Now and then it is a long press."""
        self.driver.finger(pygame.MOUSEBUTTONDOWN, point := self.point())
        if self.rng.random() < 0.2:
            self.driver.step(0)
            self.driver.step(0.5)
        self.driver.finger(pygame.MOUSEBUTTONUP, point)

    def swipe(self):
        self.driver.finger(pygame.MOUSEBUTTONDOWN, self.point())
        for _ in range(2):
            self.driver.finger(pygame.MOUSEMOTION, end := self.point())
            self.driver.step(0.016)
        self.driver.finger(pygame.MOUSEBUTTONUP, end)

    def stray_finger(self):
        """Half a gesture, or a second finger, which SDL does not turn into a mouse."""
        if self.rng.random() < 0.5:
            self.driver.finger(self.rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]), self.point())
        else:
            kind = self.rng.choice([pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP])
            self.driver.post(kind, touch_id=1, finger_id=2, x=self.rng.random(), y=self.rng.random())

    def play(self):
        """Aimless input alone would hardly ever finish a game."""
        screen = self.app.screen
        if screen.control("lift"):
            self.driver.key(pygame.K_m)
        if not (isinstance(screen, PlayScreen) and (screen.awaited or screen.may_throw_early)):
            return
        move = self.rng.choice(screen.view.early_moves or candidate_moves(screen.view))
        if len(move.cards) > 1 and screen.table._selection.builds_lead:
            self.lead_by_clicks(move)
        elif move.cards and move.cards[0] in screen.table.layout.spots:  # it may still be on its way from the talon
            target = screen.table.layout.target(move).center
            self.driver.press(self.driver.at(move.cards[0]))
            self.move_to(target)
            self.driver.release(target)
        elif button := screen.control(move.action.value):
            self.driver.press(button.rect.center)
            self.driver.release(button.rect.center)

    def lead_by_clicks(self, move):
        table = self.app.screen.table
        for card in sorted(set(table._selection.selected) - set(move.cards)) + [
            card for card in move.cards if card in table.layout.spots and card not in table._selection.selected
        ]:
            self.driver.press(self.driver.at(card))
            self.driver.release(self.driver.at(card))
        self.driver.press(table.layout.field.center)
        self.driver.release(table.layout.field.center)

    def type(self):
        self.driver.post(pygame.TEXTINPUT, text=self.rng.choice(TEXTS))

    def scroll(self):
        self.driver.post(pygame.MOUSEWHEEL, x=0, y=self.rng.randint(-6, 4))

    def lose_focus(self):
        self.driver.post(pygame.WINDOWFOCUSLOST)

    def gain_focus(self):
        self.driver.post(pygame.WINDOWFOCUSGAINED)

    def minimise(self):
        self.driver.post(pygame.WINDOWMINIMIZED)
        self.driver.step()
        self.driver.post(pygame.WINDOWRESTORED)

    def resize(self):
        self.app.window.size = self.rng.choice(SIZES)

    def new_game(self):
        self.app.profile.settings.set(setup=random_setup(self.rng, **self.rules))
        self.app.go(routes.new_game(self.app))
        self.perhaps_near_the_end()

    def perhaps_near_the_end(self):
        """So that the result and the review get their share."""
        if self.rng.random() < 0.5:
            session = self.app.screen.session
            game = session.game.copy()
            while game.result is None:
                game.play(self.rng.choice(candidate_moves(game.view(game.to_act))))
            session.play(*game.moves[: -self.rng.randint(1, 12)])
            self.app.screen.jump()

    def give_aces(self):
        """Random play never gets to the end of an evening of rising epaulettes."""
        people = {"people": ["Anna", "Ivan"]} if self.rng.random() < 0.5 else {}
        data = record(["AH", "KC QC"], "", ["0 attack AH"], extras=people, ranks=[9, 14])
        self.app.go(routes.play_on(self.app, SavedGame.parse(data), None))

    def study(self):
        """A lesson, a puzzle or a mistake."""
        app, rng = self.app, self.rng
        if not app.profile.reviews.count():
            blunder_with_a_full_deck(app.profile, rng.randint(2, 6))
        own = (exercise_for(app.profile, mistake) for mistake in due_mistakes(app.profile))
        choices = [
            (routes.lesson, rng.choice((*LESSONS, *CHAPTER_LESSONS.values()))),
            (routes.puzzle, rng.choice(every_puzzle())),
        ]
        route, subject = rng.choice([*choices, *((routes.mistake, each) for each in islice(filter(None, own), 1))])
        app.go(route(app, subject))

    def friends_game(self, open_hands):
        rules = random_setup(self.rng).house_rules()
        while open_hands and not rules.teams:
            rules = random_setup(self.rng).house_rules()
        people = ["Anna", "Ivan", *(self.rng.choice([f"Guest {seat}", None]) for seat in range(2, rules.players))]
        self.rng.shuffle(people)
        people = ["Anna", None, "Ivan", *[None] * (rules.players - 3)] if open_hands else people
        details = details_for(rules, people=people, open_hands=open_hands)
        session = starting.begin(self.app.profile, dealing.deal_cards(Friends(), rules, details))
        self.app.go(open_game(self.app, lambda: session))

    def friends(self):
        self.friends_game(open_hands=self.rng.random() < 0.2)
        self.perhaps_near_the_end()

    def career_game(self):
        """A few moves before it is won or lost, so that he gets on, and has chips to spend."""
        profile, rng = self.app.profile, self.rng
        while pending := starting.pending(profile, CareerMode):
            library.resign(profile, pending.id)
        career = Career.of(profile)
        if not career.cleared and career.can_sit(PLACES[0].match, Purse.of(profile).chips):  # he may have spent it
            beat_hosts(profile, rng.randint(1, len(PLACES) - 1))
        career = Career.of(profile)
        table = career.way_to(rng.choice(rng.choice(career.open_places).tables), Purse.of(profile).chips)
        session, _whole = seated(profile, table.id, rng.choice(["met", "met", "loss"]), -rng.randint(1, 3))
        self.app.go(open_game(self.app, lambda: session))

    def visit(self):
        """A screen to which aimless input seldom finds the way."""
        app = self.app
        finished = [library.finished(app.profile, summary.id) for summary in app.profile.results.latest(3)]
        reviews = [partial(routes.review, app, saved) for saved in finished if saved and saved.game.moves]
        app.go(self.rng.choice([*(partial(route, app) for route in FAR_SCREENS), *reviews])())

    def restart(self):
        """On a folder that has met with some mishap, which must cost no play and no setting."""
        app, path, before = self.app, self.app.profile.database.folder, all_kept(self.app.profile)
        app.profile.database.back_up()
        app.profile.database.close()
        match self.rng.randrange(3):
            case 0:
                app.profile.database.path.unlink()
            case 1:
                app.profile.database.path.write_bytes(self.rng.randbytes(5000))
        app.switch_to(open_profile(path), app.player_lock)
        assert all_kept(app.profile) == before, "something is lost"
        app.go()
        self.gain_focus()

    def leave(self):
        self.app.go()

    def check(self, elapsed):
        screen = self.app.screen
        if isinstance(screen, PlayScreen):
            check_cards_shown(screen)
            his_move = (
                screen.awaited
                or screen.table._gestures.deciding
                or screen.pressing
                or screen.pacer.paused
                or screen.control("lift")
                or screen.control("wait")
            )
            stuck = screen.view is self._seen_view and not his_move
            self._seen_view, self._waited = screen.view, self._waited + elapsed if stuck else 0
            assert self._waited < LONGEST_WAIT or screen.view.result, "the game does not go on"


def seats_on_show(screen):
    """Those whose hands lie face up. Only whether the curtain is down is taken on the screen's word."""
    session, view = screen.session, screen.view
    if session.details.solo:
        return {view.seat}
    if session.details.open_hands:
        assert not screen.handover.curtained, "partners with open hands have a curtain"
        return set(session.people)
    if screen.handover.curtained:
        return set()
    if len(set(session.people) & set(view.live)) > 1:
        assert session.awaited_seat in (None, view.seat), "a hand stays up while another person is asked"
    return {view.seat}


def may_see_all(session, view):
    """Whoever is out may, with all their team; and a lone person who can count the other hand of two."""
    sides = {seat for person in session.people for seat in view.rules.team_of(person)}
    countable = view.rules.players == 2 and view.talon_size == bool(view.face_up)
    return sides.isdisjoint(view.live) or (session.details.solo and countable)


def check_cards_shown(screen):
    session, view, tableau = screen.session, screen.view, screen.table._scene.tableau
    pieces = list(tableau.pieces())
    assert len(pieces) == len(set(pieces)) == len(view.rules.cards)
    assert set(pieces) == set(screen.table._scene.sprites.by_piece)
    faces = {piece for piece in pieces if isinstance(piece, Card)}
    if not session.details.solo:  # not even while it turns over
        faces |= {sprite.face for sprite in screen.table._scene.sprites.by_piece.values() if sprite.face}
    known = {card for seat in range(view.rules.players) for card in view.known_cards(seat)}
    on_table = {card for pair in view.table for card in pair}
    on_show, all_allowed = seats_on_show(screen), may_see_all(session, view)
    own = {card for seat in on_show for card in session.game.hands[seat]}
    assert all_allowed or faces <= {*own, *view.discard, *known, *on_table, view.face_up}, "a hidden card is on show"
    if not (screen.table.animating or getattr(screen, "laid", None)):
        for seat, hand in enumerate(tableau.hands):
            shown = sorted(piece for piece in hand if isinstance(piece, Card))
            assert shown == list(session.game.hands[seat]) if seat in on_show else all_allowed or not shown
        assert tuple(map(len, tableau.hands)) == view.hand_sizes
        assert tuple((attack, tableau.covers.get(attack)) for attack in tableau.attacks) == view.table
        assert (len(tableau.talon), len(tableau.discard)) == (view.talon_size, len(view.discard))
        assert [piece for piece in tableau.talon if isinstance(piece, Card)] == [view.face_up] * bool(view.face_up)
        assert tableau.trump == view.trump
