#include "game/sdl/loop.h"

#include "game/sdl/events.h"

enum { FRAME_MS = 15 };

/* After the frame, since opening the audio device can take a moment. */
static void play_sounds(Frontend *frontend)
{
    const App *app = &frontend->services.app;
    for (int asset = 0; asset < ASSET_COUNT; asset++) {
        if (frontend->queued_sounds >> asset & 1)
            sound_play(&frontend->sound, &app->look, (Asset)asset, app->settings.volume);
    }
    frontend->queued_sounds = 0;
    sound_keep_music(&frontend->sound, &app->look,
                     app->settings.music ? app->settings.music_volume : 0);
    sound_rest(&frontend->sound);
}

static int64_t next_frame_time(const Frontend *frontend)
{
    return frontend->stale ? 0
                           : SDL_max(frontend->ui.gui.redraw_at, frontend->painted_at + FRAME_MS);
}

/* Input that is not among SDL's events, and has waited for the first frame. */
static void take_other_input(Frontend *frontend)
{
    if (!frontend->reader) {
        frontend->reader = screen_reader_open(&frontend->ui, &frontend->window);
        gamepads_start(&frontend->pads);
    }
    Input key;
    if (gamepads_repeat(&frontend->pads, frontend->services.app.now, &key))
        frontend_act(frontend, ui_input(&frontend->ui, &key));
    for (Action action; screen_reader_next_action(frontend->reader, &action);)
        frontend_act(frontend, action);
}

void loop_step(Frontend *frontend, int longest_ms)
{
    Services *services = &frontend->services;
    services_read_clock(services);
    if (!frontend->window.fully_open)
        frontend_present(frontend); /* nothing else comes before the first frame */
    take_other_input(frontend);
    if (frontend->save_size_at <= services->app.now)
        frontend_save_size(frontend);
    frontend_follow_language(frontend);
    frontend->stale |= services_sync(services);
    frontend_perform_effects(frontend);
    if (next_frame_time(frontend) <= services->app.now)
        frontend_present(frontend);
    if (!frontend->stale)
        services_frame_shown(services);
    play_sounds(frontend);
    screen_reader_serve(frontend->reader);

    services_read_clock(services);
    int64_t pads_due = gamepads_poll(&frontend->pads, services->app.now);
    int64_t due = SDL_min(next_frame_time(frontend), services_next_sync(services));
    due = MIN(due, pads_due);
    int64_t wait = SDL_clamp(due - services->app.now, 0, longest_ms);
    SDL_Event event;
    for (bool any = SDL_WaitEventTimeout(&event, (int)wait); any && !frontend->quit;
         any = SDL_PollEvent(&event)) {
        services_read_clock(services);
        events_handle(frontend, &event);
    }
}
