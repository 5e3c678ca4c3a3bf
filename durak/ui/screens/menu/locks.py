"""Saying what locks a choice."""

from durak.engine import OPTIONS, Rules
from durak.play import setups
from durak.text import _


def _reason(rules: Rules, key: str, lock: str) -> str:
    """`lock` is the rule that stands in the way of the option `key`."""
    if lock == "transfer":
        return _("Turn on Transfers first.")
    if lock == "teams":
        return _("Teams are on, and need four or six players.")
    if lock == "deck":
        most = setups.most_players(rules.deck)
        return _("A deck of {deck} cards serves at most {count} players.").format(deck=rules.deck, count=most)
    if key == "teams":
        return _("Needs four or six players, not {count}.").format(count=rules.players)
    if key == "deck":
        least = min(deck for deck in map(int, OPTIONS["deck"].values) if setups.most_players(deck) >= rules.players)
        return _("{count} players need a deck of at least {deck} cards.").format(deck=least, count=rules.players)
    return _("{count} players cannot share {deck} cards without it.").format(deck=rules.deck, count=rules.players)


def lock_notes(rules: Rules, key: str) -> str:
    """A line for each rule that locks values of this option, which it names unless the option is a switch."""
    lines = []
    for lock, values in setups.locks(rules, key).items():
        locked = "" if isinstance(values[0], bool) else ", ".join(map(str, values)) + ": "
        lines.append(locked + _reason(rules, key, lock))
    return "\n".join(lines)
