import random

from durak.play.pace.pauses import hesitation
from tests.sample_games import game_of, positions_of_play, with_unseen_rearranged

TALON = "6D 8D TD JD 7S"


def pauses(game):
    return [hesitation(game.view(0), seed) for seed in range(50)]


def test_a_lead_from_a_big_hand_takes_longer_than_a_plain_lead_and_that_longer_than_a_done():
    big = game_of("6C 7C 8C 9C TC JC QC KC AC 6H 7H 8H 9H / TH", talon=TALON)
    usual = game_of("6C 7C / 8C 9C", talon=TALON)
    done = game_of("6C 7C / 8C 9C", "0 attack 6C / 1 beat 6C 8C", talon=TALON)
    assert min(pauses(big)) > max(pauses(usual)) > min(pauses(usual)) > max(pauses(done))


def test_no_hidden_card_changes_a_pause():
    rng = random.Random(1)
    for game in positions_of_play(["casual"], range(6)):
        if len(game.moves) % 13 == 0:
            watcher = (game.to_act + 1) % game.rules.players
            twin = with_unseen_rearranged(game, watcher, rng)
            views = [each.view(seat) for each in (game, twin) for seat in range(game.rules.players)]
            assert len({hesitation(view, 3) for view in views}) == 1
