#include "engine/gomocup/brain.h"

#include "engine/base/text.h"
#include "engine/gomocup/lines.h"

#include <string.h>

enum {
    DEFAULT_TURN_MS = 5000,
    LONGEST_TURN_MS = 3600000,
    UNLIMITED_MS = INT32_MAX,
    /* Kept back from each turn for the pipes and a busy machine: a twentieth, and up to this much
       more. */
    MARGIN_MAX_MS = 30,
    /* No move takes more than this part of what is left of the match. */
    MOVES_TO_PLAN_FOR = 15,
    FIELD_OWN = 1,
    FIELD_OPPONENT = 2,
};

void brain_init(Brain *brain, const char *about, uint32_t sizes)
{
    *brain = (Brain){.about = about,
                     .sizes = sizes,
                     .timeout_turn = DEFAULT_TURN_MS,
                     .timeout_match = UNLIMITED_MS,
                     .time_left = UNLIMITED_MS};
}

static BrainAction say(Problem *reply, const char *text)
{
    problem_set(reply, "%s", text);
    return BRAIN_REPLY;
}

static BrainAction refuse(Problem *reply, const char *why)
{
    problem_set(reply, "ERROR %s", why);
    return BRAIN_REPLY;
}

static int find_stone(const Brain *brain, int64_t x, int64_t y)
{
    for (int i = 0; i < brain->count; i++)
        if (brain->stones[i].point.x == x && brain->stones[i].point.y == y)
            return i;
    return -1;
}

static bool add_stone(Brain *brain, const int64_t at[2], bool own, Problem *problem)
{
    Point point = {lines_coordinate(at[0]), lines_coordinate(at[1])};
    if (point.x < 0 || point.y < 0 || point.x >= brain->size || point.y >= brain->size)
        return FAIL(problem, "%d,%d is off the board", point.x, point.y);
    if (find_stone(brain, point.x, point.y) >= 0)
        return FAIL(problem, "%d,%d is already taken", point.x, point.y);
    brain->stones[brain->count++] = (BrainStone){point, own};
    return true;
}

void brain_moved(Brain *brain, Point move)
{
    add_stone(brain, (int64_t[]){move.x, move.y}, true, NULL);
}

static BrainAction think(const Brain *brain, Problem *reply)
{
    if (brain->rule != 0)
        return refuse(reply, "only rule 0, freestyle, is supported");
    return BRAIN_THINK;
}

static void clear_board(Brain *brain)
{
    brain->count = 0;
    brain->order_known = true;
}

static BrainAction on_restart(Brain *brain, const char *rest, Problem *reply)
{
    (void)rest;
    clear_board(brain);
    say(reply, "OK");
    return BRAIN_START;
}

static BrainAction start(Brain *brain, int64_t size, Problem *reply)
{
    if (size < BOARD_MIN_SIZE || size > BOARD_MAX_SIZE)
        return refuse(reply, "the size must be from 9 to 22");
    if (!(brain->sizes & (1U << size)))
        return refuse(reply, "this AI does not play on that size");
    brain->size = (int)size;
    return on_restart(brain, "", reply);
}

static BrainAction on_start(Brain *brain, const char *rest, Problem *reply)
{
    int64_t size;
    return lines_numbers(rest, &size, 1) ? start(brain, size, reply)
                                         : refuse(reply, "START needs a size");
}

static BrainAction on_rectstart(Brain *brain, const char *rest, Problem *reply)
{
    int64_t sides[2];
    return lines_numbers(rest, sides, 2) && sides[0] == sides[1]
               ? start(brain, sides[0], reply)
               : refuse(reply, "the board must be square");
}

static BrainAction on_begin(Brain *brain, const char *rest, Problem *reply)
{
    (void)rest;
    return brain->count > 0 ? refuse(reply, "BEGIN needs an empty board") : think(brain, reply);
}

static BrainAction on_turn(Brain *brain, const char *rest, Problem *reply)
{
    int64_t at[2];
    if (!lines_numbers(rest, at, 2))
        return refuse(reply, "TURN needs x,y");
    return add_stone(brain, at, false, reply) ? think(brain, reply) : refuse(reply, reply->text);
}

static BrainAction on_takeback(Brain *brain, const char *rest, Problem *reply)
{
    int64_t at[2];
    int index = lines_numbers(rest, at, 2) ? find_stone(brain, at[0], at[1]) : -1;
    if (index < 0)
        return refuse(reply, "TAKEBACK needs the x,y of a stone");
    brain->count--;
    memmove(&brain->stones[index], &brain->stones[index + 1],
            sizeof(BrainStone) * (brain->count - index));
    return say(reply, "OK");
}

static BrainAction on_board(Brain *brain, const char *rest, Problem *reply)
{
    (void)rest;
    (void)reply;
    brain->count = 0;
    brain->order_known = false;
    brain->reading_board = true;
    problem_set(&brain->board_error, "%s", brain->size ? "" : "START must come first");
    return BRAIN_SILENT;
}

/* An error waits for DONE, when the manager is listening. */
static BrainAction on_board_line(Brain *brain, const char *line, Problem *reply)
{
    Problem *error = &brain->board_error;
    int64_t fields[3];
    if (lines_after_word(line, "DONE")) {
        brain->reading_board = false;
        return *error->text ? refuse(reply, error->text) : think(brain, reply);
    }
    if (*error->text)
        return BRAIN_SILENT;
    if (!lines_numbers(line, fields, 3) || (fields[2] != FIELD_OWN && fields[2] != FIELD_OPPONENT))
        problem_set(error, "each line of BOARD must be x,y,1 or x,y,2");
    else
        add_stone(brain, fields, fields[2] == FIELD_OWN, error);
    return BRAIN_SILENT;
}

static void take_info(Brain *brain, const char *text)
{
    const struct {
        const char *key;
        int64_t *value;
    } keys[] = {{"timeout_turn", &brain->timeout_turn},
                {"timeout_match", &brain->timeout_match},
                {"time_left", &brain->time_left},
                {"max_memory", &brain->max_memory},
                {"rule", &brain->rule}};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        const char *rest = lines_after_word(text, keys[i].key);
        int64_t value;
        if (!rest || !lines_numbers(rest, &value, 1))
            continue;
        *keys[i].value = value;
        /* Until the manager says otherwise, all of the match's time is left. */
        if (keys[i].value == &brain->timeout_match && brain->time_left == UNLIMITED_MS && value > 0)
            brain->time_left = value;
    }
}

BrainAction brain_hear(Brain *brain, const char *line, Problem *reply)
{
    static const struct {
        const char *word;
        BrainAction (*handle)(Brain *brain, const char *rest, Problem *reply);
        bool needs_start;
    } COMMANDS[] = {{"START", on_start, false},    {"RECTSTART", on_rectstart, false},
                    {"RESTART", on_restart, true}, {"BEGIN", on_begin, true},
                    {"TURN", on_turn, true},       {"TAKEBACK", on_takeback, true},
                    {"BOARD", on_board, false}};
    if (lines_after_word(line, "END"))
        return BRAIN_END;
    const char *info = lines_after_word(line, "INFO");
    if (info) {
        take_info(brain, info);
        return BRAIN_SILENT;
    }
    if (brain->reading_board)
        return on_board_line(brain, line, reply);
    if (lines_after_word(line, "ABOUT"))
        return say(reply, brain->about);
    for (size_t i = 0; i < sizeof COMMANDS / sizeof *COMMANDS; i++) {
        const char *rest = lines_after_word(line, COMMANDS[i].word);
        if (rest && COMMANDS[i].needs_start && brain->size == 0)
            return refuse(reply, "START must come first");
        if (rest)
            return COMMANDS[i].handle(brain, rest, reply);
    }
    return say(reply, "UNKNOWN command");
}

static int64_t within(int64_t value, int64_t low, int64_t high)
{
    return value < low ? low : value > high ? high : value;
}

static void plan_time(const Brain *brain, BrainPosition *position)
{
    int64_t turn = within(brain->timeout_turn, 0, LONGEST_TURN_MS);
    turn -= turn / 20 + within(1 + turn / 100, 0, MARGIN_MAX_MS);
    bool clocked = brain->timeout_match != 0 && brain->time_left < UNLIMITED_MS;
    int64_t left = within(brain->time_left, 1, UNLIMITED_MS);
    if (clocked)
        turn = within(turn, 0, left / MOVES_TO_PLAN_FOR);
    position->turn_time_ms = turn > 0 ? (uint32_t)turn : 1;
    position->match_time_ms = clocked ? (uint32_t)left : 0;
}

void brain_position(const Brain *brain, BrainPosition *position)
{
    int own = 0;
    for (int i = 0; i < brain->count; i++)
        own += brain->stones[i].own;
    /* The protocol has no colours. Whoever has fewer stones moved second. */
    Stone color = own < brain->count - own ? STONE_WHITE : STONE_BLACK;
    position->to_move = color;
    position->order_known = brain->order_known && stone_of_move(brain->count) == color;
    board_init(&position->board, brain->size);
    game_init(&position->round, brain->size);
    for (int i = 0; i < brain->count; i++) {
        Stone stone = brain->stones[i].own ? color : stone_other(color);
        board_set(&position->board, brain->stones[i].point, stone);
        if (stone != stone_of_move(i) ||
            game_play(&position->round, brain->stones[i].point) != MOVE_OK)
            position->order_known = false;
    }
    plan_time(brain, position);
}
