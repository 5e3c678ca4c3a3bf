"""Writing SVG, and rendering it into assets/."""

import io
from pathlib import Path
from typing import TypeAlias

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image, ImageColor

Pixels: TypeAlias = NDArray[np.float64]
ASSETS = Path(__file__).resolve().parents[2] / "assets"


def tag(name: str, content: str = "", /, **attributes: object) -> str:
    listed = " ".join(f'{key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name} {listed}>{content}</{name}>"


def group(*parts: str, **attributes: object) -> str:
    return tag("g", "".join(parts), **attributes)


def shape(outline: str, fill: str, **attributes: object) -> str:
    return tag("path", "", d=outline, fill=fill, **attributes)


def line(course: str, colour: str, width: float, **attributes: object) -> str:
    return shape(
        course, "none", stroke=colour, stroke_width=width, stroke_linecap="round", stroke_linejoin="round", **attributes
    )


def oval(x: float, y: float, across: float, down: float, fill: str, **attributes: object) -> str:
    return tag("ellipse", "", cx=x, cy=y, rx=across, ry=down, fill=fill, **attributes)


def dot(x: float, y: float, radius: float, fill: str, **attributes: object) -> str:
    return oval(x, y, radius, radius, fill, **attributes)


def box(x: float, y: float, width: float, height: float, corner: float, fill: str, **attributes: object) -> str:
    return tag("rect", "", x=x, y=y, width=width, height=height, rx=corner, fill=fill, **attributes)


def mirrored(*parts: str, axis: float = 50) -> str:
    """The parts, and their reflection in an upright line."""
    return group(*parts) + group(*parts, transform=f"translate({2 * axis} 0) scale(-1 1)")


def wheel(count: int, *parts: str) -> str:
    """The parts, repeated evenly round the origin."""
    return "".join(group(*parts, transform=f"rotate({360 * step / count})") for step in range(count))


def clipped(name: str, window: str, *parts: str) -> str:
    return tag("clipPath", window, id=name) + group(*parts, clip_path=f"url(#{name})")


def gradient(name: str, *colours: str, kind: str = "linear", **attributes: object) -> str:
    stops = (tag("stop", offset=step / (len(colours) - 1), stop_color=colour) for step, colour in enumerate(colours))
    return tag(f"{kind}Gradient", "".join(stops), id=name, **attributes)


def pattern(name: str, width: float, height: float, *parts: str) -> str:
    return tag("pattern", "".join(parts), id=name, width=width, height=height, patternUnits="userSpaceOnUse")


def placed(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    return group(*parts, transform=f"translate({x} {y}) rotate({turn}) scale({scale})")


def shadowed(*parts: str, drop: float = 1.4, blur: float = 0.35, strength: float = 0.28) -> str:
    """The parts, casting a shadow on what lies under them."""
    name = f"shadow-{drop}-{blur}-{strength}"
    shadow = tag("feDropShadow", dx=drop / 3, dy=drop, stdDeviation=blur, flood_color="#2a0c0c", flood_opacity=strength)
    area = {"x": -0.5, "y": -0.5, "width": 2, "height": 2.5, "color_interpolation_filters": "sRGB"}
    return tag("filter", shadow, id=name, **area) + group(*parts, filter=f"url(#{name})")


def render(drawing: str, view: tuple[float, float, float, float], width: int) -> Image.Image:
    """Renders the part of a drawing that lies in `view`: left, top, width, height."""
    document = tag(
        "svg",
        drawing,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(map(str, view)),
        width=width,
        height=round(width * view[3] / view[2]),
    )
    return Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True))).convert("RGBA")


def target(name: str) -> Path:
    path = ASSETS / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def save(image: Image.Image, name: str, *, quality: int = 90, lossless: bool = False) -> None:
    alpha = 100 if quality >= 80 else 70
    image.save(target(f"{name}.webp"), lossless=lossless, quality=quality, alpha_quality=alpha, method=5)


def save_figure(drawing: str, view: tuple[float, float, float, float], name: str) -> None:
    """Saves a court figure on white, for the game to print on its paper. Alpha would double the file."""
    figure = render(box(*view, 0, "white", stroke="white", stroke_width=4) + drawing, view, 380)
    save(figure.convert("RGB"), name, quality=82)


def save_glyph(image: Image.Image, name: str) -> None:
    """Saves a one-colour shape in white, for the game to tint."""
    white = Image.new("RGBA", image.size, "white")
    white.putalpha(image.getchannel("A"))
    save(white, name, lossless=True)


def channels(image: Image.Image) -> Pixels:
    """Rows of pixels, with each channel from 0 to 1."""
    return np.asarray(image, dtype=np.float64) / 255


def from_channels(pixels: Pixels) -> Image.Image:
    return Image.fromarray(np.round(255 * np.clip(pixels, 0, 1)).astype(np.uint8))


def rgb(colour: str) -> Pixels:
    return np.array(ImageColor.getrgb(colour), dtype=np.float64) / 255


def blurred(pixels: Pixels, radius: float) -> Pixels:
    """A Gaussian blur without the rounding to 256 levels that would leave bands in a glow."""
    for axis in (0, 1):
        margin, length = round(3 * radius) + 1, pixels.shape[axis]
        rows = np.moveaxis(pixels, axis, -1)
        rows = np.pad(rows, [(0, 0)] * (rows.ndim - 1) + [(margin, margin)], mode="edge")
        response = np.exp(-2 * (np.pi * radius * np.fft.rfftfreq(rows.shape[-1])) ** 2)
        rows = np.fft.irfft(np.fft.rfft(rows) * response, rows.shape[-1])
        pixels = np.moveaxis(rows[..., margin : margin + length], -1, axis)
    return pixels
