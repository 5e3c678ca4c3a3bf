"""Hints agree with the hints before them and with the review, and the faults once found in them stay mended."""

from pathlib import Path

import pytest

from durak.ai.coach.advice import advice_for, advice_on, advise, move_to_advise
from durak.ai.coach.move_scores import ScoredMove, score_moves
from durak.ai.coach.reasons.changes import Change, News, change_behind
from durak.ai.coach.reasons.close_calls import about_equal
from durak.ai.coach.reasons.facts import Fact
from durak.ai.coach.reasons.gist import gist_of
from durak.ai.search.analysis import Analysis, MoveEstimate
from durak.ai.steps import finish
from durak.engine import Card, Game, Move, Rules, deal
from durak.engine.core.build import COMPILED
from durak.storage.records import read_record
from durak.text.advice import tell_advice
from tests.ai.coach.claims.checking import check_advice, kept_cards
from tests.sample_games import game_of

pytestmark = pytest.mark.skipif(not COMPILED, reason="uncompiled, a hint hardly searches")
TALON = "6D 8D TD JD QD KD 8C TC JC QC 8H JH 7S"


def path_of(name):
    return Path(__file__).parents[2] / "fixtures" / f"hint-{name}.json"


def game_in(name, moves=None):
    whole = read_record(path_of(name)).game()
    game = Game(whole.rules, whole.start)
    for move in whole.moves[:moves]:
        game.play(move)
    return game


def advice_in(game, move, other):
    advice = finish(advice_for(game.view(game.to_act), Move.parse(move), Move.parse(other)))
    check_advice(game, advice)
    return advice


def review_of(view, options, played):
    return finish(advice_on(view, options, finish(move_to_advise(view, options, played)), played))


def test_a_card_that_is_about_to_be_thrown_in_is_not_said_to_be_kept():
    assert not kept_cards(advice_in(game_in("keeps-a-card"), "0 attack 7D", "0 attack TC"))


def test_a_hint_that_spends_a_held_card_says_what_changed():
    told = tell_advice(advice_in(game_in("then-spends-it"), "0 attack TC", "0 done"))
    assert told.startswith("Attack with 10♣, now that the defender has spent 10♦: ")


@pytest.mark.parametrize("rules", [Rules(transfer=True), Rules(players=3), Rules(players=4, teams=True)])
def test_no_kept_card_is_spent_in_that_round_without_a_word(rules):
    spent = 0
    for number in (1, 2):
        game, kept = Game(rules, deal(rules, number)), {}
        while game.to_act is not None:
            view = game.view(game.to_act)
            advice = finish(advise(view, effort=0.01))
            if kept.get((view.bouts, view.seat), set()) & set(advice.move.laid):
                assert advice.change, tell_advice(advice)
                spent += 1
            kept[view.bouts, view.seat] = kept_cards(advice)
            game.play(advice.move)
    assert spent


@pytest.mark.parametrize(
    ("moves", "move", "news", "card"),
    [
        ("0 attack 7H / 1 beat 7H 9H", "0 attack 9C", News.RANK_OPENED, "9H"),
        ("0 attack 7H / 1 beat 7H 9H", "0 attack 7D", None, None),
        ("0 attack 7H / 1 beat 7H 9H", "0 done", News.ANSWER_SEEN, "9H"),
        ("0 attack 7H / 1 beat 7H 9H / 0 attack 7D / 1 take", "0 attack 9C", News.DEFENDER_TAKES, None),
        ("0 attack 7H / 1 beat 7H 9H / 0 attack 7D", "1 beat 7D KS", News.THROWN_IN, "7D"),
        ("0 attack 7H / 1 beat 7H 9H / 0 attack 9C", "1 beat 9C KS", News.TRUMP_IS_NEEDED, None),
        ("0 attack 7H / 1 beat 7H 9H / 0 attack 7D", "1 beat 7D AD", None, None),
        ("0 attack 7H / 1 beat 7H 9H / 0 attack 7D", "1 take", News.THROWN_IN, "7D"),
        ("0 attack 7H / 1 transfer 7C", "0 beat 7C 9C", News.TRANSFERRED, None),
        ("0 attack 7H / 1 take / 0 done", "0 attack 9C", None, None),
    ],
)
def test_what_has_changed_is_read_from_the_round_alone(moves, move, news, card):
    game = game_of("7H 7D 9C QS / 9H AD KS 7C", moves, TALON, transfer=True)
    expected = news and Change(news, (Card.parse(card),) if card else ())
    assert change_behind(game.view(game.to_act), Move.parse(move)) == expected


@pytest.mark.parametrize(("index", "played"), [(8, "6♥"), (19, "8♣")])
def test_the_hint_and_the_review_both_call_moves_a_point_apart_about_equal(index, played):
    view = game_in("against-review", index).view(0)
    hint = finish(advise(view))
    options = finish(score_moves(view, 0.06, include=hint.move))
    for told in map(tell_advice, (hint, review_of(view, options, hint.move), review_of(view, options, hint.equal))):
        assert told.startswith(f"Attack with {played}: ") and told.endswith(" A♣ is about equally good.")


@pytest.mark.parametrize(
    ("hint", "cost", "move", "equal"),
    [("7H", 0.015, "7H", "QD"), ("QD", 0.015, "QD", "7H"), ("KC", 0.015, "7H", "QD"), ("7H", 0.03, "QD", None)],
)
def test_a_review_speaks_against_the_hint_only_if_it_is_clearly_worse(monkeypatch, hint, cost, move, equal):
    def analyse(view, *_arguments):
        yield
        hinted = Move.parse(f"0 attack {hint}")
        return Analysis(hinted, None, {each: MoveEstimate(each == hinted, 0, None) for each in view.legal_moves})

    monkeypatch.setattr("durak.ai.coach.advice.analyse", analyse)
    best, played = Move.parse("0 attack QD"), Move.parse("0 attack 7H")
    view = game_of("7H QD KC / 8H 9C", talon="6C 6D 6S").view(0)
    advice = review_of(view, [ScoredMove(best, 0.6), ScoredMove(played, 0.6 - cost)], played)
    assert (str(advice.move.cards[0]), advice.equal and str(advice.equal.cards[0])) == (move, equal)


@pytest.mark.parametrize(
    ("moves", "move", "other", "lead", "expected", "named"),
    [
        ("", "0 attack 7H", "0 attack KC", -0.01, False, True),
        ("", "0 attack 7H", "0 attack KC", 0.01, False, False),
        ("", "0 attack 7H", "0 attack KC", 0.01, True, True),
        ("", "0 attack 7H", "0 attack KC", 0.03, True, False),
        ("", "0 attack 7H", "0 attack QH", -0.01, False, True),
        ("", "0 attack 7H", "0 attack 8S", -0.01, True, False),
        ("0 attack 7H", "1 beat 7H 8H", "1 beat 7H AH", -0.01, True, False),
        ("0 attack 7H", "1 beat 7H AH", "1 beat 7H 8H", 0.01, True, True),
        ("0 attack 7H 7D", "1 take", "1 beat 7H 8H", 0, True, False),
        ("0 attack 7H / 1 beat 7H 8H", "0 done", "0 attack 8S", -0.01, True, False),
    ],
)
def test_only_a_real_alternative_is_called_about_equal(moves, move, other, lead, expected, named):
    move, other = Move.parse(move), Move.parse(other)
    view = game_of("7H 7D QH KC 8S / 8H AH 9C", moves, "6D 6S").view(move.seat)
    assert about_equal(view, move, other, {move: 0.5 + lead, other: 0.5}, expected=expected) == (
        other if named else None
    )


def test_a_hand_of_trumps_is_not_told_of_its_plain_cards():
    told = tell_advice(finish(advise(game_in("no-plain-cards").view(0))))
    assert told.startswith("Press Done: nothing still in play beats A♠") and "plain" not in told


@pytest.mark.parametrize("lead", ["AC", "AH", "KH"])
def test_a_trump_of_the_same_rank_counts_as_a_follow_up(lead):
    advice = advice_in(game_in("no-follow-up"), f"0 attack {lead}", "0 attack 6H")
    assert advice.reason.fact is not Fact.HAS_A_FOLLOW_UP


def test_the_rival_beats_no_card_that_was_not_named():
    view = game_in("skips-a-move").view(0)
    advice = finish(advise(view))
    assert "K♠" not in tell_advice(advice, at_length=True)
    assert gist_of(view, advice.line).reply is None


def test_a_hint_in_a_team_game_thinks_of_the_partner():
    game = game_of("JS JC / JH 7C / 9C TH / 9H QH", "0 attack JS", "6D 7D 8D JD 9D AH", trump="H", teams=True)
    told = tell_advice(advice_in(game, "1 beat JS JH", "1 take"))
    assert told == "Beat J♠ with J♥: taking would give you J♠, and the next attack would fall on your partner."


def test_a_hint_says_who_will_draw_the_face_up_trump():
    game = game_of("7H 7D 9C TC JC QC / 8H 8D 9D TD JD QD", "0 attack 7H / 1 beat 7H 8H", "6C AS")
    told = tell_advice(advice_in(game, "0 attack 7D", "0 done"))
    assert "you get the face-up trump A♠ nearly always; after “Done”, hardly ever." in told
