#include "tests/theme/fixture.h"

#include "engine/theme/folder.h"
#include "engine/theme/media.h"

const char *scratch, *theme, *assets;

int make_theme_folder(void **state)
{
    if (scratch_make(state) != 0)
        return -1;
    assets = scratch_known(FOLDER_SHARE, "assets");
    theme = scratch_at("My Theme");
    scratch = scratch_at("");
    return folder_make(theme, NULL) ? 0 : -1;
}

static void put_big_endian(uint8_t *bytes, uint32_t value)
{
    for (int i = 0; i < 4; i++)
        bytes[3 - i] = (uint8_t)(value >> 8 * i);
}

void make_png(uint8_t png[PNG_SIZE], uint32_t width, uint32_t height)
{
    static const uint8_t CHUNKS[] = "\x89PNG\r\n\x1a\n"
                                    "\0\0\0\rIHDRwwwwhhhh\x08\x06\0\0\0crc."
                                    "\0\0\0\0IDAT\x35\xaf\x06\x1e"
                                    "\0\0\0\0IEND\xae\x42\x60\x82";
    memcpy(png, CHUNKS, PNG_SIZE);
    put_big_endian(png + 16, width);
    put_big_endian(png + 20, height);
    put_big_endian(png + 29, media_png_checksum(png + 12, 17));
}

void put_bytes(const char *name, const void *bytes, size_t size)
{
    scratch_put(scratch_join(theme, name), bytes, size);
}

void put(const char *name, const char *text)
{
    put_bytes(name, text, strlen(text));
}

void put_png(const char *name, uint32_t width, uint32_t height)
{
    uint8_t png[PNG_SIZE];
    make_png(png, width, height);
    put_bytes(name, png, sizeof png);
}

static bool try_theme(Look *look, Problem *problem)
{
    LookBuilder builder;
    look_builder_start(&builder);
    int32_t status = theme_folder_describe(theme, &builder.sink);
    return look_builder_finish(&builder, status, assets, look, problem);
}

Look load_theme(void)
{
    Look look = {0};
    Problem problem;
    if (!try_theme(&look, &problem))
        fail_msg("%s", problem.text);
    return look;
}

void assert_refused(const char *config, const char *expected)
{
    put("theme.cfg", config);
    Look look;
    Problem problem;
    assert_false(try_theme(&look, &problem));
    assert_contains(problem.text, expected);
}

bool decode_nothing(Look *look, Problem *problem)
{
    (void)look;
    (void)problem;
    return true;
}

void collect_finding(void *context, ThemeVerdict verdict, const char *text)
{
    static const char *const WORDS[] = {"pass", "warn", "fail"};
    g_string_append_printf(context, "%s: %s\n", WORDS[verdict], text);
}
