#include "game/services/theme_loader.h"

#include "engine/base/text.h"
#include "engine/host/catalog/themes.h"

#include <stdlib.h>
#include <string.h>

#define DEFAULT_THEME "wood"

static void load(void *context)
{
    ThemeLoader *theme_loader = context;
    theme_loader->loaded = theme_load(&theme_loader->tried, &theme_loader->job.stop,
                                      &theme_loader->look, &theme_loader->problem);
}

static void choose(ThemeLoader *theme_loader, const ThemeEntry *theme)
{
    theme_loader->tried = *theme;
    theme_loader->tried_stamp = theme_stamp(theme);
    theme_loader->missing[0] = '\0';
}

/* A theme that fails leaves the last good look in place. */
static bool wear_loaded(ThemeLoader *theme_loader, App *app)
{
    bool trusted = theme_loader->tried.origin == ORIGIN_BUNDLED;
    if (theme_loader->loaded && !trusted &&
        !theme_loader->hooks.check(&theme_loader->look, &theme_loader->problem)) {
        look_free(&theme_loader->look);
        theme_loader->loaded = false;
    }
    notices_withdraw(&app->notices, TOPIC_THEME);
    if (!theme_loader->loaded) {
        app_warn(app, TOPIC_THEME, theme_loader->problem.text);
        return false;
    }
    Look old = app->look;
    app->look = theme_loader->look;
    theme_loader->hooks.replaced(theme_loader->hooks.context);
    look_free(&old);
    return true;
}

bool theme_loader_start(ThemeLoader *theme_loader, App *app)
{
    look_init(&app->look);
    const ThemeEntry *chosen = catalog_find_theme(&app->catalog, app->settings.theme);
    if (chosen) {
        choose(theme_loader, chosen);
        load(theme_loader);
        if (wear_loaded(theme_loader, app))
            return true;
    }
    const ThemeEntry *fallback = catalog_find_theme(&app->catalog, DEFAULT_THEME);
    for (int i = 0; !fallback && i < app->catalog.theme_count; i++) {
        if (app->catalog.themes[i].origin == ORIGIN_BUNDLED)
            fallback = &app->catalog.themes[i];
    }
    if (fallback && theme_load(fallback, NULL, &app->look, NULL))
        theme_loader->hooks.replaced(theme_loader->hooks.context);
    return false;
}

static bool follow_choice(ThemeLoader *theme_loader, App *app, bool poll, Wake wake)
{
    const char *id = app->settings.theme;
    const ThemeEntry *theme = catalog_find_theme(&app->catalog, id);
    if (!theme && app->catalog_complete && strcmp(theme_loader->missing, id) != 0) {
        text_copy(theme_loader->missing, ID_SIZE, id);
        theme_loader->tried.path[0] = '\0';
        app_warn(app, TOPIC_THEME, say(S_THEME_MISSING, id).text);
        return true;
    }
    if (!theme)
        return false;
    bool other = strcmp(theme->id, theme_loader->tried.id) != 0 ||
                 strcmp(theme->path, theme_loader->tried.path) != 0;
    bool edited = !other && poll && theme_stamp(theme) != theme_loader->tried_stamp;
    if (edited)
        theme_loader->previews_current = false;
    if (other || edited) {
        choose(theme_loader, theme);
        job_start(&theme_loader->job, load, theme_loader, wake);
    }
    return false;
}

static void load_previews(void *context)
{
    ThemeLoader *theme_loader = context;
    const atomic_bool *stop = &theme_loader->preview_job.stop;
    for (int i = 0; i < theme_loader->preview_count && !atomic_load(stop); i++)
        theme_load(&theme_loader->preview_themes[i], stop, &theme_loader->previews[i], NULL);
}

static void free_looks(Look *looks, int count)
{
    for (int i = 0; i < count; i++)
        look_free(&looks[i]);
    free(looks);
}

static void start_previews(ThemeLoader *theme_loader, const Catalog *catalog, Wake wake)
{
    size_t count = (size_t)catalog->theme_count;
    theme_loader->previews_current = true;
    theme_loader->preview_themes = calloc(count + 1, sizeof(ThemeEntry));
    theme_loader->previews = calloc(count + 1, sizeof(Look));
    bool has_room = theme_loader->preview_themes && theme_loader->previews;
    theme_loader->preview_count = has_room ? catalog->theme_count : 0;
    for (int i = 0; i < theme_loader->preview_count; i++)
        theme_loader->preview_themes[i] = catalog->themes[i];
    job_start(&theme_loader->preview_job, load_previews, theme_loader, wake);
}

static void show_previews(ThemeLoader *theme_loader, App *app, Look *previews, int count)
{
    free_looks(app->previews, app->preview_count);
    app->previews = previews;
    app->preview_count = count;
    free(theme_loader->preview_themes);
    theme_loader->preview_themes = NULL;
}

void theme_loader_drop_previews(ThemeLoader *theme_loader, App *app)
{
    if (job_cancel(&theme_loader->preview_job))
        free_looks(theme_loader->previews, theme_loader->preview_count);
    if (app->previews)
        theme_loader->hooks.replaced(theme_loader->hooks.context);
    show_previews(theme_loader, app, NULL, 0);
    theme_loader->previews_current = false;
}

bool theme_loader_sync(ThemeLoader *theme_loader, App *app, bool poll, Wake wake)
{
    bool changed = job_collect(&theme_loader->job);
    if (changed)
        wear_loaded(theme_loader, app);
    if (!theme_loader->job.busy)
        changed |= follow_choice(theme_loader, app, poll, wake);
    if (job_collect(&theme_loader->preview_job)) {
        show_previews(theme_loader, app, theme_loader->previews, theme_loader->preview_count);
        theme_loader->hooks.replaced(theme_loader->hooks.context);
        changed = true;
    }
    if (app->screen == SCREEN_SETTINGS && !theme_loader->previews_current &&
        !theme_loader->preview_job.busy)
        start_previews(theme_loader, &app->catalog, wake);
    return changed;
}

void theme_loader_stop(ThemeLoader *theme_loader, App *app)
{
    if (job_cancel(&theme_loader->job) && theme_loader->loaded)
        look_free(&theme_loader->look);
    theme_loader_drop_previews(theme_loader, app);
    look_free(&app->look);
}
