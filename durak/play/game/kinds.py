"""The kinds of game that the menus offer and the statistics count by."""

from durak.engine import PRESETS, Rules

KINDS = {  # their names are stored with players' results
    **PRESETS,
    "jokers": Rules(jokers=True),
    "hidden-trump": Rules(hidden_trump=True),
    "teams": Rules(players=4, teams=True),
}
SIZED_PRESETS = ("duel", "big-table", "teams")  # their number of players is their point


def preset_of(rules: Rules) -> str:
    """Return the kind with these rules, at whatever stake and, for most, with whatever number of players."""
    for name, preset in KINDS.items():
        differing = {key for key, _ in rules.to_dict().items() ^ preset.to_dict().items()}
        if differing <= ({"stake"} if name in SIZED_PRESETS else {"stake", "players", "whole_deck"}):
            return name
    return ""
