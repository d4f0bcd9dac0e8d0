/* Notices that files have changed, without opening them. */
#ifndef ENGINE_HOST_CATALOG_STAMP_H
#define ENGINE_HOST_CATALOG_STAMP_H

#include <stdint.h>

/* Of the file's path, size and time. Stamps may be added together. */
uint64_t file_stamp(const char *path);

#endif
