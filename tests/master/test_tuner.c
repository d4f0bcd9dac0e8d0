#include "plugins/ai/master/train/tuner.h"
#include "tests/scratch.h"

static void assert_refused(const char *list, const char *cause)
{
    Tuner tuner;
    Problem problem;
    assert_false(tuner_parse(&tuner, list, &problem));
    assert_non_null(strstr(problem.text, cause));
}

TEST(a_list_names_known_constants_once_each)
{
    assert_refused("window=3", "\"window=3\" is not NAME=LOW:HIGH");
    assert_refused("door=1:2", "no constant \"door\"");
    assert_refused("window=1:2,window=3:4", "listed twice");
    assert_refused("window=1:x", "window takes whole numbers");
    assert_refused("window=1:99999999999", "window takes whole numbers");
    /* Such a window would never widen. */
    assert_refused("window=0:2", "window takes whole numbers from 1");
}

TEST(each_constant_gets_the_credit_for_its_own_part)
{
    Tuner tuner;
    Random random = {1};
    assert_true(tuner_parse(&tuner, "window=20:40, spare_any=25:41,cost_four=4:6", NULL));
    for (int i = 0; i < 4000; i++) {
        Tuning first = USUAL_TUNING, second = USUAL_TUNING;
        tuner_deal(&tuner, &random, &first, &second);
        assert_int_equal(first.window + second.window, 60);
        assert_int_equal(first.cost_quiet, USUAL_TUNING.cost_quiet);
        tuner_note(&tuner, (first.window == 40) - (first.cost_four == 6));
    }
    assert_in_range(tuner.trials[0].lead.sum, 1800, 2200);
    assert_true(abs(tuner.trials[1].lead.sum) < 200);
    assert_in_range(-tuner.trials[2].lead.sum, 1800, 2200);
}

TEST(a_lead_is_written_in_elo_with_its_error)
{
    Lead lead = {0};
    for (int i = 0; i < 100; i++)
        lead_add(&lead, i % 2 * 2);
    FILE *file = file_open(scratch_at("lead"), "wb", NULL);
    lead_write(&lead, file);
    fclose(file);
    /* 75% +- 4.9 */
    assert_file_holds(scratch_at("lead"), "+191 +- 46 Elo, 75.0% of 200 games\n");
}

TEST(pairs_that_all_agree_still_leave_doubt)
{
    Lead lead = {0};
    for (int i = 0; i < 6; i++)
        lead_add(&lead, 0);
    FILE *file = file_open(scratch_at("lead"), "wb", NULL);
    lead_write(&lead, file);
    fclose(file);
    assert_file_holds(scratch_at("lead"), "+0 +- 118 Elo, 50.0% of 12 games\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_names_known_constants_once_each),
        cmocka_unit_test(each_constant_gets_the_credit_for_its_own_part),
        SCRATCH_TEST(a_lead_is_written_in_elo_with_its_error),
        SCRATCH_TEST(pairs_that_all_agree_still_leave_doubt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
