#include "game/screens/rules_page.h"

#include "engine/words/terms.h"
#include "game/model/setup.h"
#include "game/screens/diagram.h"
#include "game/screens/terms_form.h"

#define RULES_WIDTH 980.0F
#define TWO_COLUMNS 760.0F
#define PRESETS_ABREAST 620.0F
#define PICTURE_MAX 132.0F

static const struct {
    const char *id, *name, *sentence, *diagram;
    Terms terms;
} PRESETS[] = {
    {"preset.casual",
     N_("Casual"),
     N_("Five or more in a row wins, and nothing is forbidden."),
     "......./.O...../...OO../XXXXXX./..O.O../......./.......",
     {.rule = RULE_FREESTYLE, 15}},
    {"preset.quick",
     N_("Quick 9×9"),
     N_("The same game on a small board, over in a few minutes."),
     "........./........./......X../...O.X.../...OX..../...XOO.../..X....../........./.........",
     {.rule = RULE_FREESTYLE, 9}},
    {"preset.tournament",
     N_("Gomoku tournament"),
     N_("Exactly five wins. Swap2 makes the start fair, and the clock runs."),
     "......./.3...../......./...1.../....2../......./.......",
     {RULE_STANDARD, 15, OPENING_SWAP2, {10 * 60000, 5000}}},
    {"preset.renju",
     N_("Renju"),
     N_("Black may not make two threes, two fours or a row of six."),
     "......./...X.O./.O.X.../.XX!.../..O..../....O../.......",
     {.rule = RULE_RENJU, 15}},
    {"preset.caro",
     N_("Caro"),
     N_("On a large board, a five shut in at both ends does not win."),
     "......./......./..O.O../OXXXXXO/...O.../......./.......",
     {.rule = RULE_CARO, 20}},
};

enum { PRESET_COUNT = G_N_ELEMENTS(PRESETS) };

void rules_page_enter(RulesPage *rules, const App *app)
{
    rules->draft = setup_plan(app);
    for (int seat = SEAT_ONE; seat <= SEAT_TWO; seat++)
        text_field_set(&rules->names[seat], rules->draft.names[seat]);
}

/* `height` is that of an upright card, or 0 for a row. */
static void add_preset(Frame *frame, Rect *column, Terms *terms, int index, float height)
{
    Gui *gui = frame->gui;
    Button choice = {.id = PRESETS[index].id, _(PRESETS[index].name)};
    Panel card = choice_begin(gui, *column, choice, terms_equal(*terms, PRESETS[index].terms));
    Rect picture = {card.inside.x, card.inside.y, 69, 69};
    card.min_height = height > 0 ? height : picture.h + 2 * card.padding;
    if (height > 0)
        picture = cut_top(&card.inside, fminf(card.inside.w, PICTURE_MAX), GAP);
    else if (card.inside.w < 3 * picture.w)
        cut_top(&card.inside, picture.h, GAP);
    else
        cut_left(&card.inside, picture.w, 12);
    draw_diagram(frame, picture, PRESETS[index].diagram, choice.label);
    add_paragraph(gui, &card.inside, choice.label, FONT_STRONG, TONE_PLAIN, 2);
    add_paragraph(gui, &card.inside, _(PRESETS[index].sentence), FONT_SMALL, TONE_DIM, 0);
    if (panel_end(gui, &card, 0, column, 6))
        *terms = PRESETS[index].terms;
}

static void add_presets(Frame *frame, Rect *column, Terms *terms)
{
    Gui *gui = frame->gui;
    if (column->w < PRESETS_ABREAST || gui->clip.h < 2.5F * PICTURE_MAX) {
        for (int i = 0; i < PRESET_COUNT; i++)
            add_preset(frame, column, terms, i, 0);
        return;
    }
    float width = rect_part(*column, 0, PRESET_COUNT, GAP).w - 24;
    float words = 0;
    for (int i = 0; i < PRESET_COUNT; i++)
        words = fmaxf(words, paragraph_height(gui, width, _(PRESETS[i].name), FONT_STRONG) +
                                 paragraph_height(gui, width, _(PRESETS[i].sentence), FONT_SMALL));
    Rect row = cut_top(column, words + fminf(width, PICTURE_MAX) + 30, 2);
    for (int i = 0; i < PRESET_COUNT; i++) {
        Rect place = rect_part(row, i, PRESET_COUNT, GAP);
        add_preset(frame, &place, terms, i, row.h);
    }
}

/* Returns whether Enter was pressed in a name. */
static bool add_players(Frame *frame, Rect *column, RulesPage *rules)
{
    Gui *gui = frame->gui;
    const Session *match = &frame->app->match_session;
    bool alone = session_has_you(match);
    const char *usual[] = {alone ? _("You") : _("Seat one"),
                           alone ? session_name(match, SEAT_TWO) : _("Seat two")};
    const char *names[] = {usual[SEAT_ONE], usual[SEAT_TWO]};
    add_heading(gui, column, alone ? _("Your name") : _("Names"));
    Rect row = cut_top(column, CONTROL_HEIGHT, 2);
    bool entered = false;
    for (int seat = SEAT_ONE; seat <= (alone ? SEAT_ONE : SEAT_TWO); seat++) {
        TextField *field = &rules->names[seat];
        Node node = {gui_format(gui, "name.%d", seat + 1), .label = usual[seat]};
        entered |= text_field(gui, rect_part(row, seat, 2 - alone, GAP), node, field, usual[seat]);
        g_strlcpy(rules->draft.names[seat], field->text->str, SEAT_NAME_SIZE);
        if (g_strstrip(rules->draft.names[seat])[0])
            names[seat] = rules->draft.names[seat];
    }
    Button openers[] = {[OPENER_IN_TURN] = {.id = "opener.in-turn", _("In turn")},
                        [OPENER_SEAT_ONE] = {.id = "opener.1", names[SEAT_ONE]},
                        [OPENER_SEAT_TWO] = {.id = "opener.2", names[SEAT_TWO]}};
    add_heading(gui, column, _("Who opens each round"));
    int pressed = add_segments(gui, column, openers, 3, (int)rules->draft.opener, GAP);
    if (pressed != NONE_PRESSED)
        rules->draft.opener = (Opener)pressed;
    return entered;
}

static bool draw_footer(Frame *frame, Rect row, const MatchPlan *draft)
{
    Gui *gui = frame->gui;
    bool same = plan_fits_match(draft, &frame->app->match_session.match);
    Button apply = {.id = "apply", same ? _("Done") : _("Start match"), STYLE_PRIMARY};
    Rect place = row.h > CONTROL_HEIGHT ? cut_bottom(&row, CONTROL_HEIGHT, 0)
                                        : cut_right(&row, clampf(row.w * 0.34F, 120, 240), 12);
    g_autofree char *title = terms_title(draft->terms);
    label(gui, rect_inset(row, 2, 2), title, FONT_STRONG, TONE_PLAIN, ALIGN_LEFT);
    gui->default_focus = apply.id;
    return button(gui, place, apply);
}

void draw_rules_page(Frame *frame, Page *page, RulesPage *rules)
{
    Gui *gui = frame->gui;
    Terms *terms = &rules->draft.terms;
    Rect area = page_header(frame, _("Rules of the match"), _("Cancel"), RULES_WIDTH);
    bool narrow = gui->display.width < NARROW_WINDOW;
    Rect footer = cut_bottom(&area, (narrow ? 2.0F : 1.0F) * CONTROL_HEIGHT, GAP);
    Rect column = scroll_begin(gui, "page", &page->scroll, area);
    add_presets(frame, &column, terms);
    bool split = column.w >= TWO_COLUMNS;
    Rect first = split ? rect_part(column, 0, 2, 20) : column;
    add_game_terms(gui, &first, terms);
    Rect second = split ? rect_part(column, 1, 2, 20) : first;
    add_clock_terms(gui, &second, &terms->clock);
    bool entered = add_players(frame, &second, rules);
    scroll_end(gui, fmaxf(first.y, second.y));
    if (draw_footer(frame, footer, &rules->draft) || entered)
        frame->action = ACT(ACTION_PLAN, .plan = &rules->draft);
}
