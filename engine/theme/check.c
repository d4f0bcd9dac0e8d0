#include "engine/theme/authoring.h"

#include <math.h>

#include "engine/theme/builder.h"
#include "engine/theme/color.h"
#include "engine/theme/files.h"
#include "engine/theme/folder.h"
#include "engine/theme/media.h"
#include "engine/theme/svg_support.h"

/* WCAG 2 level AA asks for these ratios. */
#define TEXT_RATIO 4.5
#define MARK_RATIO 3.0

#define RULING_RATIO 1.5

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
    ThemeFindingFn report;
    void *context;
    bool failed;
} Check;

static void tell(Check *check, ThemeVerdict verdict, const char *text)
{
    check->failed = check->failed || verdict == THEME_FAILED;
    check->report(check->context, verdict, text);
}

typedef struct {
    Ink ink, ground;
    Rgba ink_color, ground_color; /* the ground is opaque */
    double ratio;
} Pair;

static bool check_pair(Check *check, Pair pair)
{
    Rgba ink = color_over(pair.ink_color, pair.ground_color);
    double ratio = color_contrast(ink, pair.ground_color);
    if (ratio >= pair.ratio)
        return true;
    Problem line;
    problem_set(&line, "poor contrast: %s (#%06x) on %s (#%06x) is %.1f:1, and needs %g:1",
                theme_key_for(KEY_COLOR, (int)pair.ink)->name, (unsigned)(ink >> 8),
                theme_key_for(KEY_COLOR, (int)pair.ground)->name,
                (unsigned)(pair.ground_color >> 8), floor(ratio * 10) / 10, pair.ratio);
    tell(check, THEME_FAILED, line.text);
    return false;
}

/* What a theme has hidden on purpose needs no contrast. Nor does ruled paper, whose lines are faint
 * so that the marks stand out. */
static double ratio_needed(const Look *look, Ink ink, double usual)
{
    if (ink == INK_COORDINATES && (look->inks[ink] & 0xff) == 0)
        return 0;
    if (ink == INK_GRID && !look_has_grid(look))
        return 0;
    return ink == INK_GRID && look->choices[CHOICE_PLACEMENT] == PLACEMENT_SQUARES ? RULING_RATIO
                                                                                   : usual;
}

static void check_contrast(Check *check, const Look *look)
{
    Rgba window = color_over(look->inks[INK_BACKGROUND], 0x000000ff);
    int count = 0, good = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(PAIRS); i++) {
        Ink ink = PAIRS[i].ink, ground = PAIRS[i].ground;
        Pair pair = {ink, ground, look->inks[ink],
                     ground == INK_BACKGROUND ? window : color_over(look->inks[ground], window),
                     ratio_needed(look, ink, PAIRS[i].ratio)};
        count += pair.ratio > 0;
        good += pair.ratio > 0 && check_pair(check, pair);
    }
    Rgba backing = look_number_backing(look);
    Rgba patch = color_over(backing, color_over(look->inks[INK_BOARD], window));
    for (Ink ink = INK_BLACK_NUMBER; (backing & 0xff) && ink <= INK_WHITE_NUMBER; ink++, count++)
        good += check_pair(check, (Pair){ink, INK_NUMBER_BACKING,
                                         look_number_ink(look, ink == INK_BLACK_NUMBER), patch,
                                         TEXT_RATIO});
    Problem line;
    problem_set(&line, "all %d pairs of colours have enough contrast", count);
    if (good == count)
        tell(check, THEME_PASSED, line.text);
}

static ThemeVerdict judge_image(const ThemeKey *key, const Blob *blob, Problem *fault)
{
    g_autofree char *subject = g_strdup_printf("%s: \"%s\"", key->name, blob->name);
    MediaInfo info;
    if (!media_inspect(key->media, blob->bytes, blob->size, &info, subject, fault))
        return THEME_FAILED;
    if (svg_is_drawn_wrongly(key, blob, fault))
        return THEME_FAILED;
    if (!media_is_square(key->media))
        return THEME_PASSED;
    bool board = key->media == MEDIA_BOARD;
    int good = board ? BOARD_SIDE_GOOD : SPRITE_SIDE_GOOD;
    int least = board ? BOARD_SIDE_MIN : SPRITE_SIDE_MIN;
    if (fabs(info.width - info.height) > 0.005 * info.width) {
        problem_set(fault, "%s is %gx%g; expected a square, such as %dx%d", subject, info.width,
                    info.height, good, good);
        return THEME_FAILED;
    }
    if (info.format != FORMAT_SVG && info.width < least) {
        problem_set(fault, "%s is %gx%g; expected at least %dx%d, and %dx%d is sharper", subject,
                    info.width, info.height, least, least, good, good);
        return THEME_FAILED;
    }
    return THEME_PASSED;
}

static void check_images(Check *check, const Look *look)
{
    bool all_good = true;
    for (const ThemeKey *key = THEME_KEYS; key->name; key++) {
        if (key->kind != KEY_FILE || !media_is_picture(key->media))
            continue;
        const AssetSet *set = &look->assets[key->slot];
        for (int i = 0; i < set->count; i++) {
            Problem fault;
            ThemeVerdict verdict = judge_image(key, &set->variants[i], &fault);
            if (verdict == THEME_PASSED)
                continue;
            tell(check, verdict, fault.text);
            all_good = false;
        }
    }
    if (all_good)
        tell(check, THEME_PASSED,
             "the sprites that loaded have the right shapes and sizes, and can be drawn");
}

bool theme_check_look(Look *look, ThemeDecodeFn decode, ThemeFindingFn report, void *context)
{
    Check check = {.report = report, .context = context};
    for (char **warning = look->warnings; warning && *warning; warning++)
        tell(&check, THEME_WARNING, *warning);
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
    const LookBuilder *builder = sink->host_data;
    tell(builder->listener, THEME_FAILED, message);
}

bool theme_check_folder(const char *path, LookBuilder *builder, const char *assets_folder,
                        ThemeDecodeFn decode, ThemeFindingFn report, void *context)
{
    Check check = {.report = report, .context = context};
    g_autofree char *folder = theme_folder_path(path);
    ThemeLabel label;
    Problem problem;
    if (!theme_folder_label(folder, &label, &problem)) {
        tell(&check, THEME_FAILED, problem.text);
        return false;
    }
    builder->listener = &check;
    builder->sink.problem = tell_problem;
    theme_folder_describe(folder, &builder->sink);
    if (!check.failed)
        tell(&check, THEME_PASSED, THEME_CONFIG_NAME " is valid, and every file it names is there");
    Look look;
    bool built = look_builder_finish(builder, FIVELINE_OK, assets_folder, &look, &problem);
    builder->listener = NULL;
    if (!built) {
        tell(&check, THEME_FAILED, problem.text);
        return false;
    }
    bool passed = theme_check_look(&look, decode, report, context);
    look_free(&look);
    return passed && !check.failed;
}
