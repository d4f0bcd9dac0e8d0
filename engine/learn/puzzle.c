#include "engine/learn/puzzle.h"

#include "engine/base/text.h"
#include "engine/rules/notation.h"

#include <string.h>

enum { ID, RULE, SIZE, GOAL, LENGTH, RATING, ANSWERS, MOVES, FIELD_COUNT };
enum { RATING_MAX = 4000 };

#define VERSION_WORD "version "

PuzzleId puzzle_id(const Board *board)
{
    int points = board->size * board->size;
    uint8_t least[BOARD_MAX_POINTS], turned[BOARD_MAX_POINTS];
    memcpy(least, board->cells, sizeof least);
    for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
        for (int i = 0; i < points; i++) {
            Point point = {i % board->size, i / board->size};
            turned[i] = (uint8_t)board_at(board, point_turned(point, board->size, symmetry));
        }
        if (memcmp(turned, least, (size_t)points) < 0)
            memcpy(least, turned, (size_t)points);
    }
    g_autofree char *digest = g_compute_checksum_for_data(G_CHECKSUM_SHA256, least, (size_t)points);
    PuzzleId id;
    text_copy(id.text, sizeof id.text, digest);
    return id;
}

void puzzle_game(const Puzzle *puzzle, Game *game)
{
    Terms terms = terms_plain(puzzle->size);
    terms.rule = puzzle->rule;
    game_start(game, terms, SEAT_ONE);
    for (int i = 0; i < puzzle->move_count; i++)
        game_play(game, puzzle->moves[i]);
}

Challenge puzzle_challenge(const Puzzle *puzzle)
{
    Game game;
    puzzle_game(puzzle, &game);
    return (Challenge){game.board, game_to_move(&game), puzzle->goal, EFFORT_BUNDLED,
                       .known = {puzzle->length, puzzle->answers[0]}};
}

static bool read_number(const char *text, int min, int max, int *number)
{
    gint64 value;
    if (!g_ascii_string_to_signed(text, 10, min, max, &value, NULL))
        return false;
    *number = (int)value;
    return true;
}

/* Takes each point on the board, so that none comes twice. Returns how many, or 0 if any is bad. */
static int read_points(const char *text, Board *board, Point *points, int max)
{
    int count = 0;
    for (; *text; count++) {
        size_t used = count < max ? point_parse(text, board->size, &points[count]) : 0;
        if (!used || !board_is_free(board, points[count]))
            return 0;
        board_set(board, points[count], STONE_BLACK);
        text += used;
    }
    return count;
}

/* Returns the name of the first field that is wrong, or NULL. */
static const char *read_fields(char **fields, Puzzle *puzzle)
{
    if (strlen(fields[ID]) != sizeof puzzle->id.text - 1)
        return "id";
    text_copy(puzzle->id.text, sizeof puzzle->id.text, fields[ID]);
    if (!rule_parse(fields[RULE], &puzzle->rule))
        return "rule";
    if (!read_number(fields[SIZE], BOARD_MIN_SIZE, BOARD_MAX_SIZE, &puzzle->size))
        return "size";
    puzzle->goal = g_ascii_strcasecmp(fields[GOAL], goal_id(GOAL_WIN)) ? GOAL_DEFEND : GOAL_WIN;
    if (g_ascii_strcasecmp(fields[GOAL], goal_id(puzzle->goal)) != 0)
        return "goal";
    if (!read_number(fields[LENGTH], 1, SOLVE_LINE_MAX, &puzzle->length))
        return "length";
    if (!read_number(fields[RATING], 1, RATING_MAX, &puzzle->rating))
        return "rating";
    Board board;
    board_init(&board, puzzle->size);
    puzzle->move_count = read_points(fields[MOVES], &board, puzzle->moves, PUZZLE_MOVES_MAX);
    if (!puzzle->move_count)
        return "list of moves";
    puzzle->answer_count =
        read_points(fields[ANSWERS], &board, puzzle->answers, PUZZLE_ANSWERS_MAX);
    return puzzle->answer_count ? NULL : "list of answers";
}

static bool read_puzzle(const char *line, GArray *puzzles, Problem *problem)
{
    g_auto(GStrv) fields = g_strsplit(line, " ", 0);
    if (g_strv_length(fields) != FIELD_COUNT)
        return FAIL(problem, "a puzzle has %d fields, with one space between them", FIELD_COUNT);
    Puzzle puzzle = {0};
    const char *wrong = read_fields(fields, &puzzle);
    if (wrong)
        return FAIL(problem, "the %s is not valid", wrong);
    g_array_append_val(puzzles, puzzle);
    return true;
}

static bool read_version(const char *line, Problem *problem)
{
    int version;
    if (g_ascii_strncasecmp(line, VERSION_WORD, strlen(VERSION_WORD)) != 0 ||
        !read_number(line + strlen(VERSION_WORD), 1, G_MAXINT, &version))
        return FAIL(problem, "the file must start with \"" VERSION_WORD "%d\"", PUZZLES_VERSION);
    return version <= PUZZLES_VERSION ||
           FAIL(problem, "version %d is from a later release", version);
}

GArray *puzzles_parse(const char *text, const char *source, Problem *problem)
{
    g_autoptr(GArray) puzzles = g_array_new(FALSE, FALSE, sizeof(Puzzle));
    g_auto(GStrv) lines = g_strsplit_set(text, "\n", 0);
    bool versioned = false;
    for (int i = 0; lines[i]; i++) {
        const char *line = g_strstrip(lines[i]);
        if (!*line || *line == '#')
            continue;
        Problem cause;
        if (!(versioned ? read_puzzle(line, puzzles, &cause) : read_version(line, &cause))) {
            problem_set(problem, "%s:%d: %s", source, i + 1, cause.text);
            return NULL;
        }
        versioned = true;
    }
    return g_steal_pointer(&puzzles);
}

static void append_points(GString *text, const Point *points, int count, int size)
{
    g_string_append_c(text, ' ');
    for (int i = 0; i < count; i++)
        g_string_append(text, point_name(points[i], size).text);
}

char *puzzles_text(const GArray *puzzles)
{
    GString *text = g_string_new("# Written by fiveline-puzzles: see docs/learn.md.\n"
                                 "# id rule size goal length rating answers moves\n");
    g_string_append_printf(text, VERSION_WORD "%d\n", PUZZLES_VERSION);
    for (guint i = 0; i < puzzles->len; i++) {
        const Puzzle *puzzle = &g_array_index(puzzles, Puzzle, i);
        g_string_append_printf(text, "%s %s %d %s %d %d", puzzle->id.text, rule_id(puzzle->rule),
                               puzzle->size, goal_id(puzzle->goal), puzzle->length, puzzle->rating);
        append_points(text, puzzle->answers, puzzle->answer_count, puzzle->size);
        append_points(text, puzzle->moves, puzzle->move_count, puzzle->size);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}
