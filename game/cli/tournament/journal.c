#include "game/cli/tournament/journal.h"

#include "engine/host/catalog/stamp.h"
#include "engine/os/paths.h"

#include <errno.h>
#include <jansson.h>
#include <string.h>

enum { JOURNAL_VERSION = 1, JOURNAL_MAX_BYTES = 128 * CONTEST_GAMES_MAX };

/* Named after all that decides the games, so --jobs and the outputs may change between runs. */
static char *path_for(const Contest *contest, bool seed_given)
{
    Terms terms = contest->openings.terms;
    g_autoptr(GString) key = g_string_new(NULL);
    g_string_printf(key, "%d %d %d %s %d %d %d %d %d\n", terms.rule, terms.size, terms.opening,
                    clock_text(terms.clock).text, contest->games, contest->pairing_count,
                    contest->play.turn_time_ms, contest->play.strict,
                    seed_given ? contest->seed : -1);
    g_string_append_printf(key, "%d %d\n", host_start_limit_ms(), host_first_move_ms());
    for (unsigned i = 0; i < contest->openings.lines->len; i++)
        g_string_append_printf(key, "%s\n", (const char *)contest->openings.lines->pdata[i]);
    for (int i = 0; i < contest->entrant_count; i++) {
        const AiEntry *ai = &contest->entrants[i].ai;
        g_autofree char *real = path_resolve(ai->path);
        g_string_append_printf(key, "\n%s", real ? real : ai->path);
        for (int option = 0; option < ai->option_count; option++)
            if (ai->options[option].value != ai->options[option].default_value)
                g_string_append_printf(key, " %d=%d", option, ai->options[option].value);
        if (ai->origin != ORIGIN_PATH) /* a library may hold several */
            g_string_append_printf(key, " %s", ai->id);
    }
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key->str, -1);
    g_autofree char *name = g_strdup_printf("tournaments/%.16s.jsonl", hash);
    return path_in(FOLDER_STATE, name);
}

static json_int_t stamp_of(const Journal *journal, const Contest *contest, int number)
{
    const int *seated = contest_pairing_of(contest, number)->entrants;
    return (json_int_t)((journal->stamps[seated[0]] + 3 * journal->stamps[seated[1]]) >> 16);
}

static bool take_seed(Contest *contest, const char *line)
{
    json_t *value = json_loads(line, 0, NULL);
    int version = 0, seed = -1;
    json_unpack(value, "{si si}", "version", &version, "seed", &seed);
    json_decref(value);
    bool known = version == JOURNAL_VERSION && seed >= 0;
    if (known)
        contest->seed = seed;
    return known;
}

/* A line that a kill has cut short is no game, so that game is played again. */
static bool take_game(Journal *journal, Contest *contest, const char *line, int *forfeits)
{
    json_t *value = json_loads(line, 0, NULL);
    int number, halves, forfeit;
    json_int_t stamp;
    bool read = json_unpack(value, "{si si sb sI}", "game", &number, "halves", &halves, "forfeit",
                            &forfeit, "files", &stamp) == 0;
    json_decref(value);
    if (!read || number < 1 || number > contest_total(contest) || halves < OUTCOME_LOSS ||
        halves > OUTCOME_WIN || contest->outcomes[number - 1] != OUTCOME_NONE)
        return false;
    if (stamp != stamp_of(journal, contest, number)) {
        journal->outdated++;
        return false;
    }
    contest_count(contest, number, (Outcome)halves);
    forfeits[contest_pairing_of(contest, number)->entrants[halves == OUTCOME_WIN]] += forfeit;
    return true;
}

/* Returns what the file is to hold from now on. */
static GString *resume(Journal *journal, Contest *contest, const char *text, int *forfeits)
{
    g_auto(GStrv) lines = g_strsplit_set(text, "\n", -1);
    bool known = lines[0] && take_seed(contest, lines[0]);
    GString *kept = g_string_new(NULL);
    g_string_printf(kept, "{\"version\": %d, \"seed\": %d}\n", JOURNAL_VERSION, contest->seed);
    for (int i = 1; known && lines[i]; i++)
        if (take_game(journal, contest, lines[i], forfeits))
            g_string_append_printf(kept, "%s\n", lines[i]);
    return kept;
}

static char *lock_path(const Journal *journal)
{
    return g_strconcat(journal->path, ".lock", NULL);
}

bool journal_open(Journal *journal, Contest *contest, JournalOptions options, int *forfeits,
                  Problem *problem)
{
    *journal = (Journal){.path = path_for(contest, options.seed_given),
                         .stamps = g_new(uint64_t, contest->entrant_count)};
    for (int i = 0; i < contest->entrant_count; i++)
        journal->stamps[i] = file_stamp(contest->entrants[i].ai.path);
    g_autofree char *folder = g_path_get_dirname(journal->path);
    g_autofree char *lock = lock_path(journal);
    if (!folder_make(folder, problem))
        return false;
    FileStatus locked = file_lock(lock, &journal->lock, problem);
    if (locked != FILE_OK)
        return locked == FILE_EXISTS && FAIL(problem, "the same one is running already");
    g_autoptr(GString) earlier = NULL;
    FileStatus loaded = options.fresh
                            ? FILE_MISSING
                            : file_load(journal->path, JOURNAL_MAX_BYTES, &earlier, problem);
    if (loaded != FILE_OK && loaded != FILE_MISSING)
        return false;
    g_autoptr(GString) kept = resume(journal, contest, earlier ? earlier->str : "", forfeits);
    if (file_write(journal->path, kept->str, kept->len, problem))
        journal->file = file_open(journal->path, "ab", problem);
    return journal->file != NULL;
}

bool journal_add(Journal *journal, const Contest *contest, const ArenaGame *game, Problem *problem)
{
    if (!journal->file)
        return true;
    fprintf(journal->file, "{\"game\": %d, \"halves\": %d, \"forfeit\": %s, \"files\": %lld}\n",
            game->number, (int)arena_game_outcome(game),
            game->game.ending == ENDING_FORFEIT ? "true" : "false",
            stamp_of(journal, contest, game->number));
    if (fflush(journal->file) == 0)
        return true;
    problem_set(problem, "cannot write %s: %s", journal->path, g_strerror(errno));
    g_clear_pointer(&journal->file, fclose);
    return false;
}

void journal_close(Journal *journal, bool remove)
{
    g_clear_pointer(&journal->file, fclose);
    if (journal->lock) {
        g_autofree char *lock = lock_path(journal);
        if (remove)
            file_remove(journal->path, NULL);
        file_unlock(journal->lock);
        if (remove)
            file_remove(lock, NULL);
    }
    g_free(journal->path);
    g_free(journal->stamps);
}
