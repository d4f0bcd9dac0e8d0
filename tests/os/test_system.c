#include "tests/scratch.h"

#include "engine/os/entropy.h"
#include "engine/os/library.h"
#include "engine/os/paths.h"

TEST(random_bytes_differ)
{
    char first[32] = "";
    char second[32] = "";
    assert_true(entropy_fill(first, sizeof first, NULL));
    assert_true(entropy_fill(second, sizeof second, NULL));
    assert_memory_not_equal(first + 16, second + 16, 16);
}

TEST(a_library_loads_from_any_folder)
{
    g_autofree char *name = g_strconcat("test-bin/os_sample", PATH_LIBRARY_SUFFIX, NULL);
    g_autofree char *built = path_in(FOLDER_PREFIX, name);
    const char *copy = scratch_at(strchr(name, '/') + 1);
    scratch_copy(built, copy);
    Library *library = library_open(copy, NULL);
    assert_non_null(library);
    assert_int_equal(((int (*)(int))library_function(library, "sample_double"))(21), 42);
    assert_true(library_function(library, "absent") == NULL);
    library_close(library);
}

TEST(what_is_no_library_is_refused)
{
    Problem problem = {""};
    assert_null(library_open(scratch_file("text.dll", "no library"), &problem));
    assert_string_not_equal(problem.text, "");
    assert_null(strstr(problem.text, "text.dll"));
    assert_null(library_open("libc.so.6", NULL));
    assert_null(library_open("kernel32.dll", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_bytes_differ),
        SCRATCH_TEST(a_library_loads_from_any_folder),
        SCRATCH_TEST(what_is_no_library_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
