#include "game/model/review.h"

#include "game/model/levels.h"
#include "game/model/play.h"
#include "game/model/practice_session.h"

#include <string.h>

#define USUAL_ANALYST "master"

void review_open(App *app, Replay *replay)
{
    ReviewPage *page = &app->review;
    review_page_close(page, &app->effects);
    page->open = true;
    page->from_games = app->screen == SCREEN_GAMES;
    page->cursor = NODE_NONE;
    review_page_show(page, replay);
    app->screen = SCREEN_BOARD;
    app->dialog.kind = DIALOG_NONE; /* it was about the board */
}

static bool is_analyst(const App *app, const AiEntry *ai)
{
    return level_can_play(ai, review_page_game(&app->review)->terms, NULL) && ai_evaluates(ai);
}

const AiEntry *review_analyst(const App *app)
{
    const AiEntry *ai = catalog_find_ai(&app->catalog, app->review.analyst);
    if (!is_analyst(app, ai))
        ai = catalog_find_ai(&app->catalog, USUAL_ANALYST);
    for (int i = 0; !is_analyst(app, ai) && i < app->catalog.ai_count; i++)
        ai = &app->catalog.ais[i];
    return is_analyst(app, ai) ? ai : NULL;
}

int review_analyst_count(const App *app)
{
    int count = 0;
    for (int i = 0; i < app->catalog.ai_count; i++)
        count += is_analyst(app, &app->catalog.ais[i]);
    return count;
}

static void next_analyst(App *app, int direction)
{
    const AiEntry *ai = review_analyst(app);
    if (!ai)
        return;
    int count = app->catalog.ai_count;
    int index = (int)(ai - app->catalog.ais);
    do
        index = (index + direction + count) % count;
    while (!is_analyst(app, &app->catalog.ais[index]));
    g_strlcpy(app->review.analyst, app->catalog.ais[index].id, ID_SIZE);
}

static bool would_hint(const Game *record, const Session *session)
{
    if (!session->kind || session->kind->policy.hints)
        return false;
    const Game *live = &session->match.round;
    size_t shared = (size_t)MIN(record->count, live->count);
    return live->result == RESULT_PLAYING && live->count > 0 && record->count <= live->count + 1 &&
           record->board.size == live->board.size &&
           memcmp(record->moves, live->moves, shared * sizeof(Point)) == 0;
}

bool review_can_analyse(const App *app)
{
    const Game *game = review_page_game(&app->review);
    bool live = app->review.replay->result == RESULT_PLAYING &&
                (would_hint(game, &app->match_session) || would_hint(game, &app->side_session));
    return game->count > 0 && !live && review_analyst(app);
}

static void toggle_analysis(App *app)
{
    ReviewPage *page = &app->review;
    if (page->analysing) {
        review_page_stop_analysis(page, &app->effects);
    } else if (review_can_analyse(app)) {
        memset(&page->analysis, 0, sizeof page->analysis);
        page->analysing = true;
        page->has_analysis = true;
        page->line = LINE_NONE;
        app_emit(app, (Effect){.kind = EFFECT_START_ANALYSIS});
    }
}

void review_receive_analysis(App *app, const Review *analysis)
{
    if (!app->review.analysing)
        return;
    app->review.analysis = *analysis;
    if (analysis->state == REVIEW_FAILED)
        app_warn(app, TOPIC_GENERAL, analysis->problem.text);
    if (analysis->state != REVIEW_RUNNING)
        review_page_stop_analysis(&app->review, &app->effects);
}

void review_receive_refusal(App *app, const char *cause)
{
    app->review.analysing = false;
    app->review.has_analysis = false;
    app_warn(app, TOPIC_GENERAL, cause);
}

/* Another rule may end the game sooner or later. Whoever was at its end stays there. */
static void pick_rule(App *app, Rule rule)
{
    ReviewPage *page = &app->review;
    if (!review_page_can_pick_rule(page) || rule == review_page_game(page)->terms.rule)
        return;
    review_page_stop_analysis(page, &app->effects);
    if (review_page_step(page) == review_page_game(page)->count)
        page->cursor = NODE_NONE;
    review_page_show(page, replay_under_rule(page->replay, rule));
}

static void apply_open(App *app, Action action)
{
    ReviewPage *page = &app->review;
    if (action.kind == ACTION_STEP) {
        review_page_seek(page, review_page_step(page) + action.index);
    } else if (action.kind == ACTION_SEEK) {
        review_page_seek(page, action.value);
    } else if (action.kind == ACTION_SHOW_BETTER && review_page_mistake(page, action.index)) {
        review_page_seek(page, action.index - 1);
        page->line = LINE_BETTER;
    } else if (action.kind == ACTION_SHOW_PROOF && review_page_losing_move(page) > 0) {
        review_page_seek(page, review_page_losing_move(page));
        page->line = LINE_PROOF;
    } else if (action.kind == ACTION_REVIEW_RULE) {
        pick_rule(app, (Rule)action.index);
    } else if (action.kind == ACTION_ANALYSE) {
        toggle_analysis(app);
    } else if (action.kind == ACTION_ANALYST && !page->analysing) {
        next_analyst(app, action.value);
    } else if (action.kind == ACTION_PLAY_FROM_HERE && review_page_can_play_on(page) &&
               play_may_leave(app, action)) {
        Game start = review_page_shown(page);
        practice_session_begin(app, &start);
    }
}

void review_apply(App *app, Action action)
{
    if (app->review.open && app->screen == SCREEN_BOARD) {
        apply_open(app, action);
    } else if (action.kind == ACTION_REVIEW && app_shows_session(app) &&
               session_is_over(app_session(app))) {
        FinishedRound round;
        session_finished_round(app_session(app), &round);
        const Game *game = &round.match.round;
        review_open(app, replay_of_game(game, round.names[game_seat_of(game, STONE_BLACK)],
                                        round.names[game_seat_of(game, STONE_WHITE)],
                                        round.match.stamp.started));
    }
}
