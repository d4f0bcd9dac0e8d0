#include "game/screens/rule_primer.h"

#include "game/screens/diagram.h"

#define PADDING 12.0F
#define CELL_MIN 16.0F
#define CELL_MAX 28.0F

static const struct {
    const char *diagram, *title, *caption;
} PRIMERS[RULE_COUNT] = {
    [RULE_FREESTYLE] = {".....X./..O.X../..OX.../..XOO../.X.....", N_("Make five in a row"),
                        N_("Across, up or on a slant.")},
    [RULE_STANDARD] = {"......./...OO../XXXXXX./..O.O../.......", N_("Make exactly five"),
                       N_("A row of six, like this one, does not win.")},
    [RULE_RENJU] = {"...X.O./.O.X.../.XX!.../..O..../....O..", N_("Black has forbidden points"),
                    N_("Press one to see the lines that forbid it.")},
    [RULE_CARO] = {"......./..O.O../OXXXXXO/...O.../.......", N_("Make five with a free end"),
                   N_("Shut in like this, five does not win.")},
    [RULE_CARO_EXACT] = {"......./..O.O../OXXXXXO/...O.../.......",
                         N_("Make exactly five, with a free end"),
                         N_("Shut in like this, five does not win.")},
};

bool draw_rule_primer(Frame *frame, Rect rect, Rule rule)
{
    Gui *gui = frame->gui;
    Rect inside = rect_inset(rect, PADDING, PADDING);
    const char *title = _(PRIMERS[rule].title);
    const char *caption = _(PRIMERS[rule].caption);
    Font font = inside.w > 240 ? FONT_HEADING : FONT_STRONG;
    float title_height = paragraph_height(gui, inside.w, title, font);
    float caption_height = paragraph_height(gui, inside.w, caption, FONT_SMALL);
    float words = PADDING + title_height + caption_height;
    float cell = CELL_MAX;
    Vec size = diagram_size(PRIMERS[rule].diagram, cell);
    while (size.x > inside.w || size.y + words > inside.h) {
        cell -= 2;
        if (cell < CELL_MIN)
            return false;
        size = diagram_size(PRIMERS[rule].diagram, cell);
    }
    gui_open(gui, (Node){.id = "primer", .label = title, .rect = rect});
    draw_surface(gui, rect, STYLE_PANEL);
    cut_top(&inside, roundf((inside.h - size.y - words) / 2), 0);
    Rect picture = rect_around(rect_center(cut_top(&inside, size.y, PADDING)), size.x, size.y);
    draw_diagram(frame, picture, PRIMERS[rule].diagram, caption);
    label(gui, cut_top(&inside, title_height, 0), title, font, TONE_PLAIN, ALIGN_CENTER);
    label(gui, cut_top(&inside, caption_height, 0), caption, FONT_SMALL, TONE_DIM, ALIGN_CENTER);
    gui_close(gui);
    return true;
}
