#include "game/services/launch.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/host/catalog/programs.h"
#include "engine/words/terms.h"

#include <glib.h>
#include <string.h>

static void override_id(char id[ID_SIZE], const char *flag)
{
    if (flag) {
        g_autofree char *lower = g_ascii_strdown(flag, -1);
        text_copy_clean(id, ID_SIZE, lower);
    }
}

/* What the flags say comes first: the terms that they leave out give way to it. */
static bool override_terms(const Launch *launch, Terms *terms, Problem *problem)
{
    if (launch->opening && !opening_read(launch->opening, &terms->opening, problem))
        return false;
    if (launch->opening && opening_needs_renju(terms->opening)) {
        terms->rule = RULE_RENJU;
        terms->size = RENJU_OPENING_SIZE;
    }
    if (launch->size)
        terms->size = launch->size;
    if ((launch->rule && !rule_read(launch->rule, &terms->rule, problem)) ||
        (launch->clock && !clock_read(launch->clock, &terms->clock, problem)))
        return false;
    if (!launch->opening && !terms_are_valid(*terms))
        terms->opening = OPENING_FREE;
    return terms_check(*terms, problem);
}

static bool read_program(const char *path, GomocupProgram *program, Problem *problem)
{
    AiEntry ai;
    if (!program_entry(path, NULL, ORIGIN_PATH, &ai, problem))
        return false;
    text_copy(program->id, sizeof program->id, ai.id);
    return g_strlcpy(program->path, ai.path, sizeof program->path) < sizeof program->path ||
           FAIL(problem, _("the path %s is too long"), ai.path);
}

/* A program joins those that the settings name, in place of any with its id. */
static void override_opponent(const char *flag, Settings *settings)
{
    const char *path = flag ? program_named_by(flag) : NULL;
    GomocupProgram program;
    if (!path || !read_program(path, &program, NULL)) {
        override_id(settings->opponent, flag);
        return;
    }
    int at = 0;
    while (at < settings->program_count && strcmp(settings->programs[at].id, program.id) != 0)
        at++;
    settings->programs[at] = program;
    settings->program_count = MAX(settings->program_count, at + 1);
    override_id(settings->opponent, program.id);
}

bool launch_check(const Launch *launch, Problem *problem)
{
    Terms terms = terms_plain(BOARD_DEFAULT_SIZE);
    const char *path = launch->ai ? program_named_by(launch->ai) : NULL;
    GomocupProgram program;
    char language[LANGUAGE_CODE_SIZE];
    return override_terms(launch, &terms, problem) &&
           (!launch->language || language_read(launch->language, language, problem)) &&
           (!path || read_program(path, &program, problem));
}

void launch_apply_language(const Launch *launch, Settings *settings)
{
    if (launch->language)
        language_read(launch->language, settings->language, NULL);
}

void launch_apply(const Launch *launch, const Match *saved, Settings *settings)
{
    Terms terms = settings_terms(settings);
    /* Defaults that stand in for an unreadable file are no reason to give a match up. */
    if (saved && settings->unreadable) {
        terms = saved->round.terms;
        settings->opener = saved->opener;
        text_copy(settings->opponent, ID_SIZE, saved->opponent);
    }
    bool valid = override_terms(launch, &terms, NULL);
    g_assert(valid);
    if (launch->for_picture) /* its sample game has no opening */
        terms.opening = OPENING_FREE;
    settings_set_terms(settings, terms);
    settings->new_match |= launch->new_match;
    override_opponent(launch->ai, settings);
    override_id(settings->theme, launch->theme);
    launch_apply_language(launch, settings);
    if (strcmp(settings->opponent, OPPONENT_HUMAN) != 0)
        text_copy(settings->level, ID_SIZE, settings->opponent);
}
