cimport cython

cimport durak.engine.core.bits as bits
cimport durak.engine.core.move_codes as move_codes
from durak.engine.core.bits cimport mask_t
from durak.engine.core.rng cimport Rng
from durak.engine.core.move_list cimport MoveList
from durak.engine.core.position cimport Position

cdef int ATTACK, BEAT, DONE, NO_CARD, TAKE, TRANSFER

@cython.locals(listed=list)
cpdef mask_t random_move(Position position, MoveList moves, Rng rng) noexcept

@cython.locals(plain=mask_t)
cpdef int cheapest(Position position, mask_t cards) noexcept

@cython.locals(hand=mask_t, fitting=mask_t)
cpdef mask_t greedy_move(Position position) noexcept

@cython.locals(plain=mask_t, unbeaten=mask_t, answers=mask_t, target=int, index=int)
cdef mask_t greedy_defence(Position position, mask_t hand) noexcept

cpdef void play_out_greedily(Position position) noexcept
