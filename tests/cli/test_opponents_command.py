import json

from durak.ai.cast import CAST
from durak.cli import main
from tests.game_helpers import short_record


def test_the_characters_are_listed_weakest_first(capsys):
    assert main(["opponents", "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert {row["id"] for row in rows} == set(CAST)
    assert all(row[key] for row in rows for key in ("name", "level", "rating", "style"))
    assert [row["rating"] for row in rows] == sorted(row["rating"] for row in rows)
    assert main(["opponents"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()[1:]] == [row["id"] for row in rows]


def test_an_id_serves_as_a_level(capsys, tmp_path):
    (tmp_path / "a.json").write_bytes(short_record())
    assert main(["hint", str(tmp_path / "a.json"), "--level", "Olga", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["outcome"] == "win"
    assert main(["arena", "vera", "casual", "--deals", "1", "--json"]) == 0
    assert [each["level"] for each in json.loads(capsys.readouterr().out)["levels"]] == ["vera", "casual"]
