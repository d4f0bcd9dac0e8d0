#include "plugins/ai/common/level.h"

#include <fiveline/ext/reporter.h>
#include <stdlib.h>

/* In a field's worth: about three quarters of a lone stone. */
enum { TURN_WORTH = 330, WORTH_A_SCORE = 2 };

typedef struct {
    const FivelineHost *host;
    bool raised;
} Level;

bool choice_narrow(Choice *choice, MoveTest *test)
{
    int kept = 0;
    for (int i = 0; i < choice->count; i++) {
        if (test(choice, choice->moves[i]))
            choice->moves[kept++] = choice->moves[i];
    }
    if (kept > 0)
        choice->count = kept;
    return kept > 0;
}

void choice_keep_best(Choice *choice, MoveScore *score, int noise, int count)
{
    int64_t scores[BOARD_MAX_POINTS];
    int total = choice->count;
    for (int i = 0; i < total; i++) {
        int point = choice->moves[i];
        int64_t plain = score(choice, point);
        /* In hundredths of a percent. The last term settles ties. */
        int64_t noisy = plain * 10000 + llabs(plain) * random_below(&choice->random, noise * 100) +
                        random_below(&choice->random, 10000);
        int at = i;
        for (; at > 0 && scores[at - 1] < noisy; at--) {
            scores[at] = scores[at - 1];
            choice->moves[at] = choice->moves[at - 1];
        }
        scores[at] = noisy;
        choice->moves[at] = point;
    }
    choice->count = total < count ? total : count;
}

int choice_best(Choice *choice, MoveScore *score, int noise)
{
    choice_keep_best(choice, score, noise, 1);
    return choice->moves[0];
}

bool choice_chance(Choice *choice, int percent)
{
    return random_below(&choice->random, 100) < percent;
}

bool choice_faces_three(const Choice *choice)
{
    return field_find(&choice->field, choice->them, FORMS_OPEN_FOUR) != NO_POINT;
}

static bool move_makes_five(Choice *choice, int point)
{
    return field_forms(&choice->field, point, choice->me, FORMS_FIVE);
}

static bool move_blocks_five(Choice *choice, int point)
{
    return field_forms(&choice->field, point, choice->them, FORMS_FIVE);
}

/* In Caro, one end of a four may shut the other. */
static bool move_stops_fives(Choice *choice, int point)
{
    return field_prevents(&choice->field, point, choice->me, FORMS_FIVE);
}

static bool move_is_legal(Choice *choice, int point)
{
    return !field_is_foul(&choice->field, point, choice->me);
}

bool move_makes_four(Choice *choice, int point)
{
    return field_forms(&choice->field, point, choice->me, FORMS_FOUR);
}

bool move_makes_two_wins(Choice *choice, int point)
{
    return field_forms(&choice->field, point, choice->me, FORMS_TWO_WINS);
}

bool move_ignores_threes(Choice *choice, int point)
{
    return !field_forms(&choice->field, point, choice->them, FORMS_FOUR);
}

bool move_blocks_threes(Choice *choice, int point)
{
    return !move_ignores_threes(choice, point) &&
           field_prevents(&choice->field, point, choice->me, FORMS_OPEN_FOUR);
}

int move_worth(Choice *choice, int point)
{
    return 5 * field_worth(&choice->field, point, choice->me) +
           4 * field_worth(&choice->field, point, choice->them);
}

static bool move_is_central(Choice *choice, int point)
{
    int size = choice->field.board.size;
    return abs(point % size - size / 2) <= 1 && abs(point / size - size / 2) <= 1;
}

static void begin_choice(Choice *choice, const FivelineRequest *request)
{
    Board board = request_board(request);
    field_init(&choice->field, &board);
    choice->me = (Stone)request->to_move;
    choice->them = stone_other(choice->me);
    choice->random = (Random){request->seed};
    choice->count = 0;
    for (int point = 0; point < choice->field.point_count; point++) {
        if (field_is_empty(&choice->field, point))
            choice->moves[choice->count++] = point;
        else
            choice->random.state =
                random_next(&choice->random) + (uint64_t)point * 2 + request->cells[point];
    }
}

static bool is_settled(Choice *choice)
{
    if (choice->count == choice->field.point_count)
        return choice_narrow(choice, move_is_central);
    choice_narrow(choice, move_is_legal);
    if (choice_narrow(choice, move_makes_five))
        return true;
    if (!choice_narrow(choice, move_blocks_five))
        return false;
    choice_narrow(choice, move_stops_fives);
    return true;
}

static int score_for_black(const Field *field, Stone to_move)
{
    int worth = to_move == STONE_BLACK ? TURN_WORTH : -TURN_WORTH;
    for (int point = 0; point < field->point_count; point++)
        worth += field_worth(field, point, STONE_BLACK) - field_worth(field, point, STONE_WHITE);
    return worth / WORTH_A_SCORE;
}

static void report_move(const FivelineHost *host, const FivelineRequest *request, Choice *choice,
                        FivelinePoint move)
{
    const FivelineReporter *reporter = fiveline_host_extension(host, FIVELINE_EXT_REPORTER);
    if (!reporter)
        return;
    int point = move.y * request->size + move.x;
    FivelineReport report = {
        .struct_size = sizeof report, .depth = 1, .line = &move, .line_length = 1};
    report.score =
        score_for_black(&choice->field, choice->me) * (choice->me == STONE_BLACK ? 1 : -1);
    if (move_makes_five(choice, point))
        report.win_in = 1;
    else if (field_find(&choice->field, choice->them, FORMS_FIVE) != NO_POINT &&
             !move_stops_fives(choice, point))
        report.win_in = -2;
    if (report.win_in != 0)
        report.score = report.win_in > 0 ? FIVELINE_SCORE_LIMIT : -FIVELINE_SCORE_LIMIT;
    reporter->report(request, &report);
}

void *level_create(const FivelineHost *host)
{
    Level *level = malloc(sizeof *level);
    if (level)
        *level = (Level){host, false};
    return level;
}

void level_destroy(void *instance)
{
    free(instance);
}

void level_raise(void *instance, bool raised)
{
    ((Level *)instance)->raised = raised;
}

int32_t level_move(void *instance, const FivelineRequest *request, int (*choose)(Choice *),
                   FivelinePoint *move)
{
    if (!board_size_is_valid(request->size))
        return FIVELINE_FAILED;
    const Level *level = instance;
    Choice choice;
    choice.raised = level->raised;
    begin_choice(&choice, request);
    if (choice.count == 0)
        return FIVELINE_FAILED;
    int point = is_settled(&choice) ? choice.moves[random_below(&choice.random, choice.count)]
                                    : choose(&choice);
    *move = (FivelinePoint){point % request->size, point / request->size};
    report_move(level->host, request, &choice, *move);
    return FIVELINE_OK;
}

int level_appraise(void *instance, const FivelineRequest *request, const Board *board,
                   Stone to_move, int parts)
{
    (void)instance, (void)request, (void)parts;
    Field field;
    field_init(&field, board);
    return score_for_black(&field, to_move);
}
