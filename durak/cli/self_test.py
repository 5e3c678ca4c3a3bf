"""`durak self-test`: checking that an installation is whole."""

import argparse
import gettext
import os
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from durak.ai.opponents import LEVELS, decide
from durak.engine import Game, Rules, deal
from durak.engine.core.build import COMPILED
from durak.paths import asset
from durak.play.puzzles.choosing import every_puzzle
from durak.text import LANGUAGES
from durak.text.voices import voices

EFFORT = 0.01


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no arguments."""


def run(args: argparse.Namespace) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    from durak.ui import self_test as window

    print("engine:", "compiled" if COMPILED else "plain Python")
    with tempfile.TemporaryDirectory(prefix="durak-self-test-", ignore_cleanup_errors=True) as scratch:
        checks: dict[str, Callable[[], str]] = {
            "art": window.check_art,
            "sounds": window.check_sounds,
            "devices": window.check_devices,
            "languages": _check_languages,
            "model": _check_model,
            "puzzles": _check_puzzles,
            "game": partial(window.check_game, Path(scratch)),
            "screens": partial(window.check_screens, Path(scratch)),
        }
        failed = [name for name, check in checks.items() if not _passes(name, check)]
    print(f"The self-test failed: {', '.join(failed)}." if failed else "The self-test passed.")
    return 1 if failed else 0


def _passes(name: str, check: Callable[[], str]) -> bool:
    try:
        found = check()
    except Exception as error:
        print(f"{name}: {type(error).__name__}: {error}", file=sys.stderr)
        return False
    print(f"{name}: {found}", flush=True)
    return True


def _check_languages() -> str:
    translated = [language for language in LANGUAGES if language != "en"]
    for language in translated:
        gettext.translation("durak", asset("locale"), [language])
    for language in LANGUAGES:
        voices(language)
    return ", ".join(["en", *translated])


def _check_model() -> str:
    """Let Master move at two tables, since games of two and of more players use different networks."""
    for rules in (Rules(players=2), Rules(players=4)):
        game = Game(rules, deal(rules, 1))
        game.play(decide(game.view(game.to_act or 0), LEVELS[-1], 0, EFFORT))
    return f"{LEVELS[-1]} has moved at tables of 2 and 4"


def _check_puzzles() -> str:
    puzzles = every_puzzle()
    for puzzle in puzzles:
        puzzle.record.game().play(puzzle.solution)
    return f"{len(puzzles)} positions"
