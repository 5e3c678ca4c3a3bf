"""Positions that are set up: what the engine makes of a draft, its code, and the game that goes on from it."""

import json
import math
import os
import random
from dataclasses import replace

import pytest

from durak.cli import main
from durak.engine import Action, Card, Game, Move, Rules, Suit, deal
from durak.play import codes, library, setups
from durak.play.analysis.position import PositionBoard
from durak.play.modes.position import mode as own_position
from durak.play.modes.position.advice import BestMoves
from durak.play.modes.position.bout import with_show
from durak.play.modes.position.checking import check
from durak.play.modes.position.code import PositionCode
from durak.play.modes.position.draft import Area, Draft, Place
from durak.play.modes.position.editing import Editing
from durak.play.modes.position.reading import draft_of, read_game_or_position
from durak.play.progress.purse import Purse
from durak.play.progress.statistics import Statistics
from durak.storage.profile import open_profile
from durak.storage.settings import GameSetup
from tests.sample_games import cards, random_rules, wild_move

TABLE, TALON, DISCARD, FACE_UP = (Place(area) for area in (Area.TABLE, Area.TALON, Area.DISCARD, Area.FACE_UP))
MINE, RIVALS = Place(Area.HAND, 0), Place(Area.HAND, 1)


@pytest.fixture
def enter(tmp_path):
    """Enters a position by picking its cards, as the grid does."""

    def entered(hand="7H KD QD 9S 9C", table="", face_up="6S", **rules):
        editing = Editing(open_profile(tmp_path), Draft(GameSetup(rules=rules)))
        for editing.place, text in ((FACE_UP, face_up), (MINE, hand), (TABLE, table)):
            editing.type(text)
        return editing

    return entered


def moves(editing):
    assert editing.checked.position, editing.checked.remark
    return " / ".join(editing.checked.position.record.moves)


def test_any_position_of_a_game_can_be_set_up_and_sent():
    tried = 0
    for seed in range(int(os.environ.get("DURAK_POSITIONS", "10"))):
        rng = random.Random(seed)
        showing = Rules(players=2 + seed % 4, transfer=True, show_trump=True, cheating=seed % 2 == 1)
        rules = setups.rules_of(GameSetup(rules=(random_rules(rng) if seed % 3 else showing).to_dict()))
        game = Game(rules, deal(rules, seed + 1))
        while game.to_act is not None and len(game.moves) < 150:
            view = game.view(game.to_act)
            if view.hand and rng.random() < 0.3:
                draft = draft_of(view)
                assert codes.decode(codes.encode(PositionCode.of(draft)), PositionCode).draft() == draft
                checked, tried = check(draft), tried + 1
                assert checked.position, (seed, len(game.moves), checked.remark)
                own = checked.position.partial.game.view(0)
                assert {replace(move, seat=view.seat) for move in own.legal_moves} == set(view.legal_moves)
                assert (own.hand, set(own.table), own.taking) == (view.hand, set(view.table), view.taking)
                assert (own.discard, own.talon_size, own.room) == (view.discard, view.talon_size, view.room)
                for seat in range(1, rules.players):
                    other = (view.seat + seat) % rules.players
                    assert own.known_cards(seat) == view.known_cards(other)
                    assert own.hand_sizes[seat] == view.hand_sizes[other]
            game.play(wild_move(game, rng))
    assert tried > 200


def test_no_edit_breaks_the_editor(tmp_path):
    rng, editing, playable = random.Random(1), Editing(open_profile(tmp_path)), 0
    for _ in range(500):
        draft, rules = editing.draft, editing.draft.rules
        seat, card, pairs = rng.randrange(rules.players), rng.choice(rules.cards), range(len(draft.table))
        edits = [
            draft.with_size(seat or 1, rng.randrange(9)),
            draft.with_talon_size(rng.randrange(5)),
            draft.with_leader(seat),
            draft.with_players(rng.randint(2, 6)),
            draft.with_setup(GameSetup(rules=random_rules(rng).to_dict())),
            draft.with_trump(rng.choice(list(Suit))) if rules.trumps != "none" else draft,
            replace(draft, taking=True, turn=seat),
            *(draft.with_thrower(pair, seat) for pair in pairs[-1:]),
            *(with_show(draft, pair, shown=True) for pair in pairs[:1]),
        ]
        if rng.random() < 0.03:
            editing.clear()
        elif rng.random() < 0.4:
            editing.change(rng.choice(edits))
        else:
            editing.put(card, rng.choice([MINE, FACE_UP if rules.trumps != "none" else MINE, *editing.places()]))
        checked = editing.checked
        assert checked.position or checked.remark.kind != "doubtful"
        assert checked.counts.excess or sum((*checked.counts.hands, checked.counts.talon, checked.counts.discard)) == (
            len(editing.draft.rules.cards) - len(editing.draft.cards_in(TABLE))
        )
        assert PositionCode.of(editing.draft).draft().places == editing.draft.places
        playable += checked.position is not None
    assert playable > 30


def test_picked_cards_attack_or_beat_and_the_player_is_to_move(enter):
    assert moves(enter(table="8h 10h 8c")) == "1 attack 8C 8H / 0 beat 8H TH"
    assert moves(enter(table="8h 10h 10c")) == "1 attack 8H / 0 beat 8H TH / 1 attack TC"
    assert moves(enter(table="8h 8s")) == "1 attack 8H 8S"
    assert moves(enter(table="8h 7s")) == "0 attack 8H / 1 beat 8H 7S"
    assert enter(table="8h 10h 10c").checked.counts.hands == (5, 4)


def test_a_chosen_pair_takes_the_next_card(enter):
    editing = enter(table="8h")
    editing.place = Place(Area.TABLE, 0)
    editing.type("8s")
    assert moves(editing) == "0 attack 8H / 1 beat 8H 8S"


def test_a_card_of_the_defender_is_a_transfer(enter):
    editing = enter(table="8h 8c", players=3, transfer=True)
    editing.change(editing.draft.with_leader(1).with_thrower(1, 2))
    assert moves(editing) == "1 attack 8H / 2 transfer 8C"
    assert editing.checked.counts.hands == (5, 5, 5)


def test_a_trump_that_is_shown_passes_the_attack_on_and_serves_once(enter):
    editing = enter("8C KD QD 9S 9C", "8h", transfer=True, show_trump=True)
    editing.change(with_show(editing.draft.with_leader(0), 0, shown=True))
    assert (moves(editing), editing.checked.remark) == ("0 attack 8H / 1 show 8S", None)
    editing.put(Card.parse("8C"), TABLE)
    game = editing.checked.position.partial.game
    assert moves(editing) == "0 attack 8H / 1 show 8S / 0 transfer 8C"
    assert game.view(1).refusal("1 show 8S") and not game.view(1).refusal("1 transfer 8S")
    assert check(draft_of(game.view(0))).position.record.moves == editing.checked.position.record.moves
    assert PositionCode.of(editing.draft).draft().table == editing.draft.table
    editing.remove(Card.parse("8S"))
    assert moves(editing) == "0 attack 8C 8H"


def test_several_throw_in_after_a_take_and_the_turn_can_be_chosen(enter):
    editing = enter(table="8h 8c", players=4)
    editing.change(replace(editing.draft.with_leader(1).with_thrower(1, 3), taking=True, turn=0))
    assert moves(editing) == "1 attack 8H / 2 take / 1 done / 3 attack 8C / 1 done / 3 done"
    assert [editing.checked.position.can_ask(seat) for seat in range(4)] == [True, False, False, False]


def test_a_card_from_a_hand_was_played_by_that_seat(enter):
    editing = enter("7H KD QD 9S 9C AS")
    editing.put(Card.parse("7H"), TABLE)
    assert (moves(editing), editing.checked.counts.hands) == ("0 attack 7H", (5, 6))


@pytest.mark.parametrize(
    ("entry", "kind", "words"),
    [
        ({"face_up": ""}, "lacking", "Choose the face-up trump"),
        ({"hand": ""}, "lacking", "Choose the cards in your hand"),
        ({"table": "8h 6h"}, "impossible", "6♥ cannot lie there. It takes a higher card"),
        ({"table": "8h 6c"}, "impossible", "6♣ cannot beat 8♥: it is neither of that suit nor a trump"),
        ({"table": "8h 10h jc"}, "impossible", "J♣ cannot lie there. Throw in only a rank"),
        ({"table": "8h 10h 10c 8d"}, "impossible", "8♦ cannot be added while another card is unbeaten"),
        ({"table": "8h 10h", "throwers": "none"}, "impossible", "the round would be over"),
        ({"face_up": "XR", "jokers": True}, "impossible", "A joker cannot show the trumps"),
        ({"hand": "7H"}, "doubtful", "A hand is short of cards"),
    ],
)
def test_the_editor_says_what_is_wrong(enter, entry, kind, words):
    checked = enter(**entry).checked
    assert (checked.remark.kind, bool(checked.position)) == (kind, kind == "doubtful")
    assert words in checked.remark.text


def test_counts_that_do_not_add_up_are_told(enter):
    editing = enter("7H KD QD 9S 9C AS")
    editing.change(editing.draft.with_talon_size(9))
    assert "odd number" in editing.checked.remark.text
    editing.change(editing.draft.with_size(1, 31))
    assert "2 cards more" in editing.checked.remark.text


def test_changes_are_undone_and_the_draft_outlasts_the_editor(enter, tmp_path):
    editing = enter(table="8h")
    entered = editing.draft
    for size in (5, 4, 3):
        editing.change(editing.draft.with_size(1, size), gesture=RIVALS)
    editing.clear()
    assert editing.draft.places == {}
    editing.undo()
    editing.undo()
    editing.save()
    assert editing.draft == entered == Editing(open_profile(tmp_path)).draft
    editing.redo()
    assert editing.checked.counts.hands[1] == 3


def test_a_known_card_of_a_rival_changes_the_advice(enter):
    def best(rivals):
        editing = enter("7H 7C 8D", face_up="6S")
        editing.change(editing.draft.with_talon_size(0).with_size(1, 1))
        editing.put(Card.parse(rivals), RIVALS)
        advice = BestMoves(editing.checked.position)
        advice.task.run(math.inf)
        assert len(advice.reasons) == len(advice.options) == 3
        return {str(option.move): option.outcome for option in advice.options}

    assert best("AH").get("0 attack 7H") != "win" == best("AC")["0 attack 7H"]


def test_the_editor_and_the_board_give_the_same_figures(enter):
    editing = enter("7H KD")
    editing.change(editing.draft.with_talon_size(0).with_size(1, 2))
    position = editing.checked.position
    advice = BestMoves(position)
    board = PositionBoard(own_position.dealt(position, GameSetup()), None, position.record.start)
    advice.task.run(math.inf)
    while not board.study.options:
        board.think(0.01)
    assert set(board.study.options) == set(advice.options)


def test_a_record_with_unknown_cards_opens_as_the_same_position(enter):
    editing = enter(table="8h 10h 10c")
    for editing.place, text in ((RIVALS, "ah"), (DISCARD, "6c 6d"), (TALON, "jd 12--")):
        editing.type(text)
    assert (editing.size, editing.draft.talon) == (10, cards("JD"))
    record = editing.checked.position.record
    assert record.start.known == cards("AH")
    opened = check(read_game_or_position(record.to_bytes())).position.record
    assert opened.moves == record.moves
    assert list(map(set, opened.start.hands)) == list(map(set, record.start.hands))
    assert replace(opened.start, hands=()) == replace(record.start, hands=())


@pytest.mark.parametrize("piles", [b"", bytes([20, 54, 20, 54, 54, 54]), bytes([0, 54, 54, 54, 54]), bytes([99])])
def test_a_code_with_impossible_cards_is_refused(piles):
    with pytest.raises(ValueError, match=r"."):
        PositionCode({}, piles, 0)


def test_the_challenge_command_gives_a_codes_record(enter, capsys):
    editing = enter(table="8h")
    assert main(["challenge", codes.encode(PositionCode.of(editing.draft)), "--json"]) == 0
    told = json.loads(capsys.readouterr().out)
    assert (told["kind"], told["record"]["moves"]) == ("position", ["1 attack 8H"])
    assert told["record"]["start"]["hands"][1] == ["8H", *"?????"]


def test_playing_on_deals_what_is_unknown_and_pays_nothing(enter, tmp_path):
    editing, profile = enter(table="8h"), open_profile(tmp_path)
    editing.put(Card.parse("AH"), RIVALS)
    start, setup = editing.checked.position, GameSetup(levels=("beginner",), faces=("misha",))
    games = [own_position.dealt(start, setup).game for _ in range(6)]
    assert len({game.hands for game in games}) > 1
    assert all(game.view(0).known_cards(1) == cards("AH") and game.hands[0] == games[0].hands[0] for game in games)
    session = library.resume(profile, own_position.new_game(profile, start, setup).details.id)
    assert (session.details.faces, session.game.moves) == (("misha",), (Move(1, Action.ATTACK, cards("8H")),))
    while session.game.to_act is not None:
        session.play(session.game.legal_moves[0])
    assert (profile.results.count(), Purse.of(profile), Statistics.of(profile)) == (1, Purse(), Statistics())
    assert session.game.rules == Rules()
