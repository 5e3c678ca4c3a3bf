"""Everyone who is drawn."""

from .guests import GUESTS
from .members import MEMBERS
from .neighbours import NEIGHBOURS
from .players import PLAYERS
from .travellers import TRAVELLERS

CAST = NEIGHBOURS | TRAVELLERS | MEMBERS | GUESTS | PLAYERS
