#include "engine/host/check/hints.h"

#include "engine/host/catalog/programs.h"
#include "engine/host/check/trial_rounds.h"
#include "engine/os/paths.h"

#include <glib.h>
#include <string.h>

const char *hint_for_library(const char *path, const Fault *fault)
{
    static const char *const SOURCES[] = {".c", ".cc", ".cpp", ".rs"};
    static const struct {
        const char *cause, *hint;
    } CAUSES[] = {
        {"__asan_", "with Clang, build it with -fsanitize=address -shared-libasan"},
        {"undefined symbol", "link what it calls, such as -lm for <math.h>; with "
                             "-Wl,--no-undefined the linker names all that is missing"},
        {"executable", "this is a program: name it as pbrain:PATH, or call the file pbrain-NAME"},
        {"does not export", "define fiveline_plugin_entry after including <fiveline/plugin.h>; in "
                            "Rust, mark it #[no_mangle] and extern \"C\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SOURCES); i++)
        if (path_has_extension(path, SOURCES[i]))
            return "this is source code: build it, and name the library";
    for (size_t i = 0; i < G_N_ELEMENTS(CAUSES); i++)
        if (strstr(fault->problem.text, CAUSES[i].cause))
            return CAUSES[i].hint;
    return NULL;
}

typedef enum { SLIP_NONE, SLIP_SWAPPED, SLIP_FROM_ONE, SLIP_UPSIDE_DOWN } Slip;

/* With one point left, any AI must mean that one. */
static Slip slip_at(Trial *trial, Point gap)
{
    Game game;
    Point move;
    Fault fault;
    trial_round_one_gap(&game, trial->terms, gap);
    player_move(trial->player, &(Turn){.game = &game, .turn_time_ms = TRIAL_QUICK_MS}, &move,
                &fault);
    if (point_equal(move, (Point){gap.y, gap.x}))
        return SLIP_SWAPPED;
    if (point_equal(move, (Point){gap.x + 1, gap.y + 1}))
        return SLIP_FROM_ONE;
    bool mirrored = point_equal(move, (Point){gap.x, trial->terms.size - 1 - gap.y});
    return mirrored ? SLIP_UPSIDE_DOWN : SLIP_NONE;
}

static const char *hint_for_coordinates(Trial *trial)
{
    Slip slip = slip_at(trial, (Point){6, 1});
    if (slip == SLIP_NONE || slip_at(trial, (Point){0, 3}) != slip)
        return NULL;
    if (slip == SLIP_FROM_ONE)
        return "x and y look one too high: both count from 0";
    if (slip == SLIP_UPSIDE_DOWN)
        return "y looks upside down: it runs down, from 0 at the top";
    return trial->ai.gomocup ? "x and y look swapped: read and print the column first, as x,y"
                             : "x and y look swapped: x is the column, and a point is "
                               "cells[y * size + x]";
}

/* After a fault the program is started afresh, and so is told the whole position. */
static const char *hint_for_lost_track(Trial *trial)
{
    const Turn turn = {.game = &trial->cited, .turn_time_ms = TRIAL_QUICK_MS};
    Point move;
    Fault fault;
    if (trial->cited.stone_count == 0 || !player_move(trial->player, &turn, &move, &fault))
        return NULL;
    return "started afresh, it moves legally there: put TURN's stone and its own move on its "
           "board, and empty that at RESTART and BOARD";
}

static const char *hint_for_illegal_move(Trial *trial)
{
    const char *lost_track = trial->ai.gomocup ? hint_for_lost_track(trial) : NULL;
    const char *coordinates = hint_for_coordinates(trial);
    return coordinates ? coordinates : lost_track;
}

static const char *hint_for_program(const AiEntry *ai, const Fault *fault)
{
    FaultKind kind = fault->kind;
    if (kind == FAULT_TIMEOUT && fault->stray_line)
        return "that line is no answer: print OK after START, and a move as two whole numbers "
               "with a comma, such as 7,7; and flush each";
    if (kind == FAULT_TIMEOUT)
        return "flush after every line, or it never arrives: print(..., flush=True), "
               "fflush(stdout) or std::endl. If it is only slow, keep to INFO timeout_turn, or "
               "let it warm up with --first-move-time";
    if (kind != FAULT_LOAD && kind != FAULT_CRASH)
        return NULL;
    if (path_has_extension(ai->path, ".py"))
        return "--log shows all that it wrote";
    if (program_has_crlf_interpreter(ai->path))
        return "its #! line ends in CRLF, which Linux cannot run: save it with LF line ends";
    return g_file_test(ai->path, G_FILE_TEST_IS_EXECUTABLE) ? "--log shows all that it wrote"
                                                            : "make it executable, with chmod +x";
}

const char *hint_for_trial(Trial *trial)
{
    if (trial->fault.kind == FAULT_ILLEGAL)
        return hint_for_illegal_move(trial);
    if (trial->ai.gomocup)
        return hint_for_program(&trial->ai, &trial->fault);
    if (trial->fault.kind == FAULT_TIMEOUT)
        return "keep to turn_time_ms, and load files in create; --start-time and "
               "--first-move-time allow more";
    if (trial->fault.kind != FAULT_CRASH)
        return NULL;
    return strstr(trial->fault.problem.text, "Sanitizer")
               ? "--log shows the sanitizer's whole report"
               : "build it with -fsanitize=address, and --log shows where it goes wrong";
}
