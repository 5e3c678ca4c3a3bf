/* The processor's own versions of the functions in bits.py. */
#pragma once

#ifdef _MSC_VER
#include <intrin.h>
static inline int durak_lowest(unsigned long long m) { unsigned long i; _BitScanForward64(&i, m); return (int)i; }
static inline int durak_highest(unsigned long long m) { unsigned long i; _BitScanReverse64(&i, m); return (int)i; }
#else
#define durak_lowest(m) __builtin_ctzll(m)
#define durak_highest(m) (63 - __builtin_clzll(m))
#endif
#define durak_bit(i) (1ULL << (i))
/* A portable build may not assume a popcount instruction, so it is also written out. */
static inline int durak_count(unsigned long long m) {
#if defined(__x86_64__) && defined(__linux__)
    if (__builtin_expect(__builtin_cpu_supports("popcnt"), 1)) {
        __asm__("popcnt %0, %0" : "+r"(m) : : "cc");
        return (int)m;
    }
#endif
    m -= (m >> 1) & 0x5555555555555555ULL;
    m = (m & 0x3333333333333333ULL) + ((m >> 2) & 0x3333333333333333ULL);
    return (int)((((m + (m >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
}
