/* Reading SGF. */
#ifndef ENGINE_RECORDS_FORMATS_SGF_READ_H
#define ENGINE_RECORDS_FORMATS_SGF_READ_H

#include "engine/records/formats/reader.h"

const char *sgf_find(const char *text);
bool sgf_read(Reader *reader, const char *start);

#endif
