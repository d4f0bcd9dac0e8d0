#include "engine/base/i18n.h"
#include "engine/base/language.h"

#include "tests/check.h"

#include <glib.h>
#include <string.h>

TEST(a_language_is_read_as_people_and_systems_write_it)
{
    static const char *const CASES[][2] = {
        {"de", "de"},         {" DE ", "de"},          {"de_AT.UTF-8@euro", "de"},
        {"vi-VN", "vi"},      {"Auto", "auto"},        {"zh", "zh_CN"},
        {"zh-cn", "zh_CN"},   {"zh-Hans-HK", "zh_CN"}, {"zh_HK", "zh_TW"},
        {"zh-Hant", "zh_TW"}, {"ZH_tw.Big5", "zh_TW"}, {"en_GB", "en"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        char code[LANGUAGE_CODE_SIZE];
        assert_true(language_read(CASES[i][0], code, NULL));
        assert_string_equal(code, CASES[i][1]);
    }
}

TEST(another_is_refused_and_changes_nothing)
{
    static const char *const CASES[] = {"", ".", "_", "fr", "C", "deu", "../de", "\xFF"};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        char code[LANGUAGE_CODE_SIZE] = "ja";
        Problem problem;
        assert_false(language_read(CASES[i], code, &problem));
        assert_non_null(strstr(problem.text, "auto, en, cs,"));
        assert_string_equal(code, "ja");
    }
}

TEST(only_a_point_between_digits_is_a_decimal_mark)
{
    char text[] = ".5 s. 0.25 s 3.";
    i18n_speak("ja");
    assert_string_equal(i18n_mark_decimals(text), ".5 s. 0.25 s 3.");
    i18n_speak("de");
    assert_string_equal(i18n_mark_decimals(text), ".5 s. 0,25 s 3.");
    i18n_speak("en");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_language_is_read_as_people_and_systems_write_it),
        cmocka_unit_test(another_is_refused_and_changes_nothing),
        cmocka_unit_test(only_a_point_between_digits_is_a_decimal_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
