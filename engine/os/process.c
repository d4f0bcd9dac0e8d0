#include "engine/os/process.h"

#include "engine/base/text.h"

#include <glib.h>

void child_exit_describe(ChildExit *ending, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    text_copy(ending->text, sizeof ending->text, text);
}
