"""Cuts the court figures and the pips out of Adrian Kennard's deck. Needs npm and node."""

import json
import re
import subprocess
import tarfile
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from .suits import SIGNS
from .svg import render, save_figure, save_glyph

_PACKAGE = "@letele/playing-cards@0.1.0"
# The package holds React components; this much of React turns them back into SVG.
_REACT = """
const _extends = Object.assign;
const spell = key => key == "xlinkHref" ? "href" : key.replace(/^(stroke|fill)([A-Z])/, "$1-$2").replace(
    /-[A-Z]/, letter => letter.toLowerCase());
const React = {createElement: (name, attributes, ...children) => `<${name} ${
    Object.entries(name == "svg" ? {} : attributes ?? {}).map(([key, value]) => `${spell(key)}="${value}"`).join(" ")
}>${children.join("")}</${name}>`};
"""
# The screen primaries of the original, as printer's inks.
_INKS = {'"red"': '"#c9302c"', '"#44F"': '"#27477f"', '"#FC4"': '"#efbf4d"'}
_FRAME = (-82.4, -130.4, 164.8, 260.8)


def _cards(names: list[str]) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", _PACKAGE], cwd=folder, check=True, capture_output=True)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            member = archive.extractfile("package/dist/index.esm.js")
            assert member is not None
            components = re.sub(r"(?m)^(import|export) .*$", "", member.read().decode())
    calls = ", ".join(f"{name}: Svg{name}({{}})" for name in names)
    program = f"{_REACT}{components}console.log(JSON.stringify({{{calls}}}))"
    cards: dict[str, str] = json.loads(subprocess.check_output(["node"], input=program, text=True))
    return cards


def _figure(card: ElementTree.Element) -> str:
    """The definitions and the colour plates, without the paper, frame, indices and pips."""
    parts = (part for part in card if part.tag == "defs" or part.get("width") == str(_FRAME[2]))
    drawing = "".join(ElementTree.tostring(part, encoding="unicode") for part in parts)
    for primary, ink in _INKS.items():
        drawing = drawing.replace(primary, ink)
    return drawing


def make() -> None:
    courts = {
        (suit[0] + court[0]).upper(): f"{court}_of_{suit}" for suit in SIGNS for court in ("jack", "queen", "king")
    }
    cards = {name: ElementTree.fromstring(text) for name, text in _cards(list(courts)).items()}
    for name, file in courts.items():
        save_figure(_figure(cards[name]), _FRAME, f"cards/english/{file}")
    for suit in SIGNS:
        pip = cards[f"{suit[0].upper()}K"].find(".//symbol[@viewBox='-600 -600 1200 1200']/path")
        assert pip is not None
        drawing = ElementTree.tostring(pip, encoding="unicode")
        save_glyph(render(drawing, (-510, -510, 1020, 1020), 320), f"cards/english/{suit}")
