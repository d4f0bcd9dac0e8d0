#include "engine/os/file.h"

#include "engine/base/file.h"

FileStatus file_load(const char *path, size_t limit, GString **content, Problem *problem)
{
    Buffer bytes;
    FileStatus status = file_read(path, limit, &bytes, problem);
    *content = status == FILE_OK ? g_string_new_len(bytes.data, (gssize)bytes.size) : NULL;
    buffer_free(&bytes);
    return status;
}

FileStatus file_load_text(const char *path, size_t limit, char **text, Encoding *encoding,
                          Problem *problem)
{
    g_autoptr(GString) bytes = NULL;
    FileStatus status = file_load(path, limit, &bytes, problem);
    *text = bytes ? charset_decode(bytes->str, bytes->len, NULL, encoding) : NULL;
    return status;
}

FileStatus folder_names(const char *path, GStrv *names, Problem *problem)
{
    FolderList list;
    FileStatus status = folder_list(path, &list, problem);
    *names = g_new0(char *, list.count + 1);
    for (size_t i = 0; i < list.count; i++)
        (*names)[i] = g_strdup(list.names[i]);
    folder_list_free(&list);
    return status;
}
