#include "game/screens/study/sheets.h"
#include "game/model/study/files.h"

#include "engine/records/edit/turn.h"
#include "engine/records/info.h"
#include "engine/rules/notation.h"
#include "engine/words/records.h"
#include "game/model/study/analysis.h"
#include "game/screens/page.h"
#include "game/screens/study/rows.h"

#define WIDTH 460.0F

static ActionButton cancel_button(const char *label)
{
    return (ActionButton){{.id = "study.cancel", label}, ACT(ACTION_STUDY_CANCEL)};
}

static void add_close(Frame *frame, Rect *column)
{
    add_action_button(frame, column, cancel_button(_("Close")));
}

static void add_pairs(Frame *frame, Rect *column, const ActionButton *buttons, int count)
{
    for (int i = 0; i < count; i += 2)
        add_action_row(frame, column, buttons + i, MIN(2, count - i), GAP);
}

static void add_open(Frame *frame, Rect *column, Sheets *sheets G_GNUC_UNUSED)
{
    Gui *gui = frame->gui;
    const Study *study = &frame->app->study;
    const GPtrArray *recent = study->files.recent;
    ActionButton ways[] = {
        {{"study.browse", _("Open a file…"), .style = STYLE_PRIMARY}, ACT(ACTION_STUDY_OPEN)},
        {{.id = "study.new", _("New study")}, ACT(ACTION_STUDY_NEW, study->key.size)},
        {{.id = "study.paste", _("Paste")}, ACT(ACTION_STUDY_PASTE)},
        {{"study.games", _("Games in this file"),
          .disabled = study->document->collection->games->len < 2},
         ACT(ACTION_STUDY_SHEET, SHEET_COLLECTION)}};
    add_pairs(frame, column, ways, G_N_ELEMENTS(ways));
    gui->default_focus = ways[0].button.id;
    if (recent->len > 0)
        add_heading(gui, column, _("Recent files"));
    Rows rows = rows_take(gui, column, (int)recent->len);
    for (int i = rows.first; i < rows.end; i++) {
        g_autofree char *name = g_filename_display_basename(recent->pdata[i]);
        g_autofree char *folder = g_path_get_dirname(recent->pdata[i]);
        if (draw_row(gui, &rows, i,
                     (Row){gui_format(gui, "study.recent.%d", i), name, .detail = folder}))
            frame->action = ACT(ACTION_STUDY_RECENT, .text = recent->pdata[i]);
    }
    add_close(frame, column);
}

static void add_more(Frame *frame, Rect *column, Sheets *sheets G_GNUC_UNUSED)
{
    Gui *gui = frame->gui;
    const Document *document = frame->app->study.document;
    bool at_root = document->depth == 0;
    bool black = game_to_move(&document->diagram.game) == STONE_BLACK;
    ActionButton position[] = {
        {{.id = "study.defences", _("Show defences")}, ACT(ACTION_STUDY_SOLVE, SOLVER_DEFENDING)},
        {{.id = "study.own", _("In your games…")}, ACT(ACTION_STUDY_SHEET, SHEET_OWN_GAMES)},
        {{.id = "study.other", black ? _("Play White instead") : _("Play Black instead")},
         ACT(ACTION_STUDY_OTHER_SIDE)},
        {{.id = "study.pass", _("Pass")}, ACT(ACTION_STUDY_MOVE, POINT_PASS.x, POINT_PASS.y)}};
    ActionButton tree[] = {
        {{"study.promote", _("Make it the main line"), .disabled = at_root},
         ACT(ACTION_STUDY_PROMOTE)},
        {{"study.delete", _("Delete from here"), .disabled = at_root}, ACT(ACTION_STUDY_DELETE)},
        {{.id = "study.turn", _("Turn")}, ACT(ACTION_STUDY_TURN, SYMMETRY_CLOCKWISE)},
        {{.id = "study.mirror", _("Mirror")}, ACT(ACTION_STUDY_TURN, SYMMETRY_MIRROR)}};
    ActionButton out[] = {
        {{.id = "study.copy", _("Copy moves")}, ACT(ACTION_STUDY_COPY_MOVES)},
        {{.id = "study.picture", _("Copy as a picture")}, ACT(ACTION_STUDY_COPY_PICTURE)},
        {{.id = "study.save-as", _("Save as…")}, ACT(ACTION_STUDY_SAVE_AS)},
        cancel_button(_("Close"))};
    add_paragraph(gui, column, _("This position"), FONT_CAPTION, TONE_DIM, 6);
    add_pairs(frame, column, position, G_N_ELEMENTS(position));
    add_paragraph(gui, column, _("The tree"), FONT_CAPTION, TONE_DIM, 6);
    add_pairs(frame, column, tree, G_N_ELEMENTS(tree));
    add_paragraph(gui, column, _("Share"), FONT_CAPTION, TONE_DIM, 6);
    add_pairs(frame, column, out, G_N_ELEMENTS(out));
    gui->default_focus = position[0].button.id;
}

static void add_analyst(Frame *frame, Rect *column, Sheets *sheets G_GNUC_UNUSED)
{
    Gui *gui = frame->gui;
    const App *app = frame->app;
    ActionButton counts[CANDIDATES_MAX];
    for (int i = 0; i < CANDIDATES_MAX; i++)
        counts[i] = (ActionButton){
            {.id = gui_format(gui, "study.lines.%d", i + 1), gui_format(gui, "%d", i + 1)},
            ACT(ACTION_STUDY_LINES, i + 1)};
    add_paragraph(gui, column, _("Moves to show"), FONT_CAPTION, TONE_DIM, 6);
    add_action_segments(frame, column, counts, CANDIDATES_MAX, app->study.analysis.lines - 1, GAP);
    add_paragraph(gui, column, _("Analysis by"), FONT_CAPTION, TONE_DIM, 6);
    for (int i = 0; i < app->catalog.ai_count; i++) {
        const AiEntry *ai = &app->catalog.ais[i];
        if (!study_is_analyst(app, ai))
            continue;
        Button choice = {.id = gui_format(gui, "study.ai.%s", ai->id), plugin_text(ai->name)};
        Panel card = choice_begin(gui, *column, choice, ai == study_analyst(app));
        card.min_height = CONTROL_HEIGHT;
        add_paragraph(gui, &card.inside, choice.label, FONT_STRONG, TONE_PLAIN, 0);
        add_paragraph(gui, &card.inside, plugin_text(ai->description), FONT_SMALL, TONE_DIM, 0);
        if (panel_end(gui, &card, 0, column, GAP))
            frame->action = ACT(ACTION_STUDY_ANALYST, i);
    }
    add_close(frame, column);
    gui->default_focus = "study.cancel";
}

/* A list that scrolls by itself, so that the button under it stays in sight. */
static Rect list_begin(Gui *gui, Rect *column, Sheets *sheets, int count)
{
    float height = fminf((float)count * 46 + GAP, fmaxf(140, gui->display.height - 220));
    return scroll_begin(gui, "study.list", &sheets->list, cut_top(column, height, GAP));
}

static const char *joined(Gui *gui, const char *first, const char *second)
{
    return gui_format(gui, "%s%s%s", first, first[0] && second[0] ? " · " : "", second);
}

static const char *players(Gui *gui, const char *black, const char *white)
{
    return gui_format(gui, "%s",
                      sentence(_("%s vs %s"), black[0] ? player_title(black) : _("Black"),
                               white[0] ? player_title(white) : _("White"))
                          .text);
}

static Row game_row(Gui *gui, const Document *document, int index)
{
    const CollectionGame *game = document_game(document, index);
    GameInfo info = info_read(game->tree);
    int moves = 0;
    Point point;
    for (NodeId node = NODE_ROOT; node != NODE_NONE; node = tree_first_child(game->tree, node))
        moves += node_move(game->tree, node, &point) != STONE_NONE;
    const char *value = tree_value(game->tree, NODE_ROOT, "GN");
    g_autofree char *name = property_text(value ? value : "");
    bool named = name[0] && !info.black[0] && !info.white[0];
    const char *length = gui_format(gui, ngettext("%d move", "%d moves", moves), moves);
    Row row = {
        gui_format(gui, "study.game.%d", index),
        gui_format(gui, "%d. %s", index + 1, named ? name : players(gui, info.black, info.white)),
        game->refusal
            ? game->refusal
            : joined(gui, joined(gui, length, info.result_text), date_title(info.date).text),
        index == document->game, .disabled = game->refusal != NULL};
    info_clear(&info);
    return row;
}

static void add_collection(Frame *frame, Rect *column, Sheets *sheets)
{
    Gui *gui = frame->gui;
    const Document *document = frame->app->study.document;
    int count = (int)document->collection->games->len;
    Rect list = list_begin(gui, column, sheets, count);
    Rows rows = rows_take(gui, &list, count);
    for (int i = rows.first; i < rows.end; i++) {
        if (draw_row(gui, &rows, i, game_row(gui, document, i)))
            frame->action = ACT(ACTION_STUDY_GAME, i);
    }
    scroll_end(gui, list.y - GAP);
    ActionButton buttons[] = {
        {{.id = "study.puzzles", _("Solve as puzzles")}, ACT(ACTION_PUZZLES_FROM_STUDY)},
        cancel_button(_("Close"))};
    action_row(frame, add_row(column), buttons, G_N_ELEMENTS(buttons));
    gui->default_focus = gui_format(gui, "study.game.%d", document->game);
}

static const char *move_words(Gui *gui, Point point, int size)
{
    return gui_format(gui, "%s", point_is_pass(point) ? _("Pass") : point_name(point, size).text);
}

static void add_continuations(Frame *frame, Rect *list, const GArray *continuations)
{
    Gui *gui = frame->gui;
    Rows rows = rows_take(gui, list, (int)continuations->len);
    for (int i = rows.first; i < rows.end; i++) {
        const Continuation *next = &g_array_index(continuations, Continuation, i);
        const char *games =
            gui_format(gui, ngettext("%d game", "%d games", next->games), next->games);
        Row row = {gui_format(gui, "study.played.%d", i),
                   joined(gui, move_words(gui, next->move, frame->app->study.key.size), games),
                   .detail = gui_format(gui, _("Black won %d · White won %d · drawn %d"),
                                        next->results[RESULT_BLACK], next->results[RESULT_WHITE],
                                        next->results[RESULT_DRAW])};
        if (draw_row(gui, &rows, i, row))
            frame->action = ACT(ACTION_STUDY_MOVE, next->move.x, next->move.y);
    }
}

static void add_occurrences(Frame *frame, Rect *list, const GArray *occurrences)
{
    static const char *const RESULTS[] = {[RESULT_PLAYING] = N_("Unfinished"),
                                          [RESULT_BLACK] = N_("Black won"),
                                          [RESULT_WHITE] = N_("White won"),
                                          [RESULT_DRAW] = N_("Drawn")};
    Gui *gui = frame->gui;
    Rows rows = rows_take(gui, list, (int)occurrences->len);
    for (int i = rows.first; i < rows.end; i++) {
        const Occurrence *game = &g_array_index(occurrences, Occurrence, i);
        const char *next = game->has_next
                               ? gui_format(gui, _("then %s"),
                                            move_words(gui, game->next, frame->app->study.key.size))
                               : "";
        Row row = {
            gui_format(gui, "study.own.%d", i), players(gui, game->black, game->white),
            joined(gui, joined(gui, date_title(game->date).text, _(RESULTS[game->result])), next),
            .leads_on = true};
        if (draw_row(gui, &rows, i, row))
            frame->action = ACT(ACTION_STUDY_OWN_GAME, i);
    }
}

static void add_own_games(Frame *frame, Rect *column, Sheets *sheets)
{
    Gui *gui = frame->gui;
    const PositionSearch *search = &frame->app->study.own_games;
    if (!search->occurrences || search->occurrences->len == 0) {
        add_paragraph(gui, column,
                      search->occurrences
                          ? _("None of your games reached this position, even turned or mirrored.")
                          : _("Looking through your games…"),
                      FONT_BODY, TONE_DIM, 18);
    } else {
        int count = (int)(search->occurrences->len + search->continuations->len);
        Rect list = list_begin(gui, column, sheets, count + 1);
        if (search->continuations->len > 0)
            add_paragraph(gui, &list, _("What was played"), FONT_CAPTION, TONE_DIM, 4);
        add_continuations(frame, &list, search->continuations);
        add_paragraph(gui, &list, _("The games"), FONT_CAPTION, TONE_DIM, 4);
        add_occurrences(frame, &list, search->occurrences);
        scroll_end(gui, list.y - GAP);
    }
    add_close(frame, column);
    gui->default_focus = "study.cancel";
}

static void add_files(Frame *frame, Rect *column, Sheets *sheets)
{
    add_file_list(frame, column, &sheets->files);
}

static void add_waiting(Frame *frame, Rect *column, Sheets *sheets G_GNUC_UNUSED)
{
    add_paragraph(frame->gui, column, _("The system's dialog is open."), FONT_BODY, TONE_DIM, 18);
    add_action_button(frame, column, cancel_button(_("Cancel")));
}

/* `safe` is the primary button, and `rash` gives something up. */
static void add_answers(Frame *frame, Rect *column, const char *rash, ActionButton safe)
{
    safe.button.style = STYLE_PRIMARY;
    ActionButton answers[] = {cancel_button(_("Cancel")),
                              {{.id = "study.confirm", rash}, ACT(ACTION_STUDY_CONFIRM)},
                              safe};
    add_action_row(frame, column, answers, 3, GAP);
    frame->gui->default_focus = safe.button.id;
}

static void add_unsaved(Frame *frame, Rect *column, Sheets *sheets G_GNUC_UNUSED)
{
    add_paragraph(frame->gui, column, _("It has changes that no file holds yet."), FONT_BODY,
                  TONE_DIM, 18);
    add_answers(frame, column, _("Don't save"),
                (ActionButton){{.id = "study.keep", _("Save")}, ACT(ACTION_STUDY_SAVE)});
}

static void add_losses(Frame *frame, Rect *column, Sheets *sheets G_GNUC_UNUSED)
{
    Gui *gui = frame->gui;
    const GPtrArray *losses = frame->app->study.files.losses;
    for (guint i = 0; i < losses->len; i++)
        add_paragraph(gui, column, losses->pdata[i], FONT_BODY, TONE_PLAIN, 6);
    add_paragraph(gui, column, _("SGF holds all of the study."), FONT_BODY, TONE_DIM, 18);
    add_answers(frame, column, _("Save anyway"),
                (ActionButton){{.id = "study.keep", _("Save as SGF…")}, ACT(ACTION_STUDY_SAVE_AS)});
}

static void add_replace(Frame *frame, Rect *column, Sheets *sheets G_GNUC_UNUSED)
{
    Gui *gui = frame->gui;
    g_autofree char *name = g_filename_display_basename(frame->app->study.files.target);
    add_paragraph(gui, column, gui_format(gui, _("%s exists already."), name), FONT_BODY, TONE_DIM,
                  18);
    ActionButton answers[] = {cancel_button(_("Cancel")),
                              {{.id = "study.confirm", _("Replace")}, ACT(ACTION_STUDY_CONFIRM)}};
    add_action_row(frame, column, answers, 2, GAP);
    gui->default_focus = "study.cancel";
}

static void add_changed(Frame *frame, Rect *column, Sheets *sheets G_GNUC_UNUSED)
{
    Gui *gui = frame->gui;
    g_autofree char *name = g_filename_display_basename(frame->app->study.files.target);
    add_paragraph(
        gui, column,
        gui_format(gui,
                   _("%s has changed since Study read it. Replacing it would lose those changes."),
                   name),
        FONT_BODY, TONE_DIM, 18);
    add_answers(frame, column, _("Replace"),
                (ActionButton){{.id = "study.keep", _("Save as…")}, ACT(ACTION_STUDY_SAVE_AS)});
}

static const struct {
    const char *title; /* NULL for one that asks for a file */
    void (*add)(Frame *frame, Rect *column, Sheets *sheets);
} SHEETS[] = {[SHEET_OPEN] = {N_("Open"), add_open},
              [SHEET_MORE] = {N_("More"), add_more},
              [SHEET_ANALYST] = {N_("Live analysis"), add_analyst},
              [SHEET_COLLECTION] = {N_("Games in this file"), add_collection},
              [SHEET_OWN_GAMES] = {N_("In your games"), add_own_games},
              [SHEET_FILES] = {NULL, add_files},
              [SHEET_WAITING] = {NULL, add_waiting},
              [SHEET_UNSAVED] = {N_("Save the study?"), add_unsaved},
              [SHEET_LOSSES] = {N_("This format holds less"), add_losses},
              [SHEET_REPLACE] = {N_("Replace the file?"), add_replace},
              [SHEET_CHANGED] = {N_("The file has changed"), add_changed}};

void draw_sheet(Frame *frame, Sheets *sheets)
{
    Gui *gui = frame->gui;
    const Study *study = &frame->app->study;
    if (study->sheet != sheets->shown) {
        gui_interrupt(gui);
        sheets->popup.scroll = sheets->list = (Scroll){0};
        if (study->sheet == SHEET_FILES && sheets->shown != SHEET_REPLACE)
            file_list_enter(&sheets->files, study);
        sheets->shown = study->sheet;
    }
    if (study->sheet == SHEET_NONE)
        return;
    const char *title = SHEETS[study->sheet].title;
    if (!title)
        title = study_chooser_title(study);
    Rect column = popup_begin(gui, &sheets->popup, _(title), WIDTH);
    SHEETS[study->sheet].add(frame, &column, sheets);
    if (popup_end(gui, &sheets->popup, column.y - GAP) && study->sheet < SHEET_FILES)
        frame->action = ACT(ACTION_STUDY_CANCEL);
}
