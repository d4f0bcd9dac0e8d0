#include "game/screens/scoreboard.h"

#include "game/model/levels.h"
#include "game/model/play.h"

#define SLIM 240.0F
#define ROOM_FOR_CLOCKS 330.0F
/* In such a row: the clocks, the stones and the score. */
#define NOT_FOR_NAMES 236.0F
#define CLOCK_WIDTH 62.0F
#define WARNING_WIDTH 100.0F

const char *score_text(Frame *frame)
{
    const Session *session = app_session(frame->app);
    Score score = match_score(&session->match);
    return session->kind->policy.scored
               ? gui_format(frame->gui, "%d : %d", score.wins[SEAT_ONE], score.wins[SEAT_TWO])
               : "";
}

static void draw_name(Frame *frame, Rect rect, Seat seat, Align align)
{
    const char *name = session_name(app_session(frame->app), seat);
    float width = fminf(text_width(frame->gui, name, FONT_STRONG) + 25, rect.w);
    rect.x += (rect.w - width) * (float)align / 2;
    rect.w = width;
    draw_stone_icon(frame, rect_center(cut_left(&rect, 18, 6)), 14,
                    game_color_of(app_game(frame->app), seat));
    label(frame->gui, rect, name, FONT_STRONG, TONE_PLAIN, ALIGN_LEFT);
}

/* The player's and the step's, in a match against the ladder, once the player has one. */
static bool find_ratings(const App *app, int ratings[2])
{
    int step = level_step(app, app->match_session.match.opponent);
    if (!step || app->side_session.kind || app->progress.playing.history->len == 0)
        return false;
    ratings[SEAT_ONE] = rating_value(&app->progress.playing);
    ratings[SEAT_TWO] = ladder_step(step)->rating;
    return true;
}

const char *time_text(Gui *gui, int ms)
{
    int seconds = (MAX(0, ms) + 999) / 1000;
    if (seconds >= 3600)
        return gui_format(gui, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return gui_format(gui, "%d:%02d", seconds / 60, seconds % 60);
}

static void draw_time(Frame *frame, Rect rect, Seat seat, const char *id)
{
    Gui *gui = frame->gui;
    const Session *session = app_session(frame->app);
    int left = session_time_left_ms(session, seat);
    bool runs = play_clock_runs(frame->app) && game_step(app_game(frame->app)).seat == seat;
    if (runs)
        gui_redraw_at(gui, gui->now + MAX(0, left - 1) % 1000 + 1);
    bool low = session_time_is_low(session, seat);
    StyleRole role = runs ? STYLE_PRIMARY : STYLE_BUTTON;
    if (low)
        role = STYLE_ERROR;
    const char *time = time_text(gui, left);
    const char *name = low ? _("Little time left") : _("Time left");
    /* The clocks on the scoreboard are told apart only by where they are. */
    if (g_str_has_prefix(id, "clock."))
        name = gui_format(gui, "%s, %s", session_name(session, seat), name);
    gui_add(gui, (Node){id, ROLE_STATUS, name, time, STATE_TICKING | (runs ? STATE_CHECKED : 0U),
                        .rect = rect});
    draw_surface(gui, rect, role);
    Rgba ink = gui_style(gui, role)->text;
    if (low && runs)
        draw_outline(gui, rect, fminf(gui->styles.radius, rect.h / 3), 2, ink);
    if (low && rect.w >= WARNING_WIDTH)
        draw_icon(gui, rect_center(cut_left(&rect, 40, -14)), ICON_WARNING, ink);
    rect = rect_inset(rect, 4, 0);
    bool large = rect.h > 24 && text_width(gui, time, FONT_HEADING) <= rect.w;
    draw_text(gui, rect, time, large ? FONT_HEADING : FONT_STRONG, ink, ALIGN_CENTER);
}

static void draw_clock(Frame *frame, Rect rect, Seat seat)
{
    draw_time(frame, rect, seat, gui_format(frame->gui, "clock.%d", seat + 1));
}

void add_status_clock(Frame *frame, Rect *bar, bool always)
{
    const Session *session = app_session(frame->app);
    const Game *game = app_game(frame->app);
    Seat seat = game_step(game).seat;
    if (!clock_is_on(game->terms.clock) || session_is_over(session))
        return;
    bool low = session_time_is_low(session, seat);
    if (!low && !always)
        return;
    float width = low && bar->w > 420 ? WARNING_WIDTH : CLOCK_WIDTH;
    bool narrow = frame->gui->display.width < NARROW_WINDOW;
    draw_time(frame, narrow ? cut_top(bar, 22, 2) : cut_right(bar, width, 4), seat, "clock");
}

static void add_slim(Frame *frame, Rect *column, const char *caption, float gap)
{
    Gui *gui = frame->gui;
    const Session *session = app_session(frame->app);
    Panel panel = panel_begin(gui, *column, (Node){.id = "score"}, STYLE_PANEL, GAP);
    for (int seat = SEAT_ONE; seat <= SEAT_TWO; seat++) {
        Rect row = cut_top(&panel.inside, 24, 2);
        int wins = match_score(&session->match).wins[seat];
        if (session->kind->policy.scored)
            row.w -= GAP + label(gui, row, gui_format(gui, "%d", wins), FONT_HEADING, TONE_PLAIN,
                                 ALIGN_RIGHT);
        draw_name(frame, row, (Seat)seat, ALIGN_LEFT);
        if (clock_is_on(session->match.round.terms.clock))
            draw_clock(frame, cut_top(&panel.inside, 26, 4), (Seat)seat);
    }
    add_label(gui, &panel.inside, 30, caption, (Font){11, WEIGHT_REGULAR}, TONE_DIM, ALIGN_LEFT);
    panel_end(gui, &panel, 4, column, gap);
}

static bool names_fit(Frame *frame, float width)
{
    bool fit = true;
    for (int seat = SEAT_ONE; seat <= SEAT_TWO; seat++)
        fit &= text_shows_whole(frame->gui, (Vec){width, 18},
                                session_name(app_session(frame->app), (Seat)seat), FONT_STRONG);
    return fit;
}

void add_scoreboard(Frame *frame, Rect *column, const char *caption, bool compact, float gap)
{
    if (column->w < SLIM || frame->gui->display.width < NARROW_WINDOW) {
        add_slim(frame, column, caption, gap);
        return;
    }
    Gui *gui = frame->gui;
    bool timed = clock_is_on(app_game(frame->app)->terms.clock);
    int ratings[2] = {0};
    bool rated = !timed && !compact && find_ratings(frame->app, ratings);
    float roomy_height = timed ? 104 : 80;
    Rect rect = cut_top(column, compact ? 42 : roomy_height, gap);
    gui_open(gui, (Node){.id = "score", .rect = rect});
    draw_surface(gui, rect, STYLE_PANEL);
    Rect inside = compact ? rect_inset(rect, 6, 2) : rect_inset(rect, 12, 10);
    bool flanked = timed && compact && rect.w >= ROOM_FOR_CLOCKS &&
                   names_fit(frame, (rect.w - NOT_FOR_NAMES) / 2);
    if (flanked) {
        inside = rect_inset(rect, 3, 3);
        draw_clock(frame, cut_left(&inside, CLOCK_WIDTH - 6, 5), SEAT_ONE);
        draw_clock(frame, cut_right(&inside, CLOCK_WIDTH - 6, 5), SEAT_TWO);
    }
    Rect foot = cut_bottom(&inside, 18, compact ? 0 : 4);
    Font figures = {compact ? 15 : fminf(30, floorf(rect.w / 12)), WEIGHT_BOLD};
    float middle =
        fminf(inside.w * 0.36F, text_width(gui, score_text(frame), figures) + rect.w / 20);
    label(gui, rect_around(rect_center(inside), middle, inside.h), score_text(frame), figures,
          TONE_PLAIN, ALIGN_CENTER);
    for (int seat = SEAT_ONE; seat <= SEAT_TWO; seat++) {
        Rect side = rect_part(inside, seat, 2, middle);
        if (timed && !compact)
            draw_clock(frame, rect_inset(cut_bottom(&side, 32, 4), fmaxf(0, side.w - 104) / 2, 0),
                       (Seat)seat);
        else if (timed && !flanked)
            draw_clock(frame, seat == SEAT_ONE ? cut_left(&foot, 56, 4) : cut_right(&foot, 56, 4),
                       (Seat)seat);
        Rect under = rated ? cut_bottom(&side, 16, 0) : side;
        draw_name(frame, side, (Seat)seat, ALIGN_CENTER);
        if (rated)
            label(gui, under, gui_format(gui, "%d", ratings[seat]), FONT_SMALL, TONE_DIM,
                  ALIGN_CENTER);
    }
    label(gui, foot, caption, compact ? (Font){11, WEIGHT_REGULAR} : FONT_SMALL, TONE_DIM,
          ALIGN_CENTER);
    gui_close(gui);
}
