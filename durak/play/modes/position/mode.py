"""A game that goes on from a position which the player has set up. It pays nothing, and counts for nothing."""

import secrets
from random import Random

from durak.play import setups, starting
from durak.play.game.details import Details
from durak.play.game.mode import Deal, Mode
from durak.play.game.saved import SavedGame
from durak.play.modes.position.checking import Position
from durak.play.seats import seats_against
from durak.play.session import Session
from durak.storage.profile import Profile
from durak.storage.settings import GameSetup
from durak.translatable import N_


class SetUp(Mode, frozen=True):
    key = "position"
    title = N_("Own position")
    resign_warning = N_("Nothing is at stake. You can also just leave the game, and finish it later.")
    for_the_pot = counts_for_owner = False


def dealt(position: Position, setup: GameSetup) -> SavedGame:
    """Deal the unknown cards at random, and seat the setup's opponents."""
    details = Details(seats_against(setups.faces_for(setup, None)), assists=("known_deal",))
    return SavedGame.of(position.partial.filled(Random(secrets.randbits(48))), details, SetUp())


def new_game(profile: Profile, position: Position, setup: GameSetup) -> Session:
    saved = dealt(position, setup)
    return starting.begin(profile, Deal(saved.record, saved.details, saved.mode))
