#include "engine/review/words.h"
#include "game/screens/screens.h"

#include "game/model/review.h"
#include "game/screens/widgets.h"

#define GRAPH_HEIGHT 104.0F
#define GRAPH_INSET 8.0F
#define SLICE 2.0F

enum { SEEK_GRAPH = 1, SEEK_VERDICT = 16 };

static Vec graph_position(Rect plot, const Review *review, int move)
{
    return (Vec){plot.x + plot.w * (float)move / (float)review->move_count,
                 rect_bottom(plot) - plot.h * (float)review->positions[move].black_chance};
}

/* Black's share of each slice rises from the bottom, and white has the rest. */
static void draw_shares(Frame *frame, Rect plot, const Review *review)
{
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
        draw_box(frame, cut_bottom(&slice, plot.h * (float)chance, 0), 0,
                 frame_ink(frame, INK_BLACK_BAR));
        draw_box(frame, slice, 0, frame_ink(frame, INK_WHITE_BAR));
    }
    for (int move = 0; move < review->move_count; move++) {
        if (review->positions[move].known && review->positions[move + 1].known)
            draw_line(frame, graph_position(plot, review, move),
                      graph_position(plot, review, move + 1), 2, 0x8A8F98FF);
    }
}

static void add_graph(Frame *frame, Rect *column)
{
    const ReviewPage *study = &frame->app->review;
    const Review *review = &study->analysis;
    Rect rect = cut_top(column, GRAPH_HEIGHT, GAP);
    draw_panel(frame, rect);
    if (review->move_count == 0)
        return;
    Control *control = frame_add_control(frame, CONTROL_SLIDER, rect, ACT(ACTION_SEEK, SEEK_GRAPH));
    control->max = review->move_count;
    control->inset = GRAPH_INSET;
    control->skips_tab = true;

    Rect plot = rect_inset(rect, GRAPH_INSET, GRAPH_INSET);
    draw_shares(frame, plot, review);
    draw_box(frame, (Rect){plot.x, rect_center(plot).y, plot.w, 1}, 0, 0x8A8F9890);
    Rgba accent = frame_ink(frame, INK_ACCENT);
    float now = graph_position(plot, review, review_page_step(study)).x;
    draw_box(frame, (Rect){now - 1, rect.y + 3, 2, rect.h - 6}, 0, accent);
    for (int move = 1; move <= review->move_count; move++) {
        if (!review_page_mistake(study, move) && move != review->lost_after)
            continue;
        Vec at = graph_position(plot, review, move);
        draw_disc(frame, at, 17, 0x000000C0);
        draw_disc(frame, at, 15, accent);
        draw_label(frame, rect_around(at, 14, 14), "?", (Font){11, WEIGHT_BOLD},
                   frame_ink(frame, INK_ON_ACCENT), ALIGN_CENTER);
    }
}

static void add_sentence(Frame *frame, Rect *column, const char *text, Font font, Button face)
{
    float height = paragraph_height(frame, column->w - 28, text, font);
    Rect rect = cut_top(column, fmaxf(CONTROL_HEIGHT, height + 22), GAP / 2);
    draw_panel(frame, rect);
    if (face.action.kind != ACTION_NONE)
        button_face(frame, rect, face);
    draw_paragraph(frame, rect_inset(rect, 14, (rect.h - height) / 2), text, font,
                   frame_ink(frame, INK_TEXT), ALIGN_LEFT);
}

void add_analysis(Frame *frame, Rect *column)
{
    const ReviewPage *study = &frame->app->review;
    const Review *review = &study->analysis;
    add_heading(frame, column,
                study->analysing ? say(S_ANALYSING, review->percent).text : tr(S_GRAPH_HEADING));
    add_graph(frame, column);
    for (int i = 0; i < review->verdict_count; i++) {
        Button face = {.style = STYLE_QUIET};
        if (review->verdict[i].move > 0)
            face.action = ACT(ACTION_SEEK, SEEK_VERDICT + i, review->verdict[i].move);
        g_autofree char *text = remark_words(review, &review->verdict[i]);
        add_sentence(frame, column, text, FONT_BODY, face);
    }
    if (review->lost_after > 0 && review->winning_line.length > 0)
        button(frame, add_row(column), (Button){.label = tr(S_SHOW_PROOF), ACT(ACTION_SHOW_PROOF)});
    if (review->mistake_count > 0)
        add_heading(frame, column, tr(S_MISTAKES_HEADING));
    for (int i = 0; i < review->mistake_count; i++) {
        const Mistake *mistake = &review->mistakes[i];
        Style style = review_page_line(study) == &mistake->better ? STYLE_SELECTED : STYLE_QUIET;
        g_autofree char *text = mistake_words(review, mistake);
        add_sentence(frame, column, say(S_MISTAKE, mistake->move, text).text, FONT_SMALL,
                     (Button){.action = ACT(ACTION_SHOW_BETTER, .index = mistake->move), style});
    }
}
