#include "engine/records/record.h"

#include "engine/base/clock.h"
#include "engine/base/file.h"
#include "engine/records/encoding.h"
#include "engine/records/formats.h"
#include "engine/records/scan.h"

#include <stdlib.h>
#include <string.h>

enum { MEBIBYTE = 1024 * 1024 };

void record_set_text(char *field, size_t size, const char *text)
{
    scan_copy(field, size, text, strlen(text), false);
}

void record_init(Record *record, const Game *round, const char *black, const char *white)
{
    Record fresh = {.round = *round, .rule = RULE_NAME};
    record_set_text(fresh.black, sizeof fresh.black, black ? black : "");
    record_set_text(fresh.white, sizeof fresh.white, white ? white : "");
    *record = fresh;
}

void record_set_date(Record *record, int64_t time)
{
    Date date = clock_local_date(time);
    record->date[0] = '\0';
    if (date.year > 0)
        snprintf(record->date, sizeof record->date, "%04d-%02d-%02d", date.year, date.month,
                 date.day);
}

Result record_result(const Record *record)
{
    return record->round.result != RESULT_PLAYING ? record->round.result : record->recorded;
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

static void warn_of_guess(Reader *reader, const char *encoding)
{
    const Record *record = &reader->record;
    if (!is_ascii(record->black) || !is_ascii(record->white) || !is_ascii(record->comment) ||
        !is_ascii(record->result_text) || !is_ascii(record->rule))
        reader_warn(reader,
                    "The text's encoding is unclear. It was read as %s, so names may be wrong.",
                    encoding);
}

static bool read_any_format(Reader *reader, size_t length)
{
    const char *text = reader->text;
    const char *end = text + strlen(text);
    for (const char *at = end; at < text + length; at++) {
        if (*at)
            return READER_FAIL(reader, end,
                               "not a game record: it holds a zero byte, so it is not text");
    }
    const char *start = psq_find(text);
    if (start)
        return psq_read(reader, start);
    start = sgf_find(text);
    return start ? sgf_read(reader, start) : move_string_read(reader);
}

static bool fail_too_big(const char *source, Problem *problem)
{
    return FAIL(problem, "%s: too large for a game record: the limit is %d MiB", source,
                RECORD_BYTES_MAX / MEBIBYTE);
}

bool record_parse(const char *text, size_t length, const char *source, int size, Record *record,
                  Problem *problem)
{
    if (length > RECORD_BYTES_MAX)
        return fail_too_big(source, problem);
    if (size != 0 && !board_size_is_valid(size))
        return FAIL(problem, "%s: the board's size must be from %d to %d, not %d", source,
                    BOARD_MIN_SIZE, BOARD_MAX_SIZE, size);
    Buffer decoded = {0};
    const char *guessed = encoding_decode(text, length, &decoded);
    Reader reader = {.text = buffer_text(&decoded),
                     .source = source,
                     .problem = problem,
                     .record.rule = RULE_NAME,
                     .size = size ? size : BOARD_DEFAULT_SIZE};
    bool read = decoded.failed ? FAIL(problem, "%s: out of memory", source)
                               : read_any_format(&reader, decoded.size);
    if (read) {
        reader_finish(&reader);
        if (guessed)
            warn_of_guess(&reader, guessed);
        *record = reader.record;
    }
    buffer_free(&decoded);
    return read;
}

bool record_read(const char *path, int size, Record *record, Problem *problem)
{
    Buffer content = {0};
    FileStatus status = file_read(path, RECORD_BYTES_MAX, &content, problem);
    if (status == FILE_TOO_BIG)
        return fail_too_big(path, problem);
    bool read =
        status == FILE_OK && record_parse(content.data, content.size, path, size, record, problem);
    buffer_free(&content);
    return read;
}

bool record_format_of(const char *path, RecordFormat *format, Problem *problem)
{
    static const char *const EXTENSIONS[] = {".sgf", ".psq", ".txt"};
    for (RecordFormat known = RECORD_SGF; known <= RECORD_TXT; known++) {
        if (path_has_extension(path, EXTENSIONS[known])) {
            *format = known;
            return true;
        }
    }
    return FAIL(problem, "%s: the name must end in .sgf, .psq or .txt", path);
}

char *record_format(const Record *record, RecordFormat format)
{
    Buffer output = {0};
    if (format == RECORD_SGF)
        sgf_write(record, &output);
    else if (format == RECORD_PSQ)
        psq_write(record, &output);
    else
        buffer_printf(&output, "%s\n", record_move_string(&record->round).text);
    if (output.failed)
        buffer_free(&output);
    return output.data;
}

bool record_write(const Record *record, const char *path, bool overwrite, Problem *problem)
{
    RecordFormat format;
    if (!record_format_of(path, &format, problem))
        return false;
    char *text = record_format(record, format);
    if (!text)
        return FAIL(problem, "%s: out of memory", path);
    bool written = overwrite ? file_write(path, text, strlen(text), problem)
                             : file_create(path, text, strlen(text), problem) == FILE_OK;
    free(text);
    return written;
}
