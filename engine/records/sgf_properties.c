#include "engine/records/sgf_properties.h"

#include "engine/records/fields.h"
#include "engine/records/scan.h"

#include <string.h>

enum { GAME_GO = 1, GAME_GOMOKU = 4, GAME_MISNAMED = 5, GO_SIZE = 19, PASS_LETTER = 't' - 'a' };

/* Undoes the escapes. Returns false if the text had to be cut. */
static bool copy_value(char *field, size_t size, const SgfValue *value, bool keep_lines)
{
    char plain[RECORD_COMMENT_SIZE * 2];
    size_t length = 0;
    const char *at = value->value;
    const char *end = at + value->length;
    while (at < end && length < sizeof plain - 1) {
        if (at[0] == '\\' && (at[1] == '\r' || at[1] == '\n')) {
            at = scan_next_line(at + 1);
            continue;
        }
        at += *at == '\\';
        plain[length++] = *at++;
    }
    plain[length] = '\0';
    return scan_copy(field, size, plain, length, keep_lines) && at >= end;
}

static bool is_named(const SgfValue *value, const char *name)
{
    return strcmp(value->name, name) == 0;
}

static bool parse_point(const char *text, Point *point)
{
    if (!scan_is_letter(text[0]) || !scan_is_letter(text[1]))
        return false;
    *point = (Point){text_lower(text[0]) - 'a', text_lower(text[1]) - 'a'};
    return true;
}

static bool fail_value(SgfGame *game, const SgfValue *value, const char *expected)
{
    Quote quote;
    copy_value(quote.text, sizeof quote.text, value, false);
    return READER_FAIL(game->reader, value->at, "%s[%s] is not %s", value->name, quote.text,
                       expected);
}

/* A round is a move list, so a set-up position has to be one that play could have reached. */
static bool play_setup(SgfGame *game)
{
    int black = game->setup_count[0];
    int white = game->setup_count[1];
    if (black + white == 0)
        return true;
    if (black != white && black != white + 1)
        return READER_FAIL(game->reader, game->setup[black ? 0 : 1][0].at,
                           "the setup has %d black and %d white stones, which taking turns "
                           "cannot give",
                           black, white);
    if (game->player != STONE_NONE && game->player != stone_of_move(black + white))
        return READER_FAIL(game->reader, game->player_at,
                           "%s cannot be to move with %d black and %d white stones",
                           stone_name(game->player), black, white);
    for (int i = 0; i < black + white; i++)
        reader_add_move(game->reader, game->setup[i % 2][i / 2]);
    reader_warn(game->reader, "The first %d stones were set up, so their order is made up.",
                black + white);
    game->setup_count[0] = game->setup_count[1] = 0;
    return true;
}

static bool take_move(SgfGame *game, const SgfValue *value, const char *text)
{
    ReadMove move = {.color = is_named(value, "B") ? STONE_BLACK : STONE_WHITE, .at = value->at};
    move.pass = !text[0] || text_equal_nocase(text, "pass");
    if (!move.pass && (strlen(text) != 2 || !parse_point(text, &move.point)))
        return fail_value(game, value, "a point of two letters, such as hh");
    if (game->reader->size <= PASS_LETTER && text_equal_nocase(text, "tt"))
        move.pass = true;
    if (!play_setup(game))
        return false;
    if (!game->edited_at)
        reader_add_move(game->reader, move);
    return true;
}

/* One point, or a rectangle such as "aa:cc". */
static bool take_setup(SgfGame *game, const SgfValue *value, const char *text)
{
    if (!text[0] || game->edited_at)
        return true;
    if (game->reader->move_count > 0 || is_named(value, "AE")) {
        game->edited_at = value->at;
        return true;
    }
    Point from, to;
    bool rectangle = strlen(text) == 5 && text[2] == ':';
    if ((!rectangle && strlen(text) != 2) || !parse_point(text, &from) ||
        !parse_point(rectangle ? text + 3 : text, &to) || to.x < from.x || to.y < from.y)
        return fail_value(game, value, "a point of two letters, such as hh");
    int side = is_named(value, "AW");
    for (int y = from.y; y <= to.y; y++) {
        for (int x = from.x; x <= to.x; x++) {
            if (game->setup_count[side] == BOARD_MAX_POINTS / 2)
                return READER_FAIL(game->reader, value->at, "the setup has too many stones");
            game->setup[side][game->setup_count[side]++] =
                (ReadMove){.point = {x, y}, .at = value->at};
        }
    }
    return true;
}

static bool take_player(SgfGame *game, const SgfValue *value, const char *text)
{
    if (game->reader->move_count == 0) {
        game->player = text_lower(text[0]) == 'w' || text[0] == '2' ? STONE_WHITE : STONE_BLACK;
        game->player_at = value->at;
    }
    return true;
}

static bool take_size(SgfGame *game, const SgfValue *value, const char *text)
{
    int width = 0;
    bool readable = scan_number(&text, &width);
    int height = width;
    if (readable && *text == ':') {
        text++;
        readable = scan_number(&text, &height);
    }
    if (!readable || *text)
        return fail_value(game, value, "a board size, such as 15");
    if (game->reader->size_named && width != game->reader->size)
        return READER_FAIL(game->reader, value->at, "the board's size was already given as %d",
                           game->reader->size);
    return reader_set_size(game->reader, value->at, width, height);
}

/* Programs that know only Go write GM[1], and some write GM[5] for "five". */
static bool take_game_type(SgfGame *game, const SgfValue *value, const char *text)
{
    int type = GAME_GOMOKU;
    scan_number(&text, &type);
    game->says_go = type == GAME_GO;
    if (type != GAME_GO && type != GAME_GOMOKU && type != GAME_MISNAMED)
        return fail_value(game, value, "Gomoku, which is GM[4]");
    return true;
}

static void take_comment(SgfGame *game, const SgfValue *value)
{
    Record *record = &game->reader->record;
    bool on_game = is_named(value, "GC") || game->reader->move_count == 0;
    if (value->length > 0 && (!on_game || record->comment[0] ||
                              !copy_value(record->comment, sizeof record->comment, value, true)))
        record->comments_left_out++;
}

static void take_information(SgfGame *game, const SgfValue *value, const char *text)
{
    Record *record = &game->reader->record;
    if (is_named(value, "PB"))
        record_set_text(record->black, sizeof record->black, text);
    else if (is_named(value, "PW"))
        record_set_text(record->white, sizeof record->white, text);
    else if (is_named(value, "DT"))
        field_read_date(record, text);
    else if (is_named(value, "RE"))
        field_read_result(record, text);
    else if (is_named(value, "RU"))
        field_read_rule(record, text);
    else if (is_named(value, "FL"))
        field_read_origin(record, text);
    else if (is_named(value, "KM"))
        game->has_komi = strpbrk(text, "123456789") != NULL;
    else if (is_named(value, "C") || is_named(value, "GC"))
        take_comment(game, value);
}

bool sgf_take_value(SgfGame *game, const SgfValue *value)
{
    static const struct {
        const char *name;
        bool (*take)(SgfGame *game, const SgfValue *value, const char *text);
    } TAKERS[] = {{"B", take_move},   {"W", take_move},      {"AB", take_setup},
                  {"AW", take_setup}, {"AE", take_setup},    {"PL", take_player},
                  {"SZ", take_size},  {"GM", take_game_type}};
    char text[RECORD_COMMENT_SIZE];
    copy_value(text, sizeof text, value, false);
    for (size_t i = 0; i < sizeof TAKERS / sizeof *TAKERS; i++) {
        if (is_named(value, TAKERS[i].name))
            return TAKERS[i].take(game, value, text);
    }
    take_information(game, value, text);
    return true;
}

bool sgf_end_game(SgfGame *game)
{
    Reader *reader = game->reader;
    if (!play_setup(game))
        return false;
    if (game->edited_at)
        reader_warn(reader,
                    "Line %d adds or removes stones after move %d. The game is shown up to there.",
                    reader_line(reader, game->edited_at), reader->move_count);
    if (game->says_go && (game->has_komi || reader->size == GO_SIZE))
        reader_warn(reader, "This looks like a game of Go. It is shown as five in a row.");
    return true;
}
