#include "engine/records/formats/flatten.h"

#include "engine/base/i18n.h"

#include <string.h>

enum { PROPERTIES_NAMED_MAX = 12 };

static bool play_next_stone(Game *flat, const Board *start)
{
    for (int i = 0; i < start->size * start->size; i++) {
        Point point = {i % start->size, i / start->size};
        if (start->cells[i] == game_to_move(flat) && game_judge(flat, point) == MOVE_OK)
            return game_play(flat, point) == MOVE_OK;
    }
    return false;
}

static bool play_set_up(Game *flat, const Game *game, GPtrArray *losses)
{
    int stones = board_stone_count(&game->start);
    while (flat->count < stones) {
        if (!play_next_stone(flat, &game->start))
            return false;
    }
    if (stones > 0)
        sentences_add(losses,
                      ngettext("%d set-up stone was written as a move.",
                               "%d set-up stones were written as moves, in a made-up order.",
                               stones),
                      stones);
    return game_to_move(flat) == game->first_color;
}

/* Returns how many moves it could not take. */
static int play_moves(Game *flat, const Game *game, Capacity capacity)
{
    int left = game->count;
    for (int i = 0; i < game->event_count; i++) {
        Event event = game->events[i];
        if (event.kind == EVENT_PASS && !capacity.passes)
            break;
        event.kind = event.kind == EVENT_PICK ? EVENT_PLACE : event.kind;
        left -= event_is_move(event.kind) && game_apply(flat, event) == MOVE_OK;
    }
    return left;
}

static bool has_times(const Game *game)
{
    for (int i = 0; i < game->event_count; i++) {
        if (game->events[i].spent_ms > 0)
            return true;
    }
    return false;
}

static void lose_facts(const Replay *replay, Capacity capacity, const Game *flat, GPtrArray *losses)
{
    const Game *game = &replay->game;
    const GameInfo *info = &replay->info;
    const struct {
        bool lost;
        const char *sentence;
    } facts[] = {
        {!capacity.names && (*info->black || *info->white),
         N_("The players' names were left out.")},
        {*info->date, N_("The date was left out.")},
        {!capacity.rule && game->terms.rule != RULE_FREESTYLE, N_("The rule was left out.")},
        {game->terms.opening != OPENING_FREE,
         N_("The opening's swaps, declarations and offers were left out.")},
        {clock_is_on(game->terms.clock), N_("The clock was left out.")},
        {!capacity.times && has_times(game), N_("The moves' times were left out.")},
        {replay->result != flat->result, N_("The result was left out.")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++) {
        if (facts[i].lost)
            sentences_add(losses, "%s", _(facts[i].sentence));
    }
}

static void lose_other_properties(const GameTree *tree, GPtrArray *losses)
{
    /* Those that are written, that another sentence covers, or that only describe the file. */
    static const char *const COVERED[] = {"C",  "GC", "PB", "PW", "DT", "RE", "RU", "AB", "AW",
                                          "AE", "PL", "AP", "FE", "FM", "FT", "FX", "FL", NULL};
    const char *names[PROPERTIES_NAMED_MAX + 2] = {NULL};
    int count = 0;
    for (NodeId node = NODE_ROOT; node < tree_node_count(tree); node++) {
        for (Property property = tree_first_property(tree, node); property.name;
             property = tree_next_property(tree, property)) {
            if (!*property.value || g_strv_contains(COVERED, property.name) ||
                g_strv_contains(names, property.name))
                continue;
            names[count] = count < PROPERTIES_NAMED_MAX ? property.name : "…";
            count += count < PROPERTIES_NAMED_MAX;
        }
    }
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    if (count > 0)
        sentences_add(losses, _("Marks and other SGF properties were left out: %s."), list);
}

static void lose_tree(const Replay *replay, GPtrArray *losses)
{
    int games = replay->options.game ? 0 : (int)replay->collection->games->len - 1;
    TreeCounts counts = tree_counts(replay->tree);
    int comments = counts.comments + (tree_value(replay->tree, NODE_ROOT, "GC") != NULL);
    if (games > 0)
        sentences_add(
            losses, ngettext("%d other game was left out.", "%d other games were left out.", games),
            games);
    if (counts.variations > 0)
        sentences_add(losses,
                      ngettext("%d variation was left out.", "%d variations were left out.",
                               counts.variations),
                      counts.variations);
    if (comments > 0)
        sentences_add(losses,
                      ngettext("%d comment was left out.", "%d comments were left out.", comments),
                      comments);
    lose_other_properties(replay->tree, losses);
}

bool flatten(const Replay *replay, Capacity capacity, Game *flat, GPtrArray *losses)
{
    const Game *game = &replay->game;
    game_start(flat, (Terms){.rule = game->terms.rule, .size = game->terms.size}, SEAT_ONE);
    if (!play_set_up(flat, game, losses))
        return false;
    int cut = play_moves(flat, game, capacity);
    if (cut > 0)
        sentences_add(losses,
                      ngettext("The format has no pass, so the last %d move was left out.",
                               "The format has no pass, so the last %d moves were left out.", cut),
                      cut);
    if (replay->moves_left_out > 0)
        sentences_add(losses,
                      ngettext("%d move that is not part of the game shown was left out.",
                               "%d moves that are not part of the game shown were left out.",
                               replay->moves_left_out),
                      replay->moves_left_out);
    lose_facts(replay, capacity, flat, losses);
    lose_tree(replay, losses);
    return true;
}
