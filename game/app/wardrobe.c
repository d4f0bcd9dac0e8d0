#include "game/app/wardrobe.h"

#include "engine/host/themes.h"
#include "engine/os/text.h"

#include <stdlib.h>
#include <string.h>

#define DEFAULT_THEME "wood"

static void load(void *context)
{
    Wardrobe *wardrobe = context;
    wardrobe->loaded =
        theme_load(&wardrobe->tried, &wardrobe->job.stop, &wardrobe->look, &wardrobe->problem);
}

static void choose(Wardrobe *wardrobe, const ThemeEntry *theme)
{
    wardrobe->tried = *theme;
    wardrobe->tried_stamp = theme_stamp(theme);
    wardrobe->missing[0] = '\0';
}

/* A theme that fails leaves the last good look in place. */
static bool wear_loaded(Wardrobe *wardrobe, App *app)
{
    bool trusted = wardrobe->tried.origin == ORIGIN_BUNDLED;
    if (wardrobe->loaded && !trusted &&
        !wardrobe->hooks.check(&wardrobe->look, &wardrobe->problem)) {
        look_free(&wardrobe->look);
        wardrobe->loaded = false;
    }
    notices_withdraw(&app->notices, TOPIC_THEME);
    if (!wardrobe->loaded) {
        app_warn(app, TOPIC_THEME, wardrobe->problem.text);
        return false;
    }
    Look old = app->look;
    app->look = wardrobe->look;
    wardrobe->hooks.replaced(wardrobe->hooks.context);
    look_free(&old);
    return true;
}

bool wardrobe_start(Wardrobe *wardrobe, App *app)
{
    look_init(&app->look);
    const ThemeEntry *chosen = catalog_find_theme(&app->catalog, app->settings.theme);
    if (chosen) {
        choose(wardrobe, chosen);
        load(wardrobe);
        if (wear_loaded(wardrobe, app))
            return true;
    }
    const ThemeEntry *fallback = catalog_find_theme(&app->catalog, DEFAULT_THEME);
    for (int i = 0; !fallback && i < app->catalog.theme_count; i++) {
        if (app->catalog.themes[i].origin == ORIGIN_BUNDLED)
            fallback = &app->catalog.themes[i];
    }
    if (fallback && theme_load(fallback, NULL, &app->look, NULL))
        wardrobe->hooks.replaced(wardrobe->hooks.context);
    return false;
}

static bool follow_choice(Wardrobe *wardrobe, App *app, bool poll, Wake wake)
{
    const char *id = app->settings.theme;
    const ThemeEntry *theme = catalog_find_theme(&app->catalog, id);
    if (!theme && app->catalog_complete && strcmp(wardrobe->missing, id) != 0) {
        text_copy(wardrobe->missing, ID_SIZE, id);
        wardrobe->tried.path[0] = '\0';
        app_warn(app, TOPIC_THEME, say(S_THEME_MISSING, id).text);
        return true;
    }
    if (!theme)
        return false;
    bool other = strcmp(theme->id, wardrobe->tried.id) != 0 ||
                 strcmp(theme->path, wardrobe->tried.path) != 0;
    bool edited = !other && poll && theme_stamp(theme) != wardrobe->tried_stamp;
    if (edited)
        wardrobe->previews_current = false;
    if (other || edited) {
        choose(wardrobe, theme);
        job_start(&wardrobe->job, load, wardrobe, wake);
    }
    return false;
}

static void load_previews(void *context)
{
    Wardrobe *wardrobe = context;
    const atomic_bool *stop = &wardrobe->preview_job.stop;
    for (int i = 0; i < wardrobe->preview_count && !atomic_load(stop); i++)
        theme_load(&wardrobe->preview_themes[i], stop, &wardrobe->previews[i], NULL);
}

static void free_looks(Look *looks, int count)
{
    for (int i = 0; i < count; i++)
        look_free(&looks[i]);
    free(looks);
}

static void start_previews(Wardrobe *wardrobe, const Catalog *catalog, Wake wake)
{
    size_t count = (size_t)catalog->theme_count;
    wardrobe->previews_current = true;
    wardrobe->preview_themes = calloc(count + 1, sizeof(ThemeEntry));
    wardrobe->previews = calloc(count + 1, sizeof(Look));
    bool has_room = wardrobe->preview_themes && wardrobe->previews;
    wardrobe->preview_count = has_room ? catalog->theme_count : 0;
    for (int i = 0; i < wardrobe->preview_count; i++)
        wardrobe->preview_themes[i] = catalog->themes[i];
    job_start(&wardrobe->preview_job, load_previews, wardrobe, wake);
}

static void show_previews(Wardrobe *wardrobe, App *app, Look *previews, int count)
{
    free_looks(app->previews, app->preview_count);
    app->previews = previews;
    app->preview_count = count;
    free(wardrobe->preview_themes);
    wardrobe->preview_themes = NULL;
}

void wardrobe_drop_previews(Wardrobe *wardrobe, App *app)
{
    if (job_cancel(&wardrobe->preview_job))
        free_looks(wardrobe->previews, wardrobe->preview_count);
    if (app->previews)
        wardrobe->hooks.replaced(wardrobe->hooks.context);
    show_previews(wardrobe, app, NULL, 0);
    wardrobe->previews_current = false;
}

bool wardrobe_sync(Wardrobe *wardrobe, App *app, bool poll, Wake wake)
{
    bool changed = job_collect(&wardrobe->job);
    if (changed)
        wear_loaded(wardrobe, app);
    if (!wardrobe->job.busy)
        changed |= follow_choice(wardrobe, app, poll, wake);
    if (job_collect(&wardrobe->preview_job)) {
        show_previews(wardrobe, app, wardrobe->previews, wardrobe->preview_count);
        wardrobe->hooks.replaced(wardrobe->hooks.context);
        changed = true;
    }
    if (app->screen == SCREEN_SETTINGS && !wardrobe->previews_current &&
        !wardrobe->preview_job.busy)
        start_previews(wardrobe, &app->catalog, wake);
    return changed;
}

void wardrobe_stop(Wardrobe *wardrobe, App *app)
{
    if (job_cancel(&wardrobe->job) && wardrobe->loaded)
        look_free(&wardrobe->look);
    wardrobe_drop_previews(wardrobe, app);
    look_free(&app->look);
}
