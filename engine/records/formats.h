/* The reader and the writer of each format. */
#ifndef ENGINE_RECORDS_FORMATS_H
#define ENGINE_RECORDS_FORMATS_H

#include "engine/base/buffer.h"
#include "engine/records/reader.h"

/* Each `find` returns where a record of its format starts in the text, or NULL. */
const char *sgf_find(const char *text);
bool sgf_read(Reader *reader, const char *start);
void sgf_write(const Record *record, Buffer *output);

const char *psq_find(const char *text);
bool psq_read(Reader *reader, const char *start);
void psq_write(const Record *record, Buffer *output);

bool move_string_read(Reader *reader);

#endif
