#include "game/model/table.h"

const Match *table_match(const App *app)
{
    return app->table == TABLE_MATCH ? &app->match : &app->side;
}

const Game *table_round(const App *app)
{
    return &table_match(app)->round;
}

Stone table_color_of(const App *app, Seat seat)
{
    if (app->table != TABLE_ONLINE)
        return match_color_of(table_match(app), seat);
    Stone ours = app->online.color == STONE_WHITE ? STONE_WHITE : STONE_BLACK;
    return seat == SEAT_ONE ? ours : stone_other(ours);
}

Seat table_seat_of(const App *app, Stone color)
{
    return table_color_of(app, SEAT_ONE) == color ? SEAT_ONE : SEAT_TWO;
}

const char *table_ai_id(const App *app, Seat seat)
{
    if (app->table == TABLE_WATCH)
        return app->watched[seat];
    const Match *match = table_match(app);
    return seat == SEAT_TWO && match_is_against_computer(match) ? match->opponent : NULL;
}

bool table_has_you(const App *app)
{
    return app->table == TABLE_ONLINE ||
           (!table_ai_id(app, SEAT_ONE) && table_ai_id(app, SEAT_TWO));
}

const char *table_name(const App *app, Seat seat)
{
    const char *id = table_ai_id(app, seat);
    if (id) {
        const AiEntry *ai = catalog_find_ai(&app->catalog, id);
        return ai ? ai->name : id;
    }
    if (table_has_you(app))
        return tr(seat == SEAT_ONE ? S_YOU : S_OPPONENT);
    return tr(seat == SEAT_ONE ? S_SEAT_ONE : S_SEAT_TWO);
}

bool table_is_over(const App *app)
{
    if (app->table == TABLE_ONLINE)
        return app->online.phase == ONLINE_ENDED;
    return table_round(app)->result != RESULT_PLAYING;
}

Stone table_winner(const App *app)
{
    if (app->table == TABLE_ONLINE)
        return app->online.winner;
    return result_winner(table_round(app)->result);
}

Score table_score(const App *app)
{
    if (app->table != TABLE_ONLINE)
        return match_score(table_match(app));
    Score score = app->side.earlier;
    if (table_winner(app) != STONE_NONE)
        score.wins[table_seat_of(app, table_winner(app))]++;
    else if (table_is_over(app))
        score.draws++;
    return score;
}

Record table_record(const App *app)
{
    Record record;
    record_init(&record, table_round(app), table_name(app, table_seat_of(app, STONE_BLACK)),
                table_name(app, table_seat_of(app, STONE_WHITE)));
    record_set_date(&record, table_match(app)->stamp.started);
    if (table_winner(app) != STONE_NONE)
        record.recorded = table_winner(app) == STONE_BLACK ? RESULT_BLACK : RESULT_WHITE;
    return record;
}

static Seat seat_to_move(const App *app)
{
    return table_seat_of(app, game_to_move(table_round(app)));
}

bool table_accepts_stone(const App *app)
{
    if (!app_shows_table(app) || table_is_over(app))
        return false;
    if (app->table == TABLE_ONLINE)
        return app->online.phase == ONLINE_PLAYING && !app->online.move_in_flight &&
               seat_to_move(app) == SEAT_ONE;
    return !table_ai_id(app, seat_to_move(app));
}

static bool has_own_moves(const App *app)
{
    return app->table == TABLE_MATCH ||
           (app->table == TABLE_PRACTICE && app->side.round.count > app->practice_start);
}

bool table_can_take_back(const App *app)
{
    return has_own_moves(app) && match_can_take_back(table_match(app));
}

bool table_can_restart(const App *app)
{
    return has_own_moves(app) && match_can_restart(table_match(app));
}

const AiEntry *table_wanted_ai(const App *app)
{
    const char *id = table_ai_id(app, seat_to_move(app));
    if (!id || table_is_over(app) || app->has_reply || app->faulted)
        return NULL;
    return catalog_find_ai(&app->catalog, id);
}
