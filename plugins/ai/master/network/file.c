#include "plugins/ai/master/network/file.h"

#include "engine/base/i18n.h"
#include "engine/os/file.h"

#include <errno.h>
#include <string.h>

enum { FILE_SIZE = WEIGHTS_HEADER_SIZE + sizeof(Weights), FILE_SIZE_MAX = 16 << 20 };
enum { RULE_LINE = 2, CHECKSUM_LINE = 5 };

static const char TAG[] = "fiveline-weights";

static void write_header(char header[WEIGHTS_HEADER_SIZE], Rule rule, const char *checksum)
{
    memset(header, 0, WEIGHTS_HEADER_SIZE);
    snprintf(header, WEIGHTS_HEADER_SIZE,
             "%s 3\nrule %s\nsizes %d-%d\n"
             "architecture rows %dx%dx%d int8, windows %d, hidden 2x%d\nmd5 %s\n",
             TAG, rule_id(rule), BOARD_MIN_SIZE, BOARD_MAX_SIZE, TABLES, ROW_COUNT, CHANNELS,
             WINDOW_CHANNELS, HIDDEN, checksum);
}

static char *checksum_of(const void *numbers, size_t size)
{
    return g_compute_checksum_for_data(G_CHECKSUM_MD5, numbers, size);
}

/* Counts from 1; 0 if there is none. */
static int first_different_line(const char *a, const char *b)
{
    for (int i = 0, line = 1; i < WEIGHTS_HEADER_SIZE; line += a[i++] == '\n')
        if (a[i] != b[i])
            return line;
    return 0;
}

static bool report_damage(const char *path, Problem *problem)
{
    /* Translators: %s is a file's name. */
    return FAIL(problem, _("%s is damaged: install Fiveline again"), path);
}

static bool check(const char *path, const GString *content, Rule *rule, Problem *problem)
{
    if (content->len < WEIGHTS_HEADER_SIZE)
        return report_damage(path, problem);
    g_autofree char *checksum =
        checksum_of(content->str + WEIGHTS_HEADER_SIZE, content->len - WEIGHTS_HEADER_SIZE);
    char header[WEIGHTS_HEADER_SIZE];
    int line = RULE_LINE;
    for (int i = RULE_COUNT - 1; i >= 0 && line == RULE_LINE; i--) {
        *rule = (Rule)i;
        write_header(header, *rule, checksum);
        line = first_different_line(header, content->str);
    }
    if (line == 0 || line == RULE_LINE || line >= CHECKSUM_LINE)
        return (line == 0 && content->len == FILE_SIZE) || report_damage(path, problem);
    g_auto(GStrv) lines = g_strsplit(header, "\n", -1);
    return FAIL(problem, _("%s, line %d: expected \"%s\""), path, line, lines[line - 1]);
}

Weights *weights_read(const char *path, Rule *rule, Problem *problem)
{
    g_autoptr(GString) content = NULL;
    if (file_load(path, FILE_SIZE_MAX, &content, problem) != FILE_OK ||
        !check(path, content, rule, problem))
        return NULL;
    Weights *weights = aligned_create(sizeof *weights);
    if (weights)
        memcpy(weights, content->str + WEIGHTS_HEADER_SIZE, sizeof *weights);
    else
        problem_set(problem, "%s: %s", path, g_strerror(ENOMEM));
    return weights;
}

Network *network_read(const char *path, Rule *rule, Problem *problem)
{
    Weights *weights = weights_read(path, rule, problem);
    if (!weights)
        return NULL;
    Network *network = network_create(weights);
    aligned_destroy(weights);
    if (!network)
        problem_set(problem, "%s: %s", path, g_strerror(ENOMEM));
    return network;
}

bool weights_may_replace(const char *path, Problem *problem)
{
    g_autoptr(GString) content = NULL;
    FileStatus status = file_load(path, FILE_SIZE_MAX, &content, problem);
    if (status != FILE_OK)
        return status == FILE_MISSING;
    return content->len == 0 || g_str_has_prefix(content->str, TAG) ||
           FAIL(problem, "%s does not hold weights, so it is left alone", path);
}

bool weights_write(const char *path, const Weights *weights, Rule rule, Problem *problem)
{
    g_autofree char *checksum = checksum_of(weights, sizeof *weights);
    char *bytes = g_malloc(FILE_SIZE);
    write_header(bytes, rule, checksum);
    memcpy(bytes + WEIGHTS_HEADER_SIZE, weights, sizeof *weights);
    bool written = file_write(path, bytes, FILE_SIZE, problem);
    g_free(bytes);
    return written;
}
