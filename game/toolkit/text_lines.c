#include "game/toolkit/text_lines.h"

#include <string.h>

TextLines *text_lines_new(Font font)
{
    TextLines *lines = g_new(TextLines, 1);
    *lines = (TextLines){g_string_new(""), font, 0, g_array_new(FALSE, TRUE, sizeof(size_t))};
    g_array_set_size(lines->starts, 1);
    return lines;
}

void text_lines_free(TextLines *lines)
{
    g_string_free(lines->text, TRUE);
    g_array_unref(lines->starts);
    g_free(lines);
}

static void add_start(void *starts, size_t offset)
{
    g_array_append_val((GArray *)starts, offset);
}

void text_lines_update(TextLines *lines, const Typesetter *typesetter, const char *text,
                       float width)
{
    if (fabsf(width - lines->width) < 0.01F && strcmp(text, lines->text->str) == 0)
        return;
    g_string_assign(lines->text, text);
    lines->width = width;
    g_array_set_size(lines->starts, 0);
    Paragraph paragraph = {text, lines->font, .wrap = fmaxf(1, width)};
    typesetter->break_lines(typesetter->context, &paragraph, add_start, lines->starts);
}

int text_lines_count(const TextLines *lines)
{
    return (int)lines->starts->len;
}

size_t text_lines_start(const TextLines *lines, int line)
{
    return g_array_index(lines->starts, size_t, line);
}

int text_lines_find(const TextLines *lines, size_t offset)
{
    int line = text_lines_count(lines) - 1;
    while (text_lines_start(lines, line) > offset)
        line--;
    return line;
}

size_t text_lines_end(const TextLines *lines, int line)
{
    if (line + 1 == text_lines_count(lines))
        return lines->text->len;
    size_t next = text_lines_start(lines, line + 1);
    return next - (lines->text->str[next - 1] == '\n');
}

char *text_lines_text(const TextLines *lines, int line)
{
    size_t start = text_lines_start(lines, line);
    return g_strndup(lines->text->str + start, text_lines_end(lines, line) - start);
}

float text_lines_x(const TextLines *lines, const Typesetter *typesetter, int line, size_t offset)
{
    g_autofree char *text = text_lines_text(lines, line);
    size_t start = text_lines_start(lines, line);
    return typesetter->caret_x(typesetter->context, text, lines->font,
                               CLAMP(offset, start, text_lines_end(lines, line)) - start);
}

size_t text_lines_offset(const TextLines *lines, const Typesetter *typesetter, int line, float x)
{
    if (line < 0 || line >= text_lines_count(lines))
        return line < 0 ? 0 : lines->text->len;
    g_autofree char *text = text_lines_text(lines, line);
    size_t start = text_lines_start(lines, line);
    size_t offset = typesetter->offset_at(typesetter->context, text, lines->font, x);
    /* The end of a wrapped line is the start of the next, where the caret would then show. */
    if (text_lines_find(lines, start + offset) != line)
        offset = typesetter->step(typesetter->context, text, offset, STEP_BACK);
    return start + offset;
}
