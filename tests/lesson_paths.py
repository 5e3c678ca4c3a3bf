"""Every way in which a lesson can go."""

from functools import cache

from durak.ai.steps import finish, never
from durak.engine import Action, Move
from durak.play.tutorial.guide import Guide

READ_ON = "read on"


def guide_after(lesson, path):
    guide = Guide(lesson)
    for choice in path:
        guide.read_on() if choice == READ_ON else guide.session.play(choice)
    return guide


def choices(guide):
    """What can happen next: the learner's every move, another seat's one, or reading on."""
    session = guide.session
    if guide.step().reading:
        return [] if guide.at_last_step else [READ_ON]
    view = session.view(session.game.to_act)
    if view.seat != 0:
        return [finish(guide.reply(view, never))]
    if automatic := session.automatic_move(view):
        return [automatic]
    reports = (Move(0, Action.REPORT, (play.card,)) for play in view.plays)
    return [*view.legal_moves, *(move for move in reports if view.refusal(move) is None)]


@cache
def all_paths(lesson):
    """Each state that the lesson can reach, as the way there and a guide that stands at it."""
    found, waiting = {}, [()]
    while waiting:
        path = waiting.pop()
        guide = guide_after(lesson, path)
        game = guide.session.game
        state = (game.hands, game.table, game.fines, game.to_act, game.view(0).taking, path.count(READ_ON))
        if state not in found:
            found[state] = (path, guide)
            waiting += [(*path, choice) for choice in choices(guide)]
    return list(found.values())


@cache
def all_steps(lesson):
    """One for each wording."""
    return list({step.text: step for step in (guide.step() for _, guide in all_paths(lesson))}.values())
