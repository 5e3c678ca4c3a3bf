import random

import pytest
from msgspec.structs import replace

from durak.ai.arena import play_to_the_end
from durak.engine import Card, Game, Suit
from durak.play.modes.night.cards import Cards
from durak.play.modes.night.dealing import dealt, preview
from durak.play.modes.night.hosts import HOSTS
from durak.play.modes.night.keepsakes import KEEPSAKES
from durak.play.modes.night.run import Ending, Pocket, Use, Visit
from durak.storage.records import Record, parse_record
from tests.night_helpers import classic, run_at, seated


def deals(carried, wanted=classic, stage=0, level=0):
    """Yield the same night for 25 deals, each time with the cards as they were shuffled."""
    run = seated(carried, wanted, stage, level)
    run.table = replace(run.table, extra_trumps=0)
    for _attempt in range(25):
        run.uses, run.pockets = [], [Pocket(keepsake, coins=4) for keepsake in carried.split()]
        yield run, Cards(run.table.rules, run.deal_number(0))
        run.visits.append(Visit(run.table, Ending.DRAWN))


def ranks(cards, seat, *, trumps):
    return sorted(card.rank for card in cards.hands[seat] if cards.is_trump(card) == trumps)


def top_trumps(cards, count):
    return set(sorted(card for card in cards.movable() if card.suit == cards.trump)[-count:])


PROMISES = {
    "horseshoe": lambda cards, plain: cards.attacker == 0 and {card.rank for card in cards.gifts} <= {14},
    "clover": lambda cards, plain: len(cards.trumps_of(0)) == max(3, len(plain.trumps_of(0))),
    "sieve": lambda cards, plain: min(ranks(cards, 0, trumps=False), default=9) >= 9,
    "cherries": lambda cards, plain: {card.rank for card in cards.gifts} <= {max(ranks(plain, 0, trumps=False))},
    "anchor": lambda cards, plain: (
        max(ranks(cards, 1, trumps=True), default=0) <= 10
        and cards.face_up == max(card for card in cards.talon if cards.is_trump(card))
    ),
    "hook": lambda cards, plain: (plain.face_up in cards.hands[0]) == (plain.face_up.rank > 8),
    "black_cat": lambda cards, plain: (cards.trumps_of(1), cards.attacker) == ([], 1),
    "kettlebell": lambda cards, plain: (
        (len(cards.hands[0]), len(cards.trumps_of(0))) == (7, len(plain.trumps_of(0)) + 2)
    ),
    "pawn_ticket": lambda cards, plain: top_trumps(cards, 2) <= set(cards.hands[0]),
    "anchor hook": lambda cards, plain: max(c for c in cards.rules.cards if c.suit == cards.trump) in cards.hands[0],
    "black_cat horseshoe": lambda cards, plain: (cards.trumps_of(1), cards.attacker) == ([], 0),
    "kettlebell sieve": lambda cards, plain: len(cards.hands[0]) == 7 and min(ranks(cards, 0, trumps=False)) >= 8,
}


@pytest.mark.parametrize("carried", PROMISES)
def test_a_keepsake_does_to_the_deal_what_it_says(carried):
    changed = 0
    for run, plain in deals(carried):
        cards = dealt(run)
        assert PROMISES[carried](cards, plain)
        assert set(cards.gifts) == set(cards.hands[0]) - set(plain.hands[0])
        changed += cards.start != plain.start
    assert changed


TRICKS = {
    "vera": lambda cards, plain: len(cards.trumps_of(1)) >= 3,
    "katya": lambda cards, plain: cards.attacker == 1 and sorted(cards.hands[1])[-2].rank == max(plain.hands[1]).rank,
    "boris": lambda cards, plain: ranks(cards, 0, trumps=False).count(6) >= 2,
    "stepan": lambda cards, plain: sum(card.rank == 13 for card in cards.hands[1]) >= 3,
    "grisha": lambda cards, plain: cards.rules.jokers and cards.trumps_of(1)[-1].is_joker,
    "zoya": lambda cards, plain: cards.attacker == 1,
    "rita": lambda cards, plain: cards.trumps_of(0) == [],
    "pavel": lambda cards, plain: (
        len(cards.trumps_of(1)) == max(sum(c.suit == s for c in plain.hands[1]) for s in Suit)
    ),
    "nina": lambda cards, plain: len(set(cards.hands[1]) & set(plain.hands[1])) >= 3,
    "arkady": lambda cards, plain: sum(card.rank == 14 for card in cards.hands[1]) >= 3,
    "olga": lambda cards, plain: top_trumps(cards, 1) <= set(cards.hands[1]),
}
WHERE = {
    "grisha": (3, 1),
    "zoya": (6, 0),
    "rita": (6, 0),
    "pavel": (6, 0),
    "nina": (6, 2),
    "arkady": (6, 4),
    "olga": (6, 4),
}


@pytest.mark.parametrize("host", HOSTS)
def test_a_host_plays_their_trick_unless_the_player_has_garlic(host):
    where = (lambda table: table.host == host, *WHERE.get(host, (3, 0)))
    assert all(TRICKS[host](dealt(run), plain) for run, plain in deals("", *where))
    assert any(dealt(run).start != plain.start for run, plain in deals("", *where))
    assert all(dealt(run).start == plain.start for run, plain in deals("garlic", *where))


def test_the_last_host_also_gets_extra_trumps():
    run = seated("", lambda table: table.host == "zoya", stage=6)
    assert len(dealt(run).trumps_of(1)) == len(Cards(run.table.rules, run.deal_number(0)).trumps_of(1)) + 2


def test_the_handkerchief_works_only_after_a_loss():
    for run, plain in deals("handkerchief"):
        assert dealt(run).start == plain.start
    run.visits[-1] = Visit(run.table, Ending.LOST)
    cards = dealt(run)
    assert top_trumps(cards, 2) <= set(cards.hands[0])


def test_the_keepsakes_that_are_used_before_the_lead():
    for run, plain in deals("stamp thimble mirror"):
        suit, lowest = preview(run).options["stamp"][0], plain.lowest(0)
        run.use(Use("stamp", suit))
        seen = preview(run)
        assert seen.view.trump == seen.view.face_up.suit == Suit.parse(suit) != plain.trump
        run.use(Use("thimble", str(lowest)))
        assert set(preview(run).view.hand) == {*plain.hands[0], seen.top_card} - {lowest}
        assert list(preview(run).options) == ["stamp"]
    for run, plain in deals("glove joker money_box"):
        run.use(Use("glove"))
        assert plain.best_first(plain.hands[1])[0] in preview(run).view.hand
        run.use(Use("joker"))
        view = preview(run).view
        assert view.rules.jokers and Card.parse("XR" if view.trump.is_red else "XB") in view.hand
    for run, plain in deals("money_box rule_book"):
        run.use(Use("money_box"))
        assert len(dealt(run).trumps_of(0)) == len(plain.trumps_of(0)) + 2
        run.use(Use("rule_book", "trumps"))
        assert (preview(run).view.trump, preview(run).view.face_up) == (None, None)


@pytest.mark.parametrize(
    ("rule", "suits_it"),
    [
        ("transfer", lambda card, plain: card.rank == plain.best_first(plain.hands[0])[0].rank),
        ("spades_only", lambda card, plain: card.suit == Suit.SPADES and card.rank > 10),
        ("trumps", lambda card, plain: card.rank == 14),
        ("trump_swap", lambda card, plain: (card.suit, card.rank) == (plain.trump, 6)),
        ("lowest_beats_ace", lambda card, plain: (card.suit, card.rank) == (plain.trump, 6)),
    ],
)
def test_the_rule_book_brings_a_card_that_suits_its_rule(rule, suits_it):
    gifts = []
    for run, plain in deals("rule_book"):
        run.use(Use("rule_book", rule))
        gifts += [suits_it(card, plain) for card in preview(run).gifts]
    assert len(gifts) > 1 and all(gifts)


def test_the_broom_deals_anew_and_frees_the_thimble():
    run = seated("broom thimble", classic)
    run.use(Use("thimble", preview(run).options["thimble"][0]))
    hands = {preview(run).view.hand}
    for _refusal in range(5):
        run.use(Use("broom"))
        hands.add(preview(run).view.hand)
    assert len(hands) == 6 and list(preview(run).options) == ["thimble"] and preview(run).top_card is None


def test_any_keepsakes_at_any_table_give_an_ordinary_record():
    dice, used = random.Random(1), set()
    for seed in range(600):
        run = run_at(dice.randrange(7), " ".join(dice.sample(sorted(KEEPSAKES.keys() - {"ticket"}), 4)), seed, seed % 5)
        run.sit_down(dice.choice(run.tables()))
        while (options := preview(run).options) and dice.random() < 0.85:
            used.add(keepsake := dice.choice(list(options)))
            run.use(Use(keepsake, dice.choice(options[keepsake])))
        cards = dealt(run)
        game = Game(cards.rules, cards.start)
        assert game.view(0).discard == () and len(cards.stock) >= 2
        result = play_to_the_end(game, ["casual"] * cards.rules.players, seed, 1)
        assert parse_record(Record.of(game, {}).to_bytes()).game().result == result
    assert used == {"broom", "thimble", "stamp", "joker", "glove", "rule_book", "money_box"}
