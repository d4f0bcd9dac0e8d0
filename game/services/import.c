#include "game/services/import.h"

#include "engine/host/share/package.h"
#include "engine/theme/install.h"
#include "game/services/storage.h"
#include "game/services/study/records.h"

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

/* `path` is NULL for pasted text. */
static bool open_replay(const Port *port, Replay *replay, const char *path)
{
    if (replay && (port->app->screen == SCREEN_STUDY || study_suits(replay)))
        study_open_replay(port, replay, path);
    else if (replay)
        port_send(port, MESSAGE(MESSAGE_RECORD_READ, .replay = replay));
    return replay != NULL;
}

bool import_path(const Port *port, Scanner *scanner, const char *path, ReplayOptions options)
{
    Problem problem;
    port_notify(port, TOPIC_IMPORT, NULL);
    if (!theme_is_folder(path) &&
        (package_is_file(path) || g_file_test(path, G_FILE_TEST_IS_DIR))) {
        port_send(port, MESSAGE(MESSAGE_PACKAGE_GIVEN, .text = path));
        return true;
    }
    if (port->app->screen == SCREEN_STUDY && !theme_is_folder(path))
        return study_open_path(port, path);
    bool opened = theme_is_folder(path)
                      ? install_theme(port, scanner, path, &problem)
                      : open_replay(port, record_read(path, options, &problem), path);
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

/* A link is an invitation, unless it holds moves. */
static void open_or_join(const Port *port, const char *text)
{
    const char *start = text + strspn(text, " \t\r\n");
    const char *scheme_end = strstr(start, "://");
    bool is_link = scheme_end && (size_t)(scheme_end - start) < strcspn(start, " \n([");
    bool joining = port->app->screen == SCREEN_ONLINE;
    Problem problem;
    if (!joining &&
        open_replay(port, record_parse(text, strlen(text), NULL, (ReplayOptions){0}, &problem),
                    NULL))
        return;
    if (joining || (is_link && port->app->screen != SCREEN_STUDY))
        port_send(port, MESSAGE(MESSAGE_ACTION, .action = ACT(ACTION_JOIN, .text = start)));
    else
        port_notify(port, TOPIC_IMPORT, problem.text);
}

void import_text(const Port *port, Scanner *scanner, const char *text)
{
    const char *start = text + strspn(text, " \t\r\n");
    g_autofree char *file = copied_file(start);
    port_notify(port, TOPIC_IMPORT, NULL);
    if (!start[0])
        port_notify(port, TOPIC_CONFIRMATION, _("There is no text on the clipboard."));
    else if (file)
        import_path(port, scanner, file, (ReplayOptions){0});
    else
        open_or_join(port, text);
}
