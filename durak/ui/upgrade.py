"""Finishing the import of an earlier release's folder in the window, before any other screen opens."""

import sys
from contextlib import closing

import pygame

from durak import importer
from durak.ai.steps import Task
from durak.ui.app import App

UNSEEN_SECONDS = 0.3  # an import that is over as soon as this gets no page
SLICE_SECONDS = 0.04  # of importing, between two frames
FRAMES_A_SECOND = 30


def finish_import(app: App) -> None:
    """Import the old games under a progress bar, and say what was left out. The app must have no screen yet."""
    database = app.profile.database
    if importer.is_unfinished(database):
        with closing(importer.steps(database)) as steps:  # frees the import's lock if the window is closed
            _show_progress(app, Task(steps))
    if state := importer.untold(database):
        from durak.ui.screens.importing import LeftOutPage

        app.replace(page := LeftOutPage(app, state))
        clock = pygame.Clock()
        while not page.dismissed:
            _frame(app, clock.tick(FRAMES_A_SECOND) / 1000)
        importer.mark_as_told(database)
    app.screens.clear()


def _show_progress(app: App, task: Task[None]) -> None:
    task.run(UNSEEN_SECONDS)
    if not task.done:
        from durak.ui.screens.importing import ImportPage  # a usual start does without

        app.push(ImportPage(app, task))
    while not task.done:
        _frame(app, SLICE_SECONDS)
        task.run(SLICE_SECONDS)


def _frame(app: App, elapsed: float) -> None:
    """Run one frame. It opens no dropped file, since no game may begin before the old ones are counted."""
    events = pygame.event.get()
    app.frame(events, elapsed)
    if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events):
        app.close()
        sys.exit(0)
