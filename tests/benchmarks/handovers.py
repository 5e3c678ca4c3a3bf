"""How often the screen changes hands in a game of two people, who both play as `casual` does.

python -m tests.benchmarks.handovers [--games N] [--preset P]
"""

import argparse
from collections import Counter

from durak.ai.opponents import decide
from durak.engine import PRESETS, Action, deal
from durak.play.modes.friends.handover import Handover
from durak.play.session import Session
from durak.storage.records import Record
from tests.game_helpers import details_for


def count(rules, number, blind):
    """With `blind`, whoever would throw in nothing says so from behind the curtain."""
    session = Session(Record(rules, deal(rules, number)), details_for(rules, people=("Anna", "Ivan")))
    handover, tally = Handover(session), Counter()
    while (seat := session.game.to_act) is not None:
        view = session.view(seat)
        move = session.automatic_move(view) or decide(view, "casual", number)
        if session.awaited_seat is not None and handover.curtained:
            if blind and move.action is Action.DONE:
                tally["done without a look"] += 1
                handover.toggle_done(seat)
                continue
            tally["curtains lifted"] += 1
            tally["handovers"] += seat != handover.viewer
            handover.lift_curtain(seat)
        session.play(move)
        if handover.curtain_is_due:
            handover.drop_curtain(view)
    return tally + Counter(moves=len(session.game.moves), bouts=session.game.bouts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument(
        "--preset", choices=[name for name in PRESETS if PRESETS[name].players == 2], default="podkidnoy"
    )
    args = parser.parse_args()
    for blind, title in ((False, "Always looking"), (True, "Saying Done without a look")):
        total = sum((count(PRESETS[args.preset], number, blind) for number in range(1, args.games + 1)), Counter())
        print(f"{title}, a game:", ", ".join(f"{number / args.games:.1f} {name}" for name, number in total.items()))


if __name__ == "__main__":
    main()
