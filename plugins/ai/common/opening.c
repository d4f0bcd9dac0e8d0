#include "plugins/ai/common/opening.h"

#include "engine/rules/random.h"
#include "plugins/ai/common/field.h"
#include "plugins/ai/common/request.h"

#include <stdlib.h>

enum {
    CANDIDATES_MAX = 12, /* points that are appraised */
    /* A keen judge first glances at many points, to find those that may even a position out. */
    GLANCES_MAX = 64,
    GLANCES_AN_APPRAISAL = 12, /* in the same time */
    FINALISTS = 6,
    FAR_ONE_IN = 4,
    NEAR = 3, /* to the centre, for a stone that should favour nobody */
    EVEN_SCORE = 25,
    TEN_OFFERS_SCORE = 500, /* a lead that the tenth best move should still keep */
    SCORE_AN_OFFER = 60,    /* of Black's lead, that one more offer takes away */
    NO_CHOICE = -1,
};

typedef struct {
    const OpeningJudge *judge;
    const FivelineRequest *request;
    const FivelineStep *step;
    Board board;
    Random random;
} Asked;

static int find_kind(const FivelineStep *step, int kind)
{
    for (uint32_t i = 0; i < step->choice_count; i++) {
        if (step->choices[i].kind == kind)
            return (int)i;
    }
    return NO_CHOICE;
}

static Point point_of_choice(const FivelineStep *step, int index)
{
    return (Point){step->choices[index].point.x, step->choices[index].point.y};
}

static int appraise(const Asked *asked, const Board *board, Stone to_move, int parts)
{
    return asked->judge->appraise(asked->judge->instance, asked->request, board, to_move, parts);
}

static int choose_color(Asked *asked)
{
    const FivelineStep *step = asked->step;
    int score = appraise(asked, &asked->board, (Stone)asked->request->to_move, 1);
    int add_two = find_kind(step, FIVELINE_CHOICE_ADD_TWO);
    int ten_offers = find_kind(step, FIVELINE_CHOICE_DECLARE);
    if (add_two != NO_CHOICE && abs(score) < EVEN_SCORE && random_below(&asked->random, 2))
        return add_two;
    if (ten_offers != NO_CHOICE && score > TEN_OFFERS_SCORE)
        return ten_offers;
    bool keeps = step->own_color == (score > 0 ? FIVELINE_BLACK : FIVELINE_WHITE);
    return find_kind(step, keeps ? FIVELINE_CHOICE_KEEP : FIVELINE_CHOICE_SWAP);
}

static int choose_count(const Asked *asked)
{
    const FivelineChoice *choices = asked->step->choices;
    int wanted = 1 + appraise(asked, &asked->board, STONE_BLACK, 1) / SCORE_AN_OFFER;
    int best = 0;
    for (int i = 1; i < (int)asked->step->choice_count; i++) {
        if (abs(choices[i].count - wanted) < abs(choices[best].count - wanted))
            best = i;
    }
    return best;
}

/* Strong points where the stone is to be ours, and any near the centre where it may not be. */
static int list_candidates(Asked *asked, int *candidates, int most)
{
    const FivelineStep *step = asked->step;
    Point center = board_center(&asked->board);
    int keys[BOARD_MAX_POINTS];
    Field field;
    field_init(&field, &asked->board);
    for (int i = 0; i < (int)step->choice_count; i++) {
        Point point = point_of_choice(step, i);
        int index = point.y * asked->board.size + point.x;
        int merit =
            step->swap_follows
                ? abs(point.x - center.x) <= NEAR && abs(point.y - center.y) <= NEAR
                : field_worth(&field, index, STONE_BLACK) + field_worth(&field, index, STONE_WHITE);
        if (most == GLANCES_MAX && random_below(&asked->random, FAR_ONE_IN) == 0)
            merit = 1;
        keys[i] = merit * BOARD_MAX_POINTS + random_below(&asked->random, BOARD_MAX_POINTS);
    }
    int count = 0;
    for (; count < most && count < (int)step->choice_count; count++) {
        int best = 0;
        for (int i = 1; i < (int)step->choice_count; i++)
            best = keys[i] > keys[best] ? i : best;
        candidates[count] = best;
        keys[best] = -1;
    }
    return count;
}

/* Orders the candidates from the best, each appraised in one of `parts` parts of the time. */
static void rank_candidates(const Asked *asked, int *candidates, int count, int parts)
{
    const FivelineStep *step = asked->step;
    Stone color = (Stone)asked->request->to_move;
    int costs[GLANCES_MAX];
    for (int i = 0; i < count; i++) {
        int candidate = candidates[i];
        Board after = asked->board;
        board_set(&after, point_of_choice(step, candidate), color);
        int score = appraise(asked, &after, stone_other(color), parts);
        int cost = step->swap_follows                  ? abs(score)
                   : step->own_color == FIVELINE_BLACK ? -score
                                                       : score;
        int at = i;
        for (; at > 0 && costs[at - 1] > cost; at--) {
            costs[at] = costs[at - 1];
            candidates[at] = candidates[at - 1];
        }
        costs[at] = cost;
        candidates[at] = candidate;
    }
}

static int choose_point(Asked *asked)
{
    const FivelineStep *step = asked->step;
    /* The last stone of several is the one that evens them out. */
    bool matters = !step->swap_follows || step->left <= 1;
    bool glances = matters && step->swap_follows && asked->judge->is_keen;
    int candidates[GLANCES_MAX] = {0};
    int count = list_candidates(asked, candidates, glances ? GLANCES_MAX : CANDIDATES_MAX);
    int parts = count;
    if (count > CANDIDATES_MAX) {
        parts = FINALISTS + (count + GLANCES_AN_APPRAISAL - 1) / GLANCES_AN_APPRAISAL;
        rank_candidates(asked, candidates, count, parts * GLANCES_AN_APPRAISAL);
        count = FINALISTS;
    }
    if (count > 1 && matters)
        rank_candidates(asked, candidates, count, parts);
    return candidates[0];
}

static int choose_own_move(const Asked *asked)
{
    FivelinePoint move = {-1, -1};
    asked->judge->move(asked->judge->instance, asked->request, &move);
    int index = 0;
    while (index + 1 < (int)asked->step->choice_count &&
           !point_equal(point_of_choice(asked->step, index), (Point){move.x, move.y}))
        index++;
    return index;
}

uint32_t opening_choose(const OpeningJudge *judge, const FivelineRequest *request,
                        const FivelineStep *step)
{
    Asked asked = {
        judge, request, step, request_board(request), {request->seed + request->stone_count}};
    int empty_count = request->size * request->size - (int)request->stone_count;
    if (find_kind(step, FIVELINE_CHOICE_SWAP) != NO_CHOICE)
        return (uint32_t)choose_color(&asked);
    if (step->choices[0].kind == FIVELINE_CHOICE_DECLARE)
        return (uint32_t)choose_count(&asked);
    bool is_ordinary = step->choices[0].kind == FIVELINE_CHOICE_PLACE && !step->swap_follows &&
                       (int)step->choice_count == empty_count;
    return (uint32_t)(is_ordinary ? choose_own_move(&asked) : choose_point(&asked));
}
