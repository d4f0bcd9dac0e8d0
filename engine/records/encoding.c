#include "engine/records/encoding.h"

#include "engine/base/codepage.h"
#include "engine/records/scan.h"

#include <string.h>

enum { CODEPAGE_GBK = 936, CODEPAGE_WESTERN = 1252, HEAD_SIZE = 4096 };

static const struct {
    const char *name;
    int codepage;
} CHARSETS[] = {
    {"gb", CODEPAGE_GBK},
    {"cp936", CODEPAGE_GBK},
    {"big5", 950},
    {"shift", 932},
    {"sjis", 932},
    {"euc-kr", 949},
    {"windows-1250", 1250},
    {"cp1250", 1250},
    {"windows-1251", 1251},
    {"cp1251", 1251},
    {"windows-1252", CODEPAGE_WESTERN},
    {"cp1252", CODEPAGE_WESTERN},
    {"iso-8859-1]", CODEPAGE_WESTERN},
    {"latin", CODEPAGE_WESTERN},
};

/* How the bytes past ASCII would read. */
typedef struct {
    size_t utf8, stray;      /* as UTF-8: characters, and bytes that are none */
    size_t paired, unpaired; /* as a two-byte encoding */
} Census;

static Census take_census(const char *text, size_t length)
{
    Census census = {0};
    for (size_t at = 0; at < length; at++) {
        if ((unsigned char)text[at] < 0x80)
            continue;
        uint32_t code;
        size_t used = text_next_character(text + at, length - at, &code);
        census.utf8 += used > 0;
        census.stray += used == 0;
        at += used ? used - 1 : 0;
    }
    for (size_t at = 0; census.stray && at < length; at++) {
        if ((unsigned char)text[at] < 0x80)
            continue;
        if ((unsigned char)text[++at] >= 0x80)
            census.paired++;
        else
            census.unpaired++;
    }
    return census;
}

/* From SGF's CA property. 0 if there is none, or it is one that does not help. */
static int declared_codepage(const char *text)
{
    const char *property = strstr(text, "CA[");
    if (!property || property - text > HEAD_SIZE)
        return 0;
    for (size_t i = 0; i < sizeof CHARSETS / sizeof *CHARSETS; i++) {
        if (text_starts_with_nocase(property + strlen("CA["), CHARSETS[i].name))
            return CHARSETS[i].codepage;
    }
    return 0;
}

static bool convert(Buffer *text, int codepage)
{
    Buffer converted = {0};
    bool converts = codepage_to_utf8(codepage, text->data, text->size, &converted);
    buffer_free(converts ? text : &converted);
    if (converts)
        *text = converted;
    return converts;
}

static const char *convert_legacy(Buffer *text)
{
    Census census = take_census(buffer_text(text), text->size);
    if (census.stray == 0)
        return NULL;
    int declared = declared_codepage(text->data);
    if (declared && convert(text, declared))
        return NULL;
    if (census.utf8 > census.stray)
        return "UTF-8";
    if (census.paired > census.unpaired && convert(text, CODEPAGE_GBK))
        return "GBK";
    return convert(text, CODEPAGE_WESTERN) ? "Windows-1252" : "UTF-8";
}

static bool starts_with(const char *bytes, size_t length, const char *mark)
{
    return length >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

const char *encoding_decode(const char *bytes, size_t length, Buffer *text)
{
    static const char UTF8_MARK[] = "\xef\xbb\xbf";
    bool utf16 = starts_with(bytes, length, "\xff\xfe") || starts_with(bytes, length, "\xfe\xff") ||
                 (length >= 2 && !bytes[0] != !bytes[1]);
    if (utf16 && text_decode(bytes, length, text).encoding != TEXT_UTF8)
        return NULL;
    size_t skipped = starts_with(bytes, length, UTF8_MARK) ? strlen(UTF8_MARK) : 0;
    buffer_truncate(text, 0);
    buffer_append(text, bytes + skipped, length - skipped);
    return convert_legacy(text);
}
