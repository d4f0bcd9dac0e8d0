/* A scratch theme folder for each test. */
#ifndef TESTS_THEME_FIXTURE_H
#define TESTS_THEME_FIXTURE_H

#include "tests/scratch.h"

#include "engine/theme/authoring.h"
#include "engine/theme/builder.h"

#define SQUARE_SVG "<svg viewBox='0 0 10 10'><circle cx='5' cy='5' r='4'/></svg>"
#define THEME_TEST(name) cmocka_unit_test_setup_teardown(name, make_theme_folder, scratch_remove)
#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr((text), (part)))                                                               \
            fail_msg("\"%s\" lacks \"%s\"", (text), (part));                                       \
    } while (0)

enum { PNG_SIZE = 57 };

extern const char *scratch; /* holds `theme` */
extern const char *theme;
extern const char *assets;

int make_theme_folder(void **state);

/* The chunks of a PNG with no pixels in them: it would fail if anything decoded it. */
void make_png(uint8_t png[PNG_SIZE], uint32_t width, uint32_t height);

/* Names are relative to the theme folder. */
void put_bytes(const char *name, const void *bytes, size_t size);
void put(const char *name, const char *text);
void put_png(const char *name, uint32_t width, uint32_t height);

/* Loads the theme folder, which must work. */
Look load_theme(void);
/* Writes theme.cfg, which must be refused with a problem that holds `expected`. */
void assert_refused(const char *config, const char *expected);

/* A ThemeDecodeFn. test_art.py tries the real one. */
bool decode_nothing(Look *look, Problem *problem);
/* A ThemeFindingFn that appends "pass: ", "warn: " or "fail: " lines to a GString. */
void collect_finding(void *context, ThemeVerdict verdict, const char *text);

#endif
