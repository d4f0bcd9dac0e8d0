#include "engine/store/saved_match.h"
#include "engine/store/settings.h"
#include "engine/words/terms.h"
#include "game/cli/commands.h"
#include "game/cli/output.h"
#include "game/cli/report.h"

#include <stdio.h>

static json_t *match_json(const Match *match, bool is_saved)
{
    Score score = match_score(match);
    json_t *status = report_game_json(&match->round);
    json_object_update_new(
        status, json_pack("{si s[ii] si si ss sb}", "round", match_round_number(match), "score",
                          score.wins[SEAT_ONE], score.wins[SEAT_TWO], "draws", score.draws,
                          "blackSeat", (int)match_seat_of(match, STONE_BLACK) + 1, "opponent",
                          match->opponent, "saved", is_saved));
    return status;
}

static void print_match(const Match *match)
{
    Score score = match_score(match);
    const char *one = match_is_against_computer(match) ? "you" : "seat one";
    const char *two = match_is_against_computer(match) ? match->opponent : "seat two";
    g_autofree char *terms = terms_title(match->round.terms);
    printf("%s\n", terms);
    printf("Round %d. Black: %s.\nScore: %s %d, %s %d, draws %d.\n\n", match_round_number(match),
           match_seat_of(match, STONE_BLACK) == SEAT_ONE ? one : two, one, score.wins[SEAT_ONE],
           two, score.wins[SEAT_TWO], score.draws);
    output_board(&match->round);
    if (match->round.count > 0) {
        printf("Moves: ");
        output_points(match->round.moves, match->round.count, match->round.board.size);
        putchar('\n');
    }
}

/* The match that the game would begin. */
static void new_match(Match *match)
{
    Settings settings;
    output_load_settings(&settings, NULL);
    match_start(match, settings_terms(&settings), settings.opener, (Score){0}, settings.opponent,
                (RoundStamp){0});
}

int command_status(int argc, char **argv)
{
    bool as_json = false;
    const Flag flags[] = {FLAG_SWITCH("--json", &as_json, "print JSON"), {0}};
    const Usage usage = {
        .command = "fiveline-cli status",
        .synopsis = "[--json]",
        .about = "Shows the saved match, and changes nothing.",
        .flags = flags,
    };
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    Match match;
    Problem problem;
    SavedMatchStatus status = saved_match_peek(NULL, &match, &problem);
    if (status == SAVED_MATCH_UNREADABLE)
        return output_error("%s", problem.text);
    if (status == SAVED_MATCH_NONE)
        new_match(&match);
    if (as_json)
        return output_json(match_json(&match, status == SAVED_MATCH_LOADED));
    if (status == SAVED_MATCH_NONE)
        printf("There is no saved match.\n");
    else
        print_match(&match);
    return EXIT_OK;
}
