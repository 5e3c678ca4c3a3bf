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
/* Written out, since a portable build may not assume a popcount instruction. */
static inline int durak_count(unsigned long long m) {
    m -= (m >> 1) & 0x5555555555555555ULL;
    m = (m & 0x3333333333333333ULL) + ((m >> 2) & 0x3333333333333333ULL);
    return (int)((((m + (m >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
}
