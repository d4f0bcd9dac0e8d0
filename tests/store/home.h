/* An empty home folder for each test. */
#ifndef TESTS_STORE_HOME_H
#define TESTS_STORE_HOME_H

#include "engine/os/text.h"
#include "tests/check.h"

#define FOLDER_TEST(name) cmocka_unit_test_setup_teardown(name, home_make, home_remove)

int home_make(void **state);
int home_remove(void **state);

/* Makes the folder too. */
void put_bytes(const char *path, const void *bytes, size_t size);
void put_text(const char *path, const char *text);
void assert_file_bytes(const char *path, const void *bytes, size_t size);
void assert_file_text(const char *path, const char *text);
void assert_contains(const char *text, const char *part);

#endif
