/* The network of durak/ai/network/shape.py in floating point, with its gradient. Needs GCC or Clang. */
#include <math.h>
#include <string.h>

enum { WIDE = NET_WIDE, NARROW = NET_NARROW, DENSE = NET_DENSE };
enum { SUIT_SLOTS = NET_SUIT_SLOTS, NARROW_SLOTS = NET_NARROW_SLOTS, SLOTS = NET_SLOTS };
enum { DECIDED = 6 }; /* as a logit */
#ifdef __AVX512F__
enum { LANES = 16 };
#define EVEN(a, b) __builtin_shufflevector(a, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30)
#define ODD(a, b) __builtin_shufflevector(a, b, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31)
#else
enum { LANES = 8 };
#define EVEN(a, b) __builtin_shufflevector(a, b, 0, 2, 4, 6, 8, 10, 12, 14)
#define ODD(a, b) __builtin_shufflevector(a, b, 1, 3, 5, 7, 9, 11, 13, 15)
#endif
typedef float Lanes __attribute__((vector_size(4 * LANES)));
#define EACH(i, n) for (int i = 0; i < (n); i++)
#define LANES_OF(pointer) ((Lanes *)(pointer))

/* As in a shipped network, except that a dense layer is stored as [output][input]. */
typedef struct {
    float first[DENSE][WIDE], second[DENSE][DENSE], first_bias[DENSE], second_bias[DENSE];
    float output[DENSE], output_bias[DENSE], narrow[NET_NARROW_ROWS][NARROW], wide[][WIDE];
} Weights;

/* Folds many products at once, which is much quicker than summing each across its lanes. */
static inline void dense(float *out, const float *weights, const float *bias, const float *in, int n) {
    Lanes sums[DENSE];
    for (int start = 0; start < DENSE; start += 8) {
        Lanes sum[8] = {0};
        EACH(k, n / LANES) EACH(j, 8) sum[j] += LANES_OF(weights + (start + j) * n)[k] * LANES_OF(in)[k];
        memcpy(sums + start, sum, sizeof sum);
    }
    _Pragma("GCC unroll 4") for (int left = DENSE / 2; left >= DENSE / LANES; left /= 2)
        EACH(j, left) sums[j] = EVEN(sums[2 * j], sums[2 * j + 1]) + ODD(sums[2 * j], sums[2 * j + 1]);
    memcpy(out, sums, 4 * DENSE);
    EACH(j, DENSE) out[j] = fmaxf(out[j] + bias[j], 0);
}

static inline float dot(const float *a, const float *b, int n) {
    float total = 0;
    EACH(i, n) total += a[i] * b[i];
    return total;
}

static inline void add_scaled(float *restrict sum, float scale, const float *restrict row, int n) {
    EACH(k, n / LANES) LANES_OF(sum)[k] += scale * LANES_OF(row)[k];
}

/* Adds one sample's cross-entropy gradient to `gradient`. */
static void add_gradient(const float *weights, float *gradient, const short *rows, float target) {
    const Weights *net = (const Weights *)weights;
    Weights *slope = (Weights *)gradient;
    _Alignas(64) float wide[WIDE] = {0}, suits[3][NARROW], hidden[WIDE], first[DENSE], second[DENSE];
    _Alignas(64) float d_wide[WIDE] = {0}, d_first[DENSE] = {0};
    int used[SLOTS], used_count = 0, in_suit[3][SUIT_SLOTS], suit_count[3] = {0}, lit[DENSE], lit_count = 0;
    const int context = WIDE - NARROW;

    for (int slot = NARROW_SLOTS; slot < SLOTS; slot++) used[used_count] = rows[slot], used_count += rows[slot] != 0;
    EACH(s, 3) EACH(slot, SUIT_SLOTS) {
        int row = rows[s * SUIT_SLOTS + slot];
        in_suit[s][suit_count[s]] = row, suit_count[s] += row != 0;
    }
    EACH(i, used_count) add_scaled(wide, 1, net->wide[used[i]], WIDE);
    EACH(s, 3) {
        memcpy(suits[s], wide + context, sizeof suits[s]);
        EACH(i, suit_count[s]) add_scaled(suits[s], 1, net->narrow[in_suit[s][i]], NARROW);
    }
    EACH(i, context) hidden[i] = fmaxf(wide[i], 0);
    EACH(i, NARROW) hidden[context + i] = fmaxf(suits[0][i], 0) + fmaxf(suits[1][i], 0) + fmaxf(suits[2][i], 0);
    dense(first, net->first[0], net->first_bias, hidden, WIDE);
    dense(second, net->second[0], net->second_bias, first, DENSE);
    float logit = net->output_bias[0] + dot(net->output, second, DENSE);
    /* A return may lie outside 0 to 1. Chasing it would drive a decided position's logit on until it overflowed. */
    if (logit > DECIDED) target = fminf(target, 1);
    if (logit < -DECIDED) target = fmaxf(target, 0);
    float error = 1 / (1 + expf(-logit)) - target;

    slope->output_bias[0] += error;
    add_scaled(slope->output, error, second, DENSE);
    EACH(j, DENSE) lit[lit_count] = j, lit_count += second[j] > 0;
    EACH(i, lit_count) {
        int j = lit[i];
        float d = error * net->output[j];
        slope->second_bias[j] += d;
        add_scaled(slope->second[j], d, first, DENSE);
        add_scaled(d_first, d, net->second[j], DENSE);
    }
    lit_count = 0;
    EACH(j, DENSE) lit[lit_count] = j, lit_count += first[j] > 0;
    EACH(i, lit_count) {
        int j = lit[i];
        slope->first_bias[j] += d_first[j];
        add_scaled(slope->first[j], d_first[j], hidden, WIDE);
        add_scaled(d_wide, d_first[j], net->first[j], WIDE);
    }
    EACH(s, 3) {
        EACH(i, NARROW) suits[s][i] = suits[s][i] > 0 ? d_wide[context + i] : 0;
        EACH(i, suit_count[s]) add_scaled(slope->narrow[in_suit[s][i]], 1, suits[s], NARROW);
    }
    EACH(i, context) d_wide[i] = wide[i] > 0 ? d_wide[i] : 0;
    EACH(i, NARROW) d_wide[context + i] = suits[0][i] + suits[1][i] + suits[2][i];
    EACH(i, used_count) add_scaled(slope->wide[used[i]], 1, d_wide, WIDE);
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
