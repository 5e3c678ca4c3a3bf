"""Offering a copy of unsaved play in the system's own message boxes."""

from contextlib import suppress

import pygame

from durak.storage.connections import FAILURES
from durak.storage.database import Database
from durak.text import _
from durak.ui.screens.saving.elsewhere import tell_copy
from durak.ui.screens.saving.folders import likely_folders
from durak.ui.screens.shared.causes import tell_cause


def offer_a_copy(database: Database) -> None:
    """Offer each likely folder in turn, until one has taken the copy or the player gives up."""
    title, buttons = _("Your play is not saved"), (_("Save"), _("Another folder"), _("Quit anyway"))
    for folder in likely_folders():
        text = f"{tell_cause(database.failure)}\n\n{_('Save elsewhere')}: {folder}"
        answer = pygame.display.message_box(title, text, "warn", buttons=buttons, escape_button=1)
        if answer == 2:
            return
        with suppress(*FAILURES):
            if answer == 0:
                pygame.display.message_box(_("Saved"), tell_copy(database, database.copy_to(folder)))
                return
