cimport cython

cimport durak.ai.endgame.hashing as hashing
cimport durak.ai.lookahead as lookahead
cimport durak.ai.network.evaluator as network
cimport durak.engine.core.bits as bits
from durak.ai.endgame.tree_search cimport TreeSearch
from durak.ai.endgame.hashing cimport Memo
from durak.ai.network.evaluator cimport Evaluator
from durak.engine.core.bits cimport mask_t
from durak.engine.core.position cimport Position

cdef int _WORK_OF_A_PLAYOUT

@cython.final
cdef class Playouts:
    cdef Evaluator evaluator
    cdef readonly Position deal
    cdef Position position
    cdef TreeSearch tree
    cdef Memo moves, endgames
    cdef long long tree_until
    cdef mask_t before[6]
    cdef int seat, bouts, tree_talon, tree_work, bouts_left, bottom
    cdef readonly int result
    cdef public dict sequels

    cpdef void begin(self, mask_t move) noexcept
    @cython.locals(position=Position)
    cpdef bint run(self, long long until) noexcept
    @cython.locals(key=mask_t)
    cdef mask_t choose(self) noexcept
    cdef bint is_duel(self) noexcept
    @cython.locals(key=mask_t, chance=int, index=int)
    cdef bint search_endgame(self, long long until) noexcept
    cdef void make(self, mask_t move) noexcept
    @cython.locals(position=Position, first=int, top=int, seat=int, drawn=mask_t, _=int, index=int)
    cdef void refill(self) noexcept
    @cython.locals(position=Position, logit=int)
    cdef int evaluate_leaf(self) noexcept
