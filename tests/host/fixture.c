#include "tests/host/fixture.h"

#include "engine/host/run/log.h"
#include "engine/rules/notation.h"
#include "tests/host/rogue_copy.h"

const char *formatted(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_intern_string(text);
}

const char *log_path(void)
{
    g_autofree char *path = path_in(FOLDER_STATE, LOG_NAME);
    return g_intern_string(path);
}

const char *beside_tests(const char *name)
{
    g_autofree char *path = rogue_beside_program(name);
    return g_intern_string(path);
}

const char *user_plugin_path(const char *name)
{
    g_autofree char *folder = path_in(FOLDER_DATA, "plugins");
    assert_true(folder_make(folder, NULL));
    return formatted("%s" G_DIR_SEPARATOR_S "%s", folder, name);
}

const char *install_rogue_as(const char *id, const char *name)
{
    const char *path = user_plugin_path(formatted("%s%s", name, PATH_LIBRARY_SUFFIX));
    assert_true(rogue_copy(id, path));
    return path;
}

const char *install_rogue(const char *id)
{
    return install_rogue_as(id, id);
}

AiEntry resolve(const char *spec)
{
    AiEntry ai;
    Problem problem;
    if (!ai_resolve(spec, NULL, &ai, &problem))
        fail_msg("%s", problem.text);
    return ai;
}

Player *open_player(const char *spec)
{
    AiEntry ai = resolve(spec);
    Player *player = player_open(&ai);
    assert_non_null(player);
    return player;
}

Problem ask_turn(Player *player, const char *moves, Turn turn)
{
    Game round;
    MoveListError error;
    game_init(&round, BOARD_DEFAULT_SIZE);
    assert_true(game_play_list(&round, moves, &error));
    turn.game = turn.game ? turn.game : &round;
    Point move;
    Fault fault;
    Problem answer;
    if (player_move(player, &turn, &move, &fault))
        problem_set(&answer, "%s", point_name(move, BOARD_DEFAULT_SIZE).text);
    else
        problem_set(&answer, "%s: %s", fault_kind_name(fault.kind), fault.problem.text);
    return answer;
}

Problem ask(Player *player, const char *moves)
{
    return ask_turn(player, moves, (Turn){.turn_time_ms = 5000});
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" lacks \"%s\"", text, part);
}

void assert_file_contains(const char *path, const char *part)
{
    g_autofree char *content = NULL;
    assert_true(g_file_get_contents(path, &content, NULL, NULL));
    assert_contains(content, part);
}
