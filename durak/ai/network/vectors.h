/* The network's forward pass in vector instructions. The NET_ sizes are macros that the build takes from shape.py. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "durak/engine/core/bits.h"

#if NET_WIDE % 32 || NET_NARROW % 32 || NET_FIRST % 32 || NET_SECOND % 32 || NET_SLOTS % 16 || NET_NARROW_SLOTS % 16
#error "the kernel needs layers in multiples of 32 and slots in multiples of 16"
#endif

#ifdef _MSC_VER
#define NET_INLINE static __forceinline
#else
#define NET_INLINE static inline __attribute__((always_inline))
#endif
#define NET_EACH(i, n) for (int i = 0; i < (int)(n); i++)
#define NET_ALIGNMENT 64
#define NET_ALIGNED(pointer) ((void *)(((uintptr_t)(pointer) + NET_ALIGNMENT - 1) & ~(uintptr_t)(NET_ALIGNMENT - 1)))

/* All zeros is the sum of no rows. It must lie on NET_ALIGNMENT, as the weights must. */
typedef struct {
    short wide[NET_WIDE], suits[4][NET_NARROW];
    short hidden[NET_WIDE], first[NET_FIRST], second[NET_SECOND]; /* scratch */
    short rows[NET_SLOTS];                                        /* those that are in the sums */
} net_sums;

/* forward.h is one body for every instruction set. It needs:
   NET_NAME(name)  the name of a function for this set
   NET_TARGET      the attribute that enables the set
   NET_VECTOR      a vector of NET_LANES shorts
   NET_OP(op)      an operation on it, named as Intel names them
   NET_NONZERO(v)  a bit for each pair of lanes that are not both zero; no lane is negative */

#if (defined(__x86_64__) || defined(_M_X64)) && !defined(DURAK_PORTABLE)
#include <immintrin.h>

/* A bit for each of sixteen slots that differs. */
static inline unsigned net_changed(const short *a, const short *b) {
    const __m128i *x = (const __m128i *)a, *y = (const __m128i *)b;
    __m128i low = _mm_cmpeq_epi16(_mm_loadu_si128(x), _mm_loadu_si128(y));
    __m128i high = _mm_cmpeq_epi16(_mm_loadu_si128(x + 1), _mm_loadu_si128(y + 1));
    return (unsigned)_mm_movemask_epi8(_mm_packs_epi16(low, high)) ^ 0xFFFF;
}

#define NET_NAME(name) name##_baseline
#define NET_TARGET
#define NET_VECTOR __m128i
#define NET_LANES 8
#define NET_OP(op) _mm_##op
#define NET_NONZERO(v) _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpgt_epi32(v, _mm_setzero_si128())))
#include "forward.h"

/* On Windows GCC does not align the stack for wide vectors. Define DURAK_UNALIGNED_MOVES only together with
   -Wa,-muse-unaligned-vector-move, which makes that harmless. */
#if !defined(__MINGW32__) || defined(DURAK_UNALIGNED_MOVES)
#ifdef _WIN32
__declspec(dllimport) int __stdcall IsProcessorFeaturePresent(unsigned long feature);
#define NET_RUNS_AVX2 IsProcessorFeaturePresent(40) /* PF_AVX2_INSTRUCTIONS_AVAILABLE */
#else
#define NET_RUNS_AVX2 __builtin_cpu_supports("avx2")
#endif

#define NET_NAME(name) name##_avx2
#ifdef _MSC_VER
#define NET_TARGET /* it takes any intrinsic anywhere */
#else
#define NET_TARGET __attribute__((target("avx2")))
#endif
#define NET_VECTOR __m256i
#define NET_LANES 16
#define NET_OP(op) _mm256_##op
#define NET_NONZERO(v) _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(v, _mm256_setzero_si256())))
#include "forward.h"
#endif

#ifndef _WIN32
#define NET_RUNS_AVX512 __builtin_cpu_supports("avx512bw")

#define NET_NAME(name) name##_avx512
#define NET_TARGET __attribute__((target("avx512bw")))
#define NET_VECTOR __m512i
#define NET_LANES 32
#define NET_OP(op) _mm512_##op
#define NET_NONZERO(v) _mm512_cmpgt_epi32_mask(v, _mm512_setzero_si512())
#include "forward.h"
#endif

#elif (defined(__aarch64__) || defined(_M_ARM64)) && !defined(DURAK_PORTABLE)
#include <arm_neon.h>

static const uint16_t net_bit_of_short[8] = {1, 2, 4, 8, 16, 32, 64, 128};
static const uint32_t net_bit_of_int[4] = {1, 2, 4, 8};

static inline unsigned net_changed(const short *a, const short *b) {
    uint16x8_t bit = vld1q_u16(net_bit_of_short);
    uint16x8_t low = vbicq_u16(bit, vceqq_s16(vld1q_s16(a), vld1q_s16(b)));
    uint16x8_t high = vbicq_u16(bit, vceqq_s16(vld1q_s16(a + 8), vld1q_s16(b + 8)));
    return vaddvq_u16(vorrq_u16(low, vshlq_n_u16(high, 8)));
}

#define net_add_epi16 vaddq_s16
#define net_adds_epi16 vqaddq_s16
#define net_sub_epi16 vsubq_s16
#define net_max_epi16 vmaxq_s16
static inline int16x8_t net_set1_epi32(int a) { return vreinterpretq_s16_s32(vdupq_n_s32(a)); }
static inline int16x8_t net_add_epi32(int16x8_t a, int16x8_t b) {
    return vreinterpretq_s16_s32(vaddq_s32(vreinterpretq_s32_s16(a), vreinterpretq_s32_s16(b)));
}
static inline int16x8_t net_madd_epi16(int16x8_t a, int16x8_t b) {
    return vreinterpretq_s16_s32(vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)));
}

#define NET_RUNS_NEON 1 /* every 64-bit Arm processor has it */
#define NET_NAME(name) name##_baseline
#define NET_TARGET
#define NET_VECTOR int16x8_t
#define NET_LANES 8
#define NET_OP(op) net_##op
#define NET_NONZERO(v) vaddvq_u32(vandq_u32(vcgtzq_s32(vreinterpretq_s32_s16(v)), vld1q_u32(net_bit_of_int)))
#include "forward.h"

#else /* Any other processor gets plain loops, for its compiler to vectorise. */

static inline unsigned net_changed(const short *a, const short *b) {
    unsigned changed = 0;
    NET_EACH(k, 16) changed |= (unsigned)(a[k] != b[k]) << k;
    return changed;
}

typedef union { short s[32]; int i[16]; } net_lanes;
#define NET_LANEWISE(op, n, each) \
    static inline net_lanes net_##op(net_lanes a, net_lanes b) { net_lanes c; NET_EACH(k, n) each; return c; }
NET_LANEWISE(add_epi16, 32, c.s[k] = (short)(a.s[k] + b.s[k]))
NET_LANEWISE(adds_epi16, 32, c.s[k] = (short)(a.s[k] + b.s[k] > INT16_MAX ? INT16_MAX : a.s[k] + b.s[k]))
NET_LANEWISE(sub_epi16, 32, c.s[k] = (short)(a.s[k] - b.s[k]))
NET_LANEWISE(max_epi16, 32, c.s[k] = a.s[k] > b.s[k] ? a.s[k] : b.s[k])
NET_LANEWISE(add_epi32, 16, c.i[k] = a.i[k] + b.i[k])
NET_LANEWISE(madd_epi16, 16, c.i[k] = a.s[2 * k] * b.s[2 * k] + a.s[2 * k + 1] * b.s[2 * k + 1])
static inline net_lanes net_set1_epi32(int a) { net_lanes c; NET_EACH(k, 16) c.i[k] = a; return c; }
static inline int net_nonzero(net_lanes a) { int set = 0; NET_EACH(k, 16) set |= (a.i[k] != 0) << k; return set; }

#define NET_NAME(name) name##_baseline
#define NET_TARGET
#define NET_VECTOR net_lanes
#define NET_LANES 32
#define NET_OP(op) net_##op
#define NET_NONZERO(v) net_nonzero(v)
#include "forward.h"
#endif

/* Brings `sums` to these rows, and gives the logit. */
static inline int net_forward(const short *weights, net_sums *sums, const short *rows) {
#ifdef NET_RUNS_AVX512
    if (NET_RUNS_AVX512) return net_forward_avx512(weights, sums, rows);
#endif
#ifdef NET_RUNS_AVX2
    if (NET_RUNS_AVX2) return net_forward_avx2(weights, sums, rows);
#endif
    return net_forward_baseline(weights, sums, rows);
}
