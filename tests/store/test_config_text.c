#include "engine/rules/random.h"
#include "engine/store/config_patch.h"
#include "engine/store/config_text.h"
#include "engine/store/config_tidy.h"
#include "tests/store/files.h"

#include <string.h>

static Problem problem;

static ConfigText *parse(const char *text)
{
    return config_text_parse("f.cfg", text, strlen(text), &problem);
}

static void assert_value(const char *text, const char *const *names, const char *wanted)
{
    ConfigText *file = parse(text);
    if (!file)
        fail_msg("%s\n%s", problem.text, text);
    const config_setting_t *setting = config_text_root(file);
    for (; *names; names++)
        setting = config_text_member(setting, *names);
    const char *value = "";
    assert_non_null(setting);
    assert_true(config_text_string(file, setting, &value, NULL));
    assert_string_equal(value, wanted);
    config_text_free(file);
}

TEST(values_read_as_they_were_meant)
{
    static const char *const cases[][2] = {
        {"a = \"x\" \"y\";", "xy"},
        {"A : wood // no newline", "wood"},
        {"a\xc2\xa0=\xc2\xa0x;", "x"},
        {"a = 4294967305;", "4294967305"},
        {"a = 'two words # and; more'; b = 'x'", "two words # and; more"},
        {"a = 'Ann's board' # it's hers", "Ann's board"},
        {"a = 'tis; b = 'x';", "'tis"},
        {"a = '';", ""},
        {"a = 'C:\\new\\tools.exe'", "C:\\new\\tools.exe"},
        {"a = \xe2\x80\x9cwood\xe2\x80\x9d;", "wood"},
        {"a = \xe2\x80\x9ewood\xe2\x80\x9c;", "wood"},
        {"b = 1;; a = 2;,;", "2"},
        {"a = \"# not a /* comment\"; # a = 2", "# not a /* comment"},
        {"a = \"@include \\\"x\\\"\";", "@include \"x\""},
        {"a = \"C:\\new\\tools.exe\";", "C:\\new\\tools.exe"},
        {"a = \"C:\\\\new\\\\tools.exe\";", "C:\\new\\tools.exe"},
        {"a = \"engines\\rapfi\\pbrain.exe\";", "engines\\rapfi\\pbrain.exe"},
        {"b = [1, \"two\"], c = ({a = 1}); a = Mixed", "Mixed"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_value(cases[i][0], (const char *[]){"a", NULL}, cases[i][1]);
}

TEST(a_whole_number_never_wraps_or_rounds)
{
    static const char *const nines[] = {"9", "09", "+9", "9L", "0x9", "9.0", " 9 "};
    static const char *const others[] = {
        "4294967305", "18446744073709551625", "9.5", "9x9", "", "nan", "inf", "-9", "1e99"};
    for (size_t i = 0; i < sizeof nines / sizeof *nines; i++) {
        int value = 0;
        assert_true(config_text_parse_int(nines[i], 0, 100, &value));
        assert_int_equal(value, 9);
    }
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        int value = 0;
        assert_false(config_text_parse_int(others[i], 0, 100, &value));
    }
}

TEST(a_syntax_error_names_its_line)
{
    static const char *const cases[][2] = {
        {"a = 1;\nb = \"open;\nc = \"x\";\n", "f.cfg:2: syntax error: the closing quote"},
        {"a = 1;\n/* open\nb = 2;\n", "f.cfg:2: syntax error: this comment"},
        {"\n\ng = {\n a = 1;\n", "f.cfg:3: syntax error: this { is never closed"},
        {"/* two\nlines */ a = 1;\n}", "f.cfg:3: syntax error"},
        {"a = #ff0000;\nb = 1;", "f.cfg:1: syntax error: the value is missing"},
        {"a = 1 2;", "f.cfg:1: syntax error"},
        {"a = 1 \"2\";", "f.cfg:1: syntax error"},
        {"a = 1;\nA = 2;", "f.cfg:2: duplicate setting name in 'A = 2;'"},
        {"a = 1;\r\n  [game]\r\nb = 2;", "f.cfg:2: syntax error in '[game]'"},
        {"a = [, 2];", "f.cfg:1: syntax error"},
        {"\n@include \"/\"\n", "f.cfg:2: @include is not supported"},
        {"a = ((((((((((((((((((1))))))))))))))))));", "f.cfg:1: groups and lists are nested"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_null(parse(cases[i][0]));
        assert_contains(problem.text, cases[i][1]);
    }
}

TEST(input_past_the_limits_is_refused)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i <= CONFIG_VALUES_MAX; i++)
        g_string_append_printf(text, "a%d = 1;\n", i);
    assert_null(parse(text->str));
    assert_contains(problem.text, "too many settings");
    while (text->len <= CONFIG_TEXT_MAX_BYTES)
        g_string_append(text, "# padding\n");
    assert_null(parse(text->str));
    assert_contains(problem.text, "larger than 256 KiB");
}

TEST(a_patch_keeps_all_around_the_value)
{
    static const char *const cases[][2] = {
        {"", "g = { a = 7; };\n"},
        {"x = 1 # no newline", "x = 1 # no newline\ng = { a = 7; };\n"},
        {"G = { A /* here */ : \"x\" \"y\"; }; # why", "G = { A /* here */ : 7; }; # why"},
        {"a = 1; h = { g = { a = 2; }; }; g = { b = 3 }",
         "a = 1; h = { g = { a = 2; }; }; g = { b = 3 a = 7; }"},
        {"g = {\n    b = 3; # b\n};\n", "g = {\n    b = 3; # b\n    a = 7;\n};\n"},
        {"g = { a = 'x; }';; }", "g = { a = 7;; }"},
        {"# g = { a = 1; };\ng = (1, 2);", "# g = { a = 1; };\ng = { a = 7; };"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_append(text, cases[i][0]);
        config_patch(text, (const char *[]){"g", "a", NULL}, "7");
        assert_string_equal(text->str, cases[i][1]);
    }
}

TEST(any_text_that_parses_can_be_patched)
{
    static const char *const pieces[] = {
        "g = {", "g = {", "}",        "};",    "a = 1",    "A:\"x\";", "b = (",    ")",      "\n",
        " ",     "# }\n", "/* { */",  "\"s\"", ",",        ";",        "c=[1,2];", "\"",     "\\",
        "=",     "G=no ", "// a = 2", "\xff",  "@include", "h={a=3}",  "'",        "a='x }'"};
    static const char *const names[] = {"g", "a", NULL};
    Random random = {1};
    int parsed = 0;
    for (int round = 0; round < 30000; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int count = random_below(&random, 7); count > 0; count--)
            g_string_append(text, pieces[random_below(&random, sizeof pieces / sizeof *pieces)]);
        ConfigText *file = parse(text->str);
        if (file) {
            parsed++;
            config_patch(text, names, "7");
            assert_value(text->str, names, "7");
        } else {
            assert_contains(problem.text, "f.cfg:");
        }
        config_text_free(file);
    }
    assert_true(parsed > 3000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_read_as_they_were_meant),
        cmocka_unit_test(a_whole_number_never_wraps_or_rounds),
        cmocka_unit_test(a_syntax_error_names_its_line),
        cmocka_unit_test(input_past_the_limits_is_refused),
        cmocka_unit_test(a_patch_keeps_all_around_the_value),
        cmocka_unit_test(any_text_that_parses_can_be_patched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
