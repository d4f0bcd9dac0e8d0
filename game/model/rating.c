#include "game/model/rating.h"

#include "game/model/levels.h"
#include "game/model/saving.h"

/* The step against which the match's round counts, or 0. */
static int rated_step(const App *app)
{
    const Match *match = &app->match_session.match;
    bool counts = app->progress_loaded && match->round.result != RESULT_PLAYING &&
                  match->take_backs == 0 && match->opponent_count == 1;
    return counts ? level_step(app, match->opponents[0]) : 0;
}

static double score_of(const Match *match)
{
    if (match->round.result == RESULT_DRAW)
        return 0.5;
    return result_winner(match->round.result) == match_color_of(match, SEAT_ONE);
}

void rating_count_round(App *app)
{
    const Match *match = &app->match_session.match;
    int step = rated_step(app);
    if (!step || match->stamp.id == app->progress.last_rated_round)
        return;
    progress_add_round(&app->progress, match->stamp.id, step, ladder_step(step)->rating,
                       score_of(match), app_today(app));
    save_progress(app);
}

RatedRound rating_of_round(const App *app)
{
    const Match *match = &app->match_session.match;
    const GArray *history = app->progress.playing.history;
    int step = rated_step(app);
    if (!step || app->side_session.kind || history->len == 0 ||
        match->stamp.id != app->progress.last_rated_round)
        return (RatedRound){0};
    const RatingPoint *last = &g_array_index(history, RatingPoint, history->len - 1);
    int before = history->len > 1 ? last[-1].rating : PROGRESS_FIRST_RATING;
    int next = ladder_next(&app->progress);
    bool moves_up = score_of(match) > 0.5 && next > step &&
                    level_find(app, ladder_step(next)->id, match->round.terms);
    return (RatedRound){true, last->rating, last->rating - before, moves_up ? next : 0};
}

void rating_reset_progress(App *app, bool asked)
{
    if (!asked) {
        app->dialog = (Dialog){
            DIALOG_FORGET,
            _("Reset your progress?"),
            sentence("%s", _("Your ratings, lessons and puzzles start afresh. Your games stay.")),
            _("Cancel"),
            _("Reset progress"),
            .prefers_decline = true,
            .confirmed = ACT(ACTION_RESET_PROGRESS, .value = 1)};
        return;
    }
    uint64_t round = app->progress.last_rated_round; /* so that it does not count again */
    progress_free(&app->progress);
    progress_init(&app->progress);
    app->progress.last_rated_round = round;
    save_progress(app);
}
