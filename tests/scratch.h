/* A fresh folder for each test, which also stands in for the user's home on either system. */
#ifndef TESTS_SCRATCH_H
#define TESTS_SCRATCH_H

#include "tests/check.h"

#include "engine/base/file.h"

#include <string.h>

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_make, scratch_remove)

static inline Path scratch_path(const char *name)
{
    return path_join(path_environment("FIVELINE_SCRATCH").text, name);
}

/* The path of `name` in it, which lasts for the whole run. */
static inline const char *scratch_at(const char *name)
{
    g_autofree char *path = g_build_filename(g_getenv("FIVELINE_SCRATCH"), name, NULL);
    return g_intern_string(path);
}

/* The name has a space and non-Latin letters, as people's folders do. */
static inline int scratch_make(void **state)
{
    (void)state;
    Path root;
    if (!folder_make_temporary(&root, NULL))
        return -1;
    Path home = path_join(root.text, "Дом 五");
    path_set_environment("FIVELINE_SCRATCH", home.text);
    path_set_environment("XDG_CONFIG_HOME", scratch_path("config").text);
    path_set_environment("XDG_STATE_HOME", scratch_path("state").text);
    path_set_environment("XDG_DATA_HOME", scratch_path("data").text);
    path_set_environment("APPDATA", scratch_path("data").text);
    return folder_make(home.text, NULL) ? 0 : -1;
}

static inline int scratch_remove(void **state)
{
    (void)state;
    return folder_remove_tree(path_dirname(scratch_path("").text).text, NULL) ? 0 : -1;
}

/* Makes the file and its folders, and returns its path. */
static inline Path scratch_write(const char *name, const char *text)
{
    Path path = scratch_path(name);
    assert_true(folder_make(path_dirname(path.text).text, NULL));
    assert_true(file_write(path.text, text, strlen(text), NULL));
    return path;
}

/* Makes the file and its folders, and returns its path, which lasts for the whole run. */
static inline const char *scratch_file(const char *name, const char *text)
{
    return g_intern_string(scratch_write(name, text).text);
}

static inline void assert_file_holds(const char *path, const char *text)
{
    Buffer content;
    assert_int_equal(file_read(path, SIZE_MAX, &content, NULL), FILE_OK);
    assert_string_equal(buffer_text(&content), text);
    buffer_free(&content);
}

#endif
