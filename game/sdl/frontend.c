#include "game/sdl/frontend.h"

#include "engine/base/side_names.h"
#include "game/screens/layout.h"
#include "game/sdl/desktop.h"
#include "game/sdl/native.h"
#include "game/sdl/picture.h"

enum { PAINT_AHEAD_PIXELS = 2560 * 1600 };

static void wake(void *context)
{
    (void)context;
    SDL_Event event = {.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

static void look_replaced(void *context)
{
    Frontend *frontend = context;
    App *app = &frontend->services.app;
    const AssetSet *fonts = &app->look.assets[ASSET_FONT];
    const Blob *font = fonts->count > 0 ? &fonts->variants[0] : &(Blob){0};
    Problem problem;
    if (!text_engine_use_font(frontend->painter.text, font->bytes, font->size, &problem))
        app_notify(app, TOPIC_GENERAL, problem.text);
    text_engine_scale_letters(frontend->painter.text, app->look.measures[MEASURE_TEXT_SCALE]);
    side_names_set(app->look.side_names[0], app->look.side_names[1]);
    painter_forget(&frontend->painter);
    sound_forget(&frontend->sound);
    if (frontend->sound.music)
        sound_keep_music(&frontend->sound, &app->look, frontend->sound.music_volume);
    frontend->stale = true;
}

static bool speak(void *context, const char *language)
{
    Frontend *frontend = context;
    return language_keeper_follow(&frontend->language, frontend->painter.text, language);
}

void frontend_follow_language(Frontend *frontend)
{
    Services *services = &frontend->services;
    bool new_fonts = text_engine_refresh(frontend->painter.text);
    bool new_language = speak(frontend, services->app.settings.language);
    if (new_language) /* for the reasons why plugins were refused */
        scanner_restart(&services->scanner, &services->port);
    if (language_keeper_report(&frontend->language, &services->app) || new_fonts || new_language) {
        painter_forget(&frontend->painter);
        frontend->stale = true;
    }
}

void frontend_perform_effects(Frontend *frontend)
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
            picture_save_board(app, frontend->painter.text);
        else if (effect.kind == EFFECT_COPY_PICTURE)
            picture_copy_board(app, frontend->painter.text, frontend->window.handle);
        else if (effect.kind == EFFECT_CHOOSE_PACKAGE)
            installer_choose(&frontend->services.installer, &frontend->services.port,
                             native_window(frontend->window.handle));
        else if (effect.kind == EFFECT_FULLSCREEN)
            window_toggle_fullscreen(&frontend->window);
        else if (effect.kind == EFFECT_QUIT)
            frontend->quit = true;
    }
}

static float scale_of(const Frontend *frontend, int width, int height, float density)
{
    return layout_scale(width, height, density) * (float)frontend->services.app.settings.text_size /
           100;
}

bool frontend_paint_unseen(Frontend *frontend)
{
    int width = frontend->services.app.settings.window_width;
    int height = frontend->services.app.settings.window_height;
    if (!painter_resize(&frontend->painter, width, height, scale_of(frontend, width, height, 1)))
        return false;
    frontend_lay_out(frontend);
    painter_paint(&frontend->painter, &frontend->ui.gui.list);
    return true;
}

static gpointer paint_ahead(gpointer frontend)
{
    frontend_paint_unseen(frontend);
    return NULL;
}

/* Reaching the display takes about as long as painting, so the two go side by side. */
bool frontend_open_window(Frontend *frontend, bool fullscreen, Problem *problem)
{
    const Settings *settings = &frontend->services.app.settings;
    bool modest = settings->window_width * settings->window_height <= PAINT_AHEAD_PIXELS;
    GThread *painting = modest ? g_thread_new("paint", paint_ahead, frontend) : NULL;
    bool opened = window_open(&frontend->window, settings, fullscreen, problem);
    if (painting)
        g_thread_join(painting);
    /* SDL changed the locale for a moment, in which gettext may have found no translations. */
    i18n_speak(i18n_language());
    if (opened)
        frontend->services.study.chooser.parent = native_window(frontend->window.handle);
    return opened;
}

static char *get_clipboard(void)
{
    char *text = SDL_GetClipboardText();
    char *copy = g_strdup(text);
    SDL_free(text);
    return copy;
}

static void set_clipboard(const char *text)
{
    SDL_SetClipboardText(text);
}

Frontend *frontend_open(const Launch *launch, Problem *problem)
{
    window_set_hints();
    TextEngine *text = text_engine_new(problem);
    if (!text)
        return NULL;
    if (!launch->for_picture)
        text_engine_never_wait(text);
    Frontend *frontend = g_new0(Frontend, 1);
    frontend->painter.text = text;
    ui_init(&frontend->ui, (Clipboard){get_clipboard, set_clipboard});
    frontend->dropped_text = g_string_new(NULL);
    frontend->stale = true;
    frontend->save_size_at = NEVER;
    frontend->theme_ready = services_start(&frontend->services, launch, (Wake){wake, NULL},
                                           (LookHooks){look_replaced, frontend, speak});
    language_keeper_report(&frontend->language, &frontend->services.app);
    return frontend;
}

void frontend_save_size(Frontend *frontend)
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
    g_clear_pointer(&frontend->reader, screen_reader_close);
    gamepads_stop(&frontend->pads);
    if (frontend->window.handle) {
        if (frontend->save_size_at != NEVER)
            frontend_save_size(frontend);
        frontend_perform_effects(frontend);
        SDL_HideWindow(frontend->window.handle);
    }
    sound_close(&frontend->sound);
    services_stop(&frontend->services);
    ui_free(&frontend->ui);
    painter_free(&frontend->painter);
    text_engine_free(frontend->painter.text);
    window_close(&frontend->window);
    g_string_free(frontend->dropped_text, TRUE);
    g_free(frontend);
    SDL_Quit();
}

void frontend_lay_out(Frontend *frontend)
{
    const Painter *painter = &frontend->painter;
    if (!painter->surface)
        return;
    Display display = {(float)painter->surface->w / painter->scale,
                       (float)painter->surface->h / painter->scale, painter->scale,
                       .typesetter = painter_typesetter(&frontend->painter)};
    ui_build(&frontend->ui, &frontend->services.app, display);
}

static void follow_caret(Frontend *frontend)
{
    Rect caret;
    bool wanted = ui_text_input(&frontend->ui, &caret);
    float scale = frontend->painter.scale;
    SDL_Rect pixels = {(int)(caret.x * scale), (int)(caret.y * scale), (int)(caret.w * scale),
                       (int)(caret.h * scale)};
    if (frontend->window.handle)
        window_want_text(&frontend->window, wanted ? &pixels : NULL);
}

void frontend_present(Frontend *frontend)
{
    SDL_Point size = window_pixels(&frontend->window);
    float scale = scale_of(frontend, size.x, size.y, window_density(&frontend->window));
    frontend->stale = false;
    frontend->painted_at = frontend->services.app.now;
    if (!painter_resize(&frontend->painter, size.x, size.y, scale))
        return;
    frontend_lay_out(frontend);
    painter_paint(&frontend->painter, &frontend->ui.gui.list);
    const Damage *damage = &frontend->painter.damage;
    window_show(&frontend->window, frontend->painter.surface, damage->parts, damage->count);
    follow_caret(frontend);
    if (frontend->reader)
        screen_reader_follow(frontend->reader);
}

void frontend_act(Frontend *frontend, Action action)
{
    frontend->stale = true;
    if (action.kind != ACTION_NONE)
        app_apply(&frontend->services.app, action);
    frontend_follow_language(frontend);
    frontend_perform_effects(frontend);
    frontend_lay_out(frontend); /* the next event is judged against what this one did */
    follow_caret(frontend);
}
