#include "game/sdl/game.h"

#include "game/sdl/desktop.h"
#include "game/sdl/picture.h"
#include "game/ui/layout.h"

#include <stdlib.h>

enum { FRAME_MS = 15, PAINT_AHEAD_PIXELS = 2560 * 1600 };

static void wake(void *context)
{
    (void)context;
    SDL_Event event = {.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

static bool check_look(const Look *look, Problem *problem)
{
    for (int asset = 0; asset < ASSET_COUNT; asset++) {
        for (int i = 0; i < look->assets[asset].count; i++) {
            const Blob *blob = &look->assets[asset].variants[i];
            if ((asset < ASSET_STONE_SOUND && !sprite_check(blob, problem)) ||
                (asset == ASSET_FONT && !font_check(blob, problem)))
                return false;
        }
    }
    return true;
}

static void look_replaced(void *context)
{
    Game *game = context;
    const AssetSet *font = &game->services.app.look.assets[ASSET_FONT];
    fonts_use(game->painter.fonts, font->count > 0 ? &font->variants[0] : NULL);
    painter_forget(&game->painter);
    sound_forget(&game->sound);
    game->stale = true;
}

static void perform_effects(Game *game)
{
    App *app = &game->services.app;
    Effect effect;
    while (services_next_effect(&game->services, &effect)) {
        if (effect.kind == EFFECT_SOUND && app->settings.sound)
            game->queued_sounds |= 1U << effect.index;
        else if (effect.kind == EFFECT_COPY)
            SDL_SetClipboardText(app->copied);
        else if (effect.kind == EFFECT_PASTE)
            desktop_paste(&game->services);
        else if (effect.kind == EFFECT_OPEN_FOLDER)
            desktop_open_folder(app, (Folder)effect.index);
        else if (effect.kind == EFFECT_SAVE_PICTURE)
            picture_save_board(app, game->painter.fonts);
        else if (effect.kind == EFFECT_FULLSCREEN)
            window_toggle_fullscreen(&game->window);
        else if (effect.kind == EFFECT_QUIT)
            game->quit = true;
    }
}

bool game_paint_unseen(Game *game)
{
    int width = game->services.app.settings.window_width;
    int height = game->services.app.settings.window_height;
    if (!painter_resize(&game->painter, width, height, layout_scale(width, height, 1)))
        return false;
    game_lay_out(game);
    painter_paint(&game->painter, &game->ui.frame.list);
    return true;
}

static void paint_ahead(void *game)
{
    game_paint_unseen(game);
}

/* Reaching the display takes about as long as painting, so the two go side by side. */
bool game_open_window(Game *game, bool fullscreen, Problem *problem)
{
    const Settings *settings = &game->services.app.settings;
    bool modest = settings->window_width * settings->window_height <= PAINT_AHEAD_PIXELS;
    window_set_hints();
    Thread *painting = modest ? thread_start(paint_ahead, game, NULL) : NULL;
    bool opened = window_open(&game->window, settings, fullscreen, problem);
    if (painting)
        thread_join(painting);
    return opened;
}

Game *game_open(const Launch *launch, Problem *problem)
{
    Game *game = calloc(1, sizeof *game);
    Fonts *fonts = game ? fonts_open(problem) : NULL;
    if (!fonts) {
        if (!game)
            problem_set(problem, "%s", tr(S_OUT_OF_MEMORY));
        free(game);
        return NULL;
    }
    game->painter.fonts = fonts;
    game->stale = true;
    game->save_size_at = NEVER;
    game->theme_ready = services_start(&game->services, launch, (Wake){wake, NULL},
                                       (LookHooks){check_look, look_replaced, game});
    return game;
}

static void save_window_size(Game *game)
{
    App *app = &game->services.app;
    game->save_size_at = NEVER;
    if (window_note_size(&game->window, &app->settings))
        app_emit(app, (Effect){.kind = EFFECT_SAVE_SETTINGS});
}

void game_close(Game *game)
{
    if (game->window.handle) {
        if (game->save_size_at != NEVER)
            save_window_size(game);
        perform_effects(game);
        SDL_HideWindow(game->window.handle);
    }
    sound_close(&game->sound);
    fonts_use(game->painter.fonts, NULL);
    services_stop(&game->services);
    painter_free(&game->painter);
    fonts_close(game->painter.fonts);
    window_close(&game->window);
    free(game);
    SDL_Quit();
}

void game_lay_out(Game *game)
{
    const Painter *painter = &game->painter;
    if (!painter->surface)
        return;
    Display display = {(float)painter->surface->w / painter->scale,
                       (float)painter->surface->h / painter->scale, painter->scale,
                       painter_text_width, &game->painter};
    ui_build(&game->ui, &game->services.app, display);
}

void game_present(Game *game)
{
    SDL_Point size = window_pixels(&game->window);
    float scale = layout_scale(size.x, size.y, window_density(&game->window));
    game->stale = false;
    game->painted_at = game->services.app.now;
    if (!painter_resize(&game->painter, size.x, size.y, scale))
        return;
    game_lay_out(game);
    SDL_Rect changed = painter_paint(&game->painter, &game->ui.frame.list);
    window_show(&game->window, game->painter.surface, changed);
}

void game_act(Game *game, Action action)
{
    game->stale = true;
    if (action.kind != ACTION_NONE)
        app_apply(&game->services.app, action);
    perform_effects(game);
    game_lay_out(game); /* the next event is judged against what this one did */
}

/* After the frame, since opening the audio device can take a moment. */
static void play_sounds(Game *game)
{
    const App *app = &game->services.app;
    for (int asset = 0; asset < ASSET_COUNT; asset++) {
        if (game->queued_sounds >> asset & 1)
            sound_play(&game->sound, &app->look, (Asset)asset, app->settings.volume);
    }
    game->queued_sounds = 0;
    sound_rest(&game->sound);
}

static int64_t next_frame_time(const Game *game)
{
    return game->stale ? 0 : SDL_max(game->ui.frame.redraw_at, game->painted_at + FRAME_MS);
}

void game_step(Game *game, int longest_ms)
{
    Services *services = &game->services;
    services_read_clock(services);
    if (!game->window.fully_open)
        game_present(game); /* nothing else comes before the first frame */
    if (game->save_size_at <= services->app.now)
        save_window_size(game);
    game->stale |= services_sync(services);
    int notices = services->app.notices.count;
    perform_effects(game);
    game->stale |= notices != services->app.notices.count;
    if (next_frame_time(game) <= services->app.now)
        game_present(game);
    play_sounds(game);

    services_read_clock(services);
    int64_t due = SDL_min(next_frame_time(game), services_next_sync(services));
    int64_t wait = SDL_clamp(due - services->app.now, 0, longest_ms);
    SDL_Event event;
    for (bool any = SDL_WaitEventTimeout(&event, (int)wait); any && !game->quit;
         any = SDL_PollEvent(&event)) {
        services_read_clock(services);
        game_handle_event(game, &event);
    }
}
