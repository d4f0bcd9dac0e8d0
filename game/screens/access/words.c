#include "game/screens/access/words.h"

#include "engine/rules/notation.h"

#include <string.h>

static void add_after(GString *words, const char *mark, const char *text)
{
    if (!text || !text[0])
        return;
    if (words->len > 0) {
        gunichar last = g_utf8_get_char(g_utf8_prev_char(words->str + words->len));
        bool ended = g_utf8_strchr(".!?…:。！？", -1, last);
        g_string_append(words, ended ? " " : mark);
    }
    g_string_append(words, text);
}

void words_add_sentence(GString *words, const char *text)
{
    add_after(words, ". ", text);
}

void words_add_detail(GString *words, const char *text)
{
    add_after(words, ", ", text);
}

static const char *empty(void)
{
    /* Translators: a screen reader says this of a point, a line or a board with no stone. */
    return C_("point", "empty");
}

void words_of_point(GString *words, const BoardFacts *facts, Point point)
{
    int index = point.y * facts->stones.size + point.x;
    Stone stone = board_at(&facts->stones, point);
    const char *color = stone == STONE_BLACK ? _("Black") : _("White");
    words_add_sentence(words, point_name(point, facts->stones.size).text);
    words_add_detail(words, stone == STONE_NONE ? empty() : color);
    int number = facts->numbers[index];
    if (number > 0 && stone != STONE_NONE)
        /* Translators: a screen reader says this after a point: "H8, Black, move 3". */
        words_add_detail(words, sentence(_("move %d"), number).text);
    else if (number > 0 && !facts->notes[index])
        /* Translators: a screen reader says this of a faint stone in a line of analysis. */
        words_add_detail(words, sentence(_("move %d of the line shown"), number).text);
    words_add_detail(words, facts->notes[index]);
}

static char *stones_at(Stone color, const char *points)
{
    return g_strdup_printf(color == STONE_BLACK ? _("Black at %s") : _("White at %s"), points);
}

void words_of_stone(GString *words, const Board *board, Point point)
{
    g_autofree char *text = stones_at(board_at(board, point), point_name(point, board->size).text);
    words_add_sentence(words, text);
}

void words_of_last_move(GString *words, const BoardFacts *facts)
{
    const Board *board = &facts->stones;
    int count = board_stone_count(board);
    if (board_contains(board, facts->last)) {
        bool black = board_at(board, facts->last) == STONE_BLACK;
        words_add_sentence(
            words, sentence(black ? _("Last move: Black at %s") : _("Last move: White at %s"),
                            point_name(facts->last, board->size).text)
                       .text);
    } else if (count == 0) {
        words_add_sentence(words, _("The board is empty."));
    } else {
        words_add_sentence(words, sentence(ngettext("%d stone is on the board.",
                                                    "%d stones are on the board.", count),
                                           count)
                                      .text);
    }
}

static void end_group(GString *words, Stone color, GString *points)
{
    if (points->len == 0)
        return;
    g_autofree char *text = stones_at(color, points->str);
    words_add_detail(words, text);
    g_string_truncate(points, 0);
}

static void add_point(GString *points, const Board *board, Point point)
{
    g_string_append_printf(points, "%s%s", points->len ? " " : "",
                           point_name(point, board->size).text);
}

/* Stones that touch are named together, so that a gap can be heard. */
static void add_line(GString *words, const Board *board, Point at, Point step, const char *format)
{
    while (board_contains(board, (Point){at.x - step.x, at.y - step.y}))
        at = (Point){at.x - step.x, at.y - step.y};
    g_autoptr(GString) line = g_string_new("");
    g_autoptr(GString) points = g_string_new("");
    Stone color = STONE_NONE;
    for (; board_contains(board, at); at = (Point){at.x + step.x, at.y + step.y}) {
        if (board_at(board, at) != color)
            end_group(line, color, points);
        color = board_at(board, at);
        if (color != STONE_NONE)
            add_point(points, board, at);
    }
    end_group(line, color, points);
    g_autofree char *text = g_strdup_printf(format, line->len ? line->str : empty());
    words_add_sentence(words, text);
}

void words_of_lines(GString *words, const BoardFacts *facts)
{
    const Board *board = &facts->stones;
    words_of_point(words, facts, facts->cursor);
    /* Translators: a screen reader says this of a line of the board. %s is its stones. */
    add_line(words, board, facts->cursor, (Point){1, 0}, _("Row: %s"));
    add_line(words, board, facts->cursor, (Point){0, -1}, _("Column: %s"));
    /* Translators: the line from the bottom left to the top right. %s is its stones. */
    add_line(words, board, facts->cursor, (Point){1, -1}, _("Rising diagonal: %s"));
    add_line(words, board, facts->cursor, (Point){1, 1}, _("Falling diagonal: %s"));
}

void words_of_board(GString *words, const BoardFacts *facts)
{
    const Board *board = &facts->stones;
    if (board_stone_count(board) == 0)
        words_add_sentence(words, _("The board is empty."));
    const Stone colors[] = {STONE_BLACK, STONE_WHITE};
    for (size_t side = 0; side < G_N_ELEMENTS(colors); side++) {
        g_autoptr(GString) points = g_string_new("");
        for (int i = 0; i < board->size * board->size; i++) {
            Point point = {i / board->size, board->size - 1 - i % board->size};
            if (board_at(board, point) == colors[side])
                add_point(points, board, point);
        }
        g_autofree char *text = stones_at(colors[side], points->str);
        if (points->len > 0)
            words_add_sentence(words, text);
    }
    for (int i = 0; i < board->size * board->size; i++) {
        if (facts->notes[i])
            words_of_point(words, facts, (Point){i % board->size, i / board->size});
    }
}

void words_of_node(GString *words, const Node *node)
{
    words_add_sentence(words, node->label);
    words_add_detail(words, node->value);
}

void words_within(GString *words, const Tree *tree, int index)
{
    const Node *outer = tree_node(tree, index);
    for (int i = index + 1; i < tree_count(tree) && tree_node(tree, i)->parent >= index; i++) {
        const Node *node = tree_node(tree, i);
        int holder = node->parent;
        while (holder > index && tree_node(tree, holder)->role < ROLE_BUTTON)
            holder = tree_node(tree, holder)->parent;
        bool is_text = node->role >= ROLE_HEADING && node->role < ROLE_BUTTON;
        if (is_text && holder == index && strcmp(node->label, outer->label) != 0 &&
            strcmp(node->label, outer->value) != 0)
            words_of_node(words, node);
    }
}
