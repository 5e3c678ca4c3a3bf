"""Converts between the public types and the core. Not public, but open to `durak.ai`."""

from durak.engine._codes import cards_in, from_code, mask_of, seats_in, to_code
from durak.engine._start import DEAL_NUMBERS, new_position
from durak.engine._view import as_if_asked, concealed_position

__all__ = [
    "DEAL_NUMBERS",
    "as_if_asked",
    "cards_in",
    "concealed_position",
    "from_code",
    "mask_of",
    "new_position",
    "seats_in",
    "to_code",
]
