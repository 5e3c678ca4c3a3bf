"""What the purse can buy. Whatever is not listed here is free."""

from typing import Literal, NamedTuple

from durak.play.modes.career.progress import Career
from durak.play.progress.purse import Purse
from durak.storage.profile import Profile

Kind = Literal["pattern", "back", "felt", "portrait", "room"]


class Good(NamedTuple):
    kind: Kind  # the setting that chooses it
    name: str  # that setting's value
    price: int

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.name}"

    def on_sale(self, career: Career) -> bool:
        """Whether the shop sells it now. A room is sold only to someone who has been there."""
        return self.kind != "room" or any(place.id == self.name for place in career.open_places)


GOODS = (
    Good("pattern", "matryoshka", 900),
    Good("pattern", "poster", 1800),
    Good("pattern", "company", 3500),
    Good("back", "sunflower", 150),
    Good("back", "gzhel", 300),
    Good("back", "express", 500),
    Good("back", "anchor", 800),
    Good("back", "moon", 1200),
    Good("back", "laurel", 2000),
    Good("felt", "moss", 100),
    Good("felt", "tobacco", 200),
    Good("felt", "indigo", 400),
    Good("felt", "violet", 600),
    Good("portrait", "pilot", 200),
    Good("portrait", "magician", 400),
    Good("portrait", "cosmonaut", 700),
    Good("portrait", "queen", 1000),
    Good("portrait", "cat", 1500),
    Good("room", "courtyard", 300),
    Good("room", "dacha", 600),
    Good("room", "train", 1000),
    Good("room", "harbour", 1500),
    Good("room", "club", 2500),
)


def unowned(profile: Profile, kind: Kind) -> set[str]:
    """Return the values of a setting that have yet to be bought."""
    bought = Purse.of(profile).bought
    return {good.name for good in GOODS if good.kind == kind and good.key not in bought}


def buy(profile: Profile, good: Good) -> bool:
    """Pay for a good, if it is on sale and the purse allows. Return whether the player now owns it."""

    def pay(purse: Purse) -> None:
        if good.key not in purse.bought and purse.chips >= good.price and good.on_sale(Career.of(profile)):
            purse.add(-good.price)
            purse.bought[good.key] = good.price

    Purse.edit(profile, pay)
    return good.key in Purse.of(profile).bought
