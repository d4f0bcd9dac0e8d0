#include "game/screens/study/status.h"

#include "engine/records/info.h"
#include "engine/records/opening_names.h"
#include "engine/rules/notation.h"
#include "engine/words/records.h"
#include "engine/words/terms.h"
#include "game/screens/status_bar.h"

static void draw_bar(Frame *frame, Rect rect)
{
    Gui *gui = frame->gui;
    const Diagram *diagram = &frame->app->study.document->diagram;
    const Game *game = &diagram->game;
    Stone color = game_to_move(game);
    const char *title = color == STONE_BLACK ? _("Black to move") : _("White to move");
    const char *detail = rule_title(game->terms.rule);
    if (game->result == RESULT_PLAYING) {
        detail = gui_format(gui, _("%s · move %d"), detail, diagram->moves + 1);
    } else {
        color = result_winner(game->result);
        title = color == STONE_BLACK ? _("Black wins") : _("White wins");
        title = color == STONE_NONE ? _("Draw") : title;
        detail = game->ending == ENDING_FOUL ? _("Black's foul") : detail;
    }
    draw_status(frame, rect, color, title, detail);
}

static void add_link(Frame *frame, Rect *line, const char *id, const char *words, Action action)
{
    Gui *gui = frame->gui;
    float width = fminf(text_width(gui, words, FONT_CAPTION) + 18, line->w * 0.6F);
    Rect rect = cut_right(line, width, 0);
    const Node *node = add_line_button(gui, rect, id, words);
    draw_face(gui, rect, STYLE_LINK, node->state);
    draw_text(gui, rect_inset(rect, 4, 0), words, FONT_CAPTION, gui->styles.accent, ALIGN_CENTER);
    if (gui_take_fired(gui, node))
        frame->action = action;
}

/* What the file says of the game as a whole. */
static const char *about_game(Gui *gui, const Document *document)
{
    GameInfo info = info_read(document_tree(document));
    const char *words = "";
    if (info.black[0] || info.white[0])
        words = gui_format(gui, "%s",
                           sentence(_("%s vs %s"),
                                    info.black[0] ? player_title(info.black) : _("Black"),
                                    info.white[0] ? player_title(info.white) : _("White"))
                               .text);
    DateText date = date_title(info.date);
    const char *facts[] = {info.result_text, date.text};
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++)
        words = gui_format(gui, "%s%s%s", words, words[0] && facts[i][0] ? " · " : "", facts[i]);
    info_clear(&info);
    return words;
}

static const char *hint(Frame *frame)
{
    const Study *study = &frame->app->study;
    const Diagram *diagram = &study->document->diagram;
    const RenjuOpening *opening = renju_opening_of(&diagram->game);
    if (study->mode == STUDY_SET_UP)
        return _("A second click removes a stone.");
    if (study->mode == STUDY_MARKS)
        return _("A second click removes a mark.");
    if (opening && (study->document->rule == RULE_RENJU || diagram->moves == 3))
        return gui_format(frame->gui, _("Renju opening: %s (%s)"), _(opening->name), opening->code);
    if (document_is_blank(study->document))
        return _("Play a move, or open a file.");
    if (point_is_pass(diagram->last))
        return about_game(frame->gui, study->document);
    bool black = board_at(&diagram->game.board, diagram->last) == STONE_BLACK;
    return gui_format(frame->gui, black ? _("Last move: Black at %s") : _("Last move: White at %s"),
                      point_name(diagram->last, diagram->game.board.size).text);
}

/* What has just happened here, or what is wrong here; or NULL. */
static const char *news(const Study *study)
{
    MoveVerdict refusal = study->document->diagram.refusal;
    if (study->solver.task != SOLVER_IDLE)
        return study->solver.task == SOLVER_PROVING ? _("Looking for a forced win…")
                                                    : _("Trying every defence…");
    if (study->remark.text[0])
        return study->remark.text;
    if (refusal == MOVE_OK)
        return study->document->rule_unknown && study->document->depth == 0
                   ? _("The file's rule is unknown. Choose one in Set up.")
                   : NULL;
    return refusal == MOVE_OCCUPIED ? _("The file has a move here on a point that is taken.")
                                    : _("The file has a stone here that is not on the board.");
}

void draw_study_status(Frame *frame, Rect bar, Rect line)
{
    Gui *gui = frame->gui;
    const Study *study = &frame->app->study;
    const Document *document = study->document;
    draw_bar(frame, bar);
    const char *words = news(study);
    if (words) {
        gui_add(gui, (Node){"note", ROLE_STATUS, words, .rect = line});
        draw_surface(gui, line, STYLE_THREAT);
        draw_text(gui, rect_inset(line, 10, 0), words, line.w > 420 ? FONT_STRONG : FONT_CAPTION,
                  gui_style(gui, STYLE_THREAT)->text, ALIGN_LEFT);
        return;
    }
    int games = (int)document->collection->games->len;
    int own = study->own_games.occurrences ? (int)study->own_games.occurrences->len : 0;
    bool found = own > 0 && document->diagram.game.stone_count > 0;
    bool links = study->mode == STUDY_MOVES &&
                 (games > 1 || found); /* else the tool's hint needs the room */
    Rect above = cut_top(&line, links && line.h > CONTROL_HEIGHT ? line.h / 2 : 0, 0);
    Rect *row = above.h > 0 ? &above : &line;
    if (links && games > 1)
        add_link(frame, row, "study.collection",
                 gui_format(gui, _("Game %d of %d"), document->game + 1, games),
                 ACT(ACTION_STUDY_SHEET, SHEET_COLLECTION));
    if (links && found)
        add_link(frame, row, "study.found",
                 gui_format(gui, ngettext("In %d of your games", "In %d of your games", own), own),
                 ACT(ACTION_STUDY_SHEET, SHEET_OWN_GAMES));
    label(gui, rect_inset(line, GAP, 0), hint(frame), FONT_SMALL, TONE_DIM, ALIGN_LEFT);
}
