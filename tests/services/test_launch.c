#include "tests/check.h"

#include "game/services/launch.h"

#include <string.h>

static const Terms CLUB = {RULE_RENJU, 15, OPENING_RIF, {60000, 0}};

static bool leads_to(Terms stored, Launch launch, Terms expected)
{
    static Settings settings;
    settings_defaults(&settings);
    settings_set_terms(&settings, stored);
    assert_true(launch_check(&launch, NULL));
    launch_apply(&launch, NULL, &settings);
    return terms_equal(settings_terms(&settings), expected);
}

TEST(flags_override_terms_and_the_rest_give_way)
{
    assert_true(leads_to(CLUB, (Launch){0}, CLUB));
    assert_true(leads_to(terms_plain(9), (Launch){.opening = "RIF", .clock = "1+0"}, CLUB));
    assert_true(leads_to(CLUB, (Launch){.rule = "caro", .clock = "none", .size = 20},
                         (Terms){.rule = RULE_CARO, 20}));
}

TEST(unknown_or_clashing_flags_are_explained)
{
    const struct {
        Launch launch;
        const char *part;
    } cases[] = {{{.rule = "pente"}, "caro-exact"},
                 {{.opening = "swap3"}, "taraguchi10"},
                 {{.clock = "soon"}, "5+3"},
                 {{.opening = "rif", .rule = "caro"}, "needs the rule"},
                 {{.opening = "rif", .size = 9}, "size 15"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Problem problem;
        assert_false(launch_check(&cases[i].launch, &problem));
        assert_non_null(strstr(problem.text, cases[i].part));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_override_terms_and_the_rest_give_way),
        cmocka_unit_test(unknown_or_clashing_flags_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
