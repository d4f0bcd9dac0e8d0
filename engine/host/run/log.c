#include "engine/host/run/log.h"

#include "engine/base/clock.h"
#include "engine/base/text.h"

#include <string.h>

enum { LOG_MAX_BYTES = 1 << 20, LOG_LINE_SIZE = 1024 };

static HostOptions host_options;
static bool in_child;

void host_configure(HostOptions options)
{
    host_options = options;
}

bool host_isolates(Origin origin)
{
    return origin != ORIGIN_BUNDLED && !host_options.no_isolation;
}

void log_send_to_parent(void)
{
    in_child = true;
}

Path log_path(void)
{
    return path_join(path_state_folder().text, "plugins.log");
}

static void append_to_file(const Buffer *lines)
{
    Path path = log_path();
    FileInfo info;
    if (!file_info(path.text, &info))
        folder_make(path_state_folder().text, NULL);
    else if (info.size > LOG_MAX_BYTES)
        file_rename(path.text, path_join(path_state_folder().text, "plugins.old.log").text, NULL);
    FILE *file = file_open(path.text, "ab", NULL);
    if (!file)
        return;
    /* One write, so that the lines of several players do not mix. */
    setvbuf(file, NULL, _IONBF, 0);
    fwrite(lines->data, 1, lines->size, file);
    fclose(file);
}

void log_write(const char *source, const char *text)
{
    if (in_child) {
        fprintf(stderr, "%s\n", text);
        return;
    }
    Date now = clock_local_date(clock_wall_ms() / 1000);
    Buffer lines = {0};
    for (text += strspn(text, "\r\n"); *text; text += strspn(text, "\r\n")) {
        size_t length = strcspn(text, "\r\n");
        char line[LOG_LINE_SIZE] = "";
        memcpy(line, text, length < sizeof line ? length : sizeof line - 1);
        text_copy_clean(line, sizeof line, line);
        buffer_printf(&lines, "%04d-%02d-%02d %02d:%02d:%02d %s: %s\n", now.year, now.month,
                      now.day, now.hour, now.minute, now.second, source, line);
        if (host_options.log_to_stderr)
            fprintf(stderr, "%s: %s\n", source, line);
        text += length;
    }
    if (lines.size > 0)
        append_to_file(&lines);
    buffer_free(&lines);
}
