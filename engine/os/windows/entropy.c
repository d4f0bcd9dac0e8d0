#include "engine/os/entropy.h"

#include "engine/base/i18n.h"

#include <windows.h>

#include <bcrypt.h>

bool entropy_fill(void *bytes, size_t size, Problem *problem)
{
    return (size <= MAXDWORD &&
            BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0) ||
           FAIL(problem, _("the system gives no random bytes"));
}
