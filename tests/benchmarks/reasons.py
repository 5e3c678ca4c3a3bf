"""Prints hints for a reader to judge, or measures them over fresh games.

python -m tests.benchmarks.reasons [N] [--seed S]
    N positions, each from a game of its own and every second one at a table of three to six, with all that the seat
    knows and the hint. A hint passes if it is true and teaches something.
python -m tests.benchmarks.reasons N --measure shares
    Over N games in which everyone follows the hints: the share of each form of reason, of what has changed, and of
    closing remark, and how often a card that a hint keeps is spent by the seat's next hint of that round. Moves without
    a choice are left out.
python -m tests.benchmarks.reasons N --measure agreement
    Over N such games: how often the review of a seat speaks against a hint, both where the hint was played and where
    the move that it spoke against was.
python -m tests.benchmarks.reasons N --measure truth
    Checks every claim of the advice in N positions, under all rules.
"""

import argparse
import random
from collections import Counter

from durak.ai.coach.advice import advice_on, advise, move_to_advise
from durak.ai.coach.reasons.close_calls import ABOUT_EQUAL, is_plainly_worse
from durak.ai.coach.reasons.facts import Fact
from durak.ai.coach.review import Review, grade_into
from durak.ai.opponents import decide
from durak.ai.steps import finish
from durak.engine import Game, Moved, Rules, deal
from durak.text.advice import tell_advice
from durak.text.narration import card_name, card_names
from durak.text.reasons import REASONS
from tests.ai.coach.claims.checking import check_fresh_advice, kept_cards

DUELS = (Rules(), Rules(), Rules(transfer=True))
LARGER = (
    Rules(players=3),
    Rules(players=4, teams=True),
    Rules(players=4),
    Rules(players=3, transfer=True),
    Rules(players=4, teams=True, transfer=True),
    Rules(players=5),
    Rules(players=6, deck=52, teams=True),
    Rules(players=6, deck=52),
)
LEGEND = """\
Durak. A card is beaten by a higher one of its suit, or by a trump; a "plain" card is no trump. Attackers may throw in
cards of a rank on the table, up to six a round and no more than the defender can answer. A defender who takes picks
up the table and misses the turn to attack. Play goes up the seats. After a round all draw up to six: the attacker
first, the defender last; the face-up trump is the deck's last card. Whoever is left with cards loses. Cards "still in
play" are those in other hands and in the deck. Figures of how often something happens come from playing the round out.
"""
AGREEMENT = """\
{decisions} hinted moves reviewed. The review prefers another by 2 points or more in {far}.
It rates another higher by under 2 points in {close}, and advises against the hint in {opposed} of them.
In {wasteful} the other move plainly wastes a card; the review calls {review_says} about equal.
The hint had compared the same two in {compared} of the real pairs, and called {hint_says} about equal.
In {ignored} the move that the hint spoke against is also within 2 points of the best, and nothing is proved.
Had it been played, the review would advise another move than the hint in {opposed_then}."""
MOVES_SHOWN = 20
EQUAL = "(another move is about equally good)"


def table_for(number):
    """Every second table is a larger one."""
    tables = LARGER if number % 2 else DUELS
    return tables[number // 2 % len(tables)]


def a_choice(rules, rng):
    """The view at one of the real choices of a fresh game."""
    number, levels = rng.randrange(1, 10**12), rng.choices(("casual", "skilled"), k=rules.players)
    game, found = Game(rules, deal(rules, number)), []
    while game.to_act is not None:
        view = game.view(game.to_act)
        found += [view] * view.has_choice
        game.play(decide(view, levels[view.seat], number))
    return rng.choice(found)


def describe(view):
    rules = view.rules
    talon = f"{view.talon_size}, with {card_name(view.face_up)} face up" if view.face_up else "empty"
    options = ", in two teams" * rules.teams + ", transfers allowed" * rules.transfer
    yield f"{rules.players} seats{options}, {rules.deck} cards; trumps {view.trump.sign}; deck {talon}"
    unseen = set(rules.cards) - {*view.discard, *view.hand, view.face_up, *(play.card for play in view.plays)}
    for seat in range(rules.players):
        role = {view.attacker: " (attacker)", view.defender: " (defender)"}.get(seat, "")
        who = f"seat {seat}" + (", YOU" if seat == view.seat else ", your partner" * (seat in view.team)) + role
        if seat == view.seat:
            yield f"{who}: {card_names(view.hand)}"
        elif seat in view.live:
            yield f"{who}: {view.hand_sizes[seat]} cards, known: {card_names(view.known_cards(seat)) or 'none'}"
        else:
            yield f"{who}: out"
        unseen -= set(view.known_cards(seat))
    table = ", ".join(card_name(card) + (f" beaten by {card_name(top)}" if top else "") for card, top in view.table)
    yield f"table: {table or 'empty'}" + "; the defender is taking" * view.taking
    yield f"unseen: {card_names(sorted(unseen)) or 'none'}"
    yield f"discarded: {card_names(view.discard) or 'none'}"
    made = [told(event.move) for event in view.events if isinstance(event, Moved)]
    yield f"last moves: {', '.join(made[-MOVES_SHOWN:]) or 'none'}"


def told(move):
    target = f" on {card_name(move.target)}" if move.target else ""
    return f"{move.seat} {move.action} {card_names(move.cards)}{target}".strip()


def print_positions(args):
    print(LEGEND)
    rng = random.Random(args.seed)
    for number in range(args.count):
        view = a_choice(table_for(number), rng)
        advice = finish(advise(view, effort=args.effort))
        print(f"{number + 1}. " + "\n   ".join(describe(view)))
        print(f"   HINT (set against: {told(advice.other)}): {tell_advice(advice, at_length=True)}\n")


def hinted_games(args):
    """Yields games played by the hints, each with the view and the hint at every real choice, by the move's index."""
    rng = random.Random(args.seed)
    for number in range(args.count):
        rules = table_for(number)
        game, hints = Game(rules, deal(rules, rng.randrange(1, 10**12))), {}
        while game.to_act is not None:
            view, index = game.view(game.to_act), len(game.moves)
            if view.has_choice:
                hints[index] = view, finish(advise(view, effort=args.effort))
            game.play(hints[index][1].move if view.has_choice else view.legal_moves[0])
        yield game, hints


def forms_of(advice):
    """Yields the parts of the sentence, without cards and figures. Proofs have a form for each ending of the other."""
    if advice.defeat and not advice.hopes_for_a_slip:
        yield "(every move loses)"
    elif advice.gists:
        yield f"(a proof; the other move: {advice.gists[1].ending.name})"
    else:
        yield REASONS[advice.reason.fact]
    if advice.hopes_for_a_slip:
        yield "(only a rival's slip can save you)"
    if advice.change:
        yield f"(what has changed: {advice.change.news.name})"
    if advice.equal and advice.reason.fact is not Fact.JUST_AS_GOOD:
        yield EQUAL
    elif advice.outcome and not (advice.gists or advice.defeat) and advice.reason.fact is not Fact.ALL_OTHERS_ARE_OUT:
        yield f"(a proved {advice.outcome}{', unlike the other move' * bool(advice.refutation)})"


def print_shares(args):
    groups, plans = {"two seats": [], "larger tables": [], "of those, teams": []}, Counter()
    for game, hints in hinted_games(args):
        given = [advice for _view, advice in hints.values()]
        groups["two seats" if game.rules.players == 2 else "larger tables"] += given
        groups["of those, teams"] += given * game.rules.teams
        kept = {}
        for view, advice in hints.values():
            if earlier := kept.get((view.bouts, view.seat)):
                spent = bool(earlier & set(advice.move.laid))
                plans.update(followed=1, spent=spent, silently=spent and not advice.change)
            kept[view.bouts, view.seat] = kept_cards(advice)
            plans["keeping"] += bool(kept_cards(advice))
    for name, given in groups.items():
        forms = Counter(form for advice in given for form in forms_of(advice))
        print(f"{name}: {len(given)} hints in {len(forms)} forms")
        for form, count in forms.most_common(args.forms):
            print(f"  {count / len(given):5.1%}  {form}")
        shares = {
            "no plain difference": forms[REASONS[Fact.NO_PLAIN_DIFFERENCE]],
            "all proofs": sum(bool(advice.gists) for advice in given),
            "name the partner": sum("partner" in form for form in forms.elements()),
            "name the face-up trump": sum("face-up" in form for form in forms.elements()),
            "add an equal move": forms[EQUAL],
            "add what changed": sum(bool(advice.change) for advice in given),
        }
        print("  " + "; ".join(f"{what} {count / max(1, len(given)):.1%}" for what, count in shares.items()))
    print(
        f"{plans['keeping']} hints keep a card, and {plans['followed']} of them have a next hint in that round. "
        f"It spends the card in {plans['spent']}, and without saying what changed in {plans['silently']}."
    )


def review_of(view, options, played):
    return finish(advice_on(view, options, finish(move_to_advise(view, options, played)), played))


def print_agreement(args):
    found = Counter()
    for game, hints in hinted_games(args):
        review = Review(0)
        finish(grade_into(review, game))
        for index, decision in review.decisions.items():
            view, hint = hints[index]
            found.update(decisions=1, far=decision.cost >= ABOUT_EQUAL)
            if 0 < decision.cost < ABOUT_EQUAL:
                verdict, wasteful = (
                    review_of(view, decision.options, hint.move),
                    is_plainly_worse(view, decision.best, hint.move),
                )
                compared = hint.other == decision.best and not wasteful
                found.update(
                    close=1,
                    opposed=verdict.move != hint.move,
                    wasteful=wasteful,
                    review_says=verdict.equal == decision.best,
                    compared=compared,
                    hint_says=compared and hint.equal == decision.best,
                )
            chances = {each.move: each.chance for each in decision.options}
            is_close = decision.options[0].chance - chances.get(hint.other, -1) < ABOUT_EQUAL
            if is_close and decision.cost < ABOUT_EQUAL and not decision.options[0].outcome:
                advised = finish(move_to_advise(view, decision.options, hint.other))
                found.update(ignored=1, opposed_then=advised != hint.move)
    print(AGREEMENT.format_map(found))


def print_truth(args):
    checked = check_fresh_advice(args.count, args.seed)
    print(f"{args.count} positions: {checked.total()} claims of {len(checked)} kinds checked, and all are true")


def main():
    measures = {"shares": print_shares, "agreement": print_agreement, "truth": print_truth}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("count", nargs="?", type=int, default=60, metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--measure", choices=measures)
    parser.add_argument("--effort", type=float, default=1.0, help="of the hints' search")
    parser.add_argument("--forms", type=int, default=10, help="how many of the commonest forms to print")
    args = parser.parse_args()
    measures.get(args.measure, print_positions)(args)


if __name__ == "__main__":
    main()
