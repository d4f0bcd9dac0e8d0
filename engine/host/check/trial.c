#include "engine/host/check/trial.h"

#include "engine/rules/notation.h"
#include "engine/words/moves.h"

#include <glib.h>

enum { SHOWN_MOVES_MAX = 60 };

bool trial_cite(Trial *trial, const Turn *turn)
{
    const Game *game = turn->game;
    int size = game->terms.size;
    trial->cited = *game;
    g_autofree char *rule = game->terms.rule == RULE_FREESTYLE
                                ? g_strdup("")
                                : g_strconcat(" --rule ", rule_id(game->terms.rule), NULL);
    if (game_has_set_up(game))
        return FAIL(&trial->finding, "%s, on %dx%d with order_known 0", trial->finding.text, size,
                    size);
    if (game->count > SHOWN_MOVES_MAX)
        return FAIL(&trial->finding, "%s, on %dx%d with %d stones and %d of the points empty",
                    trial->finding.text, size, size, game->stone_count,
                    size * size - game->stone_count);
    g_autoptr(GString) moves = g_string_new(NULL);
    for (int i = 0; i < game->count; i++)
        g_string_append_printf(moves, "%s%s", i > 0 ? " " : "",
                               point_name(game->moves[i], size).text);
    return FAIL(&trial->finding, "%s, after%s --size %d --moves \"%s\" --seed %d --time %d",
                trial->finding.text, rule, size, moves->str, (int)turn->seed,
                (int)turn->turn_time_ms);
}

bool trial_ask(Trial *trial, const Turn *turn, Point *move)
{
    const Game *game = turn->game;
    if (!player_move(trial->player, turn, move, &trial->fault))
        return FAIL(&trial->finding, "%s", trial->fault.problem.text) || trial_cite(trial, turn);
    Foul foul = renju_foul(&game->board, *move, game_to_move(game));
    Event events[LEGAL_EVENTS_MAX];
    if (foul == FOUL_NONE || game_legal_events(game, events) <= 1) /* a pass alone */
        return true;
    problem_set(&trial->finding, "ask <fiveline/ext/referee.h> about each point: %s is a foul (%s)",
                point_name(*move, game->terms.size).text, foul_title(foul));
    return trial_cite(trial, turn);
}

bool trial_ask_quickly(Trial *trial, const Game *game)
{
    Point move;
    return trial_ask(trial, &(Turn){.game = game, .turn_time_ms = TRIAL_QUICK_MS}, &move);
}

void trial_reopen(Trial *trial, const AiEntry *ai)
{
    player_close(trial->player);
    trial->player = player_open(ai);
}
