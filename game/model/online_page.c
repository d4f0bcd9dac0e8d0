#include "game/model/online_page.h"

#include "engine/words/terms.h"
#include "game/model/online_session.h"
#include "game/model/saving.h"

#include <string.h>

const char *online_page_text(const App *app, OnlineField field)
{
    if (app->online.texts[field])
        return app->online.texts[field];
    if (field == FIELD_SERVER)
        return app->settings.server;
    return field == FIELD_NAME ? app->settings.names[SEAT_ONE] : "";
}

Terms online_page_terms(const App *app)
{
    return app->online.has_terms ? app->online.terms : app->match_session.match.round.terms;
}

int online_page_stored_count(const App *app)
{
    return app->online.stored ? (int)app->online.stored->len : 0;
}

const SavedOnline *online_page_stored(const App *app, int index)
{
    return &g_array_index(app->online.stored, SavedOnline, index);
}

Sentence stored_online_title(const SavedOnline *stored)
{
    if (stored->opponent_name[0])
        return sentence(_("Match with %s"), stored->opponent_name);
    return sentence("%s",
                    stored->hosting ? _("A match that you host") : _("A match that you joined"));
}

Sentence stored_online_details(const SavedOnline *stored)
{
    if (stored->unreadable.text[0])
        return sentence("%s", stored->unreadable.text);
    g_autofree char *terms = terms_title(stored->terms);
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(stored->time);
    g_autofree char *when = time ? g_date_time_format(time, _("%Y-%m-%d %H:%M")) : NULL;
    return sentence(stored->reach == ONLINE_OTHER_MACHINES
                        ? _("%s · %s · Opens a port on your network")
                        : "%s · %s",
                    when ? when : _("No date"), terms);
}

void online_page_enter(App *app)
{
    if (online_session_snapshot(app))
        app->screen = SCREEN_BOARD;
    else
        app_emit(app, (Effect){.kind = EFFECT_LIST_ONLINE});
}

/* The name that was typed becomes seat one's, for later matches too. */
static bool adopt_name(App *app)
{
    const char *name = app->online.texts[FIELD_NAME];
    if (!name)
        return true;
    if (!settings_set_name(&app->settings, SEAT_ONE, name)) {
        app_warn(
            app, TOPIC_IMPORT,
            sentence(ngettext("A name can have %d character at most.",
                              "A name can have %d characters at most.", SETTINGS_NAME_LENGTH_MAX),
                     SETTINGS_NAME_LENGTH_MAX)
                .text);
        return false;
    }
    g_clear_pointer(&app->online.texts[FIELD_NAME], g_free);
    session_seat(&app->match_session, SEAT_ONE, CONTROLLER_PERSON, "",
                 app->settings.names[SEAT_ONE]);
    save_settings(app);
    return true;
}

static void open_match(App *app, Effect effect)
{
    const OnlineSnapshot *online = online_session_snapshot(app);
    if (online && online->invitation[0] && effect.text && strstr(effect.text, online->invitation))
        app_inform(app, _("That is your own invitation. Send it to your opponent."));
    else if (online && online->phase == ONLINE_PLAYING)
        app_inform(app, _("Leave this online round before joining another."));
    else if (adopt_name(app))
        app_emit(app, effect);
}

static void forget(App *app, Action action)
{
    const SavedOnline *stored = online_page_stored(app, action.index);
    if (action.value) {
        app_emit(app, (Effect){EFFECT_FORGET_ONLINE, .text = stored->key});
        return;
    }
    app->dialog = (Dialog){DIALOG_FORGET,
                           _("Forget this match?"),
                           sentence("%s", _("A round that is not finished is lost for good. "
                                            "Finished rounds stay in your games.")),
                           _("Keep it"),
                           _("Forget"),
                           .prefers_decline = true,
                           .confirmed = ACT(ACTION_FORGET_ONLINE, action.index, 1)};
}

void online_page_apply(App *app, Action action)
{
    OnlinePage *page = &app->online;
    bool names_stored = action.index >= 0 && action.index < online_page_stored_count(app);
    if (action.kind == ACTION_HOST) {
        open_match(app, (Effect){EFFECT_HOST, .index = action.index});
    } else if (action.kind == ACTION_JOIN) {
        open_match(app, (Effect){EFFECT_JOIN, .text = action.text});
    } else if (action.kind == ACTION_RESUME_ONLINE && names_stored) {
        open_match(app, (Effect){EFFECT_RESUME_ONLINE,
                                 .text = online_page_stored(app, action.index)->key});
    } else if (action.kind == ACTION_FORGET_ONLINE && names_stored) {
        forget(app, action);
    } else if (action.kind == ACTION_ONLINE_TEXT) {
        g_free(page->texts[action.index]);
        page->texts[action.index] = g_strdup(action.text);
    } else if (action.kind == ACTION_ONLINE_TERMS && terms_are_valid(action.plan->terms)) {
        page->terms = action.plan->terms;
        page->has_terms = true;
    }
}

void online_page_receive(App *app, GArray *stored)
{
    g_clear_pointer(&app->online.stored, g_array_unref);
    app->online.stored = stored;
}

void online_page_free(OnlinePage *page)
{
    for (int field = 0; field < FIELD_COUNT; field++)
        g_clear_pointer(&page->texts[field], g_free);
    g_clear_pointer(&page->stored, g_array_unref);
}
