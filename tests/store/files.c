#include "tests/store/files.h"

#include <string.h>

void put_bytes(const char *path, const void *bytes, size_t size)
{
    g_autofree char *folder = g_path_get_dirname(path);
    assert_true(folder_make(folder, NULL));
    FILE *file = file_open(path, "wb", NULL);
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void put_text(const char *path, const char *text)
{
    put_bytes(path, text, strlen(text));
}

void assert_file_bytes(const char *path, const void *bytes, size_t size)
{
    g_autoptr(GString) content = NULL;
    assert_int_equal(file_load(path, 1 << 20, &content, NULL), FILE_OK);
    if (content->len != size || memcmp(content->str, bytes, size) != 0)
        fail_msg("the file holds:\n%s", content->str);
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" lacks \"%s\"", text, part);
}
