/* The kernels, for vectors of any width. The file that includes this one first defines Vector, the
 * attribute TARGET, WIDE(name) for the intrinsic of that name, and load, store, pack, add_products
 * and fold. */
#ifndef PLUGINS_AI_MASTER_NETWORK_KERNELS_VECTOR_H
#define PLUGINS_AI_MASTER_NETWORK_KERNELS_VECTOR_H

#include <string.h>

/* Loops over registers must vanish, or their arrays would live in memory. */
#define UNROLLED _Pragma("GCC unroll 16")
#define INLINE TARGET static inline __attribute__((always_inline))

enum {
    BYTES = sizeof(Vector),
    LANES = BYTES / 2, /* of 16 bits */
    PARTS = FEATURES / BYTES,
    CHAINS = 8, /* sums in progress, so that no multiply-add waits for the one before */
    GROUP = 4,  /* moves whose logits are added up together */
};

/* One view of the interleaved bytes, in 16 bits. */
INLINE Vector widen(Vector bytes, int view)
{
    return WIDE(maddubs_epi16)(WIDE(set1_epi16)(view ? 0x100 : 1), bytes);
}

TARGET static void refresh(const Network *network, const Position *position, const Cell *cells,
                           int count, Cell taken, Features *board, Features *saved, Sums *sums)
{
    Vector totals[2 * PARTS];
    UNROLLED
    for (int v = 0; v < 2 * PARTS; v++)
        totals[v] =
            WIDE(sub_epi16)(load(sums->views[v / PARTS] + v % PARTS * LANES),
                            widen(load(board[taken].values + v % PARTS * BYTES), v / PARTS));
    for (int i = 0; i < count; i++) {
        const uint16_t *patterns = position->patterns[cells[i]];
        int8_t *values = board[cells[i]].values;
        const int8_t *rows[DIRECTION_COUNT];
        UNROLLED
        for (int d = 0; d < DIRECTION_COUNT; d++)
            rows[d] = network->rows[table_of(d)][patterns[d]];
        UNROLLED
        for (int at = 0; at < FEATURES; at += BYTES) {
            Vector straight = WIDE(adds_epi8)(load(rows[0] + at), load(rows[1] + at));
            Vector diagonal = WIDE(adds_epi8)(load(rows[2] + at), load(rows[3] + at));
            Vector fresh = WIDE(max_epi8)(WIDE(adds_epi8)(straight, diagonal), WIDE(set1_epi8)(0));
            Vector old = load(values + at);
            store(saved[i].values + at, old);
            store(values + at, fresh);
            UNROLLED
            for (int view = 0; view < 2; view++) {
                Vector *total = &totals[view * PARTS + at / BYTES];
                *total = WIDE(add_epi16)(*total, widen(WIDE(sub_epi8)(fresh, old), view));
            }
        }
    }
    UNROLLED
    for (int v = 0; v < 2 * PARTS; v++)
        store(sums->views[v / PARTS] + v % PARTS * LANES, totals[v]);
}

TARGET static void restore(const Cell *cells, int count, const Features *saved, Features *board)
{
    for (int i = count - 1; i >= 0; i--) {
        int8_t *values = board[cells[i]].values;
        UNROLLED
        for (int at = 0; at < FEATURES; at += BYTES)
            store(values + at, load(saved[i].values + at));
    }
}

INLINE void dense(const int16_t *inputs, int input_count, const int16_t *weights,
                  const int32_t *bias, Vector *outputs, int output_count)
{
    const int width = 2 * output_count / LANES; /* vectors of 32-bit sums */
    Vector sums[CHAINS];
    UNROLLED
    for (int v = 0; v < CHAINS; v++)
        sums[v] = v < width ? load(bias + v * LANES / 2) : WIDE(set1_epi8)(0);
    UNROLLED
    for (int in = 0; in < input_count; in += 2 * CHAINS / width) {
        UNROLLED
        for (int v = 0; v < CHAINS; v++, weights += LANES) {
            int32_t pair;
            memcpy(&pair, inputs + in + v / width * 2, sizeof pair);
            sums[v] = add_products(sums[v], WIDE(set1_epi32)(pair), load(weights));
        }
    }
    UNROLLED
    for (int v = width; v < CHAINS; v++)
        sums[v % width] = WIDE(add_epi32)(sums[v % width], sums[v]);
    UNROLLED
    for (int v = 0; v < width; v += 2)
        outputs[v / 2] = pack(WIDE(srai_epi32)(sums[v], DENSE_SHIFT),
                              WIDE(srai_epi32)(sums[v + 1], DENSE_SHIFT));
}

TARGET static void hidden_layer(const Layers *layers, const Sums *sums, int side,
                                int16_t hidden[HIDDEN])
{
    int16_t inputs[FEATURES];
    UNROLLED
    for (int f = 0; f < FEATURES; f += LANES)
        store(inputs + f, WIDE(min_epu16)(load(sums->views[f / CHANNELS ^ side] + f % CHANNELS),
                                          WIDE(set1_epi16)(INT16_MAX)));
    /* Or the compiler would pick the inputs out of the registers, which is slower. */
    __asm__("" : "+m"(inputs));
    Vector outputs[HIDDEN / LANES];
    dense(inputs, FEATURES, layers->hidden, layers->hidden_bias, outputs, HIDDEN);
    UNROLLED
    for (int v = 0; v < HIDDEN / LANES; v++)
        store(hidden + v * LANES, WIDE(max_epi16)(outputs[v], WIDE(set1_epi8)(0)));
}

/* Its lanes add up to the logit. */
INLINE Vector products(const Features *features, const Vector policy[2 * PARTS],
                       const Vector pickers[2])
{
    Vector sum = WIDE(set1_epi8)(0);
    UNROLLED
    for (int v = 0; v < 2 * PARTS; v++) {
        Vector bytes = load(features->values + v % PARTS * BYTES);
        sum = add_products(sum, WIDE(maddubs_epi16)(pickers[v / PARTS], bytes), policy[v]);
    }
    return sum;
}

TARGET static void point_logits(const Layers *layers, const int16_t hidden[HIDDEN], int side,
                                const Features *board, const Cell *cells, int count,
                                int32_t *logits)
{
    const Vector pickers[2] = {WIDE(set1_epi16)(side ? 0x100 : 1),
                               WIDE(set1_epi16)(side ? 1 : 0x100)};
    Vector policy[2 * PARTS];
    dense(hidden, HIDDEN, layers->policy, layers->policy_bias, policy, FEATURES);
    for (int i = 0; i < count; i += GROUP) {
        Vector sums[GROUP];
        UNROLLED
        for (int j = 0; j < GROUP; j++)
            sums[j] = products(&board[cells[i + j < count ? i + j : i]], policy, pickers);
        UNROLLED
        for (int j = 0; j < GROUP; j += 2)
            sums[j] = WIDE(add_epi32)(WIDE(unpacklo_epi32)(sums[j], sums[j + 1]),
                                      WIDE(unpackhi_epi32)(sums[j], sums[j + 1]));
        __m128i four = fold(WIDE(add_epi32)(WIDE(unpacklo_epi64)(sums[0], sums[2]),
                                            WIDE(unpackhi_epi64)(sums[0], sums[2])));
        __m128i wanted = _mm_cmpgt_epi32(_mm_set1_epi32(count - i), _mm_setr_epi32(0, 1, 2, 3));
        four = _mm_srai_epi32(four, LOGIT_SHIFT);
        if (i + GROUP <= count)
            _mm_storeu_si128((void *)(logits + i), four);
        else
            _mm_maskstore_epi32(logits + i, wanted, four);
    }
}

static const Kernels KERNELS = {refresh, restore, hidden_layer, point_logits};

#endif
