#include "game/screens/learn/lesson_list.h"

#include "game/model/learn/lessons.h"

#define TILE_MIN 160.0F
#define TILE_ROOMY 220.0F
#define TILE_HEIGHT 52.0F
#define BADGE 26.0F

enum { ACROSS_MAX = 4 };

static void draw_badge(Gui *gui, Rect rect, int number, bool done)
{
    const Style *style = gui_style(gui, done ? STYLE_GOOD : STYLE_SELECTED);
    draw_disc(gui, rect_center(rect), BADGE, style->fill);
    if (done)
        draw_icon(gui, rect_center(rect), ICON_CHECK, style->text);
    else
        draw_text(gui, rect, gui_format(gui, "%d", number), FONT_CAPTION, style->text,
                  ALIGN_CENTER);
}

static void draw_tile(Frame *frame, Rect rect, int index, bool next)
{
    Gui *gui = frame->gui;
    const Lesson *lesson = lessons_get(frame->app, index);
    bool done = lessons_is_done(frame->app, index);
    const Node *node =
        gui_add(gui, (Node){gui_format(gui, "lesson.%s", lesson->id), ROLE_BUTTON, _(lesson->title),
                            done ? _("Lesson complete") : NULL, .rect = rect});
    StyleRole style = draw_face(gui, rect, next ? STYLE_CARD : STYLE_PANEL, node->state);
    if (gui_take_fired(gui, node))
        frame->action = ACT(ACTION_LESSON, index);
    float padding = rect.w < TILE_ROOMY ? GAP : 14;
    rect = rect_inset(rect, padding, 2);
    draw_badge(gui, cut_left(&rect, BADGE, padding), index + 1, done);
    draw_text(gui, rect, _(lesson->title), FONT_STRONG, gui_style(gui, style)->text, ALIGN_LEFT);
}

void add_lessons(Frame *frame, Rect *column)
{
    int count = lessons_count(frame->app);
    if (count == 0)
        return;
    add_heading(frame->gui, column, _("Lessons"));
    int across = CLAMP((int)((column->w + GAP) / (TILE_MIN + GAP)), 1, ACROSS_MAX);
    int next = lessons_next(frame->app, 0);
    Rect row = {0};
    for (int i = 0; i < count; i++) {
        if (i % across == 0)
            row = cut_top(column, TILE_HEIGHT, GAP);
        draw_tile(frame, rect_part(row, i % across, across, GAP), i, i == next);
    }
}
