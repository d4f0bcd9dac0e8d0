#include "game/screens/settings_page.h"

#include "game/screens/ai_options.h"
#include "game/screens/diagram.h"
#include "game/screens/rule_card.h"

#include <string.h>

#define THEME_WIDTH 200.0F
#define THEME_PICTURE 56.0F

static void add_toggle(Frame *frame, Rect *column, Field field, Switch which, bool on)
{
    if (add_switch(frame->gui, column, field, on))
        frame->action = ACT(ACTION_TOGGLE, (int)which);
}

static void add_game(Frame *frame, Rect *column)
{
    Gui *gui = frame->gui;
    const Settings *settings = &frame->app->settings;
    Terms terms = frame->app->match_session.match.round.terms;
    add_heading(gui, column, _("Match"));
    if (draw_rule_card(gui, cut_top(column, rule_card_height(gui, column->w, terms), GAP), terms,
                       "change"))
        frame->action = ACT(ACTION_SCREEN, SCREEN_RULES);
    ActionButton sizes[] = {
        {{.id = "size.15", _("15×15 standard")}, ACT(ACTION_BOARD_SIZE, 15)},
        {{.id = "size.9", _("9×9 quick")}, ACT(ACTION_BOARD_SIZE, 9)},
        {{.id = "size.other", _("Other size…")}, ACT(ACTION_SCREEN, SCREEN_RULES)}};
    add_action_segments(frame, column, sizes, 3, terms.size == 15 ? 0 : 1 + (terms.size != 9), GAP);
    ActionButton buttons[] = {
        {{.id = "new-match", _("New match")}, ACT(ACTION_NEW_MATCH)},
        {{.id = "watch", _("Watch two AIs")}, ACT(ACTION_SCREEN, SCREEN_WATCH)}};
    add_action_row(frame, column, buttons, 2, GAP);

    add_heading(gui, column, _("Placing a stone"));
    add_toggle(frame, column,
               (Field){"confirm-touch", _("Confirm on touch"), _("The first tap only aims.")},
               SWITCH_TOUCH, settings->confirm_on_touch);
    add_toggle(
        frame, column,
        (Field){"confirm-mouse", _("Confirm with the mouse"), _("The first click only aims.")},
        SWITCH_MOUSE, settings->confirm_on_mouse);
    add_toggle(frame, column,
               (Field){"mark-forbidden", _("Mark forbidden points"),
                       _("In Renju, a cross shows where Black may not play.")},
               SWITCH_FORBIDDEN, settings->mark_forbidden);
}

static void add_computer(Frame *frame, Rect *column)
{
    Gui *gui = frame->gui;
    const App *app = frame->app;
    for (int i = 0; i < app->catalog.ai_count; i++) {
        const AiEntry *ai = &app->catalog.ais[i];
        for (int index = 0, shown = 0; index < ai->option_count; index++) {
            /* The ladder's step is chosen beside the board. */
            if (ai->origin == ORIGIN_BUNDLED && strcmp(ai->options[index].id, "step") == 0)
                continue;
            if (shown++ == 0)
                add_heading(gui, column, plugin_text(ai->name));
            add_ai_option(frame, column, ai, index);
        }
    }
    add_heading(gui, column, _("Every level"));
    Field limit = {"think-time", _("Time for a move"), _("At most. On a clock it may take less.")};
    int step =
        add_stepper(gui, column, limit, seconds_text(gui, app->settings.think_time_ms), true, true);
    if (step != 0)
        frame->action = ACT(ACTION_THINK_TIME, .value = step);
}

static void add_theme(Frame *frame, Rect *column, int index)
{
    Gui *gui = frame->gui;
    const App *app = frame->app;
    const ThemeEntry *theme = &app->catalog.themes[index];
    bool chosen = strcmp(theme->id, app->settings.theme) == 0;
    Button choice = {.id = gui_format(gui, "theme.%s", theme->id), plugin_text(theme->name)};
    Panel card = choice_begin(gui, *column, choice, chosen);
    bool narrow = column->w < THEME_WIDTH; /* the name then goes under the picture */
    Rect row = cut_top(&card.inside, THEME_PICTURE, narrow ? 4 : 0);
    Rect picture = cut_left(&row, THEME_PICTURE, 12);
    if (index < app->preview_count)
        draw_theme_preview(gui, picture, &app->previews[index]);
    if (chosen)
        draw_icon(gui, rect_center(cut_right(&row, 18, 2)), ICON_CHECK, gui->styles.accent);
    if (narrow)
        add_paragraph(gui, &card.inside, choice.label, FONT_STRONG, TONE_PLAIN, 0);
    else
        label(gui, row, choice.label, FONT_STRONG, TONE_PLAIN, ALIGN_LEFT);
    if (panel_end(gui, &card, 0, column, GAP))
        frame->action = ACT(ACTION_THEME, index);
}

static void add_music(Frame *frame, Rect *column)
{
    const Settings *settings = &frame->app->settings;
    add_toggle(
        frame, column,
        (Field){"music", _("Music"), frame->app->look.has_music ? "" : _("This theme has none.")},
        SWITCH_MUSIC, settings->music);
    int volume = settings->music_volume;
    if (settings->music &&
        add_slider(frame->gui, column, (Field){"music-volume", _("Music volume"), ""},
                   gui_format(frame->gui, _("%d%%"), volume), (Range){volume, 100, 5, 0}, &volume))
        frame->action = ACT(ACTION_MUSIC_VOLUME, .value = volume);
}

static void add_senses(Frame *frame, Rect *column)
{
    Gui *gui = frame->gui;
    const Settings *settings = &frame->app->settings;
    add_heading(gui, column, _("Theme"));
    int across = MAX(1, (int)(column->w / THEME_WIDTH));
    Rect row = *column;
    for (int i = 0; i < frame->app->catalog.theme_count; i++) {
        if (i % across == 0)
            row = *column;
        Rect place = rect_part(row, i % across, across, GAP);
        add_theme(frame, &place, i);
        column->y = fmaxf(column->y, place.y);
    }
    add_action_button(
        frame, column,
        (ActionButton){{.id = "install", _("Install a theme…")}, ACT(ACTION_CHOOSE_PACKAGE)});
    add_heading(gui, column, _("Sound and motion"));
    add_toggle(frame, column, (Field){"sound", _("Sound"), ""}, SWITCH_SOUND, settings->sound);
    int volume = settings->volume;
    if (add_slider(gui, column, (Field){"volume", _("Volume"), ""},
                   gui_format(gui, _("%d%%"), volume), (Range){volume, 100, 5, 0}, &volume))
        frame->action = ACT(ACTION_VOLUME, .value = volume);
    add_music(frame, column);
    add_toggle(
        frame, column,
        (Field){"reduced-motion", _("Reduced motion"), _("Nothing slides, sweeps or fades.")},
        SWITCH_MOTION, settings->reduced_motion);
}

static void add_folders(Frame *frame, Rect *column)
{
    static const struct {
        const char *name, *holds;
    } folders[] = {
        [FOLDER_PLUGINS] = {N_("Plugins"), N_("An AI that you put here appears among the levels.")},
        [FOLDER_THEMES] = {N_("Themes"),
                           N_("You can also drop a theme's zip or folder on this window.")},
        [FOLDER_GAMES] = {N_("Games"),
                          N_("Every finished round, as a file that other programs read.")},
        [FOLDER_SETTINGS] = {N_("Settings"), N_("These settings, as a text file.")}};
    Gui *gui = frame->gui;
    add_heading(gui, column, _("Add to the game"));
    add_action_button(frame, column,
                      (ActionButton){{.id = "install", _("Install a theme or an AI…")},
                                     ACT(ACTION_CHOOSE_PACKAGE)});
    add_heading(gui, column, _("Open a folder"));
    for (int i = 0; i < (int)G_N_ELEMENTS(folders); i++) {
        Node node = {gui_format(gui, "folder.%d", i), ROLE_BUTTON, .label = _(folders[i].name)};
        Panel card = panel_begin(gui, *column, node, STYLE_PANEL, 12);
        Rect arrow = cut_right(&card.inside, 16, GAP);
        draw_icon(gui, (Vec){arrow.x + 8, arrow.y + 19}, ICON_NEXT, tone_color(gui, TONE_DIM));
        add_paragraph(gui, &card.inside, node.label, FONT_BODY, TONE_PLAIN, 0);
        add_paragraph(gui, &card.inside, _(folders[i].holds), FONT_SMALL, TONE_DIM, 0);
        if (panel_end(gui, &card, 0, column, GAP / 2))
            frame->action = ACT(ACTION_OPEN_FOLDER, i);
    }
    const Catalog *catalog = &frame->app->catalog;
    if (catalog->refusal_count > 0)
        add_heading(gui, column, _("Could not be loaded"));
    for (int i = 0; i < catalog->refusal_count; i++) {
        Panel card = panel_begin(gui, *column, (Node){.role = ROLE_STATUS}, STYLE_ERROR, 10);
        add_paragraph(gui, &card.inside, catalog->refusals[i].reason.text, FONT_SMALL, TONE_PLAIN,
                      0);
        panel_end(gui, &card, 0, column, GAP / 2);
    }
    cut_top(column, GAP, 0);
    add_paragraph(gui, column, "Fiveline " FIVELINE_VERSION, FONT_SMALL, TONE_DIM, GAP);
}

static void add_reading(Frame *frame, Rect *column, LanguagePicker *languages)
{
    Gui *gui = frame->gui;
    int size = frame->app->settings.text_size;
    add_heading(gui, column, _("Language and text"));
    add_language_row(frame, column, languages);
    int step = add_stepper(gui, column, (Field){"text-size", _("Text size"), ""},
                           gui_format(gui, _("%d%%"), size), size > SETTINGS_TEXT_SIZE_MIN,
                           size < SETTINGS_TEXT_SIZE_MAX);
    if (step != 0)
        frame->action = ACT(ACTION_TEXT_SIZE, .value = step);
}

void draw_settings_page(Frame *frame, Page *page, LanguagePicker *languages)
{
    static const char *const names[] = {N_("Game"), N_("Computer"), N_("Look and sound"),
                                        N_("Files")};
    static void (*const groups[])(Frame *, Rect *) = {add_game, add_computer, add_senses,
                                                      add_folders};
    Rect area = page_header(frame, _("Settings"), _("Done"), PAGE_WIDTH);
    add_tabs(frame->gui, &area, page, names, G_N_ELEMENTS(names));
    Rect column = scroll_begin(frame->gui, "page", &page->scroll, area);
    groups[page->tab](frame, &column);
    if (groups[page->tab] == add_game)
        add_reading(frame, &column, languages);
    scroll_end(frame->gui, column.y);
    draw_language_picker(frame, languages);
}
