/* What engines print about their search. The protocol has no form for it, so these are the forms in
 * use: Rapfi's "INFO PV" blocks, and MESSAGE lines that hold a score and moves. No I/O. */
#ifndef ENGINE_GOMOCUP_REPORTS_H
#define ENGINE_GOMOCUP_REPORTS_H

#include "engine/rules/board.h"

enum { REPORT_MOVES_MAX = 64 };

/* Start with {0}. The numbers are as in FivelineReport. Points may be off the board. */
typedef struct {
    int rank, line_count; /* this is line `rank` of so many, from 0 */
    int score, win_in, depth;
    uint64_t nodes;
    bool lettered; /* the moves were such as H8, and not as the protocol has them */
    int length;
    Point moves[REPORT_MOVES_MAX];
} EngineReport;

/* Adds one line of an INFO block to the report. True if that completes it. */
bool report_read_info(const char *line, EngineReport *report);

/* Such as "MESSAGE depth 9-14 ev 35 n 12k pv H8 I9". Changes nothing unless the line has a score
 * and moves. */
bool report_read_message(const char *line, int size, EngineReport *report);
/* Engines count the rows of lettered moves from either side, so this turns the line to start with
 * the move that the engine then played. False if it cannot. */
bool report_align(EngineReport *report, Point played, int size);

#endif
