cimport cython

cimport durak.engine._bits as bits
cimport durak.engine._core as core
from durak.engine._bits cimport mask_t
from durak.engine._chance cimport Chance
from durak.engine._core cimport MoveList, Position

cdef int ATTACK, BEAT, DONE, NO_CARD, NOBODY, TAKE, TRANSFER

cpdef mask_t random_move(Position position, MoveList moves, Chance chance) noexcept

@cython.locals(plain=mask_t)
cpdef int cheapest(Position position, mask_t cards) noexcept

@cython.locals(hand=mask_t, fitting=mask_t)
cpdef mask_t greedy_move(Position position) noexcept

@cython.locals(plain=mask_t, target=int, index=int)
cdef mask_t greedy_defence(Position position, mask_t hand) noexcept

cpdef void play_out_greedily(Position position) noexcept
