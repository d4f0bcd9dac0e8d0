/* What each record format provides. record.c has the table of them. */
#ifndef ENGINE_RECORDS_FORMATS_FORMAT_H
#define ENGINE_RECORDS_FORMATS_FORMAT_H

#include "engine/records/formats/reader.h"
#include "engine/records/replay.h"

typedef struct {
    const char *extension;
    const char *name; /* marked for translation */
    int only_size;    /* of its boards, or 0 for any */
    /* A format of text has `find`: where such a record starts in the text, or NULL. */
    const char *(*find)(const char *text);
    /* A binary one has this instead. `source` is the file's name. */
    bool (*recognises)(const char *bytes, size_t length, const char *source);
    /* Adds at least one game to the reader's collection, or fails. */
    bool (*read)(Reader *reader, const char *start);
    /* Adds a sentence to `losses` for each thing that it leaves out. False if it cannot even hold
     * the start position. */
    bool (*write)(const Replay *replay, GString *output, GPtrArray *losses);
} RecordFormat;

extern const RecordFormat FORMAT_SGF, FORMAT_RENLIB, FORMAT_PSQ, FORMAT_POS, FORMAT_MOVE_STRING;

#endif
