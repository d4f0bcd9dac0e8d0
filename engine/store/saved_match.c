#include "engine/store/saved_match.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"
#include "engine/rules/notation.h"
#include "engine/store/config_tokens.h"
#include "engine/store/set_aside.h"
#include "engine/store/settings_fields.h"
#include "engine/words/moves.h"
#include "engine/words/terms.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

/* COUNT_MAX leaves room to add the three counts of a score. */
enum { MATCH_VERSION = 2, COUNT_MAX = INT_MAX / 4 };

typedef struct {
    const ConfigText *file;
    const config_setting_t *group;
    int version;
    Problem *problem;
} Reader;

static char *place_of(const char *path)
{
    return path ? g_strdup(path) : path_in(FOLDER_STATE, "match.cfg");
}

static const config_setting_t *member(const Reader *reader, const char *name)
{
    const config_setting_t *setting = config_text_member(reader->group, name);
    if (!setting)
        config_text_problem(reader->file, reader->group, reader->problem, _("%s is missing"), name);
    return setting;
}

static Reader reader_of(const Reader *parent, const char *group)
{
    return (Reader){parent->file, member(parent, group), parent->version, parent->problem};
}

/* Returns false. */
static bool refuse(const Reader *reader, const char *name, const Problem *cause)
{
    config_text_problem(reader->file, member(reader, name), reader->problem, "%s", cause->text);
    return false;
}

static bool read_int(const Reader *reader, const char *name, int min, int max, int *value)
{
    const config_setting_t *setting = member(reader, name);
    return setting && config_text_int(reader->file, setting, min, max, value, reader->problem);
}

static bool read_uint64(const Reader *reader, const char *name, uint64_t *value)
{
    const config_setting_t *setting = member(reader, name);
    const char *text = "";
    if (!setting || !config_text_string(reader->file, setting, &text, reader->problem))
        return false;
    return g_ascii_string_to_unsigned(text, 10, 0, UINT64_MAX, value, NULL) ||
           config_text_expected(reader->file, setting, _("%s should be a whole number, not %s"),
                                reader->problem);
}

static bool read_id(const Reader *reader, const config_setting_t *setting, char id[ID_SIZE])
{
    if (!setting)
        return false;
    const char *text = config_setting_get_string(setting);
    if (!text || !settings_is_id(text))
        return config_text_expected(reader->file, setting, _("%s should be an id, not %s"),
                                    reader->problem);
    text_copy(id, ID_SIZE, text);
    return true;
}

static bool read_text(const Reader *reader, const char *name, FieldType type, void *value)
{
    const config_setting_t *setting = member(reader, name);
    return setting && settings_read_text(reader->file, setting, type, value, reader->problem);
}

/* Version 1 knew only a free opening and no clock. */
static bool read_terms(const Reader *reader, Terms *terms)
{
    if (!read_text(reader, "rule", FIELD_RULE, &terms->rule) ||
        !read_int(reader, "size", BOARD_MIN_SIZE, BOARD_MAX_SIZE, &terms->size))
        return false;
    if (reader->version == 1)
        return true;
    if (!read_text(reader, "opening", FIELD_OPENING, &terms->opening) ||
        !read_text(reader, "clock", FIELD_CLOCK, &terms->clock))
        return false;
    Problem cause;
    return terms_check(*terms, &cause) || refuse(reader, "opening", &cause);
}

static bool read_opponents(const Reader *reader, Match *match)
{
    const config_setting_t *list = member(reader, "opponents");
    if (!list)
        return false;
    match->opponent_count = config_setting_length(list);
    if (!config_setting_is_array(list) || match->opponent_count > ROUND_OPPONENTS_MAX)
        return config_text_expected(
            reader->file, list, _("%s should be up to eight ids in [ ], not %s"), reader->problem);
    for (int i = 0; i < match->opponent_count; i++) {
        if (!read_id(reader, config_setting_get_elem(list, i), match->opponents[i]))
            return false;
    }
    return true;
}

static bool apply_events(Game *round, const char *text, Problem *problem)
{
    g_auto(GStrv) words = g_strsplit_set(text, " \t\n", -1);
    for (char **word = words; *word; word++) {
        if (!**word)
            continue;
        Event event;
        if (event_parse(*word, round->terms.size, &event) != strlen(*word))
            return FAIL(problem, _("\"%s\" is neither a move nor any other event of a game"),
                        *word);
        MoveVerdict verdict = game_apply(round, event);
        if (verdict != MOVE_OK)
            return move_refusal(problem, round->count + 1, *word, verdict);
    }
    return true;
}

/* Through the rules, so that no file can make an impossible game. Version 1 had only moves. */
static bool replay(const Reader *reader, Game *round)
{
    const char *name = reader->version == 1 ? "moves" : "events";
    const config_setting_t *setting = member(reader, name);
    const char *text = "";
    if (!setting || !config_text_string(reader->file, setting, &text, reader->problem))
        return false;
    Problem cause;
    return (reader->version == 1 ? moves_play(round, text, &cause)
                                 : apply_events(round, text, &cause)) ||
           refuse(reader, name, &cause);
}

/* The round has an opener of its own, since the match's may have changed since it began. */
static bool read_opener_and_time(const Reader *reader, Match *match)
{
    int opener = 0;
    if (!read_int(reader, "opened_by", 1, 2, &opener))
        return false;
    game_start(&match->round, match->round.terms, opener == 1 ? SEAT_ONE : SEAT_TWO);
    return read_int(reader, "turn_ms", 0, EVENT_SPENT_MS_MAX, &match->turn_ms);
}

static bool read_round(const Reader *root, Match *match)
{
    Reader reader = reader_of(root, "round");
    uint64_t started = 0;
    bool ok = reader.group && read_uint64(&reader, "id", &match->stamp.id) &&
              read_uint64(&reader, "started", &started) &&
              read_uint64(&reader, "seed", &match->stamp.seed) &&
              read_int(&reader, "take_backs", 0, COUNT_MAX, &match->take_backs) &&
              read_opponents(&reader, match) &&
              (reader.version == 1 || read_opener_and_time(&reader, match)) &&
              replay(&reader, &match->round);
    match->stamp.started = (int64_t)started;
    return ok;
}

static bool read_earlier(const Reader *root, Score *score)
{
    Reader reader = reader_of(root, "earlier");
    return reader.group && read_int(&reader, "seat_one", 0, COUNT_MAX, &score->wins[SEAT_ONE]) &&
           read_int(&reader, "seat_two", 0, COUNT_MAX, &score->wins[SEAT_TWO]) &&
           read_int(&reader, "draws", 0, COUNT_MAX, &score->draws);
}

static bool read_match(const ConfigText *file, Match *match, Problem *problem)
{
    Reader root = {file, config_text_root(file), config_text_version(file, MATCH_VERSION, problem),
                   problem};
    Terms terms = {0};
    Opener opener = OPENER_IN_TURN;
    char opponent[ID_SIZE] = "";
    Score earlier;
    if (!root.version || !read_terms(&root, &terms) ||
        (root.version > 1 && !read_text(&root, "opener", FIELD_OPENER, &opener)) ||
        !read_id(&root, member(&root, "opponent"), opponent) || !read_earlier(&root, &earlier))
        return false;
    Match read = {0};
    match_start(&read, terms, opener, earlier, opponent, (RoundStamp){0});
    if (!read_round(&root, &read))
        return false;
    *match = read;
    return true;
}

static ConfigTextStatus read_file(const char *path, Match *match, Problem *problem)
{
    ConfigText *file;
    ConfigTextStatus status = config_text_load(path, &file, problem);
    if (file && !read_match(file, match, problem))
        status = CONFIG_TEXT_INVALID;
    config_text_free(file);
    return status;
}

static SavedMatchStatus status_in_place(ConfigTextStatus status)
{
    if (status == CONFIG_TEXT_OK)
        return SAVED_MATCH_LOADED;
    return status == CONFIG_TEXT_MISSING ? SAVED_MATCH_NONE : SAVED_MATCH_UNREADABLE;
}

static SavedMatchStatus set_aside(const char *path, Problem *problem)
{
    Problem moving;
    g_autofree char *name = file_set_aside(path, &moving);
    if (!name) {
        problem_set(problem, _("The saved match cannot be used (%s), nor be set aside (%s)"),
                    problem->text, moving.text);
        return SAVED_MATCH_UNREADABLE;
    }
    problem_set(problem, _("The saved match cannot be used, and is kept as %s: %s"), name,
                problem->text);
    return SAVED_MATCH_SET_ASIDE;
}

SavedMatchStatus saved_match_load(const char *path, Match *match, Problem *problem)
{
    g_autofree char *place = place_of(path);
    Problem unwanted;
    problem = problem ? problem : &unwanted;
    ConfigTextStatus status = read_file(place, match, problem);
    return status == CONFIG_TEXT_INVALID ? set_aside(place, problem) : status_in_place(status);
}

SavedMatchStatus saved_match_peek(const char *path, Match *match, Problem *problem)
{
    g_autofree char *place = place_of(path);
    return status_in_place(read_file(place, match, problem));
}

/* The 64-bit numbers are in quotes because libconfig's own are signed. */
static void write_round(GString *text, const Match *match)
{
    g_string_append_printf(
        text,
        "round = {\n    id = \"%" PRIu64 "\";\n    started = \"%" PRIu64
        "\";\n    seed = \"%" PRIu64 "\";\n    take_backs = %d;\n    opponents = [",
        match->stamp.id, (uint64_t)match->stamp.started, match->stamp.seed, match->take_backs);
    for (int i = 0; i < match->opponent_count; i++) {
        g_string_append(text, i ? ", " : "");
        config_quote(text, match->opponents[i], strlen(match->opponents[i]));
    }
    g_string_append_printf(text, "];\n    opened_by = %d;\n    turn_ms = %d;\n    events = \"",
                           (int)match->round.opener + 1,
                           CLAMP(match->turn_ms, 0, EVENT_SPENT_MS_MAX));
    for (int i = 0; i < match->round.event_count; i++)
        g_string_append_printf(text, "%s%s", i ? " " : "",
                               event_text(match->round.events[i], match->round.terms.size).text);
    g_string_append(text, "\";\n};\n");
}

bool saved_match_save(const char *path, const Match *match, Problem *problem)
{
    g_assert(!game_has_set_up(&match->round));
    Terms terms = match->round.terms;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "# Fiveline's match in progress, rewritten after every change.\n"
                    "version = %d;\nrule = \"%s\";\nsize = %d;\nopening = \"%s\";\n"
                    "clock = \"%s\";\nopener = \"%s\";\nopponent = ",
                    MATCH_VERSION, rule_id(terms.rule), terms.size, opening_id(terms.opening),
                    clock_text(terms.clock).text, opener_id(match->opener));
    config_quote(text, match->opponent, strlen(match->opponent));
    g_string_append_printf(text, ";\nearlier = { seat_one = %d; seat_two = %d; draws = %d; };\n",
                           match->earlier.wins[SEAT_ONE], match->earlier.wins[SEAT_TWO],
                           match->earlier.draws);
    write_round(text, match);
    g_autofree char *place = place_of(path);
    g_autofree char *folder = g_path_get_dirname(place);
    return folder_make(folder, problem) && file_write(place, text->str, text->len, problem);
}
