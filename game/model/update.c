#include "game/model/update.h"

#include "game/model/games.h"
#include "game/model/learn/exercise.h"
#include "game/model/learn/learn.h"
#include "game/model/learn/lessons.h"
#include "game/model/learn/puzzles.h"
#include "game/model/navigation.h"
#include "game/model/online_page.h"
#include "game/model/online_session.h"
#include "game/model/play.h"
#include "game/model/play_actions.h"
#include "game/model/preferences.h"
#include "game/model/rating.h"
#include "game/model/retry_session.h"
#include "game/model/review.h"
#include "game/model/review_progress.h"
#include "game/model/saving.h"
#include "game/model/setup.h"
#include "game/model/study/study.h"
#include "game/model/watch_session.h"

#include <string.h>

/* What follows from the state as a whole, whichever message led to it. */
static void settle(App *app)
{
    setup_settle(app);
    play_settle(app);
    study_settle(app);
    learn_settle(app);
}

void app_start(App *app, const AppStart *start)
{
    memset(app, 0, sizeof *app);
    app->now = start->now;
    app->wall_seconds = start->wall_seconds;
    app->random.state = start->seed;
    app->settings = *start->settings;
    app->catalog = start->catalog;
    app->catalog_complete = start->catalog_complete;
    app->saving.retry_at = NEVER;
    memcpy(app->saving.proven_theme, app->settings.theme, ID_SIZE);
    look_init(&app->look);
    progress_init(&app->progress);
    study_init(&app->study);
    setup_start(app, start->saved);
    settle(app);
}

void app_free(App *app)
{
    session_free(&app->match_session);
    session_free(&app->side_session);
    review_page_free(&app->review);
    online_page_free(&app->online);
    progress_free(&app->progress);
    puzzles_free(&app->puzzles);
    study_free(&app->study);
    lessons_free(&app->learn);
    game_list_free(&app->games);
    catalog_free(&app->catalog);
    notices_free(&app->notices);
    writes_free(&app->saving.writes);
    effects_free(&app->effects);
}

static void act(App *app, Action action)
{
    static void (*const handlers[HANDLER_COUNT])(App *, Action) = {
        [HANDLER_WINDOW] = navigation_apply,
        [HANDLER_PLAY] = play_actions_apply,
        [HANDLER_SETUP] = setup_apply,
        [HANDLER_WATCH] = watch_session_apply,
        [HANDLER_ONLINE_PAGE] = online_page_apply,
        [HANDLER_ONLINE] = online_session_apply,
        [HANDLER_SETTINGS] = preferences_apply,
        [HANDLER_REVIEW] = review_apply,
        [HANDLER_LEARN] = learn_apply,
        [HANDLER_PUZZLES] = puzzles_apply,
        [HANDLER_STUDY] = study_apply,
        [HANDLER_GAMES] = games_apply};
    if (app->dialog.kind != DIALOG_NONE)
        action = navigation_answer_dialog(app, action);
    bool is_for_board = action_handler(action) == HANDLER_PLAY || action.kind == ACTION_NEW_MATCH;
    if (is_for_board && app->screen == SCREEN_EXERCISE)
        exercise_apply(app, action);
    else if (action_handler(action) != HANDLER_NONE)
        handlers[action_handler(action)](app, action);
}

static int64_t notice_expiry(const App *app)
{
    return app->notices.count > 0 ? app->notices.items[0].expires : NEVER;
}

int64_t app_next_tick(const App *app)
{
    int64_t due = MIN(notice_expiry(app), app->saving.retry_at);
    due = MIN(due, app->study.analysis.due);
    due = MIN(due, exercise_next_tick(app));
    return MIN(play_next_tick(app), due);
}

static bool pass_time(App *app, int64_t now, int64_t wall_seconds)
{
    int64_t elapsed = MAX(0, now - app->now);
    app->now = now;
    app->wall_seconds = wall_seconds;
    return play_time_passes(app, elapsed);
}

static bool tick(App *app)
{
    if (app->saving.retry_at <= app->now)
        saving_attempt(app);
    bool expired = notice_expiry(app) <= app->now;
    if (expired)
        notices_remove(&app->notices, 0);
    bool answered = exercise_tick(app);
    return play_tick(app) || expired || answered;
}

static void notify(App *app, NoticeTopic topic, const char *text)
{
    if (!text)
        notices_withdraw(&app->notices, topic);
    else if (topic == TOPIC_CONFIRMATION)
        app_inform(app, text);
    else
        app_warn(app, topic, text);
}

static bool deliver(App *app, const AppMessage *message)
{
    switch (message->kind) {
    case MESSAGE_ACTION:
        act(app, message->action);
        break;
    case MESSAGE_TIME:
        return pass_time(app, message->time.now, message->time.wall_seconds);
    case MESSAGE_CLOSING:
        app->saving.closing = true;
        saving_attempt(app);
        return false;
    case MESSAGE_TICK:
        return tick(app);
    case MESSAGE_NOTICE:
        notify(app, message->notice.topic, message->notice.text);
        break;
    case MESSAGE_CATALOG:
        setup_receive_catalog(app, message->catalog);
        break;
    case MESSAGE_CATALOG_STALE:
        app->catalog_complete = false;
        return false;
    case MESSAGE_LOOK:
        app->look = *message->look;
        break;
    case MESSAGE_PREVIEWS:
        app->previews = message->previews.looks;
        app->preview_count = message->previews.count;
        break;
    case MESSAGE_THEME_INSTALLED:
        preferences_theme_installed(app, message->text);
        break;
    case MESSAGE_AI_INSTALLED:
        app_inform(app,
                   sentence(_("The AI \"%s\" is installed. You will find it among the levels."),
                            message->text)
                       .text);
        break;
    case MESSAGE_PACKAGE_GIVEN:
        app_emit(app, (Effect){EFFECT_INSTALL, .text = message->text});
        break;
    case MESSAGE_INSTALL_QUESTION:
        preferences_ask_to_install(app, message->text);
        break;
    case MESSAGE_THEME_DRAWN:
        preferences_theme_drawn(app, message->text);
        return false;
    case MESSAGE_WINDOW_SIZE:
        preferences_window_resized(app, message->size.width, message->size.height);
        return false;
    case MESSAGE_WRITTEN:
        return saving_receive(app, message->written.failures, message->written.count);
    case MESSAGE_PROGRESS:
        progress_free(&app->progress);
        app->progress = *message->progress.stored;
        app->progress_loaded = true;
        app->utc_offset = message->progress.utc_offset;
        rating_count_round(app); /* the last run may have been killed before it could */
        break;
    case MESSAGE_AI_ANSWERED:
        play_receive_answer(app, message->answer.position, message->answer.event,
                            message->answer.by_host, message->answer.evaluation);
        break;
    case MESSAGE_AI_FAILED:
        play_receive_fault(app, message->fault.position, message->fault.text);
        break;
    case MESSAGE_GAMES_LISTED:
        games_receive(app, message->library);
        break;
    case MESSAGE_RECORD_READ:
        review_open(app, message->replay);
        break;
    case MESSAGE_PUZZLE_WORK:
        puzzles_receive(app, message->puzzle_work);
        break;
    case MESSAGE_LESSONS:
        lessons_receive(app, message->lessons);
        break;
    case MESSAGE_STUDY:
        study_receive(app, message->study);
        break;
    case MESSAGE_ANALYSIS:
        review_receive_analysis(app, message->analysis);
        break;
    case MESSAGE_ROUND_ANALYSED:
        review_record_progress(app, message->analysed.replay, message->analysed.review);
        break;
    case MESSAGE_ATTEMPT_JUDGED:
        retry_session_receive(app, message->judged.request, message->judged.attempt);
        break;
    case MESSAGE_NO_ANALYSIS:
        review_receive_refusal(app, message->text);
        break;
    case MESSAGE_ONLINE_LISTED:
        online_page_receive(app, message->stored);
        break;
    case MESSAGE_ONLINE_OPENED:
        online_session_begin(app, message->resumed);
        break;
    case MESSAGE_ONLINE_CHANGED:
        online_session_receive(app, message->snapshot);
        break;
    }
    return true;
}

bool app_update(App *app, const AppMessage *message)
{
    bool changed = deliver(app, message);
    settle(app);
    return changed;
}

void app_apply(App *app, Action action)
{
    app_update(app, MESSAGE(MESSAGE_ACTION, .action = action));
}

void app_notify(App *app, NoticeTopic topic, const char *text)
{
    app_update(app, MESSAGE(MESSAGE_NOTICE, .notice = {topic, text}));
}

bool app_take_effect(App *app, Effect *effect)
{
    return effects_take(&app->effects, effect);
}
