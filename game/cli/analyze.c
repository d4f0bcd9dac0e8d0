#include "engine/rules/notation.h"
#include "engine/rules/story.h"
#include "engine/words/moves.h"
#include "game/cli/commands.h"
#include "game/cli/host_flags.h"
#include "game/cli/output.h"
#include "game/cli/position.h"
#include "game/cli/report.h"

#include <stdio.h>

enum { REVIEW_TIME_MAX_MS = 3600000 };

typedef struct {
    int count;
    Threat items[2 * BOARD_THREATS_MAX];
} Threats;

typedef struct {
    int count;
    Point points[BOARD_MAX_POINTS];
    Foul fouls[BOARD_MAX_POINTS];
} Forbidden;

static const char *const THREAT_WORDS[] = {"open three", "four", "open four"};

static Forbidden find_forbidden(const Game *game)
{
    Forbidden forbidden = {0};
    int size = game->board.size;
    for (int i = 0; i < size * size && game->result == RESULT_PLAYING; i++) {
        Point point = {i % size, i / size};
        Foul foul = board_is_free(&game->board, point)
                        ? renju_foul(&game->board, point, game_to_move(game))
                        : FOUL_NONE;
        if (foul != FOUL_NONE) {
            forbidden.points[forbidden.count] = point;
            forbidden.fouls[forbidden.count++] = foul;
        }
    }
    return forbidden;
}

static json_t *forbidden_json(const Game *game)
{
    Forbidden forbidden = find_forbidden(game);
    json_t *list = json_array();
    for (int i = 0; i < forbidden.count; i++)
        json_array_append_new(
            list, json_pack("{ss ss}", "at", point_name(forbidden.points[i], game->board.size).text,
                            "kind", foul_name(forbidden.fouls[i])));
    return list;
}

static json_t *stones_json(const Board *board, Stone color)
{
    json_t *list = json_array();
    for (int i = 0; i < board->size * board->size; i++) {
        Point point = {i % board->size, i / board->size};
        if (board->cells[i] == color)
            json_array_append_new(list, json_string(point_name(point, board->size).text));
    }
    return list;
}

static json_t *threats_json(const Threats *threats, int size)
{
    json_t *list = json_array();
    for (int i = 0; i < threats->count; i++) {
        const Threat *threat = &threats->items[i];
        json_array_append_new(
            list,
            json_pack("{ss ss so so}", "type", threat_type_name(threat->type), "color",
                      stone_name(threat->color), "cells",
                      output_json_points(threat->cells, threat->cell_count, size), "winPoints",
                      output_json_points(threat->win_points, threat->win_point_count, size)));
    }
    return list;
}

static json_t *notes_json(const Game *game)
{
    json_t *list = json_array();
    for (int move = 1; move <= game->count; move++) {
        Note note = story_note(game, move);
        if (note.shape == SHAPE_NONE)
            continue;
        json_array_append_new(
            list, json_pack("{si ss ss so}", "move", move, "color", stone_name(note.color), "shape",
                            shape_name(note.shape), "cells",
                            output_json_points(note.cells, note.cell_count, game->board.size)));
    }
    return list;
}

static json_t *deciding_json(const Game *game)
{
    Note note = story_deciding_move(game);
    if (note.move == 0)
        return json_null();
    return json_pack("{si ss ss}", "move", note.move, "at",
                     point_name(game->moves[note.move - 1], game->board.size).text, "shape",
                     shape_name(note.shape));
}

static json_t *analysis_json(const Game *game, const Threats *threats)
{
    int size = game->board.size;
    Point winning[WINNING_STONES_MAX];
    int winning_count = game_winning_stones(game, winning);
    json_t *analysis = report_game_json(game);
    json_object_update_new(analysis,
                           json_pack("{so so so so s{so so} so}", "winningStones",
                                     output_json_points(winning, winning_count, size), "threats",
                                     threats_json(threats, size), "notes", notes_json(game),
                                     "decidingMove", deciding_json(game), "setup", "black",
                                     stones_json(&game->start, STONE_BLACK), "white",
                                     stones_json(&game->start, STONE_WHITE), "forbidden",
                                     forbidden_json(game)));
    return analysis;
}

static void print_forbidden(const Game *game)
{
    Forbidden forbidden = find_forbidden(game);
    for (int i = 0; i < forbidden.count; i++)
        printf("%s %s (%s)%s",
               i ? "," : "Forbidden:", point_name(forbidden.points[i], game->board.size).text,
               foul_title(forbidden.fouls[i]), i + 1 < forbidden.count ? "" : "\n");
}

static void print_win(const Game *game)
{
    Point winning[WINNING_STONES_MAX];
    int count = game_winning_stones(game, winning);
    if (count == 0)
        return;
    printf("Winning stones: ");
    output_points(winning, count, game->board.size);
    putchar('\n');
    Note note = story_deciding_move(game);
    if (note.move > 0)
        printf("Deciding move: move %d at %s (%s)\n", note.move,
               point_name(game->moves[note.move - 1], game->board.size).text,
               shape_title(note.shape));
}

static void print_threats(const Threats *threats, int size)
{
    printf("\nThreats:%s\n", threats->count ? "" : " none");
    for (int i = 0; i < threats->count; i++) {
        const Threat *threat = &threats->items[i];
        printf("  %s %-10s  ", stone_name(threat->color), THREAT_WORDS[threat->type]);
        output_points(threat->cells, threat->cell_count, size);
        printf(" -> ");
        output_points(threat->win_points, threat->win_point_count, size);
        putchar('\n');
    }
}

static void print_notes(const Game *game)
{
    int printed = 0;
    printf("\nNotes:");
    for (int move = 1; move <= game->count; move++) {
        Note note = story_note(game, move);
        if (note.shape == SHAPE_NONE)
            continue;
        printf("\n%4d. %-3s  %s %-13s  ", move,
               point_name(game->moves[move - 1], game->board.size).text, stone_name(note.color),
               shape_title(note.shape));
        output_points(note.cells, note.cell_count, game->board.size);
        printed++;
    }
    printf("%s\n", printed ? "" : " none");
}

/* `report` may be NULL. */
static int print_analysis(const Replay *replay, bool from_file, const Report *report, bool as_json)
{
    const Game *game = &replay->game;
    static Threats threats; /* too large for a small stack */
    threats.count = threats_on_board(&game->board, STONE_BLACK, threats.items);
    threats.count += threats_on_board(&game->board, STONE_WHITE, threats.items + threats.count);
    if (as_json) {
        json_t *analysis = analysis_json(game, &threats);
        if (from_file)
            json_object_set_new(analysis, "record", report_record_json(replay));
        if (report)
            json_object_set_new(analysis, "review", report_review_json(report));
        return output_json(analysis);
    }
    report_print_record(replay);
    output_board(game);
    print_win(game);
    print_forbidden(game);
    print_threats(&threats, game->board.size);
    print_notes(game);
    if (report)
        report_print_review(report);
    return EXIT_OK;
}

int command_analyze(int argc, char **argv)
{
    PositionFlags position = {0};
    bool as_json = false;
    const char *ai = NULL;
    int time_ms = 0;
    HostOptions host = {0};
    const Flag flags[] = {
        POSITION_FLAGS(&position),
        FLAG_TEXT("--ai", "AI", &ai, "also review the game with this AI, such as master"),
        FLAG_INT("--time", "MS", &time_ms, 1, REVIEW_TIME_MAX_MS,
                 "time for the whole review (default 70 a move, at least 3000)"),
        FLAG_SWITCH("--json", &as_json, "print JSON"),
        HOST_FLAGS(&host),
        {0},
    };
    const Usage usage = {
        .command = "fiveline-cli analyze",
        .synopsis = "POSITION [--ai AI [--time MS]] [--json]",
        .about = "Shows the board, its threats, each move's note and the deciding move.\n"
                 "With --ai it adds who stood better, the mistakes and where the game was "
                 "lost.\n" POSITION_HELP,
        .flags = flags,
        .max_operands = 1,
    };
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    if (time_ms && !ai)
        return flags_usage_error(&usage, "--time needs --ai");
    host_configure(host);
    g_autoptr(Replay) replay = NULL;
    int status = position_read_replay(&usage, &position, arguments.operands[0], &replay);
    static Report report; /* too large for a small stack */
    if (replay && ai)
        status = report_run_review(ai, replay, time_ms, &report);
    if (!replay || status != EXIT_OK)
        return status;
    return print_analysis(replay, arguments.count > 0, ai ? &report : NULL, as_json);
}
