"""The network's shape, declared once. The C code gets it as macros, and a model file carries its hash.

A position is described by one row of weights for each slot. Wide rows are summed. The last lanes of that sum are
added to each plain suit's own sum of narrow rows, and the suits share their weights, so that no plain suit is special.
There are three, or four without trumps. Two small dense layers follow. Row 0 of either kind is all zeros.

setup.py runs this file by itself, so it imports nothing of the game.
"""

import zlib
from itertools import accumulate
from math import prod

# Raise it when a feature changes its meaning but no size changes, so that older models are refused.
FEATURES_VERSION = 1

# The widths of the layers. The kernel needs multiples of 32, and the trainer the first two in multiples of 128.
WIDE, NARROW, FIRST, SECOND = 256, 128, 96, 64
# Whole numbers stand for fractions with this many binary places, so that every machine computes the same.
UNIT_BITS, WEIGHT_BITS, LOGIT_BITS = 9, 11, 12

# Where a card lies, as one seat sees it.
GONE, MINE, MINE_SEEN, UNSEEN, NEXT_OPPONENT, LAST_OPPONENT, FAR_OPPONENT, PARTNER = range(8)
AGAINST_ME, AGAINST_OTHER, BEATEN_BY_ME, BEATEN_BY_OTHER, FACE_UP = range(8, 13)
PLACES = 13

# A joker is a plain card that a trump beats, the highest trump, or unbeatable because there are no trumps.
PLAIN_JOKER, TRUMP_JOKER, FREE_JOKER = range(3)

# How three plain cards of a rank may be split: mine, known to be an opponent's, unseen.
SPLITS = [
    (mine, theirs, unseen) for mine in range(4) for theirs in range(4 - mine) for unseen in range(4 - mine - theirs)
]
RULE_FLAGS, FIRST_FAMILY_FLAG = 22, 13
# A suit's order tells who holds each of its highest cards still in play: the seat, an opponent, or it is not known.
# Before a duel's end a short one serves, since the many rows of a long one would be learnt badly.
SHORT_ORDER, LONGEST_ORDER = 4, 6
ORDERS = (3 ** (LONGEST_ORDER + 1) - 1) // 2

# A network serves one phase. A duel is late from a talon of LATE_TALON cards, and open once none lies face down.
# More than two live seats are a crowd while a card lies face down, and then play an ending, alone or in teams.
EARLY, LATE, OPEN, CROWD, ENDING, TEAM_ENDING = PHASES = range(6)
LATE_TALON = 8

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
    "fitting": (3, 3, 7, 2),
    "answers": (6, 5, 3),
    "danger": (3, 5, 4),
    "trump_order": (ORDERS,),
    "my_ranks": (9, 5),
    "their_ranks": (7, 4, 4),
    "hidden_share": (7, 10),
    "rule": (RULE_FLAGS,),
    "joker": (3, PLACES, 2),
    "hidden_trump": (13, 3),
}
*_firsts, WIDE_ROWS = accumulate(map(prod, BLOCKS.values()), initial=1)
RANK, TRUMP, STAGE, TALON, TALON_AFTER, REFILL, MY_SIZE, SIZES, HIDDEN, ROOM, PAIRS, THREAT, THROWERS = _firsts[:13]
FITTING, ANSWERS, DANGER, TRUMP_ORDER, MY_RANKS, THEIR_RANKS, HIDDEN_SHARE, RULE, JOKER, HIDDEN_TRUMP = _firsts[13:]

NARROW_BLOCKS = {"card": (13, PLACES, 2), "safe_spades": (1,), "order": (ORDERS,), "suit_joker": (PLACES,)}
CARD, SAFE_SPADES, ORDER, SUIT_JOKER, NARROW_ROWS = accumulate(map(prod, NARROW_BLOCKS.values()), initial=1)

# Each plain suit has a run of slots for narrow rows: one for each rank, and three more. Only a suit that is in use has
# an order, so the fourth counts only without trumps. The slots for wide rows follow, in groups.
SAFE_SLOT, ORDER_SLOT, SUIT_JOKER_SLOT, SUIT_SLOTS = range(13, 17)
NARROW_SLOTS = 4 * SUIT_SLOTS
FOURTH_ORDER_SLOT = 3 * SUIT_SLOTS + ORDER_SLOT
SLOT_GROUPS = {"rank": 13, "trump": 13, "size": 8, "refill": 4, "bout": 7, "holding": 3, "joker": 2, "rule": RULE_FLAGS}
*_firsts, _used = accumulate(SLOT_GROUPS.values(), initial=NARROW_SLOTS)
RANK_SLOT, TRUMP_SLOT, SIZE_SLOT, REFILL_SLOT, BOUT_SLOT, HOLDING_SLOT, JOKER_SLOT, RULE_SLOT = _firsts
SLOTS = -(-_used // 16) * 16  # the kernel compares sixteen at a time

# One network is a run of 16-bit numbers. A dense layer is stored as [input // 2][output][input % 2].
_SIZES = (WIDE * FIRST, FIRST * SECOND, FIRST, SECOND, SECOND, SECOND, NARROW_ROWS * NARROW, WIDE_ROWS * WIDE)
FIRST_AT, SECOND_AT, FIRST_BIAS_AT, SECOND_BIAS_AT, OUTPUT_AT, OUTPUT_BIAS_AT, NARROW_AT, WIDE_AT, LENGTH = accumulate(
    _SIZES, initial=0
)

_NUMBERS = {name: value for name, value in globals().items() if name.isupper() and isinstance(value, int)}
HASH = zlib.crc32(repr((sorted(_NUMBERS.items()), BLOCKS, NARROW_BLOCKS)).encode())
C_MACROS = [(f"NET_{name}", str(value)) for name, value in (_NUMBERS | {"HASH": HASH}).items()]
