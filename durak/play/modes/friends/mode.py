"""A game among friends: dealing it, and counting it for their tally."""

from durak.engine import Rules
from durak.play import starting
from durak.play.game.dealing import deal_cards
from durak.play.game.details import Details, Played
from durak.play.game.epaulettes import ranks_after
from durak.play.game.mode import Deal, Mode, Payout
from durak.play.game.saved import SavedGame
from durak.play.modes.friends.company import are_partners, company_in, people_of
from durak.play.modes.friends.tally import MODE_KEY, FriendsGame, Tally, this_evening
from durak.play.seats import Computer, Person
from durak.play.session import Session
from durak.play.setups import rules_of
from durak.storage.games import GameSummary
from durak.storage.players import all_players, name_key
from durak.storage.profile import Profile
from durak.storage.settings import NAME_LENGTH
from durak.text import N_, _, names, pgettext


class Friends(Mode, frozen=True):
    key = MODE_KEY
    title = N_("Friends")
    resign_warning = N_("The game ends for everyone, and is left out of the tally. You can also finish it later.")
    counts_for_owner = False

    @classmethod
    def tell_result(cls, summary: GameSummary) -> tuple[str, list[str]]:
        game = FriendsGame.of(summary)
        people = {seat: name[:NAME_LENGTH] for seat, name in enumerate(game.people) if name}
        computers = names.at_table(summary.faces)
        losers = [people[seat] for seat in game.durak if seat in people] + [computers[face] for face in summary.duraks]
        outcome = _("Durak: {names}").format(names=", ".join(losers) or _("Computer player"))
        if not game.durak:
            outcome = pgettext("result", "Draw") if game.chips else _("Broken off")
        heading = " · ".join((_(cls.title), outcome, names.setup_name("", summary.preset)))
        return heading, [*people.values(), *computers.values()]

    def pay(self, profile: Profile, played: Played, summary: GameSummary) -> Payout:
        game = friends_game_of(played)
        Tally.edit(profile, lambda tally: tally.add(game))
        return Payout(game, chips=summary.chips)

    def other_profiles(self, profile: Profile, details: Details) -> list[Profile]:
        """Return the players who sat here under their own names. An opened record may only have namesakes."""
        seated = set() if "known_deal" in details.assists else {name_key(name) for name in details.names if name}
        players = (each for each in all_players(profile.database) if each.id != profile.player)
        return [Profile(profile.database, each.id) for each in players if name_key(each.settings.name) in seated]

    def next_deal(self, profile: Profile, finished: Played, previous: Played | None) -> Deal:
        return _deal(profile, finished.game.rules, finished.details)


def friends_game_of(played: Played) -> FriendsGame:
    people, result = played.details.names, played.game.result
    if result is None:
        return FriendsGame(people)
    return FriendsGame(people, result.durak, result.last_durak, result.chips, result.evening_lost)


def new_game(profile: Profile) -> Session:
    """Begin a game for the company that has been set up, which has no `obstacle`."""
    company = company_in(profile.settings.current)
    people = people_of(company)
    seated = zip(company.chairs, people, strict=True)
    seats = tuple(Computer(chair.face) if name is None else Person(name, chair.face) for chair, name in seated)
    first = next(seat for seat, name in enumerate(people) if name is not None)
    details = Details(seats, seat=first, open_hands=company.open_hands and are_partners(company))
    return starting.begin(profile, _deal(profile, rules_of(company), details))


def _deal(profile: Profile, rules: Rules, company: Details) -> Deal:
    """Deal to these people.

    If they have just played, that game's durak may decide who starts. Epaulettes stay all evening.
    """
    tonight = [(summary.id, FriendsGame.of(summary)) for summary in this_evening(profile)]
    if tonight and tonight[0][1].evening_lost:
        tonight = []
    last_durak = next((game.last_durak for _id, game in tonight[:1] if game.people == company.names), None)
    last_id = next((game_id for game_id, game in tonight if game.people == company.names), None)
    last = SavedGame.load(profile, last_id) if last_id and rules.rising_epaulettes else None
    details = Details(company.seats, seat=company.seat, open_hands=company.open_hands)
    return deal_cards(Friends(), rules, details, last_durak, ranks_after(last.game, rules) if last else ())
