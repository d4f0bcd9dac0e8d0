#include "game/sdl/desktop.h"

#include "engine/base/file.h"

#include <SDL.h>
#include <string.h>

void desktop_paste(Services *services)
{
    char *text = SDL_GetClipboardText();
    services_open_text(services, text ? text : "");
    SDL_free(text);
}

void desktop_open_folder(App *app, Folder folder)
{
    g_autofree char *name = storage_folder(app, folder);
    Path path = path_from(name);
    Problem problem;
    if (!folder_make(path.text, &problem)) {
        app_notify(app, TOPIC_GENERAL, problem.text);
        return;
    }
    path = path_real(path.text);
    Buffer url = {0};
    buffer_append_text(&url, path.text[0] == '/' ? "file://" : "file:///");
    for (const char *at = path.text; *at; at++) {
        if (path_is_separator(*at))
            buffer_append_char(&url, '/');
        else if (*at == ' ' || strchr("%#?\"<>[]^`{|}", *at))
            buffer_printf(&url, "%%%02X", (unsigned)*at);
        else
            buffer_append_char(&url, *at);
    }
    if (!url.failed)
        SDL_OpenURL(buffer_text(&url));
    buffer_free(&url);
    /* SDL cannot tell whether a file manager opened, so the path is given as well. */
    app_notify(app, TOPIC_CONFIRMATION, sentence(_("The folder is %s"), path.text).text);
}
