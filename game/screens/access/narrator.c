#include "game/screens/access/narrator.h"

#include "game/model/play.h"
#include "game/screens/access/words.h"

#include <string.h>

/* More new stones than this are another position, and not moves. */
enum { STONES_TOLD_MAX = 5 };

static const int CLOCK_WARNINGS_MS[] = {60000, 30000, 10000};

static GHashTable *new_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void narrator_init(Narrator *narrator)
{
    *narrator = (Narrator){.told = new_set(), .event_count = -1};
}

void narrator_free(Narrator *narrator)
{
    g_hash_table_unref(narrator->told);
    g_free(narrator->setting);
}

static bool is_announced(const Node *node)
{
    return (node->role == ROLE_STATUS && !(node->state & STATE_TICKING)) ||
           node->role == ROLE_DIALOG || node->state & STATE_ANNOUNCED;
}

static void tell_nodes(Narrator *narrator, const Tree *tree, GString *words)
{
    GHashTable *told = new_set();
    for (int i = 0; i < tree_count(tree); i++) {
        const Node *node = tree_node(tree, i);
        if (!is_announced(node))
            continue;
        GString *text = g_string_new("");
        if (node->role >= ROLE_BUTTON) /* its value is what pressing it does */
            words_add_sentence(text, node->label);
        else
            words_of_node(text, node);
        /* A dialog's text changes as it is worked, and is read only as it opens. */
        char *key = g_strdup(text->str);
        words_within(text, tree, i);
        if (node->role != ROLE_DIALOG) {
            g_free(key);
            key = g_strdup(text->str);
        }
        if (!g_hash_table_contains(narrator->told, key) && !strstr(words->str, text->str))
            words_add_sentence(words, text->str);
        g_hash_table_add(told, key);
        g_string_free(text, TRUE);
    }
    g_hash_table_unref(narrator->told);
    narrator->told = told;
}

static void tell_stones(const Board *before, const BoardFacts *facts, GString *words)
{
    const Board *board = &facts->stones;
    Point added[BOARD_MAX_POINTS];
    int count = 0;
    bool only_added = before->size == board->size;
    for (int i = 0; only_added && i < board->size * board->size; i++) {
        if (before->cells[i] == board->cells[i])
            continue;
        only_added = before->cells[i] == STONE_NONE;
        added[count++] = (Point){i % board->size, i / board->size};
    }
    if (!only_added || count > STONES_TOLD_MAX) {
        words_of_last_move(words, facts);
        return;
    }
    for (int i = 0; i < count; i++) {
        if (!point_equal(added[i], facts->last))
            words_of_stone(words, board, added[i]);
    }
    if (points_contain(added, count, facts->last))
        words_of_stone(words, board, facts->last);
}

/* The buttons of a stepper keep their names, so nothing else would say what they did. */
static void tell_setting(Narrator *narrator, const Gui *gui, GString *words)
{
    const Node *node = tree_find(&gui->tree, gui->focus);
    const Node *group =
        node && node->parent != NO_NODE ? tree_node(&gui->tree, node->parent) : NULL;
    GString *setting = g_string_new("");
    if (group && group->role == ROLE_GROUP && group->value[0])
        words_of_node(setting, group);
    if (gui->focus == narrator->focus && g_strcmp0(setting->str, narrator->setting) != 0)
        words_add_sentence(words, setting->str);
    narrator->focus = gui->focus;
    g_free(narrator->setting);
    narrator->setting = g_string_free(setting, FALSE);
}

/* A person's time, as the turn comes to them and as it runs low. */
static void tell_clock(Narrator *narrator, const App *app, GString *words)
{
    const Session *session = app_session(app);
    const Game *game = app_game(app);
    if (!clock_is_on(game->terms.clock) || !play_accepts_step(app)) {
        narrator->event_count = -1;
        return;
    }
    int left = session_time_left_ms(session, game_step(game).seat);
    bool due = narrator->event_count != game->event_count;
    for (size_t i = 0; i < G_N_ELEMENTS(CLOCK_WARNINGS_MS); i++)
        due |= narrator->time_left_ms > CLOCK_WARNINGS_MS[i] && left <= CLOCK_WARNINGS_MS[i];
    narrator->event_count = game->event_count;
    narrator->time_left_ms = left;
    int seconds = (MAX(0, left) + 999) / 1000;
    int minutes = seconds / 60;
    if (!due)
        return;
    const char *format = minutes >= 2 ? ngettext("%d minute left", "%d minutes left", minutes)
                                      : ngettext("%d second left", "%d seconds left", seconds);
    words_add_sentence(words, sentence(format, minutes >= 2 ? minutes : seconds).text);
}

/* As Review's status does, and the coach's card for a stone of its line. */
static bool names_last_move(const Tree *tree, const BoardFacts *facts)
{
    if (!facts->drawn || !board_contains(&facts->stones, facts->last))
        return false;
    g_autoptr(GString) last = g_string_new("");
    words_of_stone(last, &facts->stones, facts->last);
    const Node *status = tree_find(tree, "status");
    const Node *coach = tree_find(tree, "coach");
    return (status && g_str_has_prefix(status->value, last->str)) ||
           (coach && strcmp(coach->label, last->str) == 0);
}

char *narrator_follow(Narrator *narrator, Ui *ui)
{
    const BoardFacts *facts = &ui->board;
    g_autoptr(GString) stones = g_string_new("");
    g_autoptr(GString) rest = g_string_new("");
    if (facts->drawn && narrator->stones.size > 0 && ui->place == narrator->place)
        tell_stones(&narrator->stones, facts, stones);
    narrator->stones = facts->drawn ? facts->stones : (Board){.size = 0};
    narrator->place = ui->place;
    tell_nodes(narrator, &ui->gui.tree, rest);
    tell_setting(narrator, &ui->gui, rest);
    tell_clock(narrator, ui->app, rest);

    GString *words = g_string_new("");
    if (!names_last_move(&ui->gui.tree, facts))
        words_add_sentence(words, stones->str);
    words_add_sentence(words, rest->str);
    words_add_sentence(words, ui->speech->str);
    g_string_truncate(ui->speech, 0);
    return g_string_free(words, words->len == 0);
}
