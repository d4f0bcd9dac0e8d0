#include "engine/host/run/log.h"

#include "engine/base/text.h"
#include "engine/host/run/host_options.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"

#include <string.h>

enum { LOG_MAX_BYTES = 1 << 20 };

static bool in_child;

void log_send_to_parent(void)
{
    in_child = true;
}

static void append_to_file(const GString *lines)
{
    g_autofree char *folder = path_in(FOLDER_STATE, NULL);
    g_autofree char *path = path_in(FOLDER_STATE, LOG_NAME);
    g_autofree char *old = path_in(FOLDER_STATE, "plugins.old.log");
    FileInfo info;
    if (!file_info(path, &info))
        folder_make(folder, NULL);
    else if (info.size > LOG_MAX_BYTES)
        file_rename(path, old, NULL);
    FILE *file = file_open(path, "ab", NULL);
    if (!file)
        return;
    /* One write, so that the lines of several players do not mix. */
    setvbuf(file, NULL, _IONBF, 0);
    fwrite(lines->str, 1, lines->len, file);
    fclose(file);
}

void log_write(const char *source, const char *text)
{
    if (in_child) {
        fprintf(stderr, "%s\n", text);
        return;
    }
    text += strspn(text, "\r\n");
    if (!*text)
        return;
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%Y-%m-%d %H:%M:%S");
    g_autoptr(GString) lines = g_string_new(NULL);
    g_auto(GStrv) given = g_strsplit_set(text, "\r\n", -1);
    for (char **line = given; *line; line++) {
        if (!**line)
            continue;
        g_autofree char *clean = text_clean(*line);
        g_string_append_printf(lines, "%s %s: %s\n", time, source, clean);
        if (host_logs_to_stderr())
            fprintf(stderr, "%s: %s\n", source, clean);
    }
    append_to_file(lines);
}
