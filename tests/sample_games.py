"""Games for the tests of the engine, the computer players and the commands."""

import random
from dataclasses import replace

from durak.ai.arena import next_move
from durak.engine import OPTIONS, Action, Card, Game, Move, Rules, RulesError, Start, Started, Suit, deal
from durak.engine.bridge import concealed_position


def cards(text):
    return tuple(map(Card.parse, text.split()))


def game_of(hands, moves="", talon="", trump="S", attacker=0, **rules):
    """`hands` and `moves` are lists in one string, divided by slashes."""
    dealt = tuple(map(cards, hands.split("/")))
    game = Game(Rules(players=len(dealt), **rules), Start(dealt, cards(talon), trump and Suit.parse(trump), attacker))
    for move in filter(None, moves.split("/")):
        game.play(move)
    return game


def random_rules(rng, **fixed):
    """Even over every allowed combination of the options."""
    while True:
        try:
            return Rules(**{key: rng.choice(option.values) for key, option in OPTIONS.items()} | fixed)
        except RulesError:
            continue


def positions_of_play(levels, seeds, rules=None, **fixed):
    """Yields the game before each move of a seeded game for each seed, at a random table unless `rules` are given."""
    for seed in seeds:
        rng = random.Random(seed)
        table = rules or random_rules(rng, **fixed)
        game, seated = Game(table, deal(table, seed + 1)), rng.choices(levels, k=table.players)
        while game.to_act is not None:
            yield game
            game.play(next_move(game, seated, [seed] * table.players, 1))


def single_card_moves(game, seat):
    """Every move of at most one card that the seat might try, right or wrong."""
    yield from (Move(seat, action) for action in (Action.TAKE, Action.DONE, Action.SWAP))
    for card in game.hands[seat]:
        yield from (Move(seat, action, (card,)) for action in (Action.ATTACK, Action.TRANSFER, Action.SHOW))
        yield from (Move(seat, Action.BEAT, (card,), attack) for attack, _ in game.table)


def wild_move(game, rng):
    """Any move that goes through: mostly honest, but cheats, and reports and throw-ins out of turn, too."""
    if (game.rules.cheating or game.rules.early_throw_in) and rng.random() < 0.3:
        view = game.view(rng.choice([game.to_act, rng.randrange(game.rules.players)]))
        reports = [Move(view.seat, Action.REPORT, (play.card,)) for play in view.plays]
        if tries := [move for move in (*reports, *single_card_moves(game, view.seat)) if not view.refusal(move)]:
            return rng.choice(tries)
    return rng.choice(game.legal_moves)


def with_unseen_rearranged(game, seat, rng):
    """The same moves from a start in which the cards that `seat` has not seen lie elsewhere."""
    seen = concealed_position(game.view(seat)).exposed
    hidden = [*game.talon, *(card for other, hand in enumerate(game.hands) if other != seat for card in hand)]
    shown = next(event.shown for event in game.view(seat).events if isinstance(event, Started))

    opening = Game(game.rules, game.start)

    def could_have_started(card):
        """The shown card proves that no hand was dealt a card that would have started instead."""
        return shown and (not opening.is_trump(card), card) < (not opening.is_trump(shown), shown)

    unseen = [card for card in hidden if not seen >> card & 1 and not could_have_started(card)]
    moved = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    while game.rules.hidden_trump and game.talon and moved.get(game.talon[-1], game.talon[-1]).is_joker:
        moved = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    hands = tuple(tuple(moved.get(card, card) for card in hand) for hand in game.start.hands)
    talon = tuple(moved.get(card, card) for card in game.start.talon)
    twin = Game(game.rules, replace(game.start, hands=hands, talon=talon))
    for move in game.moves:
        twin.play(move)
    return twin


def assert_every_card_is_there_once(game):
    on_table = [card for pair in game.table for card in pair if card]
    found = [*(card for hand in game.hands for card in hand), *game.talon, *on_table, *game.view(0).discard]
    assert sorted(found) == list(game.rules.cards)
