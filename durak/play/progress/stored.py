"""A part of a player's progress that is stored as one note."""

from collections.abc import Callable
from typing import ClassVar, Self

from msgspec import Struct

from durak.storage.profile import Profile


class Stored(Struct):
    """A value that is stored as one note. A new field needs a default, and any other change a migration."""

    note: ClassVar[str]  # its key among the profile's notes

    @classmethod
    def of(cls, profile: Profile) -> Self:
        return profile.notes.get(cls.note, cls) or cls()

    def store(self, profile: Profile) -> None:
        """Write the value. Call it inside the `Database.write` in which the value was read, as `edit` does."""
        profile.notes.set(self.note, self)

    @classmethod
    def edit(cls, profile: Profile, edit: Callable[[Self], object]) -> None:
        """Read the value, let `edit` change it in place, and store it, in one transaction."""

        def change() -> None:
            value = cls.of(profile)
            edit(value)
            value.store(profile)

        profile.database.write(change)
