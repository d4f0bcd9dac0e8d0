#include "engine/base/i18n.h"
#include "engine/base/side_names.h"

#include "tests/check.h"

TEST(whole_words_are_renamed_until_the_names_are_taken_back)
{
    side_names_set("White", "Kolečko");
    assert_string_equal(_("%s takes black; White's stones.white, blackboard, offwhite"),
                        "%s takes White; Kolečko's stones.white, blackboard, offwhite");
    assert_string_equal(ngettext("Black: %d", "White: %d", 2), "Kolečko: %d");
    assert_string_equal(i18n_verbatim("Black and white"), "Black and white");
    side_names_set("X", "");
    assert_string_equal(_("Place a black stone"), "Place X");
    assert_string_equal(C_("colour", "Black and white"), "X and white");
    side_names_set("", "");
    assert_string_equal(_("Black to move"), "Black to move");
}

static const char *chinese(int side)
{
    return side == 0 ? "黑方|黑棋" : "白方";
}

TEST(a_script_without_spaces_is_renamed_too)
{
    side_names_set("X", "O");
    assert_string_equal(side_names_apply("轮到黑棋，白方胜", chinese), "轮到X，O胜");
    assert_string_equal(side_names_apply("%s黑方", chinese), "%sX");
    side_names_set("", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_words_are_renamed_until_the_names_are_taken_back),
        cmocka_unit_test(a_script_without_spaces_is_renamed_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
