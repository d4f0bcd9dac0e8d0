#include "engine/records/walk.h"

#include "engine/base/i18n.h"
#include "engine/records/scan.h"
#include "engine/rules/notation.h"

#include <string.h>

enum { QUOTE_CHARACTERS = 24 };

typedef struct {
    const Walk *walk;
    int moves; /* of the path so far */
    int handicap;
    bool swapped; /* by the steps that were passed over */
    /* A set-up may span nodes, and the next move tells whose turn it is. */
    NodeId set_up_at; /* NODE_NONE unless one is in hand */
    Board stones;
    Stone player;
    int restart_line, restart_move; /* the last set-up that cut earlier moves off */
} Walker;

static bool read_point(const char *text, const Board *board, Point *point)
{
    if (!g_ascii_isalpha(text[0]) || !g_ascii_isalpha(text[1]))
        return false;
    *point = (Point){g_ascii_tolower(text[0]) - 'a', g_ascii_tolower(text[1]) - 'a'};
    return board_contains(board, *point);
}

bool walk_put_stones(Board *board, const char *value, Stone stone)
{
    const char *text = scan_blanks(value);
    if (!*text)
        return true;
    Point from, to;
    if (!read_point(text, board, &from))
        return false;
    text += text[2] == ':' ? 3 : 0;
    if (!read_point(text, board, &to) || *scan_blanks(text + 2))
        return false;
    for (int y = MIN(from.y, to.y); y <= MAX(from.y, to.y); y++) {
        for (int x = MIN(from.x, to.x); x <= MAX(from.x, to.x); x++)
            board_set(board, (Point){x, y}, stone);
    }
    return true;
}

Stone walk_player(const char *value)
{
    char player = g_ascii_tolower(*scan_blanks(value));
    return player == 'w' || player == '2' ? STONE_WHITE : STONE_BLACK;
}

static void begin_set_up(Walker *walker, NodeId node)
{
    if (walker->set_up_at == NODE_NONE) {
        walker->stones = walker->walk->game->board;
        walker->player = STONE_NONE;
    }
    walker->set_up_at = node;
}

static Stone likely_player(const Walker *walker)
{
    if (walker->player != STONE_NONE)
        return walker->player;
    if (walker->walk->game->count > 0)
        return game_to_move(walker->walk->game);
    int lead = 0;
    for (int i = 0; i < walker->stones.size * walker->stones.size; i++)
        lead += (walker->stones.cells[i] == STONE_BLACK) - (walker->stones.cells[i] == STONE_WHITE);
    return lead > 0 ? STONE_WHITE : STONE_BLACK;
}

/* A game has one start position, so a set-up among its moves starts it again. */
static void end_set_up(Walker *walker, Stone next)
{
    Game *game = walker->walk->game;
    NodeId node = walker->set_up_at;
    if (node == NODE_NONE)
        return;
    walker->set_up_at = NODE_NONE;
    Stone player = next != STONE_NONE ? next : likely_player(walker);
    if (player == game_to_move(game) &&
        memcmp(walker->stones.cells, game->board.cells, sizeof game->board.cells) == 0)
        return;
    if (game->count > 0) {
        walker->restart_line = tree_source_line(walker->walk->tree, node);
        walker->restart_move = walker->moves;
    }
    game_set_up(game, &walker->stones, player);
    walker->walk->nodes[0] = node;
}

static bool stop_at_property(const Walker *walker, NodeId node, Property property)
{
    g_autofree char *value = scan_excerpt(property.value, strlen(property.value), QUOTE_CHARACTERS);
    sentences_add(walker->walk->warnings,
                  _("%s[%s] on line %d cannot be played. The game is shown up to there."),
                  property.name, value, MAX(tree_source_line(walker->walk->tree, node), 1));
    return false;
}

static bool take_property(Walker *walker, NodeId node, Property property, bool has_event)
{
    static const char *const SET_UPS[] = {
        [STONE_NONE] = "AE", [STONE_BLACK] = "AB", [STONE_WHITE] = "AW"};
    for (Stone stone = STONE_NONE; property.name[0] == 'A' && stone <= STONE_WHITE; stone++) {
        if (strcmp(property.name, SET_UPS[stone]) == 0) {
            begin_set_up(walker, node);
            return walk_put_stones(&walker->stones, property.value, stone);
        }
    }
    if (has_event)
        return true;
    if (strcmp(property.name, "PL") == 0) {
        begin_set_up(walker, node);
        walker->player = walk_player(property.value);
    }
    /* These are in the bag only where they were not understood. */
    return strcmp(property.name, "B") != 0 && strcmp(property.name, "W") != 0 &&
           strcmp(property.name, "FE") != 0;
}

/* As a coordinate where there is one; otherwise as the file has it. */
static char *name_move(const Walk *walk, NodeId node, Event event, Stone color)
{
    const char *written = tree_value(walk->tree, node, WRITTEN_PROPERTY);
    int size = walk->game->terms.size;
    if (written)
        return scan_excerpt(written, strlen(written), QUOTE_CHARACTERS);
    if (event.kind == EVENT_PASS || board_contains(&walk->game->board, event.point))
        return g_strdup(point_name(event.kind == EVENT_PASS ? POINT_PASS : event.point, size).text);
    return g_strdup_printf("%c[%c%c]", color == STONE_BLACK ? 'B' : 'W', 'a' + event.point.x,
                           'a' + event.point.y);
}

static const char *refusal_of(const Game *game, MoveVerdict verdict, Stone color)
{
    if (verdict == MOVE_AFTER_END && game->ending == ENDING_FIVE)
        return _("Move %d (%s) comes after the win. The game is shown up to there.");
    if (verdict == MOVE_AFTER_END)
        return _("Move %d (%s) comes after the end. The game is shown up to there.");
    if (color != game_to_move(game))
        return _("Move %d (%s) is illegal: it is played out of turn. The game is shown "
                 "up to there.");
    if (verdict == MOVE_OCCUPIED)
        return _("Move %d (%s) is illegal: the point is already taken. The game is shown "
                 "up to there.");
    if (verdict == MOVE_OFF_BOARD)
        return _("Move %d (%s) is illegal: it is off the board. The game is shown up to "
                 "there.");
    if (verdict == MOVE_TOO_MANY_PASSES)
        return _("Move %d (%s) is one pass more than a game can hold. The game is shown "
                 "up to there.");
    return _("Move %d (%s) is illegal: the opening does not allow it. The game is shown "
             "up to there.");
}

/* Some programs write the stones that HA counts as Black's moves, one after another. */
static int handicap_moves(const GameTree *tree)
{
    const char *value = tree_value(tree, NODE_ROOT, "HA");
    int stones = 0, moves = 0;
    if (!value || !scan_number(&value, &stones))
        return 0;
    for (NodeId node = NODE_ROOT; node != NODE_NONE && moves < stones;
         node = tree_first_child(tree, node)) {
        Event event;
        Stone color;
        tree_event(tree, node, &event, &color);
        if (color == STONE_WHITE)
            break;
        moves += color == STONE_BLACK;
    }
    return moves > 1 ? moves : 0;
}

static bool place_handicap(Walker *walker, NodeId node, Event event, Stone color)
{
    const Game *game = walker->walk->game;
    if (game->event_count > 0 || color != STONE_BLACK || event.kind != EVENT_PLACE)
        return false;
    const Board *stones = walker->set_up_at == NODE_NONE ? &game->board : &walker->stones;
    if (board_stone_count(stones) >= walker->handicap || !board_is_free(stones, event.point))
        return false;
    begin_set_up(walker, node);
    board_set(&walker->stones, event.point, color);
    return true;
}

static bool play_move(Walker *walker, NodeId node, Event event, Stone color)
{
    const Walk *walk = walker->walk;
    Game *game = walk->game;
    if (place_handicap(walker, node, event, color))
        return true;
    if (game->event_count == 0 && color != game_to_move(game))
        begin_set_up(walker, MAX(walker->set_up_at, NODE_ROOT));
    end_set_up(walker, color);
    walker->moves++;
    if (event.kind == EVENT_PLACE && game_step(game).kind == STEP_PICK)
        event.kind = EVENT_PICK;
    if (color == game_to_move(game) && game_apply(game, event) == MOVE_OK) {
        walk->nodes[game->count] = node;
        return true;
    }
    MoveVerdict verdict = game_judge_event(game, event);
    g_autofree char *name = name_move(walk, node, event, color);
    int line = tree_source_line(walk->tree, node);
    /* Translators: a move, and where the file has it. */
    g_autofree char *placed = g_strdup_printf(_("%s, line %d"), name, line);
    sentences_add(walk->warnings, refusal_of(game, verdict, color), walker->moves,
                  line > 0 ? placed : name);
    if (verdict == MOVE_OFF_BOARD && !walk->size_named)
        sentences_add(walk->warnings, _("The record names no board size, so %dx%d was assumed."),
                      game->terms.size, game->terms.size);
    return false;
}

static bool play_step(Walker *walker, NodeId node, Event event)
{
    const Walk *walk = walker->walk;
    end_set_up(walker, STONE_NONE);
    if (event_is_ending(event.kind)) {
        /* Under another rule the game may be over by now. */
        event.seat = walker->swapped ? seat_other(event.seat) : event.seat;
        game_apply(walk->game, event);
        return true;
    }
    if (walk->skips_opening) {
        walker->swapped ^= event.kind == EVENT_SWAP;
        return true;
    }
    return game_apply(walk->game, event) == MOVE_OK ||
           stop_at_property(walker, node,
                            (Property){"FE", .value = tree_value(walk->tree, node, "FE")});
}

static bool visit(Walker *walker, NodeId node)
{
    const GameTree *tree = walker->walk->tree;
    Event event;
    Stone color;
    bool has_event = tree_event(tree, node, &event, &color);
    for (Property property = tree_first_property(tree, node); property.name;
         property = tree_next_property(tree, property)) {
        if (!take_property(walker, node, property, has_event))
            return stop_at_property(walker, node, property);
    }
    if (!has_event)
        return true;
    return color == STONE_NONE ? play_step(walker, node, event)
                               : play_move(walker, node, event, color);
}

bool walk_to(const Walk *walk, NodeId end, int *moves)
{
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(NodeId));
    for (NodeId node = end; node != NODE_NONE; node = tree_parent(walk->tree, node))
        g_array_append_val(path, node);
    Walker walker = {.walk = walk, .handicap = handicap_moves(walk->tree), .set_up_at = NODE_NONE};
    walk->nodes[0] = NODE_ROOT;
    guint left = path->len;
    bool whole = true;
    while (whole && left > 0)
        whole = visit(&walker, g_array_index(path, NodeId, --left));
    end_set_up(&walker, STONE_NONE);
    if (walker.restart_move > 0)
        sentences_add(walk->warnings,
                      _("Line %d sets up another position after move %d. The game is shown from "
                        "there."),
                      walker.restart_line, walker.restart_move);
    for (*moves = walker.moves; left > 0;) {
        Event event;
        Stone color;
        tree_event(walk->tree, g_array_index(path, NodeId, --left), &event, &color);
        *moves += color != STONE_NONE;
    }
    return whole;
}
