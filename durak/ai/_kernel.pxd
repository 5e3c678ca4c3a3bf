cimport durak.engine._bits

# The numbers here are those of _layout.py; a test holds this and the plain twin to the same answers.
cdef extern from *:
    """
    #include <stdint.h>
    #include <string.h>
    enum { NET_SECOND = 8192, NET_FIRST_BIAS = 9216, NET_SECOND_BIAS = 9248, NET_OUTPUT = 9280,
           NET_OUTPUT_BIAS = 9312, NET_NARROW = 9344, NET_WIDE = 31104 };
    #define NET_ALIGNED(p) ((short *)(((uintptr_t)(p) + 63) & ~(uintptr_t)63))
    #define net_load(store, data, length) memcpy(NET_ALIGNED(store), data, 2 * (size_t)(length))
    #define net_clear(sums, summed) (memset(NET_ALIGNED(sums), 0, 2 * 448), memset(summed, 0, 2 * 112))
    #define NET_EACH(i, n) for (int i = 0; i < (int)(n); i++)

    /* One body for every instruction set: V is a vector of L shorts, and OP names its operations. */
    #define NET_DENSE(V, L, OP, in, inputs, weights, bias, out) { \\
        V total[64 / L]; int lanes[32]; \\
        NET_EACH(k, 64 / L) total[k] = OP(set1_epi32)(0); \\
        for (int start = 0; start < inputs; start += 128) { \\
            unsigned long long lit = 0; /* most inputs are zero */ \\
            NET_EACH(k, (inputs < 128 ? inputs : 128) / L) \\
                lit |= (unsigned long long)OP##_LIT(((V *)((short *)in + start))[k]) << k * (L / 2); \\
            for (; lit; lit &= lit - 1) { \\
                size_t at = start + 2 * (size_t)durak_lowest(lit); \\
                int pair; memcpy(&pair, (short *)in + at, 4); \\
                V both = OP(set1_epi32)(pair), *row = (V *)(weights + 32 * at); \\
                NET_EACH(k, 64 / L) total[k] = OP(add_epi32)(total[k], OP(madd_epi16)(both, row[k])); \\
            } \\
        } \\
        memcpy(lanes, total, sizeof lanes); \\
        NET_EACH(j, 32) { int lane = (lanes[j] >> 11) + (bias)[j]; out[j] = (short)(lane > 0 ? lane : 0); } \\
    }
    #define NET_SWAP(V, OP, sum, n, table, width, slot) { \\
        V *gone = (V *)(table + width * summed[slot]), *come = (V *)(table + width * rows[slot]); \\
        NET_EACH(k, n) (sum)[k] = OP(add_epi16)((sum)[k], OP(sub_epi16)(come[k], gone[k])); \\
    }
    #define NET_FORWARD(name, V, L, OP) static int name(short *net, short *sums, short *summed, short *rows) { \\
        V wide[256 / L], *suits = (V *)(sums + 256), zero = OP(set1_epi32)(0); \\
        short *first = sums + 704, *second = sums + 736; \\
        int output = net[NET_OUTPUT_BIAS] * 2048; \\
        unsigned long long changed; \\
        for (changed = net_changed(summed, rows, 48); changed; changed &= changed - 1) { \\
            int slot = durak_lowest(changed); \\
            NET_SWAP(V, OP, suits + slot / 16 * (64 / L), 64 / L, net + NET_NARROW, 64, slot) \\
        } \\
        NET_EACH(k, 256 / L) wide[k] = ((V *)sums)[k]; \\
        for (changed = net_changed(summed + 48, rows + 48, 64); changed; changed &= changed - 1) { \\
            int slot = 48 + durak_lowest(changed); \\
            NET_SWAP(V, OP, wide, 256 / L, net + NET_WIDE, 256, slot) \\
        } \\
        memcpy(summed, rows, 2 * 112); \\
        NET_EACH(k, 256 / L) ((V *)sums)[k] = wide[k]; \\
        V *hidden = (V *)(sums + 448); \\
        NET_EACH(k, 192 / L) hidden[k] = OP(max_epi16)(wide[k], zero); \\
        NET_EACH(k, 64 / L) { \\
            V pooled = zero; \\
            NET_EACH(s, 3) pooled = OP(add_epi16)( \\
                pooled, OP(max_epi16)(OP(add_epi16)(suits[s * (64 / L) + k], wide[192 / L + k]), zero)); \\
            hidden[192 / L + k] = pooled; \\
        } \\
        NET_DENSE(V, L, OP, hidden, 256, net, net + NET_FIRST_BIAS, first) \\
        NET_DENSE(V, L, OP, first, 32, net + NET_SECOND, net + NET_SECOND_BIAS, second) \\
        NET_EACH(j, 32) output += second[j] * net[NET_OUTPUT + j]; \\
        return output >> 8; \\
    }

    #if (defined(__x86_64__) || defined(_M_X64)) && !defined(DURAK_PORTABLE)
    #include <immintrin.h>
    static inline unsigned long long net_changed(short *a, short *b, int slots) {
        unsigned long long changed = 0;
        NET_EACH(k, slots / 16) {
            __m128i *x = (__m128i *)a + 2 * k, *y = (__m128i *)b + 2 * k;
            __m128i low = _mm_cmpeq_epi16(_mm_loadu_si128(x), _mm_loadu_si128(y));
            __m128i high = _mm_cmpeq_epi16(_mm_loadu_si128(x + 1), _mm_loadu_si128(y + 1));
            changed |= (unsigned long long)(_mm_movemask_epi8(_mm_packs_epi16(low, high)) ^ 0xFFFF) << 16 * k;
        }
        return changed;
    }
    #define NET_SSE2(op) _mm_##op
    #define NET_SSE2_LIT(v) _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpgt_epi32(v, zero)))
    NET_FORWARD(net_baseline, __m128i, 8, NET_SSE2)
    /* Not on Windows, where GCC does not align the stack for wide vectors. */
    #if defined(__GNUC__) && !defined(_WIN32)
    #define NET_WIDER
    #define NET_AVX2(op) _mm256_##op
    #define NET_AVX2_LIT(v) _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(v, zero)))
    #define NET_AVX512(op) _mm512_##op
    #define NET_AVX512_LIT(v) _mm512_cmpgt_epi32_mask(v, zero)
    __attribute__((target("avx2"))) NET_FORWARD(net_avx2, __m256i, 16, NET_AVX2)
    __attribute__((target("avx512bw"))) NET_FORWARD(net_avx512, __m512i, 32, NET_AVX512)
    #endif
    #else
    static inline unsigned long long net_changed(short *a, short *b, int slots) {
        unsigned long long changed = 0;
        NET_EACH(k, slots) changed |= (unsigned long long)(a[k] != b[k]) << k;
        return changed;
    }
    typedef union { short s[32]; int i[16]; } net_lanes;
    #define NET_PLAIN(op) net_##op
    #define NET_LANEWISE(op, n, each) \\
        static inline net_lanes net_##op(net_lanes a, net_lanes b) { net_lanes c; NET_EACH(k, n) each; return c; }
    NET_LANEWISE(add_epi16, 32, c.s[k] = (short)(a.s[k] + b.s[k]))
    NET_LANEWISE(sub_epi16, 32, c.s[k] = (short)(a.s[k] - b.s[k]))
    NET_LANEWISE(max_epi16, 32, c.s[k] = a.s[k] > b.s[k] ? a.s[k] : b.s[k])
    NET_LANEWISE(add_epi32, 16, c.i[k] = a.i[k] + b.i[k])
    NET_LANEWISE(madd_epi16, 16, c.i[k] = a.s[2 * k] * b.s[2 * k] + a.s[2 * k + 1] * b.s[2 * k + 1])
    static inline net_lanes net_set1_epi32(int a) { net_lanes c; NET_EACH(k, 16) c.i[k] = a; return c; }
    static inline int NET_PLAIN_LIT(net_lanes a) { int lit = 0; NET_EACH(k, 16) lit |= (a.i[k] != 0) << k; return lit; }
    NET_FORWARD(net_baseline, net_lanes, 32, NET_PLAIN)
    #endif

    static inline int net_forward(short *store, short *sums, short *summed, short *rows) {
        store = NET_ALIGNED(store), sums = NET_ALIGNED(sums);
    #ifdef NET_WIDER
        if (__builtin_cpu_supports("avx512bw")) return net_avx512(store, sums, summed, rows);
        if (__builtin_cpu_supports("avx2")) return net_avx2(store, sums, summed, rows);
    #endif
        return net_baseline(store, sums, summed, rows);
    }
    """
    const bint COMPILED "1"
    void load "net_load"(short *store, const char *data, int length) noexcept nogil
    void clear "net_clear"(short *sums, short *summed) noexcept nogil
    int forward "net_forward"(short *store, short *sums, short *summed, short *rows) noexcept nogil
