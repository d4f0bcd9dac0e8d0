#include "game/screens/language_picker.h"

#include "game/screens/page.h"

#include <string.h>

#define PICKER_WIDTH 440.0F
#define CHOICE_WIDTH 140.0F

/* Each is named in itself, for whoever cannot read the present one. */
static const char *name_of(const Gui *gui, const char *code)
{
    const Language *language = language_find(code);
    if (!language)
        return _("The system's language");
    const Typesetter *typesetter = &gui->display.typesetter;
    Paragraph name = {.text = language->name, FONT_STRONG};
    return typesetter->measure(typesetter->context, &name).lacks_glyphs ? language->english_name
                                                                        : language->name;
}

void add_language_row(Frame *frame, Rect *column, LanguagePicker *picker)
{
    Gui *gui = frame->gui;
    const char *title = _("Language");
    const char *name = name_of(gui, frame->app->settings.language);
    Panel card = panel_begin(gui, *column, (Node){"language", ROLE_BUTTON, title, .value = name},
                             STYLE_PANEL, 12);
    Rect arrow = cut_right(&card.inside, 16, GAP);
    draw_icon(gui, (Vec){arrow.x + 8, arrow.y + 19}, ICON_NEXT, tone_color(gui, TONE_DIM));
    /* The English word shows the way back out of a language that was chosen by mistake. */
    if (strcmp(title, "Language") != 0)
        title = gui_format(gui, "%s · Language", title);
    add_paragraph(gui, &card.inside, title, FONT_BODY, TONE_PLAIN, 0);
    add_paragraph(gui, &card.inside, name, FONT_SMALL, TONE_DIM, 0);
    if (panel_end(gui, &card, 0, column, GAP / 2))
        *picker = (LanguagePicker){.open = true};
}

static void add_language(Frame *frame, Rect *column, LanguagePicker *picker, const char *code)
{
    Gui *gui = frame->gui;
    bool chosen = strcmp(code, frame->app->settings.language) == 0;
    Button choice = {.id = gui_format(gui, "language.%s", code), name_of(gui, code)};
    Panel card = choice_begin(gui, *column, choice, chosen);
    add_label(gui, &card.inside, 24, choice.label, FONT_STRONG, TONE_PLAIN, ALIGN_CENTER);
    if (panel_end(gui, &card, 0, column, GAP / 2)) {
        frame->action = ACT(ACTION_LANGUAGE, .text = code);
        picker->open = false;
    }
    if (chosen)
        gui->default_focus = choice.id;
}

void draw_language_picker(Frame *frame, LanguagePicker *picker)
{
    if (!picker->open)
        return;
    Rect column = popup_begin(frame->gui, &picker->popup, _("Language"), PICKER_WIDTH);
    add_language(frame, &column, picker, LANGUAGE_AUTO);
    int across = MAX(1, (int)(column.w / CHOICE_WIDTH));
    Rect row = column;
    for (int i = 0; LANGUAGES[i].code; i++) {
        if (i % across == 0)
            row = column;
        Rect place = rect_part(row, i % across, across, GAP / 2);
        add_language(frame, &place, picker, LANGUAGES[i].code);
        column.y = fmaxf(column.y, place.y);
    }
    picker->open &= !popup_end(frame->gui, &picker->popup, column.y - GAP / 2);
}
