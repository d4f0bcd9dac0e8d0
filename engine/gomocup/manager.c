#include "engine/gomocup/manager.h"

#include "engine/base/text.h"
#include "engine/gomocup/lines.h"

#include <inttypes.h>
#include <string.h>

/* The protocol's time_left for a match without a limit. */
enum { UNLIMITED_MS = INT32_MAX };

/* The memory comes before START, so that allocating it is not part of the first move. */
void manager_greet(int size, uint64_t max_memory, GString *commands)
{
    g_string_append_printf(commands, "ABOUT\r\nINFO max_memory %" PRIu64 "\r\nSTART %d\r\n",
                           max_memory, size);
}

void manager_new_game(Manager *manager, Terms terms)
{
    *manager = (Manager){.board = {.size = terms.size, .rule = terms.rule}};
}

static bool find_only_new_stone(const Manager *manager, const Game *game, Point *stone)
{
    int size = manager->board.size;
    int found = 0;
    for (int i = 0; i < size * size; i++) {
        if (manager->board.cells[i] == game->board.cells[i])
            continue;
        if (manager->board.cells[i] != STONE_NONE || game->board.cells[i] == game_to_move(game))
            return false;
        *stone = (Point){i % size, i / size};
        found++;
    }
    return found == 1;
}

bool manager_can_ask(const Manager *manager, const ManagerTurn *turn)
{
    const Game *game = turn->game;
    Point stone;
    return manager->board.size == game->terms.size && manager->board.rule == game->terms.rule &&
           (manager->color == STONE_NONE ||
            (manager->color == game_to_move(game) && find_only_new_stone(manager, game, &stone)));
}

/* Those that were set up, and then those that were played. Returns how many. */
static int stones_of(const Game *game, Stone color, Point stones[BOARD_MAX_POINTS])
{
    int count = 0, size = game->terms.size;
    for (int i = 0; i < size * size; i++)
        if (game->start.cells[i] == color)
            stones[count++] = (Point){i % size, i / size};
    for (int i = 0; i < game->count; i++)
        if (game_color_of_move(game, i) == color && !point_is_pass(game->moves[i]))
            stones[count++] = game->moves[i];
    return count;
}

/* Black and white in turn: Renju needs the order of play, and some engines assume it always. */
static void list_board(const Game *game, GString *commands)
{
    static const Stone COLORS[] = {STONE_BLACK, STONE_WHITE};
    Point stones[2][BOARD_MAX_POINTS];
    int counts[2];
    for (int side = 0; side < 2; side++)
        counts[side] = stones_of(game, COLORS[side], stones[side]);
    g_string_append(commands, "BOARD\r\n");
    for (int i = 0; i < MAX(counts[0], counts[1]); i++)
        for (int side = 0; side < 2; side++)
            if (i < counts[side])
                g_string_append_printf(commands, "%d,%d,%d\r\n", stones[side][i].x,
                                       stones[side][i].y,
                                       COLORS[side] == game_to_move(game) ? 1 : 2);
    g_string_append(commands, "DONE\r\n");
}

static void list_limits(const Manager *manager, const ManagerTurn *turn, GString *commands)
{
    if (manager->color == STONE_NONE)
        g_string_append_printf(commands, "INFO rule %d\r\nINFO timeout_match %" PRIu32 "\r\n",
                               lines_rule_number(turn->game->terms.rule), turn->match_time_ms);
    g_string_append_printf(
        commands, "INFO timeout_turn %" PRIu32 "\r\nINFO time_left %" PRIu32 "\r\n",
        turn->turn_time_ms, turn->match_time_ms ? turn->match_time_ms : (uint32_t)UNLIMITED_MS);
}

void manager_ask(Manager *manager, const ManagerTurn *turn, GString *commands)
{
    const Game *game = turn->game;
    list_limits(manager, turn, commands);
    Point stone;
    if (game->stone_count == 0)
        g_string_append(commands, "BEGIN\r\n");
    else if (find_only_new_stone(manager, game, &stone))
        g_string_append_printf(commands, "TURN %d,%d\r\n", stone.x, stone.y);
    else
        list_board(game, commands);
    manager->board = game->board;
    manager->color = game_to_move(game);
}

void manager_ask_swap2(Manager *manager, const ManagerTurn *turn, GString *commands)
{
    const Game *game = turn->game;
    list_limits(manager, turn, commands);
    g_string_append(commands, "SWAP2BOARD\r\n");
    for (int i = 0; i < game->count; i++) {
        const char *side = game_color_of_move(game, i) == game_to_move(game) ? ",1" : ",2";
        g_string_append_printf(commands, "%d,%d%s\r\n", game->moves[i].x, game->moves[i].y,
                               turn->swap2_sides ? side : "");
    }
    g_string_append(commands, "DONE\r\n");
    /* Engines differ in what their board holds now. This one matches no position. */
    memset(manager->board.cells, UINT8_MAX, sizeof manager->board.cells);
    manager->color = game_to_move(game);
}

void manager_ask_lines(Manager *manager, const ManagerTurn *turn, GString *commands)
{
    const Game *game = turn->game;
    Point black[BOARD_MAX_POINTS], white[BOARD_MAX_POINTS];
    int blacks = stones_of(game, STONE_BLACK, black), whites = stones_of(game, STONE_WHITE, white);
    int white_moves = game_to_move(game) == STONE_WHITE;
    ManagerTurn limits = *turn;
    limits.turn_time_ms = MIN(turn->turn_time_ms, (uint32_t)UNLIMITED_MS);
    list_limits(manager, &limits, commands);
    g_string_append(commands, "INFO show_detail 2\r\nYXBOARD\r\n");
    /* The colours follow from the order, so the side that is short of stones passes. */
    for (int i = 0; i < 2 * MAX(blacks, whites + white_moves) - white_moves; i++) {
        int is_white = i % 2;
        const Point *stones = is_white ? white : black;
        Point point = i / 2 < (is_white ? whites : blacks) ? stones[i / 2] : POINT_PASS;
        g_string_append_printf(commands, "%d,%d,%d\r\n", point.x, point.y,
                               is_white == white_moves ? 1 : 2);
    }
    g_string_append_printf(commands, "DONE\r\nYXNBEST %d\r\n", turn->lines);
    memset(manager->board.cells, UINT8_MAX, sizeof manager->board.cells);
    manager->color = game_to_move(game);
}

bool manager_apply_swap2(const Reply *reply, Game *game)
{
    Step step = game_step(game);
    if (step.kind == STEP_CHOOSE) {
        /* SWAP takes Black, and a single stone is White's. */
        Stone wanted = reply->kind == REPLY_SWAP ? STONE_BLACK : STONE_WHITE;
        Event choice = {.kind = wanted == game_color_of(game, step.seat) ? EVENT_KEEP : EVENT_SWAP};
        if (reply->count == 2)
            choice.kind = EVENT_ADD_TWO;
        if (reply->count > 2 || game_apply(game, choice) != MOVE_OK)
            return false;
    } else if (reply->count != step.left) {
        return false;
    }
    for (int i = 0; i < reply->count; i++)
        if (game_play(game, reply->points[i]) != MOVE_OK)
            return false;
    return true;
}

void manager_moved(Manager *manager, Point move)
{
    if (board_is_free(&manager->board, move))
        board_set(&manager->board, move, manager->color);
}

/* Such as "7,7" or "7,7 8,7 9,9". */
static bool read_points(const char *text, Reply *reply)
{
    int count = 0;
    for (int64_t numbers[2]; text && *text && count < REPLY_POINTS_MAX; count++)
        if ((text = lines_after_numbers(text, numbers, 2)))
            reply->points[count] =
                (Point){lines_coordinate(numbers[0]), lines_coordinate(numbers[1])};
    reply->count = text && !*text ? count : 0;
    return reply->count > 0;
}

Reply manager_read_reply(const char *line)
{
    Reply reply = {.kind = REPLY_STRAY};
    text_copy_clean(reply.text, sizeof reply.text, line);
    if (lines_after_word(line, "OK"))
        reply.kind = REPLY_OK;
    else if (lines_after_word(line, "SWAP"))
        reply.kind = REPLY_SWAP;
    else if (read_points(line, &reply))
        reply.kind = reply.count == 1 ? REPLY_MOVE : REPLY_POINTS;
    else if (read_points(lines_after_word(line, "SUGGEST"), &reply))
        reply.kind = REPLY_SUGGESTION;
    else if (lines_start_with(line, "ERROR"))
        reply.kind = REPLY_ERROR;
    else if (lines_start_with(line, "UNKNOWN"))
        reply.kind = REPLY_UNKNOWN;
    else if (lines_start_with(line, "name="))
        reply.kind = REPLY_ABOUT;
    else if (lines_start_with(line, "MESSAGE") || lines_start_with(line, "DEBUG"))
        reply.kind = REPLY_REMARK;
    else if (lines_after_word(line, "INFO"))
        reply.kind = REPLY_INFO;
    return reply;
}
