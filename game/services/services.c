#include "game/services/services.h"

#include "engine/base/clock.h"
#include "engine/base/entropy.h"
#include "engine/base/spelling.h"
#include "engine/base/text.h"
#include "game/model/remote.h"
#include "game/model/setup.h"
#include "game/model/study.h"
#include "game/model/table.h"

#include <string.h>

/* How often plugin and theme folders are looked at. */
enum { POLL_MS = 400 };

void services_read_clock(Services *services)
{
    services->app.now = clock_now_ms();
    services->app.wall_seconds = clock_wall_ms() / 1000;
}

static void override_id(char id[ID_SIZE], const char *flag)
{
    if (flag) {
        text_copy_clean(id, ID_SIZE, flag);
        spelling_lower(id);
    }
}

/* `saved` may be NULL. */
static void apply_flags(App *app, const Launch *launch, const Match *saved)
{
    /* Defaults that stand in for an unreadable file are no reason to give a match up. */
    if (saved && app->settings.unreadable) {
        app->settings.board_size = saved->round.board.size;
        text_copy(app->settings.opponent, ID_SIZE, saved->opponent);
    }
    if (launch->size)
        app->settings.board_size = launch->size;
    app->settings.new_match |= launch->new_match;
    override_id(app->settings.opponent, launch->ai);
    override_id(app->settings.theme, launch->theme);
    if (strcmp(app->settings.opponent, OPPONENT_HUMAN) != 0)
        text_copy(app->settings.level, ID_SIZE, app->settings.opponent);
}

bool services_start(Services *services, const Launch *launch, Wake wake, LookHooks hooks)
{
    App *app = &services->app;
    services->wake = wake;
    services->theme_loader.hooks = hooks;
    services_read_clock(services);
    app->random.state = entropy_seed();
    SettingsWarnings warnings = {0};
    settings_load(&app->settings, launch->config, &warnings);
    app->catalog_complete = launch->for_picture;
    if (launch->for_picture)
        catalog_scan(&app->catalog, &app->settings, NULL);
    else
        catalog_scan_quick(&app->catalog, &app->settings);
    Match saved;
    bool resumes = storage_start(&services->storage, app, launch->for_picture, &saved);
    for (int i = 0; i < warnings.count; i++) /* after the graver news of the match */
        app_warn(app, TOPIC_GENERAL, warnings.items[i].text);
    apply_flags(app, launch, resumes ? &saved : NULL);
    services->storage.saved_settings = app->settings;
    app_start(app, resumes ? &saved : NULL);
    return theme_loader_start(&services->theme_loader, app, launch->for_picture, wake);
}

static void scan(void *context)
{
    Services *services = context;
    catalog_scan(&services->scanned, &services->scan_settings, &services->scan_job.stop);
}

static void adopt_catalog(Services *services)
{
    App *app = &services->app;
    theme_loader_drop_previews(&services->theme_loader, app);
    catalog_free(&app->catalog);
    app->catalog = services->scanned;
    app->catalog_complete = true;
    notices_withdraw(&app->notices, TOPIC_PLUGINS);
    for (int i = 0; i < app->catalog.refusal_count; i++)
        app_warn(app, TOPIC_PLUGINS, app->catalog.refusals[i].reason.text);
    for (int i = 0; i < app->catalog.ai_count; i++) /* an option may have changed during the scan */
        ai_apply_settings(&app->catalog.ais[i], &app->settings, NULL);
    setup_check_opponent(app);
}

static bool sync_catalog(Services *services, bool poll)
{
    bool collected = job_collect(&services->scan_job);
    if (collected)
        adopt_catalog(services);
    if (poll && !services->scan_job.busy) {
        uint64_t stamp = catalog_stamp();
        if (stamp != services->catalog_stamp || !services->app.catalog_complete) {
            services->catalog_stamp = stamp;
            services->scan_settings = services->app.settings;
            job_start(&services->scan_job, scan, services, services->wake);
        }
    }
    return collected;
}

void services_rescan(Services *services)
{
    if (job_cancel(&services->scan_job))
        catalog_free(&services->scanned);
    services->app.catalog_complete = false;
    services->next_poll = services->app.now;
}

static void list_games(void *context)
{
    Services *services = context;
    services->listed = (GameLibrary){0};
    services->library_problem.text[0] = '\0';
    library_list(services->library_folder.text, &services->library_job.stop, &services->listed,
                 &services->library_problem);
}

static bool sync_library(Services *services)
{
    App *app = &services->app;
    bool collected = job_collect(&services->library_job);
    if (collected) {
        library_free(&app->library);
        app->library = services->listed;
        app->library_ready = true;
        if (services->library_problem.text[0])
            app_warn(app, TOPIC_GENERAL, services->library_problem.text);
    }
    if (services->library_stale && !services->library_job.busy) {
        services->library_stale = false;
        services->library_folder = storage_folder(app, FOLDER_GAMES);
        job_start(&services->library_job, list_games, services, services->wake);
    }
    return collected;
}

static void announce(void *context)
{
    Services *services = context;
    atomic_store(&services->news, true);
    services->wake.call(services->wake.context);
}

static void stop_analysis(Services *services)
{
    review_free(services->review);
    services->review = NULL;
}

static void start_analysis(Services *services)
{
    App *app = &services->app;
    stop_analysis(services);
    const AiEntry *analyst = study_analyst(app);
    Problem problem = {""};
    if (analyst)
        services->review =
            review_start(analyst, &app->study.record.round, 0, announce, services, &problem);
    if (!services->review) {
        app->study.analysing = false;
        app->study.has_analysis = false;
        app_warn(app, TOPIC_GENERAL, problem.text);
    }
}

static void go_offline(Services *services)
{
    online_close(services->online);
    services->online = NULL;
}

static void go_online(Services *services, Online *session, const Problem *problem)
{
    if (!session) {
        app_warn(&services->app, TOPIC_OPENING, problem->text);
        return;
    }
    go_offline(services);
    services->online = session;
    remote_begin(&services->app);
    announce(services);
}

void services_join(Services *services, const char *invitation)
{
    Problem problem;
    go_online(services, online_join(invitation, announce, services, &problem), &problem);
}

static bool read_news(Services *services)
{
    App *app = &services->app;
    if (!atomic_exchange(&services->news, false))
        return false;
    if (services->review && app->study.analysing) {
        review_snapshot(services->review, &app->study.analysis);
        if (app->study.analysis.state == REVIEW_FAILED)
            app_warn(app, TOPIC_GENERAL, app->study.analysis.problem.text);
        app->study.analysing = app->study.analysis.state == REVIEW_RUNNING;
        if (!app->study.analysing)
            stop_analysis(services);
    }
    if (services->online) {
        OnlineSnapshot snapshot;
        online_snapshot(services->online, &snapshot);
        remote_update(app, &snapshot);
    }
    return true;
}

/* Returns false for an effect that is the front end's. */
static bool perform(Services *services, Effect effect)
{
    App *app = &services->app;
    Problem problem;
    switch (effect.kind) {
    case EFFECT_SAVE_MATCH:
        storage_save_match(&services->storage, app);
        return true;
    case EFFECT_SAVE_SETTINGS:
        storage_save_settings(&services->storage, app);
        return true;
    case EFFECT_LIST_GAMES:
        services->library_stale = true;
        return true;
    case EFFECT_OPEN_GAME:
        services_open_path(services, app->library.games[effect.index].path);
        return true;
    case EFFECT_START_ANALYSIS:
        start_analysis(services);
        return true;
    case EFFECT_STOP_ANALYSIS:
        stop_analysis(services);
        return true;
    case EFFECT_HOST:
        go_online(services, online_host((OnlineReach)effect.index, announce, services, &problem),
                  &problem);
        return true;
    case EFFECT_SEND_MOVE:
        online_play(services->online, (Point){effect.index, effect.value});
        announce(services);
        return true;
    case EFFECT_REMATCH:
        online_rematch(services->online);
        return true;
    case EFFECT_GO_OFFLINE:
        go_offline(services);
        return true;
    default:
        return false;
    }
}

bool services_next_effect(Services *services, Effect *effect)
{
    while (app_take_effect(&services->app, effect)) {
        if (!perform(services, *effect))
            return true;
    }
    storage_shelve(&services->storage, &services->app);
    return false;
}

bool services_sync(Services *services)
{
    App *app = &services->app;
    bool poll = app->now >= services->next_poll;
    if (poll)
        services->next_poll = app->now + POLL_MS;
    bool changed = sync_catalog(services, poll);
    changed |= sync_library(services);
    changed |= read_news(services);
    changed |= theme_loader_sync(&services->theme_loader, app, poll, services->wake);
    changed |= app_tick(app);
    changed |= thinker_sync(&services->thinker, app, services->wake);
    return changed;
}

int64_t services_next_sync(const Services *services)
{
    int64_t tick = app_next_tick(&services->app);
    return tick < services->next_poll ? tick : services->next_poll;
}

void services_stop(Services *services)
{
    App *app = &services->app;
    go_offline(services);
    stop_analysis(services);
    thinker_stop(&services->thinker);
    theme_loader_stop(&services->theme_loader, app);
    if (job_cancel(&services->scan_job))
        catalog_free(&services->scanned);
    if (job_cancel(&services->library_job))
        library_free(&services->listed);
    library_free(&app->library);
    catalog_free(&app->catalog);
    storage_stop(&services->storage);
}
