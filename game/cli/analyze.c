#include "engine/rules/notation.h"
#include "engine/rules/story.h"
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

static const char *const SHAPE_WORDS[] = {"", "open three", "four", "open four", "double threat"};
static const char *const THREAT_WORDS[] = {"open three", "four", "open four"};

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

static json_t *notes_json(const Game *round)
{
    json_t *list = json_array();
    for (int move = 1; move <= round->count; move++) {
        Note note = story_note(round, move);
        if (note.shape == SHAPE_NONE)
            continue;
        json_array_append_new(
            list, json_pack("{si ss ss so}", "move", move, "color", stone_name(note.color), "shape",
                            shape_name(note.shape), "cells",
                            output_json_points(note.cells, note.cell_count, round->board.size)));
    }
    return list;
}

static json_t *deciding_json(const Game *round)
{
    Note note = story_deciding_move(round);
    if (note.move == 0)
        return json_null();
    return json_pack("{si ss ss}", "move", note.move, "at",
                     point_name(round->moves[note.move - 1], round->board.size).text, "shape",
                     shape_name(note.shape));
}

static json_t *analysis_json(const Game *round, const Threats *threats)
{
    int size = round->board.size;
    Point winning[WINNING_STONES_MAX];
    int winning_count = game_winning_stones(round, winning);
    return json_pack("{si so ss so so so so}", "size", size, "moves",
                     output_json_points(round->moves, round->count, size), "result",
                     result_name(round->result), "winningStones",
                     output_json_points(winning, winning_count, size), "threats",
                     threats_json(threats, size), "notes", notes_json(round), "decidingMove",
                     deciding_json(round));
}

static void print_win(const Game *round)
{
    Point winning[WINNING_STONES_MAX];
    int count = game_winning_stones(round, winning);
    if (count == 0)
        return;
    printf("Winning stones: ");
    output_points(winning, count, round->board.size);
    Note note = story_deciding_move(round);
    printf("\nDeciding move: move %d at %s (%s)\n", note.move,
           point_name(round->moves[note.move - 1], round->board.size).text,
           SHAPE_WORDS[note.shape]);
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

static void print_notes(const Game *round)
{
    int printed = 0;
    printf("\nNotes:");
    for (int move = 1; move <= round->count; move++) {
        Note note = story_note(round, move);
        if (note.shape == SHAPE_NONE)
            continue;
        printf("\n%4d. %-3s  %s %-13s  ", move,
               point_name(round->moves[move - 1], round->board.size).text, stone_name(note.color),
               SHAPE_WORDS[note.shape]);
        output_points(note.cells, note.cell_count, round->board.size);
        printed++;
    }
    printf("%s\n", printed ? "" : " none");
}

/* `report` may be NULL. */
static int print_analysis(const Record *record, bool from_file, const Report *report, bool as_json)
{
    const Game *round = &record->round;
    static Threats threats; /* too large for a small stack */
    threats.count = threats_on_board(&round->board, STONE_BLACK, threats.items);
    threats.count += threats_on_board(&round->board, STONE_WHITE, threats.items + threats.count);
    if (as_json) {
        json_t *analysis = analysis_json(round, &threats);
        if (from_file)
            json_object_set_new(analysis, "record", report_record_json(record));
        if (report)
            json_object_set_new(analysis, "review", report_review_json(report, round));
        return output_json(analysis);
    }
    report_print_record(record);
    output_board(round);
    print_win(round);
    print_threats(&threats, round->board.size);
    print_notes(round);
    if (report)
        report_print_review(report, round);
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
    Record record;
    int status = position_read_record(&usage, &position, arguments.operands[0], &record);
    static Report report; /* too large for a small stack */
    if (status == EXIT_OK && ai)
        status = report_run_review(ai, &record.round, time_ms, &report);
    if (status != EXIT_OK)
        return status;
    return print_analysis(&record, arguments.count > 0, ai ? &report : NULL, as_json);
}
