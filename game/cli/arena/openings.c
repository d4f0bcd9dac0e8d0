#include "game/cli/arena/openings.h"

#include "engine/base/text.h"
#include "engine/rules/notation.h"

#include <stdlib.h>
#include <string.h>

#define SEPARATORS " ,;\t"

static bool read_offset(const char **at, int size, int *coordinate)
{
    char *end;
    long offset = strtol(*at, &end, 10);
    if (end == *at || !strchr(SEPARATORS, *end))
        return false;
    *coordinate = offset < -size || offset > size ? -1 : size / 2 + (int)offset;
    *at = end + strspn(end, SEPARATORS);
    return true;
}

static bool play_offsets(Game *round, const char *line, Problem *problem)
{
    while (*line) {
        Point point;
        if (!read_offset(&line, round->board.size, &point.x) ||
            !read_offset(&line, round->board.size, &point.y))
            return FAIL(problem, "move %d is not a pair of offsets such as -2,1", round->count + 1);
        MoveVerdict verdict = game_play(round, point);
        if (verdict != MOVE_OK)
            return FAIL(problem, "move %d %s", round->count + 1, move_verdict_text(verdict));
    }
    return true;
}

static bool play_line(Game *round, int size, const char *line, Problem *problem)
{
    game_init(round, size);
    MoveListError error;
    if (strchr("+-0123456789", *line)) {
        if (!play_offsets(round, line, problem))
            return false;
    } else if (!game_play_list(round, line, &error)) {
        return FAIL(problem, "%s", error.text);
    }
    return round->result == RESULT_PLAYING || FAIL(problem, "the game is already over");
}

/* Ends each line with a NUL, and notes where those with an opening start. */
static bool split_lines(Openings *openings, const char *source, Problem *problem)
{
    size_t next = 0;
    for (int number = 1; next < openings->text.size; number++) {
        char *line = openings->text.data + next;
        next += strcspn(line, "\n") + 1;
        line[strcspn(line, "#\n")] = '\0';
        line += strspn(line, SEPARATORS);
        if (!*line)
            continue;
        Game round;
        Problem cause;
        if (!play_line(&round, openings->size, line, &cause))
            return FAIL(problem, "%s:%d: %s (the board is %dx%d)", source, number, cause.text,
                        openings->size, openings->size);
        size_t start = (size_t)(line - openings->text.data);
        buffer_append(&openings->starts, &start, sizeof start);
        openings->count++;
    }
    if (openings->text.failed || openings->starts.failed)
        return FAIL(problem, "%s: out of memory", source);
    return openings->count > 0 || FAIL(problem, "%s: there is no opening in it", source);
}

bool openings_read(Openings *openings, const char *path, int size, Problem *problem)
{
    *openings = (Openings){.size = size};
    if (!path)
        buffer_append_text(&openings->text, OPENINGS_BUILT_IN);
    else if (text_read_file(path, OPENINGS_MAX_BYTES, &openings->text, NULL, problem) != FILE_OK)
        return false;
    if (split_lines(openings, path ? path : "the built-in openings", problem))
        return true;
    openings_free(openings);
    return false;
}

void openings_free(Openings *openings)
{
    buffer_free(&openings->text);
    buffer_free(&openings->starts);
}

static Point turned(Point point, int size, int way)
{
    int x = way & 1 ? size - 1 - point.x : point.x;
    int y = way & 2 ? size - 1 - point.y : point.y;
    return way & 4 ? (Point){y, x} : (Point){x, y};
}

void openings_get(const Openings *openings, int index, Game *round)
{
    size_t start;
    memcpy(&start, openings->starts.data + (index % openings->count) * sizeof start, sizeof start);
    Game plain;
    play_line(&plain, openings->size, openings->text.data + start, NULL);
    game_init(round, openings->size);
    for (int i = 0; i < plain.count; i++)
        game_play(round, turned(plain.moves[i], openings->size, index / openings->count));
}
