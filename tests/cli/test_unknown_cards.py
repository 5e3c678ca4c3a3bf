"""Records with "?" for the cards that one seat does not know."""

import json
import os
import random
from dataclasses import replace

import pytest

from durak.ai.search.beliefs import opening_of
from durak.engine import Card, Game, Rules, Start, Started, deal
from durak.engine.bridge import concealed_position
from durak.storage.records import Record, parse_partial_record, parse_record
from tests.sample_games import cards, random_rules, wild_move

POSITIONS = int(os.environ.get("DURAK_POSITIONS", "60"))
KITCHEN = {"hands": [["7H", "KD", "QD", "9S", "9C", "AS"], ["?"] * 6], "talon": ["?", "?", "?", "6S"], "trump": "S"}


def document(moves=(), rules=None, **start):
    return {"format": 1, "rules": rules or {}, "start": {**KITCHEN, "attacker": 0, **start}, "moves": list(moves)}


def partial(*arguments, **named):
    return parse_partial_record(json.dumps(document(*arguments, **named)).encode())


def fresh_game(seed):
    """A game at any table that began at its deal or between two later bouts, some moves on."""
    rng = random.Random(seed)
    rules = random_rules(rng) if seed % 2 else Rules(deck=52, players=rng.randint(2, 6))
    game = Game(rules, deal(rules, seed + 1))
    for later in range(2):
        for _ in range(rng.randrange(60)):
            before = game.copy()
            game.play(wild_move(game, rng))
            if game.result:
                return before
        if not later and seed % 3:
            while game.table and not game.result:
                before = game.copy()
                game.play(wild_move(game, rng))
            if game.result:
                return before
            game = Game(rules, Start(game.hands, game.talon, game.trump, game.attacker))
    return game


def as_seen(game):
    """The record with "?" for all that the seat to act did not see at the start or draw, and the whole discard pile."""
    seat, start, written = game.to_act, game.start, json.loads(Record.of(game).to_bytes())
    opening, view = Game(game.rules, start).view(seat), game.view(seat)
    drawn = (card for event in view.events if type(event).__name__ == "Drew" for card in event.cards)
    shown = next(event.shown for event in view.events if isinstance(event, Started))
    hidden_trump = start.talon[-1:] if game.rules.hidden_trump and not game.talon else ()
    seen = {str(card) for card in (*opening.hand, opening.face_up, start.shown, shown, *drawn, *hidden_trump)}
    *hands, talon = ([str(each) if str(each) in seen else "?" for each in pile] for pile in (*start.hands, start.talon))
    written["start"] |= {"hands": hands, "talon": talon, "discard": list(map(str, opening.discard))}
    return written


def test_with_the_whole_discard_pile_a_hint_is_that_of_every_card_named(durak):
    games = [fresh_game(seed) for seed in range(POSITIONS)]
    whole = b"".join(Record.of(game).to_bytes() for game in games)
    seen = "\n".join(json.dumps(as_seen(game)) for game in games).encode()
    assert seen.count(b'"?"') > 5 * POSITIONS
    for flags in (("--effort", "0.01"), ("--level", "expert")):
        answers = [durak("hint", "-", "--json", *flags, stdin=lines) for lines in (whole, seen)]
        assert (answers[1].err, len(answers[1].out)) == ([], POSITIONS)
        assert answers[0].out == answers[1].out


def test_without_the_discard_pile_a_hint_is_legal_and_never_proved(durak):
    games = [game for game in map(fresh_game, range(POSITIONS // 3)) if game.start.attacker is not None]
    records = [as_seen(game) for game in games]
    for each in records:
        del each["start"]["discard"]
    run = durak("hint", "-", "--json", "--effort", "0.01", stdin="\n".join(map(json.dumps, records)).encode())
    answers = list(map(json.loads, run.out))
    assert any("unknown_discards" in answer for answer in answers)
    for game, answer in zip(games, answers, strict=True):
        assert game.view(game.to_act).refusal(answer["move"]) is None
        assert "unknown_discards" not in answer or (answer["outcome"], answer.get("line")) == (None, None)


def test_an_ending_is_proved_only_once_the_rivals_cards_follow(durak, saved):
    start = {"hands": [["7H", "AS"], ["?"]], "talon": []}
    guess = json.loads(*durak("hint", saved(document(**start)), "--json").out)
    assert (guess["outcome"], guess["unknown_discards"]) == (None, 33)
    assert "estimate" in guess["reason"]
    rest = [str(card) for card in Rules().cards if card not in cards("7H AS 8H")]
    sure = json.loads(*durak("hint", saved(document(**start, discard=rest)), "--json").out)
    assert (sure["move"], sure["outcome"]) == ("0 attack AS", "win")


def test_a_card_named_nowhere_lies_in_every_unknown_place_about_equally_often():
    game, rng, card = partial(discard=["6C"]).game(), random.Random(1), Card.parse("TD")
    fillings = [game.filled(rng) for _ in range(560)]
    assert 90 < sum(card in each.hands[1] for each in fillings) < 150  # 6 of 28 places
    assert 38 < sum(card in each.talon for each in fillings) < 82
    assert all(Card.parse("6C") in each.view(0).discard for each in fillings)


def test_a_card_that_is_named_in_a_rivals_hand_is_known_to_the_seat():
    game = partial(hands=[KITCHEN["hands"][0], ["AH", *"?????"]]).game_seen_by(0).filled(random.Random(1))
    view = game.view(0)
    assert (view.known_cards(1), view.known_cards(0)) == (cards("AH"), ())
    assert opening_of(view).hand(1) & opening_of(view).exposed == concealed_position(view).hand(1) & 1 << cards("AH")[0]
    assert parse_record(Record.of(game).to_bytes()).start == game.start
    assert Game(game.rules, replace(game.start, known=())).view(0).known_cards(1) == ()


def test_without_an_attacker_the_lowest_named_trump_or_else_the_first_mover_starts():
    game = partial(attacker=None).game()
    assert not any({*cards("7S 8S")} & {*game.filled(random.Random(seed)).hands[1]} for seed in range(40))
    assert partial(["1 attack 6H"], attacker=None).game().game.to_act == 0


def test_a_record_is_written_as_it_was_read():
    record = partial(["0 attack 7H", "1 beat 7H 8H"], discard=["6C", "6D"])
    assert parse_partial_record(record.to_bytes()) == record


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_command_that_needs_every_card_says_so(durak, saved, command):
    run = durak(command, saved(document()))
    assert (run.status, run.out) == (1, [])
    assert "needs every card" in run.err[0]


def test_a_discard_pile_may_be_listed_beside_cards_that_are_all_named(durak, record, saved):
    record["start"]["discard"] = ["AS", "?"]
    assert durak("replay", saved(record)).status == 0


def test_beside_cards_that_are_all_named_a_further_key_may_be_called_discard(record):
    assert parse_record(json.dumps({**record, "discard": ["AS"]}).encode()).extras["discard"] == ["AS"]


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        (document(discard=["7H"]), "7H is in the position more than once"),
        (document(discard=["2H"]), "2H is not in a deck of 36 cards"),
        (document(discard=["1H"]), "'1H' is not a card"),
        (document(talon=[*"?" * 24, "6S"]), "there are 30 unknown cards, but only 29 are named nowhere"),
        (document(talon=["?", "?"]), "the face-up card of the talon is seen by everyone"),
        (document(talon=["?", "6H"]), "is not of the trump suit"),
        (document(known=["AH"]), "AH has been seen by everyone, so a hand must name it"),
        (document(known=["6S"]), "the known card 6S is in nobody's hand"),
        (document(attacker=1), "seat 1 is to act, and a hint needs every card of its hand"),
        (document(["0 attack 7H", "1 beat 7H 8H", "0 done", "1 attack 6C"]), "seat 0 is to act, and a hint needs"),
        (document(["0 attack 7H", "1 beat 7H 8H"], discard=["8H"]), "move 2: '1 beat 7H 8H' is refused"),
        (document(["0 attack 8H"]), "move 1: '0 attack 8H' is refused: That card is not in your hand"),
        (document(hands=[["?"], ["?"]], attacker=None), 'give the "attacker"'),
        (
            document(["0 attack 7H", "1 take", "0 done"], {"hidden_trump": True}, talon=["?"]),
            "move 3: the hidden trump is drawn",
        ),
        ({**document(), "discard": ["6C"]}, "the key 'discard' belongs inside 'start'"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(durak, saved, bad, error):
    run = durak("hint", saved(bad))
    assert (run.status, run.out, len(run.err)) == (1, [], 1)
    assert error in run.err[0]
