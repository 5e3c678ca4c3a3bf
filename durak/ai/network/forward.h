/* The forward pass for one instruction set. vectors.h includes it once for each, and says what the macros mean. */

/* A dense layer with a capped ReLU. Most inputs are zero, and are skipped. Inlined, it sums in registers. */
NET_TARGET NET_INLINE void NET_NAME(net_dense)(const short *in, int inputs, const short *weights, const short *bias,
                                               short *out, int outputs) {
    enum { WIDEST = NET_FIRST > NET_SECOND ? NET_FIRST : NET_SECOND };
    const int vectors = 2 * outputs / NET_LANES;
    NET_VECTOR total[2 * WIDEST / NET_LANES];
    union { NET_VECTOR whole[2 * WIDEST / NET_LANES]; int lanes[WIDEST]; } found;
    NET_EACH(k, vectors) total[k] = NET_OP(set1_epi32)(0);
    for (int start = 0; start < inputs; start += 128) {
        unsigned long long pairs = 0;
        NET_EACH(k, (inputs - start < 128 ? inputs - start : 128) / NET_LANES)
            pairs |= (unsigned long long)NET_NONZERO(((const NET_VECTOR *)(in + start))[k]) << k * (NET_LANES / 2);
        for (; pairs; pairs &= pairs - 1) {
            size_t at = start + 2 * (size_t)durak_lowest(pairs);
            int pair;
            memcpy(&pair, in + at, sizeof pair);
            NET_VECTOR both = NET_OP(set1_epi32)(pair);
            const NET_VECTOR *row = (const NET_VECTOR *)(weights + outputs * at);
            NET_EACH(k, vectors) total[k] = NET_OP(add_epi32)(total[k], NET_OP(madd_epi16)(both, row[k]));
        }
    }
    NET_EACH(k, vectors) found.whole[k] = total[k];
    NET_EACH(j, outputs) {
        int lane = (found.lanes[j] >> NET_WEIGHT_BITS) + bias[j];
        out[j] = (short)(lane < 0 ? 0 : lane > INT16_MAX ? INT16_MAX : lane);
    }
}

/* For each of `count` slots whose row has changed, takes the old row out of the sum and puts the new one in. */
NET_TARGET static inline void NET_NAME(net_update)(NET_VECTOR *sum, int width, const short *table, const short *old,
                                                   const short *rows, int count) {
    for (int start = 0; start < count; start += 64) {
        unsigned long long changed = 0;
        NET_EACH(k, (count - start < 64 ? count - start : 64) / 16)
            changed |= (unsigned long long)net_changed(old + start + 16 * k, rows + start + 16 * k) << 16 * k;
        for (; changed; changed &= changed - 1) {
            int slot = start + durak_lowest(changed);
            const NET_VECTOR *gone = (const NET_VECTOR *)(table + width * old[slot]);
            const NET_VECTOR *come = (const NET_VECTOR *)(table + width * rows[slot]);
            NET_EACH(k, width / NET_LANES) sum[k] = NET_OP(add_epi16)(sum[k], NET_OP(sub_epi16)(come[k], gone[k]));
        }
    }
}

NET_TARGET static int NET_NAME(net_forward)(const short *weights, net_sums *sums, const short *rows) {
    enum { WIDE = NET_WIDE / NET_LANES, NARROW = NET_NARROW / NET_LANES, OWN = WIDE - NARROW };
    NET_VECTOR wide[WIDE], *hidden = (NET_VECTOR *)sums->hidden, zero = NET_OP(set1_epi32)(0);
    int output = weights[NET_OUTPUT_BIAS_AT] * (1 << NET_WEIGHT_BITS);

    NET_EACH(suit, 4)
        NET_NAME(net_update)((NET_VECTOR *)sums->suits[suit], NET_NARROW, weights + NET_NARROW_AT,
                             sums->rows + suit * NET_SUIT_SLOTS, rows + suit * NET_SUIT_SLOTS, NET_SUIT_SLOTS);
    NET_EACH(k, WIDE) wide[k] = ((NET_VECTOR *)sums->wide)[k];
    NET_NAME(net_update)(wide, NET_WIDE, weights + NET_WIDE_AT, sums->rows + NET_NARROW_SLOTS, rows + NET_NARROW_SLOTS,
                         NET_SLOTS - NET_NARROW_SLOTS);
    NET_EACH(k, WIDE) ((NET_VECTOR *)sums->wide)[k] = wide[k];
    memcpy(sums->rows, rows, sizeof sums->rows);

    NET_EACH(k, OWN) hidden[k] = NET_OP(max_epi16)(wide[k], zero);
    NET_EACH(k, NARROW) {
        NET_VECTOR pooled = zero;
        NET_EACH(suit, 4) {
            if (suit == 3 && !rows[NET_FOURTH_ORDER_SLOT]) break;
            NET_VECTOR in_context = NET_OP(add_epi16)(((NET_VECTOR *)sums->suits[suit])[k], wide[OWN + k]);
            pooled = NET_OP(adds_epi16)(pooled, NET_OP(max_epi16)(in_context, zero));
        }
        hidden[OWN + k] = pooled;
    }
    NET_NAME(net_dense)(sums->hidden, NET_WIDE, weights + NET_FIRST_AT, weights + NET_FIRST_BIAS_AT, sums->first,
                        NET_FIRST);
    NET_NAME(net_dense)(sums->first, NET_FIRST, weights + NET_SECOND_AT, weights + NET_SECOND_BIAS_AT, sums->second,
                        NET_SECOND);
    NET_EACH(j, NET_SECOND) output += sums->second[j] * weights[NET_OUTPUT_AT + j];
    return output >> (NET_UNIT_BITS + NET_WEIGHT_BITS - NET_LOGIT_BITS);
}

#undef NET_NAME
#undef NET_TARGET
#undef NET_VECTOR
#undef NET_LANES
#undef NET_OP
#undef NET_NONZERO
