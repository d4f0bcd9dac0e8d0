#include "engine/gomocup/manager.h"

#include "engine/base/text.h"
#include "engine/gomocup/lines.h"

#include <inttypes.h>

/* The protocol's time_left for a match without a limit. */
enum { UNLIMITED_MS = INT32_MAX };

/* The memory comes before START, so that allocating it is not part of the first move. */
void manager_greet(int size, uint64_t max_memory, Buffer *commands)
{
    buffer_printf(commands, "ABOUT\r\nINFO max_memory %" PRIu64 "\r\nSTART %d\r\n", max_memory,
                  size);
}

void manager_new_game(Manager *manager, int size)
{
    board_init(&manager->board, size);
    manager->color = STONE_NONE;
}

static bool find_only_new_stone(const Manager *manager, const ManagerTurn *turn, Point *stone)
{
    int size = manager->board.size;
    int found = 0;
    for (int i = 0; i < size * size; i++) {
        if (manager->board.cells[i] == turn->board->cells[i])
            continue;
        if (manager->board.cells[i] != STONE_NONE || turn->board->cells[i] == turn->to_move)
            return false;
        *stone = (Point){i % size, i / size};
        found++;
    }
    return found == 1;
}

bool manager_can_ask(const Manager *manager, const ManagerTurn *turn)
{
    Point stone;
    return manager->board.size == turn->board->size &&
           (manager->color == STONE_NONE ||
            (manager->color == turn->to_move && find_only_new_stone(manager, turn, &stone)));
}

/* Lists the next stone of a colour at or after *next. */
static void list_next_stone(const ManagerTurn *turn, Stone color, int *next, Buffer *commands)
{
    while (*next < turn->stone_count && turn->stones[*next].color != (int32_t)color)
        ++*next;
    if (*next == turn->stone_count)
        return;
    const FivelineStone *stone = &turn->stones[(*next)++];
    buffer_printf(commands, "%d,%d,%d\r\n", (int)stone->x, (int)stone->y,
                  color == turn->to_move ? 1 : 2);
}

/* The protocol allows any order, but some engines take the colours to alternate. */
static void list_board(const ManagerTurn *turn, Buffer *commands)
{
    buffer_append_text(commands, "BOARD\r\n");
    for (int black = 0, white = 0; black < turn->stone_count || white < turn->stone_count;) {
        list_next_stone(turn, STONE_BLACK, &black, commands);
        list_next_stone(turn, STONE_WHITE, &white, commands);
    }
    buffer_append_text(commands, "DONE\r\n");
}

void manager_ask(Manager *manager, const ManagerTurn *turn, Buffer *commands)
{
    bool fresh = manager->color == STONE_NONE;
    if (fresh)
        buffer_printf(commands, "INFO rule 0\r\nINFO timeout_match %" PRIu32 "\r\n",
                      turn->match_time_ms);
    buffer_printf(commands, "INFO timeout_turn %" PRIu32 "\r\nINFO time_left %" PRIu32 "\r\n",
                  turn->turn_time_ms,
                  turn->match_time_ms ? turn->match_time_ms : (uint32_t)UNLIMITED_MS);
    Point stone;
    if (turn->stone_count == 0)
        buffer_append_text(commands, "BEGIN\r\n");
    else if ((!fresh || turn->stone_count == 1) && find_only_new_stone(manager, turn, &stone))
        buffer_printf(commands, "TURN %d,%d\r\n", stone.x, stone.y);
    else
        list_board(turn, commands);
    manager->board = *turn->board;
    manager->color = turn->to_move;
}

void manager_moved(Manager *manager, Point move)
{
    if (board_is_free(&manager->board, move))
        board_set(&manager->board, move, manager->color);
}

static bool read_point(const char *text, Point *point)
{
    int64_t numbers[2];
    if (!text || !lines_numbers(text, numbers, 2))
        return false;
    *point = (Point){lines_coordinate(numbers[0]), lines_coordinate(numbers[1])};
    return true;
}

Reply manager_read_reply(const char *line)
{
    Reply reply = {.kind = REPLY_STRAY};
    text_copy_clean(reply.text, sizeof reply.text, line);
    if (lines_after_word(line, "OK"))
        reply.kind = REPLY_OK;
    else if (read_point(line, &reply.point))
        reply.kind = REPLY_MOVE;
    else if (read_point(lines_after_word(line, "SUGGEST"), &reply.point))
        reply.kind = REPLY_SUGGESTION;
    else if (text_starts_with_nocase(line, "ERROR"))
        reply.kind = REPLY_ERROR;
    else if (text_starts_with_nocase(line, "UNKNOWN"))
        reply.kind = REPLY_UNKNOWN;
    else if (text_starts_with_nocase(line, "name="))
        reply.kind = REPLY_ABOUT;
    else if (text_starts_with_nocase(line, "MESSAGE") || text_starts_with_nocase(line, "DEBUG"))
        reply.kind = REPLY_REMARK;
    return reply;
}
