#include "engine/net/client/view.h"

#include "engine/net/client/fields.h"

#include <limits.h>

bool view_read_terms(const json_t *view, Terms *terms, Problem *problem)
{
    Problem cause;
    return api_read_terms(json_object_get(view, "terms"), terms, &cause) ||
           FAIL(problem, "the match's terms cannot be played: %s", cause.text);
}

static bool read_board(const json_t *view, Stone to_move, Game *game)
{
    const json_t *rows = json_object_get(json_object_get(view, "observation"), "board");
    Board board = game->start;
    for (int y = 0; y < board.size; y++) {
        for (int x = 0; x < board.size; x++) {
            int cell = field_index(json_array_get(json_array_get(rows, y), x), STONE_WHITE + 1);
            if (cell < 0)
                return false;
            board_set(&board, (Point){x, y}, (Stone)cell);
        }
    }
    game_set_up(game, &board, to_move);
    return json_array_size(rows) == (size_t)board.size;
}

static bool replay(const json_t *history, Game *game)
{
    for (size_t i = 0; i < json_array_size(history); i++) {
        Event event;
        if (!field_act(json_array_get(history, i), &event) || game_apply(game, event) != MOVE_OK)
            return false;
    }
    return true;
}

bool view_read_game(const json_t *view, Game *game, Problem *problem)
{
    Terms terms;
    if (!view_read_terms(view, &terms, problem))
        return false;
    game_start(game, terms, SEAT_ONE);
    Stone role = field_color(view, "role");
    const json_t *history = json_object_get(view, "history");
    if (api_terms_are_default(terms) || !history)
        return (role != STONE_NONE && read_board(view, role, game)) ||
               FAIL(problem, "the view lacks a role or a %dx%d board", terms.size, terms.size);
    return (replay(history, game) && game_color_of(game, game_step(game).seat) == role) ||
           FAIL(problem, "the view's history does not lead to our turn");
}

int view_time_left_ms(const json_t *view)
{
    const char *role = stone_name(field_color(view, "role"));
    return field_index(json_object_get(json_object_get(view, "timeLeftMs"), role), INT_MAX);
}

char *view_act_body(const json_t *view, Event event)
{
    bool has_point = event_has_point(event.kind);
    const json_t *actions = json_object_get(view, "legalActions");
    for (size_t i = 0; has_point && i < json_array_size(actions); i++) {
        if (point_equal(field_point(json_array_get(actions, i)), event.point))
            return json_dumps(json_array_get(actions, i), JSON_COMPACT);
    }
    json_t *act = api_act(event);
    char *body = json_dumps(act, JSON_COMPACT);
    json_decref(act);
    return body;
}
