"""What a player is called on screen."""

from durak.storage.players import Player, tidy_name
from durak.text import _


def shown_name(player: Player) -> str:
    return tidy_name(player.settings.name) or _("Player {number}").format(number=player.number)
