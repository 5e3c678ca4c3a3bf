"""Each room's table: its top, the cloth that lies on it, and the things that stand on it."""

from ..svg import from_channels, save
from . import baize, cloths, things, tops


def make() -> None:
    save(from_channels(baize.rim()), "tables/club/top", quality=88)
    for room, top in tops.TOPS.items():
        save(from_channels(top()), f"tables/{room}/top", quality=82)
    cloths.make()
    things.make()
