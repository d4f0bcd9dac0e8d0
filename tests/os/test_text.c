#include "tests/check.h"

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
        TextFormat format;
    } CASES[] = {
        {BYTES(""), "", {TEXT_UTF8, false, false}},
        {BYTES("é\nb"), "é\nb", {TEXT_UTF8, false, false}},
        {BYTES("\xEF\xBB\xBFx\r\n\r\n"), "x\n\n", {TEXT_UTF8, true, true}},
        {BYTES("x\ry\n\n"), "x\ny\n\n", {TEXT_UTF8, false, false}},
        {BYTES("caf\xE9\r\n"), "café\n", {TEXT_LATIN1, false, true}},
        {BYTES("\xFF\xFEx\0\r\0\n\0\x3D\xD8\0\xDE"), "x\n😀", {TEXT_UTF16_LE, true, true}},
        {BYTES("\xFE\xFF\0x\x4E\x94"), "x五", {TEXT_UTF16_BE, true, false}},
        {BYTES("h\0i\0"), "hi", {TEXT_UTF16_LE, false, false}},
        {BYTES("\xFF\xFE\x3D\xD8x\0y"), "\uFFFDx\uFFFD", {TEXT_UTF16_LE, true, false}},
        {BYTES("ab\0cd"), "ab\uFFFDcd", {TEXT_UTF8, false, false}},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Buffer text = {0};
        TextFormat format = text_decode(CASES[i].bytes, CASES[i].size, &text);
        assert_string_equal(text.data, CASES[i].text);
        assert_int_equal(format.encoding, CASES[i].format.encoding);
        assert_int_equal(format.bom, CASES[i].format.bom);
        assert_int_equal(format.crlf, CASES[i].format.crlf);
        buffer_free(&text);
    }
}

TEST(text_survives_every_format)
{
    static const uint32_t CHARACTERS[] = {'a', ' ', '\n', '\t', 0xE9, 0x416, 0x4E94, 0x1F600};
    Random random = {1};
    for (int trial = 0; trial < 3000; trial++) {
        Buffer text = {0}, bytes = {0}, again = {0};
        buffer_append_char(&text, '#');
        for (int count = random_below(&random, 12); count > 0; count--)
            text_append_character(&text, CHARACTERS[random_below(&random, 8)]);
        TextEncoding encoding = (TextEncoding)random_below(&random, 4);
        bool wide = encoding == TEXT_UTF16_LE || encoding == TEXT_UTF16_BE;
        bool bom = wide || (encoding == TEXT_UTF8 && random_below(&random, 2));
        text_encode(text.data, (TextFormat){encoding, bom, random_below(&random, 2)}, &bytes);
        text_decode(bytes.data, bytes.size, &again);
        assert_string_equal(again.data, text.data);
        buffer_free(&text);
        buffer_free(&bytes);
        buffer_free(&again);
    }
}

TEST(any_bytes_become_valid_text)
{
    static const char ALPHABET[] = "a\r\n\0\xFF\xFE\xEF\xBB\xBF\xD8\xDC\xC3\xF0\x9F\x80";
    Random random = {2};
    for (int trial = 0; trial < 20000; trial++) {
        char bytes[13] = "";
        size_t size = (size_t)random_below(&random, sizeof bytes);
        for (size_t i = 0; i < size; i++)
            bytes[i] = ALPHABET[random_below(&random, sizeof ALPHABET - 1)];
        Buffer text = {0};
        text_decode(bytes, size, &text);
        assert_true(text_is_utf8(text.data, text.size));
        assert_int_equal(strcspn(text.data, "\r"), text.size);

        char copy[8];
        size_t capacity = (size_t)random_below(&random, sizeof copy) + 1;
        text_copy(copy, capacity, text.data);
        assert_true(text_is_utf8(copy, strlen(copy)));
        text_copy_clean(copy, capacity, bytes);
        assert_true(text_is_utf8(copy, strlen(copy)));
        assert_in_range(strlen(copy), 0, capacity - 1);
        buffer_free(&text);
    }
}

TEST(malformed_utf8_is_refused)
{
    static const char *const MALFORMED[] = {"\x80",         "\xC0\xAF",         "\xE0\x80\xAF",
                                            "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE4\xBA"};
    for (size_t i = 0; i < sizeof MALFORMED / sizeof *MALFORMED; i++)
        assert_false(text_is_utf8(MALFORMED[i], strlen(MALFORMED[i])));
}

TEST(copies_keep_whole_characters_and_lose_controls)
{
    char text[32];
    text_copy(text, 7, "a五目");
    assert_string_equal(text, "a五");
    text_copy(text, 8, "a五目");
    assert_string_equal(text, "a五目");
    text_copy(text, sizeof text, "a\tb\n\x1b[0m\xFF\u2029é");
    text_copy_clean(text, sizeof text, text);
    assert_string_equal(text, "a b ?[0m?"
                              "?é");
    text_copy(text, sizeof text, NULL);
    assert_string_equal(text, "");
}

TEST(a_buffer_grows_and_shrinks)
{
    Buffer buffer = {0};
    assert_string_equal(buffer_text(&buffer), "");
    for (int i = 0; i < 1000; i++)
        buffer_printf(&buffer, "%03d,", i);
    assert_int_equal(buffer.size, 4000);
    buffer_drop_front(&buffer, 3992);
    buffer_truncate(&buffer, 7);
    assert_string_equal(buffer.data, "998,999");
    buffer_append(&buffer, "", SIZE_MAX);
    buffer_append_char(&buffer, 'x');
    assert_true(buffer.failed);
    assert_string_equal(buffer.data, "998,999");
    buffer_free(&buffer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saved_text_reads_clean),
        cmocka_unit_test(text_survives_every_format),
        cmocka_unit_test(any_bytes_become_valid_text),
        cmocka_unit_test(malformed_utf8_is_refused),
        cmocka_unit_test(copies_keep_whole_characters_and_lose_controls),
        cmocka_unit_test(a_buffer_grows_and_shrinks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
