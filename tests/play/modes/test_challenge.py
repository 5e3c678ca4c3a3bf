import random
from dataclasses import replace
from hashlib import blake2b

import pytest
from msgspec import msgpack

from durak.ai.cast import LEVEL_OF
from durak.engine import OPTIONS, Game, Rules, deal
from durak.play.codes import CodeError, Problem, encode
from durak.play.codes._codec import _letters
from durak.play.codes.tables import FACES, RULE_KEYS
from durak.play.game.finish import Finish, Rival
from durak.play.game.saved import SavedGame
from durak.play.library import play_on
from durak.play.modes.challenge.mode import Challenge, accept, code_of, read_code
from durak.play.modes.challenge.payloads import ChallengeCode, DailyCode, RulesCode
from durak.play.modes.daily.mode import Daily, Days
from durak.play.modes.free import Free
from durak.play.seats import Computer, Person
from durak.storage.profile import open_profile
from tests.daily_helpers import SLOTS, play_out, tried
from tests.game_helpers import details_for, game_against, short_record
from tests.sample_games import random_rules

NUMBERED = "DURAK-TABII-AIBAM-AQQCI-QAKJR-D7YLZ-4AAAA-A4X2M-RUFCN-SOKAE-BIBYK-TNBHW-QXPIY-7QQCS-DU7CT-QQ"
WITH_CARDS = "DURAK-TABIB-EX7AL-CAQAZ-WGYLD-MEQ2D-QAJHF-AAAAA-MHIGD-ACIE3-GTTOE"
HOUSE_RULES = "DURAK-SIBYI-AADAI-AREAI-7AE2E-VPJ2"
DAILY = "DURAK-SQCM4-AALJF-PQDE4-UAEAA-BQVAY-JU5SH-F2"


@pytest.fixture
def friend(tmp_path):
    return open_profile(tmp_path / "friend")


def test_the_codes_of_this_release_mean_the_same_for_ever():
    code, rules = read_code(NUMBERED), Rules(players=3, transfer=True, stake=200, next_starter="after_durak")
    assert (code.record().rules, code.record().start) == (rules, deal(rules, 123456789012, last_durak=1))
    assert (code.details().seats, code.seed) == ((Computer("guest_4"), Person(), Computer("olga")), 77)
    assert code.rival == Rival(Finish(2, 5, 1), "Оля")
    assert read_code(WITH_CARDS).record().start == SavedGame.parse(short_record()).record.start
    assert read_code(WITH_CARDS).rival == Rival(Finish(resigned=True), assisted=True)
    sent = Rules(deck=52, throwers="neighbours", epaulettes=True, rising_epaulettes=True)
    assert read_code(HOUSE_RULES).house_rules() == sent
    assert (read_code(DAILY).slot, read_code(DAILY).rival) == (SLOTS[1], Rival(Finish(1)))


def test_every_rule_and_face_has_a_number_and_the_released_numbers_stay():
    assert (sorted(RULE_KEYS), sorted(FACES)) == (sorted(OPTIONS), sorted(LEVEL_OF))
    released = [(key, tuple(OPTIONS[key].values)) for key in RULE_KEYS[:32]] + list(FACES[:29])
    assert blake2b(repr(released).encode(), digest_size=8).hexdigest() == "0f949c6bc2717a2f"


@pytest.mark.parametrize("numbered", [True, False])
def test_any_game_comes_back_from_its_code(profile, numbered):
    rng = random.Random(1)
    for number in range(1, 120):
        rules = random_rules(rng)
        ranks = (rules.lowest_rank + 1,) * rules.players if rules.rising_epaulettes else ()
        game, seat = Game(rules, deal(rules, number, 1, ranks)), rng.randrange(rules.players)
        # A record may name a number that is not its cards'.
        details = details_for(rules, seat, levels=("master",), seed=2**62, deal=number + (not numbered))
        code = read_code(code_of(profile, SavedGame.of(game, details, Free()), seat))
        assert (code.record().rules, code.record().start) == (rules, game.start)
        assert (code.details().seats, code.details().seat, code.seed) == (details.seats, seat, 2**62)
        assert isinstance(code.cards, int) == numbered
        assert read_code(encode(RulesCode.of(rules))).house_rules() == rules


def test_the_friend_knows_the_cards_that_the_sender_knew(profile, friend):
    rules = Rules(deck=52, jokers=True, players=3)
    start = deal(rules, 5)
    game = Game(rules, replace(start, known=(*start.hands[2], start.hands[1][0])))
    code = read_code(code_of(profile, SavedGame.of(game, details_for(rules, deal=5), Free()), 0))
    theirs = accept(friend, code).game
    assert set(theirs.start.known) == set(game.start.known)
    assert theirs.view(0).known_cards(2) == game.view(0).known_cards(2) != ()


def test_a_game_among_friends_seats_the_receiver_alone_with_computer_players(profile):
    rules = Rules(players=3)
    details = details_for(rules, people=("Ann", None, "Константин Владимирович"), levels=("master",), faces=("olga",))
    code = read_code(code_of(profile, SavedGame.of(Game(rules, deal(rules, 1)), details, Free()), 2))
    assert (code.details().people, code.details().seats[1], code.rival.name) == ((2,), Computer("olga"), "Константин В")


def test_the_friend_who_plays_alike_gets_the_same_game_and_has_both_results(profile, friend):
    profile.settings.set(name="Ann")
    sent = play_out(game_against(profile, Rules(players=3, transfer=True), ["misha", "lyuba"]))
    message = "Beat this!\n" + code_of(profile, sent.finished_game(), 0).lower().replace("-", " ") + " see you"
    begun = play_out(accept(friend, read_code(message)), moves=4)
    session = play_out(accept(friend, read_code(message)))
    assert (session.details.id, session.details.assists, session.moves) == (begun.details.id, (), sent.moves)
    assert session.mode == Challenge(Rival(Finish.of(sent.game, 0), "Ann"))
    for player in (profile, friend):
        assert accept(player, read_code(message)).details.assists == ("known_deal",)


def test_a_deal_of_the_day_is_the_friends_first_try_and_later_a_known_deal(profile, friend):
    sent = tried(profile, SLOTS[0])
    code = read_code(code_of(profile, sent.finished_game(), 0))
    assert code == DailyCode.of(SLOTS[0], Rival(Finish.of(sent.game, 0)))
    assert play_out(accept(friend, code)).mode == Daily(SLOTS[0], code.rival)
    before = Days.of(friend)
    assert play_out(accept(friend, code), "casual").details.assists == ("known_deal",)
    assert Days.of(friend) == before


def test_the_code_of_an_opened_record_says_that_its_cards_were_known(profile):
    session = play_out(play_on(profile, SavedGame.parse(short_record())))
    assert read_code(code_of(profile, session.finished_game(), 0)).rival.assisted


def test_a_challenge_whose_record_was_looked_at_is_played_with_known_cards(profile, friend):
    sent = play_out(game_against(profile, Rules(), ["misha"])).finished_game()
    assert play_on(friend, SavedGame.parse(sent.data)).result
    assert accept(friend, read_code(code_of(profile, sent, 0))).details.assists == ("known_deal",)


def test_no_mistyped_letter_gives_another_game():
    for place, letter in enumerate(NUMBERED):
        for other in {"A", "7", ""} - {letter} if letter != "-" else ():
            with pytest.raises(CodeError):
                read_code(NUMBERED[:place] + other + NUMBERED[place + 1 :])


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *((1, rules) for rules in ({99: 0}, {0: 99}, {0: -1}, {0: 0, 1: 4})),
        *((2, seats) for seats in ([-1, 0], [0, 1, 2], [-1, 0, 0], [-1, -1, 0], [-1, 0, 99])),
        *((3, cards) for cards in (0, 10**12, b"", b"\0", b"\x09666", b"\0666\xff", b"\0" + b"66\x206\x206\x21")),
        (6, 3),
        (7, [6, 6, 6]),
        *((8, known) for known in (-1, 1, 2**54)),
    ],
)
def test_a_whole_code_that_holds_no_playable_game_is_refused(field, value):
    code = read_code(NUMBERED)
    assert isinstance(code, ChallengeCode)
    fields = msgpack.decode(msgpack.encode(code))
    fields[field] = value
    with pytest.raises(CodeError) as refusal:
        read_code("DURAK" + _letters(msgpack.encode(fields)))
    assert refusal.value.problem is Problem.OTHER_KIND
