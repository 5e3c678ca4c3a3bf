"""The deals whose cards the player has seen."""

from hashlib import blake2b

from msgspec import field

from durak.play.progress.stored import Stored
from durak.storage.profile import Profile
from durak.storage.records import Record

_MOST_KNOWN = 2000


class KnownDeals(Stored):
    """The latest deals that the player has sent, accepted or opened. A challenge or a day's try at one is assisted."""

    note = "known_deals"
    digests: list[str] = field(default_factory=list)


def is_known(profile: Profile, record: Record) -> bool:
    return _digest(record) in KnownDeals.of(profile).digests


def note_known(profile: Profile, record: Record) -> None:
    digest = _digest(record)

    def add(known: KnownDeals) -> None:
        if digest not in known.digests:
            known.digests = [*known.digests[1 - _MOST_KNOWN :], digest]

    KnownDeals.edit(profile, add)


def _digest(record: Record) -> str:
    piles = (*map(sorted, record.start.hands), record.start.talon)
    return blake2b("/".join(" ".join(map(str, pile)) for pile in piles).encode(), digest_size=6).hexdigest()
