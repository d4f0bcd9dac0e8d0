#include "game/screens/games_page.h"
#include "game/model/levels.h"

#include "game/screens/diagram.h"

#define GAMES_WIDTH 980.0F
#define TWO_COLUMNS 840.0F
#define ROW_HEIGHT 104.0F
#define TALLY_WIDTH 160.0F

/* The ladder comes first, then the other AIs, then those no longer installed. */
static int level_order(const App *app, const char *id)
{
    const AiEntry *ai = catalog_find_ai(&app->catalog, id);
    if (ladder_find(id))
        return ladder_find(id) - 1;
    return LADDER_STEPS + (ai ? (int)(ai - app->catalog.ais) : app->catalog.ai_count);
}

static void draw_tally(Frame *frame, Rect rect, const LevelTally *tally)
{
    Gui *gui = frame->gui;
    draw_surface(gui, rect, STYLE_PANEL);
    rect = rect_inset(rect, 10, 7);
    label(gui, cut_top(&rect, 20, 0), level_title(frame->app, tally->id).text, FONT_STRONG,
          TONE_PLAIN, ALIGN_LEFT);
    const char *won = gui_format(gui, ngettext("%d won", "%d won", tally->wins), tally->wins);
    const char *lost =
        gui_format(gui, ngettext("%d lost", "%d lost", tally->losses), tally->losses);
    const char *drawn =
        gui_format(gui, ngettext("%d drawn", "%d drawn", tally->draws), tally->draws);
    label(gui, rect, gui_format(gui, "%s · %s · %s", won, lost, drawn), FONT_SMALL, TONE_DIM,
          ALIGN_LEFT);
}

static void add_tallies(Frame *frame, Rect *column)
{
    const App *app = frame->app;
    const GameLibrary *library = &app->games.library;
    if (library->level_count == 0)
        return;
    add_heading(frame->gui, column, _("Your record"));
    int across = MAX(2, (int)(column->w / TALLY_WIDTH));
    int shown = 0;
    Rect row = {0};
    for (int place = 0; place <= LADDER_STEPS + app->catalog.ai_count; place++) {
        for (int i = 0; i < library->level_count; i++) {
            if (level_order(app, library->levels[i].id) != place)
                continue;
            if (shown % across == 0)
                row = cut_top(column, 52, GAP);
            draw_tally(frame, rect_part(row, shown++ % across, across, GAP), &library->levels[i]);
        }
    }
}

static void add_filter(Frame *frame, Rect *column, TextField *search)
{
    Gui *gui = frame->gui;
    const GameList *games = &frame->app->games;
    add_heading(
        gui, column,
        gui_format(gui, ngettext("%d game", "%d games", games->row_count), games->row_count));
    Button filters[GAMES_FILTER_COUNT];
    for (int i = 0; i < GAMES_FILTER_COUNT; i++)
        filters[i] =
            (Button){.id = gui_format(gui, "filter.%d", i), games_filter_label((GamesFilter)i)};
    Rect beside = *column;
    Rect place = {0};
    if (column->w >= TWO_COLUMNS)
        place = cut_right(&beside, column->w * 0.36F, GAP);
    int pressed = add_choices(gui, &beside, filters, GAMES_FILTER_COUNT, (int)games->filter);
    if (pressed != NONE_PRESSED)
        frame->action = ACT(ACTION_FILTER_GAMES, pressed);
    column->y = beside.y;
    text_field(gui, add_row(place.w > 0 ? &place : column), (Node){"search", .label = _("Search")},
               search, _("Search by player or date"));
    if (g_strcmp0(search->text->str, games->search ? games->search : "") != 0)
        frame->action = ACT(ACTION_SEARCH_GAMES, .text = search->text->str);
}

static void draw_game(Frame *frame, Rect rect, int index)
{
    Gui *gui = frame->gui;
    const LibraryGame *game = &frame->app->games.library.games[index];
    GameWords words;
    game_words(game, &frame->app->catalog, &words);
    Node node = {gui_format(gui, "game.%d", index), ROLE_BUTTON, words.title.text,
                 .value = words.result.text};
    Panel card = panel_begin(gui, rect, node, STYLE_PANEL, 6);
    Rect row = cut_top(&card.inside, rect.h - 12, 0);
    row.x -= 2;
    bool narrow = gui->display.width < NARROW_WINDOW; /* the words need all of it */
    Rect picture = cut_left(&row, narrow ? 0 : row.h, narrow ? 4 : 12);
    if (game->unreadable && !narrow) {
        draw_icon(gui, rect_center(picture), ICON_WARNING, tone_color(gui, TONE_DIM));
    } else if (!narrow) {
        Board board = library_game_board(game);
        draw_thumbnail(frame, picture, &board);
    }
    cut_top(&row, row.w > 340 ? 8 : 2, 0);
    label(gui, cut_top(&row, 23, 0), words.title.text, (Font){15, WEIGHT_BOLD}, TONE_PLAIN,
          ALIGN_LEFT);
    label(gui, cut_top(&row, 21, 0), words.result.text, FONT_BODY,
          words.won ? TONE_ACCENT : TONE_PLAIN, ALIGN_LEFT);
    row.h = row.w > 340 ? 22 : row.h;
    label(gui, row, words.details.text, FONT_SMALL, TONE_DIM, ALIGN_LEFT);
    if (panel_end(gui, &card, 0, &rect, 0))
        frame->action = ACT(ACTION_OPEN_GAME, index);
}

static void add_games(Frame *frame, Rect *column)
{
    const GameList *games = &frame->app->games;
    Rect clip = frame->gui->clip;
    /* Only the rows in sight are laid out, with one more at each end for the focus to move to. */
    int across = column->w >= TWO_COLUMNS ? 2 : 1;
    int first = (int)fmaxf(0, (clip.y - column->y) / ROW_HEIGHT - 1);
    int end = first + (int)(clip.h / ROW_HEIGHT) + 4;
    for (int i = first * across; i < end * across && i < games->row_count; i++) {
        int line = i / across;
        Rect row = {column->x, column->y + ROW_HEIGHT * (float)line, column->w, ROW_HEIGHT - GAP};
        draw_game(frame, rect_part(row, i % across, across, GAP), games->rows[i]);
    }
    int lines = (games->row_count + across - 1) / across;
    cut_top(column, ROW_HEIGHT * (float)lines, 0);
}

void draw_games_page(Frame *frame, Page *page, TextField *search)
{
    Gui *gui = frame->gui;
    const GameList *games = &frame->app->games;
    Rect area = page_header(frame, _("Games"), _("Done"), GAMES_WIDTH);
    ActionButton buttons[] = {
        {{.id = "paste", _("Paste a game")}, ACT(ACTION_PASTE)},
        {{.id = "folder", _("Open folder")}, ACT(ACTION_OPEN_FOLDER, FOLDER_GAMES)}};
    int count = G_N_ELEMENTS(buttons);
    bool in_header = page_header_buttons(frame, buttons, count);
    Rect column = scroll_begin(gui, "page", &page->scroll, area);
    if (!in_header)
        add_action_row(frame, &column, buttons, count, GAP);
    add_tallies(frame, &column);
    if (games->library.game_count > 0)
        add_filter(frame, &column, search);
    add_games(frame, &column);
    if (games->row_count == 0) {
        Panel panel = panel_begin(gui, column, (Node){.role = ROLE_STATUS}, STYLE_PANEL, 18);
        add_paragraph(gui, &panel.inside, game_list_placeholder(games), FONT_BODY, TONE_DIM, 0);
        panel_end(gui, &panel, 0, &column, 0);
    }
    scroll_end(gui, column.y);
}
