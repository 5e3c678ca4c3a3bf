import itertools
import random
from typing import get_args

import pytest

from durak.ai.cast import CAST, LEVEL_OF
from durak.engine import Discarded, Game, PickedUp, Rules, deal
from durak.play.game.saved import SavedGame
from durak.play.progress.statistics import History
from durak.play.session import Session
from durak.play.talk import Talk, occasions
from durak.storage.records import Record
from durak.text import LANGUAGES
from durak.text.voices import Occasion, voices
from tests.game_helpers import details_for
from tests.ui.driver import record


def seated(kept, faces, **details):
    levels = tuple(LEVEL_OF[face] for face in faces)
    return Session(kept, details_for(kept.rules, levels=levels, faces=faces, **details))


def causes(hands, talon, moves, rematch=False, **rules):
    """Every occasion, as the moves are made one by one."""
    found, shown = [], 0
    for made in range(len(moves) + 1):
        view = SavedGame.parse(record(hands, talon, moves[:made], **rules)).game.view(0)
        for count in range(shown + 1, len(view.events) + 1):
            found += occasions(view, count, rematch)
        shown = len(view.events)
    return found


def evening(faces, deals, rules):
    """Random games. Yields each remark with the number of its bout in the evening, in which a deal counts as one."""
    talk, earlier = Talk(), 0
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_character_has_short_lines_of_their_own_for_every_occasion(language):
    assert voices(language).keys() == CAST.keys()
    everything = []
    for voice in voices(language).values():
        assert all(voice[occasion] for occasion in get_args(Occasion))
        assert all(len(voice[occasion]) >= 2 for occasion in ("pick_up", "win", "loss", "rematch"))
        everything += itertools.chain(*voice.values())
    assert len(set(everything)) == len(everything) and max(map(len, everything)) <= 45


def test_a_greeting_counts_as_a_remark_and_a_level_score_draws_none():
    talk = Talk()
    assert talk.greeting("vera", History(2, 1, 1)) is None
    assert talk.greeting("vera", None).occasion == "hello"
    assert talk.greeting("vera", History(1, 1, 0)) is None
    assert talk.greeting("misha", History(1, 1, 0)).occasion == "behind"


def test_nobody_repeats_a_line_in_an_evening_and_guests_and_people_are_silent():
    heard = [remark for remark, _bout in evening(("vera", "guest_1", "boris"), range(1, 9), Rules(players=4))]
    assert {remark.seat for remark in heard} == {1, 3}
    assert len({remark.text for remark in heard}) == len(heard) >= 12


def test_a_character_is_quiet_for_three_bouts():
    games = ([bout for _remark, bout in evening(("vera",), [number], Rules(deck=24))] for number in range(1, 30))
    assert min(later - earlier for bouts in games for earlier, later in itertools.pairwise(bouts)) == 3


def test_a_new_deal_does_not_end_the_quiet_and_a_rematch_is_still_greeted():
    evenings = [list(evening(("vera",), range(first, first + 8), Rules(deck=24))) for first in range(1, 30, 8)]
    assert min(later - earlier for heard in evenings for (_, earlier), (_, later) in itertools.pairwise(heard)) == 3
    greetings = {line for language in LANGUAGES for line in voices(language)["vera"]["rematch"]}
    assert all(any(remark.text in greetings for remark, _bout in heard) for heard in evenings)


def test_a_pick_up_is_big_from_four_cards():
    hands = ["7H 7D 7C 7S AH", "8H 8D 8C 9D 9C"]
    assert causes(hands, "", ["0 attack 7H 7D 7C", "1 take", "0 done"], multi_card=True) == []
    assert causes(hands, "", ["0 attack 7H 7D 7C 7S", "1 take", "0 done"], multi_card=True) == [(1, "pick_up")]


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
            first, *others = (list(occasions(game.view(seat), shown, True)) for seat in range(3))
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
