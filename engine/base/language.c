#include "engine/base/language.h"

#include "engine/base/i18n.h"

#include <glib.h>
#include <string.h>

const Language LANGUAGES[] = {
    {"en", "English", "English", "", '.'},
    {"cs", "Čeština", "Czech", "řů", ','},
    {"de", "Deutsch", "German", "äß", ','},
    {"es", "Español", "Spanish", "ñ¿", ','},
    {"pl", "Polski", "Polish", "łż", ','},
    {"vi", "Tiếng Việt", "Vietnamese", "ếờ", ','},
    {"ru", "Русский", "Russian", "ёя", ','},
    {"ko", "한국어", "Korean", "오목", '.'},
    {"ja", "日本語", "Japanese", "五目並べ対", '.'},
    {"zh_CN", "简体中文", "Simplified Chinese", "简设对", '.'},
    {"zh_TW", "繁體中文", "Traditional Chinese", "體設對", '.'},
    {0},
};

/* A script comes before a region, and so decides. */
static const char *chinese_code(char **tags)
{
    static const char *const TRADITIONAL[] = {"hant", "tw", "hk", "mo", NULL};
    return tags[1] && g_strv_contains(TRADITIONAL, tags[1]) ? "zh_TW" : "zh_CN";
}

const Language *language_find(const char *locale)
{
    g_autofree char *lower = g_ascii_strdown(locale, (gssize)strcspn(locale, ".@"));
    g_auto(GStrv) tags = g_strsplit_set(lower, "_-", -1);
    const char *code = g_strcmp0(tags[0], "zh") == 0 ? chinese_code(tags) : tags[0];
    for (const Language *language = LANGUAGES; language->code; language++) {
        if (g_strcmp0(language->code, code) == 0)
            return language;
    }
    return NULL;
}

bool language_read(const char *text, char code[LANGUAGE_CODE_SIZE], Problem *problem)
{
    g_autofree char *typed = g_strstrip(g_strdup(text));
    const Language *found = language_find(typed);
    if (found || g_ascii_strcasecmp(typed, LANGUAGE_AUTO) == 0) {
        memset(code, 0, LANGUAGE_CODE_SIZE);
        g_strlcpy(code, found ? found->code : LANGUAGE_AUTO, LANGUAGE_CODE_SIZE);
        return true;
    }
    g_autoptr(GString) known = g_string_new(LANGUAGE_AUTO);
    for (const Language *language = LANGUAGES; language->code; language++)
        g_string_append_printf(known, ", %s", language->code);
    return FAIL(problem, _("\"%s\" is not a language that Fiveline knows. The languages are: %s"),
                typed, known->str);
}
