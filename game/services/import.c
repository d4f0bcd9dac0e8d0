#include "game/services/import.h"

#include "engine/theme/install.h"
#include "game/services/storage.h"

#include <string.h>

static bool install_theme(const Port *port, Scanner *scanner, const char *path, Problem *problem)
{
    g_autofree char *folder = storage_folder(port->app, FOLDER_THEMES);
    char id[THEME_ID_SIZE];
    if (!theme_install(path, folder, id, problem))
        return false;
    scanner_restart(scanner, port);
    port_send(port, MESSAGE(MESSAGE_THEME_INSTALLED, .text = id));
    return true;
}

static bool open_record(const Port *port, const char *path, Problem *problem)
{
    Record record;
    if (!record_read(path, 0, &record, problem))
        return false;
    port_send(port, MESSAGE(MESSAGE_RECORD_READ, .record = &record));
    return true;
}

bool import_path(const Port *port, Scanner *scanner, const char *path)
{
    Problem problem;
    port_notify(port, TOPIC_IMPORT, NULL);
    bool opened = theme_is_folder(path) || g_file_test(path, G_FILE_TEST_IS_DIR)
                      ? install_theme(port, scanner, path, &problem)
                      : open_record(port, path, &problem);
    if (!opened)
        port_notify(port, TOPIC_IMPORT, problem.text);
    return opened;
}

/* A file manager copies a file as its path, or as a file: URL. NULL if the text names no file. */
static char *copied_file(const char *text)
{
    g_autofree char *line = g_strndup(text, strcspn(text, "\r\n"));
    g_autofree char *decoded = g_filename_from_uri(line, NULL, NULL);
    const char *path = decoded ? decoded : line;
    return g_path_is_absolute(path) && g_file_test(path, G_FILE_TEST_EXISTS) ? g_strdup(path)
                                                                             : NULL;
}

void import_text(const Port *port, Scanner *scanner, const char *text)
{
    const char *start = text + strspn(text, " \t\r\n");
    const char *scheme_end = strstr(start, "://");
    bool is_link = scheme_end && (size_t)(scheme_end - start) < strcspn(start, " \n([");
    g_autofree char *file = copied_file(start);
    Problem problem;
    Record record;
    port_notify(port, TOPIC_IMPORT, NULL);
    if (!start[0])
        port_notify(port, TOPIC_CONFIRMATION, _("There is no text on the clipboard."));
    else if (file)
        import_path(port, scanner, file);
    else if (is_link || port->app->screen == SCREEN_ONLINE)
        port_send(port, MESSAGE(MESSAGE_ACTION, .action = ACT(ACTION_JOIN, .text = start)));
    else if (record_parse(text, strlen(text), _("The pasted text"), 0, &record, &problem))
        port_send(port, MESSAGE(MESSAGE_RECORD_READ, .record = &record));
    else
        port_notify(port, TOPIC_IMPORT, problem.text);
}
