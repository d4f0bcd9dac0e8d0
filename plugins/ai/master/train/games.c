#include "plugins/ai/master/train/games.h"

#include "engine/os/file.h"
#include "engine/rules/notation.h"
#include "plugins/ai/master/search/score.h"

#include <stdlib.h>
#include <string.h>

enum { GAMES_FILE_MAX = 1 << 30 };

static const char TAG[] = "fiveline-games";

void games_write_header(Terms terms, FILE *file)
{
    fprintf(file, "%s 2 %s %d\n", TAG, rule_id(terms.rule), terms.size);
}

void training_game_write(const TrainingGame *game, FILE *file)
{
    for (int i = 0; i < game->round.count; i++) {
        fprintf(file, i ? " %s" : "%s",
                point_name(game->round.moves[i], game->round.terms.size).text);
        if (i >= game->opening_length)
            fprintf(file, "=%d", game->scores[i]);
    }
    fputc('\n', file);
}

static bool parse_game(char *line, Terms terms, TrainingGame *game, Problem *problem)
{
    Game *round = &game->round;
    game_start(round, terms, SEAT_ONE);
    game->opening_length = 0;
    for (line += strspn(line, " \t"); *line; line += strspn(line, " \t")) {
        Point point;
        int index = round->count;
        size_t used = point_parse(line, terms.size, &point);
        if (index == TRAINING_MOVES_MAX)
            return FAIL(problem, "a game may have up to %d moves", TRAINING_MOVES_MAX);
        if (used == 0 || game_play(round, point) != MOVE_OK)
            return FAIL(problem, "move %d is not a legal move", index + 1);
        line += used;
        if (*line != '=' && index == game->opening_length) {
            game->opening_length++;
            continue;
        }
        char *end = line;
        long score = *line == '=' ? strtol(line + 1, &end, 10) : 0;
        if (end <= line + 1 || score < -SCORE_FIVE || score > SCORE_FIVE)
            return FAIL(problem, "move %d has no valid score", index + 1);
        game->scores[index] = (int)score;
        line = end;
    }
    return true;
}

/* Version 1 knew only free-style on 15x15. */
static bool parse_header(char *line, Terms *terms, Problem *problem)
{
    g_auto(GStrv) words = g_strsplit(g_strstrip(line), " ", -1);
    guint count = g_strv_length(words);
    guint64 size = BOARD_DEFAULT_SIZE;
    bool known = count == 3 ? strcmp(words[1], "1") == 0
                            : count == 4 && strcmp(words[1], "2") == 0 &&
                                  g_ascii_string_to_unsigned(words[3], 10, BOARD_MIN_SIZE,
                                                             BOARD_MAX_SIZE, &size, NULL);
    *terms = terms_plain((int)size);
    return (known && g_ascii_strcasecmp(words[0], TAG) == 0 &&
            rule_parse(words[2], &terms->rule)) ||
           FAIL(problem, "expected \"%s 2 RULE SIZE\"", TAG);
}

bool games_read(const char *path, void (*visit)(void *context, const TrainingGame *game),
                void *context, Problem *problem)
{
    g_autofree char *text = NULL;
    if (file_load_text(path, GAMES_FILE_MAX, &text, NULL, problem) != FILE_OK)
        return false;
    Terms terms = terms_plain(BOARD_DEFAULT_SIZE);
    char *next = text;
    for (int number = 1; next; number++) {
        char *line = next;
        if ((next = strchr(line, '\n')))
            *next++ = '\0';
        /* Files may have been joined, headers and all. */
        bool is_header = number == 1 || g_ascii_strncasecmp(line, TAG, strlen(TAG)) == 0;
        TrainingGame game;
        if (is_header ? parse_header(line, &terms, problem)
                      : parse_game(line, terms, &game, problem)) {
            if (!is_header && game.round.count > 0)
                visit(context, &game);
        } else if (next || is_header) {
            return FAIL(problem, "%s, line %d: %s", path, number, problem->text);
        }
    }
    return true;
}
