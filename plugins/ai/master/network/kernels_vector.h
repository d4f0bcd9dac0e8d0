/* The kernels, for vectors of any width. The file that includes this one first defines Vector, the
 * attribute TARGET, WIDE(name) for the intrinsic of that name, and load, store, widen, pack,
 * add_products, add_byte_products, to_message and fold. */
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
    MIX_PARTS = WINDOW_CHANNELS * MIX_GROUP / BYTES,
    CHAINS = 8, /* sums in progress, so that no multiply-add waits for the one before */
    GROUP = 4,  /* moves or windows whose products are added up together */
};

/* A window's channels fill 256 bits, whatever the width. */
INLINE __m256i load_window(const int16_t values[WINDOW_CHANNELS])
{
    return _mm256_loadu_si256((const void *)values);
}

INLINE void store_window(int16_t values[WINDOW_CHANNELS], __m256i vector)
{
    _mm256_storeu_si256((void *)values, vector);
}

INLINE void copy_line(void *to, const void *from)
{
    UNROLLED
    for (int at = 0; at < CACHE_LINE; at += BYTES)
        store((char *)to + at, load((const char *)from + at));
}

INLINE void replace_features(Features *features, int part, Vector fresh, Features *saved,
                             Vector totals[2 * PARTS])
{
    Vector old = load(features->values + part * BYTES);
    store(saved->values + part * BYTES, old);
    store(features->values + part * BYTES, fresh);
    UNROLLED
    for (int half = 0; half < 2; half++)
        totals[2 * part + half] =
            WIDE(add_epi16)(totals[2 * part + half], widen(WIDE(sub_epi8)(fresh, old), half));
}

INLINE void refresh_features(const Network *network, const Position *position, const Cell *cells,
                             int count, Points *points, SavedPoint *saved, Sums *sums)
{
    const Vector zero = WIDE(set1_epi8)(0);
    Vector totals[2 * PARTS];
    UNROLLED
    for (int v = 0; v < 2 * PARTS; v++)
        totals[v] = load(sums->values + v * LANES);
    for (int i = 0; i < count - 1; i++) {
        const uint16_t *patterns = position->patterns[cells[i]];
        Features *features = &points->features[cells[i]];
        const int8_t *rows[DIRECTION_COUNT];
        UNROLLED
        for (int d = 0; d < DIRECTION_COUNT; d++)
            rows[d] = network->rows[table_of(d)][patterns[d]];
        UNROLLED
        for (int at = 0; at < FEATURES; at += BYTES) {
            Vector straight = WIDE(adds_epi8)(load(rows[0] + at), load(rows[1] + at));
            Vector diagonal = WIDE(adds_epi8)(load(rows[2] + at), load(rows[3] + at));
            Vector fresh = WIDE(max_epi8)(WIDE(adds_epi8)(straight, diagonal), zero);
            replace_features(features, at / BYTES, fresh, &saved[i].features, totals);
        }
    }
    UNROLLED
    for (int part = 0; part < PARTS; part++)
        replace_features(&points->features[cells[count - 1]], part, zero,
                         &saved[count - 1].features, totals);
    UNROLLED
    for (int v = 0; v < 2 * PARTS; v++)
        store(sums->values + v * LANES, totals[v]);
}

TARGET static void refresh(const Network *network, const Position *position, const Cell *cells,
                           int count, Points *points, SavedPoint *saved, Sums *sums)
{
    refresh_features(network, position, cells, count, points, saved, sums);
    Vector mix[CHANNELS / MIX_GROUP][MIX_PARTS];
    UNROLLED
    for (int v = 0; v < CHANNELS / MIX_GROUP * MIX_PARTS; v++)
        mix[v / MIX_PARTS][v % MIX_PARTS] = load((const char *)network->mix + v * BYTES);
    for (int i = 0; i < count; i++) {
        const int8_t *values = points->features[cells[i]].values;
        Messages *messages = &points->messages[cells[i]];
        copy_line(&saved[i].messages, messages);
        UNROLLED
        for (int side = 0; side < 2; side++) {
            Vector parts[MIX_PARTS] = {0};
            UNROLLED
            for (int group = 0; group < CHANNELS / MIX_GROUP; group++) {
                int32_t bytes;
                memcpy(&bytes, values + side * CHANNELS + group * MIX_GROUP, sizeof bytes);
                UNROLLED
                for (int v = 0; v < MIX_PARTS; v++)
                    parts[v] = add_byte_products(parts[v], WIDE(set1_epi32)(bytes), mix[group][v]);
            }
            store_window(messages->sides[side], to_message(parts));
        }
    }
}

TARGET static void restore(const Cell *cells, int count, const SavedPoint *saved, Points *points)
{
    for (int i = count - 1; i >= 0; i--) {
        Cell cell = cells[i];
        copy_line(&points->features[cell], &saved[i].features);
        copy_line(&points->messages[cell], &saved[i].messages);
    }
}

TARGET static int list(const WindowTable *table, int side, const Anchor *anchors, int count,
                       const uint16_t (*patterns)[DIRECTION_COUNT], Window *windows)
{
    return windows_list(table, side, anchors, count, patterns, windows);
}

TARGET static void pool(const WindowUnits units[WINDOW_KINDS], const Points *points, int side,
                        const Window *windows, int count, WindowFeatures *features,
                        int16_t sums[WINDOW_CHANNELS])
{
    const __m256i zero = _mm256_setzero_si256();
    const char *messages = (const char *)points->messages[0].sides[side];
    __m256i total = zero;
    for (int w = 0; w < count; w++) {
        const WindowUnits *unit = &units[window_kind(windows[w])];
        const char *first = messages + window_cell(windows[w], 0) * sizeof(Messages);
        size_t step = window_step(windows[w]) * sizeof(Messages);
        /* Or the compiler would work out each address from the start. */
        __asm__("" : "+r"(first), "+r"(step), "+r"(unit));
        __m256i sum = load_window((const void *)first);
        UNROLLED
        for (size_t i = 1; i < WIN_LENGTH; i++)
            sum = _mm256_adds_epi16(sum, load_window((const void *)(first + i * step)));
        sum = _mm256_mulhrs_epi16(sum, load_window(unit->gain));
        sum = _mm256_max_epi16(_mm256_adds_epi16(sum, load_window(unit->bias)), zero);
        store_window(features[w].values, sum);
        total = _mm256_adds_epi16(total, sum);
    }
    store_window(sums, total);
}

INLINE void dense(const int16_t *inputs, int count, const int16_t *weights,
                  const int32_t bias[HIDDEN], int16_t least, int16_t outputs[HIDDEN])
{
    const int width = 2 * HIDDEN / LANES; /* vectors of 32-bit sums */
    Vector sums[CHAINS];
    /* Or the compiler would pick the inputs out of the registers, which is slower. */
    __asm__("" ::: "memory");
    UNROLLED
    for (int v = 0; v < CHAINS; v++)
        sums[v] = v < width ? load(bias + v * LANES / 2) : WIDE(set1_epi8)(0);
    UNROLLED
    for (int in = 0; in < count; in += 2 * CHAINS / width) {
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
    for (int v = 0; v < width; v += 2) {
        Vector packed = pack(WIDE(srai_epi32)(sums[v], DENSE_SHIFT),
                             WIDE(srai_epi32)(sums[v + 1], DENSE_SHIFT));
        store(outputs + v / 2 * LANES, WIDE(max_epi16)(packed, WIDE(set1_epi16)(least)));
    }
}

TARGET static void hidden_layers(const Layers *layers, const int16_t inputs[INPUTS],
                                 int16_t hidden[2 * HIDDEN])
{
    dense(inputs, INPUTS, layers->hidden, layers->hidden_bias, 0, hidden);
    dense(hidden, HIDDEN, layers->second, layers->second_bias, 0, hidden + HIDDEN);
}

TARGET static void policy_layer(const Layers *layers, const int16_t hidden[HIDDEN],
                                int16_t policy[INPUTS])
{
    for (int out = 0; out < INPUTS; out += HIDDEN)
        dense(hidden, HIDDEN, layers->policy + out * HIDDEN, layers->policy_bias + out, INT16_MIN,
              policy + out);
}

TARGET static void window_votes(const int16_t policy[WINDOW_CHANNELS],
                                const WindowFeatures *features, int count, uint32_t *votes)
{
    const __m256i weights = load_window(policy);
    for (int w = 0; w < count; w += GROUP) {
        __m256i sums[GROUP];
        UNROLLED
        for (int j = 0; j < GROUP; j++)
            sums[j] = _mm256_madd_epi16(load_window(features[w + j].values), weights);
        UNROLLED
        for (int j = 0; j < GROUP; j += 2)
            sums[j] = _mm256_add_epi32(_mm256_unpacklo_epi32(sums[j], sums[j + 1]),
                                       _mm256_unpackhi_epi32(sums[j], sums[j + 1]));
        __m256i all = _mm256_add_epi32(_mm256_unpacklo_epi64(sums[0], sums[2]),
                                       _mm256_unpackhi_epi64(sums[0], sums[2]));
        _mm_storeu_si128((void *)(votes + w), _mm_add_epi32(_mm256_castsi256_si128(all),
                                                            _mm256_extracti128_si256(all, 1)));
    }
}

/* Its lanes add up to the logit. */
INLINE Vector products(const Features *features, const Vector policy[2 * PARTS])
{
    Vector sum = WIDE(set1_epi8)(0);
    UNROLLED
    for (int v = 0; v < 2 * PARTS; v++)
        sum = add_products(sum, widen(load(features->values + v / 2 * BYTES), v % 2), policy[v]);
    return sum;
}

TARGET static void point_logits(const int16_t policy[FEATURES], int side, const Points *points,
                                const Cell *cells, int count, int32_t *logits)
{
    Vector weights[2 * PARTS];
    UNROLLED
    for (int v = 0; v < 2 * PARTS; v++)
        weights[v] = load(policy + (v * LANES ^ side * CHANNELS));
    for (int i = 0; i < count; i += GROUP) {
        Vector sums[GROUP];
        UNROLLED
        for (int j = 0; j < GROUP; j++)
            sums[j] = products(&points->features[cells[i + j < count ? i + j : i]], weights);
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

static const Kernels KERNELS = {refresh,       restore,      list,         pool,
                                hidden_layers, policy_layer, window_votes, point_logits};

#endif
