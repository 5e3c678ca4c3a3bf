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
        most = max(int(size) for size in OPTIONS[key].values if size not in setups.barred_values(rules, key))
        return _("With {count} players and {deck} cards, a hand holds at most {most}.").format(**numbers, most=most)
    if key == "jokers":
        numbers["deck"] = rules.deck
    return _("{count} players cannot share {deck} cards without it.").format(**numbers)


def _reason(rules: Rules, key: str, lock: Lock, values: list[object]) -> str:
    if lock.keys == ("transfer",):
        return _("Turn on Transfers first.")
    if not lock.impossible:
        return _("Makes no difference with “{rule}”.").format(rule=names.rule_in_force(lock.keys[0], rules))
    if "hand_size" in lock.keys:
        if "hidden_trump" not in lock.keys:
            return _too_few_cards(rules, key)
        if key == "jokers":
            return _("The jokers supply the two cards that the hidden trump needs.")
        return _("The hidden trump needs two cards left after the deal.")
    if key == "teams":
        return _("Needs four or six players, not {count}.").format(count=rules.players)
    if "teams" in lock.keys:
        return _("Teams play with four or six.")
    other = next(each for each in lock.keys if each != key)
    text = _("Does not go with “{rule}”.") if isinstance(values[0], bool) else _("“{value}” does not go with “{rule}”.")
    return text.format(value=names.value_name(key, values[0], rules), rule=names.rule_in_force(other, rules))


def lock_notes(rules: Rules, key: str) -> str:
    """Explain each lock on this option, a line for each."""
    return "\n".join(_reason(rules, key, lock, values) for lock, values in setups.locks(rules, key).items())


def in_the_way(rules: Rules, key: str) -> str:
    """Return the option to change so that this one is unlocked, preferring one that has been changed before."""
    others = [each for lock in setups.locks(rules, key) for each in lock.keys if each != key]
    return min(others, key=lambda other: other not in rules.to_dict())
