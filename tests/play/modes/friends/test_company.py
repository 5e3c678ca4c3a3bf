import random

from durak.play import setups
from durak.play.modes.friends import company
from durak.storage.settings import Chair, Company, GameSetup
from tests.sample_games import random_rules

FOUR = tuple(Chair("", name) for name in ("Ann", "Bob", "Cy", "Di"))


def test_partners_can_sit_down_whatever_the_rules_were():
    for seed in range(300):
        rules = random_rules(random.Random(seed))
        seated = setups.rules_of(company.as_partners(Company(rules.to_dict(), FOUR[:2])))
        assert (seated.players, seated.teams, seated.transfer) == (4, True, rules.transfer)


def test_a_saved_table_for_two_unseats_nobody():
    table = GameSetup(name="Ours", rules={"jokers": True, "draws": False})
    seated = company.with_table(Company({"players": 4}, FOUR), table)
    assert (seated.rules, seated.chairs) == ({"players": 4, **table.rules}, FOUR)
