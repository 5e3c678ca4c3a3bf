"""Every error gets a kind, and the kind is true of the two moves."""

import random
from itertools import permutations

import pytest

from durak.ai.candidates import candidate_moves, view_of_choice
from durak.ai.coach.errors.kinds import ErrorKind, Phase
from durak.ai.coach.errors.sorting import kind_of_error, phase_of
from durak.engine import Action, Game, Move, Rules, deal
from durak.storage.records import parse_record
from tests.ui.driver import record

DECK = "6D 7D 8D 6S"  # spades are trumps
LEAD = (["6C 9C 9D KH 7S", "AC AD AH"], DECK, [], {})
DEFENCE = (["7H 6C 9C", "8H 8C 9H TH KH 7C 7S"], DECK, ["0 attack 7H"], {"transfer": True})
LOW_DEFENCE = (["7H 6C", "8H 8C"], DECK, ["0 attack 7H"], {})
THROW_IN = (["7H 7C 7S KC", "KH AC AD AH"], DECK, ["0 attack 7H", "1 beat 7H KH"], {})
SWAP = (["6S 9C", "AC AD"], "6D 7D KS", [], {"trump_swap": True})
ENDING = (["6C 7S", "AC AD"], "", [], {})
LAST_DEFENCE = (["7H 6C", "8H 8C"], "", ["0 attack 7H"], {})
FACE_UP_ONLY = (["6C 7S", "AC AD"], "6S", [], {})
BACKING = (["7H 6C", "KH AC AD", "7C 9C", "8C 8H"], DECK, ["0 attack 7H", "1 beat 7H KH", "0 done"], {"teams": True})
GOING_OUT = (["7H 7C", "KH AC AD", "6C 9C", "8C 8H"], "", [], {"teams": True})


@pytest.mark.parametrize(
    ("position", "played", "better", "kind"),
    [
        (LEAD, "0 attack 7S", "0 attack 6C", "wasted_trump"),
        (LEAD, "0 attack 6C", "0 attack 7S", "hoarded_trump"),
        (LEAD, "0 attack 9C", "0 attack 6C", "broke_pair"),
        (LEAD, "0 attack 9C", "0 attack 9C 9D", "broke_pair"),
        (LEAD, "0 attack KH", "0 attack 6C", "led_too_high"),
        (LEAD, "0 attack 6C", "0 attack KH", "led_wrong_card"),
        (DEFENCE, "1 take", "1 beat 7H 8H", "took_too_soon"),
        (DEFENCE, "1 take", "1 beat 7H 7S", "hoarded_trump"),
        (DEFENCE, "1 beat 7H 7S", "1 beat 7H 9H", "wasted_trump"),
        (DEFENCE, "1 beat 7H KH", "1 beat 7H 9H", "defended_too_dearly"),
        (DEFENCE, "1 beat 7H 7S", "1 take", "defended_too_dearly"),
        (DEFENCE, "1 beat 7H 9H", "1 take", "defended_too_dearly"),
        (LOW_DEFENCE, "1 beat 7H 8H", "1 take", "defended_too_long"),
        (DEFENCE, "1 beat 7H 8H", "1 beat 7H 9H", "broke_pair"),
        (DEFENCE, "1 beat 7H 9H", "1 beat 7H TH", "beat_with_wrong_card"),
        (DEFENCE, "1 beat 7H 9H", "1 transfer 7C", "missed_transfer"),
        (DEFENCE, "1 take", "1 transfer 7S", "missed_transfer"),
        (DEFENCE, "1 transfer 7C", "1 beat 7H 9H", "transferred_rashly"),
        (DEFENCE, "1 transfer 7S", "1 transfer 7C", "wasted_trump"),
        (THROW_IN, "0 attack KC", "0 done", "threw_in_needed_card"),
        (THROW_IN, "0 attack 7S", "0 done", "threw_in_needed_card"),
        (THROW_IN, "0 attack 7S", "0 attack 7C", "wasted_trump"),
        (THROW_IN, "0 done", "0 attack 7C", "held_back_card"),
        (THROW_IN, "0 done", "0 attack 7S", "hoarded_trump"),
        (SWAP, "0 attack 9C", "0 swap", "misjudged_swap"),
        (ENDING, "0 attack 7S", "0 attack 6C", "misplayed_ending"),
        (LAST_DEFENCE, "1 take", "1 beat 7H 8H", "took_too_soon"),
        (FACE_UP_ONLY, "0 attack 7S", "0 attack 6C", "misplayed_ending"),
        (BACKING, "2 done", "2 attack 7C", "let_partner_down"),
        (GOING_OUT, "0 attack 7C 7H", "0 attack 7C", "let_partner_down"),
    ],
)
def test_an_error_has_the_kind_that_a_player_would_name(position, played, better, kind):
    hands, talon, moves, rules = position
    played, better = Move.parse(played), Move.parse(better)
    *_, game = parse_record(record(hands, talon, moves, **rules)).positions()
    view = game.view(played.seat)
    assert view.is_legal(played) and view.is_legal(better)
    assert kind_of_error(view, played, better) == kind


def trumps(view, move):
    return sum(map(view.is_trump, move.laid))


TRANSFERS = (Action.TRANSFER, Action.SHOW)
CLAIMS = {
    ErrorKind.TOOK_TOO_SOON: lambda view, played, better: played.action is Action.TAKE and better.target,
    ErrorKind.DEFENDED_TOO_DEARLY: lambda view, played, better: played.target,
    ErrorKind.DEFENDED_TOO_LONG: lambda view, played, better: played.target and better.action is Action.TAKE,
    ErrorKind.BEAT_WITH_WRONG_CARD: lambda view, played, better: played.target and better.target,
    ErrorKind.WASTED_TRUMP: lambda view, played, better: trumps(view, played) > trumps(view, better),
    ErrorKind.HOARDED_TRUMP: lambda view, played, better: trumps(view, played) < trumps(view, better),
    ErrorKind.BROKE_PAIR: lambda view, played, better: any(
        kept.rank == card.rank for card in played.laid for kept in view.hand if kept not in played.laid
    ),
    ErrorKind.LED_TOO_HIGH: lambda view, played, better: not view.table and set(played.cards) - set(better.cards),
    ErrorKind.LED_WRONG_CARD: lambda view, played, better: not view.table,
    ErrorKind.THREW_IN_NEEDED_CARD: lambda view, played, better: view.table and set(played.laid) - set(better.laid),
    ErrorKind.HELD_BACK_CARD: lambda view, played, better: view.table and set(better.laid) - set(played.laid),
    ErrorKind.MISSED_TRANSFER: lambda view, played, better: better.action in TRANSFERS,
    ErrorKind.TRANSFERRED_RASHLY: lambda view, played, better: played.action in TRANSFERS,
    ErrorKind.MISJUDGED_SWAP: lambda view, played, better: Action.SWAP in (played.action, better.action),
    ErrorKind.LET_PARTNER_DOWN: lambda view, played, better: sum(view.hand_sizes[seat] > 0 for seat in view.team) > 1,
    ErrorKind.MISPLAYED_ENDING: lambda view, played, better: view.talon_size <= 1,
}
TABLES = (
    Rules(),
    Rules(players=3, transfer=True, show_trump=True, trump_swap=True),
    Rules(players=4, teams=True, transfer=True, early_throw_in=True),
    Rules(players=6, deck=52, teams=True, jokers=True, hidden_trump=True),
    Rules(trumps="none", lead="pairs_and_one", pick_up="unbeaten"),
)


def test_in_random_games_any_two_moves_get_a_kind_that_is_true_of_them():
    rng, seen = random.Random(1), set()
    for rules in TABLES * 4:
        game = Game(rules, deal(rules, rng.randrange(1, 10**6)))
        while game.to_act is not None and len(game.moves) < 300:
            for view in map(game.view, {game.to_act, *game.view(0).early_throwers}):
                moves = candidate_moves(view_of_choice(view)) if view.legal_moves or view.early_moves else []
                for played, better in permutations(rng.sample(moves, min(4, len(moves))), 2):
                    seen.add(kind := kind_of_error(view, played, better))
                    assert CLAIMS[kind](view, played, better), (kind, view.hand, view.table, str(played), str(better))
            game.play(rng.choice(candidate_moves(game.view(game.to_act))))
    assert seen == set(ErrorKind)


def test_the_phase_follows_the_deck():
    game, phases = Game(Rules(), deal(Rules(), 1)), {}
    while game.to_act is not None:
        view = game.view(game.to_act)
        phases.setdefault(phase_of(view), []).append(view.talon_size)
        game.play(view.legal_moves[0])
    assert list(phases) == list(Phase)
    assert min(phases[Phase.OPENING]) > 16 >= max(phases[Phase.MIDDLE])
    assert min(phases[Phase.MIDDLE]) > 1 >= max(phases[Phase.ENDING])
