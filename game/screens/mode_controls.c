#include "game/screens/mode_controls.h"

#include "game/model/online_session.h"
#include "game/screens/widgets.h"

#include <string.h>

enum { ONE_ROW_LEVELS = 4, COMPACT_SLOTS = 5, GRID_COLUMNS = 3, GRID_SLOTS = 9 };

static bool shows_levels(const App *app)
{
    return app_session(app)->kind->policy.picks_level && session_ai(app_session(app), SEAT_TWO);
}

int mode_control_rows(const App *app)
{
    return shows_levels(app) || online_session_snapshot(app) ? 2 : 1;
}

static Button choice(const char *label, Action action, bool selected)
{
    return (Button){.label = label, action, selected ? STYLE_SELECTED : STYLE_QUIET};
}

static void draw_modes(Frame *frame, Rect row)
{
    const App *app = frame->app;
    if (app_session(app)->kind->policy.pauses) {
        button(frame, row, (Button){.label = tr(S_STOP_WATCHING), ACT(ACTION_LEAVE)});
        return;
    }
    bool online = online_session_snapshot(app);
    Button modes[] = {
        choice(tr(S_TWO_PLAYERS), ACT(ACTION_TWO_PLAYERS), !online && !shows_levels(app)),
        choice(tr(S_VS_COMPUTER), ACT(ACTION_VS_COMPUTER), shows_levels(app)),
        choice(tr(S_PLAY_ONLINE), ACT(ACTION_SCREEN, .index = SCREEN_ONLINE), online)};
    if (!app_session(app)->kind->policy.scored)
        modes[2] = choice(tr(S_END_PRACTICE), ACT(ACTION_LEAVE), false);
    segmented(frame, row, modes, 3);
}

/* As many levels as fit, the chosen one always among them, and then a way to the full list. */
static int level_buttons(const App *app, Button *buttons, int slots)
{
    const Catalog *catalog = &app->catalog;
    int size = app_game(app)->board.size;
    bool more = catalog->ai_count > slots;
    for (int i = 0; i < catalog->ai_count; i++)
        more |= !ai_plays_size(&catalog->ais[i], size, NULL); /* the list gives the reason */
    int count = 0;
    for (int i = 0; i < catalog->ai_count; i++) {
        const AiEntry *ai = &catalog->ais[i];
        bool chosen = strcmp(ai->id, app_session(app)->match.opponent) == 0;
        if (count < slots - more)
            count++;
        else if (!chosen)
            continue;
        buttons[count - 1] = choice(ai->name, ACT(ACTION_LEVEL, .index = i), chosen);
        buttons[count - 1].disabled = !ai_plays_size(ai, size, NULL);
    }
    if (more)
        buttons[count++] = choice(tr(S_MORE), ACT(ACTION_SCREEN, .index = SCREEN_LEVELS), false);
    return count;
}

static void add_levels(Frame *frame, Rect *column, bool compact, float gap)
{
    const App *app = frame->app;
    Button buttons[GRID_SLOTS];
    int count = level_buttons(app, buttons, compact ? COMPACT_SLOTS : GRID_SLOTS);
    if (count == 0)
        return;
    if (compact || count <= ONE_ROW_LEVELS) {
        segmented(frame, cut_top(column, CONTROL_HEIGHT, gap), buttons, count);
    } else {
        int rows = (count + GRID_COLUMNS - 1) / GRID_COLUMNS;
        Rect grid = cut_top(column, CONTROL_HEIGHT * (float)rows, gap);
        draw_panel(frame, grid);
        for (int i = 0; i < count; i++) {
            int line = i / GRID_COLUMNS;
            Rect row = {grid.x, grid.y + CONTROL_HEIGHT * (float)line, grid.w, CONTROL_HEIGHT};
            button(frame, rect_part(row, i % GRID_COLUMNS, GRID_COLUMNS, 0), buttons[i]);
        }
    }
    const AiEntry *ai = catalog_find_ai(&app->catalog, app_session(app)->match.opponent);
    if (ai && !compact) {
        Rect text = rect_inset(*column, 4, 0);
        cut_top(column,
                draw_paragraph(frame, text, ai->description, FONT_SMALL,
                               frame_ink(frame, INK_TEXT_DIM), ALIGN_LEFT),
                GAP + 2);
    }
}

static void draw_online_row(Frame *frame, Rect row)
{
    const OnlineSnapshot *online = online_session_snapshot(frame->app);
    Button buttons[] = {{.label = tr(S_COPY_INVITATION),
                         ACT(ACTION_COPY_INVITATION),
                         online->opponent_seen ? STYLE_PLAIN : STYLE_PRIMARY},
                        {.label = tr(S_LEAVE), ACT(ACTION_LEAVE)}};
    bool invites = online->invitation[0] != '\0';
    button_row(frame, row, buttons + !invites, 1 + invites);
}

void add_mode_controls(Frame *frame, Rect *column, bool compact)
{
    float gap = compact ? GAP / 2 : GAP;
    draw_modes(frame, cut_top(column, CONTROL_HEIGHT, gap));
    if (shows_levels(frame->app))
        add_levels(frame, column, compact, gap);
    else if (online_session_snapshot(frame->app))
        draw_online_row(frame, cut_top(column, CONTROL_HEIGHT, gap));
}
