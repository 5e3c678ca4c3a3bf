"""The pictures of the menus that are places: the career's map, the club's wall and the friends' chairs."""

from durak.ui.gfx.art.menus import LANDMARK_AREA

from ..rooms.lighting import photograph
from ..svg import render, save
from .furnishings import CHAIR_VIEW, CLUB_WALL, chair
from .land import printed_map
from .landmarks import DRAWINGS


def make() -> None:
    save(printed_map(), "menus/map", quality=80)
    for place, draw in DRAWINGS.items():
        save(render(draw(), (*LANDMARK_AREA.topleft, *LANDMARK_AREA.size), 550), f"menus/{place}", quality=88)
    save(render(chair(), CHAIR_VIEW, 400), "menus/chair", quality=88)
    save(photograph(CLUB_WALL), "rooms/club_wall", quality=88)
