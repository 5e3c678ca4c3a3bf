"""Prints random reasons with their positions and both moves, for a reader to judge.

python -m tests.benchmarks.reasons [N] [--seed S]

A reason passes if it says something that is true, and not just as true of the other move. Half are hints, set against
the obvious move. Half are a review's, set against a move of Casual's or Beginner's that was an inaccuracy or worse.
Each comes from a game of its own, at a table picked by chance.
"""

import argparse
import random

from durak.ai.coach.advice import advice_for, advise
from durak.ai.coach.grades import Decision
from durak.ai.coach.move_scores import score_moves
from durak.ai.opponents import decide
from durak.ai.steps import finish
from durak.engine import PRESETS, Game, Rules, deal
from durak.text.advice import tell_advice
from durak.text.narration import card_name, card_names

TABLES = (Rules(), Rules(), Rules(), PRESETS["perevodnoy"], Rules(players=3))
EFFORT = 0.3


def choices(rng):
    """The real choices of a game in random order, each as a view and the move that was made."""
    rules, number, level = rng.choice(TABLES), rng.randrange(1, 10**12), rng.choice(("beginner", "casual"))
    game, found = Game(rules, deal(rules, number)), []
    while game.to_act is not None:
        view = game.view(game.to_act)
        game.play(decide(view, level, number))
        if len(view.legal_moves) > 1:
            found.append((view, game.moves[-1]))
    return rng.sample(found, len(found))


def a_hint(rng):
    view, _played = choices(rng)[0]
    return view, finish(advise(view))


def a_verdict(rng):
    while True:
        for view, played in choices(rng):
            decision = Decision(0, played, finish(score_moves(view, EFFORT, include=played)))
            if decision.faulty:
                return view, finish(advice_for(view, decision.best, played))


def describe(view):
    table = ", ".join(card_name(card) + (f"/{card_name(cover)}" if cover else "") for card, cover in view.table)
    talon = f"{view.talon_size}, {card_name(view.face_up)} face up" if view.face_up else "empty"
    yield f"trumps {view.trump.sign}; deck {talon}" + ("; transfers allowed" if view.rules.transfer else "")
    yield f"seat {view.seat} holds {card_names(view.hand)}; table: {table or 'empty'}" + " (being taken)" * view.taking
    unseen = set(view.rules.cards) - {*view.discard, *view.hand, view.face_up}
    unseen -= {card for pair in view.table for card in pair}
    for seat in (seat for seat in view.live if seat != view.seat):
        role = "defends" if seat == view.defender else "attacks"
        yield f"seat {seat} {role} with {view.hand_sizes[seat]}, seen: {card_names(view.known_cards(seat)) or 'none'}"
        unseen -= set(view.known_cards(seat))
    yield f"unseen: {card_names(sorted(unseen)) or 'none'}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("count", nargs="?", type=int, default=50, metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    for number in range(1, args.count + 1):
        view, advice = a_hint(rng) if number % 2 else a_verdict(rng)
        print(f"{number}. " + "\n   ".join(describe(view)))
        print(f"   better: {advice.move}; {'other' if number % 2 else 'played'}: {advice.other}")
        print(f"   REASON: {tell_advice(advice, at_length=True)}\n")


if __name__ == "__main__":
    main()
