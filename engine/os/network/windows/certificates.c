#include "engine/os/network/certificates.h"

#include <stddef.h>

/* Schannel asks the system's store. */
const char *certificates_file(void)
{
    return NULL;
}
