"""The game told from the start, in words and sketches that are true under the given rules."""

from typing import NamedTuple

from durak.engine import OPTIONS, Rules, Suit
from durak.play import setups
from durak.text import _, ngettext


class Topic(NamedTuple):
    """A part of the help. In its sketch hearts are trumps, and no card is below the nine unless the deck has it."""

    title: str
    sketch: str
    text: str


def topic(title: str, sketch: str, *sentences: str) -> Topic:
    """Make a topic of these sentences, leaving out the empty ones."""
    return Topic(title, sketch, " ".join(filter(None, sentences)))


def sketched_trump(rules: Rules) -> Suit:
    return Suit.DIAMONDS if rules.trumps == "diamonds" else Suit.HEARTS


def summary_if_on(rules: Rules, key: str) -> str:
    return _(OPTIONS[key].summary) if key in setups.differences(rules) else ""


def _talon(rules: Rules) -> str:
    return "?_" if rules.trumps == "none" else "?_JH_?" if rules.hidden_trump else "?_JH"


def _aim(rules: Rules) -> Topic:
    ladder = [card for card in rules.cards if card.suit == (card.rank + 2) % 4]
    return topic(
        _("The aim"),
        ",".join(map(str, ladder if len(ladder) < 10 else ladder[::2])),
        _("Get rid of your cards."),
        summary_if_on(rules, "teams")
        or _("There is no single winner: the last player who still holds any is the durak, the fool."),
        _("The cards rank from the {rank} up to the ace.").format(rank=rules.lowest_rank),
        _("The two jokers are higher still.") if rules.jokers else "",
    )


def _deal(rules: Rules) -> Topic:
    count, backs = rules.hand_size, ",".join("?" * rules.hand_size)
    no_trumps, no_talon = rules.trumps == "none", setups.needs_whole_deck(rules)
    if no_trumps:
        trumps = _("No suit is trumps.")
    elif no_talon:
        trumps = _("One dealt card is shown, and its suit is trumps: {suit} in these pictures.")
    else:
        trumps = _("A card lies face up under it, and its suit is trumps: {suit} in these pictures.")
    return topic(
        _("The deal"),
        (backs if no_trumps else f"{backs} JH") if no_talon else f"{_talon(rules)} {backs}",
        ngettext("Everyone gets {count} card.", "Everyone gets {count} cards.", count).format(count=count),
        _("Nothing is left to draw.") if no_talon else _("The rest is the deck to draw from."),
        trumps.format(suit=sketched_trump(rules).sign),
        _("Whoever holds the lowest card attacks first.")
        if no_trumps
        else _("Whoever holds the lowest trump attacks first."),
        _("In later games that depends on who was the durak.") if rules.next_starter != "lowest_trump" else "",
    )


def _attacking(rules: Rules) -> Topic:
    if rules.lead == "pairs_and_one":
        sketch, lead = "9C TD,TS,QC", _("The attacker leads one card, a pair and one more, or two pairs and one more.")
    elif rules.multi_card:
        sketch, lead = "9C TD,TS", _("The attacker leads any card, or several of one rank.")
    else:
        sketch, lead = "9C", _("The attacker leads any one card.")
    defender = _("The next opponent clockwise is the defender.")
    return topic(_("Attacking"), sketch, _("The game is played in rounds."), lead, defender)


def _defending(rules: Rules) -> Topic:
    low_card = summary_if_on(rules, "lowest_beats_ace")
    if rules.trumps == "none":
        answer = _("The defender answers each card with a higher one of the same suit.")
        return topic(_("Defending"), "9S/QS+ AC/9H- TD/KC-", answer, low_card)
    return topic(
        _("Defending"),
        "9S/QS+ AC/9H+ TD/KC-",
        _(
            "The defender answers each card with a higher one of the same suit, or with a trump. "
            "Any trump beats any card of another suit; only a higher trump beats a trump."
        ),
        _("Spades are the exception: no other suit beats them.") if rules.spades_only else "",
        low_card,
    )


def _throwing_in(rules: Rules) -> Topic:
    if rules.throwers == "none":
        return topic(_("Throwing in"), "9C/QC QD-", _("Nobody throws in more cards at this table."))
    throwers = {
        "all": _("All the defender's opponents may do so."),
        "neighbours": _("Only the opponents next to the defender may do so."),
        "attacker": _("Only the attacker may do so."),
    }
    count = rules.hand_size
    limit = ngettext("A round has at most {count} attack card.", "A round has at most {count} attack cards.", count)
    return topic(
        _("Throwing in"),
        "9C/QC QD+ TD-",
        _("After the lead, more cards may be thrown in at any time, of any rank that lies on the table.")
        if rules.early_throw_in
        else _("Once all is beaten, more cards may be thrown in, of any rank that lies on the table."),
        throwers[rules.throwers],
        limit.format(count=count) if rules.six_card_limit else "",
        summary_if_on(rules, "opening_five"),
        _("There are never more unbeaten cards than the defender holds."),
    )


def _defended(rules: Rules) -> Topic:
    text = _(
        "If every card is beaten and nobody adds another, they all go to the discard pile for good. "
        "The defender attacks next."
    )
    return topic(_("Defended!"), "9C/QC" if rules.throwers == "none" else "9C/QC QD/AD", text)


def _taking(rules: Rules) -> Topic:
    thrown = rules.throwers != "none"
    return topic(
        _("Taking"),
        "9S/TS TD #take" if thrown else "AS #take",
        _("A defender who cannot beat a card, or would rather not, takes."),
        _("Fitting cards may still be added.") if thrown and rules.add_after_take else "",
        _("Then the defender picks up everything on the table, and loses the turn to attack.")
        if rules.pick_up == "all"
        else _("Then the defender picks up the unbeaten cards, and loses the turn to attack."),
    )


def _drawing(rules: Rules) -> Topic:
    count = rules.hand_size
    draws = ngettext(
        "After each round everyone draws back up to {count} card.",
        "After each round everyone draws back up to {count} cards.",
        count,
    )
    return topic(
        _("Drawing"),
        f"{_talon(rules)} " + ",".join(("9C", "QD", "KS", "TH", "AC", "9S")[: count - 2]) + ",?,?",
        draws.format(count=count),
        _("Whoever led draws first, the defender last.")
        if rules.first_to_draw == "leader"
        else _("The attacker draws first, the defender last."),
        _("The face-up trump is the last card to be drawn.")
        if rules.trumps != "none" and not rules.hidden_trump
        else "",
    )


def _endgame(rules: Rules) -> Topic:
    return topic(
        _("The endgame"),
        "9D/KD QS,TC",
        _("When the deck is empty, whoever ends a round without cards is out."),
        _("The last team with cards loses, and the other shares the pot of play chips.")
        if rules.teams
        else _("The last player left is the durak, and the others share the pot of play chips."),
        _("Those who are out sooner get more of it.") if "payout" in setups.differences(rules) else "",
        _("If the last cards go in the same round, it is a draw.")
        if rules.draws
        else _("If the last cards go in the same round, the defender loses."),
    )


def basics(rules: Rules) -> list[Topic]:
    drawing = () if setups.needs_whole_deck(rules) else (_drawing,)
    return [
        tell(rules)
        for tell in (_aim, _deal, _attacking, _defending, _throwing_in, _defended, _taking, *drawing, _endgame)
    ]
