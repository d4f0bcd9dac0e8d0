#include "tests/check.h"

#include "engine/base/charset.h"
#include "engine/base/problem.h"
#include "engine/base/text.h"
#include "engine/rules/random.h"

#include <string.h>

#define BYTES(literal) literal, sizeof(literal) - 1

TEST(saved_text_reads_clean)
{
    static const struct {
        const char *bytes;
        size_t size;
        const char *text;
        Encoding encoding;
    } CASES[] = {
        {BYTES(""), "", {.charset = "UTF-8"}},
        {BYTES("é\nb"), "é\nb", {.charset = "UTF-8"}},
        {BYTES("\xEF\xBB\xBFx\r\n\r\n"), "x\n\n", {"UTF-8", .bom = true, .crlf = true}},
        {BYTES("x\ry\n\n"), "x\ny\n\n", {.charset = "UTF-8"}},
        {BYTES("caf\xE9 \x80\r\n"), "café €\n", {"Windows-1252", .crlf = true, .guessed = true}},
        {BYTES("\xCE\xE5\xD7\xD3\xC6\xE5"), "五子棋", {"GBK", .guessed = true}},
        {BYTES("Gr\xF6\xDF."), "Größ.", {"Windows-1252", .guessed = true}},
        {BYTES("Li\xCE\xE5\xD7\xD3"), "Li五子", {"GBK", .guessed = true}},
        {BYTES("五子\xFF"), "五子\uFFFD", {"UTF-8", .guessed = true}},
        {BYTES("\xFF\xFEx\0\r\0\n\0\x3D\xD8\0\xDE"),
         "x\n😀",
         {"UTF-16LE", .bom = true, .crlf = true}},
        {BYTES("\xFE\xFF\0x\x4E\x94"), "x五", {"UTF-16BE", .bom = true}},
        {BYTES("h\0i\0"), "hi", {.charset = "UTF-16LE"}},
        {BYTES("\xFF\xFE\x3D\xD8x\0y"), "\uFFFDx\uFFFD", {"UTF-16LE", .bom = true}},
        {BYTES("ab\0cd"), "ab\uFFFDcd", {.charset = "UTF-8"}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Encoding found;
        g_autofree char *text = charset_decode(CASES[i].bytes, CASES[i].size, NULL, &found);
        assert_string_equal(text, CASES[i].text);
        assert_string_equal(found.charset, CASES[i].encoding.charset);
        assert_int_equal(found.bom, CASES[i].encoding.bom);
        assert_int_equal(found.crlf, CASES[i].encoding.crlf);
        assert_int_equal(found.guessed, CASES[i].encoding.guessed);
    }
}

TEST(a_declared_charset_is_believed_unless_the_bytes_are_utf8)
{
    static const char *const CASES[][3] = {
        {"Shift_JIS", "\x8C\xDC\x96\xDA", "五目"}, {"BIG5", "\xA4\xAD\xA4\x6C", "五子"},
        {"euc-kr", "\xBF\xC0\xB8\xF1", "오목"},    {"windows-1251", "\xC4\xEE\xEC", "Дом"},
        {"ISO-8859-1", "\xF6\xDF", "öß"},          {"gb2312", "五目", "五目"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Encoding found;
        g_autofree char *text =
            charset_decode(CASES[i][1], strlen(CASES[i][1]), CASES[i][0], &found);
        assert_string_equal(text, CASES[i][2]);
        assert_false(found.guessed);
    }
}

TEST(text_survives_every_encoding)
{
    static const gunichar CHARACTERS[] = {'a', ' ', '\n', '\t', 0xE9, 0x416, 0x4E94, 0x1F600};
    static const char *const CHARSETS[] = {"UTF-16LE", "UTF-16BE", "UTF-8", "Windows-1252"};
    Random random = {1};
    for (int trial = 0; trial < 3000; trial++) {
        g_autoptr(GString) text = g_string_new("#");
        /* Apart, since two accented letters in a row look like a Chinese character. */
        for (int count = random_below(&random, 12); count > 0; count--)
            g_string_append_c(g_string_append_unichar(text, CHARACTERS[random_below(&random, 8)]),
                              '.');
        int charset = random_below(&random, 4);
        Encoding encoding = {CHARSETS[charset],
                             .bom = charset < 2 || (charset == 2 && random_below(&random, 2))};
        encoding.crlf = random_below(&random, 2);
        g_autoptr(GString) bytes = charset_encode(text->str, encoding);
        g_autofree char *again = charset_decode(bytes->str, bytes->len, NULL, NULL);
        assert_string_equal(again, text->str);
    }
}

TEST(any_bytes_become_valid_text)
{
    static const char ALPHABET[] = "a\r\n\0\xFF\xFE\xEF\xBB\xBF\xD8\xDC\xC3\xF0\x9F\x80\x81";
    Random random = {2};
    for (int trial = 0; trial < 20000; trial++) {
        char bytes[13] = "";
        size_t size = (size_t)random_below(&random, sizeof bytes);
        for (size_t i = 0; i < size; i++)
            bytes[i] = ALPHABET[random_below(&random, sizeof ALPHABET - 1)];
        g_autofree char *text = charset_decode(bytes, size, NULL, NULL);
        assert_true(g_utf8_validate(text, -1, NULL));
        assert_null(strchr(text, '\r'));

        char copy[8];
        size_t capacity = (size_t)random_below(&random, sizeof copy) + 1;
        assert_int_equal(text_copy(copy, capacity, text), strlen(text) < capacity);
        assert_true(g_utf8_validate(copy, -1, NULL));
        text_copy_clean(copy, capacity, bytes);
        assert_true(g_utf8_validate(copy, -1, NULL));
        assert_in_range(strlen(copy), 0, capacity - 1);
    }
}

TEST(copies_keep_whole_characters_and_lose_controls)
{
    char text[32];
    assert_false(text_copy(text, 7, "a五目"));
    assert_string_equal(text, "a五");
    assert_true(text_copy(text, 8, "a五目"));
    assert_string_equal(text, "a五目");
    text_copy(text, sizeof text, "a\tb\n\x1b[0m\xFF.\u2029.\xC2\x9B.\x7Fé");
    assert_true(text_copy_clean(text, sizeof text, text));
    assert_string_equal(text, "a b ?[0m?.?.?.?é");
    assert_true(text_copy(text, sizeof text, NULL));
    assert_string_equal(text, "");
}

TEST(a_problem_of_any_length_keeps_its_subject_and_its_cause)
{
    g_autoptr(GString) name = g_string_new("\x1b");
    for (int i = 0; i < 600; i++) {
        g_string_append(name, i % 5 ? "五" : "a");
        Problem problem;
        problem_set(&problem, "cannot read %s: it is gone", name->str);
        assert_true(g_utf8_validate(problem.text, -1, NULL));
        assert_true(g_str_has_prefix(problem.text, "cannot read ?a"));
        assert_true(g_str_has_suffix(problem.text, ": it is gone"));
        bool fits = name->len + strlen("cannot read : it is gone") < sizeof problem.text;
        assert_int_equal(strstr(problem.text, "…") == NULL, fits);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saved_text_reads_clean),
        cmocka_unit_test(text_survives_every_encoding),
        cmocka_unit_test(a_declared_charset_is_believed_unless_the_bytes_are_utf8),
        cmocka_unit_test(a_problem_of_any_length_keeps_its_subject_and_its_cause),
        cmocka_unit_test(any_bytes_become_valid_text),
        cmocka_unit_test(copies_keep_whole_characters_and_lose_controls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
