#include "engine/rules/random.h"
#include "plugins/ai/master/network/file.h"
#include "plugins/ai/master/network/shelf.h"
#include "tests/scratch.h"

static const char *bundled_path(Rule rule)
{
    return scratch_known(FOLDER_PRIVATE,
                         scratch_format("bundled/networks/%s.weights", rule_id(rule)));
}

static GString *bundled_bytes(Rule rule)
{
    GString *bytes = NULL;
    assert_int_equal(file_load(bundled_path(rule), SIZE_MAX, &bytes, NULL), FILE_OK);
    return bytes;
}

static void assert_refused(const GString *bytes, const char *cause)
{
    Problem problem;
    scratch_put(scratch_at("networks/renju.weights"), bytes->str, bytes->len);
    assert_null(shelf_borrow(scratch_at(""), RULE_RENJU, &problem));
    assert_non_null(strstr(problem.text, "renju.weights"));
    assert_non_null(strstr(problem.text, cause));
}

TEST(every_rule_has_weights_that_write_back_the_same)
{
    size_t total = 0;
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        Rule stated = RULE_COUNT;
        Weights *weights = weights_read(bundled_path((Rule)rule), &stated, NULL);
        assert_non_null(weights);
        assert_int_equal(stated, rule);
        assert_true(weights_write(scratch_at("copy"), weights, stated, NULL));
        aligned_destroy(weights);
        g_autoptr(GString) original = bundled_bytes(stated);
        g_autoptr(GString) copy = NULL;
        file_load(scratch_at("copy"), SIZE_MAX, &copy, NULL);
        assert_true(g_string_equal(original, copy));
        total += original->len;
    }
    assert_in_range(total, 1, 6 << 20);
}

TEST(a_file_for_something_else_says_what_was_expected)
{
    static const char *const CHANGES[][3] = {
        {"weights 3", "weights 2", "line 1: expected \"fiveline-weights 3\""},
        {"rule renju", "rule renjx", "is damaged"},
        {"sizes 9-22", "sizes 9-15", "line 3: expected \"sizes 9-22\""},
        {"int8", "int4", "line 4: expected \"architecture"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
        g_autoptr(GString) bytes = bundled_bytes(RULE_RENJU);
        memcpy(strstr(bytes->str, CHANGES[i][0]), CHANGES[i][1], strlen(CHANGES[i][1]));
        assert_refused(bytes, CHANGES[i][2]);
    }
    g_autoptr(GString) caro = bundled_bytes(RULE_CARO);
    assert_refused(caro, "line 2: expected \"rule renju\"");
}

TEST(any_changed_bit_or_length_is_noticed)
{
    Random random = {1};
    g_autoptr(GString) bytes = bundled_bytes(RULE_RENJU);
    for (int i = 0; i < 24; i++) {
        int at = random_below(&random, i % 2 ? WEIGHTS_HEADER_SIZE : (int)bytes->len);
        char *byte = &bytes->str[at], original = *byte;
        *byte = (char)(original ^ 1 << i / 2 % 8);
        assert_refused(bytes, at < WEIGHTS_HEADER_SIZE ? "" : "is damaged");
        *byte = original;
    }
    assert_refused(g_string_append_c(bytes, 0), "is damaged");
    for (size_t length = bytes->len - 2; length > 0; length /= 40)
        assert_refused(g_string_truncate(bytes, length), "is damaged");
    assert_refused(g_string_truncate(bytes, 0), "is damaged");
}

TEST(a_network_is_read_once_for_all_who_borrow_it)
{
    const char *path = scratch_at("networks/caro.weights");
    scratch_copy(bundled_path(RULE_CARO), path);
    const Network *first = shelf_borrow(scratch_at(""), RULE_CARO, NULL);
    assert_non_null(first);
    assert_true(file_remove(path, NULL));
    for (int i = 0; i < 2; i++) {
        assert_ptr_equal(shelf_borrow(scratch_at(""), RULE_CARO, NULL), first);
        shelf_give_back(first);
    }
    shelf_give_back(first);
    Problem problem;
    assert_null(shelf_borrow(scratch_at(""), RULE_CARO, &problem));
    assert_non_null(strstr(problem.text, "caro.weights"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_rule_has_weights_that_write_back_the_same),
        SCRATCH_TEST(a_file_for_something_else_says_what_was_expected),
        SCRATCH_TEST(any_changed_bit_or_length_is_noticed),
        SCRATCH_TEST(a_network_is_read_once_for_all_who_borrow_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
