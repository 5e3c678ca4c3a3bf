"""The way from the public types to the core and back. Not public, but open to `durak.ai`."""

from durak.engine._cards import cards_in, mask_of
from durak.engine._moves import from_code, to_code
from durak.engine._start import DEAL_NUMBERS, new_position
from durak.engine._view import concealed_position

__all__ = ["DEAL_NUMBERS", "cards_in", "concealed_position", "from_code", "mask_of", "new_position", "to_code"]
