/* Piskvork's format: a header, a move a line, then perhaps names and a tournament's result. */
#include "engine/base/i18n.h"
#include "engine/records/fields.h"
#include "engine/records/formats/flatten.h"
#include "engine/records/formats/format.h"
#include "engine/records/scan.h"

#include <string.h>

#define SIGNATURE "piskvorky"
/* Piskvork takes any other name for the path of an engine, and saves it in its settings. */
#define PERSON_PREFIX "homo-"

enum { NUMBERS_MAX = 3, HEADER_COMMAS = 2 };

/* A line, read as numbers with commas between. */
typedef struct {
    int count;
    int numbers[NUMBERS_MAX];
    const char *rest; /* what follows them */
} Numbers;

static const char *skip_spaces(const char *at)
{
    return at + strspn(at, " \t");
}

static bool ends_line(const char *at)
{
    return !*at || *at == '\n' || *at == '\x1a';
}

static const char *next_line(const char *at)
{
    return scan_blanks(scan_next_line(at));
}

static Numbers read_numbers(const char *at)
{
    Numbers line = {.rest = at};
    while (line.count < NUMBERS_MAX && scan_number(&at, &line.numbers[line.count])) {
        line.count++;
        line.rest = skip_spaces(at);
        if (*line.rest != ',')
            break;
        at = line.rest = skip_spaces(line.rest + 1);
    }
    return line;
}

static bool is_move(const Numbers *line)
{
    return line->count >= 2 && ends_line(line->rest);
}

static const char *find_start(const char *text)
{
    const char *at = scan_comments(text);
    return scan_starts_with(at, SIGNATURE) ? at : NULL;
}

/* The header's last number is 1 when the player named second had black. */
static bool read_header(Reader *reader, const char *start, bool *swapped)
{
    const char *at = scan_blanks(start + strlen(SIGNATURE));
    int width, height;
    if (!scan_number(&at, &width) || g_ascii_tolower(*at++) != 'x' || !scan_number(&at, &height))
        return READER_FAIL(reader, start,
                           _("the header gives no board size, as \"Piskvorky 20x20\""));
    size_t length = strcspn(at, "\n");
    while (length > 0 && strchr(" \t", at[length - 1]))
        length--;
    int commas = 0;
    for (size_t i = 0; i < length; i++)
        commas += at[i] == ',';
    if (commas > HEADER_COMMAS)
        return READER_FAIL(reader, start,
                           _("the header runs on: each move needs a line of its own"));
    *swapped = length >= 2 && at[length - 1] == '1' && strchr(" ,", at[length - 2]);
    reader_set_size(reader, start, width, height);
    return true;
}

/* Such as "2,Renju". The digit is 0 for a draw; otherwise it is the winner's place in the pairing,
 * which the file does not hold. A tournament's name starts with its rule. */
static void read_tournament(GameTree *tree, const Numbers *line)
{
    if (line->numbers[0] == 0)
        info_set_result(tree, RESULT_DRAW, ENDING_NONE);
    else if (line->numbers[0] > 0)
        info_set_decided(tree);
    g_autofree char *name = g_strstrip(g_strndup(line->rest, strcspn(line->rest, "\n\x1a")));
    Rule rule;
    bool named = g_ascii_isalpha(*name) && field_rule(name, &rule);
    if (named)
        tree_set_text(tree, NODE_ROOT, "RU", rule_id(rule));
    if (!named || strcmp(name, rule_id(rule)) != 0)
        tree_set_text(tree, NODE_ROOT, "EV", name);
}

static bool fail_move(Reader *reader, const char *at)
{
    return READER_FAIL(reader, at,
                       _("expected a move such as 10,10 or 10,10,250, but found \"%s\""),
                       reader_quote(at).text);
}

/* Whether the line ends as a move does, in two numbers with a comma between. */
static bool ends_like_move(const char *at)
{
    for (const char *c = at; !ends_line(c); c++) {
        if (c > at && *c == ',' && g_ascii_isdigit(c[-1]) && g_ascii_isdigit(c[1]) &&
            ends_line(skip_spaces(c + 1 + strspn(c + 1, "0123456789"))))
            return true;
    }
    return false;
}

/* A name may start with a digit, but one that is all digits and punctuation is a damaged move. */
static bool is_damaged_move(const char *at, const Numbers *line)
{
    if (ends_like_move(at))
        return true;
    if (line->count == 0)
        return false;
    return line->count >= 2 || *skip_spaces(at + strspn(at, "-0123456789")) == ',' ||
           ends_line(at + strspn(at, "-0123456789 \t.;:"));
}

static void read_name(GameTree *tree, const char *property, const char *at)
{
    g_autofree char *name = g_strstrip(g_strndup(at, strcspn(at, "\n\x1a")));
    tree_set_text(tree, NODE_ROOT, property, strcmp(name, "?") == 0 ? NULL : name);
}

static bool read_trailer(Reader *reader, const char **rest, bool swapped)
{
    static const char *const PLAYERS[] = {"PB", "PW"};
    const char *start = *rest;
    const char *at = start;
    int name_count = 0;
    bool coded = false;
    Numbers tournament = {0};
    for (; *at && !scan_starts_with(at, SIGNATURE " "); at = next_line(at)) {
        Numbers line = read_numbers(at);
        if (is_move(&line))
            return fail_move(reader, start);
        bool lone_number =
            line.count == 1 && ends_line(line.rest) && !memchr(at, ',', line.rest - at);
        if (lone_number && at == start && line.numbers[0] > 0 && !*line.rest)
            return READER_FAIL(reader, at, _("the text is cut off in the middle of a move"));
        bool person = scan_starts_with(at, PERSON_PREFIX);
        if (lone_number)
            coded = true;
        else if (line.count == 1 && (coded || name_count == 2))
            tournament = line;
        else if (!person && is_damaged_move(at, &line))
            return fail_move(reader, at);
        else if (name_count < 2 && !coded)
            read_name(reader->game->tree, PLAYERS[name_count++ ^ swapped],
                      person ? at + strlen(PERSON_PREFIX) : at);
    }
    if (tournament.count > 0)
        read_tournament(reader->game->tree, &tournament);
    *rest = at;
    return true;
}

static bool read_game(Reader *reader, const char **at)
{
    bool swapped = false;
    if (!read_header(reader, *at, &swapped))
        return false;
    for (*at = next_line(*at); **at; *at = next_line(*at)) {
        Numbers line = read_numbers(*at);
        if (!is_move(&line))
            break;
        Event event = {.kind = EVENT_PLACE,
                       .point = {line.numbers[0] - 1, line.numbers[1] - 1},
                       .spent_ms = line.numbers[2]};
        if (!reader_add_move(reader, *at, event))
            return false;
    }
    return read_trailer(reader, at, swapped);
}

static bool read_games(Reader *reader, const char *start)
{
    return reader_read_games(reader, start, read_game);
}

static bool write_game(const Replay *replay, GString *output, GPtrArray *losses)
{
    Game game;
    if (!flatten(replay, (Capacity){.names = true, .rule = true, .times = true}, &game, losses))
        return false;
    g_string_append_printf(output, "Piskvorky %dx%d, 0:0, 0\r\n", game.terms.size, game.terms.size);
    for (const Event *move = game.events; move < game.events + game.event_count; move++)
        g_string_append_printf(output, "%d,%d,%d\r\n", move->point.x + 1, move->point.y + 1,
                               move->spent_ms);
    g_string_append_printf(output, PERSON_PREFIX "%s\r\n" PERSON_PREFIX "%s\r\n-1\r\n",
                           replay->info.black, replay->info.white);
    /* As a tournament's line, with no result. Piskvork reads nothing after the names. */
    if (game.terms.rule != RULE_FREESTYLE)
        g_string_append_printf(output, "-1,%s\r\n", rule_id(game.terms.rule));
    return true;
}

const RecordFormat FORMAT_PSQ = {".psq", N_("Piskvork game"), .find = find_start,
                                 .read = read_games, .write = write_game};
