"""Nobody sees another's cards: not in any frame, and not by what the table does differently."""

import random
import re
from weakref import WeakKeyDictionary

import pygame
import pytest

from durak.engine import Action, Card, Game, Move, Moved, Rules, deal
from durak.storage.records import Record
from durak.text.narration import card_name
from durak.ui.gfx import art, typesetting
from durak.ui.screens.modes.friends.game import FriendsScreen
from durak.ui.table import sprites
from durak.ui.table.table import Table
from tests.ui.driver import record

NAMED = {typesetting.room_for_chips(card_name(card)).strip(): card for card in Rules(deck=52, jokers=True).cards}
CARD_NAME = re.compile("|".join(NAMED))
TABLES = [
    (("Anna", "Ivan"), Rules(deck=24, transfer=True, show_trump=True, trump_swap=True)),
    (("Anna", None, "Ivan"), Rules(deck=24, players=3, cheating=True)),
    ((None, "Anna", "Ivan", "Olya"), Rules(deck=24, players=4, teams=True, whole_deck=True)),
    (("Anna", None, "Ivan"), Rules(deck=24, players=3, early_throw_in=True, jokers=True, hidden_trump=True)),
    (("Anna", "Ivan"), Rules(deck=24, lead="pairs_and_one", pick_up="unbeaten", trumps="none", hand_size=7)),
]


class Onlooker:
    """Follows each card into the images made from it, the copy of a frame for a fade or a backdrop among them."""

    def __init__(self, app, monkeypatch):
        self.app, self.cards_in, self.frame, self.frames = app, WeakKeyDictionary(), set(), 0
        self.check = lambda cards: None

        def trace(owner, name, cards):
            make = getattr(owner, name)

            def traced(*arguments):
                image = make(*arguments)
                self.cards_in[image] = cards(arguments[0])
                return image

            monkeypatch.setattr(owner, name, traced)

        trace(art, "card_sprite", lambda card: {card} - {None})
        trace(typesetting, "line_image", lambda text: {NAMED[name] for name in CARD_NAME.findall(text)})
        for owner, name in ((sprites, "_tinted"), (pygame.transform, "scale_by"), (pygame.transform, "rotate")):
            trace(owner, name, lambda image: self.cards_in.get(image, set()))
        monkeypatch.setattr("durak.ui.gfx.compositor.Compositor.show", lambda compositor, blits: self.see(blits))
        monkeypatch.setattr(
            "durak.ui.display.paint", lambda copy, blits, area: self.cards_in.update({copy: self.of(blits)})
        )

    def of(self, blits):
        return set().union(*(self.cards_in.get(blit.image, ()) for blit in blits))

    def see(self, blits):
        if self.app.display._old_frame:
            self.cards_in.setdefault(self.app.display._old_frame, self.frame)
        self.frame, self.frames = self.of(blits), self.frames + 1
        self.check(self.frame)


class Friends:
    """Play at random through the window, and keep their own account of who is looking."""

    def __init__(self, game, onlooker, people, rules, seed):
        self.game, self.rng, self.looking, self.hands_seen = game, random.Random(seed), None, set()
        keys = {"people": people, "levels": ["casual"]}
        game.open(Record.of(Game(rules, deal(rules, seed)), keys).to_bytes())
        self.screen, self.session = game.screen, game.screen.session
        self.public = {game.screen.view.face_up}
        onlooker.check = self.check

    def check(self, shown):
        session, view = self.session, self.session.view(0)
        for event in view.events:
            self.public.update(event.move.cards if isinstance(event, Moved) else ())
            self.public.update(getattr(event, key, None) for key in ("shown", "card", "given"))
        live = [seat for seat in session.people if seat in view.live]
        if view.result or len(live) < 2:
            return
        if session.awaited_seat not in (None, self.looking):
            self.looking = None
        own = set() if self.looking is None else set(session.game.hands[self.looking])
        assert shown - self.public <= own, "a hidden card is on show"
        if own and own <= shown:
            self.hands_seen.add(self.looking)

    def glance_at(self, key):
        self.game.key(key)
        self.game.step()
        if self.game.screen is not self.screen:
            self.game.key(pygame.K_ESCAPE)
            assert self.game.screen is self.screen

    def act(self):
        game, screen, rng = self.game, self.screen, self.rng
        if rng.random() < 0.03:
            self.glance_at(rng.choice([pygame.K_l, pygame.K_l, pygame.K_v, pygame.K_r]))
        elif rng.random() < 0.01 and len(screen.view.live) > 1:
            self.looking = None
            self.glance_at(pygame.K_ESCAPE)
        if screen.awaited:
            move = rng.choice([move for move in screen.view.legal_moves if move.cards] or screen.view.legal_moves)
            screen.table._selection.make(move)
        elif screen.control("done") and screen.control("lift") and rng.random() < 0.3:
            game.app.clock += 1
            game.key(pygame.K_d)
        elif screen.control("lift"):
            game.app.clock += 1
            self.looking = self.session.awaited_seat
            game.key(pygame.K_m)
        elif screen.control("fine"):
            game.key(pygame.K_k)
        game.step(rng.choice([0.02, 0.1, 0.1, 0.1]))

    def play(self):
        for _ in range(20_000):
            if self.session.game.result or not self.session.needs_curtain(self.screen.view):
                return
            self.act()
        raise AssertionError("the game stands still")


@pytest.mark.parametrize(("seed", "table"), list(enumerate(TABLES, 1)))
def test_no_frame_lists_an_image_of_a_hidden_card(window, monkeypatch, seed, table):
    game = window(counter=True, auto_take=True, pace="fast", animation="fast")
    friends = Friends(game, Onlooker(game.app, monkeypatch), *table, seed)
    friends.play()
    assert friends.hands_seen == set(friends.session.people)


def turn_cards_over(table, view, at_once):
    table.jump(view, [None] * view.rules.players)


@pytest.mark.parametrize("fault", [(Table, "cover", turn_cards_over), ("durak.ui.app.App.end_fade", lambda app: None)])
def test_the_onlooker_sees_a_hand_that_turns_over_or_fades_out(game, monkeypatch, fault):
    friends = Friends(game, Onlooker(game.app, monkeypatch), *TABLES[0], 1)
    while not friends.hands_seen:
        friends.act()
    friends.looking = None
    monkeypatch.setattr(*fault)
    with pytest.raises(AssertionError, match="a hidden card is on show"):
        friends.glance_at(pygame.K_ESCAPE)


@pytest.mark.parametrize("cheating", [False, True])
def test_the_curtain_looks_and_sounds_the_same_whatever_the_hands_hold(window, monkeypatch, cheating):
    game, sounds, heard = window(animation="none", auto_take=True), [], []
    monkeypatch.setattr("durak.ui.toolkit.sound._effects.Effects.play", lambda self, name, gain: sounds.append(name))
    for hands in (["7H 7D 8D", "8H 7S AS"], ["7H KD QD", "8H 6C 6D"]):  # many choices, and none
        for moves in (["0 attack 7H"], ["0 attack 7H", "1 beat 7H 8H"], ["0 attack 7H", "1 take"]):
            rules = {"transfer": True, "show_trump": True, "cheating": cheating}
            game.open(record(hands, "9C TS", moves, extras={"people": ["Anna", "Ivan"]}, **rules))
            game.until(lambda: not game.app.arriving)
            sounds.clear()
            game.wait(2)
            game.app.display.toast = None
            game.app.draw()
            heard.append((game.moves, sounds[:], hash(pygame.image.tobytes(game.app.display.surface, "RGB"))))
    assert heard[:3] == heard[3:]
    assert len({picture for _moves, _sounds, picture in heard}) == 3


def test_a_refusal_and_the_cheat_button_make_no_sound(game, monkeypatch):
    game.open(record(["7H KD", "6H 9C"], "", ["0 attack 7H"], extras={"people": ["Anna", "Ivan"]}, cheating=True))
    game.push("lift")
    game.until_asked()
    searched = []
    monkeypatch.setattr("durak.ui.toolkit.sound._device.Device.open", lambda self, clock: searched.append(True))
    game.click(game.at("9C"))
    assert game.screen.table.status.alarm
    game.push("cheat")
    assert (game.screen.table._selection.cheating, searched) == (True, [])
    game.make(Move(1, Action.BEAT, (Card.parse("9C"),), Card.parse("7H")))
    game.wait(1)
    assert isinstance(game.screen, FriendsScreen) and searched
