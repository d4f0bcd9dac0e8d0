#include "engine/records/record.h"

#include "engine/base/i18n.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"

#include <string.h>

enum { MEBIBYTE = 1024 * 1024, HEAD_SIZE = 4096, CHARSET_NAME_MAX = 32 };

/* The last takes any text that no other does. */
const RecordFormat *const RECORD_FORMATS[] = {&FORMAT_SGF, &FORMAT_RENLIB,      &FORMAT_PSQ,
                                              &FORMAT_POS, &FORMAT_MOVE_STRING, NULL};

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

static bool read_text(Reader *reader, const char *bytes, size_t length)
{
    Encoding encoding;
    g_autofree char *text = decode(bytes, length, &encoding);
    if (!text)
        return READER_FAIL(reader, NULL,
                           _("not a game record: it holds a zero byte, so it is not text"));
    reader->text = text;
    reader->collection->guessed_charset = encoding.guessed ? encoding.charset : NULL;
    /* The earliest start counts, since a name in a psq file may look like SGF. */
    const RecordFormat *found = NULL;
    const char *start = NULL;
    for (const RecordFormat *const *format = RECORD_FORMATS; *format; format++) {
        const char *at = (*format)->find ? (*format)->find(text) : NULL;
        if (at && (!found || (at < start && *format != &FORMAT_MOVE_STRING))) {
            found = *format;
            start = at;
        }
    }
    g_assert(found);
    reader->collection->extension = found->extension;
    return found->read(reader, start);
}

static bool read_collection(Reader *reader, const char *bytes, size_t length)
{
    if (length > RECORD_BYTES_MAX)
        return refuse_size(reader);
    for (const RecordFormat *const *format = RECORD_FORMATS; *format && reader->source; format++) {
        if ((*format)->recognises && (*format)->recognises(bytes, length, reader->source)) {
            reader->text = bytes;
            reader->binary_end = bytes + length;
            reader->collection->extension = (*format)->extension;
            return (*format)->read(reader, bytes);
        }
    }
    return read_text(reader, bytes, length);
}

Collection *record_parse_collection(const char *text, size_t length, const char *source, int size,
                                    Problem *problem)
{
    g_assert(size == 0 || board_size_is_valid(size));
    g_autoptr(Collection) collection = collection_new();
    Reader reader = {.source = source,
                     .problem = problem,
                     .collection = collection,
                     .assumed_size = size ? size : BOARD_DEFAULT_SIZE};
    return read_collection(&reader, text, length) ? g_steal_pointer(&collection) : NULL;
}

Collection *record_read_collection(const char *path, int size, Problem *problem)
{
    g_autoptr(GString) content = NULL;
    FileStatus status = file_load(path, RECORD_BYTES_MAX, &content, problem);
    if (status == FILE_TOO_BIG)
        refuse_size(&(Reader){.source = path, .problem = problem});
    return status == FILE_OK
               ? record_parse_collection(content->str, content->len, path, size, problem)
               : NULL;
}

Replay *record_parse(const char *text, size_t length, const char *source, ReplayOptions options,
                     Problem *problem)
{
    g_autoptr(Collection) collection =
        record_parse_collection(text, length, source, options.size, problem);
    return collection ? replay_new(collection, options, source ? source : "", problem) : NULL;
}

Replay *record_read(const char *path, ReplayOptions options, Problem *problem)
{
    g_autoptr(Collection) collection = record_read_collection(path, options.size, problem);
    return collection ? replay_new(collection, options, path, problem) : NULL;
}

const RecordFormat *record_format_of(const char *path, Problem *problem)
{
    const char *extensions[G_N_ELEMENTS(RECORD_FORMATS)] = {NULL};
    for (size_t i = 0; RECORD_FORMATS[i]; i++) {
        if (path_has_extension(path, RECORD_FORMATS[i]->extension))
            return RECORD_FORMATS[i];
        extensions[i] = RECORD_FORMATS[i]->extension;
    }
    g_autofree char *known = g_strjoinv(", ", (char **)extensions);
    problem_set(problem, _("%s: the name must end in one of these: %s"), path, known);
    return NULL;
}

static bool compose(const Replay *replay, const char *path, GString *output, GPtrArray *losses,
                    Problem *problem)
{
    const RecordFormat *format = record_format_of(path, problem);
    if (!format)
        return false;
    int size = tree_size(replay->tree);
    if (format->only_size && format->only_size != size)
        return FAIL(problem, _("%s: this format holds only %dx%d boards. SGF holds %dx%d."), path,
                    format->only_size, format->only_size, size, size);
    g_autoptr(GPtrArray) unasked = sentences_new();
    return format->write(replay, output, losses ? losses : unasked) ||
           FAIL(problem,
                _("%s: this format holds only moves in turn, Black's first, which cannot give "
                  "the game's start position. SGF holds it."),
                path);
}

bool record_write(const Replay *replay, const char *path, bool overwrite, GPtrArray *losses,
                  Problem *problem)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    if (!compose(replay, path, bytes, losses, problem))
        return false;
    return overwrite ? file_write(path, bytes->str, bytes->len, problem)
                     : file_create(path, bytes->str, bytes->len, problem) == FILE_OK;
}

bool record_losses(const Replay *replay, const char *path, GPtrArray *losses, Problem *problem)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    return compose(replay, path, bytes, losses, problem);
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
