import json
import shutil
from pathlib import Path

from durak.storage.data_folder import BadValues
from durak.storage.profile import Profile
from durak.storage.reviews import Blunder, StoredReview

FROZEN = Path(__file__).parents[1] / "fixtures" / "reviews-1.json"
BLUNDER = Blunder(40, "1 attack 7D", "1 attack AD", 1.0, True, ("1 attack AD",))
REVIEW = StoredReview("0123456789abcdef", 1, 1798200000.5, 71.5, -0.12, (BLUNDER,))
EARLIER = StoredReview("earlier", 0, 5, 90, 0)


def test_format_1_opens(tmp_path):
    shutil.copy(FROZEN, tmp_path / "reviews.json")
    assert Profile(tmp_path).reviews.all() == [REVIEW]


def test_two_windows_add_to_it_and_a_game_is_in_it_once(tmp_path):
    first, second = Profile(tmp_path), Profile(tmp_path)
    first.reviews.add(REVIEW)
    second.reviews.add(StoredReview("earlier", 0, 5, 10, 0))
    first.reviews.add(EARLIER)
    assert second.reviews.all() == [EARLIER, REVIEW]


def test_a_bad_entry_costs_only_itself_and_unknown_keys_stay(tmp_path):
    document = json.loads(FROZEN.read_bytes())
    document["reviews"].append({"game": "other", "accuracy": 101})
    (tmp_path / "reviews.json").write_text(json.dumps({**document, "note": 1}))
    profile = Profile(tmp_path)
    profile.reviews.add(EARLIER)
    assert profile.reviews.all() == [EARLIER, REVIEW]
    assert [type(notice) for notice in profile.folder.notices] == [BadValues]
    assert json.loads((tmp_path / "reviews.json").read_bytes())["note"] == 1
