"""What a table is called before its game: the kind of game, and who sits there."""

from collections.abc import Sequence

from durak.ai.cast import LEVEL_OF
from durak.engine import Rules
from durak.play import setups
from durak.play.game.kinds import preset_of
from durak.text import _, names


def tell_rules(rules: Rules) -> tuple[str, str]:
    """Return a title, and a sentence or the rules that differ from the classic game."""
    if preset := preset_of(rules):
        return _(names.PRESETS[preset][0]), _(names.PRESETS[preset][1])
    pairs = rules.teams and rules.players == 4
    special = (names.rule_in_force(key, rules) for key in setups.differences(rules) if not (pairs and key == "teams"))
    return _(names.PRESETS["teams"][0]) if pairs else _("House rules"), " · ".join(special)


def tell_company(rules: Rules, faces: Sequence[str]) -> list[str]:
    """Return a line for the opponents and, in teams, one for the partners. `faces` go clockwise from the player."""
    called = names.at_table(faces)
    against, partners = (faces[::2], faces[1::2]) if rules.teams else (faces, ())
    levels = dict.fromkeys(_(names.LEVELS[LEVEL_OF[face]]) for face in against)
    lines = [f"{', '.join(map(called.__getitem__, against))} · {', '.join(levels)}"]
    return lines + [_("Your partner") + ": " + ", ".join(map(called.__getitem__, partners))] * bool(partners)
