#include "tests/scratch.h"

#include "engine/base/clock.h"
#include "engine/base/entropy.h"
#include "engine/base/thread.h"
#include "engine/os/library.h"

enum { PLAYERS = 3, TURNS = 200 };

typedef struct {
    Mutex *mutex;
    Condition *changed;
    int seated;
    int turn;
} Table;

static void take_turns(void *context)
{
    Table *table = context;
    mutex_lock(table->mutex);
    int seat = table->seated++;
    for (int i = 0; i < TURNS; i++) {
        while (table->turn % PLAYERS != seat)
            condition_wait(table->changed, table->mutex);
        table->turn++;
        condition_broadcast(table->changed);
    }
    mutex_unlock(table->mutex);
}

TEST(threads_take_turns_and_a_wait_times_out)
{
    Table table = {mutex_create(), condition_create(), 0, 0};
    Thread *threads[PLAYERS];
    for (int i = 0; i < PLAYERS; i++)
        threads[i] = thread_start(take_turns, &table, NULL);
    for (int i = 0; i < PLAYERS; i++)
        thread_join(threads[i]);
    assert_int_equal(table.turn, PLAYERS * TURNS);

    mutex_lock(table.mutex);
    for (int wakings = 0; condition_wait_ms(table.changed, table.mutex, 5); wakings++)
        assert_in_range(wakings, 0, 100);
    mutex_unlock(table.mutex);
    condition_destroy(table.changed);
    mutex_destroy(table.mutex);
}

TEST(dates_follow_the_calendar)
{
    Date leap_day = clock_utc_date(1709210096);
    assert_memory_equal(&leap_day, (&(Date){2024, 2, 29, 12, 34, 56}), sizeof(Date));
    assert_int_equal(clock_local_date(1700049600).month, 11);
    assert_int_equal(clock_local_date(INT64_MAX).year, 0);
    assert_int_equal(clock_utc_date(-1).year, 0);
}

TEST(sleep_lasts_at_least_as_long_as_asked)
{
    int64_t start = clock_now_us();
    clock_sleep_ms(5);
    assert_true(clock_now_us() - start >= 5000);
}

TEST(random_bytes_differ)
{
    char first[32] = "";
    char second[32] = "";
    assert_true(entropy_fill(first, sizeof first, NULL));
    assert_true(entropy_fill(second, sizeof second, NULL));
    assert_memory_not_equal(first + 16, second + 16, 16);
}

TEST(a_library_loads_from_any_folder)
{
    Path built = path_format("%s/test-bin/os_sample%s", path_prefix().text, PATH_LIBRARY_SUFFIX);
    Path copy = scratch_path(path_basename(built.text));
    assert_true(file_copy(built.text, copy.text, NULL));
    Library *library = library_open(copy.text, NULL);
    assert_non_null(library);
    assert_int_equal(((int (*)(int))library_function(library, "sample_double"))(21), 42);
    assert_true(library_function(library, "absent") == NULL);
    library_close(library);
}

TEST(what_is_no_library_is_refused)
{
    Problem problem = {""};
    assert_null(library_open(scratch_write("text.dll", "no library").text, &problem));
    assert_string_not_equal(problem.text, "");
    assert_null(strstr(problem.text, "text.dll"));
    assert_null(library_open("libc.so.6", NULL));
    assert_null(library_open("kernel32.dll", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_take_turns_and_a_wait_times_out),
        cmocka_unit_test(dates_follow_the_calendar),
        cmocka_unit_test(sleep_lasts_at_least_as_long_as_asked),
        cmocka_unit_test(random_bytes_differ),
        SCRATCH_TEST(a_library_loads_from_any_folder),
        SCRATCH_TEST(what_is_no_library_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
