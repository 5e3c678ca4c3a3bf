"""Free play: the player's own table, with undo and hints if they like."""

from durak.engine import Rules
from durak.play import starting
from durak.play.game import evening
from durak.play.game.dealing import deal_after, deal_cards
from durak.play.game.details import Details, Played
from durak.play.game.mode import Deal, Mode, Payout
from durak.play.game.saved import SavedGame
from durak.play.progress.statistics import add_to_balance
from durak.play.seats import Person, fill_seats, seats_against
from durak.play.session import Session
from durak.play.setups import faces_for, rules_of
from durak.storage.games import GameSummary
from durak.storage.profile import Profile
from durak.storage.settings import GameSetup


class Free(Mode, frozen=True):
    key = "free"

    def pay(self, profile: Profile, played: Played, summary: GameSummary) -> Payout:
        add_to_balance(profile, summary.chips)
        return Payout(chips=summary.chips)

    def next_deal(self, profile: Profile, finished: Played, previous: Played | None) -> Deal:
        """Deal at the same table after an opened record or a replay, and otherwise with the chosen setup."""
        old = finished.details
        if "known_deal" not in old.assists:
            return _deal_chosen_setup(profile, previous)
        details = Details(old.seats, seat=old.seat, setup_name=old.setup_name)
        return deal_after(finished, self, finished.game.rules, details)


def new_game(profile: Profile, previous: Played | None = None, number: int | None = None) -> Session:
    """Begin a game with the setup that the player has chosen, and perhaps a deal of their choosing."""
    return starting.begin(profile, _deal_chosen_setup(profile, previous, number))


def first_game(profile: Profile) -> Session:
    """Begin the classic game against Beginner. He stays on for a newcomer; a player's own setup is left alone."""
    setup = GameSetup(levels=("beginner",))
    if profile.settings.current.setup == GameSetup() and not profile.results.count():
        profile.settings.set(setup=setup)
    seats = fill_seats(Rules(), {0: Person()}, 0, setup.levels)
    return starting.begin(profile, deal_cards(Free(), Rules(), Details(seats)))


def _deal_chosen_setup(profile: Profile, previous: Played | None, number: int | None = None) -> Deal:
    setup = profile.settings.current.setup
    rules = rules_of(setup)
    details = Details(seats_against(faces_for(setup, previous)), setup_name=setup.name, deal=number or None)
    if rules.rising_epaulettes and not (previous and previous.details.seats == details.seats):
        previous = _earlier_tonight(profile, details)  # the epaulettes outlast a restart, and games at other tables
    return deal_after(previous, Free(), rules, details)


def _earlier_tonight(profile: Profile, details: Details) -> SavedGame | None:
    """Find the last finished game of this company, unless a long gap has ended that evening."""
    tonight = evening.since_last_gap(profile.results.latest(evening.MOST_GAMES))
    theirs = (each for each in tonight if each.mode == Free.key and each.faces == details.faces)
    games = (SavedGame.load(profile, summary.id) for summary in theirs)
    return next((saved for saved in games if saved and saved.details.seats == details.seats), None)
