#include "engine/records/replay.h"

#include "engine/base/i18n.h"
#include "engine/records/walk.h"
#include "engine/words/terms.h"

static void warn_of_unknown(Replay *replay, const Problem *unknown, const char *consequence)
{
    sentences_add(replay->warnings, C_("a clause and a sentence", "%s. %s"), unknown->text,
                  consequence);
}

/* False if the record's opening cannot be followed. */
static bool choose_terms(Replay *replay, Terms *terms)
{
    const GameInfo *info = &replay->info;
    Problem unknown;
    *terms = terms_plain(tree_size(replay->tree));
    terms->rule = replay->options.has_rule ? replay->options.rule : info->rule;
    if (!replay->options.has_rule && !info->rule_named && *info->rule_text &&
        !rule_read(info->rule_text, &terms->rule, &unknown))
        warn_of_unknown(replay, &unknown, _("The game is shown under freestyle."));
    if (*info->clock_text && !clock_read(info->clock_text, &terms->clock, &unknown))
        warn_of_unknown(replay, &unknown, _("The game is shown without its clock."));
    if (*info->opening_text && !opening_read(info->opening_text, &terms->opening, &unknown))
        warn_of_unknown(replay, &unknown, _("Only the game's moves are shown."));
    if (!terms_are_valid(*terms))
        terms->opening = OPENING_FREE;
    return terms->opening != OPENING_FREE;
}

static void end_as_recorded(Replay *replay)
{
    static const EventKind EVENTS[] = {[ENDING_RESIGNATION] = EVENT_RESIGN,
                                       [ENDING_TIME] = EVENT_TIME_OUT,
                                       [ENDING_FORFEIT] = EVENT_FORFEIT};
    Game *game = &replay->game;
    Stone loser = stone_other(result_winner(replay->info.result));
    game_apply(game,
               (Event){.kind = EVENTS[replay->info.ending], .seat = game_seat_of(game, loser)});
}

static void take_recorded_result(Replay *replay, bool whole)
{
    const GameInfo *info = &replay->info;
    const Game *game = &replay->game;
    replay->result = info->result;
    replay->ending = info->ending;
    if (info->ending != ENDING_NONE && whole) {
        end_as_recorded(replay);
    } else if (info->decided && info->result == RESULT_PLAYING && whole &&
               game->terms.rule == info->rule) {
        /* A tournament game that stops with every move legal was lost by whoever failed to move.
         * Its manager does not record a foul, so under Renju that may have been the cause. */
        replay->result = result_won_by(stone_other(game_to_move(game)));
        if (!rule_has_fouls(game->terms.rule, game_to_move(game)))
            replay->ending = ENDING_FORFEIT;
    }
}

static void check_result(Replay *replay)
{
    static const char *const CONFLICTS[] = {
        [RESULT_BLACK] = N_("The recorded result is %s, but the board shows a win for Black."),
        [RESULT_WHITE] = N_("The recorded result is %s, but the board shows a win for White."),
        [RESULT_DRAW] = N_("The recorded result is %s, but the board shows a draw.")};
    const GameInfo *info = &replay->info;
    if (info->result != RESULT_PLAYING && info->result != replay->result)
        sentences_add(replay->warnings, _(CONFLICTS[replay->result]), info->result_text);
    else if (info->result == RESULT_PLAYING && *info->result_text)
        sentences_add(replay->warnings,
                      _("The recorded result, \"%s\", names neither a winner nor a draw."),
                      info->result_text);
}

static void play(Replay *replay, const CollectionGame *entry, NodeId end)
{
    Terms terms;
    bool follows_opening = choose_terms(replay, &terms);
    game_start(&replay->game, terms, SEAT_ONE);
    Walk walk = {replay->tree,  entry->size_named, !follows_opening,
                 &replay->game, replay->nodes,     replay->warnings};
    int moves;
    bool whole = walk_to(&walk, end, &moves);
    replay->moves_left_out = moves - replay->game.count;
    replay->result = replay->game.result;
    replay->ending = replay->game.ending;
    if (replay->options.variation > 1)
        return;
    if (replay->result == RESULT_PLAYING)
        take_recorded_result(replay, whole);
    check_result(replay);
}

static bool has_foreign_text(const Replay *replay)
{
    const GameInfo *info = &replay->info;
    const char *texts[] = {info->black, info->white, info->result_text, info->rule_text,
                           info->comment};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        if (!g_str_is_ascii(texts[i]))
            return true;
    }
    for (NodeId node = NODE_ROOT; node < tree_node_count(replay->tree); node++) {
        const char *comment = tree_value(replay->tree, node, "C");
        if (comment && !g_str_is_ascii(comment))
            return true;
    }
    return false;
}

static void copy_sentences(GPtrArray *to, const GPtrArray *from)
{
    for (guint i = 0; i < from->len; i++)
        g_ptr_array_add(to, g_strdup(from->pdata[i]));
}

static void warn_of_file(Replay *replay, const CollectionGame *entry)
{
    const Collection *collection = replay->collection;
    copy_sentences(replay->warnings, entry->warnings);
    int variations = replay->options.variation ? 0 : tree_counts(replay->tree).variations;
    if (variations > 0)
        sentences_add(replay->warnings,
                      ngettext("The game has %d variation. Only its main line is shown.",
                               "The game has %d variations. Only its main line is shown.",
                               variations),
                      variations);
    guint games = collection->games->len;
    if (games > 1 && !replay->options.game)
        sentences_add(replay->warnings,
                      ngettext("The record holds %u game. The first is shown.",
                               "The record holds %u games. The first is shown.", games),
                      games);
    copy_sentences(replay->warnings, collection->warnings);
    if (collection->guessed_charset && has_foreign_text(replay))
        sentences_add(replay->warnings,
                      _("The text's encoding is unclear. It was read as %s, so names and comments "
                        "may be wrong."),
                      collection->guessed_charset);
}

/* NULL if the options name a game or a line that is not there, or a game that was refused. */
static const CollectionGame *find_path(const Collection *collection, ReplayOptions options,
                                       const char *source, NodeId *end, Problem *problem)
{
    int games = (int)collection->games->len;
    if (options.game > games) {
        problem_set(problem,
                    ngettext("%s: there is no game %d: the record holds %d game",
                             "%s: there is no game %d: the record holds %d games", games),
                    source, options.game, games);
        return NULL;
    }
    const CollectionGame *entry = collection->games->pdata[MAX(options.game, 1) - 1];
    *end = tree_line_end(entry->tree, options.variation);
    if (entry->refusal)
        problem_set(problem, "%s", entry->refusal);
    else if (*end == NODE_NONE)
        problem_set(problem, _("%s: there is no variation %d: the last is number %d"), source,
                    options.variation, tree_counts(entry->tree).variations + 1);
    return entry->refusal || *end == NODE_NONE ? NULL : entry;
}

Replay *replay_new(Collection *collection, ReplayOptions options, const char *source,
                   Problem *problem)
{
    NodeId end;
    const CollectionGame *entry = find_path(collection, options, source, &end, problem);
    if (!entry)
        return NULL;
    Replay *replay = g_new0(Replay, 1);
    replay->collection = collection_ref(collection);
    replay->tree = entry->tree;
    replay->options = options;
    replay->info = info_read(entry->tree);
    replay->warnings = sentences_new();
    play(replay, entry, end);
    warn_of_file(replay, entry);
    return replay;
}

Replay *replay_of_game(const Game *game, const char *black, const char *white, int64_t time)
{
    g_autoptr(Collection) collection = collection_new();
    collection_add(collection, tree_of_game(game, black, white, time))->size_named = true;
    return replay_new(collection, (ReplayOptions){0}, "", NULL);
}

Replay *replay_under_rule(const Replay *replay, Rule rule)
{
    ReplayOptions options = replay->options;
    options.has_rule = true;
    options.rule = rule;
    return replay_new(replay->collection, options, "", NULL);
}

void replay_free(Replay *replay)
{
    if (!replay)
        return;
    info_clear(&replay->info);
    g_ptr_array_unref(replay->warnings);
    collection_unref(replay->collection);
    g_free(replay);
}
