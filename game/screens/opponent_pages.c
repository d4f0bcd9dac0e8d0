/* The pages for choosing whom to play or watch. */
#include "game/screens/screens.h"

#include "engine/net/online.h"
#include "game/model/play.h"
#include "game/screens/widgets.h"

#include <string.h>

static void add_level(Frame *frame, Rect *column, int index)
{
    const App *app = frame->app;
    const AiEntry *ai = &app->catalog.ais[index];
    Problem reason;
    bool plays = ai_plays_size(ai, app_game(app)->board.size, &reason);
    bool chosen = strcmp(ai->id, app_session(app)->match.opponent) == 0;
    const char *about = plays ? ai->description : reason.text;
    float width = column->w - 56;
    Rect rect = cut_top(column, paragraph_height(frame, width, about, FONT_SMALL) + 44, GAP / 2);
    draw_panel(frame, rect);
    Rgba ink = button_face(frame, rect,
                           (Button){.action = ACT(ACTION_LEVEL, index),
                                    chosen ? STYLE_SELECTED : STYLE_QUIET,
                                    .disabled = !plays});
    rect = rect_inset(rect, 14, 10);
    Rect mark = cut_right(&rect, 20, GAP);
    if (chosen)
        draw_icon(frame, rect_center(mark), ICON_CHECK, frame_ink(frame, INK_ACCENT));
    draw_label(frame, cut_top(&rect, 22, 0), ai->name, FONT_STRONG,
               plays ? frame_ink(frame, INK_TEXT) : ink, ALIGN_LEFT);
    draw_paragraph(frame, rect, about, FONT_SMALL, frame_ink(frame, INK_TEXT_DIM), ALIGN_LEFT);
}

void draw_levels_page(Frame *frame)
{
    Rect column = page_begin(frame, tr(S_CHOOSE_LEVEL), SCROLL_PAGE);
    for (int i = 0; i < frame->app->catalog.ai_count; i++)
        add_level(frame, &column, i);
    cut_top(&column, GAP, 0);
    Button buttons[] = {{.label = tr(S_WATCH_TWO), ACT(ACTION_SCREEN, .index = SCREEN_WATCH)},
                        {.label = tr(S_OPEN_PLUGINS), ACT(ACTION_OPEN_FOLDER, FOLDER_PLUGINS)}};
    button_row(frame, add_row(&column), buttons, 2);
    scroll_end(frame, column);
}

void draw_watch_page(Frame *frame)
{
    const App *app = frame->app;
    Rect column = page_begin(frame, tr(S_WATCH_TWO), SCROLL_PAGE);
    add_paragraph(frame, &column, tr(S_WATCH_TEXT), FONT_BODY, INK_TEXT_DIM);
    const AiEntry *black = catalog_find_ai(&app->catalog, app->watch.ais[SEAT_ONE]);
    const AiEntry *white = catalog_find_ai(&app->catalog, app->watch.ais[SEAT_TWO]);
    if (black && white)
        button(frame, add_row(&column),
               (Button){.label = say(S_START, black->name, white->name).text,
                        ACT(ACTION_WATCH),
                        STYLE_PRIMARY});
    float bottom = column.y;
    for (int seat = SEAT_ONE; seat <= SEAT_TWO; seat++) {
        Rect list = rect_part(column, seat, 2, GAP);
        add_heading(frame, &list, tr(seat == SEAT_ONE ? S_TAKES_BLACK : S_TAKES_WHITE));
        Rect panel = cut_top(&list, CONTROL_HEIGHT * (float)app->catalog.ai_count, GAP);
        draw_panel(frame, panel);
        for (int i = 0; i < app->catalog.ai_count; i++) {
            const AiEntry *ai = &app->catalog.ais[i];
            button(
                frame, cut_top(&panel, CONTROL_HEIGHT, 0),
                (Button){.label = ai->name,
                         {.kind = ACTION_WATCH_PICK, i, seat},
                         strcmp(ai->id, app->watch.ais[seat]) == 0 ? STYLE_SELECTED : STYLE_QUIET,
                         .disabled =
                             !ai_plays_size(ai, app->match_session.match.round.board.size, NULL)});
        }
        bottom = list.y;
    }
    column.y = bottom;
    scroll_end(frame, column);
}

static void add_way(Frame *frame, Rect *column, StringId title, StringId text, Button choice)
{
    float height = paragraph_height(frame, column->w - 32, tr(text), FONT_BODY);
    Rect panel = cut_top(column, height + CONTROL_HEIGHT + 68, GAP);
    draw_panel(frame, panel);
    panel = rect_inset(panel, 16, 14);
    draw_label(frame, cut_top(&panel, 24, 4), tr(title), FONT_HEADING, frame_ink(frame, INK_TEXT),
               ALIGN_LEFT);
    draw_paragraph(frame, panel, tr(text), FONT_BODY, frame_ink(frame, INK_TEXT_DIM), ALIGN_LEFT);
    button(frame, cut_bottom(&panel, CONTROL_HEIGHT, 0), choice);
}

void draw_online_page(Frame *frame)
{
    Rect column = page_begin(frame, tr(S_PLAY_ONLINE), SCROLL_PAGE);
    add_way(frame, &column, S_JOIN, S_JOIN_TEXT,
            (Button){.label = tr(S_PASTE_INVITATION), ACT(ACTION_PASTE), STYLE_PRIMARY});
    add_way(frame, &column, S_HOST_LOCAL, S_HOST_LOCAL_TEXT,
            (Button){.label = tr(S_HOST_LOCAL_BUTTON), ACT(ACTION_HOST, ONLINE_THIS_MACHINE)});
    add_way(frame, &column, S_HOST_NETWORK, S_HOST_NETWORK_TEXT,
            (Button){.label = tr(S_HOST_NETWORK_BUTTON), ACT(ACTION_HOST, ONLINE_OTHER_MACHINES)});
    add_paragraph(frame, &column, tr(S_ONLINE_FOOTNOTE), FONT_SMALL, INK_TEXT_DIM);
    scroll_end(frame, column);
}
