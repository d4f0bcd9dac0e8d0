/* Online matches across a close and a start. test_kills.py has the same across kills. */
#include "engine/net/invitation.h"
#include "tests/net/sides.h"

#include <string.h>

static int saved_count(const Side *side)
{
    g_autoptr(GArray) list = saved_online_list(side->options.folder);
    return (int)list->len;
}

static SavedOnline saved(const Side *side, int index)
{
    g_autoptr(GArray) list = saved_online_list(side->options.folder);
    assert_true(index < (int)list->len);
    return g_array_index(list, SavedOnline, index);
}

static void resume(Side *side, SavedOnline match)
{
    side->online = online_resume(match.key, options_of(side), NULL);
    assert_non_null(side->online);
}

static void give_folders(Side sides[2])
{
    sides[0] = (Side){.options = {.folder = scratch_at("host"), .name = "Host"}};
    sides[1] = (Side){.options = {.folder = scratch_at("guest"), .name = "Guest"}};
}

TEST(both_come_back_to_the_round_and_the_score)
{
    Side sides[2];
    give_folders(sides);
    meet(sides);
    play_until(sides, 9);
    agree_on_rematch(&sides[0], &sides[1]);
    play_until(sides, 3);
    OnlineSnapshot before = sides[1].now;
    online_close(sides[0].online, ONLINE_KEEP);
    AWAIT(&sides[1], reconnecting);
    online_close(sides[1].online, ONLINE_KEEP);
    assert_true(saved(&sides[0], 0).hosting && !saved(&sides[0], 0).set_aside);
    assert_string_equal(saved(&sides[1], 0).opponent_name, "Host");

    resume(&sides[1], saved(&sides[1], 0));
    AWAIT(&sides[1], reconnecting);
    assert_int_equal(sides[1].now.phase, ONLINE_CONNECTING);
    assert_int_equal(sides[1].now.game.count, 3);
    assert_memory_equal(&sides[1].now.earlier, &before.earlier, sizeof(Score));
    assert_false(online_act(sides[1].online, scripted_move(3)));
    resume(&sides[0], saved(&sides[0], 0));
    AWAIT(&sides[1], phase == ONLINE_PLAYING);
    await_events(sides, 3);
    assert_int_equal(sides[0].now.reach, ONLINE_THIS_MACHINE);
    assert_int_equal(sides[1].now.match_number, 2);
    assert_memory_equal(&sides[1].now.earlier, &before.earlier, sizeof(Score));
    assert_memory_equal(&sides[1].now.stamp, &before.stamp, sizeof(RoundStamp));
    play_until(sides, 9);

    abandon(&sides[0]);
    AWAIT(&sides[1], opponent_gone);
    online_close(sides[1].online, ONLINE_KEEP);
    assert_int_equal(saved_count(&sides[0]) + saved_count(&sides[1]), 0);
}

TEST(a_match_set_aside_waits_while_another_is_played)
{
    Side sides[2];
    give_folders(sides);
    meet(sides);
    play_until(sides, 4);
    g_autofree char *invitation = g_strdup(sides[0].now.invitation);
    online_close(sides[1].online, ONLINE_KEEP);
    AWAIT(&sides[0], opponent_away);
    online_close(sides[0].online, ONLINE_SET_ASIDE);
    SavedOnline aside = saved(&sides[0], 0);
    assert_true(aside.set_aside);

    host(&sides[0]);
    assert_false(saved(&sides[0], 0).set_aside);
    assert_int_equal(saved_count(&sides[0]), 2);
    abandon(&sides[0]);

    resume(&sides[0], aside);
    AWAIT(&sides[0], opponent_away);
    assert_string_equal(sides[0].now.invitation, invitation);
    join(&sides[1], invitation);
    assert_int_equal(saved_count(&sides[1]), 1);
    AWAIT(&sides[0], opponent_away == false);
    await_events(sides, 4);
    abandon(&sides[0]);
    abandon(&sides[1]);
}

TEST(a_guest_that_missed_the_end_gets_it_when_the_host_is_back)
{
    Side sides[2];
    give_folders(sides);
    meet(sides);
    play_until(sides, 2);
    online_close(sides[1].online, ONLINE_KEEP);
    assert_true(online_act(sides[0].online, (Event){.kind = EVENT_RESIGN}));
    AWAIT(&sides[0], phase == ONLINE_ENDED);
    online_close(sides[0].online, ONLINE_SET_ASIDE);

    /* What it last saw is only a copy. */
    g_autofree char *copy = g_strdup_printf("guest/%s/progress-v1.json", saved(&sides[1], 0).key);
    scratch_file(copy, "{\"revision\":");
    resume(&sides[1], saved(&sides[1], 0));
    AWAIT(&sides[1], reconnecting);
    assert_int_equal(sides[1].now.game.count, 0);
    resume(&sides[0], saved(&sides[0], 0));
    AWAIT(&sides[1], phase == ONLINE_ENDED);
    assert_int_equal(result_winner(sides[1].now.game.result), color_of(&sides[1]));
    abandon(&sides[1]);
    abandon(&sides[0]);
}

TEST(a_stored_match_that_its_server_does_not_have_is_set_aside)
{
    Side sides[2];
    give_folders(sides);
    meet(sides);
    online_close(sides[1].online, ONLINE_KEEP);
    online_close(sides[0].online, ONLINE_KEEP);
    g_autofree char *database = g_strdup_printf("host/%s/matches.db", saved(&sides[0], 0).key);
    assert_true(file_remove(scratch_at(database), NULL));
    resume(&sides[0], saved(&sides[0], 0));
    resume(&sides[1], saved(&sides[1], 0));
    AWAIT(&sides[1], phase == ONLINE_FAILED);
    assert_non_null(strstr(sides[1].now.failure.text, "try it again under Play online"));
    online_close(sides[1].online, ONLINE_KEEP);
    assert_true(saved(&sides[1], 0).set_aside);
    abandon(&sides[0]);
}

TEST(hosting_for_other_machines_names_this_one_and_resumes_so)
{
    Side sides[2];
    give_folders(sides);
    OnlineOffer offer = {.terms = terms_plain(15), .reach = ONLINE_OTHER_MACHINES};
    char lan[SOCKET_ADDRESS_MAX];
    if (!socket_lan_address(lan)) {
        Problem problem;
        assert_null(online_host(&offer, options_of(&sides[0]), &problem));
        assert_non_null(strstr(problem.text, "not on a network"));
        return;
    }
    host_as(&sides[0], offer);
    online_close(sides[0].online, ONLINE_KEEP);
    resume(&sides[0], saved(&sides[0], 0));
    AWAIT(&sides[0], phase == ONLINE_PLAYING);
    assert_int_equal(sides[0].now.reach, ONLINE_OTHER_MACHINES);
    const char *authority = sides[0].now.invitation + strlen("http://");
    assert_true(g_str_has_prefix(authority, lan));
    assert_false(authority_is_loopback(authority));

    /* The test itself stays on loopback. */
    g_autofree char *invitation = g_strdup_printf("127.0.0.1%s", authority + strlen(lan));
    join(&sides[1], invitation);
    play_until(sides, 2);
    abandon(&sides[1]);
    abandon(&sides[0]);
}

TEST(a_folder_that_cannot_be_written_is_said_and_stops_nothing)
{
    const char *obstacle = scratch_file("file", "");
    Side sides[2] = {{.options.folder = obstacle}, {.options.folder = obstacle}};
    meet(sides);
    play_until(sides, 2);
    for (int i = 0; i < 2; i++)
        assert_non_null(strstr(sides[i].now.unsaved.text, "cannot be saved"));
    assert_true(file_remove(obstacle, NULL));
    play_until(sides, 3);
    assert_string_equal(sides[1].now.unsaved.text, "");
    assert_int_equal(saved_count(&sides[1]), 1);
    abandon(&sides[1]);
    abandon(&sides[0]);
}

#define VALUES "rule=Renju\r\nsize=15\r\nopening=rif\r\nclock=5+3\r\nreach=server\r\n"
#define OWN "own=127.0.0.1:1/join#v1.renju.secret\r\n"

TEST(a_file_is_read_as_people_save_it_or_says_what_is_wrong)
{
    static const char *const cases[][2] = {
        {"\xef\xbb\xbf\r\n[match]\r\nversion=1\r\nlater=1\r\n" VALUES OWN, ""},
        {"", "version"},
        {"[match]\nversion=2\n" VALUES OWN, "newer version"},
        {"[match]\nversion=1\n" VALUES, "\"own\""},
        {"[match]\nversion=1\n" VALUES OWN "size=9\n", "\"size\""},
        {"[match]\nversion=1\n" VALUES OWN "reach=other_machines\n", "\"port\""},
        {"[match]\nsecret\n", "damaged"},
    };
    Side side = {.options.folder = scratch_at("online")};
    assert_int_equal(saved_count(&side), 0);
    scratch_file("online/notes/match.ini", "");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *path = scratch_file("online/0123456789abcdef/match.ini", cases[i][0]);
        SavedOnline match = saved(&side, 0);
        assert_int_equal(match.set_aside, i > 0);
        assert_non_null(strstr(match.unreadable.text, cases[i][1]));
        assert_null(strstr(match.unreadable.text, "secret"));
        if (i > 0)
            assert_null(online_resume(match.key, options_of(&side), NULL));
        assert_file_holds(path, cases[i][0]);
    }
    assert_true(saved_online_forget(side.options.folder, saved(&side, 0).key, NULL));
    assert_int_equal(saved_count(&side), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(both_come_back_to_the_round_and_the_score),
        SCRATCH_TEST(a_match_set_aside_waits_while_another_is_played),
        SCRATCH_TEST(a_guest_that_missed_the_end_gets_it_when_the_host_is_back),
        SCRATCH_TEST(a_stored_match_that_its_server_does_not_have_is_set_aside),
        SCRATCH_TEST(hosting_for_other_machines_names_this_one_and_resumes_so),
        SCRATCH_TEST(a_folder_that_cannot_be_written_is_said_and_stops_nothing),
        SCRATCH_TEST(a_file_is_read_as_people_save_it_or_says_what_is_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
