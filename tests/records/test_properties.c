/* Seeded: writing then reading gives the same game, and no damage to a file upsets a parser.
 * FIVELINE_FUZZ_RUNS and FIVELINE_FUZZ_SEED give a longer or another run. */
#include "engine/base/text.h"
#include "engine/records/record.h"
#include "tests/check.h"
#include "tests/records/support.h"

#include <stdlib.h>
#include <string.h>

#define PICK(random, array) ((array)[random_below(random, sizeof(array) / sizeof *(array))])

static const char *const PIECES[] = {"]",
                                     "[",
                                     "\\",
                                     "(",
                                     ")",
                                     ";",
                                     ":",
                                     ",",
                                     " ",
                                     "\n",
                                     "\r\n",
                                     "%s%n",
                                     "Ann",
                                     "é",
                                     "黑胜",
                                     "\xff",
                                     "\xcc\xec",
                                     "\xe9\xbb",
                                     "\x1a",
                                     "\xc2\xa0",
                                     "\xef\xbb\xbf",
                                     "8,8",
                                     "-1",
                                     "0",
                                     "99999999999",
                                     "?",
                                     "h8",
                                     "size 9",
                                     "];W[aa]",
                                     "(;B[hh])",
                                     "AB[aa:vv]",
                                     "AW[bb]",
                                     "AE[hh]",
                                     "PL[W]",
                                     "SZ[9]",
                                     "CA[gbk]",
                                     "RE[B+]",
                                     "DT[2020-1-1]",
                                     "FL[version=1 kind=match opponents=a,b]",
                                     "1,Renju",
                                     "Piskvorky 9x9"};

static int setting(const char *name, int fallback)
{
    Path value = path_environment(name);
    return value.text[0] ? (int)strtol(value.text, NULL, 10) : fallback;
}

static void random_text(Random *random, char *field, size_t size)
{
    Buffer text = {0};
    for (int i = random_below(random, 8); i > 0; i--)
        buffer_append_text(&text, PICK(random, PIECES));
    record_set_text(field, size, buffer_text(&text));
    buffer_free(&text);
}

static Record random_record(Random *random)
{
    int size = BOARD_MIN_SIZE + random_below(random, BOARD_MAX_SIZE - BOARD_MIN_SIZE + 1);
    Game round =
        random_round(random, size, random_below(random, 4) ? random_below(random, 30) : 500);
    Record record;
    record_init(&record, &round, NULL, NULL);
    random_text(random, record.black, sizeof record.black);
    random_text(random, record.white, sizeof record.white);
    random_text(random, record.comment, sizeof record.comment);
    record_set_date(&record, random_below(random, INT32_MAX));
    record.recorded = (Result)random_below(random, RESULT_DRAW + 1);
    record.origin = (RecordOrigin){
        .kind = (RecordKind)(KIND_MATCH + random_below(random, KIND_PRACTICE)),
        .stamp = {random_next(random), random_below(random, INT32_MAX), random_next(random)},
        .person = (Stone)random_below(random, STONE_WHITE + 1),
        .take_backs = random_below(random, 100),
        .opponent_count = 2,
        .opponents = {"rookie", "my_ai-2"}};
    return record;
}

static Record write_and_read(const Record *record, RecordFormat format)
{
    char *text = record_format(record, format);
    assert_true(text_is_utf8(text, strlen(text)));
    Record again;
    Problem problem;
    if (!record_parse(text, strlen(text), "written", 0, &again, &problem))
        fail_msg("%s\n%s", problem.text, text);
    free(text);
    assert_string_equal(record_move_string(&again.round).text,
                        record_move_string(&record->round).text);
    assert_int_equal(again.round.result, record->round.result);
    return again;
}

TEST(sgf_gives_back_everything)
{
    Random random = {1};
    for (int i = 0; i < 1000; i++) {
        Record record = random_record(&random);
        Record again = write_and_read(&record, RECORD_SGF);
        assert_string_equal(again.black, record.black);
        assert_string_equal(again.white, record.white);
        assert_string_equal(again.comment, record.comment);
        assert_string_equal(again.date, record.date);
        assert_string_equal(again.rule, RULE_NAME);
        assert_int_equal(again.recorded, record.recorded ? record.recorded : record.round.result);
        assert_int_equal(again.origin.kind, record.origin.kind);
        assert_memory_equal(&again.origin.stamp, &record.origin.stamp, sizeof(RoundStamp));
        assert_int_equal(again.origin.person, record.origin.person);
        assert_int_equal(again.origin.take_backs, record.origin.take_backs);
        assert_int_equal(again.origin.opponent_count, 2);
        assert_string_equal(again.origin.opponents[1], "my_ai-2");
    }
}

TEST(psq_and_move_strings_give_back_the_moves_whatever_the_names)
{
    Random random = {2};
    for (int i = 0; i < 2000; i++) {
        Record record = random_record(&random);
        assert_int_equal(write_and_read(&record, RECORD_TXT).warning_count, 0);
        strcpy(record.white, "Bob");
        Record again = write_and_read(&record, RECORD_PSQ);
        assert_int_equal(again.warning_count, 0);
        assert_string_equal(again.white, "Bob");
        assert_string_equal(again.black, strcmp(record.black, "?") == 0 ? "" : record.black);
    }
}

TEST(each_format_is_written_as_others_expect)
{
    Record record;
    assert_true(record_parse("h8 i9", 5, "text", 0, &record, NULL));
    record_set_text(record.black, sizeof record.black, "A]\nB");
    static const char *const EXPECTED[] = {
        "(;FF[4]GM[4]CA[UTF-8]AP[Fiveline:" FIVELINE_VERSION "]SZ[15]RU[freestyle]\n"
        "PB[A\\] B]\n;B[hh];W[ig])\n",
        "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\nhomo-A] B\r\nhomo-\r\n-1\r\n", "h8i9\n"};
    for (RecordFormat format = RECORD_SGF; format <= RECORD_TXT; format++) {
        char *text = record_format(&record, format);
        assert_string_equal(text, EXPECTED[format]);
        free(text);
    }
}

/* Replaces a stretch with nothing, a random byte, a piece of syntax or another stretch. */
static void damage(Random *random, Buffer *text)
{
    const char *old = buffer_text(text);
    size_t start = random_below(random, (int)text->size + 1);
    size_t left = text->size - start;
    size_t removed = random_below(random, 8) ? random_below(random, 3) : random_below(random, 2000);
    removed = removed < left ? removed : left;
    Buffer changed = {0};
    buffer_append(&changed, old, start);
    int kind = random_below(random, 5);
    if (kind == 0)
        buffer_append_char(&changed, (char)random_below(random, 256));
    else if (kind == 1)
        buffer_append(&changed, old + start, random_below(random, (int)left + 1));
    else if (kind > 2)
        buffer_append_text(&changed, PICK(random, PIECES));
    buffer_append(&changed, old + start + removed, left - removed);
    buffer_free(text);
    *text = changed;
}

static void assert_sound(const Record *record)
{
    const char *texts[] = {record->black, record->white,   record->date,
                           record->rule,  record->comment, record->result_text};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        assert_true(text_is_utf8(texts[i], strlen(texts[i])));
    for (int i = 0; i < record->warning_count; i++)
        assert_true(text_is_utf8(record->warnings[i], strlen(record->warnings[i])));
    for (RecordFormat format = RECORD_SGF; format <= RECORD_TXT; format++)
        write_and_read(record, format);
}

static void fuzz(RecordFormat format)
{
    Random random = {(uint64_t)setting("FIVELINE_FUZZ_SEED", 3) * 3 + format};
    int runs = setting("FIVELINE_FUZZ_RUNS", 3000);
    int opened = 0;
    for (int i = 0; i < runs; i++) {
        Record record = random_record(&random);
        Buffer text = {0};
        char *clean = record_format(&record, format);
        if (random_below(&random, 20))
            buffer_append_text(&text, clean);
        else
            text_encode(clean, (TextFormat){TEXT_UTF16_LE, true, true}, &text);
        free(clean);
        for (int hits = 1 + random_below(&random, 4); hits > 0; hits--)
            damage(&random, &text);
        Problem problem = {""};
        if (record_parse(buffer_text(&text), text.size, "damaged", 0, &record, &problem)) {
            assert_sound(&record);
            opened++;
        } else {
            assert_memory_equal(problem.text, "damaged: ", strlen("damaged: "));
        }
        buffer_free(&text);
    }
    assert_in_range(opened, runs / 20, runs - runs / 20);
}

TEST(damaged_sgf_is_read_soundly_or_refused)
{
    fuzz(RECORD_SGF);
}

TEST(damaged_psq_is_read_soundly_or_refused)
{
    fuzz(RECORD_PSQ);
}

TEST(damaged_move_strings_are_read_soundly_or_refused)
{
    fuzz(RECORD_TXT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sgf_gives_back_everything),
        cmocka_unit_test(psq_and_move_strings_give_back_the_moves_whatever_the_names),
        cmocka_unit_test(each_format_is_written_as_others_expect),
        cmocka_unit_test(damaged_sgf_is_read_soundly_or_refused),
        cmocka_unit_test(damaged_psq_is_read_soundly_or_refused),
        cmocka_unit_test(damaged_move_strings_are_read_soundly_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
