cimport cython

cimport durak.engine.core.bits as bits
cimport durak.engine.core.card_sets as card_sets
from durak.engine.core.bits cimport mask_t
from durak.engine.core.rule_set cimport RuleSet
from durak.engine.core.position cimport Position

cdef extern from *:
    enum: NET_SLOTS

cdef int HIDDEN, MY_SIZE, PAIRS, PLACES, RANK, REFILL, ROOM, RULE, SAFE_SPADES, SIZES, STAGE, TALON, TALON_AFTER
cdef int THREAT, THROWERS, TRUMP, BLACK_JOKER, NO_CARD, SPADES, CARD, RULE_FLAGS, SUIT_SLOTS
cdef int RANK_SLOT, TRUMP_SLOT, SIZE_SLOT, REFILL_SLOT, BOUT_SLOT, HOLDING_SLOT, RULE_SLOT
cdef int ANSWERS, DANGER, FITTING, HIDDEN_SHARE, MY_RANKS, THEIR_RANKS, ORDER, TRUMP_ORDER
cdef int LATE_TALON, LONGEST_ORDER, SHORT_ORDER, _NOBODY, _ME, _ANOTHER
cdef int FREE_JOKER, PLAIN_JOKER, TRUMP_JOKER, HIDDEN_TRUMP, JOKER, SUIT_JOKER, SLOTS
cdef int JOKER_SLOT, ORDER_SLOT, SAFE_SLOT, SUIT_JOKER_SLOT
cdef int _LEADING, _DEFENDING, _THROWING, _TAKING, _BEATEN_OFF, _TAKEN
cdef int _SPLIT_INDEX[125]

@cython.final
cdef class Features:
    cdef short rows[NET_SLOTS]
    cdef mask_t planes[4]
    cdef mask_t ordered[3]
    cdef mask_t open_ranks, mine, theirs, unseen, trumps
    cdef bint defending
    cdef RuleSet rules
    cdef int trump, order_length

    @cython.locals(stale=mask_t)
    cpdef void describe(self, Position position, int seat) noexcept
    @cython.locals(chosen=int, index=int)
    cdef void describe_rules(self, RuleSet rules) noexcept
    cdef int slots_of(self, int suit) noexcept
    @cython.locals(
        taken=mask_t, lying=mask_t, face_up=mask_t, mine=mask_t, others=int, count=int, seen=mask_t, opponents=int,
        next_opponent=int, earlier=int, last_opponent=int, late=int, hidden=int, index=int, known=mask_t, odd=mask_t, far=mask_t,
        partners=mask_t, other=int, hand=mask_t, offset=int, unseen=mask_t, defending=bint, open_ranks=mask_t,
    )
    cdef void describe_seats(self, Position position, int seat, mask_t stale) noexcept
    @cython.locals(moved=mask_t)
    cdef mask_t set_plane(self, int index, mask_t cards) noexcept
    @cython.locals(card=int, place=int, row=int)
    cdef void describe_cards(self, mask_t cards) noexcept
    @cython.locals(kind=int, row=int, suit=int)
    cdef void describe_joker(self, int card, int place) noexcept
    @cython.locals(rank=int, plain=mask_t, split=int, status=int)
    cdef void describe_ranks(self, mask_t cards, mask_t mine, mask_t opponents, mask_t unseen) noexcept
    @cython.locals(mine=mask_t, theirs=mask_t, others=mask_t, face_up=mask_t, is_late=bint, length=int, suit=int, cards=mask_t, order=int)
    cdef void describe_orders(self, Position position, int seat, int last_to_draw, mask_t stale) noexcept
    @cython.locals(mine=mask_t, theirs=mask_t, ranks=int, row=int)
    cdef void describe_groups(self) noexcept
    @cython.locals(left=int, drawn=int, last_card=int, face_up=int, waiting=int, other=int, taken=mask_t, need=int)
    cdef int describe_refill(self, Position position, int seat) noexcept
    @cython.locals(
        stage=int, offset=int, index=int, room=int, unbeaten=int, transfer=int, known=mask_t, waiting=int, row=int,
        at_stake=int,
    )
    cdef void describe_bout(self, Position position, int seat) noexcept
    @cython.locals(fitting=mask_t, trumps=mask_t, row=int, answers=mask_t, known=mask_t)
    cdef void describe_throw_ins(self, Position position, int stage) noexcept

@cython.locals(order=int, card=int)
cdef int order_of(mask_t cards, mask_t theirs, mask_t others, int length) noexcept
cdef mask_t beaten_in_suit(mask_t hand) noexcept
@cython.locals(cards=mask_t, hidden=mask_t)
cdef mask_t deduced(Position position, int seat, int others) noexcept
@cython.locals(seats=int, total=int, steps=int)
cdef int distance(Position position, int seat, int other) noexcept
@cython.locals(trumps=mask_t, cards=mask_t, top=int, need=int, answers=mask_t)
cdef int threat(Position position, mask_t known) noexcept
