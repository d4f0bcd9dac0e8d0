#include "game/model/setup.h"

#include "engine/base/text.h"
#include "game/model/study.h"
#include "game/model/table.h"

#include <string.h>

#define FALLBACK_LEVEL "steady"

static bool is_human(const char *opponent)
{
    return strcmp(opponent, OPPONENT_HUMAN) == 0;
}

static const AiEntry *usable(const App *app, const char *id, int size)
{
    const AiEntry *ai = catalog_find_ai(&app->catalog, id);
    return ai && ai_plays_size(ai, size, NULL) ? ai : NULL;
}

const AiEntry *setup_usable_level(const App *app, int size)
{
    const AiEntry *ai = usable(app, app->settings.level, size);
    if (!ai)
        ai = usable(app, FALLBACK_LEVEL, size);
    for (int i = 0; !ai && i < app->catalog.ai_count; i++)
        ai = usable(app, app->catalog.ais[i].id, size);
    return ai;
}

void setup_check_opponent(App *app)
{
    const char *wanted = app->settings.opponent;
    int size = app->match.round.board.size;
    notices_withdraw(&app->notices, TOPIC_OPPONENT);
    if (!match_is_against_computer(&app->match) || is_human(wanted))
        return;
    const AiEntry *ai = catalog_find_ai(&app->catalog, wanted);
    if (!ai && !app->catalog_complete)
        return;
    Problem why;
    if (!ai)
        problem_set(&why, tr(S_AI_MISSING), wanted);
    if (!ai || !ai_plays_size(ai, size, &why)) {
        ai = usable(app, app->match.opponent, size);
        if (!ai)
            ai = setup_usable_level(app, size);
        app_warn(app, TOPIC_OPPONENT,
                 ai ? say(S_AI_STANDS_IN, why.text, ai->name).text : say(S_NO_AI, why.text).text);
    }
    if (ai && strcmp(ai->id, app->match.opponent) != 0) {
        match_set_opponent(&app->match, ai->id);
        if (app->table == TABLE_MATCH)
            table_changed(app);
    }
}

static void remember(App *app, int size, const char *opponent)
{
    app->settings.board_size = size;
    text_copy(app->settings.opponent, ID_SIZE, opponent);
    if (!is_human(opponent))
        text_copy(app->settings.level, ID_SIZE, opponent);
    app_emit(app, (Effect){.kind = EFFECT_SAVE_SETTINGS});
}

void setup_follow_match(App *app)
{
    const char *wanted = app->settings.opponent;
    bool same_mode = is_human(wanted) == is_human(app->match.opponent);
    remember(app, app->match.round.board.size, same_mode ? wanted : app->match.opponent);
    setup_check_opponent(app);
}

void setup_new_match(App *app, int size, const char *opponent)
{
    study_close(app);
    table_leave(app);
    app->screen = SCREEN_BOARD;
    match_init(&app->match, size, opponent, table_new_stamp(app));
    remember(app, size, app->match.opponent);
    setup_check_opponent(app);
    table_changed(app);
}

static void ask_for_new_match(App *app, int size, const char *opponent, Sentence question)
{
    app->dialog = (Dialog){.kind = DIALOG_NEW_MATCH, .text = question, .size = size};
    text_copy(app->dialog.opponent, ID_SIZE, opponent);
}

static void request_new_match(App *app, int size, const char *opponent, StringId question)
{
    if (match_has_progress(&app->match))
        ask_for_new_match(app, size, opponent, say(question, size, size));
    else
        setup_new_match(app, size, opponent);
}

void setup_resume(App *app, const Match *saved)
{
    int size = app->settings.board_size;
    const char *opponent = app->settings.opponent;
    if (!saved || app->settings.new_match || !match_has_progress(saved)) {
        match_init(&app->match, size, opponent, table_new_stamp(app));
    } else {
        app->match = *saved;
        if (saved->round.board.size != size || is_human(saved->opponent) != is_human(opponent)) {
            StringId question = is_human(opponent) ? S_ASK_START_PLAYERS : S_ASK_START_COMPUTER;
            ask_for_new_match(app, size, opponent, say(question, size, size));
            app->dialog.at_start = true;
        }
    }
    setup_check_opponent(app);
}

static void choose_opponent(App *app, const char *id)
{
    if (app->screen == SCREEN_LEVELS)
        app->screen = SCREEN_BOARD;
    if (app->table != TABLE_PRACTICE)
        table_leave(app);
    Match *match = app->table == TABLE_PRACTICE ? &app->side : &app->match;
    int size = match->round.board.size;
    if (app->table == TABLE_MATCH && is_human(id) != is_human(match->opponent)) {
        request_new_match(app, size, id, S_ASK_MODE);
        return;
    }
    if (strcmp(id, match->opponent) != 0 || app->faulted) {
        match_set_opponent(match, id);
        table_changed(app);
    }
    if (app->table == TABLE_MATCH) {
        remember(app, size, id);
        notices_withdraw(&app->notices, TOPIC_OPPONENT);
    }
}

static int size_in_play(const App *app)
{
    return (app->table == TABLE_PRACTICE ? &app->side : &app->match)->round.board.size;
}

static void choose_computer(App *app)
{
    if (app->table != TABLE_PRACTICE)
        table_leave(app);
    if (match_is_against_computer(table_match(app)))
        return;
    const AiEntry *ai = setup_usable_level(app, size_in_play(app));
    if (ai)
        choose_opponent(app, ai->id);
    else
        app_warn(app, TOPIC_OPPONENT, tr(S_NO_AI_INSTALLED));
}

void setup_suggest_watched(App *app)
{
    int size = app->match.round.board.size;
    const AiEntry *level = setup_usable_level(app, size);
    for (int seat = SEAT_ONE; level && seat <= SEAT_TWO; seat++) {
        if (!usable(app, app->watched[seat], size))
            text_copy(app->watched[seat], ID_SIZE, level->id);
    }
}

static void watch(App *app)
{
    int size = app->match.round.board.size;
    if (!usable(app, app->watched[SEAT_ONE], size) || !usable(app, app->watched[SEAT_TWO], size))
        return;
    study_close(app);
    table_leave(app);
    app->screen = SCREEN_BOARD;
    app->table = TABLE_WATCH;
    match_init(&app->side, size, app->watched[SEAT_TWO], table_new_stamp(app));
    table_changed(app);
}

void setup_apply(App *app, Action action)
{
    bool names_ai = action.index >= 0 && action.index < app->catalog.ai_count;
    const AiEntry *ai = names_ai ? &app->catalog.ais[action.index] : NULL;
    int size = app->match.round.board.size;
    const char *opponent = app->settings.opponent;
    if (action.kind == ACTION_NEW_MATCH) {
        request_new_match(app, size, opponent, S_ASK_NEW_MATCH);
    } else if (action.kind == ACTION_BOARD_SIZE && action.index != size) {
        request_new_match(app, action.index, opponent, S_ASK_SIZE);
    } else if (action.kind == ACTION_TWO_PLAYERS) {
        choose_opponent(app, OPPONENT_HUMAN);
    } else if (action.kind == ACTION_VS_COMPUTER) {
        choose_computer(app);
    } else if (action.kind == ACTION_LEVEL && ai && ai_plays_size(ai, size_in_play(app), NULL)) {
        choose_opponent(app, ai->id);
    } else if (action.kind == ACTION_WATCH_PICK && ai) {
        text_copy(app->watched[action.value], ID_SIZE, ai->id);
        if (app->table == TABLE_WATCH)
            table_changed(app);
    } else if (action.kind == ACTION_WATCH) {
        watch(app);
    } else if (action.kind == ACTION_HOST) {
        app_emit(app, (Effect){.kind = EFFECT_HOST, .index = action.index});
    }
}
