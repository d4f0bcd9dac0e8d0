#include "engine/os/process.h"

#include "engine/base/text.h"

#include <glib.h>

ChildExit child_exit(EndingKind kind, const char *detail_format, ...)
{
    va_list arguments;
    va_start(arguments, detail_format);
    g_autofree char *text = g_strdup_vprintf(detail_format, arguments);
    va_end(arguments);
    ChildExit ending = {.kind = kind};
    text_copy(ending.detail, sizeof ending.detail, text);
    return ending;
}
