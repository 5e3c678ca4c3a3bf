"""Nonsense gets a clear error, and the loose uses that the first release took still work."""

import copy
import pickle

import numpy as np
import pytest

from durak.engine import Card, DurakError, Game, Move, Refusal, Rules, Start, Suit, deal

SEVEN, SIX = Card.parse("7H"), Card.parse("6C")
HANDS = ((SEVEN,), (SIX,))


def game():
    return Game(Rules(), Start(HANDS, (), Suit.SPADES, 0))


NONSENSE = [
    (lambda: Card.of(10, 4), "from 0 to 3, not 4"),
    (lambda: Card.of(10, -1), "from 0 to 3, not -1"),
    (lambda: Card.of(10, "H"), "a suit is a Suit"),
    (lambda: Card.of(15, Suit.CLUBS), "a rank runs from 2 to 14, not 15"),
    (lambda: Card.of("T", Suit.CLUBS), "not 'T'"),
    (lambda: Card.of(Suit.SPADES, 2), "SPADES: 3> is not one"),
    (lambda: Card.of(Card.parse("3D"), Suit.CLUBS), "3D is not one"),
    (lambda: Start(set(HANDS), (), Suit.CLUBS), "have an order"),
    (lambda: Start(HANDS, {Card.parse("7C")}, Suit.CLUBS), "have an order"),
    (lambda: Card(54), "from 0 to 53, not 54"),
    (lambda: Card("7H"), "Card.parse"),
    (lambda: Card.parse(7), "7 is not text"),
    (lambda: Card.parse("1H"), "is not a card"),
    (lambda: Suit.parse(None), "None is not text"),
    (lambda: Start(HANDS, (), 99), "not 99"),
    (lambda: Start(HANDS, (), SEVEN), "not the card 7H"),
    (lambda: Start(HANDS, (), Card.parse("2D")), "not the card 2D"),
    (lambda: Start((("7H",), ()), (), Suit.CLUBS), "not '7H'"),
    (lambda: Start((SEVEN, SIX), (), Suit.CLUBS), "not 7H"),
    (lambda: Start(HANDS, None, Suit.CLUBS), "not None"),
    (lambda: Start(HANDS, (), Suit.CLUBS, "0"), "the attacker"),
    (lambda: Start(HANDS, (), Suit.CLUBS, shown=Suit.CLUBS), "not a suit"),
    (lambda: Start(HANDS, (), Suit.CLUBS, epaulette_ranks=6), "the epaulette ranks"),
    (lambda: Start(HANDS, (), Suit.CLUBS, epaulette_ranks=["6"]), "not '6'"),
    (lambda: deal(Rules(epaulettes=True, rising_epaulettes=True), 1, None, 5), "the epaulette ranks"),
    (lambda: Rules(lead="pairs_and_one"), "needs 'pick_up'"),
    (lambda: Move("0", "take"), "a seat is a whole number"),
    (lambda: Move(0, "fold"), "'fold' is not an action"),
    (lambda: Move(0, "attack", "7H"), "not as '7H'"),
    (lambda: Move(0, "attack", SEVEN), "not as 7H"),
    (lambda: Move(0, "attack", (99,)), "not 99"),
    (lambda: Move(1, "beat", (SIX,), -1), "not -1"),
    (lambda: Rules.from_dict(["transfer"]), "must be a dict"),
    (lambda: Rules.from_dict({1: 2}), "unknown rule 1"),
    (lambda: deal({}, 1), "the rules must be"),
    (lambda: deal(Rules(), 1.5), "a deal number"),
    (lambda: deal(Rules(next_starter="after_durak"), 1, 99), "the last durak"),
    (lambda: Game(Rules(), 1), "the start must be"),
    (lambda: Game(None, deal(Rules(), 1)), "the rules must be"),
    (lambda: game().play(None), "None is not a move"),
    (lambda: game().play("1 take"), "not your turn"),
    (lambda: game().view(None), "a seat runs from 0 to 1, not None"),
    (lambda: game().view(0).known_cards(-1), "not -1"),
    (lambda: game().view(0).matches_table("7H"), "not '7H'"),
    (lambda: game().view(0).throw_in_refusal([99]), "not 99"),
    (lambda: game().view(0).refusal("1 take"), "cannot know"),
]


@pytest.mark.parametrize(("nonsense", "words"), NONSENSE, ids=range(len(NONSENSE)))
def test_the_error_is_clear_and_can_cross_to_another_process(nonsense, words):
    with pytest.raises(DurakError) as raised:
        nonsense()
    error = raised.value
    error.add_note("a note")
    assert words in str(error)
    for twin in (pickle.loads(pickle.dumps(error)), copy.copy(error)):
        assert (type(twin), twin.args, vars(twin)) == (type(error), error.args, vars(error))


def test_plain_and_numpy_numbers_and_lists_still_serve():
    assert Card.of(np.int64(7), 2) is SEVEN and Card(int(SEVEN)) == SEVEN == pickle.loads(pickle.dumps(SEVEN))
    assert deal(Rules(), np.int64(1), last_durak=99) == deal(Rules(), 1)
    played = Game(Rules(), Start([[int(SEVEN)], {SIX}], [], 3, np.int8(0)))
    played.play(Move(np.int64(0), "attack", [int(SEVEN)]))
    assert (str(*played.moves), played.view(np.int64(1)).trump) == ("0 attack 7H", Suit.SPADES)
    assert played.view(0).may_throw_in(None) is False


def test_a_card_or_a_move_is_formatted_as_its_name():
    assert f"{SEVEN:>4}|{SEVEN:3}|{SEVEN:*^4s}|{SEVEN}|{Move(1, 'take'):>7}" == "  7H|7H |*7H*|7H| 1 take"
    assert f"{SEVEN:d} {SEVEN:03} {SEVEN:#x}" == "22 022 0x16"


def test_a_view_judges_the_notation_that_play_takes():
    view = game().view(0)
    for judge in (view.refusal, view.honest_refusal):
        assert (judge(" 0 Attack 7♥"), judge("0 attack 6C")) == (None, Refusal.NOT_HELD)
