#include "game/sdl/desktop.h"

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
    Path path = storage_folder(app, folder);
    Problem problem;
    if (!folder_make(path.text, &problem)) {
        app_warn(app, TOPIC_GENERAL, problem.text);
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
    app_inform(app, say(S_FOLDER_IS, path.text).text);
}
