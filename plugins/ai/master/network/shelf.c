#include "plugins/ai/master/network/shelf.h"

#include "engine/base/i18n.h"
#include "plugins/ai/master/network/file.h"

#include <glib.h>

static GMutex lock;
static struct {
    Network *network;
    int borrowers;
} shelf[RULE_COUNT];

static Network *read_for(const char *folder, Rule rule, Problem *problem)
{
    g_autofree char *name = g_strconcat(rule_id(rule), ".weights", NULL);
    g_autofree char *path = g_build_filename(folder, "networks", name, NULL);
    Rule stated = rule;
    Network *network = network_read(path, &stated, problem);
    if (!network || stated == rule)
        return network;
    g_autofree char *wanted = g_strconcat("rule ", rule_id(rule), NULL);
    problem_set(problem, _("%s, line %d: expected \"%s\""), path, 2, wanted);
    aligned_destroy(network);
    return NULL;
}

const Network *shelf_borrow(const char *folder, Rule rule, Problem *problem)
{
    g_mutex_lock(&lock);
    if (!shelf[rule].network)
        shelf[rule].network = read_for(folder, rule, problem);
    const Network *network = shelf[rule].network;
    shelf[rule].borrowers += network != NULL;
    g_mutex_unlock(&lock);
    return network;
}

void shelf_give_back(const Network *network)
{
    g_mutex_lock(&lock);
    for (int rule = 0; network && rule < RULE_COUNT; rule++) {
        if (shelf[rule].network == network && --shelf[rule].borrowers == 0) {
            aligned_destroy(shelf[rule].network);
            shelf[rule].network = NULL;
        }
    }
    g_mutex_unlock(&lock);
}
