#include "engine/records/formats/moves/read.h"

#include "engine/base/i18n.h"
#include "engine/records/fields.h"
#include "engine/records/formats/moves/playok.h"
#include "engine/records/formats/moves/tokens.h"
#include "engine/records/info.h"
#include "engine/records/scan.h"

#include <string.h>

/* A group of so many might be a game or an opening by itself. No colour is chosen before that. */
enum { MOVES_OF_A_GAME = 3 };

typedef struct {
    Reader *reader;
    const char *at;
    bool linked, numbered;
    int count, on_line, long_lines;
    Event first, last;
    GapWidth widest; /* between its moves so far */
    /* On PlayOK a choice of colour takes a turn, so it shows which seat ended with which. */
    int choices, turns_without_stone;
    bool swapped;
} Parser;

static size_t move_at(const Parser *parser, const char *at, Event *event)
{
    return token_move(at, tree_size(parser->reader->game->tree), event);
}

static bool fail_unreadable(const Parser *parser)
{
    Reader *reader = parser->reader;
    const char *at = parser->at;
    if (token_is_game_number_link(at))
        return READER_FAIL(
            reader, at, _("this link does not list the moves. Open it, and copy the game's text"));
    if (parser->count == 0 && !reader->game->size_named)
        return READER_FAIL(reader, at,
                           _("not a game record: expected SGF, psq or moves such as h8i9, "
                             "but found \"%s\""),
                           reader_quote(at).text);
    return READER_FAIL(reader, at, _("move %d (\"%s\") is not a coordinate such as H8"),
                       parser->count + 1, reader_quote(at).text);
}

/* Whether the moves after the gap are a group: enough of them, closer together than that. */
static bool group_follows(const Parser *parser, Gap gap)
{
    const char *at = gap.end;
    for (int i = 1;; i++) {
        Event event;
        size_t length = move_at(parser, at, &event);
        if (length == 0 || i == MOVES_OF_A_GAME)
            return length > 0;
        Gap next = token_gap(at + length);
        if (next.width >= gap.width)
            return false;
        at = next.end;
    }
}

/* Whether what follows the gap starts over: with a size, a link, tags or move number 1, or, after a
 * wider gap than the game has had, with its first move again or a group of its own. White's first
 * move may be numbered 1 too, and in a column of single moves a repeated one is only a bad move. */
static bool starts_another_game(const Parser *parser, Gap gap)
{
    int width, height;
    if (token_size(gap.end, &width, &height) || token_address(gap.end) || token_is_tag(gap.end) ||
        (gap.number == 1 && parser->count > 1))
        return true;
    Event next;
    if (gap.number > 0 || !move_at(parser, gap.end, &next) || next.kind != EVENT_PLACE)
        return false;
    bool repeats =
        parser->first.kind == EVENT_PLACE && point_equal(next.point, parser->first.point);
    if (gap.ends_line)
        return repeats && parser->on_line > 1;
    if (parser->numbered || gap.width <= parser->widest || parser->last.kind == EVENT_PASS)
        return false;
    return (repeats && parser->count > 1) ||
           (parser->count >= MOVES_OF_A_GAME && group_follows(parser, gap));
}

static void keep_result(const Parser *parser, size_t length)
{
    GameTree *tree = parser->reader->game->tree;
    g_autofree char *text = g_strndup(parser->at, length);
    if (field_result(text) != RESULT_PLAYING)
        tree_set_text(tree, NODE_ROOT, "RE", text);
}

static bool take_move(Parser *parser, Event event, Gap before)
{
    if (!reader_add_move(parser->reader, parser->at, event))
        return false;
    if (parser->count++ == 0)
        parser->first = event;
    else if (!before.ends_line && event.kind == EVENT_PLACE && parser->last.kind == EVENT_PLACE)
        parser->widest = MAX(parser->widest, before.width);
    parser->last = event;
    parser->on_line = before.ends_line ? 1 : parser->on_line + 1;
    parser->long_lines += parser->on_line == MOVES_OF_A_GAME;
    parser->swapped = parser->choices > 0 && parser->turns_without_stone % 2 == 1;
    return true;
}

/* Up to the end of the text, a result, or another game. */
static bool read_moves(Parser *parser, Gap gap)
{
    while (*(parser->at = gap.end) && (parser->count == 0 || !starts_another_game(parser, gap))) {
        Event event;
        size_t length = move_at(parser, parser->at, &event);
        parser->turns_without_stone += gap.empty_turns;
        if (length > 0) {
            if (!take_move(parser, event, gap))
                return false;
        } else if ((length = token_result(parser->at)) > 0) {
            keep_result(parser, length);
            parser->at = token_gap(parser->at + length).end;
            return true;
        } else if (parser->count >= MOVES_OF_A_GAME && (length = token_choice(parser->at)) > 0) {
            parser->choices++;
            parser->turns_without_stone++;
        } else {
            return fail_unreadable(parser);
        }
        const char *end = parser->at + length;
        gap = token_gap(end + (parser->linked ? token_fragment(end) : 0));
    }
    return true;
}

/* SGF has its own words for a result that was given in figures. */
static void settle_result(GameTree *tree)
{
    const char *text = tree_value(tree, NODE_ROOT, "RE");
    if (text && !g_ascii_isalpha(*text) && field_result(text) != RESULT_PLAYING)
        info_set_result(tree, field_result(text), ENDING_NONE);
}

static bool follows_a_number(const char *text, const char *move)
{
    while (move > text && strchr(" \t", move[-1]))
        move--;
    return move - text >= 2 && strchr(".)", move[-1]) && g_ascii_isdigit(move[-2]);
}

static bool read_game(Reader *reader, const char **rest)
{
    const char *at = token_gap(*rest).end;
    if (token_is_tag(at) && !playok_read_tags(reader, &at))
        return false;
    size_t address = token_address(at);
    at += address;
    int width, height;
    size_t size = token_size(at, &width, &height);
    if (size > 0)
        reader_set_size(reader, at, width, height);
    Gap gap = token_gap(at + size);
    Parser parser = {reader, .linked = address > 0,
                     .numbered = follows_a_number(reader->text, gap.end)};
    if (!read_moves(&parser, gap))
        return false;
    *rest = parser.at;
    if (parser.swapped)
        playok_swap_seats(reader->game->tree);
    settle_result(reader->game->tree);
    if (parser.long_lines > 1 && !parser.numbered)
        sentences_add(reader->game->warnings,
                      _("Several lines were read as one game. Each may be a game of its own."));
    return parser.count > 0 || reader->game->size_named || reader->game->refusal ||
           READER_FAIL(reader, NULL, _("it is empty, and holds no game"));
}

bool moves_read(Reader *reader, const char *start)
{
    return reader_read_games(reader, start, read_game);
}
