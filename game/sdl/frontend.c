#include "game/sdl/frontend.h"

#include "engine/base/thread.h"
#include "game/screens/layout.h"
#include "game/sdl/desktop.h"
#include "game/sdl/picture.h"

#include <stdlib.h>

enum { FRAME_MS = 15, PAINT_AHEAD_PIXELS = 2560 * 1600 };

static void wake(void *context)
{
    (void)context;
    SDL_Event event = {.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

static void look_replaced(void *context)
{
    Frontend *frontend = context;
    const AssetSet *font = &frontend->services.app.look.assets[ASSET_FONT];
    fonts_use(frontend->painter.fonts, font->count > 0 ? &font->variants[0] : NULL);
    painter_forget(&frontend->painter);
    sound_forget(&frontend->sound);
    frontend->stale = true;
}

static void perform_effects(Frontend *frontend)
{
    App *app = &frontend->services.app;
    Effect effect;
    while (services_next_effect(&frontend->services, &effect)) {
        if (effect.kind == EFFECT_SOUND && app->settings.sound)
            frontend->queued_sounds |= 1U << effect.index;
        else if (effect.kind == EFFECT_COPY)
            SDL_SetClipboardText(effect.text);
        else if (effect.kind == EFFECT_PASTE)
            desktop_paste(&frontend->services);
        else if (effect.kind == EFFECT_OPEN_FOLDER)
            desktop_open_folder(app, (Folder)effect.index);
        else if (effect.kind == EFFECT_SAVE_PICTURE)
            picture_save_board(app, frontend->painter.fonts);
        else if (effect.kind == EFFECT_FULLSCREEN)
            window_toggle_fullscreen(&frontend->window);
        else if (effect.kind == EFFECT_QUIT)
            frontend->quit = true;
    }
}

bool frontend_paint_unseen(Frontend *frontend)
{
    int width = frontend->services.app.settings.window_width;
    int height = frontend->services.app.settings.window_height;
    if (!painter_resize(&frontend->painter, width, height, layout_scale(width, height, 1)))
        return false;
    frontend_lay_out(frontend);
    painter_paint(&frontend->painter, &frontend->ui.frame.list);
    return true;
}

static void paint_ahead(void *frontend)
{
    frontend_paint_unseen(frontend);
}

/* Reaching the display takes about as long as painting, so the two go side by side. */
bool frontend_open_window(Frontend *frontend, bool fullscreen, Problem *problem)
{
    const Settings *settings = &frontend->services.app.settings;
    bool modest = settings->window_width * settings->window_height <= PAINT_AHEAD_PIXELS;
    Thread *painting = modest ? thread_start(paint_ahead, frontend, NULL) : NULL;
    bool opened = window_open(&frontend->window, settings, fullscreen, problem);
    if (painting)
        thread_join(painting);
    return opened;
}

Frontend *frontend_open(const Launch *launch, Problem *problem)
{
    window_set_hints();
    Frontend *frontend = calloc(1, sizeof *frontend);
    Fonts *fonts = frontend ? fonts_open(problem) : NULL;
    if (!fonts) {
        if (!frontend)
            problem_set(problem, "%s", tr(S_OUT_OF_MEMORY));
        free(frontend);
        return NULL;
    }
    frontend->painter.fonts = fonts;
    frontend->dropped_text = g_string_new(NULL);
    frontend->stale = true;
    frontend->save_size_at = NEVER;
    frontend->theme_ready = services_start(&frontend->services, launch, (Wake){wake, NULL},
                                           (LookHooks){look_replaced, frontend});
    return frontend;
}

static void save_window_size(Frontend *frontend)
{
    App *app = &frontend->services.app;
    Settings noted = app->settings;
    frontend->save_size_at = NEVER;
    if (window_note_size(&frontend->window, &noted))
        app_update(app,
                   MESSAGE(MESSAGE_WINDOW_SIZE, .size = {noted.window_width, noted.window_height}));
}

void frontend_close(Frontend *frontend)
{
    if (frontend->window.handle) {
        if (frontend->save_size_at != NEVER)
            save_window_size(frontend);
        perform_effects(frontend);
        SDL_HideWindow(frontend->window.handle);
    }
    sound_close(&frontend->sound);
    fonts_use(frontend->painter.fonts, NULL);
    services_stop(&frontend->services);
    painter_free(&frontend->painter);
    fonts_close(frontend->painter.fonts);
    window_close(&frontend->window);
    g_string_free(frontend->dropped_text, TRUE);
    free(frontend);
    SDL_Quit();
}

void frontend_lay_out(Frontend *frontend)
{
    const Painter *painter = &frontend->painter;
    if (!painter->surface)
        return;
    Display display = {(float)painter->surface->w / painter->scale,
                       (float)painter->surface->h / painter->scale, painter->scale,
                       painter_text_width, &frontend->painter};
    ui_build(&frontend->ui, &frontend->services.app, display);
}

void frontend_present(Frontend *frontend)
{
    SDL_Point size = window_pixels(&frontend->window);
    float scale = layout_scale(size.x, size.y, window_density(&frontend->window));
    frontend->stale = false;
    frontend->painted_at = frontend->services.app.now;
    if (!painter_resize(&frontend->painter, size.x, size.y, scale))
        return;
    frontend_lay_out(frontend);
    SDL_Rect changed = painter_paint(&frontend->painter, &frontend->ui.frame.list);
    window_show(&frontend->window, frontend->painter.surface, &changed, !SDL_RectEmpty(&changed));
}

void frontend_act(Frontend *frontend, Action action)
{
    frontend->stale = true;
    if (action.kind != ACTION_NONE)
        app_apply(&frontend->services.app, action);
    perform_effects(frontend);
    frontend_lay_out(frontend); /* the next event is judged against what this one did */
}

/* After the frame, since opening the audio device can take a moment. */
static void play_sounds(Frontend *frontend)
{
    const App *app = &frontend->services.app;
    for (int asset = 0; asset < ASSET_COUNT; asset++) {
        if (frontend->queued_sounds >> asset & 1)
            sound_play(&frontend->sound, &app->look, (Asset)asset, app->settings.volume);
    }
    frontend->queued_sounds = 0;
    sound_rest(&frontend->sound);
}

static int64_t next_frame_time(const Frontend *frontend)
{
    return frontend->stale ? 0
                           : SDL_max(frontend->ui.frame.redraw_at, frontend->painted_at + FRAME_MS);
}

void frontend_step(Frontend *frontend, int longest_ms)
{
    Services *services = &frontend->services;
    services_read_clock(services);
    if (!frontend->window.fully_open)
        frontend_present(frontend); /* nothing else comes before the first frame */
    if (frontend->save_size_at <= services->app.now)
        save_window_size(frontend);
    frontend->stale |= services_sync(services);
    perform_effects(frontend);
    if (next_frame_time(frontend) <= services->app.now)
        frontend_present(frontend);
    if (!frontend->stale)
        services_frame_shown(services);
    play_sounds(frontend);

    services_read_clock(services);
    int64_t due = SDL_min(next_frame_time(frontend), services_next_sync(services));
    int64_t wait = SDL_clamp(due - services->app.now, 0, longest_ms);
    SDL_Event event;
    for (bool any = SDL_WaitEventTimeout(&event, (int)wait); any && !frontend->quit;
         any = SDL_PollEvent(&event)) {
        services_read_clock(services);
        frontend_handle_event(frontend, &event);
    }
}
