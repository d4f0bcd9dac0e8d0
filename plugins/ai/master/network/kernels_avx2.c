#include "plugins/ai/master/network/kernels.h"

#ifdef __x86_64__

#include <immintrin.h>
#include <string.h>

#define AVX2 __attribute__((target("avx2")))
/* Loops over registers must vanish, or their arrays would live in memory. */
#define UNROLLED _Pragma("GCC unroll 16")

enum { LANES = 16, VIEW_VECTORS = CHANNELS / LANES, VECTORS = FEATURES / LANES };

AVX2 static inline __m256i load(const void *from)
{
    return _mm256_loadu_si256(from);
}

AVX2 static inline void store(void *to, __m256i vector)
{
    _mm256_storeu_si256(to, vector);
}

AVX2 static inline __m256i pack(__m256i low, __m256i high)
{
    return _mm256_permute4x64_epi64(_mm256_packs_epi32(low, high), 0xd8);
}

AVX2 static inline void add_widened(int32_t *sums, __m128i values)
{
    store(sums, _mm256_add_epi32(load(sums), _mm256_cvtepi16_epi32(values)));
}

AVX2 static void refresh(const Network *network, const Position *position, const Refresh *points,
                         int count, const Features *slots, const Features *removed, Features *fresh,
                         int32_t sums[FEATURES])
{
    const __m256i zero = _mm256_setzero_si256();
    __m256i change[VECTORS];
    UNROLLED
    for (int v = 0; v < VECTORS; v++)
        change[v] = _mm256_sub_epi16(zero, load(removed->values + v * LANES));
    for (int i = 0; i < count; i++) {
        const uint16_t *patterns = position->patterns[points[i].cell];
        const int16_t *old = slots[points[i].old_slot].values;
        UNROLLED
        for (int view = 0; view < 2; view++) {
            const int16_t *rows[DIRECTION_COUNT];
            UNROLLED
            for (int d = 0; d < DIRECTION_COUNT; d++)
                rows[d] = network->weights.rows[network->pattern_rows[patterns[d]][view]];
            UNROLLED
            for (int part = 0; part < VIEW_VECTORS; part++) {
                int v = view * VIEW_VECTORS + part;
                __m256i sum = zero;
                UNROLLED
                for (int d = 0; d < DIRECTION_COUNT; d++)
                    sum = _mm256_add_epi16(sum, load(rows[d] + part * LANES));
                sum = _mm256_max_epi16(sum, zero);
                change[v] =
                    _mm256_add_epi16(change[v], _mm256_sub_epi16(sum, load(old + v * LANES)));
                store(fresh[i].values + v * LANES, sum);
            }
        }
    }
    UNROLLED
    for (int v = 0; v < VECTORS; v++) {
        add_widened(sums + v * LANES, _mm256_castsi256_si128(change[v]));
        add_widened(sums + v * LANES + LANES / 2, _mm256_extracti128_si256(change[v], 1));
    }
}

AVX2 static inline __attribute__((always_inline)) void dense(const int16_t *inputs, int input_count,
                                                             const int16_t *weights,
                                                             const int32_t *bias, __m256i *outputs,
                                                             int output_vectors)
{
    __m256i sums[2 * VECTORS];
    UNROLLED
    for (int v = 0; v < 2 * output_vectors; v++)
        sums[v] = load(bias + v * LANES / 2);
    for (int in = 0; in < input_count; in += 2) {
        int32_t pair;
        memcpy(&pair, inputs + in, sizeof pair);
        __m256i both = _mm256_set1_epi32(pair);
        UNROLLED
        for (int v = 0; v < 2 * output_vectors; v++, weights += LANES)
            sums[v] = _mm256_add_epi32(sums[v], _mm256_madd_epi16(both, load(weights)));
    }
    UNROLLED
    for (int v = 0; v < output_vectors; v++)
        outputs[v] = pack(_mm256_srai_epi32(sums[2 * v], DENSE_SHIFT),
                          _mm256_srai_epi32(sums[2 * v + 1], DENSE_SHIFT));
}

AVX2 static void hidden_layer(const Weights *weights, const int32_t sums[FEATURES], int side,
                              int16_t hidden[HIDDEN])
{
    int16_t inputs[FEATURES];
    UNROLLED
    for (int f = 0; f < FEATURES; f += LANES) {
        const int32_t *from = sums + (f ^ (side * CHANNELS));
        store(inputs + f, pack(load(from), load(from + LANES / 2)));
    }
    __m256i outputs[HIDDEN / LANES];
    dense(inputs, FEATURES, weights->hidden, weights->hidden_bias, outputs, HIDDEN / LANES);
    UNROLLED
    for (int v = 0; v < HIDDEN / LANES; v++)
        store(hidden + v * LANES, _mm256_max_epi16(outputs[v], _mm256_setzero_si256()));
}

AVX2 static void point_logits(const Weights *weights, const int16_t hidden[HIDDEN], int side,
                              const Features *slots, const uint16_t *cell_slots, int count,
                              int32_t *logits)
{
    __m256i policy[VECTORS];
    dense(hidden, HIDDEN, weights->policy, weights->policy_bias, policy, VECTORS);
    for (int i = 0; i < count; i++) {
        const int16_t *values = slots[cell_slots[i]].values;
        __m256i sum = _mm256_setzero_si256();
        UNROLLED
        for (int v = 0; v < VECTORS; v++) {
            __m256i features = load(values + ((v * LANES) ^ (side * CHANNELS)));
            sum = _mm256_add_epi32(sum, _mm256_madd_epi16(features, policy[v]));
        }
        __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256(sum, 1));
        half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0x4e));
        half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0xb1));
        logits[i] = _mm_cvtsi128_si32(half) >> LOGIT_SHIFT;
    }
}

const Kernels *kernels_avx2(void)
{
    static const Kernels KERNELS = {refresh, hidden_layer, point_logits};
    return __builtin_cpu_supports("avx2") ? &KERNELS : NULL;
}

#else

const Kernels *kernels_avx2(void)
{
    return NULL;
}

#endif
