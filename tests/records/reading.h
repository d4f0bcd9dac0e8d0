/* Reading records in tests. */
#ifndef TESTS_RECORDS_READING_H
#define TESTS_RECORDS_READING_H

#include "engine/records/record.h"
#include "engine/rules/notation.h"
#include "tests/check.h"

#include <string.h>

#define FIVE_SGF ";B[hh];W[aa];B[ih];W[ab];B[jh];W[ac];B[kh];W[ad];B[lh]"
#define FIVE "h8a15i8a14j8a13k8a12l8"
#define PSQ "Piskvorky 15x15, 11:11, 0\r\n"

/* The result lasts until the next call. */
static inline const Replay *parse_bytes(const char *text, size_t length, ReplayOptions options)
{
    static Replay *last;
    Problem problem;
    replay_free(last);
    last = record_parse(text, length, "game", options, &problem);
    if (!last)
        fail_msg("%s", problem.text);
    g_assert(last);
    return last;
}

static inline const Replay *parse_with(const char *text, ReplayOptions options)
{
    return parse_bytes(text, strlen(text), options);
}

static inline const Replay *parse(const char *text)
{
    return parse_with(text, (ReplayOptions){0});
}

static inline const char *warning_of(const Replay *replay, guint index)
{
    return index < replay->warnings->len ? replay->warnings->pdata[index] : "";
}

static inline void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("expected \"%s\", got \"%s\"", part, text);
}

/* Such as "h8i9", after "size 9: " unless that is 15. */
static inline void assert_moves(const Replay *replay, const char *moves)
{
    const Game *game = &replay->game;
    g_autoptr(GString) text = g_string_new(NULL);
    if (game->terms.size != BOARD_DEFAULT_SIZE)
        g_string_printf(text, "size %d: ", game->terms.size);
    for (int i = 0; i < game->count; i++)
        g_string_append(text, point_name(game->moves[i], game->terms.size).text);
    assert_string_equal(g_string_ascii_down(text)->str, moves);
}

/* `warning` is a part of the first warning, or NULL if there must be none. */
static inline const Replay *assert_reads(const char *text, const char *moves, const char *warning)
{
    const Replay *replay = parse(text);
    assert_moves(replay, moves);
    if (warning)
        assert_contains(warning_of(replay, 0), warning);
    else
        assert_string_equal(warning_of(replay, 0), "");
    return replay;
}

static inline void assert_refused_with(const char *text, size_t length, ReplayOptions options,
                                       const char *cause)
{
    Problem problem;
    assert_null(record_parse(text, length, "game", options, &problem));
    assert_true(g_str_has_prefix(problem.text, "game: "));
    assert_contains(problem.text, cause);
}

static inline void assert_refused(const char *text, const char *cause)
{
    assert_refused_with(text, strlen(text), (ReplayOptions){0}, cause);
}

#endif
