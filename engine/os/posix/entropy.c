#include "engine/os/entropy.h"

#include "engine/base/i18n.h"

#include <errno.h>
#include <glib.h>
#include <sys/random.h>

bool entropy_fill(void *bytes, size_t size, Problem *problem)
{
    for (size_t filled = 0; filled < size;) {
        ssize_t count = getrandom((char *)bytes + filled, size - filled, 0);
        if (count < 0 && errno != EINTR)
            return FAIL(problem, _("the system gives no random bytes: %s"), g_strerror(errno));
        filled += count > 0 ? (size_t)count : 0;
    }
    return true;
}
