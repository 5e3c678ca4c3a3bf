import itertools
import random
import time
from typing import get_args

import pytest

from durak.ai.cast import CAST, LEVEL_OF
from durak.engine import Discarded, Game, Move, PickedUp, Rules, deal
from durak.play.game.saved import SavedGame
from durak.play.progress.statistics import History
from durak.play.session import Session
from durak.play.talk import Talk
from durak.play.talk.occasions import happenings, meetings
from durak.storage.profile import open_profile
from durak.storage.records import Record
from durak.text import LANGUAGES
from durak.text.voices import GUEST, PHRASES, Happening, Meeting, voices
from tests.game_helpers import details_for, short_game
from tests.ui.driver import record

VERA = voices("en")["vera"]
DAY = 24 * 3600


def seated(kept, faces, **details):
    levels = tuple(LEVEL_OF[face] for face in faces)
    return Session(kept, details_for(kept.rules, levels=levels, faces=faces, **details))


def causes(hands, talon, moves, rematch=False, **rules):
    """Every occasion, as the moves are made one by one."""
    found, shown = [], 0
    for made in range(len(moves) + 1):
        view = SavedGame.parse(record(hands, talon, moves[:made], **rules)).game.view(0)
        for count in range(shown + 1, len(view.events) + 1):
            found += happenings(view, count, rematch)
        shown = len(view.events)
    return found


def evening(profile, faces, deals, rules):
    """Random games. Yields each remark with the number of its bout in the evening, in which a deal counts as one."""
    talk, earlier = Talk(profile), 0
    for games, number in enumerate(deals):
        rng, shown = random.Random(number), 0
        game = Game(rules, deal(rules, number))
        session = seated(Record.of(game, {}), faces, id=f"game{number}", evening_games=games)
        while True:
            view = game.view(0)
            for count in range(shown + 1, len(view.events) + 1):
                if remark := talk.remark(session, view, count):
                    yield remark, earlier + sum(isinstance(each, PickedUp | Discarded) for each in view.events[:count])
            shown = len(view.events)
            if game.result:
                earlier += 1 + sum(isinstance(each, PickedUp | Discarded) for each in view.events)
                break
            game.play(rng.choice(game.legal_moves))


def with_vera(profile, hands, moves=(), **keys):
    """A game that counts for the player, who leads."""
    start = {"hands": [hand.split() for hand in hands], "trump": "S", "attacker": 0}
    session = short_game(profile, start=start, levels=["casual"], faces=["vera"], **keys)
    for move in moves:
        session.play(Move.parse(move))
    return session


def last_word(talk, session):
    view = session.view(0)
    return talk.remark(session, view, len(view.events))


def win(profile, card="7H", **rules):
    return last_word(Talk(profile), with_vera(profile, [card, "8D 9D"], [f"0 attack {card}", "1 take"], rules=rules))


def lose(profile, card="7D", **rules):
    moves = ["0 attack 7H", "1 beat 7H 8H", "0 done", f"1 attack {card}", "0 take"]
    return last_word(Talk(profile), with_vera(profile, ["7H 9C TC", f"8H {card}"], moves, rules=rules))


def first_word(profile):
    """At the start of a game, after a restart."""
    remark = last_word(Talk(profile), with_vera(profile, ["7H 9C", "8D 9D"]))
    return remark and next(occasion for occasion, lines in VERA.items() if remark.text in lines)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_character_has_forty_short_lines_of_their_own_and_some_for_every_occasion(language):
    assert voices(language).keys() == {*CAST, GUEST}
    everything = []
    for name, voice in voices(language).items():
        lines = list(itertools.chain(*voice.values()))
        assert voice["pestered"] and all(len(voice[topic]) >= 3 for topic in PHRASES)
        if name != GUEST:
            assert len(lines) >= 40 and all(voice[each] for each in (*get_args(Meeting), *get_args(Happening)))
            assert all(len(voice[occasion]) >= 4 for occasion in ("pick_up", "win", "loss"))
        everything += lines
    assert len(set(everything)) == len(everything) and max(map(len, everything)) <= 45


@pytest.mark.parametrize(
    ("history", "days", "epaulettes", "recalled"),
    [
        (History(), 99, False, ""),
        (History(2, 1, 1, "draw", 1), 1, False, ""),
        (History(2, 1, 1, "draw", 1), 30, False, "long_absence"),
        (History(2, 2, 0, "win", 2), 1, False, "i_lost_last behind"),
        (History(3, 3, 0, "win", 3), 1, True, "my_epaulettes your_wins i_lost_last behind"),
        (History(9, 5, 4, "loss", 4), 1, True, "your_epaulettes your_losses you_lost_last behind"),
        (History(5, 0, 1, "draw", 4), 1, False, "ahead"),
    ],
)
def test_a_character_recalls_only_what_is_true(history, days, epaulettes, recalled):
    assert list(meetings(history, days * DAY, epaulettes=epaulettes)) == recalled.split()


def test_a_game_opens_with_what_has_passed_between_the_two(profile, monkeypatch):
    assert [first_word(profile), first_word(profile)] == ["hello", None]
    win(profile)
    assert first_word(profile) == "i_lost_last"
    lose(profile)
    assert first_word(profile) == "you_lost_last"
    lose(profile, "6D", epaulettes=True)
    assert first_word(profile) == "your_epaulettes"
    lose(profile)
    assert first_word(profile) == "your_losses"
    win(profile, "6H", epaulettes=True)
    assert first_word(profile) == "my_epaulettes"
    win(profile)
    assert first_word(profile) == "i_lost_last"
    later = time.time() + 30 * DAY
    monkeypatch.setattr(time, "time", lambda: later)
    assert first_word(profile) == "long_absence"


def test_a_greeting_counts_as_a_remark(profile):
    win(profile)
    talk = Talk(profile)
    assert talk.greeting("vera").text in VERA["i_lost_last"]
    assert talk.greeting("vera") is None
    assert talk.greeting("misha").text in voices("en")["misha"]["hello"]


def test_no_answer_is_repeated_until_the_others_are_used_even_across_restarts(tmp_path):
    heard = []
    for _start in range(8):
        profile = open_profile(tmp_path)
        session = with_vera(profile, ["7H 9C", "8D 9D"])
        heard.append(Talk(profile).answer(session, session.view(0), "small_talk").text)
        profile.database.close()
    assert sorted(heard[:4]) == sorted(VERA["small_talk"]) and heard[4:] == heard[:4]


def test_over_many_evenings_a_line_returns_only_after_its_fellows_and_a_dozen_others(profile):
    evenings = [
        [remark.text for remark, _bout in evening(profile, ("vera",), range(first, first + 3), Rules(deck=24))]
        for first in range(1, 60, 3)
    ]
    heard = list(itertools.chain(*evenings))
    assert len(heard) > 2 * len(set(heard)) and all(evenings[-5:])
    for later, line in enumerate(heard):
        if line in heard[:later]:
            between = set(itertools.takewhile(line.__ne__, reversed(heard[:later])))
            fellows = next(lines for lines in VERA.values() if line in lines)
            assert between >= set(fellows) - {line} and len(between) >= 12


def test_who_answers_and_when_they_have_had_enough(profile):
    hands, moves = ["7H 7D AC", "8H 9C", "7C KD", "TC TD"], ["0 attack 7H", "1 beat 7H 8H"]
    kept = SavedGame.parse(record(hands, "", moves, teams=True)).game
    session, talk = seated(Record.of(kept, {}), ("vera", "boris", "guest_1")), Talk(profile)
    answers = [talk.answer(session, session.view(0), topic) for topic in ("praise", "tease", "tease", *4 * ["grumble"])]
    assert [answer.seat for answer in answers[:3]] == [1, 1, 1]  # not the partner, and a character before a guest
    assert {answer.seat for answer in answers[3:]} == {1, 2}
    assert answers[-1].text in VERA["pestered"] and answers[-1].mood == "stern"


def test_a_guest_answers_where_there_is_no_character(profile):
    session = seated(Record.of(Game(Rules(), deal(Rules(), 1)), {}), ("guest_1",))
    for topic in PHRASES:
        assert Talk(profile).answer(session, session.view(0), topic).text in voices("en")[GUEST][topic]


def test_nobody_repeats_a_line_in_an_evening_and_guests_and_people_make_no_remarks(profile):
    heard = [each for each, _bout in evening(profile, ("vera", "guest_1", "boris"), range(1, 9), Rules(players=4))]
    assert {remark.seat for remark in heard} == {1, 3}
    assert len({remark.text for remark in heard}) == len(heard) >= 12


def test_a_character_is_quiet_for_three_bouts_even_across_a_deal_and_still_greets_a_rematch(profile):
    heard = list(evening(profile, ("vera",), range(1, 9), Rules(deck=24)))
    assert min(later - earlier for (_, earlier), (_, later) in itertools.pairwise(heard)) == 3
    assert any(remark.text in VERA["rematch"] for remark, _bout in heard)


def test_a_defence_is_long_from_four_cards_beaten():
    hands = ["7H 7D 7C 8S AH", "8H 8D 8C 9S AD"]
    three = ["0 attack 7H 7D 7C", "1 beat 7H 8H", "1 beat 7D 8D", "1 beat 7C 8C"]
    assert causes(hands, "", [*three, "0 done"], multi_card=True) == []
    assert causes(hands, "", [*three, "0 attack 8S", "1 beat 8S 9S", "0 done"], multi_card=True) == [(1, "defended")]


def test_a_pick_up_is_big_from_four_cards():
    hands = ["7H 7D 7C 7S AH", "8H 8D 8C 9D 9C"]
    assert causes(hands, "", ["0 attack 7H 7D 7C", "1 take", "0 done"], multi_card=True) == []
    assert causes(hands, "", ["0 attack 7H 7D 7C 7S", "1 take", "0 done"], multi_card=True) == [
        (1, "pick_up"),
        (0, "loads"),
    ]


def test_only_a_true_report_catches_a_cheat():
    hands, lead = ["7H 8C AH", "6D 9H TC"], ["0 attack 7H"]
    assert causes(hands, "", [*lead, "1 beat 7H 6D", "0 report 6D"], cheating=True) == [(1, "caught"), (0, "catches")]
    assert causes(hands, "", [*lead, "1 beat 7H 9H", "0 report 9H"], cheating=True) == []


def test_the_last_word_goes_to_the_giver_of_epaulettes_then_the_durak_then_the_winner():
    ending = causes(["6H", "8D 9D"], "", ["0 attack 6H", "1 take"], epaulettes=True)
    assert ending == [(0, "epaulettes"), (1, "loss"), (0, "win")]
    assert causes(["6H", "7H"], "", ["0 attack 6H", "1 beat 6H 7H"]) == []  # a draw


def test_only_a_further_game_is_a_rematch():
    assert causes(["6H", "7H"], "", [], rematch=True) == [(0, "rematch"), (1, "rematch")]
    assert causes(["6H", "7H"], "", []) == []


def test_a_last_trump_is_truly_the_last_and_every_seat_finds_the_same_occasions():
    rules, last_trumps = Rules(players=3, deck=24, trump_swap=True, transfer=True), 0
    for number in range(1, 26):
        rng, game = random.Random(number), Game(rules, deal(rules, number))
        while game.result is None:
            shown = len(game.view(0).events) + 1
            game.play(rng.choice(game.legal_moves))
            first, *others = (list(happenings(game.view(seat), shown, True)) for seat in range(3))
            assert others == [first, first]
            for seat in (seat for seat, occasion in first if occasion == "last_trump"):
                last_trumps += 1
                assert not any(card.suit == game.view(0).trump for card in game.hands[seat])
    assert last_trumps >= 10


def test_a_last_trump_that_only_its_holder_knows_of_is_not_remarked_on():
    assert causes(["7H 8C", "6S 9D TD"], "AH KS", ["0 attack 7H", "1 beat 7H 6S"]) == []


@pytest.mark.parametrize(("other", "last"), [("XB", False), ("XR", True)])
def test_the_joker_of_the_trumps_colour_may_still_be_in_the_hand(other, last):
    moves = ["0 attack 9S", "1 beat 9S TS", "0 attack TH", "1 beat TH JS", "0 attack JH", "1 beat JH QS"]
    moves += ["0 attack QH", "1 beat QH KS", "0 attack KH", "1 beat KH AS"]
    hands = ["9S TH JH QH KH 9C", f"TS JS QS KS AS {other}"]
    if last:
        hands[0], moves = f"XB {hands[0]}", ["0 attack XB", "1 take", "0 done", *moves[:-1], "1 beat KH XB"]
        moves += ["0 done", "1 attack AS"]
    assert ((1, "last_trump") in causes(hands, "", moves, deck=24, jokers=True)) == last
