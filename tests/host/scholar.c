/* An AI that uses every extension, and claims every rule. It plays the first point that the
 * referee allows, takes the last choice of each step, and logs what it is told. */
#include <fiveline/ext/clock.h>
#include <fiveline/ext/opening.h>
#include <fiveline/ext/referee.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { HABIT_DILIGENT, HABIT_IDLE, HABIT_WILD, HABIT_CARELESS } Habit;

typedef struct {
    const FivelineHost *host;
    Habit habit;
} Scholar;

static void *create(const FivelineHost *host)
{
    Scholar *scholar = calloc(1, sizeof *scholar);
    if (scholar)
        scholar->host = host;
    return scholar;
}

static int32_t move(void *instance, const FivelineRequest *request, FivelinePoint *point)
{
    const Scholar *scholar = instance;
    const FivelineReferee *referee = fiveline_host_extension(scholar->host, FIVELINE_EXT_REFEREE);
    const FivelineClocks *clocks = fiveline_host_extension(scholar->host, FIVELINE_EXT_CLOCK);
    const FivelineClock *clock = clocks->read(request);
    char line[128];
    snprintf(line, sizeof line, "rule %u, %u stones, turn %u, clocks %u and %u plus %u",
             request->rule, request->stone_count, request->turn_time_ms, clock->own_ms,
             clock->opponent_ms, clock->increment_ms);
    scholar->host->log(scholar->host, line);
    /* A win comes first, and to the careless so does a foul. */
    int best = 0;
    for (int i = 0; i < request->size * request->size; i++) {
        FivelinePoint at = {i % request->size, i / request->size};
        int32_t verdict =
            referee->judge(request->rule, request->size, request->cells, at, request->to_move);
        int worth = verdict == FIVELINE_VERDICT_WIN ? 2 : verdict == FIVELINE_VERDICT_LEGAL;
        if (verdict > FIVELINE_VERDICT_ILLEGAL && scholar->habit == HABIT_CARELESS)
            worth = 3;
        if (worth > best) {
            best = worth;
            *point = at;
        }
    }
    return best > 0 ? FIVELINE_OK : FIVELINE_FAILED;
}

static int32_t choose(void *instance, const FivelineRequest *request, const FivelineStep *step,
                      uint32_t *choice)
{
    const Scholar *scholar = instance;
    char line[128];
    snprintf(line, sizeof line, "%s as %d for %d: %u choices, %u left, swap %u, %u offers",
             step->opening, step->own_color, request->to_move, step->choice_count, step->left,
             step->swap_follows, step->offer_count);
    scholar->host->log(scholar->host, line);
    *choice = step->choice_count - (scholar->habit != HABIT_WILD);
    return scholar->habit == HABIT_IDLE ? FIVELINE_LEAVE_TO_HOST : FIVELINE_OK;
}

static void set_option(void *instance, const char *id, int32_t value)
{
    (void)id;
    ((Scholar *)instance)->habit = (Habit)value;
}

static const void *get_extension(const char *name)
{
    static const char *const HABITS[] = {"diligent", "idle", "wild", "careless", NULL};
    static const FivelineOption HABIT = {sizeof HABIT, FIVELINE_OPTION_CHOICE, .id = "habit",
                                         .choices = HABITS};
    static const FivelineOption *const LIST[] = {&HABIT};
    static const FivelineOptions OPTIONS = {sizeof OPTIONS, 1, LIST, set_option};
    static const FivelineOpening OPENING = {sizeof OPENING, 0, choose};
    if (strcmp(name, FIVELINE_EXT_OPTIONS) == 0)
        return &OPTIONS;
    return strcmp(name, FIVELINE_EXT_OPENING) == 0 ? &OPENING : NULL;
}

FIVELINE_EXPORT const FivelinePlugin *fiveline_plugin_entry(void)
{
    static const FivelineAi AI = {.struct_size = sizeof AI,
                                  .id = "scholar",
                                  .sizes = FIVELINE_SIZE(9) | FIVELINE_SIZE(15),
                                  .rules = FIVELINE_RULE_FREESTYLE | FIVELINE_RULE_STANDARD |
                                           FIVELINE_RULE_RENJU | FIVELINE_RULE_CARO |
                                           FIVELINE_RULE_CARO_EXACT,
                                  .create = create,
                                  .destroy = free,
                                  .move = move,
                                  .get_extension = get_extension};
    static const FivelineAi *const AIS[] = {&AI};
    static const FivelinePlugin PLUGIN = {sizeof PLUGIN, FIVELINE_ABI_VERSION, 1, .ais = AIS};
    return &PLUGIN;
}
