"""Private: everything that the game says, in the player's language."""

from durak.text.language import LANGUAGES, _, current_language, ngettext, pgettext, set_language
from durak.translatable import N_

__all__ = ["LANGUAGES", "N_", "_", "current_language", "ngettext", "pgettext", "set_language"]
