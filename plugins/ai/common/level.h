/* What Rookie, Steady and Sharp share. A level narrows a list of moves, then picks from it. */
#ifndef PLUGINS_AI_COMMON_LEVEL_H
#define PLUGINS_AI_COMMON_LEVEL_H

#include "engine/base/i18n.h"
#include "engine/rules/random.h"
#include "plugins/ai/common/field.h"
#include "plugins/ai/common/opening.h"
#include "plugins/ai/common/request.h"
#include "plugins/ai/common/step_option.h"

#include <fiveline/plugin.h>

typedef struct {
    Field field;
    Stone me, them;
    bool raised;   /* it plays the step of the ladder above its own */
    Random random; /* from the seed and the position, so one seed can serve a whole round */
    int count;
    int moves[BOARD_MAX_POINTS]; /* the points still in question: never none */
} Choice;

typedef bool MoveTest(Choice *choice, int point);
typedef int MoveScore(Choice *choice, int point);

void *level_create(const FivelineHost *host);
void level_destroy(void *instance);
void level_raise(void *instance, bool raised);
/* Opens near the centre, takes a five or blocks a four, and leaves all else to `choose`. */
int32_t level_move(void *instance, const FivelineRequest *request, int (*choose)(Choice *),
                   FivelinePoint *move);

/* An OpeningJudge's: what the empty points are worth to each side, and the turn. */
int level_appraise(void *instance, const FivelineRequest *request, const Board *board,
                   Stone to_move, int parts);

/* Keeps the moves that pass. If none does, it keeps them all and returns false. */
bool choice_narrow(Choice *choice, MoveTest *test);
/* Keeps the best `count`, best first, after adding up to `noise` percent to each score. */
void choice_keep_best(Choice *choice, MoveScore *score, int noise, int count);
int choice_best(Choice *choice, MoveScore *score, int noise);
bool choice_chance(Choice *choice, int percent);
bool choice_faces_three(const Choice *choice);

bool move_makes_four(Choice *choice, int point);
bool move_makes_two_wins(Choice *choice, int point);
/* Whether it leaves the other side no open three. */
bool move_blocks_threes(Choice *choice, int point);
/* Whether it keeps off every line on which the other side has three stones. */
bool move_ignores_threes(Choice *choice, int point);
/* What the point is worth to both sides. */
int move_worth(Choice *choice, int point);

/* Defines the plugin's entry. With `steps` 2, it also plays the ladder's step after `own_step`. */
#define LEVEL_PLUGIN(level_rank, level_id, level_name, level_description, choose, own_step, steps) \
    static int32_t play(void *instance, const FivelineRequest *request, FivelinePoint *move)       \
    {                                                                                              \
        return level_move(instance, request, choose, move);                                        \
    }                                                                                              \
    static int32_t take_step(void *instance, const FivelineRequest *request,                       \
                             const FivelineStep *step, uint32_t *choice)                           \
    {                                                                                              \
        *choice =                                                                                  \
            opening_choose(&(OpeningJudge){level_appraise, play, instance, false}, request, step); \
        return FIVELINE_OK;                                                                        \
    }                                                                                              \
    static void set_step(void *instance, const char *id, int32_t step)                             \
    {                                                                                              \
        (void)id;                                                                                  \
        level_raise(instance, step > (own_step));                                                  \
    }                                                                                              \
    static const void *get_extension(const char *name)                                             \
    {                                                                                              \
        static const FivelineOpening opening = {.struct_size = sizeof opening,                     \
                                                .choose = take_step};                              \
        static const FivelineOption step = STEP_OPTION(own_step, (own_step) + 1, own_step);        \
        static const FivelineOption *const list[] = {&step};                                       \
        static const FivelineOptions options = {sizeof options, 1, list, set_step};                \
        if ((steps) > 1 && strcmp(name, FIVELINE_EXT_OPTIONS) == 0)                                \
            return &options;                                                                       \
        return strcmp(name, FIVELINE_EXT_OPENING) == 0 ? &opening : NULL;                          \
    }                                                                                              \
    const FivelinePlugin *fiveline_plugin_entry(void)                                              \
    {                                                                                              \
        static const FivelineAi ai = {                                                             \
            .struct_size = sizeof ai,                                                              \
            .rank = (level_rank),                                                                  \
            .id = (level_id),                                                                      \
            .name = (level_name),                                                                  \
            .description = (level_description),                                                    \
            .sizes = FIVELINE_ALL_SIZES,                                                           \
            .rules = ALL_RULES,                                                                    \
            .flags = FIVELINE_AI_DETERMINISTIC,                                                    \
            .create = level_create,                                                                \
            .destroy = level_destroy,                                                              \
            .move = play,                                                                          \
            .get_extension = get_extension,                                                        \
        };                                                                                         \
        static const FivelineAi *const ais[] = {&ai};                                              \
        static const FivelinePlugin plugin = {                                                     \
            .struct_size = sizeof plugin,                                                          \
            .abi_version = FIVELINE_ABI_VERSION,                                                   \
            .ai_count = 1,                                                                         \
            .ais = ais,                                                                            \
        };                                                                                         \
        return &plugin;                                                                            \
    }

#endif
