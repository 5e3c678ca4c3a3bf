"""Saying what locks a choice."""

from durak.engine import OPTIONS, Rules
from durak.play import setups
from durak.play.setups import Lock
from durak.text import _, names


def _too_few_cards(rules: Rules, key: str) -> str:
    numbers = {"deck": len(rules.cards), "count": rules.players}
    if key == "players":
        most = setups.most_players(deck=rules.deck, jokers=rules.jokers, hand_size=rules.hand_size)
        return _("A deck of {deck} cards serves at most {count} players.").format(**numbers | {"count": most})
    if key == "deck":
        least = min(int(deck) for deck in OPTIONS["deck"].values if deck not in setups.barred_values(rules, "deck"))
        return _("{count} players need a deck of at least {deck} cards.").format(**numbers | {"deck": least})
    if key == "hand_size":
        return _("{count} players cannot each have so many out of {deck} cards.").format(**numbers)
    if key == "jokers":
        numbers["deck"] = rules.deck
    return _("{count} players cannot share {deck} cards without it.").format(**numbers)


def _reason(rules: Rules, key: str, lock: Lock) -> str:
    if lock.keys == ("transfer",):
        return _("Turn on Transfers first.")
    if not lock.impossible:
        return _("Makes no difference with “{rule}”.").format(rule=names.rule_in_force(lock.keys[0], rules))
    if "hand_size" in lock.keys:
        hidden = "hidden_trump" in lock.keys
        return _("The hidden trump needs two cards left after the deal.") if hidden else _too_few_cards(rules, key)
    if key == "teams":
        return _("Needs four or six players, not {count}.").format(count=rules.players)
    if "teams" in lock.keys:
        return _("Teams are on, and need four or six players.")
    other = next(each for each in lock.keys if each != key)
    return _("Does not go with “{rule}”.").format(rule=names.rule_in_force(other, rules))


def lock_notes(rules: Rules, key: str) -> str:
    """A line for each lock on this option, which names the locked values unless it is a switch or locked whole."""
    lines = []
    for lock, values in setups.locks(rules, key).items():
        named = lock.impossible and not isinstance(values[0], bool)
        locked = ", ".join(names.value_name(key, value, rules) for value in values) + ": " if named else ""
        lines.append(locked + _reason(rules, key, lock))
    return "\n".join(lines)


def in_the_way(rules: Rules, key: str) -> str:
    """The option to change so that this one is unlocked: one that has been changed before, if there is one."""
    others = [each for lock in setups.locks(rules, key) for each in lock.keys if each != key]
    return min(others, key=lambda other: other not in rules.to_dict())
