"""The tunes, by the name of their place. notation.py explains how they are written."""

from . import club, courtyard, dacha, harbour, menu, parlour, train

TUNES = {
    "menu": menu.TUNE,
    "parlour": parlour.TUNE,
    "courtyard": courtyard.TUNE,
    "dacha": dacha.TUNE,
    "train": train.TUNE,
    "harbour": harbour.TUNE,
    "club": club.TUNE,
}
