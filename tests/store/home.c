#include "tests/store/home.h"

#include <string.h>

static Path home;

int home_make(void **state)
{
    (void)state;
    static const char *const names[] = {"HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "APPDATA"};
    if (!folder_make_temporary(&home, NULL))
        return -1;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        path_set_environment(names[i], home.text);
    return 0;
}

int home_remove(void **state)
{
    (void)state;
    return folder_remove_tree(home.text, NULL) ? 0 : -1;
}

void put_bytes(const char *path, const void *bytes, size_t size)
{
    assert_true(folder_make(path_dirname(path).text, NULL));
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
    Buffer content = {0};
    assert_int_equal(file_read(path, 1 << 20, &content, NULL), FILE_OK);
    if (content.size != size || memcmp(content.data, bytes, size) != 0)
        fail_msg("the file holds:\n%s", content.data);
    buffer_free(&content);
}

void assert_file_text(const char *path, const char *text)
{
    assert_file_bytes(path, text, strlen(text));
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" lacks \"%s\"", text, part);
}
