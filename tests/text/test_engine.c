#include "game/text/text_engine.h"

#include "engine/os/paths.h"
#include "engine/rules/random.h"
#include "game/text/font_config.h"
#include "tests/check.h"

#include <fontconfig/fontconfig.h>
#include <glib.h>
#include <limits.h>
#include <string.h>

static const Font BODY = {16, WEIGHT_REGULAR};
static const Font BOLD = {16, WEIGHT_BOLD};

static TextEngine *engine;
static Typesetter typesetter;

typedef struct {
    int left, right, top, bottom;
    uint64_t amount, hash;
} Print;

static int start(void **state)
{
    (void)state;
    engine = text_engine_new(NULL);
    typesetter = text_engine_typesetter(engine);
    return engine ? 0 : -1;
}

static int finish(void **state)
{
    (void)state;
    text_engine_free(engine);
    return 0;
}

static void add_mask(void *context, const Mask *mask)
{
    Print *print = context;
    for (int i = 0; i < mask->width * mask->height; i++) {
        int x = mask->x + i % mask->width;
        int y = mask->y + i / mask->width;
        if (mask->coverage[i] > 0)
            *print = (Print){MIN(print->left, x),
                             MAX(print->right, x + 1),
                             MIN(print->top, y),
                             MAX(print->bottom, y + 1),
                             print->amount + mask->coverage[i],
                             print->hash * 31 + mask->coverage[i]};
    }
}

static Print draw(Paragraph paragraph, float scale)
{
    Print print = {INT_MAX, INT_MIN, INT_MAX, INT_MIN, 0, 0};
    text_engine_draw(engine, &paragraph, (Vec){0, 0}, (Rect){-1e4F, -1e4F, 2e4F, 2e4F}, scale,
                     add_mask, &print);
    return print;
}

static Print draw_line(const char *text, Font font)
{
    return draw((Paragraph){.text = text, .font = font}, 1);
}

static TextExtent measure(const char *text, float wrap, int lines)
{
    return typesetter.measure(engine, &(Paragraph){text, BODY, wrap, lines, ALIGN_LEFT});
}

static bool uses_system_fonts(void)
{
    return FcConfigGetFonts(NULL, FcSetSystem)->nfont > 0;
}

/* Drawn as boxes, any two names of one length would look alike. */
TEST(other_scripts_are_legible_and_only_they_load_the_systems_fonts)
{
    assert_int_not_equal(draw_line("Дом", BODY).hash, draw_line("Кот", BODY).hash);
    assert_int_not_equal(draw_line("Cờ", BOLD).hash, draw_line("Cữ", BOLD).hash);
    assert_false(uses_system_fonts());
    Print latin = draw_line("wins", BODY);
    static const char *const PAIRS[][2] = {
        {"黑方 wins", "白方 wins"}, {"ごもく", "ならべ"}, {"오목", "바둑"}};
    for (size_t i = 0; i < G_N_ELEMENTS(PAIRS); i++)
        assert_int_not_equal(draw_line(PAIRS[i][0], BODY).hash, draw_line(PAIRS[i][1], BODY).hash);
    assert_true(uses_system_fonts());
    assert_int_equal(draw_line("wins", BODY).hash, latin.hash);
    assert_float_equal(measure("五子棋", 0, 0).width, 3 * 16, 0.01);
}

TEST(without_waiting_the_fonts_arrive_later)
{
    text_engine_never_wait(engine);
    gint64 deadline = g_get_monotonic_time() + 120 * G_TIME_SPAN_SECOND;
    while (draw_line("黑", BODY).hash == draw_line("白", BODY).hash) {
        while (!text_engine_refresh(engine)) {
            assert_true(g_get_monotonic_time() < deadline);
            g_usleep(10000);
        }
    }
    assert_false(text_engine_refresh(engine));
}

TEST(bold_is_heavier_in_every_script)
{
    static const char *const WORDS[] = {"Black", "五子棋", "오목"};
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++)
        assert_true(draw_line(WORDS[i], BOLD).amount > draw_line(WORDS[i], BODY).amount * 6 / 5);
}

/* Inter's bolder face stands in for a theme's font. */
TEST(a_themes_font_comes_first_and_goes_again)
{
    g_autofree char *shipped = path_in(FOLDER_SHARE, "fonts/Inter-SemiBold.otf");
    g_autofree char *bytes = NULL;
    gsize size;
    assert_true(g_file_get_contents(shipped, &bytes, &size, NULL) ||
                g_file_get_contents("/usr/share/fonts/opentype/inter/Inter-SemiBold.otf", &bytes,
                                    &size, NULL));
    Print regular = draw_line("Black", BODY);
    Print bold = draw_line("Black", BOLD);
    assert_true(text_engine_use_font(engine, bytes, size, NULL));
    assert_int_equal(draw_line("Black", BODY).hash, bold.hash);
    assert_int_not_equal(draw_line("黑", BODY).hash, draw_line("白", BODY).hash);
    assert_int_equal(draw_line("Black", BODY).hash, bold.hash);
    assert_true(text_engine_use_font(engine, NULL, 0, NULL));
    assert_int_equal(draw_line("Black", BODY).hash, regular.hash);
    assert_int_not_equal(draw_line("黑", BODY).hash, draw_line("白", BODY).hash);
}

TEST(lines_break_where_the_script_allows)
{
    float word = measure("five", 0, 0).width;
    assert_int_equal(measure("five five five", word * 1.5F, 0).lines, 3);
    assert_int_equal(measure("五子棋五子棋", 3.5F * 16, 0).lines, 2);
    assert_int_equal(measure("one\n\ntwo", 500, 0).lines, 3);
    assert_int_equal(measure("", 500, 2).lines, 1);
    TextExtent cut = measure("five five\nfive five\nfive five", word * 1.5F, 3);
    assert_true(cut.lines == 3 && cut.ellipsized);
    assert_false(measure("five five five", word * 1.5F, 3).ellipsized);
}

TEST(capitals_are_centred_and_lines_aligned_at_any_scale)
{
    for (int scale = 1; scale <= 3; scale++) {
        for (int align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
            Print print = draw((Paragraph){"HH\nHH", BODY, 200, 0, (Align)align}, (float)scale);
            float spare = 200 - measure("HH", 0, 0).width;
            assert_float_equal((float)(print.left + print.right) / 2 / (float)scale,
                               100 + spare * (float)(align - 1) / 2, 1);
            assert_true(abs(print.top + print.bottom) <= 2);
        }
    }
}

TEST(text_is_never_markup_and_bad_bytes_are_shown)
{
    assert_true(measure("<b>a</b>", 0, 0).width > 4 * measure("a", 0, 0).width);
    assert_int_equal(draw_line("a\xFFz", BODY).hash, draw_line("a\xEF\xBF\xBDz", BODY).hash);
}

TEST(any_text_stays_within_what_was_measured)
{
    static const char *const PIECES[] = {"five", " ",    " ",    "i",  "WWWWWWWW", "五子",     "。",
                                         "ờ",    "שלום", "\xC3", "12", "/",        "e\xCC\x81"};
    Random random = {7};
    for (int round = 0; round < 300; round++) {
        g_autoptr(GString) text = g_string_new("a");
        for (int count = random_below(&random, 20); count > 0; count--)
            g_string_append(text, PIECES[random_below(&random, G_N_ELEMENTS(PIECES))]);
        assert_int_equal(measure(text->str, measure(text->str, 0, 0).width, 0).lines, 1);
        Paragraph paragraph = {text->str, BODY, (float)(50 + random_below(&random, 200)),
                               random_below(&random, 4), (Align)random_below(&random, 3)};
        TextExtent extent = typesetter.measure(engine, &paragraph);
        Print print = draw(paragraph, 1);
        int half = (int)((float)extent.lines * font_line_height(BODY) / 2) + 2;
        assert_true(paragraph.lines == 0 || extent.lines <= paragraph.lines);
        assert_true(print.left >= -2 && (float)print.right <= paragraph.wrap + 2);
        assert_true(print.top >= -half && print.bottom <= half);
    }
}

TEST(a_caret_moves_by_graphemes_and_words)
{
    const char *text = "Le\xCC\x81o 五子 x";
    assert_int_equal(typesetter.step(engine, text, 1, STEP_FORWARD), 4);
    assert_int_equal(typesetter.step(engine, text, 4, STEP_BACK), 1);
    assert_int_equal(typesetter.step(engine, text, 0, STEP_BACK), 0);
    assert_int_equal(typesetter.step(engine, text, 0, STEP_WORD_FORWARD), 5);
    assert_int_equal(typesetter.step(engine, text, 5, STEP_WORD_BACK), 0);
    assert_int_equal(typesetter.step(engine, "", 0, STEP_FORWARD), 0);
    for (size_t at = 0; text[at]; at = typesetter.step(engine, text, at, STEP_FORWARD)) {
        float x = typesetter.caret_x(engine, text, BODY, at);
        assert_int_equal(typesetter.offset_at(engine, text, BODY, x + 1), at);
    }
    assert_int_equal(typesetter.offset_at(engine, text, BODY, 1e9F), strlen(text));
    assert_float_equal(typesetter.caret_x(engine, text, BODY, strlen(text)),
                       measure(text, 0, 0).width, 0.01);
}

#define ENGINE_TEST(name) cmocka_unit_test_setup_teardown(name, start, finish)

TEST(korean_breaks_at_spaces_unless_a_word_is_too_long)
{
    Paragraph words = {"가나다라 마바사아 자차카타", BODY, .wrap = 7.4F * BODY.size, .lines = 9};
    assert_int_equal(typesetter.measure(engine, &words).lines, 3);
    Paragraph word = {"가나다라마바사아자차카타", BODY, .wrap = 7.4F * BODY.size, .lines = 9};
    assert_int_equal(typesetter.measure(engine, &word).lines, 2);
}

TEST(a_broken_word_and_a_missing_font_are_known)
{
    assert_true(typesetter.measure(engine, &(Paragraph){"Einstellungen", BODY, 60, .lines = 9})
                    .splits_word);
    assert_false(typesetter.measure(engine, &(Paragraph){"连成五子即可获胜", BODY, 60, .lines = 9})
                     .splits_word);
    assert_int_equal(text_engine_coverage(engine, "五子棋"), COVERAGE_WHOLE);
    assert_int_equal(text_engine_coverage(engine, "五\U000DFFF0"), COVERAGE_LACKING);
}

static void note_end(gpointer ended, GObject *map)
{
    (void)map;
    g_atomic_int_set((int *)ended, 1);
}

TEST(a_font_map_is_gone_once_it_is_freed)
{
    static int ended;
    for (int i = 0; i < 20; i++) {
        FcConfig *config = font_config_new(true);
        PangoFontMap *map = font_config_make_map(config, NULL, "en");
        FcConfigDestroy(config);
        g_atomic_int_set(&ended, 0);
        g_object_weak_ref(G_OBJECT(map), note_end, &ended);
        PangoContext *context = pango_font_map_create_context(map);
        /* This starts the threads that sort the fonts. */
        g_object_unref(pango_font_map_load_fontset(
            map, context, pango_context_get_font_description(context), NULL));
        g_object_unref(context);
        font_config_free_map(map);
        assert_true(g_atomic_int_get(&ended));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENGINE_TEST(other_scripts_are_legible_and_only_they_load_the_systems_fonts),
        ENGINE_TEST(without_waiting_the_fonts_arrive_later),
        ENGINE_TEST(bold_is_heavier_in_every_script),
        ENGINE_TEST(a_themes_font_comes_first_and_goes_again),
        ENGINE_TEST(lines_break_where_the_script_allows),
        ENGINE_TEST(capitals_are_centred_and_lines_aligned_at_any_scale),
        ENGINE_TEST(text_is_never_markup_and_bad_bytes_are_shown),
        ENGINE_TEST(any_text_stays_within_what_was_measured),
        ENGINE_TEST(a_caret_moves_by_graphemes_and_words),
        ENGINE_TEST(korean_breaks_at_spaces_unless_a_word_is_too_long),
        ENGINE_TEST(a_broken_word_and_a_missing_font_are_known),
        cmocka_unit_test(a_font_map_is_gone_once_it_is_freed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
