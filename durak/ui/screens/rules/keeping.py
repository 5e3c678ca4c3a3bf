"""The way back to house rules that one click replaces."""

from collections.abc import Callable
from itertools import count

from msgspec.structs import replace

from durak.play import setups
from durak.storage.settings import MOST_SETUPS, GameSetup
from durak.text import _
from durak.ui.toolkit.screen import Host


def replace_rules(app: Host, before: GameSetup, after: GameSetup, choose: Callable[[GameSetup], None]) -> None:
    """Change the setup, first saving as a table any rules that would be lost.

    If there is no room for that table, nothing changes.
    """
    saved = app.settings.setups
    if setups.loses_own_rules(app.settings, before, after):
        if len(saved) >= MOST_SETUPS:
            app.toast(_("There is no room for more tables: delete one first."))
            return
        numbered = (_("Own rules {number}").format(number=number) for number in count(1))
        name = next(name for name in numbered if all(name.casefold() != each.name.casefold() for each in saved))
        setups.keep_setup(app.profile.settings, replace(before, name=name))
        app.toast(_("Your rules are kept as the table “{name}”.").format(name=name))
    choose(after)
