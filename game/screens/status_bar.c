#include "game/screens/status_bar.h"

#include "engine/rules/notation.h"
#include "game/model/play_words.h"
#include "game/screens/widgets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void draw_status(Frame *frame, Rect rect, Stone color, const char *title, const char *detail)
{
    static const Ink faces[] = {INK_BUTTON, INK_BLACK_BAR, INK_WHITE_BAR};
    static const Ink texts[] = {INK_TEXT, INK_ON_BLACK, INK_ON_WHITE};
    Rgba text = frame_ink(frame, texts[color]);
    draw_box(frame, rect, frame_radius(frame), frame_ink(frame, faces[color]));
    draw_outline(frame, rect, frame_radius(frame), 1, rgba_fade(text, 0.22F));
    draw_outline(frame, rect, frame_radius(frame), 1, frame_ink(frame, INK_OUTLINE));
    bool roomy = rect.w > 420;
    rect = rect_inset(rect, roomy ? 16 : 12, 0);
    float stone = roomy ? 28 : 22;
    if (color != STONE_NONE)
        draw_stone_icon(frame, rect_center(cut_left(&rect, stone, roomy ? 12 : 8)), stone, color);
    float width =
        draw_label(frame, rect, title, roomy ? FONT_TITLE : FONT_HEADING, text, ALIGN_LEFT);
    cut_left(&rect, width, GAP);
    draw_caption(frame, rect, detail, FONT_BODY, rgba_fade(text, 0.8F), ALIGN_RIGHT);
}

void draw_table_status(Frame *frame, Rect rect)
{
    PlayWords words;
    play_words(frame->app, &words);
    draw_status(frame, rect, words.color, words.title.text, words.detail.text);
}

void draw_strip(Frame *frame, Rect rect, const char *title, const char *detail)
{
    Rgba ink = frame_ink(frame, INK_ON_NOTE);
    bool roomy = rect.w > 420;
    draw_box(frame, rect, fminf(8, frame_radius(frame)), frame_ink(frame, INK_NOTE));
    rect = rect_inset(rect, roomy ? 14 : 8, 0);
    if (roomy)
        draw_ring(frame, rect_center(cut_left(&rect, 14, 10)), 14, 2, ink);
    Font font = roomy ? FONT_STRONG : FONT_CAPTION;
    cut_left(&rect, draw_label(frame, rect, title, font, ink, ALIGN_LEFT), GAP);
    font.weight = WEIGHT_REGULAR;
    if (text_width(frame, detail, font) <= rect.w)
        draw_label(frame, rect, detail, font, ink, ALIGN_LEFT);
    else
        draw_paragraph(frame, rect_inset(rect, 0, rect.h / 2 - 14), detail,
                       (Font){10, WEIGHT_REGULAR}, ink, ALIGN_LEFT);
}

static int reading_order(const void *a, const void *b)
{
    const Point *first = a;
    const Point *second = b;
    return first->x != second->x ? first->x - second->x : second->y - first->y;
}

void draw_note(Frame *frame, Rect rect, const Note *note, int board_size)
{
    static const StringId titles[][2] = {
        [SHAPE_OPEN_THREE] = {S_BLACK_OPEN_THREE, S_WHITE_OPEN_THREE},
        [SHAPE_FOUR] = {S_BLACK_FOUR, S_WHITE_FOUR},
        [SHAPE_OPEN_FOUR] = {S_BLACK_OPEN_FOUR, S_WHITE_OPEN_FOUR},
        [SHAPE_DOUBLE_THREAT] = {S_BLACK_DOUBLE_THREAT, S_WHITE_DOUBLE_THREAT}};
    if (note->shape == SHAPE_NONE)
        return;
    Note sorted = *note;
    qsort(sorted.cells, (size_t)sorted.cell_count, sizeof(Point), reading_order);
    char cells[WINNING_STONES_MAX * 4 + 1] = "";
    for (int i = 0; i < sorted.cell_count; i++)
        snprintf(cells + strlen(cells), sizeof cells - strlen(cells), "%s%s", i ? " " : "",
                 point_name(sorted.cells[i], board_size).text);
    draw_strip(frame, rect, tr(titles[note->shape][note->color == STONE_WHITE]), cells);
}

void draw_note_badge(Frame *frame, Rect rect, const Note *note)
{
    static const StringId names[] = {[SHAPE_OPEN_THREE] = S_OPEN_THREE,
                                     [SHAPE_FOUR] = S_FOUR,
                                     [SHAPE_OPEN_FOUR] = S_OPEN_FOUR,
                                     [SHAPE_DOUBLE_THREAT] = S_DOUBLE_THREAT};
    const char *name = tr(names[note->shape]);
    rect.w = text_width(frame, name, FONT_CAPTION) + 48;
    /* It is easier to hit than it looks: the control reaches up over the status bar. */
    Rect reach = {rect.x, rect_bottom(rect) - CONTROL_HEIGHT, rect.w, CONTROL_HEIGHT};
    frame_add_control(frame, CONTROL_BUTTON, reach, ACT(ACTION_SHOW_NOTE));
    draw_box(frame, rect, frame_radius(frame) * 2, frame_ink(frame, INK_NOTE));
    draw_focus(frame, rect, ACT(ACTION_SHOW_NOTE));
    draw_stone_icon(frame, rect_center(cut_left(&rect, 34, 0)), 12, note->color);
    draw_label(frame, rect, name, FONT_CAPTION, frame_ink(frame, INK_ON_NOTE), ALIGN_LEFT);
}
