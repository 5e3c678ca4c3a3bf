"""What the career's screens share."""

from functools import cached_property

from durak.play.modes.career.progress import Career
from durak.play.progress.purse import Purse
from durak.ui.screens.shared.purse import purse_button
from durak.ui.toolkit.room import RoomScreen


class CareerScreen(RoomScreen):
    """A screen that reads the career and the purse again after another, such as the shop, has covered it."""

    reads_ahead = True

    @cached_property
    def career(self) -> Career:
        return Career.of(self.app.profile)

    @cached_property
    def purse(self) -> Purse:
        return Purse.of(self.app.profile)

    def interrupt(self) -> None:
        super().interrupt()
        self.read_again()

    def read_again(self) -> None:
        for name in ("career", "purse"):
            vars(self).pop(name, None)

    def add_purse(self) -> None:
        self.add(purse_button(self, self.purse.chips))
