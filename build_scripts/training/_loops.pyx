"""The trainer's two hot loops: playing games into samples, and learning from them."""

from libc.math cimport log
from libc.string cimport memcpy

cimport durak.ai.heuristic.counting as counting
cimport durak.ai.lookahead as lookahead
cimport durak.ai.network.evaluator as network
cimport durak.engine.core.move_codes as move_codes
cimport durak.engine.core.dealer as dealer
from durak.ai.endgame.tree_search cimport TreeSearch
from durak.ai.network.evaluator cimport Evaluator, SeatInput
from durak.engine.core.bits cimport mask_t
from durak.engine.core.rng cimport Rng
from durak.engine.core.position cimport Position

from durak.ai.network import shape
from durak.engine.core import constants

cdef extern from "gradient.h" nogil:
    enum: SLOTS
    ctypedef struct Link:
        pass
    void __builtin_prefetch(void *address)
    void add_gradient(const float *weights, float *gradient, const short *rows, float target)
    void spread(const Link *links, int count, const float *parameters, float *weights)
    void gather(const Link *links, int count, float *gradient, float *slopes)
    void adam(int count, float *parameters, float *slopes, float *mean, float *square, float rate, float decay)

cdef int NOBODY = constants.NOBODY, SWAP = constants.SWAP, TAKE = constants.TAKE, OPEN = shape.OPEN
cdef enum:
    MOST_MOVES = 2000
    MOST_STEPS = MOST_MOVES + 54  # a draw is a step too

# How often a move is picked at random, or by a judgement that strays by so many 1/4096ths of a logit.
cdef double RANDOM_SHARE = 0.006, NOISY_SHARE = 0.12, NOISE = 800
# Left alone, self-play learns to pass cards to and fro for ever. So a pick-up that lets nobody draw costs the taker a
# trifle; and if he has himself been passing cards on, it costs everyone a share, and a few such end the game.
cdef double TOLL = 0.003, FADE = 0.03
cdef int MOST_TURNS = 4
# Master seldom takes what plain cards would beat, so the values must not count on it. Such a take has to lead by so
# many 1/4096ths of a logit, or up to five points: more than for Master, since these leads are noisier.
cdef int IDLE_TAKE = 800
# Neighbouring positions teach much the same, so only these shares are kept.
cdef double AFTER_CHOICE = 1, AFTER_BOUT = 1, AFTER_DRAW = 0.35, ELSEWHERE = 0.1
# And these of those, by phase. A duel's first phase has the most positions, and the least to learn.
cdef double KEPT[6]
KEPT[:] = [0.6, 1, 1, 1, 1, 1]
# A draw is judged by the mean of so many, which takes most of its luck out of the returns.
cdef int DRAWS = 5
# The work of the tree search that picks a move in an open endgame, and of the one that ends the games not played out.
cdef int MOVE_WORK = 30, VERDICT_WORK = 120
cdef double PLAYED_OUT_SHARE = 0.7
# There the network's own favourite is often played, or it would never find out which moves it overrates.
cdef double UNSEARCHED_SHARE = 0.5
# Where cards may be thrown in early, how often a thrower gets that choice before the seat to act has moved.
cdef double EARLY_SHARE = 0.5


cdef class Samples:
    cdef short[:, ::1] rows
    cdef float[::1] targets
    cdef readonly int size

    def __init__(self, rows, targets):
        self.rows, self.targets = rows, targets

    def clear(self):
        self.size = 0


cdef class SelfPlay:
    """Plays games, and gives each sampled position its seat's TD(lambda) return."""

    cdef list heaps
    cdef TreeSearch tree
    cdef Position trial
    cdef Rng rng
    cdef Evaluator evaluator
    cdef int choices[6]
    cdef double best[6][MOST_STEPS]
    cdef double chosen[6][MOST_STEPS]
    cdef double toll[6][MOST_STEPS]
    cdef double fade[6][MOST_STEPS]
    cdef int noted, givers, turns
    cdef float *note_target[MOST_MOVES]
    cdef int note_seat[MOST_MOVES]
    cdef int note_choice[MOST_MOVES]

    def __init__(self, list heaps, Rng rng):
        """`heaps` are the `Samples` of each phase."""
        self.heaps, self.rng = heaps, rng

    def play(self, Evaluator evaluator, Position position, int games, double trace, rival, int rival_seats):
        """`rival` plays the seats in the mask `rival_seats`, and nothing is learnt from its side of the table."""
        self.evaluator, self.trial = evaluator, position.copy()
        self.tree = TreeSearch(evaluator, position, VERDICT_WORK, False)
        for _ in range(games):
            self.play_game(position, trace, rival, rival_seats)

    cdef play_game(self, Position position, double trace, rival, int rival_seats):
        cdef int seat, mover, index, attacker, defender, players = position.rules.players
        cdef int learning = ((1 << players) - 1) & ~rival_seats
        # A larger table's last two seats are left to the duel's networks.
        cdef bint chose, played_out = players == 2 and self.rng.uniform() < PLAYED_OUT_SHARE
        cdef double share
        cdef mask_t move
        dealer.shuffle_and_deal(position, self.rng)
        dealer.open_game(position, NOBODY)
        self.noted = self.givers = self.turns = 0
        for seat in range(players):
            self.choices[seat] = 0
            self.toll[seat][0] = self.fade[seat][0] = 0
        for index in range(MOST_MOVES):
            if position.early_throwers() and self.rng.uniform() < EARLY_SHARE:
                self.ask_early(position)
            mover = position.to_act
            if rival_seats >> mover & 1:
                move, chose = rival.choose(position), False
            elif not rival_seats and network.phase_of(position, mover) == OPEN:
                self.tree.begin()
                chose = self.tree.children[0] > 1
                if not played_out and chose:
                    self.adjudicate(position, learning, trace)
                    learning = 0
                    break
                move = self.search(position, learning) if chose else self.tree.moves[1]
            else:
                move = self.explore(position, learning)
                chose = self.evaluator.choices.size > 1
            attacker, defender = position.attacker, position.defender
            lookahead.advance(position, move)
            share = (AFTER_BOUT if position.bout_is_over() or position.pairs == 0 else ELSEWHERE) / players
            for seat in range(players):
                if not learning >> seat & 1:
                    continue
                if position.is_settled(seat):
                    learning ^= 1 << seat
                    self.look_back(seat, self.evaluator.chance(position, seat) / 65536.0, trace)
                elif self.rng.uniform() < (AFTER_CHOICE if chose and seat == mover else share):
                    self.note(position, seat)
            if learning == 0:
                break
            if position.bout_is_over():
                self.end_bout(position, learning)
                if position.is_over():
                    break
                for seat in range(players):
                    if learning >> seat & 1 and self.rng.uniform() < AFTER_DRAW * 2 / players:
                        self.note(position, seat)
            if position.pairs == 0 and move_codes.kind_of(move) != SWAP:
                self.charge(position, attacker, defender)
                if self.turns == MOST_TURNS:
                    break
        for seat in range(players):
            if learning >> seat & 1:
                self.look_back(seat, self.evaluator.chance(position, seat) / 65536.0, trace)
        for index in range(self.noted):
            self.note_target[index][0] = self.best[self.note_seat[index]][self.note_choice[index]]

    cdef void ask_early(self, Position position) noexcept:
        cdef int seat = position.next_among(position.early_throwers(), self.rng.below(position.rules.players))
        if position.hands[seat] & position.table_ranks():
            position.ask(seat)

    cdef void end_bout(self, Position position, int learning) noexcept:
        """Draws, and makes of that a step from the mean of several draws to the true one."""
        cdef int seat, draw, index, other, chance, size = position.talon_size
        cdef int first = position.rules.face_up_index + 1
        cdef int totals[6]
        cdef Position trial = self.trial
        cdef bint is_lucky = not position.talon_is_known()
        totals[:] = [0, 0, 0, 0, 0, 0]
        for draw in range(DRAWS - 1):
            trial.copy_from(position)
            for index in range(first + 1, size):
                other = first + self.rng.below(index + 1 - first)
                trial.talon[index], trial.talon[other] = trial.talon[other], trial.talon[index]
            trial.end_bout()
            is_lucky = is_lucky and trial.talon_size < size
            if not is_lucky:
                break
            for seat in range(position.rules.players):
                if learning >> seat & 1:
                    totals[seat] += self.evaluator.chance(trial, seat)
        position.end_bout()
        for seat in range(position.rules.players):
            if is_lucky and learning >> seat & 1:
                chance = self.evaluator.chance(position, seat)
                self.step(seat, (totals[seat] + chance) // DRAWS, chance)

    cdef mask_t search(self, Position position, int learning) noexcept:
        """The tree's move in an open endgame, or now and then another."""
        cdef int seat, best, pick = self.tree.favourite()
        cdef double lot = self.rng.uniform()
        self.tree.run(self.evaluator.work + MOVE_WORK)
        best = self.tree.favourite()
        if lot < NOISY_SHARE:
            pick = 1 + self.rng.below(self.tree.children[0])
        elif lot > NOISY_SHARE + UNSEARCHED_SHARE:
            pick = best
        for seat in range(position.rules.players):
            if learning >> seat & 1 and position.team_of(seat) >> position.to_act & 1:
                self.step(seat, self.tree.mean(best), self.tree.mean(pick))
            elif learning >> seat & 1:
                self.step(seat, 65536 - self.tree.mean(best), 65536 - self.tree.mean(pick))
        return self.tree.moves[pick]

    cdef void adjudicate(self, Position position, int learning, double trace) noexcept:
        """Takes the tree's word for the outcome of an open endgame."""
        cdef int seat
        self.tree.run(self.evaluator.work + VERDICT_WORK)
        cdef double chance = self.tree.chance() / 65536.0
        for seat in range(position.rules.players):
            if learning >> seat & 1:
                self.look_back(seat, chance if position.team_of(seat) >> position.to_act & 1 else 1 - chance, trace)

    cdef void charge(self, Position position, int attacker, int taker) noexcept:
        cdef int seat
        cdef bint turned = self.givers >> taker & 1
        if position.idle_bouts == 0:
            self.givers = self.turns = 0
            return
        self.turns += turned
        self.givers = (0 if turned else self.givers) | 1 << attacker
        for seat in range(position.rules.players):
            if turned and position.live >> seat & 1:
                self.fade[seat][self.choices[seat]] += FADE
            if position.talon_size:
                self.toll[seat][self.choices[seat]] += TOLL if seat == taker else -TOLL / (position.rules.players - 1)

    cdef mask_t explore(self, Position position, int learning) noexcept:
        cdef Evaluator evaluator = self.evaluator
        cdef int index, seat = position.to_act, best = self.brisk_choice(position), pick = best
        cdef int other, best_chance, chance
        cdef double lot, rating, top = -1e9
        if evaluator.choices.size > 1:
            lot = self.rng.uniform()
            if lot < RANDOM_SHARE:
                pick = self.rng.below(evaluator.choices.size)
            elif lot < NOISY_SHARE:
                for index in range(evaluator.choices.size):
                    rating = evaluator.logits[index] - NOISE * log(-log(self.rng.uniform() + 1e-18))
                    if rating > top:
                        pick, top = index, rating
            best_chance, chance = network.win_chance(evaluator.logits[best]), network.win_chance(evaluator.logits[pick])
            for other in range(position.rules.players):
                if not learning >> other & 1:
                    continue
                if other == seat:
                    self.step(seat, best_chance, chance)
                elif position.talon_is_known() and position.live == 1 << seat | 1 << other:
                    self.step(other, 65536 - best_chance, 65536 - chance)
                elif pick != best:
                    # Or each seat would learn to drag the game out and wait for the others' experiments.
                    self.step(other, self.chance_after(position, best, other), self.chance_after(position, pick, other))
        return evaluator.choices.moves[pick]

    cdef int brisk_choice(self, Position position) noexcept:
        """The evaluator's best choice, once an idle take has paid its penalty."""
        cdef Evaluator evaluator = self.evaluator
        cdef int index, best = evaluator.evaluate_choices(position)
        cdef mask_t plain = position.hands[position.to_act] & ~position.trumps
        if move_codes.kind_of(evaluator.choices.moves[best]) != TAKE or position.talon_size == 0:
            return best
        if not counting.can_cover(position, position.unbeaten, plain):
            return best
        cdef int take = best, top = evaluator.logits[take] - IDLE_TAKE
        for index in range(evaluator.choices.size):
            if index != take and evaluator.logits[index] > top:
                best, top = index, evaluator.logits[index]
        return best

    cdef int chance_after(self, Position position, int choice, int seat) noexcept:
        self.evaluator.after.copy_from(position)
        lookahead.advance(self.evaluator.after, self.evaluator.choices.moves[choice])
        return self.evaluator.chance(self.evaluator.after, seat)

    cdef void step(self, int seat, int best, int chosen) noexcept:
        cdef int index = self.choices[seat]
        self.best[seat][index], self.chosen[seat][index] = best / 65536.0, chosen / 65536.0
        self.toll[seat][index + 1] = self.fade[seat][index + 1] = 0
        self.choices[seat] += 1

    cdef void note(self, Position position, int seat) noexcept:
        cdef int phase = network.phase_of(position, seat)
        cdef Samples samples = self.heaps[phase]
        cdef SeatInput seen = self.evaluator.inputs[seat]
        if samples.size == samples.targets.shape[0] or self.noted == MOST_MOVES or self.rng.uniform() > KEPT[phase]:
            return
        seen.features.describe(position, seat)
        memcpy(&samples.rows[samples.size, 0], seen.features.rows, 2 * SLOTS)
        self.note_target[self.noted] = &samples.targets[samples.size]
        self.note_seat[self.noted], self.note_choice[self.noted] = seat, self.choices[seat]
        self.noted += 1
        samples.size += 1

    cdef void look_back(self, int seat, double outcome, double trace) noexcept:
        """Turns `best` into returns. Counting from the best move at each choice keeps exploration out of them."""
        cdef int index
        cdef double value
        self.best[seat][self.choices[seat]] = outcome
        for index in range(self.choices[seat], -1, -1):
            value = self.best[seat][index]
            if index < self.choices[seat]:
                value += trace * (self.best[seat][index + 1] - self.chosen[seat][index])
            self.best[seat][index] = value * (1 - self.fade[seat][index] - 4 * self.toll[seat][index] * (1 - value))


def spread_parameters(int[:, ::1] links, float[::1] parameters, float[::1] weights):
    spread(<Link *>&links[0, 0], links.shape[0], &parameters[0], &weights[0])


def learn(Samples samples, int[:, ::1] batches, int[:, ::1] links, float[:, ::1] state, float[::1] weights,
          float[::1] gradient, float rate, float decay, int fixed=0):
    """`state` has four rows: the parameters, scratch, and Adam's two moments. Other threads run meanwhile.

    The first `fixed` parameters stay as they are.
    """
    cdef int batch, index, sample, line, size = batches.shape[1]
    with nogil:
        for batch in range(batches.shape[0]):
            for index in range(size):
                sample = batches[batch, (index + 2) % size]
                for line in range(0, SLOTS, 32):
                    __builtin_prefetch(&samples.rows[sample, line])
                __builtin_prefetch(&samples.targets[sample])
                sample = batches[batch, index]
                add_gradient(&weights[0], &gradient[0], &samples.rows[sample, 0], samples.targets[sample])
            gather(<Link *>&links[0, 0], links.shape[0], &gradient[0], &state[1, 0])
            adam(state.shape[1] - fixed, &state[0, fixed], &state[1, fixed], &state[2, fixed], &state[3, fixed], rate,
                 decay)
            spread(<Link *>&links[0, 0], links.shape[0], &state[0, 0], &weights[0])


def score(Position position, list players, int deals, Rng rng):
    """Seat 0's mean result."""
    cdef double total = 0
    for _ in range(deals):
        dealer.shuffle_and_deal(position, rng)
        dealer.open_game(position, NOBODY)
        while not position.is_settled(0):
            position.play(players[position.to_act].choose(position))
        total += position.half_points(0) / 2.0
    return total / deals
