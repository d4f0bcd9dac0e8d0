#include "game/screens/learn/progress_panel.h"

#include "engine/review/coach_words.h"
#include "game/model/levels.h"
#include "game/screens/learn/card.h"

#define PANEL_MIN 280.0F
#define PANEL_HEIGHT 132.0F
#define PANEL_GAP 12.0F
#define PADDING 14.0F
#define HEADING_HEIGHT 22.0F
#define LEAST_SPAN 100.0F /* in Elo, so that a small change looks small */

enum { POINTS_SHOWN = 100, HABITS_SHOWN = 3, RECURS_FROM = 2 };

void draw_next_opponent_card(Frame *frame, Rect rect)
{
    Gui *gui = frame->gui;
    const App *app = frame->app;
    const Game *round = &app->match_session.match.round;
    int step = ladder_next(&app->progress), passed = ladder_passed(&app->progress);
    const LadderStep *next = ladder_step(step);
    const char *detail = gui_format(gui, _("Step %d of %d"), step, LADDER_STEPS);
    if (passed) {
        int wins = app->progress.steps[passed - 1].wins;
        /* Translators: an opponent's name follows, such as "Master 7". */
        detail = gui_format(gui, ngettext("%d win against %s", "%d wins against %s", wins), wins,
                            level_title(app, ladder_step(passed)->id).text);
    }
    /* A picture of a round that grows with the step. */
    static const Point stones[] = {{7, 7}, {8, 6}, {8, 8}, {6, 6},  {7, 6}, {7, 8}, {9, 7}, {8, 7},
                                   {6, 9}, {9, 6}, {7, 9}, {10, 6}, {5, 9}, {8, 9}, {6, 8}, {5, 7}};
    Board board;
    board_init(&board, BOARD_DEFAULT_SIZE);
    for (int i = 0; i <= step && i < (int)G_N_ELEMENTS(stones); i++)
        board_set(&board, stones[i], i % 2 ? STONE_WHITE : STONE_BLACK);
    ActionButton play = {{"next-opponent.play", C_("start a round", "Play"),
                          .disabled = !level_find(app, next->id, round->terms)},
                         ACT(ACTION_CHALLENGE, step)};
    const char *line = gui_format(gui, "%s · %d", level_title(app, next->id).text, next->rating);
    learn_card(frame, rect,
               (LearnCard){"next-opponent", _("Next opponent"), line, detail, &board, play});
}

/* The latest results, after the rating from which they started. Returns how many. */
static int recent_ratings(const GArray *history, int ratings[POINTS_SHOWN + 1])
{
    int first = MAX(0, (int)history->len - POINTS_SHOWN), count = 0;
    for (int i = first - 1; i < (int)history->len; i++)
        ratings[count++] =
            i < 0 ? PROGRESS_FIRST_RATING : g_array_index(history, RatingPoint, i).rating;
    return count;
}

static void draw_graph(Gui *gui, Rect rect, const char *id, const GArray *history)
{
    int ratings[POINTS_SHOWN + 1] = {0};
    int count = recent_ratings(history, ratings), low = ratings[0], high = ratings[0];
    for (int i = 1; i < count; i++) {
        low = MIN(low, ratings[i]);
        high = MAX(high, ratings[i]);
    }
    /* Translators: read aloud for a graph. */
    const char *words = gui_format(gui, _("Rating from %d to %d"), ratings[0], ratings[count - 1]);
    gui_add(gui, (Node){gui_format(gui, "%s.graph", id), ROLE_IMAGE, words, .rect = rect});
    Rect plot = rect_inset(rect, 4, 4);
    float scale = plot.h / fmaxf(LEAST_SPAN, (float)(high - low));
    Vec last = {0};
    for (int i = 0; i < count; i++) {
        Vec at = {plot.x + plot.w * (float)i / (float)(count - 1),
                  rect_center(plot).y - ((float)ratings[i] - (float)(low + high) / 2) * scale};
        if (i > 0)
            draw_line(gui, last, at, 2, gui->styles.accent);
        last = at;
    }
    draw_disc(gui, last, 8, gui->styles.accent);
}

static Panel begin(Gui *gui, Rect rect, const char *id, const char *title)
{
    Panel panel = panel_begin(gui, rect, (Node){id, .label = title}, STYLE_PANEL, PADDING);
    panel.min_height = rect.h;
    rect = rect_inset(rect, PADDING, PADDING);
    label(gui, cut_top(&rect, HEADING_HEIGHT, 0), title, FONT_BODY, TONE_DIM, ALIGN_LEFT);
    return panel;
}

static Rect body_of(Rect rect)
{
    rect = rect_inset(rect, PADDING, PADDING);
    cut_top(&rect, HEADING_HEIGHT, 2);
    return rect;
}

static void draw_rating(Gui *gui, Rect rect, Field field, const Rating *rating)
{
    Panel panel = begin(gui, rect, field.id, field.label);
    Rect body = body_of(rect);
    if (rating->history->len == 0) {
        label(gui, body, field.hint, FONT_SMALL, TONE_DIM, ALIGN_CENTER);
    } else {
        Rect figure = cut_left(&body, 84, GAP);
        add_label(gui, &figure, 36, gui_format(gui, "%d", rating_value(rating)),
                  (Font){28, WEIGHT_BOLD}, TONE_PLAIN, ALIGN_LEFT);
        draw_graph(gui, body, field.id, rating->history);
    }
    panel_end(gui, &panel, 0, &rect, 0);
}

/* The commonest first. Returns how many. */
static int recurring_mistakes(const GArray *mistakes, ProgressEntry habits[HABITS_SHOWN + 1])
{
    int count = 0;
    for (guint i = 0; i < mistakes->len; i++) {
        ProgressEntry entry = g_array_index(mistakes, ProgressEntry, i);
        if (entry.count < RECURS_FROM || !habit_title(entry.id))
            continue;
        int at = count;
        for (; at > 0 && habits[at - 1].count < entry.count; at--)
            habits[at] = habits[at - 1];
        habits[at] = entry;
        count = MIN(count + 1, HABITS_SHOWN);
    }
    return count;
}

static void draw_habits(Gui *gui, Rect rect, const ProgressEntry *habits, int count)
{
    Panel panel = begin(gui, rect, "progress.habits", _("Mistakes that recur"));
    Rect body = body_of(rect);
    float height = floorf(body.h / HABITS_SHOWN);
    bool has_bars = body.w >= 240; /* else the names need the room */
    for (int i = 0; i < count; i++) {
        Rect row = cut_top(&body, height, 0);
        Rect number = cut_right(&row, has_bars ? 34 : 22, 4);
        Rect name = has_bars ? cut_left(&row, roundf(body.w * 0.6F), GAP) : row;
        label(gui, name, habit_title(habits[i].id), FONT_BODY, TONE_PLAIN, ALIGN_LEFT);
        label(gui, number, gui_format(gui, "%d", habits[i].count), FONT_STRONG, TONE_PLAIN,
              ALIGN_RIGHT);
        if (!has_bars)
            continue;
        Rect bar = rect_around(rect_center(row), row.w, 6);
        bar.w = fmaxf(bar.h, bar.w * (float)habits[i].count / (float)habits[0].count);
        draw_box(gui, bar, bar.h / 2, gui->styles.accent);
    }
    panel_end(gui, &panel, 0, &rect, 0);
}

static bool is_empty(const Progress *progress)
{
    return !progress->playing.history->len && !progress->lessons->len && !progress->solved->len &&
           !progress->failed->len && !progress->mistakes->len && !progress->missed_wins->len;
}

static void add_title(Frame *frame, Rect *column)
{
    Gui *gui = frame->gui;
    bool narrow = gui->display.width < NARROW_WINDOW; /* the button then goes underneath */
    if (narrow)
        add_heading(gui, column, _("Your progress"));
    if (narrow && is_empty(&frame->app->progress))
        return;
    Rect row = cut_top(column, CONTROL_HEIGHT, 2);
    Button reset = {.id = "reset-progress", _("Reset progress"), STYLE_LINK};
    Rect place = narrow ? row : cut_right(&row, fminf(button_width(gui, reset), row.w / 2), GAP);
    row.y += 2; /* level with the button's words */
    if (!narrow)
        add_heading(gui, &row, _("Your progress"));
    if (!is_empty(&frame->app->progress))
        action_button(frame, place, (ActionButton){reset, ACT(ACTION_RESET_PROGRESS)});
}

void add_progress(Frame *frame, Rect *column)
{
    Gui *gui = frame->gui;
    const Progress *progress = &frame->app->progress;
    ProgressEntry habits[HABITS_SHOWN + 1];
    int habit_count = recurring_mistakes(progress->mistakes, habits);
    int count = 2 + (habit_count > 0);
    int across = CLAMP((int)((column->w + PANEL_GAP) / (PANEL_MIN + PANEL_GAP)), 1, count);
    add_title(frame, column);
    Rect places[3] = {0}, row = {0};
    for (int i = 0; i < count; i++) {
        if (i % across == 0)
            row = cut_top(column, PANEL_HEIGHT, PANEL_GAP);
        places[i] = rect_part(row, i % across, MIN(across, count - i / across * across), PANEL_GAP);
    }
    draw_rating(gui, places[0],
                (Field){"progress.playing", _("Playing rating"),
                        _("Finish a round against the computer without taking a move back.")},
                &progress->playing);
    draw_rating(gui, places[1],
                (Field){"progress.puzzles", _("Puzzle rating"), _("Solve a puzzle to get one.")},
                &progress->puzzles);
    if (habit_count > 0)
        draw_habits(gui, places[2], habits, habit_count);
}
