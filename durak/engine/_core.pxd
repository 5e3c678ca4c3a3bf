cimport cython

cimport durak.engine._bits as bits
from durak.engine._bits cimport mask_t

cdef int ATTACK, BEAT, TRANSFER, TAKE, DONE, SHOW, SWAP, ALL, ATTACKER, NONE
cdef int NOBODY, NO_CARD, SPADES, HAND_SIZE, IDLE_LIMIT, MOST_PAIRS, EVEN_SEATS
cdef mask_t EVERY_CARD, CLUBS_MASK

cpdef mask_t encode(mask_t kind, mask_t cards, mask_t target) noexcept
cpdef int kind_of(mask_t move) noexcept
cpdef int target_of(mask_t move) noexcept
cpdef mask_t cards_of(mask_t move) noexcept
cpdef mask_t suit_mask(int suit) noexcept
cpdef mask_t same_ranks(mask_t cards) noexcept

@cython.final
cdef class Law:
    cdef readonly int players, lowest_card, throwers
    cdef readonly mask_t deck
    cdef readonly bint transfer, multi_card, opening_five, draws, cheating, six_card_limit, add_after_take
    cdef readonly bint first_bout_transfer, show_trump, trump_swap, spades_only, teams, redeal

@cython.final
cdef class MoveList:
    cdef mask_t moves[768]
    cdef readonly int size

    cdef void add(self, mask_t move) noexcept
    cdef void add_each(self, int kind, mask_t cards, int target) noexcept
    @cython.locals(rank=mask_t, subset=mask_t)
    cdef void add_sets(self, int kind, mask_t cards, int most) noexcept
    @cython.locals(index=int)
    cpdef list as_list(self)

# From Python an array reads as a copy: assign a whole list, never one item.
@cython.final
cdef class Position:
    cdef readonly Law law
    cdef public mask_t hands[6]
    cdef public int talon[52]
    cdef readonly int attacks[26]
    cdef readonly int covers[26]
    cdef public mask_t discard, exposed, table, unbeaten, shown
    cdef public int talon_size, trump, live, losers, attacker, defender, to_act, idle_bouts, pairs, done
    cdef public bint first_bout, taking

    cpdef void clear_table(self) noexcept
    @cython.locals(index=int)
    cpdef void copy_from(self, Position other) noexcept
    @cython.locals(twin=Position)
    cpdef Position copy(self)
    cpdef int team_of(self, int seat) noexcept
    cpdef int opponents_of(self, int seat) noexcept
    @cython.locals(later=int)
    cpdef int next_among(self, int seats, int seat) noexcept
    cpdef int next_opponent(self, int seat) noexcept
    @cython.locals(suit=int, higher=mask_t)
    cpdef mask_t beaters_of(self, int card) noexcept
    cpdef int bout_limit(self) noexcept
    cpdef int room_against(self, int seat) noexcept
    @cython.locals(opponents=int, earlier=int, before=int)
    cpdef int throwers(self) noexcept
    cpdef bint is_defending(self) noexcept
    cpdef bint transfer_is_open(self) noexcept
    cpdef bint transfer_is_early(self) noexcept
    cpdef mask_t led_rank(self) noexcept
    cpdef int lowest_trump(self) noexcept
    @cython.locals(hand=mask_t, index=int, room=int)
    cpdef void list_moves(self, MoveList out) noexcept
    cpdef void play(self, mask_t move) noexcept
    @cython.locals(seat=int, kind=int, cards=mask_t)
    cpdef void apply(self, mask_t move) noexcept
    cdef void lay(self, mask_t cards) noexcept
    @cython.locals(index=int)
    cdef void cover(self, int target, int card) noexcept
    @cython.locals(asked=int, seat=int)
    cpdef int seat_to_ask(self) noexcept
    @cython.locals(taken=bint, defender=int, talon_size=int, step=int, seat=int)
    cpdef void end_bout(self) noexcept
    @cython.locals(_=int)
    cdef void draw(self, int seat) noexcept
    @cython.locals(seat=int)
    cpdef bint settle(self) noexcept
    cpdef void begin_bout(self, int attacker) noexcept
