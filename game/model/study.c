#include "game/model/study.h"

#include "engine/base/text.h"
#include "game/model/setup.h"
#include "game/model/table.h"

#include <string.h>

#define USUAL_ANALYST "master"

static void stop_analysis(App *app)
{
    if (app->study.analysing)
        app_emit(app, (Effect){.kind = EFFECT_STOP_ANALYSIS});
    app->study.analysing = false;
}

void study_close(App *app)
{
    stop_analysis(app);
    app->study.open = false;
    app->study.has_analysis = false;
    app->study.line = LINE_NONE;
}

void study_open(App *app, const Record *record)
{
    study_close(app);
    Study *study = &app->study;
    study->open = true;
    study->opened_from = app->screen == SCREEN_GAMES ? SCREEN_GAMES : SCREEN_BOARD;
    study->record = *record;
    study->step = record->round.count;
    app->screen = SCREEN_BOARD;
}

Game study_shown_round(const Study *study)
{
    Game round = study->record.round;
    game_truncate(&round, study->step);
    return round;
}

const Mistake *study_mistake(const Study *study, int move)
{
    for (int i = 0; study->has_analysis && i < study->analysis.mistake_count; i++) {
        if (study->analysis.mistakes[i].move == move)
            return &study->analysis.mistakes[i];
    }
    return NULL;
}

int study_losing_move(const Study *study)
{
    return study->has_analysis ? study->analysis.lost_after : 0;
}

const ReviewLine *study_shown_line(const Study *study)
{
    const Mistake *mistake = study_mistake(study, study->step + 1);
    if (study->line == LINE_BETTER && mistake)
        return &mistake->better;
    bool proved =
        study->step == study_losing_move(study) && study->analysis.winning_line.length > 0;
    return study->line == LINE_PROOF && proved ? &study->analysis.winning_line : NULL;
}

static bool can_analyse(const App *app, const AiEntry *ai)
{
    return ai && ai->has_analysis && ai_plays_size(ai, app->study.record.round.board.size, NULL);
}

const AiEntry *study_analyst(const App *app)
{
    const AiEntry *ai = catalog_find_ai(&app->catalog, app->study.analyst);
    if (!can_analyse(app, ai))
        ai = catalog_find_ai(&app->catalog, USUAL_ANALYST);
    for (int i = 0; !can_analyse(app, ai) && i < app->catalog.ai_count; i++)
        ai = &app->catalog.ais[i];
    return can_analyse(app, ai) ? ai : NULL;
}

int study_analyst_count(const App *app)
{
    int count = 0;
    for (int i = 0; i < app->catalog.ai_count; i++)
        count += can_analyse(app, &app->catalog.ais[i]);
    return count;
}

static void next_analyst(App *app, int direction)
{
    const AiEntry *ai = study_analyst(app);
    if (!ai)
        return;
    int count = app->catalog.ai_count;
    int index = (int)(ai - app->catalog.ais);
    do
        index = (index + direction + count) % count;
    while (!can_analyse(app, &app->catalog.ais[index]));
    text_copy(app->study.analyst, ID_SIZE, app->catalog.ais[index].id);
}

static bool follows(const Game *record, const Game *live)
{
    int shared = record->count < live->count ? record->count : live->count;
    return live->result == RESULT_PLAYING && live->count > 0 && record->count <= live->count + 1 &&
           record->board.size == live->board.size &&
           memcmp(record->moves, live->moves, (size_t)shared * sizeof(Point)) == 0;
}

bool study_is_live_round(const App *app)
{
    const Record *record = &app->study.record;
    return record_result(record) == RESULT_PLAYING &&
           (follows(&record->round, &app->match.round) ||
            (app->table != TABLE_WATCH && follows(&record->round, table_round(app))));
}

bool study_can_play_on(const Study *study)
{
    return study->step < study->record.round.count || study->record.round.result == RESULT_PLAYING;
}

static void analyse(App *app)
{
    Study *study = &app->study;
    if (study->analysing) {
        stop_analysis(app);
    } else if (study_analyst(app) && !study_is_live_round(app)) {
        memset(&study->analysis, 0, sizeof study->analysis);
        study->analysing = true;
        study->has_analysis = true;
        study->line = LINE_NONE;
        app_emit(app, (Effect){.kind = EFFECT_START_ANALYSIS});
    }
}

static void seek(Study *study, int step)
{
    int last = study->record.round.count;
    step = step < 0 ? 0 : step;
    study->step = step > last ? last : step;
    study->line = LINE_NONE;
}

static void play_from_here(App *app)
{
    Game round = study_shown_round(&app->study);
    const AiEntry *level = setup_usable_level(app, round.board.size);
    study_close(app);
    table_leave(app);
    app->table = TABLE_PRACTICE;
    app->practice_start = round.count;
    match_init(&app->side, round.board.size, level ? level->id : OPPONENT_HUMAN,
               table_new_stamp(app));
    game_give_color(&round, SEAT_ONE, game_to_move(&round));
    app->side.round = round;
    table_changed(app);
}

static void apply_open(App *app, Action action)
{
    Study *study = &app->study;
    if (action.kind == ACTION_STEP) {
        seek(study, study->step + action.index);
    } else if (action.kind == ACTION_SEEK) {
        seek(study, action.value);
    } else if (action.kind == ACTION_SHOW_BETTER && study_mistake(study, action.index)) {
        seek(study, action.index - 1);
        study->line = LINE_BETTER;
    } else if (action.kind == ACTION_SHOW_PROOF && study_losing_move(study) > 0) {
        seek(study, study_losing_move(study));
        study->line = LINE_PROOF;
    } else if (action.kind == ACTION_ANALYSE) {
        analyse(app);
    } else if (action.kind == ACTION_ANALYST && !study->analysing) {
        next_analyst(app, action.value);
    } else if (action.kind == ACTION_PLAY_FROM_HERE && study_can_play_on(study)) {
        play_from_here(app);
    }
}

void study_apply(App *app, Action action)
{
    if (action.kind == ACTION_REVIEW && app_shows_table(app) && table_is_over(app)) {
        Record record = table_record(app);
        study_open(app, &record);
    } else if (action.kind == ACTION_OPEN_GAME && action.index < app->library.game_count) {
        app_emit(app, (Effect){.kind = EFFECT_OPEN_GAME, .index = action.index});
    } else if (app->study.open && app->screen == SCREEN_BOARD) {
        apply_open(app, action);
    }
}
