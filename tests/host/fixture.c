#include "tests/host/fixture.h"

#include "engine/rules/notation.h"
#include "tests/host/rogue_copy.h"

const char *beside_tests(const char *name)
{
    g_autofree char *program = path_of_executable();
    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_intern_string(path);
}

Path user_plugin_path(const char *name)
{
    Path folder = path_join(path_data_folder().text, "plugins");
    assert_true(folder_make(folder.text, NULL));
    return path_join(folder.text, name);
}

Path install_rogue_as(const char *id, const char *name)
{
    Path path = user_plugin_path(path_format("%s%s", name, PATH_LIBRARY_SUFFIX).text);
    assert_true(rogue_copy(id, path.text));
    return path;
}

Path install_rogue(const char *id)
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
    turn.round = turn.board ? NULL : &round;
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
    Buffer content;
    assert_int_equal(file_read(path, SIZE_MAX, &content, NULL), FILE_OK);
    assert_contains(buffer_text(&content), part);
    buffer_free(&content);
}
