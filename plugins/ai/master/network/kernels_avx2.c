#include "plugins/ai/master/network/kernels.h"

#ifdef __x86_64__

#include <immintrin.h>

#define TARGET __attribute__((target("avx2")))
#define WIDE(name) _mm256_##name

typedef __m256i Vector;

TARGET static inline Vector load(const void *from)
{
    return _mm256_loadu_si256(from);
}

TARGET static inline void store(void *to, Vector vector)
{
    _mm256_storeu_si256(to, vector);
}

TARGET static inline Vector widen(Vector bytes, int half)
{
    return _mm256_cvtepi8_epi16(half ? _mm256_extracti128_si256(bytes, 1)
                                     : _mm256_castsi256_si128(bytes));
}

TARGET static inline Vector pack(Vector low, Vector high)
{
    return _mm256_permute4x64_epi64(_mm256_packs_epi32(low, high), 0xd8);
}

TARGET static inline Vector add_products(Vector sums, Vector a, Vector b)
{
    return _mm256_add_epi32(sums, _mm256_madd_epi16(a, b));
}

/* Each sum is kept as two of 16 bits, since a message has no more. */
TARGET static inline Vector add_byte_products(Vector sums, Vector features, Vector weights)
{
    return _mm256_add_epi16(sums, _mm256_maddubs_epi16(features, weights));
}

TARGET static inline __m256i to_message(const Vector sums[2])
{
    return _mm256_permute4x64_epi64(_mm256_hadd_epi16(sums[0], sums[1]), 0xd8);
}

TARGET static inline __m128i fold(Vector vector)
{
    return _mm_add_epi32(_mm256_castsi256_si128(vector), _mm256_extracti128_si256(vector, 1));
}

#include "plugins/ai/master/network/kernels_vector.h"

const Kernels *kernels_avx2(void)
{
    return __builtin_cpu_supports("avx2") ? &KERNELS : NULL;
}

#else

const Kernels *kernels_avx2(void)
{
    return NULL;
}

#endif
