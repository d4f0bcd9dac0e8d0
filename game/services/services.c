#include "game/services/services.h"

#include "engine/learn/lesson.h"
#include "engine/os/entropy.h"
#include "engine/os/paths.h"
#include "game/model/saving.h"
#include "game/services/import.h"

#include <stdio.h>

/* How often plugin and theme folders are looked at. */
enum { LOOK_MS = 400 };

static void deliver(void *context, const AppMessage *message)
{
    Services *services = context;
    services->changed |= app_update(&services->app, message);
}

static int64_t now_ms(void)
{
    return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

static int64_t wall_seconds(void)
{
    return g_get_real_time() / G_TIME_SPAN_SECOND;
}

void services_read_clock(Services *services)
{
    deliver(services, MESSAGE(MESSAGE_TIME, .time = {now_ms(), wall_seconds()}));
}

bool services_start(Services *services, const Launch *launch, Wake wake, LookHooks hooks)
{
    services->port = (Port){&services->app, wake, deliver, services};
    Settings *settings = &services->storage.saved_settings;
    SettingsWarnings warnings = {0};
    settings_load(settings, launch->config, &warnings);
    launch_apply_language(launch, settings);
    if (hooks.speak && hooks.speak(hooks.context, settings->language) && warnings.count > 0) {
        warnings.count = 0; /* they are in another language */
        settings_load(settings, launch->config, &warnings);
    }
    Match saved;
    Sentence match_warning = {""};
    bool resumes =
        !launch->for_picture && storage_start(&services->storage, &saved, &match_warning);
    AppStart start = {now_ms(),
                      wall_seconds(),
                      entropy_seed(),
                      settings,
                      .catalog_complete = launch->for_picture,
                      .saved = resumes ? &saved : NULL};
    launch_apply(launch, start.saved, settings);
    if (launch->for_picture)
        catalog_scan(&start.catalog, settings, NULL);
    else
        catalog_scan_quick(&start.catalog, settings);
    app_start(&services->app, &start);

    if (match_warning.text[0])
        port_notify(&services->port, TOPIC_START, match_warning.text);
    for (int i = 0; i < warnings.count; i++)
        port_notify(&services->port, TOPIC_START, warnings.items[i].text);
    services->study.draft.enabled = services->storage.lock || services->storage.saves_match;
    link_start(&services->link, &services->port, services->storage.lock, !launch->new_match);
    return theme_loader_start(&services->theme_loader, &services->port, hooks, launch->for_picture);
}

bool services_open_operand(Services *services, const Launch *launch, const char *path)
{
    ReplayOptions options = {.has_rule = launch->rule, .rule = services->app.settings.rule};
    bool opened = import_path(&services->port, &services->scanner, path, options);
    if (services->app.study.files.incoming) /* so that the first frame shows it */
        draft_restore(&services->study.draft, &services->port);
    return opened;
}

void services_open_path(Services *services, const char *path)
{
    import_path(&services->port, &services->scanner, path, (ReplayOptions){0});
}

void services_open_text(Services *services, const char *text)
{
    import_text(&services->port, &services->scanner, text);
}

/* A few small files, so the page has them in its first frame. */
static void load_lessons(const Port *port)
{
    g_autofree char *folder = path_in(FOLDER_SHARE, "assets/lessons");
    Problem problem;
    port_send(port, MESSAGE(MESSAGE_LESSONS, .lessons = lessons_load(folder, &problem)));
    if (problem.text[0])
        port_notify(port, TOPIC_GENERAL, problem.text);
}

/* Returns false for an effect that is the front end's. */
static bool perform(Services *services, Effect effect)
{
    const Port *port = &services->port;
    switch (effect.kind) {
    case EFFECT_WRITE:
        storage_write(&services->storage, port);
        return true;
    case EFFECT_THINK:
        thinker_ask(&services->thinker, port, (unsigned)effect.index);
        return true;
    case EFFECT_STOP_THINKING:
        thinker_interrupt(&services->thinker);
        return true;
    case EFFECT_LIST_GAMES:
        lister_start(&services->lister, port);
        return true;
    case EFFECT_LOAD_LESSONS:
        load_lessons(port);
        return true;
    case EFFECT_OPEN_PATH:
        services_open_path(services, effect.text);
        return true;
    case EFFECT_STUDY:
        study_services_perform(&services->study, port, effect);
        return true;
    case EFFECT_INSTALL:
        installer_start(&services->installer, port, effect.text);
        return true;
    case EFFECT_ANSWER_INSTALL:
        installer_answer(&services->installer, port, effect.value);
        return true;
    case EFFECT_START_ANALYSIS:
        analyser_start(&services->analyser, port, effect.value);
        return true;
    case EFFECT_STOP_ANALYSIS:
        analyser_cancel(&services->analyser);
        return true;
    case EFFECT_ANALYSE_ROUND:
        analyser_start_round(&services->analyser, port);
        return true;
    case EFFECT_JUDGE_ATTEMPT:
        analyser_judge_attempt(&services->analyser, port);
        return true;
    default:
        return link_perform(&services->link, port, effect);
    }
}

bool services_next_effect(Services *services, Effect *effect)
{
    while (app_take_effect(&services->app, effect)) {
        if (!perform(services, *effect))
            return true;
    }
    return false;
}

bool services_sync(Services *services)
{
    const Port *port = &services->port;
    bool looks = services->app.now >= services->next_look;
    if (scanner_collect(&services->scanner, port))
        theme_loader_drop_previews(&services->theme_loader, port);
    if (looks) {
        services->next_look = services->app.now + LOOK_MS;
        scanner_look(&services->scanner, port);
    }
    theme_loader_sync(&services->theme_loader, port, looks);
    installer_collect(&services->installer, port, &services->scanner);
    lister_collect(&services->lister, port);
    analyser_collect(&services->analyser, port);
    link_collect(&services->link, port);
    study_services_sync(&services->study, port);
    puzzle_solver_sync(&services->puzzle_solver, port);
    thinker_collect(&services->thinker, port);
    if (app_next_tick(&services->app) <= services->app.now)
        port_send(port, MESSAGE(MESSAGE_TICK));
    bool changed = services->changed;
    services->changed = false;
    return changed;
}

int64_t services_next_sync(const Services *services)
{
    const App *app = &services->app;
    if (services->changed || app->effects.queue.length > 0)
        return app->now;
    return MIN(app_next_tick(app), services->next_look);
}

void services_frame_shown(Services *services)
{
    theme_loader_frame_shown(&services->theme_loader, &services->port);
    if (!services->app.progress_loaded)
        storage_load_progress(&services->storage, &services->port);
}

static void write_for_the_last_time(Services *services)
{
    const Writes *writes = &services->app.saving.writes;
    deliver(services, MESSAGE(MESSAGE_CLOSING));
    storage_write(&services->storage, &services->port);
    for (int i = 0; i < writes->count; i++) {
        if (writes->items[i].matters)
            fprintf(stderr, "fiveline: %s\n", saving_failure(&writes->items[i]).text);
    }
}

void services_stop(Services *services)
{
    write_for_the_last_time(services);
    study_services_stop(&services->study, &services->port);
    link_stop(&services->link, &services->port);
    analyser_stop(&services->analyser);
    job_cancel(&services->puzzle_solver.job);
    thinker_stop(&services->thinker);
    theme_loader_stop(&services->theme_loader, &services->port);
    installer_stop(&services->installer);
    scanner_stop(&services->scanner);
    lister_stop(&services->lister);
    storage_stop(&services->storage);
    app_free(&services->app);
}
