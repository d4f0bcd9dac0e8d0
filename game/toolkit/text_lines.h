/* Where a text's lines break, and the way between an offset and a place on those lines. */
#ifndef GAME_TOOLKIT_TEXT_LINES_H
#define GAME_TOOLKIT_TEXT_LINES_H

#include "game/toolkit/typesetter.h"

#include <glib.h>

/* Offsets are in bytes. Places are from the top left of the first line. */
typedef struct TextLines {
    GString *text;
    Font font;
    float width;
    GArray *starts; /* of size_t: one for each line */
} TextLines;

TextLines *text_lines_new(Font font);
void text_lines_free(TextLines *lines);
/* Breaks the text again, unless it and the width are as they were. */
void text_lines_update(TextLines *lines, const Typesetter *typesetter, const char *text,
                       float width);

int text_lines_count(const TextLines *lines);
int text_lines_find(const TextLines *lines, size_t offset);
size_t text_lines_start(const TextLines *lines, int line);
/* Before its line break, if it has one. */
size_t text_lines_end(const TextLines *lines, int line);
/* To be freed. */
char *text_lines_text(const TextLines *lines, int line);
/* An offset outside the line gives its nearer end. */
float text_lines_x(const TextLines *lines, const Typesetter *typesetter, int line, size_t offset);
/* The nearest place for a caret on that line. Above the first is 0, and below the last the end. */
size_t text_lines_offset(const TextLines *lines, const Typesetter *typesetter, int line, float x);

#endif
