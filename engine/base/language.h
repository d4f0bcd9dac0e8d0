/* The languages that the window speaks. Each but English has a catalogue, assets/po/CODE.po. */
#ifndef ENGINE_BASE_LANGUAGE_H
#define ENGINE_BASE_LANGUAGE_H

#include "engine/base/problem.h"

/* The setting that follows the system. */
#define LANGUAGE_AUTO "auto"

enum { LANGUAGE_CODE_SIZE = 16 };

typedef struct {
    const char *code;
    const char *name; /* in itself */
    const char *english_name;
    const char *sample; /* characters that a font has only if it covers the language */
    char decimal_mark;
} Language;

/* English comes first. Ends with {0}. */
extern const Language LANGUAGES[];

/* The language of a code or a locale, such as "de", "zh-Hant-HK" or "vi_VN.UTF-8"; or NULL. */
const Language *language_find(const char *locale);
/* Reads the setting as people type it, and gives its code or LANGUAGE_AUTO. */
bool language_read(const char *text, char code[LANGUAGE_CODE_SIZE], Problem *problem);

#endif
