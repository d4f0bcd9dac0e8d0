#include "engine/base/problem.h"

#include "engine/base/text.h"

#include <glib.h>
#include <string.h>

static const char ELLIPSIS[] = "…";

void problem_set(Problem *problem, const char *format, ...)
{
    if (!problem)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *written = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *text = text_clean(written);
    if (text_copy(problem->text, sizeof problem->text, text))
        return;
    size_t half = (sizeof problem->text - sizeof ELLIPSIS) / 2;
    text_copy(problem->text, half, text);
    g_strlcat(problem->text, ELLIPSIS, sizeof problem->text);
    const char *ending = g_utf8_find_next_char(text + strlen(text) - half, NULL);
    g_strlcat(problem->text, ending, sizeof problem->text);
}
