"""An argument of the wrong type or out of range gets a clear error."""

import copy
import pickle

import pytest

from durak.engine import Action, Card, DurakError, Game, Move, Refusal, Rules, Start, Suit, deal

SEVEN, SIX = Card.parse("7H"), Card.parse("6C")
HANDS = ((SEVEN,), (SIX,))


def game():
    return Game(Rules(), Start(HANDS, (), Suit.SPADES, 0))


NONSENSE = [
    (lambda: Card.of(10, 2), "a suit must be of type Suit, not 2"),
    (lambda: Card.of(10, "H"), "not 'H'"),
    (lambda: Card.of(15, Suit.CLUBS), "a rank runs from 2 to 14, not 15"),
    (lambda: Card.of("T", Suit.CLUBS), "not 'T'"),
    (lambda: Card.of(Suit.SPADES, 2), "not <Suit.SPADES"),
    (lambda: Card.of(Card.parse("3D"), Suit.CLUBS), "not 3D"),
    (lambda: Start(set(HANDS), (), Suit.CLUBS), "of type Sequence"),
    (lambda: Start(HANDS, {Card.parse("7C")}, Suit.CLUBS), "of type Sequence"),
    (lambda: Card(54), "from 0 to 53, not 54"),
    (lambda: Card("7H"), "not '7H'"),
    (lambda: Card.parse(7), "7 is not text"),
    (lambda: Card.parse("1H"), "is not a card"),
    (lambda: Suit.parse(None), "None is not text"),
    (lambda: Start(HANDS, (), 99), "not 99"),
    (lambda: Start(HANDS, (), SEVEN), "of type Suit, not 7H"),
    (lambda: Start(((22,), ()), (), Suit.CLUBS), "of type Card, not 22"),
    (lambda: Start((("7H",), ()), (), Suit.CLUBS), "not '7H'"),
    (lambda: Start((SEVEN, SIX), (), Suit.CLUBS), "not 7H"),
    (lambda: Start(HANDS, None, Suit.CLUBS), "not None"),
    (lambda: Start(HANDS, (), Suit.CLUBS, "0"), "the attacker"),
    (lambda: Start(HANDS, (), Suit.CLUBS, shown=Suit.CLUBS), "the shown card"),
    (lambda: Start(HANDS, (), Suit.CLUBS, epaulette_ranks=6), "epaulette_ranks"),
    (lambda: Start(HANDS, (), Suit.CLUBS, epaulette_ranks=["6"]), "not '6'"),
    (lambda: deal(Rules(epaulettes=True, rising_epaulettes=True), 1, None, 5), "the epaulette ranks"),
    (lambda: Rules(lead="pairs_and_one"), "needs 'pick_up'"),
    (lambda: Move("0", Action.TAKE), "a seat is a whole number"),
    (lambda: Move(0, "take"), "of type Action, not 'take'"),
    (lambda: Move(0, Action.ATTACK, "7H"), "of type Card"),
    (lambda: Move(0, Action.ATTACK, SEVEN), "not 7H"),
    (lambda: Move(0, Action.ATTACK, (99,)), "not 99"),
    (lambda: Move(1, Action.BEAT, (SIX,), -1), "not -1"),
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


def test_cards_may_come_in_lists_and_can_be_pickled():
    played = Game(Rules(), Start([[SEVEN], [SIX]], [], Suit.SPADES, 0))
    played.play(Move(0, Action.ATTACK, [pickle.loads(pickle.dumps(SEVEN))]))
    assert played.moves == (Move.parse("0 attack 7H"),)


def test_a_card_or_a_move_is_formatted_as_its_name():
    assert f"{SEVEN:>4}|{SEVEN:3}|{SEVEN:*^4s}|{SEVEN}|{Move(1, Action.TAKE):>7}" == "  7H|7H |*7H*|7H| 1 take"
    assert f"{SEVEN:d} {SEVEN:03} {SEVEN:#x}" == "22 022 0x16"


def test_a_view_judges_the_notation_that_play_takes():
    view = game().view(0)
    for judge in (view.refusal, view.honest_refusal):
        assert (judge(" 0 Attack 7♥"), judge("0 attack 6C")) == (None, Refusal.NOT_HELD)
