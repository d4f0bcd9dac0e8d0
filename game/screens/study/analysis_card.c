#include "game/screens/study/analysis_card.h"

#include "engine/rules/notation.h"
#include "game/model/study/analysis.h"
#include "game/screens/page.h"
#include "game/screens/study/chances.h"

#define GRAPH_INSET 6.0F
#define SLIM_CARD 240.0F

static const char *line_id(Gui *gui, int index)
{
    return gui_format(gui, "study.line.%d", index);
}

int pointed_candidate(Frame *frame)
{
    Gui *gui = frame->gui;
    for (int i = 0; i < frame->app->study.analysis.shown.count; i++) {
        const char *id = line_id(gui, i);
        if (g_strcmp0(gui->hover, id) == 0 || (gui->focus_visible && gui_has_focus(gui, id)))
            return i;
    }
    return -1;
}

static const char *progress_words(Frame *frame)
{
    Gui *gui = frame->gui;
    const StudyAnalysis *analysis = &frame->app->study.analysis;
    if (!study_analyst(frame->app))
        return _("No AI analyses this board");
    if (!analysis->on)
        return _("Live analysis is off");
    if (analysis->shown.count == 0)
        return analysis->request.id && !analysis->request.for_graph && !analysis->request.finished
                   ? _("thinking")
                   : "";
    int depth = analysis->shown.lines[0].depth;
    if (analysis->request.for_graph)
        return gui_format(gui, _("depth %d · drawing the graph"), depth);
    if (analysis->request.finished || analysis->request.id == 0 || analysis->nodes_per_second <= 0)
        return gui_format(gui, _("depth %d"), depth);
    if (analysis->nodes_per_second >= 1e6)
        return gui_numbers(gui, _("depth %d · %.1fM nodes/s"), depth,
                           analysis->nodes_per_second / 1e6);
    return gui_format(gui, _("depth %d · %.0fk nodes/s"), depth, analysis->nodes_per_second / 1e3);
}

static void draw_switch(Frame *frame, Rect rect, bool usable)
{
    Gui *gui = frame->gui;
    bool on = frame->app->study.analysis.on && usable;
    const Node *node = gui_add(
        gui, (Node){"study.analyse", ROLE_SWITCH, _("Live analysis"), on ? _("On") : _("Off"),
                    (on ? STATE_CHECKED : 0U) | (usable ? 0U : STATE_DISABLED), .rect = rect});
    draw_face(gui, rect, STYLE_QUIET, node->state);
    Rect track = rect_around(rect_center(rect), 44, 24);
    draw_box(gui, track, track.h / 2, on ? gui->styles.accent : gui->styles.track);
    Vec knob = {on ? rect_right(track) - track.h / 2 : track.x + track.h / 2, rect_center(track).y};
    draw_disc(gui, knob, track.h - 6, on ? gui_style(gui, STYLE_PRIMARY)->text : gui->styles.knob);
    if (gui_take_fired(gui, node))
        frame->action = ACT(ACTION_STUDY_ANALYSE);
}

/* The progress goes in `below` if that has any height, or else beside the name. */
static void draw_heading(Frame *frame, Rect row, Rect below)
{
    Gui *gui = frame->gui;
    const AiEntry *ai = study_analyst(frame->app);
    Rect place = cut_right(&row, 62, 0);
    const char *name = ai ? plugin_text(ai->name) : _("Analysis");
    const char *progress = progress_words(frame);
    const Node *node =
        gui_add(gui, (Node){"study.analyst", ROLE_BUTTON, name, progress, .rect = row});
    draw_face(gui, row, STYLE_QUIET, node->state);
    if (gui_take_fired(gui, node))
        frame->action = ACT(ACTION_STUDY_SHEET, SHEET_ANALYST);
    cut_left(&row, 12, 0);
    row = rect_inset(row, 0, 4);
    Rect title = {row.x, row.y, below.h > 0 ? row.w - 20 : row.w * 0.5F, row.h};
    cut_left(&row,
             draw_text(gui, title, name, FONT_STRONG, tone_color(gui, TONE_PLAIN), ALIGN_LEFT), 6);
    Vec tip = rect_center(cut_left(&row, 8, GAP));
    for (int way = -1; way <= 1; way += 2)
        draw_line(gui, (Vec){tip.x + 3.5F * (float)way, tip.y - 1}, (Vec){tip.x, tip.y + 2.5F},
                  1.5F, tone_color(gui, TONE_DIM));
    draw_text(gui, below.h > 0 ? rect_inset(below, 12, 0) : row, progress, FONT_SMALL,
              tone_color(gui, TONE_DIM), ALIGN_LEFT);
    draw_switch(frame, place, ai != NULL);
}

/* As many moves as fit. */
static const char *line_words(Gui *gui, const Evaluation *evaluation, int size, float width)
{
    const char *words = "";
    for (int ply = 0; ply < evaluation->line_length; ply++) {
        Point point = evaluation->line[ply];
        const char *longer =
            gui_format(gui, "%s%s%s", words, ply ? " " : "",
                       point_is_pass(point) ? _("pass") : point_name(point, size).text);
        if (ply > 0 && text_width(gui, longer, FONT_BODY) > width)
            break;
        words = longer;
    }
    return words;
}

static void draw_candidate(Frame *frame, Rect row, int index)
{
    Gui *gui = frame->gui;
    const Study *study = &frame->app->study;
    const Evaluation *evaluation = &study->analysis.shown.lines[index];
    Rect words = rect_inset(row, 10, 0);
    Rect badge = rect_around(rect_center(cut_left(&words, 54, 10)), 54, 24);
    const char *chance = candidate_chance(gui, evaluation);
    const char *moves = line_words(gui, evaluation, study->key.size, words.w);
    const Node *node =
        gui_add(gui, (Node){line_id(gui, index), ROLE_BUTTON, moves, chance, .rect = row});
    draw_face(gui, row, STYLE_QUIET, node->state);
    Style style = candidate_style(gui, &study->analysis.shown, index);
    draw_box(gui, badge, fminf(gui->styles.radius, 7), style.fill);
    draw_text(gui, rect_inset(badge, 2, 0), chance, FONT_CAPTION, style.text, ALIGN_CENTER);
    draw_text(gui, words, moves, FONT_BODY, tone_color(gui, TONE_PLAIN), ALIGN_LEFT);
    if (gui_take_fired(gui, node))
        frame->action = ACT(ACTION_STUDY_ADD_LINE, index);
}

void add_analysis_card(Frame *frame, Rect *column)
{
    Gui *gui = frame->gui;
    const StudyAnalysis *analysis = &frame->app->study.analysis;
    float pitch = gui->touched ? CONTROL_HEIGHT : 30;
    int rows = analysis->on && study_analyst(frame->app) ? analysis->lines : 0;
    float below = column->w < SLIM_CARD ? 24 : 0;
    Rect card =
        cut_top(column, CONTROL_HEIGHT + below + pitch * (float)rows + (rows ? 6.0F : 0), GAP);
    draw_surface(gui, card, STYLE_PANEL);
    gui->surface = STYLE_PANEL;
    Rect heading = cut_top(&card, CONTROL_HEIGHT, 0);
    draw_heading(frame, heading, cut_top(&card, below, 0));
    const char *refusal = study_advice_refusal(frame->app);
    if (!refusal && analysis->shown.count == 0 &&
        kept_results_find(&analysis->kept, frame->app->study.key, NULL))
        refusal = _("This AI gives no lines for this position.");
    if (rows > 0 && refusal)
        label(gui, rect_inset(card, 12, 0), refusal, FONT_SMALL, TONE_DIM, ALIGN_CENTER);
    for (int i = 0; i < analysis->shown.count; i++)
        draw_candidate(frame, cut_top(&card, pitch, 0), i);
    gui->surface = STYLE_WINDOW;
}

/* Black's share rises from the bottom, and White has the rest. */
static void draw_shares(Gui *gui, Rect plot, const double *chances, int last)
{
    Rgba black = gui_style(gui, STYLE_BLACK)->fill;
    Rgba white = gui_style(gui, STYLE_WHITE)->fill;
    float width = 1 / gui->display.scale * ceilf(gui->display.scale);
    for (int slice = 0; width * (float)slice < plot.w; slice++) {
        float at = width * (float)slice / plot.w * (float)last;
        double before = chances[(int)at];
        double after = chances[MIN((int)at + 1, last)];
        if (before < 0 || after < 0)
            continue;
        Rect rect = {plot.x + width * (float)slice, plot.y, width, plot.h};
        draw_box(gui, rect, 0, white);
        draw_box(gui,
                 cut_bottom(&rect, plot.h * (float)(before + (after - before) * fmodf(at, 1)), 0),
                 0, black);
    }
    Rgba grey = rgba_mix(black, white, 0.55F);
    Vec from = {0};
    for (int depth = 0; depth <= last; depth++) {
        Vec to = {plot.x + plot.w * (float)depth / (float)MAX(last, 1),
                  rect_bottom(plot) - plot.h * (float)chances[depth]};
        if (depth > 0 && chances[depth - 1] >= 0 && chances[depth] >= 0)
            draw_line(gui, from, to, 1.5F, grey);
        from = to;
    }
    draw_box(gui, (Rect){plot.x, rect_center(plot).y, plot.w, 1}, 0, rgba_fade(grey, 0.55F));
    draw_outline(gui, plot, 0, 1, gui->styles.track); /* a side may have the panel's colour */
}

void draw_chance_graph(Frame *frame, Rect rect)
{
    Gui *gui = frame->gui;
    const Study *study = &frame->app->study;
    int last = (int)study->analysis.graph->len - 1;
    double chances[GAME_EVENTS_MAX] = {0};
    for (int depth = 0; depth <= last; depth++)
        chances[depth] = study_black_chance(study, depth);
    draw_surface(gui, rect, STYLE_PANEL);
    Rect plot = rect_inset(rect, GRAPH_INSET, GRAPH_INSET);
    plot = (Rect){gui_snap(gui, plot.x), gui_snap(gui, plot.y), floorf(plot.w), floorf(plot.h)};
    draw_box(gui, plot, 0, gui->styles.track); /* where nothing is known yet */
    draw_shares(gui, plot, chances, last);
    int depth = MIN(study->document->depth, last);
    float x = plot.x + plot.w * (float)depth / (float)MAX(last, 1);
    draw_box(gui, (Rect){x - 1, rect.y + 3, 2, rect.h - 6}, 0, gui->styles.accent);
    Node graph = {"study.graph", .label = _("Who stands better"), gui_format(gui, "%d", depth),
                  STATE_SKIPS_TAB, .range = {depth, last, 1, GRAPH_INSET}};
    if (slider_area(gui, rect, graph, &depth))
        frame->action = ACT(ACTION_STUDY_SEEK, .value = depth);
}
