#include "plugins/ai/master/train/games.h"

#include "engine/os/file.h"
#include "engine/rules/notation.h"
#include "plugins/ai/master/search/score.h"

#include <stdlib.h>
#include <string.h>

enum { GAMES_FILE_MAX = 1 << 30 };

void training_game_write(const TrainingGame *game, FILE *file)
{
    for (int i = 0; i < game->round.count; i++) {
        fprintf(file, i ? " %s" : "%s", point_name(game->round.moves[i], BOARD_DEFAULT_SIZE).text);
        if (i >= game->opening_length)
            fprintf(file, "=%d", game->scores[i]);
    }
    fputc('\n', file);
}

static bool parse_game(char *line, TrainingGame *game, Problem *problem)
{
    Game *round = &game->round;
    game_init(round, BOARD_DEFAULT_SIZE);
    game->opening_length = 0;
    for (line += strspn(line, " \t"); *line; line += strspn(line, " \t")) {
        Point point;
        int index = round->count;
        size_t used = point_parse(line, BOARD_DEFAULT_SIZE, &point);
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

static bool is_header(const char *line)
{
    return g_ascii_strncasecmp(line, GAMES_HEADER, strlen(GAMES_HEADER)) == 0;
}

bool games_read(const char *path, bool (*visit)(void *context, const TrainingGame *game),
                void *context, Problem *problem)
{
    g_autofree char *text = NULL;
    if (file_load_text(path, GAMES_FILE_MAX, &text, NULL, problem) != FILE_OK)
        return false;
    bool ok = is_header(text) || FAIL(problem, "%s, line 1: expected \"%s\"", path, GAMES_HEADER);
    char *next = text;
    for (int number = 1; ok && next; number++) {
        char *line = next;
        if ((next = strchr(line, '\n')))
            *next++ = '\0';
        /* Files may have been joined, headers and all. */
        if (is_header(line))
            continue;
        TrainingGame game;
        if (!parse_game(line, &game, problem))
            ok = FAIL(problem, "%s, line %d: %s", path, number, problem->text);
        else if (!visit(context, &game))
            ok = FAIL(problem, "%s, line %d: out of memory", path, number);
    }
    return ok;
}
