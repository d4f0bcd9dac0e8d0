#include "game/services/theme_loader.h"

#include "engine/base/text.h"
#include "engine/host/catalog/themes.h"

#include <glib.h>
#include <string.h>

#define DEFAULT_THEME "wood"

/* Long enough that an ordinary theme is in the first frame. */
enum { START_WAIT_MS = 400, START_POLL_US = 1000 };

struct Preview {
    Job job;
    ThemeEntry theme;
    Look look;
};

static void load(void *context)
{
    ThemeLoader *theme_loader = context;
    theme_loader->loaded =
        theme_load(&theme_loader->tried, theme_loader->tried_use, &theme_loader->job.stop,
                   &theme_loader->look, &theme_loader->problem);
}

static void choose(ThemeLoader *theme_loader, const App *app, const ThemeEntry *theme)
{
    theme_loader->tried = *theme;
    theme_loader->tried_use = app->settings.music ? ART_WHOLE : ART_NO_MUSIC;
    theme_loader->tried_stamp = theme_stamp(theme, &app->catalog);
    theme_loader->missing[0] = '\0';
}

static void wear(ThemeLoader *theme_loader, const Port *port, const Look *look, const char *id)
{
    Look old = theme_loader->worn_look;
    theme_loader->worn_look = *look;
    theme_loader->drawn = false;
    text_copy(theme_loader->worn, ID_SIZE, id);
    port_send(port, MESSAGE(MESSAGE_LOOK, .look = look));
    theme_loader->hooks.replaced(theme_loader->hooks.context);
    look_free(&old);
}

static void pass_on_warnings(const Port *port, char **warnings)
{
    int others = warnings ? (int)g_strv_length(warnings) - 1 : 0;
    if (warnings)
        port_notify(port, TOPIC_THEME, warnings[0]);
    if (others > 0)
        port_notify(
            port, TOPIC_THEME,
            sentence(ngettext("The theme has %d more warning; fiveline-cli check lists it.",
                              "The theme has %d more warnings; fiveline-cli check lists them.",
                              others),
                     others)
                .text);
}

/* A theme that fails leaves the last good look in place. */
static bool wear_loaded(ThemeLoader *theme_loader, const Port *port)
{
    port_notify(port, TOPIC_THEME, NULL);
    if (theme_loader->loaded)
        wear(theme_loader, port, &theme_loader->look, theme_loader->tried.id);
    else
        port_notify(port, TOPIC_THEME, theme_loader->problem.text);
    pass_on_warnings(port, theme_loader->loaded ? theme_loader->look.warnings : NULL);
    return theme_loader->loaded;
}

void theme_loader_frame_shown(ThemeLoader *theme_loader, const Port *port)
{
    if (!theme_loader->drawn)
        port_send(port, MESSAGE(MESSAGE_THEME_DRAWN, .text = theme_loader->worn));
    theme_loader->drawn = true;
}

/* False if it is still loading. */
static bool load_first(ThemeLoader *theme_loader, bool patient, Wake wake)
{
    if (patient || theme_loader->tried.origin == ORIGIN_BUNDLED) {
        load(theme_loader);
        return true;
    }
    job_start(&theme_loader->job, load, theme_loader, wake);
    int64_t until = g_get_monotonic_time() + START_WAIT_MS * G_TIME_SPAN_MILLISECOND;
    while (!job_collect(&theme_loader->job)) {
        if (g_get_monotonic_time() > until)
            return false;
        g_usleep(START_POLL_US);
    }
    return true;
}

bool theme_loader_start(ThemeLoader *theme_loader, const Port *port, LookHooks hooks, bool patient)
{
    const App *app = port->app;
    theme_loader->hooks = hooks;
    const ThemeEntry *chosen = catalog_find_theme(&app->catalog, app->settings.theme);
    if (chosen) {
        choose(theme_loader, app, chosen);
        if (load_first(theme_loader, patient, port->wake) && wear_loaded(theme_loader, port))
            return true;
    }
    const ThemeEntry *fallback = catalog_find_theme(&app->catalog, DEFAULT_THEME);
    for (int i = 0; !fallback && i < app->catalog.theme_count; i++) {
        if (app->catalog.themes[i].origin == ORIGIN_BUNDLED)
            fallback = &app->catalog.themes[i];
    }
    Look look;
    if (fallback && theme_load(fallback, ART_WHOLE, NULL, &look, NULL))
        wear(theme_loader, port, &look, "");
    return false;
}

static void follow_choice(ThemeLoader *theme_loader, const Port *port, bool poll)
{
    const App *app = port->app;
    const char *id = app->settings.theme;
    const ThemeEntry *theme = catalog_find_theme(&app->catalog, id);
    if (!theme && app->catalog_complete && strcmp(theme_loader->missing, id) != 0) {
        text_copy(theme_loader->missing, ID_SIZE, id);
        theme_loader->tried.path[0] = '\0';
        port_notify(
            port, TOPIC_THEME,
            sentence(_("The theme \"%s\" is not installed. Choose another in Settings."), id).text);
    }
    if (!theme)
        return;
    bool other = strcmp(theme->id, theme_loader->tried.id) != 0 ||
                 strcmp(theme->path, theme_loader->tried.path) != 0;
    bool edited = !other && poll && theme_stamp(theme, &app->catalog) != theme_loader->tried_stamp;
    if (edited)
        theme_loader->previews_current = false;
    bool lacks_music =
        app->settings.music && app->look.has_music && theme_loader->tried_use != ART_WHOLE;
    if (other || edited || lacks_music) {
        choose(theme_loader, app, theme);
        job_start(&theme_loader->job, load, theme_loader, port->wake);
    }
}

static void load_preview(void *context)
{
    Preview *preview = context;
    theme_load(&preview->theme, ART_PREVIEW, &preview->job.stop, &preview->look, NULL);
}

static void show_previews(const ThemeLoader *theme_loader, const Port *port)
{
    port_send(port, MESSAGE(MESSAGE_PREVIEWS, .previews = {theme_loader->preview_count,
                                                           theme_loader->preview_looks}));
}

void theme_loader_drop_previews(ThemeLoader *theme_loader, const Port *port)
{
    for (int i = 0; i < theme_loader->preview_count; i++) /* so that all wind up at once */
        atomic_store(&theme_loader->previews[i].job.stop, true);
    for (int i = 0; i < theme_loader->preview_count; i++) {
        if (job_cancel(&theme_loader->previews[i].job))
            look_free(&theme_loader->previews[i].look);
        look_free(&theme_loader->preview_looks[i]);
    }
    bool had_any = theme_loader->preview_count > 0;
    g_clear_pointer(&theme_loader->preview_looks, g_free);
    g_clear_pointer(&theme_loader->previews, g_free);
    theme_loader->preview_count = theme_loader->previews_started = 0;
    theme_loader->previews_current = false;
    if (had_any) {
        show_previews(theme_loader, port);
        theme_loader->hooks.replaced(theme_loader->hooks.context);
    }
}

/* One at a time, but a slow one is overtaken at the next poll. */
static void sync_previews(ThemeLoader *theme_loader, const Port *port, bool poll)
{
    const App *app = port->app;
    bool changed = app->screen == SCREEN_SETTINGS && !theme_loader->previews_current;
    if (changed) {
        theme_loader_drop_previews(theme_loader, port);
        theme_loader->previews_current = true;
        theme_loader->preview_count = app->catalog.theme_count;
        theme_loader->preview_looks = g_new0(Look, theme_loader->preview_count);
        theme_loader->previews = g_new0(Preview, theme_loader->preview_count);
    }
    for (int i = 0; i < theme_loader->previews_started; i++) {
        if (job_collect(&theme_loader->previews[i].job)) {
            theme_loader->preview_looks[i] = theme_loader->previews[i].look;
            changed = true;
        }
    }
    if (changed)
        show_previews(theme_loader, port);
    if ((changed || poll) && theme_loader->previews_started < theme_loader->preview_count) {
        Preview *next = &theme_loader->previews[theme_loader->previews_started];
        next->theme = app->catalog.themes[theme_loader->previews_started++];
        job_start(&next->job, load_preview, next, port->wake);
    }
}

/* A slow theme must not keep the next choice waiting. */
static void abandon_if_unwanted(ThemeLoader *theme_loader, const App *app)
{
    if (strcmp(theme_loader->tried.id, app->settings.theme) == 0 || !job_cancel(&theme_loader->job))
        return;
    if (theme_loader->loaded)
        look_free(&theme_loader->look);
    theme_loader->tried.path[0] = '\0';
}

void theme_loader_sync(ThemeLoader *theme_loader, const Port *port, bool poll)
{
    abandon_if_unwanted(theme_loader, port->app);
    if (job_collect(&theme_loader->job))
        wear_loaded(theme_loader, port);
    if (!theme_loader->job.busy)
        follow_choice(theme_loader, port, poll);
    sync_previews(theme_loader, port, poll);
}

void theme_loader_stop(ThemeLoader *theme_loader, const Port *port)
{
    if (job_cancel(&theme_loader->job) && theme_loader->loaded)
        look_free(&theme_loader->look);
    theme_loader_drop_previews(theme_loader, port);
    look_free(&theme_loader->worn_look);
}
