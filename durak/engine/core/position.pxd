cimport cython

cimport durak.engine.core.bits as bits
cimport durak.engine.core.card_sets as card_sets
cimport durak.engine.core.move_codes as move_codes
from durak.engine.core.bits cimport mask_t
from durak.engine.core.rule_set cimport RuleSet

cdef int BEAT, TRANSFER, TAKE, DONE, SHOW, SWAP, ALL, ATTACKER, NONE
cdef int NOBODY, NO_CARD, NO_TRUMP, IDLE_LIMIT, MOST_SEATS, EVEN_SEATS

@cython.final
cdef class Position:
    cdef readonly RuleSet rules
    cdef mask_t hands[6]
    cdef int talon[64]
    cdef int attacks[32]
    cdef int covers[32]
    cdef readonly mask_t trumps
    cdef readonly int trump, talon_size, leader
    cdef public mask_t discard, exposed, table, unbeaten, shown_to_transfer
    cdef public int shown_trump, live, losers, finalists, attacker, defender, to_act, idle_bouts, pairs, done
    cdef public bint first_bout, taking

    cpdef void clear_table(self) noexcept
    @cython.locals(index=int)
    cpdef void copy_from(self, Position other) noexcept
    @cython.locals(twin=Position)
    cpdef Position copy(self)
    cpdef mask_t hand(self, int seat) noexcept
    cpdef void set_hand(self, int seat, mask_t cards) noexcept
    @cython.locals(index=int)
    cpdef list talon_cards(self)
    @cython.locals(index=int)
    cpdef set_talon(self, list cards)
    cpdef void set_trump(self, int trump) noexcept
    @cython.locals(index=int)
    cpdef list table_pairs(self)
    cpdef int face_up(self) noexcept
    cpdef bint talon_is_known(self) noexcept
    cpdef bint trumps_may_change(self) noexcept
    cpdef bint is_over(self) noexcept
    cpdef bint bout_is_over(self) noexcept
    cpdef bint is_settled(self, int seat) noexcept
    cpdef int half_points(self, int seat) noexcept
    cpdef int team_of(self, int seat) noexcept
    cpdef int opponents_of(self, int seat) noexcept
    @cython.locals(later=int)
    cpdef int next_among(self, int seats, int seat) noexcept
    cpdef int next_opponent(self, int seat) noexcept
    cpdef mask_t beaters_of(self, int card) noexcept
    cpdef int bout_limit(self) noexcept
    cpdef bint is_opening(self) noexcept
    cpdef inline int room_against(self, int seat) noexcept
    @cython.locals(opponents=int, earlier=int, before=int)
    cpdef inline int throwers(self) noexcept
    cpdef bint may_throw_in(self, int seat) noexcept
    cpdef int able_throwers(self) noexcept
    @cython.locals(able=int, waiting=int)
    cdef inline int able_among(self, int seats) noexcept
    cpdef mask_t table_ranks(self) noexcept
    @cython.locals(fitting=mask_t)
    cpdef mask_t throw_ins(self) noexcept
    cpdef bint awaits_defence(self) noexcept
    cpdef bint is_defending(self) noexcept
    cpdef mask_t pick_up(self) noexcept
    cpdef bint transfer_is_open(self) noexcept
    cpdef bint transfer_is_early(self) noexcept
    cpdef mask_t led_rank(self) noexcept
    cpdef int lowest_trump(self) noexcept
    @cython.locals(has_lowest=bint)
    cpdef bint may_swap(self) noexcept
    cpdef int early_throwers(self) noexcept
    cpdef bint is_asked_early(self) noexcept
    cpdef void ask(self, int seat) noexcept
    cpdef void play(self, mask_t move) noexcept
    @cython.locals(seat=int, kind=int, cards=mask_t)
    cpdef inline void apply(self, mask_t move) noexcept
    cdef void lay(self, mask_t cards) noexcept
    @cython.locals(index=int)
    cdef void cover(self, int target, int card) noexcept
    @cython.locals(asked=int)
    cpdef inline int seat_to_ask(self) noexcept
    cpdef void resume_after_report(self) noexcept
    @cython.locals(taken=bint, defender=int, talon_size=int, playing=int, picked_up=mask_t, discarded=mask_t, waiting=int, seat=int)
    cpdef void end_bout(self) noexcept
    @cython.locals(others=int, first=int)
    cpdef inline int next_to_draw(self, int waiting) noexcept
    @cython.locals(hand=mask_t, size=int, _=int)
    cdef inline void draw(self, int seat) noexcept
    @cython.locals(seat=int)
    cpdef bint update_live(self) noexcept
    cpdef void end_game(self, int playing) noexcept
    cpdef inline void begin_bout(self, int attacker) noexcept
