"""Who calls a computer player's false card first: the player, or another computer player.

python -m tests.benchmarks.cheat_race [--games N] [--reaction SECONDS]

The games run at the window's normal pace. The player is `casual`, never cheats, and calls every false card that has
lain for the reaction time, or that lies there when they are asked to move.
"""

import argparse
from collections import Counter

from durak.ai.opponents import think
from durak.ai.steps import finish
from durak.engine import PRESETS, Action, Judged, Move, WentOut, deal
from durak.play.game.details import Details
from durak.play.modes.career.places import TABLES
from durak.play.pace.pacer import Pacer
from durak.play.seats import seats_against
from durak.play.session import Session
from durak.storage.records import Record

TICK = 0.05
COMPANIES = {
    "last_orders": (TABLES["last_orders"].rules, TABLES["last_orders"].opponents),
    "dark_corner": (TABLES["dark_corner"].rules, TABLES["dark_corner"].opponents),
    "cheaters": (PRESETS["cheaters"], ("rita", "grisha")),
}


def play(rules, opponents, number, reaction):
    """Return the finished session, and the seconds that it took. A reaction of None calls nothing."""
    session = Session(Record(rules, deal(rules, number), ()), Details(seats_against(opponents), seed=number))
    pacer, seconds, seen_at = Pacer(session), 0.0, {}
    while not session.result:
        view = session.view(0)
        false = [play.card for play in view.plays if play.false and 0 in view.live and reaction is not None]
        seen_at = {card: seen_at.get(card, seconds) for card in false}
        asked = session.awaited_seat == 0
        if false and (asked or seconds - seen_at[false[0]] >= reaction):
            session.play(Move(0, Action.REPORT, (false[0],)))
        elif asked:
            pacer.tick(TICK, 1)
            move = finish(think(view, "casual", number))
            pacer.play_for_person(move if view.is_legal(move) else view.legal_moves[-1])
        pacer.tick(TICK, 1)
        seconds += TICK
    return session, seconds


def calls(session):
    """Count the false cards that were called while the player was in the game, by who called them."""
    events = session.view(0).events
    out = next((at for at, event in enumerate(events) if event == WentOut(0)), None)
    caught = (event for event in events[:out] if isinstance(event, Judged) and event.false)
    return Counter("others" if event.reporter else "player" for event in caught)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--reaction", type=float, default=2.0)
    given = parser.parse_args()
    for name, (rules, opponents) in COMPANIES.items():
        games = [play(rules, opponents, number, given.reaction) for number in range(1, given.games + 1)]
        counts = sum((calls(session) for session, _seconds in games), Counter())
        pauses = sum(seconds for _session, seconds in games) / len(games)
        print(f"{name:12} others were first at {counts['others']} of {counts.total()}; {pauses:.0f} s of pauses a game")


if __name__ == "__main__":
    main()
