cimport cython

cimport durak.engine.core.bits as bits
cimport durak.engine.core.card_sets as card_sets
cimport durak.engine.core.move_codes as move_codes
from durak.engine.core.bits cimport mask_t
from durak.engine.core.position cimport Position
from durak.engine.core.rule_set cimport RuleSet

cdef int ATTACK, BEAT, DONE, MOST_MOVES, NO_CARD, NOBODY, SHOW, SWAP, TAKE, TRANSFER

@cython.final
cdef class MoveList:
    cdef mask_t moves[768]
    cdef readonly int size
    cdef readonly list overflow

    cpdef void fill(self, Position position) noexcept
    @cython.locals(rules=RuleSet, hand=mask_t, room=int)
    cpdef void fill_from(self, Position position, mask_t combinable) noexcept
    @cython.locals(index=int, room=int, fitting=mask_t)
    cdef void add_defences(self, Position position, mask_t hand) noexcept
    cdef void add(self, mask_t move) noexcept
    cdef void add_each(self, int kind, mask_t cards, int target) noexcept
    @cython.locals(rank=mask_t, subset=mask_t)
    cdef void add_sets(self, int kind, mask_t cards, int most) noexcept
    cpdef void add_pairs_and_one(self, mask_t cards, int most) noexcept
    @cython.locals(first=mask_t, rank=mask_t, mates=mask_t, second=mask_t, passed=mask_t, odd=mask_t)
    cdef void add_pairs(self, mask_t chosen, mask_t later, mask_t singles, int pairs) noexcept
    @cython.locals(index=int, listed=list)
    cpdef list as_list(self)
    @cython.locals(index=int)
    cpdef bint has(self, mask_t move) noexcept
    @cython.locals(found=mask_t, move=mask_t)
    cpdef mask_t cards_beside(self, mask_t chosen) noexcept
