#include "engine/words/terms.h"

#include "engine/base/i18n.h"

#include <glib.h>

typedef struct {
    const char *title, *summary;
} Description;

static const Description RULES[RULE_COUNT] = {
    [RULE_FREESTYLE] = {N_("Free-style"), N_("Five or more in a row wins. No move is forbidden.")},
    [RULE_STANDARD] = {N_("Exact five"), N_("Exactly five in a row wins. Six or more does not.")},
    [RULE_RENJU] = {N_("Renju"),
                    N_("Five in a row wins. Black may not make two threes, two fours or six.")},
    [RULE_CARO] = {N_("Caro"),
                   N_("Five in a row wins unless shut in at both ends. Six always wins.")},
    [RULE_CARO_EXACT] = {N_("Caro, exact five"),
                         N_("Exactly five wins, unless shut in at both ends.")},
};

static const Description OPENINGS[OPENING_COUNT] = {
    [OPENING_FREE] = {N_("Free"), N_("Black starts, anywhere.")},
    [OPENING_PRO] =
        {N_("Pro"),
         N_("Black starts in the centre, and its second stone must lie outside the central 5×5.")},
    [OPENING_SWAP] =
        {N_("Swap"), N_("One player places the first three stones, and the other picks a colour.")},
    [OPENING_SWAP2] = {N_("Swap2"), N_("One player places three stones. The other picks a colour, "
                                       "or adds two stones and lets the first pick.")},
    [OPENING_RIF] = {N_("RIF"), N_("Three stones near the centre, then a chance to swap. Black "
                                   "offers two fifth moves, and White keeps one.")},
    [OPENING_SOOSYRV8] =
        {N_("Soosyrv-8"),
         N_("As RIF, but White asks for one to eight fifth moves, and Black may then swap.")},
    [OPENING_TARAGUCHI10] = {N_("Taraguchi-10"),
                             N_("Five stones spread from the centre, with a chance to swap after "
                                "each. Black may instead offer ten fifth moves.")},
};

const char *rule_title(Rule rule)
{
    return _(RULES[rule].title);
}

const char *rule_summary(Rule rule)
{
    return _(RULES[rule].summary);
}

const char *opening_title(Opening opening)
{
    return _(OPENINGS[opening].title);
}

const char *opening_summary(Opening opening)
{
    return _(OPENINGS[opening].summary);
}

char *terms_title(Terms terms)
{
    GString *title = g_string_new(rule_title(terms.rule));
    g_string_append_printf(title, " · %d×%d", terms.size, terms.size);
    if (terms.opening != OPENING_FREE)
        g_string_append_printf(title, " · %s", opening_title(terms.opening));
    ClockText clock = clock_text(terms.clock);
    g_string_append_printf(title, " · %s", clock_is_on(terms.clock) ? clock.text : _("no clock"));
    return g_string_free(title, FALSE);
}

bool rule_read(const char *text, Rule *rule, Problem *problem)
{
    g_autofree char *id = g_strstrip(g_strdup(text));
    if (rule_parse(id, rule))
        return true;
    const char *ids[RULE_COUNT + 1] = {NULL};
    for (int i = 0; i < RULE_COUNT; i++)
        ids[i] = rule_id((Rule)i);
    g_autofree char *known = g_strjoinv(", ", (char **)ids);
    return FAIL(problem, _("\"%s\" is not a rule that Fiveline knows. The rules are: %s"), id,
                known);
}

bool opening_read(const char *text, Opening *opening, Problem *problem)
{
    g_autofree char *id = g_strstrip(g_strdup(text));
    if (opening_parse(id, opening))
        return true;
    const char *ids[OPENING_COUNT + 1] = {NULL};
    for (int i = 0; i < OPENING_COUNT; i++)
        ids[i] = opening_id((Opening)i);
    g_autofree char *known = g_strjoinv(", ", (char **)ids);
    return FAIL(problem, _("\"%s\" is not an opening that Fiveline knows. The openings are: %s"),
                id, known);
}

bool clock_read(const char *text, Clock *clock, Problem *problem)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    return clock_parse(trimmed, clock) ||
           FAIL(problem,
                _("\"%s\" is not a clock. Write MINUTES+SECONDS such as 5+3, up to %d+%d, or "
                  "\"none\""),
                trimmed, CLOCK_MINUTES_MAX, CLOCK_INCREMENT_SECONDS_MAX);
}

bool terms_check(Terms terms, Problem *problem)
{
    if (!board_size_is_valid(terms.size))
        return FAIL(problem, _("the board's size must be from %d to %d, not %d"), BOARD_MIN_SIZE,
                    BOARD_MAX_SIZE, terms.size);
    g_assert(clock_is_valid(terms.clock));
    return terms_are_valid(terms) ||
           FAIL(problem, _("the opening \"%s\" needs the rule \"renju\" and size %d"),
                opening_id(terms.opening), RENJU_OPENING_SIZE);
}
