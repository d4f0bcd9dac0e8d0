#include "engine/host/check/trial_terms.h"

#include "engine/host/check/trial_rounds.h"
#include "engine/rules/notation.h"

#include <glib.h>

enum { PLAYED_MOVES = 24 };

/* Black is to move, and its most tempting point is a foul under Renju. Two are lines that win under
 * some rules only. They lie in the corner that every size has. */
static const char *const BAITS[] = {
    "c5 a1 d5 i1 e6 a9 e7 i9",             /* a double three */
    "b5 a5 c5 e9 d5 a1 e6 i1 e7 a9 e8 i9", /* a double four */
    "b5 a1 c5 i1 d5 a9 f5 i9 g5 c1",       /* an overline */
    "c5 b5 d5 h5 f5 a1 g5 i9",             /* a five that Caro shuts */
};

static bool try_rule(Trial *trial, Terms terms)
{
    Game game;
    for (size_t i = 0; i < G_N_ELEMENTS(BAITS); i++) {
        game_start(&game, terms, SEAT_ONE);
        bool legal = game_play_list(&game, BAITS[i], &(MoveListError){0});
        g_assert(legal);
        if (!trial_ask_quickly(trial, &game))
            return false;
    }
    game_start(&game, terms, SEAT_ONE);
    for (Point move; game.result == RESULT_PLAYING && game.count < PLAYED_MOVES;) {
        if (!trial_ask(trial, &(Turn){.game = &game, .turn_time_ms = TRIAL_QUICK_MS}, &move))
            return false;
        game_play(&game, move);
    }
    trial_round_nearly_full(&game, terms, 2);
    return trial_ask_quickly(trial, &game);
}

bool trial_rules(Trial *trial)
{
    g_autoptr(GString) played = g_string_new(NULL);
    g_autoptr(GString) lacked = g_string_new(NULL);
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (!(trial->ai.rules & rule_bit(rule)))
            continue;
        bool plays = try_rule(trial, (Terms){.rule = rule, .size = trial->terms.size});
        if (!plays && !trial->ai.gomocup)
            return FAIL(&trial->finding, "under %s, %s", rule_id(rule), trial->finding.text);
        g_string_append_printf(plays ? played : lacked, " %s", rule_id(rule));
    }
    problem_set(&trial->finding, "plays legally under%s%s%s", played->len ? played->str : " none",
                lacked->len ? "; refuses or breaks" : "", lacked->str);
    return true;
}

static bool try_opening(Trial *trial, Terms terms, uint64_t seed)
{
    Game game;
    game_start(&game, terms, SEAT_ONE);
    while (game_step(&game).in_opening) {
        Decision decision;
        const Turn turn = {.game = &game, .turn_time_ms = TRIAL_QUICK_MS, .seed = seed};
        if (!player_act(trial->player, &turn, &decision, &trial->fault))
            return FAIL(&trial->finding, "at step %d of %s, %s", game.event_count + 1,
                        opening_id(terms.opening), trial->fault.problem.text);
        game_apply(&game, decision.event);
    }
    return true;
}

bool trial_openings(Trial *trial)
{
    g_autoptr(GString) played = g_string_new(NULL);
    for (Opening opening = OPENING_FREE + 1; opening < OPENING_COUNT; opening++) {
        Terms terms = opening_needs_renju(opening) ? (Terms){RULE_RENJU, .size = RENJU_OPENING_SIZE}
                                                   : trial->terms;
        terms.opening = opening;
        if (!ai_plays(&trial->ai, terms, NULL))
            continue;
        if (!try_opening(trial, terms, opening))
            return false;
        g_string_append_printf(played, " %s", opening_id(opening));
    }
    problem_set(&trial->finding, "takes each step of%s", played->str);
    return true;
}
