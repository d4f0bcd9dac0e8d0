#include "plugins/ai/master/network/kernels.h"

#ifdef __x86_64__

#include <immintrin.h>

#define TARGET __attribute__((target("avx512bw,avx512vnni")))
#define WIDE(name) _mm512_##name

typedef __m512i Vector;

TARGET static inline Vector load(const void *from)
{
    return _mm512_loadu_si512(from);
}

TARGET static inline void store(void *to, Vector vector)
{
    _mm512_storeu_si512(to, vector);
}

TARGET static inline Vector widen(Vector bytes, int half)
{
    return _mm512_cvtepi8_epi16(half ? _mm512_extracti64x4_epi64(bytes, 1)
                                     : _mm512_castsi512_si256(bytes));
}

TARGET static inline Vector pack(Vector low, Vector high)
{
    return _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7),
                                    _mm512_packs_epi32(low, high));
}

TARGET static inline Vector add_products(Vector sums, Vector a, Vector b)
{
    return _mm512_dpwssd_epi32(sums, a, b);
}

TARGET static inline Vector add_byte_products(Vector sums, Vector features, Vector weights)
{
    return _mm512_dpbusd_epi32(sums, features, weights);
}

TARGET static inline __m256i to_message(const Vector sums[1])
{
    return _mm512_cvtepi32_epi16(sums[0]);
}

TARGET static inline __m128i fold(Vector vector)
{
    __m256i half =
        _mm256_add_epi32(_mm512_castsi512_si256(vector), _mm512_extracti64x4_epi64(vector, 1));
    return _mm_add_epi32(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
}

#include "plugins/ai/master/network/kernels_vector.h"

const Kernels *kernels_avx512(void)
{
    bool able = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni");
    return able ? &KERNELS : NULL;
}

#else

const Kernels *kernels_avx512(void)
{
    return NULL;
}

#endif
