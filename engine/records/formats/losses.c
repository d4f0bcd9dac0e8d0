#include "engine/records/formats/losses.h"

#include "engine/base/i18n.h"

enum { PROPERTIES_NAMED_MAX = 12 };

static bool has_times(const Game *game)
{
    for (int i = 0; i < game->event_count; i++) {
        if (game->events[i].spent_ms > 0)
            return true;
    }
    return false;
}

static void lose_facts(const Replay *replay, Capacity capacity, Result shown, GPtrArray *losses)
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
        {!capacity.rule && game->terms.rule != capacity.assumed_rule,
         capacity.assumed_rule == RULE_RENJU
             ? N_("The format holds no rule, and opens under Renju.")
             : N_("The rule was left out.")},
        {game->terms.opening != OPENING_FREE,
         N_("The opening's swaps, declarations and offers were left out.")},
        {clock_is_on(game->terms.clock), N_("The clock was left out.")},
        {!capacity.times && has_times(game), N_("The moves' times were left out.")},
        {replay->result != shown, N_("The result was left out.")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++) {
        if (facts[i].lost)
            sentences_add(losses, "%s", _(facts[i].sentence));
    }
}

static NodeId next_in_order(const GameTree *tree, NodeId node)
{
    if (tree_first_child(tree, node) != NODE_NONE)
        return tree_first_child(tree, node);
    while (node != NODE_ROOT && tree_next_sibling(tree, node) == NODE_NONE)
        node = tree_parent(tree, node);
    return tree_next_sibling(tree, node);
}

static void lose_other_properties(const GameTree *tree, Capacity capacity, GPtrArray *losses)
{
    /* Those that are written, that another sentence covers, or that only describe the file. */
    static const char *const COVERED[] = {"C",  "GC", "PB", "PW", "DT", "RE", "RU", "AB", "AW",
                                          "AE", "PL", "AP", "FE", "FM", "FT", "FX", "FL", NULL};
    const char *names[PROPERTIES_NAMED_MAX + 2] = {NULL};
    int count = 0;
    for (NodeId node = NODE_ROOT; node != NODE_NONE; node = next_in_order(tree, node)) {
        for (Property property = tree_first_property(tree, node); property.name;
             property = tree_next_property(tree, property)) {
            if (!*property.value || g_strv_contains(COVERED, property.name) ||
                g_strv_contains(names, property.name) ||
                (capacity.properties && g_strv_contains(capacity.properties, property.name)))
                continue;
            names[count] = count < PROPERTIES_NAMED_MAX ? property.name : "…";
            count += count < PROPERTIES_NAMED_MAX;
        }
    }
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    if (count > 0)
        sentences_add(losses, _("Marks and other SGF properties were left out: %s."), list);
}

static void lose_tree(const Replay *replay, Capacity capacity, GPtrArray *losses)
{
    int games = replay->options.game ? 0 : (int)replay->collection->games->len - 1;
    TreeCounts counts = tree_counts(replay->tree);
    int comments = counts.comments + (tree_value(replay->tree, NODE_ROOT, "GC") != NULL);
    if (games > 0)
        sentences_add(
            losses, ngettext("%d other game was left out.", "%d other games were left out.", games),
            games);
    if (capacity.tree)
        return;
    if (counts.variations > 0)
        sentences_add(losses,
                      ngettext("%d variation was left out.", "%d variations were left out.",
                               counts.variations),
                      counts.variations);
    if (comments > 0)
        sentences_add(losses,
                      ngettext("%d comment was left out.", "%d comments were left out.", comments),
                      comments);
}

void losses_list(const Replay *replay, Capacity capacity, Result shown, GPtrArray *losses)
{
    lose_facts(replay, capacity, shown, losses);
    lose_tree(replay, capacity, losses);
    lose_other_properties(replay->tree, capacity, losses);
}
