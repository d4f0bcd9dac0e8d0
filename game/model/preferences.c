#include "game/model/preferences.h"

#include "game/model/levels.h"
#include "game/model/rating.h"
#include "game/model/saving.h"
#include "game/model/setup.h"

#include <string.h>

enum { TEXT_SIZE_STEP = 25 };

static const int THINK_TIMES_MS[] = {100, 200, 500, 1000, 2000, 3000, 5000, 10000, 30000};

static void toggle(Settings *settings, Switch which)
{
    bool *switches[] = {[SWITCH_TOUCH] = &settings->confirm_on_touch,
                        [SWITCH_MOUSE] = &settings->confirm_on_mouse,
                        [SWITCH_SOUND] = &settings->sound,
                        [SWITCH_MUSIC] = &settings->music,
                        [SWITCH_MOTION] = &settings->reduced_motion,
                        [SWITCH_FORBIDDEN] = &settings->mark_forbidden};
    *switches[which] = !*switches[which];
}

static int next_think_time(int present, int direction)
{
    int count = sizeof THINK_TIMES_MS / sizeof *THINK_TIMES_MS;
    for (int i = 0; i < count; i++) {
        int time = THINK_TIMES_MS[direction > 0 ? i : count - 1 - i];
        if ((time - present) * direction > 0)
            return time;
    }
    return present;
}

static int32_t next_value(const AiOption *option, int direction)
{
    if (option->type != FIVELINE_OPTION_NUMBER)
        return (option->value + direction + option->max + 1) % (option->max + 1);
    int64_t value = option->value + (int64_t)direction * option->step;
    if (value < option->min)
        return option->min;
    return value > option->max ? option->max : (int32_t)value;
}

static void step_option(App *app, int ai_index, int option_index, int direction)
{
    if (ai_index >= app->catalog.ai_count ||
        option_index >= app->catalog.ais[ai_index].option_count)
        return;
    AiEntry *ai = &app->catalog.ais[ai_index];
    AiOption *option = &ai->options[option_index];
    option->value = next_value(option, direction);
    if (!ai_store_option(ai, option, &app->settings))
        app_warn(app, TOPIC_GENERAL,
                 _("The settings have no room for another option, so this one is not kept."));
    if (level_option_tempers(ai, option))
        setup_follow_options(app, ai);
}

/* A new choice is saved only once it has been drawn. */
static void choose_theme(App *app, const char *id)
{
    g_strlcpy(app->settings.theme, id, sizeof app->settings.theme);
    if (strcmp(id, app->saving.proven_theme) != 0)
        return;
    app->saving.theme_confirmations++;
    save_settings(app);
}

static int next_text_size(int present, int direction)
{
    int steps = direction > 0 ? present / TEXT_SIZE_STEP + 1 : (present - 1) / TEXT_SIZE_STEP;
    return CLAMP(steps * TEXT_SIZE_STEP, SETTINGS_TEXT_SIZE_MIN, SETTINGS_TEXT_SIZE_MAX);
}

/* What has been put into words already goes. A write that still fails says so again. */
static void choose_language(App *app, const char *code)
{
    if (strcmp(code, app->settings.language) == 0)
        return;
    language_read(code, app->settings.language, NULL);
    notices_free(&app->notices);
    app->study.remark = (Sentence){""};
}

void preferences_apply(App *app, Action action)
{
    Settings *settings = &app->settings;
    if (action.kind == ACTION_TOGGLE) {
        toggle(settings, (Switch)action.index);
    } else if (action.kind == ACTION_VOLUME && action.value != settings->volume) {
        settings->volume = action.value;
        app_emit(app, (Effect){.kind = EFFECT_SOUND, .index = ASSET_STONE_SOUND});
    } else if (action.kind == ACTION_MUSIC_VOLUME && action.value != settings->music_volume) {
        settings->music_volume = action.value;
    } else if (action.kind == ACTION_THINK_TIME) {
        settings->think_time_ms = next_think_time(settings->think_time_ms, action.value);
    } else if (action.kind == ACTION_TEXT_SIZE) {
        settings->text_size = next_text_size(settings->text_size, action.value);
    } else if (action.kind == ACTION_LANGUAGE) {
        choose_language(app, action.text);
    } else if (action.kind == ACTION_THEME && action.index < app->catalog.theme_count) {
        choose_theme(app, app->catalog.themes[action.index].id);
        return;
    } else if (action.kind == ACTION_CHOOSE_PACKAGE) {
        app_emit(app, (Effect){.kind = EFFECT_CHOOSE_PACKAGE});
        return;
    } else if (action.kind == ACTION_ANSWER_INSTALL) {
        app_emit(app, (Effect){EFFECT_ANSWER_INSTALL, .value = action.value});
        return;
    } else if (action.kind == ACTION_RESET_PROGRESS) {
        rating_reset_progress(app, action.value);
        return;
    } else if (action.kind == ACTION_OPTION) {
        step_option(app, action.index / AI_OPTIONS_MAX, action.index % AI_OPTIONS_MAX,
                    action.value);
    } else {
        return;
    }
    save_settings(app);
}

void preferences_ask_to_install(App *app, const char *question)
{
    app->dialog = (Dialog){DIALOG_INSTALL,
                           _("Install a program?"),
                           sentence("%s", question),
                           _("Cancel"),
                           _("Install"),
                           .prefers_decline = true,
                           .declined = ACT(ACTION_ANSWER_INSTALL),
                           .confirmed = ACT(ACTION_ANSWER_INSTALL, .value = 1),
                           .escaped = ACT(ACTION_ANSWER_INSTALL)};
}

void preferences_theme_installed(App *app, const char *id)
{
    choose_theme(app, id);
    app_inform(app, sentence(_("The theme \"%s\" is installed."), id).text);
}

void preferences_theme_drawn(App *app, const char *id)
{
    if (strcmp(id, app->settings.theme) != 0 || strcmp(id, app->saving.proven_theme) == 0)
        return;
    g_strlcpy(app->saving.proven_theme, id, sizeof app->saving.proven_theme);
    save_settings(app);
}

void preferences_window_resized(App *app, int width, int height)
{
    if (width == app->settings.window_width && height == app->settings.window_height)
        return;
    app->settings.window_width = width;
    app->settings.window_height = height;
    save_settings_in_passing(app);
}
