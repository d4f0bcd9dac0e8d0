#include "engine/store/set_aside.h"

#include "engine/os/file.h"

char *file_set_aside(const char *path, Problem *problem)
{
    g_autoptr(GString) aside = g_string_new(NULL);
    int number = 0;
    do
        g_string_printf(aside, "%s.aside-%d", path, ++number);
    while (g_file_test(aside->str, G_FILE_TEST_EXISTS));
    return file_rename(path, aside->str, problem) ? g_path_get_basename(aside->str) : NULL;
}
