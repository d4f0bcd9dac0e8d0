#include "game/screens/strings.h"

#include <stdarg.h>
#include <stdio.h>

const char *tr(StringId id)
{
    static const char *const strings[STRING_COUNT] = {
#define STRING(id, text) [id] = (text),
#include "game/screens/strings.def"
#undef STRING
    };
    return strings[id];
}

Sentence say(StringId id, ...)
{
    Sentence sentence;
    va_list arguments;
    va_start(arguments, id);
    vsnprintf(sentence.text, sizeof sentence.text, tr(id), arguments);
    va_end(arguments);
    return sentence;
}
