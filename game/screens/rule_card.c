#include "game/screens/rule_card.h"

#include "engine/words/terms.h"

#define PADDING 14.0F
#define WORDS_MIN 130.0F
#define TITLE_HEIGHT 20.0F

const char *rule_in_brief(Rule rule)
{
    static const char *const lines[RULE_COUNT] = {
        [RULE_FREESTYLE] = N_("Free-style: five or more wins"),
        [RULE_STANDARD] = N_("Exact five: six does not win"),
        [RULE_RENJU] = N_("Renju: Black has forbidden moves"),
        [RULE_CARO] = N_("Caro: a five needs a free end"),
        [RULE_CARO_EXACT] = N_("Caro: exactly five, with a free end")};
    return _(lines[rule]);
}

void draw_rule_words(Gui *gui, Rect rect, Rule rule, Font font)
{
    Vec room = {rect.w, rect.h};
    bool fits = text_shows_whole(gui, room, rule_in_brief(rule), font);
    if (fits || text_shows_whole(gui, room, rule_title(rule), font))
        label(gui, rect, fits ? rule_in_brief(rule) : rule_title(rule), font, TONE_DIM, ALIGN_LEFT);
}

static Button change_button(const char *id)
{
    return (Button){.id = id, _("Change…"), STYLE_LINK};
}

/* The button goes under the words if it would leave them too little. */
static bool is_stacked(const Gui *gui, float width)
{
    return width - PADDING - button_width(gui, change_button(NULL)) < WORDS_MIN;
}

static float text_room(const Gui *gui, float width)
{
    if (is_stacked(gui, width))
        return width - 2 * PADDING;
    return width - PADDING - button_width(gui, change_button(NULL)) - 6;
}

static float title_height(Gui *gui, float width, Terms terms)
{
    g_autofree char *title = terms_title(terms);
    float room = text_room(gui, width);
    if (text_width(gui, title, FONT_CAPTION) <= room)
        return TITLE_HEIGHT;
    return text_height(gui, (Vec){room, 2 * TITLE_HEIGHT - 4}, title, FONT_STRONG);
}

float rule_card_height(Gui *gui, float width, Terms terms)
{
    return title_height(gui, width, terms) + 18 + (is_stacked(gui, width) ? CONTROL_HEIGHT : 0) +
           paragraph_height(gui, text_room(gui, width), rule_summary(terms.rule), FONT_SMALL);
}

bool draw_rule_card(Gui *gui, Rect rect, Terms terms, const char *change)
{
    g_autofree char *title = terms_title(terms);
    gui_open(gui, (Node){.id = "terms", .label = title, .rect = rect});
    draw_surface(gui, rect, STYLE_PANEL);
    bool brief = rect.h <= CONTROL_HEIGHT;
    Rect words = rect_inset(rect, PADDING, brief ? 3 : 9);
    bool stacked = !brief && is_stacked(gui, rect.w);
    if (change)
        words.w = text_room(gui, rect.w);
    if (stacked)
        cut_bottom(&words, CONTROL_HEIGHT, 0);
    label(gui, cut_top(&words, brief ? TITLE_HEIGHT : title_height(gui, rect.w, terms), 0), title,
          FONT_STRONG, TONE_PLAIN, ALIGN_LEFT);
    const char *summary = rule_summary(terms.rule);
    if (brief && text_width(gui, summary, (Font){11.5F, WEIGHT_REGULAR}) > words.w)
        summary = rule_in_brief(terms.rule);
    label(gui, words, summary, FONT_SMALL, TONE_DIM, ALIGN_LEFT);
    Button spec = change_button(change);
    Rect place = rect_inset(rect, 4, (rect.h - CONTROL_HEIGHT) / 2);
    if (stacked)
        place.y = rect_bottom(rect) - CONTROL_HEIGHT - 4;
    else
        place = cut_right(&place, button_width(gui, spec), 0);
    bool pressed = change && button(gui, place, spec);
    gui_close(gui);
    return pressed;
}
