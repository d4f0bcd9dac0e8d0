#include "game/screens/screens.h"

#include "game/screens/widgets.h"

#define ROW_HEIGHT 58.0F

/* Its place in the level row. Those no longer installed come last. */
static int level_order(const Catalog *catalog, const char *id)
{
    const AiEntry *ai = catalog_find_ai(catalog, id);
    return ai ? (int)(ai - catalog->ais) : catalog->ai_count;
}

static void draw_tally(Frame *frame, Rect row, const LevelTally *tally)
{
    const AiEntry *ai = catalog_find_ai(&frame->app->catalog, tally->id);
    Sentence figures = say(S_TALLY, tally->wins, tally->losses, tally->draws);
    row.w -= GAP + draw_label(frame, row, figures.text, FONT_BODY, frame_ink(frame, INK_TEXT_DIM),
                              ALIGN_RIGHT);
    draw_label(frame, row, ai ? ai->name : tally->id, FONT_STRONG, frame_ink(frame, INK_TEXT),
               ALIGN_LEFT);
}

static void add_tallies(Frame *frame, Rect *column)
{
    const App *app = frame->app;
    const GameLibrary *library = &app->games.library;
    if (library->level_count == 0)
        return;
    add_heading(frame, column, tr(S_TALLY_HEADING));
    Rect panel = cut_top(column, 26 * (float)library->level_count + 20, GAP);
    draw_panel(frame, panel);
    panel = rect_inset(panel, 14, 10);
    for (int place = 0; place <= app->catalog.ai_count; place++) {
        for (int i = 0; i < library->level_count; i++) {
            if (level_order(&app->catalog, library->levels[i].id) == place)
                draw_tally(frame, cut_top(&panel, 26, 0), &library->levels[i]);
        }
    }
}

static void draw_game(Frame *frame, Rect rect, int index)
{
    const LibraryGame *game = &frame->app->games.library.games[index];
    Rgba text = frame_ink(frame, INK_TEXT);
    Rgba dim = frame_ink(frame, INK_TEXT_DIM);
    draw_panel(frame, rect);
    button_face(frame, rect, (Button){.action = ACT(ACTION_OPEN_GAME, index), STYLE_QUIET});
    rect = rect_inset(rect, 14, 7);
    Rect first = cut_top(&rect, 22, 0);
    GameWords words;
    game_words(game, &frame->app->catalog, &words);
    first.w -= GAP + draw_label(frame, first, words.result.text, FONT_BODY,
                                words.won ? frame_ink(frame, INK_ACCENT) : text, ALIGN_RIGHT);
    draw_label(frame, first, words.title.text, FONT_STRONG, text, ALIGN_LEFT);
    draw_label(frame, rect, words.details.text, FONT_SMALL, dim, ALIGN_LEFT);
}

static void add_games(Frame *frame, Rect *column)
{
    int count = frame->app->games.library.game_count;
    add_heading(frame, column, say(S_GAMES_HEADING, count).text);
    /* Only the rows in sight are laid out, with one more at each end for the focus to move to. */
    int first = (int)fmaxf(0, (frame->clip.y - column->y) / ROW_HEIGHT - 1);
    int end = first + (int)(frame->clip.h / ROW_HEIGHT) + 4;
    for (int i = first; i < end && i < count; i++)
        draw_game(frame,
                  (Rect){column->x, column->y + ROW_HEIGHT * (float)i, column->w, ROW_HEIGHT - 4},
                  i);
    cut_top(column, ROW_HEIGHT * (float)count, 4);
}

void draw_games_page(Frame *frame)
{
    const App *app = frame->app;
    Rect column = page_begin(frame, tr(S_GAMES), SCROLL_GAMES);
    Button buttons[] = {{.label = tr(S_PASTE_GAME), ACT(ACTION_PASTE)},
                        {.label = tr(S_OPEN_FOLDER), ACT(ACTION_OPEN_FOLDER, FOLDER_GAMES)}};
    button_row(frame, add_row(&column), buttons, 2);
    add_tallies(frame, &column);
    if (app->games.library.game_count > 0)
        add_games(frame, &column);
    else
        add_paragraph(frame, &column, game_list_placeholder(&app->games), FONT_BODY, INK_TEXT_DIM);
    scroll_end(frame, column);
}
