#include "engine/os/network/certificates.h"

#include <stddef.h>
#include <unistd.h>

/* libcurl knows only the place on the distribution that built it, and the tarball brings ours. */
const char *certificates_file(void)
{
    static const char *const PLACES[] = {
        "/etc/ssl/certs/ca-certificates.crt",                /* Debian, Ubuntu, Arch, Gentoo */
        "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem", /* Fedora, Red Hat */
        "/etc/pki/tls/certs/ca-bundle.crt",                  /* their older name for it */
        "/etc/ssl/ca-bundle.pem",                            /* SUSE */
        "/etc/ssl/cert.pem",                                 /* OpenSSL's own name */
    };
    for (size_t i = 0; i < sizeof PLACES / sizeof *PLACES; i++)
        if (access(PLACES[i], R_OK) == 0)
            return PLACES[i];
    return NULL;
}
