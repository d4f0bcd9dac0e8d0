#include "engine/store/saved_match.h"

#include "engine/base/text.h"
#include "engine/rules/notation.h"
#include "engine/store/config_tokens.h"
#include "engine/store/settings_fields.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* COUNT_MAX leaves room to add the three counts of a score. */
enum { MATCH_VERSION = 1, COUNT_MAX = INT_MAX / 4 };

typedef struct {
    const ConfigText *file;
    const config_setting_t *group;
    Problem *problem;
} Reader;

static Path place_of(const char *path)
{
    return path ? path_from(path) : path_join(path_state_folder().text, "match.cfg");
}

static const config_setting_t *member(const Reader *reader, const char *name)
{
    const config_setting_t *setting = config_text_member(reader->group, name);
    if (!setting)
        config_text_problem(reader->file, reader->group, reader->problem, "%s is missing", name);
    return setting;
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
    errno = 0;
    *value = strtoull(text, NULL, 10);
    return (*text && text[strspn(text, "0123456789")] == '\0' && errno == 0) ||
           config_text_expected(reader->file, setting, "a whole number", reader->problem);
}

static bool read_id(const Reader *reader, const config_setting_t *setting, char id[ID_SIZE])
{
    if (!setting)
        return false;
    const char *text = config_setting_get_string(setting);
    if (!text || !settings_is_id(text))
        return config_text_expected(reader->file, setting, "an id", reader->problem);
    text_copy(id, ID_SIZE, text);
    return true;
}

static bool read_rule(const Reader *reader)
{
    const config_setting_t *setting = member(reader, "rule");
    if (!setting)
        return false;
    const char *rule = config_setting_get_string(setting);
    return (rule && text_equal_nocase(rule, RULE_NAME)) ||
           config_text_expected(reader->file, setting, RULE_NAME, reader->problem);
}

static bool read_opponents(const Reader *reader, Match *match)
{
    const config_setting_t *list = member(reader, "opponents");
    if (!list)
        return false;
    match->opponent_count = config_setting_length(list);
    if (!config_setting_is_array(list) || match->opponent_count > ROUND_OPPONENTS_MAX)
        return config_text_expected(reader->file, list, "up to eight ids in [ ]", reader->problem);
    for (int i = 0; i < match->opponent_count; i++) {
        if (!read_id(reader, config_setting_get_elem(list, i), match->opponents[i]))
            return false;
    }
    return true;
}

/* Through the rules, so that no file can make an impossible game. */
static bool replay_moves(const Reader *reader, Game *round)
{
    const config_setting_t *setting = member(reader, "moves");
    const char *moves = "";
    if (!setting || !config_text_string(reader->file, setting, &moves, reader->problem))
        return false;
    MoveListError error;
    if (game_play_list(round, moves, &error))
        return true;
    config_text_problem(reader->file, setting, reader->problem, "%s", error.text);
    return false;
}

static bool read_round(const Reader *root, Match *match)
{
    Reader reader = {root->file, member(root, "round"), root->problem};
    uint64_t started = 0;
    bool ok = reader.group && read_uint64(&reader, "id", &match->stamp.id) &&
              read_uint64(&reader, "started", &started) &&
              read_uint64(&reader, "seed", &match->stamp.seed) &&
              read_int(&reader, "take_backs", 0, COUNT_MAX, &match->take_backs) &&
              read_opponents(&reader, match) && replay_moves(&reader, &match->round);
    match->stamp.started = (int64_t)started;
    return ok;
}

static bool read_earlier(const Reader *root, Score *score)
{
    Reader reader = {root->file, member(root, "earlier"), root->problem};
    return reader.group && read_int(&reader, "seat_one", 0, COUNT_MAX, &score->wins[SEAT_ONE]) &&
           read_int(&reader, "seat_two", 0, COUNT_MAX, &score->wins[SEAT_TWO]) &&
           read_int(&reader, "draws", 0, COUNT_MAX, &score->draws);
}

static bool read_match(const ConfigText *file, Match *match, Problem *problem)
{
    Reader root = {file, config_text_root(file), problem};
    int size = 0;
    char opponent[ID_SIZE] = "";
    if (!config_text_check_version(file, MATCH_VERSION, problem) || !read_rule(&root) ||
        !read_int(&root, "size", BOARD_MIN_SIZE, BOARD_MAX_SIZE, &size) ||
        !read_id(&root, member(&root, "opponent"), opponent))
        return false;
    Match read = {0};
    if (!read_earlier(&root, &read.earlier))
        return false;
    match_start(&read, terms_plain(size), OPENER_IN_TURN, read.earlier, opponent, (RoundStamp){0});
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
    Path aside;
    int number = 0;
    do
        aside = path_format("%s.aside-%d", path, ++number);
    while (file_exists(aside.text));
    Problem moving;
    if (!file_rename(path, aside.text, &moving)) {
        problem_set(problem, "%s; it could not be set aside (%s)", problem->text, moving.text);
        return SAVED_MATCH_UNREADABLE;
    }
    problem_set(problem, "The saved match cannot be used, and is kept as %s: %s",
                path_basename(aside.text), problem->text);
    return SAVED_MATCH_SET_ASIDE;
}

SavedMatchStatus saved_match_load(const char *path, Match *match, Problem *problem)
{
    Path place = place_of(path);
    Problem unwanted;
    problem = problem ? problem : &unwanted;
    ConfigTextStatus status = read_file(place.text, match, problem);
    return status == CONFIG_TEXT_INVALID ? set_aside(place.text, problem) : status_in_place(status);
}

SavedMatchStatus saved_match_peek(const char *path, Match *match, Problem *problem)
{
    Path place = place_of(path);
    return status_in_place(read_file(place.text, match, problem));
}

/* The 64-bit numbers are in quotes because libconfig's own are signed. */
static void write_round(Buffer *text, const Match *match)
{
    buffer_printf(text,
                  "round = {\n    id = \"%" PRIu64 "\";\n    started = \"%" PRIu64
                  "\";\n    seed = \"%" PRIu64 "\";\n    take_backs = %d;\n    opponents = [",
                  match->stamp.id, (uint64_t)match->stamp.started, match->stamp.seed,
                  match->take_backs);
    for (int i = 0; i < match->opponent_count; i++) {
        buffer_append_text(text, i ? ", " : "");
        config_quote(text, match->opponents[i], strlen(match->opponents[i]));
    }
    buffer_append_text(text, "];\n    moves = \"");
    for (int i = 0; i < match->round.count; i++)
        buffer_printf(text, "%s%s", i ? " " : "",
                      point_name(match->round.moves[i], match->round.board.size).text);
    buffer_append_text(text, "\";\n};\n");
}

bool saved_match_save(const char *path, const Match *match, Problem *problem)
{
    Path place = place_of(path);
    if (!place.text[0])
        return FAIL(problem, "there is no home folder to keep the match in");
    Buffer text = {0};
    buffer_printf(&text,
                  "# Fiveline's match in progress, rewritten after every change.\n"
                  "version = %d;\nrule = \"" RULE_NAME "\";\nsize = %d;\nopponent = ",
                  MATCH_VERSION, match->round.board.size);
    config_quote(&text, match->opponent, strlen(match->opponent));
    buffer_printf(&text, ";\nearlier = { seat_one = %d; seat_two = %d; draws = %d; };\n",
                  match->earlier.wins[SEAT_ONE], match->earlier.wins[SEAT_TWO],
                  match->earlier.draws);
    write_round(&text, match);
    bool saved = (!text.failed || FAIL(problem, "%s: out of memory", place.text)) &&
                 folder_make(path_dirname(place.text).text, problem) &&
                 file_write(place.text, text.data, text.size, problem);
    buffer_free(&text);
    return saved;
}
