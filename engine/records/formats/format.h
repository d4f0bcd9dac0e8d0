/* What each record format provides. record.c has the table of them. */
#ifndef ENGINE_RECORDS_FORMATS_FORMAT_H
#define ENGINE_RECORDS_FORMATS_FORMAT_H

#include "engine/records/formats/reader.h"
#include "engine/records/replay.h"

typedef struct {
    const char *extension;
    /* Where a record of this format starts in the text, or NULL. */
    const char *(*find)(const char *text);
    /* Adds at least one game to the reader's collection, or fails. */
    bool (*read)(Reader *reader, const char *start);
    /* Adds a sentence to `losses` for each thing that it leaves out. False if it cannot even hold
     * the start position. */
    bool (*write)(const Replay *replay, GString *output, GPtrArray *losses);
} RecordFormat;

extern const RecordFormat FORMAT_SGF, FORMAT_PSQ, FORMAT_MOVE_STRING;

#endif
