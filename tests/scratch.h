/* A fresh folder for each test, which also stands in for the user's home on either system. */
#ifndef TESTS_SCRATCH_H
#define TESTS_SCRATCH_H

#include "tests/check.h"

#include "engine/os/file.h"
#include "engine/os/paths.h"

#include <string.h>

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_make, scratch_remove)

/* A formatted text that lasts for the whole run, so that a test need not free it. */
static inline PRINTF_LIKE(1, 2) const char *scratch_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    /* Not interned: a test may make thousands, and GLib leaks that table as it grows. */
    static GSList *kept;
    static GMutex lock;
    g_mutex_lock(&lock);
    kept = g_slist_prepend(kept, text);
    g_mutex_unlock(&lock);
    return text;
}

/* These paths last as long. */
static inline const char *scratch_join(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_intern_string(path);
}

static inline const char *scratch_known(KnownFolder folder, const char *name)
{
    g_autofree char *path = path_in(folder, name);
    return g_intern_string(path);
}

static inline const char *scratch_at(const char *name)
{
    return scratch_join(g_getenv("FIVELINE_SCRATCH"), name);
}

/* The name has a space and non-Latin letters, as people's folders do. */
static inline int scratch_make(void **state)
{
    (void)state;
    g_autofree char *root = g_dir_make_tmp("fiveline-XXXXXX", NULL);
    if (!root)
        return -1;
    g_setenv("FIVELINE_SCRATCH", scratch_join(root, "Дом 五"), TRUE);
    g_setenv("XDG_CONFIG_HOME", scratch_at("config"), TRUE);
    g_setenv("XDG_STATE_HOME", scratch_at("state"), TRUE);
    g_setenv("XDG_DATA_HOME", scratch_at("data"), TRUE);
    g_setenv("APPDATA", scratch_at("data"), TRUE);
    return folder_make(scratch_at(""), NULL) ? 0 : -1;
}

static inline int scratch_remove(void **state)
{
    (void)state;
    g_autofree char *root = g_path_get_dirname(scratch_at(""));
    return folder_remove_tree(root, NULL) ? 0 : -1;
}

/* Makes the file's folders too. */
static inline void scratch_put(const char *path, const void *bytes, size_t size)
{
    g_autofree char *folder = g_path_get_dirname(path);
    assert_true(folder_make(folder, NULL));
    assert_true(file_write(path, bytes, size, NULL));
}

static inline void scratch_copy(const char *from, const char *to)
{
    g_autoptr(GString) content = NULL;
    assert_int_equal(file_load(from, SIZE_MAX, &content, NULL), FILE_OK);
    scratch_put(to, content->str, content->len);
}

/* Returns its path. */
static inline const char *scratch_file(const char *name, const char *text)
{
    scratch_put(scratch_at(name), text, strlen(text));
    return scratch_at(name);
}

static inline void assert_file_holds(const char *path, const char *text)
{
    g_autoptr(GString) content = NULL;
    assert_int_equal(file_load(path, SIZE_MAX, &content, NULL), FILE_OK);
    assert_string_equal(content->str, text);
}

#endif
