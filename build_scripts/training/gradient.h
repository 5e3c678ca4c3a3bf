/* The network of durak/ai/network/shape.py in floating point, with its gradient. Needs GCC or Clang. */
#include <math.h>
#include <string.h>

enum { WIDE = NET_WIDE, NARROW = NET_NARROW, FIRST = NET_FIRST, SECOND = NET_SECOND };
enum { SUIT_SLOTS = NET_SUIT_SLOTS, NARROW_SLOTS = NET_NARROW_SLOTS, SLOTS = NET_SLOTS };
enum { DECIDED = 6 }; /* as a logit */
#ifdef __AVX512F__
enum { LANES = 16 };
#else
enum { LANES = 8 };
#endif
enum { STRIP = 8 }; /* in vectors */
_Static_assert(NARROW % (STRIP * LANES) == 0 && WIDE % (STRIP * LANES) == 0, "a row must be whole strips");
_Static_assert(FIRST <= WIDE && SECOND <= WIDE, "no layer may be wider than the first");
typedef float Lanes __attribute__((vector_size(4 * LANES)));
#define INLINE static inline __attribute__((always_inline))
#define EACH(i, n) for (int i = 0; i < (n); i++)
#define LANES_OF(pointer) ((Lanes *)(pointer))

/* As in a shipped network, except that a dense layer is stored as [input][output]. */
typedef struct {
    float first[WIDE][FIRST], second[FIRST][SECOND], first_bias[FIRST], second_bias[SECOND];
    float output[SECOND], output_bias[SECOND], narrow[NET_NARROW_ROWS][NARROW], wide[][WIDE];
} Weights;

/* The rows that a layer adds up. Most of a layer's inputs are zero, and cost nothing in either direction. */
typedef struct { int count, at[WIDE]; } Active;

INLINE void find_rows(Active *active, const short *rows, int n) {
    int count = 0;
    EACH(i, n) active->at[count] = rows[i], count += rows[i] != 0;
    active->count = count;
}

INLINE void find_inputs(Active *active, const float *in, int n) {
    int count = 0;
    EACH(i, n) active->at[count] = i, count += in[i] > 0;
    active->count = count;
}

INLINE void add_scaled(float *restrict sum, float scale, const float *restrict row, int n) {
    EACH(k, n / LANES) LANES_OF(sum)[k] += scale * LANES_OF(row)[k];
}

INLINE float dot(const float *a, const float *b, int n) {
    Lanes sum = {0};
    float total = 0;
    EACH(k, n / LANES) sum += LANES_OF(a)[k] * LANES_OF(b)[k];
    EACH(k, LANES) total += sum[k];
    return total;
}

/* Adds the active rows of a table to `sum`, a strip at a time, which then stays in registers. */
INLINE void add_rows(float *sum, const float *table, const Active *active, int width) {
    for (int start = 0; start < width; start += STRIP * LANES) {
        Lanes strip[STRIP];
        EACH(k, STRIP) strip[k] = LANES_OF(sum + start)[k];
        EACH(i, active->count) EACH(k, STRIP) strip[k] += LANES_OF(table + active->at[i] * width + start)[k];
        EACH(k, STRIP) LANES_OF(sum + start)[k] = strip[k];
    }
}

INLINE void dense(float *out, const float *weights, const float *bias, const float *in, const Active *active, int n) {
    Lanes sum[WIDE / LANES];
    EACH(k, n / LANES) sum[k] = LANES_OF(bias)[k];
    EACH(i, active->count) EACH(k, n / LANES) sum[k] += in[active->at[i]] * LANES_OF(weights + active->at[i] * n)[k];
    EACH(k, n / LANES) LANES_OF(out)[k] = sum[k];
    EACH(j, n) out[j] = fmaxf(out[j], 0);
}

/* From the slope at a dense layer's outputs, adds to that of its weights, and sets that of its active inputs. */
INLINE void dense_back(float *d_in, float *d_weights, const float *weights, const float *in, const Active *active,
                       const float *d_out, int n) {
    EACH(i, active->count) {
        int at = active->at[i];
        d_in[at] = dot(weights + at * n, d_out, n);
        add_scaled(d_weights + at * n, in[at], d_out, n);
    }
}

/* Adds one sample's cross-entropy gradient to `gradient`. */
static void add_gradient(const float *weights, float *gradient, const short *rows, float target) {
    const Weights *net = (const Weights *)weights;
    Weights *slope = (Weights *)gradient;
    _Alignas(64) float wide[WIDE] = {0}, suits[4][NARROW], hidden[WIDE] = {0}, first[FIRST], second[SECOND];
    _Alignas(64) float d_wide[WIDE] = {0}, d_first[FIRST] = {0}, d_second[SECOND];
    Active wide_rows, suit_rows[4], in_hidden, in_first;
    const int context = WIDE - NARROW, plain_suits = rows[NET_FOURTH_ORDER_SLOT] ? 4 : 3;

    find_rows(&wide_rows, rows + NARROW_SLOTS, SLOTS - NARROW_SLOTS);
    add_rows(wide, net->wide[0], &wide_rows, WIDE);
    EACH(s, plain_suits) {
        find_rows(&suit_rows[s], rows + s * SUIT_SLOTS, SUIT_SLOTS);
        memcpy(suits[s], wide + context, sizeof suits[s]);
        add_rows(suits[s], net->narrow[0], &suit_rows[s], NARROW);
        EACH(i, NARROW) hidden[context + i] += fmaxf(suits[s][i], 0);
    }
    EACH(i, context) hidden[i] = fmaxf(wide[i], 0);
    find_inputs(&in_hidden, hidden, WIDE);
    dense(first, net->first[0], net->first_bias, hidden, &in_hidden, FIRST);
    find_inputs(&in_first, first, FIRST);
    dense(second, net->second[0], net->second_bias, first, &in_first, SECOND);
    float logit = net->output_bias[0] + dot(net->output, second, SECOND);
    /* A return may lie outside 0 to 1. Chasing it would drive a decided position's logit on until it overflowed. */
    if (logit > DECIDED) target = fminf(target, 1);
    if (logit < -DECIDED) target = fmaxf(target, 0);
    float error = 1 / (1 + expf(-logit)) - target;

    slope->output_bias[0] += error;
    add_scaled(slope->output, error, second, SECOND);
    EACH(j, SECOND) d_second[j] = second[j] > 0 ? error * net->output[j] : 0;
    add_scaled(slope->second_bias, 1, d_second, SECOND);
    dense_back(d_first, slope->second[0], net->second[0], first, &in_first, d_second, SECOND);
    add_scaled(slope->first_bias, 1, d_first, FIRST);
    dense_back(d_wide, slope->first[0], net->first[0], hidden, &in_hidden, d_first, FIRST);
    EACH(s, plain_suits) {
        EACH(i, NARROW) suits[s][i] = suits[s][i] > 0 ? d_wide[context + i] : 0;
        EACH(i, suit_rows[s].count) add_scaled(slope->narrow[suit_rows[s].at[i]], 1, suits[s], NARROW);
    }
    EACH(i, NARROW) d_wide[context + i] = suits[0][i] + suits[1][i] + suits[2][i] + (plain_suits > 3 ? suits[3][i] : 0);
    EACH(i, wide_rows.count) add_scaled(slope->wide[wide_rows.at[i]], 1, d_wide, WIDE);
}

/* One run of `width` weights is a sum of shares of parameters, so that rare rows learn from their like. */
typedef struct { int weight_at, parameter_at, width; float share; } Link;

static void spread(const Link *links, int count, const float *parameters, float *weights) {
    EACH(i, count) {
        Link link = links[i];
        if (i == 0 || link.weight_at != links[i - 1].weight_at) memset(weights + link.weight_at, 0, 4 * link.width);
        add_scaled(weights + link.weight_at, link.share, parameters + link.parameter_at, link.width);
    }
}

/* Leaves `gradient` empty. */
static void gather(const Link *links, int count, float *gradient, float *slopes) {
    EACH(i, count) {
        Link link = links[i];
        add_scaled(slopes + link.parameter_at, link.share, gradient + link.weight_at, link.width);
        if (i + 1 == count || link.weight_at != links[i + 1].weight_at)
            memset(gradient + link.weight_at, 0, 4 * link.width);
    }
}

/* Adam with weight decay; leaves `slopes` empty. The small constants keep idle moments from going subnormal. */
static void adam(int count, float *restrict parameters, float *restrict slopes, float *restrict mean,
                 float *restrict square, float rate, float decay) {
    EACH(i, count) {
        float slope = slopes[i] + 1e-15f;
        slopes[i] = 0;
        mean[i] = 0.8f * mean[i] + 0.2f * slope;
        square[i] = 0.995f * square[i] + 0.005f * slope * slope;
        parameters[i] -= rate * (mean[i] / sqrtf(square[i] + 1e-5f) + decay * parameters[i]);
    }
}
