/* What is dropped on the window, pasted into it or named on its command line. */
#include "game/services/services.h"

#include "engine/base/text.h"
#include "engine/theme/install.h"
#include "game/model/remote.h"
#include "game/model/study.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool install_theme(Services *services, const char *path, Problem *problem)
{
    App *app = &services->app;
    char id[THEME_ID_SIZE];
    if (!theme_install(path, storage_folder(app, FOLDER_THEMES).text, id, problem))
        return false;
    text_copy(app->settings.theme, ID_SIZE, id);
    services_rescan(services);
    app_emit(app, (Effect){.kind = EFFECT_SAVE_SETTINGS});
    app_inform(app, say(S_THEME_INSTALLED, id).text);
    return true;
}

static bool open_record(App *app, const char *path, Problem *problem)
{
    Record record;
    if (!record_read(path, 0, &record, problem))
        return false;
    study_open(app, &record);
    return true;
}

bool services_open_path(Services *services, const char *path)
{
    Problem problem;
    notices_withdraw(&services->app.notices, TOPIC_OPENING);
    bool opened = theme_is_folder(path) || folder_exists(path)
                      ? install_theme(services, path, &problem)
                      : open_record(&services->app, path, &problem);
    if (!opened)
        app_warn(&services->app, TOPIC_OPENING, problem.text);
    return opened;
}

/* A file manager copies a file as its path, or as a file: URL. */
static Path copied_file(const char *text)
{
    static const char SCHEME[] = "file://";
    bool is_url = text_starts_with_nocase(text, SCHEME);
    const char *at = text + (is_url ? strlen(SCHEME) : 0);
    Path path = {""};
    for (size_t length = 0; !strchr("\r\n", *at) && length + 1 < sizeof path.text; length++) {
        bool escaped =
            is_url && at[0] == '%' && isxdigit((uint8_t)at[1]) && isxdigit((uint8_t)at[2]);
        path.text[length] = (char)(escaped ? strtol((char[]){at[1], at[2], 0}, NULL, 16) : at[0]);
        at += escaped ? 3 : 1;
    }
    return path;
}

void services_open_text(Services *services, const char *text)
{
    App *app = &services->app;
    const char *start = text + strspn(text, " \t\r\n");
    const char *scheme_end = strstr(start, "://");
    bool is_link = scheme_end && (size_t)(scheme_end - start) < strcspn(start, " \n([");
    Problem problem;
    Record record;
    Path file = copied_file(start);
    notices_withdraw(&app->notices, TOPIC_OPENING);
    if (!start[0])
        app_inform(app, tr(S_CLIPBOARD_EMPTY));
    else if (path_is_absolute(file.text) && file_exists(file.text))
        services_open_path(services, file.text);
    else if (app->table == TABLE_ONLINE && app->online.invitation[0] &&
             strstr(start, app->online.invitation))
        app_inform(app, tr(S_OWN_INVITATION));
    else if (is_link && remote_is_at_stake(app))
        app_inform(app, tr(S_LEAVE_BEFORE_JOINING));
    else if (is_link || app->screen == SCREEN_ONLINE)
        services_join(services, start);
    else if (record_parse(text, strlen(text), tr(S_THE_CLIPBOARD), 0, &record, &problem))
        study_open(app, &record);
    else
        app_warn(app, TOPIC_OPENING, problem.text);
}
