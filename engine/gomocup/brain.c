#include "engine/gomocup/brain.h"

#include "engine/gomocup/lines.h"

enum { FIELD_OWN = 1, FIELD_OPPONENT = 2 };

typedef struct {
    Brain *brain;
    const char *rest; /* of the line, after the command's word */
    GString *reply;
    BrainTask *task;
} BrainCall;

void brain_init(Brain *brain, const char *about, uint32_t sizes)
{
    *brain = (Brain){.about = about, .sizes = sizes, .limits = limits_default()};
}

static BrainAction say(const BrainCall *call, const char *text)
{
    g_string_assign(call->reply, text);
    return BRAIN_REPLY;
}

static BrainAction refuse(const BrainCall *call, const char *why)
{
    g_string_printf(call->reply, "ERROR %s", why);
    return BRAIN_REPLY;
}

static BrainAction think(const BrainCall *call, bool swap2)
{
    Brain *brain = call->brain;
    Rule rule;
    if (!limits_rule(&brain->limits, &rule))
        return refuse(call, "the rule must be 0, 1, 4, 8 or 9");
    if (!swap2)
        brain_board_game(&brain->board, rule, &call->task->game);
    else if (!brain_board_swap2(&brain->board, rule, &call->task->game))
        return refuse(call, "SWAP2BOARD needs no stones, three or five");
    brain->board.sides_open = swap2;
    call->task->turn_time_ms = limits_turn_ms(&brain->limits);
    call->task->match_time_ms = limits_match_ms(&brain->limits);
    return BRAIN_THINK;
}

void brain_answer(BrainBoard *board, const Game *game, GString *reply)
{
    g_string_truncate(reply, 0);
    for (int i = game->count - (game->stone_count - board->count); i < game->count; i++) {
        Point point = game->moves[i];
        brain_board_add(board, (int64_t[]){point.x, point.y}, true, NULL);
        g_string_append_printf(reply, "%s%d,%d", reply->len > 0 ? " " : "", point.x, point.y);
    }
    if (reply->len == 0)
        g_string_assign(reply, "SWAP");
}

static BrainAction start(const BrainCall *call, int64_t size)
{
    if (size < BOARD_MIN_SIZE || size > BOARD_MAX_SIZE)
        return refuse(call, "the size must be from 9 to 22");
    if (!(call->brain->sizes & (1U << size)))
        return refuse(call, "this AI does not play on that size");
    call->brain->board = (BrainBoard){.size = (int)size};
    say(call, "OK");
    return BRAIN_START;
}

static BrainAction on_restart(const BrainCall *call)
{
    return start(call, call->brain->board.size);
}

/* Yixin-Board gives both sides, as in "start 15 15". */
static BrainAction on_start(const BrainCall *call)
{
    int64_t width, height;
    const char *more = lines_after_numbers(call->rest, &width, 1);
    if (!more || (*more && !lines_numbers(more, &height, 1)))
        return refuse(call, "START needs a size");
    call->brain->limits.yixin |= *more != '\0';
    return *more && height != width ? refuse(call, "the board must be square") : start(call, width);
}

static BrainAction on_rectstart(const BrainCall *call)
{
    int64_t sides[2];
    return lines_numbers(call->rest, sides, 2) && sides[0] == sides[1]
               ? start(call, sides[0])
               : refuse(call, "the board must be square");
}

static BrainAction on_begin(const BrainCall *call)
{
    return call->brain->board.count > 0 ? refuse(call, "BEGIN needs an empty board")
                                        : think(call, false);
}

static BrainAction on_turn(const BrainCall *call)
{
    BrainBoard *board = &call->brain->board;
    int64_t at[2];
    Problem problem;
    if (!lines_numbers(call->rest, at, 2))
        return refuse(call, "TURN needs x,y");
    if (!brain_board_add(board, at, false, &problem))
        return refuse(call, problem.text);
    if (board->sides_open)
        brain_board_alternate(board, true);
    return think(call, false);
}

static BrainAction on_takeback(const BrainCall *call)
{
    int64_t at[2];
    return lines_numbers(call->rest, at, 2) && brain_board_remove(&call->brain->board, at)
               ? say(call, "OK")
               : refuse(call, "TAKEBACK needs the x,y of a stone");
}

/* For the side whose turn it is, whichever that is. However many are asked for, it names one. */
static BrainAction on_yxnbest(const BrainCall *call)
{
    brain_board_alternate(&call->brain->board, true);
    return think(call, false);
}

/* Two digits for each x and y, then a full stop. */
static BrainAction on_yxshowforbid(const BrainCall *call)
{
    BrainBoard board = call->brain->board;
    Rule rule;
    Game game;
    bool known = limits_rule(&call->brain->limits, &rule);
    brain_board_alternate(&board, true);
    brain_board_game(&board, rule, &game);
    g_string_assign(call->reply, "FORBID ");
    for (int i = 0; known && i < board.size * board.size; i++) {
        Point point = {i % board.size, i / board.size};
        if (game_judge(&game, point) == MOVE_FORBIDDEN)
            g_string_append_printf(call->reply, "%02d%02d", point.x, point.y);
    }
    g_string_append_c(call->reply, '.');
    return BRAIN_REPLY;
}

static BrainAction end_listing(const BrainCall *call)
{
    Brain *brain = call->brain;
    Listing listing = brain->listing;
    brain->listing = LISTING_NONE;
    if (*brain->listing_error.text)
        return refuse(call, brain->listing_error.text);
    brain->board.sides_open = true;
    return listing == LISTING_YXBOARD ? BRAIN_SILENT : think(call, listing == LISTING_SWAP2);
}

/* An error waits for DONE, when the manager is listening. */
static void take_listed_stone(Brain *brain, const char *line)
{
    Problem *error = &brain->listing_error;
    int64_t fields[3] = {0};
    bool has_side =
        lines_numbers(line, fields, 3) && (fields[2] == FIELD_OWN || fields[2] == FIELD_OPPONENT);
    if (*error->text)
        return;
    if (has_side || (brain->listing == LISTING_SWAP2 && lines_numbers(line, fields, 2)))
        brain_board_add(&brain->board, fields, fields[2] == FIELD_OWN, error);
    else if (brain->listing == LISTING_SWAP2)
        problem_set(error, "each line of SWAP2BOARD must be x,y");
    else
        problem_set(error, "each line of BOARD must be x,y,1 or x,y,2");
}

static bool begin_listing(Brain *brain, const char *line)
{
    static const char *const WORDS[] = {
        [LISTING_BOARD] = "BOARD", [LISTING_YXBOARD] = "YXBOARD", [LISTING_SWAP2] = "SWAP2BOARD"};
    for (Listing listing = LISTING_BOARD; listing <= LISTING_SWAP2; listing++) {
        if (!lines_after_word(line, WORDS[listing]))
            continue;
        brain->listing = listing;
        brain->board = (BrainBoard){.size = brain->board.size, .listed = listing == LISTING_BOARD};
        problem_set(&brain->listing_error, "%s", brain->board.size ? "" : "START must come first");
        return true;
    }
    return false;
}

static BrainAction obey(BrainCall *call, const char *line)
{
    static const struct {
        const char *word;
        BrainAction (*handle)(const BrainCall *call);
        bool needs_start;
    } COMMANDS[] = {{"START", on_start, false},    {"RECTSTART", on_rectstart, false},
                    {"RESTART", on_restart, true}, {"BEGIN", on_begin, true},
                    {"TURN", on_turn, true},       {"TAKEBACK", on_takeback, true},
                    {"YXNBEST", on_yxnbest, true}, {"YXSHOWFORBID", on_yxshowforbid, true}};
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        call->rest = lines_after_word(line, COMMANDS[i].word);
        if (call->rest && COMMANDS[i].needs_start && call->brain->board.size == 0)
            return refuse(call, "START must come first");
        if (call->rest)
            return COMMANDS[i].handle(call);
    }
    if (lines_after_word(line, "ABOUT"))
        return say(call, call->brain->about);
    if (lines_after_word(line, "YXHASHCLEAR"))
        return BRAIN_FORGET;
    return lines_after_word(line, "YXSHOWINFO") ? BRAIN_SILENT : say(call, "UNKNOWN command");
}

BrainAction brain_hear(Brain *brain, const char *line, GString *reply, BrainTask *task)
{
    BrainCall call = {brain, "", reply, task};
    if (lines_after_word(line, "END"))
        return BRAIN_END;
    brain->limits.yixin |= lines_start_with(line, "YX");
    const char *info = lines_after_word(line, "INFO");
    if (info)
        limits_take(&brain->limits, info);
    if (info || lines_after_word(line, "YXSTOP"))
        return BRAIN_SILENT;
    if (brain->listing == LISTING_NONE)
        return begin_listing(brain, line) ? BRAIN_SILENT : obey(&call, line);
    if (lines_after_word(line, "DONE"))
        return end_listing(&call);
    take_listed_stone(brain, line);
    return BRAIN_SILENT;
}
