cimport cython

cimport durak.engine.core.bits as bits
cimport durak.engine.core.card_sets as card_sets
cimport durak.engine.core.move_codes as move_codes
from durak.engine.core.bits cimport mask_t
from durak.engine.core.rule_set cimport RuleSet

cdef int ATTACK, BEAT, TRANSFER, TAKE, DONE, SHOW, SWAP, ALL, ATTACKER, NONE
cdef int NOBODY, NO_CARD, SPADES, FIRST_ACE, HAND_SIZE, IDLE_LIMIT, MOST_PAIRS, MOST_SEATS, EVEN_SEATS

@cython.final
cdef class MoveList:
    cdef mask_t[::1] moves
    cdef readonly int size

    cdef void add(self, mask_t move) noexcept
    cdef void add_each(self, int kind, mask_t cards, int target) noexcept
    @cython.locals(rank=mask_t, subset=mask_t)
    cdef void add_sets(self, int kind, mask_t cards, int most) noexcept
    @cython.locals(index=int)
    cpdef list as_list(self)

@cython.final
cdef class Position:
    cdef readonly RuleSet rules
    cdef readonly mask_t[::1] hands
    cdef readonly int[::1] talon, attacks, covers
    cdef public mask_t discard, exposed, table, unbeaten, shown_to_transfer
    cdef public int talon_size, trump, shown_trump, live, losers, finalists, attacker, defender, to_act, idle_bouts, pairs, done
    cdef public bint first_bout, taking

    cpdef void clear_table(self) noexcept
    @cython.locals(index=int)
    cpdef void copy_from(self, Position other) noexcept
    @cython.locals(twin=Position)
    cpdef Position copy(self)
    cpdef bint is_over(self) noexcept
    cpdef bint bout_is_over(self) noexcept
    cpdef bint is_settled(self, int seat) noexcept
    cpdef int half_points(self, int seat) noexcept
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
    cpdef bint may_throw_in(self, int seat) noexcept
    cpdef int able_throwers(self) noexcept
    @cython.locals(able=int, waiting=int)
    cdef int able_among(self, int seats) noexcept
    cpdef mask_t table_ranks(self) noexcept
    @cython.locals(fitting=mask_t)
    cpdef mask_t throw_ins(self) noexcept
    cpdef bint awaits_defence(self) noexcept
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
    @cython.locals(asked=int)
    cpdef int seat_to_ask(self) noexcept
    cpdef void resume_after_report(self) noexcept
    @cython.locals(taken=bint, defender=int, talon_size=int, playing=int, waiting=int, seat=int)
    cpdef void end_bout(self) noexcept
    @cython.locals(others=int)
    cpdef int next_to_draw(self, int waiting) noexcept
    @cython.locals(hand=mask_t, size=int, _=int)
    cdef void draw(self, int seat) noexcept
    @cython.locals(seat=int)
    cpdef bint update_live(self) noexcept
    cpdef void end_game(self, int playing) noexcept
    cpdef void begin_bout(self, int attacker) noexcept
