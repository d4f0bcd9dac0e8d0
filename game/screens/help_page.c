#include "game/screens/help_page.h"

#include "game/screens/diagram.h"
#include "game/screens/help_text.h"

#define FIGURE_GAP 14.0F
#define CAPTION_HEIGHT 26.0F
#define TEXT_MIN 240.0F

static float figures_width(const Figure *figures, float cell)
{
    float width = 0;
    for (int i = 0; i < FIGURES_MAX && figures[i].diagram; i++)
        width += diagram_size(figures[i].diagram, cell).x + (i > 0 ? FIGURE_GAP : 0);
    return width;
}

/* Side by side, as many as fit. */
static void add_figures(Frame *frame, Rect *column, const Figure *figures, float cell)
{
    Gui *gui = frame->gui;
    Rect row = {0};
    for (int i = 0; i < FIGURES_MAX && figures[i].diagram; i++) {
        const Figure *figure = &figures[i];
        Vec size = diagram_size(figure->diagram, cell);
        if (size.x > column->w)
            size = (Vec){column->w, size.y * column->w / size.x};
        if (size.x > row.w)
            row = cut_top(column, size.y + CAPTION_HEIGHT + 4, 4);
        Rect place = cut_left(&row, size.x, FIGURE_GAP);
        draw_diagram(frame, cut_top(&place, size.y, 2), figure->diagram, _(figure->caption));
        place.w += FIGURE_GAP - 4;
        place.h = CAPTION_HEIGHT + 2;

        if (figure->claim != FIGURE_SHOWS) {
            bool wins = figure->claim == FIGURE_WINS;
            draw_icon(gui, rect_center(cut_left(&place, 14, 4)), wins ? ICON_CHECK : ICON_CLOSE,
                      tone_color(gui, wins ? TONE_ACCENT : TONE_DIM));
        }
        add_label(gui, &place, CAPTION_HEIGHT + 2, _(figure->caption), FONT_SMALL, TONE_PLAIN,
                  ALIGN_LEFT);
        column->y = fmaxf(column->y, place.y + 4);
    }
}

static void add_topic(Frame *frame, Rect *column, const Topic *topic)
{
    Gui *gui = frame->gui;
    if (!topic->text) {
        add_heading(gui, column, _(topic->title));
        return;
    }
    Panel panel = panel_begin(gui, *column, (Node){.label = _(topic->title)}, STYLE_PANEL, 14);
    float cell = panel.inside.w > 480 ? 22 : 18;
    float width = figures_width(topic->figures, cell);
    bool beside = width > 0 && width + TEXT_MIN <= panel.inside.w;
    Rect side = beside ? cut_right(&panel.inside, width + 1, 20) : (Rect){0};
    add_paragraph(gui, &panel.inside, _(topic->title), (Font){15, WEIGHT_BOLD}, TONE_PLAIN, 2);
    add_paragraph(gui, &panel.inside, _(topic->text), FONT_BODY, TONE_DIM, 12);
    add_figures(frame, beside ? &side : &panel.inside, topic->figures, cell);
    if (beside)
        panel.inside.y = fmaxf(panel.inside.y, side.y);
    panel_end(gui, &panel, 12, column, GAP);
}

void draw_help_page(Frame *frame, Page *page)
{
    Rect area = page_header(frame, _("How to play"), _("Done"), PAGE_WIDTH);
    add_tabs(frame->gui, &area, page, CHAPTER_NAMES, CHAPTER_COUNT);
    Rect column = scroll_begin(frame->gui, "page", &page->scroll, area);
    for (const Topic *topic = CHAPTERS[page->tab]; topic->title; topic++)
        add_topic(frame, &column, topic);
    scroll_end(frame->gui, column.y - GAP);
}
