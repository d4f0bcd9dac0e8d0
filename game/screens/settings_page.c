#include "game/screens/screens.h"

#include "game/screens/widgets.h"

#include <string.h>

#define THEME_WIDTH 170.0F
#define THEME_HEIGHT 68.0F

static void add_match(Frame *frame, Rect *column)
{
    int size = frame->app->match_session.match.round.board.size;
    Button sizes[] = {{.label = tr(S_SIZE_STANDARD),
                       ACT(ACTION_BOARD_SIZE, .index = 15),
                       size == 15 ? STYLE_SELECTED : STYLE_QUIET},
                      {.label = tr(S_SIZE_QUICK),
                       ACT(ACTION_BOARD_SIZE, .index = 9),
                       size == 9 ? STYLE_SELECTED : STYLE_QUIET}};
    add_heading(frame, column, tr(S_MATCH_HEADING));
    segmented(frame, add_row(column), sizes, 2);
    Button buttons[] = {{.label = tr(S_NEW_MATCH), ACT(ACTION_NEW_MATCH)},
                        {.label = tr(S_WATCH_TWO), ACT(ACTION_SCREEN, .index = SCREEN_WATCH)}};
    button_row(frame, add_row(column), buttons, 2);
}

static void draw_preview(Frame *frame, Rect rect, const Look *look)
{
    static const Point stones[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    draw_box(frame, rect_inset(rect, 1, 1), 6, look->inks[INK_BOARD]);
    draw_sprite(frame, &look->assets[ASSET_BOARD], 0, rect, 6, 1);
    draw_outline(frame, rect, 6, 1, 0x8A8F9860);
    float cell = rect.w * 0.42F;
    Vec origin = {rect.x + (rect.w - cell) / 2, rect.y + (rect.h - cell) / 2};
    for (int i = 0; i < 2; i++) {
        float offset = cell * (float)i - 0.5F;
        draw_box(frame, (Rect){rect.x, origin.y + offset, rect.w, 1}, 0, look->inks[INK_GRID]);
        draw_box(frame, (Rect){origin.x + offset, rect.y, 1, rect.h}, 0, look->inks[INK_GRID]);
    }
    for (int i = 0; i < 3; i++) {
        Vec at = {origin.x + cell * (float)stones[i].x, origin.y + cell * (float)stones[i].y};
        draw_sprite(frame, &look->assets[i % 2 ? ASSET_WHITE : ASSET_BLACK], i,
                    rect_around(at, cell - 1, cell - 1), 0, 1);
    }
}

static void draw_theme(Frame *frame, Rect rect, int index)
{
    const App *app = frame->app;
    const ThemeEntry *theme = &app->catalog.themes[index];
    bool chosen = strcmp(theme->id, app->settings.theme) == 0;
    draw_panel(frame, rect);
    Rgba ink = button_face(frame, rect,
                           (Button){.action = ACT(ACTION_THEME, .index = index),
                                    chosen ? STYLE_SELECTED : STYLE_QUIET});
    rect = rect_inset(rect, 8, 8);
    Rect picture = cut_left(&rect, rect.h, GAP);
    if (index < app->preview_count)
        draw_preview(frame, picture, &app->previews[index]);
    if (chosen)
        draw_icon(frame, rect_center(cut_right(&rect, 18, 2)), ICON_CHECK,
                  frame_ink(frame, INK_ACCENT));
    draw_caption(frame, rect, theme->name, FONT_STRONG, ink, ALIGN_LEFT);
}

static void add_themes(Frame *frame, Rect *column)
{
    add_heading(frame, column, tr(S_THEME_HEADING));
    int columns = (int)fmaxf(2, column->w / THEME_WIDTH);
    Rect row = {0};
    for (int i = 0; i < frame->app->catalog.theme_count; i++) {
        if (i % columns == 0)
            row = cut_top(column, THEME_HEIGHT, GAP);
        draw_theme(frame, rect_part(row, i % columns, columns, GAP), i);
    }
}

static void add_toggle(Frame *frame, Rect *column, StringId label, Switch which, bool on)
{
    add_switch(frame, column, tr(label), ACT(ACTION_TOGGLE, .index = (int)which), on);
}

static void add_senses(Frame *frame, Rect *column)
{
    const Settings *settings = &frame->app->settings;
    add_heading(frame, column, tr(S_PLACING_HEADING));
    add_toggle(frame, column, S_CONFIRM_TOUCH, SWITCH_TOUCH, settings->confirm_on_touch);
    add_toggle(frame, column, S_CONFIRM_MOUSE, SWITCH_MOUSE, settings->confirm_on_mouse);
    add_heading(frame, column, tr(S_SOUND_HEADING));
    add_toggle(frame, column, S_SOUND, SWITCH_SOUND, settings->sound);
    Rect row = add_row(column);
    draw_panel(frame, row);
    row = rect_inset(row, 14, 0);
    draw_label(frame, cut_left(&row, 110, 0), say(S_VOLUME, settings->volume).text, FONT_BODY,
               frame_ink(frame, INK_TEXT), ALIGN_LEFT);
    slider(frame, row, ACT(ACTION_VOLUME), settings->volume, 100, 5);
    add_toggle(frame, column, S_REDUCED_MOTION, SWITCH_MOTION, settings->reduced_motion);
}

static void add_computer(Frame *frame, Rect *column)
{
    const App *app = frame->app;
    add_heading(frame, column, tr(S_COMPUTER_HEADING));
    add_stepper(frame, column, tr(S_THINK_TIME),
                say(S_SECONDS, app->settings.think_time_ms / 1000.0).text, ACT(ACTION_THINK_TIME));
    for (int i = 0; i < app->catalog.ai_count; i++) {
        const AiEntry *ai = &app->catalog.ais[i];
        if (ai->option_count > 0)
            draw_label(frame, cut_top(column, 28, 2), ai->name, FONT_STRONG,
                       frame_ink(frame, INK_TEXT), ALIGN_LEFT);
        for (int index = 0; index < ai->option_count; index++) {
            const AiOption *option = &ai->options[index];
            Action step = {.kind = ACTION_OPTION, i * AI_OPTIONS_MAX + index, 1};
            char value[OPTION_CHOICE_SIZE];
            ai_option_text(option, value);
            if (option->type == FIVELINE_OPTION_SWITCH)
                add_switch(frame, column, option->name, step, option->value);
            else
                add_stepper(frame, column, option->name, value, step);
        }
    }
}

static void add_folders(Frame *frame, Rect *column)
{
    const Catalog *catalog = &frame->app->catalog;
    Button folders[] = {{.label = tr(S_PLUGINS), ACT(ACTION_OPEN_FOLDER, FOLDER_PLUGINS)},
                        {.label = tr(S_THEMES), ACT(ACTION_OPEN_FOLDER, FOLDER_THEMES)},
                        {.label = tr(S_GAMES), ACT(ACTION_OPEN_FOLDER, FOLDER_GAMES)},
                        {.label = tr(S_SETTINGS), ACT(ACTION_OPEN_FOLDER, FOLDER_SETTINGS)}};
    add_heading(frame, column, tr(S_FOLDERS_HEADING));
    button_row(frame, add_row(column), folders, 4);
    add_paragraph(frame, column, tr(S_FOLDERS_TEXT), FONT_SMALL, INK_TEXT_DIM);
    for (int i = 0; i < catalog->refusal_count; i++)
        add_paragraph(frame, column, catalog->refusals[i].reason.text, FONT_SMALL, INK_ACCENT);
}

void draw_settings_page(Frame *frame)
{
    Rect column = page_begin(frame, tr(S_SETTINGS), SCROLL_PAGE);
    add_match(frame, &column);
    add_themes(frame, &column);
    add_senses(frame, &column);
    add_folders(frame, &column);
    add_computer(frame, &column); /* last, since plugins can make it any length */
    add_paragraph(frame, &column, say(S_VERSION, FIVELINE_VERSION).text, FONT_SMALL, INK_TEXT_DIM);
    scroll_end(frame, column);
}
