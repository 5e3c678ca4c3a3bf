"""Setting up a game among friends: its rules, and who sits in each chair."""

from collections.abc import Sequence
from dataclasses import replace as replace_rule
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from durak.ai.cast import CAST, LEVEL_OF, WEAKEST_FIRST
from durak.engine import OPTIONS, Rules
from durak.play.game.kinds import preset_of
from durak.play.setups import barred_values, rules_of, with_option, with_preset, with_room_for, with_rules
from durak.storage.players import name_key
from durak.storage.settings import NAME_LENGTH, USUAL_LEVEL, Chair, Company, GameSetup, Settings
from durak.text import _


def company_in(settings: Settings) -> Company:
    """Return the chosen company, with a chair for each seat.

    At first the owner and one friend sit down; further seats go to characters.
    """
    company = settings.company or Company(chairs=(Chair(settings.portrait, settings.name), Chair("", "")))
    chairs, players = list(company.chairs), rules_of(company).players
    while len(chairs) > players:  # computer players leave first
        del chairs[max(range(len(chairs)), key=lambda seat: (chairs[seat].name is None, seat))]
    chairs += [Chair("")] * (players - len(chairs))
    for seat, chair in enumerate(chairs):
        if chair.name is None and (chair.face not in CAST or chair in chairs[:seat]):
            chairs[seat] = Chair(_spare_character(chairs))
    return replace(company, chairs=tuple(chairs))


def _spare_character(chairs: Sequence[Chair]) -> str:
    spare = (face for face in WEAKEST_FIRST if Chair(face) not in chairs)
    return min(spare, key=lambda face: LEVEL_OF[face] != USUAL_LEVEL)


def with_chair(company: Company, seat: int, chair: Chair) -> Company:
    """Put someone in a seat. A character who already sits at the table changes places."""
    chairs = list(company.chairs)
    if chair.name is None and chair in chairs:
        chairs[chairs.index(chair)] = chairs[seat]
    chairs[seat] = chair
    return replace(company, chairs=tuple(chairs))


@lru_cache(maxsize=8)
def _sizes(rules: Rules) -> list[int]:
    """Return the numbers of players that the rules allow."""
    barred = barred_values(rules, "players")
    return [int(size) for size in OPTIONS["players"].values if size not in barred]


def _resized(company: Company, chairs: Sequence[Chair]) -> Company:
    rules = with_option(GameSetup(rules=company.rules), "players", len(chairs)).rules
    return replace(company, rules=rules, chairs=tuple(chairs))


def with_more_chairs(company: Company) -> Company | None:
    """Seat one more person or, in teams, two computer players. Return None if the rules leave no room."""
    chairs = company.chairs
    size = min((size for size in _sizes(rules_of(company)) if size > len(chairs)), default=None)
    newcomer = Chair("") if rules_of(company).teams else Chair("", "")
    return _resized(company, (*chairs, *[newcomer] * (size - len(chairs)))) if size else None


def without_chair(company: Company, seat: int) -> Company | None:
    """Take a chair away. Return None if the rules allow no fewer players.

    In teams the other team loses one too, a computer player if it has any.
    """
    chairs, teams = list(company.chairs), rules_of(company).teams
    if len(chairs) - 1 - teams not in _sizes(rules_of(company)):
        return None
    if not teams:
        return _resized(company, chairs[:seat] + chairs[seat + 1 :])
    sides = chairs[::2], chairs[1::2]
    own, other = sides[seat % 2], sides[1 - seat % 2]
    del own[seat // 2]
    del other[max(range(len(other)), key=lambda index: (other[index].name is None, index))]
    return _resized(company, [chair for pair in zip(*sides, strict=True) for chair in pair])


def _rules_for(company: Company, players: int, *, teams: bool) -> dict[str, Any]:
    """Return the company's rules for so many players. Any rule that leaves no room for them is reset."""
    rules = with_room_for(rules_of(company), {"players": players, "teams": teams})
    return with_rules(GameSetup(rules=company.rules), rules).rules


def as_partners(company: Company) -> Company:
    """Seat the first two people opposite each other, as a team against two computer players."""
    people = [chair for chair in company.chairs if chair.name is not None] + [Chair("", "")] * 2
    computers = [chair for chair in company.chairs if chair.name is None] + [Chair("")] * 2
    chairs = (people[0], computers[0], people[1], computers[1])
    return Company(_rules_for(company, len(chairs), teams=True), chairs, open_hands=True)


def as_rivals(company: Company) -> Company:
    """Seat the people alone, each playing for themselves."""
    people = tuple(chair for chair in company.chairs if chair.name is not None)
    return Company(_rules_for(company, max(2, len(people)), teams=False), people)


def kind_of(company: Company) -> str:
    """Return the company's kind of game, with or without teams, or nothing if its rules are no kind's."""
    return preset_of(replace_rule(rules_of(company), teams=False))


def with_kind(company: Company, preset: str) -> Company:
    """Give the company a preset's rules. Teams stay if the number of seats does."""
    old, rules = rules_of(company), with_preset(GameSetup(rules=company.rules), preset).house_rules()
    return replace(company, rules=replace_rule(rules, teams=old.teams and old.players == rules.players).to_dict())


def with_table(company: Company, table: GameSetup) -> Company:
    """Give the company a saved table's rules, keeping its own seats and teams."""
    own = rules_of(company)
    return replace(company, rules=_rules_for(Company(table.rules), own.players, teams=own.teams))


def are_partners(company: Company) -> bool:
    """Whether all the people are in one team."""
    rules = rules_of(company)
    teams = {rules.team_of(seat) for seat, chair in enumerate(company.chairs) if chair.name is not None}
    return rules.teams and len(teams) == 1


def stand_in_name(seat: int) -> str:
    """Return the name of a person who has typed none."""
    return _("Player {number}").format(number=seat + 1)


def people_of(company: Company) -> tuple[str | None, ...]:
    return tuple(
        None if chair.name is None else chair.name[:NAME_LENGTH].strip() or stand_in_name(seat)
        for seat, chair in enumerate(company.chairs)
    )


def obstacle(company: Company) -> str:
    """Say why the cards cannot be dealt yet, or return nothing."""
    names = [name_key(name) for name in people_of(company) if name is not None]
    if len(names) < 2:
        return _("Seat at least two people.")
    return _("Two people have the same name, and the tally goes by name.") if len(set(names)) < len(names) else ""
