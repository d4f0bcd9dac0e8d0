#include "game/screens/analysis_panel.h"

#include "engine/review/words.h"
#include "game/screens/coach_marks.h"
#include "game/screens/page.h"

#define SLIM 240.0F
#define GRAPH_HEIGHT 76.0F
#define GRAPH_INSET 8.0F
#define SLICE 2.0F

static Vec graph_position(Rect plot, const Review *review, int move)
{
    return (Vec){plot.x + plot.w * (float)move / (float)review->move_count,
                 rect_bottom(plot) - plot.h * (float)review->positions[move].black_chance};
}

/* Black's share of each slice rises from the bottom, and white has the rest. */
static void draw_shares(Gui *gui, Rect plot, const Review *review)
{
    Rgba black = gui_style(gui, STYLE_BLACK)->fill;
    Rgba white = gui_style(gui, STYLE_WHITE)->fill;
    int slices = (int)ceilf(plot.w / SLICE);
    for (int i = 0; i < slices; i++) {
        float at = ((float)i + 0.5F) / (float)slices * (float)review->move_count;
        const ReviewPosition *before = &review->positions[(int)at];
        const ReviewPosition *after = before + 1;
        if (!before->known || !after->known)
            continue;
        double chance =
            before->black_chance + (after->black_chance - before->black_chance) * fmodf(at, 1);
        Rect slice = rect_part(plot, i, slices, 0);
        draw_box(gui, cut_bottom(&slice, plot.h * (float)chance, 0), 0, black);
        draw_box(gui, slice, 0, white);
    }
    Rgba grey = rgba_mix(black, white, 0.55F);
    for (int move = 0; move < review->move_count; move++) {
        if (review->positions[move].known && review->positions[move + 1].known)
            draw_line(gui, graph_position(plot, review, move),
                      graph_position(plot, review, move + 1), 2, grey);
    }
    draw_box(gui, (Rect){plot.x, rect_center(plot).y, plot.w, 1}, 0, rgba_fade(grey, 0.55F));
    draw_outline(gui, plot, 0, 1, gui->styles.track); /* a side may have the panel's colour */
}

void add_graph(Frame *frame, Rect *column)
{
    Gui *gui = frame->gui;
    const ReviewPage *page = &frame->app->review;
    const Review *review = &page->analysis;
    if (page->analysing)
        add_paragraph(gui, column, gui_format(gui, _("Analysing… %d%%"), review->percent),
                      FONT_CAPTION, TONE_DIM, 4);
    Rect rect = cut_top(column, GRAPH_HEIGHT, GAP);
    draw_surface(gui, rect, STYLE_PANEL);
    if (review->move_count == 0)
        return;
    int step = review_page_step(page);
    Rect plot = rect_inset(rect, GRAPH_INSET, GRAPH_INSET);
    draw_shares(gui, plot, review);
    float now = graph_position(plot, review, step).x;
    draw_box(gui, (Rect){now - 1, rect.y + 3, 2, rect.h - 6}, 0, gui->styles.accent);
    const KeyMoments *key = review_page_moments(page);
    for (const Moment *moment = key->items; moment < key->items + key->count; moment++)
        draw_mistake_flag(gui, graph_position(plot, review, moment->move), 18, moment->decisive);
    Node graph = {"graph", .label = _("Who stood better"), gui_format(gui, "%d", step),
                  STATE_SKIPS_TAB, .range = {step, review->move_count, 1, GRAPH_INSET}};
    if (slider_area(gui, rect, graph, &step))
        frame->action = ACT(ACTION_SEEK, .value = step);
}

/* The first remark is the point of the game, and the rest add to it. */
static void add_verdict(Frame *frame, Rect *column)
{
    Gui *gui = frame->gui;
    const Review *review = &frame->app->review.analysis;
    if (review->verdict_count == 0)
        return;
    bool slim = column->w < SLIM;
    bool coached = review_page_moment(&frame->app->review);
    Panel panel = panel_begin(gui, *column, (Node){.id = "verdict"},
                              coached ? STYLE_PANEL : STYLE_CARD, slim ? 10 : 12);
    for (int i = 0; i < review->verdict_count; i++) {
        g_autofree char *text = remark_words(review, &review->verdict[i]);
        Font lead = {slim ? 13 : 15, WEIGHT_BOLD};
        add_paragraph(gui, &panel.inside, text, i == 0 ? lead : FONT_SMALL,
                      i == 0 ? TONE_PLAIN : TONE_DIM, GAP);
    }
    int move = review->verdict[0].move;
    if (!coached && review->lost_after > 0 && review->winning_line.length > 0)
        add_action_button(frame, &panel.inside,
                          (ActionButton){{.id = "proof", _("Show me why"), STYLE_PRIMARY},
                                         ACT(ACTION_SHOW_PROOF)});
    else if (move > 0)
        add_action_button(
            frame, &panel.inside,
            (ActionButton){{.id = "verdict.move", gui_format(gui, _("Go to move %d"), move)},
                           ACT(ACTION_SEEK, .value = move)});
    panel_end(gui, &panel, GAP, column, GAP);
}

static void add_mistake(Frame *frame, Rect *column, const Mistake *mistake)
{
    Gui *gui = frame->gui;
    const ReviewPage *page = &frame->app->review;
    g_autofree char *words = mistake_words(&page->analysis, mistake);
    Button choice = {.id = gui_format(gui, "mistake.%d", mistake->move),
                     gui_format(gui, _("Move %d: %s"), mistake->move, words)};
    const ShownLine *line = review_page_line(page);
    bool chosen = line && line->instead && line->start == mistake->move - 1;
    Panel card = choice_begin(gui, *column, choice, chosen);
    card.min_height = CONTROL_HEIGHT;
    Rect flag = cut_left(&card.inside, 18, GAP);
    draw_mistake_flag(gui, (Vec){flag.x + 9, flag.y + 9}, 18,
                      mistake->move == review_page_losing_move(page));
    add_paragraph(gui, &card.inside, choice.label, FONT_SMALL, TONE_PLAIN, 0);
    if (panel_end(gui, &card, 0, column, GAP / 2))
        frame->action = ACT(ACTION_SHOW_BETTER, mistake->move);
}

void add_findings(Frame *frame, Rect *column)
{
    Gui *gui = frame->gui;
    const ReviewPage *page = &frame->app->review;
    const Review *review = &page->analysis;
    add_verdict(frame, column);
    if (review->mistake_count > 0)
        add_paragraph(gui, column, _("Pick a mistake to see the better move"), FONT_CAPTION,
                      TONE_DIM, 4);
    for (int i = 0; i < review->mistake_count; i++)
        add_mistake(frame, column, &review->mistakes[i]);
    cut_top(column, GAP / 2, 0);
}
