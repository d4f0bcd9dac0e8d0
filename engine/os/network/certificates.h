/* Whom the system trusts to vouch for an HTTPS server. */
#ifndef ENGINE_OS_NETWORK_CERTIFICATES_H
#define ENGINE_OS_NETWORK_CERTIFICATES_H

/* The file of their certificates, or NULL to leave it to the TLS library. */
const char *certificates_file(void);

#endif
