#include "game/cli/arena/openings.h"

#include "engine/os/file.h"
#include "engine/os/paths.h"
#include "engine/words/moves.h"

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

static bool play_offsets(Game *game, const char *line, Problem *problem)
{
    while (*line) {
        const char *start = line;
        Point point;
        if (!read_offset(&line, game->board.size, &point.x) ||
            !read_offset(&line, game->board.size, &point.y))
            return FAIL(problem, "move %d is not a pair of offsets such as -2,1", game->count + 1);
        MoveVerdict verdict = game_play(game, point);
        if (verdict == MOVE_OK)
            continue;
        while (strchr(SEPARATORS, line[-1]))
            line--;
        g_autofree char *name = g_strndup(start, (size_t)(line - start));
        return move_refusal(problem, game->count + 1, name, verdict);
    }
    return true;
}

static bool play_line(Game *game, Terms terms, Seat opener, const char *line, Problem *problem)
{
    game_start(game, terms, opener);
    bool offsets = *line && strchr("+-0123456789", *line);
    return (offsets ? play_offsets(game, line, problem) : moves_play(game, line, problem)) &&
           (game->result == RESULT_PLAYING || FAIL(problem, "the game is already over"));
}

static bool take_lines(Openings *openings, char *text, const char *source, Problem *problem)
{
    int size = openings->terms.size;
    for (int number = 1; *text; number++) {
        char *line = text;
        text += strcspn(text, "\n");
        text += *text != '\0';
        line[strcspn(line, "#\n")] = '\0';
        line += strspn(line, SEPARATORS);
        if (!*line)
            continue;
        Game game;
        Problem cause;
        if (!play_line(&game, openings->terms, SEAT_ONE, line, &cause))
            return FAIL(problem, "%s:%d: %s (the board is %dx%d)", source, number, cause.text, size,
                        size);
        g_ptr_array_add(openings->lines, g_strdup(line));
    }
    return openings->lines->len > 0 || FAIL(problem, "%s: there is no opening in it", source);
}

bool openings_read(Openings *openings, const char *path, Terms terms, Problem *problem)
{
    *openings = (Openings){terms, g_ptr_array_new_with_free_func(g_free)};
    if (!path && terms.opening != OPENING_FREE) {
        g_ptr_array_add(openings->lines, g_strdup(""));
        return true;
    }
    g_autofree char *name = g_strconcat("assets/openings/", rule_id(terms.rule), ".txt", NULL);
    g_autofree char *source = path ? g_strdup(path) : path_in(FOLDER_SHARE, name);
    g_autofree char *text = NULL;
    if (file_load_text(source, OPENINGS_MAX_BYTES, &text, NULL, problem) == FILE_OK &&
        take_lines(openings, text, source, problem))
        return true;
    openings_free(openings);
    return false;
}

void openings_free(Openings *openings)
{
    g_clear_pointer(&openings->lines, g_ptr_array_unref);
}

void openings_get(const Openings *openings, int index, Seat opener, Game *game)
{
    int count = (int)openings->lines->len;
    Game plain;
    play_line(&plain, openings->terms, opener, openings->lines->pdata[index % count], NULL);
    game_start(game, openings->terms, opener);
    for (int i = 0; i < plain.event_count; i++) {
        Event event = plain.events[i];
        if (event_has_point(event.kind))
            event.point =
                point_turned(event.point, plain.terms.size, index / count % SYMMETRY_COUNT);
        /* On an even size, a turn moves the centre to which an opening may be tied. */
        if (game_apply(game, event) != MOVE_OK) {
            *game = plain;
            return;
        }
    }
}
