#include "game/sdl/language_keeper.h"

#include "engine/base/i18n.h"
#include "game/model/update.h"

#include <string.h>

bool language_keeper_follow(LanguageKeeper *keeper, TextEngine *text, const char *setting)
{
    if (strcmp(setting, keeper->settled) == 0)
        return false;
    const char *code = strcmp(setting, LANGUAGE_AUTO) == 0 ? i18n_system_language() : setting;
    const Language *language = language_find(code);
    text_engine_use_language(text, code);
    Coverage coverage = text_engine_coverage(text, language ? language->sample : "");
    g_strlcpy(keeper->settled, coverage == COVERAGE_UNKNOWN_YET ? "" : setting,
              sizeof keeper->settled);
    keeper->without_font = coverage == COVERAGE_LACKING ? language : NULL;
    if (coverage != COVERAGE_WHOLE)
        code = "en";
    bool changes = strcmp(code, i18n_language()) != 0;
    if (changes)
        i18n_speak(code);
    return changes;
}

bool language_keeper_report(LanguageKeeper *keeper, App *app)
{
    const Language *language = g_steal_pointer(&keeper->without_font);
    /* Not translated, since it could not be read. */
    if (language)
        app_notify(app, TOPIC_START,
                   sentence("This computer has no font for %s, so Fiveline is in English. Install "
                            "one, such as Noto Sans CJK, and start Fiveline again.",
                            language->english_name)
                       .text);
    return language != NULL;
}
