/* RenLib's libraries. After the header come the nodes, each before its children: a point, flags,
 * and any comment and label. Colours take turns, Black's first. */
#ifndef ENGINE_RECORDS_FORMATS_RENLIB_LAYOUT_H
#define ENGINE_RECORDS_FORMATS_RENLIB_LAYOUT_H

#include "engine/records/formats/format.h"

#define RENLIB_SIGNATURE "\xFFRenLib\xFF"
/* The SGF properties that stand for a comment's title, and for two of the flags. */
#define TITLE_PROPERTY "N"
#define MARKED_PROPERTY "HO"
#define START_PROPERTY "FS"

enum {
    RENLIB_SIZE = 15,
    RENLIB_HEADER_SIZE = 20,
    RENLIB_MAJOR = 3,
    RENLIB_MINOR = 4,
    RENLIB_ROW = 16,   /* a point is its row times this, plus its column from 1 */
    RENLIB_PASS = 0,   /* or, as the first node, the root */
    RENLIB_BODY = '\b' /* ends a comment's title */
};

enum {
    RENLIB_HAS_SIBLING = 0x80,
    RENLIB_NO_CHILD = 0x40,
    RENLIB_OLD_COMMENT = 0x20,
    RENLIB_MARKED = 0x10,
    RENLIB_COMMENT = 0x08,
    RENLIB_START = 0x04,
    RENLIB_NO_MOVE = 0x02,
    RENLIB_MORE_FLAGS = 0x01, /* two bytes of them, the high one first */
    RENLIB_LABEL = 0x01,      /* in their low byte. It shows on the point before that is played. */
};

bool renlib_recognises(const char *bytes, size_t length, const char *source);
bool renlib_read(Reader *reader, const char *start);

#endif
