"""Every way to play, by the key that is stored with its games."""

from durak.play.game.mode import Mode
from durak.play.modes.career.mode import CareerMode
from durak.play.modes.challenge.mode import Challenge
from durak.play.modes.counting.mode import Counting
from durak.play.modes.daily.mode import Daily
from durak.play.modes.free import Free
from durak.play.modes.friends.mode import Friends
from durak.play.modes.night.mode import NightMode
from durak.play.modes.position.mode import SetUp
from durak.play.modes.ranked import Ranked

MODES: dict[str, type[Mode]] = {
    mode.key: mode for mode in (Free, Ranked, CareerMode, Friends, NightMode, Daily, Challenge, SetUp, Counting)
}


def mode_named(key: str) -> type[Mode]:
    """Return the mode with this key. One that this release does not have is taken as free play."""
    return MODES.get(key, Free)
