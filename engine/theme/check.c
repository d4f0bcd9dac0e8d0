#include "engine/theme/authoring.h"

#include <math.h>

#include "engine/theme/builder.h"
#include "engine/theme/color.h"
#include "engine/theme/files.h"
#include "engine/theme/folder.h"
#include "engine/theme/media.h"

/* WCAG 2 level AA asks for these ratios. */
#define TEXT_RATIO 4.5
#define MARK_RATIO 3.0

/* Below these sides a PNG is enlarged even in a small window. */
enum { BOARD_SIDE_MIN = 256, SPRITE_SIDE_MIN = 64, BOARD_SIDE_GOOD = 1024, SPRITE_SIDE_GOOD = 256 };

static const struct {
    Ink ink, ground;
    double ratio;
} PAIRS[] = {
    {INK_TEXT, INK_BACKGROUND, TEXT_RATIO},    {INK_TEXT, INK_PANEL, TEXT_RATIO},
    {INK_TEXT, INK_BUTTON, TEXT_RATIO},        {INK_TEXT_DIM, INK_BACKGROUND, TEXT_RATIO},
    {INK_TEXT_DIM, INK_PANEL, TEXT_RATIO},     {INK_ON_ACCENT, INK_ACCENT, TEXT_RATIO},
    {INK_ON_NOTE, INK_NOTE, TEXT_RATIO},       {INK_ON_ERROR, INK_ERROR, TEXT_RATIO},
    {INK_ON_BLACK, INK_BLACK_BAR, TEXT_RATIO}, {INK_ON_WHITE, INK_WHITE_BAR, TEXT_RATIO},
    {INK_COORDINATES, INK_BOARD, TEXT_RATIO},  {INK_ACCENT, INK_BACKGROUND, TEXT_RATIO},
    {INK_ACCENT, INK_PANEL, TEXT_RATIO},       {INK_WHITE_BAR, INK_BLACK_BAR, MARK_RATIO},
    {INK_GRID, INK_BOARD, MARK_RATIO},         {INK_THREAT, INK_BOARD, MARK_RATIO},
    {INK_CURSOR, INK_BOARD, MARK_RATIO},
};

typedef struct {
    LookBuilder builder; /* first, so that the sink's host_data is also the Check */
    ThemeFindingFn report;
    void *context;
    bool failed;
} Check;

static void tell(Check *check, ThemeVerdict verdict, const char *text)
{
    check->failed = check->failed || verdict == THEME_FAILED;
    check->report(check->context, verdict, text);
}

static void check_contrast(Check *check, const Look *look)
{
    const int count = (int)(sizeof PAIRS / sizeof *PAIRS);
    Rgba window = color_over(look->inks[INK_BACKGROUND], 0x000000ff);
    Problem line;
    bool all_good = true;
    for (int i = 0; i < count; i++) {
        Rgba ground = PAIRS[i].ground == INK_BACKGROUND
                          ? window
                          : color_over(look->inks[PAIRS[i].ground], window);
        Rgba ink = color_over(look->inks[PAIRS[i].ink], ground);
        double ratio = color_contrast(ink, ground);
        if (ratio >= PAIRS[i].ratio)
            continue;
        problem_set(&line, "poor contrast: %s (#%06x) on %s (#%06x) is %.1f:1, and needs %g:1",
                    theme_key_for(KEY_COLOR, (int)PAIRS[i].ink)->name, (unsigned)(ink >> 8),
                    theme_key_for(KEY_COLOR, (int)PAIRS[i].ground)->name, (unsigned)(ground >> 8),
                    floor(ratio * 10) / 10, PAIRS[i].ratio);
        tell(check, THEME_FAILED, line.text);
        all_good = false;
    }
    problem_set(&line, "all %d pairs of colours have enough contrast", count);
    if (all_good)
        tell(check, THEME_PASSED, line.text);
}

static ThemeVerdict judge_image(const ThemeKey *key, const Blob *blob, Problem *fault)
{
    g_autofree char *subject = g_strdup_printf("%s: \"%s\"", key->name, blob->name);
    MediaInfo info;
    if (!media_inspect(key->media, blob->bytes, blob->size, &info, subject, fault))
        return THEME_FAILED;
    bool board = key->media == MEDIA_BOARD;
    int good = board ? BOARD_SIDE_GOOD : SPRITE_SIDE_GOOD;
    int least = board ? BOARD_SIDE_MIN : SPRITE_SIDE_MIN;
    if (fabs(info.width - info.height) > 0.005 * info.width) {
        problem_set(fault, "%s is %gx%g; expected a square, such as %dx%d", subject, info.width,
                    info.height, good, good);
        return THEME_FAILED;
    }
    if (info.format == FORMAT_PNG && info.width < least) {
        problem_set(fault, "%s is %gx%g; expected at least %dx%d, and %dx%d is sharper", subject,
                    info.width, info.height, least, least, good, good);
        return THEME_FAILED;
    }
    if (!info.not_drawn)
        return THEME_PASSED;
    problem_set(fault, "%s has a <%s>, which is not drawn; use shapes, or a PNG", subject,
                info.not_drawn);
    return THEME_WARNING;
}

static void check_images(Check *check, const Look *look)
{
    bool all_good = true;
    for (const ThemeKey *key = THEME_KEYS; key->name; key++) {
        if (key->kind != KEY_FILE || key->media == MEDIA_SOUND || key->media == MEDIA_FONT)
            continue;
        const AssetSet *set = &look->assets[key->slot];
        for (int i = 0; i < set->count; i++) {
            Problem fault;
            ThemeVerdict verdict = judge_image(key, &set->variants[i], &fault);
            if (verdict == THEME_PASSED)
                continue;
            tell(check, verdict, fault.text);
            all_good = all_good && verdict != THEME_FAILED;
        }
    }
    if (all_good)
        tell(check, THEME_PASSED, "the sprites that loaded are square and large enough");
}

bool theme_check_look(Look *look, ThemeDecodeFn decode, ThemeFindingFn report, void *context)
{
    Check check = {.report = report, .context = context};
    check_images(&check, look);
    check_contrast(&check, look);
    Problem problem;
    if (decode(look, &problem))
        tell(&check, THEME_PASSED, "every picture, sound and font decodes in time");
    else
        tell(&check, THEME_FAILED, problem.text);
    return !check.failed;
}

/* Reports each fault and keeps it from the builder, so that the rest is still checked. */
static void tell_problem(const FivelineThemeSink *sink, const char *message)
{
    tell(sink->host_data, THEME_FAILED, message);
}

bool theme_check_folder(const char *path, const char *assets_folder, ThemeDecodeFn decode,
                        ThemeFindingFn report, void *context)
{
    Check check = {.report = report, .context = context};
    g_autofree char *folder = theme_folder_path(path);
    ThemeLabel label;
    Problem problem;
    if (!theme_folder_label(folder, &label, &problem)) {
        tell(&check, THEME_FAILED, problem.text);
        return false;
    }
    look_builder_start(&check.builder);
    check.builder.sink.problem = tell_problem;
    if (theme_folder_describe(folder, &check.builder.sink) == FIVELINE_OK)
        tell(&check, THEME_PASSED, THEME_CONFIG_NAME " is valid, and every file it names is there");
    Look look;
    if (!look_builder_finish(&check.builder, FIVELINE_OK, assets_folder, &look, &problem)) {
        tell(&check, THEME_FAILED, problem.text);
        return false;
    }
    bool passed = theme_check_look(&look, decode, report, context);
    look_free(&look);
    return passed && !check.failed;
}
