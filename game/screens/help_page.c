#include "game/screens/screens.h"

#include "game/screens/widgets.h"

#include <string.h>

#define DIAGRAM_CELL 22.0F

typedef struct {
    StringId title, text;
    const char *diagram; /* rows of X, O and . with / between them; may be NULL */
} Topic;

typedef struct {
    StringId heading;
    Topic topics[8]; /* up to the first with no title */
} Chapter;

static const Chapter CHAPTERS[] = {
    {S_HELP_RULES,
     {{S_HELP_GOAL, S_HELP_GOAL_TEXT, ".XXXXX."},
      {S_HELP_FREESTYLE, S_HELP_FREESTYLE_TEXT, NULL},
      {S_HELP_MATCH, S_HELP_MATCH_TEXT, NULL}}},
    {S_HELP_CONTROLS,
     {{S_HELP_MOUSE, S_HELP_MOUSE_TEXT, NULL},
      {S_HELP_TOUCH, S_HELP_TOUCH_TEXT, NULL},
      {S_HELP_KEYBOARD, S_HELP_KEYBOARD_TEXT, NULL},
      {S_HELP_SHORTCUTS, S_HELP_SHORTCUTS_TEXT, NULL}}},
    {S_HELP_WORDS,
     {{S_OPEN_THREE, S_HELP_OPEN_THREE_TEXT, "..XXX../......./.XX.X.."},
      {S_FOUR, S_HELP_FOUR_TEXT, "OXXXX.."},
      {S_OPEN_FOUR, S_HELP_OPEN_FOUR_TEXT, ".XXXX.."},
      {S_DOUBLE_THREAT, S_HELP_DOUBLE_THREAT_TEXT, "......./..XXX../....X../....X../......."}}},
    {S_HELP_HABITS,
     {{S_HELP_CENTRE, S_HELP_CENTRE_TEXT, NULL},
      {S_HELP_CROSSING, S_HELP_CROSSING_TEXT, NULL},
      {S_HELP_ANSWER, S_HELP_ANSWER_TEXT, NULL},
      {S_HELP_EARLY, S_HELP_EARLY_TEXT, NULL}}},
    {S_HELP_FAQ,
     {{S_FAQ_SIX, S_FAQ_SIX_TEXT, NULL},
      {S_FAQ_TAKE_BACK, S_FAQ_TAKE_BACK_TEXT, NULL},
      {S_FAQ_CLOSE, S_FAQ_CLOSE_TEXT, NULL},
      {S_FAQ_NOTES, S_FAQ_NOTES_TEXT, NULL},
      {S_FAQ_LEVELS, S_FAQ_LEVELS_TEXT, NULL},
      {S_FAQ_LOST, S_FAQ_LOST_TEXT, NULL},
      {S_FAQ_OWN, S_FAQ_OWN_TEXT, NULL}}},
};

static Vec diagram_size(const char *diagram)
{
    size_t width = strcspn(diagram, "/");
    size_t height = (strlen(diagram) + 1) / (width + 1);
    return (Vec){(float)width * DIAGRAM_CELL, (float)height * DIAGRAM_CELL};
}

static void draw_diagram(Frame *frame, Rect rect, const char *diagram)
{
    draw_box(frame, rect_inset(rect, -3, -3), 5, frame_ink(frame, INK_BOARD));
    Rgba grid = frame_ink(frame, INK_GRID);
    Rect cell = {rect.x, rect.y, DIAGRAM_CELL, DIAGRAM_CELL};
    for (const char *at = diagram; *at; at++) {
        if (*at == '/') {
            cell = (Rect){rect.x, rect_bottom(cell), cell.w, cell.h};
            continue;
        }
        draw_box(frame, (Rect){cell.x, rect_center(cell).y, cell.w, 1}, 0, grid);
        draw_box(frame, (Rect){rect_center(cell).x, cell.y, 1, cell.h}, 0, grid);
        if (*at != '.')
            draw_sprite(frame, &frame->look->assets[*at == 'X' ? ASSET_BLACK : ASSET_WHITE], 0,
                        (Rect){cell.x + 1, cell.y + 1, cell.w - 1, cell.h - 1}, 0, 1);
        cell.x += cell.w;
    }
}

static void add_topic(Frame *frame, Rect *column, const Topic *topic)
{
    Vec picture = topic->diagram ? diagram_size(topic->diagram) : (Vec){0, 0};
    bool beside = column->w > 480;
    float width = column->w - 32 - (beside && topic->diagram ? picture.x + 20 : 0);
    float text = paragraph_height(frame, width, tr(topic->title), FONT_STRONG) + 2 +
                 paragraph_height(frame, width, tr(topic->text), FONT_BODY);
    float height = beside ? fmaxf(text, picture.y) : text + picture.y + (topic->diagram ? 12.F : 0);
    Rect panel = cut_top(column, height + 28, GAP);
    draw_panel(frame, panel);
    Rect inside = rect_inset(panel, 16, 14);
    if (topic->diagram)
        draw_diagram(frame,
                     (Rect){beside ? rect_right(inside) - picture.x : inside.x + 3,
                            inside.y + (beside ? (height - picture.y) / 2 : text + 10), picture.x,
                            picture.y},
                     topic->diagram);
    inside.w = width;
    inside.y += 2 + draw_paragraph(frame, inside, tr(topic->title), FONT_STRONG,
                                   frame_ink(frame, INK_TEXT), ALIGN_LEFT);
    draw_paragraph(frame, inside, tr(topic->text), FONT_BODY,
                   rgba_mix(frame_ink(frame, INK_TEXT_DIM), frame_ink(frame, INK_TEXT), 0.4F),
                   ALIGN_LEFT);
}

void draw_help_page(Frame *frame)
{
    Rect column = page_begin(frame, tr(S_HOW_TO_PLAY), SCROLL_PAGE);
    for (size_t i = 0; i < sizeof CHAPTERS / sizeof *CHAPTERS; i++) {
        add_heading(frame, &column, tr(CHAPTERS[i].heading));
        for (const Topic *topic = CHAPTERS[i].topics; topic->title != S_NONE; topic++)
            add_topic(frame, &column, topic);
    }
    scroll_end(frame, column);
}
