"""The network's shape. Changing anything here, or in `_features`, calls for a new model.

A position is described by one row of weights for each slot. Wide rows are summed. The last lanes of that sum are
added to each plain suit's own sum of narrow rows, and the three suits share their weights, so that no plain suit is
special. Two small dense layers follow. Row 0 of either kind is all zeros.
"""

from itertools import accumulate
from math import prod

WIDE, NARROW, DENSE = 256, 64, 32
SUIT_SLOTS, NARROW_SLOTS, SLOTS = 16, 48, 112
# Whole numbers stand for these fractions, so that every machine computes the same.
UNIT_BITS, WEIGHT_BITS = 9, 11

# Where a card lies, as one seat sees it.
GONE, MINE, MINE_SEEN, UNSEEN, NEXT_FOE, LAST_FOE, FAR_FOE, PARTNER = range(8)
AGAINST_ME, AGAINST_OTHER, BEATEN_BY_ME, BEATEN_BY_OTHER, FACE_UP = range(8, 13)
PLACES = 13

# How the three plain cards of a rank may be split: mine, known to be a foe's, unseen.
SPLITS = [(mine, foes, unseen) for mine in range(4) for foes in range(4 - mine) for unseen in range(4 - mine - foes)]

# Each block of wide rows, with the size of each of its indices.
BLOCKS = {
    "rank": (13, len(SPLITS), 3),
    "trump": (13, PLACES, 2),
    "stage": (6, 6, 2),
    "talon": (41,),
    "talon_after": (24,),
    "refill": (7, 3),
    "my_size": (24, 2),
    "sizes": (5, 20, 2),
    "hidden": (7, 5),
    "room": (7, 4, 2),
    "pairs": (7, 3, 2),
    "threat": (13, 2, 3, 2),
    "throwers": (6, 2, 3),
    "rule": (12,),
}
*_firsts, WIDE_ROWS = accumulate(map(prod, BLOCKS.values()), initial=1)
RANK, TRUMP, STAGE, TALON, TALON_AFTER, REFILL, MY_SIZE, SIZES, HIDDEN, ROOM, PAIRS, THREAT, THROWERS, RULE = _firsts

CARD_BLOCK = (13, PLACES, 2)
SAFE_SPADES = 1 + prod(CARD_BLOCK)
NARROW_ROWS = SAFE_SPADES + 1

# One network is a run of 16-bit numbers. A dense layer is stored as [input // 2][output][input % 2].
_SIZES = (WIDE * DENSE, DENSE * DENSE, DENSE, DENSE, DENSE, DENSE, NARROW_ROWS * NARROW, WIDE_ROWS * WIDE)
FIRST_AT, SECOND_AT, FIRST_BIAS_AT, SECOND_BIAS_AT, OUTPUT_AT, OUTPUT_BIAS_AT, NARROW_AT, WIDE_AT, LENGTH = accumulate(
    _SIZES, initial=0
)
