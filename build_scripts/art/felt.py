"""The cloth, as a grey tile that repeats, and the lamp's light on it. The game multiplies them with a colour."""

import numpy as np
from PIL import Image

from .svg import save

_TILE = 384


def make() -> None:
    random = np.random.default_rng(1862)
    down, across = np.meshgrid(np.fft.fftfreq(_TILE), np.fft.fftfreq(_TILE), indexing="ij")
    cloth = np.zeros((_TILE, _TILE))
    # Length, thickness and strength: grain, a faint mottle, and short fibres that lie every way.
    for length, thickness, strength in [(0.4, 0.4, 4.2), (1.1, 1.1, 2.0), (7, 7, 0.7)] + [(3.0, 0.4, 1.3)] * 12:
        turn = random.uniform(0, np.pi)
        along, athwart = across * np.cos(turn) + down * np.sin(turn), down * np.cos(turn) - across * np.sin(turn)
        blur = np.exp(-2 * np.pi**2 * ((along * length) ** 2 + (athwart * thickness) ** 2))
        layer = np.fft.ifft2(np.fft.fft2(random.normal(size=cloth.shape)) * blur).real
        cloth += strength * layer / layer.std()
    save(Image.fromarray(np.clip(232 + cloth, 0, 255).astype(np.uint8)), "felt/cloth")

    y, x = np.meshgrid(np.linspace(-1, 1, 108), np.linspace(-1, 1, 192), indexing="ij")
    light = 0.34 + 0.66 * np.exp(-(((x**2 + ((y + 0.06) * 0.92) ** 2) / 1.05) ** 1.15))
    save(Image.fromarray(np.round(255 * light).astype(np.uint8)), "felt/light", lossless=True)
