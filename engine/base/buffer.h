/* Growable bytes or text. Start from `Buffer buffer = {0};`. */
#ifndef ENGINE_BASE_BUFFER_H
#define ENGINE_BASE_BUFFER_H

#include "engine/base/problem.h"

#include <stdarg.h>
#include <stddef.h>

typedef struct {
    char *data; /* NULL until the first append, then always followed by a NUL */
    size_t size;
    size_t capacity;
    bool failed; /* memory ran out, and later appends do nothing: check once, at the end */
} Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t size);
void buffer_append_text(Buffer *buffer, const char *text);
void buffer_append_char(Buffer *buffer, char c);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* Never NULL. */
const char *buffer_text(const Buffer *buffer);
void buffer_truncate(Buffer *buffer, size_t size);
void buffer_drop_front(Buffer *buffer, size_t size);
/* Leaves it empty and usable. */
void buffer_free(Buffer *buffer);

#endif
