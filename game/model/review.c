#include "game/model/review.h"

#include "game/model/levels.h"
#include "game/model/play.h"
#include "game/model/practice_session.h"
#include "game/model/retry_session.h"

#include <string.h>

#define USUAL_ANALYST "master"

Replay *review_replay_of(const Session *session)
{
    FinishedRound round;
    session_finished_round(session, &round);
    const Match *match = &round.match;
    const Game *game = &match->round;
    Replay *replay =
        replay_of_game(game, round.names[game_seat_of(game, STONE_BLACK)],
                       round.names[game_seat_of(game, STONE_WHITE)], match->stamp.started);
    RecordOrigin *origin = &replay->info.origin;
    *origin = (RecordOrigin){round.kind, match->stamp,
                             round.has_you ? game_color_of(game, SEAT_ONE) : STONE_NONE,
                             match->take_backs, .opponent_count = match->opponent_count};
    memcpy(origin->opponents, match->opponents, sizeof origin->opponents);
    info_set_origin(replay->tree, origin);
    return replay;
}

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
    if (review_person(replay) != STONE_NONE && review_can_analyse(app))
        review_page_start_analysis(page, &app->effects, true);
}

static bool analyses(const AiEntry *ai, Terms terms)
{
    return level_can_play(ai, terms, NULL) && ai_evaluates(ai);
}

static bool is_analyst(const App *app, const AiEntry *ai)
{
    return analyses(ai, review_page_game(&app->review)->terms);
}

const AiEntry *review_analyst_for(const App *app, Terms terms)
{
    const AiEntry *ai = catalog_find_ai(&app->catalog, app->review.analyst);
    if (!analyses(ai, terms))
        ai = catalog_find_ai(&app->catalog, USUAL_ANALYST);
    for (int i = 0; !analyses(ai, terms) && i < app->catalog.ai_count; i++)
        ai = &app->catalog.ais[i];
    return analyses(ai, terms) ? ai : NULL;
}

const AiEntry *review_analyst(const App *app)
{
    return review_analyst_for(app, review_page_game(&app->review)->terms);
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
        review_page_start_analysis(page, &app->effects, false);
    }
}

static void show_moment(ReviewPage *page, int index)
{
    const KeyMoments *key = review_page_moments(page);
    if (index >= 0 && index < key->count)
        review_page_seek(page, key->items[index].move);
}

/* In other people's games the coach turns to the loser, unless only the winner erred. */
static Stone first_pupil(const ReviewPage *page)
{
    if (review_person(page->replay) != STONE_NONE)
        return review_person(page->replay);
    Stone loser = page->replay->result == RESULT_BLACK ? STONE_WHITE : STONE_BLACK;
    return review_moments(&page->analysis, loser)->count > 0 ? loser : stone_other(loser);
}

void review_receive_analysis(App *app, const Review *analysis)
{
    ReviewPage *page = &app->review;
    if (!page->analysing)
        return;
    page->analysis = *analysis;
    if (analysis->state == REVIEW_FAILED)
        app_warn(app, TOPIC_GENERAL, analysis->problem.text);
    if (analysis->state == REVIEW_RUNNING)
        return;
    review_page_stop_analysis(page, &app->effects);
    page->pupil = first_pupil(page);
    page->moment = review_page_moments(page)->chief;
    /* Whoever has begun to step through the game is left there. */
    if (review_page_step(page) == review_page_game(page)->count && !review_page_line(page))
        show_moment(page, page->moment);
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

static void show_line(ReviewPage *page, int move, const ReviewLine *line, bool instead)
{
    review_page_seek(page, move);
    page->line = (ShownLine){*line, move - instead, MIN(line->length, 1), instead};
}

static void show_why(ReviewPage *page)
{
    const Moment *moment = review_page_moment(page);
    if (moment)
        show_line(page, moment->move, &moment->line, moment_line_start(moment) < moment->move);
    else if (review_page_losing_move(page) > 0)
        show_line(page, review_page_losing_move(page), &page->analysis.winning_line, false);
}

/* A step back from a line's first stone leaves the line. */
static void step(ReviewPage *page, int moves)
{
    if (review_page_line(page))
        page->line.stones = CLAMP(page->line.stones + moves, 0, page->line.moves.length);
    else
        review_page_seek(page, review_page_step(page) + moves);
}

static void practise(App *app, const Moment *moment)
{
    const Replay *replay = app->review.replay;
    const RecordOrigin *origin = &replay->info.origin;
    int count = origin->opponent_count;
    const char *opponent = count > 0 ? origin->opponents[count - 1] : NULL;
    Game start = moment ? replay->game : review_page_shown(&app->review);
    if (moment) {
        game_truncate(&start, moment->move - 1);
        retry_session_begin(app, &start, moment, opponent);
    } else {
        practice_session_begin(app, &start, review_person(replay), opponent);
    }
}

static void apply_open(App *app, Action action)
{
    ReviewPage *page = &app->review;
    if (action.kind == ACTION_STEP) {
        step(page, action.index);
    } else if (action.kind == ACTION_SEEK) {
        review_page_seek(page, action.value);
    } else if (action.kind == ACTION_SHOW_BETTER && review_page_mistake(page, action.index)) {
        show_line(page, action.index, &review_page_mistake(page, action.index)->better, true);
    } else if (action.kind == ACTION_SHOW_PROOF) {
        show_why(page);
    } else if (action.kind == ACTION_MOMENT) {
        show_moment(page, action.index);
    } else if (action.kind == ACTION_COACH_SIDE) {
        page->pupil = (Stone)action.index;
        page->moment = review_page_moments(page)->chief;
        show_moment(page, page->moment);
    } else if (action.kind == ACTION_TRY_AGAIN && review_page_moment(page) &&
               play_may_leave(app, action)) {
        practise(app, review_page_moment(page));
    } else if (action.kind == ACTION_REVIEW_RULE) {
        pick_rule(app, (Rule)action.index);
    } else if (action.kind == ACTION_ANALYSE) {
        toggle_analysis(app);
    } else if (action.kind == ACTION_ANALYST && !page->analysing) {
        next_analyst(app, action.value);
    } else if (action.kind == ACTION_PLAY_FROM_HERE && review_page_can_play_on(page) &&
               play_may_leave(app, action)) {
        practise(app, NULL);
    }
}

void review_apply(App *app, Action action)
{
    if (app->review.open && app->screen == SCREEN_BOARD) {
        apply_open(app, action);
    } else if (action.kind == ACTION_REVIEW && app_shows_session(app) &&
               session_is_over(app_session(app))) {
        review_open(app, review_replay_of(app_session(app)));
    }
}
