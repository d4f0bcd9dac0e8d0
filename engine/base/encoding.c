/* Between clean UTF-8 and the encodings that editors save. */
#include "engine/base/text.h"

#include <string.h>

enum { BOM = 0xFEFF, REPLACEMENT = 0xFFFD, SNIFF_SIZE = 512 };

static uint32_t unit_at(const unsigned char *bytes, TextEncoding encoding)
{
    return encoding == TEXT_UTF16_LE ? bytes[0] | bytes[1] << 8 : bytes[1] | bytes[0] << 8;
}

/* Without a BOM, UTF-16 shows in the zero halves of its ASCII characters. */
static bool looks_like_utf16(const unsigned char *bytes, size_t size, TextEncoding encoding)
{
    size_t units = (size < SNIFF_SIZE ? size : SNIFF_SIZE) / 2;
    size_t ascii = 0;
    for (size_t i = 0; i < units; i++) {
        uint32_t unit = unit_at(bytes + 2 * i, encoding);
        ascii += unit > 0 && unit < 0x80;
    }
    return size % 2 == 0 && ascii * 2 > units;
}

static TextFormat detect(const unsigned char *bytes, size_t size)
{
    if (size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0)
        return (TextFormat){.encoding = TEXT_UTF8, .bom = true};
    for (TextEncoding order = TEXT_UTF16_LE; size >= 2 && order <= TEXT_UTF16_BE; order++) {
        bool bom = unit_at(bytes, order) == BOM;
        if (bom || looks_like_utf16(bytes, size, order))
            return (TextFormat){.encoding = order, .bom = bom};
    }
    bool utf8 = text_is_utf8((const char *)bytes, size);
    return (TextFormat){.encoding = utf8 ? TEXT_UTF8 : TEXT_LATIN1};
}

/* Returns the bytes used, at least one. */
static size_t decode_character(const unsigned char *bytes, size_t size, TextEncoding encoding,
                               uint32_t *character)
{
    *character = encoding == TEXT_LATIN1 ? bytes[0] : REPLACEMENT;
    if (encoding == TEXT_UTF8) {
        size_t length = text_next_character((const char *)bytes, size, character);
        return length ? length : 1;
    }
    if (encoding == TEXT_LATIN1 || size < 2)
        return 1;
    *character = unit_at(bytes, encoding);
    uint32_t low = size >= 4 ? unit_at(bytes + 2, encoding) : 0;
    if ((*character & 0xFC00) != 0xD800 || (low & 0xFC00) != 0xDC00)
        return 2;
    *character = 0x10000 + ((*character & 0x3FF) << 10 | (low & 0x3FF));
    return 4;
}

static size_t plain_length(const unsigned char *bytes, size_t size)
{
    size_t length = 0;
    while (length < size && bytes[length] >= ' ' && bytes[length] < 0x80)
        length++;
    return length;
}

TextFormat text_decode(const void *bytes, size_t size, Buffer *text)
{
    const unsigned char *input = bytes;
    TextFormat format = detect(input, size);
    bool wide = format.encoding == TEXT_UTF16_LE || format.encoding == TEXT_UTF16_BE;
    size_t at = !format.bom ? 0 : wide ? 2 : 3;
    buffer_append(text, "", 0);
    for (uint32_t previous = 0, character = 0; at < size; previous = character) {
        size_t plain = wide ? 0 : plain_length(input + at, size - at);
        if (plain) {
            buffer_append(text, input + at, plain);
            at += plain;
            character = ' ';
            continue;
        }
        at += decode_character(input + at, size - at, format.encoding, &character);
        if (character == '\n' && previous == '\r')
            format.crlf = true;
        else if (character == '\r')
            buffer_append_char(text, '\n');
        else
            text_append_character(text, character ? character : REPLACEMENT);
    }
    return format;
}

static void encode_unit(uint32_t unit, TextEncoding encoding, Buffer *bytes)
{
    unsigned char halves[2];
    halves[encoding == TEXT_UTF16_BE] = (unsigned char)unit;
    halves[encoding != TEXT_UTF16_BE] = (unsigned char)(unit >> 8);
    buffer_append(bytes, halves, sizeof halves);
}

static void encode_character(uint32_t character, TextEncoding encoding, Buffer *bytes)
{
    if (encoding == TEXT_UTF8) {
        text_append_character(bytes, character);
    } else if (encoding == TEXT_LATIN1) {
        buffer_append_char(bytes, (char)character);
    } else if (character < 0x10000) {
        encode_unit(character, encoding, bytes);
    } else {
        encode_unit(0xD800 + ((character - 0x10000) >> 10), encoding, bytes);
        encode_unit(0xDC00 + (character & 0x3FF), encoding, bytes);
    }
}

static bool fits_latin1(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text > 0xC3)
            return false;
    return true;
}

void text_encode(const char *text, TextFormat format, Buffer *bytes)
{
    if (format.encoding == TEXT_LATIN1 && !fits_latin1(text))
        format.encoding = TEXT_UTF8;
    buffer_append(bytes, "", 0);
    if (format.bom && format.encoding != TEXT_LATIN1)
        encode_character(BOM, format.encoding, bytes);
    for (size_t at = 0, size = strlen(text); at < size;) {
        uint32_t character;
        at += decode_character((const unsigned char *)text + at, size - at, TEXT_UTF8, &character);
        if (character == '\n' && format.crlf)
            encode_character('\r', format.encoding, bytes);
        encode_character(character, format.encoding, bytes);
    }
}

FileStatus text_read_file(const char *path, size_t limit, Buffer *text, TextFormat *format,
                          Problem *problem)
{
    *text = (Buffer){0};
    Buffer bytes;
    FileStatus status = file_read(path, limit, &bytes, problem);
    TextFormat found = {0};
    if (status == FILE_OK)
        found = text_decode(bytes.data, bytes.size, text);
    buffer_free(&bytes);
    if (format)
        *format = found;
    if (!text->failed)
        return status;
    buffer_free(text);
    problem_set(problem, "cannot read %s: out of memory", path);
    return FILE_FAILED;
}

bool text_write_file(const char *path, const char *text, TextFormat format, Problem *problem)
{
    Buffer bytes = {0};
    text_encode(text, format, &bytes);
    bool written = bytes.failed ? FAIL(problem, "cannot write %s: out of memory", path)
                                : file_write(path, bytes.data, bytes.size, problem);
    buffer_free(&bytes);
    return written;
}
