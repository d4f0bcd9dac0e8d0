#include "game/screens/coach_panel.h"

#include "engine/review/coach_words.h"
#include "engine/review/words.h"
#include "game/screens/coach_marks.h"

#define SLIM 240.0F
/* So that the buttons stay under the pointer from one stone to the next. */
#define STONE_WORDS_LINES "\n\n"

typedef struct {
    const char *caption, *title, *text;
    int button_count;
    ActionButton buttons[3];
} Card;

static Card moment_card(Gui *gui, const ReviewPage *page)
{
    const Moment *moment = review_page_moment(page);
    g_autofree char *text = moment_words(&page->analysis, moment);
    return (Card){gui_format(gui, _("Key moment %d of %d"), page->moment + 1,
                             review_page_moments(page)->count),
                  moment_title(moment),
                  gui_format(gui, "%s", text),
                  2,
                  {{{.id = "try-again", _("Try again"), STYLE_PRIMARY}, ACT(ACTION_TRY_AGAIN)},
                   {{.id = "proof", _("Show me why"), .disabled = moment->line.length == 0},
                    ACT(ACTION_SHOW_PROOF)}}};
}

static Card line_card(Gui *gui, const ReviewPage *page)
{
    const ShownLine *line = &page->line;
    Game game = review_page_shown(page);
    Stone color = game_color_of_move(&game, game.count - 1);
    Point point = line->moves.moves[line->stones - 1];
    Board before = game_board_after(&game, game.count - 1);
    g_autofree char *text = stone_words(&before, point, color);
    bool black = color == STONE_BLACK;
    bool ended = line->stones == line->moves.length;
    const char *title = point_is_pass(point)
                            ? (black ? _("Black passes") : _("White passes"))
                            : gui_format(gui, black ? _("Black at %s") : _("White at %s"),
                                         move_name(point, game.terms.size).text);
    return (Card){
        gui_format(gui, _("Stone %d of %d"), line->stones, line->moves.length),
        title,
        gui_format(gui, "%s", text),
        2,
        {{{.id = "line.close", _("Back"), ended ? STYLE_PRIMARY : STYLE_BUTTON}, ACT(ACTION_BACK)},
         {{.id = "line.next", _("Next stone"), STYLE_PRIMARY, .disabled = ended},
          ACT(ACTION_STEP, 1)}}};
}

static Card card_of(Gui *gui, const ReviewPage *page)
{
    return review_page_line(page) ? line_card(gui, page) : moment_card(gui, page);
}

static void focus_card(Gui *gui, const Card *card)
{
    const Button *second = &card->buttons[1].button;
    gui->default_focus = second->disabled ? card->buttons[0].button.id : second->id;
}

static void add_card(Frame *frame, Rect *column)
{
    Gui *gui = frame->gui;
    const ReviewPage *page = &frame->app->review;
    Card card = card_of(gui, page);
    bool slim = column->w < SLIM;
    Font font = slim ? FONT_SMALL : FONT_BODY;
    Panel panel = panel_begin(gui, *column, (Node){"coach", ROLE_STATUS, .label = card.title},
                              STYLE_CARD, slim ? 10 : 14);
    Rect *inside = &panel.inside;
    add_paragraph(gui, inside, card.caption, FONT_CAPTION, TONE_DIM, 4);
    add_paragraph(gui, inside, card.title, slim ? FONT_STRONG : FONT_TITLE, TONE_PLAIN, 6);
    float least = inside->y + paragraph_height(gui, inside->w, "M" STONE_WORDS_LINES "M", font);
    add_paragraph(gui, inside, card.text, font, TONE_PLAIN, 0);
    cut_top(inside, fmaxf(0, least - inside->y), 12);
    for (int i = 0; slim && i < card.button_count; i++)
        add_action_button(frame, inside, card.buttons[i]);
    if (!slim)
        add_action_row(frame, inside, card.buttons, card.button_count, GAP);
    panel_end(gui, &panel, GAP, column, GAP);
    focus_card(gui, &card);
}

static void add_moment_row(Frame *frame, Rect *column, const Moment *moment, int index)
{
    Gui *gui = frame->gui;
    Node node = {gui_format(gui, "moment.%d", index), ROLE_BUTTON,
                 .label = gui_format(gui, _("Move %d: %s"), moment->move, moment_title(moment))};
    Panel row = panel_begin(gui, *column, node, STYLE_PANEL, 12);
    row.min_height = CONTROL_HEIGHT;
    Rect flag = cut_left(&row.inside, 20, GAP);
    draw_mistake_flag(gui, (Vec){flag.x + 10, flag.y + 10}, 20, moment->decisive);
    add_paragraph(gui, &row.inside, node.label, FONT_BODY, TONE_PLAIN, 0);
    if (panel_end(gui, &row, 0, column, GAP))
        frame->action = ACT(ACTION_MOMENT, index);
}

static void add_sides(Frame *frame, Rect *column)
{
    ActionButton sides[] = {
        {{.id = "coach.black", _("Coach Black")}, ACT(ACTION_COACH_SIDE, STONE_BLACK)},
        {{.id = "coach.white", _("Coach White")}, ACT(ACTION_COACH_SIDE, STONE_WHITE)}};
    add_action_segments(frame, column, sides, 2, frame->app->review.pupil == STONE_WHITE, GAP);
}

void add_coach(Frame *frame, Rect *column, bool with_card)
{
    const ReviewPage *page = &frame->app->review;
    const KeyMoments *key = review_page_moments(page);
    const Moment *moment = review_page_moment(page);
    if (with_card && (moment || review_page_line(page)))
        add_card(frame, column);
    for (int i = 0; i < key->count; i++) {
        if (i != page->moment || !with_card)
            add_moment_row(frame, column, &key->items[i], i);
    }
    const KeyMoments *both = page->analysis.moments;
    if (review_person(page->replay) == STONE_NONE && both[0].count + both[1].count > 0)
        add_sides(frame, column);
}

void draw_coach_strip(Frame *frame, Rect rect)
{
    const ReviewPage *page = &frame->app->review;
    Card card = card_of(frame->gui, page);
    bool lost = !review_page_line(page) && review_page_moment(page)->decisive;
    StyleRole style = lost ? STYLE_ERROR : STYLE_THREAT;
    Gui *gui = frame->gui;
    Rgba ink = gui_style(gui, style)->text;
    gui_add(gui, (Node){"note", ROLE_STATUS, card.title, card.caption, .rect = rect});
    draw_surface(gui, rect, style);
    rect = rect_inset(rect, GAP, 0);
    const char *count =
        review_page_line(page)
            ? gui_format(gui, "%d/%d", page->line.stones, page->line.moves.length)
            : gui_format(gui, "%d/%d", page->moment + 1, review_page_moments(page)->count);
    rect.w -= draw_text(gui, rect, count, FONT_SMALL, ink, ALIGN_RIGHT) + GAP;
    draw_text(gui, rect, card.title, FONT_STRONG, ink, ALIGN_LEFT);
}

void draw_coach_in_brief(Frame *frame, Rect area, Scroll *scroll, Rect row)
{
    Gui *gui = frame->gui;
    const ReviewPage *page = &frame->app->review;
    Card card = card_of(gui, page);
    int count = review_page_moments(page)->count;
    Rect column = scroll_begin(gui, "panel", scroll, area);
    Panel panel = panel_begin(gui, column, (Node){"coach", ROLE_STATUS, .label = card.title},
                              STYLE_PANEL, GAP);
    panel.min_height = area.h;
    add_paragraph(gui, &panel.inside, card.text, (Font){13, WEIGHT_REGULAR}, TONE_PLAIN, 0);
    panel_end(gui, &panel, 0, &column, 0);
    scroll_end(gui, column.y);
    if (review_page_line(page))
        action_button(frame, cut_left(&row, CONTROL_HEIGHT, 4),
                      (ActionButton){{"previous", _("Previous move"), .icon = ICON_PREVIOUS},
                                     ACT(ACTION_STEP, -1)});
    else if (count > 1)
        action_button(frame, cut_right(&row, CONTROL_HEIGHT, 4),
                      (ActionButton){{"moment.next", _("Next key moment"), .icon = ICON_NEXT},
                                     ACT(ACTION_MOMENT, (page->moment + 1) % count)});
    action_row(frame, row, card.buttons, card.button_count);
    focus_card(gui, &card);
}
