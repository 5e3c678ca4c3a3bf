import json
from datetime import date

import pytest

from durak.play import library
from durak.play.game.finish import Finish
from durak.play.game.saved import SavedGame
from durak.play.modes.challenge.mode import accept, code_of, read_code
from durak.play.modes.daily import mode
from durak.play.modes.daily.field import kept_field
from durak.play.modes.daily.mode import Daily, Days, deal_of, first_try
from durak.play.modes.daily.tables import slots_of
from durak.play.progress.achievements import Achievements
from durak.play.progress.purse import FIRST_PURSE, Purse
from durak.play.starting import CannotSaveError
from durak.storage.profile import open_profile
from tests.daily_helpers import DAY, SLOTS, play_out, tried

SLOT = SLOTS[0]


def as_record(slot):
    record, details, daily = deal_of(slot)
    return SavedGame.parse(SavedGame.of(record.game(), details, daily).data)


def test_playing_as_a_character_does_gives_that_characters_game_and_place(profile):
    session = tried(profile, SLOT, "pavel")
    field, made = kept_field(profile, SLOT), Days.of(profile).tries[SLOT.key]
    assert tuple(map(str, session.moves)) == field.moves_of("pavel")
    merits = sorted((each.merit for each in field.finishes.values()), reverse=True)
    assert (made.finish, made.place) == (field.finishes["pavel"], merits.index(made.finish.merit) + 1)
    below = merits[::-1].index(made.finish.merit)
    assert made.chips == {"win": 30, "draw": 15, "loss": 5}[made.finish.outcome] + 2 * below
    assert Purse.of(profile).chips == FIRST_PURSE + made.chips


def test_a_first_try_has_no_aids_and_cannot_be_dodged(profile, tmp_path):
    session = play_out(first_try(profile, SLOT), moves=5)
    assert not session.can_undo(0) and session.details.deal is None
    with pytest.raises(ValueError, match="no assists"):
        session.assist("hint")
    with pytest.raises(ValueError, match="finished or resigned"):
        library.delete(profile, session.details.id)
    other = first_try(profile, SLOTS[1])
    assert other.mode == Daily(SLOTS[1]) and not other.moves
    restarted = open_profile(tmp_path)
    exported = SavedGame.parse(restarted.records.get(session.details.id).data)
    for again in (
        first_try(restarted, SLOT),
        library.play_on(restarted, as_record(SLOT)),
        library.play_on(restarted, exported, 0),
    ):
        assert (again.details.id, again.moves, again.mode) == (session.details.id, session.moves, Daily(SLOT))


def test_resigning_is_the_first_try_and_pays_nothing(profile):
    library.resign(profile, first_try(profile, SLOT).details.id)
    made = Days.of(profile).tries[SLOT.key]
    assert (made.finish, made.chips, first_try(profile, SLOT)) == (Finish(resigned=True), 0, None)


def test_a_first_try_does_not_begin_while_nothing_can_be_saved(profile, monkeypatch):
    monkeypatch.setattr(profile.database, "write", lambda *change, **how: False)
    with pytest.raises(CannotSaveError):
        first_try(profile, SLOT)


def test_a_replay_changes_neither_the_result_nor_the_purse(profile):
    saved = tried(profile, SLOT).finished_game()
    before = Days.of(profile), Purse.of(profile)
    again = play_out(library.play_on(profile, saved, 0), "expert")
    assert (again.mode.key, again.details.assists) == ("free", ("known_deal",))
    assert (Days.of(profile), Purse.of(profile)) == before


def test_the_record_of_an_untried_deal_opens_as_the_first_try_also_without_its_date(profile):
    assert library.play_on(profile, as_record(SLOT)).mode == Daily(SLOT)
    today = slots_of(date.today())[2]
    keys = json.loads(as_record(today).data)
    del keys["daily"], keys["mode"]
    assert library.play_on(profile, SavedGame.parse(json.dumps(keys).encode())).mode == Daily(today)


def test_having_seen_a_friends_game_makes_the_try_an_unpaid_one(profile, tmp_path):
    theirs = tried(open_profile(tmp_path / "friend"), SLOT).finished_game()
    assert library.play_on(profile, SavedGame.parse(theirs.data)).result
    assert tried(profile, SLOT).details.assists == ("known_deal",)
    assert Purse.of(profile).chips == FIRST_PURSE


@pytest.mark.parametrize("as_code", [False, True])
def test_an_old_days_cards_are_known_also_from_a_friends_replay_which_names_no_day(profile, tmp_path, as_code):
    friend = open_profile(tmp_path / "friend")
    replay = play_out(library.play_on(friend, tried(friend, SLOT).finished_game(), 0)).finished_game()
    if as_code:
        accept(profile, read_code(code_of(friend, replay, 0)))
    else:
        library.play_on(profile, SavedGame.parse(replay.data))
    assert tried(profile, SLOT).details.assists == ("known_deal",)
    assert Purse.of(profile).chips == FIRST_PURSE
    for slot in SLOTS[1:]:
        tried(profile, slot)
    assert Days.of(profile).full_days() == 0


def test_winning_all_three_pays_once_more_and_earns_medals(profile, monkeypatch):
    best = Finish(2, 50)
    monkeypatch.setattr(mode, "Finish", type("Always", (), {"of": lambda game, seat: best}))
    for slot in SLOTS:
        assert not {"full_day", "sweep"} & Achievements.of(profile).earned
        tried(profile, slot)
    assert [(each.place, each.chips) for each in Days.of(profile).tries_on(DAY)] == [(1, 58), (1, 58), (1, 108)]
    assert {"full_day", "sweep", "field"} <= Achievements.of(profile).earned
    assert Achievements.of(profile).best["days_completed"] == 1
