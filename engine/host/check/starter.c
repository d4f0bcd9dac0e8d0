#include "engine/host/check/starter.h"

#include "engine/base/text.h"

#include <string.h>

enum { EXAMPLE_MAX_BYTES = 64 << 10 };

typedef struct {
    const char *from, *to;
} Swap;

static void apply_swaps(const char *text, const Swap *swaps, Buffer *result)
{
    while (*text) {
        const Swap *swap = swaps;
        while (swap->from && strncmp(text, swap->from, strlen(swap->from)) != 0)
            swap++;
        if (swap->from)
            buffer_append_text(result, swap->to);
        else
            buffer_append_char(result, *text);
        text += swap->from ? strlen(swap->from) : 1;
    }
}

static bool copy_example(const char *name, const char *folder, const Swap *swaps, Problem *problem)
{
    Buffer text = {0}, result = {0};
    Path source = path_format("%s/examples/ai/%s", path_share_folder().text, name);
    if (text_read_file(source.text, EXAMPLE_MAX_BYTES, &text, NULL, problem) != FILE_OK)
        return false;
    apply_swaps(buffer_text(&text), swaps, &result);
    bool written = result.failed ? FAIL(problem, "out of memory")
                                 : file_create(path_join(folder, name).text, result.data,
                                               result.size, problem) == FILE_OK;
    buffer_free(&text);
    buffer_free(&result);
    return written;
}

static bool make_empty_folder(const char *folder, Problem *problem)
{
    FolderList list;
    if (!folder_make(folder, problem) || folder_list(folder, &list, problem) != FILE_OK)
        return false;
    bool empty = true;
    for (size_t i = 0; i < list.count; i++)
        empty = empty && list.names[i][0] == '.';
    folder_list_free(&list);
    return empty || FAIL(problem, "%s is not empty: choose a new folder", folder);
}

/* my-bot is "My bot". It comes from the id, so it is safe inside a C string. */
static void name_from_id(const char *id, char name[ENTRY_ID_SIZE])
{
    text_copy(name, ENTRY_ID_SIZE, id);
    name[0] = (char)(name[0] - 'a' + 'A');
    for (char *gap = strpbrk(name, "-_"); gap; gap = strpbrk(gap, "-_"))
        *gap = ' ';
}

/* Where this Fiveline is, as an argument of find_package. */
static void append_hint(Buffer *hint)
{
    Path prefix = path_prefix();
    buffer_append_text(hint, "REQUIRED HINTS \"");
    for (const char *c = prefix.text; *c; c++) {
        if (!path_is_separator(*c) && strchr("\"$\\;", *c))
            buffer_append_char(hint, '\\');
        buffer_append(hint, path_is_separator(*c) ? "/" : c, 1);
    }
    buffer_append_text(hint, "\")");
}

bool ai_write_starter(const char *folder, char id[ENTRY_ID_SIZE], Problem *problem)
{
    if (!make_empty_folder(folder, problem))
        return false;
    Path real = path_real(folder);
    entry_id_from_name(path_basename(real.text), id);
    if (entry_id_is_reserved(id))
        entry_id_from_name(path_format("my-%s", id).text, id);
    char name[ENTRY_ID_SIZE];
    name_from_id(id, name);
    Buffer hint = {0};
    append_hint(&hint);
    const Swap swaps[] = {
        {"starter", id}, {"Starter", name}, {"REQUIRED)", buffer_text(&hint)}, {NULL, NULL}};
    bool written = copy_example("ai.c", folder, swaps, problem) &&
                   copy_example("CMakeLists.txt", folder, swaps, problem);
    buffer_free(&hint);
    return written;
}
