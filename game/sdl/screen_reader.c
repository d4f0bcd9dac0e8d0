#include "game/sdl/screen_reader.h"

#include "engine/os/desktop/bridge.h"
#include "game/screens/access/narrator.h"
#include "game/screens/access/operate.h"
#include "game/screens/access/outliner.h"
#include "game/sdl/native.h"

struct ScreenReader {
    Ui *ui;
    const Window *window;
    Bridge *system;
    GQueue requests; /* of ReaderRequest */

    const Outline *outline; /* NULL until a reader has come; the rest is set up with it */
    Outliner outliner;
    Narrator narrator;
};

static void wake(void *context G_GNUC_UNUSED)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static void show(ScreenReader *reader)
{
    const Gui *gui = &reader->ui->gui;
    SDL_Window *handle = reader->window->handle;
    float scale = gui->display.scale / window_pixels_per_unit(reader->window);
    Outline *outline = outliner_make(&reader->outliner, reader->ui, scale);
    outline->active = SDL_GetWindowFlags(handle) & SDL_WINDOW_INPUT_FOCUS;
    SDL_GetWindowPosition(handle, &outline->left, &outline->top);
    reader->outline = outline;
    bridge_show(reader->system, outline);
    /* After the change of focus, which would cut it short. */
    g_autofree char *words = narrator_follow(&reader->narrator, reader->ui);
    if (words)
        bridge_announce(reader->system, words);
}

static void start(void *context)
{
    ScreenReader *reader = context;
    outliner_init(&reader->outliner);
    narrator_init(&reader->narrator);
    g_string_truncate(reader->ui->speech, 0);
    show(reader);
}

static void keep_request(void *context, ReaderRequest request)
{
    ScreenReader *reader = context;
    request.text = g_strdup(request.text);
    g_queue_push_tail(&reader->requests, g_memdup2(&request, sizeof request));
    wake(reader);
}

static void free_request(void *kept)
{
    ReaderRequest *request = kept;
    g_free((char *)request->text);
    g_free(request);
}

ScreenReader *screen_reader_open(Ui *ui, const Window *window)
{
    ScreenReader *reader = g_new0(ScreenReader, 1);
    reader->ui = ui;
    reader->window = window;
    reader->system = bridge_open(native_window(window->handle),
                                 (ReaderHooks){reader, wake, start, keep_request});
    return reader;
}

void screen_reader_close(ScreenReader *reader)
{
    bridge_close(reader->system);
    g_queue_clear_full(&reader->requests, free_request);
    if (reader->outline) {
        outliner_free(&reader->outliner);
        narrator_free(&reader->narrator);
    }
    g_free(reader);
}

void screen_reader_follow(ScreenReader *reader)
{
    if (reader->outline)
        show(reader);
}

void screen_reader_serve(ScreenReader *reader)
{
    bridge_serve(reader->system);
}

bool screen_reader_next_action(ScreenReader *reader, Action *action)
{
    ReaderRequest *request = g_queue_pop_head(&reader->requests);
    if (!request)
        return false;
    *action = ui_operate(reader->ui, reader->outline, request);
    free_request(request);
    return true;
}
