"""Cuts the court figures, the jokers and the pips out of the Atlas sheet."""

import gzip
from xml.etree import ElementTree

from .svg import ASSETS, group, line, render, save_figure, save_glyph

_CELL_WIDTH, _CELL_HEIGHT = 362, 542
_ROWS = ("club", "diamond", "heart", "spade")
_COLUMNS = {"jack": 10, "queen": 11, "king": 12}
_LINK = "{http://www.w3.org/1999/xlink}href"


def _text(element: ElementTree.Element) -> str:
    return ElementTree.tostring(element, encoding="unicode")


def _figure(card: ElementTree.Element) -> str:
    """The half figure and its turned twin, without the paper, frame, indices and pips."""
    half = next(part for part in card if len(part))
    twins = [part for part in card if part.get(_LINK) == f"#{half.get('id')}"]
    parts = (_text(part) for part in card if part is half or part in twins)
    return group(*parts, transform=card.get("transform", "translate(0)"))


def make() -> None:
    sheet = ElementTree.fromstring(gzip.decompress((ASSETS / "cards/atlas/atlasnye.svgz").read_bytes()))
    parts = {part.get("id"): part for part in sheet.iter()}
    for row, suit in enumerate(_ROWS):
        y = (row + 0.5) * _CELL_HEIGHT
        pip = render(_text(parts[f"{suit}_symbol"]), (_CELL_WIDTH / 2 - 43, y - 43, 86, 86), 320)
        save_glyph(pip, f"cards/atlas/{suit}s")
        for court, column in _COLUMNS.items():
            left = column * _CELL_WIDTH + 31
            drawing = _figure(parts[f"{suit}_{court}"]) + line(f"M{left} {y}h300", "#2b2b2b", 1.6)
            save_figure(drawing, (left, y - 240, 300, 480), f"cards/atlas/{court}_of_{suit}s")
    for column, colour in enumerate(("black", "red")):
        dancer = next(part for part in parts[f"joker_{colour}"] if len(part))
        view = (column * _CELL_WIDTH + 50, (len(_ROWS) + 0.5) * _CELL_HEIGHT - 220, 275, 440)
        save_figure(_text(dancer), view, f"cards/atlas/{colour}_joker")
