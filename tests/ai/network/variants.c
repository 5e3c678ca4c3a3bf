/* Reads a network and 100 inputs, and prints a line of logits for each variant of the kernel that can run here. */
#include <stdio.h>

#include "durak/ai/network/vectors.h"

static _Alignas(NET_ALIGNMENT) short weights[NET_LENGTH];
static short rows[100][NET_SLOTS];

static void report(int (*forward)(const short *, net_sums *, const short *)) {
    _Alignas(NET_ALIGNMENT) net_sums sums = {0};
    NET_EACH(i, 100) printf("%d ", forward(weights, &sums, rows[i]));
    puts("");
}

#if defined(DURAK_ARM) && !defined(NET_RUNS_NEON)
#error "this build should have taken the NEON path"
#endif

int main(void) {
    if (!fread(weights, sizeof weights, 1, stdin) || !fread(rows, sizeof rows, 1, stdin)) return 1;
    report(net_forward_baseline);
#ifdef NET_RUNS_AVX2
    if (NET_RUNS_AVX2) report(net_forward_avx2);
#endif
#ifdef NET_RUNS_AVX512
    if (NET_RUNS_AVX512) report(net_forward_avx512);
#endif
    return 0;
}
