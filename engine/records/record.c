#include "engine/records/record.h"

#include "engine/base/i18n.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"

#include <string.h>

enum { MEBIBYTE = 1024 * 1024, HEAD_SIZE = 4096, CHARSET_NAME_MAX = 32 };

/* In the order in which they are asked to recognise a text. The last takes anything. */
static const RecordFormat *const FORMATS[] = {&FORMAT_PSQ, &FORMAT_SGF, &FORMAT_MOVE_STRING};

/* SGF's CA property, which has to be read before the bytes are text. */
static char *declared_charset(const char *bytes, size_t length)
{
    const char *property = g_strstr_len(bytes, (gssize)MIN(length, HEAD_SIZE), "CA[");
    if (!property)
        return NULL;
    const char *name = property + strlen("CA[");
    const char *end = memchr(name, ']', MIN((size_t)(bytes + length - name), CHARSET_NAME_MAX));
    return end ? g_strndup(name, end - name) : NULL;
}

/* NULL if the bytes are not text. Zero bytes may pad its end. */
static char *decode(const char *bytes, size_t length, Encoding *encoding)
{
    g_autofree char *declared = declared_charset(bytes, length);
    g_autofree char *text = charset_decode(bytes, length, declared, encoding);
    const char *zero = memchr(bytes, '\0', length);
    if (!zero || g_str_has_prefix(encoding->charset, "UTF-16"))
        return g_steal_pointer(&text);
    for (const char *at = zero; at < bytes + length; at++) {
        if (*at)
            return NULL;
    }
    return charset_decode(bytes, zero - bytes, declared, encoding);
}

static bool refuse_size(Reader *reader)
{
    return READER_FAIL(reader, NULL, _("too large for a game record: the limit is %d MiB"),
                       RECORD_BYTES_MAX / MEBIBYTE);
}

static bool read_collection(Reader *reader, const char *bytes, size_t length)
{
    if (length > RECORD_BYTES_MAX)
        return refuse_size(reader);
    Encoding encoding;
    g_autofree char *text = decode(bytes, length, &encoding);
    if (!text)
        return READER_FAIL(reader, NULL,
                           _("not a game record: it holds a zero byte, so it is not text"));
    reader->text = text;
    reader->collection->guessed_charset = encoding.guessed ? encoding.charset : NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        const char *start = FORMATS[i]->find(text);
        if (start) {
            reader->collection->extension = FORMATS[i]->extension;
            return FORMATS[i]->read(reader, start);
        }
    }
    g_assert_not_reached();
}

Replay *record_parse(const char *text, size_t length, const char *source, ReplayOptions options,
                     Problem *problem)
{
    g_assert(options.size == 0 || board_size_is_valid(options.size));
    g_autoptr(Collection) collection = collection_new();
    Reader reader = {.source = source,
                     .problem = problem,
                     .collection = collection,
                     .assumed_size = options.size ? options.size : BOARD_DEFAULT_SIZE};
    if (!read_collection(&reader, text, length))
        return NULL;
    return replay_new(collection, options, source ? source : "", problem);
}

Replay *record_read(const char *path, ReplayOptions options, Problem *problem)
{
    g_autoptr(GString) content = NULL;
    FileStatus status = file_load(path, RECORD_BYTES_MAX, &content, problem);
    if (status == FILE_TOO_BIG)
        refuse_size(&(Reader){.source = path, .problem = problem});
    return status == FILE_OK ? record_parse(content->str, content->len, path, options, problem)
                             : NULL;
}

const RecordFormat *record_format_of(const char *path, Problem *problem)
{
    const char *extensions[G_N_ELEMENTS(FORMATS) + 1] = {NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        if (path_has_extension(path, FORMATS[i]->extension))
            return FORMATS[i];
        extensions[i] = FORMATS[i]->extension;
    }
    g_autofree char *known = g_strjoinv(", ", (char **)extensions);
    problem_set(problem, _("%s: the name must end in one of these: %s"), path, known);
    return NULL;
}

bool record_write(const Replay *replay, const char *path, bool overwrite, GPtrArray *losses,
                  Problem *problem)
{
    const RecordFormat *format = record_format_of(path, problem);
    if (!format)
        return false;
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) unasked = sentences_new();
    if (!format->write(replay, text, losses ? losses : unasked))
        return FAIL(problem,
                    _("%s: this format holds only moves in turn, Black's first, which cannot give "
                      "the game's start position. SGF holds it."),
                    path);
    return overwrite ? file_write(path, text->str, text->len, problem)
                     : file_create(path, text->str, text->len, problem) == FILE_OK;
}

char *record_copy_text(const Game *game)
{
    const RecordFormat *format = game_has_set_up(game) ? &FORMAT_SGF : &FORMAT_MOVE_STRING;
    g_autoptr(Replay) replay = replay_of_game(game, NULL, NULL, 0);
    g_autoptr(GPtrArray) losses = sentences_new();
    GString *text = g_string_new(NULL);
    format->write(replay, text, losses);
    return g_strchomp(g_string_free(text, FALSE));
}
