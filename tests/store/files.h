/* Writing and checking files in a scratch home. */
#ifndef TESTS_STORE_FILES_H
#define TESTS_STORE_FILES_H

#include "engine/os/paths.h"
#include "tests/scratch.h"

/* Makes the folder too. */
void put_bytes(const char *path, const void *bytes, size_t size);
void put_text(const char *path, const char *text);
void assert_file_bytes(const char *path, const void *bytes, size_t size);
void assert_contains(const char *text, const char *part);

#endif
