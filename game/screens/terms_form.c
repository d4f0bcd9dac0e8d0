#include "game/screens/terms_form.h"

#include "engine/base/i18n.h"
#include "engine/words/terms.h"

enum { SECOND = 1000, MINUTE = 60 * SECOND };

static void add_hint(Gui *gui, Rect *column, const char *text)
{
    Rect words = rect_inset(*column, 4, 0);
    words.y -= 2;
    add_paragraph(gui, &words, text, FONT_SMALL, TONE_DIM, 2);
    column->y = words.y;
}

static void add_rule(Gui *gui, Rect *column, Terms *terms)
{
    Button rules[RULE_COUNT];
    for (int i = 0; i < RULE_COUNT; i++)
        rules[i] =
            (Button){.id = gui_format(gui, "rule.%s", rule_id((Rule)i)), rule_title((Rule)i)};
    add_heading(gui, column, _("Rule"));
    int pressed = add_choices(gui, column, rules, RULE_COUNT, (int)terms->rule);
    if (pressed != NONE_PRESSED)
        terms->rule = (Rule)pressed;
    add_hint(gui, column, rule_summary(terms->rule));
}

static void add_size(Gui *gui, Rect *column, Terms *terms)
{
    static const int usual[] = {15, 9};
    Button sizes[] = {{.id = "size.15", _("15×15 standard")}, {.id = "size.9", _("9×9 quick")}};
    add_heading(gui, column, _("Board"));
    int chosen = terms->size == usual[1] ? 1 : NONE_PRESSED;
    int pressed = add_segments(gui, column, sizes, 2, terms->size == usual[0] ? 0 : chosen, 4);
    if (pressed != NONE_PRESSED)
        terms->size = usual[pressed];
    terms->size += add_stepper(gui, column, (Field){"size", _("Any size"), ""},
                               gui_format(gui, "%d×%d", terms->size, terms->size),
                               terms->size > BOARD_MIN_SIZE, terms->size < BOARD_MAX_SIZE);
}

/* The latest choice wins: another rule or size drops a Renju opening, and one of those brings its
 * own rule and size. */
static void add_opening(Gui *gui, Rect *column, Terms *terms)
{
    if (!terms_are_valid(*terms))
        terms->opening = OPENING_FREE;
    Button openings[OPENING_COUNT];
    for (int i = 0; i < OPENING_COUNT; i++)
        openings[i] = (Button){.id = gui_format(gui, "opening.%s", opening_id((Opening)i)),
                               opening_title((Opening)i)};
    add_heading(gui, column, _("Opening"));
    int pressed = add_choices(gui, column, openings, OPENING_COUNT, (int)terms->opening);
    if (pressed != NONE_PRESSED)
        terms->opening = (Opening)pressed;
    add_hint(gui, column, opening_summary(terms->opening));
    if (opening_needs_renju(terms->opening)) {
        terms->rule = RULE_RENJU;
        terms->size = RENJU_OPENING_SIZE;
        add_hint(gui, column, _("This opening is played under Renju, on 15×15."));
    }
}

void add_game_terms(Gui *gui, Rect *column, Terms *terms)
{
    add_rule(gui, column, terms);
    add_size(gui, column, terms);
    add_opening(gui, column, terms);
}

/* The next of `steps` that way, or `value` if there is none. */
static int stepped(int value, int direction, const int *steps, int count, int unit)
{
    for (int i = 0; i < count; i++) {
        int next = steps[direction > 0 ? i : count - 1 - i] * unit;
        if (direction > 0 ? next > value : next < value)
            return next;
    }
    return value;
}

static void add_time(Gui *gui, Rect *column, Field field, int *ms, const int *steps, int count,
                     int unit)
{
    int step = add_stepper(gui, column, field, gui_numbers(gui, "%g", (double)*ms / unit),
                           stepped(*ms, -1, steps, count, unit) != *ms,
                           stepped(*ms, 1, steps, count, unit) != *ms);
    if (step != 0)
        *ms = stepped(*ms, step, steps, count, unit);
}

void add_clock_terms(Gui *gui, Rect *column, Clock *clock)
{
    static const Clock usual[] = {{0, 0},
                                  {MINUTE, 0},
                                  {3 * MINUTE, 2 * SECOND},
                                  {5 * MINUTE, 3 * SECOND},
                                  {10 * MINUTE, 5 * SECOND}};
    static const int minutes[] = {1, 2, 3, 4, 5, 7, 10, 15, 20, 25, 30, 45, 60, 90, 120};
    static const int seconds[] = {0, 1, 2, 3, 5, 10, 15, 20, 30, 60};
    Button clocks[G_N_ELEMENTS(usual)];
    int chosen = NONE_PRESSED;
    for (int i = 0; i < (int)G_N_ELEMENTS(usual); i++) {
        const char *name = gui_format(gui, "%s", clock_text(usual[i]).text);
        clocks[i] = (Button){.id = gui_format(gui, "clock.%s", name), i ? name : _("No clock")};
        if (usual[i].time_ms == clock->time_ms && usual[i].increment_ms == clock->increment_ms)
            chosen = i;
    }
    add_heading(gui, column, _("Clock"));
    int pressed = add_segments(gui, column, clocks, G_N_ELEMENTS(usual), chosen, 4);
    if (pressed != NONE_PRESSED)
        *clock = usual[pressed];
    if (!clock_is_on(*clock))
        return;
    add_time(gui, column, (Field){"minutes", _("Minutes for each player"), ""}, &clock->time_ms,
             minutes, G_N_ELEMENTS(minutes), MINUTE);
    add_time(gui, column, (Field){"seconds", _("Seconds added by a move"), ""},
             &clock->increment_ms, seconds, G_N_ELEMENTS(seconds), SECOND);
}
