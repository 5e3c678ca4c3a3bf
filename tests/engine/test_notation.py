import pytest

from durak.engine import OPTIONS, PRESETS, Card, Move, NotationError, Rules, RulesError, Suit


@pytest.mark.parametrize("typed", ["TH", "th", "10h", " 10 H ", "10♥", "T♡", "10♥\ufe0f", "\t10\u00a0h\r\n"])
def test_a_card_as_people_type_it(typed):
    assert Card.parse(typed) is Card.of(10, Suit.HEARTS)


@pytest.mark.parametrize("typed", ["", "1H", "11H", "7", "H7", "7X", "7H 7D"])
def test_what_is_not_a_card(typed):
    with pytest.raises(NotationError, match="is not a card"):
        Card.parse(typed)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("0 attack 7h 7d", "0 attack 7D 7H"),
        ("  1   BEAT 10♣  j♣ ", "1 beat TC JC"),
        ("1 beat 9h 7h", "1 beat 9H 7H"),
        ("1 Transfer 10 s", "1 transfer TS"),
        ("1 Take\r\n", "1 take"),
        ("0 attack 2c", "0 attack 2C"),
        ("1 beat 2c 3c", "1 beat 2C 3C"),
        ("2 report a♦", "2 report AD"),
    ],
)
def test_a_move_as_people_type_it(typed, written):
    assert str(Move.parse(typed)) == written
    assert Move.parse(written) == Move.parse(typed)


@pytest.mark.parametrize(
    "typed", ["", "take", "0 pass", "0 attack", "1 beat 7H", "1 beat 7H 8H 9H", "1 take 7H", "-1 done", "1 show 7S 7H"]
)
def test_what_is_not_a_move(typed):
    with pytest.raises(NotationError):
        Move.parse(typed)


def test_rules_as_people_type_them():
    typed = {" Deck": "24", "TRANSFER": "True", "throwers": " Neighbours "}
    assert Rules.from_dict(typed) == Rules(deck=24, transfer=True, throwers="neighbours")


def test_a_rule_may_be_typed_with_a_hyphen():
    assert Rules.from_dict({"Hidden-Trump": "true"}) == Rules(hidden_trump=True)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"wizards": True}, "unknown rule 'wizards'"),
        ({"deck": 40}, "rule 'deck' must be one of"),
        ({"transfer": 1}, "rule 'transfer'"),
        ({"stake": 30}, "a multiple of 20"),
        ({"players": [2]}, "rule 'players'"),
        ({"deck": 24, "players": 4}, "at most 3 players"),
        ({"players": 6}, "at most 5 players"),
        ({"teams": True, "players": 3}, "4 or 6"),
        ({"deck": 24, "DECK": 36}, "twice"),
    ],
)
def test_impossible_rules_are_refused_by_name(given, message):
    with pytest.raises(RulesError, match=message):
        Rules.from_dict(given)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_rules_survive_being_written(rules):
    assert rules.to_dict().keys() <= OPTIONS.keys()
    assert Rules.from_dict(rules.to_dict()) == rules
