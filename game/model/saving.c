#include "game/model/saving.h"

#include <string.h>

enum { FIRST_RETRY_MS = 1000, LONGEST_RETRY_MS = 8000 };

static const NoticeTopic TOPICS[] = {[WRITE_MATCH] = TOPIC_SAVE_MATCH,
                                     [WRITE_SETTINGS] = TOPIC_SAVE_SETTINGS,
                                     [WRITE_KEEP] = TOPIC_SAVE_GAME,
                                     [WRITE_WITHDRAW] = TOPIC_SAVE_GAME,
                                     [WRITE_PROGRESS] = TOPIC_SAVE_PROGRESS};

void saving_attempt(App *app)
{
    Saving *saving = &app->saving;
    saving->retry_at = NEVER;
    if (saving->writes.count > 0 && !saving->attempting)
        app_emit(app, (Effect){.kind = EFFECT_WRITE});
    saving->attempting = saving->writes.count > 0;
}

static void request(App *app, Write write)
{
    writes_add(&app->saving.writes, write);
    app->saving.retry_ms = FIRST_RETRY_MS;
    saving_attempt(app);
}

void save_match(App *app)
{
    request(app, (Write){WRITE_MATCH, .matters = match_has_progress(&app->match_session.match)});
}

void save_settings(App *app)
{
    request(app, (Write){WRITE_SETTINGS, .matters = true});
}

void save_progress(App *app)
{
    request(app, (Write){WRITE_PROGRESS, .matters = true});
}

void save_settings_in_passing(App *app)
{
    request(app, (Write){WRITE_SETTINGS, .matters = false});
}

void save_round(App *app, const Session *session)
{
    if (session->kind->policy.kept_as == KIND_OTHER || session->match.round.count == 0)
        return;
    FinishedRound *round = g_new(FinishedRound, 1);
    session_finished_round(session, round);
    request(app, (Write){WRITE_KEEP, true, session->match.stamp, .round = round});
}

void save_withdrawal(App *app, const Session *session)
{
    if (session->kind->policy.kept_as != KIND_OTHER)
        request(app, (Write){WRITE_WITHDRAW, true, .stamp = session->match.stamp});
}

Sentence saving_failure(const Write *write)
{
    const char *cause = write->failure.text;
    switch (write->kind) {
    case WRITE_MATCH:
        return sentence(_("The match is not saved: %s"), cause);
    case WRITE_SETTINGS:
        return sentence(_("Your settings hold for now, but are not saved: %s"), cause);
    case WRITE_PROGRESS:
        return sentence(_("Your progress is not saved: %s"), cause);
    case WRITE_KEEP:
        return sentence(_("A finished round is not in your games yet: %s"), cause);
    default:
        return sentence(_("A round that you took back is still in your games: %s"), cause);
    }
}

/* A finished round is the worst to lose, and the settings the least. */
static const Write *gravest_loss(const Writes *writes)
{
    static const int ranks[] = {
        [WRITE_KEEP] = 4, [WRITE_PROGRESS] = 3, [WRITE_MATCH] = 2, [WRITE_WITHDRAW] = 1};
    const Write *gravest = NULL;
    for (int i = 0; i < writes->count; i++) {
        const Write *write = &writes->items[i];
        if (write->matters && (!gravest || ranks[write->kind] > ranks[gravest->kind]))
            gravest = write;
    }
    return gravest;
}

static void quit_or_ask(App *app)
{
    const Write *loss = gravest_loss(&app->saving.writes);
    app->saving.quitting = false;
    if (!loss) {
        app_emit(app, (Effect){.kind = EFFECT_QUIT});
        return;
    }
    app->dialog = (Dialog){
        .kind = DIALOG_UNSAVED,
        .title = _("Quit without saving?"),
        .text = sentence(_("%s\nPut that right, and Fiveline will save and close by itself."),
                         saving_failure(loss).text),
        .decline_label = _("Stay"),
        .confirm_label = _("Quit anyway"),
        .prefers_decline = true,
        .confirmed = ACT(ACTION_QUIT, .value = QUIT_AT_ONCE)};
}

void saving_quit(App *app)
{
    app->saving.quitting = true;
    saving_attempt(app);
    if (!app->saving.attempting)
        quit_or_ask(app);
}

static bool is_waiting(const Writes *writes, NoticeTopic topic)
{
    for (int i = 0; i < writes->count; i++) {
        if (TOPICS[writes->items[i].kind] == topic)
            return true;
    }
    return false;
}

bool saving_receive(App *app, const Problem *failures, int count)
{
    Saving *saving = &app->saving;
    g_assert(count == saving->writes.count);
    bool news = saving->quitting;
    for (int i = 0, index = 0; i < count; i++) {
        Write *write = &saving->writes.items[index];
        NoticeTopic topic = TOPICS[write->kind];
        /* A cause is said once, not at every stone and every retry. */
        bool changed = strcmp(failures[i].text, write->failure.text) != 0;
        write->failure = failures[i];
        news |= changed;
        if (failures[i].text[0]) {
            index++;
        } else {
            writes_remove(&saving->writes, index);
            write = NULL;
        }
        if (write ? changed : !is_waiting(&saving->writes, topic))
            notices_withdraw(&app->notices, topic);
        if (write && changed)
            app_warn(app, topic, saving_failure(write).text);
    }
    saving->attempting = false;
    saving->retry_at = saving->writes.count > 0 ? app->now + saving->retry_ms : NEVER;
    saving->retry_ms = MIN(2 * saving->retry_ms, LONGEST_RETRY_MS);
    if (saving->quitting || app->dialog.kind == DIALOG_UNSAVED)
        quit_or_ask(app);
    return news;
}

void saving_settings(const App *app, Settings *settings)
{
    *settings = app->settings;
    memcpy(settings->theme, app->saving.proven_theme, sizeof settings->theme);
}
