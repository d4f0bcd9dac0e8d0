#include "engine/base/entropy.h"

#include <windows.h>

#include <bcrypt.h>

bool entropy_fill(void *bytes, size_t size, Problem *problem)
{
    return (size <= MAXDWORD &&
            BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0) ||
           FAIL(problem, "the system gives no random bytes");
}
