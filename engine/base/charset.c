#include "engine/base/charset.h"

#include <string.h>

enum { BOM = 0xFEFF, REPLACEMENT = 0xFFFD, SNIFF_SIZE = 512 };

static const char UTF8_BOM[] = "\xEF\xBB\xBF";
static const char UTF8[] = "UTF-8";
static const char GBK[] = "GBK";
static const char WESTERN[] = "Windows-1252";

/* What programs declare, and the wider charset that they then write. */
static const struct {
    const char *pattern;
    const char *charset;
} DECLARED[] = {
    {"gb*", GBK},
    {"cp936", GBK},
    {"big5*", "CP950"},
    {"shift*", "CP932"},
    {"sjis*", "CP932"},
    {"euc-kr", "CP949"},
    {"windows-1250", "CP1250"},
    {"cp1250", "CP1250"},
    {"windows-1251", "CP1251"},
    {"cp1251", "CP1251"},
    {"windows-1252", WESTERN},
    {"cp1252", WESTERN},
    {"iso-8859-1", WESTERN},
    {"latin*", WESTERN},
};

/* NULL if the bytes are not valid in the charset. */
static GString *convert(const char *bytes, size_t size, const char *to, const char *from)
{
    gsize length;
    g_autofree char *converted = g_convert(bytes, (gssize)size, to, from, NULL, &length, NULL);
    return converted ? g_string_new_len(converted, (gssize)length) : NULL;
}

static gunichar unit_at(const char *bytes, bool big_endian)
{
    return (guchar)bytes[big_endian] | (guchar)bytes[!big_endian] << 8;
}

/* Without a BOM, UTF-16 shows in the zero halves of its ASCII characters. */
static bool is_utf16(const char *bytes, size_t size, bool big_endian)
{
    size_t units = MIN(size, SNIFF_SIZE) / 2;
    size_t ascii = 0;
    for (size_t i = 0; i < units; i++) {
        gunichar unit = unit_at(bytes + 2 * i, big_endian);
        ascii += unit > 0 && unit < 0x80;
    }
    return (units > 0 && unit_at(bytes, big_endian) == BOM) || (size % 2 == 0 && ascii * 2 > units);
}

/* Not by g_convert, which gives up the whole text for one broken character. */
static GString *from_utf16(const char *bytes, size_t size, bool big_endian)
{
    GString *text = g_string_sized_new(size);
    for (size_t at = 0; at < size; at += 2) {
        gunichar c = at + 2 <= size ? unit_at(bytes + at, big_endian) : REPLACEMENT;
        gunichar low = at + 4 <= size ? unit_at(bytes + at + 2, big_endian) : 0;
        if ((c & 0xFC00) == 0xD800 && (low & 0xFC00) == 0xDC00) {
            c = 0x10000 + ((c & 0x3FF) << 10 | (low & 0x3FF));
            at += 2;
        }
        g_string_append_unichar(text, g_unichar_validate(c) ? c : REPLACEMENT);
    }
    return text;
}

/* How the bytes past ASCII would read. */
typedef struct {
    size_t utf8, stray;      /* as UTF-8: characters, and bytes that are none */
    size_t paired, unpaired; /* as a two-byte charset */
} Census;

static Census take_census(const char *bytes, size_t size)
{
    Census census = {0};
    for (const char *at = bytes, *end = bytes + size; at < end;) {
        bool ascii = (guchar)*at < 0x80;
        bool valid = !ascii && g_unichar_validate(g_utf8_get_char_validated(at, end - at));
        census.utf8 += valid;
        census.stray += !ascii && !valid;
        at = valid ? g_utf8_next_char(at) : at + 1;
    }
    for (size_t at = 0; census.stray && at < size; at++) {
        if ((guchar)bytes[at] < 0x80)
            continue;
        /* Within a Latin word, as in "Größe", a pair shows nothing. */
        bool in_word = at > 0 && g_ascii_isalpha(bytes[at - 1]);
        if (++at < size && (guchar)bytes[at] >= 0x80)
            census.paired += !in_word;
        else
            census.unpaired++;
    }
    return census;
}

static const char *declared_charset(const char *declared)
{
    g_autofree char *name = g_ascii_strdown(declared ? declared : "", -1);
    for (size_t i = 0; i < G_N_ELEMENTS(DECLARED); i++)
        if (g_pattern_match_simple(DECLARED[i].pattern, name))
            return DECLARED[i].charset;
    return NULL;
}

static GString *from_bytes(const char *bytes, size_t size, const char *declared, Encoding *encoding)
{
    Census census = take_census(bytes, size);
    bool legacy = census.stray > 0 && census.stray >= census.utf8;
    const char *const candidates[] = {
        census.stray ? declared_charset(declared) : NULL,
        legacy && census.paired > census.unpaired ? GBK : NULL, legacy ? WESTERN : NULL,
        legacy ? "ISO-8859-1" : NULL, /* which has a character for every byte */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(candidates); i++) {
        GString *text = candidates[i] ? convert(bytes, size, UTF8, candidates[i]) : NULL;
        if (text) {
            *encoding = (Encoding){candidates[i], .guessed = i > 0};
            return text;
        }
    }
    *encoding = (Encoding){UTF8, .guessed = census.stray > 0};
    return g_string_new_len(bytes, (gssize)size);
}

static GString *to_utf8(const char *bytes, size_t size, const char *declared, Encoding *encoding)
{
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        if (!is_utf16(bytes, size, big_endian))
            continue;
        bool bom = unit_at(bytes, big_endian) == BOM;
        *encoding = (Encoding){big_endian ? "UTF-16BE" : "UTF-16LE", .bom = bom};
        return from_utf16(bom ? bytes + 2 : bytes, bom ? size - 2 : size, big_endian);
    }
    size_t mark = size >= 3 && memcmp(bytes, UTF8_BOM, 3) == 0 ? 3 : 0;
    GString *text = from_bytes(bytes + mark, size - mark, declared, encoding);
    encoding->bom = mark && encoding->charset == UTF8;
    return text;
}

char *charset_decode(const void *bytes, size_t size, const char *declared, Encoding *encoding)
{
    Encoding found;
    g_autoptr(GString) raw = to_utf8(size ? bytes : "", size, declared, &found);
    char *text = g_utf8_make_valid(raw->str, (gssize)raw->len);
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (from[0] == '\r' && from[1] == '\n')
            found.crlf = true;
        else
            *to++ = (char)(*from == '\r' ? '\n' : *from);
    }
    *to = '\0';
    if (encoding)
        *encoding = found;
    return text;
}

GString *charset_encode(const char *text, Encoding encoding)
{
    g_autoptr(GString) utf8 = g_string_new(encoding.bom ? UTF8_BOM : "");
    for (; *text; text++) {
        if (*text == '\n' && encoding.crlf)
            g_string_append_c(utf8, '\r');
        g_string_append_c(utf8, *text);
    }
    const char *charset = encoding.charset ? encoding.charset : UTF8;
    g_autoptr(GString) bytes = convert(utf8->str, utf8->len, charset, UTF8);
    /* Windows writes a look-alike for what a charset lacks, and reports nothing. */
    g_autoptr(GString) again = bytes ? convert(bytes->str, bytes->len, UTF8, charset) : NULL;
    return again && g_string_equal(again, utf8) ? g_steal_pointer(&bytes) : g_steal_pointer(&utf8);
}
