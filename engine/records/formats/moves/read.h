/* Reading move strings, as people type them and as sites give them. */
#ifndef ENGINE_RECORDS_FORMATS_MOVES_READ_H
#define ENGINE_RECORDS_FORMATS_MOVES_READ_H

#include "engine/records/formats/reader.h"

bool moves_read(Reader *reader, const char *start);

#endif
