"""What holds in every game, at every table, cheats and reports included."""

import random
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from durak.engine import Action, Drew, Game, Judged, Move, Moved, PickedUp, Swapped, View, deal
from durak.engine.bridge import concealed_position
from tests.sample_games import (
    assert_every_card_is_there_once,
    random_rules,
    single_card_moves,
    wild_move,
    with_unseen_rearranged,
)

MOST_MOVES = 20_000


def for_seeds(examples):
    seeded = settings(max_examples=examples, derandomize=True, database=None, deadline=None)
    return lambda test: seeded(given(st.integers(1, 10**9))(test))


def wild_game(seed, **fixed):
    """Yields the game at its start and after each move."""
    rng = random.Random(seed)
    rules = random_rules(rng, **fixed)
    game = Game(rules, deal(rules, seed))
    yield game
    while game.result is None:
        assert len(game.moves) < MOST_MOVES
        game.play(wild_move(game, rng))
        yield game


def everything_in(thing):
    values = {name: getattr(thing, name) for name in dir(thing) if not name.startswith("_") and name != "rules"}
    plain = {name: value for name, value in values.items() if not callable(value)}
    if isinstance(thing, View):
        return plain
    return plain | {
        "hands": list(map(thing.hand, range(6))),
        "talon": thing.talon_cards(),
        "pairs": thing.table_pairs(),
    }


@for_seeds(40)
def test_cards_and_limits_hold_until_a_fair_payout(seed):
    for game in wild_game(seed):
        assert_every_card_is_there_once(game)
        if game.result is None:
            assert game.legal_moves
            assert sum(cover is None for _, cover in game.table) <= len(game.hands[game.defender])
            assert len(game.table) <= game.rules.hand_size or not game.rules.six_card_limit
            assert len(game.table) < game.rules.hand_size or not game.rules.opening_five or game.view(0).discard
            assert game.defender not in game.view(game.attacker).team
            assert len(game.table) <= game.view(0).most_attacks <= game.view(0).bout_limit
    result, verdicts = game.result, [event for event in game.view(0).events if isinstance(event, Judged)]
    assert (game.to_act, game.legal_moves, game.table) == (None, (), ())
    assert sum(result.chips) == 0
    assert sum(game.fines) == len(verdicts) * game.rules.fine
    assert all(result.chips[seat] == -game.rules.stake - game.fines[seat] for seat in result.durak)
    assert result.deadlock or all(seat in result.durak for seat, hand in enumerate(game.hands) if hand)


@for_seeds(20)
def test_hidden_cards_change_no_view_or_event(seed):
    rng = random.Random(seed)
    for game in wild_game(seed):
        if len(game.moves) in (0, 3, 10, 30, 60, 120):
            seat = rng.randrange(game.rules.players)
            one, other = game.view(seat), with_unseen_rearranged(game, seat, rng).view(seat)
            assert everything_in(one) == everything_in(other)
            assert everything_in(concealed_position(one)) == everything_in(concealed_position(other))


def test_the_rearranging_really_moves_cards():
    game = next(wild_game(1, deck=52))
    twin = with_unseen_rearranged(game, 0, random.Random(1))
    assert twin.hands[0] == game.hands[0]
    assert twin.hands[1] != game.hands[1]
    assert twin.talon != game.talon
    assert {"events", "hand", "legal_moves"} <= everything_in(game.view(0)).keys()


@for_seeds(60)
def test_a_seats_events_alone_give_its_hand_and_the_face_up_card(seed):
    for game in wild_game(seed, cheating=True, trump_swap=True):
        view = game.view(len(game.moves) % game.rules.players)
        hand, face_up = set(game.start.hands[view.seat]), (Game(game.rules, game.start).view(0).face_up,)
        for event in view.events:
            match event:
                case Moved(move) if move.seat == view.seat:
                    hand -= set(move.laid)
                case Drew(view.seat, cards) | PickedUp(view.seat, cards):
                    hand |= set(cards)
                case Judged(returned=returned):
                    hand |= {card for seat, card in returned if seat == view.seat}
                case Swapped(seat, given, taken):
                    hand, face_up = hand ^ {given, taken} if seat == view.seat else hand, (given,)
        assert hand == set(view.hand)
        assert view.face_up in (None, *face_up)
        if len(game.moves) > 80:
            break


def sets_of_cards(view: View):
    any_ranks = view.rules.lead == "pairs_and_one" and not view.table
    for size in (2, 3, 4, 5) if any_ranks else (2, 3, 4):
        for chosen in combinations(view.hand, size):
            if any_ranks or chosen[-1].rank - chosen[0].rank <= (size == 2):  # of one rank, and some mixed pairs
                yield from (Move(view.seat, action, chosen) for action in (Action.ATTACK, Action.TRANSFER)[: 6 - size])


@for_seeds(15)
def test_the_referee_accepts_exactly_the_listed_moves(seed):
    for game in wild_game(seed, **({"lead": "pairs_and_one"} if seed % 4 == 0 else {})):
        is_small = game.rules.lead == "one_rank" or max(map(len, game.hands)) <= 11
        if game.result is None and len(game.moves) % 3 == 0 and is_small:
            view = game.view(game.to_act)
            tries = [*single_card_moves(game, view.seat), *sets_of_cards(view)]
            honest = [move for move in tries if view.honest_refusal(move) is None]
            assert sorted(map(str, honest)) == sorted(map(str, game.legal_moves))
            assert view.legal_moves == game.legal_moves
            assert list(filter(view.is_legal, tries)) == honest
            assert view.has_choice == (len(honest) > 1)


@for_seeds(15)
def test_out_of_turn_the_referee_accepts_exactly_the_early_moves(seed):
    for game in wild_game(seed):
        view = game.view(len(game.moves) % game.rules.players)
        if view.seat != game.to_act and len(game.moves) < 100:
            honest = [move for move in single_card_moves(game, view.seat) if view.honest_refusal(move) is None]
            assert tuple(honest) == view.early_moves
            assert game.rules.early_throw_in or not honest


@for_seeds(10)
def test_a_copy_plays_on_without_touching_the_original(seed):
    rng = random.Random(seed)
    for game in wild_game(seed):
        if len(game.moves) == 12:
            before, twin = everything_in(game.view(0)), game.copy()
            while twin.result is None:
                twin.play(wild_move(twin, rng))
            assert everything_in(game.view(0)) == before
            break
