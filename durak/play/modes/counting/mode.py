"""The trainer's games. They are saved like any other, but count only towards its level."""

from durak.engine import Rules
from durak.play import starting
from durak.play.game.dealing import deal_cards
from durak.play.game.details import Details, Played
from durak.play.game.mode import Deal, Mode
from durak.play.modes.counting.progress import CountingProgress
from durak.play.seats import Person, fill_seats, seats_against
from durak.play.session import Session
from durak.play.setups import faces_for, rules_of
from durak.storage.profile import Profile
from durak.text import N_


class Counting(Mode, frozen=True):
    key = "counting"
    title = N_("Counting trainer")
    resign_warning = N_("Your level stays as it is.")
    counts_for_owner = False
    for_the_pot = False

    @property
    def allows_undo(self) -> bool:
        return False

    def next_deal(self, profile: Profile, finished: Played, previous: Played | None) -> Deal:
        return _deal(profile)


def new_game(profile: Profile) -> Session:
    return starting.begin(profile, _deal(profile))


def _deal(profile: Profile) -> Deal:
    progress, setup = CountingProgress.of(profile), profile.settings.current.setup
    if progress.own_table:
        return deal_cards(Counting(), rules_of(setup), Details(seats_against(faces_for(setup, None))))
    rules = Rules(players=progress.demands.seats, deck=progress.demands.deck)
    return deal_cards(Counting(), rules, Details(fill_seats(rules, {0: Person()}, 0, ("casual",))))
