#include "engine/host/check/conformance.h"

#include "engine/host/catalog/programs.h"
#include "engine/host/check/hints.h"
#include "engine/host/check/trial_games.h"
#include "engine/host/check/trial_lines.h"
#include "engine/host/check/trial_rounds.h"
#include "engine/host/check/trial_terms.h"
#include "engine/os/paths.h"
#include "engine/rules/notation.h"

#include <glib.h>

enum {
    BUDGET_MS = 200,
    BUDGET_SLACK_MS = 50,
    LONG_THINK_MS = 5000,
    STOP_AFTER_MS = 100,
    STOP_SLACK_MS = 200,
    /* A busy machine can make any AI late once. */
    TIMING_TRIES = 3,
    MIDGAME_STONES = 10,
};

static Terms on_size(const Trial *trial, int size)
{
    return (Terms){.rule = trial->terms.rule, .size = size};
}

static bool try_size(Trial *trial, int size)
{
    Game round;
    game_start(&round, on_size(trial, size), SEAT_ONE);
    if (!trial_ask_quickly(trial, &round)) {
        if (!trial->ai.gomocup || trial->fault.kind != FAULT_REFUSED)
            return false;
        trial->ai.sizes &= ~FIVELINE_SIZE(size);
        return trial->ai.sizes != 0;
    }
    trial_round_edges(&round, round.terms);
    if (!trial_ask_quickly(trial, &round))
        return false;
    trial_round_quiet(&round, round.terms, MIDGAME_STONES + size % 2, (uint64_t)size);
    if (!trial_ask_quickly(trial, &round))
        return false;
    game_set_up(&round, &round.board, game_to_move(&round));
    return trial_ask_quickly(trial, &round);
}

static bool try_every_size(Trial *trial)
{
    g_autoptr(GString) sizes = g_string_new(NULL);
    for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++) {
        if (ai_plays_size(&trial->ai, size, NULL) && !try_size(trial, size)) {
            trial->terms.size = size; /* for the hint */
            return false;
        }
        if (!ai_plays_size(&trial->ai, size, NULL))
            continue;
        g_string_append_printf(sizes, " %d", size);
        if (trial->terms.size != BOARD_DEFAULT_SIZE)
            trial->terms.size = size;
    }
    problem_set(&trial->finding, "on sizes%s", sizes->str);
    return true;
}

static bool try_nearly_full(Trial *trial)
{
    static const int EMPTY_POINTS[] = {1, 2, 7};
    for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++) {
        for (int i = 0; i < 3 && ai_plays_size(&trial->ai, size, NULL); i++) {
            Game round;
            trial_round_nearly_full(&round, on_size(trial, size), EMPTY_POINTS[i]);
            if (!trial_ask_quickly(trial, &round))
                return false;
        }
    }
    Game round;
    trial_round_one_gap(&round, trial->terms, (Point){2, 7});
    if (!trial_ask_quickly(trial, &round))
        return false;
    problem_set(&trial->finding, "finds the last empty points");
    return true;
}

static bool time_move(Trial *trial, int stones, Turn turn, int64_t *took_ms)
{
    Game round;
    Decision decision = {0};
    trial_round_quiet(&round, trial->terms, stones, 1);
    turn.game = &round;
    int64_t began = g_get_monotonic_time();
    bool moved = player_act(trial->player, &turn, &decision, &trial->fault);
    /* A program without RESTART is started again for each position. */
    *took_ms = MAX(0, (g_get_monotonic_time() - began) / 1000 - decision.excused_ms);
    return moved || FAIL(&trial->finding, "%s", trial->fault.problem.text) ||
           trial_cite(trial, &turn);
}

/* Starting is not thinking time. */
static bool warm_up(Trial *trial)
{
    Game round;
    game_start(&round, trial->terms, SEAT_ONE);
    return trial_ask_quickly(trial, &round);
}

/* In several positions, since an AI may see a forced move in any one of them. */
static bool try_time_budget(Trial *trial)
{
    const Turn turn = {.turn_time_ms = BUDGET_MS};
    int64_t longest_ms = -1;
    if (!warm_up(trial))
        return false;
    for (int stones = 1; stones <= MIDGAME_STONES; stones += 3) {
        int64_t took_ms = INT64_MAX;
        for (int i = 0; i < TIMING_TRIES && took_ms > BUDGET_MS + BUDGET_SLACK_MS; i++)
            if (!time_move(trial, stones, turn, &took_ms))
                return false;
        if (took_ms > longest_ms) {
            longest_ms = took_ms;
            trial->hardest = stones;
        }
        if (took_ms > BUDGET_MS + BUDGET_SLACK_MS)
            return FAIL(&trial->finding, "took %d ms of %d: answer within turn_time_ms",
                        (int)took_ms, BUDGET_MS);
    }
    problem_set(&trial->finding, "took at most %d ms of %d", (int)longest_ms, BUDGET_MS);
    return true;
}

static void *stop_soon(void *stop)
{
    g_usleep(STOP_AFTER_MS * G_TIME_SPAN_MILLISECOND);
    atomic_store((atomic_bool *)stop, true);
    return NULL;
}

static bool try_stopping(Trial *trial)
{
    for (int i = 0; i < TIMING_TRIES; i++) {
        atomic_bool stop = false;
        if (!warm_up(trial))
            return false;
        GThread *timer = g_thread_new("timer", stop_soon, &stop);
        int64_t took_ms;
        bool moved = time_move(trial, trial->hardest,
                               (Turn){.turn_time_ms = LONG_THINK_MS, .stop = &stop}, &took_ms);
        g_thread_join(timer);
        if (!moved && trial->fault.kind != FAULT_STOPPED)
            return false;
        problem_set(&trial->finding, "%s",
                    took_ms < STOP_AFTER_MS ? "answers before it can be asked to stop"
                                            : "answers when asked to stop");
        if (moved && took_ms <= STOP_AFTER_MS + STOP_SLACK_MS)
            return true;
    }
    return FAIL(&trial->finding, "no move came when it was asked to stop: call should_stop every "
                                 "few milliseconds, and then return the best move so far");
}

/* Twice from one instance, which catches state that is kept, and once from a new one. */
static bool try_determinism(Trial *trial)
{
    for (int seed = 1; seed <= 4; seed++) {
        Game round;
        trial_round_quiet(&round, trial->terms, 3 * seed - 2, (uint64_t)seed);
        const Turn turn = {.game = &round, .turn_time_ms = BUDGET_MS, .seed = (uint64_t)seed};
        Point first, again;
        if (!trial_ask(trial, &turn, &first))
            return false;
        for (int repeat = 0; repeat < 2; repeat++) {
            if (repeat == 1)
                trial_reopen(trial, &trial->ai);
            if (!trial_ask(trial, &turn, &again))
                return false;
            if (!point_equal(first, again))
                return FAIL(&trial->finding,
                            "take every random choice from the seed, or drop "
                            "FIVELINE_AI_DETERMINISTIC: it played %s, then %s",
                            point_name(first, trial->terms.size).text,
                            point_name(again, trial->terms.size).text) ||
                       trial_cite(trial, &turn);
        }
    }
    problem_set(&trial->finding, "the same move for the same seed");
    return true;
}

static bool try_analysis(Trial *trial)
{
    Game round;
    trial_round_quiet(&round, trial->terms, MIDGAME_STONES, 1);
    const Turn turn = {.game = &round, .turn_time_ms = BUDGET_MS};
    Evaluation evaluation;
    if (!player_analyze(trial->player, &turn, NULL, NULL, &evaluation, &trial->fault))
        return FAIL(&trial->finding, "%s", trial->fault.problem.text) || trial_cite(trial, &turn);
    problem_set(&trial->finding, "reports a legal line");
    return true;
}

static bool try_options(Trial *trial)
{
    Game round;
    trial_round_quiet(&round, trial->terms, MIDGAME_STONES, 1);
    for (int i = 0; i < 2 * trial->ai.option_count; i++) {
        AiEntry ai = trial->ai;
        AiOption *option = &ai.options[i / 2];
        option->value = i % 2 ? option->max : option->min;
        char value[OPTION_CHOICE_SIZE];
        ai_option_text(option, value);
        trial_reopen(trial, &ai);
        if (!trial_ask_quickly(trial, &round))
            return FAIL(&trial->finding, "with %s=%s, %s", option->id, value, trial->finding.text);
    }
    problem_set(&trial->finding, "plays with each at both ends of its range");
    return true;
}

void conformance_check(const AiEntry *ai, ConformanceFn report, void *context)
{
    const struct {
        const char *title;
        bool (*run)(Trial *trial);
        bool applies;
    } steps[] = {
        {"legal moves", try_every_size, true},
        {"nearly full board", try_nearly_full, true},
        {"whole games", trial_whole_games, true},
        {"stones on the board", trial_every_count, true},
        {"rules", trial_rules, ai->rules != FIVELINE_RULE_FREESTYLE},
        {"openings", trial_openings, ai->has_opening && !ai->gomocup},
        {"time budget", try_time_budget, true},
        {"stopping", try_stopping, !ai->gomocup},
        {"deterministic", try_determinism, ai->deterministic},
        {"analysis", try_analysis, ai->has_analysis},
        {"lines", try_lines, ai->has_lines && !ai->gomocup},
        {"options", try_options, ai->option_count > 0},
    };
    Trial trial = {.ai = *ai, .hardest = MIDGAME_STONES};
    if (path_has_extension(ai->path, ".py") && program_has_crlf_interpreter(ai->path))
        report(context, FINDING_WARNING,
               "its #! line ends in CRLF, so other managers cannot start it on Linux: save it with "
               "LF line ends");
    const char *last_hint = NULL;
    while (!(ai->rules & rule_bit(trial.terms.rule)))
        trial.terms.rule++;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        if (!steps[i].applies)
            continue;
        trial_reopen(&trial, &trial.ai);
        trial.fault = (Fault){0};
        bool passed = steps[i].run(&trial);
        problem_set(&trial.finding, "%s: %s", steps[i].title, trial.finding.text);
        report(context, passed ? FINDING_PASSED : FINDING_FAILED, trial.finding.text);
        const char *hint = passed ? NULL : hint_for_trial(&trial);
        if (hint && hint != last_hint)
            report(context, FINDING_HINT, last_hint = hint);
        /* All the rest would only say the same again. */
        if (!passed && i == 0)
            break;
    }
    player_close(trial.player);
}
