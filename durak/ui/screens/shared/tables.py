"""What a table is called before its game: the kind of game, and who sits there."""

from collections.abc import Sequence

from durak.ai.cast import LEVEL_OF
from durak.engine import Rules
from durak.play import setups
from durak.play.game.kinds import preset_of
from durak.text import N_, _, names, ngettext

_PHRASES = {
    ("add_after_take", False): N_("No throwing in after a take"),
    ("draws", False): N_("No draws"),
    ("pick_up", "unbeaten"): N_("Take only the unbeaten"),
    ("six_card_limit", False): N_("Attacks of any size"),
    ("throwers", "neighbours"): N_("Only neighbours throw in"),
}


def tell_rule(key: str, rules: Rules) -> str:
    """Name a house rule as a player would say it, where its title and value would read like a form."""
    value = getattr(rules, key)
    if key == "deck":
        return ngettext("A deck of {count} card", "A deck of {count} cards", value).format(count=value)
    if key == "hand_size":
        return ngettext("{count} card each", "{count} cards each", value).format(count=value)
    return _(_PHRASES[key, value]) if (key, value) in _PHRASES else names.rule_in_force(key, rules)


def tell_rules(rules: Rules) -> tuple[str, str]:
    """Return a title, and a sentence or the rules that differ from the classic game."""
    if preset := preset_of(rules):
        return _(names.PRESETS[preset][0]), _(names.PRESETS[preset][1])
    pairs = rules.teams and rules.players == 4
    special = (tell_rule(key, rules) for key in setups.differences(rules) if not (pairs and key == "teams"))
    return _(names.PRESETS["teams"][0]) if pairs else _("House rules"), " · ".join(special)


def tell_company(rules: Rules, faces: Sequence[str]) -> list[str]:
    """Return a line for the opponents and, in teams, one for the partners. `faces` go clockwise from the player."""
    called = names.at_table(faces)
    against, partners = (faces[::2], faces[1::2]) if rules.teams else (faces, ())
    levels = dict.fromkeys(_(names.LEVELS[LEVEL_OF[face]]) for face in against)
    lines = [f"{', '.join(map(called.__getitem__, against))} · {', '.join(levels)}"]
    return lines + [_("Your partner") + ": " + ", ".join(map(called.__getitem__, partners))] * bool(partners)
