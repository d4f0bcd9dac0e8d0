#include "game/sdl/desktop.h"

#include "engine/base/i18n.h"
#include "engine/os/file.h"

#include <SDL.h>

void desktop_paste(Services *services)
{
    char *text = SDL_GetClipboardText();
    services_open_text(services, text ? text : "");
    SDL_free(text);
}

void desktop_open_folder(App *app, Folder folder)
{
    g_autofree char *name = storage_folder(app, folder);
    g_autofree char *path = g_canonicalize_filename(name, NULL);
    Problem problem;
    if (!folder_make(path, &problem)) {
        app_notify(app, TOPIC_GENERAL, problem.text);
        return;
    }
    g_autofree char *url = g_filename_to_uri(path, NULL, NULL);
    if (url)
        SDL_OpenURL(url);
    /* SDL cannot tell whether a file manager opened, so the path is given as well. */
    app_notify(app, TOPIC_CONFIRMATION, sentence(_("The folder is %s"), path).text);
}
