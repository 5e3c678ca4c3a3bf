import pytest

from durak.play import library
from durak.play.modes.night import mode
from durak.play.modes.night.aids import Aids
from durak.play.modes.night.dealing import preview
from durak.play.modes.night.mode import Nights, begin_night, choose
from durak.play.modes.night.run import NightCode, Run, Step, Use
from durak.play.progress.achievements import Achievements
from durak.play.progress.purse import FIRST_PURSE, Purse
from durak.play.starting import CannotSaveError
from durak.storage.profile import open_profile
from tests.night_helpers import classic, play_out, run_at, seated, store


@pytest.fixture
def profile(tmp_path):
    return open_profile(tmp_path)


def run_of(profile):
    return Nights.of(profile).run


def play_night(profile, results):
    for win in results:
        if run_of(profile).offer:
            choose(profile, Run.decline)
        choose(profile, lambda run: run.sit_down(run.tables()[0]))
        play_out(mode.play(profile), win=win)


def test_a_won_night_pays_opens_the_next_and_earns_its_medals(profile):
    with pytest.raises(ValueError, match="cannot be begun"):
        begin_night(profile, 1)
    begin_night(profile, 0, NightCode(3, 0, 0, 3))
    play_night(profile, [True] * 7)
    nights = Nights.of(profile)
    assert (nights.run.won, nights.opened, nights.scores[0].won, nights.under_way) == (True, 1, 1, None)
    paid = sum(summary.chips for summary in profile.results.latest(7))
    assert Purse.of(profile).chips - FIRST_PURSE == nights.run.chips == paid > 400
    assert Achievements.of(profile).earned & {"dawn", "bareheaded", "thread", "night_owl"} == {"dawn", "bareheaded"}


def test_four_wins_on_the_last_cap_earn_a_medal(profile):
    store(profile, run_at(3, losses=2))
    play_night(profile, [True] * 4)
    assert Achievements.of(profile).earned & {"bareheaded", "thread"} == {"thread"}


def test_a_night_whose_cards_are_known_pays_and_opens_nothing(profile):
    begin_night(profile, 0, code := NightCode(3, 0, 0, 3))
    choose(profile, Run.give_up)
    begin_night(profile, 0, code)
    play_night(profile, [True] * 7)
    nights = Nights.of(profile)
    assert (nights.run.won, nights.opened, nights.scores[0].won) == (True, 0, 0)
    assert (Purse.of(profile).chips, Achievements.of(profile).earned) == (FIRST_PURSE, set())


def test_quitting_takes_back_no_choice_and_no_deal(profile, tmp_path):
    def restarted():
        profile.database.close()
        return open_profile(tmp_path)

    store(profile, seated("broom", classic))
    dealt_first = preview(run_of(profile)).view.hand
    profile = restarted()
    assert preview(run_of(profile)).view.hand == dealt_first
    for dodge in (lambda run: run.sit_down(run.tables()[0]), Run.give_up):
        with pytest.raises(ValueError, match="table"):
            choose(profile, dodge)
    with pytest.raises(ValueError, match="cannot be begun"):
        begin_night(profile, 0)
    choose(profile, lambda run: run.use(Use("broom")))
    profile = restarted()
    session = mode.play(profile)
    assert session.view(0).hand != dealt_first and run_of(profile).uses_left("broom") == 4
    session.play(session.game.legal_moves[0])
    profile = restarted()
    assert mode.game_has_begun(profile) and mode.play(profile).moves == session.moves
    with pytest.raises(ValueError, match="competitive"):
        library.delete(profile, session.details.id)
    library.resign(profile, session.details.id)
    assert (run_of(profile).caps, run_of(profile).step) == (1, Step.TABLE)


def test_a_choice_that_cannot_be_saved_is_not_made(profile, monkeypatch):
    store(profile, run_at(0))
    monkeypatch.setattr(profile.database, "retry", lambda seconds: None)
    profile.database.failure = OSError("full")
    with pytest.raises(CannotSaveError):
        choose(profile, lambda run: run.sit_down(run.tables()[0]))
    assert run_of(profile).table is None


def test_a_record_does_not_give_away_the_seed(profile):
    run = store(profile, seated(first_seed=987_654_321))
    session = mode.play(profile)
    assert str(run.seed).encode() not in profile.records.get(session.details.id).data and session.details.deal is None


def test_what_the_keepsakes_show_is_in_no_view(profile):
    run = store(profile, seated("mirror scales candle", classic))
    session = mode.play(profile)
    aids, game = Aids(profile, session, run), session.game
    before = [(game.view(seat).events, game.view(seat).known_cards(1 - seat)) for seat in (0, 1)]
    assert (aids.top_card, aids.lit_hands) == (game.talon[0], None)
    assert aids.trump_counts == {1: sum(card.suit == game.trump for card in game.hands[1])}
    aids.spend("candle")
    assert aids.lit_hands == Aids(profile, session, run_of(profile)).lit_hands == game.hands
    assert before == [(game.view(seat).events, game.view(seat).known_cards(1 - seat)) for seat in (0, 1)]
    while not game.bouts:
        session.play(game.legal_moves[0])
    assert aids.lit_hands is None


def test_without_them_nothing_is_shown_or_undone(profile):
    run = store(profile, seated("horseshoe", classic))
    session = mode.play(profile)
    session.play(session.game.legal_moves[0])
    aids = Aids(profile, session, run)
    assert (aids.top_card, aids.trump_counts, aids.lit_hands, session.can_undo(0)) == (None, {}, None, False)
